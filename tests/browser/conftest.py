import pytest
from lab import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started
