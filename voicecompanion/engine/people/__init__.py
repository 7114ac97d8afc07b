"""The people at the table: who each is, and what can be done with them in any game."""
