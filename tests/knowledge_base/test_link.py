import owlready2
import pytest

from argonto.errors import NotFoundError, OntologyError
from tests.building import graph_of, record, rows, write_records, write_turtle

FLIP = "ao:Pain ao:desirability ao:HigherIsBetter ."


@pytest.fixture
def small(kb, tmp_path):
    results = (
        "Pain was lower with zorvex than with placebo (P=.01). "
        "Knee pain was lower with zorvex than with placebo (P=.02). "
        "Zorvex increased marker Q compared with placebo (P=.03)."
    )
    kb.add(write_records(tmp_path / "a.nbib", record(1, results)))
    return kb


@pytest.fixture
def link(small, tmp_path):
    return lambda turtle, name="mine.ttl": small.link(write_turtle(tmp_path / name, turtle))


def stances(kb):
    return [finding.stance for finding in kb.findings()]


def edited(kb, path, edit, **options):
    kb.export(path, **options)
    ontology = owlready2.World().get_ontology(path.as_uri()).load()
    edit(ontology)
    ontology.save(str(path))
    return path


@pytest.mark.parametrize("asserted", [False, True])
def test_a_desirability_changed_in_owlready_flips_the_answer(sample_copy, tmp_path, asserted):
    def favoured():
        return sample_copy.compare("zorvex", "altrin", "migraine days").outcomes[0].favours

    def rank(name):
        options = sample_copy.recommend("chronic migraine").options
        return next(option.rank for option in options if option.treatment == name)

    def edit(ontology):
        ontology.MigraineDays.desirability = ontology.HigherIsBetter

    ids = [finding.id for finding in sample_copy.findings()]
    assert (favoured(), rank("zorvex") < rank("altrin")) == ("zorvex", True)
    report = sample_copy.link(edited(sample_copy, tmp_path / "kb.owl", edit, asserted=asserted))
    assert report.added == ("ao:MigraineDays ao:desirability ao:HigherIsBetter",)
    assert (report.not_taken, report.uncompiled, report.contradictions) == ((), (), 0)
    assert (favoured(), rank("zorvex")) == ("altrin", None)
    assert [finding.id for finding in sample_copy.findings()] == ids
    assert sample_copy.check(hermit=False).ok


def test_a_changed_template_changes_explain(small, tmp_path):
    def edit(ontology):
        ontology.ProFindingTemplate.pattern = "Für {treatment}, wegen {topic_features}."

    small.link(edited(small, tmp_path / "kb.owl", edit))
    assert small.explain(small.findings()[0].id).explanation == "Für zorvex, wegen “pain”."


@pytest.mark.parametrize("ending", ["owl", "ttl", "nt", "jsonld"])
def test_an_unedited_export_changes_nothing(small, link, tmp_path, ending):
    link("ao:ProArgument rdfs:subClassOf ex:Liked . " + FLIP)
    graph = graph_of(small)
    small.export(tmp_path / f"kb.{ending}")
    report = small.link(tmp_path / f"kb.{ending}")
    assert (report.added, report.withdrawn, report.not_taken) == ((), (), ())
    assert graph_of(small) == graph


def test_an_old_export_does_not_bring_removed_documents_back(small, tmp_path):
    small.export(tmp_path / "old.ttl")
    small.remove("1")
    graph = graph_of(small)
    assert small.link(tmp_path / "old.ttl").not_taken
    assert graph_of(small) == graph


def test_an_override_reaches_narrower_outcomes_and_can_be_withdrawn(small, link):
    graph = graph_of(small)
    assert link(FLIP).arguments_changed == 4
    assert stances(small) == ["con", "con", "inconclusive"]
    assert [row["name"] for row in rows(small.query("overrides"))] == ["pain"]
    small.link("mine.ttl", remove=True)
    assert graph_of(small) == graph
    with pytest.raises(NotFoundError, match="Linked are: none"):
        small.link("mine.ttl", remove=True)


def test_a_later_file_wins_even_with_the_default(small, link):
    link(FLIP)
    link("ao:Pain ao:desirability ao:LowerIsBetter .", "back.ttl")
    assert stances(small)[0] == "pro"


def test_linking_a_file_again_replaces_what_it_said(small, link):
    link(FLIP)
    link("data:outcome-knee_pain ao:desirability ao:Unsettled .")
    assert stances(small) == ["pro", "inconclusive", "inconclusive"]


@pytest.mark.parametrize(
    "turtle",
    [
        "data:outcome-marker_q ao:desirability ao:HigherIsBetter .",
        "ex:q a ao:Outcome ; rdfs:label 'Marker Q' ; ao:desirability ao:HigherIsBetter .",
        "ao:Survival skos:altLabel 'marker Q' .",
    ],
)
def test_a_user_can_supply_an_unknown_desirability(small, link, turtle):
    assert stances(small)[2] == "inconclusive"
    link(turtle)
    assert stances(small)[2] == "pro"


