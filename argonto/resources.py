"""Where the ontology, the queries and the sample lie, in a wheel or in a checkout."""

from pathlib import Path


def shipped(relative: str) -> Path:
    """The path of a shipped file or folder, named as from the repository's root."""
    package = Path(__file__).parent
    in_wheel = package / "shipped"
    return (in_wheel if in_wheel.is_dir() else package.parent) / relative
