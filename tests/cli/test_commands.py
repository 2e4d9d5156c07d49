import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from argonto.cli import app
from tests.building import record, write_records, write_turtle

FINDING_KEYS = {
    *("id", "document", "treatment", "comparator", "outcome", "direction", "significant"),
    *("stance", "quote", "start", "end"),
}


@pytest.fixture
def run(sample_copy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        env = {"ARGONTO_KB": str(sample_copy.path), "COLUMNS": "200"}
        done = CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    return run


def as_json(run, *arguments, status=0):
    return json.loads(run(*arguments, "--json", status=status).stdout)


def test_the_demo_says_that_it_is_fiction_and_leaves_the_users_files_alone(run, tmp_path):
    before = set(tmp_path.iterdir())
    text = run("demo").stdout
    assert all(word in text for word in ("fictional", "zorvex", "PMID 9900", "not medical advice"))
    assert set(tmp_path.iterdir()) == before
    assert as_json(run, "demo", "--kb", "kept.kb", "--no-encoder")["fictional"] is True
    assert len(as_json(run, "list", "--kb", "kept.kb")["documents"]) >= 24


def test_json_has_the_promised_keys(run):
    document = as_json(run, "list")["documents"][0]
    assert {"id", "title", "year", "pmid", "doi", "text"} <= document.keys()
    finding = as_json(run, "findings")["findings"][0]
    assert finding.keys() >= FINDING_KEYS
    assert as_json(run, "explain", finding["id"])["finding"] == finding

    answer = as_json(run, "recommend", "chronic migraine")
    assert {"basis", "excluded", "options"} <= answer.keys()
    option = answer["options"][0]
    assert {"treatment", "network", "rank", "pro", "con", "inconclusive"} <= option.keys()
    assert option["pro"][0].keys() >= FINDING_KEYS

    (outcome,) = as_json(run, "compare", "zorvex", "placebo", "--outcome", "nausea")["outcomes"]
    assert (outcome["outcome"], outcome["verdict"]) == ("nausea", "higher")
    assert outcome["findings"][0].keys() >= FINDING_KEYS

    assert as_json(run, "query", "conditions").keys() == {"head", "results"}
    assert "why" in as_json(run, "query")["queries"]
    assert as_json(run, "export", "out.ttl") == {"file": "out.ttl"}
    assert as_json(run, "check", "--no-hermit")["ok"] is True
    assert as_json(run, "refresh")["changed"] == []
    assert as_json(run, "remove", document["id"])["documents"] == [document]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["list"], ["pmid-990000001", "[retracted]"]),
        (
            ["findings", "--document", "990000001"],
            ["zorvex: migraine days lower than with placebo"],
        ),
        (
            ["compare", "zorvex", "placebo"],
            ["migraine days: lower, which favours zorvex", "(harm)"],
        ),
        (["compare", "zorvex", "belmitrol"], ["insufficient", "Indirect only"]),
        (["recommend", "insomnia", "--all"], ["Network 2", "PMID 9900"]),
        (
            ["recommend", "migraine", "--prefer", "nausea=2", "--exclude", "990000001"],
            ["nausea 2", "on request"],
        ),
        (["query", "harms"], ["dizziness"]),
        (["query", "ASK { ?d a ao:Document }"], ["yes"]),
        (["query"], ["conflicts"]),
        (["check", "--no-hermit"], ["No violations"]),
        (["refresh"], ["0 changed"]),
    ],
)
def test_the_terminal_output_says_what_matters(run, arguments, words):
    text = run(*arguments).stdout
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["recommend", "migrane"], "Nearest known conditions: chronic migraine"),
        (["add", "missing.xml"], "missing.xml"),
        (["remove", "1"], "no document"),
        (["remove", "\udcff"], "no document"),
        (["compare", "", "zorvex"], "empty"),
        (["query", "ASK { ?s ?p '\udcff' }"], "cannot be run"),
        (["explain", "f-> }"], "no finding"),
        (["query", "DELETE WHERE { ?s ?p ?o }"], "only read"),
        (["export", "out.pdf"], ".ttl"),
        (["link", "missing.ttl"], "missing.ttl"),
        (["list", "--kb", "nowhere.kb"], "no knowledge base at nowhere.kb"),
        (["list", "--kb", "http://localhost/sparql"], "only folders"),
    ],
)
def test_a_failure_is_one_message_on_standard_error(run, arguments, words):
    done = run(*arguments, "--json", status=1)
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1
    assert words in done.stderr


@pytest.mark.parametrize("arguments", [["compare", "a"], ["recommend", "x", "--prefer", "pain"]])
def test_wrong_usage_exits_with_2(run, arguments):
    assert "Usage" in run(*arguments, status=2).stderr


def test_a_named_file_that_is_broken_fails_the_add_but_not_the_others(run, tmp_path):
    (tmp_path / "in").mkdir()
    write_records(tmp_path / "in" / "good.nbib", record(1, "Pain fell."))
    (tmp_path / "in" / "cut.xml").write_text("<PubmedArticleSet>\n<PubmedArticle>")
    report = as_json(run, "add", "in/good.nbib", "in/cut.xml", status=1)
    assert (report["added"], report["skipped"][0]["source"]) == (1, "in/cut.xml")
    done = run("add", "in")
    assert "1 unchanged, 1 skipped" in done.stdout
    assert "cut.xml" in done.stderr


def test_link_shows_its_changes_and_check_fails_on_a_contradiction(run, tmp_path):
    write_turtle(
        tmp_path / "mine.ttl",
        "ao:ProArgument rdfs:subClassOf ao:ConArgument . ex:a owl:sameAs ex:b .",
    )
    done = run("link", "mine.ttl")
    assert "+ ao:ProArgument rdfs:subClassOf ao:ConArgument" in done.stdout
    assert "not applied" in done.stderr
    assert "contradiction" in run("check", "--no-hermit", status=1).stdout
    run("link", "--remove", "mine.ttl")
    assert "No violations" in run("check", "--no-hermit").stdout


def test_markup_and_control_characters_in_a_title_stay_text(run, tmp_path):
    write_records(tmp_path / "a.nbib", "PMID- 1\nTI  - [/bold] :smile: \u009b2J\u202e end\n")
    run("add", "a.nbib")
    text = run("list").stdout
    assert "[/bold] :smile:" in text
    assert not {"\u009b", "\u202e"} & set(text)


def test_help_loads_no_store_and_an_answer_no_miner(sample):
    def loaded(*arguments):
        command = [sys.executable, "-X", "importtime", "-m", "argonto", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "pyoxigraph" not in loaded("--help")
    answering = loaded("recommend", "insomnia", "--kb", sample.path)
    assert "pyoxigraph" in answering
    assert "argonto.mining" not in answering
