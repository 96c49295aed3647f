"""A second, naive version of the rules and of perfect play, sharing no code with the library."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from types import SimpleNamespace

import pytest

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


@cache
def scores(hand):
    a, b, c, d, e = hand
    faces = "".join(map(str, sorted(set(hand))))
    return {box: sum(die for die in hand if die == n) for n, box in enumerate(UPPER, 1)} | {
        "three of a kind": sum(hand) if a == c or b == d or c == e else 0,
        "four of a kind": sum(hand) if a == d or b == e else 0,
        "full house": 25 if a == b != c == d == e or a == b == c != d == e else 0,
        "small straight": 30 if "1234" in faces or "2345" in faces or "3456" in faces else 0,
        "large straight": 40 if faces in ("12345", "23456") else 0,
        "yahtzee": 50 if a == e else 0,
        "chance": sum(hand),
    }


def options(open_boxes, hand, rules):
    usual = {box: points for box, points in scores(hand).items() if box in open_boxes}
    if rules == "basic" or len(set(hand)) > 1 or "yahtzee" in open_boxes:
        return usual
    own = UPPER[hand[0] - 1]
    if own in open_boxes:
        return {own: sum(hand)} if rules == "forced" else usual
    wild = {"full house": 25, "small straight": 30, "large straight": 40}
    joker = {box: wild.get(box, points) for box, points in usual.items()}
    lower = {box: points for box, points in joker.items() if box not in UPPER}
    return lower if lower and rules == "forced" else joker


@cache
def throws(held):
    rolled = list(product(range(1, 7), repeat=5 - len(held)))
    hands = Counter(tuple(sorted(held + dice)) for dice in rolled)
    return {hand: ways / len(rolled) for hand, ways in hands.items()}


def step(state, hand, box, points):
    """The points won and the next state: (open boxes, upper total, 50 scored, rules)."""
    open_boxes, upper, fifty, rules = state
    total = min(upper + points, 63) if box in UPPER else upper
    gain = points + 35 * (upper < 63 <= total)
    gain += 100 * (fifty and len(set(hand)) == 1 and rules != "basic")
    return gain, (open_boxes - {box}, total, fifty or (box, points) == ("yahtzee", 50), rules)


@cache
def after_hold(state, held, rerolls):
    return sum(p * best(state, hand, rerolls)[1] for hand, p in throws(held).items())


def remaining(state):
    return after_hold(state, (), 2) if state[0] else 0


def worths(state, hand, rerolls):
    if rerolls:
        holds = [held for size in range(6) for held in combinations(hand, size)]
        return {held: after_hold(state, held, rerolls - 1) for held in holds}
    boxes = options(state[0], hand, state[3])
    steps = {box: step(state, hand, box, points) for box, points in boxes.items()}
    return {box: gain + remaining(after) for box, (gain, after) in steps.items()}


@cache
def best(state, hand, rerolls):
    choices = worths(state, hand, rerolls)
    most = max(choices.values())
    return next(move for move, worth in choices.items() if worth > most - 1e-9), most


@cache
def endings(state):
    """The chance of each (points to come, five alike seen, final state) with the best choices."""
    if not state[0]:
        return {(0, False, state): 1}
    hands = throws(())
    for rerolls in (2, 1):
        before, hands = hands, Counter()
        for hand, p in before.items():
            for new, q in throws(best(state, hand, rerolls)[0]).items():
                hands[new] += p * q
    chances = Counter()
    for hand, p in hands.items():
        box = best(state, hand, 0)[0]
        gain, after = step(state, hand, box, options(state[0], hand, state[3])[box])
        for (more, alike, last), q in endings(after).items():
            chances[gain + more, alike or len(set(hand)) == 1, last] += p * q
    return chances


@pytest.fixture(scope="session")
def naive():
    return SimpleNamespace(
        hands=list(throws(())),
        scores=scores,
        options=options,
        remaining=remaining,
        worths=worths,
        endings=endings,
    )
