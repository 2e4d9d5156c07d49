import csv
import json

import pytest
import rdflib

from argonto import KnowledgeBase
from argonto.errors import ExportError, NotFoundError, SourceError
from argonto.graph.reasoner import Reasoner
from argonto.knowledge_base import ingest
from argonto.records import Analysis
from tests.building import graph_of, record, write_records

LOWER = "Pain was lower with zorvex than with placebo (P=.01)."
HIGHER = "Pain was higher with zorvex than with placebo (P=.01)."
PLAIN = "We randomised 90 adults with migraine to zorvex or placebo. " + LOWER
BROKEN = "<?xml version='1.0'?>\n<PubmedArticleSet>\n<PubmedArticle>\n<MedlineCitation>"


def counts(report):
    return report.added, report.updated, report.unchanged, len(report.skipped)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_adding_a_file_twice_changes_nothing(kb, tmp_path):
    path = write_records(tmp_path / "a.nbib", record(1, LOWER), record(2, HIGHER))
    assert counts(kb.add(path)) == (2, 0, 0, 0)
    manifest = (kb.path / "manifest.json").read_bytes()
    assert counts(kb.add(path)) == (0, 0, 2, 0)
    assert (kb.path / "manifest.json").read_bytes() == manifest


@pytest.mark.parametrize("batch", [1, 50])
def test_two_versions_in_one_file_settle_on_the_later(kb, tmp_path, monkeypatch, batch):
    monkeypatch.setattr(ingest, "BATCH", batch)
    path = write_records(tmp_path / "a.nbib", record(1, LOWER), record(1, HIGHER))
    assert counts(kb.add(path)) == (1, 0, 1, 0)
    graph = graph_of(kb)
    assert counts(kb.add(path)) == (0, 0, 2, 0)
    assert graph_of(kb) == graph
    assert [finding.stance for finding in kb.findings()] == ["con"]


def test_a_later_record_updates_and_loses_nothing(kb, tmp_path):
    kb.add(write_records(tmp_path / "a.nbib", record(1, LOWER, doi="10.5555/a")))
    notice = write(tmp_path / "b.nbib", "PMID- 1\nTI  - New title.\nPT  - Retracted Publication\n")
    assert counts(kb.add(notice)) == (0, 1, 0, 0)
    (document,) = kb.list()
    assert (document.title, document.doi, document.year) == ("New title.", "10.5555/a", 2020)
    assert LOWER in document.text
    assert kb.recommend("migraine").options == ()


def test_a_document_keeps_its_first_id_when_its_pmid_arrives(kb, tmp_path):
    text = (
        "METHODS: We randomised 200 adults with migraine to zorvex or placebo.\nRESULTS: " + LOWER
    )
    copy = write(tmp_path / "copy.txt", text)
    kb.add(copy)
    (before,) = kb.list()
    assert counts(kb.add(write_records(tmp_path / "a.nbib", record(7, LOWER)))) == (0, 1, 0, 0)
    assert counts(kb.add(copy)) == (0, 0, 1, 0)
    (after,) = kb.remove("7")
    assert (after.id, after.pmid) == (before.id, "7")


def test_a_record_can_prove_two_documents_to_be_one(kb, tmp_path):
    text = (
        "METHODS: We randomised 200 adults with migraine to zorvex or placebo.\nRESULTS: " + LOWER
    )
    kb.add(
        write(tmp_path / "copy.txt", text), write_records(tmp_path / "a.nbib", record(7, HIGHER))
    )
    assert len(kb.list()) == 2
    kb.add(write_records(tmp_path / "b.nbib", record(7, LOWER)))
    assert [document.id for document in kb.list()] == ["pmid-7"]
    assert kb.check(hermit=False).ok


def test_different_pmids_are_different_documents_whatever_they_share(kb, tmp_path):
    twins = (record(pmid, LOWER, doi="10.5555/a") for pmid in (1, 2))
    assert kb.add(write_records(tmp_path / "a.nbib", *twins)).added == 2
    with pytest.raises(NotFoundError, match="pmid-1 or pmid-2"):
        kb.remove("10.5555/a")


def test_an_edited_text_file_is_updated_but_a_reused_name_replaces_nothing(kb, tmp_path):
    path = tmp_path / "abstract.txt"
    kb.add(write(path, "A trial of zorvex\n\n" + PLAIN))
    assert counts(kb.add(write(path, "A trial of zorvex\n\n" + PLAIN + " More."))) == (0, 1, 0, 0)
    assert counts(kb.add(write(path, "Another trial\n\n" + PLAIN))) == (1, 0, 0, 0)


def test_a_broken_file_is_named_with_its_place_and_harms_nothing(sample_copy, tmp_path):
    graph = graph_of(sample_copy)
    with pytest.raises(SourceError, match=r"cut\.xml.*line 4"):
        sample_copy.add(write(tmp_path / "cut.xml", BROKEN))
    assert graph_of(sample_copy) == graph


