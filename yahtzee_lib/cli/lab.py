"""Runs JupyterLab, set up for the lessons."""

import math
import os
import secrets
import signal
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..classroom.spreadsheets import MAX_CLASS_BYTES
from ..common.workbook import strip_widgets

HERE = Path(__file__).parent

# Parts of JupyterLab's page that would call another host, or a server extension that is off.
UNWANTED_PLUGINS = [
    "@jupyterlab/apputils-extension:announcements",
    "@jupyterlab/extensionmanager-extension",
    "@jupyter-notebook/lab-extension",
]


def launch(notebook: Path, port: int, *, browser: bool) -> None:
    """Open a notebook, and serve its folder until JupyterLab is stopped."""
    print("\nStarting JupyterLab...")
    warnings.filterwarnings("ignore", module="jupyter_events")  # meant for Jupyter's developers
    # These imports are slow, and fix where the learner's own settings (the theme, say) are kept.
    import zmq
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    # From here Jupyter reads no configuration file, so none can turn off the token, open the
    # server to the network or load other server extensions.
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    os.environ["PYTHONSTARTUP"] = str(HERE / "kernel_start.py")
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    page = f"/lab/tree/{quote(notebook.name)}"
    with tempfile.TemporaryDirectory(prefix="yahtzee-", ignore_cleanup_errors=True) as layouts:
        settings = {
            "ServerApp": {
                "ip": "127.0.0.1",
                "port": port,
                "root_dir": str(notebook.parent),
                "allow_root": True,
                "log_level": "ERROR",
                "jpserver_extensions": {"jupyterlab": True, "jupyter_lsp": True},
                "tornado_settings": {
                    "page_config_hook": _without_unwanted_plugins,
                    # Room for an oversized class file to arrive, and be refused with a reason.
                    "websocket_max_message_size": 20 * MAX_CLASS_BYTES,
                },
            },
            "IdentityProvider": {"token": token},
            # Where Jupyter can encrypt its link to the kernel, it warns unless it does.
            "MappingKernelManager": {"transport_encryption": "auto"} if zmq.has("curve") else {},
            "LanguageServerManager": {"autodetect": False},
            "LabApp": {
                "default_url": page,
                "log_level": "ERROR",
                "open_browser": browser,
                "workspaces_dir": layouts,  # no tabs left over from another folder
                "app_settings_dir": str(HERE),  # overrides.json saves every few seconds
                "news_url": None,
                "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
                "extension_manager": "readonly",
            },
        }
        server = LabApp.initialize_server(config=Config(settings))  # type: ignore[no-untyped-call]
        server.contents_manager.register_pre_save_hook(save_pictures_of_widgets)
        # With nowhere to look for kernels, Jupyter offers only the Python that it is running on.
        server.kernel_spec_manager.kernel_dirs = []
        _stop_on_signals(server)
        server.io_loop.add_callback(
            print,
            f"{'If no browser opens, copy' if browser else 'Copy'} this address into a browser:\n\n"
            f"    http://127.0.0.1:{server.port}{page}?token={quote(token, safe='')}\n\n"
            "Keep this window open while you work. To finish, save and press Ctrl+C twice here.",
        )
        server.start()
    print("\nJupyterLab has stopped.")


def _stop_on_signals(server: Any) -> None:
    """Ctrl+C is also how people copy text, so while a lesson is open it must be pressed twice."""
    asked_at = -math.inf

    def on_ctrl_c(*_: object) -> None:
        nonlocal asked_at
        if server.kernel_manager.list_kernel_ids() and time.monotonic() - asked_at > 10:
            asked_at = time.monotonic()
            print("\nStill running. To finish, save your lesson and press Ctrl+C twice.")
        else:
            server.stop(from_signal=True)

    signal.signal(signal.SIGINT, on_ctrl_c)
    signal.signal(signal.SIGTERM, lambda *_: server.stop(from_signal=True))


def _without_unwanted_plugins(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    disabled = [*page.get("disabledExtensions", []), *UNWANTED_PLUGINS]
    return {**page, "disabledExtensions": disabled, "buildCheck": False}


def save_pictures_of_widgets(model: dict[str, Any], **_: object) -> None:
    """Make a reopened lesson show a picture of each widget, not "model not found"."""
    if model.get("type") == "notebook" and model.get("content"):
        model["content"] = strip_widgets(model["content"], only_pictured=True)
