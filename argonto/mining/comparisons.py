"""The comparisons that a clause makes on one outcome: which arms, which way, and how surely."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from argonto.mining import direction, significance
from argonto.mining.clauses import CHANGES, COMPARATIVES, Clause
from argonto.mining.direction import Lean
from argonto.mining.scopes import Scope, has_paired_values, values_by_arm
from argonto.mining.significance import Test
from argonto.mining.terms import Term, at, first, skip
from argonto.records import Arm, Direction, Significance

_MOST_ARMS_PAIRED = 4
_ESTIMATES = ("ratio-estimate", "difference-estimate")


@dataclass(frozen=True, slots=True)
class Comparison:
    """How the outcome lies under ``one`` against ``other``."""

    one: Arm
    other: Arm
    lean: Lean
    test: Test


def compare(clause: Clause, scope: Scope, arms: Sequence[Arm]) -> Iterator[Comparison]:
    """Each comparison that the clause makes beyond doubt."""
    values = values_by_arm(scope, clause, arms)
    denial = significance.denial(clause)
    if not values and (_is_within_arm(clause, scope, arms) or _compares_others(clause)):
        return
    pairs, ordered = _pairs(clause, values, arms)
    for one, other in pairs:
        own = [values[one], values[other]] if one in values and other in values else []
        lean = _lean(clause, scope, own, ordered=ordered, denied=denial is not None)
        if (
            lean is None
            and not ordered
            and (denial or (other.control and _is_of_arms(clause, scope)))
        ):
            lean = direction.by_estimate(clause, scope)
        test = denial or significance.by_numbers(clause, scope, list(values.values()))
        if not test and not _moves_within_arms(clause, own):
            test = significance.by_word(clause)
        if (
            test
            and test.significance is Significance.SIGNIFICANT
            and not ordered
            and len(pairs) > 1
        ):
            test = None  # one test over several arms does not say which two differ
        if lean is None and not (test and _needs_no_direction(clause, scope, test)):
            continue
        lean = lean or Lean(0)
        if test or lean.sign:
            yield Comparison(one, other, lean, test or _untested(clause, scope))


def commendation(clause: Clause, scope: Scope, arms: Sequence[Arm]) -> Iterator[Comparison]:
    """Read "zorvex is promising" as an untested claim that it does better than the control."""
    praise = clause.find("praise")
    if (
        praise is None
        or clause.find("negation", "all-arms", "similarity")
        or len(clause.focus) != 1
    ):
        return
    pairs, _ = _pairs(clause, {}, arms)
    lean = Lean(direction.SIGNS[scope.outcome.better], (praise.cue("praise"),))
    for one, other in pairs:
        if other.control and lean.sign:
            yield Comparison(one, other, lean, Test(Significance.UNTESTED, ()))


def _pairs(
    clause: Clause, values: Mapping[Arm, Term], arms: Sequence[Arm]
) -> tuple[list[tuple[Arm, Arm]], bool]:
    """The pairs compared, and whether the clause's words are said of the first of each."""
    focus = list(dict.fromkeys(term.arm for term in clause.focus if term.arm))
    reference = list(dict.fromkeys(term.arm for term in clause.reference if term.arm))
    if (clause.focus and not focus) or (clause.reference and not reference):
        return [], False
    if favoured := _favoured(clause):
        reference = [arm for arm in (*focus, *reference) if arm != favoured]
        focus = [favoured]
    if focus and reference:
        return [(a, b) for a in focus for b in reference if not _overlap(a, b)], True
    named = list(values) or focus or reference
    others = [arm for arm in arms if not any(_overlap(arm, other) for other in named)]
    if len(named) == 1 or (len(values) == 2 and len(focus + reference) == 1):
        (arm,) = focus or reference
        rivals = [a for a in (values or others) if a != arm]
        if focus and _is_against_the_rest(clause):
            return [(arm, rival) for rival in rivals], True
        if not (focus or values or arm.control):
            return [], False  # the subject is a name that was not recognised
        if len(rivals) > 1:
            rivals = [rival for rival in rivals if rival.control and focus]
        if len(rivals) != 1:
            return [], False
        return [(arm, rivals[0]) if focus else (rivals[0], arm)], True
    if not named and len(arms) > 2 and any(t.word.startswith(("both", "two")) for t in clause.main):
        return [], False
    named = named or list(arms)
    controls = [arm for arm in named if arm.control]
    if len(named) > _MOST_ARMS_PAIRED or (len(named) > 2 and controls):
        return [(a, b) for a in named if not a.control for b in controls[:1]], False
    return [(b, a) if a.control else (a, b) for a, b in combinations(named, 2)], False


