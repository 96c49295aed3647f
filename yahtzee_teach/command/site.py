"""The job that makes the browser edition."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from yahtzee_lib.common.command import full_path, stopping_tidily

from .arguments import Jobs, Options, add_job

_PORT = 8642  # always the same if it can be, because a browser keeps work under the address


def _web(options: Options) -> None:
    try:
        from ..site.build import build_site
    except ModuleNotFoundError as error:
        raise ValueError(
            f"The browser edition needs {error.name}. Run 'python start.py teach web', which "
            'installs it, or in the downloaded folder: python -m pip install ".[web]"'
        ) from None

    print("Building the browser edition...")
    with stopping_tidily():
        build_site(options.out, options.pyodide)
    print(f"The site is in {options.out}\nCopy all of it to a web server, at any path.")
    if options.serve:
        _serve(options.out)


def _serve(site: Path) -> None:
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

    class Handler(SimpleHTTPRequestHandler):
        # Windows may have been told other types for these, and a browser would refuse them.
        extensions_map = {".js": "text/javascript", ".mjs": "text/javascript"}

        def log_message(self, format: str, *args: object) -> None:
            pass

    handler = partial(Handler, directory=str(site))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", _PORT), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ on this machine. Ctrl+C stops it.")
        server.serve_forever()


def add_jobs(jobs: Jobs) -> None:
    web = add_job(
        jobs,
        _web,
        "make the browser edition, which pupils open from a link",
        "It is a folder of static files for any web server. The first build downloads Python for "
        "the browser. An earlier build is replaced, unless you have changed or added a file in it.",
        "--serve",
        out="browser-edition",
    )
    web.add_argument(
        "--pyodide",
        type=full_path,
        metavar="FOLDER",
        help="take Pyodide's files from this folder, and do not download them",
    )
    web.add_argument("--serve", action="store_true", help="then show it, on this machine only")
