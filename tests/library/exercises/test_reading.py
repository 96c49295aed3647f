"""Answers as pupils write them, in a box or in quotes."""

import builtins
import unicodedata
from fractions import Fraction
from math import comb, factorial, log, perm

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from yahtzee_lib.exercises import (
    Chance,
    Choice,
    Count,
    Fill,
    Hold,
    Mistake,
    Number,
    lesson03,
    lesson04,
    lesson10,
    lesson12,
)
from yahtzee_lib.exercises.checker.feedback import Unclear
from yahtzee_lib.exercises.checker.reading import readings_of

THIRDS, WAIT, REGION = lesson10.q9.problem, lesson04.q3.problem, lesson12.q6.problem
SIXTH = Chance("", answer=Fraction(1, 6))
WAYS = Count("", answer=120)

RIGHT = {
    "labelled": (
        THIRDS,
        "p = 0.667; P(B'|D) = 2/3; P(X = 2) = 0.667; P(X ≥ 1)=0.667; answer: 2/3; Ans 0.667; "
        "The probability is 0.667.; p ≈ 0.667; ∴ p = 2/3; = 2/3; p-value = .667; p = 24/36 = 2/3; "
        "2/3 = 0.67; 1 - P(B|D) = 1 - 1/3 = 66.7%; a 2 in 3 chance; about 66.7 per cent",
    ),
    "told twice": (
        THIRDS,
        "0.667 (2/3); 2/3 (66.667%); 0.667(66.7%); 2/3 or 0.667; p = 0.67 (1 - 1/3); "
        "type 2 error = 0.667",
    ),
    "with a note": (
        THIRDS,
        "0.667 (3sf); 0.667 3 s.f.; 0.667, to 3 d.p.; 0.6667 (4 d.p.); 66.7% (1dp); "
        "0.667 correct to three significant figures; p = 0.667 (3 sig figs); 0.667 (rounded); "
        "66.7% to the nearest tenth; 0.667(3sf); 0.667 [3 s.f.]",
    ),
    "recurring": (
        THIRDS,
        "0.666...; 0.66…; 0,666…; 0.6 recurring; 0.666 recurring; 0.6r; 0.(6); 0,(6); 0.6\u0307; "
        "0.6\u0305; 66.6...%; 66.66…%; .666...; 0.6667...; 2 × 0.333...",
    ),
    "recurring in part": (SIXTH, "0.1666...; 0.166…; 0.1(6); 0.16\u0307; 0.16 recurring; 16.(6)%"),
    "recurring in a block": (
        Chance("", answer=Fraction(1, 7)),
        "0.(142857); 0.1\u030742857\u0307; 0.142857 recurring; 0.142857142857...; 0.1428...",
    ),
    "mixed": (
        WAIT,
        "9 101/143; 9 and 101/143; 9+101/143; 9-101/143; 9¹⁰¹⁄₁₄₃; E(1) = 9 101/143 rolls",
    ),
    "mixed, in one character": (
        Number("", answer=15.5),
        "15½; 15 ½; 15 1/2; 31 × ½; 240.25^½; 7¾/½; 15·5",
    ),
    "mixed and negative": (Number("", answer=-1.5), "-1 1/2; −1½; - 1.5; –3/2"),
    "mixed percentage": (THIRDS, "66 2/3%; 66⅔ %; 200/3 %"),
    "other keyboards": (
        THIRDS,
        "6.67×10⁻¹; 6,67 x 10^-1; 6.67·10^(−1); 6.67E-1; ⅔; ２／３; ０．６６７; ٠٫٦٦٧; ٦٦٫٧٪; "
        "०.६६७; 0·667; 2÷3; 2 ➗ 3; \u200f0.667\u200e; “2/3”; «0,667»; ²⁄₃; 0。667; "
        "6.67x10-1; 0'667; %66,7; 2⌟3",
    ),
    "a chance as a sum": (
        lesson03.q1.problem,
        "1-(11/12)^2; 1 − (11/12)²; 1-(11/12)**2; 1/12 + 11/12 × 1/12; 1 - 11^2/12^2; "
        "1 – [11/12]ˆ2; 2(1/12) - 12^-2; 1 - 0.91667^2; 1/12 + 11/12/12; (1 - 121/144) × 100%",
    ),
    "a count as a sum": (
        WAYS,
        "6 × 5 × 4; 6x5x4; 6*5*4; 6·5·4; 6 ⋅ 20; 6х20; 10C3; 10 c 3; 10 nCr 3; 10 choose 3; "
        "C(10, 3); comb(10,3); ¹⁰C₃; ₁₀C₃; 6P3; 5!; 10!/(3!7!); 10!/(3! × 7!); 6(20); √14400; "
        "6 (20); 2³·15; "
        "sqrt(2) × sqrt(7200); 1,200 ÷ 10; 2 times 60; 0.1 × 1200; 1.2 × 10²; 120 ways",
    ),
    "fractions divided": (Chance("", answer=Fraction(1, 11)), "1/36 ÷ 11/36; (1/36)/(11/36)"),
    "a root": (Number("", answer=(0.21 / 4000) ** 0.5), "√(0.3×0.7/4000); (0,21/4000)^0,5"),
    "logarithms": (Number("", answer=log(2) / log(3)), "ln 2 / ln 3; log(2)/log(3); 0.631 e^0"),
    "a table's entry": (lesson12.q2.problem, "1 - 0.9032; 1 − 0.90320; 1 - Φ(1.3) = 0.0968"),
    "a region": (REGION, "X ≥ 17; x>=17; X > 16; c = 17; 17 or more; {X ⩾ 17}; 17 ≤ X; ≥17"),
    "a choice": (
        Choice("", options=["x²", "y", "z"], answer="a"),
        "answer: a; Answer = (A); ａ; а; “a”; x²; (a) x²",
    ),
    "a hold": (Hold("", answer=(2, 2, 6)), "hold 2 2 6; keep: 2, 2 and 6.; ⚁⚁⚅; ２２６; [2,2,6]"),
}


