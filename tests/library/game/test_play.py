"""Each comparison allows 4 standard errors, which a right program misses once in 16,000 seeds."""

import random
from math import sqrt

import numpy as np
import pytest
from pytest import approx

from yahtzee_lib.game import BOXES, ScoreCard, play, play_games, solve_game


def about(chance, games):
    return approx(chance, abs=4 * sqrt(chance * (1 - chance) / games))


@pytest.mark.slow
def test_real_games_agree_with_the_solver():
    game, games = solve_game(), play_games(100_000, seed=1)
    assert games.standard_error == approx(game.standard_deviation / sqrt(100_000), rel=0.02)
    assert games.mean == approx(game.expected_score, abs=4 * games.standard_error)
    assert games.five_alike.mean() == about(game.five_alike_chance, 100_000)
    assert games.yahtzee_box.mean() == about(game.yahtzee_box_chance, 100_000)
    assert games.upper_bonus.mean() == about(game.upper_bonus_chance, 100_000)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["free", "basic"])
def test_other_rules_agree_with_the_solver(rules):
    games = play_games(30_000, rules=rules, seed=2)
    assert games.mean == approx(solve_game(rules).expected_score, abs=4 * games.standard_error)
    if rules == "free":  # Tom Verhoeff's median is 248
        margin = 4 * sqrt(0.25 / 30_000)
        assert np.mean(games.scores < 248) - margin < 0.5 < np.mean(games.scores <= 248) + margin


def test_the_simple_policy_chases_on_all_13_turns():
    games = play_games(100_000, policy="simple", seed=3)
    assert games.five_alike.mean() == about(1 - (1 - 347897 / 7558272) ** 13, 100_000)


@pytest.mark.parametrize("rules", ["forced", "free", "basic"])
def test_the_simple_policy_matches_a_plain_loop_on_the_same_dice(rules, monkeypatch):
    rng = random.Random(4)
    rolls = np.array(rng.choices(range(6), [1, 1, 1, 1, 2, 5], k=13 * 15 * 40), dtype=np.int8)
    rolls = rolls.reshape(13, 3, 5, 40)

    class Loaded:
        turns = iter(rolls)

        def integers(self, *args, **kwargs):
            return next(self.turns)

    monkeypatch.setattr(np.random, "default_rng", lambda seed: Loaded())
    games = play_games(40, policy="simple", rules=rules)
    for number in range(40):
        card = ScoreCard(rules=rules)
        for turn in (rolls[..., number] + 1).tolist():
            held = []
            for dice in turn:
                hand = held + dice[len(held) :]
                face = max((hand.count(face), face) for face in hand)[1]
                held = [face] * hand.count(face)
            options = card.options(hand)
            card = card.fill(max(options, key=options.get), hand)
        assert len(card.points) == len(BOXES)
        assert games.scores[number] == card.total
        assert games.upper_bonus[number] == bool(card.upper_bonus)
        assert games.yahtzee_box[number] == bool(card.points["yahtzee"])


def test_a_last_short_batch_is_played_in_full(monkeypatch):
    monkeypatch.setattr(play, "_BATCH", 7)
    scores = play_games(15, seed=5).scores
    assert len(scores) == 15 and scores.min() > 100


def test_a_seed_repeats_the_games_and_they_cannot_be_changed():
    first, again, other = (play_games(20, seed=seed).scores for seed in (6, np.int64(6), 7))
    assert first.tolist() == again.tolist() != other.tolist()
    with pytest.raises(ValueError, match="read-only"):
        first[0] = 0


def test_one_game():
    games = play_games(1, policy="simple", seed=8)
    assert games.mean == games.scores[0]
    assert f"{games.mean:.2f}" in repr(games)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"games": 0}, ValueError, "games"),
        ({"games": 1e4}, TypeError, "games"),
        ({"games": 10**12}, ValueError, "limit is 1,000,000"),
        ({"games": 1, "policy": "lucky"}, ValueError, "policy"),
        ({"games": 1, "policy": 5}, TypeError, "policy"),
        ({"games": 1, "rules": "mine"}, ValueError, "rules"),
        ({"games": 1, "seed": -1}, ValueError, "seed"),
    ],
)
def test_bad_input(arguments, error, words):
    with pytest.raises(error, match=words):
        play_games(**arguments)
