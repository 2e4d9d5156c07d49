"""Which numbers of a clause belong to which outcome, and which values to which arm."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from argonto.mining.clauses import Clause
from argonto.mining.outcomes import Outcome
from argonto.mining.terms import Term, Terms, at, first, skip
from argonto.records import Arm

_VALUES = ("value", "shift")
_NUMBERS = (*_VALUES, "p-value", "bounds", "ratio-estimate", "difference-estimate")


@dataclass(frozen=True, slots=True)
class Scope:
    """The stretch of a clause that reports on one outcome, or on a list of ``count`` of them."""

    outcome: Outcome
    terms: Terms
    position: int = 0
    count: int = 1

    def own(self, *roles: str) -> list[Term]:
        """Terms with these roles; of as many as there are outcomes in the list, this one's."""
        found = [term for term in self.terms if term.has(*roles)]
        return [found[self.position]] if len(found) == self.count else found


def find_scopes(clause: Clause, outcomes: Sequence[Outcome]) -> list[Scope]:
    """Cut a clause before each outcome that follows another's numbers."""
    if len(outcomes) == 1:
        return [Scope(outcomes[0], clause.terms)]
    groups: list[tuple[list[Outcome], list[Term]]] = [([], [])]
    waiting = list(outcomes)
    for term in clause.terms:
        if waiting and term.start >= waiting[0].term.start:
            members, terms = groups[-1]
            if members and any(t.has(*_NUMBERS) and t.start > members[0].term.start for t in terms):
                groups.append(([], []))
            groups[-1][0].append(waiting.pop(0))
        groups[-1][1].append(term)
    return [
        Scope(outcome, terms, position, len(members))
        for members, terms in groups
        for position, outcome in enumerate(members)
    ]


def values_by_arm(scope: Scope, clause: Clause, arms: Sequence[Arm]) -> Mapping[Arm, Term]:
    """Each arm's value, or nothing unless the text leaves no doubt whose is whose."""
    for stretch in _stretches(scope.terms):
        values = _of_one_kind([term for term in stretch if term.has(*_VALUES)])
        if len(values) < 2:
            continue
        if len({(value.has("share"), value.has("shift")) for value in values}) > 1:
            return {}
        owners = _owners(stretch, values, clause, arms)
        chosen = _one_each(stretch, values, len(owners), scope)
        if len(owners) > 1 and len(owners) == len(chosen) and None not in owners:
            return {arm: value for arm, value in zip(owners, chosen, strict=True) if arm}
        return {}
    return {}


def has_paired_values(scope: Scope) -> bool:
    """Whether two values are set against each other, whoever's they are."""
    terms = scope.terms
    return any(
        term.has("versus")
        and first(terms[max(0, i - 3) : i], *_VALUES, "close")
        and first(terms[i + 1 : i + 3], *_VALUES)
        for i, term in enumerate(terms)
    )


def _of_one_kind(values: Terms) -> Terms:
    """Shares, or else measurements, without the counts of participants that stand among them."""
    for role in ("share", "measurement"):
        if len(chosen := [value for value in values if value.has(role)]) > 1:
            return chosen if role == "share" or len(values) > 2 else values
    return values


def _stretches(terms: Terms) -> list[Terms]:
    """Where to look for the values: outside brackets, in one bracket, then everywhere."""
    brackets: list[list[Term]] = []
    for term in terms:
        if term.depth == 1 and term.has("open"):
            brackets.append([])
        elif term.depth and brackets:
            brackets[-1].append(term)
    return [[term for term in terms if not term.depth], *brackets, terms]


def _owners(stretch: Terms, values: Terms, clause: Clause, arms: Sequence[Arm]) -> list[Arm | None]:
    """The arms in the order in which their values come."""
    named = list(dict.fromkeys(term.arm for term in stretch if term.has("arm")))
    if len(named) > 1:
        return named
    if not named or not stretch[0].depth:
        ordered = sorted((*clause.focus, *clause.reference), key=lambda term: term.start)
        spoken = list(dict.fromkeys(term.arm for term in ordered))
        if clause.reference and clause.focus and ordered[0] is clause.reference[0]:
            return []  # after "compared with placebo, zorvex", authors use either order
        if len(spoken) > 1:
            return spoken
        named = spoken
    others = [arm for arm in arms if arm not in named]
    if len(named) != 1 or len(others) != 1 or len(values) != 2:
        return []
    if clause.reference and not clause.focus and not (named[0] and named[0].control):
        return []
    second = stretch.index(values[1])
    if not at(stretch, skip(stretch, second - 1, -1, "determiner", "arm")).has("versus"):
        return []
    trailing = first(stretch[second - 1 :], "arm")
    return [*others, *named] if trailing else [*named, *others]


def _one_each(stretch: Terms, values: Terms, owners: int, scope: Scope) -> Terms:
    """With several values for each arm, the one for this outcome, else for the last visit."""
    if owners < 2 or len(values) % owners or len(values) // owners < scope.count:
        return []
    each = len(values) // owners
    if each == 1:
        return values
    if scope.count not in (1, each) or first(stretch, "baseline"):
        return []
    position = scope.position if scope.count > 1 else each - 1
    gaps = [stretch[stretch.index(left) : stretch.index(right)] for left, right in pairwise(values)]
    if not first(gaps[0], "arm", "versus"):
        return values[position::each] if first(gaps[each - 1], "arm", "versus") else []
    return values[position * owners : (position + 1) * owners]
