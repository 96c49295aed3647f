import pickle
import random
from itertools import product

import pytest

from yahtzee_lib.game import BOXES, ScoreCard

FOURS = (4, 4, 4, 4, 4)
WILD = {"full house": 25, "small straight": 30, "large straight": 40}
TAME = dict.fromkeys(WILD, 0)


@pytest.mark.parametrize("yahtzee", [0, 50])
@pytest.mark.parametrize(
    ("rules", "boxes", "options"),
    [
        ("forced", ["ones", "fours", *WILD], {"fours": 20}),
        ("forced", ["ones", *WILD, "chance"], WILD | {"chance": 20}),
        ("forced", ["ones", "sixes"], {"ones": 0, "sixes": 0}),
        ("free", ["ones", "fours", *WILD], {"ones": 0, "fours": 20} | TAME),
        ("free", ["ones", *WILD, "chance"], {"ones": 0, "chance": 20} | WILD),
        ("free", ["ones", "sixes"], {"ones": 0, "sixes": 0}),
        ("basic", ["ones", "fours", *WILD], {"ones": 0, "fours": 20} | TAME),
        ("basic", ["ones", *WILD, "chance"], {"ones": 0, "chance": 20} | TAME),
        ("basic", ["ones", "sixes"], {"ones": 0, "sixes": 0}),
    ],
)
def test_each_joker_case(rules, boxes, options, yahtzee):
    card = ScoreCard.with_open(boxes, yahtzee=yahtzee, rules=rules)
    assert card.options(FOURS) == options
    bonus = 100 if yahtzee and rules != "basic" else 0
    for box, points in options.items():
        assert card.fill(box, FOURS).total == card.total + points + bonus


@pytest.mark.parametrize("rules", ["forced", "free", "basic"])
def test_five_alike_is_no_joker_while_the_yahtzee_box_is_open(rules):
    card = ScoreCard.with_open(["ones", *WILD, "yahtzee"], rules=rules)
    assert card.options(FOURS) == {"ones": 0, "yahtzee": 50} | TAME
    assert card.fill("yahtzee", FOURS).total == 50


@pytest.mark.parametrize("rules", ["forced", "free", "basic"])
def test_options_match_the_naive_rules(naive, rules):
    rng = random.Random(1)
    for _ in range(300):
        boxes = rng.sample(BOXES, rng.randint(0, 13))
        card = ScoreCard.with_open(boxes, rules=rules)
        for hand in [*((face,) * 5 for face in range(1, 7)), rng.choice(naive.hands)]:
            assert card.options(hand) == naive.options(boxes, hand, rules)


def test_the_highest_possible_game_scores_1575():
    card = ScoreCard().fill("yahtzee", [6] * 5)
    for face, box in enumerate(BOXES[:6], 1):
        card = card.fill(box, [face] * 5)
    for box in card.open_boxes:
        card = card.fill(box, [6] * 5)
    assert (card.total, card.upper_total, card.yahtzee_bonuses) == (1575, 105, 12)


def test_the_upper_bonus_starts_at_63():
    assert [ScoreCard.with_open([], upper=upper).total for upper in (62, 63)] == [62, 98]


def test_with_open_takes_exactly_the_possible_upper_totals():
    possible = {2 * a + 5 * b + 6 * c for a, b, c in product(range(6), repeat=3)}
    boxes = ("ones", "threes", "fours")
    for upper in range(70):
        if upper in possible:
            card = ScoreCard.with_open(set(boxes), upper=upper)
            assert (card.upper_total, card.open_boxes) == (upper, boxes)
        else:
            with pytest.raises(ValueError, match="^upper .*nearest"):
                ScoreCard.with_open(boxes, upper=upper)


def test_a_card_is_a_value():
    points = {"Chance": 19, "sixes": 24}
    card = ScoreCard(points)
    points.clear()
    card.points.clear()
    card.fill("fours", FOURS)
    with pytest.raises(AttributeError):
        card.rules = "free"
    assert {card, pickle.loads(pickle.dumps(card))} == {ScoreCard({"sixes": 24, "chance": 19})}
    assert repr(card).splitlines()[-1].split() == ["total", "43"]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: ScoreCard(["ones"]), TypeError, "with_open"),
        (lambda: ScoreCard({"twos": 3}), ValueError, "points for 'twos'"),
        (lambda: ScoreCard({"ones": True}), TypeError, "points for 'ones'"),
        (lambda: ScoreCard({"ones": 1, "aces": 2}), ValueError, "twice"),
        (lambda: ScoreCard({"ones": 5}, yahtzee_bonuses=1), ValueError, "yahtzee_bonuses"),
        (lambda: ScoreCard(rules="mine"), ValueError, "rules"),
        (lambda: ScoreCard.with_open("chance"), TypeError, "boxes"),
        (lambda: ScoreCard.with_open([], yahtzee=1), ValueError, "yahtzee"),
        (lambda: ScoreCard.with_open(["yahtzee"], yahtzee=50), ValueError, "open"),
        (lambda: ScoreCard().options([1, 2, 3]), ValueError, "5 dice"),
        (lambda: ScoreCard().options([1, 2, 3, 4, 7]), ValueError, "face 7"),
        (lambda: ScoreCard({"fours": 8}).fill("fours", FOURS), ValueError, "already filled"),
        (lambda: ScoreCard({"yahtzee": 0}).fill("ones", FOURS), ValueError, "Joker.*fours"),
        (lambda: ScoreCard.with_open([]).fill("ones", FOURS), ValueError, "game is over"),
    ],
)
def test_bad_input(call, error, words):
    with pytest.raises(error, match=words):
        call()
