"""A guest's own words in, the plain commands that they stand for out. It knows no game."""
