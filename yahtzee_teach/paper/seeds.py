"""The seed that chooses a job's numbers. Whoever has it can make the key, so only keys show it."""

import re
import secrets
from collections.abc import Iterable
from random import Random
from textwrap import wrap

from yahtzee_lib.common import checks
from yahtzee_lib.common.numbers import brief
from yahtzee_lib.exercises import Question

# One paper is enough to tell its seed from the rest, so there must be too many seeds to try.
MAX_SEED_DIGITS = 20
_LARGEST = 10**MAX_SEED_DIGITS - 1


def given_or_drawn(seed: int | None) -> int:
    if seed is None:
        return secrets.SystemRandom().randint(10 ** (MAX_SEED_DIGITS - 1), _LARGEST)
    return checks.whole("seed", seed, 0, _LARGEST)


def written(seed: int) -> str:
    """In groups that are easy to copy."""
    return "-".join(wrap(str(seed), 5))


def read(text: str) -> int:
    """A seed as someone typed it, with or without its hyphens."""
    digits = re.sub(r"(?<=[0-9])[-–\s]+(?=[0-9])", "", text.strip())
    if not re.fullmatch(f"[0-9]{{1,{MAX_SEED_DIGITS}}}", digits):
        raise ValueError(
            f"A seed is a whole number of up to {MAX_SEED_DIGITS} digits, not {brief(text)}. "
            "Copy it from a key, or give none for fresh numbers."
        )
    return int(digits)


def set_name(seed: int, questions: Iterable[Question]) -> str:
    """Four letters that match sheets to their keys. They are far too few to give the seed away.

    They change with the questions too, in case another release deals others from this seed.
    """
    random = Random(f"{seed} {[question.problem.prompt for question in questions]}")
    return "".join(random.choices("BCDFGHJKLMNPQRSTVWXZ", k=4))
