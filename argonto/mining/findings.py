"""The findings of a document, assembled from what each stage reads in its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from argonto.mining import context, significance
from argonto.mining.arms import Trial, find_arms
from argonto.mining.clauses import CHANGES, COMPARATIVES, Clause, split_clauses
from argonto.mining.comparisons import Comparison, commendation, compare
from argonto.mining.outcomes import Outcome, find_outcomes, find_primary
from argonto.mining.passages import Part, Passage, read_passages
from argonto.mining.scopes import Scope, find_scopes
from argonto.mining.terms import at, first, skip
from argonto.records import Direction, Document, Finding, Lexicon, Significance

_UNSPECIFIED = "efficacy"
"""The outcome of "zorvex was non-inferior" where the text never says in what."""


def find_findings(document: Document, lexicon: Lexicon) -> tuple[Finding, ...]:
    """One finding for each comparison and outcome of each sentence that reports a result."""
    trial = find_arms(read_passages(document, lexicon))
    primary = find_primary(trial.passages, lexicon)
    reader = _Reader(document.text, lexicon, trial, primary, context.population_words(trial.passages))
    findings: list[Finding] = []
    latest: list[Finding] = []
    for passage in trial.passages:
        if not passage.reports or first(passage.terms, "hearsay"):
            continue
        for index, clause in enumerate(split_clauses(passage.terms)):
            outcomes = find_outcomes(clause, lexicon)
            if not outcomes and latest and (revised := _revised(latest, clause, passage)):
                latest = revised
            elif index and clause.link.has("aside"):
                continue
            else:
                findings += latest
                latest = list(reader.read(clause, outcomes, passage))
    distinct: dict[object, Finding] = {}
    for f in (*findings, *latest):
        distinct.setdefault((f.start, f.treatment, f.comparator, f.outcome, f.subgroup), f)
    return tuple(distinct.values())


def _revised(findings: Sequence[Finding], clause: Clause, passage: Passage) -> list[Finding]:
    """Apply a verdict such as "but the difference was not significant" to what it follows."""
    if clause.find(*COMPARATIVES, "time", "subgroup", "baseline") or clause.find("other"):
        return []
    if not first(clause.terms, "significance", "no significance"):
        return []
    inside = findings[0].end == passage.end
    if not inside and (clause.terms[0] is not passage.terms[0] and not clause.link.has("contrast")):
        return []
    if not inside and not (clause.find("difference") and clause.find("auxiliary")):
        return []
    scope = Scope(Outcome("", clause.terms[0]), clause.terms)
    test = significance.denial(clause) or significance.by_numbers(clause, scope)
    test = test or significance.by_word(clause)
    if test is None or (test.significance is Significance.SIGNIFICANT and len(findings) > 1):
        return []
    return [
        replace(f, end=passage.end, significance=test.significance, cues=(*f.cues, *test.cues))
        if f.significance in (Significance.STATED, Significance.UNTESTED)
        else f
        for f in findings
    ]


@dataclass(frozen=True, slots=True)
class _Reader:
    """What is known of the whole document while its clauses are read."""

    text: str
    lexicon: Lexicon
    trial: Trial
    primary: Sequence[Outcome]
    population: frozenset[str]

    def read(self, clause: Clause, named: Sequence[Outcome], passage: Passage) -> Iterator[Finding]:
        if clause.find("speculation") or _is_about_baseline(clause):
            return
        scopes = find_scopes(clause, named) if named else self._implied(clause)
        if not scopes and passage.part is Part.CONCLUSION and len(self.primary) == 1:
            scope = Scope(self.primary[0], clause.terms)
            for comparison in commendation(clause, scope, self.trial.arms):
                yield self._finding(comparison, clause, scope, passage)
        for scope in scopes:
            for comparison in compare(clause, scope, self.trial.arms):
                shown = comparison.test.significance is not Significance.NOT_SIGNIFICANT
                if not (shown and scope.outcome.name == _UNSPECIFIED):
                    yield self._finding(comparison, clause, scope, passage)

    def _implied(self, clause: Clause) -> list[Scope]:
        """ "The primary outcome", and a bare "was more effective", mean what the methods say."""
        marker = clause.find("primary")
        if not marker and not clause.find("name") and clause.focus:
            marker = clause.find("non-inferiority", "better", "worse")
            efficacy = any("effic" in t.word or "effectiv" in t.word for t in clause.main)
            marker = marker or (clause.find("similarity") if efficacy else None)
            if any(term.word == "safety" for term in clause.main):
                return []
        if marker is None or len(self.primary) > 1:
            return []
        outcome = self.primary[0] if self.primary else Outcome(_UNSPECIFIED, marker)
        return [Scope(replace(outcome, term=marker) if marker.has("primary") else outcome, clause.terms)]

    def _finding(
        self, comparison: Comparison, clause: Clause, scope: Scope, passage: Passage
    ) -> Finding:
        treatment, comparator, direction = comparison.one, comparison.other, comparison.lean.direction
        order = [arm.treatment for arm in self.trial.arms]
        ranks = [
            (arm.control, order.index(arm.treatment) if arm.treatment in order else len(order),
             self.trial.arms.index(arm) if arm in self.trial.arms else 0)
            for arm in (treatment, comparator)
        ]
        if ranks[0] > ranks[1]:
            treatment, comparator, direction = comparator, treatment, direction.mirrored
        cues = (*comparison.lean.cues, *comparison.test.cues, scope.outcome.cue)
        return Finding(
            start=passage.start,
            end=passage.end,
            treatment=treatment,
            comparator=comparator,
            outcome=scope.outcome.name,
            direction=direction,
            significance=comparison.test.significance,
            cues=tuple(dict.fromkeys(cues)),
            conclusion=passage.part is Part.CONCLUSION,
            primary=bool(clause.find("primary"))
            or any(outcome.name == scope.outcome.name for outcome in self.primary),
            non_inferior=any(cue.role == "non-inferiority" for cue in cues),
            time_point=context.time_point(scope, passage, self.text),
            subgroup=context.subgroup(clause, passage, self.population),
        )


def _is_about_baseline(clause: Clause) -> bool:
    main = clause.main
    for index, term in enumerate(main):
        if term.has("baseline") and not clause.find(*CHANGES, "change"):
            before = at(main, skip(main, index - 1, -1, "determiner", "measure"))
            if before.word not in ("from", "with", "to") and not first(main[:index], "people"):
                return True
            if clause.find("similarity", "difference"):
                return True
    return False
