"""Starting the referee at every boot, as a systemd user unit."""
