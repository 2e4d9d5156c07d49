"""Stored documents, and finding one by any of its identifiers."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable

from pyoxigraph import Literal, NamedNode

from argonto.answers.results import StoredDocument
from argonto.errors import NotFoundError
from argonto.graph.store import Row, Store
from argonto.graph.vocabulary import AO, DATA, DESIGNS, NOTICES, Term, member
from argonto.records import Notice
from argonto.text.names import printable

_ID_PREFIX = re.compile(r"^(pmid[: ]\s*|doi:\s*|https?://(dx\.)?doi\.org/|data:)", re.IGNORECASE)


def only(documents: Iterable[NamedNode] | None) -> dict[str, list[NamedNode]]:
    """The parameters that limit a query to these documents, or to none in particular."""
    return {} if documents is None else {"document": list(documents)}


def read_documents(
    store: Store, nodes: Iterable[NamedNode] | None = None
) -> dict[str, StoredDocument]:
    """These documents, or all, by id."""
    limit = only(nodes)
    details: dict[Term, dict[Term, list[Term]]] = defaultdict(lambda: defaultdict(list))
    for row in store.select("study-details", **limit):
        details[row.node("document")][row.node("property")].append(row.terms["value"])
    for row in store.select("retracted"):
        details[row.node("document")][AO.notice].append(AO.Retracted)
    rows = store.select("documents", **limit)
    documents = (_document(row, details[row.node("document")]) for row in rows)
    return {document.id: document for document in documents}


def find_document(store: Store, key: str) -> NamedNode:
    """The document with this id, PMID or DOI."""
    bare = bare_id(key)
    aliases = [Literal(f"pmid:{bare}"), Literal(f"doi:{bare}")]
    nodes = [
        row.node("document") for row in store.select("upkeep/documents-by-alias", alias=aliases)
    ]
    if len(nodes) > 1:
        choices = " or ".join(sorted(map(DATA.name, nodes)))
        raise NotFoundError(f"{key!r} belongs to several documents. Name one: {choices}.")
    if nodes:
        return nodes[0]
    known = [DATA.name(node) for node in store.documents()]
    if bare in known:
        return DATA[bare]
    nearest = difflib.get_close_matches(bare, known, 3)
    hint = f" Nearest: {', '.join(nearest)}." if nearest else ""
    raise NotFoundError(f"no document has the id, PMID or DOI {key!r}.{hint} `list` shows all.")


def bare_id(key: str) -> str:
    """An identifier as it is stored, from any of the ways in which people write it."""
    return _ID_PREFIX.sub("", printable(key.strip()).removeprefix(DATA.base)).lower()


def _document(row: Row, details: dict[Term, list[Term]]) -> StoredDocument:
    def texts(link: NamedNode) -> tuple[str, ...]:
        return tuple(value.value for value in details[link])

    name = DATA.name(row.node("document"))
    pmid, doi, year = row.optional("pmid"), row.optional("doi"), row.optional("year")
    author = " ".join(filter(None, [*texts(AO.firstAuthor), year]))
    identifier = f"PMID {pmid}" if pmid else f"doi:{doi}" if doi else name
    participants = row.optional("participants")
    notices: set[Notice] = {member(NOTICES, notice) for notice in details[AO.notice]}
    return StoredDocument(
        id=name,
        title=row.text("title"),
        year=int(year) if year else None,
        pmid=pmid,
        doi=doi,
        text=row.text("text"),
        citation=f"{author}, {identifier}" if author else identifier,
        design=member(DESIGNS, row.node("design")),
        participants=int(participants) if participants else None,
        conditions=texts(AO.condition),
        registry_ids=texts(AO.registryId),
        notices=tuple(sorted(notices)),
        corpus=", ".join(texts(AO.inCorpus)),
    )
