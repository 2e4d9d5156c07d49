"""The commands and their options. Each imports what it needs when it runs."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from argonto.cli.terminal import expected_failures, progress_display, show, show_json, warn

if TYPE_CHECKING:
    from argonto import KnowledgeBase

DEFAULT_KB = "argonto.kb"
FICTION = (
    "The sample is fictional: its treatments, trials, authors and PMIDs were made up. "
    "It is mined just as your own files would be."
)

app = typer.Typer(
    help="Mine trial abstracts into an OWL knowledge base, and ask it what the evidence favours.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Kb = Annotated[
    str, typer.Option("--kb", envvar="ARGONTO_KB", metavar="PATH", help="The knowledge base.")
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
All = Annotated[bool, typer.Option("--all", help="Show every finding, not a selection.")]
Condition = Annotated[str | None, typer.Option(help="Only studies of this condition.")]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="Leave a document out (id, PMID or DOI).")
]
NoEncoder = Annotated[
    bool,
    typer.Option("--no-encoder", help="Use transparent models only, as all present ones are."),
]


@contextmanager
def _opened(path: str, *, create: bool = False) -> Iterator["KnowledgeBase"]:
    from argonto import KnowledgeBase

    with expected_failures(), progress_display() as progress:
        yield KnowledgeBase(path, create=create, progress=progress)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"argonto {version('argonto')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def demo(
    kb: Annotated[
        str | None, typer.Option("--kb", metavar="PATH", help="Keep the knowledge base here.")
    ] = None,
    as_json: Json = False,
    no_encoder: NoEncoder = False,
) -> None:
    """Mine a sample of fictional trials, and recommend a treatment from it."""
    from dataclasses import asdict

    from argonto.cli import answers

    # Never ARGONTO_KB or the default: fiction must not slip into a user's own evidence.
    with tempfile.TemporaryDirectory() as scratch, _opened(kb or scratch, create=True) as base:
        answer = base.demo()
        first = next((view for option in answer.options for view in option.pro), None)
        trace = first and base.explain(first.argument)
    if as_json:
        return show_json({"fictional": True, "notice": FICTION, **asdict(answer)})
    show(FICTION, "", *answers.recommendation(answer, everything=False))
    if trace:
        show("", "Every argument can be traced. This is `argonto explain` on the first:", "")
        show(*answers.trace(trace))
    show("", FICTION)
    if kb:
        show(f"Ask more with --kb {kb}, for example: argonto recommend insomnia --kb {kb}")
    else:
        show("To ask it more, keep it: argonto demo --kb demo.kb")
    return None


@app.command()
def add(
    paths: Annotated[list[Path], typer.Argument(help="Files or folders.", readable=False)],
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
    no_encoder: NoEncoder = False,
) -> None:
    """Read PubMed XML, MEDLINE, abstract text or plain text; mine, store and reason."""
    from argonto.cli import upkeep

    with _opened(kb, create=True) as base:
        report = base.add(*paths)
    upkeep.warn_of_skipped(report)
    show_json(report) if as_json else show(*upkeep.added(report, kb))
    if set(report.unreadable) & {str(path.expanduser()) for path in paths}:
        raise typer.Exit(1)


@app.command("list")
def list_documents(kb: Kb = DEFAULT_KB, as_json: Json = False) -> None:
    """List the documents."""
    from argonto.cli import upkeep

    with _opened(kb) as base:
        documents = base.list()
    show_json({"documents": documents}) if as_json else show(*upkeep.documents(documents))


@app.command()
def remove(
    ids: Annotated[list[str], typer.Argument(help="Ids, PMIDs or DOIs.")],
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Remove documents, with all that was found in them."""
    from argonto.cli import upkeep

    with _opened(kb) as base:
        documents = base.remove(*ids)
    show_json({"documents": documents}) if as_json else show(*upkeep.removed(documents))