def test_a_users_axioms_classify_old_and_new_documents(small, link, tmp_path):
    link(
        "[ owl:intersectionOf ( ao:LessBad [ owl:onProperty ao:outcome ; owl:hasValue ao:Pain ] ) ]"
        " rdfs:subClassOf ex:Relief ."
    )
    results = "Pain was lower with zorvex than with placebo (P=.04)."
    small.add(write_records(tmp_path / "b.nbib", record(2, results)))
    assert len(rows(small.query("SELECT ?f { ?f a <http://example.org/Relief> }"))) == 2


def test_a_broader_concept_and_another_name_reach_the_studies(small, link):
    link(
        "data:condition-migraine skos:broader ex:headache . ex:neuro skos:narrower ex:headache ;"
        " rdfs:label 'nervous disease' . data:treatment-zorvex skos:altLabel 'Zorvatab' ."
    )
    assert small.recommend("nervous disease").options[0].treatment == "zorvex"
    assert small.compare("zorvatab", "placebo", "pain").outcomes[0].verdict == "lower"


def test_a_new_cue_word_changes_the_reading(small, link, tmp_path):
    results = "Zorvex squelched mortality compared with placebo (P=.01)."
    small.add(write_records(tmp_path / "b.nbib", record(2, results)))
    assert "pro" not in [finding.stance for finding in small.findings(document="2")]
    report = link("ex:mine a ao:CueSet ; ao:role 'decrease' ; ao:term 'squelched' .")
    assert report.refreshed.documents == 2
    assert [finding.stance for finding in small.findings(document="2")] == ["pro"]


def test_what_cannot_be_applied_or_taken_is_reported(small, link):
    finding = small.findings()[0].id
    report = link(
        "ex:o a owl:Ontology ; owl:imports <urn:elsewhere> ."
        " ao:Finding rdfs:subClassOf [ owl:onProperty ex:p ; owl:someValuesFrom ex:B ] ."
        f" data:{finding} ao:direction ao:Increased ; rdfs:comment 'checked' ."
        " data:outcome-markerq ao:desirability ao:HigherIsBetter ."
    )
    assert "owl:someValuesFrom" in report.uncompiled[0].axiom
    assert small.check(hermit=False).uncompiled == report.uncompiled
    assert sorted(line.split()[1] for line in report.not_taken) == ["ao:direction", "owl:imports"]
    assert report.absent == ("data:outcome-markerq",)
    assert small.query("ASK { ?finding rdfs:comment 'checked' }")["boolean"]


def test_an_argument_on_both_sides_is_a_violation_and_takes_none(small, link):
    assert link("ao:ProArgument rdfs:subClassOf ao:ConArgument .").contradictions == 2
    assert not small.check(hermit=False).ok
    assert stances(small)[0] == "inconclusive"


def test_hermit_finds_what_rules_cannot(java, small, link):
    assert small.check().hermit.startswith("consistent")
    link(
        "ex:p a owl:ObjectProperty . ao:Finding rdfs:subClassOf"
        " [ a owl:Restriction ; owl:onProperty ex:p ; owl:someValuesFrom owl:Nothing ] ."
    )
    assert [violation.check for violation in small.check().violations] == ["hermit"]


def test_check_says_so_without_java(small, monkeypatch):
    monkeypatch.setenv("PATH", "")
    report = small.check()
    assert (report.ok, report.hermit) == (True, "not run: Java is not installed")


@pytest.mark.parametrize(
    ("turtle", "message"),
    [
        ("ao:Pain ao:desirability", r"mine\.ttl is not valid Turtle.*line \d+"),
        ("", "no statements"),
        ("ao:Pain ao:desirability ao:HigherIsBeter .", "Is it ao:HigherIsBetter"),
        ("ao:Pian ao:desirability ao:HigherIsBetter .", "Is it ao:Pain"),
        ("ao:Pain ao:desirability 'higher' .", "takes an IRI"),
        ("ao:Pain ao:desirability ao:HigherIsBetter, ao:Unsettled .", "Keep one"),
        ("ao:Pain ao:desirability ao:Increased .", "inconsistent"),
        ("ao:Pain ao:isHarm 'yes' .", "inconsistent"),
        ("ao:ProFindingTemplate ao:pattern '{treatment.__class__}' .", "The slots are"),
    ],
)
def test_a_bad_file_is_refused_and_harms_nothing(small, link, turtle, message):
    manifest = (small.path / "manifest.json").read_bytes()
    with pytest.raises(OntologyError, match=message):
        link(turtle)
    assert (small.path / "manifest.json").read_bytes() == manifest


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<?xml version='1.0'?>\n<Ontology xmlns='http://www.w3.org/2002/07/owl#'/>", "OWL/XML"),
        (b"Prefix(:=<a:b>)\nOntology()", "functional"),
        (b"<?xml version='1.0'?>\n<rdf:RDF xmlns:rdf='a:b'>\n", "line 3"),
        (b"\x00\x01\xff", "not valid"),
        (None, "cannot be read"),
    ],
)
def test_other_files_are_refused_by_name(small, tmp_path, content, message):
    if content:
        (tmp_path / "other.owl").write_bytes(content)
    with pytest.raises(OntologyError, match=rf"other\.owl.*{message}"):
        small.link(tmp_path / "other.owl")
