"""Writes kb/sample.owl: the insomnia trials of the sample, small enough for Protégé's reasoner."""

import tempfile
from pathlib import Path

from argonto import KnowledgeBase

KB = Path(__file__).parent.parent / "kb"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, KnowledgeBase(scratch) as kb:
        kb.add(KB / "sample")
        # Without inferences: Protégé's reasoner finds them, and they cannot contradict an edit.
        kb.export(KB / "sample.owl", asserted=True, about="insomnia")


if __name__ == "__main__":
    main()
