import pytest

from argonto.errors import QueryError
from argonto.graph.axioms import Axioms, LinkedFile
from argonto.graph.checks import violations
from argonto.graph.editor import Editor
from argonto.graph.queries import query_text, questions
from argonto.graph.store import AXIOMS
from argonto.graph.vocabulary import AO, DATA, OA, RDF, RDFS
from argonto.records import Notice
from tests.building import result, rows, statements, store_of, trial, triples


def built():
    return store_of(
        trial(
            result("altrin", "<", "zorvex"),
            result("altrin", "<", "zorvex", "nausea", "untested"),
            registry=("NCT1",),
        ),
        trial(result("zorvex", "<", "altrin"), result("zorvex", ">", "altrin", "marker q")),
        trial(condition="gout", notices=frozenset({Notice.RETRACTED})),
    )


@pytest.fixture(scope="module")
def store():
    store = built()
    override = statements("ao:Cough ao:desirability ao:HigherIsBetter .")
    Editor(store).set_axioms(Axioms([LinkedFile("mine.ttl", frozenset(override))]))
    return store


ONE, TWO, THREE = (DATA[f"pmid-{n}"].value for n in (1, 2, 3))
# For each query: its number of rows (None where it lists the ontology), and part of one of them.
EXPECTED = {
    "arguments": (8, {"stance": AO.Con.value, "topic": "zorvex for migraine"}),
    "comparisons": (1, {"one": "altrin", "other": "zorvex", "documents": "2"}),
    "condition-names": (2, {"own": "gout", "name": "gout"}),
    "conditions": (2, {"name": "migraine", "documents": "2"}),
    "conflicts": (1, {"treatment": "altrin", "outcome": "pain", "for": ONE, "against": TWO}),
    "cues": (8, {"term": "pain", "topic": "migraine", "start": "0", "end": "4"}),
    "designs": (7, {"name": "review", "votes": "false"}),
    "documents": (3, {"pmid": "2", "title": "Trial 2"}),
    "findings": (4, {"treatment": "altrin", "outcome": AO.Nausea.value, "decisive": "false"}),
    "general-features": (2, {"term": "<", "findings": "3"}),
    "harms": (1, {"treatment": "zorvex", "harm": "nausea", "significance": "untested"}),
    "homonyms": (None, {"name": "ocular hypertension"}),
    "models": (None, {"name": "finding-rules 1"}),
    "outcome-synonyms": (None, {"name": "mortality", "otherName": "death"}),
    "outcomes": (None, {"name": "cough", "better": AO.HigherIsBetter.value, "harm": "true"}),
    "overrides": (1, {"name": "cough", "was": AO.LowerIsBetter.value}),
    "pro-and-con": (4, {"topic": "altrin for migraine", "stance": "pro", "document": ONE}),
    "retracted": (1, {"document": THREE}),
    "rules": (7, {"rule": AO.LessBad.value}),
    "studies-of-condition": (3, {"condition": DATA["condition-gout"].value, "document": THREE}),
    "studies-of-treatment": (4, {"treatment": DATA["treatment-zorvex"].value, "document": TWO}),
    "study-details": (8, {"document": ONE, "value": "NCT1"}),
    "templates": (3, {"stance": AO.Pro.value, "template": AO.ProFindingTemplate.value}),
    "topic-features": (3, {"topic": "migraine", "term": "pain", "findings": "2"}),
    "treatments": (2, {"name": "zorvex"}),
    "unread": (1, {"document": THREE}),
    "unsettled-outcomes": (1, {"name": "marker q", "findings": "1"}),
    "why": (8, {"stance": "con", "feature": "pain", "scope": "F(migraine)", "corpus": "built"}),
    "wordings": (10, {"value": AO.Untested.value, "wording": "untested"}),
}


@pytest.mark.parametrize("name", questions())
def test_each_named_query_has_its_rows(store, name):
    count, part = EXPECTED[name]
    found = rows(store.query(query_text(name)))
    assert count in (None, len(found))
    assert any(part.items() <= row.items() for row in found)


