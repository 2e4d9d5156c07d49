"""Putting a user's statements in force, and taking them out again."""

from collections.abc import Iterable
from pathlib import Path

from argonto.errors import NotFoundError
from argonto.graph.axioms import Axioms, LinkedFile
from argonto.graph.editor import Editor
from argonto.graph.lexicon import cue_terms
from argonto.graph.linking import check_consistent, link_key, read_link
from argonto.graph.statements import Statement
from argonto.graph.store import Store
from argonto.graph.vocabulary import AO
from argonto.knowledge_base.ingest import refresh
from argonto.knowledge_base.reports import LinkReport, Progress


def link(editor: Editor, path: Path, progress: Progress | None) -> LinkReport:
    """Link a file, in place of what an earlier version of it said."""
    others = [file for file in editor.axioms.links if file.path != link_key(path)]
    reading = read_link(path, editor.store, others)
    links = [*others, reading.link] if reading.link.statements else others
    return _relink(editor, links, path, progress, reading.not_taken, reading.absent)


def unlink(editor: Editor, path: Path, progress: Progress | None) -> LinkReport:
    """Withdraw a linked file, named by its path or, if that is enough, by its name."""
    links = editor.axioms.links
    gone = [file for file in links if file.path == link_key(path)]
    gone = gone or [file for file in links if Path(file.path).name == str(path)]
    if len(gone) != 1:
        linked = ", ".join(file.path for file in links) or "none"
        raise NotFoundError(f"{path} does not name one linked file. Linked are: {linked}.")
    return _relink(editor, [file for file in links if file not in gone], path, progress)


def _relink(
    editor: Editor,
    links: list[LinkedFile],
    path: Path,
    progress: Progress | None,
    not_taken: tuple[str, ...] = (),
    absent: tuple[str, ...] = (),
) -> LinkReport:
    old, new = editor.axioms, Axioms(links)
    check_consistent(new, path)
    sides = _sides(editor.store)
    editor.set_axioms(new)
    refreshed = refresh(editor, progress) if cue_terms(old) != cue_terms(new) else None
    return LinkReport(
        added=_listed(new.statements - old.statements),
        withdrawn=_listed(old.statements - new.statements),
        arguments_changed=len({argument for argument, _ in sides ^ _sides(editor.store)}),
        uncompiled=new.uncompiled,
        not_taken=not_taken,
        absent=absent,
        contradictions=len(editor.store.select("checks/contradiction")),
        refreshed=refreshed,
    )


def _sides(store: Store) -> set[tuple[str, str]]:
    return {(row.text("argument"), row.text("side")) for row in store.select("upkeep/sides")}


def _listed(statements: Iterable[Statement]) -> tuple[str, ...]:
    return tuple(sorted(str(said) for said in statements if said.predicate != AO.supersededValue))
