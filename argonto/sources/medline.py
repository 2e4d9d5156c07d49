"""The tagged format that PubMed calls "PubMed" or MEDLINE, and saves as ``.nbib``."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from argonto.records import Document, Skipped
from argonto.sources import fields
from argonto.sources.abstracts import lay_out, split_parts
from argonto.sources.markup import plain
from argonto.sources.text_file import EXPORT_AGAIN, TextFile

_FIELD = re.compile(r"(?=.{2,4}-)([A-Z]{2,4}) *-(?:\s|$)(.*)")
_LINKS = {
    "RIN": "Retraction in",
    "RRI": "Retracted and republished in",
    "EIN": "Erratum in",
    "CRI": "Corrected and republished in",
    "ECI": "Expression of concern in",
}


@dataclass(slots=True)
class _Record:
    line: int
    entries: list[tuple[str, list[str]]] = field(default_factory=list)

    def all(self, *tags: str) -> list[str]:
        """The values under these tags, in the order of the file."""
        return [plain(" ".join(lines)) for tag, lines in self.entries if tag in tags]

    def first(self, *tags: str) -> str:
        """The first value under the first of these tags that has one."""
        return next((value for tag in tags for value in self.all(tag) if value), "")


def recognises(head: str) -> bool:
    """Whether a file that starts like this is in MEDLINE format. RIS shares the other tags."""
    tags = {match[1] for line in head.split("\n") if (match := _FIELD.match(line.lstrip()))}
    if "PMID" in tags:
        return len(tags) > 1 or head.lstrip().startswith("PMID-")
    return tags >= {"TI", "AB"} and tags.isdisjoint({"TY", "ER"})


def read(file: TextFile) -> Iterator[Document | Skipped]:
    """Every record. Lines before the first, such as the heading of an e-mail, are passed over."""
    text = file.text()
    records = _records(file, textwrap.dedent(text))
    if records and _is_cut_short(records, text):
        raise file.error("the last record is cut short", EXPORT_AGAIN, records[-1].line)
    for record in records:
        if not record.first("PMID").isdecimal():
            raise file.error("the PMID is not a number", EXPORT_AGAIN, record.line)
        document = _document(record)
        if document.title or document.text:
            yield document
        else:
            yield Skipped(file.place(record.line), "the record has neither title nor abstract")


def _records(file: TextFile, text: str) -> list[_Record]:
    records: list[_Record] = []
    for number, line in enumerate(text.split("\n"), 1):
        if match := _FIELD.match(line):
            tag = match[1]
            if tag == "PMID":
                records.append(_Record(number))
            elif not records or (tag == "TI" and records[-1].all("TI")):
                raise file.error("a MEDLINE record lacks its PMID line", EXPORT_AGAIN, number)
            records[-1].entries.append((tag, [match[2]]))
        elif records and line[:1].isspace():
            records[-1].entries[-1][1].append(line)
        elif records and line:
            problem = f"expected a MEDLINE tag or an indented line, found {line[:40]!r}"
            raise file.error(problem, "Mend that line, or export the file again.", number)
    return records


def _is_cut_short(records: list[_Record], text: str) -> bool:
    """The format has no end mark, but PubMed closes the record of an article with its source."""
    last = records[-1]
    if last.all("SO", "BTI"):
        return False
    if last.all("OWN") and any(record.all("SO") for record in records[-2:]):
        return True
    return last.entries[-1][0] in ("PMID", "TI", "AB") and text[-1] not in ".?!)]\n"


def _document(record: _Record) -> Document:
    title = record.first("TI", "TT", "BTI")
    text, sections = lay_out(split_parts(_abstract(record)))
    types = record.all("PT")
    links = [_LINKS[tag] for tag, _ in record.entries if tag in _LINKS]
    identifiers = record.all("AID") + record.all("LID")
    return Document(
        title=title,
        text=text,
        sections=sections,
        pmid=record.first("PMID"),
        doi=fields.bare_doi(
            value.removesuffix("[doi]") for value in identifiers if value.endswith("[doi]")
        ),
        year=fields.first_year(record.first("DP")),
        journal=record.first("JT", "TA", "BTI") or None,
        first_author=next(iter(record.all("AU", "CN")), None),
        publication_types=fields.distinct(types),
        keywords=fields.distinct(term.split("/")[0].lstrip("*") for term in record.all("MH")),
        registry_ids=fields.trial_numbers(
            source.partition("/")[::2] for source in record.all("SI")
        ),
        notices=fields.notices(title, types + links),
        retracts=fields.cited_pmids(record.all("ROF")),
    )


def _abstract(record: _Record) -> str:
    other = record.first("OAB") if record.first("OABL") in ("", "eng") else ""
    return " ".join(record.all("AB")) or other
