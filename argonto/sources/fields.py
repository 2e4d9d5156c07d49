"""Bibliographic values, spelt one way whichever format they came from."""

import re
from collections.abc import Iterable

from argonto.records import Notice

_DOI = re.compile(r"10\.\d{4,9}/.*\S")
_YEAR = re.compile(r"\b(?:1[6-9]|20)\d\d\b")
_CITED_PMID = re.compile(r"PMID:\s*(\d+)")
_DATA_BANKS = frozenset(
    {"bioproject", "dbgap", "dbsnp", "dbvar", "dryad", "figshare", "gdb", "genbank", "geo", "omim"}
    | {"pdb", "pir", "pubchem", "refseq", "sra", "swissprot", "uniprotkb"}
)
_NOTICES = {
    "retractionin": Notice.RETRACTED,
    "retractedandrepublishedin": Notice.RETRACTED,
    "retractedpublication": Notice.RETRACTED,
    "retractedarticle": Notice.RETRACTED,
    "retracted": Notice.RETRACTED,
    "erratumin": Notice.ERRATUM,
    "correctedandrepublishedin": Notice.ERRATUM,
    "expressionofconcernin": Notice.CONCERN,
}


def bare_doi(candidates: Iterable[str]) -> str | None:
    """The first DOI among the values, in lower case and without a resolver or prefix."""
    found = (_DOI.search(candidate) for candidate in candidates)
    return next((match[0].lower() for match in found if match), None)


def first_year(date: str) -> int | None:
    """The year of a date such as ``Winter 2016-2017``."""
    match = _YEAR.search(date)
    return int(match[0]) if match else None


def cited_pmids(citations: Iterable[str]) -> tuple[str, ...]:
    """The PMIDs that references to other papers end with."""
    return distinct(pmid for citation in citations for pmid in _CITED_PMID.findall(citation))


def trial_numbers(accessions: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Of pairs of data bank and accession number, the numbers that registers of trials gave."""
    return distinct(
        number for bank, number in accessions if bank.lower().split("-")[0] not in _DATA_BANKS
    )


def notices(title: str, marks: Iterable[str]) -> frozenset[Notice]:
    """The notices that a title's prefix, publication types and links (``Erratum in``) imply."""
    prefix = title.partition(":")[0] if ":" in title else ""
    keys = (mark.lower().replace(" ", "") for mark in (prefix, *marks))
    return frozenset(_NOTICES[key] for key in keys if key in _NOTICES)


def distinct(values: Iterable[str]) -> tuple[str, ...]:
    """The values that are not empty, once each and sorted."""
    return tuple(sorted(set(filter(None, values))))
