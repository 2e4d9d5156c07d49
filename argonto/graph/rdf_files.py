"""Reads a user's RDF file, whichever of the usual syntaxes it is in."""

import re
from pathlib import Path
from xml.parsers import expat

import pyoxigraph as ox

from argonto.errors import OntologyError
from argonto.graph.statements import Statement, as_statements
from argonto.graph.store import normalised

_SAVE_AS = "In Protégé, choose File > Save as, then RDF/XML or Turtle."
_OTHER_SYNTAXES = {
    "OWL/XML": re.compile(rb"<Ontology[\s>]"),
    "OWL functional syntax": re.compile(rb"^(Prefix|Ontology)\(", re.MULTILINE),
    "Manchester syntax": re.compile(rb"^(Prefix|Ontology): ", re.MULTILINE),
    "OBO": re.compile(rb"^format-version:", re.MULTILINE),
}
_XML = re.compile(rb"\s*<(\?xml|!DOCTYPE|!--|(\w+:)?RDF[\s>])")
_JSON = re.compile(rb"\s*(\{|\[\s*\{)")


def read_statements(path: Path) -> set[Statement]:
    """All statements of a Turtle, N-Triples, RDF/XML or JSON-LD file. Nothing is fetched."""
    try:
        content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise OntologyError(f"{path} cannot be read: {error.strerror}.") from None
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise OntologyError(f"{path} is in UTF-16. Save it as UTF-8.")
    for syntax, sign in _OTHER_SYNTAXES.items():
        if sign.search(content[:2000]):
            raise OntologyError(f"{path} is in {syntax}, which link does not read. {_SAVE_AS}")
    syntax_used = ox.RdfFormat.JSON_LD if _JSON.match(content) else ox.RdfFormat.TURTLE
    if _XML.match(content):
        syntax_used = ox.RdfFormat.RDF_XML
        _check_xml(path, content)
    try:
        quads = ox.parse(content, syntax_used, base_iri=path.resolve().as_uri())
        statements = as_statements(normalised(quads))
    except SyntaxError as error:
        raise OntologyError(f"{path} is not valid {syntax_used.name}: {error.msg}") from None
    except OntologyError as error:
        raise OntologyError(f"{path}: {error}.") from None
    return statements


def _check_xml(path: Path, content: bytes) -> None:
    """The RDF parser takes a file that was cut short for a whole one, and gives no places."""
    try:
        expat.ParserCreate().Parse(content, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise OntologyError(f"{path} is not well-formed XML: {error}.") from None
