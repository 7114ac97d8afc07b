"""Which device to take, noticing a change of plug, and the devices' levels."""