@app.command()
def findings(
    document: Annotated[str | None, typer.Option(metavar="ID", help="Only this document.")] = None,
    condition: Condition = None,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Show every extracted result."""
    from argonto.cli import answers

    with _opened(kb) as base:
        found = base.findings(document=document, condition=condition)
    show_json({"findings": found}) if as_json else show(*answers.findings(found))


@app.command()
def compare(
    treatment: str,
    comparator: str,
    outcome: Annotated[str | None, typer.Option(help="Only this outcome.")] = None,
    condition: Condition = None,
    exclude: Exclude = None,
    everything: All = False,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Say whether each outcome is higher or lower with one treatment than with another."""
    from argonto.cli import answers

    with _opened(kb) as base:
        answer = base.compare(
            treatment, comparator, outcome, condition=condition, exclude=exclude or ()
        )
    show_json(answer) if as_json else show(*answers.comparison(answer, everything=everything))


@app.command()
def recommend(
    condition: str,
    prefer: Annotated[
        list[str] | None,
        typer.Option(metavar="OUTCOME=WEIGHT", help="The most reported benefit weighs 1."),
    ] = None,
    exclude: Exclude = None,
    everything: All = False,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Rank the treatments of a condition, each with quoted pro and con arguments."""
    from argonto.cli import answers

    weights = dict(map(_weight, prefer or ()))
    with _opened(kb) as base:
        answer = base.recommend(condition, prefer=weights, exclude=exclude or ())
    show_json(answer) if as_json else show(*answers.recommendation(answer, everything=everything))


def _weight(pair: str) -> tuple[str, float]:
    outcome, _, weight = pair.rpartition("=")
    try:
        if outcome.strip():
            return outcome, float(weight)
    except ValueError:
        pass
    raise typer.BadParameter(f"{pair!r} is not like nausea=2.", param_hint="--prefer")


@app.command()
def explain(
    id: Annotated[str, typer.Argument(help="A finding's or an argument's id.")],
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Trace an argument from the words of its source to the side that it takes."""
    from argonto.cli import answers

    with _opened(kb) as base:
        trace = base.explain(id)
    show_json(trace) if as_json else show(*answers.trace(trace))


@app.command()
def query(
    query: Annotated[
        str | None, typer.Argument(help="A named query, a file or SPARQL. Omit it for the names.")
    ] = None,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Run a read-only SPARQL query."""
    from argonto.cli import upkeep
    from argonto.graph.queries import questions

    if query is None:
        show_json({"queries": questions()}) if as_json else show(upkeep.pairs(questions().items()))
        return
    with _opened(kb) as base:
        results = base.query(query)
    show_json(results) if as_json else show(*upkeep.results(results))


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="Ends in .owl, .ttl, .nt, .jsonld or .csv.")],
    asserted: Annotated[bool, typer.Option("--asserted", help="Omit inferences.")] = False,
    schema: Annotated[bool, typer.Option("--schema", help="Omit the documents.")] = False,
    about: Annotated[
        str | None, typer.Option(metavar="CONDITION", help="Only documents on this condition.")
    ] = None,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Write the knowledge base as OWL, or its findings as a table."""
    with _opened(kb, create=schema) as base:
        base.export(file, asserted=asserted, schema=schema, about=about)
    show_json({"file": str(file)}) if as_json else show(f"Wrote {file}.")


@app.command()
def link(
    file: Annotated[Path, typer.Argument(help="Turtle, RDF/XML or JSON-LD.", readable=False)],
    withdraw: Annotated[bool, typer.Option("--remove", help="Withdraw a linked file.")] = False,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
    no_encoder: NoEncoder = False,
) -> None:
    """Put your own statements in force: a few axioms, or an export that you have edited."""
    from argonto.cli import upkeep

    with _opened(kb, create=not withdraw) as base:
        report = base.link(file, remove=withdraw)
    upkeep.warn_of_link(report)
    show_json(report) if as_json else show(*upkeep.linked(report))


@app.command()
def refresh(kb: Kb = DEFAULT_KB, as_json: Json = False, no_encoder: NoEncoder = False) -> None:
    """Mine the stored texts again, and say what changed."""
    from argonto.cli import upkeep

    with _opened(kb) as base:
        report = base.refresh()
    show_json(report) if as_json else show(upkeep.refreshed(report))


@app.command()
def check(
    hermit: Annotated[bool, typer.Option(help="Also ask HermiT, where Java is there.")] = True,
    kb: Kb = DEFAULT_KB,
    as_json: Json = False,
) -> None:
    """Look for contradictions, misquotes and missing parts. Exits with 1 if it finds any."""
    from argonto.cli import upkeep

    with _opened(kb) as base:
        report = base.check(hermit=hermit)
    show_json(report) if as_json else show(*upkeep.checked(report))
    if not report.ok:
        warn(
            "the knowledge base has violations. `link --remove` or `refresh` may mend them.",
            "error",
        )
        raise typer.Exit(1)
