"""From a user's name for a condition to the documents about it."""

import difflib
from collections.abc import Iterable

from pyoxigraph import NamedNode

from argonto.errors import NotFoundError
from argonto.graph.store import Store
from argonto.text.names import Words, occurrences, words

_NEGATIONS = {"non", "no", "without"}


def find_condition(store: Store, asked: str) -> tuple[list[str], set[NamedNode]]:
    """The stored conditions that are kinds of the one asked for, and their documents."""
    key = words(asked)
    homonyms = [words(row.text("name")) for row in store.select("homonyms")]
    rows = store.select("condition-names")
    matches = {
        row.node("condition"): row.text("own")
        for row in rows
        if _is_kind_of(words(row.text("name")), key, homonyms)
    }
    if not matches:
        if not rows:
            raise NotFoundError("the knowledge base knows no condition yet. Add trials first.")
        known = nearest(asked, (row.text("name") for row in rows))
        raise NotFoundError(
            f"no study of {asked!r} is in the knowledge base. Nearest known conditions: "
            f"{', '.join(known)}. `query conditions` lists all."
        )
    studies = store.select("studies-of-condition", condition=matches)
    return sorted(matches.values()), {row.node("document") for row in studies}


def nearest(asked: str, names: Iterable[str], most: int = 5) -> list[str]:
    """The names most like the one asked for, as a whole or in their last words."""

    def likeness(name: str) -> float:
        tail = " ".join(name.split()[-max(1, len(asked.split())) :])
        whole, end = (difflib.SequenceMatcher(None, asked.lower(), n).ratio() for n in (name, tail))
        return whole + end

    return sorted(set(names), key=lambda name: (-likeness(name), name))[:most]


def _is_kind_of(name: Words, asked: Words, homonyms: Iterable[Words]) -> bool:
    """Open-angle glaucoma is a glaucoma; non-small cell cancer is no small cell cancer."""
    for homonym in homonyms:
        if _contains(name, homonym) and _contains(homonym, asked) and homonym != asked:
            return False
    return any(not at or name[at - 1] not in _NEGATIONS for at in occurrences(asked, name))


def _contains(whole: Words, part: Words) -> bool:
    return next(occurrences(part, whole), None) is not None
