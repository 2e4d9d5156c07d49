"""From votes to ranked options. It sees findings only, never the graph or a text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from argonto.answers.network import Scores, combine, is_above, networks, ranks
from argonto.answers.results import FindingView, Option, Standing
from argonto.answers.votes import Poll, is_harm
from argonto.records import Stance

_MINOR = 0.25


class Ranking:
    """Ranks on each outcome, and over the outcomes that count.

    Harms stand apart unless they are preferred: a treatment whose trials report its side effects
    must not fall behind one whose trials keep silent.
    """

    def __init__(
        self,
        polls: Mapping[tuple[str, str, str], Poll],
        studies: Mapping[str, str],
        prefer: Mapping[str, float],
    ) -> None:
        self._studies = studies
        self._polls: dict[str, list[Poll]] = defaultdict(list)
        reports: dict[str, list[FindingView]] = defaultdict(list)
        for (treatment, _, outcome), poll in polls.items():
            self._polls[treatment].append(poll)
            reports[outcome] += poll.voters
        self._controls = {
            view.treatment for poll in polls.values() for view in poll.findings if view.control
        }
        self._networks = networks(polls)
        self._reach = {outcome: self._count(views) for outcome, views in reports.items()}
        benefits = [
            outcome
            for outcome, views in reports.items()
            if self._networks[outcome].decided and not is_harm(views)
        ]
        most = max((self._reach[outcome] for outcome in benefits), default=1)
        weights = {outcome: self._reach[outcome] / most for outcome in benefits} | dict(prefer)
        self.weights = dict(
            sorted(((o, w) for o, w in weights.items() if w), key=lambda item: (-item[1], item[0]))
        )

    def options(self) -> list[Option]:
        """Every treatment but the controls: by network, then by rank."""
        parts = combine([(self._networks[o], weight) for o, weight in self.weights.items()])
        decided = set(filter(self._is_decided, self._polls))
        places: dict[str, tuple[int | None, int | None, str | None]] = {}
        for number, part in enumerate(parts, 1):
            notes = dict.fromkeys(part.keys() - decided, "no clear difference on its main outcomes")
            for control in sorted(self._controls & part.keys()):
                beaten = {n for o in self.weights for n in self._networks[o].beaten_by(control)}
                below = [name for name in beaten if not is_above(part[name], part[control])]
                notes |= dict.fromkeys(below, f"on balance no better than {control}")
            ranked = ranks({n: part[n] for n in part.keys() - self._controls - notes.keys()})
            places |= {name: (number, ranked.get(name), notes.get(name)) for name in part}
        outside = (None, None, "no clear result on an outcome that counts")
        options = [
            self._option(name, *places.get(name, outside))
            for name in self._polls.keys() - self._controls
        ]
        last = len(self._polls)
        return sorted(
            options, key=lambda o: (o.network or last, o.rank or last, -o.studies, o.treatment)
        )

    def _is_decided(self, name: str) -> bool:
        """Whether a verdict sets it apart, on an outcome that is not a minor one of its own."""
        own = {o: weight for o, weight in self.weights.items() if self._networks[o].studies(name)}
        return any(
            name in self._networks[outcome].decided and weight >= _MINOR * max(own.values())
            for outcome, weight in own.items()
        )

    def _count(self, views: list[FindingView]) -> int:
        return len({self._studies[view.document] for view in views})

    def _option(self, name: str, network: int | None, rank: int | None, note: str | None) -> Option:
        polls = self._polls[name]
        votes = {view.id for poll in polls for view in poll.voters}
        overclaims = {view.id for poll in polls for view in poll.overclaims}
        poll_of = {view.id: poll for poll in polls for view in poll.findings}
        views = sorted(
            (view for poll in polls for view in poll.findings if view.id not in overclaims),
            key=lambda v: (
                v.id not in votes,
                *self._importance(v.outcome),
                poll_of[v.id].stance is not v.stance,  # one side of a conflict does not lead
                -len(poll_of[v.id].votes),
                v.comparator,
                v.significant is None,
            ),
        )
        return Option(
            treatment=name,
            network=network,
            rank=rank,
            note=note,
            studies=self._count(views),
            harms_reported=any(view.harm for view in views),
            standings=tuple(self._standings(name, {view.outcome for view in views})),
            pro=tuple(view for view in views if view.stance is Stance.PRO),
            con=tuple(view for view in views if view.stance is Stance.CON),
            inconclusive=tuple(view for view in views if view.stance is Stance.INCONCLUSIVE),
            votes=tuple(view.id for view in views if view.id in votes),
        )

    def _importance(self, outcome: str) -> tuple[float, int, str]:
        return -self.weights.get(outcome, 0), -self._reach[outcome], outcome

    def _standings(self, name: str, outcomes: set[str]) -> Iterator[Standing]:
        for outcome in sorted(outcomes, key=self._importance):
            network = self._networks[outcome]
            for number, part in enumerate(network.parts, 1):
                if name in part:
                    reference = self._reference(outcome, part)
                    chain = network.chain(name, reference)
                    yield Standing(
                        outcome=outcome,
                        network=number,
                        rank=ranks({n: part[n] for n in network.decided & part.keys()}).get(name),
                        reference=reference,
                        indirect=len(chain) > 1,
                        chain=chain,
                    )

    def _reference(self, outcome: str, part: Scores) -> str:
        """The treatment that most was compared with; among equals, a control."""
        studies = self._networks[outcome].studies
        return min(part, key=lambda name: (-studies(name), name not in self._controls, name))
