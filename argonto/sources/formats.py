"""The table of formats, and the reading of one file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from argonto.records import Document, Skipped
from argonto.sources import abstract_text, medline, plain_text, pubmed_xml
from argonto.sources.signatures import (
    Signature,
    has_line,
    has_root,
    is_binary,
    is_table,
    is_xml,
    starts,
)
from argonto.sources.text_file import EXPORT_AGAIN, TextFile, open_text

_CONVERT = (
    'Save the records from PubMed in its "PubMed" or "Abstract (text)" format, or save each'
    " abstract as a plain text file."
)


@dataclass(frozen=True, slots=True)
class Format:
    """A kind of file. One without a reader is refused by name, with its remedy."""

    name: str
    recognises: Signature
    read: Callable[[TextFile], Iterable[Document | Skipped]] | None = None
    remedy: str = _CONVERT


# The first that matches decides, so the surest signatures come first.
FORMATS = (
    Format("PDF", starts(r"%PDF-")),
    Format("XLSX, DOCX or another ZIP archive", starts(r"PK\x03\x04")),
    Format("binary data", is_binary),
    Format("RTF", starts(r"\{\\rtf")),
    Format("PubMed XML", pubmed_xml.recognises, pubmed_xml.read),
    Format("JATS XML", has_root("article", "pmc-articleset")),
    Format("an ESearch reply (PMIDs without abstracts)", has_root("esearchresult")),
    Format("HTML", has_root("html", "head", "body", "div", "p", "h1", "meta", "table")),
    Format("OWL or RDF/XML", has_root("rdf:rdf", "ontology"), remedy="Use `argonto link`."),
    Format("XML of another kind than PubMed's", is_xml),
    Format("JSON", starts(r'(?:\[\s*)*\{\s*["}]|\[\s*(?:"[^"\n]*"\s*[,\]]|\]\s*$)')),
    Format("MEDLINE", medline.recognises, medline.read),
    Format("RIS", has_line(r"(?:TY|ER) {1,2}-(?: |$)")),
    Format("PubMed summary text (no abstracts)", starts(r"1: (?:.+\n){0,9}?.*PMID:\s\d+[.;]")),
    Format("PubMed abstract text", abstract_text.recognises, abstract_text.read),
    Format("a list of PMIDs", starts(r"(?:\d{1,9}[\s,]+)*+\d{0,9}$")),
    Format("BibTeX", has_line(r"@[A-Za-z]+ ?\{[^\s,]*,")),
    Format("an EndNote or Web of Science export", has_line(r"%0 [A-Z]|PT [JBS]$")),
    Format(
        "Turtle or OWL",
        has_line(r"(?:@prefix|PREFIX) +[\w-]*: *<|@base <|Prefix[(:].*<|<\w+:\S+> <\w+:\S+> "),
        remedy="Use `argonto link`.",
    ),
    Format("a CSV or TSV table", is_table),
    Format("plain text", lambda _: True, plain_text.read),
)


def read_file(path: Path) -> list[Document | Skipped]:
    """Every record of a file, in order, or ``SourceError`` if any part of it cannot be read."""
    with open_text(path) as file:
        if not file.head.strip():
            raise file.error("the file is empty", EXPORT_AGAIN)
        kind = next(kind for kind in FORMATS if kind.recognises(file.head))
        if kind.read is None:
            raise file.error(f"this is {kind.name}, which cannot be added", kind.remedy)
        return list(kind.read(file)) or [Skipped(file.place(), "the file holds no records")]
