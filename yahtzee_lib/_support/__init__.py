"""Helpers that only the library uses."""
