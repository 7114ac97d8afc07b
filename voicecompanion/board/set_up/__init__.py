"""The host's page, on which the referee is set up."""
