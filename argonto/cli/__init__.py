"""The command line: a thin shell over ``KnowledgeBase``."""

from argonto.cli.commands import app


def main() -> None:
    """Run the ``argonto`` command."""
    app(prog_name="argonto")
