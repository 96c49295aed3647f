"""A test's answers stay with the teacher, from the command and from the menus."""

import re
from random import Random

import pytest
from desk_widgets import Tab

from yahtzee_lib.exercises import Count, Lesson
from yahtzee_teach.command import main
from yahtzee_teach.desk import Desk
from yahtzee_teach.paper import seeds
from yahtzee_teach.paper.dealing import published
from yahtzee_teach.paper.printouts import make_exam
from yahtzee_teach.paper.quiz import make_quiz

ORIGIN = re.compile(r"again: lessons? ([\d, ]+);(.*?) (\d+) variants?; seed ([\d-]+)")


def shows(seed, text):
    return seed in text or seed.replace("-", "") in text


def test_a_seed_is_one_of_too_many_to_try_and_can_be_typed_back():
    drawn = {seeds.given_or_drawn(None) for _ in range(100)}
    assert len(drawn) == 100 and max(drawn) - min(drawn) > 2**64
    for seed in 0, 5281, *(Random(n).randrange(10**seeds.MAX_SEED_DIGITS) for n in range(20)):
        shown = seeds.written(seed)
        assert {seeds.read(each) for each in (shown, shown.replace("-", " "), f" {seed} ")} == {
            seed
        }


@pytest.mark.parametrize("typed", ["", "-5", "1.5", "BCDF", "1" * 21, "²"])
def test_what_is_no_seed_is_refused(typed):
    with pytest.raises(ValueError, match="seed"):
        seeds.read(typed)


@pytest.mark.parametrize(
    "job", ["exam 1-3", "worksheets 3", "worksheets 3 --level support --programming", "quiz 3"]
)
def test_each_run_is_new_and_only_its_keys_say_how_to_make_it_again(tmp_path, capsys, job):
    def made(folder, *arguments):
        assert main([*arguments, f"--out={tmp_path / folder}"]) == 0
        return {path.name: path.read_text("utf-8") for path in (tmp_path / folder).iterdir()}

    files, others = (made(folder, *job.split(), "--variants=2") for folder in "ab")
    sheets = [name for name in files if name.endswith(("papers.html", "worksheets.html"))]
    keys = [page for name, page in files.items() if name not in sheets]
    ((lessons, kinds, variants, seed),) = {ORIGIN.search(page).groups() for page in keys}
    for text in *files, *map(files.get, sheets), *others.values(), capsys.readouterr().out:
        assert not shows(seed, text)
    (letters,) = {re.search("set-([A-Z]+)", name)[1] for name in files}
    assert all(f"Set {letters}" in page for name, page in files.items() if name.endswith("html"))
    flags = ["--level=support"] * ("support" in kinds) + ["--programming"] * ("program" in kinds)
    again = [job.split()[0], *lessons.split(), *flags, "--variants", variants, "--seed", seed]
    assert made("again", *again) == files


def test_a_test_and_a_quiz_keep_clear_of_the_packs_numbers_where_they_can():
    lesson = Lesson("90", "Ours")

    @lesson.question(sides=6, vary={"sides": range(30, 42)})
    def q1(sides):
        return Count(f"Two dice have {sides} sides.", answer=sides**2)

    @lesson.question(coins=2, vary={"coins": [9]})
    def q2(coins):
        return Count(f"Toss {coins} coins.", answer=2**coins)

    kept = set(range(30, 42)) - {question.values["sides"] for question in published(q1)}
    for make in make_exam, make_quiz:
        page = next(iter(make([lesson], 30, seed=1).files.values())).decode()
        assert set(map(int, re.findall(r"have (\d+) sides", page))) == kept
        assert len(kept) == 9 and "Toss 9 coins" in page


def make(menus, job):
    """The files that the button gives, and not those from earlier."""
    menus["Make"] = job
    files = menus.press("Make the files").page.select("a[download]")[:3]
    return {a["download"]: menus.files[a["download"]].decode() for a in files}


def test_the_menus_never_carry_a_tests_seed_to_another_job_or_lose_its_key(tmp_path):
    menus = Tab(Desk(tmp_path).print.box)
    menus["03"] = True
    test = make(menus, "A test")
    paper, scheme, _ = test.values()
    seed = ORIGIN.search(scheme)[4]
    assert not shows(seed, paper) and not shows(seed, "".join(make(menus, "A test").values()))
    assert {name: menus.files[name].decode() for name in test} == test
    menus["Seed"] = seed
    assert make(menus, "A test") == test
    sheets = make(menus, "Worksheets")
    assert "worksheets" in "".join(sheets) and not shows(seed, "".join(sheets.values()))


@pytest.mark.parametrize("lessons", [[], ["01"], ["09"]])
def test_the_menus_advise_no_flag(lessons, tmp_path):
    menus = Tab(Desk(tmp_path).print.box)
    for number in lessons:
        menus[number] = True
    for job, seed in ((j, s) for j in menus["Make"].options if j != "Slides" for s in ("", "x")):
        menus["Make"], menus["Seed"] = job, seed
        before = menus.text
        assert menus.press("Make the files").text != before and "--" not in menus.text
