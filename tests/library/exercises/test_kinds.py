from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_lesson import lesson, q2, q3, q4, q5, q8

from yahtzee_lib.exercises import Chance, Choice, Count, Fill, Hold, Mistake, Number

ONE_ROLL = Chance("", answer=Fraction(1, 1296), mistakes=[Mistake("named", Fraction(1, 7776), "m")])
TURN = Chance(
    "",
    answer=Fraction(347897, 7558272),
    mistakes=[Mistake("never switches", Fraction(690169, 15116544), "m")],
)
SIX = Chance("", answer=Fraction(671, 1296), mistakes=[Mistake("added", Fraction(4, 6), "m")])
THOUSANDTH = Chance("", answer=0.001, mistakes=[Mistake("hands", Fraction(10, 715), "m")])
TWINS = Number(
    "", answer=54, mistakes=[Mistake("one", 74, "First."), Mistake("other", 74.074, "Second.")]
)
OUTCOMES = Count("", answer=7776)
WAIT = Number("", answer=Fraction(191283, 17248), mistakes=[Mistake("turns", 21.7256, "m")])

CASES = [
    (ONE_ROLL, "right", [Fraction(1, 1296), 1 / 1296, "6/7776", "6 / 7,776", 0.000772]),
    (ONE_ROLL, "unclear", [0.00077, 0.0008, "7.7e-4", "0,077%", 0.000771]),
    (ONE_ROLL, "right", ["1 in 1300", "1 in 1.296", "1/1.296", '"1/1296"']),
    (ONE_ROLL, "right", ["1 in 1296", "1 in 1,296", "One in 1 296", "6 out of 7776", "7.72e-4"]),
    (ONE_ROLL, "right", ["7.72 × 10^-4", np.float32(1 / 1296), np.array(1 / 1296), "0,0772%"]),
    (ONE_ROLL, "right", [Decimal("0.000772"), Fraction(1 / 1296), "Fraction(1, 1296)", 6 / 6**5]),
    (ONE_ROLL, "named", [1 / 7776, "1 in 7776", 0.00013, "0.0129%"]),
    (ONE_ROLL, "close", [Fraction(1, 1295), "1/1297"]),
    (ONE_ROLL, "wrong", [0, 0.0, "0%", 0.5, 0.00078, Fraction(1, 1000)]),
    (ONE_ROLL, "upside down", [1296]),
    (ONE_ROLL, "a count for a chance", [6]),
    (TURN, "right", ["4.60%", "4,60 %", "4,603 %", "0.0460", 0.04603, "1 in 21.7", "1/21.7"]),
    (TURN, "right", ["about 4.6029 per cent", Decimal("0.0460"), "0.04603…"]),
    (TURN, "unclear", [0.046, "0,046", "4.6%", "5%", "1 in 22", 0.04602, "1:21", "1/0"]),
    (TURN, "never switches", ["4.57%", 0.0457, "4.565%", "1 in 21.9"]),
    (TURN, "the complement", [0.954, "95.4%", 1 - TURN.answer]),
    (TURN, "a percentage for a proportion", [4.603, "4.60"]),
    (TURN, "a proportion for a percentage", ["0.04603%"]),
    (TURN, "above 1", [1.5, "120%"]),
    (TURN, "below 0", [-0.2, "−1/3"]),
    (TURN, "wrong", [1, "100%"]),
    (SIX, "right", [0.518, 1 - (5 / 6) ** 4]),
    (SIX, "unclear", [0.5, 0.517, 0.52, 0.51]),
    (SIX, "wrong", [Fraction(1, 2), 0.7]),
    (Chance("", answer=Fraction(1, 10)), "right", [0.1, Fraction(0.1), 1 - 0.9, "10%"]),
    (Chance("", answer=Fraction(3, 2**40)), "right", [Fraction(3, 2**40), 3 / 2**40]),
    (Chance("", answer=Fraction(1, 2**2000)), "right", [Fraction(1, 2**2000)]),
    (OUTCOMES, "right", [7776, 7776.0, "7,776", "7.776", "7 776", "7\u202f776", "7\xa0776"]),
    (OUTCOMES, "right", ["7'776", np.int16(7776), Fraction(7776), "7776 ways", 7775.999999999999]),
    (OUTCOMES, "wrong", [7775, "7,775", "7.8e3", 6 ^ 5, "6.000", 7780]),
    (OUTCOMES, "unclear", [(7, 776), 7.776, True, [7776], "lots"]),
    (OUTCOMES, "unclear", [float("nan"), float("inf"), "1e999999999", Decimal("1e999999999")]),
    (OUTCOMES, "unclear", [1 << 10**6, "7" * 201, np.arange(3), 1j, len, np.True_]),
    (OUTCOMES, "a chance for a count", [Fraction(1, 7776), "5%"]),
    (OUTCOMES, "not a count", [12.5, -3]),
    (WAIT, "right", [11.09, 11.1, "11,09", "11,090", "11.090", "11.09 rolls", "191283/17248"]),
    (WAIT, "unclear", [11, 11.0, "11", 11.08]),
    (Number("", answer=Fraction(31, 2)), "unclear", [15, 16]),
    (Number("", answer=17.4), "unclear", [17]),
    (Number("", answer=1296), "right", [1300, 1296.0, "1,300", "1.30e3", "1.296"]),
    (Number("", answer=1296), "unclear", [1290, "1.3e3x", 1.296]),
    (Number("", answer=1296), "wrong", [1000, 1400]),
    (Number("", answer=57600), "right", ["57.600", "57,600", "57 600"]),
    (Chance("", answer=Fraction(1, 8)), "unclear", [0.12, 0.13, "12%", "13%", 0.1]),
    (Chance("", answer=0.004465), "unclear", [0.004, 0.0045]),
    (Chance("", answer=0.00725), "unclear", [0.007]),
    (Chance("", answer=0.2498), "right", [0.25, "0.250", "25%", 0.2498]),
    (Chance("", answer=0.2498), "close", [Fraction(1, 4), "1/4"]),
    (THOUSANDTH, "right", ["1 in 1.000", "1/1.000", "1 in 1,000", "0.001"]),
    (THOUSANDTH, "wrong", [1 / 100, "1/100", 0.0145]),
    (THOUSANDTH, "hands", [0.014, "1.40%", "10/715", 0.01399]),
    (TWINS, "one or other", [74, "74", 74.0]),
    (TWINS, "other", [74.07, "74.1"]),
    (WAIT, "turns", [21.73, 22]),
    (q2.problem, "pairs ordered", [3600, "3,600"]),
    (q3.problem, "unclear", [9]),
    (q4.problem, "right", ["b", " B ", "(b)", "b)", "a five and a six.", "(b) A five and a six"]),
    (q4.problem, "order ignored", ["c", "neither"]),
    (q4.problem, "unclear", ["d", 2, "(b) Two sixes", "a or b", ["b"]]),
    (q5.problem, "right", [[120, "90", 6.0], np.array([120, 90, 6]), {"1": 120, 2: 90, 3: 6}]),
    (q5.problem, "blank", [{1: ..., 2: ..., 3: ...}, [..., None, ""], {}]),
    (q5.problem, "unclear", [{1: 120, 2: ..., 3: 6}, [120, 90], {4: 1}, 216, [120, "x", 6]]),
    (q5.problem, "places ignored", [[120, 30, 6], [..., 30, 1]]),
    (q5.problem, "order ignored", [[20, 30, 6]]),
    (Fill("", answer={1: 0, 2: 5}), "right", [Counter({2: 5}), {0: 0, 1: 0, 2: 5}]),
    (Fill("", answer={"a": Fraction(1, 3), "b": 1}), "right", [["33.3%", 1], [1 / 3, "100%"]]),
    (q8.problem, "right", [(2, 2), [4, 4], "4 4", "2,2", 22, np.array([2, 2]), "(4, 4)"]),
    (q8.problem, "both pairs", ["4 2 4 2"]),
    (q8.problem, "not in the hand", [(2, 2, 2)]),
    (q8.problem, "wrong", [(), "nothing", 6]),
    (q8.problem, "unclear", ["the twos", (0,), (2.5,), (True,)]),
]


