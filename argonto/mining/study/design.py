"""What kind of work a document reports.

The record's publication types and the authors' own words are weighed together: indexers tag
protocols and animal experiments as randomised trials, and new records have no tags at all.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from argonto.mining.study.statements import Statement, Voice
from argonto.mining.study.wording import Phrase, at, count, terms
from argonto.records import Design, Document, Lexicon

_STATISTIC = re.compile(
    r"\b[Pp](?:[ -]values?)?\s*(?:[<>=≤]|&lt;|less than)|\bCI\b|confidence interval|±|\+/-"
)
_PAST = frozenset({"was", "were", "had"})


@dataclass(frozen=True, slots=True)
class _Evidence:
    title: Phrase
    own: Phrase
    closing: Phrase
    types: frozenset[str]
    """The roles of the record's publication types."""
    keywords: tuple[str, ...]
    has_statistics: bool

    @property
    def allocates(self) -> bool:
        """Whether the authors say that they randomised, and do not just speak of trials."""
        return any(
            word.has("random") and at(self.own, index - 1).text in ("we", "were", "was")
            for index, word in enumerate(self.own)
        )

    @property
    def has_results(self) -> bool:
        return self.has_statistics or sum(word.text in _PAST for word in self.closing) > 1


def find_design(document: Document, statements: Sequence[Statement], lexicon: Lexicon) -> Design:
    """The first design that the evidence bears out, trying those that never vote first."""
    evidence = _gather(document, statements, lexicon)
    if document.retracts or _is_commentary(evidence):
        return Design.COMMENTARY
    if _is_review(evidence):
        return Design.REVIEW
    if _is_protocol(evidence):
        return Design.PROTOCOL
    if _is_preclinical(evidence):
        return Design.PRECLINICAL
    return _allocation(evidence)


def _gather(document: Document, statements: Sequence[Statement], lexicon: Lexicon) -> _Evidence:
    def said(voice: Voice) -> Phrase:
        return [word for one in statements if one.voice is voice for word in one.words]

    listed = {name.lower() for name in document.publication_types}
    kinds = ("notice", "opinion", "review", "protocol", "random", "observational")
    return _Evidence(
        title=said(Voice.TITLE),
        own=said(Voice.OWN),
        closing=said(Voice.CLOSING),
        types=frozenset(kind for kind in kinds if listed & terms(lexicon, f"{kind}-type")),
        keywords=document.keywords,
        has_statistics=_STATISTIC.search(document.text) is not None,
    )


def _is_commentary(evidence: _Evidence) -> bool:
    opening = at(evidence.title, 0)
    is_label = opening.has("notice-title") and at(evidence.title, 1).text in ("", ":", ".")
    if is_label or opening.has("notice-opening") or "notice" in evidence.types:
        return True
    has_data = "random" in evidence.types or evidence.allocates or evidence.has_statistics
    return "opinion" in evidence.types and not has_data


def _is_review(evidence: _Evidence) -> bool:
    searches = count(evidence.own, "review")
    if count(evidence.title, "review-title") or "review" in evidence.types:
        is_trial_too = evidence.allocates and (
            "random" in evidence.types or not count(evidence.title, "review-title")
        )
        return not is_trial_too
    pools = count(evidence.own, "review-title") and not count(evidence.title, "random")
    return bool(searches or pools) and not evidence.allocates and "random" not in evidence.types


def _is_protocol(evidence: _Evidence) -> bool:
    if "protocol" in evidence.types:
        return True
    plans = count([*evidence.own, *evidence.closing], "protocol")
    if count(evidence.title, "protocol") and not evidence.has_statistics:
        return True
    if evidence.has_results:
        return False
    titled = count(evidence.title, "protocol-title") > 0
    return plans > 1 or (not evidence.allocates and (titled or plans > 0))


def _is_preclinical(evidence: _Evidence) -> bool:
    if "Humans" not in evidence.keywords and "Animals" in evidence.keywords:
        return True
    said = [*evidence.title, *evidence.own]
    # "Adult male rats" are no people.
    people = sum(
        word.has("people") and not count(said[index + 1 : index + 4], "laboratory")
        for index, word in enumerate(said)
    )
    return count(said, "laboratory") > people


def _allocation(evidence: _Evidence) -> Design:
    if "random" in evidence.types or evidence.allocates:
        return Design.RANDOMISED
    for said in (evidence.title, evidence.own):
        if count(said, "observational"):
            return Design.OBSERVATIONAL
        if count(said, "random"):
            return Design.RANDOMISED
    if "observational" in evidence.types:
        return Design.OBSERVATIONAL
    blinded = count([*evidence.title, *evidence.own], "blinded")
    return Design.RANDOMISED if blinded else Design.UNKNOWN
