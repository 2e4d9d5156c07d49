"""Which way an outcome lies under one arm against another: by words, values or an estimate."""

from dataclasses import dataclass
from math import prod

from argonto.mining.clauses import CHANGES, COMPARATIVES, Clause
from argonto.mining.outcomes import Outcome
from argonto.mining.scopes import Scope
from argonto.mining.terms import Term, Terms, at, first, skip
from argonto.records import Cue, Direction

SIGNS = {Direction.INCREASED: 1, Direction.DECREASED: -1, Direction.UNKNOWN: 0}
_BEFORE_NOUN = (
    "measure",
    "determiner",
    "time",
    "name",
    "significance",
    "value",
    "schedule",
    "hedge",
)


@dataclass(frozen=True, slots=True)
class Lean:
    """A direction with the words that gave it. The sign is 1, -1, or 0 where they do not tell."""

    sign: float
    cues: tuple[Cue, ...] = ()

    @property
    def direction(self) -> Direction:
        """The sign as a direction."""
        if not self.sign:
            return Direction.UNKNOWN
        return Direction.INCREASED if self.sign > 0 else Direction.DECREASED


def by_comparative(clause: Clause, outcome: Outcome) -> Lean | None:
    """Read "lower", "a greater fall" or "more effective in lowering", for the arm in focus."""
    main = clause.main
    index = next(
        (i for i, t in enumerate(main) if t.has(*COMPARATIVES) and not _is_verb(main, i)), None
    )
    if index is None:
        return None
    word = main[index]
    modified = at(main, skip(main, index + 1, 1, "measure"))
    if outcome.term.end < word.start and modified.has("name") and first(main[:index], *CHANGES):
        return None  # it is said of a later outcome
    role = next(role for role in COMPARATIVES if word.has(role))
    change = None if outcome.is_response else _graded_change(main, index, outcome)
    cues = (word.cue(role), *([_cue(change)] if change else []))
    alike = first(main[max(0, index - 3) : index], "similarity")
    if alike or (at(main, index + 1).has("conjunction") and at(main, index + 2).has(*COMPARATIVES)):
        return Lean(0, cues)
    if role == "pace":
        speed = 0 if change else -1 if word.has("slower") else 1
        if "time" in outcome.name.split():
            return Lean(-speed, cues)
        return Lean(speed * (outcome.better is Direction.INCREASED), cues)
    sign = 1 if role in ("higher", "better") else -1
    if role in ("lower", "higher"):
        return Lean(sign * (_sign(change, outcome) if change else 1), cues)
    good = SIGNS[outcome.better]
    if (
        change
        and not (change.has("change", "change-noun") and good)
        and not change.has("worsening")
    ):
        good = _sign(change, outcome)
    return Lean(sign * good, cues)


def by_change(clause: Clause, outcome: Outcome) -> Lean | None:
    """Read "reduced", "a fall in" or "slowed the decline in", for the arm in focus."""
    main = clause.main
    changes = [t for i, t in enumerate(main) if t.has(*CHANGES) or _is_verb(main, i)]
    if outcome.is_response:
        changes = [term for term in changes if not term.has("change-noun")]
    if not changes:
        return None
    before = [term for term in changes if term.start < outcome.term.start]
    chain = [before[-1] if before else changes[0]]
    index = main.index(chain[0])
    if chain[0].has("change-noun") and not _is_verb(main, index):
        governor = at(main, skip(main, index - 1, -1, *_BEFORE_NOUN))
        passive = [t for t in changes if t.start > outcome.term.start and t.word.endswith("ed")]
        chain = [*([governor] if governor in changes else passive[:1]), *chain]
        if len(chain) == 2 and governor not in changes and all(t.has("decrease") for t in chain):
            return Lean(0, tuple(map(_cue, chain)))  # "the reduction was reduced" is often a slip
    elif before and (noun := at(main, skip(main, index + 1, 1, *_BEFORE_NOUN))).has("change-noun"):
        chain.append(noun)
    if chain[0].has("improvement", "worsening"):
        chain = chain[:1]
    return Lean(prod(_sign(term, outcome) for term in chain), tuple(map(_cue, chain)))


def by_values(clause: Clause, scope: Scope, one: Term, other: Term) -> Lean:
    """Compare two arms' values, which may be levels, or sizes of a change with or without sign."""
    cues: tuple[Cue, ...] = (one.cue("value"), other.cue("value"))
    if one.has("shift"):
        (start, end), (other_start, other_end) = one.numbers, other.numbers
        return Lean(round((end - start) - (other_end - other_start), 9), cues)
    a, b = one.numbers[0], other.numbers[0]
    change = None if scope.outcome.is_response else first(clause.main, *CHANGES, "change")
    opener = at(scope.terms, scope.terms.index(min(one, other, key=lambda term: term.start)) - 1)
    if change is None or opener.word == "to":
        return Lean(a - b, cues)
    cues += (_cue(change),)
    if a * b < 0:
        unsigned_fall = change.has("decrease") and "+" not in one.word[0] + other.word[0]
        return Lean(abs(b) - abs(a) if unsigned_fall else a - b, cues)
    if min(a, b) < 0:
        return Lean(a - b, cues)
    return Lean((a - b) * _sign(change, scope.outcome), cues)


