"""What the graph knows of outcomes: their shared names, and which way each is better."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from pyoxigraph import NamedNode

from argonto.graph.store import Store
from argonto.text.names import Words, words


@dataclass(frozen=True)
class Outcome:
    """An outcome, under the name that it shares with its synonyms."""

    name: str
    better: NamedNode
    harm: bool
    follows: tuple[str, ...]
    opposes: tuple[str, ...]


def read_outcomes(store: Store, nodes: Iterable[NamedNode]) -> dict[NamedNode, Outcome]:
    """These outcomes. Names that differ in spelling alone become one."""
    outcomes = {}
    spellings: dict[Words, str] = {}
    rows = store.select("outcomes", outcome=set(nodes))
    for node, group in groupby(rows, lambda row: row.node("outcome")):
        own = list(group)
        name = own[0].optional("synonymOf") or own[0].text("name")
        outcomes[node] = Outcome(
            name=spellings.setdefault(words(name), name),
            better=own[0].node("better"),
            harm=all(row.flag("harm") for row in own),
            follows=tuple(sorted({row.text("follows") for row in own if row.optional("follows")})),
            opposes=tuple(sorted({row.text("opposes") for row in own if row.optional("opposes")})),
        )
    return outcomes


def match_outcome(store: Store, asked: str, names: Iterable[str]) -> str | None:
    """The one of these names that a user means, by its spelling or by a known synonym."""
    by_key = {words(name): name for name in names}
    synonyms = [
        words(row.text("name"))
        for row in store.select("outcome-synonyms")
        if words(row.text("otherName")) == words(asked)
    ]
    return next((by_key[key] for key in [words(asked), *synonyms] if key in by_key), None)
