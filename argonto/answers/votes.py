"""One study, one vote; and from the votes, a verdict."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from argonto.answers.results import FindingView, Tally, Verdict
from argonto.records import Direction, Significance, Stance

_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30.4, "year": 365}
_UNIT = re.compile("|".join(_DAYS), re.IGNORECASE)
_CLOCK = re.compile(r"\d ?[ap]\.?m\b|\d(\d|[:.])[03]0 ?h|\d:\d\d|noon|midnight", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Vote:
    """What one study says on one comparison and outcome, and the findings that say it."""

    direction: Direction
    decisive: bool
    findings: tuple[FindingView, ...]
    divided: bool = False


@dataclass(frozen=True)
class Poll:
    """All studies' votes on one treatment against one comparator, for one outcome."""

    findings: tuple[FindingView, ...]
    votes: tuple[Vote, ...]
    overclaims: tuple[FindingView, ...]

    @classmethod
    def from_findings(cls, findings: Iterable[FindingView], studies: Mapping[str, str]) -> "Poll":
        """Count findings that are all seen from one arm. ``studies`` maps document to study."""
        findings = tuple(findings)
        by_study = defaultdict(list)
        for finding in findings:
            by_study[studies[finding.document]].append(finding)
        votes, overclaims = [], []
        for own in by_study.values():
            if vote := _vote(own):
                votes.append(vote)
                overclaims += [finding for finding in own if _overclaims(finding, vote, own)]
        return cls(findings, tuple(votes), tuple(overclaims))

    @property
    def voters(self) -> list[FindingView]:
        """The finding that stands for each study's vote."""
        return [finding for vote in self.votes for finding in vote.findings]

    @property
    def tally(self) -> Tally:
        every = Counter(vote.direction for vote in self.votes)
        decisive = Counter(vote.direction for vote in self.votes if vote.decisive)
        higher, lower = every[Direction.INCREASED], every[Direction.DECREASED]
        return Tally(
            studies=len(self.votes),
            higher=higher,
            lower=lower,
            unknown=every[Direction.UNKNOWN],
            decisive_higher=decisive[Direction.INCREASED],
            decisive_lower=decisive[Direction.DECREASED],
            sign_test_p=sign_test(higher, lower),
        )

    @property
    def verdict(self) -> Verdict:
        tally = self.tally
        if not self.votes:
            return Verdict.INSUFFICIENT
        if any(vote.divided for vote in self.votes):
            return Verdict.UNCERTAIN
        if not tally.decisive_higher and not tally.decisive_lower:
            return Verdict.NO_CLEAR_DIFFERENCE
        if not tally.decisive_lower and tally.higher > tally.lower:
            return Verdict.HIGHER
        if not tally.decisive_higher and tally.lower > tally.higher:
            return Verdict.LOWER
        return Verdict.UNCERTAIN

    @cached_property
    def stance(self) -> Stance:
        """The verdict as a side: the one that the reasoner gave the findings that carry it."""
        if self.verdict not in (Verdict.HIGHER, Verdict.LOWER):
            return Stance.INCONCLUSIVE
        sides = {vote.findings[0].stance for vote in self.votes if vote.decisive}
        return sides.pop() if len(sides) == 1 else Stance.INCONCLUSIVE


def is_harm(findings: Sequence[FindingView]) -> bool:
    """Whether most of an outcome's findings have it as a side effect."""
    return 2 * sum(finding.harm for finding in findings) > len(findings)


def sign_test(one_way: int, other_way: int) -> float | None:
    """The exact two-sided P of so uneven a split, if both directions were equally likely."""
    total = one_way + other_way
    if not total:
        return None
    tail = sum(math.comb(total, k) for k in range(min(one_way, other_way) + 1))
    return min(1.0, tail / (1 << (total - 1)))


def _vote(findings: Sequence[FindingView]) -> Vote | None:
    """The primary result, else that on the whole population at the last follow-up."""
    whole = [finding for finding in findings if not _is_partial(finding)]
    if not whole:
        return None
    # "The arms differed (P<.001)" is the test behind a conclusion that says which way.
    backed = any(f.significant and f.direction is Direction.UNKNOWN for f in whole)
    first = min(_precedence(finding, backed) for finding in whole)
    chosen = [finding for finding in whole if _precedence(finding, backed) == first]
    last = max(_days(finding.time_point) or 0 for finding in chosen)
    chosen = [finding for finding in chosen if _days(finding.time_point) in (None, last)]

    claims = [f for f in chosen if f.decisive and f.direction is not Direction.UNKNOWN]
    nulls = [f for f in chosen if not f.decisive]
    one_each_way = tuple({f.direction: f for f in reversed(claims)}.values())
    if len(one_each_way) > 1:
        return Vote(Direction.UNKNOWN, False, one_each_way, divided=True)
    # One dose may work where another does not; within one pair of arms, most results must agree.
    if Counter(map(_arms, claims)) - Counter(map(_arms, nulls)):
        return Vote(claims[0].direction, True, one_each_way)
    directions = {finding.direction for finding in chosen} - {Direction.UNKNOWN}
    direction = directions.pop() if len(directions) == 1 else Direction.UNKNOWN
    speaker = min(nulls or chosen, key=lambda finding: finding.direction is not direction)
    return Vote(direction, False, (speaker,))


def _is_partial(finding: FindingView) -> bool:
    """A subgroup, or one hour of the day among many, does not speak for a study."""
    one_hour = _CLOCK.search(finding.time_point or "") and not finding.primary
    return bool(finding.subgroup or one_hour)


def _arms(finding: FindingView) -> tuple[str, str]:
    return finding.arm, finding.comparator_arm


def _precedence(finding: FindingView, backed: bool) -> tuple[int, bool, bool]:
    """Results outrank conclusions, a test its absence, and the whole a moment. Lowest first."""
    tested = finding.significant is not None
    if finding.decisive and finding.direction is Direction.UNKNOWN:
        kind = 4  # a difference, but nobody can tell which way
    elif not finding.conclusion:
        kind = 0 if tested else 1 if finding.significance is Significance.STATED else 3
    else:
        kind = 2 if tested or (backed and finding.decisive) else 4
    moment = finding.time_point is not None and (_days(finding.time_point) or 0) < 1
    return kind, not finding.primary, moment


def _overclaims(finding: FindingView, vote: Vote, study: Sequence[FindingView]) -> bool:
    """Whether a conclusion claims a difference that its study's tested results do not show."""
    if not finding.conclusion or not finding.decisive or finding.direction is Direction.UNKNOWN:
        return False
    results = [other for other in study if not other.conclusion and not other.subgroup]
    if vote.decisive:
        return vote.direction is not finding.direction
    return any(f.significant is False for f in results) and not any(f.decisive for f in results)


def _days(time_point: str | None) -> float | None:
    unit = _UNIT.search(time_point or "")
    numbers = _NUMBER.findall(time_point or "")
    return max(map(float, numbers)) * _DAYS[unit[0].lower()] if unit and numbers else None
