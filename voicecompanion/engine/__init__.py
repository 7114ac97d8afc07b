"""What every game is built on. It has no I/O, clock or thread."""