def values_are_changes(clause: Clause, scope: Scope, value: Term) -> bool:
    """Whether the values say how far each arm moved, as in "fell by 6" or "the fall was 6"."""
    opener = at(scope.terms, scope.terms.index(value) - 1)
    if value.has("shift") or opener.word == "by":
        return True
    change = first(clause.main, *CHANGES)
    if change is None or _is_adjective(clause.main, change):
        return True
    return change.has("change-noun") and not value.depth


def by_estimate(clause: Clause, scope: Scope) -> Lean | None:
    """Read a ratio, a difference or a protective efficacy, for the first arm against the second."""
    if (protection := clause.find("protection")) and (shares := scope.own("share")):
        cues = (protection.cue("decrease"), shares[0].cue("value"))
        return Lean(-shares[0].numbers[0], cues)
    ratios, differences = scope.own("ratio-estimate"), scope.own("difference-estimate")
    unsure = clause.find(*CHANGES) is not None and not clause.find("negation")
    if ratios:
        # a hazard ratio for survival is that of dying
        inverse = "survival" in scope.outcome.name and any(
            term.word.endswith(("hazard ratio", "hr")) for term in clause.terms
        )
        sign = (ratios[0].numbers[0] - 1) * (-1 if inverse else 1)
        timed = scope.outcome.name.startswith("time to")
        return Lean(0 if unsure or timed else sign, (ratios[0].cue("ratio"),))
    if differences:
        size = differences[0].numbers[0]  # without a sign, it may be only the size of the gap
        lows = [interval.numbers[0] for interval in scope.own("bounds")]
        signed = min([size, *lows]) < 0 or differences[0].word.startswith("+")
        return Lean(size if signed and not unsure else 0, (differences[0].cue("difference"),))
    return None


def _is_verb(main: Terms, index: int) -> bool:
    """Whether "lower", "increase" or "decrease" is a verb here."""
    if main[index].word not in ("lower", "increase", "decrease", "increases", "decreases"):
        return False
    before = skip(main, index - 1, -1, "significance", "negation", "filler")
    term = at(main, before)
    acts = at(main, skip(main, index + 1, 1, "determiner", "measure")).has("name")
    return acts and (term.word in ("did", "does", "to", "may", "can", "could") or term.has("arm"))


def _graded_change(main: Terms, index: int, outcome: Outcome) -> Term | None:
    """The change whose size a comparative gives, if it is not the outcome's level that it gives."""
    word = main[index]
    following = skip(main, index + 1, 1, "arm", *_BEFORE_NOUN)
    noun = at(main, following)
    if noun.has("change-noun", "change", "difference") or (
        noun.has(*CHANGES) and word.has("degree")
    ):
        return noun
    if word.has("better", "worse"):
        return first(main[index:], *CHANGES) or first(main, *CHANGES)
    if word.has("degree") and at(main, skip(main, index - 1, -1, "significance")).has(*CHANGES):
        return main[skip(main, index - 1, -1, "significance")]
    if attached := _attached_change(main, outcome):
        return attached
    if first(main[index + 1 : following], "name"):
        return None
    for term in reversed(main[:index]):
        if term.has("change-noun") or (
            term.has(*CHANGES) and (word.has("degree") or _is_adjective(main, term))
        ):
            return term
    return first(main[:index], "change")


def _attached_change(main: Terms, outcome: Outcome) -> Term | None:
    """The change in "pain reduction", "a fall in pain" or "more patients had reduced pain"."""
    inside = [
        i for i, term in enumerate(main) if outcome.term.start <= term.start < outcome.term.end
    ]
    if not inside:
        return None
    if (after := at(main, inside[-1] + 1)).has("change-noun", "difference"):
        return after
    index = skip(main, inside[0] - 1, -1, "measure", "determiner", "linking")
    had = at(main, skip(main, index - 1, -1, "determiner", "significance")).has(
        "having", "reaching"
    )
    before = at(main, index)
    return before if before.has(*CHANGES) and (had or before.has("change-noun")) else None


def _is_adjective(main: Terms, change: Term) -> bool:
    """As in "decreased appetite was more common", where the change is itself the event."""
    index = main.index(change)
    opens = at(main, skip(main, index - 1, -1, "determiner", "measure", "linking")).has("edge")
    return (
        opens
        and change.word.endswith("ed")
        and first(main[index:], "auxiliary", "verb") is not None
    )


def _sign(change: Term, outcome: Outcome) -> int:
    if change.has("improvement", "worsening"):
        return SIGNS[outcome.better] * (1 if change.has("improvement") else -1)
    return change.has("increase") - change.has("decrease", "lower")


def _cue(change: Term) -> Cue:
    default = "decrease" if change.has("lower") else "change"
    return change.cue(next((role for role in CHANGES if change.has(role)), default))
