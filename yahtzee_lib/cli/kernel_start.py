"""Each kernel runs this as it starts, so that advice is there before any cell has been run."""

import IPython

if _shell := IPython.get_ipython():
    _shell.run_line_magic("load_ext", "yahtzee_lib.exercises.checker.advice")