@pytest.mark.parametrize("form", RIGHT)
def test_a_right_answer_is_right_however_it_is_written(form):
    problem, answers = RIGHT[form]
    assert [typed for typed in answers.split("; ") if not problem.judge(typed)] == []


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        (THIRDS, "p = 0.5; 0.555...; 0.5 (1sf); 1 - 2/3; 0.(7); ¾; 6.67×10⁻²"),
        (WAIT, "9 1/2; 9½; 8 + 101/143"),
        (WAYS, "10C4; 6 × 5; 6!; 10P3; 11²"),
        (REGION, "X ≥ 16; X > 17"),
    ],
)
def test_a_wrong_answer_is_wrong_however_it_is_written(problem, answers):
    answers = answers.split("; ")
    assert [problem.judge(typed).status for typed in answers] == ["wrong"] * len(answers)


@pytest.mark.parametrize(
    "typed",
    [
        *["6/2(1+2)", "6 ÷ 2(3)", "2^3^2", "1/36/11/36", "1/36 / 11/36", "1:6", "5 to 1", "5!!"],
        *["9 100/143", "2·5", "0.12 recurring", "0.5(3)", "2/3 or 1/3", "p = 1/3 or p = 2/3"],
        "1/3 or 2/3 = 0.667",
        *["x = 1, x = 2/3", "1/3 = 0.667", "p < 0.667", "p ≥ 2/3", "p != 2/3", "not 2/3"],
        *["2 thirds", "5 million", "0.667 ± 0.1", "(2/3", "2/3 +", "p =", "3C10", "2.5!", "√-1"],
        *["1/0", "1/(2-2)", "0^-1", "ln 0", "it is not 2/3", "1 2 3", "2/3 1/3"],
        *["1...7", "42r", "4½1", "2/3 = 0.6", "0.667 (50%)", "0.667 or 0.5", "5x10-1"],
    ],
)
def test_what_is_in_doubt_gets_a_question(typed):
    assert THIRDS.judge(typed).status == "unclear"


def test_a_range_is_an_answer_only_where_one_is_asked_for():
    assert WAYS.judge("X ≥ 120").status == REGION.judge("X ≤ 17").status == "unclear"


def test_two_meanings_that_are_both_known_get_a_question():
    problem = Number("", answer=6.5, mistakes=[Mistake("times", 30, "m")])
    assert problem.judge("6·5").status == "unclear"


def test_a_sum_is_exact_and_the_pupil_sees_what_it_comes_to():
    assert not SIXTH.judge("1/6 + 1/10^30")
    assert Count("", answer=6**40).judge("6^40") and not Count("", answer=6**40).judge("6^40+1")
    assert Count("", answer=36).judge("6(6)") and not Count("", answer=6).judge("6(6)")
    assert Number("", answer=Fraction(10, 3)).judge("2 (5/3)")
    assert "30" in WAYS.judge("6 × 5").text and "30" not in WAYS.judge("6 × 5").diagnosis
    assert Fill("", answer={"a": 6, "b": 8}).judge(["3!", "2³"])


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "9^999999999",
            "(9^99)^(9^99)",
            "99999999!",
            "(99!)!",
            "999999999C99999999",
            "1e999999+1",
        ],
        *["9999999P9999999", "2^(1e99/7)", "exp(10^99)", "(1/7)^-999999", "9^6000*" * 28 + "1"],
        *["(" * 99 + "1" + ")" * 99, "1+" * 101 + "1"],
    ],
)
def test_a_huge_sum_is_refused(typed):
    with pytest.raises(Unclear, match="too large|limit"):
        readings_of(typed)


