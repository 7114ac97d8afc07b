"""The recognisers, one file or folder each, and the choice among them."""
