import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.errors import OntologyError
from argonto.graph.reasoner import Facts, Reasoner
from argonto.graph.rules import compile_axioms
from argonto.graph.statements import as_statements, as_triples
from argonto.graph.vocabulary import AO
from tests.building import statements, triples


def some(link, kind, filler):
    return f"[ a owl:Restriction ; owl:onProperty {link} ; owl:{kind} {filler} ]"


def inferred(turtle):
    said = statements(turtle)
    program = compile_axioms(said)
    assert not program.uncompiled
    return Reasoner(program.rules).extend(Facts(), as_triples(said) | program.seeds)


@pytest.mark.parametrize(
    ("axiom", "data", "follows"),
    [
        (
            "ex:A rdfs:subClassOf ex:B . ex:B rdfs:subClassOf ex:C",
            "ex:x a ex:A",
            "ex:x a ex:B, ex:C",
        ),
        ("ex:A owl:equivalentClass ex:B", "ex:x a ex:A . ex:y a ex:B", "ex:x a ex:B . ex:y a ex:A"),
        ("ex:p rdfs:subPropertyOf ex:q", "ex:x ex:p 1", "ex:x ex:q 1"),
        ("ex:p owl:equivalentProperty ex:q", "ex:x ex:q ex:y", "ex:x ex:p ex:y"),
        ("ex:p owl:inverseOf ex:q", "ex:x ex:q ex:y", "ex:y ex:p ex:x"),
        ("ex:p a owl:SymmetricProperty", "ex:x ex:p ex:y", "ex:y ex:p ex:x"),
        ("ex:p a owl:TransitiveProperty", "ex:x ex:p ex:y . ex:y ex:p ex:z", "ex:x ex:p ex:z"),
        ("ex:p rdfs:domain ex:A ; rdfs:range ex:B", "ex:x ex:p ex:y", "ex:x a ex:A . ex:y a ex:B"),
        (
            "ex:r owl:propertyChainAxiom ( ex:p [ owl:inverseOf ex:q ] ex:p )",
            "ex:w ex:p ex:x . ex:y ex:q ex:x ; ex:p ex:z",
            "ex:w ex:r ex:z",
        ),
        (
            "[ owl:intersectionOf ( ex:A ex:B ) ] rdfs:subClassOf ex:C",
            "ex:x a ex:A, ex:B . ex:y a ex:A",
            "ex:x a ex:C",
        ),
        (
            "ex:C rdfs:subClassOf [ owl:intersectionOf (ex:A ex:B) ]",
            "ex:x a ex:C",
            "ex:x a ex:A, ex:B",
        ),
        ("[ owl:unionOf ( ex:A ex:B ) ] rdfs:subClassOf ex:C", "ex:x a ex:B", "ex:x a ex:C"),
        ("[ owl:oneOf ( ex:x ) ] rdfs:subClassOf ex:C", "ex:y a ex:B", "ex:x a ex:C"),
        (
            some("ex:p", "someValuesFrom", "ex:A") + " rdfs:subClassOf ex:C",
            "ex:x ex:p ex:y . ex:y a ex:A . ex:z ex:p ex:x",
            "ex:x a ex:C",
        ),
        (
            some("ex:p", "someValuesFrom", "owl:Thing") + " rdfs:subClassOf ex:C",
            "ex:x ex:p ex:y",
            "ex:x a ex:C",
        ),
        (
            "ex:C owl:equivalentClass " + some("ex:p", "hasValue", "false"),
            "ex:x ex:p false . ex:y a ex:C . ex:z ex:p true",
            "ex:x a ex:C . ex:y ex:p false",
        ),
        (
            "ex:C rdfs:subClassOf " + some("ex:p", "allValuesFrom", "ex:A"),
            "ex:x a ex:C ; ex:p ex:y . ex:z ex:p ex:x",
            "ex:y a ex:A",
        ),
        ("ex:x a " + some("ex:p", "hasValue", "ex:y"), "ex:z a ex:A", "ex:x ex:p ex:y"),
    ],
)
def test_concludes_exactly_what_follows(axiom, data, follows):
    assert inferred(f"{axiom} . {data} .") == triples(follows + " .")


