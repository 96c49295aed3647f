"""Lessons 10 to 12: every variant against SciPy, and as a reader with tables would answer it."""

import re
from fractions import Fraction
from itertools import product
from math import sqrt

import numpy as np
import pytest
from scipy import stats
from solutions import solve

from yahtzee_lib.common.workbook import lessons_folder
from yahtzee_lib.exercises import Choice, Count, Fill, lesson10, lesson11, lesson12

QUESTIONS = {
    f"{lesson.number}-{question.name}": question
    for lesson in (lesson10.lesson, lesson11.lesson, lesson12.lesson)
    for question in (*lesson.questions, *lesson.extras)
}


def versions(name):
    return [QUESTIONS[name], *QUESTIONS[name].variants()]


def printed(problem):
    """The first two rows of the prompt's table, as a dict."""
    top, _, bottom, *_ = (
        line.split("|")[2:-1] for line in problem.prompt.splitlines() if line.startswith("|")
    )
    return dict(zip(map(float, top), map(float, bottom), strict=True))


def spinner(top, none, one):
    chances = [none / 100, one / 100, 0.2, (80 - none - one) / 100]
    return stats.rv_discrete(values=([0, 1, 3, top], chances)).stats()


def interval(n, hits):
    error = stats.bernoulli.std(hits / n) / sqrt(n)
    return stats.norm.interval(1 - 2 * stats.norm.sf(1.96), hits / n, error)


def flowers(each, gap):
    seen = [each + gap, 2 * each - 3, each - gap + 3]
    return stats.chisquare(seen, [each, 2 * each, each]).statistic, len(seen) - 1


binom, norm = stats.binom, stats.norm
BY_SCIPY = {
    "10-q5": lambda red, white: stats.hypergeom.pmf(1, red + white, red, 2),
    "11-q1": spinner,
    "11-q3": lambda n, sides, k: binom.pmf(k, n, 1 / sides),
    "11-q4": lambda n, percent, low, high: binom.pmf(range(low, high), n, percent / 100).sum(),
    "11-q5": lambda n, sides: (binom.mean(n, 1 / sides), binom.std(n, 1 / sides)),
    "11-q6": lambda sides, k: stats.geom.sf(k - 1, 1 / sides),
    "11-q8": lambda n, percent, k: binom.sf(k - 1, n, percent / 100),
    "11-q9": lambda n, percent, boxes: binom.pmf(1, boxes, binom.sf(1, n, percent / 100)),
    "11-extra": lambda sides: sum(stats.geom.var(k / sides) for k in range(1, sides)),
    "12-q1": lambda sigma, below, above: norm.cdf(above, 0, sigma) - norm.cdf(-below, 0, sigma),
    "12-q2": lambda n, sides, above: norm.sf(above - 0.5, 0, binom.std(n, 1 / sides)),
    "12-q3": interval,
    "12-q6": lambda n, percent, level, tails: binom.isf(level / 100 / tails, n, percent / 100) + 1,
    "12-q7": lambda n, c, percent: binom.cdf(c - 1, n, percent / 100),
    "12-q9": lambda n, sigma, tenths: stats.chi2.sf((tenths / 10 / sigma) ** 2 * n, 1),
    "12-extra": flowers,
}


@pytest.mark.parametrize("name", BY_SCIPY)
def test_scipy_gives_the_same_answer(name):
    for question in versions(name):
        answer = question.problem.answer
        ours = tuple(map(float, answer.values())) if isinstance(answer, dict) else float(answer)
        assert ours == pytest.approx(BY_SCIPY[name](**question.values)), question.values


