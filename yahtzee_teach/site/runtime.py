"""The site's Python: Pyodide, the packages, and the list that tells the kernel what to load."""

import hashlib
import json
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from yahtzee_lib.common.workbook import copy_lessons

from .downloads import PINS

FOLDER = f"python-{PINS['version']}"  # a new Pyodide never meets an old one in a browser's cache


def add_python(site: Path, pinned: list[Path]) -> None:
    folder = site / FOLDER
    folder.mkdir()
    own = site.glob("extensions/@jupyterlite/*/static/pypi/*.whl")  # the kernel's own wheels
    for path in [*pinned, *(path for path in own if not path.name.startswith("widgetsnb"))]:
        shutil.copyfile(path, folder / path.name)
    # The kernel insists on a package of this name. The real one is large and slow to import,
    # and IPython completes names without it.
    ZipFile(folder / "jedi.zip", "w").close()

    entries = map(lock_entry, [*sorted(folder.glob("*.whl")), folder / "jedi.zip"])
    packages = {entry["name"]: entry for entry in entries}
    needed = set(packages).difference(*PINS["on_demand"].values())
    ours = {"depends": sorted(needed), "imports": []}
    packages["yahtzee-lib"] = lock_entry(_packed_library(site)) | ours
    for module, (first, *others) in PINS["on_demand"].items():
        packages[first]["imports"].append(module)
        packages[first]["depends"] = others
    # The teacher's notebook starts from this. Asking for Matplotlib brings the rest.
    desk = set(packages) - {"yahtzee-lib", "fonttools", *PINS["drawing"]}
    lighter = {"name": "yahtzee-desk", "depends": sorted(desk)}
    packages["yahtzee-desk"] = packages["yahtzee-lib"] | lighter
    first, *others = PINS["drawing"]
    packages[first]["imports"].append("yahtzee_lib")
    packages[first]["depends"] = others
    lock = {"info": PINS["info"], "packages": packages}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")


def _packed_library(site: Path) -> Path:
    """Both running packages, with the notebooks' folder where an installed library keeps it."""
    copy = site.with_name("library")
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "notebooks", "*.ipynb")
    for package in "yahtzee_lib", "yahtzee_teach":
        shutil.copytree(str(files(package)), copy / package, ignore=unwanted)
    copy_lessons(copy / "yahtzee_lib" / "notebooks")
    return Path(shutil.make_archive(str(site / FOLDER / "yahtzee_lib"), "zip", copy))


def lock_entry(path: Path) -> dict[str, Any]:
    name, _, rest = path.stem.partition("-")
    with ZipFile(path) as archive:
        tops = {member.split("/")[0].removesuffix(".py") for member in archive.namelist()}
    return {
        "name": name.replace("_", "-"),
        "version": rest.partition("-")[0],
        "file_name": path.name,
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": sorted(filter(str.isidentifier, tops)),
        "depends": [],
    }
