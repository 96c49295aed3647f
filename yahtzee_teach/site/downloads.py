"""The pinned files that the site takes from their makers, each checked against its hash."""

import hashlib
import subprocess
import sys
import tomllib
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION
from platformdirs import user_cache_path

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8"))
PYODIDE_URL = PYODIDE_CDN_URL.replace(PYODIDE_VERSION, PINS["version"])
CACHE = user_cache_path("yahtzee-odds") / "web"
_AGAIN = "Check the internet connection and any web filter, and run the same command again."


def lacking(folder: Path, source: str) -> list[str]:
    """The files from "pyodide" or "pip" that are not in `folder` as their makers published them."""
    there = [name for name in PINS[source] if (folder / name).is_file()]
    hashes = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in there}
    return [name for name, pinned in PINS[source].items() if hashes.get(name) != pinned]


def pinned_files(folder: Path | None) -> list[Path]:
    """Every pinned file. Pyodide's must be in `folder`, if one is named, and pip's may be."""
    if folder and (names := lacking(folder, "pyodide")):
        raise ValueError(
            f"--pyodide must name a folder with the files of Pyodide {PINS['version']}. "
            f"In {folder} these are missing, or have the wrong hash: {', '.join(names)}."
        )
    paths = []
    for source, download in ("pyodide", _from_pyodide), ("pip", _from_pip):
        home = folder if folder and not lacking(folder, source) else CACHE
        if wanted := lacking(home, source):
            print(f"Downloading {len(wanted)} files into {CACHE}")
            CACHE.mkdir(parents=True, exist_ok=True)
            for name in wanted:
                (CACHE / name).unlink(missing_ok=True)  # or pip might keep a damaged one
            download(wanted)
        if wrong := lacking(home, source):
            raise ValueError(f"The download of {wrong[0]} has the wrong hash. {_AGAIN}")
        paths += [home / name for name in PINS[source]]
    return paths


def _from_pyodide(names: list[str]) -> None:
    for name in names:
        try:
            with urlopen(f"{PYODIDE_URL}/{name}", timeout=60) as response:
                (CACHE / name).write_bytes(response.read())
        except (OSError, HTTPException) as error:
            raise ValueError(f"Could not fetch {PYODIDE_URL}/{name} ({error}). {_AGAIN}") from None


def _from_pip(names: list[str]) -> None:
    parts = [name.removesuffix(".whl").split("-") for name in names]
    for platform in {part[-1] for part in parts}:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += [f"--python-version={PINS['info']['python']}", f"--platform={platform}"]
        command += [f"{part[0]}=={part[1]}" for part in parts if part[-1] == platform]
        pip = subprocess.run(command, cwd=CACHE, capture_output=True, errors="replace")
        if pip.returncode:
            raise ValueError(f"pip could not fetch the packages. {_AGAIN} It said:\n{pip.stderr}")
