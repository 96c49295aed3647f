"""Building the browser edition when a download fails, or the folder holds someone's work."""

import hashlib
import json
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from website import serving

from yahtzee_teach.command import main
from yahtzee_teach.site import build as site
from yahtzee_teach.site import downloads, runtime

FILES = {"pyodide.mjs": b"the loader", "pyodide.asm.wasm": b"the interpreter"}
WHEEL = "six-1.17.0-py2.py3-none-any.whl"


@pytest.fixture
def makers(tmp_path, monkeypatch):
    """A stand-in for Pyodide's server, whose two small files are all that is pinned."""
    folder = tmp_path / "makers"
    folder.mkdir()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}
    monkeypatch.setitem(downloads.PINS, "pyodide", hashes)
    monkeypatch.setitem(downloads.PINS, "pip", {})
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(folder) as server:
        monkeypatch.setattr(downloads, "PYODIDE_URL", server.address.rstrip("/"))
        yield server


@pytest.fixture
def build(tmp_path, capsys, monkeypatch):
    """Runs the command, with one page in place of JupyterLite. Gives its complaint, if any."""

    def assemble(scratch, pinned):
        (scratch / "site").mkdir()
        (scratch / "site" / "index.html").write_bytes(b" ".join(p.read_bytes() for p in pinned))
        return scratch / "site"

    def run(*flags):
        status = main(["web", "--out", str(tmp_path / "school" / "site"), *map(str, flags)])
        said = capsys.readouterr().err
        assert status == bool(said)
        return said

    monkeypatch.setattr(site, "_assemble", assemble)
    (tmp_path / "school").mkdir()
    return run


def written(tmp_path):
    return sorted(path.name for path in (tmp_path / "school").rglob("*"))


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [(lambda path: path.unlink(), "404"), (lambda path: path.write_bytes(b"Blocked"), "hash")],
)
def test_a_failed_download_leaves_no_site_and_the_next_try_fetches_only_that_file(
    makers, build, tmp_path, fault, complaint
):
    name = "pyodide.asm.wasm"
    fault(makers.folder / name)
    said = build()
    assert name in said and complaint in said and "run the same command again" in said
    assert written(tmp_path) == []

    (makers.folder / name).write_bytes(FILES[name])
    makers.sent.clear()
    assert build() == ""
    assert [path.rpartition("/")[2] for path, _ in makers.sent] == [name]
    assert (tmp_path / "school/site/index.html").read_bytes() == b"the loader the interpreter"


@pytest.mark.slow
def test_a_package_that_pip_cannot_find_leaves_no_site(makers, build, tmp_path, monkeypatch):
    monkeypatch.setitem(downloads.PINS, "pip", {WHEEL: "0" * 64})
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(makers.folder))
    said = build()
    assert "pip could not fetch" in said and "six==1.17.0" in said
    assert written(tmp_path) == []


def test_a_named_folder_is_checked_and_nothing_is_downloaded(makers, build, tmp_path):
    assert build("--pyodide", makers.folder) == ""
    (makers.folder / "pyodide.mjs").write_bytes(b"another version")
    assert "wrong hash: pyodide.mjs." in build("--pyodide", makers.folder)
    assert makers.sent == []


def test_a_build_that_fails_keeps_the_last_site(makers, build, tmp_path, monkeypatch):
    assert build() == build() == ""
    before = written(tmp_path)
    failed = subprocess.CompletedProcess([], 1, "", "No space left")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    monkeypatch.setattr(site, "_assemble", lambda scratch, _: site.run_jupyterlite(scratch))
    assert "No space left" in build()
    assert written(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not send these signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_build_that_is_killed_leaves_no_builder_and_no_folder(
    makers, build, tmp_path, monkeypatch, name
):
    """In place of JupyterLite there is a builder that sends the signal, and would never end."""
    number, noted = getattr(signal, name), tmp_path / "builder"
    (tmp_path / "jupyterlite_core.py").write_text(
        f"import os, time\nwith open({str(noted)!r}, 'w') as file: file.write(str(os.getpid()))\n"
        f"os.kill(os.getppid(), {int(number)})\ntime.sleep(60)",
        "utf-8",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(site, "_assemble", lambda scratch, _: site.run_jupyterlite(scratch))
    usual = signal.signal(number, signal.SIG_DFL)
    try:
        assert main(["web", "--out", str(tmp_path / "school" / "site")]) == 130
    finally:
        assert signal.signal(number, usual) == signal.SIG_DFL
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int(noted.read_text("utf-8"))).wait(timeout=5)
    assert written(tmp_path) == []


@pytest.mark.parametrize("name", ["index.html", "notes.txt", "built-files.txt"])
def test_a_file_that_was_changed_or_added_is_never_replaced(makers, build, tmp_path, name):
    assert build() == ""
    mine = tmp_path / "school" / "site" / name
    mine.write_bytes(b"[my own work]")
    assert "left as it was" in build()
    assert mine.read_bytes() == b"[my own work]"


def test_the_kernels_settings_name_the_pinned_python():
    settings = json.loads(site._STATIC.with_name("jupyter-lite.json").read_bytes())
    (kernel,) = settings["jupyter-config-data"]["litePluginSettings"].values()
    assert kernel["pyodideUrl"] == f"./{runtime.FOLDER}/pyodide.mjs"
    python = downloads.PINS["info"]["python"].rpartition(".")[0]
    assert kernel["loadPyodideOptions"]["env"]["PYTHONSTARTUP"].startswith(f"/lib/python{python}/")
