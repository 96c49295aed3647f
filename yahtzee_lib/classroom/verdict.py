"""The verdict on a class's turns."""

from .class_dice.comparison import compare_class

__all__ = ["compare_class"]
