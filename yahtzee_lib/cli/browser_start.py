"""What the browser's kernel runs as it starts. It leaves no name behind for a lesson to meet."""


def _prepare() -> None:
    import os
    from collections import Counter
    from collections.abc import Callable
    from functools import partial
    from importlib.util import find_spec

    from pyodide_kernel import stderr_stream, stdout_stream

    from yahtzee_lib._support import notebook
    from yahtzee_lib.common import workbook
    from yahtzee_lib.exercises.checker import advice

    if find_spec("matplotlib"):  # the teacher's notebook starts without it
        from yahtzee_lib import display  # noqa: F401  slow, so done while the reader reads

    shell, write, warn = notebook.running_notebook(), stdout_stream.write, stderr_stream.write
    sent: Counter[object] = Counter()

    def rationed(send: Callable[..., None], *args: object, **kwargs: object) -> None:
        """An endless loop that prints would swamp the page, and with it the Stop button."""
        sent[send, shell.execution_count] += not kwargs.get("update")
        if sent[send, shell.execution_count] < 4000:
            send(*args, **kwargs)
        elif sent[send, shell.execution_count] == 4000:
            write("\n… The rest is not shown. If this cell never ends, press ■ Stop.\n")

    def warn_unless_empty(text: str) -> None:
        if text:  # an empty warning would leave a red strip
            rationed(warn, text)

    stdout_stream.write = partial(rationed, write)
    stderr_stream.write = warn_unless_empty
    shell.display_pub.publish = partial(rationed, shell.display_pub.publish)
    shell.Completer.use_jedi = False
    advice.load_ipython_extension(shell)

    # Over plain http the kernel cannot see the browser's files, so it uses its own copy of data/.
    if not os.path.isdir("/drive"):
        os.chdir(workbook.lessons_folder())


if __name__ == "__main__":
    _prepare()
    del _prepare