@pytest.mark.parametrize(("problem", "outcome", "answers"), CASES)
def test_answers_as_people_type_them(problem, outcome, answers):
    feedback = [problem.judge(answer) for answer in answers]
    assert [f.mistake or f.status for f in feedback] == [outcome] * len(answers)


def test_requests_say_what_to_do():
    for with_commas in (7, 776), (5, 400 / 7, 776), (120 / 7, 776), (Fraction(1, 2) * 7, 776):
        assert "comma" in OUTCOMES.judge(with_commas).text
    assert "limit of 200" in OUTCOMES.judge("7" * 201).text
    assert not any(c.isdigit() for c in TURN.judge("4.6%").text)


def test_two_mistakes_that_fit_are_both_given():
    feedback = TWINS.judge(74)
    assert feedback.mistakes == ("one", "other")
    assert feedback.diagnosis.endswith("First.\n\nSecond.")
    table = Fill("", answer={1: 5, 2: 7}, mistakes=[Mistake(n, {1: 4}, n) for n in "xy"])
    assert table.judge(["4", "7"]).mistakes == ("x", "y")


def test_an_entry_that_is_a_mistake_or_too_rounded_is_told_both():
    table = Fill("", answer={1: Fraction(7, 15)}, mistakes=[Mistake("half", {1: 0.5}, "A half.")])
    said = table.judge([0.5]).diagnosis
    assert "A half." in said and "more digits" in said


