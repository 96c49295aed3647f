"""Serves the browser edition as GitHub Pages would, and drives it in a real browser."""

import gzip
import mimetypes
import re
import threading
import zlib
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from urllib.parse import unquote, urlsplit

import nbformat
import openpyxl
from lab import Notebook, expect

PREFIX, SECOND_COPY = "/school/maths/", "/school/statistics/"
MODEL = "jupyterapp.shell.currentWidget.context.model"
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
TEXT = re.compile(r"text/|.*(json|javascript|wasm|svg)")
_SHOWN = """widget => widget.querySelector("select, .noUi-target")
  ? [...widget.querySelectorAll(".widget-html-content")].map(part => part.innerHTML).join()
  : widget.innerHTML"""
_EXECUTE = """async code => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  const request = kernel.requestExecute({ code }), outputs = [];
  request.onIOPub = ({ header, content: { name, text, data, ename, evalue } }) => {
    if (!["stream", "display_data", "execute_result", "error"].includes(header.msg_type)) return;
    const error = ename && `${ename}: ${evalue}`;
    outputs.push({ name, text: text ?? data?.["text/plain"], error });
  };
  await request.done;
  return outputs;
}"""
PATIENCE = 240_000  # milliseconds for any one wait: Python starts slowly on a busy machine
expect.set_options(timeout=PATIENCE)
compressed = cache(lambda data: gzip.compress(data, 6))


class Pages(BaseHTTPRequestHandler):
    """Static files under two sub-paths, compressed, with an ETag, and cached for `max_age`."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        url = urlsplit(self.path)
        name = unquote(url.path).replace(SECOND_COPY, PREFIX)
        path = self.server.folder / name.removeprefix(PREFIX).lstrip("/")
        if path.is_dir() and not name.endswith("/"):
            return self.reply(301, b"", {"Location": f"{url.path}/?{url.query}"})
        path = path / "index.html" if path.is_dir() else path
        if not (name.startswith(PREFIX) and path.is_file()):
            return self.reply(404, b"", {})
        is_held_up = path.name == "pyodide.mjs" and not self.server.has_python
        data = b"await new Promise(() => {});" if is_held_up else path.read_bytes()
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        kind = "text/javascript" if path.suffix in (".js", ".mjs") else kind
        headers = {"Content-Type": kind, "ETag": f'"{zlib.crc32(data)}"'}
        headers["Cache-Control"] = f"max-age={self.server.max_age}"
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.reply(304, b"", headers)
        if TEXT.match(kind) and "gzip" in self.headers.get("Accept-Encoding", ""):
            data, headers["Content-Encoding"] = compressed(data), "gzip"
        self.reply(200, data, headers)

    def reply(self, status, data, headers):
        self.server.sent.append((self.path, len(data)))  # before the client can act on it
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, *, python=True):
    """Yields a server, with its `address` and the list of what it has `sent`.

    Without `python`, a page waits for it for ever, which spares a test that runs no cell the work.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        server.folder, server.sent, server.max_age = folder, [], 600
        server.address = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        server.has_python = python
        server.handle_error = lambda *_: None  # a closed page drops its connections
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def save_download(tab, button, folder):
    """Press a button that downloads a file, save that in `folder`, and return its path."""
    with tab.page.expect_download() as started:
        tab.press(button)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


