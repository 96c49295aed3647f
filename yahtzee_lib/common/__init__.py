"""Helpers that both the library and the teacher's kit use. No lesson imports them."""
