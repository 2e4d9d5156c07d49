"""The outcomes that a clause speaks of, found by their place in it and named alike across papers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile

from argonto.mining.clauses import CHANGES, COMPARATIVES, LIKENESS, Clause
from argonto.mining.passages import Passage
from argonto.mining.terms import Term, Terms, at, first, merged, skip, wording
from argonto.records import Cue, Direction, Lexicon, Scope
from argonto.text.names import Words, words

_INSIDE = ("therapy", "salt", "route", "schedule", "preparation", "experimental", "good")
_TRANSPARENT = (
    *("determiner", "measure", "significance", "no significance", "hedge", "time", "filler"),
    *("vague", "value", "threshold", "target", "negation", "schedule", "primary", "colon"),
)
_BETWEEN_ITEMS = ("comma", "conjunction", "p-value", "value", "bounds", "versus", "preposition")
_AROUND_TARGET = (
    *("threshold", "target", "change-noun", "measure", "determiner", "within-arm", "value"),
    *("conjunction", "above", "linking"),
)
_ADJECTIVAL = ("ic", "ical", "nal", "tal", "ial", "lar", "ive", "ous", "ary", "able", "ible")
_LONGEST_NAME = 8


@dataclass(frozen=True, slots=True)
class Outcome:
    """An outcome's name, and the words of the text that gave it."""

    name: str
    term: Term
    better: Direction = Direction.UNKNOWN
    """What authors mean when they say that it improved."""
    is_response: bool = False

    @property
    def cue(self) -> Cue:
        """The outcome's words, as a topic-specific feature."""
        return Cue(self.term.word, "outcome", Scope.TOPIC, self.term.start, self.term.end)


class _Place(IntEnum):
    """Where a noun phrase stands. Only those in the best place of a clause are its outcomes."""

    ELSEWHERE = 0
    LOOSE = 1
    SUBJECT = 2
    OBJECT = 3


def find_outcomes(clause: Clause, lexicon: Lexicon) -> list[Outcome]:
    """The outcomes that a clause names, in order."""
    main = clause.main
    spans = list(_phrases(main))
    places: list[_Place] = []
    for index, (start, end) in enumerate(spans):
        listed = index > 0 and _is_next_item(main[spans[index - 1][1] : start])
        place = _place(main, start, end)
        places.append(max(places[-1], place) if listed else place)
    best = max([_Place.LOOSE, *places])
    chosen = [span for span, place in zip(spans, places, strict=True) if place is best]
    if (
        best is _Place.OBJECT
        and _Place.SUBJECT in places
        and not first(main, "arm", "all-arms", "group")
    ):
        subject = main[spans[places.index(_Place.SUBJECT)][1] - 1]
        if not subject.has("outcome") and not clause.find(*LIKENESS):
            return []  # something other than an arm is said to have the effect
    outcomes = _name_all(main, chosen, lexicon)
    if len(outcomes) > 1 and _is_composite(clause, chosen):
        whole = merged(main[chosen[0][0] : chosen[-1][1]])
        name = " or ".join(outcome.name for outcome in outcomes)
        return [Outcome(name, whole, outcomes[-1].better)]
    return list(filter(None, (_as_response(outcome, main) for outcome in outcomes)))


def find_primary(passages: Sequence[Passage], lexicon: Lexicon) -> list[Outcome]:
    """What the methods declare to be the primary outcomes."""
    for passage in passages[1:]:
        main = [term for term in passage.terms if not term.depth]
        marker = first(main, "primary")
        headed = "outcome" in passage.heading and "secondary" not in passage.heading
        if first(main, "value", "p-value", *COMPARATIVES, "negation") and passage.reports:
            continue
        if not (marker or (headed and not first(main, "auxiliary"))):
            continue
        position = main.index(marker) if marker else -1
        if at(main, skip(main, position - 1, -1, "determiner")).word not in ("was", "as", "were"):
            main = main[position + 1 :]
        spans = list(_phrases(main))
        count = 1
        while count < len(spans) and _is_next_item(main[spans[count - 1][1] : spans[count][0]]):
            count += 1
        clause = Clause(main, main)
        outcomes = _name_all(main, spans[:count], lexicon)
        if len(outcomes) > 1 and _is_composite(clause, spans[:count]):
            whole = merged(main[spans[0][0] : spans[count - 1][1]])
            return [Outcome(" or ".join(o.name for o in outcomes), whole, outcomes[-1].better)]
        if outcomes:
            return list(filter(None, (_as_response(outcome, main) for outcome in outcomes)))
    return []


