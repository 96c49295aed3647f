"""Questions for the Python primer."""

from collections import Counter
from fractions import Fraction
from itertools import count, product

from .checker import Function, Lesson, Mistake, Problem
from .shared import many_hands

lesson = Lesson("primer", "Python primer")
progress = lesson.progress

_FACES = range(1, 7)
_HANDS = [hand for dice in (1, 2, 3) for hand in product(_FACES, repeat=dice)]
_HANDS += many_hands(5, 100)


@lesson.question()
def q1() -> Problem:
    return Function(
        "One die shows a six with a chance of 1/6, and each further die multiplies that by 1/6 "
        "again. Write `all_sixes(dice)`, which returns the chance that so many dice all show a "
        "six, as an exact `Fraction`. So `all_sixes(2)` is `Fraction(1, 36)`.",
        inputs=range(1, 13),
        same=lambda got, wanted, dice: got == wanted,
        why="A `Fraction` stays exact, however high the power.",
        hints=["A sixth is `Fraction(1, 6)`.", "Raise it to the power `dice`, with `**`."],
        working="Multiplying by a sixth once for each die is raising a sixth to a power.",
        code="""
            def all_sixes(dice):
                return Fraction(1, 6) ** dice
        """,
        mistakes=[
            Mistake(
                "a float",
                lambda dice: (1 / 6) ** dice,
                "That is close, but `1 / 6` is a rounded decimal. Start from `Fraction(1, 6)`.",
            ),
            Mistake(
                "times for a power",
                lambda dice: Fraction(dice, 6),
                "One `*` multiplies. A power needs two: `**`.",
            ),
        ],
    )


@lesson.question()
def q2() -> Problem:
    return Function(
        "Write `ends(hand)`, which returns a tuple of the hand's lowest face and then its "
        "highest. The hand can have any number of dice. So `ends((3, 6, 2, 2, 5))` is `(2, 6)`.",
        inputs=_HANDS,
        why="A tuple lets a function return two things. Unpack them with `low, high = ends(hand)`.",
        hints=[
            "`max(hand)` is the highest face, and `min` works in the same way.",
            "Put the two in round brackets, with a comma between them.",
        ],
        working="Find each with `min` and `max`, and return them together.",
        code="""
            def ends(hand):
                return (min(hand), max(hand))
        """,
        mistakes=[
            Mistake(
                "not sorted",
                lambda hand: (hand[0], hand[-1]),
                "Those are the first and last dice, but the hand may not be in order.",
            ),
            Mistake(
                "highest first", lambda hand: (max(hand), min(hand)), "The lowest comes first."
            ),
        ],
    )


@lesson.question()
def q3() -> Problem:
    return Function(
        "The dict `{6: 3, 1: 2}` stands for three 6s and two 1s, which add up to 20. Write "
        "`points(counts)`, which returns the total of the dice for any such dict.",
        inputs=[dict(Counter(hand)) for hand in _HANDS],
        why="Lesson 04 finds a mean with just this loop: each key times its value, added up.",
        hints=[
            "Start a total at 0, and loop with `for face, count in counts.items():`.",
            "Three 6s add 6 × 3 to the total. Return it after the loop has ended.",
        ],
        working="Multiply each face by its count, and keep a running total.",
        code="""
            def points(counts):
                total = 0
                for face, count in counts.items():
                    total += face * count
                return total
        """,
        mistakes=[
            Mistake(
                "the keys added",
                lambda counts: sum(counts),
                "You add each face once, however many dice show it.",
            ),
            Mistake(
                "the values added",
                lambda counts: sum(counts.values()),
                "That is the number of dice. Their faces matter too.",
            ),
            Mistake(
                "returns too soon",
                lambda counts: next(face * dice for face, dice in counts.items()),
                "You return after the first entry. Move `return` out of the loop.",
            ),
        ],
    )