def test_a_diagnosis_is_markdown_with_none_of_the_answer():
    assert SIX.judge("4/6").diagnosis == "m"
    diagnosis = q5.problem.judge([120, "<b>", 6]).diagnosis
    assert diagnosis.startswith(f"**2**: {OUTCOMES.judge('<b>').diagnosis}")
    assert "number" in diagnosis and "<b>" not in diagnosis


def test_a_table_can_say_that_its_total_is_wrong():
    table = replace(q5.problem, wrong_total="These cannot add up to all the rolls.")
    assert table.judge([120, 80, 6]).diagnosis == table.wrong_total
    for other in ([110, 100, 6], [120, 30, 6], [120, 80, ...], [120, 80, "x"]):
        assert table.wrong_total not in table.judge(other).text
    thirds = Fill("", answer={1: Fraction(1, 3), 2: Fraction(2, 3)}, wrong_total="Not 1.")
    assert thirds.judge([0.333, 0.567]).mistake == "the wrong total"
    assert thirds.judge([0.667, 0.3333]).mistake != "the wrong total"


def test_a_table_marks_each_entry_and_shows_text_as_text():
    feedback = q5.problem.judge({1: 120, 2: "<b>$x$</b>", 3: 7})
    rows = feedback.text.splitlines()[2:5]
    assert [row.split("  ")[-1].strip()[0] for row in rows] == ["✓", "?", "✗"]
    assert 'mathjax_ignore">&lt;b&gt;$x$&lt;/b&gt;</code>' in feedback.html


@pytest.mark.parametrize(
    "build",
    [
        lambda: Chance("", answer=2),
        lambda: Count("", answer=Fraction(1, 2)),
        lambda: Number("", answer="3"),
        lambda: Fill("", answer=[1, 2]),
        lambda: Choice("", options=["x", "y"], answer="c"),
    ],
)
def test_an_unsuitable_answer_is_refused_to_its_author(build):
    with pytest.raises((TypeError, ValueError), match="answer"):
        build()


PIECES = [*"0123456789.,/%-+e ^x():'", " in ", "000", "999", "10^", "²", "٣", "\u202f", "\ud800"]
SCALARS = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.text(),
    st.floats(),
    st.decimals(),
    st.fractions(),
    st.integers(),
    st.integers(0, 300_000).map(lambda bits: 1 << bits),
    st.floats(width=32).map(np.float32),
    st.booleans(),
    st.binary(),
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.data())
def test_anything_typed_gets_feedback_and_no_traceback(data):
    entries = st.lists(SCALARS, max_size=3)
    answer = data.draw(SCALARS | entries | st.dictionaries(st.integers(1, 3), SCALARS))
    assert lesson.questions
    for question in lesson.questions:
        feedback = question.problem.judge(answer)
        assert feedback.status in ("blank", "right", "wrong", "unclear")
        assert len(feedback.text.encode()) < 3000


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 9999), st.integers(3, 8), st.sampled_from([".", ","]))
def test_a_chance_is_right_to_the_digits_given_and_no_further(ways, digits, point):
    problem = Chance("", answer=Fraction(ways, 10007))
    shown = Decimal(f"{100 * ways / 10007:.{digits - 1}e}")
    if shown < 100:
        assert problem.judge(f"{shown:f} %".replace(".", point))
    assert not problem.judge(f"{shown - 2 * Decimal(10) ** shown.as_tuple().exponent:f}%")


@pytest.mark.parametrize("answer", [12, "12", (12,)])
def test_two_digits_are_one_face_if_the_hand_has_it(answer):
    assert Hold("Hold what?", answer=(12,), hand=(1, 2, 3, 4, 12)).judge(answer)
