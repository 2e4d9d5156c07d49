"""What kind of work a document reports.

The record's publication types and the authors' own words are weighed together: indexers tag
protocols and animal experiments as randomised trials, and new records have no tags at all.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from argonto.mining.study.statements import Statement, Voice
from argonto.mining.study.wording import Phrase, at, count, terms
from argonto.records import Design, Document, Lexicon

_STATISTIC = re.compile(
    r"\b[Pp](?:[ -]values?)?\s*(?:[<>=≤]|&lt;|less than)|\bCI\b|confidence interval|±|\+/-"
)
_BEFORE_VERB = frozenset({"we", "was", "were"})
_STUDIES = frozenset({"trials", "studies", "rcts"})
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
        return any(_is_allocation(self.own, index) for index in range(len(self.own)))


def _is_allocation(said: Phrase, index: int) -> bool:
    """As in "were then randomised", but not "was a randomised" or "included randomised trials"."""
    if not said[index].has("random") or at(said, index - 1).has("qualifier"):
        return False
    following = takewhile(lambda word: not word.has("break", "sign"), said[index + 1 : index + 5])
    is_verb = not _BEFORE_VERB.isdisjoint(at(said, index - back).text for back in (1, 2))
    return is_verb and _STUDIES.isdisjoint(word.text for word in (said[index], *following))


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
            "random" in evidence.types or not (searches or count(evidence.title, "review-title"))
        )
        return not is_trial_too
    pools = count(evidence.own, "review-title") and not count(evidence.title, "random")
    return bool(searches or pools) and not evidence.allocates and "random" not in evidence.types


def _is_protocol(evidence: _Evidence) -> bool:
    if "protocol" in evidence.types:
        return True
    if sum(word.text in _PAST for word in evidence.closing) > 1 and evidence.has_statistics:
        return False
    plans = count([*evidence.own, *evidence.closing], "protocol")
    if count(evidence.title, "protocol") or plans > 2:
        return True
    if evidence.has_statistics or any(word.text in _PAST for word in evidence.closing):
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