@lesson.question()
def q4() -> Problem:
    return Function(
        "Write `without(hand, face)`, which returns a list of the dice that do **not** show "
        "`face`, in the same order. So `without((3, 6, 3, 1), 3)` is `[6, 1]`. Try to do it with "
        'a comprehension. In Python, `!=` means "is not equal to".',
        inputs=list(product(_HANDS, _FACES)),
        why="Those are the dice that you would roll again, if you were keeping that face.",
        hints=[
            "Start from `[die for die in hand if die > 3]`.",
            "Only the test after `if` needs to change. Compare `die` with `face`.",
        ],
        working="Take each die in turn, and keep it if it differs from the face.",
        code="""
            def without(hand, face):
                return [die for die in hand if die != face]
        """,
        mistakes=[
            Mistake(
                "the face kept",
                lambda hand, face: [die for die in hand if die == face],
                "You return the dice that do show the face. Turn the test round.",
            ),
            Mistake(
                "the tests returned",
                lambda hand, face: [die != face for die in hand],
                "You return each test's result. Put the die first, and the test after `if`.",
            ),
        ],
    )


@lesson.question()
def q5() -> Problem:
    return Function(
        "One die can fall in 6 ways, two dice in `6**2`, and so on. Write `dice_needed(target)`, "
        "which returns the fewest dice that can fall in **at least** `target` ways. The target "
        "is 2 or more. So `dice_needed(100)` is 3.",
        inputs=[*range(2, 220), *(6**dice + more for dice in range(4, 13) for more in (-1, 0, 1))],
        why="A `while` loop suits any question that asks how many are needed.",
        hints=[
            "Start with `dice = 1`, and add 1 for as long as there are too few ways.",
            "There are too few while `6**dice < target`.",
        ],
        working="Add one die at a time, and stop as soon as there are enough ways.",
        code="""
            def dice_needed(target):
                dice = 1
                while 6**dice < target:
                    dice += 1
                return dice
        """,
        mistakes=[
            Mistake(
                "exactly enough missed",
                lambda target: next(dice for dice in count(1) if 6**dice > target),
                "Exactly `target` ways is enough, so the loop should stop there too.",
            ),
            Mistake(
                "the ways returned",
                lambda target: next(6**dice for dice in count(1) if 6**dice >= target),
                "You return the number of ways. Return the number of dice.",
            ),
        ],
    )


def has_a_six(hand: tuple[int, ...]) -> bool:
    return 6 in hand


def all_alike(hand: tuple[int, ...]) -> bool:
    return min(hand) == max(hand)


@lesson.question()
def q6() -> Problem:
    some = [(1, 6), (2, 2), (6, 6), (3, 5)]
    lists = [list(hands) for size in (1, 2, 3) for hands in product(some, repeat=size)]
    return Function(
        "Write `how_many(test, hands)`. It is given a function such as `has_a_six`, and a list of "
        "hands. Return the number of hands for which `test` gives `True`. So "
        "`how_many(has_a_six, [(1, 6), (2, 2), (6, 6)])` is 2.",
        inputs=[(test, hands) for hands in [*lists, _HANDS] for test in (has_a_six, all_alike)],
        why="Counting the outcomes that pass a test is how lesson 01 finds every chance.",
        hints=[
            "Loop over the hands. `test(hand)` calls whichever function you were given.",
            "Add 1 to a count each time that `test(hand)` is true, and return the count.",
        ],
        working="Call the test on each hand in turn, and count the passes.",
        code="""
            def how_many(test, hands):
                passes = 0
                for hand in hands:
                    if test(hand):
                        passes += 1
                return passes
        """,
        mistakes=[
            Mistake(
                "the test never called",
                lambda test, hands: len(hands),
                "You count every hand. Call the test on each, with brackets: `test(hand)`.",
            ),
            Mistake(
                "one test only",
                lambda test, hands: sum(map(has_a_six, hands)),
                "You always look for a six. Use `test`, which could be any function.",
            ),
        ],
    )
