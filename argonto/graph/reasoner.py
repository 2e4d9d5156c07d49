"""Forward chaining over rules, driven by new triples alone.

Facts lie in layers. A document's layer rests on the shared axioms, so reasoning about it costs
the same however many documents there are, and no rule ever joins two of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pyoxigraph import Literal, NamedNode

from argonto.graph.vocabulary import Term, Triple

Variable = int
Atom = tuple[Term | Variable, NamedNode, Term | Variable]
Bindings = dict[Variable, Term]


@dataclass(frozen=True)
class Rule:
    """Where all of ``body`` holds and ``guard`` agrees, ``head`` holds."""

    body: tuple[Atom, ...]
    head: Atom
    guard: Callable[[Bindings], bool] | None = None


class Facts:
    """Triples, indexed from both ends, on top of those of a parent that is left unchanged."""

    def __init__(self, triples: Iterable[Triple] = (), parent: "Facts | None" = None) -> None:
        self.own: set[Triple] = set()
        self._objects: dict[tuple[Term, NamedNode], list[Term]] = {}
        self._subjects: dict[tuple[NamedNode, Term], list[Term]] = {}
        self._parent = parent
        for triple in triples:
            self.add(triple)

    def __contains__(self, triple: Triple) -> bool:
        return triple in self.own or (self._parent is not None and triple in self._parent)

    def add(self, triple: Triple) -> bool:
        """Add a triple, and tell whether it was new."""
        if triple in self:
            return False
        subject, predicate, value = triple
        self.own.add(triple)
        self._objects.setdefault((subject, predicate), []).append(value)
        self._subjects.setdefault((predicate, value), []).append(subject)
        return True

    def objects(self, subject: Term, predicate: NamedNode) -> list[Term]:
        """Every value that a subject has for a property."""
        own = self._objects.get((subject, predicate), [])
        return own + self._parent.objects(subject, predicate) if self._parent else own[:]

    def subjects(self, predicate: NamedNode, value: Term) -> list[Term]:
        """Every subject that has this value for a property."""
        own = self._subjects.get((predicate, value), [])
        return own + self._parent.subjects(predicate, value) if self._parent else own[:]


class Reasoner:
    """Applies rules until nothing new follows."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._triggers: dict[object, list[tuple[Atom, tuple[Atom, ...], Rule]]] = defaultdict(list)
        for rule in rules:
            for atom in rule.body:
                _, predicate, value = atom
                key = predicate if isinstance(value, Variable) else (predicate, value)
                self._triggers[key].append((atom, _plan(atom, rule.body), rule))

    def extend(self, facts: Facts, triples: Iterable[Triple]) -> set[Triple]:
        """Add triples and all that follows from them to closed facts; return what followed."""
        agenda = [triple for triple in triples if facts.add(triple)]
        inferred = set()
        while agenda:
            for conclusion in self._conclusions(facts, agenda.pop()):
                if facts.add(conclusion):
                    inferred.add(conclusion)
                    agenda.append(conclusion)
        return inferred

    def _conclusions(self, facts: Facts, triple: Triple) -> Iterator[Triple]:
        subject, predicate, value = triple
        for key in (predicate, (predicate, value)):
            for (left, _, right), rest, rule in self._triggers.get(key, ()):
                start: Bindings = {}
                if not (_bind(start, left, subject) and _bind(start, right, value)):
                    continue
                for bindings in _join(facts, rest, start):
                    if rule.guard is None or rule.guard(bindings):
                        first, link, second = rule.head
                        about = bindings[first] if isinstance(first, Variable) else first
                        said = bindings[second] if isinstance(second, Variable) else second
                        if not isinstance(about, Literal):
                            yield about, link, said


def _plan(trigger: Atom, body: tuple[Atom, ...]) -> tuple[Atom, ...]:
    """The other atoms, ordered so that each is reached through a variable already bound."""
    bound = {end for end in (trigger[0], trigger[2]) if isinstance(end, Variable)}
    waiting = [atom for atom in body if atom != trigger]
    plan = []
    while waiting:
        # Prefer a test to a look-up, and a look-up from the subject to one from the object.
        atom = max(
            waiting,
            key=lambda a: (
                a[0] in bound or a[2] in bound,
                all(end in bound or not isinstance(end, Variable) for end in (a[0], a[2])),
                a[0] in bound,
            ),
        )
        waiting.remove(atom)
        plan.append(atom)
        bound |= {end for end in (atom[0], atom[2]) if isinstance(end, Variable)}
    return tuple(plan)


def _bind(bindings: Bindings, end: Term | Variable, term: Term) -> bool:
    return (bindings.setdefault(end, term) if isinstance(end, Variable) else end) == term


def _join(facts: Facts, atoms: tuple[Atom, ...], start: Bindings) -> list[Bindings]:
    rows = [start]
    for left, predicate, right in atoms:
        joined = []
        for row in rows:
            subject = row.get(left) if isinstance(left, Variable) else left
            value = row.get(right) if isinstance(right, Variable) else right
            if subject is not None and value is not None:
                if (subject, predicate, value) in facts:
                    joined.append(row)
            elif subject is not None and isinstance(right, Variable):
                joined += [{**row, right: found} for found in facts.objects(subject, predicate)]
            elif value is not None and isinstance(left, Variable):
                joined += [{**row, left: found} for found in facts.subjects(predicate, value)]
        rows = joined
    return rows
