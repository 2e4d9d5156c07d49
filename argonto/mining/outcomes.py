"""The outcomes of a clause or a study, named so that papers agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from argonto.mining.clauses import COMPARATIVES, Clause
from argonto.mining.passages import Passage
from argonto.mining.phrases import Span, first_list, outcome_phrases
from argonto.mining.terms import Term, Terms, at, first, merged, skip, wording
from argonto.records import Cue, Direction, Lexicon, Scope
from argonto.text.names import Words, words

_AROUND_TARGET = (
    *("threshold", "target", "change-noun", "measure", "determiner", "within-arm", "value"),
    *("conjunction", "above", "linking"),
)
_ADJECTIVAL = ("ic", "ical", "nal", "tal", "ial", "lar", "ive", "ous", "ary", "able", "ible")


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


def find_outcomes(clause: Clause, lexicon: Lexicon) -> list[Outcome]:
    """The outcomes that a clause names, in order."""
    return _outcomes(clause, outcome_phrases(clause), lexicon)


def find_primary(passages: Sequence[Passage], lexicon: Lexicon) -> list[Outcome]:
    """What the methods declare to be the primary outcomes."""
    for passage in passages[1:]:
        main = [term for term in passage.terms if not term.depth]
        marker = first(main, "primary")
        headed = "outcome" in passage.heading and "secondary" not in passage.heading
        declares = marker or (headed and not first(main, "auxiliary"))
        result = passage.reports and first(main, "value", "p-value", "negation", *COMPARATIVES)
        if result or not declares:
            continue
        position = main.index(marker) if marker else -1
        if at(main, skip(main, position - 1, -1, "determiner")).word not in ("was", "as", "were"):
            main = main[position + 1 :]
        if outcomes := _outcomes(Clause(main, main), first_list(main), lexicon):
            return outcomes
    return []


def _outcomes(clause: Clause, spans: Sequence[Span], lexicon: Lexicon) -> list[Outcome]:
    main = clause.main
    outcomes: dict[str, Outcome] = {}
    for index, (start, end) in enumerate(spans):
        if name := _name(main, spans[index:], lexicon):
            outcomes.setdefault(
                name, Outcome(name, merged(main[start:end]), _better(name, lexicon))
            )
    if len(outcomes) > 1 and _is_composite(clause, spans):
        betters = {outcome.better for outcome in outcomes.values()} - {Direction.UNKNOWN}
        better = betters.pop() if len(betters) == 1 else Direction.UNKNOWN
        return [Outcome(" or ".join(outcomes), merged(main[spans[0][0] : spans[-1][1]]), better)]
    return list(filter(None, (_as_response(outcome, main) for outcome in outcomes.values())))


def _is_composite(clause: Clause, spans: Sequence[Span]) -> bool:
    """Whether a list is one outcome, as "death or stroke" is unless a difference is denied."""
    main = clause.main
    if any(term.word == "composite" for term in main[: spans[0][1]]):
        return True
    alternatives = any(term.word == "or" for term in main[spans[-2][1] : spans[-1][0]])
    low, high = main[spans[0][0]].start, main[spans[-1][0]].start
    between = (term for term in clause.terms if low < term.start < high)
    return alternatives and not clause.find("negation") and not first(between, "value", "p-value")


def _name(main: Terms, spans: Sequence[Span], lexicon: Lexicon) -> str:
    """The name of the first of some listed phrases, or nothing if it is no outcome."""
    start, end = spans[0]
    terms = [term for term in main[start:end] if term.word not in ("mean", "diurnal", "the")]
    name = wording(_plain(term, lexicon) for term in terms).removeprefix("of ")
    if all(map(_is_fragment, terms)) and (len(terms) == 1 or name.endswith(_ADJECTIVAL)):
        # "systolic and diastolic pressure" share a head; a lone adjective is no outcome
        head = wording(main[slice(*spans[1])]).partition(" ")[2] if len(spans) > 1 else ""
        if not head or not at(main, end).has("conjunction", "comma"):
            return ""
        name = f"{name} {head}"
    if len(name) < 3 or name.endswith("survival events"):  # such events are deaths
        return ""
    preferred = _preferred(lexicon)
    # a stripped statistic may belong to a known name: "total cholesterol", "heart rate"
    readings = (f"{at(main, start - 1).word} {name}", f"{name} {at(main, end).word}", name)
    return next((preferred[key] for key in map(words, readings) if key in preferred), name)


def _plain(term: Term, lexicon: Lexicon) -> Term:
    """Inside a longer name, "infections" is "infection" and "pain intensity" is "pain"."""
    key = words(term.word)
    name = _preferred(lexicon).get(key, term.word)
    return replace(term, word=name) if key[: len(words(name))] == words(name) else term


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
