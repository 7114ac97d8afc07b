"""One file for each kind of player, imported only when it is chosen."""
