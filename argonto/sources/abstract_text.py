"""PubMed's "Abstract (text)" export.

A record is a run of wrapped blocks between blank lines: citation, title, authors, notes, links
to other papers, abstract, copyright and identifiers. Only the first two and the last are always
there, and a statement of interests may follow.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from argonto.records import Document
from argonto.sources import fields
from argonto.sources.abstracts import lay_out, split_parts
from argonto.sources.headings import find_headings
from argonto.sources.markup import plain
from argonto.sources.text_file import EXPORT_AGAIN, TextFile

_NUMBER = re.compile(r"\d+[.:] ")
_CITATION = re.compile(
    r"(?:\d+[.:] )?(?P<journal>[^\W\d][^;]{1,150}?)\. (?P<year>(?:1[89]|20)\d\d)"
    r"(?: [A-Z][a-z]{2,5}\b[\w -]{0,16}|-\d{4})?[;:.]"
)
_BOOK = re.compile(r"In: .*; \d{4}|.*\[Internet\]|.*: .*; \d{4}[\w –-]*\.$")
_IDENTIFIER = re.compile(r"(DOI|PMCID|PMID): +(.+)")
_PMID = re.compile(r"(\d+)(?: +\[.*\])?")
_LINK = re.compile(
    r"(?:Comment|Erratum|Retraction|Update|Expression of concern|Dataset \w+|Original report"
    r"|Summary for patients|(?:\w+ and r|R)epublished|Reprint(?:ed)?) (?:in|on|of|for|from):?",
    re.IGNORECASE,
)
_NOTES = (
    "[Article in ",
    "[No authors listed]",
    "Author information:",
    "Collaborators:",
    "Conflict of interest statement:",
    "Plain Language Summary:",
    "Publisher:",
)
_BANNER = "RETRACTED ARTICLE"
_TYPES = {
    "retraction of": "Retraction of Publication",
    "erratum for": "Published Erratum",
    "expression of concern for": "Expression of Concern",
    "comment on": "Comment",
}
_PERSON = re.compile(r"(?:[^\W\d][\w'’.-]* ){1,4}[^\W\da-z]{1,4}(?: Jr| Sr| \d\w\w| I+)?")
_GROUP = re.compile(r"[^.]*\b(?:Group|Investigators|Collaborat\w+|Committee|Consortium)\b[^.]*\.")
_COPYRIGHT = re.compile(r"©|^Copyright\b|^\([Cc]\) ?\d{4}|^Published by|[Aa]ll rights reserved")
_LONGEST_IMPRINT = 300


@dataclass(frozen=True, slots=True)
class _Block:
    line: int
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return plain(" ".join(self.lines))

    @property
    def identifiers(self) -> dict[str, str]:
        """The identifiers on the block's last lines, if these close a record."""
        found = {m[1]: m[2] for line in self.lines[-4:] if (m := _IDENTIFIER.fullmatch(line))}
        pmid = _PMID.fullmatch(found.get("PMID", ""))
        return found | {"PMID": pmid[1]} if pmid else {}

    @property
    def link(self) -> str | None:
        """How the papers listed in this block relate to the record, such as ``erratum in``."""
        return self.lines[0].lower().rstrip(":") if _LINK.fullmatch(self.lines[0]) else None


def recognises(head: str) -> bool:
    """Whether a file that starts like this is an "Abstract (text)" export."""
    blocks = _blocks(head)
    if any(block.identifiers for block in blocks):
        return any(_CITATION.match(block.text) or _BOOK.match(block.text) for block in blocks[:4])
    return bool(blocks and _is_numbered_citation(blocks[0]))


def read(file: TextFile) -> Iterator[Document]:
    """Every record, in order."""
    record: list[_Block] = []
    for block in _blocks(file.text()):
        if record and _is_numbered_citation(block) and _is_numbered_citation(record[0]):
            break
        if record or _NUMBER.match(block.text) or _CITATION.match(block.text):
            record.append(block)
        if identifiers := block.identifiers:
            if len(record) < 3:
                raise file.error("a record lacks its citation or title", EXPORT_AGAIN, block.line)
            yield _document(record[:-1], identifiers)
            record = []
    if record:
        raise file.error("this record ends before its PMID line", EXPORT_AGAIN, record[0].line)


def _blocks(text: str) -> list[_Block]:
    numbered = enumerate((line.strip() for line in text.split("\n")), 1)
    runs = (list(run) for filled, run in groupby(numbered, lambda pair: bool(pair[1])) if filled)
    return [_Block(run[0][0], tuple(line for _, line in run)) for run in runs]


def _is_numbered_citation(block: _Block) -> bool:
    return bool(_NUMBER.match(block.text) and _CITATION.match(block.text))


def _document(blocks: list[_Block], identifiers: dict[str, str]) -> Document:
    links = [block.link for block in blocks if block.link]
    banners = [_BANNER for block in blocks if block.text.upper() == _BANNER]
    content = [block.text for block in blocks if not block.link and block.text.upper() != _BANNER]
    if citation := _CITATION.match(content[0]):
        source, content = content[0], content[1:]
    else:
        source = next(filter(_BOOK.match, content[1:]), "")
        content = [_NUMBER.sub("", content[0], 1), *(c for c in content[1:] if c != source)]
    title, *rest = content or [""]
    rest = [paragraph for paragraph in rest if not paragraph.startswith(_NOTES)]
    author = _first_author(rest[0]) if rest else None
    text, sections = lay_out(split_parts(_abstract(rest[1:] if author else rest)))
    cited_doi = source.partition(" doi: ")[2].split(" ")[0].removesuffix(".")
    return Document(
        title=title,
        text=text,
        sections=sections,
        pmid=identifiers["PMID"],
        doi=fields.bare_doi([identifiers.get("DOI", ""), cited_doi]),
        year=int(citation["year"]) if citation else fields.first_year(source),
        journal=citation["journal"] if citation else None,
        first_author=author,
        publication_types=fields.distinct(_TYPES.get(link, "") for link in links),
        notices=fields.notices(title, links + banners),
        retracts=fields.cited_pmids(b.text for b in blocks if b.link == "retraction of"),
    )


def _first_author(paragraph: str) -> str | None:
    """The first name, if the paragraph is a list of authors."""
    names = re.split(r"[,;] ", re.sub(r"\((?:\d+|#)\)", "", paragraph).removesuffix("."))
    people = sum(_PERSON.fullmatch(name) is not None for name in names)
    is_list = 2 * people >= len(names) or _GROUP.fullmatch(paragraph)
    return names[0] if is_list or names[0] + "(1)" in paragraph[: len(names[0]) + 3] else None


def _abstract(paragraphs: list[str]) -> str:
    """PubMed writes the abstract as one block, so a short one after it is the imprint."""
    kept: list[str] = []
    for paragraph in paragraphs:
        labelled = any(heading.start == 0 for heading in find_headings(paragraph))
        is_imprint = len(paragraph) < _LONGEST_IMPRINT and (kept or _COPYRIGHT.search(paragraph))
        if labelled or not (is_imprint or (kept and _COPYRIGHT.search(paragraph))):
            kept.append(paragraph)
    return " ".join(kept)
