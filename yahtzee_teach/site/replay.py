"""What Carry on runs in the browser's Python: an old cell, with nothing new to show for it."""

import builtins
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from weakref import WeakSet

from yahtzee_lib.exercises import Question

_restored: WeakSet[Question] = WeakSet()  # those whose verdict a replay has put back


async def replay(source: str, *, restore: bool) -> None:
    """Run a cell's source as the kernel would. The page throws away all but its widgets."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    shell.execution_count -= 1  # the page counts this call and the cell in it as one
    with as_before(restore=restore):
        await shell.kernel.run(source)


@contextmanager
def as_before(*, restore: bool) -> Iterator[None]:
    """Leave the record of verdicts and hints as it is, and ask the reader nothing.

    With `restore`, fill in what the record lacks, as it does after an upload.
    """
    check, hint, solution = Question.check, Question.hint, Question.solution

    def check_again(question: Question, answer: object = ...) -> object:
        status = question.status
        if restore and (status == "blank" or (question in _restored and status != "right")):
            _restored.add(question)
            return check(question, answer)
        return question.problem.judge(answer)

    def hint_again(question: Question) -> object:
        return hint(question, again=True) if restore else None

    def solution_again(question: Question) -> object:
        return solution(question) if restore else None

    def no_input(prompt: object = "") -> str:
        raise EOFError("it asks you to type something")

    with ExitStack() as undo:
        for owner, name, stand_in in [
            (Question, "check", check_again),
            (Question, "hint", hint_again),
            (Question, "solution", solution_again),
            (builtins, "input", no_input),
        ]:
            undo.callback(setattr, owner, name, vars(owner)[name])
            setattr(owner, name, stand_in)
        yield
