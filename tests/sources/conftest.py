import pytest

from argonto.sources import read_file


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a file whose name says nothing of its format."""

    def read(content, name="export.dat"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path)

    return read