def test_the_doctors_test_decides_as_scipy_does():
    decisions = set()
    for question in versions("12-q8"):
        n, percent, above = question.values.values()
        test = stats.binomtest(n * percent // 100 + above, n, percent / 100, "greater")
        decision = "Reject" if test.pvalue <= 0.05 else "Do not reject"
        assert f"{test.pvalue:.4f}. {decision}" in question.problem.answer_text
        decisions.add(decision)
    assert len(decisions) == 2


def test_the_lessons_two_tailed_region_needs_the_level_halved():
    question = QUESTIONS["12-q6"]
    unhalved = question.with_values(tails=1).problem.answer
    assert "the level not halved" in question.problem.judge(unhalved).mistakes


def test_independence_is_judged_from_the_printed_numbers():
    for question in versions("10-q4"):
        a, b, either = map(Fraction, re.findall(r"0\.\d+", question.problem.prompt)[:3])
        assert ("not independent" in question.problem.answer_text) == (a + b - either != a * b)


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_variant_is_solved_by_its_code_and_to_three_figures(name):
    assert len(versions(name)) > 5
    for question in versions(name):
        problem = question.problem
        answers = [solve(question)]
        if isinstance(problem, Fill):
            answers.append({key: f"{float(value):#.3g}" for key, value in problem.answer.items()})
        elif not isinstance(problem, Choice | Count):
            answers += [f"{float(value):#.3g}" for value in (problem.answer, *problem.also)]
        for answer in answers:
            assert problem.judge(answer).status == "right", (question.values, answer)


def nearest(table, z):
    """Φ at the entry that a reader would look up."""
    entry = min(table, key=lambda printed_z: abs(printed_z - z))
    assert abs(entry - z) < 0.00501
    return table[entry]


BY_TABLE = {
    "11-q4": lambda t, low, high, **_: t[high - 1] - t[low - 1],
    "12-q1": lambda t, sigma, below, above: (
        nearest(t, above / sigma) + nearest(t, below / sigma) - 1
    ),
    "12-q2": lambda t, n, sides, above: 1 - nearest(t, (above - 0.5) / binom.std(n, 1 / sides)),
    "12-q6": lambda t, level, tails, **_: 1 + min(k for k in t if t[k] >= 1 - level / 100 / tails),
    "12-q9": lambda t, n, sigma, tenths: 2 * (1 - nearest(t, tenths / 10 * sqrt(n) / sigma)),
}


@pytest.mark.parametrize("name", BY_TABLE)
def test_the_printed_table_is_enough(name):
    for question in versions(name):
        answer = f"{BY_TABLE[name](printed(question.problem), **question.values):.4f}"
        assert question.problem.judge(answer).status == "right", (question.values, answer)


def interpolated(z):
    steps = np.arange(-400, 401) / 100
    return np.interp(z, steps, norm.cdf(steps).round(4))


LOOK_UPS = [
    norm.cdf,
    lambda z: round(norm.cdf(round(z, 2)), 4),
    lambda z: round(norm.cdf(round(z, 3)), 4),
    lambda z: norm.cdf(round(z, 2)),
    lambda z: norm.cdf(round(z, 3)),
    interpolated,
    lambda z: round(interpolated(round(z, 3)), 4),
]


def apples(phi, sigma, below, above):
    return {
        "": phi(above / sigma) - phi(-below / sigma),
        "the sign of z dropped": phi(above / sigma) - phi(below / sigma),
        "variance for standard deviation": phi(above / sigma**2) - phi(-below / sigma**2),
    }


def ones(phi, n, sides, above):
    sigma = sqrt(n * (sides - 1)) / sides
    return {
        "": 1 - phi((above - 0.5) / sigma),
        "no continuity correction": 1 - phi(above / sigma),
        "the correction the wrong way": 1 - phi((above + 0.5) / sigma),
        "the exact binomial": binom.sf(n // sides + above - 1, n, 1 / sides),
    }


def flour(phi, n, sigma, tenths):
    z = tenths / 10 / sigma
    return {
        "": 2 * (1 - phi(z * sqrt(n))),
        "one tail only": 1 - phi(z * sqrt(n)),
        "one bag for the mean": 2 * (1 - phi(z)),
    }


@pytest.mark.parametrize(
    ("name", "methods"), {"12-q1": apples, "12-q2": ones, "12-q9": flour}.items()
)
def test_a_method_gets_one_verdict_by_calculator_table_or_interpolation(name, methods):
    for question, phi in product(versions(name), LOOK_UPS):
        for mistake, value in methods(phi, **question.values).items():
            feedback = question.problem.judge(f"{value:#.4g}" if value > 0.1 else f"{value:#.3g}")
            assert mistake in feedback.mistakes if mistake else feedback, (question.values, value)


def test_one_bar_may_come_from_two_entries_of_a_table():
    for question in versions("11-q3"):
        n, sides, k = question.values.values()
        below, upto = binom.cdf([k - 1, k], n, 1 / sides).round(4)
        for typed in f"{upto - below:.4f}", f"{upto} - {below}", float(upto - below):
            assert question.problem.judge(typed), (question.values, typed)


def test_the_closest_tail_is_named_just_where_it_goes_over_the_level():
    named = 0
    for question in versions("12-q6"):
        n, percent, level, tails = question.values.values()
        gaps = abs(binom.sf(np.arange(n + 1) - 1, n, percent / 100) - level / 100 / tails)
        feedback = question.problem.judge(gaps.argmin())
        assert bool(feedback) != ("the closest tail" in feedback.mistakes)
        below = question.problem.judge(question.problem.answer - 1)
        assert ("the closest tail" in below.mistakes) != bool(feedback)
        named += not feedback
    assert named > 5


def test_the_lesson_quotes_the_right_critical_values_of_chi_squared():
    text = (lessons_folder() / "12_the_bell_curve_and_the_test.ipynb").read_text("utf-8")
    freedoms, values = (
        re.search(rf"\| {label} \|(.*)\|", text)[1].split("|")
        for label in ("degrees of freedom", "5% critical value")
    )
    assert [f" {stats.chi2.isf(0.05, int(df)):.3f} " for df in freedoms] == values
