"""Lesson 13's functions, as learners might write them, and the climb that it promises."""

import re

import nbformat
import pytest
from kernels import code_cells, shown, with_few_games

from yahtzee_lib import play_games, score
from yahtzee_lib.common.workbook import lessons_folder
from yahtzee_lib.exercises.lesson13 import extra, q6, q7
from yahtzee_lib.scoring import BOXES

THREE = ["full house", "large straight", "yahtzee"]
LOW, HIGH = {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}


def longer(hand, *runs, least=4):
    faces = max((run & set(hand) for run in runs), key=len)
    return list(faces) if len(faces) >= least else []


@pytest.mark.parametrize(
    ("question", "function", "status"),
    [
        (q6, lambda h, open: any(score(h, b) for b in THREE if b in open), "right"),
        (q6, lambda h, open: sum(score(h, b) for b in set(open) & set(THREE)) >= 25, "right"),
        (q6, lambda h, open: any(score(h, b) >= 25 for b in open), "wrong"),
        (q6, lambda h, open: any(score(h, b) for b in THREE[:2] if b in open), "wrong"),
        (q6, lambda h, open: all(score(h, b) for b in THREE if b in open), "wrong"),
        (q6, lambda h, open: False, "wrong"),
        (q7, lambda hand: longer(hand, LOW, HIGH), "right"),
        (q7, lambda hand: tuple(longer(hand, HIGH, LOW))[::-1], "right"),
        (q7, lambda hand: longer(hand, LOW), "wrong"),
        (q7, lambda hand: longer(hand, LOW, HIGH, least=3), "wrong"),
        (q7, lambda hand: longer(hand, LOW, HIGH)[:4], "wrong"),
        (q7, lambda hand: [face for face in hand if face in longer(hand, LOW, HIGH)], "wrong"),
    ],
)
def test_a_function_gets_a_true_verdict(question, function, status):
    assert question.problem.judge(function).status == status


@pytest.mark.slow
def test_the_notebooks_own_bots_climb_past_220_and_leave_the_challenge_open(untimed):
    scope, estimates = {}, []
    for cell in code_cells(nbformat.read(lessons_folder() / "13_build_a_bot.ipynb", 4)):
        if not cell.metadata.get("tags") and "review_4" not in scope:
            exec(with_few_games(cell.source), scope)
            # These are from the full games, and nbval holds them to what the cell gives.
            estimates += map(float, re.findall(r"of the bot's mean +([\d.]+)", shown(cell)))
    assert len(estimates) == 4
    assert estimates == sorted(estimates) and estimates[0] == pytest.approx(162, abs=3)
    fresh = play_games(2500, policy=scope["bot_4"], seed=99)
    assert fresh.mean - 3 * fresh.standard_error > 220

    def choosy(turn, card):
        """The workbench's advice on exercise 7, which must pay."""
        gapped = longer(turn.hand, HIGH, LOW)
        no_pair = len(scope["useful_group"](turn.hand, card)) < 2
        if turn.rerolls and gapped and no_pair and "large straight" in card.open_boxes:
            return scope["find_run"](turn.hand, card) or gapped
        return scope["bot_4"](turn, card)

    review = play_games(1000, policy=choosy, seed=1).review()
    assert review.estimate - estimates[-1] > 3 * review.standard_error
    assert "leak" in extra.problem.judge(scope["bot_4"]).text
    assert "already filled" in extra.problem.judge(lambda turn, card: "chance").text


def test_a_bot_that_fails_is_shown_its_whole_card_and_its_own_line(restart):
    source = """import random
from yahtzee_lib.exercises.lesson13 import extra
def pick(boxes):
    return random.choice(boxes[1:])
def my_bot(turn, card):
    return pick(list(card.options(turn.hand)))
extra.check(my_bot)"""
    said = restart()(source)
    assert re.search(r"line 4\b.*pick.*random.choice\(boxes\[1:\]\)", said)
    assert all(repr(box) in said for box in BOXES) and "…" not in said


def test_what_a_bot_returns_is_shown_as_text():
    assert "<img" not in extra.problem.judge(lambda turn, card: "![](x)").html
