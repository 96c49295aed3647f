"""Hands without their order, and the ways to roll each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations_with_replacement, product
from math import prod

from .counting import arrangements

Hand = tuple[int, ...]  # faces, in rising order


def rolls_by_size(dice: int, weights: Sequence[int]) -> list[dict[Hand, int]]:
    """For 0 to `dice` dice rolled: each sorted hand that can fall, and its weighted ways."""
    faces = [face for face, weight in enumerate(weights, 1) if weight]
    return [
        {
            hand: arrangements(Counter(hand).values()) * prod(weights[face - 1] for face in hand)
            for hand in combinations_with_replacement(faces, size)
        }
        for size in range(dice + 1)
    ]


def holds_from(hand: Hand) -> list[Hand]:
    """Each different hold from a sorted hand, once."""
    choices = [[(face,) * n for n in range(count + 1)] for face, count in Counter(hand).items()]
    return [tuple(chain(*groups)) for groups in product(*choices)]


def joined(held: Hand, rolled: Iterable[int]) -> Hand:
    return tuple(sorted((*held, *rolled)))


def spelled(hand: Hand) -> str:
    """A hand as a message writes it."""
    return " ".join(map(str, hand)) or "nothing"
