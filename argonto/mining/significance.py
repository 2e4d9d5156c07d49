"""What stands behind a reported difference: a test, an interval, or only words."""

from dataclasses import dataclass

from argonto.mining.clauses import CHANGES, COMPARATIVES, Clause
from argonto.mining.scopes import Scope
from argonto.mining.terms import Term, Terms, at, first, skip
from argonto.records import Cue, Significance

_DENIABLE = (*COMPARATIVES, *CHANGES, "difference", "change", "significance", "praise")


@dataclass(frozen=True, slots=True)
class Test:
    """A verdict on a difference, with the words that gave it."""

    significance: Significance
    cues: tuple[Cue, ...]


def denial(clause: Clause) -> Test | None:
    """Wording that says no difference was shown: "did not differ", "similar", "non-inferior"."""
    main = [*clause.shared, *clause.main]
    for role in ("non-inferiority", "no significance"):
        if term := first(main, role):
            return Test(Significance.NOT_SIGNIFICANT, (term.cue(role),))
    for index, term in enumerate(main):
        if not term.has("negation") or at(main, index + 1).has("arm"):
            continue
        reach = main[index + 1 : index + 5] if term.word == "without" else main[index + 1 :]
        if denied := first(reach, *_DENIABLE):
            role = next(role for role in _DENIABLE if denied.has(role))
            return Test(Significance.NOT_SIGNIFICANT, (term.cue("negation"), denied.cue(role)))
    if clause.link.word == "but" and at(main, 0).word == "not" and _is_bare_name(main[1:]):
        return Test(Significance.NOT_SIGNIFICANT, (main[0].cue("negation"),))
    alike = first(main, "similarity")
    if alike and not first(main, "negation", *COMPARATIVES):
        return Test(Significance.NOT_SIGNIFICANT, (alike.cue("similarity"),))
    return None


def _is_bare_name(terms: Terms) -> bool:
    """As after "reduced nausea but not"."""
    return at(terms, 0).word != "in" and not first(terms, "arm", "auxiliary", "time", "people")


def by_numbers(clause: Clause, scope: Scope, values: Terms = ()) -> Test | None:
    """The verdict of the P values, else of a confidence interval."""
    tests = scope.own("p-value", "no significance")
    if values:
        # a test beside each arm's value is of the change within that arm
        first_end, last_start = min(v.end for v in values), max(v.start for v in values)
        if any(first_end <= test.start < last_start for test in tests):
            tests = tests[2:] if len(values) == 2 and len(tests) == 3 else []
        elif _tests_something_else_first(clause, first_end):
            tests = [test for test in tests if test.start > last_start]
    if margin := first(tests, "non-inferiority"):
        return Test(Significance.NOT_SIGNIFICANT, (margin.cue("non-inferiority"),))
    passed, failed = first(tests, "significance"), first(tests, "no significance")
    if passed and not (failed and failed.start < passed.start):
        return Test(Significance.SIGNIFICANT, (passed.cue("significance"),))
    if failed:
        return Test(Significance.NOT_SIGNIFICANT, (failed.cue("no significance"),))
    return _by_interval(clause, scope, bool(values))


def _tests_something_else_first(clause: Clause, first_end: int) -> bool:
    """Whether a P value before the arms' values may be of a change, or of earlier values."""
    if clause.find(*CHANGES) and not (clause.reference or clause.find(*COMPARATIVES)):
        return True
    return any(term.has("measurement") and term.end < first_end for term in clause.main)


def by_word(clause: Clause) -> Test | None:
    """An undenied "significantly"."""
    main = [*clause.main, *clause.shared]
    word = next((t for t in main if t.has("significance") and "signif" in t.word), None)
    word = word or clause.find("significance")
    return Test(Significance.SIGNIFICANT, (word.cue("significance"),)) if word else None


def _by_interval(clause: Clause, scope: Scope, per_arm: bool) -> Test | None:
    terms = scope.terms
    intervals = [index for index, term in enumerate(terms) if term.has("bounds")]
    for index in intervals:
        estimate = at(
            terms, skip(terms, index - 1, -1, "open", "close", "comma", "semicolon", "colon")
        )
        null = _null(estimate, terms[index], alone=len(intervals) == 1)
        if null is None or (per_arm and len(intervals) > 1 and estimate.has("value")):
            continue
        if (
            estimate.has("share")
            and not per_arm
            and not clause.find("protection", *CHANGES, *COMPARATIVES)
        ):
            continue
        low, high = terms[index].numbers
        if null in (low, high):
            return None  # rounding hides the side
        if low < null < high:
            return Test(Significance.NOT_SIGNIFICANT, (terms[index].cue("no significance"),))
        return Test(Significance.SIGNIFICANT, (terms[index].cue("significance"),))
    return None


def _null(estimate: Term, interval: Term, *, alone: bool) -> float | None:
    """The value that means no effect, if it is clear what kind of interval this is."""
    if estimate.has("ratio-estimate"):
        return 1
    if estimate.has("difference-estimate"):
        return 0
    low, high = interval.numbers
    return 0 if alone and not 0 < low <= 1 <= high else None
