"""Building the site, whole or not at all."""

import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from yahtzee_lib.common.files import plain_write_errors
from yahtzee_lib.common.workbook import lessons_folder

from ..pages import render
from .contents import TEACHERS_NOTEBOOK, write_contents
from .downloads import pinned_files
from .pupils_page import add_pupils_page
from .runtime import FOLDER, add_python

_STATIC = Path(__file__).with_name("static")
_RECORD = "built-files.txt"
_APPS = ["notebooks", "tree", "edit"]  # a notebook, the list of files, and any other file
_EXTENSIONS = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager"]
_JUPYTER_START = "await import("  # in each app's page


def build_site(out: Path, pyodide: Path | None = None) -> None:
    """Write the site to `out`, which must be new, empty, or an earlier build left as it was."""
    with plain_write_errors(out):
        _check_replaceable(out)
        pinned = pinned_files(pyodide)
        out = out.resolve()
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".yahtzee-", dir=out.parent) as scratch:
            site = _assemble(Path(scratch), pinned)
            (site / _RECORD).write_text("\n".join(_listing(site)), "utf-8")
            _check_replaceable(out)
            if out.exists():
                out.rename(Path(scratch, "old"))
            site.rename(out)


def _listing(site: Path) -> list[str]:
    """A line for each file, with its checksum."""
    files = (path for path in site.rglob("*") if path.is_file() and path != site / _RECORD)
    return [f"{zlib.crc32(path.read_bytes()):08x} {path.relative_to(site)}" for path in files]


def _check_replaceable(out: Path) -> None:
    built = (out / _RECORD).read_text("utf-8").splitlines() if (out / _RECORD).exists() else []
    if changed := set(_listing(out)) - set(built):
        raise ValueError(
            f"{out / min(changed)[9:]} is not as this command wrote it, so the folder has been "
            "left as it was. Move it away, or name another folder with --out."
        )


def run_jupyterlite(scratch: Path) -> Path:
    """Make a plain JupyterLite site of the notebooks in `scratch/files`."""
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=site"]
    command += ["--no-sourcemaps", "--ignore-sys-prefix", "--contents=files"]
    command += [f"--apps={app}" for app in _APPS]
    command += [f"--LiteBuildConfig.federated_extensions={installed / e}" for e in _EXTENSIONS]
    lite = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
    if lite.returncode:
        raise ValueError(f"JupyterLite could not build the site. It said:\n{lite.stderr[-2000:]}")
    return scratch / "site"


def _assemble(scratch: Path, pinned: list[Path]) -> Path:
    titles, homework = write_contents(scratch / "files")
    shutil.copyfile(_STATIC.with_name("jupyter-lite.json"), scratch / "jupyter-lite.json")
    site = run_jupyterlite(scratch)
    add_python(site, pinned)
    scripts = _add_scripts(site)
    add_pupils_page(site, pinned, scripts)
    pack = lessons_folder().parent / "teacher-pack"  # a downloaded copy has it, a wheel does not
    if pack.is_dir():
        shutil.copytree(pack, site / pack.name)
        text = (pack / "README.md").read_text("utf-8")
        (site / pack.name / "index.html").write_bytes(render("pack.html", text=text, on_site=True))
    front = render("front.html", titles=titles, homework=homework, scripts=scripts)
    (site / "index.html").write_bytes(front)
    hub = render("teachers.html", notebook=TEACHERS_NOTEBOOK, pack=pack.is_dir(), scripts=scripts)
    (site / "teachers.html").write_bytes(hub)
    (site / "elsewhere.html").write_bytes(render("elsewhere.html"))
    index = {"python": FOLDER, "notebooks": list(titles), "pack": pack.is_dir()}  # for start.js
    (site / "workbook.json").write_text(json.dumps(index), "utf-8")
    return site


def _add_scripts(site: Path) -> str:
    """Put our scripts in charge of each page, and return their folder.

    It is named after what it holds, so a browser's cache never mixes two releases.
    """
    paths = sorted(_STATIC.iterdir())
    folder = f"scripts-{zlib.crc32(b''.join(path.read_bytes() for path in paths)):08x}"
    (site / folder).mkdir()
    for path in paths:
        shutil.copyfile(path, site / folder / path.name)
    modules = [path.name for path in paths if path.suffix == ".js" and path.name != "check.js"]
    head = render("head.html", folder=folder, modules=modules).decode()
    for page in (site / app / "index.html" for app in _APPS):
        before, after = page.read_text("utf-8").split(_JUPYTER_START)
        html = f"{before}window.loadJupyter = () => import({after}"  # see patches.js
        page.write_text(html.replace("</head>", f"{head}</head>"), "utf-8")
    return folder
