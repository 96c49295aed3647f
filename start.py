"""Set up the Yahtzee Odds workbook, if need be, and run it.

    python start.py [FOLDER] [OPTIONS]    open the workbook
    python start.py teach [ARGUMENTS]     run the teacher's command
    python start.py test [ARGUMENTS]      run the tests

Everything is installed in the folder .venv, beside this file (on Windows, see `environment_for`).
"""

# Even Python 2 must be able to read this file, to be told that it is too old. So the types are
# in comments, and there are no f-strings.
# ruff: noqa: E402, UP031, UP036

import sys


def finish(outcome):
    # type: (object) -> None
    """Exit. A window opened by a double click would close on a failure, so wait for Enter."""
    if isinstance(outcome, str):
        sys.stderr.write(outcome + "\n")
    if outcome and len(sys.argv) == 1 and sys.stdin and sys.stdin.isatty():
        sys.stderr.write("Press Enter to close.\n")
        sys.stdin.readline()
    sys.exit(outcome if isinstance(outcome, int) else 1)


if sys.version_info < (3, 11):
    finish(
        "The workbook needs Python 3.11 or later, and this is Python %d.%d.\n"
        "Try 'python3 start.py' (on Windows, 'py start.py'), or get a newer Python from\n"
        "https://www.python.org/downloads/" % sys.version_info[:2]
    )

import hashlib
import importlib.util
import json
import os
import signal
import subprocess
from pathlib import Path


def environment_for(root, windows):
    # type: (Path, bool) -> Path
    """Where to install. Windows allows a path 260 characters, and JupyterLab's own take 162."""
    if windows and (len(str(root)) > 70 or "onedrive" in str(root).lower()):
        own = Path(os.environ.get("LOCALAPPDATA") or Path.home(), "yahtzee-odds")
        return own / hashlib.sha256(os.fsencode(root)).hexdigest()[:8]
    return root / ".venv"


WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = environment_for(ROOT, WINDOWS)
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
RECORD = VENV / "yahtzee-install.json"  # what was installed, and where
AGAIN = "Run the same command again, and it will carry on from here."


def main(arguments):
    # type: (list[str]) -> int
    module, extra, rest = choose(arguments)
    os.environ.pop("PYTHONPATH", None)  # packages from elsewhere would hide the environment's own
    try:
        set_up(extra)
        if module == "pytest":
            os.chdir(ROOT)
        return hand_over([str(PYTHON), "-P", "-m", module] + rest)
    except KeyboardInterrupt:
        sys.stderr.write("\nThe set-up was interrupted. %s\n" % AGAIN)
        return 130
    except subprocess.CalledProcessError:
        sys.exit(
            "\nThe install failed, and the lines above say why. Most often there is no internet\n"
            "connection, which installing needs, or the disk is full.\n" + AGAIN
        )
    except (OSError, ValueError) as error:
        sys.exit(
            "Could not set up the workbook: %s\n"
            "Keep the whole of %s together, somewhere that you can write to." % (error, ROOT)
        )


def choose(arguments):
    # type: (list[str]) -> tuple[str, str, list[str]]
    """The module to run, the optional extra that it needs, and its arguments."""
    if arguments[:1] == ["test"]:
        return "pytest", "test", arguments[1:]
    if arguments[:1] == ["teach"]:
        extra = "web" if arguments[1:2] == ["web"] else ""
        return "yahtzee_teach", extra, arguments[1:]
    return "yahtzee_lib.cli", "", arguments


def set_up(extra):
    # type: (str) -> None
    """Install the workbook and `extra`, unless the record shows that this is done already."""
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    try:
        record = json.loads(RECORD.read_bytes())
    except (OSError, ValueError):
        record = {}
    moved = record.get("root", str(ROOT)) != str(ROOT)
    sound = (
        not moved
        and record.get("project") == project
        and succeeds("import importlib.metadata as m; m.version('yahtzee-odds')")
    )
    extras = record.get("extras", []) if sound else []
    if sound and (not extra or extra in extras):
        return

    sys.stdout.write("Installing into %s. This can take a few minutes.\n" % VENV)
    sys.stdout.flush()
    write_link()
    if moved or not succeeds("import sys; assert sys.version_info >= (3, 11)"):
        make_environment()
    if not succeeds("import importlib.metadata as m; m.version('pip')"):
        require("ensurepip")
        subprocess.run([PYTHON, "-Im", "ensurepip", "--default-pip"], check=True)
    options = ["--editable", ".[%s]" % extra if extra else "."]
    if record.get("unfinished"):  # a package that was cut off half-way looks installed
        options.append("--ignore-installed")
    elif moved:  # every installed command has the old path written in it
        options.append("--force-reinstall")
    # If an extra cannot be had, what was installed before goes on working.
    save_record(dict(record, unfinished=True, project=project if sound else ""))
    install(options)
    write_link()
    extras += [extra] if extra else []
    save_record({"root": str(ROOT), "project": project, "extras": extras})


def install(options):
    # type: (list[str]) -> None
    pip = [str(PYTHON), "-X", "utf8", "-Pm", "pip", "install", "--disable-pip-version-check"]
    pip += ["--no-input", "--no-user"] + options
    subprocess.run(pip, cwd=ROOT, check=True)


def save_record(record):
    # type: (object) -> None
    RECORD.write_text(json.dumps(record), encoding="utf-8")


def succeeds(code):
    # type: (str) -> bool
    """Whether the environment's Python can run `code`."""
    try:
        return subprocess.run([PYTHON, "-Ic", code], capture_output=True).returncode == 0
    except OSError:
        return False


def require(module):
    # type: (str) -> None
    if importlib.util.find_spec(module) is None:
        sys.exit(
            "This Python has no '%s' module, which the set-up needs. On Debian or Ubuntu, run\n"
            "    sudo apt install python%d.%d-venv\n"
            "and start again. Elsewhere, get Python from https://www.python.org/downloads/"
            % (module, sys.version_info[0], sys.version_info[1])
        )


def make_environment():
    # type: () -> None
    """Make .venv, or renew its Python and leave the rest of it alone."""
    ours = RECORD.exists() or (VENV / "pyvenv.cfg").exists()
    if not ours and os.path.lexists(VENV) and (not VENV.is_dir() or any(VENV.iterdir())):
        sys.exit("%s is not a Python environment. Rename it, and start again." % VENV)
    require("venv")
    require("ensurepip")
    import venv

    VENV.mkdir(exist_ok=True)
    RECORD.touch()
    for link in PYTHON.parent.glob("python*"):
        if link.is_symlink():  # it may lead to a Python that has gone
            link.unlink()
    venv.create(VENV, symlinks=not WINDOWS)


def write_link():
    # type: () -> None
    """Spell pip's link to the workbook in ASCII: Python 3.11 may not start if it has an accent."""
    packages = "Lib/site-packages" if WINDOWS else "lib/*/site-packages"
    for link in VENV.glob(packages + "/*yahtzee_odds.pth"):
        link.write_text("import sys; sys.path.append(%s)\n" % ascii(str(ROOT)), encoding="ascii")


def hand_over(command):
    # type: (list[str]) -> int
    """Run `command` as if the environment were active, leaving Ctrl+C for it to deal with."""
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", os.defpath)
    # Python skips the link to the workbook if it is hidden, as it is in a folder on iCloud.
    os.environ["PYTHONPATH"] = str(ROOT)
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        status = main(sys.argv[1:])  # type: object
    except SystemExit as stop:
        status = stop.code
    finish(status)
