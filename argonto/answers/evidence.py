"""The documents behind one answer: which count, which are one study, and what they found."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import groupby

from pyoxigraph import NamedNode

from argonto.answers.documents import read_documents
from argonto.answers.findings import read_views
from argonto.answers.network import connected
from argonto.answers.results import Basis, Caveat, FindingView, ModelRecord, StoredDocument
from argonto.answers.votes import Poll
from argonto.graph.store import Store
from argonto.graph.vocabulary import DATA, DESIGNS, member
from argonto.records import Notice

STATEMENT = (
    "Read by a program from abstracts only, so it can misread, and it misses what only the full "
    "papers say. Risk of bias and the size of effects are not assessed. Check each quote. This "
    "supports a professional's reading of the evidence, and is not medical advice."
)
_NOTICES = {
    Notice.ERRATUM: "an erratum was published",
    Notice.CONCERN: "the journal has published an expression of concern",
}

Question = tuple[str, str, str]
"""A treatment, a comparator and an outcome."""


class Evidence:
    """A set of documents, less those that may not vote."""

    def __init__(
        self, store: Store, nodes: Iterable[NamedNode], exclude: Collection[NamedNode] = ()
    ) -> None:
        self._store = store
        silent = {
            member(DESIGNS, row.node("design")): row.text("name")
            for row in store.select("designs")
            if not row.flag("votes")
        }
        self.documents: dict[str, StoredDocument] = {}
        excluded = []
        for document in read_documents(store, nodes).values():
            if Notice.RETRACTED in document.notices:
                excluded.append(_caveat(document, "retracted"))
            elif DATA[document.id] in exclude:
                excluded.append(_caveat(document, "excluded on request"))
            elif document.design in silent:
                excluded.append(_caveat(document, f"{silent[document.design]}: does not vote"))
            else:
                self.documents[document.id] = document
        self.excluded = tuple(excluded)
        self.studies = join_reports(self.documents.values())
        self.views = read_views(store, self.documents)

    @cached_property
    def polls(self) -> dict[Question, Poll]:
        """The votes on every comparison of two different treatments, from both its ends."""
        grouped: dict[Question, list[FindingView]] = defaultdict(list)
        for view in self.views:
            if not view.same_treatment:
                grouped[view.treatment, view.comparator, view.outcome].append(view)
        return {key: Poll.from_findings(grouped[key], self.studies) for key in sorted(grouped)}

    def flagged(self, polls: Iterable[Poll]) -> tuple[Caveat, ...]:
        """Errata, expressions of concern, and conclusions that claim more than their results."""
        caveats = {
            _caveat(document, _NOTICES[notice])
            for document in self.documents.values()
            for notice in document.notices
        }
        overclaims = {
            (finding.document, finding.outcome): finding.id
            for poll in polls
            for finding in poll.overclaims
        }
        for (document, outcome), finding in overclaims.items():
            reason = f"its conclusion on {outcome} claims more than its results show ({finding})"
            caveats.add(_caveat(self.documents[document], reason))
        return tuple(sorted(caveats, key=lambda caveat: (caveat.document, caveat.reason)))

    def basis(self, conditions: Iterable[str] | None = None) -> Basis:
        """The counts, dates, sources and models that an answer from these documents rests on."""
        documents = self.documents.values()
        years = [document.year for document in documents if document.year]
        used = {view.model for view in self.views}
        if conditions is None:
            conditions = (name for document in documents for name in document.conditions)
        return Basis(
            documents=len(documents),
            studies=len(set(self.studies.values())),
            without_findings=len(self.documents.keys() - {view.document for view in self.views}),
            designs=dict(Counter(document.design for document in documents).most_common()),
            first_year=min(years, default=None),
            last_year=max(years, default=None),
            conditions=tuple(sorted(set(conditions))),
            sources=tuple(sorted({document.corpus for document in documents})),
            models=tuple(model for model in read_models(self._store) if model.name in used),
            statement=STATEMENT,
        )


def join_reports(documents: Iterable[StoredDocument]) -> dict[str, str]:
    """The study of each document. Reports that share a registry number are one study."""
    own = {document.id: document.registry_ids for document in documents}
    groups = connected((name, number) for name, numbers in own.items() for number in numbers)
    study_of = {key: group[0] for group in groups for key in group}
    return {name: study_of.get(name, name) for name in own}


def read_models(store: Store) -> Iterator[ModelRecord]:
    """Every model, with its measured figures."""
    for name, group in groupby(store.select("models"), lambda row: row.text("name")):
        rows = list(group)
        scores = {r.text("measure"): float(r.text("score")) for r in rows if r.optional("score")}
        yield ModelRecord(name, rows[0].text("builtFrom"), scores)


def _caveat(document: StoredDocument, reason: str) -> Caveat:
    return Caveat(document.id, document.citation, reason)
