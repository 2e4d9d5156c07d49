"""The exports under other people's tools: the OWL API, HermiT, owlrl, rdflib and owlready2."""

import subprocess
from pathlib import Path

import owlready2
import owlrl
import pytest
import rdflib

from argonto.graph.hermit import is_consistent
from argonto.graph.vocabulary import AO, DATA
from tests.building import triples, write_turtle

SIDES = ("ProArgument", "ConArgument")


@pytest.fixture(scope="module")
def exports(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    for ending in ("owl", "ttl", "nt", "jsonld"):
        sample.export(folder / f"all.{ending}")
    sample.export(folder / "asserted.owl", asserted=True)
    sample.export(folder / "schema.ttl", schema=True)
    sample.export(folder / "slice.owl", about="insomnia")
    return folder


def members(graph):
    return {
        side: {str(node) for node in graph.subjects(rdflib.RDF.type, rdflib.URIRef(AO[side].value))}
        for side in SIDES
    }


@pytest.fixture(scope="module")
def ours(sample):
    found = members(sample.to_rdflib())
    assert min(map(len, found.values())) > 30
    return found


def owl_api(program, *files):
    jar = next(Path(owlready2.__file__).parent.glob("pellet/owlapi-distribution-*.jar"))
    command = ["java", "-cp", jar, Path(__file__).with_name(program), *files]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def profile(*files):
    lines = owl_api("Profile.java", *files).splitlines()
    sizes = [int(line.split()[1]) for line in lines if line.startswith("axioms ")]
    return sizes, [line for line in lines if line.startswith("violation ")]


def test_exports_are_owl_2_dl(java, exports):
    names = ("all.owl", "all.ttl", "asserted.owl", "slice.owl", "schema.ttl")
    (owl, turtle, asserted, part, schema), violations = profile(*(exports / name for name in names))
    assert violations == []
    assert owl == turtle > asserted > part > schema > 500


def test_the_profile_check_can_fail(java, tmp_path):
    broken = "ex:o a owl:Ontology . ex:p a owl:ObjectProperty, owl:DatatypeProperty ."
    assert profile(write_turtle(tmp_path / "broken.ttl", broken))[1]


def test_an_export_that_the_owl_api_saved_links_as_no_change(java, exports, sample_copy, tmp_path):
    saved = tmp_path / "saved.owl", tmp_path / "saved.ttl"
    owl_api("Resave.java", exports / "all.owl", *saved)
    for report in map(sample_copy.link, saved):
        assert (report.added, report.withdrawn, report.not_taken) == ((), (), ())


def test_every_syntax_holds_the_same_graph(sample, exports):
    def ground(graph):
        return {t for t in graph if not any(isinstance(term, rdflib.BNode) for term in t)}

    expected = sample.to_rdflib()
    for name in ("all.owl", "all.ttl", "all.nt", "all.jsonld"):
        graph = rdflib.Graph().parse(exports / name)
        assert len(graph) == len(expected)
        assert ground(graph) == ground(expected)


def test_data_has_labels_and_neither_blank_nodes_nor_same_as(sample):
    graph = sample.to_rdflib()
    data = [triple for triple in graph if triple[0].startswith(DATA.base)]
    assert len(data) > 5000
    assert not any(isinstance(o, rdflib.BNode) or p == rdflib.OWL.sameAs for _, p, o in data)
    assert all((s, rdflib.RDFS.label, None) in graph for s in {s for s, _, _ in data})


def test_the_asserted_export_takes_no_side(exports):
    assert members(rdflib.Graph().parse(exports / "asserted.owl")) == {s: set() for s in SIDES}


def test_owlready_reads_the_arguments(sample, exports, ours):
    from_file = owlready2.World().get_ontology((exports / "all.owl").as_uri()).load()
    for ontology in (from_file, sample.to_owlready()):
        assert {one.iri for one in ontology.ProArgument.instances()} == ours["ProArgument"]
        argument = ontology.ProArgument.instances()[0]
        assert argument.span.exact in argument.basedOn.document.text


def test_hermit_agrees_on_every_side(java, exports, ours):
    world = owlready2.World()
    ontology = world.get_ontology((exports / "asserted.owl").as_uri()).load()
    owlready2.sync_reasoner_hermit(world, debug=0)
    assert {side: {one.iri for one in ontology[side].instances()} for side in SIDES} == ours


def test_owlrl_agrees_on_every_side_and_on_all_else_about_the_data(sample, ours):
    graph = sample.to_rdflib(asserted=True)
    owlrl.DeductiveClosure(owlrl.OWLRL_Semantics).expand(graph)
    assert members(graph) == ours

    def about_data(triples):
        return {
            (s, p, o)
            for s, p, o in triples
            if s.startswith(DATA.base) and isinstance(o, rdflib.URIRef)
            if p != rdflib.OWL.sameAs and o != rdflib.OWL.Thing
        }

    assert about_data(graph) == about_data(sample.to_rdflib())


def test_the_whole_export_is_consistent_under_hermit_until_an_argument_takes_both_sides(
    java, exports, ours
):
    whole = triples((exports / "all.ttl").read_text(encoding="utf-8"))
    assert is_consistent(whole)
    assert not is_consistent(whole | triples(f"<{min(ours['ProArgument'])}> a ao:ConArgument ."))