def _phrases(main: Terms) -> Iterator[tuple[int, int]]:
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
        named = [term for term in main[start:stop] if term.has("name", "salt", *CHANGES)]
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
    return term.has("name", "salt", "until") and not (
        term.word == "control of" or term.word == "composite"
    )


def _closes(term: Term) -> bool:
    if term.has("outcome") or (term.capitalised and len(term.word) == 1):
        return True
    if term.word.endswith("ed") and not term.word.endswith("eed"):
        return False
    dangling = term.word in ("of", "composite") or term.word.endswith(
        (" of", " to", " for", " from")
    )
    return not dangling and not term.has(
        "measure", "schedule", "experimental", "determiner", "filler"
    )


def _is_next_item(between: Terms) -> bool:
    if first(between[-2:], "preposition") and not first(between, "measure"):
        return False
    return first(between, "comma", "conjunction") is not None and all(
        term.has(*_BETWEEN_ITEMS, *_TRANSPARENT, *_INSIDE) for term in between
    )


def _place(main: Terms, start: int, end: int) -> _Place:
    if at(main, skip(main, end, 1, "measure")).has("change-noun"):
        return _Place.OBJECT
    index = skip(main, start - 1, -1, *_TRANSPARENT, *_INSIDE)
    while at(main, index).word in ("of", "in", "for") and _is_statistic(at(main, index - 1)):
        index = skip(main, index - 1, -1, *_TRANSPARENT)
    governor = at(main, index)
    head = at(main, skip(main, index - 1, -1, "within-arm", "time"))
    if head.word == "who":
        return _Place.ELSEWHERE
    if governor.has("having", "reaching"):
        reported = at(main, skip(main, end, 1, "measure")).has("auxiliary")
        return _Place.SUBJECT if reported or not first(main, *COMPARATIVES) else _Place.OBJECT
    if governor.has("regarding", "protection", *COMPARATIVES, *CHANGES, "similarity", "change"):
        return _Place.OBJECT
    if governor.word in ("in", "of", "on", "for") and head.has(
        "change-noun", "change", "difference"
    ):
        return (
            _Place.OBJECT
            if not head.word.endswith(("ed", "ent")) or head.has("change-noun")
            else _Place.LOOSE
        )
    if governor.word == "with" and head.has("people"):
        counted = at(main, skip(main, index - 2, -1, "preposition")).has(
            "measure", "lower", "higher"
        )
        return _Place.OBJECT if counted else _Place.ELSEWHERE
    if governor.word in ("in", "for", "on"):
        alike = first(main, "better", "worse", "ratio", *LIKENESS) or index == 0
        known = main[end - 1].has("outcome")
        return _Place.LOOSE if alike or known else _Place.ELSEWHERE
    if governor.word == "to" and head.word.endswith("likely"):
        return _Place.OBJECT
    if governor.has("edge", "comma", "verb", "time") or (governor.has("arm") and index < 4):
        opening = governor.has("verb") or not first(main[:start], "auxiliary", *COMPARATIVES)
        return _Place.SUBJECT if opening else _Place.ELSEWHERE
    return (
        _Place.LOOSE
        if main[end - 1].has("outcome") and not governor.has("preposition")
        else _Place.ELSEWHERE
    )


def _is_statistic(term: Term) -> bool:
    return term.has("measure", "primary", "ratio") or term.word == "composite"


