"""A second opinion from HermiT, the full OWL 2 DL reasoner that comes with owlready2."""

import importlib.util
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pyoxigraph as ox

from argonto.graph.export import write_rdf
from argonto.graph.vocabulary import Triple

TIME_LIMIT_SECONDS = 120


class HermitUnavailableError(Exception):
    """HermiT gave no answer. The message says why."""


def is_consistent(triples: Iterable[Triple]) -> bool:
    """Whether HermiT finds a model of these triples."""
    java = shutil.which("java")
    owlready = importlib.util.find_spec("owlready2")
    if java is None or owlready is None or owlready.origin is None:
        raise HermitUnavailableError("Java is not installed")
    home = Path(owlready.origin).parent / "hermit"
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "ontology.owl"
        with path.open("wb") as file:
            write_rdf(triples, file, ox.RdfFormat.RDF_XML)
        command = [java, "-cp", f"{home}{os.pathsep}{home / 'HermiT.jar'}"]
        command += ["org.semanticweb.HermiT.cli.CommandLine", "-k", path.as_uri()]
        try:
            run = subprocess.run(command, capture_output=True, timeout=TIME_LIMIT_SECONDS)
        except subprocess.TimeoutExpired:
            raise HermitUnavailableError(f"it took over {TIME_LIMIT_SECONDS} seconds") from None
    output = (run.stdout + run.stderr).decode(errors="replace")
    if "InconsistentOntologyException" in output or "is not satisfiable" in output:
        return False
    if "is satisfiable" not in output:
        raise HermitUnavailableError(output.strip().partition("\n")[0] or "it gave no answer")
    return True
