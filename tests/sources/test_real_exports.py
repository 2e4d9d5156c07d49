"""Files as real tools wrote them, with Biopython as a second opinion."""

import gzip
import re

import pytest
from Bio import Entrez, Medline

from argonto.errors import SourceError
from argonto.records import Document
from argonto.sources import find_files, read_file


def letters(text):
    return re.sub(r"\W|_", "", text)


def starting(folder, pattern):
    return [path for path in find_files(folder) if re.search(pattern, path.read_bytes()[:200])]


def test_all_glaucoma_abstracts(data_dir):
    paths = find_files(data_dir / "medical" / "glaucoma" / "abstracts")
    assert len(paths) == 107
    for path in paths:
        [document] = read_file(path)
        assert document.pmid == path.stem.split("_")[1]
        assert all([document.title, document.year, document.journal, document.first_author])
        assert len(document.text) > 400
        assert not re.search("Author information|Comment in|©|PMID|&lt;", document.text)


def test_medline_agrees_with_biopython(data_dir):
    paths = starting(data_dir / "exports", rb"^\s*PMID- ")
    assert len(paths) == 7
    for path in paths:
        with path.open(encoding="utf-8") as handle:
            expected = list(Medline.parse(handle))
        for document, record in zip(read_file(path), expected, strict=True):
            assert document.pmid == record["PMID"]
            assert letters(document.title) == letters(record["TI"])
            abstract = letters(record.get("AB", "").removeprefix("UNLABELLED"))
            assert len(letters(document.text)) >= 0.9 * len(abstract)
            assert not abstract or abstract.startswith(letters(document.text))


def test_xml_agrees_with_biopython(data_dir):
    paths = starting(data_dir / "exports", rb"<!DOCTYPE PubmedArticleSet")
    assert len(paths) > 100
    for path in paths:
        with path.open("rb") as handle:
            parsed = Entrez.read(handle, validate=False)
        expected = [record["MedlineCitation"] for record in parsed["PubmedArticle"]]
        expected += [record["BookDocument"] for record in parsed["PubmedBookArticle"]]
        documents = [record for record in read_file(path) if isinstance(record, Document)]
        assert [document.pmid for document in documents] == [str(r["PMID"]) for r in expected]
        for document, record in zip(documents, expected, strict=True):
            assert document.text or "Abstract" not in record.get("Article", record)


def test_a_compressed_baseline_file(data_dir):
    path = data_dir / "exports" / "pubmed_parser" / "medline16n0902.xml.gz"
    documents = [record for record in read_file(path) if isinstance(record, Document)]
    assert len(documents) == gzip.decompress(path.read_bytes()).count(b"</MedlineCitation>")


@pytest.mark.parametrize("pattern", ["*.csv", "*.bib", "*.nxml", "*.pdf", "*endnote*", "esearch*"])
def test_other_exports_are_refused(data_dir, pattern):
    paths = list((data_dir / "exports").rglob(pattern))
    assert paths
    for path in paths:
        with pytest.raises(SourceError, match="which cannot be added"):
            read_file(path)
