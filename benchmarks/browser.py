"""Time the site beside a bare JupyterLite notebook: python benchmarks/browser.py [ROUNDS]

Both are built from the same files, served as GitHub Pages would serve them, and opened in Chromium.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import nbformat
import psutil
from widgets import INTERACT, STOPWATCH

from yahtzee_teach.site.build import build_site, run_jupyterlite
from yahtzee_teach.site.downloads import PINS, pinned_files
from yahtzee_teach.site.runtime import lock_entry

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from lab import QUIET, browser_path, expect, sync_playwright  # noqa: E402
from pyodide_files import pyodide_folder  # noqa: E402
from website import TABLET, SitePage, compressed, serving  # noqa: E402

LESSON = "03 · Three rolls"
BARE = """
import matplotlib.pyplot as plt
from ipywidgets import interact

@interact(n=(1, 40))
def show(n=3):
    plt.bar(range(n), range(n))
    plt.show()
"""
# What the bare notebook loads, and the browser edition does without.
MORE = ["jedi==0.19.2", "parso==0.8.6", "pytz==2026.1.post1", "jupyterlab_widgets==3.0.17"]
DEPENDS = {
    "ipython": "asttokens decorator executing ipython-pygments-lexers matplotlib-inline "
    "prompt-toolkit pure-eval pygments six stack-data traitlets wcwidth",
    "jedi": "parso",
    "matplotlib": "contourpy cycler fonttools kiwisolver numpy packaging pillow pyparsing "
    "python-dateutil pytz",
}
RUN_BARE = """async () => {
  const panel = () => window.jupyterapp?.shell.currentWidget;
  while (!panel()?.sessionContext?.session?.kernel) await new Promise(go => setTimeout(go, 50));
  jupyterapp.commands.execute("notebook:run-all-cells");
}"""


class Visit(NamedTuple):
    text: float
    widget: float
    cpu: float
    megabytes: float


def notebook_of(*sources: str) -> Any:
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)"}
    return notebook


def build_bare(scratch: Path, pyodide: Path) -> Path:
    """JupyterLite as it comes, with a local Pyodide, and ipywidgets in its local package index."""
    python, index, files = scratch / "static" / "pyodide", scratch / "pypi", scratch / "files"
    for folder in python, index, files:
        folder.mkdir(parents=True)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *MORE]
    subprocess.run(pip, cwd=python, check=True, capture_output=True)
    for path in pinned_files(pyodide):
        shutil.copy(path, python)
    for name in "ipywidgets", "jupyterlab_widgets", "comm":
        shutil.move(next(python.glob(f"{name}-*")), index)
    packages = {entry["name"]: entry for entry in map(lock_entry, python.glob("*.whl"))}
    for name, others in DEPENDS.items():
        packages[name]["depends"] = others.split()
    lock = {"info": PINS["info"], "packages": packages}
    (python / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    config = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (scratch / "jupyter-lite.json").write_text(json.dumps(config), "utf-8")
    nbformat.write(notebook_of("%pip install -q ipywidgets", BARE), files / "bare.ipynb")
    site = run_jupyterlite(scratch)
    link = '<a href="notebooks/index.html?path=bare.ipynb">Bare</a>'
    (site / "front.html").write_text(link, "utf-8")
    return site


@contextmanager
def tab(playwright: Any, profile: Path) -> Iterator[Any]:
    """A new browser, which keeps its cache and storage in `profile`."""
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=browser_path(), args=QUIET, **TABLET) as browser:
        browser.set_default_timeout(600_000)
        yield browser.pages[0]


def cpu_seconds() -> float:
    children = psutil.Process().children(recursive=True)
    return sum(sum(child.cpu_times()[:2]) for child in children if "chrom" in child.name())


def visit(page: Any, server: Any, ours: bool) -> Visit:
    """Click the link, run every cell as soon as that is allowed, and wait for a live picture."""
    server.sent.clear()
    page.goto(server.address + ("index.html" if ours else "front.html"))
    start, cpu = time.monotonic(), cpu_seconds()
    page.get_by_role("link", name=LESSON if ours else "Bare").click()
    page.locator(".jp-Cell").first.wait_for()
    text = time.monotonic() - start
    if ours:
        SitePage(page).press("Run all")
    else:
        page.evaluate(RUN_BARE)
    page.locator(".yahtzee-widget img" if ours else ".widget-interact img").first.wait_for()
    sent = sum(size for _, size in server.sent)
    return Visit(text, time.monotonic() - start, cpu_seconds() - cpu, sent / 1e6)


def slider_moves(page: Any) -> list[float]:
    """Median milliseconds for our widget and for `interact`, each moved only to new settings."""
    site = SitePage(page)
    expect(site.root).not_to_have_attribute("aria-busy", "true", timeout=600_000)
    ours = "from yahtzee_lib.display import wait_explorer\nwait_explorer()"
    site.show(notebook_of(ours, INTERACT))
    site.run_all()
    times: list[list[float]] = [[], []]
    for _ in range(30):
        for cell, laps in zip(site.cells.all(), times, strict=True):
            expect(cell.locator("img")).to_be_visible()
            cell.scroll_into_view_if_needed()
            cell.evaluate(STOPWATCH)
            cell.locator(".noUi-handle").first.press("ArrowRight")
            laps.append(page.evaluate("window.lap"))
    return [median(laps) for laps in times]


def verdict(met: bool, target: str) -> str:
    return f"({'meets' if met else 'MISSES'} {target})"


def rows(scratch: Path, rounds: int) -> Iterator[str]:
    pyodide = pyodide_folder() or sys.exit("Install npm first.")
    build_site(scratch / "site", pyodide)
    bare_site = build_bare(scratch / "bare", pyodide)
    for path in scratch.rglob("*"):
        if path.suffix in (".js", ".mjs", ".wasm"):
            compressed(path.read_bytes())  # now, so that no visit waits for the server
    with sync_playwright() as playwright, serving(scratch / "site") as a, serving(bare_site) as b:
        a.max_age = b.max_age = 0  # as on another day: the browser asks again about every file
        laps: dict[Any, list[Visit]] = {a: [], b: []}
        for turn in range(rounds):
            for server in a, b:
                with tab(playwright, scratch / f"{server is a}-{turn}") as page:
                    laps[server].append(visit(page, server, server is a))
        ours, bare = (Visit(*map(median, zip(*laps[s], strict=True))) for s in (a, b))
        with tab(playwright, scratch / "False-0") as page:
            bare_again = visit(page, b, False)
        with tab(playwright, scratch / "True-0") as page:
            again = visit(page, a, True)
            move, interact = slider_moves(page)

    yield (
        f"to the first widget: {ours.widget:.1f} s, bare {bare.widget:.1f} s "
        + verdict(ours.widget <= bare.widget, "no slower")
    )
    yield f"  the browser's CPU time: {ours.cpu:.1f} s, bare {bare.cpu:.1f} s"
    yield f"  to the text: {ours.text:.1f} s, bare {bare.text:.1f} s"
    yield f"  on a second visit: {again.widget:.1f} s, bare {bare_again.widget:.1f} s"
    for name, mine, theirs, limit in ("first", ours, bare, 25), ("second", again, bare_again, 1):
        yield (
            f"sent on a {name} visit: {mine.megabytes:.2f} MB, bare {theirs.megabytes:.2f} MB "
            + verdict(mine.megabytes < limit, f"{limit} MB")
        )
    yield (
        f"a slider move: {move:.0f} ms, interact {interact:.0f} ms: {interact / move:.2f}× "
        + verdict(interact / move >= 1.5, "1.5×")
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(*rows(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 3), sep="\n")
