"""Which treatment does the evidence favour?"""

import math
from collections.abc import Iterable, Mapping

from argonto.answers.conditions import find_condition, nearest
from argonto.answers.documents import find_document
from argonto.answers.evidence import Evidence
from argonto.answers.outcomes import match_outcome
from argonto.answers.ranking import Ranking
from argonto.answers.results import Recommendation, Verdict
from argonto.errors import ArgontoError, NotFoundError
from argonto.graph.store import Store
from argonto.records import Stance


def recommend(
    store: Store, condition: str, prefer: Mapping[str, float], exclude: Iterable[str]
) -> Recommendation:
    """Rank the treatments of a condition, each with its pro and con arguments."""
    conditions, documents = find_condition(store, condition)
    evidence = Evidence(store, documents, {find_document(store, key) for key in exclude})
    outcomes = {outcome for _, _, outcome in evidence.polls}
    ranking = Ranking(evidence.polls, evidence.studies, _weights(store, prefer, outcomes))
    unsettled = {
        outcome
        for (_, _, outcome), poll in evidence.polls.items()
        if poll.verdict in (Verdict.HIGHER, Verdict.LOWER) and poll.stance is Stance.INCONCLUSIVE
    }
    return Recommendation(
        condition=condition,
        basis=evidence.basis(conditions),
        excluded=evidence.excluded,
        flagged=evidence.flagged(evidence.polls.values()),
        weights=ranking.weights,
        unsettled=tuple(sorted(unsettled)),
        options=tuple(ranking.options()),
    )


def _weights(store: Store, prefer: Mapping[str, float], outcomes: set[str]) -> dict[str, float]:
    weights = {}
    for asked, weight in prefer.items():
        if not (math.isfinite(weight) and weight >= 0):
            raise ArgontoError(f"the weight of {asked!r} is {weight}. Give a number from 0 up.")
        name = match_outcome(store, asked, outcomes)
        if name is None:
            raise NotFoundError(
                f"no study of this condition reports on {asked!r}. "
                f"Nearest outcomes: {', '.join(nearest(asked, outcomes)) or 'none'}."
            )
        weights[name] = float(weight)
    return weights
