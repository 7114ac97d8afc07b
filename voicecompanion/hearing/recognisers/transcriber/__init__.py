"""Whisper tiny, fine-tuned by training/hearing on the games' talk in noisy rooms."""
