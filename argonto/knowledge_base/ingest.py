"""Read, mine, describe, store: the work behind ``add`` and ``refresh``."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from pyoxigraph import NamedNode

from argonto.errors import SourceError
from argonto.graph.description import Description
from argonto.graph.documents import describe_entry, stored_entry
from argonto.graph.editor import Editor
from argonto.graph.findings import AnalysisDescriber, model_node
from argonto.graph.folder import Draft
from argonto.graph.identity import Entry
from argonto.graph.intake import Intake
from argonto.graph.lexicon import lexicon_of
from argonto.graph.store import Store
from argonto.graph.vocabulary import DATA
from argonto.knowledge_base.reports import AddReport, Progress, RefreshReport, tracked
from argonto.mining import MODEL_NAME, MODEL_VERSION, mine
from argonto.records import Skipped
from argonto.sources import find_files, read_file
from argonto.text.names import printable

BATCH = 50
"""Documents that are mined and then written to the draft together."""
CHECKPOINT = 500
"""Documents between two snapshots. Flushing this often also bounds the store's memory."""


class Reading:
    """The records of some files and folders. A file is read whole before any of it is given."""

    def __init__(self, paths: Iterable[Path], progress: Progress | None) -> None:
        self._files = [(file, path) for path in paths for file in find_files(path)]
        self._progress = progress
        self.skipped: list[Skipped] = []
        self.unreadable: dict[str, str] = {}
        self.without_abstract = 0

    def __iter__(self) -> Iterator[Entry]:
        several = len(self._files) > 1
        for file, named in tracked(self._files, "Files", self._progress if several else None):
            try:
                records = read_file(file)
            except SourceError as error:
                self.unreadable[str(file)] = str(error)
                self.skipped.append(Skipped(str(file), str(error)))
                continue
            source, corpus = _name(file), _name(named)
            shown = self._progress if len(records) > 1 else None
            for record in tracked(records, "Records", shown):
                if isinstance(record, Skipped):
                    self.skipped.append(record)
                else:
                    self.without_abstract += not record.text.strip()
                    yield Entry(record, source, corpus)
        if len(self.unreadable) == len({file for file, _ in self._files}):
            first, *others = self.unreadable.values()
            more = f" {len(others)} more could not be read either." if others else ""
            raise SourceError(first + more)


class Miner:
    """Mines documents with the cue words in force, and stores the results."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._lexicon = lexicon_of(editor.axioms)
        self._model = model_node(MODEL_NAME, MODEL_VERSION)

    def store(self, entries: Mapping[NamedNode, Entry | None]) -> None:
        """Write one batch. None removes a document."""
        descriptions = {node: Description() for node in entries}
        for node, entry in entries.items():
            if entry:
                document, out = entry.document, descriptions[node]
                describe_entry(out, node, entry)
                analysis = mine(document, self._lexicon)
                AnalysisDescriber(out, node, document.text, analysis, self._model).describe()
        self._editor.write(descriptions)


def add(draft: Draft, editor: Editor, reading: Reading, entries: Iterable[Entry]) -> AddReport:
    """Store the entries of a reading that are new or changed."""
    miner, intake = Miner(editor), Intake(draft.store)
    unpublished = 0
    for entry in entries:
        intake.offer(entry)
        if len(intake) >= BATCH:
            unpublished += len(intake)
            miner.store(intake.take())
        if unpublished >= CHECKPOINT:
            draft.checkpoint()
            unpublished = 0
    miner.store(intake.take())
    added, updated, unchanged = intake.counts()
    return AddReport(
        added=added,
        updated=updated,
        unchanged=unchanged,
        skipped=tuple(reading.skipped),
        unreadable=tuple(reading.unreadable),
        without_abstract=reading.without_abstract,
    )


def refresh(editor: Editor, progress: Progress | None) -> RefreshReport:
    """Mine every stored text again."""
    store, miner = editor.store, Miner(editor)
    before = _results(store)
    documents = store.documents()
    for batch in _batches(documents, progress):
        miner.store({node: stored_entry(store, node) for node in batch})
    after = _results(store)
    return RefreshReport(
        documents=len(documents),
        added=tuple(sorted(after.keys() - before.keys())),
        removed=tuple(sorted(before.keys() - after.keys())),
        changed=tuple(sorted(k for k in before.keys() & after.keys() if before[k] != after[k])),
    )


def _batches(nodes: Sequence[NamedNode], progress: Progress | None) -> Iterator[list[NamedNode]]:
    stream = tracked(nodes, "Mining again", progress)
    while batch := list(islice(stream, BATCH)):
        yield batch


def _results(store: Store) -> dict[str, tuple[str, str]]:
    return {
        DATA.name(row.node("finding")): (row.text("direction"), row.text("significance"))
        for row in store.select("upkeep/results")
    }


def _name(path: Path) -> str:
    """A file's own name, in characters that every export can hold."""
    return printable(path.resolve().name or str(path))
