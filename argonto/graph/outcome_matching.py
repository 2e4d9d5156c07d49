"""Relates a mined outcome to the known ones by its name, and abstains when in doubt."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pyoxigraph import NamedNode

from argonto.graph.axioms import Axioms
from argonto.graph.lexicon import cue_terms, outcome_names, shipped_outcomes
from argonto.graph.vocabulary import AO, RDF, Term, Triple
from argonto.text.names import Words, words

RELATIONS = frozenset({AO.synonymOf, AO.follows, AO.opposes})


class _Match(NamedTuple):
    known: Term
    inverted: bool


class OutcomeMatcher:
    """Finds the known outcome that heads a name: "pain" in "relief of knee pain at rest"."""

    def __init__(self, axioms: Axioms) -> None:
        self._facts = axioms.facts
        defaults = set(shipped_outcomes().values())
        outcomes = axioms.facts.subjects(RDF.type, AO.Outcome)
        # A user's outcome comes last, and so takes a name over from a shipped one.
        self._known = {
            words(name): outcome
            for outcome in sorted(outcomes, key=lambda node: (node not in defaults, str(node)))
            for name in outcome_names(axioms, outcome)
        }
        cues = cue_terms(axioms)

        def phrases(role: str) -> set[Words]:
            return {words(term) for term in cues[f"naming-{role}"]}

        self._neutral, self._inverting = phrases("neutral"), phrases("inverting")
        self._blocking, self._links = phrases("blocking"), phrases("link")
        self._vague, self._safe, self._joins = phrases("vague"), phrases("safe"), phrases("join")

    def relations(self, outcome: NamedNode, name: str, *, illness: bool) -> set[Triple]:
        """How a mined outcome stands to the known ones. Its own desirability comes first."""
        key = words(name)
        triples: set[Triple] = set()
        if self._known.get(key, outcome) != outcome:
            triples.add((outcome, AO.synonymOf, self._known[key]))
        if not self._facts.objects(outcome, AO.desirability):
            matches = self._composite(key)
            doubts = self._blocking | self._inverting | self._links | self._joins
            if illness and not matches and not _has(key, doubts):
                matches = [_Match(AO.Morbidity, False)]
            triples |= {
                (outcome, AO.opposes if match.inverted else AO.follows, match.known)
                for match in matches
                if match.known != outcome
            }
        return triples

    def _composite(self, name: Words) -> list[_Match]:
        """A match for each part of "death or stroke", if all are known and point one way."""
        if name in self._known:
            return [_Match(self._known[name], False)]
        parts = [tuple(run) for joins, run in groupby(name, self._is_join) if not joins]
        matches = [match for part in parts if (match := self._phrase(part))]
        if len(parts) > 1 and len(matches) == 1 and self._lends_head(parts):
            return matches
        if len(matches) < len(parts) or len({match.inverted for match in matches}) != 1:
            return []
        good = {(match.known, RDF.type, AO.GoodOutcome) in self._facts for match in matches}
        bad = {(match.known, RDF.type, AO.BadOutcome) in self._facts for match in matches}
        return matches if len(good) == len(bad) == 1 else []

    def _is_join(self, word: str) -> bool:
        return (word,) in self._joins

    def _lends_head(self, parts: list[Words]) -> bool:
        """Whether single words share the last part's head, as in "neck and shoulder pain"."""
        *firsts, last = parts
        loaded = self._inverting | self._blocking
        return (
            len(last) > 1
            and last not in self._known
            and self._phrase(last) is not None
            and all(len(first) == 1 and first not in loaded for first in firsts)
        )

    def _phrase(self, name: Words) -> _Match | None:
        if name in self._known:
            return _Match(self._known[name], False)
        for cut, word in enumerate(name):
            if cut and (word,) in self._links:
                before, after = name[:cut], name[cut + 1 :]
                if name[: cut + 1] in self._inverting:  # time to relapse
                    return _turned(self._phrase(after), turn=True)
                if head := self._head(before):  # pain at rest
                    return None if _has(after, self._inverting) else head
                if all((w,) in self._neutral or (w,) in self._inverting for w in before):
                    turns = sum((w,) in self._inverting for w in before) + (word == "without")
                    return _turned(self._phrase(after), turn=turns % 2 == 1)  # relief of pain
                break
        return self._head(name)

    def _head(self, name: Words) -> _Match | None:
        """The known outcome at the end of a name, behind any words that only measure it."""
        for start in range(len(name)):
            if (head := name[start:]) in self._known:
                sound = self._keeps_sense(name[:start], head)
                return _Match(self._known[head], False) if sound else None
        if name[-1:] in self._inverting:
            return _turned(self._head(name[:-1]), turn=True)
        return self._head(name[:-1]) if name[-1:] in self._neutral else None

    def _keeps_sense(self, modifiers: Words, head: Words) -> bool:
        if _has(modifiers, self._blocking | self._links):
            return False
        if modifiers and head in self._vague:
            inner = self._head(modifiers)
            settled = inner and self._facts.objects(inner.known, AO.desirability) != [AO.Unsettled]
            return bool(settled) or modifiers[-1:] in self._safe
        # "Seizure-free survival" is a survival, but "pain relief failure" is anyone's guess.
        good = (self._known[head], RDF.type, AO.GoodOutcome) in self._facts
        return (good and modifiers[-1:] == ("free",)) or not _has(modifiers, self._inverting)


def _has(name: Iterable[str], phrases: set[Words]) -> bool:
    return any((word,) in phrases for word in name)


def _turned(match: _Match | None, *, turn: bool) -> _Match | None:
    return match and _Match(match.known, match.inverted != turn)
