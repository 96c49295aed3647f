"""Reading a class file."""

from .class_dice.turns import read_class_bytes, read_class_results

__all__ = ["read_class_bytes", "read_class_results"]
