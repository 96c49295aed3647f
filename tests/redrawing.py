from contextlib import contextmanager


@contextmanager
def one_redraw(explorer):
    """Change several of an explorer's controls, and have it draw only the end result."""
    explorer.paused = True
    yield
    explorer.paused = False
    explorer.redraw()
