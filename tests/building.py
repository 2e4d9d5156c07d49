"""Tiny inputs: findings built by hand, so that graph and answers are tested apart from mining."""

import pyoxigraph as ox

from argonto.graph.description import Description
from argonto.graph.documents import describe_entry
from argonto.graph.editor import Editor
from argonto.graph.findings import AnalysisDescriber
from argonto.graph.identity import Entry
from argonto.graph.statements import as_statements
from argonto.graph.store import Store, normalised
from argonto.graph.vocabulary import AO, PREFIXES
from argonto.records import (
    Analysis,
    Arm,
    Cue,
    Design,
    Direction,
    Document,
    Finding,
    Scope,
    Significance,
    Study,
)

TURTLE_HEAD = "".join(
    f"@prefix {name}: <{base}> .\n"
    for name, base in {**PREFIXES, "ex": "http://example.org/"}.items()
)
DIRECTIONS = {"<": Direction.DECREASED, ">": Direction.INCREASED, "?": Direction.UNKNOWN}


def result(treatment, sign, comparator, outcome="pain", significance="significant", **details):
    """``result("zorvex", "<", "placebo")``: pain was significantly lower with zorvex."""
    return treatment, sign, comparator, outcome, Significance(significance), details


def trial(*results, condition="migraine", design=Design.RANDOMISED, registry=(), **record):
    return results, Study(design=design, conditions=(condition,), registry_ids=registry), record


def store_of(*trials):
    """A store with one document for each trial. Their PMIDs count from 1."""
    editor = Editor(Store())
    for number, (results, study, record) in enumerate(trials, 1):
        text, findings = "", []
        for treatment, sign, comparator, outcome, significance, details in results:
            start, sentence = len(text), f"{outcome} {sign} {treatment}, {comparator}."
            text += sentence + " "
            at = start + len(outcome)
            findings.append(
                Finding(
                    start=start,
                    end=start + len(sentence),
                    treatment=_arm(treatment),
                    comparator=_arm(comparator),
                    outcome=outcome,
                    direction=DIRECTIONS[sign],
                    significance=significance,
                    cues=(
                        Cue(outcome, "outcome", Scope.TOPIC, start, at),
                        Cue(sign, "direction", Scope.GENERAL, at + 1, at + 2),
                    ),
                    **details,
                )
            )
        document = Document(title=f"Trial {number}", text=text, pmid=str(number), **record)
        entry, out = Entry(document, "trials.txt", "built"), Description()
        node = entry.first_iri()
        describe_entry(out, node, entry)
        analysis = Analysis(study, tuple(findings))
        AnalysisDescriber(out, node, text, analysis, AO.FindingRules1).describe()
        editor.write({node: out})
    return editor.store


def _arm(name):
    treatment, _, regimen = name.partition("@")
    return Arm(tuple(treatment.split(" + ")), regimen, control=treatment == "placebo")


def triples(turtle):
    return normalised(ox.parse(TURTLE_HEAD + turtle, ox.RdfFormat.TURTLE))


def statements(turtle):
    return as_statements(triples(turtle))


def write_turtle(path, turtle):
    path.write_text(TURTLE_HEAD + turtle, encoding="utf-8")
    return path


def record(pmid, results, *, doi=None, extra=""):
    """A MEDLINE record of a trial of zorvex against placebo."""
    return (
        (f"PMID- {pmid}\n" if pmid else "")
        + f"DP  - 2020\nTI  - Zorvex versus placebo in migraine, trial {pmid}.\n"
        + "AB  - METHODS: We randomised 200 adults with migraine to zorvex or placebo. "
        + f"RESULTS: {results}\n"
        + (f"AID - {doi} [doi]\n" if doi else "")
        + f"{extra}\n"
    )


def write_records(path, *records):
    path.write_text("".join(records), encoding="utf-8")
    return path


def rows(results):
    """SPARQL results JSON as plain dictionaries."""
    return [{k: v["value"] for k, v in row.items()} for row in results["results"]["bindings"]]


def graph_of(kb):
    """Every quad of a knowledge base, less the paths of its linked files."""
    query = "SELECT * { GRAPH ?g { ?s ?p ?o } FILTER(!STRENDS(STR(?g), '/links')) }"
    return {tuple(sorted(row.items())) for row in rows(kb.query(query))}
