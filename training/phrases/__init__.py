"""Training the classifier that reads guests' own words."""
