"""Lesson 05's random functions, written rightly and wrongly as learners write them."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy.stats import binom
from solutions import drawing

from yahtzee_lib import wait_distribution
from yahtzee_lib.exercises import Mistake
from yahtzee_lib.exercises.checker import Chances, Simulation, simulations
from yahtzee_lib.exercises.lesson05 import q2, q5

pytestmark = pytest.mark.usefixtures("untimed")


def roll(dice, low=1, high=6):
    return [random.randint(low, high) for _ in range(dice)]


def by_choices(dice):
    return random.choices(range(1, 7), k=dice)


def by_numpy():
    stream = iter(np.random.default_rng(1).integers(1, 7, 3_000_000).tolist())
    return lambda dice: [next(stream) for _ in range(dice)]


def largest(hand, kept):
    return [die for die in hand if die == max(hand, key=hand.count)]


def highest_of_the_largest(hand, kept):
    size, face = max((size, face) for face, size in Counter(hand).items())
    return [face] * size if size > 1 else []


def clinging(hand, kept):
    return [die for die in hand if die == kept[0]] if kept else largest(hand, kept)


def clinging_to_a_pair(hand, kept):
    return clinging(hand, kept) if len(kept) > 1 else largest(hand, kept)


def matching(place):
    return lambda hand, kept: [die for die in hand if die == hand[place]]


def wait(keep=largest, roll=roll, rolls=0):
    kept = []
    while len(kept) < 5:
        kept = keep(kept + roll(5 - len(kept)), kept)
        rolls += 1
    return rolls


def seeded_inside(simulate):
    random.seed(3)
    return simulate()


def sixes(rolls=3, roll=roll, dice=5):
    kept = 0
    for _ in range(rolls):
        kept += roll(dice - kept).count(6)
    return kept


def verdict(question, function):
    """On a slow machine too: the limits of time are tested apart."""
    feedback = replace(question.problem, seconds=10).judge(function)
    assert not any(mean in feedback.text for mean in ("11.0", "11.1", "2.1"))
    return feedback.mistake or feedback.status


def test_the_chances_are_those_of_other_routes():
    exact = {rolls: float(chance) for rolls, chance in wait_distribution(60).items()}
    assert {rolls: q5.problem.chances[rolls] for rolls in exact} == pytest.approx(exact)
    assert list(q2.problem.chances.values()) == pytest.approx(binom.pmf(range(6), 5, 91 / 216))
    means = {m.name: sum(n * p for n, p in m.value.items()) for m in q5.problem.mistakes}
    assert means["never changes face"] == pytest.approx(11.234, abs=5e-4)
    assert means["a face named in advance"] == pytest.approx(13.024, abs=5e-4)
    assert means["nothing kept"] == pytest.approx(1296)


@pytest.mark.parametrize(
    ("function", "outcome"),
    [
        (sixes, "right"),
        (partial(sixes, roll=by_choices), "right"),
        (lambda: np.int64(sum(6 in roll(3) for _ in range(5))), "right"),
        (lambda: float(sixes()), "right"),
        (lambda: 2.1, "not random"),
        (lambda: 2, "not random"),
        (partial(seeded_inside, lambda: sixes() + 1), "not random"),
        (lambda: 2 + (random.random() < 0.106), "wrong"),  # the right mean
        (lambda: min(sixes(), 4), "wrong"),
        (partial(sixes, dice=6), "wrong"),
        (partial(sixes, 1), "holds ignored"),
        (partial(sixes, 2), "one roll short"),
        (partial(sixes, 4), "one roll over"),
        (lambda: roll(15).count(6), "too many dice rolled"),
        (partial(sixes, roll=partial(roll, low=0)), "seven faces"),
        (partial(sixes, roll=partial(roll, high=5)), "never a six"),
        (lambda: str(sixes()), "returns the wrong kind"),
        (lambda: float("nan"), "wrong"),
    ],
)
def test_sixes_in_a_turn(function, outcome):
    assert verdict(q2, function) == outcome


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "outcome"),
    [
        (partial(wait, highest_of_the_largest), "right"),
        (partial(wait, roll=by_choices), "right"),
        (lambda: 11, "not random"),
        (lambda: random.randint(1, 21), "wrong"),
        (partial(seeded_inside, wait), "not random"),
        (partial(wait, clinging), "never changes face"),
        (partial(wait, clinging, by_choices), "never changes face"),
        (partial(wait, clinging_to_a_pair), "never changes face"),
        (partial(wait, matching(0)), "the first die followed"),
        (partial(wait, roll=partial(roll, low=0)), "seven faces"),
        (partial(wait, roll=partial(roll, high=5)), "five faces"),
        (partial(wait, rolls=1), "one roll over"),
        (partial(wait, rolls=-1), "one roll short"),
        (partial(wait, lambda hand, _: [6] * hand.count(6)), "a face named in advance"),
        (lambda: min(wait(), 30), "wrong"),
        (lambda: wait() + (random.random() < 0.5) * 4, "wrong"),
    ],
)
def test_one_wait(function, outcome):
    assert verdict(q5, function) == outcome


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keep", "outcome"), [(largest, "right"), (clinging, "never changes face")]
)
def test_dice_that_no_seed_of_ours_reaches(keep, outcome):
    assert verdict(q5, partial(wait, keep, by_numpy())) == outcome


@pytest.mark.slow
def test_a_wait_that_keeps_nothing_is_not_taken_for_an_endless_loop(monkeypatch):
    calls = []
    monkeypatch.setattr(simulations, "clock", lambda: len(calls) / 10)  # as on a slow machine

    def keeps_nothing():
        calls.append(None)
        rolls = 1
        while len(set(by_choices(5))) > 1:
            rolls += 1
        return rolls

    assert q5.problem.judge(keeps_nothing).mistake == "nothing kept"
    assert len(calls) < 100


@pytest.mark.slow
def test_a_variant_of_the_wait_is_judged_on_its_own_dice():
    variant, own = q5.with_values(sides=5), partial(roll, high=5)
    assert verdict(variant, partial(wait, highest_of_the_largest, own)) == "right"
    assert verdict(variant, partial(wait, clinging_to_a_pair, own)) == "never changes face"
    assert verdict(variant, wait) == "six faces"


def test_the_result_that_is_no_number_is_the_one_shown():
    results = iter([1, 2, "three", *[4] * 200])
    assert "returned 'three'" in q2.problem.judge(lambda: next(results)).text


def coin(heads):
    return Chances({0: 1 - heads, 1: heads})


def toss(heads, **options):
    return Simulation(
        "",
        code="def toss(): return random.randint(0, 1)",
        chances=coin(0.5),
        mistakes=[Mistake("bent", coin(heads), "m")],
        **options,
    )


def test_it_says_when_it_cannot_tell():
    assert "bent" in toss(0.50001, seconds=0.05).judge(drawing(coin(0.5))).text
    assert "bent" not in toss(0.6).judge(drawing(coin(0.5))).text


@pytest.mark.slow
def test_false_alarms_and_misses_are_as_rare_as_stated():
    problem, source = toss(0.53), random.Random(0)
    assert all(problem.judge(lambda: source.random() < 0.5) for _ in range(50))
    assert sum(bool(problem.judge(lambda: source.random() < 0.53)) for _ in range(50)) <= 1
