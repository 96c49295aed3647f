import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from yahtzee_lib.common.files import replace_whole, write_new


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.fixture(params=["ordinary", "renames refused"])
def disk(request, monkeypatch, tmp_path):
    if request.param == "renames refused":
        monkeypatch.setattr(os, "replace", failing(errno.EACCES))
    return tmp_path


def test_a_virus_scanner_that_holds_the_draft_loses_nothing(tmp_path, monkeypatch):
    for name in "rename", "replace", "unlink":
        monkeypatch.setattr(os, name, failing(errno.EACCES))
    assert write_new(tmp_path / "marks.csv", b"marks")
    assert (tmp_path / "marks.csv").read_bytes() == b"marks"


def test_writes_once_and_leaves_nothing_else(disk):
    path = disk / "new folder" / "marks.csv"
    assert write_new(path, b"first\r\n") is True
    assert write_new(str(path), b"second") is False
    assert path.read_bytes() == b"first\r\n"
    assert list(path.parent.iterdir()) == [path]


def test_keeps_a_file_that_appears_during_the_write(disk, monkeypatch):
    path = disk / "marks.csv"
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(b"theirs"))
    assert write_new(path, b"ours") is False
    assert path.read_bytes() == b"theirs"
    assert list(disk.iterdir()) == [path]


def test_a_race_has_one_winner(disk):
    path = disk / "marks.csv"
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda n: write_new(path, bytes([n]) * 100_000), range(8)))
    assert won.count(True) == 1
    assert path.read_bytes() == bytes([won.index(True)]) * 100_000


def test_a_full_disk_names_the_file_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="marks.csv"):
        write_new(tmp_path / "marks.csv", b"data")
    assert not list(tmp_path.iterdir())


def test_a_kill_leaves_nothing_under_the_name(tmp_path):
    path = tmp_path / "marks.csv"
    script = (
        "import os, sys; from yahtzee_lib.common.files import write_new;"
        "os.fsync = lambda _: os._exit(9); write_new(sys.argv[1], b'data')"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert not path.exists()
    assert write_new(path, b"data")


def test_a_file_in_place_of_the_folder_is_an_error(tmp_path):
    (tmp_path / "folder").touch()
    with pytest.raises(OSError, match="folder"):
        write_new(tmp_path / "folder" / "marks.csv", b"data")


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ on Windows")
def test_respects_links_and_the_usual_permissions(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "elsewhere")
    assert write_new(tmp_path / "link", b"data") is False
    assert not (tmp_path / "elsewhere").exists()
    write_new(tmp_path / "ours", b"")
    (tmp_path / "usual").touch()
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_replacement_that_fails_leaves_the_old_data(step, tmp_path, monkeypatch):
    path = tmp_path / "progress.json"
    replace_whole(path, b"old")
    monkeypatch.setattr(os, step, failing(errno.ENOSPC))
    with pytest.raises(OSError, match="progress.json"):
        replace_whole(path, b"new")
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]


def test_a_replacement_waits_for_a_reader_on_windows(tmp_path, monkeypatch):
    tries = [os.replace, failing(errno.EACCES), failing(errno.EACCES)]
    monkeypatch.setattr(os, "replace", lambda *names: tries.pop()(*names))
    replace_whole(tmp_path / "progress.json", b"new")
    assert (tmp_path / "progress.json").read_bytes() == b"new"
