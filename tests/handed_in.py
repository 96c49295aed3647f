"""Simulated pupils' notebooks, and the files that a learning platform makes of them."""

import copy
import csv
import io
import json
import zipfile

HEADINGS = ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade"]
HEADINGS += ["Grade can be changed", "Last modified (grade)", "Feedback comments"]


def exercise(notebook, question):
    return next(cell for cell in notebook.cells if f"{question}.check(" in cell.source)


def filled(notebook, name="", **answers):
    """A copy with a name typed, and with `q1="1/6"` put in as `answer_1 = 1/6` and checked."""
    notebook = copy.deepcopy(notebook)
    if name:
        notebook.cells[1].source = f'my_name = "{name}"  # type your name between the quotes'
    for question, answer in answers.items():
        variable = f"answer_{question[1:]}"
        exercise(notebook, question).source = f"{variable} = {answer}\n{question}.check({variable})"
    return notebook


def as_file(contents):
    return contents if isinstance(contents, bytes) else json.dumps(contents).encode()


def save(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_file(contents))
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, as_file(contents))
    return path


def worksheet(pupils, maximum="100.00"):
    """The rows of Moodle's grading worksheet, for a dict from IDs to names."""
    rest = ["Submitted for grading", "", maximum, "Yes", "-", ""]
    rows = ([f"Participant {n}", name, f"{n}@example.org", *rest] for n, name in pupils.items())
    return [list(HEADINGS), *rows]


def as_csv(rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def read_csv(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def table(path):
    """The rows of a table of marks, by pupil."""
    headings, *rows = read_csv(path.read_bytes())
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}
