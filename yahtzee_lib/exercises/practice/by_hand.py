"""A question answered in boxes, with no Python. Practice and the homework page share all this."""

from collections.abc import Sequence
from dataclasses import replace

from ..checker import Choice, Fill, Hold, Mistake, Problem
from ..checker.feedback import Feedback, Note, panel
from ..checker.reading import is_blank


def hand_mistakes(problem: Problem) -> list[Mistake]:
    """The mistakes that can be made with no Python."""
    return [mistake for mistake in problem.mistakes if not mistake.in_python]


def by_hand(problem: Problem) -> Problem:
    """The same problem, which will never blame an answer on code."""
    return replace(problem, mistakes=hand_mistakes(problem))


def labels(problem: Problem) -> list[str]:
    """One for each box."""
    if not isinstance(problem, Fill):
        return ["Your answer"]
    if problem.headings == Fill.headings:  # the keys say it all
        return list(map(str, problem.answer))
    kind, wanted = problem.headings
    return [f"{wanted.removeprefix('your ')} ({kind}: {key})" for key in problem.answer]


def example(problem: Problem) -> str:
    """What an empty box shows."""
    examples = {Choice: "a letter", Hold: "such as 2 2 6, or none"}
    return examples.get(type(problem), "such as 216, 78.2% or 5/54")


def answer_in(problem: Problem, boxes: Sequence[str]) -> str | list[str]:
    """What the boxes hold, as the problem takes it."""
    return list(boxes) if isinstance(problem, Fill) else boxes[0]


def judge(problem: Problem, boxes: Sequence[str]) -> Feedback | None:
    """The verdict on what the boxes hold, or None if they are empty."""
    return None if all(map(is_blank, boxes)) else problem.judge(answer_in(problem, boxes))


def ask_for_answer(problem: Problem) -> Note:
    is_choice = isinstance(problem, Choice)
    return panel("Choose an answer first." if is_choice else "Type your answer in the box first.")


def hints(problem: Problem, wanted: int) -> Note:
    shown = problem.hints[:wanted]
    return panel(f"Hint {len(shown)} of {len(problem.hints)}", *shown)


def working(problem: Problem) -> Note:
    return panel("Working", problem.working, f"**Answer:** {problem.answer_text}")
