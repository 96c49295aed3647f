"""Lessons 01 to 04: mistakes made by another route, and functions written in other ways."""

import re
from collections import Counter
from fractions import Fraction
from itertools import accumulate, combinations, pairwise, product
from math import ceil, comb, log

import pytest

from yahtzee_lib import keep_largest_group, plain, roll_table, strategy_chance
from yahtzee_lib.exercises import lesson01, lesson02, lesson03, lesson04


def every_version(question):
    versions = [question, *question.variants()]
    return pytest.mark.parametrize("question", versions, ids=lambda each: str(each.values))


@pytest.mark.parametrize(
    ("question", "answer", "named"),
    [
        (lesson01.q4, 1 / 100, []),
        (lesson01.q5, comb(10, 3) * 30, ["one pair placed", "the odd face not chosen"]),
        (lesson01.extra, 1440, ["overlapping runs added"]),
        (lesson01.extra, 960, ["five in a row left out"]),
        (lesson02.q3.with_values(sides=6), 85, ["the switch counted twice"]),
        (lesson03.q3.with_values(sides=6), "4.529%", ["never changes face"]),
        (lesson03.q5, 1 - 0.046029**17, ["one is due", "the wrong chance raised to the power"]),
        (lesson03.extra, "9.26%", ["the Yahtzee ignored"]),
        (lesson04.q4, ["10.78%", 7], ["a chance for a roll"]),
        (lesson04.q4, [10.78, 7], ["a percentage for a roll"]),
        (lesson04.q4, [5, "55.8%"], ["a running total for a roll"]),
        (lesson04.extra, 13.7, ["the first roll left out"]),
    ],
)
def test_a_wrong_answer_is_given_its_true_reasons_and_no_other(question, answer, named):
    feedback = question.problem.judge(answer)
    assert (feedback.status, sorted(feedback.mistakes)) == ("wrong", named)


@pytest.mark.parametrize(
    ("lesson", "answer"),
    [(lesson01, 1200), (lesson02, [3, 5]), (lesson03, "2.54%"), (lesson04, 14.7)],
)
def test_the_harder_questions_have_the_answers_in_the_teaching_plans(lesson, answer):
    assert lesson.extra.problem.judge(answer).status == "right"


def test_a_table_that_cannot_add_up_is_pointed_out():
    feedback = lesson01.q6.with_values(sides=6).problem.judge([150, 1500, 5200])
    assert feedback.status == "wrong" and "7,776" in feedback.text


def never_changes_face(turn):
    face = (turn.held or keep_largest_group(turn))[0]
    return [die for die in turn.hand if die == face]


def never_leaves_a_pair(turn):
    kept = never_changes_face(turn)
    return kept if len(kept) > 1 else []


@pytest.mark.parametrize("sides", [5, 7, 8])
@pytest.mark.parametrize("strategy", [never_changes_face, never_leaves_a_pair])
def test_each_way_of_missing_the_switch_is_named_in_the_variants(strategy, sides):
    problem = lesson03.q3.with_values(sides=sides).problem
    feedback = problem.judge(strategy_chance(strategy, sides=sides))
    assert feedback.mistake == strategy.__name__.replace("_", " ")


@every_version(lesson03.q3)
def test_the_lessons_step_half_changed_is_named(question):
    def as_in_the_lesson(sides, base):
        def step(kept, match):
            return Fraction(roll_table(kept, sides=sides)[match], base ** (5 - kept))

        paths = [(a, b) for a in range(1, 6) for b in range(a, 6)]
        return sum(step(0, a) * step(a, b) * step(b, 5) for a, b in paths)

    sides, judge = question.values["sides"], question.problem.judge
    assert judge(as_in_the_lesson(sides, 6)).mistake == "outcomes for six sides"
    assert judge(as_in_the_lesson(6, sides)).mistake == "ways for six sides"


@pytest.mark.parametrize(("dice", "sides"), list(product((6, 7, 8), (4, 6))))
def test_the_last_switch_agrees_with_brute_force(dice, sides):
    def switches(kept):
        hands = ((1,) * kept + rolled for rolled in plain.outcomes(dice - kept, sides))
        return sum(max(Counter(hand).values()) > hand.count(1) for hand in hands)

    answer = lesson02.extra.with_values(dice=dice, sides=sides).problem.answer
    assert (switches(answer["kept"]), switches(answer["kept"] + 1)) == (answer["ways"], 0)


@every_version(lesson04.q4)
def test_the_mode_and_median_can_be_read_from_the_printed_table(question):
    problem = question.problem
    printed = [Fraction(figure) for figure in re.findall(r"([\d.]+)%", problem.prompt)]
    mean = float(re.search(r"mean wait is ([\d.]+)", problem.prompt)[1])
    median = 1 + sum(total < 50 for total in accumulate(printed))
    assert printed.count(max(printed)) == 1
    assert problem.answer == {"mode": 1 + printed.index(max(printed)), "median": median}
    assert mean > max(problem.answer.values())


