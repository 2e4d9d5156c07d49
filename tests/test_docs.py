"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from argonto import KnowledgeBase
from argonto.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "kb" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    pytest.param(language, code, id=f"{page.stem}-{language}-{number}")
    for page in PAGES
    for number, (language, code) in enumerate(
        re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    )
    if language in ("python", "sparql", "turtle") or re.search("^argonto ", code, re.M)
]


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_example(sample, tmp_path, monkeypatch, language, code):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ARGONTO_KB", raising=False)
    kb = KnowledgeBase(shutil.copytree(sample.path, "argonto.kb"))
    shutil.copy(ROOT / "kb" / "sample" / "fictional-trials.nbib", "pubmed-export.nbib")
    if language == "python":
        exec(code, {})
    elif language == "sparql":
        assert kb.query(code)["results"]["bindings"]
    elif language == "turtle":
        Path("mine.ttl").write_text(code, encoding="utf-8")
        report = kb.link("mine.ttl")
        assert report.added
        assert (report.uncompiled, report.not_taken, report.absent) == ((), (), ())
    else:
        for line in re.findall("^argonto (.*)", code, re.M):
            done = CliRunner().invoke(app, shlex.split(line, comments=True))
            assert done.exit_code == 0, done.output
            assert "insufficient" not in done.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_exported_sample_is_up_to_date(sample, tmp_path):
    sample.export(tmp_path / "sample.owl", asserted=True, about="insomnia")
    fresh, shipped = (folder / "sample.owl" for folder in (tmp_path, ROOT / "kb"))
    is_current = fresh.read_text(encoding="utf-8") == shipped.read_text(encoding="utf-8")
    assert is_current, "run `make sample`"
