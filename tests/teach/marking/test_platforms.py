"""Whose work a file is, going by the name that a platform gave it."""

from pathlib import PurePosixPath

import pytest

from yahtzee_teach.marking.platforms import Owner, owners


def owners_of(names):
    found = owners([PurePosixPath(name) for name in names])
    return {name: found.get(PurePosixPath(name)) for name in names}


@pytest.mark.parametrize(
    "name",
    [
        "Ana Lee_101_assignsubmission_file/Ana Lee.txt",
        "all/Ana Lee_101_assignsubmission_file_/Bo_7_assignsubmission_file/Version 2/a.ipynb",
        "Ana Lee_101_assignsubmission_file_ruizbo_48213_9913403_work.ipynb",
        "Ana Lee_101_assignsubmission_onlinetext/onlinetext.html",
        "Ana Lee_101_assignsubmission_comments_comments.html",
    ],
)
def test_moodle(name):
    folder = "Ana Lee_101_assignsubmission_file_"
    assert owners_of([name])[name] == Owner("moodle", "Ana Lee", "101", feedback_folder=folder)


def test_moodles_files_with_no_number_are_kept_apart():
    found = owners_of(["Default group_assignsubmission_file/a", "bo_assignsubmission_file/a"])
    assert [(o.id, o.feedback_folder) for o in found.values()] == [
        ("Default group", ""),
        ("bo", ""),
    ]


@pytest.mark.parametrize(
    "ids",
    [
        {"ruizbo_7_31_a.txt": "7", "शर्माअनु_LATE_8_32_03_a.txt": "8", "lee_ana_9_33_a.txt": "9"},
        {"anon_Ab3xZ_31_a.ipynb": "anon_Ab3xZ", "LATE_anon_k9mnp_32_3_a.ipynb": "anon_k9mnp"},
        {"शर्माअनु_48212_9913401_work.ipynb": "48212", "added by hand.ipynb": None},
        {"leeana_7_text.html": "7", "ruizbo_LATE_8_link.html": "8", "cy_3_text.txt": None},
        {"leeana_48212_9913401_Bo_7_assignsubmission_file.txt": "48212"},
        {"homework_3_1_ana.txt": None, "homework_3_2_bo.txt": None},
        {"homework_3_1_ana.txt": None, "homework_3_1_bo.txt": None, "lesson_4_2_cy.txt": None},
        {"homework_3_1_ana.txt": None, "lesson_4_2_bo.txt": None, "cy.txt": None},
    ],
)
def test_canvas_names_of_every_kind_are_told_from_pupils_own(ids):
    found = owners_of(ids)
    assert {name: owner and owner.id for name, owner in found.items()} == ids
    for name, owner in found.items():
        assert not owner or (owner.is_late, owner.name_is_whole) == ("LATE" in name, False)


@pytest.mark.parametrize(
    "expected",
    [
        {
            "Student Work/Submitted files/Pupil A/Homework 10/Version 1/a.txt": ("Pupil A", 1),
            "Student Work/Submitted files/Pupil A/Homework 10/Version 12/b/a.txt": ("Pupil A", 12),
            "Student Work/Submitted files/Pupil B/Homework 10/a.txt": ("Pupil B", 0),
            "Student Work/Working files/Pupil A/Homework 10/a.txt": ("Pupil A", -1),
        },
        {
            "12B - Submitted files/Pupil A/Homework 9/Έκδοση 2/a.txt": ("Pupil A", 2),
            "12B - Submitted files/Pupil A/Homework 10/Version 1/a.txt": ("Pupil A", 1),
        },
        {"Pupil A/Homework 10/Version 1/Bo_7_assignsubmission_file.txt": ("Pupil A", 1)},
        {
            "Gesendete Dateien/Pupil A/Homework 10/Version 2/a.txt": ("Pupil A", 2),
            "Gesendete Dateien/Pupil B/Homework 10/Versie 3/a.txt": ("Pupil B", 3),
            "Arbeitsdateien/Pupil A/Homework 10/a.txt": ("Pupil A", -1),
            "Arbeitsdateien/Pupil C/Homework 10/a.txt": ("Pupil C", -1),
        },
        {
            "12B/Submitted files/Sam/Homework/Version 1/a.txt": ("12B/Sam", 1),
            "12B/Working files/Sam/Homework/a.txt": ("12B/Sam", -1),
            "12C/Submitted files/Sam/Homework/Version 1/a.txt": ("12C/Sam", 1),
        },
        {"12B/Ana/Version 1/a.txt": ("Ana", 1), "12B/Bo/Version 2/a.txt": ("Bo", 2)},
        {"Ana/Version 1/a.txt": ("Ana", 1), "Bo/Version 2/a.txt": ("Bo", 2)},
        {"in/Version 1/Ana.txt": None, "in/Version 1/Bo.txt": None, "Version 2/Cy.txt": None},
        {"Year 12/Maths/Pupil 1/a.txt": None, "Year 12/Maths/Pupil 2/a.txt": None},
    ],
    ids=[
        "whole",
        "synced",
        "lower",
        "translated",
        "classes",
        "rearranged",
        "bare",
        "variants",
        "plain",
    ],
)
def test_teams(expected):
    found = owners_of(expected)
    assert {name: o and (o.id, o.version) for name, o in found.items()} == expected
    assert all(o.platform == "teams" and o.id.endswith(o.name) for o in found.values() if o)
