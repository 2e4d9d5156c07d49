"""What mining found in a document, as triples. No side is taken here: the axioms do that."""

from collections import Counter
from functools import cached_property

from pyoxigraph import Literal, NamedNode

from argonto.graph.axioms import shipped_axioms
from argonto.graph.description import Description
from argonto.graph.identifiers import minted, named
from argonto.graph.lexicon import shipped_outcomes
from argonto.graph.vocabulary import AO, DESIGNS, DIRECTIONS, SIGNIFICANCES
from argonto.records import Analysis, Arm, Cue, Finding, Scope
from argonto.text.names import words

UNSTATED_CONDITION = "unstated condition"
_LABEL_LENGTH = 80


def model_node(name: str, version: str) -> NamedNode:
    """The ontology's individual for a shipped model."""
    facts = shipped_axioms().facts
    by_name = facts.subjects(AO.modelName, Literal(name))
    (node,) = set(by_name) & set(facts.subjects(AO.modelVersion, Literal(version)))
    return NamedNode(node.value)


class AnalysisDescriber:
    """Adds one document's study, findings, arguments and features to its description."""

    def __init__(
        self, out: Description, document: NamedNode, text: str, analysis: Analysis, model: NamedNode
    ) -> None:
        self._out = out
        self._document = document
        self._text = text
        self._analysis = analysis
        self._model = model
        self._seen: Counter[NamedNode] = Counter()

    def describe(self) -> None:
        study = self._analysis.study
        self._out.say(
            self._document,
            model=self._model,
            design=DESIGNS[study.design],
            condition=self._conditions.values(),
            registryId=study.registry_ids,
            participants=study.participants,
        )
        for finding in self._analysis.findings:
            self._finding(finding)

    @cached_property
    def _conditions(self) -> dict[str, NamedNode]:
        unstated = [UNSTATED_CONDITION] if self._analysis.findings else []
        return {
            name: self._out.concept(named("condition", name), AO.Condition, name)
            for name in self._analysis.study.conditions or unstated
        }

    def _finding(self, finding: Finding) -> None:
        arms = {AO.TreatmentRole: finding.treatment, AO.ComparatorRole: finding.comparator}
        within = finding.treatment.ingredients == finding.comparator.ingredients
        first, second = (arm.label if within else arm.treatment for arm in arms.values())
        kind = AO.Claim if finding.conclusion else AO.Evidence
        span = self._span(kind, finding.start, finding.end)
        outcome = self._outcome(finding.outcome)
        node = self._out.individual(
            self._finding_iri(finding, span),
            AO.Finding,
            f"{finding.outcome}, {first} against {second}",
            document=self._document,
            span=span,
            model=self._model,
            treatmentArm=self._arm(finding.treatment),
            comparatorArm=self._arm(finding.comparator),
            outcome=outcome,
            direction=DIRECTIONS[finding.direction],
            significance=SIGNIFICANCES[finding.significance],
            isPrimary=finding.primary or None,
            isNonInferior=finding.non_inferior or None,
            timePoint=finding.time_point,
            subgroup=finding.subgroup,
            cue=[self._cue(cue, outcome) for cue in finding.cues],
        )
        for (role, arm), name in zip(arms.items(), (first, second), strict=True):
            self._out.individual(
                minted("a", node.value, role.value),
                AO.Argument,
                f"argument on {name}: {finding.outcome}",
                basedOn=node,
                armRole=role,
                span=span,
                model=self._model,
                topic=self._topic(name, None if within else arm),
            )

    def _finding_iri(self, finding: Finding, span: NamedNode) -> NamedNode:
        """From what was compared, not from the result, so a better reading keeps the IRI."""
        arms = (finding.treatment.label, finding.comparator.label)
        key = minted("f", span.value, arms, finding.outcome, finding.time_point, finding.subgroup)
        self._seen[key] += 1
        return key if self._seen[key] == 1 else minted("f", key.value, self._seen[key])

    def _span(self, kind: NamedNode, start: int, end: int, *identity: str) -> NamedNode:
        quote = self._text[start:end]
        label = quote if len(quote) <= _LABEL_LENGTH else quote[: _LABEL_LENGTH - 1] + "…"
        node = minted("span", self._document.value, kind.value, start, quote, identity)
        self._out.individual(node, kind, label, document=self._document)
        self._out.place(node, start, end, quote)
        return node

    def _outcome(self, name: str) -> NamedNode:
        if known := shipped_outcomes().get(name):
            return known
        ends = {words(name)[start:] for start in range(len(words(name)))}
        if ends.isdisjoint(map(words, self._analysis.study.conditions)):
            return self._out.concept(named("outcome", name), AO.Outcome, name)
        return self._out.concept(named("illness", name), AO.IllnessOutcome, name)

    def _arm(self, arm: Arm) -> NamedNode:
        return self._out.individual(
            minted("arm", self._document.value, arm.ingredients, arm.regimen, arm.control),
            AO.Arm,
            arm.label,
            document=self._document,
            treatment=self._treatment(arm.treatment),
            regimen=arm.regimen or None,
            isControl=arm.control,
        )

    def _treatment(self, name: str) -> NamedNode:
        parts = name.split(" + ")
        ingredients = [self._treatment(part) for part in parts if len(parts) > 1]
        node = named("treatment", name)
        return self._out.concept(node, AO.Treatment, name, ingredient=ingredients)

    def _topic(self, name: str, arm: Arm | None) -> NamedNode:
        """Without an arm, the topic is one regimen and says nothing on the treatment itself."""
        return self._out.concept(
            minted("topic", name, arm is None, list(self._conditions)),
            AO.TreatmentTopic,
            f"{name} for {' or '.join(self._conditions)}",
            treatment=self._treatment(arm.treatment) if arm else None,
            condition=self._conditions.values(),
        )

    def _cue(self, cue: Cue, outcome: NamedNode) -> NamedNode:
        if cue.scope is Scope.GENERAL:
            features = [self._feature(cue, AO.GeneralFeature)]
        else:
            features = [
                self._feature(cue, AO.TopicSpecificFeature, topic=condition, concept=outcome)
                for condition in self._conditions.values()
            ]
        node = self._span(AO.Cue, cue.start, cue.end, features[0].value)
        self._out.say(node, feature=features)
        return node

    def _feature(self, cue: Cue, kind: NamedNode, **links: NamedNode) -> NamedNode:
        linked = [link.value for link in links.values()]
        node = minted("feature", self._model.value, cue.term, cue.role, linked)
        return self._out.concept(node, kind, cue.term, model=self._model, role=cue.role, **links)