def test_a_failed_first_add_creates_nothing(kb, tmp_path):
    good = write(tmp_path / "good.txt", PLAIN)
    for paths in ([write(tmp_path / "cut.xml", BROKEN)], [good, tmp_path / "missing.txt"]):
        with pytest.raises(SourceError):
            kb.add(*paths)
    assert not kb.path.exists()


def test_a_folder_is_read_around_its_broken_file_and_its_knowledge_base(tmp_path):
    write(tmp_path / "good.txt", PLAIN)
    write(tmp_path / "cut.xml", BROKEN)
    kb = KnowledgeBase(tmp_path / "here.kb")
    assert counts(kb.add(tmp_path)) == (1, 0, 0, 1)
    again = kb.add(tmp_path)
    assert counts(again) == (0, 0, 1, 1)
    assert again.skipped[0].source.endswith("cut.xml")


def test_an_interrupted_add_keeps_whole_documents_and_a_rerun_finishes(kb, tmp_path, monkeypatch):
    path = write_records(tmp_path / "a.nbib", *(record(n, LOWER) for n in range(1, 8)))
    monkeypatch.setattr(ingest, "BATCH", 2)
    monkeypatch.setattr(ingest, "CHECKPOINT", 4)

    def interrupt(task, done, total):
        if (task, done) == ("Records", 6):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        KnowledgeBase(kb.path, progress=interrupt).add(path)
    assert len(kb.list()) == 4
    assert kb.check(hermit=False).ok
    assert counts(kb.add(path)) == (3, 0, 4, 0)
    unbroken = KnowledgeBase(tmp_path / "unbroken.kb")
    unbroken.add(path)
    assert graph_of(kb) == graph_of(unbroken)


def test_adding_reasons_over_the_new_document_alone(sample_copy, tmp_path, monkeypatch):
    seen, extend = set(), Reasoner.extend

    def watch(self, facts, triples):
        seen.update(subject.value for subject, _, _ in triples)
        return extend(self, facts, triples)

    monkeypatch.setattr(Reasoner, "extend", watch)
    sample_copy.add(write_records(tmp_path / "a.nbib", record(1, LOWER)))
    assert [iri.rpartition("/")[2] for iri in seen if "/pmid-" in iri] == ["pmid-1"]


def test_remove_takes_all_or_nothing_by_any_identifier(kb, tmp_path):
    records = record(1, LOWER, doi="10.5555/a"), record(2, HIGHER), record(3, LOWER)
    kb.add(write_records(tmp_path / "a.nbib", *records))
    with pytest.raises(NotFoundError, match="'99'"):
        kb.remove("1", "99")
    assert len(kb.list()) == 3
    kb.remove("https://doi.org/10.5555/A", "2", "pmid-3")
    assert graph_of(kb) == graph_of(KnowledgeBase(tmp_path / "empty.kb"))


def test_only_refresh_mines_again_and_it_says_what_changed(kb, tmp_path, monkeypatch):
    path = write_records(tmp_path / "a.nbib", record(1, LOWER))
    kb.add(path)
    (finding,) = kb.findings()
    report = kb.refresh()
    assert (report.documents, report.added, report.changed, report.removed) == (1, (), (), ())
    mine = ingest.mine
    monkeypatch.setattr(ingest, "mine", lambda *given: Analysis(mine(*given).study, ()))
    kb.add(path)
    assert kb.findings() == [finding]
    assert kb.refresh().removed == (finding.id,)
    assert kb.findings() == []


def test_every_quote_and_feature_points_at_its_source(sample):
    texts = {document.id: document.text for document in sample.list()}
    findings = sample.findings()
    assert len(findings) > 50
    for finding in findings:
        assert texts[finding.document][finding.start : finding.end] == finding.quote
        assert {feature.scope for feature in finding.features} == {"general", "topic"}


def test_awkward_text_stays_text_in_every_export(kb, tmp_path):
    title = '=SUM(A1) <script> " } DROP ALL # \\ 😀'
    text = f"{title}\n\n😀 \f {PLAIN}\n\n"
    kb.add(write(tmp_path / "odd name é.txt", text))
    (document,) = kb.list()
    assert kb.check(hermit=False).ok
    for ending in ("ttl", "owl", "nt", "jsonld"):
        kb.export(tmp_path / f"out.{ending}")
        values = {
            str(value) for value in rdflib.Graph().parse(tmp_path / f"out.{ending}").objects()
        }
        assert {document.title, document.text} <= values
    assert json.loads((tmp_path / "out.jsonld").read_text(encoding="utf-8"))


def test_the_table_has_a_row_for_each_finding_and_no_formula(kb, tmp_path):
    kb.add(write_records(tmp_path / "a.nbib", record(1, LOWER, extra="AU  - =SUM(A1)\n")))
    kb.export(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["stance"], row["significant"], row["quote"]) == ("pro", "true", LOWER)
    assert row["citation"].startswith("'=")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("out.docx", {}, r"\.ttl"),
        ("no/such/out.ttl", {}, "cannot be written"),
        ("out.csv", {"schema": True}, "no CSV"),
    ],
)
def test_a_bad_export_is_refused(sample, tmp_path, name, options, message):
    with pytest.raises(ExportError, match=message):
        sample.export(tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []
