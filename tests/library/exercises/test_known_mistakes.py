"""The commonest published mistakes, with their values for ordinary dice, are each named."""

import pytest

from yahtzee_lib.exercises import (
    lesson01,
    lesson02,
    lesson03,
    lesson04,
    lesson05,
    lesson10,
    lesson12,
)

ORDINARY = {"dice": 5, "sides": 6}
ONE_ROLL = lesson01.q4.with_values(**ORDINARY)
MATCHES = lesson01.q6.with_values(sides=6)
THREE_ROLLS = lesson03.q3.with_values(sides=6)
WAIT = lesson04.q3.with_values(**ORDINARY)
TOO_BIG = "the tail too big or the level not halved"
CERTAIN = "one is due or the wrong chance raised to the power"


@pytest.mark.parametrize(
    ("question", "wrong", "mistake", "right"),
    [
        (ONE_ROLL, "1/7776", "one named face", "1 in 1296"),
        (ONE_ROLL, "6/252", "hands taken as equally likely", 0.000772),
        (ONE_ROLL, 1 / 7, "patterns taken as equally likely", "6/7776"),
        (lesson01.q5.with_values(sides=6), 3600, "the two pairs ordered", "1,800"),
        (MATCHES, {4: 150, 3: 1500, 2: 3600}, "two pairs left out", [150, 1500, 5400]),
        (MATCHES, {4: 150, 3: 1200, 2: 5400}, "full houses left out", [150, 1500, 5400]),
        (lesson01.q2, "1/2", "overlapping chances added", "91/216"),
        (lesson01.q2, 0.5, "overlapping chances added", 0.421),
        (lesson02.q3.with_values(sides=6), 75, "the switch missed", 80),
        (THREE_ROLLS, "0.2313%", "holds ignored", "4.603%"),
        (THREE_ROLLS, "1.327%", "a face named in advance", "4.60%"),
        (THREE_ROLLS, "4.566%", "never leaves a pair", "4,60 %"),
        (THREE_ROLLS, "3.340%", "exactly the third roll", 0.04603),
        (THREE_ROLLS, "5.943%", "overlapping totals added", "347897/7558272"),
        (WAIT, 1296, "holds ignored", 11.09),
        (WAIT, 21.73, "turns counted", "11,09"),
        (WAIT, 65.18, "three rolls to each turn", 11.1),
        (WAIT, 12.09, "the first roll counted twice", "191283/17248"),
        (WAIT, 13.02, "a face named in advance", "11.090"),
        (lesson04.q4.with_values(**ORDINARY), [11, 10], "the mean taken as likeliest", [7, 10]),
        (lesson03.q5.with_values(turns=13), "59.8%", "chances added", "45.8%"),
        (lesson03.q5.with_values(turns=22), 1, CERTAIN, "64.5%"),
        (lesson03.q5.with_values(turns=22), "certain", CERTAIN, 0.645),
    ],
)
def test_the_mistake_is_named_and_the_right_answer_passes(question, wrong, mistake, right):
    assert question.problem.judge(wrong).mistake == mistake
    assert question.problem.judge(right).status == "right"


@pytest.mark.parametrize("coarse", ["4.6%", 0.046])
def test_an_answer_that_fits_the_never_switch_mistake_too_gets_no_verdict(coarse):
    assert THREE_ROLLS.problem.judge(coarse).status == "unclear"


@pytest.mark.parametrize(
    ("question", "answer", "status", "mistake"),
    [
        (lesson03.q5, 1 - (1 - 0.046029) ** 17, "right", None),
        (lesson03.q5, 1 - (1 - 0.046) ** 17, "right", None),
        (lesson03.q5, 17 * 0.046029, "wrong", "chances added"),
        (lesson03.q5, (1 - 0.046029) ** 17, "wrong", "the complement"),
        (lesson03.q2, 0.694 * 0.556 * 0.0694 * 0.167, "unclear", None),
        (lesson04.q2, 12, "wrong", "six rolls for each die or too few digits"),
        (lesson04.q2, 11, "unclear", None),
        (lesson10.q3, 0.5, "wrong", "at least one taken for the first or too few digits"),
        (lesson10.q3, "1/2", "wrong", "at least one taken for the first"),
        (lesson10.q3, 0.47, "unclear", None),
        (lesson03.q2, 0.004, "unclear", None),
        (lesson05.q3, 0.007, "unclear", None),
        (lesson05.q6, "57.600", "right", None),
        (lesson05.q6, 57.600, "unclear", None),
        (lesson01.q4, "1 in 1.000", "right", None),
        (lesson01.q4, "1/1.000", "right", None),
        (lesson12.q6, 16, "wrong", f"the closest tail or {TOO_BIG}"),
        (lesson12.q6.with_values(tails=1), 17, "wrong", "the tail too small or the level halved"),
        (lesson04.q2, 11.7, "right", None),
        (lesson04.q2, 96 / 11, "wrong", "the lesson's numbers"),
        (lesson02.q3, 0.252, "wrong", "a chance for a count"),
        (lesson02.q5, 3920 / 6, "wrong", "divided by six"),
        (lesson05.q2, lambda: [6, 6, 1, 2, 3], "wrong", "returns the wrong kind"),
    ],
)
def test_answers_from_rounded_working_and_other_fair_tries(question, answer, status, mistake):
    feedback = question.problem.judge(answer)
    assert (feedback.status, feedback.mistake) == (status, mistake)
