"""The teacher's pack says what the lessons say today."""

import re
import runpy
import shutil
from pathlib import Path

import pytest
from scipy.stats import binom

from yahtzee_lib import match_distribution

ROOT = Path(__file__).parents[3]
PACK = ROOT / "teacher-pack"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(ROOT / "tools" / "build_pack.py"))


@pytest.fixture(scope="module")
def sources(tool):
    return tool["sources"]()


def test_the_pack_is_up_to_date(tool, sources):
    assert tool["stale"](sources) == [], "Rebuild it with tools/build_pack.py."


def test_changed_words_and_a_swapped_file_would_be_seen(tool, sources, tmp_path):
    pack = Path(shutil.copytree(PACK, tmp_path / "pack"))
    shutil.copy(pack / "01-key.pdf", pack / "02-key.pdf")
    edited = sources | {"tally-sheet.pdf": sources["tally-sheet.pdf"].replace(b"five", b"six")}
    assert {"02-key.pdf", "tally-sheet.pdf"} <= set(tool["stale"](edited, pack))


@pytest.mark.parametrize("name", ["core", "exam-course"])
def test_a_test_is_not_copied_from_the_worksheets(tool, sources, name):
    asked = tool["prompts"](sources[f"test-{name}.pdf"])
    keys = [tool["prompts"](page) for file, page in sources.items() if file.endswith("-key.pdf")]
    assert len(asked) >= 8 and len(asked & set().union(*keys)) <= len(asked) // 4


def test_the_printed_ranges_are_the_binomials(tool):
    chances, page = match_distribution().values(), tool["ranges"]()
    for turns in range(120, 361, 10):
        ends = (binom.interval(0.99, turns, float(chance)) for chance in chances)
        row = " | ".join(f"{low:.0f} to {max(high, 1):.0f}" for low, high in ends)
        assert f"| {turns} | {row} |" in page


def test_the_pack_is_small_and_its_index_links_to_all_of_it():
    assert sum(path.stat().st_size for path in PACK.iterdir()) < 5_000_000
    index = (PACK / "README.md").read_text("utf-8")
    linked = {PACK / link for link in re.findall(r"\]\(([^)]+)\)", index)}
    assert all(path.exists() for path in linked)
    assert {*PACK.glob("*.pdf"), PACK / "quiz.xml"} <= linked
    assert "keys are public" in index
    page = (PACK / "index.html").read_text("utf-8")
    assert {PACK / link for link in re.findall(r'<a href="([^"]+)"', page)} == linked
