"""Speech to train on: real recordings and synthetic voices, in rooms and noise."""
