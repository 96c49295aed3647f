import random
import re
from fractions import Fraction
from itertools import count

import brute_force
import numpy as np
import pytest
from brute_force import never_change_face, never_leave_a_pair, only_sixes
from hypothesis import given, settings
from hypothesis import strategies as st

from yahtzee_lib import (
    Turn,
    best_chance,
    holds,
    keep_largest_group,
    rank_holds,
    simulate_turns,
    strategy_chance,
)

BEST = Fraction(347897, 7558272)
OWN_GENERATOR = random.Random(1)
FIVE_SIXES = (1 - Fraction(5, 6) ** 3) ** 5


@pytest.mark.parametrize(
    ("strategy", "chance"),
    [
        (keep_largest_group, BEST),
        (never_leave_a_pair, Fraction(690169, 15116544)),
        (never_change_face, Fraction(4108139, 90699264)),
        (only_sixes, FIVE_SIXES + Fraction(5, 6) ** 10 * Fraction(5, 7776)),
        (lambda turn: [], Fraction(1, 1296)),
        (lambda turn: turn.hand, Fraction(1, 1296)),
    ],
)
def test_known_strategies(strategy, chance):
    assert strategy_chance(strategy) == chance


def test_a_goal_can_be_a_function():
    assert strategy_chance(only_sixes, lambda hand: hand == (6,) * 5) == FIVE_SIXES
    assert strategy_chance(only_sixes, "sixes") == 30 * Fraction(91, 216)


@pytest.mark.parametrize("kind", [tuple, iter, np.array, lambda faces: map(np.int8, faces)])
def test_the_faces_may_come_in_any_container(kind):
    assert strategy_chance(lambda turn: kind(keep_largest_group(turn))) == BEST


@settings(max_examples=25)
@given(
    st.integers(0, 10**6),
    st.integers(1, 3),
    st.integers(1, 4),
    st.lists(st.integers(0, 3), min_size=1, max_size=3).filter(any),
)
def test_any_strategy_agrees_with_brute_force_and_none_beats_the_best(salt, dice, rolls, weights):
    def whimsical(turn):
        bits = hash((salt, turn.hand, turn.held, turn.rerolls))
        return [face for place, face in enumerate(turn.hand) if bits >> place & 1]

    size = {"rolls": rolls, "dice": dice, "sides": len(weights), "weights": weights}
    for goal in (brute_force.all_alike, sum):
        chance = strategy_chance(whimsical, goal, **size)
        assert chance == brute_force.follow(whimsical, goal, rolls, dice, weights)
        assert chance <= best_chance(goal, **size)


@pytest.mark.parametrize(
    ("strategy", "error", "words"),
    [
        (lambda turn: [7], ValueError, "kept 7"),
        (lambda turn: turn.hand + turn.hand[:1], ValueError, r"kept( \d){6} .*only dice"),
        (lambda turn: [0], ValueError, r"returned \[0\].* list"),
        (lambda turn: count(1), ValueError, "kept 1 2 3 4 5 6 .*only dice"),
        (lambda turn: None, TypeError, "reach a return"),
        (lambda turn: 6, TypeError, "returned 6"),
        (lambda turn: "66", TypeError, "returned '66'.* list"),
        (lambda turn: [True] * 5, TypeError, r"returned \[True.* list"),
        (lambda hand: [d for d in hand if d == 6], ValueError, r"not a hand.*turn\.hand"),
        (lambda hand: [6] * hand.count(6), ValueError, r"not a hand.*turn\.hand"),
        (lambda turn: turn.reroll, ValueError, r"turn\.hand.*turn\.held.*turn\.rerolls"),
        (lambda turn: turn.hand + [1], ValueError, "Call it yourself"),
        (lambda turn: [*turn.held, *turn.hand], ValueError, "already includes"),
        (lambda turn: [6, 6] * (6 in turn.hand), ValueError, r"only 1\D+6\b"),
        (lambda turn: [1, 2], ValueError, "faces, not positions"),
        (lambda turn: 1 / 0, ValueError, "raised ZeroDivisionError"),
    ],
)
def test_a_faulty_strategy_is_shown_the_hand(strategy, error, words):
    with pytest.raises(error, match=r"^strategy .* the hand \(\d, \d, \d, \d, \d\)") as raised:
        strategy_chance(strategy)
    assert re.search(words, str(raised.value))


def test_a_set_keeps_one_die_of_each_face():
    as_set = strategy_chance(lambda turn: set(turn.hand), "large straight")
    assert as_set == strategy_chance(lambda turn: sorted(set(turn.hand)), "large straight")


@pytest.mark.parametrize("call", [strategy_chance, lambda s: simulate_turns(500, strategy=s)])
def test_a_print_in_a_strategy_shows_a_few_lines(call, capsys):
    call(lambda turn: print(turn.hand) or [])
    *lines, note = capsys.readouterr().out.splitlines()
    assert len(lines) == 10 and lines[0].startswith("(") and "and so on" in note


def test_a_strategy_that_ranks_holds_searches_once_for_each_reroll():
    def by_the_book(turn):
        return rank_holds(turn.hand, "highest sum", rerolls=turn.rerolls)[0][0]

    holds._work_backward.cache_clear()
    assert strategy_chance(by_the_book, sum) == Fraction(70, 3)
    assert holds._work_backward.cache_info().misses == 2


def remembers_its_face():
    notes = {}

    def strategy(turn):
        if turn.rerolls == 2:
            notes["face"] = turn.hand[0]
            return []
        return [die for die in turn.hand if die == notes["face"]]

    return strategy


def alternates():
    calls = count()
    return lambda turn: turn.hand if next(calls) % 2 else []


@pytest.mark.parametrize(
    "strategy",
    [
        lambda turn: random.sample(turn.hand, 2),
        lambda turn: [] if random.random() < 0.05 else turn.hand,
        lambda turn: [] if np.random.random() < 0.05 else turn.hand,
        lambda turn: turn.hand[: OWN_GENERATOR.randrange(5)],
        remembers_its_face(),
        alternates(),
    ],
)
def test_an_unsteady_strategy_is_sent_to_simulation(strategy):
    with pytest.raises(ValueError, match="simulate_turns"):
        strategy_chance(strategy)


def test_a_strategy_that_chose_at_random_once_is_steady():
    chosen = {}

    def strategy(turn):
        if turn not in chosen:
            chosen[turn] = random.sample(keep_largest_group(turn), len(keep_largest_group(turn)))
        return chosen[turn]

    assert strategy_chance(strategy) == BEST


def test_the_built_in_strategy_takes_a_hand_in_any_order():
    assert keep_largest_group(Turn([6, 6, 1, 1, 3])) == (6, 6)
    with pytest.raises(TypeError, match="^turn .*Turn"):
        keep_largest_group([1, 2, 2, 3, 4])
