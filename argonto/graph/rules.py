"""Compiles OWL 2 RL axioms to rules, and names each axiom that it cannot compile.

Different IRIs are taken to be different things, so a functional property with two values is a
contradiction and never a reason to merge. A contradiction becomes an ``ao:violates`` triple.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import combinations, count, product

from pyoxigraph import Literal, NamedNode

from argonto.graph.reasoner import Atom, Bindings, Rule, Variable
from argonto.graph.statements import Anonymous, Node, Statement
from argonto.graph.vocabulary import AO, OWL, RDF, RDFS, XSD, Namespace, Term, Triple

SWRL = Namespace("http://www.w3.org/2003/11/swrl#")
ITSELF = NamedNode("urn:argonto:itself")
"""Links a named individual to itself, so that a rule can match one individual."""

Body = tuple[Atom, ...]
X, Y, Z = 0, 1, 2

_WITHOUT_CONSEQUENCES = {
    *(RDFS[name] for name in ["label", "comment", "seeAlso", "isDefinedBy", "Class", "Datatype"]),
    *(OWL[name] for name in ["Class", "Thing", "NamedIndividual", "Ontology", "Axiom"]),
    *(OWL[kind + "Property"] for kind in ["Object", "Datatype", "Annotation"]),
    *(OWL[name] for name in ["versionIRI", "versionInfo", "deprecated", "Annotation"]),
    # These hold already, where different IRIs are different things.
    OWL.AllDifferent,
    OWL.differentFrom,
}
_VALUE_TYPES = {
    XSD.string: {XSD.string},
    XSD.boolean: {XSD.boolean},
    XSD.integer: {XSD.integer},
    XSD.decimal: {XSD.integer, XSD.decimal},
    XSD.double: {XSD.double},
    XSD.float: {XSD.float},
    XSD.dateTime: {XSD.dateTime},
    XSD.anyURI: {XSD.anyURI},
}


@dataclass(frozen=True, order=True)
class Uncompiled:
    """An axiom that the everyday reasoner does not apply, or applies only in part."""

    axiom: str
    reason: str


@dataclass
class Program:
    """Rules, the facts that they start from, and the axioms that they do not cover."""

    rules: list[Rule] = field(default_factory=list)
    seeds: set[Triple] = field(default_factory=set)
    uncompiled: set[Uncompiled] = field(default_factory=set)


class _UnsupportedError(Exception):
    pass


def compile_axioms(statements: Iterable[Statement]) -> Program:
    """The rules of all axioms among these statements."""
    program = Program()
    for statement in statements:
        compiler = _Compiler(statement, program)
        compiler.attempt(compiler.axiom)
    return program


class _Compiler:
    def __init__(self, statement: Statement, program: Program) -> None:
        self._statement = statement
        self._program = program
        self._variables = count(Z + 1)

    def attempt(self, step: Callable[..., None], *arguments: object) -> None:
        """Compile one part of the axiom; a part that fails does not take the others with it."""
        try:
            step(*arguments)
        except _UnsupportedError as error:
            self._program.uncompiled.add(Uncompiled(str(self._statement), str(error)))

    def axiom(self) -> None:
        left, predicate, right = self._statement
        match predicate:
            case RDF.type:
                self._typing(left, right)
            case RDFS.subClassOf:
                self._subclass(left, right)
            case OWL.equivalentClass:
                self.attempt(self._subclass, left, right)
                self.attempt(self._subclass, right, left)
            case OWL.disjointWith:
                self._disjoint(left, right)
            case RDFS.subPropertyOf:
                self._rule((_link(X, left, Y),), _link(X, right, Y))
            case OWL.equivalentProperty:
                self._rule((_link(X, left, Y),), _link(X, right, Y))
                self._rule((_link(X, right, Y),), _link(X, left, Y))
            case OWL.inverseOf:
                self._rule((_link(X, left, Y),), _link(Y, right, X))
                self._rule((_link(X, right, Y),), _link(Y, left, X))
            case OWL.propertyDisjointWith:
                self._forbid((_link(X, left, Y), _link(X, right, Y)), X)
            case OWL.propertyChainAxiom:
                steps = _items(right)
                chain = tuple(_link(i, step, i + 1) for i, step in enumerate(steps))
                self._rule(chain, _link(0, left, len(steps)))
            case RDFS.domain:
                self._conclude((_link(X, left, Y),), X, right)
            case RDFS.range:
                self._conclude((_link(X, left, Y),), Y, right)
            case OWL.sameAs | OWL.hasKey:
                raise _UnsupportedError("individuals are never merged; use skos:altLabel")
            case _:
                _check_plain(predicate)

    def _typing(self, subject: Node, kind: Node) -> None:
        match kind:
            case OWL.TransitiveProperty:
                self._rule((_link(X, subject, Y), _link(Y, subject, Z)), _link(X, subject, Z))
            case OWL.SymmetricProperty:
                self._rule((_link(X, subject, Y),), _link(Y, subject, X))
            case OWL.AsymmetricProperty:
                self._forbid((_link(X, subject, Y), _link(Y, subject, X)), X)
            case OWL.IrreflexiveProperty:
                self._forbid((_link(X, subject, X),), X)
            case OWL.FunctionalProperty:
                both = (_link(X, subject, Y), _link(X, subject, Z))
                self._forbid(both, X, lambda bound: bound[Y] != bound[Z])
            case OWL.InverseFunctionalProperty:
                both = (_link(Y, subject, X), _link(Z, subject, X))
                self._forbid(both, X, lambda bound: bound[Y] != bound[Z])
            case OWL.AllDisjointClasses if isinstance(subject, Anonymous):
                for first, second in combinations(_items(subject.get(OWL.members)), 2):
                    self.attempt(self._disjoint, first, second)
            case OWL.AllDisjointProperties if isinstance(subject, Anonymous):
                for first, second in combinations(_items(subject.get(OWL.members)), 2):
                    self._forbid((_link(X, first, Y), _link(X, second, Y)), X)
            case OWL.NegativePropertyAssertion if isinstance(subject, Anonymous):
                target = subject.get(OWL.targetIndividual) or subject.get(OWL.targetValue)
                denied = _link(X, subject.get(OWL.assertionProperty), _term(target))
                self._forbid((self._is(X, subject.get(OWL.sourceIndividual)), denied), X)
            case Anonymous() | OWL.Nothing:
                self._conclude((self._is(X, subject),), X, kind)
            case _:
                _check_plain(kind)

    def _subclass(self, narrow: Node, wide: Node) -> None:
        for body in self._match(X, narrow):
            self._conclude(body, X, wide)

    def _disjoint(self, first: Node, second: Node) -> None:
        for one, other in product(self._match(X, first), self._match(X, second)):
            self._forbid(one + other, X)

    def _match(self, x: Variable, kind: Node | None) -> list[Body]:
        """The ways in which ``x`` can be shown to be of a class."""
        if kind == OWL.Thing:
            return [()]
        if isinstance(kind, NamedNode) and not _is_datatype(kind):
            return [((x, RDF.type, kind),)]
        if isinstance(kind, Anonymous) and kind.get(RDF.type) != RDFS.Datatype:
            if parts := kind.get(OWL.intersectionOf):
                ways = product(*(self._match(x, part) for part in _items(parts)))
                return [sum(way, ()) for way in ways]
            if parts := kind.get(OWL.unionOf):
                return [body for part in _items(parts) for body in self._match(x, part)]
            if parts := kind.get(OWL.oneOf):
                return [(self._is(x, part),) for part in _items(parts)]
            if (value := kind.get(OWL.hasValue)) is not None:
                return [(_link(x, kind.get(OWL.onProperty), _term(value)),)]
            if filler := kind.get(OWL.someValuesFrom):
                y = next(self._variables)
                link = _link(x, kind.get(OWL.onProperty), y)
                rests = [()] if filler == RDFS.Literal else self._match(y, filler)
                return [(link, *rest) for rest in rests]
        raise _UnsupportedError("no OWL 2 RL rule can recognise the members of this class")

    def _conclude(self, body: Body, x: Variable, kind: Node) -> None:
        """Add the rules by which ``x`` is of a class wherever ``body`` holds."""
        if kind in (OWL.Thing, RDFS.Literal):
            return
        if kind == OWL.Nothing:
            self._forbid(body, x)
        elif isinstance(kind, Anonymous) and kind.get(RDF.type) != RDFS.Datatype:
            self._conclude_expression(body, x, kind)
        elif isinstance(kind, NamedNode) and not _is_datatype(kind):
            self._rule(body, (x, RDF.type, kind))
        elif isinstance(kind, NamedNode) and kind in _VALUE_TYPES:
            allowed = _VALUE_TYPES[kind]
            self._forbid(body, X, lambda bound: getattr(bound[x], "datatype", None) not in allowed)
        else:
            raise _UnsupportedError("values are not checked against this datatype")

    def _conclude_expression(self, body: Body, x: Variable, kind: Anonymous) -> None:
        link = kind.get(OWL.onProperty)
        y, z = next(self._variables), next(self._variables)
        most = kind.get(OWL.maxCardinality) or kind.get(OWL.maxQualifiedCardinality)
        if parts := kind.get(OWL.intersectionOf):
            for part in _items(parts):
                self.attempt(self._conclude, body, x, part)
        elif other := kind.get(OWL.complementOf):
            for rest in self._match(x, other):
                self._forbid(body + rest, x)
        elif (value := kind.get(OWL.hasValue)) is not None:
            self._rule(body, _link(x, link, _term(value)))
        elif filler := kind.get(OWL.allValuesFrom):
            self._conclude((*body, _link(x, link, y)), y, filler)
        elif isinstance(most, Literal) and most.value in ("0", "1"):
            filler = kind.get(OWL.onClass) or kind.get(OWL.onDataRange) or OWL.Thing
            for one in self._match(y, filler):
                first = (*body, _link(x, link, y), *one)
                if most.value == "0":
                    self._forbid(first, x)
                    continue
                for second in self._match(z, filler):
                    both = (*first, _link(x, link, z), *second)
                    self._forbid(both, x, lambda bound: bound[y] != bound[z])
        else:
            raise _UnsupportedError("no OWL 2 RL rule can conclude this class expression")

    def _is(self, x: Variable, individual: Node | None) -> Atom:
        term = _term(individual)
        self._program.seeds.add((term, ITSELF, term))
        return x, ITSELF, term

    def _forbid(
        self, body: Body, x: Variable, guard: Callable[[Bindings], bool] | None = None
    ) -> None:
        self._rule(body, (x, AO.violates, Literal(str(self._statement))), guard)

    def _rule(
        self, body: Body, head: Atom, guard: Callable[[Bindings], bool] | None = None
    ) -> None:
        if not body:
            raise _UnsupportedError("OWL 2 RL has no rules about all things at once")
        self._program.rules.append(Rule(body, head, guard))


def _link(subject: Term | Variable, link: Node | None, value: Term | Variable) -> Atom:
    if isinstance(link, NamedNode):
        return subject, link, value
    if isinstance(link, Anonymous) and (inverse := link.get(OWL.inverseOf)):
        return _link(value, inverse, subject)
    raise _UnsupportedError("a property is missing or has no name")


def _term(node: Node | None) -> Term:
    if isinstance(node, NamedNode | Literal):
        return node
    raise _UnsupportedError("an individual is missing or has no name")


def _items(node: Node | None) -> tuple[Node, ...]:
    if isinstance(node, tuple):
        return node
    raise _UnsupportedError("a list was expected")


def _is_datatype(node: NamedNode) -> bool:
    return node in XSD or node in (RDFS.Literal, RDF.PlainLiteral, RDF.langString, RDF.XMLLiteral)


def _check_plain(term: Node) -> None:
    """Let an ordinary assertion pass, and refuse a construct of OWL or SWRL that has no rule."""
    if term in SWRL:
        raise _UnsupportedError("SWRL rules are not applied")
    if (term in OWL or term in RDFS) and term not in _WITHOUT_CONSEQUENCES:
        raise _UnsupportedError("this construct has no OWL 2 RL rule here")
