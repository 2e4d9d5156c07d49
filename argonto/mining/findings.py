"""The findings of a document, assembled from what each stage reads in its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from argonto.mining import significance
from argonto.mining.arms import find_arms
from argonto.mining.clauses import CHANGES, COMPARATIVES, Clause, split_clauses
from argonto.mining.comparisons import Comparison, commendation, compare
from argonto.mining.context import Population, time_point
from argonto.mining.outcomes import Outcome, find_outcomes, find_primary
from argonto.mining.passages import Part, Passage, read_passages
from argonto.mining.scopes import Scope, find_scopes
from argonto.mining.terms import at, first, skip
from argonto.records import Direction, Document, Finding, Lexicon, Significance
from argonto.text.phrase_table import folded

_UNSPECIFIED = "efficacy"
"""The outcome of "zorvex was non-inferior" where the text never says in what."""


def find_findings(document: Document, lexicon: Lexicon) -> tuple[Finding, ...]:
    """One finding for each comparison and outcome of each sentence that reports a result."""
    distinct: dict[object, Finding] = {}
    for f in _Reader(document, lexicon).findings():
        distinct.setdefault((f.start, f.treatment, f.comparator, f.outcome, f.subgroup), f)
    return tuple(distinct.values())


class _Reader:
    """What is known of the whole document while its clauses are read."""

    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self._text = document.text
        self._lexicon = lexicon
        self._trial = find_arms(read_passages(document, lexicon))
        passages = self._trial.passages
        self._primary = find_primary(passages, lexicon)
        self._population = Population(passages)
        self._measures = {
            lexicon.outcomes[term.word]
            for passage in passages
            for term in passage.terms
            if term.word in lexicon.outcomes
        }
        self._studied = {
            word
            for passage in passages
            if passage.part is not Part.CONCLUSION
            for term in passage.terms
            for word in folded(term.word)
        }

    def findings(self) -> Iterator[Finding]:
        """A clause's findings are held back until the next has had its say on them."""
        latest: list[Finding] = []
        topic: list[Outcome] = []
        for passage in self._trial.passages:
            if not passage.reports or first(passage.terms, "hearsay"):
                continue
            fading = topic
            for clause in split_clauses(passage.terms):
                named = [self._in_full(one) for one in find_outcomes(clause, self._lexicon)]
                if not named and latest and (revised := _revised(latest, clause, passage)):
                    latest = revised
                elif not clause.link.has("aside"):
                    found = list(self._read(clause, named or self._implied(clause, topic), passage))
                    if found or named or (latest and latest[0].end != passage.end):
                        yield from latest
                        latest = found
                    topic = named or topic
            if topic is fading:
                topic = []
        yield from latest

    def _read(
        self, clause: Clause, outcomes: Sequence[Outcome], passage: Passage
    ) -> Iterator[Finding]:
        if clause.find("speculation") or _is_about_baseline(clause):
            return
        arms = self._trial.arms
        concluding = passage.part is Part.CONCLUSION
        if concluding and not outcomes and len(self._primary) == 1:
            scope = Scope(self._primary[0], clause.terms)
            for comparison in commendation(clause, scope, arms):
                yield self._finding(comparison, clause, scope, passage)
        for scope in find_scopes(clause, outcomes):
            if concluding and not self._was_studied(scope.outcome):
                continue
            for comparison in compare(clause, scope, arms):
                shown = comparison.test.significance is not Significance.NOT_SIGNIFICANT
                if not (shown and scope.outcome.name == _UNSPECIFIED):
                    yield self._finding(comparison, clause, scope, passage)

    def _in_full(self, outcome: Outcome) -> Outcome:
        """A bare "pressure" is the one pressure that the document names in full."""
        head, _, rest = outcome.name.partition(" ")
        if head in self._lexicon.cues["naming-vague"] and (outcome.is_response or not rest):
            fuller = [name for name in self._measures if name.endswith(f" {head}")]
            if len(fuller) == 1:
                better = self._lexicon.better.get(fuller[0], Direction.UNKNOWN)
                name = f"{fuller[0]} {rest}".strip()
                return replace(outcome, name=name, better=outcome.better if rest else better)
        return outcome

    def _was_studied(self, outcome: Outcome) -> bool:
        """Conclusions are full of nouns that nobody measured: "a more reliable choice"."""
        known = outcome.better is not Direction.UNKNOWN or outcome.name == _UNSPECIFIED
        return known or self._studied.issuperset(folded(outcome.term.word))

    def _implied(self, clause: Clause, topic: Sequence[Outcome]) -> Sequence[Outcome]:
        """The outcome of a clause that names none: the one just spoken of, or the primary one."""
        if marker := clause.find("primary"):
            named = [replace(outcome, term=marker) for outcome in self._primary]
            return named if len(named) == 1 else [Outcome(_UNSPECIFIED, marker)]
        if clause.find("name") or not clause.focus:
            return []
        spoken = {term.word for term in clause.main}
        if clause.find("difference", "change-noun") or not spoken.isdisjoint(
            ("it", "corresponding")
        ):
            return topic if len(topic) == 1 and not topic[0].is_response else []
        efficacy = any("effic" in word or "effectiv" in word for word in spoken)
        marker = clause.find("non-inferiority", "better", "worse", *["similarity"] * efficacy)
        if marker is None or "safety" in spoken:
            return []
        return self._primary if len(self._primary) == 1 else [Outcome(_UNSPECIFIED, marker)]

    def _finding(
        self, comparison: Comparison, clause: Clause, scope: Scope, passage: Passage
    ) -> Finding:
        one, other, direction = comparison.one, comparison.other, comparison.lean.direction
        if self._trial.rank(one) > self._trial.rank(other):
            one, other, direction = other, one, direction.mirrored
        outcome = scope.outcome
        cues = (*comparison.lean.cues, *comparison.test.cues, outcome.cue)
        return Finding(
            start=passage.start,
            end=passage.end,
            treatment=one,
            comparator=other,
            outcome=outcome.name,
            direction=direction,
            significance=comparison.test.significance,
            cues=tuple(dict.fromkeys(cues)),
            conclusion=passage.part is Part.CONCLUSION,
            primary=bool(clause.find("primary"))
            or any(o.name == outcome.name for o in self._primary),
            non_inferior=any(cue.role == "non-inferiority" for cue in cues),
            time_point=time_point(scope, passage, self._text),
            subgroup=self._population.subgroup(clause, passage),
        )