class SitePage(Notebook):
    """A page of the site. It is driven like a notebook in JupyterLab, and by the bar's buttons."""

    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE)
        self.bar = page.locator("#yahtzee-bar")
        self.news = self.bar.get_by_role("alert")
        self.root = page.locator(".jp-Notebook")
        self.cells = self.root.locator(".jp-CodeCell")
        self.widgets = self.root.locator(".yahtzee-widget")

    def open(self, address, path):
        self.page.goto(f"{address}notebooks/index.html?path={path}")
        return self

    def ready(self):
        expect(self.bar).to_have_attribute("data-state", "ready")
        return self

    def show(self, notebook):
        """Put other cells in the open notebook. Its Python keeps running."""
        self.page.evaluate(f"notebook => {MODEL}.fromJSON(notebook)", notebook)
        expect(self.cells).to_have_count(sum(cell.cell_type == "code" for cell in notebook.cells))

    def notebook(self):
        return nbformat.reads(self.page.evaluate(f"{MODEL}.toString()"), as_version=4)

    def execute(self, source):
        """Run code in the page's Python, and return its text. No cell is drawn, which is slow."""
        outputs = self.page.evaluate(_EXECUTE, source)
        assert [out for out in outputs if out["error"] or out["name"] == "stderr"] == [], source
        return "".join(out["text"] or "" for out in outputs)

    def press(self, label):
        self.bar.get_by_role("button", name=re.compile(f"{label}$")).tap()

    def menu(self, title, item):
        self.page.locator(".lm-MenuBar-itemLabel", has_text=title).first.tap()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).tap()

    def run_all(self, button="Run all"):
        self.press(button)
        expect(self.root).not_to_have_attribute("aria-busy", "true", timeout=4 * PATIENCE)
        expect(self.root.get_by_text("Loading widget")).to_have_count(0)

    def carry_on(self):
        self.run_all("Carry on")

    def source(self, cell):
        return "\n".join(cell.locator(".cm-line").all_text_contents())

    def started(self):
        expect(self.bar.get_by_role("button", name="Upload")).to_be_enabled()
        return self

    def type_at_top(self, text):
        self.cells.first.locator(".cm-content").tap()
        self.page.keyboard.insert_text(text)

    def files(self, method, *args):
        """Call what Jupyter's menus, and Python, call to reach the stored files."""
        call = "([method, args]) => jupyterapp.serviceManager.contents[method](...args)"
        return self.page.evaluate(call, [method, args])

    def stored(self, path):
        return self.files("get", path, {"content": True})["content"]

    def kept(self):
        """The stored file that the bar has just named as an earlier copy."""
        expect(self.news).to_contain_text("earlier/")
        return re.search(r"earlier/.*\.(ipynb|csv)", self.news.inner_text())[0]

    def move_controls(self, widget):
        """Move each slider by touch and each menu, or else press a button, and see a change."""
        widget.scroll_into_view_if_needed()
        controls = widget.locator(".noUi-target, select")
        buttons = widget.locator("button:enabled:not(.widget-upload)")
        for control in controls.all() or buttons.all()[:1]:
            before = widget.evaluate(_SHOWN)
            kind = control.evaluate("control => control.tagName")
            if kind == "SELECT":
                control.select_option(index=int(not control.evaluate("m => m.selectedIndex")))
            elif kind == "BUTTON":
                control.tap()
            else:
                handle = control.get_by_role("slider")
                low, now, high = (
                    float(handle.get_attribute(f"aria-value{n}")) for n in ("min", "now", "max")
                )
                share = 0.1 if now - low > high - now else 0.8
                control.tap(position={"x": control.bounding_box()["width"] * share, "y": 2})
            changed = f"([widget, before]) => ({_SHOWN})(widget) != before"
            self.page.wait_for_function(changed, arg=[widget.element_handle(), before])

    def upload_class(self, widget):
        book, saved = openpyxl.Workbook(), BytesIO()
        for line in ["dice", *[66666] * 40]:
            book.active.append([line])
        book.save(saved)
        table = "Name;Dice\nTable à gauche;33356\n".encode("cp1252")
        for name, data in ("sixes.xlsx", saved.getvalue()), ("one.csv", table):
            with self.page.expect_file_chooser() as chooser:
                widget.locator(".widget-upload").tap()
            chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})
            expect(widget).to_contain_text(f"Showing {name}")

    def download(self, folder):
        return save_download(self, "Download", folder)

    def upload(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("Upload")
        chooser.value.set_files(path)
