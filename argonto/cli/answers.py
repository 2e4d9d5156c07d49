"""How findings, comparisons, recommendations and traces look in a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from argonto.answers.results import (
    Basis,
    Caveat,
    Comparison,
    FindingView,
    ModelRecord,
    Option,
    OutcomeComparison,
    Recommendation,
    Step,
    Trace,
    Verdict,
)
from argonto.cli.terminal import counted, plain
from argonto.cli.upkeep import pairs, table
from argonto.records import Direction, Scope, Significance, Stance

_STYLES = {Stance.PRO: "green", Stance.CON: "red", Stance.INCONCLUSIVE: "yellow"}
_MARKS = {Stance.PRO: "pro", Stance.CON: "con", Stance.INCONCLUSIVE: "?"}
_DIRECTIONS = {
    Direction.INCREASED: "higher than with",
    Direction.DECREASED: "lower than with",
    Direction.UNKNOWN: "compared with",
}
_SIGNIFICANCES = {
    Significance.SIGNIFICANT: "significant",
    Significance.NOT_SIGNIFICANT: "not significant",
    Significance.STATED: "stated, no test shown",
    Significance.UNTESTED: "untested",
}
_VERDICTS = {
    Verdict.HIGHER: "higher than",
    Verdict.LOWER: "lower than",
    Verdict.NO_CLEAR_DIFFERENCE: "no clear difference from",
    Verdict.UNCERTAIN: "conflicting against",
}
_OPTIONS_SHOWN = 8
_HARMS_SHOWN = 3
_VOTES_SHOWN = 5
_WEIGHTS_SHOWN = 6


def findings(found: Sequence[FindingView]) -> Iterator[RenderableType]:
    for citation, own in groupby(found, lambda view: view.citation):
        yield plain(citation, "bold")
        yield _arguments(own, name_treatment=True)
        yield ""
    yield f"{counted(len(found), 'finding')}. `argonto explain ID` traces one."


def comparison(answer: Comparison, *, everything: bool) -> Iterator[RenderableType]:
    yield plain(f"{answer.treatment} against {answer.comparator}", "bold")
    yield from map(plain, answer.notes)
    for result in answer.outcomes:
        yield ""
        yield from _outcome(result, everything=everything or len(answer.outcomes) == 1)
    yield from _footing(answer.basis, answer.excluded, answer.flagged)


def _outcome(result: OutcomeComparison, *, everything: bool) -> Iterator[RenderableType]:
    name = result.outcome + (" (harm)" if result.harm else "")
    side = f", which favours {result.favours}" if result.favours else ""
    yield plain(f"{name}: {result.verdict.replace('_', ' ')}{side}", "bold")
    tally = result.tally
    if tally.studies:
        test = f" Sign test P = {tally.sign_test_p:.2g}." if tally.higher + tally.lower > 1 else ""
        yield (
            f"{counted(tally.studies, 'study', 'studies')}: lower in {tally.lower} "
            f"(clearly in {tally.decisive_lower}), higher in {tally.higher} (clearly in "
            f"{tally.decisive_higher}), no direction in {tally.unknown}.{test}"
        )
    if result.chain:
        yield plain(f"Indirect only: {_chain(result.chain)}.")
    votes = [view for view in result.findings if view.id in result.votes] or result.findings
    yield _arguments(result.findings if everything else votes[:_VOTES_SHOWN], votes=result.votes)


def recommendation(answer: Recommendation, *, everything: bool) -> Iterator[RenderableType]:
    yield plain(f"Treatments for {answer.condition}", "bold")
    ranked = [option for option in answer.options if option.rank]
    if ranked:
        weights = [f"{outcome} {weight:.2g}" for outcome, weight in answer.weights.items()]
        more = len(weights) - _WEIGHTS_SHOWN
        yield plain(
            f"Ranked by (outcome and weight): {', '.join(weights[:_WEIGHTS_SHOWN])}"
            + (f" and {more} lighter ones" if more > 0 else "")
            + ". Ranks follow the directions of results, not their sizes. Harms are shown apart, "
            "and count only through --prefer."
        )
    else:
        yield "The evidence that could be read ranks no treatment."
    networks = [list(own) for _, own in groupby(ranked, lambda option: option.network)]
    for options in networks:
        yield ""
        if len(networks) > 1:
            yield plain(f"Network {options[0].network} (ranks hold within a network only)", "bold")
        yield _overview(options)
    unranked = sorted((o for o in answer.options if o.note), key=lambda option: option.note or "")
    for note, own in groupby(unranked, lambda option: option.note):
        yield ""
        yield plain(f"Not ranked, {note}: {'; '.join(option.treatment for option in own)}.")

    shown = answer.options if everything else _selection(answer.options)
    for option in shown:
        yield from _option(option, everything=everything)
    if not everything and answer.options:
        yield ""
        yield (
            f"These are the leading arguments on {len(shown)} of {len(answer.options)} options. "
            "--all shows everything, and `argonto explain ID` traces one."
        )
    if answer.unsettled:
        yield ""
        yield plain(
            f"No vote, as it is not known which way is better: {'; '.join(answer.unsettled)}. "
            "You can say so with `link`."
        )
    yield from _footing(answer.basis, answer.excluded, answer.flagged)


def _selection(options: Sequence[Option]) -> list[Option]:
    """The first options and the best studied ones, in their order."""
    first = options[: _OPTIONS_SHOWN // 2]
    rest = sorted(options[len(first) :], key=lambda option: -option.studies)
    chosen = {option.treatment for option in [*first, *rest][:_OPTIONS_SHOWN]}
    return [option for option in options if option.treatment in chosen]


def _overview(options: Sequence[Option]) -> Table:
    lead = Counter(option.standings[0].outcome for option in options).most_common(1)[0][0]
    listing = table("Rank", "Treatment", "Studies", "Pro", "Con", f"On {lead} (studies)")
    for option in options:
        sides = [sum(v.id in option.votes for v in views) for views in (option.pro, option.con)]
        main = option.standings[0]
        marks = [f"on {main.outcome}: "] * (main.outcome != lead) + ["indirect: "] * main.indirect
        listing.add_row(
            str(option.rank),
            plain(option.treatment, "bold"),
            *map(str, [option.studies, *sides]),
            plain("".join(marks) + (_chain(main.chain) or "the reference, as the most compared")),
        )
    return listing


def _option(option: Option, *, everything: bool) -> Iterator[RenderableType]:
    yield ""
    place = f"{option.rank}." if option.rank else "Not ranked:"
    yield Rule(plain(f"{place} {option.treatment}", "bold"), align="left", style="dim")
    views = [*option.pro, *option.con, *option.inconclusive]
    for heading, harm in (("Efficacy", False), ("Harms", True)):
        own = [view for view in views if view.harm is harm]
        if own:
            yield heading
            yield _arguments(own if everything else _leading(own), votes=option.votes)
    if not option.harms_reported:
        yield "Harms: no comparison was read in these abstracts. That is not evidence of safety."


def _leading(views: Sequence[FindingView]) -> list[FindingView]:
    """The first pro and con, further harms, and a possible harm even if it was not tested."""
    chosen: list[FindingView] = []
    for stance in Stance:
        outcomes: dict[str, FindingView] = {}
        for view in views:
            worrying = view.harm and view.direction is Direction.INCREASED
            if view.stance is stance and (stance is not Stance.INCONCLUSIVE or worrying):
                outcomes.setdefault(view.outcome, view)
        most = _HARMS_SHOWN if stance is Stance.CON and views[0].harm else 1
        chosen += list(outcomes.values())[:most]
    return chosen or [views[0]]


def _arguments(
    views: Iterable[FindingView], *, votes: Sequence[str] = (), name_treatment: bool = False
) -> RenderableType:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(width=3)
    grid.add_column(overflow="fold")
    for view in views:
        remarks = ", ".join(
            [*_remarks(view), *(["no vote"] * (bool(votes) and view.id not in votes))]
        )
        arm = f"{view.treatment}: " if name_treatment else ""
        headline = f"{arm}{view.outcome} {_DIRECTIONS[view.direction]} {view.comparator}"
        source = view.id if name_treatment else f"{view.citation} · {view.argument}"
        grid.add_row(
            Text(_MARKS[view.stance], f"bold {_STYLES[view.stance]}"),
            Group(
                plain(f"{headline} ({remarks})", _STYLES[view.stance]),
                plain(f"“{view.quote}”"),
                plain(source, "dim"),
            ),
        )
    return Padding(grid, (0, 0, 0, 2), expand=False)


def _remarks(view: FindingView) -> list[str]:
    remarks = [
        _SIGNIFICANCES[view.significance],
        view.non_inferior and "non-inferior",
        view.primary and "primary",
        view.time_point,
        view.subgroup and f"subgroup: {view.subgroup}",
        view.conclusion and "from the conclusion",
    ]
    return [remark for remark in remarks if isinstance(remark, str)]


def _chain(steps: Sequence[Step]) -> str:
    return ", then ".join(
        f"{_VERDICTS[step.verdict]} {step.comparator} ({step.studies})" for step in steps
    )


def _footing(
    basis: Basis, excluded: Sequence[Caveat], flagged: Sequence[Caveat]
) -> Iterator[RenderableType]:
    yield ""
    yield Rule(Text("Basis", "bold"), align="left", style="dim")
    designs = ", ".join(f"{number} {design}" for design, number in basis.designs.items())
    years = f", {basis.first_year} to {basis.last_year}" if basis.first_year else ""
    unread = f" No finding was read in {basis.without_findings}." if basis.without_findings else ""
    rows = [
        (
            "Evidence",
            f"{counted(basis.studies, 'study', 'studies')} in "
            f"{counted(basis.documents, 'document')}{designs and f' ({designs})'}{years}.{unread}",
        ),
        ("Conditions", "; ".join(basis.conditions)),
        ("Sources", _first(basis.sources)),
        *(("Left out", f"{one.citation}: {one.reason}") for one in excluded),
        *(("Flagged", f"{one.citation}: {one.reason}") for one in flagged),
        *(("Model", _model(model)) for model in basis.models),
    ]
    yield pairs((name, value) for name, value in rows if value)
    yield basis.statement


def _first(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _model(model: ModelRecord) -> str:
    scores = "; ".join(f"{score:.0%} {measure}" for measure, score in model.scores.items())
    return f"{model.name}: {scores}" if scores else model.name


def trace(answer: Trace) -> Iterator[RenderableType]:
    view, document = answer.finding, answer.document
    yield plain(answer.explanation, f"bold {_STYLES[view.stance]}")
    yield ""
    quote = plain(view.quote)
    for feature in view.features:
        quote.highlight_words(
            [plain(document.text[feature.start : feature.end]).plain], "underline"
        )
    study = [
        document.design,
        f"{document.participants} participants" if document.participants else "",
    ]
    features = [
        (
            "G" if one.scope is Scope.GENERAL else "F(t)",
            f"“{one.term}”: {one.role}, at {one.start}-{one.end}"
            + (f", for t = {' or '.join(one.topics)}" if one.topics else ""),
        )
        for one in sorted(view.features, key=lambda feature: feature.scope)
    ]
    inferred = "; ".join(one.name for one in answer.inferred)
    yield pairs(
        [
            ("Quote", quote),
            ("Source", f"{document.title} ({document.citation}), at {view.start}-{view.end}"),
            ("Study", ", ".join(filter(None, [*study, *document.registry_ids, *document.notices]))),
            ("Arms", f"{view.arm} against {view.comparator_arm}"),
            (
                "Finding",
                f"{view.id}: {view.outcome} {view.direction} ({', '.join(_remarks(view))})",
            ),
            *features,
            ("Outcome", f"{answer.desirability}; <{answer.outcome_iri}>"),
            ("Inferred", inferred or "nothing, so the finding takes no side"),
            ("Argument", f"{view.argument}: {view.stance} on {answer.topic}"),
            ("Model", f"{_model(answer.model)} (built from: {answer.model.built_from})"),
            ("Corpus", document.corpus),
            ("Template", view.template),
        ]
    )
