import pytest

from argonto.errors import SourceError
from argonto.records import Notice, Skipped


def article(inside="", beside="", title="Zorvex."):
    return (
        "<PubmedArticle><MedlineCitation><PMID>990000101</PMID>"
        f"<Article><ArticleTitle>{title}</ArticleTitle>{inside}</Article>{beside}"
        "</MedlineCitation></PubmedArticle>"
    )


def export(*records):
    return "\n".join(["<PubmedArticleSet>", *records, "</PubmedArticleSet>"])


def abstract(text):
    return f"<Abstract><AbstractText>{text}</AbstractText></Abstract>"


def link(kind):
    return (
        f'<CommentsCorrectionsList><CommentsCorrections RefType="{kind}"><PMID>990000102</PMID>'
        "</CommentsCorrections></CommentsCorrectionsList>"
    )


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Zorvex lowered HbA<sub>1c</sub> (<i>P</i>&lt;.01)", "Zorvex lowered HbA1c (P<.01)"),
        ("10<sup>9</sup>/L and 10<sup><i>-3</i></sup>", "10^9/L and 10^-3"),
        ("kg/m<sup>2</sup> on the 4<sup>th</sup> day", "kg/m2 on the 4th day"),
        ("10&lt;sup&gt;9&lt;/sup&gt;/L, P&amp;lt;.01", "10^9/L, P<.01"),
        ("<m:msup><m:mn>10</m:mn> <m:mn>9</m:mn></m:msup>/L", "10^9/L"),
        ("a&lt;b and c&gt;d in R&amp;D;", "a<b and c>d in R&D;"),
        ("Pain\n    fell. Copyright 2001 Nobody.", "Pain fell."),
    ],
)
def test_markup_becomes_text_that_reads_the_same(read, marked, expected):
    [document] = read(export(article(abstract(marked))))
    assert document.text == expected


def test_all_parts_are_kept_in_order_whether_labelled_or_not(read):
    parts = (
        '<Abstract><AbstractText Label="AIM">To test.</AbstractText>'
        '<AbstractText Label="">Pain fell.</AbstractText><AbstractText Label="FUNDING"/>'
        '<AbstractText Label="CONCLUSION">It works.</AbstractText></Abstract>'
    )
    [document] = read(export(article(parts)))
    assert document.text == "AIM: To test.\nPain fell.\nCONCLUSION: It works."
    assert [section.label for section in document.sections] == ["AIM", "CONCLUSION"]


def test_every_record_is_accounted_for(read):
    group = (
        "<AuthorList><Author><CollectiveName>Zorvex Group</CollectiveName></Author></AuthorList>"
    )
    book = (
        "<PubmedBookArticle><BookDocument><PMID>990000103</PMID><Book><BookTitle>Fevers</BookTitle>"
        f"<PubDate><Year>2020</Year></PubDate></Book>{abstract('Rest helps.')}</BookDocument>"
        "</PubmedBookArticle>"
    )
    deleted = "<DeleteCitation><PMID>990000104</PMID></DeleteCitation>"
    bare, chapter, gone, blank = read(export(article(group), book, deleted, article(title="")))
    assert (bare.text, bare.first_author) == ("", "Zorvex Group")
    assert (chapter.title, chapter.text, chapter.year) == ("Fevers", "Rest helps.", 2020)
    assert gone.source.endswith("export.dat, line 4")
    assert gone.reason == "PubMed has deleted PMID 990000104"
    assert isinstance(blank, Skipped)


def test_an_export_without_records_says_so(read):
    [skipped] = read(export())
    assert skipped.reason == "the file holds no records"


def test_another_abstract_is_used_only_if_it_is_in_english(read):
    other = '<OtherAbstract Language="{}"><AbstractText>Other.</AbstractText></OtherAbstract>'
    documents = read(export(*(article(beside=other.format(code)) for code in ("eng", "fre"))))
    assert [document.text for document in documents] == ["Other.", ""]


@pytest.mark.parametrize(
    ("record", "notices", "retracts"),
    [
        (article(beside=link("RetractionIn")), {Notice.RETRACTED}, ()),
        (article('<PublicationType UI="D016441"/>'), {Notice.RETRACTED}, ()),
        (article(title="RETRACTED: Zorvex."), {Notice.RETRACTED}, ()),
        (article(beside=link("RetractionOf")), set(), ("990000102",)),
        (article(beside=link("ErratumIn")), {Notice.ERRATUM}, ()),
        (article(beside=link("ExpressionOfConcernIn")), {Notice.CONCERN}, ()),
        (article(beside=link("CommentIn")), set(), ()),
    ],
)
def test_notices(read, record, notices, retracts):
    [document] = read(export(record))
    assert (document.notices, document.retracts) == (notices, retracts)


def test_a_doi_keeps_its_odd_characters(read):
    doi = '<ELocationID EIdType="doi">https://doi.org/10.5555/(X)1&lt;2::A B&gt;3</ELocationID>'
    [document] = read(export(article(doi)))
    assert document.doi == "10.5555/(x)1<2::a b>3"


def test_a_dtd_is_not_loaded(read, tmp_path):
    (tmp_path / "own.dtd").write_text('<!ENTITY drug "altrin">')
    doctype = f'<!DOCTYPE PubmedArticleSet SYSTEM "{(tmp_path / "own.dtd").as_uri()}">'
    [document] = read(doctype + export(article(abstract("&drug; &plusmn; 1"))))
    assert document.text == "&drug; ± 1"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export(article(), article())[:-40], "line 3: the XML is cut short"),
        ("\n\n" + export(article(title="P<.01")), "line 4: the XML is malformed"),
        ('<!DOCTYPE PubmedArticleSet [<!ENTITY a "b">]>' + export(), "line 1: .* an entity"),
        (export(article(title="<i>" * 999 + "</i>" * 999)), "line 2: .* nested too deeply"),
    ],
    ids=["truncated", "malformed", "entity", "deep"],
)
def test_a_broken_file_is_refused_with_the_place(read, content, message):
    with pytest.raises(SourceError, match=rf"export\.dat, {message}"):
        read(content)
