"""The picture of a class's turns, and the widget that takes a class file."""

from .class_dice.explorer import class_explorer, plot_class

__all__ = ["class_explorer", "plot_class"]
