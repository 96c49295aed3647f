"""Lessons 06 to 08: what learners really write, and the figures that the prose quotes."""

import re
from fractions import Fraction
from functools import reduce
from itertools import product
from math import prod

import nbformat
import numpy as np
import pytest
from scipy import stats

from yahtzee_lib import best_chance, strategy_chance
from yahtzee_lib.common.workbook import lesson_paths
from yahtzee_lib.exercises import lesson06, lesson07, lesson08

MIDDLE = {2, 3, 4, 5}


def by_listing(weights, dice):
    if len(weights) ** dice > 300:
        return sum(w**dice for w in weights) / sum(weights) ** dice
    rolls = product(range(len(weights)), repeat=dice)
    ways = sum(prod(weights[face] for face in roll) for roll in rolls if len(set(roll)) == 1)
    return Fraction(ways, sum(weights) ** dice)


def alike(weights, dice, total):
    return sum(Fraction(weight, total) ** dice for weight in weights)


def short_of(best, points, later, box):
    return best - points[box] - later[box]


def worths(points, later):
    return [points[box] + later[box] for box in points]


def straight(turn, beside):
    middle = sorted(MIDDLE & set(turn.hand))
    return middle + [end for end in (6, 1) if end in turn.hand and len(middle) >= beside][:1]


RIGHT = [
    (lesson06.q6, by_listing),
    (lesson06.q6, lambda w, n: ((np.array(w) / sum(w)) ** n).sum()),
    (lesson06.q6, lambda w, n: reduce(lambda so_far, x: so_far + (x / sum(w)) ** n, w, 0)),
    (lesson07.q1, lambda turn: set(turn.hand) & MIDDLE),
    (lesson07.q1, lambda turn: (face for face in (5, 4, 3, 2) if turn.hand.count(face))),
    (lesson07.q1, lambda turn: tuple(set(turn.hand) - {1, 6})),
    (lesson07.extra, lambda turn: straight(turn, 3)),
    (lesson07.extra, lambda turn: set(straight(turn, 3))),
    (lesson08.q4, lambda p, v, box: short_of(sorted(worths(p, v))[-1], p, v, box)),
    (lesson08.q4, lambda p, v, box: max(p[b] - p[box] + v[b] - v[box] for b in v)),
    (lesson08.q4, lambda p, v, box: float(abs(short_of(max(worths(p, v)), p, v, box)))),
]
WRONG = [
    (lesson06.q6, lambda w, n: alike(set(w), n, sum(w))),
    (lesson06.q6, lambda w, n: alike(w[:6], n, sum(w))),
    (lesson06.q6, lambda w, n: alike(w[1:], n, sum(w))),
    (lesson06.q6, lambda w, n: alike(w, max(n, 2), sum(w))),
    (lesson06.q6, lambda w, n: alike(w, min(n, 5), sum(w))),
    (lesson06.q6, lambda w, n: round(float(alike(w, n, sum(w))), 3)),
    (lesson07.q1, lambda turn: set(turn.hand[:4]) & MIDDLE),
    (lesson07.q1, lambda turn: set(turn.hand[1:]) & MIDDLE),
    (lesson07.q1, lambda turn: [*turn.held, *(set(turn.hand) & MIDDLE)]),
    (lesson07.q1, lambda turn: set(turn.hand) & MIDDLE if turn.rerolls == 2 else []),
    (lesson07.q1, lambda turn: [face for face in MIDDLE if 0 < turn.hand.count(face) < 4]),
    (lesson07.q1, lambda turn: [float(face) for face in set(turn.hand) & MIDDLE]),
    (lesson07.extra, lambda turn: straight(turn, 0)),
    (lesson07.extra, lambda turn: straight(turn, 2)),
    (lesson07.extra, lambda turn: [2, 3, 4, 5]),
    (lesson08.q4, lambda p, v, box: short_of(max(worths(p, v)[:3]), p, v, box)),
    (lesson08.q4, lambda p, v, box: short_of(max(worths(p, v)[-3:]), p, v, box)),
    (lesson08.q4, lambda p, v, box: short_of(worths(p, v)[0], p, v, box)),
    (lesson08.q4, lambda p, v, b: short_of(max(map(sum, zip(p.values(), v.values()))), p, v, b)),  # noqa: B905
    (lesson08.q4, lambda p, v, box: short_of(max(p[b] and p[b] + v[b] for b in p), p, v, box)),
]


