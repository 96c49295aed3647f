import pytest
from hypothesis import settings
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from yahtzee_lib.exercises.checker.watchdog import Watched

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LESSON = """
from yahtzee_lib.exercises import Count, Function, Lesson
lesson = Lesson("{}", "Sample")
@lesson.question(n=6)
def q1(n):
    return Count("How many?", answer=n, hints=["First.", "Second.", "Third."])
@lesson.question()
def q2():
    return Function("Double it.", code="def double(n): return 2 * n", inputs=[1, 2])
"""


@pytest.fixture
def untimed(monkeypatch):
    """Judges a function without timing each line, which is most of the work and is tested apart."""
    monkeypatch.setattr(Watched, "_each_call", lambda *_: None)


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """Starts a shell afresh in a learner's folder, and gives a function that runs a cell."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / ".ipython"))
    monkeypatch.delenv("YAHTZEE_PROGRESS")
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)

    def stop():
        if InteractiveShell.initialized():
            InteractiveShell.instance().restore_sys_module_state()
            InteractiveShell.clear_instance()

    def start(number="01"):
        stop()
        shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
        shell.kernel = None  # as a notebook's shell has

        def run(source):
            with capture_output() as captured:
                shell.run_cell(source, store_history=True)
            return captured.stdout + "\n".join(o.data["text/plain"] for o in captured.outputs)

        run(LESSON.format(number))
        return run

    yield start
    stop()
