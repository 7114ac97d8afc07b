"""Building the parts, and the loop that joins them."""