def _is_composite(clause: Clause, spans: Sequence[tuple[int, int]]) -> bool:
    """ "Death or stroke" is one outcome, unless it is denied that either differed."""
    if any(term.word == "composite" for term in clause.main[: spans[0][1]]):
        return True
    last_link = clause.main[spans[-2][1] : spans[-1][0]]
    between = (
        t for t in clause.terms if clause.main[spans[0][0]].start < t.start < last_link[0].end
    )
    return (
        any(term.word == "or" for term in last_link)
        and not clause.find("negation")
        and not first(between, "value", "p-value")
    )


def _name_all(main: Terms, spans: Sequence[tuple[int, int]], lexicon: Lexicon) -> list[Outcome]:
    outcomes: dict[str, Outcome] = {}
    for index, (start, end) in enumerate(spans):
        terms = [term for term in main[start:end] if term.word not in ("mean", "diurnal", "the")]
        name = wording(terms)
        if len(terms) == 1 and _is_fragment(terms[0]):
            # "systolic and diastolic pressure" share a head; a lone adjective is no outcome
            following = wording(main[slice(*spans[index + 1])]) if index + 1 < len(spans) else ""
            if " " not in following or not at(main, end).has("conjunction", "comma"):
                continue
            name += following[following.index(" ") :]
        preferred = _preferred(lexicon)
        statistic = f"{at(main, start - 1).word} {name}", f"{name} {at(main, end).word}"
        name = next((preferred[k] for k in map(words, (*statistic, name)) if k in preferred), name)
        if len(name) > 2 or len(terms) > 1:
            outcomes.setdefault(
                name, Outcome(name, merged(main[start:end]), _better(name, lexicon))
            )
    return list(outcomes.values())


def _is_fragment(term: Term) -> bool:
    return term.has("partial") or (not term.has("outcome") and term.word.endswith(_ADJECTIVAL))


@lru_cache(maxsize=4)
def _preferred(lexicon: Lexicon) -> Mapping[Words, str]:
    return {words(term): name for term, name in sorted(lexicon.outcomes.items())}


def _better(name: str, lexicon: Lexicon) -> Direction:
    """The better direction of a known outcome, or of the known head of a longer name."""
    if name in lexicon.outcomes:
        return lexicon.better.get(name, Direction.UNKNOWN)
    key = words(name)
    if not key or not {"to", "from", "of", "free", "without"}.isdisjoint(key[:-1]):
        return Direction.UNKNOWN
    for start in range(1, len(key)):
        if head := _preferred(lexicon).get(key[start:]):
            return lexicon.better.get(head, Direction.UNKNOWN)
    good = name.replace("-", " ").split()[-1] in lexicon.cues.get("good", ())
    return Direction.INCREASED if good else Direction.UNKNOWN


def _as_response(outcome: Outcome, main: Terms) -> Outcome | None:
    """The share that reaches a target is an outcome apart from the measure that it is set on.

    The share beyond a limit follows the measure only if the limit is a floor; else it is left out.
    """
    index = next(i for i, term in enumerate(main) if term.start >= outcome.term.start)
    after = next((i for i, term in enumerate(main) if term.start >= outcome.term.end), len(main))
    start = skip(main, index - 1, -1, *_AROUND_TARGET) + 1
    near = main[start : skip(main, after, 1, *_AROUND_TARGET)]
    later = takewhile(lambda term: not term.has("arm", "value", "people", "comma"), main[after:])
    limit = first([*near, *later], "threshold", "target")
    if limit is None or not first(main, "people", "reaching", "share", "measure"):
        return outcome
    change = first(near, "change-noun")
    rises = change.has("increase") if change else limit.has("above")
    toward = outcome.better is (Direction.INCREASED if rises else Direction.DECREASED)
    if toward or first(main, "reaching") or first(near, "target", "improvement"):
        name = outcome.name if outcome.name.endswith("response") else f"{outcome.name} response"
        return Outcome(name, outcome.term, Direction.INCREASED, is_response=True)
    return outcome if rises or change else None
