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
_IDENTIFIERS = re.compile(
    r"^(?:DOI:\s(?P<doi>.+)\n)?(?:PMCID: .+\n)?PMID: +(?P<pmid>\d+)(?: +\[.*\])?$", re.MULTILINE
)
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
    "Publication Types:",
    "Publisher:",
)
_BANNER = "RETRACTED ARTICLE"
_TYPES = {
    "retraction of": "Retraction of Publication",
    "erratum for": "Published Erratum",
    "expression of concern for": "Expression of Concern",
    "comment on": "Comment",
}
_PERSON = re.compile(
    r"(?:(?:[a-z]{1,3}|[a-z]*['’-]?[^\W\da-z][\w'’.-]*) ){1,5}"  # de la Vega
    r"[^\W\da-z]{1,4}(?: Jr| Sr| \d\w\w| I+)?"  # MJ Jr
)
_GROUP = re.compile(r"[^.]*\b(?:Group|Investigators|Collaborat\w+|Committee|Consortium)\b[^.]*\.")
_COPYRIGHT = re.compile(r"©|^Copyright\b|^\([Cc]\) ?\d{4}|^Published by|[Aa]ll rights reserved")
_LONGEST_IMPRINT = 300
_LONGEST_TITLE = 600


@dataclass(frozen=True, slots=True)
class _Block:
    line: int
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return plain(" ".join(self.lines))

    @property
    def identifiers(self) -> re.Match[str] | None:
        """The lines that close a record, if this block has them."""
        return _IDENTIFIERS.search("\n".join(self.lines))

    @property
    def link(self) -> str | None:
        """How the papers listed in this block relate to the record, such as ``erratum in``."""
        return self.lines[0].lower().rstrip(":") if _LINK.fullmatch(self.lines[0]) else None


def recognises(head: str) -> bool:
    """Whether a file that starts like this is an "Abstract (text)" export."""
    blocks = _blocks(head)
    if not any(block.identifiers for block in blocks):
        return any(map(_is_numbered_citation, blocks[:1]))
    first, *others = blocks[:4]
    is_book = _NUMBER.match(first.text) and any(_BOOK.match(block.text) for block in others)
    return bool(is_book or _CITATION.match(first.text) or any(map(_is_numbered_citation, others)))


def read(file: TextFile) -> Iterator[Document]:
    """Every record, in order."""
    record: list[_Block] = []
    for block in _blocks(file.text()):
        if record and _is_numbered_citation(block) and _is_numbered_citation(record[0]):
            break
        if identifiers := block.identifiers:
            if before := identifiers.string[: identifiers.start()].splitlines():
                record.append(_Block(block.line, tuple(before)))
            document = _document(record, identifiers) if len(record) > 1 else None
            if document is None or len(document.title) > _LONGEST_TITLE:
                raise file.error("a record lacks its citation or title", EXPORT_AGAIN, block.line)
            yield document
            record = []
        elif record or _NUMBER.match(block.text) or _CITATION.match(block.text):
            record.append(block)
    if record:
        raise file.error("this record ends before its PMID line", EXPORT_AGAIN, record[0].line)


def _blocks(text: str) -> list[_Block]:
    numbered = enumerate((line.strip() for line in text.split("\n")), 1)
    runs = (list(run) for filled, run in groupby(numbered, lambda pair: bool(pair[1])) if filled)
    return [_Block(run[0][0], tuple(line for _, line in run)) for run in runs]


def _is_numbered_citation(block: _Block) -> bool:
    return bool(_NUMBER.match(block.text) and _CITATION.match(block.text))


def _document(blocks: list[_Block], identifiers: re.Match[str]) -> Document:
    links = [block.link for block in blocks if block.link]
    banners = [_BANNER for block in blocks if block.text.upper() == _BANNER]
    content = [block.text for block in blocks if not block.link and block.text.upper() != _BANNER]
    opening, *content = content or [""]
    if citation := _CITATION.match(opening):
        source = opening
    else:
        source = next(filter(_BOOK.match, content), "")
        content = [_NUMBER.sub("", opening, 1), *(other for other in content if other != source)]
    title, *rest = content or [""]
    rest = [paragraph for paragraph in rest if not paragraph.startswith(_NOTES)]
    author = _first_author(rest[0]) if rest else None
    text, sections = lay_out(split_parts(_abstract(rest[1:] if author else rest)))
    cited_doi = source.partition(" doi: ")[2].split(" ")[0].removesuffix(".")
    return Document(
        title=title,
        text=text,
        sections=sections,
        pmid=identifiers["pmid"],
        doi=fields.bare_doi([identifiers["doi"] or "", cited_doi]),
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
    has_affiliation = paragraph.startswith(f"{names[0]}(1)")
    is_list = has_affiliation or 2 * people >= len(names) or _GROUP.fullmatch(paragraph)
    return names[0] if is_list else None


def _abstract(paragraphs: list[str]) -> str:
    """PubMed writes the abstract as one block, so a short one after it is the imprint."""
    kept: list[str] = []
    for paragraph in paragraphs:
        short = len(paragraph) < _LONGEST_IMPRINT
        claims_rights = _COPYRIGHT.search(paragraph) is not None
        if kept:
            is_aside = short or claims_rights
        else:
            is_aside = (short and claims_rights) or _is_address(paragraph)
        if not is_aside or any(heading.start == 0 for heading in find_headings(paragraph)):
            kept.append(paragraph)
    return " ".join(kept)


def _is_address(paragraph: str) -> bool:
    """The oldest layout gives the authors' address without a label."""
    words = paragraph.split()
    return ", " in paragraph and 2 * sum(word[0].isupper() for word in words) > len(words)
