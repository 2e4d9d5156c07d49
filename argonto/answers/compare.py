"""How do two treatments compare, outcome by outcome?"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pyoxigraph import NamedNode

from argonto.answers.conditions import find_condition, nearest
from argonto.answers.documents import find_document, read_documents
from argonto.answers.evidence import Evidence
from argonto.answers.network import networks
from argonto.answers.outcomes import match_outcome
from argonto.answers.results import Comparison, FindingView, OutcomeComparison, Step
from argonto.answers.votes import Poll, is_harm
from argonto.errors import ArgontoError
from argonto.graph.identifiers import named
from argonto.graph.store import Row, Store
from argonto.records import Stance, arm_label
from argonto.text.names import words

_JOINERS = re.compile(r"[+/]|\b(?:plus|and)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Side:
    """What a user's name for a treatment, or for one regimen of it, stands for."""

    name: str
    treatments: frozenset[str]
    arms: frozenset[str]
    documents: frozenset[NamedNode]

    def holds(self, treatment: str, arm: str) -> bool:
        return treatment in self.treatments or arm in self.arms


def compare(
    store: Store,
    treatment: str,
    comparator: str,
    outcome: str | None,
    condition: str | None,
    exclude: Iterable[str],
) -> Comparison:
    """A verdict on each outcome on which studies set the two against each other."""
    if not (words(treatment) and words(comparator)):
        raise ArgontoError("a treatment's name is empty. Name two treatments.")
    notes: list[str] = []
    known_names = store.select("treatments")
    first, second = (_side(store, known_names, name, notes) for name in (treatment, comparator))
    if _key(first.name) == _key(second.name):
        raise ArgontoError(f"both sides are {first.name!r}. Name two treatments, or two doses.")
    left_out = {find_document(store, key) for key in exclude}
    scope = find_condition(store, condition)[1] if condition else None
    shared = first.documents & second.documents
    evidence = Evidence(store, shared if scope is None else shared & scope, left_out)

    views: dict[str, list[FindingView]] = defaultdict(list)
    for view in evidence.views:
        if first.holds(view.treatment, view.arm) and second.holds(
            view.comparator, view.comparator_arm
        ):
            views[view.outcome].append(view)
    if not views and not notes:
        notes.append(f"No study that counts compares {first.name} with {second.name} directly.")
    if outcome is not None:
        name = match_outcome(store, outcome, views)
        if views and not name:
            notes.append(f"They were compared on: {', '.join(nearest(outcome, views, 12))}.")
        views = {name: views[name]} if name else {outcome: []}

    polls = {name: Poll.from_findings(own, evidence.studies) for name, own in views.items()}
    results = [_result(name, poll, first.name, second.name) for name, poll in polls.items()]
    if not any(poll.votes for poll in polls.values()) and first.treatments and second.treatments:
        around = _same_conditions(store, first.documents) if scope is None else scope
        chains = _chains(store, Evidence(store, around, left_out), first.name, second.name, outcome)
        known = {result.outcome: result for result in results}
        empty = Poll((), (), ())
        for name, chain in chains.items():
            direct = known.get(name) or _result(name, empty, first.name, second.name)
            known[name] = replace(direct, chain=chain)
        results = list(known.values())
    return Comparison(
        treatment=first.name,
        comparator=second.name,
        outcomes=tuple(sorted(results, key=lambda r: (r.harm, -r.tally.studies, r.outcome))),
        notes=tuple(notes),
        basis=evidence.basis(),
        excluded=evidence.excluded,
        flagged=evidence.flagged(polls.values()),
    )


def _key(name: str) -> tuple[tuple[str, ...], ...]:
    """A treatment's name, whatever the order and the joining of its ingredients."""
    return tuple(sorted(words(re.sub(r"(?<=\d)(?=[a-z])", " ", p)) for p in _JOINERS.split(name)))


def _side(store: Store, rows: list[Row], asked: str, notes: list[str]) -> _Side:
    names = {row.node("treatment"): row.text("name") for row in rows}
    key = _key(asked)
    whole = {
        row.node("treatment")
        for row in rows
        if key in map(_key, filter(None, [row.text("name"), row.optional("otherName")]))
    }
    within = {node for node, name in names.items() if set(words(name)) <= set(words(asked))}
    arms, documents = set(), set()
    for row in store.select("studies-of-treatment", treatment=whole or within):
        arm = arm_label(names[row.node("treatment")], row.optional("regimen"))
        if whole or _key(arm) == key:
            arms.add(arm)
            documents.add(row.node("document"))
    if not documents:
        known = ", ".join(nearest(asked, names.values())) or "none"
        notes.append(f"No study has an arm called {asked!r}. Nearest treatments: {known}.")
    treatments = frozenset(names[node] for node in whole)
    if whole:
        return _Side(min(treatments), treatments, frozenset(), frozenset(documents))
    return _Side(min(arms, default=asked), treatments, frozenset(arms), frozenset(documents))


def _result(outcome: str, poll: Poll, treatment: str, comparator: str) -> OutcomeComparison:
    votes = [view.id for view in poll.voters]
    return OutcomeComparison(
        outcome=outcome,
        verdict=poll.verdict,
        favours={Stance.PRO: treatment, Stance.CON: comparator}.get(poll.stance),
        harm=is_harm(poll.findings),
        tally=poll.tally,
        findings=tuple(sorted(poll.findings, key=lambda view: view.id not in votes)),
        votes=tuple(votes),
    )


def _same_conditions(store: Store, documents: Iterable[NamedNode]) -> set[NamedNode]:
    """The documents that share a condition with one of these."""
    names = {name for one in read_documents(store, documents).values() for name in one.conditions}
    rows = store.select("studies-of-condition", condition=[named("condition", n) for n in names])
    return {row.node("document") for row in rows}


def _chains(
    store: Store, evidence: Evidence, start: str, goal: str, outcome: str | None
) -> dict[str, tuple[Step, ...]]:
    """For each outcome asked about, the chain of other comparisons that joins the two."""
    by_outcome = networks(evidence.polls)
    if outcome is not None:
        name = match_outcome(store, outcome, by_outcome)
        by_outcome = {outcome: by_outcome[name]} if name else {}
    chains = {name: network.chain(start, goal) for name, network in by_outcome.items()}
    return {name: chain for name, chain in chains.items() if chain}
