"""The film: following the player that shows it. Nothing here knows a game."""
