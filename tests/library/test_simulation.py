"""Simulation against exact values. The tolerance is four standard errors on every count."""

import random
import re
import tracemalloc
from dataclasses import asdict
from itertools import count
from math import sqrt

import pytest
from brute_force import biggest, largest_group, never_change_face, only_sixes

from yahtzee_lib import (
    expected_rolls,
    keep_largest_group,
    match_distribution,
    simulate_turns,
    simulate_waits,
    strategy_chance,
    transitions,
    wait_distribution,
)
from yahtzee_lib.goals import worth
from yahtzee_lib.simulation.trials import running_yahtzees


def agrees(counts, chances, trials):
    """Within four standard errors, plus three counts' grace unless the result is certain."""
    for key in {*counts, *chances}:
        p = float(chances.get(key, 0))
        allowed = 4 * sqrt(trials * p * (1 - p)) + 3 * (0 < p < 1)
        if abs(counts.get(key, 0) - trials * p) > allowed:
            return False
    return True


@pytest.mark.parametrize("strategy", [None, largest_group])
def test_ten_million_turns_agree(strategy):
    turns = simulate_turns(10**7, strategy=strategy, seed=1)
    assert sum(turns.counts.values()) == 10**7
    assert sum(turns.yahtzees_by_roll.values()) == turns.counts[5]
    assert agrees(turns.counts, match_distribution(), 10**7)
    assert agrees(turns.yahtzees_by_roll, wait_distribution(), 10**7)


def test_the_never_switch_bug_fails_that_tolerance():
    yahtzees = {5: simulate_turns(10**7, strategy=never_change_face, seed=1).counts[5]}
    assert not agrees(yahtzees, {5: match_distribution()[5]}, 10**7)
    assert agrees(yahtzees, {5: strategy_chance(never_change_face)}, 10**7)


@pytest.mark.parametrize("strategy", [None, largest_group])
@pytest.mark.parametrize(
    ("dice", "sides", "rolls"),
    [(1, 1, 1), (1, 6, 3), (4, 1, 2), (3, 4, 5), (10, 6, 3), (2, 1000, 3), (40, 3, 6), (6, 6, 1)],
)
def test_other_dice_agree(strategy, dice, sides, rolls):
    size = {"dice": dice, "sides": sides}
    turns = simulate_turns(5_000, rolls=rolls, strategy=strategy, seed=2, **size)
    assert agrees(turns.counts, match_distribution(rolls, **size), 5_000)
    assert agrees(turns.yahtzees_by_roll, wait_distribution(rolls, **size), 5_000)


@pytest.mark.parametrize("strategy", [None, largest_group, never_change_face])
@pytest.mark.parametrize(("dice", "weights"), [(5, (1, 1, 1, 1, 1, 4)), (11, (5, 0, 1))])
def test_loaded_dice_agree(strategy, dice, weights):
    size = {"dice": dice, "sides": len(weights), "weights": weights}
    trials = 300_000 if dice == 5 else 10_000
    exact = {
        match: strategy_chance(
            strategy or keep_largest_group, lambda hand, m=match: biggest(hand) == m, **size
        )
        for match in range(1, dice + 1)
    }
    assert agrees(simulate_turns(trials, strategy=strategy, seed=3, **size).counts, exact, trials)


@pytest.mark.parametrize(("dice", "sides"), [(5, 6), (10, 6), (2, 30), (1, 6), (3, 1)])
def test_waits_agree(dice, sides):
    size = {"dice": dice, "sides": sides}
    waits = simulate_waits(100_000, seed=4, **size)
    assert sum(waits.counts.values()) == 100_000
    assert agrees(waits.counts, wait_distribution(600, **size), 100_000)
    assert waits.mean == pytest.approx(float(expected_rolls(**size)), rel=0.012)


def test_a_strategy_that_tosses_a_coin_is_asked_every_time():
    coin = random.Random(5)
    turns = simulate_turns(
        20_000, rolls=2, dice=2, seed=5, strategy=lambda turn: turn.hand * coin.randrange(2)
    )
    # Keeping both or neither leaves two dice alike one time in six, and half of those are new.
    assert agrees(turns.yahtzees_by_roll, {1: 1 / 12, 2: 1 / 12}, 20_000)