def _is_against_the_rest(clause: Clause) -> bool:
    """As in "lower than in the other groups"."""
    marker = clause.find("versus")
    rest = [term.word for term in clause.main if marker and term.start > marker.start][:6]
    return "other" in rest and "groups" in rest


def _overlap(one: Arm, other: Arm) -> bool:
    """Whether two arms are one, or one of them is all doses of the other together."""
    pooled = one.ingredients == other.ingredients and "" in (one.regimen, other.regimen)
    return one == other or pooled


def _favoured(clause: Clause) -> Arm | None:
    marker = first(clause.main, "favour")
    if marker is None:
        return None
    return at(clause.main, skip(clause.main, clause.main.index(marker) + 1, 1, "determiner")).arm


def _is_within_arm(clause: Clause, scope: Scope, arms: Sequence[Arm]) -> bool:
    """Whether a change is told of arms one by one, with nothing to set them against each other."""
    if clause.reference or clause.find("non-inferiority", "protection"):
        return False
    between = any(t.word.startswith(("between", "among", "across")) for t in clause.main)
    if between and (clause.find("group", "arm", "all-arms") or not clause.find("baseline", "time")):
        return False
    if clause.find(*COMPARATIVES, "similarity"):
        return any(t.has("within-arm") and not t.word.startswith("from") for t in clause.main)
    if has_paired_values(scope) or first(scope.terms, *_ESTIMATES):
        return False
    if clause.find("within-arm", "baseline", "all-arms") or first(scope.terms, "shift"):
        return True
    if not clause.find(*CHANGES, "change"):
        return len(clause.focus) == 1 and clause.focus[0].has("group")
    if len(clause.focus) != 1 or clause.focus[0].arm is None:
        return bool(clause.focus) or not clause.find("negation")
    if clause.focus[0].arm.control or not any(arm.control for arm in arms):
        return True
    afterwards = any(
        t.word in ("after", "following") and t.end < clause.focus[0].start for t in clause.main
    )
    return clause.focus[0].has("group") or afterwards


def _compares_others(clause: Clause) -> bool:
    """Whether "than" or "versus" brings in something that is no arm: "higher in men than women"."""
    marker = clause.find("versus")
    if marker is None or clause.reference:
        return False
    following = skip(clause.main, clause.main.index(marker) + 1, 1, "preposition", "determiner")
    return at(clause.main, following).has("name", "people", "baseline")


def _moves_within_arms(clause: Clause, values: Sequence[Term]) -> bool:
    """In "fell significantly, by 6 with one and 4 with the other", it is the falls that passed."""
    return bool(values and clause.find(*CHANGES)) and not (
        clause.reference or clause.find("difference", *COMPARATIVES)
    )


def _lean(
    clause: Clause, scope: Scope, values: Sequence[Term], *, ordered: bool, denied: bool
) -> Lean | None:
    """Words decide where they compare; else values, else an estimate."""
    worded = None
    if ordered and not (denied and not clause.find("no significance")):
        worded = direction.by_comparative(clause, scope.outcome)
        if not worded and not (
            values
            and direction.values_are_changes(clause, scope, min(values, key=lambda v: v.start))
        ):
            worded = direction.by_change(clause, scope.outcome)
    if worded and worded.sign:
        return worded
    if values and (
        direction.values_are_changes(clause, scope, min(values, key=lambda v: v.start))
        or not values[0].depth
    ):
        measured = direction.by_values(clause, scope, values[0], values[1])
        if measured.sign or not worded:
            return measured
    estimated = direction.by_estimate(clause, scope) if ordered else None
    return estimated if estimated and (estimated.sign or not worded) else worded


def _is_of_arms(clause: Clause, scope: Scope) -> bool:
    """Whether an estimate whose arms go unnamed is the trial's own, and not a risk factor's."""
    known = scope.outcome.better is not Direction.UNKNOWN
    return bool(
        known or clause.focus or clause.find("primary", "group") or has_paired_values(scope)
    )


def _needs_no_direction(clause: Clause, scope: Scope, test: Test) -> bool:
    """Whether a test is one of a difference between arms, although no word says which way."""
    if clause.find("difference", "similarity", "non-inferiority") or has_paired_values(scope):
        return True
    if test.significance is Significance.NOT_SIGNIFICANT:
        return bool(clause.focus or clause.reference or clause.find("primary", "group", *CHANGES))
    return False


def _untested(clause: Clause, scope: Scope) -> Test:
    if hedge := clause.find("hedge"):
        return Test(Significance.UNTESTED, (hedge.cue("hedge"),))
    shown = first(scope.terms, "value", "shift", "range", "p-value", "bounds", *_ESTIMATES)
    return Test(Significance.UNTESTED if shown else Significance.STATED, ())
