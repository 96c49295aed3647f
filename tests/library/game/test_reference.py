import doctest
from pathlib import Path


def test_the_examples_in_the_reference_page_run_as_shown():
    page = Path(__file__).parents[3] / "docs" / "game.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
