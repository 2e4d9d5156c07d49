"""PubMed XML, as EFetch and the annual baseline write it, read one record at a time."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from argonto.records import Document, Skipped
from argonto.sources import fields
from argonto.sources.abstracts import Part, lay_out, split_parts
from argonto.sources.markup import plain
from argonto.sources.text_file import TextFile
from argonto.sources.xml_stream import root_name, stream_elements

_ROOTS = re.compile(r"(Pubmed(Book)?Article|MedlineCitation)(Set)?")
_RECORDS = frozenset({"PubmedArticle", "PubmedBookArticle", "MedlineCitation"})
_DELETIONS = frozenset({"DeleteCitation", "DeleteDocument"})
_RETRACTED_TYPE = "D016441"
_SCRIPTS = ("sub", "sup")


def recognises(head: str) -> bool:
    """Whether a file that starts like this is PubMed XML."""
    return _ROOTS.fullmatch(root_name(head)) is not None


def read(file: TextFile) -> Iterator[Document | Skipped]:
    """Every article and book chapter, and a ``Skipped`` for each PMID listed as deleted."""
    for line, record in stream_elements(file, _RECORDS | _DELETIONS):
        if record.tag in _DELETIONS:
            for pmid in _all(record, "PMID"):
                yield Skipped(file.place(line), f"PubMed has deleted PMID {pmid}")
        elif (document := _document(record)).title or document.text:
            yield document
        else:
            yield Skipped(file.place(line), "the record has neither title nor abstract")


def _document(record: Element) -> Document:
    citation = _child(record, "MedlineCitation", "BookDocument")
    article = _child(citation, "Article")
    title = _first(article, "ArticleTitle", "VernacularTitle", "Book/BookTitle")
    text, sections = lay_out(_parts(citation, article))
    types = _all(article, ".//PublicationType")
    links = "CommentsCorrectionsList/CommentsCorrections"
    marks = [*types, *(link.get("RefType", "") for link in citation.iterfind(links))]
    if article.find(f".//PublicationType[@UI='{_RETRACTED_TYPE}']") is not None:
        marks.append("Retracted Publication")
    return Document(
        title=title,
        text=text,
        sections=sections,
        pmid=_first(citation, "PMID") or None,
        doi=fields.bare_doi(
            _all(record, "*/ArticleIdList/ArticleId[@IdType='doi']")
            + [_text(doi) for doi in article.iterfind("ELocationID[@EIdType='doi']") if _valid(doi)]
        ),
        year=fields.first_year(
            _first(article, ".//PubDate/Year", ".//PubDate/MedlineDate", "ArticleDate/Year")
        ),
        journal=_first(article, "Journal/Title", "Journal/ISOAbbreviation", "Book/BookTitle")
        or None,
        first_author=_first_author(article),
        publication_types=fields.distinct(types),
        keywords=fields.distinct(_all(citation, "MeshHeadingList/MeshHeading/DescriptorName")),
        registry_ids=fields.trial_numbers(
            (_first(bank, "DataBankName"), number)
            for bank in article.iterfind("DataBankList/DataBank")
            for number in _all(bank, "AccessionNumberList/AccessionNumber")
        ),
        notices=fields.notices(title, marks),
        retracts=fields.distinct(_all(citation, f"{links}[@RefType='RetractionOf']/PMID")),
    )


def _parts(citation: Element, article: Element) -> list[Part]:
    english = (
        other.findall("AbstractText")
        for other in citation.iterfind("OtherAbstract")
        if other.get("Language", "eng") == "eng"
    )
    elements = article.findall("Abstract/AbstractText") or next(english, [])
    parts = [Part(plain(part.get("Label", "")).rstrip(": "), _text(part)) for part in elements]
    if any(part.label for part in parts):
        return parts
    return split_parts(" ".join(part.body for part in parts if part.body))


def _first_author(article: Element) -> str | None:
    for author in filter(_valid, article.iterfind("AuthorList/Author")):
        name = f"{_first(author, 'LastName', 'CollectiveName')} {_first(author, 'Initials')}"
        return name.strip() or None
    return None


def _valid(element: Element) -> bool:
    return element.get("ValidYN") != "N"


def _child(parent: Element, *tags: str) -> Element:
    """The child with one of these tags. Books and older files leave out a level: the parent."""
    return next((child for child in parent if child.tag in tags), parent)


def _all(parent: Element, path: str) -> list[str]:
    return [_text(element) for element in parent.iterfind(path)]


def _first(parent: Element, *paths: str) -> str:
    return next((text for path in paths for text in _all(parent, path) if text), "")


def _text(element: Element) -> str:
    return plain(_marked(element))


def _marked(element: Element) -> str:
    """The text within, keeping only the tags that change how numbers read."""
    children = [_marked(child) + (child.tail or "") for child in element]
    if element.tag.endswith("msup") and len(children) == 2:
        return f"{children[0].strip()}<sup>{children[1].strip()}</sup>"
    content = (element.text or "") + "".join(children)
    return f"<{element.tag}>{content}</{element.tag}>" if element.tag in _SCRIPTS else content
