import itertools
import random
import re
import sys
import threading
import time

import numpy as np
import pytest
from sample_lesson import q6, q7

from yahtzee_lib import strategy_chance
from yahtzee_lib.exercises import Function, Mistake
from yahtzee_lib.exercises.checker import watchdog


def dots(hand): ...


def returns_dots(hand):
    """A stub."""
    return ...


def returns_none(hand):
    return None


def sorts(hand):
    hand.sort()
    return max(map(hand.count, hand))


def unfinished(hand):
    best = ...
    return best + 1


def caret(hand):
    return 0.5 ^ len(hand)


@pytest.mark.parametrize(
    ("function", "advice"),
    [(unfinished, "still a `...`"), (caret, "not a power"), (lambda hand: (1,).sort(), "A tuple")],
)
def test_an_error_gets_advice_from_its_cause(function, advice):
    assert advice in q6.problem.judge(function).diagnosis


def annotated(hand: tuple[int, ...]):
    return hand[len(hand) ^ 8]


@pytest.mark.parametrize("function", [annotated, lambda hand: tuple(hand).values()])
def test_an_error_is_not_blamed_on_what_did_not_cause_it(function):
    assert q6.problem.judge(function).diagnosis.startswith("Call it yourself")


def test_every_mistake_that_acts_alike_is_named():
    twins = [Mistake("doubled", lambda n: 2 * n, "a"), Mistake("added", lambda n: n + n, "b")]
    problem = Function("", code="def f(n): return n * n", inputs=range(9), mistakes=twins)
    assert problem.judge(lambda n: n << 1).mistakes == ("doubled", "added")


def test_a_measure_does_not_give_its_target_away():
    assert "3.5" not in q7.problem.judge(lambda: 2).text


def test_a_solution_gets_the_imports_that_it_needs():
    code = "import numpy as np\ndef f(n): return mean([exp(np.e), NormalDist(), roll_table(n)])"
    assert Function("", code=code, inputs=[1]).program.splitlines()[:4] == [
        "from math import exp",
        "from statistics import NormalDist, mean",
        "from yahtzee_lib import roll_table",
        "",
    ]


@pytest.mark.parametrize(
    ("function", "outcome"),
    [
        (lambda hand: np.bincount(hand).max(), "right"),
        (lambda dice, loud=True: print(dice) or float(max(map(dice.count, dice))), "right"),
        (dots, "blank"),
        (returns_dots, "blank"),
        (returns_none, "returns None"),
        (lambda hand: print(len(hand)), "prints instead of returning"),
        (lambda hand: hand[5], "raises an error"),
        (lambda hand: {}[10**5000], "raises an error"),
        (lambda hand: sys.exit(), "raises an error"),
        (lambda: 1, "wrong parameters"),
        (sorts, "changes its argument"),
        (lambda hand: sum(die == hand[0] for die in hand), "first die"),
        (lambda hand: np.ones((2, 2)), "wrong"),
        (3, "unclear"),
    ],
)
def test_each_fault_is_named(function, outcome, capsys):
    feedback = q6.problem.judge(function)
    assert (feedback.mistake or feedback.status) == outcome
    assert capsys.readouterr().out == ""


def test_the_smallest_failure_is_drawn_as_dice():
    feedback = q6.problem.judge(len)
    assert re.search(r"hand = 3 2\n.*returned 2\n.*should\D+1\b", feedback.text)
    assert 'alt="dice: 3 2"' in feedback.html


def test_an_endless_loop_is_stopped():
    def endless(n):
        while True:
            try:
                print(n)
            except Exception:
                continue

    problem = Function("", code="def f(n): return n", inputs=[1], seconds=0.2)
    assert problem.judge(endless).mistake == "too slow"


@pytest.mark.parametrize(
    "body",
    ["while True: pass", "while n: n = random.randint(1, 6)", "return sum(1 for _ in count())"],
)
def test_a_loop_on_one_line_is_stopped_with_no_thread(body, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    scope = {"random": random, "count": itertools.count}
    exec(f"def f(n):\n    {body}", scope)
    tracer = sys.gettrace()
    problem = Function("", code="def f(n): return n", inputs=[1], seconds=0.1)
    assert problem.judge(scope["f"]).mistake == "too slow"
    assert sys.gettrace() is tracer


def test_time_spent_waiting_for_a_busy_machine_counts_for_little(monkeypatch):
    waited = [0]
    monkeypatch.setattr(watchdog, "monotonic", lambda: time.monotonic() + waited[0])

    def kept_waiting(seconds):
        waited[0] += seconds
        return seconds

    def status(seconds):
        problem = Function("", code="def f(n): return n", inputs=[seconds], seconds=2)
        feedback = problem.judge(kept_waiting)
        return feedback.mistake or feedback.status

    assert (status(20), status(60)) == ("right", "too slow")


def test_a_huge_result_is_not_asked_for_again_and_again():
    calls = []
    assert q6.problem.judge(lambda hand: calls.append(hand) or [0] * 10**6).status == "wrong"
    assert len(calls) <= 2


def test_lists_tuples_arrays_and_generators_compare_alike():
    problem = Function("", code="def f(a, b): return [a, b]", inputs=[(1, 2)])
    for kind in (tuple, np.array, iter):
        assert problem.judge(lambda a, b, kind=kind: kind([a, b]))
    assert not problem.judge(lambda a, b: (b, a))


def test_same_lets_several_results_be_right():
    problem = Function(
        "",
        code="def odd(hand): return [face for face in hand if face % 2]",
        inputs=[(1, 2, 3)],
        same=lambda got, wanted, hand: sorted(got) == sorted(wanted),
    )
    assert problem.judge(lambda hand: (3, 1))
    assert problem.judge(lambda hand: 3).status == "wrong"


def test_an_authors_test_may_name_a_mistake():
    problem = Function(
        "",
        code="def even(): return 2",
        test=lambda f: "zero" if f() == 0 else "That is odd." if f() % 2 else None,
        mistakes=[Mistake("zero", lambda: 0, "Go higher.")],
    )
    assert problem.judge(lambda: 4)
    assert problem.judge(lambda: 0).mistake == "zero"
    assert "That is odd." in problem.judge(lambda: 3).text


def test_a_random_function_is_measured_and_leaves_the_seed_alone():
    state = random.getstate()
    assert q7.problem.judge(lambda: random.choice(range(1, 7)))
    assert q7.problem.judge(lambda: random.randint(0, 6)).status == "wrong"
    assert random.getstate() == state


def test_a_late_difference_in_a_long_result_can_be_seen():
    problem = Function("", code="def f(n): return list(range(n))", inputs=[10])
    assert "8, 1000]" in problem.judge(lambda n: [*range(9), 1000]).text
    assert problem.judge(lambda n: 10**5000).status == "wrong"


def test_a_strategy_is_judged_by_its_exact_chance():
    problem = Function(
        "",
        code="def sixes(turn): return [die for die in turn.hand if die == 6]",
        measure=lambda strategy: strategy_chance(strategy, dice=3),
        mistakes=[Mistake("keeps nothing", lambda turn: [], "Keep something.")],
    )
    assert problem.judge(lambda turn: [5] * turn.hand.count(5))
    assert problem.judge(lambda turn: ()).mistake == "keeps nothing"
    assert problem.judge(lambda turn: [7]).mistake == "returns the wrong kind"
    feedback = problem.judge(lambda turn: turn.dice)
    assert "error: AttributeError" in feedback.text and 'alt="dice: ' in feedback.html
