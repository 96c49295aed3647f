import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from yahtzee_lib.cli import main
from yahtzee_lib.common import workbook
from yahtzee_lib.common.workbook import (
    WIDGET_VIEW,
    cleared,
    lesson_paths,
    lessons_folder,
    strip_widgets,
)

COMMAND = [sys.executable, "-m", "yahtzee_lib.cli"]
SCRIPTS = Path(sys.executable).parent
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals or permissions")


def read(path):
    return nbformat.read(path, as_version=4)


def with_widgets(*fallbacks):
    view = {WIDGET_VIEW: {"model_id": "abc"}, "text/plain": "a widget"}
    outputs = [new_output("display_data", view | fallback) for fallback in fallbacks]
    cells = [new_markdown_cell("# Dice"), new_code_cell("w", outputs=outputs, execution_count=3)]
    return new_notebook(cells=cells, metadata={"widgets": {"state": {}}})


def live_widgets(notebook):
    return [WIDGET_VIEW in output.data for output in notebook.cells[1].outputs]


def assert_is_a_fresh_copy(folder):
    for original in lesson_paths():
        lesson = read(folder / original.name)
        nbformat.validate(lesson)
        assert [c.source for c in lesson.cells] == [c.source for c in read(original).cells]
        assert not any(c.get("outputs") or c.get("execution_count") for c in lesson.cells)
    data = list(lessons_folder().glob("data/[!.]*.*"))
    assert data and lesson_paths()
    for original in data:
        assert (folder / "data" / original.name).read_bytes() == original.read_bytes()


def test_clearing_and_stripping_leave_the_original_alone():
    notebook = with_widgets({"image/png": "AAAA"}, {})
    before = json.dumps(notebook)
    blank, stripped = cleared(notebook), strip_widgets(notebook)
    assert (blank.cells[1].outputs, blank.cells[1].execution_count) == ([], None)
    assert live_widgets(stripped) == [False, False]
    assert stripped.cells[1].outputs[0].data == {"text/plain": "a widget", "image/png": "AAAA"}
    assert blank.metadata == stripped.metadata == {}
    assert json.dumps(notebook) == before


def test_copies_to_the_default_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["--no-launch"]) == 0
    assert_is_a_fresh_copy(tmp_path / "my-workbook")
    assert "rename your copy" in capsys.readouterr().out


def test_keeps_work_and_replaces_a_renamed_lesson(tmp_path, capsys):
    first, second = (tmp_path / path.name for path in lesson_paths()[:2])
    main([str(tmp_path), "--no-launch"])
    first.write_bytes(b"my work")
    second.write_bytes(b"my first try")
    old = second.rename(tmp_path / "old.ipynb")
    main([str(tmp_path), "--no-launch"])
    assert (first.read_bytes(), old.read_bytes()) == (b"my work", b"my first try")
    assert read(second).cells
    assert "Lessons copied: 1." in capsys.readouterr().out


def test_it_finds_the_last_lesson_worked_on_and_says_which_copies_are_old(tmp_path, capsys):
    main([str(tmp_path), "--no-launch"])
    first, second, third, fourth = (tmp_path / path.name for path in lesson_paths()[:4])
    assert workbook.survey(tmp_path) == (first, [])
    for hour, path in enumerate([third, second]):
        notebook = read(path)
        notebook.cells.append(new_code_cell("mine = 1", execution_count=1))
        if path == third:  # the first release did not stamp its copies
            del notebook.metadata[workbook.EDITION]
        nbformat.write(notebook, path)
        os.utime(path, (1e9 + 3600 * hour,) * 2)
    fourth.write_bytes(b"[damaged]")
    assert workbook.survey(tmp_path) == (second, [third])
    main([str(tmp_path), "--no-launch"])
    (notice,) = (line for line in capsys.readouterr().out.splitlines() if "older" in line)
    assert [path for path in (first, second, third, fourth) if path.name in notice] == [third]


def test_leaves_checkpoints_and_scratch_notebooks_behind(tmp_path, monkeypatch):
    wanted = ["00_a.ipynb", "teacher/set.ipynb", "data/dice.csv"]
    for name in [*wanted, "Untitled.ipynb", "data/.ipynb_checkpoints/dice-checkpoint.csv"]:
        path = tmp_path / "source" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(new_notebook(), path)
    monkeypatch.setattr(workbook, "lessons_folder", lambda: tmp_path / "source")
    assert workbook.copy_lessons(tmp_path / "own") == [tmp_path / "own" / n for n in wanted]


