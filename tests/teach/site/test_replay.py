"""What a cell may do to the record when Carry on runs it again."""

import builtins

import pytest

from yahtzee_lib.exercises.lesson03 import q1
from yahtzee_teach.site.replay import as_before

RIGHT, WRONG = q1.problem.answer, 0


@pytest.fixture
def q():
    return q1.with_values()


def standing(question):
    return question.status, question.hints_used, question.solution_seen


@pytest.mark.parametrize(("last", "replayed"), [(RIGHT, WRONG), (WRONG, RIGHT)])
def test_a_recorded_verdict_and_its_hints_stay_as_they_are(q, last, replayed):
    q.hint()
    q.check(last)
    before = standing(q)
    with as_before(restore=True):
        q.hint()
        assert bool(q.check(replayed)) == (replayed == RIGHT)
    assert standing(q) == before


@pytest.mark.parametrize("answers", [(RIGHT, WRONG), (WRONG, RIGHT)])
def test_a_lost_record_is_restored_and_a_right_answer_counts_wherever_it_is(q, answers):
    with as_before(restore=True):
        q.hint()
        q.hint()
        q.solution()
        for answer in answers:
            q.check(answer)
    assert standing(q) == ("right", 1, True)


def test_the_pupils_next_request_gets_the_next_hint(restart):
    restart()("q1.hint()")
    run = restart()
    run("from yahtzee_teach.site.replay import as_before")
    run("with as_before(restore=True): q1.hint()")
    assert "Hint 2 of 3" in run("q1.hint()")


def test_a_cell_that_had_failed_adds_nothing_to_the_record(q):
    with as_before(restore=False):
        q.hint()
        q.solution()
        q.check(RIGHT)
    assert standing(q) == ("blank", 0, False)


def test_a_cell_cannot_wait_for_typing_and_afterwards_all_is_as_usual(q):
    ask = builtins.input
    with pytest.raises(EOFError), as_before(restore=True):
        input("Your name?")
    q.check(RIGHT)
    q.check(WRONG)
    assert q.status == "wrong" and builtins.input is ask
