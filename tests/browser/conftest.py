import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from lab import browser_path, chromium
from pyodide_files import pyodide_folder
from website import serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The site's folder. It is built once in a run, by whichever worker needs it first."""
    browser_path()
    if site := os.environ.get("YAHTZEE_SITE"):  # one that is built already
        return Path(site).resolve()
    run = tmp_path_factory.getbasetemp()
    out = (run if worker_id == "master" else run.parent) / "browser édition"
    with FileLock(out.with_name("site.lock")):
        if not (pyodide := pyodide_folder()):
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop("These tests get Pyodide with npm. Install it (on Debian: apt-get install npm).")
        if not out.exists():
            command = [sys.executable, "-m", "yahtzee_teach", "web"]
            subprocess.run([*command, "--out", out, "--pyodide", pyodide], check=True)
    return out


@pytest.fixture(scope="module")
def server(built):
    """It serves the site as GitHub Pages would, at `server.address`."""
    with serving(built) as started:
        yield started