@pytest.mark.parametrize(
    ("axiom", "harmless", "clash"),
    [
        ("ex:A owl:disjointWith ex:B", "ex:x a ex:A", "ex:x a ex:B"),
        (
            "[] a owl:AllDisjointClasses ; owl:members (ex:A ex:B ex:C)",
            "ex:x a ex:A",
            "ex:x a ex:C",
        ),
        ("ex:A rdfs:subClassOf [ owl:complementOf ex:B ]", "ex:x a ex:A", "ex:x a ex:B"),
        ("ex:A rdfs:subClassOf owl:Nothing", "ex:x a ex:B", "ex:x a ex:A"),
        ("ex:p a owl:FunctionalProperty", "ex:x ex:p 1", "ex:x ex:p 2"),
        ("ex:p a owl:InverseFunctionalProperty", "ex:y ex:p ex:x", "ex:z ex:p ex:x"),
        ("ex:p a owl:AsymmetricProperty", "ex:x ex:p ex:y", "ex:y ex:p ex:x"),
        ("ex:p a owl:IrreflexiveProperty", "ex:x ex:p ex:y", "ex:x ex:p ex:x"),
        ("ex:p owl:propertyDisjointWith ex:q", "ex:x ex:p ex:y", "ex:x ex:q ex:y"),
        ("[] a owl:AllDisjointProperties ; owl:members (ex:p ex:q)", "ex:x ex:p 1", "ex:x ex:q 1"),
        ("ex:p rdfs:range xsd:decimal", "ex:x ex:p 1, 1.5", "ex:x ex:p 'one'"),
        ("ex:x a " + some("ex:p", "maxCardinality", "0"), "ex:y ex:p 1", "ex:x ex:p 1"),
        (
            "ex:x a " + some("ex:p", "maxQualifiedCardinality", "1 ; owl:onClass ex:A"),
            "ex:x ex:p ex:y, ex:z . ex:y a ex:A",
            "ex:z a ex:A",
        ),
        (
            "[] a owl:NegativePropertyAssertion ; owl:sourceIndividual ex:x ;"
            " owl:assertionProperty ex:p ; owl:targetIndividual ex:y",
            "ex:x ex:p ex:z",
            "ex:x ex:p ex:y",
        ),
    ],
)
def test_finds_contradictions(axiom, harmless, clash):
    def culprits(turtle):
        return {subject.value for subject, link, _ in inferred(turtle) if link == AO.violates}

    assert not culprits(f"{axiom} . {harmless} .")
    assert "http://example.org/x" in culprits(f"{axiom} . {harmless} . {clash} .")


@pytest.mark.parametrize(
    "axiom",
    [
        "ex:A rdfs:subClassOf " + some("ex:p", "someValuesFrom", "ex:B"),
        some("ex:p", "allValuesFrom", "ex:B") + " rdfs:subClassOf ex:A",
        "ex:A rdfs:subClassOf [ owl:unionOf ( ex:B ex:C ) ]",
        "ex:A rdfs:subClassOf " + some("ex:p", "minCardinality", "2"),
        "ex:A rdfs:subClassOf [ a owl:Restriction ; owl:hasValue 1 ]",
        "ex:A owl:disjointUnionOf ( ex:B ex:C )",
        "ex:A owl:unionOf ( ex:B ex:C )",
        "ex:A owl:hasKey ( ex:p )",
        "ex:A owl:sameAs ex:y",
        "ex:A a owl:ReflexiveProperty",
        "ex:A rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:integer ]",
        "ex:A a <http://www.w3.org/2003/11/swrl#Imp>",
        "owl:Thing rdfs:subClassOf ex:A",
        "ex:A rdfs:subclassOf ex:B",
    ],
)
def test_reports_what_it_cannot_compile(axiom):
    (report,) = compile_axioms(statements(axiom + " .")).uncompiled
    assert "http://example.org/A" in report.axiom
    assert report.reason


def test_applies_the_half_of_a_definition_that_it_can():
    said = statements(
        f"ex:A owl:equivalentClass {some('ex:p', 'someValuesFrom', 'ex:B')} ."
        " ex:x ex:p ex:y . ex:y a ex:B ."
    )
    program = compile_axioms(said)
    assert len(program.uncompiled) == 1
    assert Reasoner(program.rules).extend(Facts(), as_triples(said)) == triples("ex:x a ex:A .")


CHAINS = statements("ex:p a owl:TransitiveProperty . ex:r owl:propertyChainAxiom ( ex:p ex:q ) .")
EDGES = st.lists(st.tuples(st.integers(0, 4), st.sampled_from("pq"), st.integers(0, 4)), max_size=9)


@given(EDGES, EDGES)
def test_a_layer_concludes_what_reasoning_over_all_would_and_leaves_its_parent(old, new):
    old, new = (triples("".join(f"ex:n{a} ex:{p} ex:n{b} . " for a, p, b in e)) for e in (old, new))
    reasoner = Reasoner(compile_axioms(CHAINS).rules)
    whole, base = Facts(), Facts()
    reasoner.extend(whole, old | new)
    reasoner.extend(base, old)
    before = set(base.own)
    layer = Facts(parent=base)
    reasoner.extend(layer, new)
    assert base.own == before
    assert layer.own == whole.own - before


def test_an_axiom_is_the_same_however_it_is_written():
    one = statements("[ owl:intersectionOf ( ex:A ex:B ) ] rdfs:subClassOf ex:C .")
    other = statements("_:n rdfs:subClassOf ex:C . _:n owl:intersectionOf ( ex:B ex:A ) .")
    assert one == other == as_statements(as_triples(one))
    assert statements("ex:r owl:propertyChainAxiom (ex:p ex:q) .") != statements(
        "ex:r owl:propertyChainAxiom (ex:q ex:p) ."
    )


@pytest.mark.parametrize(
    "turtle",
    [
        "_:a ex:p _:b . _:b ex:p _:a .",
        "ex:x ex:p _:a . _:a ex:p _:a .",
        "ex:x ex:p _:a . _:a rdf:first 1 ; rdf:rest _:a .",
    ],
)
def test_circles_of_blank_nodes_are_refused(turtle):
    with pytest.raises(OntologyError):
        statements(turtle)
