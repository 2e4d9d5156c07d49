"""What the answers are made of. Their fields are the keys of the command line's JSON."""

from dataclasses import dataclass
from enum import StrEnum

from argonto.records import Design, Direction, Notice, Scope, Significance, Stance


class Verdict(StrEnum):
    """How an outcome under one treatment stands to that under another, over all studies."""

    HIGHER = "higher"
    LOWER = "lower"
    NO_CLEAR_DIFFERENCE = "no_clear_difference"
    UNCERTAIN = "uncertain"
    INSUFFICIENT = "insufficient"


@dataclass(frozen=True, kw_only=True)
class StoredDocument:
    """A document, and what was read about its study."""

    id: str
    title: str
    year: int | None
    pmid: str | None
    doi: str | None
    text: str
    citation: str
    design: Design
    participants: int | None
    conditions: tuple[str, ...]
    registry_ids: tuple[str, ...]
    notices: tuple[Notice, ...]
    corpus: str


@dataclass(frozen=True)
class Feature:
    """A term that helped to decide a finding, and its place. ``topics`` is empty in G."""

    term: str
    role: str
    scope: Scope
    topics: tuple[str, ...]
    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class FindingView:
    """A finding as seen from one of its arms, which is here called the treatment.

    ``mirrored`` tells that the paper has that arm as its comparator. Where two regimens of one
    treatment are compared, ``treatment`` and ``comparator`` name the regimens. ``decisive`` says
    that the difference counts, whether or not it is known which way is better.
    """

    id: str
    argument: str
    document: str
    pmid: str | None
    citation: str
    treatment: str
    comparator: str
    outcome: str
    direction: Direction
    significant: bool | None
    significance: Significance
    stance: Stance
    quote: str
    start: int
    end: int
    explanation: str
    features: tuple[Feature, ...]
    model: str
    template: str
    arm: str
    comparator_arm: str
    control: bool = False
    same_treatment: bool = False
    mirrored: bool = False
    decisive: bool = False
    harm: bool = False
    conclusion: bool = False
    primary: bool = False
    non_inferior: bool = False
    time_point: str | None = None
    subgroup: str | None = None


@dataclass(frozen=True)
class Tally:
    """The studies' votes on one comparison and outcome.

    ``higher``, ``lower`` and ``unknown`` count directions, significant or not, and the two-sided
    sign test is over the first two. The ``decisive`` counts are parts of them.
    """

    studies: int
    higher: int
    lower: int
    unknown: int
    decisive_higher: int
    decisive_lower: int
    sign_test_p: float | None


@dataclass(frozen=True)
class Step:
    """One direct comparison in a chain."""

    treatment: str
    comparator: str
    verdict: Verdict
    studies: int


@dataclass(frozen=True)
class Caveat:
    """A document that was left out of an answer, or that counts and should be read with care."""

    document: str
    citation: str
    reason: str


@dataclass(frozen=True)
class ModelRecord:
    """A model behind an answer, and its measured figures."""

    name: str
    built_from: str
    scores: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Basis:
    """What an answer rests on."""

    documents: int
    studies: int
    without_findings: int
    designs: dict[Design, int]
    first_year: int | None
    last_year: int | None
    conditions: tuple[str, ...]
    sources: tuple[str, ...]
    models: tuple[ModelRecord, ...]
    statement: str


@dataclass(frozen=True, kw_only=True)
class OutcomeComparison:
    """Two treatments on one outcome. ``votes`` holds the ids of the findings that voted."""

    outcome: str
    verdict: Verdict
    favours: str | None
    harm: bool
    tally: Tally
    findings: tuple[FindingView, ...]
    votes: tuple[str, ...]
    chain: tuple[Step, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The answer of ``compare``."""

    treatment: str
    comparator: str
    outcomes: tuple[OutcomeComparison, ...]
    notes: tuple[str, ...]
    basis: Basis
    excluded: tuple[Caveat, ...]
    flagged: tuple[Caveat, ...]


@dataclass(frozen=True, kw_only=True)
class Standing:
    """An option's place on one outcome, and the chain from it to its network's reference."""

    outcome: str
    network: int
    rank: int | None
    reference: str
    indirect: bool
    chain: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class Option:
    """A treatment, with all findings as seen from it; those that voted come first.

    A rank holds within its network only. ``note`` says why there is none.
    """

    treatment: str
    network: int | None
    rank: int | None
    note: str | None
    studies: int
    harms_reported: bool
    standings: tuple[Standing, ...]
    pro: tuple[FindingView, ...]
    con: tuple[FindingView, ...]
    inconclusive: tuple[FindingView, ...]
    votes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Recommendation:
    """The answer of ``recommend``. ``weights`` tells how much each outcome counts in the ranks."""

    condition: str
    basis: Basis
    excluded: tuple[Caveat, ...]
    flagged: tuple[Caveat, ...]
    weights: dict[str, float]
    unsettled: tuple[str, ...]
    options: tuple[Option, ...]


@dataclass(frozen=True)
class InferredClass:
    """A class that the reasoner put a finding in."""

    iri: str
    name: str
    definition: str | None


@dataclass(frozen=True, kw_only=True)
class Trace:
    """The answer of ``explain``: from the words of a document to the side taken."""

    id: str
    explanation: str
    finding: FindingView
    topic: str
    document: StoredDocument
    outcome_iri: str
    desirability: str
    inferred: tuple[InferredClass, ...]
    model: ModelRecord
    pattern: str
