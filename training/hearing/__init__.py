"""Makes the ear and the transcriber: `python -m training.hearing`."""
