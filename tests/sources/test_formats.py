"""What holds for every format: one result, any encoding, and refusal by name."""

import gzip
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.errors import SourceError
from argonto.records import Document, Notice
from argonto.sources import read_file

PAPERS = Path(__file__).parent / "papers"
NAMES = ["paper.xml", "paper.nbib", "paper.txt"]


def test_a_paper_is_the_same_in_every_format():
    [xml], [medline], [text] = (read_file(PAPERS / name) for name in NAMES)
    assert xml == medline
    assert text == replace(xml, publication_types=(), keywords=(), registry_ids=())
    assert replace(xml, sections=()) == Document(
        title="Zorvex for Marrow fever in the Côte region: a randomised, double-blind,"
        " placebo-controlled trial.",
        text="OBJECTIVE: To test zorvex.\n"
        "DESIGN, SETTING, AND PARTICIPANTS: We randomised 200 adults with Marrow fever to zorvex"
        " or placebo for 12 weeks.\n"
        "RESULT(S): Zorvex lowered HbA1c by 0·8 ± 0·2 (P<.01; 95% CI: 0·4–1·2).",
        pmid="990000101",
        doi="10.5555/jft.101",
        year=2016,
        journal="Fictional Trials",
        first_author="Müller AB",
        publication_types=("Journal Article", "Randomized Controlled Trial"),
        keywords=("Fever", "Humans"),
        registry_ids=("NCT99000101",),
        notices=frozenset({Notice.ERRATUM}),
    )
    lines = [f"{part.label}: {xml.text[part.start : part.end]}" for part in xml.sections]
    assert lines == xml.text.split("\n")


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "two encodings": lambda text: text.encode().replace("ü".encode(), b"\xfc"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "leading blank lines": lambda text: "\n \n" + text,
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "no last line end": lambda text: text.rstrip(),
    "a form feed": lambda text: text.replace("test zorvex", "test\fzorvex"),
    "no-break spaces": lambda text: text.replace("SETTING, AND ", "SETTING,\xa0AND\xa0"),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_how_a_file_was_saved_changes_nothing(read, name, save):
    text = (PAPERS / name).read_text("utf-8")
    assert read(save(text), "misnamed.ris") == read_file(PAPERS / name)


def test_a_line_end_split_between_two_reads_is_one_line_end(read):
    [document] = read("ab\r\n" * 20_000 + "a\r\n" * 70_000)
    assert document.text == "ab\n" * 20_000 + "a\n" * 70_000


OTHER_FORMATS = [
    ("RIS", "\ufeffRecord #1 of 2\nTY  - JOUR\nTI  - Zorvex\nAB  - Pain fell.\nER  -\n"),
    ("BibTeX", "% Exported\n@article{ruiz2019,\n  title = {Zorvex}\n}\n"),
    ("CSV", "title,abstract\nZorvex,Pain fell.\n"),
    ("CSV", 'My search\n\nTitle;ABSTRACT ;Year\nZorvex;"Pain; fell.";2019\n'),
    ("CSV", "name\tscore\nzorvex\t3\naltrin\t4\n"),
    ("JSON", '[\n {"title": "Zorvex"}]'),
    ("JSON", '{"title": "Zorvex"}\n{"title": "Altrin"}\n'),
    ("JATS", '<?xml version="1.0"?>\n<!-- note -->\n<article><front/></article>'),
    ("ESearch", "<eSearchResult><Count>0</Count></eSearchResult>"),
    ("HTML", "<!doctype html>\n<title>Zorvex</title>"),
    ("PDF", b"%PDF-1.7\n\x00\x01"),
    ("XLSX", b"PK\x03\x04\x14\x00"),
    ("RTF", r"{\rtf1\ansi Pain fell.}"),
    ("Turtle", "# Mine\n@prefix ex: <https://example.org/> .\n"),
    ("OWL", '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/>'),
    ("XML of another kind", "<records><record/></records>"),
    ("EndNote", "%0 Journal Article\n%T Zorvex\n"),
    ("summary", "1: Ruiz A. Zorvex. Fictional Trials. 2019;1:1.\nPMID: 990000101.\n"),
    ("list of PMIDs", "990000101\n990000102\n"),
    ("binary", random.Random(0).randbytes(2000)),
    ("empty", b""),
    ("empty", "\ufeff \r\n"),
    ("damaged or cut short", gzip.compress(b"Pain fell. " * 99)[:-12]),
    ("damaged or cut short", "Pain fell.".encode("utf-16")[:-1]),
]


@pytest.mark.parametrize(("name", "content"), OTHER_FORMATS, ids=[n for n, _ in OTHER_FORMATS])
def test_anything_else_is_refused_by_name(read, name, content):
    with pytest.raises(SourceError, match=rf"export\.dat: .*{name}.*\. \w.+\.$"):
        read(content)


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    with pytest.raises(SourceError, match=r"gone\.txt: cannot be read"):
        read_file(tmp_path / "gone.txt")


@given(st.sampled_from(NAMES), st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(tmp_path_factory, name, data):
    whole = (PAPERS / name).read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    end = data.draw(st.integers(start, len(whole)))
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(whole[:start] + data.draw(st.binary(max_size=4)) + whole[end:])
    try:
        outcome = read_file(path)
    except SourceError as error:
        outcome = str(path) in str(error)
    assert outcome
