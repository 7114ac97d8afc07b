"""Whisper, limited to a grammar: its encoder on CTranslate2, its decoder under our own search."""
