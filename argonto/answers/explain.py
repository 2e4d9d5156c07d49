"""Why does this finding take this side?"""

import re

from argonto.answers.documents import bare_id, only, read_documents
from argonto.answers.evidence import read_models
from argonto.answers.findings import read_views, read_wordings
from argonto.answers.outcomes import Outcome, read_outcomes
from argonto.answers.results import InferredClass, Trace
from argonto.errors import NotFoundError
from argonto.graph.store import Row, Store
from argonto.graph.vocabulary import DATA, short

_ID = re.compile(r"[af]-[a-z2-7]+")


def explain(store: Store, key: str) -> Trace:
    """The trace of an argument, or of a finding as seen from its treatment arm."""
    name = bare_id(key)
    sources = store.select("upkeep/document-of", item=[DATA[name]]) if _ID.fullmatch(name) else []
    if not sources:
        raise NotFoundError(
            f"no finding or argument has the id {key!r}. Ids start with f- or a-, and "
            "`findings`, `compare` and `recommend` show them."
        )
    limit = only([sources[0].node("document")])
    documents = read_documents(store, limit["document"])
    view = next(view for view in read_views(store, documents) if name in (view.id, view.argument))

    def row_of(query: str, variable: str, value: str) -> Row:
        return next(r for r in store.select(query, **limit) if r.node(variable) == DATA[value])

    outcome = row_of("findings", "finding", view.id).node("outcome")
    templates = {short(row.node("template")): row for row in store.select("templates")}
    return Trace(
        id=name,
        explanation=view.explanation,
        finding=view,
        topic=row_of("arguments", "argument", view.argument).text("topic"),
        document=documents[view.document],
        outcome_iri=outcome.value,
        desirability=_desirability(store, read_outcomes(store, [outcome])[outcome]),
        inferred=tuple(
            InferredClass(row.text("rule"), row.text("name"), row.optional("definition"))
            for row in store.select("rules", finding=[DATA[view.id]])
        ),
        model=next(model for model in read_models(store) if model.name == view.model),
        pattern=templates[view.template].text("pattern"),
    )


def _desirability(store: Store, outcome: Outcome) -> str:
    wordings = read_wordings(store)
    reasons = [f"it follows {name}" for name in outcome.follows]
    reasons += [f"it opposes {name}" for name in outcome.opposes]
    return wordings[outcome.better] + (f" ({' and '.join(reasons)})" if reasons else "")