def test_nothing_typed_is_run_as_python(monkeypatch):
    with monkeypatch.context() as patched:
        for name in ("eval", "exec", "compile"):
            patched.setattr(builtins, name, None)
        assert readings_of("2 × (3 + 4)")[0].value == 14
    for typed in "__import__('math').factorial(5)", "len('x' * 120)", "120 if 1 else 0", "0x78":
        assert not WAYS.judge(typed)


def test_advice_on_text_says_nothing_of_python():
    choice, hold = RIGHT["a choice"][0], RIGHT["a hold"][0]
    twins = Chance("", answer=0.46029, mistakes=[Mistake("near", 0.4598, "m")])
    tried = [(choice, "q"), (hold, "q"), (WAYS, "6 ** x"), (SIXTH, "16.7"), (twins, "0.460")]
    for problem, typed in tried:
        said = problem.judge(typed).diagnosis
        assert said and not any(word in said for word in ("Python", "quotes", '"', "cell"))


def joined(children):
    """Sums in full brackets, each with the value that Fraction's own arithmetic gives it."""

    def both(left, sign, right):
        (a, x), (b, y) = left, right
        assume(y or sign not in "/÷")
        if sign in "/÷":
            return f"({a}) {sign} ({b})", x / y
        return f"({a}){sign}({b})", x + y if sign == "+" else x - y if sign in "-−" else x * y

    powers = st.builds(lambda s, n: (f"({s[0]})^{n}", s[1] ** n), children, st.integers(1, 3))
    return st.builds(both, children, st.sampled_from("+-−*×x/÷"), children) | powers


SMALL = st.integers(0, 12)
LEAVES = st.one_of(
    st.integers(0, 999).map(lambda n: (str(n), Fraction(n))),
    st.integers(1, 99).map(lambda n: (f"{n / 100}", Fraction(n, 100))),
    SMALL.map(lambda n: (f"{n}!", Fraction(factorial(n)))),
    st.builds(lambda k, n: (f"{n + k}C{k}", Fraction(comb(n + k, k))), SMALL, SMALL),
    st.builds(lambda k, n: (f"{n + k}P{k}", Fraction(perm(n + k, k))), SMALL, SMALL),
)
ZEROS = [c for c in map(chr, range(0x30, 0xFF11)) if unicodedata.decimal(c, None) == 0]


@given(st.recursive(LEAVES, joined, max_leaves=8), st.sampled_from(ZEROS), st.sampled_from(".,"))
def test_a_sum_comes_to_its_exact_value_in_any_digits(pair, zero, point):
    text, value = pair
    digits = {str(n): chr(ord(zero) + n) for n in range(10)} | {".": point}
    assume(len(text) <= 200)
    assert readings_of(text.translate(str.maketrans(digits)))[0].value == value


@given(st.lists(st.tuples(st.sampled_from("+-*"), st.integers(1, 99), SMALL), max_size=8))
def test_a_sum_without_brackets_has_pythons_precedence(terms):
    typed = "1" + "".join(f" {sign} {n}/7^{power}" for sign, n, power in terms)
    python = "1" + "".join(f" {sign} {n}/Fraction(7)**{power}" for sign, n, power in terms)
    assert readings_of(typed)[0].value == eval(python)


@given(
    st.integers(0, 99),
    st.text("0123456789", max_size=3),
    st.text("012345678", min_size=1, max_size=6),
)
def test_a_recurring_decimal_is_the_limit_of_its_digits(whole, fixed, block):
    value = readings_of(f"{whole}.{fixed}({block})")[0].value
    assert 0 <= value - Fraction(f"{whole}.{fixed}{block * 30}") < Fraction(1, 10**30)


PIECES = [*"0123456789.,/%-+e^x():'=!·√½²⁻ cp÷\u0307\u0305", "...", " in ", "000", "ln", "r", "sf"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_muddle_of_signs_gets_a_verdict(typed):
    for problem in SIXTH, REGION:
        assert problem.judge(typed).status in ("blank", "right", "wrong", "unclear")
