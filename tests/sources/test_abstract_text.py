import pytest

from argonto.errors import SourceError
from argonto.records import Notice

CITATION = "Fictional Trials. 2019 Mar;3(1):1-8."


def record(*blocks, number=1):
    return "\n\n".join([f"{number}. {CITATION}", "Zorvex.", *blocks, f"PMID: {number}"]) + "\n\n\n"


def test_many_records_with_and_without_abstracts(read):
    documents = read(
        record("Ruiz A, de la Vega MJ Jr.", "1. Pain\nfell.", "Nowhere Press, Leeds.")
        + "Conflict of interest statement: None.\n\n"
        + record("Ruiz A.", "Comment on\n    Fictional Trials. 2018;1:1.", number=2)
        + record("[No authors listed]", "Copyright © 2019 Nobody.", number=3)
        + record("[Article in French]", "Zorvex Trial Investigators.", "It held.", number=4)
        + record("Pain fell with vitamin D.", "Publisher: La douleur a baissé.", number=5)
    )
    assert [(d.pmid, d.title, d.first_author, d.text) for d in documents] == [
        ("1", "Zorvex.", "Ruiz A", "1. Pain fell."),
        ("2", "Zorvex.", "Ruiz A", ""),
        ("3", "Zorvex.", None, ""),
        ("4", "Zorvex.", "Zorvex Trial Investigators", "It held."),
        ("5", "Zorvex.", None, "Pain fell with vitamin D."),
    ]


def test_the_oldest_layout(read):
    [document] = read(
        "1: Fictional Trials. 1999 Mar;3(1):1-8.\n\nZorvex.\n\nRuiz A, Vega M.\n\n"
        "Department of Fevers, Nowhere University, Leeds, UK.\n\n"
        "AIM: To test. RESULTS: Pain\nfell.\n\n"
        "Publication Types:\n    Clinical Trial\n\nPMID: 7 [PubMed - indexed for MEDLINE]\n"
    )
    assert (document.pmid, document.year) == ("7", 1999)
    assert document.text == "AIM: To test.\nRESULTS: Pain fell."


def test_a_record_without_a_number_takes_its_doi_from_the_citation(read):
    [document] = read(f"{CITATION} doi:\n10.5555/A.1. Epub 2018 Jan 2.\n\nZorvex.\n\nPMID: 7\n")
    assert (document.doi, document.journal) == ("10.5555/a.1", "Fictional Trials")


def test_a_book_chapter(read):
    [document] = read(
        "1. Marrow Fever.\n\nRuiz A(1).\n\nIn: Fevers [Internet]. Leeds: Nowhere Press; 2020.\n\n"
        "Rest helps.\n\nPMID: 7\n"
    )
    assert (document.title, document.year, document.text) == ("Marrow Fever.", 2020, "Rest helps.")


def test_paragraphs_set_apart_by_blank_lines_are_one_abstract(read):
    [document] = read(record("Ruiz A.", "AIM: To test.", "RESULTS: Pain fell."))
    assert document.text == "AIM: To test.\nRESULTS: Pain fell."


@pytest.mark.parametrize(
    ("block", "notice"),
    [
        (f"Retraction in\n    {CITATION}", Notice.RETRACTED),
        ("RETRACTED ARTICLE", Notice.RETRACTED),
        (f"Expression of concern in\n    {CITATION}", Notice.CONCERN),
    ],
)
def test_notices(read, block, notice):
    [document] = read(record("Ruiz A.", block, "Pain fell."))
    assert (document.notices, document.text) == ({notice}, "Pain fell.")


def test_a_retraction_notice_is_not_itself_retracted(read):
    [document] = read(record(f"Retraction of\n    {CITATION} PMID: 9"))
    assert (document.notices, document.retracts) == (set(), ("9",))
    assert document.publication_types == ("Retraction of Publication",)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (record() + record("Pain fell.", number=2)[:-15], 8),
        (record().replace("PMID: 1", "Pain fell.") + record(number=2), 1),
    ],
)
def test_a_record_without_its_end_is_refused_with_the_place(read, content, line):
    with pytest.raises(SourceError, match=rf"export\.dat, line {line}: .* before its PMID"):
        read(content)


def test_an_abstract_that_runs_into_the_identifiers_is_kept(read):
    [document] = read(record("Ruiz A.", "Pain fell.").replace("fell.\n\n", "fell.\n"))
    assert (document.pmid, document.text) == ("1", "Pain fell.")


def test_notes_that_only_cite_a_paper_are_plain_text(read):
    notes = f"Zorvex\n\n{CITATION}\n\nPain fell.\n\nPMID: 1\n"
    [document] = read(notes)
    assert (document.title, document.text) == ("Zorvex", notes)
