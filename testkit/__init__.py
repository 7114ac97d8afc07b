"""The rooms, voices and guests that tests, benchmarks and training share."""
