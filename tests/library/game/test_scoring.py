import pytest

from yahtzee_lib.game import BOXES, score
from yahtzee_lib.scoring import box_name


def test_every_hand_in_every_box_matches_the_naive_scorer(naive):
    assert len(naive.hands) == 252
    for hand in naive.hands:
        assert {box: score(hand[::-1], box) for box in BOXES} == naive.scores(hand)


@pytest.mark.parametrize(
    ("hand", "box", "points"),
    [
        ([1, 2, 3, 3, 4], "small straight", 30),
        ([1, 3, 4, 5, 6], "small straight", 30),
        ([4, 4, 4, 4, 4], "full house", 0),
        ([4], "yahtzee", 50),
        ([4], "full house", 0),
        ([2, 2, 2, 9, 9, 9], "full house", 25),
        ([2, 2, 2, 2, 1, 9, 9], "four of a kind", 27),
        ([1, 16, 17, 18, 19, 20], "large straight", 40),
        ([1, 2, 3], "small straight", 0),
        ([7, 7, 6], "sixes", 6),
    ],
)
def test_any_dice_can_be_scored(hand, box, points):
    assert score(hand, box) == points


@pytest.mark.parametrize(
    ("typed", "box"),
    [
        (" Large  STRAIGHT\t", "large straight"),
        ("full_house", "full house"),
        ("FullHouse", "full house"),
        ("Four-of-a-kind", "four of a kind"),
        ("3 of a kind", "three of a kind"),
        ("Aces", "ones"),
    ],
)
def test_box_names_as_people_type_them(typed, box):
    assert box_name(typed) == box


@pytest.mark.parametrize(("value", "error"), [("straight", ValueError), (3, TypeError)])
def test_a_wrong_box_names_the_argument_and_lists_the_boxes(value, error):
    with pytest.raises(error, match="^goal .*ones, twos.*chance"):
        box_name(value, "goal")


@pytest.mark.parametrize(("hand", "error"), [([], ValueError), ([0], ValueError), ("1", TypeError)])
def test_a_wrong_hand_is_refused(hand, error):
    with pytest.raises(error, match="hand"):
        score(hand, "chance")
