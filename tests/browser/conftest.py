import pytest
from lab import Notebook, chromium, workbook


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("workbook")


@pytest.fixture(scope="module")
def url_of(folder):
    """One JupyterLab for a file of tests."""
    with workbook(folder) as started:
        yield started


@pytest.fixture
def open_lesson(browser, folder, url_of):
    """Opens a fresh copy of a lesson. On the way out, checks for errors and outside requests."""
    opened, fresh = [], {path: path.read_bytes() for path in folder.glob("*.ipynb")}

    def open_(name):
        opened.append(Notebook(browser, url_of(name)))
        return opened[-1]

    yield open_
    faults = [[*each.errors.all_inner_texts(), *each.outside_requests] for each in opened]
    for notebook in opened:
        notebook.close()
    for path, content in fresh.items():
        path.write_bytes(content)
    assert not any(faults), faults
