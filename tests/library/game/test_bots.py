"""A learner's bot: its games, its illegal moves and its review."""

import random
import re
from math import hypot

import pytest
from pytest import approx

from yahtzee_lib import ScoreCard, keep_largest_group, play_games, solve_game
from yahtzee_lib.game import play


def simple(turn, card):
    options = card.options(turn.hand)
    return keep_largest_group(turn) if turn.rerolls else max(options, key=options.get)


def hasty(turn, card):
    """Holds the high dice, and stops early with four of them."""
    high = [face for face in turn.hand if face > 3]
    return high if turn.rerolls and len(high) < 4 else list(card.options(turn.hand))[-1]


ENDINGS = [
    (["sixes", "large straight"], 45, 50, "forced"),
    (["twos", "yahtzee", "chance"], 59, 0, "forced"),
    (["fours", "full house"], 0, 50, "free"),
    (["fives", "yahtzee"], 50, 0, "basic"),
]
endings = pytest.mark.parametrize(
    "card", [ScoreCard.with_open(b, upper=u, yahtzee=y, rules=r) for b, u, y, r in ENDINGS]
)


def state_of(card):
    fifty = card.points.get("yahtzee") == 50
    return frozenset(card.open_boxes), min(card.upper_total, 63), fifty, card.rules


@endings
@pytest.mark.parametrize("bot", [simple, hasty])
def test_the_review_agrees_with_a_separate_calculation(naive, card, bot):
    costs = {True: 0, False: 0}

    def priced(turn, card):
        move, state = bot(turn, card), state_of(card)
        worths = naive.worths(state, turn.hand, 0) | naive.worths(state, turn.hand, turn.rerolls)
        is_box = isinstance(move, str)
        costs[is_box] += max(worths.values()) - worths[move if is_box else tuple(move)]
        return move

    review = play_games(400, policy=priced, card=card, seed=1).review()
    assert review.perfect == approx(card.total + naive.remaining(state_of(card)))
    assert (review.hold_cost, review.box_cost) == approx((costs[False] / 400, costs[True] / 400))
    assert sum(leak.cost for leak in review.leaks) == approx(review.costs.mean())
    assert [leak.cost for leak in review.leaks] == sorted(k.cost for k in review.leaks)[::-1]
    assert review.leaks
    for leak in review.leaks:
        shown, turn, move = leak.example
        worths = naive.worths(state_of(shown), turn.hand, 0)
        worths |= naive.worths(state_of(shown), turn.hand, turn.rerolls)
        assert worths[leak.better] == approx(max(worths.values()))
        assert worths[leak.better] - worths[move] == approx(leak.gap)


@endings
def test_from_a_card_each_policy_has_its_mean(card):
    best = play_games(20_000, card=card, seed=2)
    expected = solve_game(card.rules).expected_from(card)
    assert best.mean == approx(expected, abs=4 * best.standard_error)
    named = play_games(50_000, policy="simple", card=card, seed=3)
    own = play_games(3_000, policy=simple, card=card, seed=4)
    assert own.mean == approx(named.mean, abs=4 * hypot(own.standard_error, named.standard_error))
    for column in "five_alike", "yahtzee_box", "upper_bonus":
        assert getattr(own, column).mean() == approx(getattr(named, column).mean(), abs=0.035)


@pytest.mark.slow
def test_the_estimate_is_unbiased_and_has_much_less_luck():
    truth = play_games(200_000, policy="simple", seed=5)
    games = play_games(1000, policy=simple, seed=6)
    review = games.review()
    margin = 4 * hypot(review.standard_error, truth.standard_error)
    assert review.estimate == approx(truth.mean, abs=margin)
    assert review.standard_error < games.standard_error / 2
    assert re.search("one group.*should.*straight", review.leaks[0].kind)


def test_a_perfect_bot_has_no_leak():
    def perfect(turn, card):
        return solve_game().advise(card, turn.hand, rerolls=turn.rerolls)[0].move

    review = play_games(3, policy=perfect, seed=7).review()
    assert (review.leaks, review.estimate) == ([], solve_game().expected_score)


def test_a_seed_repeats_the_dice_and_a_long_run_reviews_its_start(monkeypatch):
    monkeypatch.setattr(play, "_REMEMBERED", 4)
    games, start = (play_games(count, policy=simple, seed=8) for count in (9, 4))
    assert games.review().scores.tolist() == start.scores.tolist()
    assert games.review().estimate == start.review().estimate


def test_a_bot_may_gamble_and_print(capsys):
    def noisy(turn, card):
        print(turn)
        return random.choice(list(card.options(turn.hand)))

    assert play_games(20, policy=noisy).review().hold_cost == 0
    assert len(capsys.readouterr().out.splitlines()) == 11


def joker_in_chance(turn, card):
    if len(set(turn.hand)) == 1:
        return "chance"
    return keep_largest_group(turn) if turn.rerolls else card.open_boxes[0]


@pytest.mark.parametrize(
    ("bot", "error", "rule"),
    [
        (lambda turn, card: "ones", ValueError, "'ones'.* filled"),
        (lambda turn, card: "sixs", ValueError, "'sixs'.*ones, twos"),
        (lambda turn, card: [], ValueError, "No re-rolls.*: sixes"),
        (lambda turn, card: [7], ValueError, "kept 7.*no 7"),
        (lambda turn, card: 6, TypeError, "returned 6.* list"),
        (lambda turn, card: True, TypeError, r"^Your bot .*True.* box\b"),
        (lambda turn, card: None, TypeError, "reach a return"),
        (lambda turn, card: 1 / 0, ValueError, "raised ZeroDivisionError"),
        (lambda turn, card: card.open, ValueError, "no attribute 'open'"),
        (joker_in_chance, ValueError, "'chance'.*Joker"),
    ],
)
def test_an_illegal_move_names_the_card_the_hand_and_the_rule(bot, error, rule):
    card = ScoreCard.with_open(["sixes", "chance"], yahtzee=50)
    with pytest.raises(error, match=rule) as raised:
        play_games(2000, policy=bot, card=card, seed=9)
    assert "the hand (" in str(raised.value)
    assert "sixes, chance" in str(raised.value).partition(f"ScoreCard({card.points})")[2]


def test_bad_input():
    with pytest.raises(TypeError, match=r"^policy .*\(turn, card\)"):
        play_games(1, policy=keep_largest_group)
    with pytest.raises(TypeError, match="^card .*ScoreCard"):
        play_games(1, card={"ones": 3})
    with pytest.raises(ValueError, match="no open box"):
        play_games(1, policy=simple, card=ScoreCard.with_open([]))
    with pytest.raises(ValueError, match="^card .*free.*forced"):
        play_games(1, card=ScoreCard(rules="free"), rules="forced")
    with pytest.raises(ValueError, match="policy=bot"):
        play_games(1, policy="simple").review()
