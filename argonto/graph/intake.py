"""Joins incoming records with each other and with the documents already stored."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count

from pyoxigraph import Literal, NamedNode

from argonto.graph.documents import stored_entry
from argonto.graph.identifiers import digest
from argonto.graph.identity import Entry
from argonto.graph.store import Store
from argonto.records import Document


@dataclass
class _History:
    """A document's fingerprint before this run (None if it is new) and now."""

    before: str | None
    now: str


class Intake:
    """Collects one run's records into batches of documents to write, and accounts for each."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pending: dict[NamedNode, Entry | None] = {}
        self._by_alias: dict[str, set[NamedNode]] = defaultdict(set)
        self._histories: dict[NamedNode, _History] = {}
        self._records = 0

    def __len__(self) -> int:
        return len(self._pending)

    def offer(self, entry: Entry) -> None:
        """Take a record: as a new document, or into the one that it duplicates."""
        self._records += 1
        matches = self._matches(entry)
        if not matches:
            self._stage(self._free_iri(entry), None, entry)
            return
        (node, known), *others = matches
        merged = known.updated_by(entry)
        for other_node, other in others:
            # The record carries the keys of two documents, which thereby prove to be one.
            if _identified(entry) and merged.may_be(other):
                merged = other.updated_by(merged)
                self._pending[other_node] = None
                self._histories.pop(other_node, None)
        if merged != known:
            self._stage(node, known, merged)

    def take(self) -> dict[NamedNode, Entry | None]:
        """The documents to write now. None stands for one that has become part of another."""
        batch, self._pending = self._pending, {}
        self._by_alias.clear()
        return batch

    def counts(self) -> tuple[int, int, int]:
        """How many records added a document, changed one, and changed nothing."""
        histories = self._histories.values()
        added = sum(history.before is None for history in histories)
        updated = sum(history.before not in (None, history.now) for history in histories)
        return added, updated, self._records - added - updated

    def _matches(self, entry: Entry) -> list[tuple[NamedNode, Entry]]:
        """The documents that a record may be: that of its PMID, of its DOI, then the others."""
        rows = self._store.select("upkeep/documents-by-alias", alias=map(Literal, entry.aliases))
        nodes = {row.node("document") for row in rows}
        nodes.update(*(self._by_alias.get(alias, ()) for alias in entry.aliases))
        known = [
            (
                node,
                self._pending[node] if node in self._pending else stored_entry(self._store, node),
            )
            for node in nodes
        ]
        return sorted(
            ((node, other) for node, other in known if other and entry.may_be(other)),
            key=lambda pair: (not pair[1].document.pmid, not pair[1].document.doi, pair[0].value),
        )

    def _free_iri(self, entry: Entry) -> NamedNode:
        candidates = map(entry.first_iri, count())
        return next(n for n in candidates if n not in self._pending and not self._store.triples(n))

    def _stage(self, node: NamedNode, known: Entry | None, entry: Entry) -> None:
        now = _fingerprint(entry.document)
        before = _fingerprint(known.document) if known else None
        self._histories.setdefault(node, _History(before, now)).now = now
        self._pending[node] = entry
        for alias in entry.aliases:
            self._by_alias[alias].add(node)


def _identified(entry: Entry) -> bool:
    return bool(entry.document.pmid or entry.document.doi)


def _fingerprint(document: Document) -> str:
    return digest(repr(replace(document, notices=frozenset())), sorted(document.notices))
