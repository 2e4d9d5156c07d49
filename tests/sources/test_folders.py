import pytest

from argonto.errors import SourceError
from argonto.sources import find_files


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return [root / name for name in names]


def test_a_file_stands_for_itself_even_if_hidden(tmp_path):
    [path] = touch(tmp_path, ".notes")
    assert find_files(path) == [path]


def test_a_folder_gives_its_files_in_order_without_hidden_ones_or_knowledge_bases(tmp_path):
    wanted = touch(tmp_path, "a/z.xml", "b.txt", "c/d/e.nbib")
    touch(tmp_path, ".DS_Store", ".git/config", "my.kb/manifest.json", "my.kb/writer.lock")
    assert find_files(tmp_path) == wanted


def test_a_link_back_to_a_parent_is_not_followed_again(tmp_path):
    wanted = touch(tmp_path, "a/paper.txt")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert find_files(tmp_path) == wanted


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(SourceError, match="absent: no such file or folder"):
        find_files(tmp_path / "absent")


def test_a_folder_with_nothing_to_read_is_refused(tmp_path):
    touch(tmp_path, ".hidden")
    with pytest.raises(SourceError, match="no files to read"):
        find_files(tmp_path)
