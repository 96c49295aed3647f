"""A teacher's own question, typed into a form. All that they type stays text."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

from yahtzee_lib.common.checks import MAX_ANSWER_LENGTH, within
from yahtzee_lib.exercises import Chance, Choice, Count, Mistake, Number, Problem, Question
from yahtzee_lib.exercises.checker.feedback import Unclear
from yahtzee_lib.exercises.checker.problem import TRY_AGAIN
from yahtzee_lib.exercises.checker.reading import FIGURES, Reading, readings_of

MAX_WORDING_LENGTH = 1_000
MAX_WRONG_ANSWERS = 8


@dataclass(frozen=True)
class OwnQuestion:
    """An answer that is a number is checked as one. Any other is a choice among the wrong ones."""

    wording: str
    answer: str
    wrong: tuple[tuple[str, str], ...] = ()  # each wrong answer, and what to say of it

    def __post_init__(self) -> None:
        if not (self.wording.strip() and all(map(str.strip, self._answers()))):
            raise ValueError("A question needs its wording and its answer. Fill in each blank.")
        within("The count of wrong answers", len(self.wrong), MAX_WRONG_ANSWERS, "Remove some.")
        for text in self.wording, *(message for _, message in self.wrong):
            within("The length of a text", len(text), MAX_WORDING_LENGTH, "Shorten it.")
        for text in self._answers():
            within("The length of an answer", len(text), MAX_ANSWER_LENGTH, "Shorten it.")
        problem = self.problem()
        for text, _ in self.wrong:
            if not isinstance(problem, Choice) and problem.judge(text):
                raise ValueError(f"The wrong answer {text!r} is the right answer too. Change it.")

    def _answers(self) -> list[str]:
        return [self.answer, *(text for text, _ in self.wrong)]

    def as_data(self) -> dict[str, Any]:
        return {"wording": self.wording, "answer": self.answer, "wrong": self.wrong}

    @classmethod
    def read(cls, data: object) -> "OwnQuestion":
        match data:
            case {"wording": str(wording), "answer": str(answer), "wrong": list(wrong)} if all(
                isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in wrong
            ):
                return cls(wording, answer, tuple(map(tuple, wrong)))
        raise ValueError("That is not a saved question.")

    def question(self, name: str) -> Question:
        def build() -> Problem:
            return self.problem()

        build.__name__ = name
        return _Own(build, {}, {})

    def problem(self) -> Problem:
        readings = [_number(text) for text in self._answers()]
        numbers = [reading for reading in readings if reading]
        if len(numbers) < len(readings):
            return self._choice()
        right, *wrong = (reading.value for reading in numbers)
        typed = zip(self._answers(), numbers, strict=True)
        rounded = [number for text, number in typed if _may_be_rounded(text, number)]
        kind = Chance if 0 < right < 1 else Number
        if right.denominator == 1 and numbers[0] not in rounded and not numbers[0].percent:
            kind = Count
        mistakes = self._mistakes(wrong)
        return kind(_as_markdown(self.wording), answer=right, mistakes=mistakes, rounded=rounded)

    def _choice(self) -> Choice:
        if not self.wrong:
            raise ValueError(
                f"The answer {self.answer!r} does not read as one number. Give a number, such as "
                "3/8, or add wrong answers for pupils to choose among."
            )
        for one, other in combinations(self._answers(), 2):
            if one.casefold().split() == other.casefold().split():
                raise ValueError(f"The answer {one!r} is given twice. Change one.")
        answers = [" ".join(text.split()) for text in self._answers()]
        options = sorted(answers, key=str.casefold)
        right, *wrong = (chr(ord("a") + options.index(text)) for text in answers)
        return Choice(
            _as_markdown(self.wording),
            answer=right,
            options=[_as_markdown(option) for option in options],
            mistakes=self._mistakes(wrong),
        )

    def _mistakes(self, values: list[Fraction] | list[str]) -> list[Mistake]:
        return [
            Mistake(f"answered {text.strip()}", value, _as_markdown(message) or TRY_AGAIN)
            for (text, message), value in zip(self.wrong, values, strict=True)
        ]


class _Own(Question):
    @property
    def heading(self) -> str:
        return "Your teacher's question"


def _number(text: str) -> Reading | None:
    try:
        first, *others = readings_of(text)
    except Unclear:
        return None
    if first.doubt or any(abs(other.value - first.value) > 2 * other.slack for other in others):
        raise ValueError(
            f"The answer {text!r} can be read in two ways. Write it with no mark between "
            "thousands, with a point for decimals, and with any fraction as in 7/2."
        )
    return first


def _may_be_rounded(text: str, number: Reading) -> bool:
    """0.167 may stand for 1/6, but 0.25 and 216 are exact."""
    is_whole = number.value.denominator == 1 and not re.search(r"\d[.,]0+(?!\d)", text)
    return bool(number.slack) and number.figures >= FIGURES and not is_whole


def _as_markdown(text: str) -> str:
    """Markdown that shows just this text, line by line, with no formula, link or tag."""
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in text.splitlines())
    escaped = (re.sub(r"[!-/:-@[-`{-~]", r"\\\g<0>", line.strip()) for line in lines)
    return "  \n".join(escaped).strip()
