"""A lesson with one question of each kind, for testing the checker."""

import random
from fractions import Fraction
from itertools import product
from math import comb

from yahtzee_lib.exercises import (
    Chance,
    Choice,
    Count,
    Fill,
    Function,
    Hold,
    Lesson,
    Mistake,
    Number,
)

lesson = Lesson("99", "Sample")
TEXTS = {
    "first_step": "Take one die.",
    "why": "Well reasoned.",
    "hints": ["Start small.", "List them."],
    "working": "Count.",
}


@lesson.question(dice=4, sides=6, vary={"dice": [1, 2, 4], "sides": [4, 6, 8]})
def q1(dice, sides):
    if dice == 1:
        return None
    return Chance(
        f"You roll {dice} dice with {sides} sides. What is the chance that all are alike?",
        answer=Fraction(sides, sides**dice),
        code=f"rolls = list(product(range({sides}), repeat={dice}))\n"
        "Fraction(sum(len(set(roll)) == 1 for roll in rolls), len(rolls))",
        mistakes=[
            Mistake("one named face", Fraction(1, sides**dice), "Any face will do."),
            Mistake("one die", Fraction(1, sides), "Every die has to match."),
        ],
        **TEXTS,
    )


@lesson.question(sides=6, vary={"sides": [4, 8]})
def q2(sides):
    ways = comb(sides, 2) * (sides - 2) * 30
    return Count(
        f"In how many ways can five {sides}-sided dice show two pairs?",
        answer=ways,
        code=f"{sides} * comb(5, 2) * {sides - 1} * comb(3, 2) * {sides - 2} // 2",
        mistakes=[Mistake("pairs ordered", 2 * ways, "You counted each hand twice.")],
        **TEXTS,
    )


@lesson.question()
def q3():
    return Number(
        "How many rolls does it take, on average, for two dice to have each shown a six?",
        answer=Fraction(96, 11),
        code="6 + 6 - 1 / (1 - (5 / 6) ** 2)",
        mistakes=[Mistake("waits added", 12, "The two dice wait at the same time.")],
        **TEXTS,
    )


@lesson.question()
def q4():
    return Choice(
        "Which is likelier with two dice?",
        options=["Two sixes", "A five and a six", "Neither"],
        answer="b",
        mistakes=[
            Mistake("doubles favoured", "a", "Dice have no liking for doubles."),
            Mistake("order ignored", "Neither", "Think of the dice as red and blue."),
        ],
        **TEXTS,
    )


@lesson.question()
def q5():
    return Fill(
        "Count the rolls of three dice by their largest match.",
        answer={1: 120, 2: 90, 3: 6},
        code="Counter(max(map(r.count, r)) for r in product(range(6), repeat=3))",
        mistakes=[
            Mistake("places ignored", {2: 30}, "The odd die can be in any place."),
            Mistake("order ignored", {1: 20, 2: 30}, "Order matters throughout."),
        ],
        **TEXTS,
    )


@lesson.question()
def q6():
    return Function(
        "Write `biggest(hand)`, the size of the largest group.",
        code="def biggest(hand):\n    return max(Counter(hand).values())",
        inputs=[list(hand) for dice in (1, 2, 3, 4) for hand in product((3, 2, 1), repeat=dice)],
        mistakes=[Mistake("first die", lambda hand: hand.count(hand[0]), "Look at every face.")],
        **TEXTS,
    )


@lesson.question()
def q7():
    return Function(
        "Write `roll()`, which rolls one die.",
        code="def roll():\n    return random.randint(1, 6)",
        measure=lambda roll: sum(roll() for _ in range(5000)) / 5000,
        measured="the mean roll",
        target=3.5,
        tolerance=0.15,
        mistakes=[Mistake("no six", lambda: random.randrange(1, 6), "The top face never shows.")],
        **TEXTS,
    )


@lesson.question()
def q8():
    return Hold(
        "Which dice would you hold from 2 2 4 4 6 for a Yahtzee?",
        hand=(2, 2, 4, 4, 6),
        answer=(2, 2),
        also=[(4, 4)],
        code="(4, 4)",
        mistakes=[Mistake("both pairs", (2, 2, 4, 4), "Only one face can win.")],
        **TEXTS,
    )
