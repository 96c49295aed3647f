"""Plain values, records, codes and links: each is read back whole, or is refused."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yahtzee_lib.exercises import Choice, Function, all_lessons
from yahtzee_lib.exercises.checker.record import literal
from yahtzee_teach.homework import codes
from yahtzee_teach.homework.links import Homework, site_address
from yahtzee_teach.homework.literals import NotPlain, read_json, read_literal
from yahtzee_teach.homework.own import OwnQuestion
from yahtzee_teach.homework.records import as_asked
from yahtzee_teach.marking.verdicts import on_value
from yahtzee_teach.pages import typeset

QUESTIONS = [question for lesson in all_lessons() for question in lesson.questions]
BY_HAND = [question for question in QUESTIONS if not isinstance(question.problem, Function)]
KINDS = list({type(question.problem): question.problem for question in BY_HAND}.values())
ATOMS = st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.fractions()
ATOMS |= st.text() | st.none() | st.booleans() | st.just(...)
VALUES = (
    ATOMS | st.lists(ATOMS) | st.tuples(ATOMS) | st.dictionaries(ATOMS, ATOMS | st.lists(ATOMS))
)
SUMS = st.recursive(
    st.sampled_from(["0", "2", "7", "0.5", "1e3", "Fraction(2, 3)", "Fraction('1/6')"]),
    lambda inner: st.builds(
        "(-{} {} {})".format, inner, st.sampled_from(["+", "-", "*", "/", "//", "%"]), inner
    ),
)


@given(VALUES)
def test_a_plain_value_is_read_back_as_it_was_and_any_kind_can_judge_it(value):
    back = read_literal(literal(value))
    assert back == value and type(back) is type(value)
    for problem in KINDS:
        assert on_value(problem, back).status == problem.judge(value).status


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (np.float32(0.1), 0.1),
        (np.array([2, 2]), [2, 2]),
        (Counter({np.int64(2): 5}), {2: 5}),
        (Fraction(1, 6**9000), Fraction(1, 6**9000)),
        (Decimal("0.220"), Decimal("0.220")),
        ({6}, {6}),
    ],
    ids=range(6),
)
def test_other_ways_to_give_a_value(value, expected):
    assert read_literal(literal(value)) == expected


def test_anything_else_is_written_as_nothing():
    endless = []
    endless.append(endless)
    others = [print, float("inf"), range(10**12), endless, "x" * 10**6, [0] * 10**6]
    assert set(map(literal, others)) == {""}


@given(SUMS, st.sampled_from(["", "**2", "**-3"]))
def test_arithmetic_gives_what_python_gives(text, power):
    try:
        expected = eval(text + power)
    except ArithmeticError:
        with pytest.raises(NotPlain):
            read_literal(text + power)
    else:
        assert repr(read_literal(text + power)) == repr(expected)


@pytest.mark.parametrize(
    "text",
    ["'a' * 10**9", "[0] * 10**9", "1 << 10**9", "2**2**40", "Fraction(2)**Fraction(10**9)", "1j"]
    + ["(-1)**0.5", "1e308**2", "Decimal('1')**9", "f'{1}'", "x", "{**{}}", "{[]: 1}", "1; 2"]
    + ["1+" * 5000 + "1", "not " * 4000 + "1", "9" * 5000, "\0", "Fraction('1e99999999')"],
    ids=lambda text: repr(text[:20]),
)
def test_what_is_not_plain_or_is_too_large_is_refused(text):
    with pytest.raises(NotPlain):
        read_literal(text)


def test_json_is_refused_for_its_nesting_and_not_for_what_its_text_holds():
    text = ['\\"' + "[" * 99, "\\", "{" * 99]
    assert read_json(codes.as_json(text)) == text
    with pytest.raises(NotPlain):
        read_json('["]]]",' * 60 + "1" + "]" * 60)


def test_every_questions_numbers_answer_and_mistakes_survive_a_record():
    for original in BY_HAND:
        question = next(original.each_variant(Random(1)), original)
        problem = as_asked(original, literal(question.values)).problem
        assert problem.prompt == question.problem.prompt
        for value in problem.answer, *(mistake.value for mistake in problem.mistakes):
            assert problem.judge(read_literal(literal(value))) == question.problem.judge(value)


OWN = OwnQuestion("Zoë rolls a die. P(six)?", "1/6", (("5/6", "That is P(not six)."),))
HOMEWORK = Homework(("03 q2", OWN, "10 q1"), "For Friday")


def test_a_link_holds_the_whole_homework():
    link = HOMEWORK.link("https://example.org/maths")
    assert link.startswith("https://example.org/maths/homework.html#YZL1-")
    for sent in link, link.lower(), f"<{link}>.", f"{link[:70]}\n{link[70:]}":
        assert Homework.from_link(sent) == HOMEWORK
    assert [task.key for task in HOMEWORK.tasks] == [("03", "q2"), ("", "own1"), ("10", "q1")]


def test_a_link_that_is_cut_or_changed_anywhere_says_so():
    code = HOMEWORK.code()
    for place in range(5, len(code) - 2):  # the last letters may be only padding
        changed = code[:place] + "7Q"[code[place] == "7"] + code[place + 1 :]
        with pytest.raises(ValueError, match="The link is damaged or cut short"):
            Homework.from_link(code[:place])
        try:  # a few bits are slack, and change nothing
            assert Homework.from_link(changed) == HOMEWORK
        except ValueError as error:
            assert "damaged" in str(error)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("https://example.org/homework.html", "holds no homework"),
        ("YZL2-AAAA", "later release"),
        (codes.pack(codes.LINK, "x" * 10**6), "limit of 8,000"),
        (codes.pack(codes.LINK, Random(1).randbytes(9000).hex()), "limit of 8,000"),
        (codes.pack(codes.LINK, {"title": "", "questions": ["os q1"]}), "Name an exercise"),
        (codes.pack(codes.LINK, {"title": "", "questions": ["03 q6"]}), "needs Python"),
        (codes.pack(codes.LINK, {"title": "", "questions": ["03 q1"] * 99}), "limit is 30"),
        (codes.pack(codes.LINK, {"title": "", "questions": [{"wording": 1}]}), "not a saved"),
    ],
    ids=range(8),
)
def test_a_link_that_cannot_be_asked_says_why(code, message):
    with pytest.raises(ValueError, match=message):
        Homework.from_link(code)


def test_a_homework_too_long_for_a_link_is_refused_when_it_is_set():
    wordy = (OwnQuestion(Random(n).randbytes(500).hex(), "1") for n in range(12))
    with pytest.raises(ValueError, match="length of the link.*8,000"):
        Homework(tuple(wordy)).link("example.org")


@pytest.mark.parametrize(
    "typed",
    ["example.org/a", " https://example.org/a/ ", "https://example.org/a/teachers.html#x"]
    + ["https://example.org/a/notebooks/index.html?path=03_three_rolls.ipynb"],
)
def test_a_sites_address_may_be_copied_from_any_of_its_pages(typed):
    assert site_address(typed) == "https://example.org/a/"


@pytest.mark.parametrize(
    "typed", ["", "javascript:alert(1)", "file:///a", 'a.org/"><b>', "my site"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="^site must"):
        site_address(typed)


@pytest.mark.parametrize(
    ("answer", "right", "not_right"),
    [
        ("1/6", ["0.167", "16.7%", "1 in 6"], ["0.17", "0.16", "1/7"]),
        ("0.167", ["1/6", "0.1667", "0.167"], ["0.17", "0.168"]),
        ("0.25", ["1/4", "25%"], ["0.254", "0.3"]),
        ("1296", ["6^4", "1,296"], ["1300", "1296.4"]),
        ("12.0", ["12", "11.98"], ["12.1"]),
        ("41.7%", ["5/12", "0.417"], ["41.7"]),
        ("0", ["0", "0.0"], ["0.0001"]),
        ("-1.5", ["-3/2"], ["1.5"]),
    ],
)
def test_a_teachers_number_is_met_by_any_true_form_of_it(answer, right, not_right):
    problem = OwnQuestion("?", answer).problem()
    assert [typed for typed in right + not_right if problem.judge(typed)] == right


def test_a_teachers_wrong_answer_gets_their_words():
    feedback = OWN.problem().judge("0.833")
    assert feedback.mistake == "answered 5/6" and "That is P(not six)." in feedback.html


def test_an_answer_in_words_is_a_choice_whose_order_gives_nothing_away():
    problem = OwnQuestion("Fair?", "Yes", (("No", "Count again."), ("b", ""))).problem()
    assert isinstance(problem, Choice) and problem.options == ("b", "No", "Yes")
    assert [letter for letter in "abc" if problem.judge(letter)] == ["c"]
    assert "Count again." in problem.judge("b").html


@pytest.mark.parametrize(
    ("answer", "wrong", "message"),
    [
        ("", (), "Fill in"),
        ("yes", (), "add wrong answers"),
        ("1/2", (("0.5", ""),), "right answer too"),
        ("yes", (("Yes", ""),), "twice"),
        ("1,250", (), "two ways"),
        ("1", (("2", "x" * 1001),), "limit is 1,000"),
    ],
)
def test_a_question_that_could_mislead_is_refused(answer, wrong, message):
    with pytest.raises(ValueError, match=message):
        OwnQuestion("?", answer, wrong)


def test_a_teachers_wording_is_only_text():
    wording = "# <b>$5</b> and $6 [a](javascript:x) ![b](c) *d* `e` &amp; \\"
    html = typeset(OwnQuestion(wording, "1").problem().prompt)
    assert html.striptags() == wording and html.count("<") == 2
