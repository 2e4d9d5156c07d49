"""The ``KnowledgeBase`` class. Readers and miners are imported only by the verbs that write."""

import builtins
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pyoxigraph import NamedNode

from argonto.answers.compare import compare
from argonto.answers.conditions import find_condition
from argonto.answers.documents import find_document, read_documents
from argonto.answers.explain import explain
from argonto.answers.findings import read_views
from argonto.answers.recommend import recommend
from argonto.answers.results import Comparison, FindingView, Recommendation, StoredDocument, Trace
from argonto.answers.table import findings_csv
from argonto.errors import ExportError, StorageError
from argonto.graph.checks import CheckReport, check
from argonto.graph.description import Description
from argonto.graph.editor import Editor
from argonto.graph.export import SYNTAXES, as_owlready, as_rdflib, exported, write_rdf
from argonto.graph.files import replacing
from argonto.graph.folder import Draft, Folder
from argonto.graph.queries import query_text
from argonto.graph.store import Store
from argonto.knowledge_base.reports import AddReport, LinkReport, Progress, RefreshReport, tracked
from argonto.resources import shipped

if TYPE_CHECKING:
    import rdflib

PathLike = str | os.PathLike[str]


class KnowledgeBase:
    """Documents, their findings and arguments, and the ontology, in one folder.

    The folder is made by the first change. With ``create=False``, it is an error if there is none.
    Each call sees the latest published state and holds no lock once it has returned, so any
    number of objects, threads and processes can share a folder.
    """

    def __init__(
        self, path: PathLike, *, create: bool = True, progress: Progress | None = None
    ) -> None:
        if "://" in str(path):
            raise StorageError(f"{path} is a URL, and only folders are supported. Name a folder.")
        self.path = Path(path).expanduser()
        self._folder = Folder(self.path.absolute())
        self._progress = progress
        if self._folder.current() is None and not create:
            raise StorageError(
                f"there is no knowledge base at {self.path}. Make one with `add`, "
                "or name another with --kb."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Nothing is held between calls, and every change is on disk when its call returns."""

    def __repr__(self) -> str:
        return f"KnowledgeBase({str(self.path)!r})"

    def add(self, *paths: PathLike) -> AddReport:
        """Read, mine, store and reason about files and folders.

        A file that cannot be read is skipped whole. If none can, ``SourceError`` is raised.
        """
        from argonto.knowledge_base import ingest

        if not paths:
            raise TypeError("add() needs at least one file or folder")
        reading = ingest.Reading((Path(path).expanduser() for path in paths), self._progress)
        entries = iter(reading)
        first = builtins.list(islice(entries, 1))  # fail before anything is created
        with self._writing() as (draft, editor):
            return ingest.add(draft, editor, reading, chain(first, entries))

    def demo(self) -> Recommendation:
        """Add the fictional sample, and recommend a treatment for chronic migraine from it."""
        self.add(shipped("kb/sample"))
        return self.recommend("chronic migraine")

    def remove(self, *ids: str) -> builtins.list[StoredDocument]:
        """Remove documents, each named by its id, PMID or DOI: all, or none if one is unknown."""
        with self._writing() as (draft, editor):
            nodes = [find_document(draft.store, str(key)) for key in ids]
            removed = builtins.list(read_documents(draft.store, nodes).values())
            editor.write({node: Description() for node in nodes})
            return removed

    def link(self, path: PathLike, *, remove: bool = False) -> LinkReport:
        """Put a file's statements in force, above the defaults; or, with ``remove``, withdraw them.

        The file may be a whole export with a few edits: only those are taken.
        """
        from argonto.knowledge_base import relink

        with self._writing() as (_, editor):
            change = relink.unlink if remove else relink.link
            return change(editor, Path(path).expanduser(), self._progress)

    def refresh(self) -> RefreshReport:
        """Mine every stored text again, with this version's models and ontology."""
        from argonto.knowledge_base import ingest

        with self._writing() as (_, editor):
            return ingest.refresh(editor, self._progress)

    def list(self) -> builtins.list[StoredDocument]:
        """Every document."""
        with self._reading() as store:
            return builtins.list(read_documents(store).values())

    def findings(
        self, *, document: str | None = None, condition: str | None = None
    ) -> builtins.list[FindingView]:
        """Every finding, as seen from its treatment arm; or those of one document or condition."""
        with self._reading() as store:
            nodes = set(_documents_about(store, condition))
            if document is not None:
                nodes &= {find_document(store, document)}
            return _findings(store, nodes)

    def compare(
        self,
        treatment: str,
        comparator: str,
        outcome: str | None = None,
        *,
        condition: str | None = None,
        exclude: Iterable[str] = (),
    ) -> Comparison:
        """A verdict for ``treatment`` against ``comparator`` on each outcome, or on just one."""
        with self._reading() as store:
            return compare(store, treatment, comparator, outcome, condition, _keys(exclude))

    def recommend(
        self,
        condition: str,
        *,
        prefer: Mapping[str, float] | None = None,
        exclude: Iterable[str] = (),
    ) -> Recommendation:
        """Ranked treatments. ``prefer`` weights outcomes; the most reported benefit weighs 1."""
        with self._reading() as store:
            return recommend(store, condition, prefer or {}, _keys(exclude))

    def explain(self, id: str) -> Trace:
        """The whole trace of a finding or an argument."""
        with self._reading() as store:
            return explain(store, id)

    def query(self, query: PathLike) -> dict[str, Any]:
        """Run a named query, a query file or SPARQL text. The answer is SPARQL results JSON."""
        with self._reading() as store:
            return store.query(query_text(os.fspath(query)))

    def check(self, *, hermit: bool = True) -> CheckReport:
        """Run the violation queries, and HermiT where Java is installed."""
        with self._reading() as store:
            return check(store, hermit=hermit)

    def export(
        self,
        path: PathLike,
        *,
        asserted: bool = False,
        schema: bool = False,
        about: str | None = None,
    ) -> None:
        """Write OWL (.owl, .rdf, .ttl, .nt, .jsonld) or a table of findings (.csv).

        ``asserted`` omits inferences, ``schema`` omits all documents, and ``about`` keeps the
        documents on one condition.
        """
        target = Path(path).expanduser()
        ending = target.suffix.lower()
        if ending not in (*SYNTAXES, ".csv"):
            raise ExportError(f"{target} has no known ending. Use {', '.join(SYNTAXES)} or .csv.")
        if schema and (about is not None or ending == ".csv"):
            raise ExportError("the schema has no documents, so it has no slice and no CSV table.")
        with self._reading() as store:
            documents = [] if schema else _documents_about(store, about)
            try:
                with replacing(target) as file:
                    if ending == ".csv":
                        file.write(findings_csv(_findings(store, documents)))
                    else:
                        triples = exported(store, documents, asserted=asserted)
                        write_rdf(triples, file, SYNTAXES[ending])
            except OSError as error:
                raise ExportError(
                    f"{target} cannot be written: {error.strerror or error}."
                ) from None

    def to_rdflib(self, *, asserted: bool = False, about: str | None = None) -> "rdflib.Graph":
        """A copy of the knowledge base as an rdflib graph."""
        with self._reading() as store:
            return as_rdflib(exported(store, _documents_about(store, about), asserted=asserted))

    def to_owlready(self, *, asserted: bool = False, about: str | None = None) -> Any:
        """A copy of the knowledge base as an owlready2 ontology. ``link`` takes edits back."""
        with self._reading() as store:
            return as_owlready(exported(store, _documents_about(store, about), asserted=asserted))

    @contextmanager
    def _reading(self) -> Iterator[Store]:
        if self._folder.current() is None:
            yield Editor(Store()).store
        else:
            with self._folder.reading() as store:
                yield store

    @contextmanager
    def _writing(self) -> Iterator[tuple[Draft, Editor]]:
        with self._folder.writing() as draft:
            track = partial(tracked, task="Reasoning", progress=self._progress)
            yield draft, Editor(draft.store, track)


def _documents_about(store: Store, condition: str | None) -> Iterable[NamedNode]:
    if condition is not None:
        return find_condition(store, condition)[1]
    return store.documents()


def _findings(store: Store, nodes: Iterable[NamedNode]) -> list[FindingView]:
    return [view for view in read_views(store, read_documents(store, nodes)) if not view.mirrored]


def _keys(ids: Iterable[str]) -> list[str]:
    """One id may stand for a list of one."""
    return [ids] if isinstance(ids, str) else [str(key) for key in ids]
