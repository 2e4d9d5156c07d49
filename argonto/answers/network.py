"""Places treatments on one scale through the network of their comparisons."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from argonto.answers.results import Step
from argonto.answers.votes import Poll
from argonto.records import Stance

_RIGID = 1e6
_MAX_ROUNDS = 100
_TIE = 0.01

Scores = dict[str, float]


@dataclass(frozen=True)
class _Spring:
    """Pulls the score of ``upper`` to lie ``length`` above that of ``lower``."""

    upper: str
    lower: str
    length: float
    strength: float


class Network:
    """The comparisons on one outcome.

    A treatment that the studies favour stands at least one step above its comparator. Beyond
    that, treatments that were compared lie as close together as they can. So how often something
    was studied moves nothing, except where verdicts run in a circle and one has to give.
    """

    def __init__(self, polls: Mapping[tuple[str, str], Poll]) -> None:
        """``polls`` holds each comparison from both of its ends."""
        self._polls = {pair: poll for pair, poll in polls.items() if poll.votes}
        self._sides = {pair: poll.stance for pair, poll in self._polls.items()}
        self._neighbours: dict[str, list[str]] = defaultdict(list)
        for one, other in sorted(self._polls):
            self._neighbours[one].append(other)
        wins = [pair for pair, side in self._sides.items() if side is Stance.PRO]
        self.decided = {treatment for pair in wins for treatment in pair}
        self.pairs = [(one, other) for one, other in sorted(self._polls) if one < other]
        self.parts = [self._scores(part, wins) for part in connected(self.pairs)]

    def studies(self, treatment: str) -> int:
        """The number of votes in which a treatment takes part."""
        return sum(
            len(self._polls[treatment, o].votes) for o in self._neighbours.get(treatment, ())
        )

    def beaten_by(self, treatment: str) -> set[str]:
        """What a treatment is favoured over, directly or through a chain."""
        return self._paths(treatment, {Stance.PRO}).keys() - {treatment}

    def chain(self, start: str, goal: str) -> tuple[Step, ...]:
        """The shortest chain of comparisons; one whose verdicts all point one way is preferred."""
        one_way = [self._paths(start, {side}).get(goal) for side in (Stance.PRO, Stance.CON)]
        path = min(filter(None, one_way), key=len, default=None)
        path = path or self._paths(start, set(Stance)).get(goal, [])
        return tuple(
            Step(*pair, self._polls[pair].verdict, len(self._polls[pair].votes)) for pair in path
        )

    def _paths(self, start: str, sides: set[Stance]) -> dict[str, list[tuple[str, str]]]:
        """The shortest path to all that can be reached over comparisons with these sides."""
        paths: dict[str, list[tuple[str, str]]] = {start: []}
        queue = [start]
        for here in queue:
            best_studied = sorted(
                self._neighbours.get(here, []), key=lambda o: -len(self._polls[here, o].votes)
            )
            for there in best_studied:
                if there not in paths and self._sides[here, there] in sides:
                    paths[there] = [*paths[here], (here, there)]
                    queue.append(there)
        return paths

    def _scores(self, part: list[str], wins: Sequence[tuple[str, str]]) -> Scores:
        inside = set(part)
        pulls = [_Spring(a, b, 0, 1) for a, b in self.pairs if a in inside]
        struts = [
            _Spring(a, b, 1, _RIGID * len(self._polls[a, b].votes)) for a, b in wins if a in inside
        ]
        pressed = struts
        for _ in range(_MAX_ROUNDS):
            scores = _rest(part, pulls + pressed)
            short = [s for s in struts if scores[s.upper] - scores[s.lower] < s.length]
            if short == pressed:
                break
            pressed = short
        return scores


def combine(weighted: Sequence[tuple[Network, float]]) -> list[Scores]:
    """One scale for each connected part: the weighted sum of the places on each outcome.

    On an outcome that it was never compared on, a treatment stands level with its comparators,
    so silence neither helps nor hurts it against them.
    """
    pairs = sorted({pair for network, _ in weighted for pair in network.pairs})
    heaviest = max((weight for _, weight in weighted), default=1)
    combined = []
    for names in connected(pairs):
        total = dict.fromkeys(names, 0.0)
        pulls = [_Spring(a, b, 0, 1) for a, b in pairs if a in total]
        for network, weight in weighted:
            known = [
                _Spring(a, b, part[a] - part[b], _RIGID)
                for part in network.parts
                for a, b in pairwise(part)
                if a in total
            ]
            for name, score in _rest(names, pulls + known).items() if known else ():
                total[name] += score * weight / heaviest
        combined.append(total)
    return combined


def ranks(scores: Mapping[str, float]) -> dict[str, int]:
    """1 for the highest score. Equal scores share a rank, and the next rank is skipped."""
    return {
        name: 1 + sum(is_above(s, own) for s in scores.values()) for name, own in scores.items()
    }


def is_above(score: float, other: float) -> bool:
    """Whether a score is higher by more than rounding."""
    return score > other + _TIE


def connected(pairs: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups that chains of pairs connect, largest first."""
    groups: dict[str, set[str]] = {}
    for one, other in pairs:
        if other not in groups.setdefault(one, {one}):
            joined = groups[one] | groups.get(other, {other})
            groups.update(dict.fromkeys(joined, joined))
    parts = {id(group): sorted(group) for group in groups.values()}
    return sorted(parts.values(), key=lambda part: (-len(part), part))


def _rest(names: Sequence[str], springs: Iterable[_Spring]) -> Scores:
    """Where connected springs come to rest: weighted least squares, with a mean of zero."""
    index = {name: i for i, name in enumerate(names)}
    stiffness = np.ones((len(names), len(names)))
    force = np.zeros(len(names))
    for spring in springs:
        upper, lower = index[spring.upper], index[spring.lower]
        for one, other, sign in ((upper, lower, 1), (lower, upper, -1)):
            stiffness[one, one] += spring.strength
            stiffness[one, other] -= spring.strength
            force[one] += sign * spring.strength * spring.length
    return dict(zip(names, np.linalg.solve(stiffness, force).tolist(), strict=True))


def networks(polls: Mapping[tuple[str, str, str], Poll]) -> dict[str, Network]:
    """The network of each outcome."""
    by_outcome: dict[str, dict[tuple[str, str], Poll]] = defaultdict(dict)
    for (treatment, comparator, outcome), poll in polls.items():
        by_outcome[outcome][treatment, comparator] = poll
    return {outcome: Network(own) for outcome, own in sorted(by_outcome.items())}
