"""The values that pass between layers. Offsets count code points of ``Document.text``."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Notice(StrEnum):
    """What the literature has said about a paper since it appeared."""

    RETRACTED = "retracted"
    ERRATUM = "erratum"
    CONCERN = "expression_of_concern"


class Design(StrEnum):
    """What kind of work a document reports."""

    RANDOMISED = "randomised"
    OBSERVATIONAL = "observational"
    REVIEW = "review"
    PROTOCOL = "protocol"
    PRECLINICAL = "preclinical"
    COMMENTARY = "commentary"
    UNKNOWN = "unknown"


class Direction(StrEnum):
    """The outcome under the treatment, against the outcome under the comparator."""

    INCREASED = "increased"
    DECREASED = "decreased"
    UNKNOWN = "unknown"

    @property
    def mirrored(self) -> "Direction":
        """The same fact, with the arms swapped."""
        if self is Direction.UNKNOWN:
            return self
        return Direction.DECREASED if self is Direction.INCREASED else Direction.INCREASED


class Significance(StrEnum):
    """What stands behind a reported difference."""

    SIGNIFICANT = "significant"
    """A test, an interval or the word says that the arms differ."""
    NOT_SIGNIFICANT = "not_significant"
    """A test, an interval or the wording says that no difference was shown."""
    STATED = "stated"
    """The authors assert the difference flatly, in words, and show neither values nor a test."""
    UNTESTED = "untested"
    """Values without a test, or hedged wording."""


class Stance(StrEnum):
    """The side that a finding takes on a treatment."""

    PRO = "pro"
    CON = "con"
    INCONCLUSIVE = "inconclusive"


class Scope(StrEnum):
    """Whether a feature holds on any topic (G) or on one (F(t))."""

    GENERAL = "general"
    TOPIC = "topic"


@dataclass(frozen=True, slots=True)
class Section:
    """A labelled part of a structured abstract. The offsets enclose its body, not its label."""

    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    """One paper or text. ``text`` is empty for a record without an abstract.

    ``publication_types``, ``keywords`` (MeSH descriptors) and ``registry_ids`` are sorted and
    hold what the record itself lists. ``retracts`` holds the PMIDs that a retraction notice
    withdraws.
    """

    title: str
    text: str
    sections: tuple[Section, ...] = ()
    pmid: str | None = None
    doi: str | None = None
    year: int | None = None
    journal: str | None = None
    first_author: str | None = None
    publication_types: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    registry_ids: tuple[str, ...] = ()
    notices: frozenset[Notice] = frozenset()
    retracts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or record that was not taken, and why."""

    source: str
    reason: str


@dataclass(frozen=True, slots=True)
class Arm:
    """What one group of a study received.

    ``ingredients`` are lower case and sorted, without doses; a placebo given beside a drug is no
    ingredient. ``regimen`` holds the dose, form or schedule, and differs between two arms that
    have the same ingredients. ``control`` marks placebo, sham, usual care and the like.
    """

    ingredients: tuple[str, ...]
    regimen: str = ""
    control: bool = False

    @property
    def treatment(self) -> str:
        """The name under which this arm is joined with those of other studies."""
        return " + ".join(self.ingredients)

    @property
    def label(self) -> str:
        """The name that tells this arm from the others of its study."""
        return arm_label(self.treatment, self.regimen)


def arm_label(treatment: str, regimen: str | None) -> str:
    """A treatment's name, with its regimen if it has one."""
    return f"{treatment} {regimen or ''}".strip()


@dataclass(frozen=True, slots=True)
class Cue:
    """Words of the text that decided a finding, and the role that they played.

    ``term`` is the feature's name: the lexicon's entry, the outcome's words in lower case, or a
    fixed name for a pattern (``p < 0.05``). Outcome words have topic scope; all else is general.
    """

    term: str
    role: str
    scope: Scope
    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """In this study, ``treatment`` against ``comparator`` moved ``outcome`` in ``direction``.

    It takes no side: the ontology derives that. The offsets enclose the sentence.
    """

    start: int
    end: int
    treatment: Arm
    comparator: Arm
    outcome: str
    direction: Direction
    significance: Significance
    cues: tuple[Cue, ...]
    conclusion: bool = False
    primary: bool = False
    non_inferior: bool = False
    time_point: str | None = None
    subgroup: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Study:
    """What a document says of the study behind it. Conditions are lower case and sorted."""

    design: Design = Design.UNKNOWN
    conditions: tuple[str, ...] = ()
    registry_ids: tuple[str, ...] = ()
    participants: int | None = None


@dataclass(frozen=True, slots=True)
class Analysis:
    """All that mining found in one document."""

    study: Study
    findings: tuple[Finding, ...]


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The ontology's words, as mining needs them. All terms are lower case.

    ``cues`` maps a role to its terms. ``outcomes`` maps each name of a known outcome to its
    preferred one, and ``better`` maps that to the direction which authors mean by "improved".
    Lexicons hash by identity, so tables built from one can be cached.
    """

    cues: Mapping[str, frozenset[str]]
    outcomes: Mapping[str, str]
    better: Mapping[str, Direction]
