"""Recorded scenes of commands over a film, and their marking."""
