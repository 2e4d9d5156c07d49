import json
import os
import subprocess
import sys
import threading

import pytest

from argonto import KnowledgeBase
from argonto.errors import StorageError
from argonto.graph.folder import FORMAT, Folder
from argonto.graph.vocabulary import DATA
from tests.building import triples


def put(draft, number):
    draft.store.replace({DATA[f"g{number}"]: triples(f"ex:x ex:p {number} .")})


def held(folder):
    with folder.reading() as store:
        return [DATA.name(graph) for graph in store.graphs()]


def snapshots(folder):
    return [path for path in (folder.path / "snapshots").iterdir() if path.is_dir()]


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "test.kb")
    with folder.writing() as draft:
        put(draft, 1)
    return folder


def test_readers_see_a_write_only_when_it_is_published(folder):
    with folder.writing() as draft:
        put(draft, 2)
        assert held(folder) == ["g1"]
        draft.checkpoint()
        put(draft, 3)
        assert held(folder) == ["g1", "g2"]
    assert held(folder) == ["g1", "g2", "g3"]


def test_a_failed_write_leaves_nothing(folder):
    def fail():
        with folder.writing() as draft:
            put(draft, 2)
            raise OSError(28, "No space left on device")

    with pytest.raises(StorageError, match="No space left"):
        fail()
    assert held(folder) == ["g1"]
    assert not list(folder.path.glob("draft*"))


def test_a_killed_writer_leaves_its_last_checkpoint_and_the_next_clears_up(folder):
    script = (
        "import os, sys, pathlib\n"
        "from tests.graph.test_folder import Folder, put\n"
        "with Folder(pathlib.Path(sys.argv[1])).writing() as draft:\n"
        "    put(draft, 2); draft.checkpoint(); put(draft, 3); os._exit(9)\n"
    )
    assert subprocess.run([sys.executable, "-c", script, folder.path]).returncode == 9
    assert held(folder) == ["g1", "g2"]
    with folder.writing() as draft:
        put(draft, 4)
    assert held(folder) == ["g1", "g2", "g4"]
    assert len(snapshots(folder)) == 1


def test_a_snapshot_stays_for_as_long_as_it_is_read(folder):
    with folder.reading() as old:
        with folder.writing() as draft:
            put(draft, 2)
        assert len(snapshots(folder)) == 2
        assert old.graphs() == [DATA["g1"]]
    with folder.writing():
        pass
    assert len(snapshots(folder)) == 1


def test_writers_take_turns_while_readers_see_whole_batches(folder):
    failures = []

    def write(first):
        for number in range(first, first + 6, 2):
            with folder.writing() as draft:
                put(draft, number)
                put(draft, number + 1)

    def read():
        for _ in range(30):
            try:
                assert len(held(folder)) % 2 == 1
            except (AssertionError, StorageError) as error:
                failures.append(error)

    threads = [threading.Thread(target=write, args=(first,)) for first in (10, 20)]
    threads += [threading.Thread(target=read) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert failures == []
    assert len(held(folder)) == 13


def test_without_hard_links_it_publishes_once(folder, monkeypatch):
    def refuse(*_):
        raise OSError("not supported")

    monkeypatch.setattr(os, "link", refuse)
    with folder.writing() as draft:
        put(draft, 2)
        draft.checkpoint()
        assert held(folder) == ["g1"]
    assert held(folder) == ["g1", "g2"]


def test_a_newer_format_is_refused_and_left_alone(folder):
    manifest = folder.path / "manifest.json"
    manifest.write_text(json.dumps({"format": FORMAT + 1}))
    with pytest.raises(StorageError, match=rf"format {FORMAT + 1}.*Upgrade argonto"):
        KnowledgeBase(folder.path)
    with pytest.raises(StorageError, match="newer"), folder.writing():
        pass
    assert len(snapshots(folder)) == 1


@pytest.mark.parametrize(
    "content", ["", "[]", '{"name": "app"}', '{"format": "1"}', '{"format": 1, "snapshot": "../x"}']
)
def test_a_damaged_manifest_is_named(folder, content):
    (folder.path / "manifest.json").write_text(content)
    with pytest.raises(StorageError, match=r"manifest\.json"):
        KnowledgeBase(folder.path)


def test_a_damaged_snapshot_is_an_error_with_a_remedy(folder):
    for table in snapshots(folder)[0].glob("*.sst"):
        table.write_bytes(b"")
    with pytest.raises(StorageError, match="restore"):
        held(folder)
    with pytest.raises(StorageError, match="restore"), folder.writing():
        pass


def test_other_peoples_files_are_never_taken_for_a_knowledge_base(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(StorageError, match="other files"):
        KnowledgeBase(tmp_path)
    with pytest.raises(StorageError, match="is a file"):
        KnowledgeBase(tmp_path / "notes.txt")


def test_reading_creates_nothing(kb):
    assert kb.list() == []
    assert not kb.path.exists()
    with pytest.raises(StorageError, match="no knowledge base"):
        KnowledgeBase(kb.path, create=False)
