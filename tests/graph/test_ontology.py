from collections import Counter

import pytest
from pyoxigraph import NamedNode

from argonto.graph import vocabulary
from argonto.graph.axioms import shipped_axioms
from argonto.graph.findings import model_node
from argonto.graph.lexicon import outcome_names, shipped_outcomes
from argonto.graph.templates import slots_in
from argonto.graph.vocabulary import AO, ONTOLOGY, OWL, RDF, RDFS, SKOS, XSD
from argonto.mining import MODEL_NAME, MODEL_VERSION
from argonto.text.names import words


@pytest.fixture(scope="module")
def axioms():
    return shipped_axioms()


def test_every_term_has_one_label_and_one_definition(axioms):
    about_terms = [triple for triple in axioms.asserted if triple[0] != ONTOLOGY]
    terms = {
        term
        for triple in about_terms
        for term in triple
        if isinstance(term, NamedNode) and not any(term in n for n in (OWL, RDF, RDFS, XSD))
    }
    assert len(terms) > 300
    for link in (RDFS.label, SKOS.definition):
        assert [term for term in terms if len(axioms.facts.objects(term, link)) != 1] == []


def test_has_a_version_and_imports_nothing(axioms):
    assert len(axioms.facts.objects(ONTOLOGY, OWL.versionIRI)) == 1
    assert not axioms.facts.objects(ONTOLOGY, OWL.imports)


def test_every_axiom_compiles_and_none_is_contradicted(axioms):
    assert axioms.uncompiled == ()
    assert [triple for triple in axioms.inferred if triple[1] == AO.violates] == []


def test_no_name_belongs_to_two_outcomes(axioms):
    owners = Counter(
        name
        for outcome in shipped_outcomes().values()
        for name in set(map(words, outcome_names(axioms, outcome)))
    )
    assert [name for name, count in owners.items() if count > 1] == []


def test_every_outcome_has_a_desirability(axioms):
    assert all(axioms.facts.objects(o, AO.desirability) for o in shipped_outcomes().values())


@pytest.mark.parametrize("name", ["DIRECTIONS", "SIGNIFICANCES", "STANCES", "NOTICES", "DESIGNS"])
def test_each_value_of_the_records_is_a_term(axioms, name):
    table = getattr(vocabulary, name)
    assert set(table) == set(type(next(iter(table))))
    assert all(axioms.facts.objects(term, RDFS.label) for term in table.values())


def test_the_extractor_has_templates_that_use_known_slots(axioms):
    slots = {slot.value for slot in axioms.facts.objects(AO.ExplanationTemplate, AO.slot)}
    templates = axioms.facts.objects(model_node(MODEL_NAME, MODEL_VERSION), AO.template)
    assert len(templates) == 3
    for template in templates:
        (pattern,) = axioms.facts.objects(template, AO.pattern)
        assert {"treatment"} <= slots_in(pattern.value) <= slots
