"""Comparing, sorting and filing names, and keeping a pupil's text from becoming a formula."""

import unicodedata

import pytest

from yahtzee_teach.marking.cells import never_a_formula, never_a_number, printable
from yahtzee_teach.marking.names import Register, alike, alphabetical, file_name, same_name


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Zoë Ångström", unicodedata.normalize("NFD", " ZOË  ångström")),
        ("O'Neil, Jo", "Jo O’Neil"),
        ("O'Neil, Jo", "ONeil Jo"),
        ("Mary-Jane Lee", "mary jane lee."),
        ("Lee, Ana", "leeana"),
        ("ALİ IŞIK", "Ali Işık"),
        ("शर्मा, अनु", "अनु शर्मा"),
        ("王 小明", "王小明"),
    ],
)
def test_one_name_written_in_two_ways(a, b):
    assert same_name(a, b) and same_name(b, a) and alike(a, b)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Zoe Muller", "Zoë Müller"),
        ("Ana", "Ana Lee"),
        ("Sam B", "Samuel Bell"),
        ("Jonh Smith", "John Smith"),
        ("James Thomas", "Thomas James"),
        ("James, Thomas", "Thomas, James"),
        ("leeana", "Ana Lee"),
        ("LEE, Ana (alee78)", "Ana Lee"),
        ("रिया शर्मा", "रीया शर्मा"),
    ],
)
def test_names_that_are_only_alike(a, b):
    assert not same_name(a, b) and alike(a, b) and alike(b, a)


@pytest.mark.parametrize(
    ("a", "b"), [("Sam Ali", "Sam Bell"), ("Pupil 1", "Pupil 12"), ("", ""), ("?", "Ana")]
)
def test_different_names(a, b):
    assert not same_name(a, b) and not alike(a, b)


def test_a_register_prefers_the_reading_with_the_surname_before_the_comma():
    assert Register(["James, Thomas", "Thomas, James"]).find("James Thomas") == [1]


def test_alphabetical_order():
    names = ["Ed", "Élise", "Eva", "Łukasz", "Mo", "pupil-2", "Pupil-10"]
    assert sorted(set(names), key=alphabetical) == names


@pytest.mark.parametrize(
    ("name", "filed"),
    [
        ("अनु शर्मा", "अनु शर्मा"),
        ("สมศักดิ์ ใจดี", "สมศักดิ์ ใจดี"),
        ('../Jo: "O\'Neil"?\n\u202e.', "Jo O'Neil"),
        ("NUL", "NUL_"),
        ("...", "pupil"),
        ("a" + "कि" * 40, "a" + "कि" * 24),
        ("𠀀" * 60, "𠀀" * 37),
    ],
)
def test_file_names(name, filed):
    assert file_name(name) == filed


def test_a_pupils_text_stays_text():
    assert never_a_formula('=1; "@a\n+b - c') == "'=1;' \"@a\n'+b - c"
    assert [never_a_number(text) for text in ("007", "1/6", "-", "7a")] == [
        "'007",
        "'1/6",
        "-",
        "7a",
    ]
    assert printable(" a\n\ud800b" + "c" * 9, 6) == "a  bc"