@pytest.mark.parametrize(("files", "message"), [([], "no lessons"), (["00_a.ipynb"], "damaged")])
def test_a_broken_install_is_explained(files, message, tmp_path, monkeypatch, capsys):
    for name in files:
        (tmp_path / name).write_bytes(b'{"cells": [')
    monkeypatch.setattr(workbook, "lessons_folder", lambda: tmp_path)
    assert main([str(tmp_path / "own"), "--no-launch"]) == 1
    assert message in capsys.readouterr().err


def test_spaces_and_accents_in_an_ascii_locale(tmp_path):
    folder = tmp_path / "mes dés 骰"
    subprocess.run([*COMMAND, folder, "--no-launch"], env=os.environ | ASCII, check=True)
    assert_is_a_fresh_copy(folder)


@pytest.mark.parametrize("name", ["essay.txt", "essay.txt/inside"])
def test_a_file_is_not_a_folder(name, tmp_path, capsys):
    (tmp_path / "essay.txt").write_bytes(b"mine")
    assert main([str(tmp_path / name), "--no-launch"]) == 1
    said = capsys.readouterr().err
    assert "essay.txt" in said and "can write" in said
    assert (tmp_path / "essay.txt").read_bytes() == b"mine"


@posix_only
def test_a_read_only_folder(tmp_path):
    command = [*COMMAND, tmp_path, "--no-launch"]
    if os.geteuid() == 0:  # root ignores permissions unless it gives up that power
        if not shutil.which("setpriv"):
            pytest.skip("as root, this needs setpriv")
        command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", *command]
    tmp_path.chmod(0o555)
    empty = subprocess.run(command, capture_output=True, text=True)
    tmp_path.chmod(0o755)
    main([str(tmp_path), "--no-launch"])
    tmp_path.chmod(0o555)
    full = subprocess.run(command, capture_output=True, text=True)
    assert (empty.returncode, full.returncode) == (1, 0)
    assert empty.stderr.startswith("yahtzee-workbook: ") and "can write" in empty.stderr
    assert "cannot save" in full.stdout


