import pytest

from tests.readers.loading import load_file


@pytest.fixture
def write(tmp_path):
    def write(content, name="data.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def load(write):
    """Saves the content as a file, and loads it."""
    return lambda content, name="data.csv", **flags: load_file(write(content, name), **flags)
