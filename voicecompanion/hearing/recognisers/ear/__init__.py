"""Our own small model, which hears phones. training/hearing makes it."""
