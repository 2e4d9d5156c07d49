"""Trial registration numbers, each in one spelling, so that reports of one trial can be joined."""

import re

from argonto.records import Document

_GAP = r"[\s:#-]{0,3}"
_REGISTRIES = tuple(
    (re.compile(rf"(?<![A-Za-z0-9]){pattern}(?![0-9])", re.IGNORECASE), spelling)
    for pattern, spelling in (
        (rf"NCT{_GAP}(\d{{8}})", "NCT{}"),
        (rf"ISRCTN{_GAP}(\d{{8}})", "ISRCTN{}"),
        (rf"(?:ACTRN|ANZCTR){_GAP}0?(\d{{14}})", "ACTRN{}"),
        (r"(?:EUCTR)?(20\d\d-[05]\d{5}-\d\d)", "EUCTR{}"),
        (rf"ChiCTR{_GAP}([A-Z]{{3,4}})-?(\d{{8}})", "ChiCTR-{}-{}"),
        (rf"ChiCTR{_GAP}(\d{{10}})", "ChiCTR{}"),
        (rf"DRKS{_GAP}(\d{{8}})", "DRKS{}"),
        (rf"UMIN(?:-CTR)?{_GAP}(\d{{9}})", "UMIN{}"),
        (r"jRCT([a-z]?\d{9,10})", "jRCT{}"),
        (r"CTRI[\s/]{0,2}(\d{4}/\d{2,3}/\d{6})", "CTRI/{}"),
        (rf"IRCT{_GAP}(\d{{8,17}}N\d+)", "IRCT{}"),
        (rf"PACTR{_GAP}(\d{{15,16}})", "PACTR{}"),
        (rf"KCT{_GAP}(\d{{7}})", "KCT{}"),
        (rf"TCTR{_GAP}(\d{{11}})", "TCTR{}"),
        (rf"NTR{_GAP}(\d{{3,4}})", "NTR{}"),
        (r"RBR-([0-9a-z]{6,7})\b", "RBR-{}"),
    )
)


def find_registry_ids(document: Document) -> tuple[str, ...]:
    """The numbers that the record lists and those that its title and text give."""
    found = _numbers(f"{document.title}\n{document.text}")
    for listed in document.registry_ids:
        found |= _numbers(listed) or {listed}
    return tuple(sorted(found))


def _numbers(text: str) -> set[str]:
    return {
        spelling.format(*map(str.upper, match.groups()))
        for pattern, spelling in _REGISTRIES
        for match in pattern.finditer(text)
    }
