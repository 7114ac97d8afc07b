"""Saved games: the journal, the state folder, and upgrades from earlier formats."""