@pytest.mark.parametrize(("question", "function"), RIGHT)
def test_a_right_function_passes_however_it_is_written(question, function):
    feedback = question.problem.judge(function)
    assert feedback.status == "right", feedback.text
    if question is lesson07.q1:  # the call that the feedback suggests
        assert strategy_chance(function, "large straight") == Fraction(191436343, 1224440064)


@pytest.mark.parametrize(("question", "function"), WRONG)
def test_a_nearly_right_function_fails(question, function):
    assert question.problem.judge(function).status == "wrong"


def test_a_weak_strategy_is_told_its_chance_and_a_hand_that_it_plays_badly():
    problem = lesson07.extra.problem
    said = problem.judge(lambda turn: straight(turn, 4)).text
    assert "23.14%" in said and re.search(r"1 2 3 4 6\b.*holds 2 3 4(?! \d)", said)
    assert strategy_chance(problem.answer, "large straight") == best_chance("large straight")


@pytest.mark.parametrize(
    ("question", "coarse", "fine"),
    [
        (lesson08.q3, 15, 15.5),
        (lesson08.q6, 17, 17.4),
        (lesson07.q4, [0.12, "7/64", "3/64"], [0.125, 0.109, 0.0469]),
    ],
)
def test_too_few_digits_are_not_right(question, coarse, fine):
    assert question.problem.judge(coarse).status == "unclear"
    assert question.problem.judge(fine).status == "right"


def test_74_stragglers_fit_two_mistakes_and_both_are_named():
    problem = lesson06.q1.problem
    feedback = problem.judge(74)
    assert feedback.mistakes == ("the kept dice counted", "ordinary dice")
    messages = {mistake.name: mistake.message for mistake in problem.mistakes}
    assert all(messages[name] in feedback.diagnosis for name in feedback.mistakes)


def test_the_verdict_on_a_die_follows_its_p_value_and_the_letter_moves():
    variants = lesson06.q5.variants()
    for variant in variants:
        assert ("no good" in variant.problem.answer_text) == (variant.values["share"] > 5)
    assert {variant.problem.answer for variant in variants} == set("abcd")


def test_weldons_gap_is_scipys_and_either_standard_error_will_do():
    problem = lesson06.extra.problem
    fit = stats.chisquare([106_602, 209_070], [315_672 / 3, 315_672 * 2 / 3])
    assert problem.answer**2 == pytest.approx(fit.statistic)
    assert problem.judge("5.20") and problem.judge(5.19)


def cells(number):
    (path,) = (path for path in lesson_paths() if path.name.startswith(number))
    return nbformat.read(path, as_version=4).cells


def test_the_misfit_is_chi_squared_for_equal_expected_counts_and_the_lesson_says_only_then():
    scope = {"example": [7, 13, 9, 6, 11, 14]}
    exec(next(cell.source for cell in cells("06") if "def misfit" in cell.source), scope)
    for counts in (scope["example"], [3246, 3449, 2897, 2841, 3635, 3932]):
        assert scope["misfit"](counts) == pytest.approx(stats.chisquare(counts).statistic)
    aside = next(cell.source for cell in cells("06") if "chi-squared" in cell.source)
    assert "**its own** $E$" in aside


@pytest.mark.parametrize(
    ("number", "figures"),
    [("06", ["5.12%", "5.34%"]), ("07", ["6.41", "5.24", "11.09"]), ("08", ["254.59"])],
)
def test_the_prose_quotes_what_the_cells_found(number, figures):
    prose = "".join(cell.source for cell in cells(number) if cell.cell_type == "markdown")
    found = str([cell.get("outputs") for cell in cells(number)])
    assert all(figure in prose and figure in found for figure in figures)


@pytest.mark.parametrize("number", ["06", "07", "08"])
def test_the_first_cell_has_the_fraction_that_the_checker_recommends(number):
    assert "from fractions import Fraction" in cells(number)[1].source
