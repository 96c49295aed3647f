"""The checker: it reads an answer, judges it and names the mistake. It holds no question."""

from .feedback import Feedback
from .functions import Function
from .kinds import Choice, Fill, Hold
from .lesson import Lesson
from .markdown import markdown_to_html
from .numeric import Chance, Count, Number
from .problem import Mistake, Problem
from .question import Question
from .reading import ROUNDING
from .simulations import Chances, Simulation

__all__ = [
    "ROUNDING",
    "Chance",
    "Chances",
    "Choice",
    "Count",
    "Feedback",
    "Fill",
    "Function",
    "Hold",
    "Lesson",
    "Mistake",
    "Number",
    "Problem",
    "Question",
    "Simulation",
    "markdown_to_html",
]
