"""Checks a page with axe-core, which npm fetches once. It is only unpacked, never installed."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from yahtzee_lib.common.files import write_new
from yahtzee_teach.site.downloads import CACHE

VERSION = "4.14.1"
SCRIPT = CACHE.with_name(f"test-axe-{VERSION}.js")
_RUN = """async () => (await axe.run()).violations.flatMap(
  ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""


def axe_findings(page):
    if not SCRIPT.exists():
        with tempfile.TemporaryDirectory() as scratch:
            pack = [shutil.which("npm"), "pack", "--ignore-scripts", f"axe-core@{VERSION}"]
            subprocess.run(pack, cwd=scratch, check=True, capture_output=True)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
                write_new(SCRIPT, package.extractfile("package/axe.min.js").read())
    if not page.evaluate("Boolean(window.axe)"):
        page.add_script_tag(path=SCRIPT)
    return page.evaluate(_RUN)