@pytest.mark.parametrize("folder", ["", "checks", "upkeep"])
def test_each_query_is_headed_by_its_question(folder):
    assert questions(folder)
    assert all("?" in question for question in questions(folder).values())


def test_why_gives_features_model_corpus_and_template_for_every_side_taken(sample):
    sided = rows(
        sample.query("SELECT ?a { { ?a a ao:ProArgument } UNION { ?a a ao:ConArgument } }")
    )
    why = rows(sample.query("why"))
    assert len(sided) > 60
    for scope in ("G", "F("):
        explained = {row["argument"] for row in why if row["scope"].startswith(scope)}
        assert explained == {row["a"] for row in sided}
    assert all({"feature", "model", "corpus", "modelCorpus", "template"} <= r.keys() for r in why)


def without(link):
    return lambda graph: {triple for triple in graph if triple[1] != link}


def self_compared(graph):
    arms = {(s, AO.comparatorArm, o) for s, link, o in graph if link == AO.treatmentArm}
    return without(AO.comparatorArm)(graph) | arms


def both_sides(graph):
    arguments = [s for s, link, _ in graph if link == AO.basedOn]
    return graph | {(s, RDF.type, AO.ProArgument) for s in arguments}


def setting(link, turtle):
    return lambda graph: without(link)(graph) | triples(turtle)


BREAKAGES = {
    "contradiction": (DATA["pmid-1"], both_sides),
    "dangling": (DATA["treatment-zorvex"], without(RDFS.label)),
    "incomplete": (DATA["pmid-1"], without(OA.start)),
    "misquote": (DATA["pmid-1"], setting(AO.text, "data:pmid-1 ao:text 'Something else.' .")),
    "self-comparison": (DATA["pmid-1"], self_compared),
    "shared-pmid": (DATA["pmid-1"], setting(AO.pmid, "data:pmid-1 ao:pmid '2' .")),
    "templates": (AXIOMS, without(AO.pattern)),
    "unexplained": (DATA["pmid-1"], without(AO.cue)),
}


def test_a_sound_knowledge_base_has_no_violations(store, sample):
    assert violations(store) == []
    assert sample.check(hermit=False).ok


@pytest.mark.parametrize("name", [name.removeprefix("checks/") for name in questions("checks")])
def test_each_check_fires_on_a_broken_graph(name):
    store = built()
    editor = Editor(store)
    graph, damage = BREAKAGES[name]
    store.replace({graph: damage(store.triples(graph))})
    editor.reason_again()
    assert name in {violation.check for violation in violations(store)}


@pytest.mark.parametrize(
    ("sparql", "message"),
    [
        ("DROP ALL", "only read"),
        ("INSERT DATA { <a:s> <a:p> 1 }", "only read"),
        ("SELECT * { SERVICE <urn:nowhere> { ?s ?p ?o } }", "SERVICE"),
        ("ASK { FILTER EXISTS { { SELECT * { service silent <urn:x> {} } } } }", "SERVICE"),
        ("SELECT * FROM <urn:nowhere> { ?s ?p ?o }", "FROM"),
        ("SELECT * {\n ?s ?p", r"does not parse.*line"),
        ("SELECT * { ?s unknown:p ?o }", "cannot be run"),
        ("no-such-name", "named queries are.*harms"),
    ],
)
def test_bad_queries_are_refused_with_the_reason(sample, sparql, message):
    with pytest.raises(QueryError, match=message):
        sample.query(sparql)


def test_the_word_service_in_a_string_is_only_text(sample):
    assert sample.query("ASK { ?d ao:title 'SERVICE <x> { } FROM' }")["boolean"] is False


def test_a_query_may_come_from_a_file_and_build_triples(sample, tmp_path):
    path = tmp_path / "mine.rq"
    path.write_text("CONSTRUCT WHERE { ?d ao:pmid '990000001' }", encoding="utf-16")
    (row,) = rows(sample.query(path))
    assert (row["predicate"], row["object"]) == (AO.pmid.value, "990000001")
