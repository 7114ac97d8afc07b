"""Our own small model, which hears phones. training/ear makes it."""