def _revised(findings: Sequence[Finding], clause: Clause, passage: Passage) -> list[Finding]:
    """Apply a verdict such as "but the difference was not significant" to what it follows.

    If the verdict is a sentence of its own, the findings come to enclose both.
    """
    compares = any(term.has(*COMPARATIVES) and not term.has("favour") for term in clause.main)
    if compares or clause.find("time", "subgroup", "baseline", "primary"):
        return []
    if findings[0].end != passage.end and not (
        clause.find("difference") and clause.find("auxiliary")
    ):
        return []
    spoken = {term.arm for term in clause.main if term.arm}
    if not all(spoken <= {finding.treatment, finding.comparator} for finding in findings):
        return []
    scope = Scope(Outcome("", clause.terms[0]), clause.terms)
    test = significance.denial(clause) or significance.by_numbers(clause, scope)
    test = test or significance.by_word(clause)
    if test is None or not first(clause.terms, "significance", "no significance"):
        return []
    between = clause.find("difference") or (
        clause.link.has("semicolon") and not clause.find(*CHANGES)
    )
    if test.significance is Significance.SIGNIFICANT and (len(findings) > 1 or not between):
        return []
    return [
        replace(f, end=passage.end, significance=test.significance, cues=(*f.cues, *test.cues))
        if f.significance in (Significance.STATED, Significance.UNTESTED)
        else f
        for f in findings
    ]


def _is_about_baseline(clause: Clause) -> bool:
    main = clause.main
    if clause.find(*CHANGES, "change"):
        return False
    for index, term in enumerate(main):
        if term.has("baseline"):
            before = at(main, skip(main, index - 1, -1, "determiner", "measure"))
            restricts = before.word in ("from", "with", "to") or first(main[:index], "people")
            if not restricts or clause.find("similarity", "difference"):
                return True
    return False