@pytest.mark.parametrize(
    ("stop", "status"), [("os._exit(9)", 9), ("signal.raise_signal(signal.SIGINT)", 130)]
)
def test_a_copy_stopped_half_way_is_finished_next_time(stop, status, tmp_path):
    script = (
        "import os, signal, sys; from yahtzee_lib.cli import main; calls = iter(range(99));"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"os.fsync = lambda _: next(calls) and {stop}; sys.exit(main())"
    )
    command = [sys.executable, "-c", script, tmp_path, "--no-launch"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status
    assert "Traceback" not in result.stderr
    assert len(list(tmp_path.glob("*.ipynb"))) == 1
    main([str(tmp_path), "--no-launch"])
    assert_is_a_fresh_copy(tmp_path)


@pytest.mark.parametrize("port", ["0", "70000", "eighty", "8.5"])
def test_a_bad_port(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "from 1 to 65535" in capsys.readouterr().err


@contextmanager
def running(folder, port, env):
    command = [*COMMAND, folder, "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        watchdog = Timer(180, process.kill)
        watchdog.start()
        try:
            said = ""
            while "Ctrl+C" not in said:
                line = process.stdout.readline()
                assert line, said
                said += line
            assert "Warning" not in said and "LabApp" not in said
            url = urlsplit(re.search(r"http://\S+", said)[0])
            token = parse_qs(url.query)["token"][0]
            yield SimpleNamespace(process=process, url=url, token=token, folder=folder, asked=port)
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()


def fetch(lab, path, body=None, *, token=True):
    request = Request(
        f"http://{lab.url.netloc}{path}",
        data=body and json.dumps(body).encode(),
        method="PUT" if body else "GET",
        headers={"Authorization": f"token {lab.token}"} if token else {},
    )
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return response.read().decode()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab for a user with careless settings, another kernel, and a busy port."""
    home = tmp_path_factory.mktemp("jupyter")
    careless = {"ip": "0.0.0.0", "token": "", "port_retries": 0, "default_url": "/tree"}
    other = {"argv": ["another-python"], "display_name": "Other", "language": "python"}
    for name, settings in {
        "jupyter_server_config.json": {"ServerApp": careless, "IdentityProvider": {"token": ""}},
        "jupyter_lab_config.json": {"ServerApp": careless},
        "kernels/python3/kernel.json": other,
    }.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(json.dumps(settings), encoding="utf-8")
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_PATH", "JUPYTER_RUNTIME_DIR"]
    env = os.environ | ASCII | dict.fromkeys(places, str(home)) | {"JUPYTER_TOKEN": ""}
    env.pop("JUPYTERLAB_SETTINGS_DIR", None)
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        running(home / "mes dés", busy.getsockname()[1], env) as server,
    ):
        server.home = home
        yield server


@pytest.mark.slow
def test_lab_opens_on_the_first_lesson_on_a_free_port(lab):
    assert lab.url.port != lab.asked
    assert lab.url.path == "/lab/tree/00_start_here.ipynb"
    assert json.loads(fetch(lab, "/api/contents/00_start_here.ipynb"))["content"]["cells"]
    (opened_by_browser,) = lab.home.glob("jpserver-*-open.html")
    assert lab.url.geturl() in opened_by_browser.read_text(encoding="utf-8")


@pytest.mark.slow
def test_lab_needs_its_token_and_listens_on_localhost(lab):
    with pytest.raises(HTTPError, match="403"):
        fetch(lab, "/api/contents", token=False)
    (info,) = lab.home.glob("jpserver-*.json")
    assert json.loads(info.read_bytes())["hostname"] == "127.0.0.1"


@pytest.mark.slow
def test_lab_runs_lessons_on_its_own_python(lab):
    kernels = json.loads(fetch(lab, "/api/kernelspecs"))["kernelspecs"]
    assert list(kernels) == ["python3"]
    assert os.path.samefile(Path(kernels["python3"]["spec"]["argv"][0]).parent, SCRIPTS)


@pytest.mark.slow
def test_lab_has_no_news_or_store(lab):
    page = json.loads(re.search(r'id="jupyter-config-data".*?>(.*?)<', fetch(lab, "/lab"), re.S)[1])
    assert "@jupyterlab/apputils-extension:announcements" in page["disabledExtensions"]
    assert not page["extensionManager"]["can_install"]
    assert json.loads(fetch(lab, "/lab/api/news"))["news"] == []


@pytest.mark.slow
def test_lab_saves_a_picture_in_place_of_a_widget_that_has_one(lab):
    notebook = with_widgets({"image/png": "AAAA"}, {})
    fetch(lab, "/api/contents/mine.ipynb", {"type": "notebook", "content": notebook})
    assert live_widgets(read(lab.folder / "mine.ipynb")) == [False, True]
    fetch(lab, "/api/contents/mine.txt", {"type": "file", "format": "text", "content": "hello"})
    assert (lab.folder / "mine.txt").read_bytes() == b"hello"


@pytest.mark.slow
def test_lab_saves_every_few_seconds(lab):
    settings = json.loads(fetch(lab, "/lab/api/settings/@jupyterlab/docmanager-extension:plugin"))
    assert settings["schema"]["properties"]["autosaveInterval"]["default"] == 5


@pytest.mark.slow
def test_lab_keeps_the_learners_theme(lab):
    theme = {"raw": '{"theme": "JupyterLab Dark"}'}
    fetch(lab, "/lab/api/settings/@jupyterlab/apputils-extension:themes", theme)
    (saved,) = lab.home.glob("lab/user-settings/**/themes.*")
    assert "Dark" in saved.read_text(encoding="utf-8")


@posix_only
@pytest.mark.slow
def test_lab_takes_a_chosen_token_and_stops_on_ctrl_c(tmp_path):
    env = os.environ | {"JUPYTER_TOKEN": "chosen", "JUPYTER_DATA_DIR": str(tmp_path)}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(tmp_path / "own", port, env) as lab:
        assert (lab.token, lab.url.port) == ("chosen", port)
        assert "started" in fetch(lab, "/api/status")
        lab.process.send_signal(signal.SIGINT)
        assert lab.process.stdout.read().strip() == "JupyterLab has stopped."
        assert lab.process.wait() == 0


@posix_only
@pytest.mark.slow
def test_with_a_lesson_open_one_ctrl_c_only_asks(tmp_path):
    with running(tmp_path / "own", 8888, os.environ | {"JUPYTER_DATA_DIR": str(tmp_path)}) as lab:
        start_kernel = f"http://{lab.url.netloc}/api/kernels?token={lab.token}"
        build_opener(ProxyHandler({})).open(start_kernel, b"{}", timeout=60).close()
        lab.process.send_signal(signal.SIGINT)
        assert "Still running" in lab.process.stdout.readline() + lab.process.stdout.readline()
        assert "started" in fetch(lab, "/api/status")
        lab.process.send_signal(signal.SIGINT)
        assert lab.process.wait() == 0
