"""Practice with no Python: the lessons' questions with fresh numbers, one at a time."""

from .widget import practice

__all__ = ["practice"]
