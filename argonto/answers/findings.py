"""Findings as seen from each of their arms, with the sides that the reasoner gave them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from pyoxigraph import NamedNode

from argonto.answers.documents import only
from argonto.answers.outcomes import Outcome, read_outcomes
from argonto.answers.results import Feature, FindingView, StoredDocument
from argonto.graph.store import Row, Store
from argonto.graph.templates import fill
from argonto.graph.vocabulary import AO, DATA, DIRECTIONS, SIGNIFICANCES, STANCES, member, short
from argonto.records import Scope, Significance, arm_label
from argonto.text.names import words

_SIGNIFICANT = {Significance.SIGNIFICANT: True, Significance.NOT_SIGNIFICANT: False}


def read_views(store: Store, documents: Mapping[str, StoredDocument]) -> list[FindingView]:
    """Two views of each finding of these documents, in the order of the texts."""
    return list(_Reader(store, documents).views())


def read_wordings(store: Store) -> dict[NamedNode, str]:
    """The words with which each value fills a template's slot."""
    return {row.node("value"): row.text("wording") for row in store.select("wordings")}


class _Reader:
    def __init__(self, store: Store, documents: Mapping[str, StoredDocument]) -> None:
        limit = only(DATA[name] for name in documents)
        self._documents = documents
        self._findings = store.select("findings", **limit)
        self._arguments = {
            (row.node("finding"), row.node("armRole")): row
            for row in store.select("arguments", **limit)
        }
        self._features = {
            finding: tuple(_features(rows))
            for finding, rows in groupby(store.select("cues", **limit), lambda r: r.node("finding"))
        }
        self._outcomes = read_outcomes(store, (row.node("outcome") for row in self._findings))
        self._models = {row.node("model"): row.text("name") for row in store.select("models")}
        self._wordings = read_wordings(store)
        self._templates = {
            (row.node("model"), row.node("stance")): row for row in store.select("templates")
        }

    def views(self) -> Iterator[FindingView]:
        for row in self._findings:
            yield self._view(row, mirrored=False)
            yield self._view(row, mirrored=True)

    def _view(self, row: Row, *, mirrored: bool) -> FindingView:
        finding = row.node("finding")
        document = self._documents[DATA.name(row.node("document"))]
        argument = self._arguments[finding, AO.ComparatorRole if mirrored else AO.TreatmentRole]
        outcome = self._outcomes[row.node("outcome")]
        template = self._templates[row.node("model"), argument.node("stance")]
        features = self._features.get(finding, ())
        significance = member(SIGNIFICANCES, row.node("significance"))
        direction = member(DIRECTIONS, row.node("direction"))
        names = [row.text("treatment"), row.text("comparator")]
        regimens = [row.optional("regimen"), row.optional("comparatorRegimen")]
        arms = list(map(arm_label, names, regimens))
        same_treatment = names[0] == names[1]
        if mirrored:
            direction, names, arms = direction.mirrored, names[::-1], arms[::-1]
        treatment, comparator = arms if same_treatment else names
        slots = {
            "treatment": treatment,
            "comparator": comparator,
            "outcome": outcome.name,
            "direction": self._wordings[DIRECTIONS[direction]],
            "significance": self._wordings[row.node("significance")],
            "desirability": self._wordings[outcome.better],
            "condition": " or ".join(document.conditions),
            "general_features": _listed(features, Scope.GENERAL),
            "topic_features": _listed(features, Scope.TOPIC),
            "model": self._models[row.node("model")],
            "corpus": document.corpus,
            "source": document.citation,
            "quote": row.text("quote"),
        }
        return FindingView(
            id=DATA.name(finding),
            argument=DATA.name(argument.node("argument")),
            document=document.id,
            pmid=document.pmid,
            citation=document.citation,
            treatment=treatment,
            comparator=comparator,
            outcome=outcome.name,
            direction=direction,
            significant=_SIGNIFICANT.get(significance),
            significance=significance,
            stance=member(STANCES, argument.node("stance")),
            quote=row.text("quote"),
            start=row.number("start"),
            end=row.number("end"),
            explanation=fill(template.text("pattern"), slots),
            features=features,
            model=slots["model"],
            template=short(template.node("template")),
            arm=arms[0],
            comparator_arm=arms[1],
            control=row.flag("comparatorControl" if mirrored else "control"),
            same_treatment=same_treatment,
            mirrored=mirrored,
            decisive=row.flag("decisive"),
            harm=outcome.harm and not row.flag("primary") and not _is_treated(outcome, document),
            conclusion=row.flag("conclusion"),
            primary=row.flag("primary"),
            non_inferior=row.flag("nonInferior"),
            time_point=row.optional("timePoint"),
            subgroup=row.optional("subgroup"),
        )


def _features(rows: Iterable[Row]) -> Iterator[Feature]:
    topics: dict[tuple[str, str, int, int], list[str]] = defaultdict(list)
    for row in rows:
        key = (row.text("term"), row.text("role"), row.number("start"), row.number("end"))
        topics[key] += filter(None, [row.optional("topic")])
    for (term, role, start, end), own in topics.items():
        yield Feature(term, role, Scope.TOPIC if own else Scope.GENERAL, tuple(own), start, end)


def _listed(features: Iterable[Feature], scope: Scope) -> str:
    terms = dict.fromkeys(feature.term for feature in features if feature.scope is scope)
    return ", ".join(f"“{term}”" for term in terms) or "no term"


def _is_treated(outcome: Outcome, document: StoredDocument) -> bool:
    """Nausea is a side effect, except in a trial of people with nausea."""
    names = [set(words(name)) for name in (outcome.name, *outcome.follows)]
    return any(name <= set(words(condition)) for name in names for condition in document.conditions)
