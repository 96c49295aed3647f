"""How nbval compares the notebooks. This needs nothing that environment.yml lacks."""

import gc
import os

os.environ["YAHTZEE_PROGRESS"] = "off"  # tests neither read nor write a learner's progress
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core already has a worker
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every kernel would compile the library again


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(config.rootpath / "tests" / "nbval.cfg")


def pytest_itemcollected(item):
    if item.path.suffix == ".ipynb":
        item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # the garbage collector need not search every module and test again and again
