"""Findings that each sentence seemed to give, and the document as a whole speaks against."""

from collections.abc import Sequence

from argonto.records import Arm, Finding, Lexicon, Study
from argonto.text.names import words


def credible(findings: Sequence[Finding], study: Study, lexicon: Lexicon) -> tuple[Finding, ...]:
    """Leave out comparisons of diseases, and conclusions on arms that no result has."""
    # A procedure can be both the setting and an arm: open against laparoscopic repair.
    procedures = (*lexicon.cues["study-procedure"], *lexicon.cues["study-procedure-ending"])
    diseases = {words(name)[-1:] for name in study.conditions if not name.endswith(procedures)}
    reported = {
        arm.treatment for finding in findings if not finding.conclusion for arm in _arms(finding)
    }

    def is_sound(arm: Arm) -> bool:
        is_disease = any(words(name)[-1:] in diseases for name in arm.ingredients)
        return not is_disease and (not reported or arm.treatment in reported)

    return tuple(finding for finding in findings if all(map(is_sound, _arms(finding))))


def _arms(finding: Finding) -> tuple[Arm, Arm]:
    return finding.treatment, finding.comparator
