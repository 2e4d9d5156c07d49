"""When, and in whom, a result was found."""

from collections.abc import Sequence

from argonto.mining.clauses import Clause
from argonto.mining.passages import Part, Passage
from argonto.mining.scopes import Scope
from argonto.mining.terms import Terms, at, first, skip, wording
from argonto.text.phrase_table import folded

_SEXES = ("women", "men", "girls", "boys", "males", "females")
_DESCRIBING = ("name", "threshold", "baseline", "value", "measure", "route", "salt")
_RESTRICTING = ("with", "without", "aged", "who", "whose", "older", "younger", "over", "under")


def time_point(scope: Scope, passage: Passage, text: str) -> str | None:
    """The last time named for this outcome, else one that opens the sentence."""
    own = [
        t for t in scope.terms if t.has("time") and not t.depth and not t.word.startswith("24-h")
    ]
    times = own or [term for term in passage.terms[:4] if term.has("time")]
    return " ".join(text[times[-1].start : times[-1].end].split()) if times else None


class Population:
    """The words in which a document describes all of its participants."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._title = {word for term in passages[0].terms for word in folded(term.word)}
        self._described = self._title | {
            word
            for passage in passages
            if not passage.reports
            for index, term in enumerate(passage.terms)
            if first(passage.terms[max(0, index - 12) : index + 4], "people")
            for word in folded(term.word)
        }

    def subgroup(self, clause: Clause, passage: Passage) -> str | None:
        """The part of the participants, or the kind of analysis, to which a clause is limited."""
        main = [term for term in passage.terms if not term.depth]
        marker = first((term for term in main if term.start <= clause.terms[-1].start), "subgroup")
        phrases = [_restriction(clause.main, index) for index in range(len(clause.main))]
        opening = _restriction(main, 0)
        for phrase in filter(None, (opening, *phrases)):
            named = {w for t in phrase if t.has("name") or t.word in _SEXES for w in folded(t.word)}
            stressed = phrase is opening and passage.part is Part.RESULTS
            known = self._title if stressed else self._described
            if marker or first(phrase, "threshold") or not named <= known:
                return wording(phrase)
        return marker.word if marker else None


def _restriction(terms: Terms, index: int) -> Terms:
    """The "patients with diabetes" or "women" after an "in" or "among" at this index."""
    opener = at(terms, index)
    if opener.word not in ("in", "among", "amongst", "for") and not (
        opener.word == "of" and at(terms, index - 1).has("subgroup")
    ):
        return ()
    start = skip(terms, index + 1, 1, "determiner", "value")
    noun = skip(terms, start, 1, "name")
    if not at(terms, noun).has("people"):
        return terms[start:noun] if opener.word.startswith("among") else ()
    end = noun + 1
    if at(terms, skip(terms, end, 1, "filler", "auxiliary")).has("allocation", "arm"):
        return ()
    if at(terms, end).word in _RESTRICTING:
        stop = skip(terms, skip(terms, end + 1, 1, "determiner", "having"), 1, *_DESCRIBING)
        end = stop if first(terms[end + 1 : stop], "name", "threshold") else end
    specific = end > noun + 1 or noun > start or terms[noun].word in _SEXES
    return terms[start:end] if specific else ()