def test_only_the_final_hand_counts():
    turns = simulate_turns(100_000, strategy=lambda turn: [], dice=2, seed=6)
    assert agrees(turns.yahtzees_by_roll, {3: 1 / 6}, 100_000)


@pytest.mark.parametrize("trials", [5, 100_000])
def test_a_faulty_strategy_is_shown_the_hand(trials):
    with pytest.raises(ValueError, match=r"^strategy \D*7\D+hand \(\d"):
        simulate_turns(trials, strategy=lambda turn: [7])


@pytest.mark.parametrize("simulate", [simulate_turns, simulate_waits])
def test_a_seed_repeats_a_run(simulate):
    assert simulate(50_000, seed=7) == simulate(50_000, seed=7) != simulate(50_000, seed=8)


def test_a_longer_run_begins_as_the_shorter_one_did():
    marks = [100, 5_000, 200_000]
    found = running_yahtzees(marks, None, 9)
    assert found[:2] == running_yahtzees(marks[:2], None, 9)
    assert agrees({5: found[-1]}, {5: match_distribution()[5]}, marks[-1])


def test_no_exact_table_is_read():
    transitions.all_tables.cache_clear()
    simulate_turns(50_000), simulate_turns(50_000, strategy=largest_group), simulate_waits(100)
    assert transitions.all_tables.cache_info().misses == 0


@pytest.mark.parametrize("simulate", [simulate_turns, simulate_waits])
def test_more_trials_take_no_more_memory(simulate):
    peaks = []
    for trials in (10**5, 3 * 10**6):
        tracemalloc.start()
        simulate(trials, seed=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_a_strategy_that_keeps_notes_through_a_turn_is_simulated():
    kept = []

    def adds_new_sixes(turn):
        if turn.rerolls == 2:
            kept.clear()
        while len(kept) < turn.hand.count(6):
            kept.append(6)
        return kept

    turns = simulate_turns(20_000, strategy=adds_new_sixes, seed=1)
    assert agrees({5: turns.counts[5]}, {5: strategy_chance(only_sixes)}, 20_000)


@pytest.mark.parametrize("trials", [1, 5_000])
def test_rolling_one_sided_dice_again_is_still_a_roll(trials):
    assert simulate_turns(trials, sides=1, strategy=lambda turn: []).yahtzees_by_roll == {3: trials}


@pytest.mark.parametrize(
    "job",
    [
        lambda: simulate_turns(2),
        lambda: simulate_turns(2, strategy=largest_group),
        lambda: simulate_waits(2, seed=1),
    ],
)
def test_slow_work_shows_progress_even_within_one_chunk(job, monkeypatch, capsys):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    job()
    shown = list(map(int, re.findall(r"Simulating: +(\d+)%", capsys.readouterr().err)))
    assert shown[0] <= 50 and shown[-1] == 100


def test_the_bar_moves_before_any_long_wait_has_ended(monkeypatch, capsys):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    simulate_waits(1, dice=20, sides=20, seed=1)
    assert len(set(re.findall(r"(\d+)%", capsys.readouterr().err))) > 20


@pytest.mark.parametrize("trials", [1_000, 200_000])  # asked at every roll, and looked up
@pytest.mark.parametrize("strategy", [None, only_sixes])
@pytest.mark.parametrize("goal", ["yahtzee", "full house", "sixes", lambda hand: sum(hand) / 10])
def test_a_goal_is_estimated_with_its_standard_error(goal, strategy, trials):
    turns = simulate_turns(trials, goal=goal, strategy=strategy, seed=1)
    mean = strategy_chance(strategy or keep_largest_group, goal)
    square = strategy_chance(strategy or keep_largest_group, lambda hand: worth(goal)(hand) ** 2)
    error = sqrt((square - mean**2) / trials)
    assert abs(turns.estimate - mean) < 4 * error
    assert turns.standard_error == pytest.approx(error, rel=10 / sqrt(trials))
    assert ("%" in repr(turns)) == (goal in ("yahtzee", "full house"))


def test_with_no_goal_the_estimate_is_of_a_yahtzee():
    turns = simulate_turns(5_000, seed=1)
    assert turns.estimate == turns.counts[5] / 5_000
    assert turns.standard_error == pytest.approx(sqrt(turns.estimate * (1 - turns.estimate) / 5e3))


def test_a_result_converts_to_plain_data():
    turns = simulate_turns(100, seed=1)
    assert asdict(turns)["counts"] == turns.counts
