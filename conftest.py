"""How nbval compares the notebooks. This needs nothing that environment.yml lacks."""

import os

os.environ["YAHTZEE_PROGRESS"] = "off"  # tests neither read nor write a learner's progress


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(config.rootpath / "tests" / "nbval.cfg")


def pytest_itemcollected(item):
    if item.path.suffix == ".ipynb":
        item.add_marker("slow")
