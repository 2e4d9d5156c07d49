"""The named queries, and the guard on a user's own."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from pyoxigraph import Literal, NamedNode

from argonto.errors import QueryError
from argonto.resources import shipped

Values = Iterable[NamedNode | Literal]

_PARAMETER = re.compile(r"VALUES \?(\w+) \{ UNDEF \}")
_WITHOUT_BRACES = ("DESCRIBE ", "PREFIX ", "SELECT ", "LOAD ", "DROP ", "CLEAR ")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def questions(folder: str = "") -> dict[str, str]:
    """The name of each query in a folder of ``queries/``, and the question that heads it."""
    root = shipped("queries")
    paths = sorted((root / folder).glob("*.rq"))
    names = [path.relative_to(root).with_suffix("").as_posix() for path in paths]
    return {name: _text(name).partition("\n")[0].removeprefix("# ") for name in names}


def named_query(name: str, values: Mapping[str, Values]) -> str:
    """A named query, with terms filled into its ``VALUES ?variable { UNDEF }`` lines.

    Such a line matches everything, so each file also runs as it stands on any endpoint.
    """
    text = _text(name)
    if unknown := values.keys() - set(_PARAMETER.findall(text)):
        raise ValueError(f"query {name} has no parameter {sorted(unknown)}")

    def fill(line: re.Match[str]) -> str:
        if line[1] not in values:
            return ""
        return f"VALUES ?{line[1]} {{ {' '.join(map(str, values[line[1]]))} }}"

    return _PARAMETER.sub(fill, text)


@cache
def _text(name: str) -> str:
    return shipped(f"queries/{name}.rq").read_text(encoding="utf-8")


def query_text(query: str) -> str:
    """The SPARQL that a user means by a query's name, a file's path, or the text itself."""
    if query in questions() or query in questions("checks"):
        return named_query(query, {})
    if "{" in query or query.lstrip().upper().startswith(_WITHOUT_BRACES):
        return query
    try:
        content = Path(query).expanduser().read_bytes()
        return content.decode("utf-16" if content[:2] in _UTF16_MARKS else "utf-8-sig")
    except UnicodeDecodeError:
        raise QueryError(f"{query} is not a text in UTF-8. Save it as one.") from None
    except (OSError, ValueError):
        raise QueryError(
            f"{query!r} is not a named query, a readable file or SPARQL. "
            f"The named queries are {', '.join(questions())}."
        ) from None


def guard(sparql: str) -> None:
    """Refuse a query that does not parse, writes, or reaches outside the knowledge base."""
    from rdflib.plugins.sparql.parser import parseQuery, parseUpdate

    try:
        tree = parseQuery(sparql)
    except Exception as error:  # rdflib lets its parser's own exceptions through
        try:
            is_update = bool(parseUpdate(sparql).request)
        except Exception:
            is_update = False
        if is_update:
            raise QueryError(
                "queries only read. Change the knowledge base with add, remove or link."
            ) from None
        raise QueryError(f"the query does not parse: {error}") from None
    for part in _parts(tree):
        if part == "ServiceGraphPattern":
            raise QueryError("SERVICE is refused: a query never leaves the knowledge base.")
        if part == "DatasetClause":
            raise QueryError(
                "FROM is refused: a query sees the whole knowledge base. Use GRAPH to narrow it."
            )


def _parts(node: object) -> Iterator[str]:
    """The name of every grammar rule in a parsed query."""
    if isinstance(node, dict):
        yield getattr(node, "name", "")
        node = node.values()
    if isinstance(node, Iterable) and not isinstance(node, str):
        for child in node:
            yield from _parts(child)
