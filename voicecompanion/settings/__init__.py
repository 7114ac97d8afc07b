"""The user's files, read into checked values."""
