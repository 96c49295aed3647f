"""Drives a real JupyterLab, started as a learner starts it, in a real browser."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)

# The first has no window to look after, and so takes less of the processor.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
BROWSERS += ["google-chrome", "chrome", "msedge"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def browser_path():
    found = os.environ.get("YAHTZEE_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if not found:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(
            "No browser found. Install Chromium (on Debian: apt-get install chromium), "
            "or set YAHTZEE_BROWSER to the path of Chrome or Edge."
        )
    return found


@contextmanager
def chromium():
    path = browser_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def workbook(folder):
    """Run `yahtzee-workbook` on a folder. Yields a function from a notebook's name to its URL."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(8)
    private = ("JUPYTER_DATA_DIR", "JUPYTERLAB_SETTINGS_DIR", "IPYTHONDIR")
    env = {name: str(folder / ".private" / name) for name in private}
    if version("jupyterlab").startswith(("4.3.", "4.4.")):
        # These leave the cells that are out of sight off the page, where a test cannot find them.
        settings = Path(env["JUPYTERLAB_SETTINGS_DIR"], "@jupyterlab", "notebook-extension")
        settings.mkdir(parents=True)
        (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}', "utf-8")
    command = [sys.executable, "-m", "yahtzee_lib.cli", folder, "--no-browser", f"--port={port}"]
    with subprocess.Popen(
        command,
        env={**os.environ, **env, "JUPYTER_TOKEN": token},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address = next(filter(None, found))[0]
            yield lambda name: f"{address}/lab/tree/{quote(name)}?reset&token={token}"
        finally:
            server.terminate()
            server.communicate()


class Notebook:
    """One notebook, open in its own browser window."""

    def __init__(self, browser, url, width=1200, height=900):
        self.page = page = browser.new_page(viewport={"width": width, "height": height})
        self.outside_requests = []
        self._url, self._host = url, urlsplit(url).netloc
        page.on("request", self._note_request)
        with page.expect_response(lambda r: ".ipynb?" in r.url and "content=1" in r.url) as opened:
            page.goto(url)
        kinds = [cell["cell_type"] for cell in opened.value.json()["content"]["cells"]]
        self._code_cells = kinds.count("code")
        self.root = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook")
        self.cells = self.root.locator(".jp-CodeCell")
        self.widgets = self.root.locator(".yahtzee-widget")
        expect(page.locator(".jp-StatusBar-Widget, #jp-main-statusbar")).to_contain_text("| Idle")

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.netloc != self._host:
            self.outside_requests.append(request.url)

    def close(self):
        """Close the window, and stop the server's kernels."""
        api, token = f"http://{self._host}/api/sessions", self._url.rpartition("token=")[2]
        self.page.goto("about:blank")
        for session in self.page.request.get(f"{api}?token={token}").json():
            self.page.request.delete(f"{api}/{session['id']}?token={token}")
        self.page.close()

    def menu(self, *labels):
        self.page.locator(".lm-MenuBar-itemLabel", has_text=labels[0]).first.click()
        for label in labels[1:]:
            self.page.locator(".lm-Menu").get_by_text(label, exact=True).first.click()

    def run_all(self):
        self.menu("Run", "Run All Cells")
        # JupyterLab adds cells to the page bit by bit, so the last one there may not be the last.
        prompts = self.cells.locator(".jp-InputPrompt")
        finished = prompts.nth(self._code_cells - 1).filter(has_text=re.compile(r"\d"))
        expect(finished.or_(self.errors).first).to_be_attached(timeout=120_000)
        expect(self.root.get_by_text("Loading widget")).to_have_count(0)

    @property
    def errors(self):
        return self.root.locator(
            "[data-mime-type='application/vnd.jupyter.error'], "
            "[data-mime-type='application/vnd.jupyter.stderr']:has-text('Error'), "
            "[data-mime-type='application/vnd.jupyter.stderr']:has-text('Warning'), "
            ".jp-OutputArea-output:has-text('Error displaying widget')"
        )

    def cell(self, text):
        """The first code cell whose source holds the text."""
        return self.cells.filter(has=self.page.locator(".cm-content", has_text=text)).first

    def start(self, cell, source):
        """Replace a cell's source from the keyboard, start it, and return the cell."""
        cell = self.cells.nth(cell.evaluate(_PLACE))
        cell.scroll_into_view_if_needed()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self.page.keyboard.press("ControlOrMeta+Enter")
        return cell

    def run(self, cell, source):
        """`start`, then wait for the cell to finish, and return its output area."""
        before = cell.locator(".jp-InputPrompt").text_content()
        cell = self.start(cell, source)
        finished = re.compile(rf"^(?!{re.escape(before)})\[\d+\]")
        expect(cell.locator(".jp-InputPrompt")).to_have_text(finished)
        return cell.locator(".jp-OutputArea")


_PLACE = "cell => [...cell.closest('.jp-Notebook').querySelectorAll('.jp-CodeCell')].indexOf(cell)"