@every_version(lesson04.q3)
def test_the_solved_equations_are_typeset_whole(question):
    lines = [line for line in question.problem.working.splitlines() if line.startswith("- ")]
    assert len(lines) == question.values["dice"] - 1
    assert {re.sub(r"\$[^$]+\$", "", line) for line in lines} == {"- ", "- , so "}


def test_the_solved_equations_are_those_of_the_table():
    assert r"$11 E_2 = 36 + 10 E_3$, so $E_2 = \frac{96}{11}$" in lesson04.q3.problem.working


@pytest.mark.parametrize("question", [lesson02.q1, lesson03.q4], ids=["02", "03"])
def test_a_choice_moves_its_right_option_but_keeps_its_meaning(question):
    versions = [each.problem for each in (question, *question.variants())]
    assert len({problem.answer for problem in versions}) >= 3
    assert len({problem.answer_text[4:] for problem in versions}) == 1


def sizes(hand):
    return list(Counter(hand).values())


def by_running_product(p, target):
    turns, none = 0, 1
    while 1 - none < target:
        turns, none = turns + 1, none * (1 - p)
    return turns


def turns_up_to(limit):
    def turns_needed(p, target):
        return next((n for n in range(1, limit) if 1 - (1 - p) ** n >= target), limit)

    return turns_needed


def forgetful_median(chances):
    total = 0
    for wait, chance in chances.items():
        if total + chance >= 0.5:
            return wait
        total = chance


def median_from_the_top(chances):
    return min(w for w in chances if sum(c for v, c in chances.items() if v > w) <= 0.5)


def beats(kept, rolled, faces):
    hand = kept + rolled
    return any(hand.count(face) > hand.count(kept[0]) for face in faces)


WRITTEN = {
    lesson01.q3: {
        "right": [
            lambda hand: sizes(hand).count(2),
            lambda hand: sum(hand.count(face) == 2 for face in range(1, 7)),
            lambda hand: len([die for die in hand if hand.count(die) == 2]) / 2,
        ],
        "wrong": [
            lambda hand: sum(hand.count(face) == 2 for face in range(6)),
            lambda hand: sum(hand.count(face) == 2 for face in range(2, 7)),
            lambda hand: sum(hand.count(face) == 2 for face in (1, 2, 4, 5, 6)),
            lambda hand: sum(hand.count(face) == 2 for face in set(hand[:3])),
            lambda hand: len({a for a, b in pairwise(hand) if a == b and hand.count(a) == 2}),
            lambda hand: sum(a == b for a, b in combinations(hand, 2)) % 3,
        ],
    },
    lesson02.q4: {
        "right": [
            lambda kept, rolled: beats(kept, rolled, range(1, 7)),
            lambda kept, rolled: beats(kept, rolled, rolled),
            lambda kept, rolled: Counter(kept + rolled).most_common(1)[0][0] != kept[0],
            lambda kept, rolled: max(sizes(rolled)) > len(kept) + rolled.count(kept[0]),
        ],
        "wrong": [
            lambda kept, rolled: max(set(kept + rolled), key=(kept + rolled).count) != kept[0],
            lambda kept, rolled: max(rolled + kept, key=(kept + rolled).count) != kept[0],
            lambda kept, rolled: beats(kept, rolled, range(1, 6)),
            lambda kept, rolled: beats(kept, rolled, range(2, 7)),
            lambda kept, rolled: beats(kept, rolled, range(kept[0] + 1, 7)),
            lambda kept, rolled: beats(kept, rolled, rolled[:2]),
            lambda kept, rolled: max(sizes(rolled)) >= 3 and kept[0] not in rolled,
        ],
    },
    lesson03.q6: {
        "right": [
            by_running_product,
            lambda p, target: by_running_product(Fraction(p), Fraction(target)),
            lambda p, target: ceil(log(1 - target) / log(1 - p)),
        ],
        "wrong": [
            turns_up_to(100),
            turns_up_to(1000),
            lambda p, target: int(log(1 - target) / log(1 - p)) + 1,
            lambda p, target: round(log(1 - target) / log(1 - p)),
            lambda p, target: max(2, by_running_product(p, target)),
        ],
    },
    lesson04.q5: {
        "right": [
            median_from_the_top,
            lambda chances: list(chances)[sum(t < 0.5 for t in accumulate(chances.values()))],
        ],
        "wrong": [
            forgetful_median,
            lambda chances: 1 + sum(total < 0.5 for total in accumulate(chances.values())),
            lambda chances: list(chances)[sum(t < 0.4 for t in accumulate(chances.values()))],
            lambda chances: list(chances)[sum(t <= 0.5 for t in accumulate(chances.values()))],
            lambda chances: min(median_from_the_top(chances), 9),
        ],
    },
}


@pytest.mark.parametrize(
    ("question", "function", "status"),
    [
        pytest.param(question, function, status, id=f"{question.problem.answer.__name__}-{status}")
        for question, groups in WRITTEN.items()
        for status, functions in groups.items()
        for function in functions
    ],
)
def test_a_function_is_judged_by_what_it_does(question, function, status):
    feedback = question.problem.judge(function)
    assert feedback.status == status
    assert ("Given" in feedback.text) == (status == "wrong")
