"""The noun phrases of a clause, and which of them stand where outcomes do."""

from collections.abc import Iterator
from enum import IntEnum

from argonto.mining.clauses import CHANGES, COMPARATIVES, LIKENESS, Clause
from argonto.mining.terms import Term, Terms, at, first, skip

Span = tuple[int, int]
"""The indices that enclose a phrase."""

_INSIDE = ("therapy", "salt", "route", "schedule", "preparation", "experimental", "good")
_TRANSPARENT = (
    *("determiner", "measure", "significance", "no significance", "hedge", "time", "filler"),
    *("vague", "value", "threshold", "target", "negation", "schedule", "primary", "colon"),
)
_BETWEEN_ITEMS = ("comma", "conjunction", "p-value", "value", "bounds", "versus", "preposition")
_LONGEST_NAME = 8


class _Place(IntEnum):
    """Where a noun phrase stands. Only those in the best place of a clause are its outcomes."""

    ELSEWHERE = 0
    LOOSE = 1
    TOPIC = 2
    SUBJECT = 3
    OBJECT = 4


def outcome_phrases(clause: Clause) -> list[Span]:
    """The phrases of ``clause.main`` that name what was compared."""
    main = clause.main
    spans = list(_phrases(main))
    places: list[_Place] = []
    for index, (start, end) in enumerate(spans):
        listed = index > 0 and _is_next_item(main[spans[index - 1][1] : start])
        place = _place(main, start, end)
        places.append(max(places[-1], place) if listed else place)
    best = max([_Place.LOOSE, *places])
    if best is _Place.OBJECT and _Place.SUBJECT in places:
        subject = main[spans[places.index(_Place.SUBJECT)][1] - 1]
        of_arms = clause.find("all-arms", "group", *LIKENESS) or set(clause.focus) & set(main)
        if not (of_arms or subject.has("outcome")):
            return []  # something other than an arm is said to have the effect
    return [span for span, place in zip(spans, places, strict=True) if place is best]


def first_list(main: Terms) -> list[Span]:
    """The first phrase, with those that are listed after it."""
    spans: list[Span] = []
    for start, end in _phrases(main):
        if spans and not _is_next_item(main[spans[-1][1] : start]):
            break
        spans.append((start, end))
    return spans


def _phrases(main: Terms) -> Iterator[Span]:
    """Runs of words that hold a name, with "of" between two names, less statistics at the ends."""
    index = 0
    while index < len(main):
        end = index
        while _continues(main, index, end):
            end += 1
        start, stop = index, end
        while start < stop and not _opens(main[start], at(main, start + 1)):
            start += 1
        while start < stop and not _closes(main[stop - 1]):
            stop -= 1
        named = [term for term in main[start:stop] if term.has("name", *CHANGES)]
        if named and stop - start <= _LONGEST_NAME:
            yield start, stop
        index = max(end, index + 1)


def _continues(main: Terms, start: int, index: int) -> bool:
    term, before = at(main, index), at(main, index - 1)
    if term.has("name", "until", "measure", *_INSIDE) and not term.has("verb", "group"):
        return True
    if index > start and first(main[start:index], "until"):
        return term.has("filler", "determiner", "inquiry", "vague", *CHANGES) or term.word == "of"
    if index == start or not before.has("name"):
        return False
    if term.has("time-unit"):
        return term.word.endswith("s") and len(term.word) > 3
    if term.word in ("of", "/"):
        return at(main, skip(main, index + 1, 1, "measure", *_INSIDE)).has("name")
    return term.word == "control" or (term.capitalised and len(term.word) == 1)


def _opens(term: Term, following: Term) -> bool:
    if term.has("therapy", "route") and following.has("name"):
        return True
    return term.has("name", "until") and term.word not in ("control of", "composite")


def _closes(term: Term) -> bool:
    if term.has("outcome") or (term.capitalised and len(term.word) == 1):
        return True
    participle = term.word.endswith("ed") and not term.word.endswith("eed")
    dangling = term.word.rpartition(" ")[2] in ("of", "to", "for", "from", "composite")
    idle = term.has("measure", "schedule", "experimental", "determiner", "filler")
    return not (participle or dangling or idle)


def _is_next_item(between: Terms) -> bool:
    if first(between[-2:], "preposition") and not first(between, "measure"):
        return False
    return first(between, "comma", "conjunction") is not None and all(
        term.has(*_BETWEEN_ITEMS, *_TRANSPARENT, *_INSIDE) for term in between
    )


def _place(main: Terms, start: int, end: int) -> _Place:
    """Judge a phrase by its governor: the word before it, past any "the mean rate of"."""
    after = at(main, skip(main, end, 1, "measure"))
    if after.has("change-noun"):
        return _Place.OBJECT
    index = skip(main, start - 1, -1, *_TRANSPARENT, *_INSIDE)
    while at(main, index).word in ("of", "in", "for") and _is_statistic(at(main, index - 1)):
        index = skip(main, index - 2, -1, *_TRANSPARENT, "preparation")
    governor = at(main, index)
    known = main[end - 1].has("outcome")
    if first(main[max(index, start - 3) + 1 : start], "absence"):
        return _Place.ELSEWHERE  # "more had no pain" speaks of the outcome's opposite
    if after.has("people") and governor.word in ("in", "among", "for"):
        return _Place.ELSEWHERE  # "in gout patients"
    if at(main, index - 1).word == "who" or (
        governor.word == "with" and at(main, index - 1).has("people")
    ):
        # "the share of patients with X" counts X; "the level in patients with X" does not
        start = skip(main, index - 2, -1, "people", "linking")
        setting = any(term.word in ("in", "among", "for") for term in main[start + 1 : index])
        counted = at(main, start).has("measure", "lower", "higher") and not setting
        return _Place.OBJECT if counted else _Place.ELSEWHERE
    if governor.has("having", "reaching"):
        compared = first(main, *COMPARATIVES) and not after.has("auxiliary")
        return _Place.OBJECT if compared else _Place.SUBJECT
    if governor.has("regarding"):
        return _Place.OBJECT if first(main[:index], "protection", *COMPARATIVES) else _Place.TOPIC
    if governor.has("protection", *COMPARATIVES, *CHANGES, "similarity", "change"):
        return _Place.OBJECT
    if governor.word in ("in", "of", "on", "for", "to"):
        return _place_after_preposition(main, index, known=known)
    if governor.has("edge", "comma", "verb", "time") or (governor.has("arm") and index < 4):
        opening = governor.has("verb") or not first(main[:start], "auxiliary", *COMPARATIVES)
        return _Place.SUBJECT if opening else _Place.ELSEWHERE
    return _Place.LOOSE if known and not governor.has("preposition") else _Place.ELSEWHERE


def _place_after_preposition(main: Terms, index: int, *, known: bool) -> _Place:
    head = at(main, skip(main, index - 1, -1, "within-arm", "time"))
    if main[index].word == "to":
        return _Place.OBJECT if head.word.endswith("likely") else _Place.ELSEWHERE
    if head.has("change-noun"):
        return _Place.OBJECT
    if head.has("change", "difference"):  # "a difference in pain", but "differed in women"
        return _Place.LOOSE if head.word.endswith(("ed", "ent")) else _Place.OBJECT
    plausible = known or index == 0 or first(main, "better", "worse", "ratio", *LIKENESS)
    return _Place.LOOSE if plausible and main[index].word != "of" else _Place.ELSEWHERE


def _is_statistic(term: Term) -> bool:
    return term.has("measure", "primary", "ratio", "preparation") or term.word == "composite"
