"""The primer's questions, with the answers that a beginner gives."""

from collections import Counter
from fractions import Fraction

import pytest

from yahtzee_lib.exercises import primer


@pytest.mark.parametrize("question", primer.lesson.questions, ids=lambda question: question.name)
def test_the_solution_is_right_and_each_mistake_is_named(question):
    problem = question.problem
    assert problem.judge(problem.answer).status == "right"
    for mistake in problem.mistakes:
        feedback = problem.judge(mistake.value)
        assert (feedback.status, feedback.mistake) == ("wrong", mistake.name)


@pytest.mark.parametrize(
    ("name", "function", "status"),
    [
        ("q1", lambda dice: Fraction(1, 6**dice), "right"),
        ("q1", lambda dice: 1 / Fraction(6) ** dice, "right"),
        ("q1", lambda dice: Fraction(1 / 6) ** dice, "wrong"),
        ("q1", lambda dice: 1 / 6**dice, "wrong"),
        ("q2", lambda hand: (sorted(hand)[0], sorted(hand)[-1]), "right"),
        ("q2", lambda hand: (min(hand), hand[-1]), "wrong"),
        ("q2", lambda hand: tuple(sorted(hand)[i] for i in (0, -1)), "right"),
        ("q2", lambda hand: (min(hand[:4]), max(hand)), "wrong"),
        ("q3", lambda counts: sum(Counter(counts).elements()), "right"),
        ("q3", lambda counts: sum(f * n for f, n in list(counts.items())[:4]), "wrong"),
        ("q3", lambda counts: sum(face * counts[face] for face in counts), "right"),
        ("q3", lambda counts: sum(f * counts.get(f, 0) for f in range(1, 6)), "wrong"),
        ("q4", lambda hand, face: list(filter(face.__ne__, hand)), "right"),
        ("q4", lambda hand, face: sorted(die for die in hand if die != face), "wrong"),
        ("q4", lambda hand, face: [die for die in hand if die not in [face]], "right"),
        ("q4", lambda hand, face: list(dict.fromkeys(d for d in hand if d != face)), "wrong"),
        ("q5", lambda target: min(d for d in range(1, 20) if 6**d >= target), "right"),
        ("q5", lambda target: sum(6**dice <= target for dice in range(20)), "wrong"),
        ("q5", lambda target: sum(6**dice < target for dice in range(20)), "right"),
        ("q5", lambda target: sum(6**dice < target for dice in range(6)), "wrong"),
        ("q6", lambda test, hands: len([hand for hand in hands if test(hand)]), "right"),
        ("q6", lambda test, hands: sum(map(test, hands)), "right"),
        ("q6", lambda test, hands: sum(map(test, hands[1:])), "wrong"),
        ("q6", lambda test, hands: sum(map(test, set(hands))), "wrong"),
        ("q6", lambda test, hands: int(any(map(test, hands))), "wrong"),
    ],
)
def test_other_ways_of_writing_it(name, function, status):
    assert getattr(primer, name).problem.judge(function).status == status
