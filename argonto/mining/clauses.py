"""A sentence as clauses that each make one assertion, and the arms that each is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from argonto.mining.terms import EDGE, Term, Terms, at, first, skip

COMPARATIVES = ("lower", "higher", "better", "worse", "pace")
CHANGES = ("decrease", "increase", "improvement", "worsening")
LIKENESS = ("similarity", "non-inferiority", "difference")
_ASSERTING = (*COMPARATIVES, *CHANGES, *LIKENESS)
_VERBS = ("auxiliary", "modal", "verb", "having", "reaching")
_MODIFIERS = ("significance", "no significance", "determiner", "hedge", "filler", "measure")


@dataclass(frozen=True, slots=True)
class Clause:
    """``focus`` is said to differ from ``reference``; either may be shared with a neighbour."""

    terms: Terms
    main: Terms
    """The terms outside brackets."""
    link: Term = EDGE
    focus: Terms = ()
    reference: Terms = ()
    shared: Terms = ()
    """A "significantly", a "not" or a "may" of the clause before, which holds here too."""

    def find(self, *roles: str) -> Term | None:
        """The first term outside brackets that has any of the roles."""
        return first(self.main, *roles) or first(self.shared, *roles)


def split_clauses(terms: Terms) -> list[Clause]:
    """The clauses of a sentence, in order."""
    pieces: list[tuple[Term, list[Term]]] = []
    for link, piece in _pieces(_without_traits(terms)):
        if pieces and _continues_values(pieces[-1][1], piece):
            pieces[-1][1].extend(piece)
        elif piece:
            pieces.append((link, piece))
    clauses = [_clause(link, piece) for link, piece in pieces]
    for index in range(1, len(clauses)):
        clauses[index] = _after(clauses[index - 1], clauses[index])
    for index in reversed(range(len(clauses) - 1)):
        clauses[index] = _before(clauses[index], clauses[index + 1])
    return clauses


def _main(terms: Terms) -> list[Term]:
    return [term for term in terms if not term.depth]


def _without_traits(terms: Terms) -> list[Term]:
    """In "in patients with reduced vision", the word of change only describes the patients."""
    return [
        term.cast("name")
        if term.has(*CHANGES, "lower", "higher") and _describes_people(terms, index)
        else term
        for index, term in enumerate(terms)
    ]


def _describes_people(terms: Terms, index: int) -> bool:
    people = at(terms, index - 1).word == "with" and at(terms, index - 2).has("people")
    return people and at(terms, skip(terms, index - 3, -1, "name")).word in ("in", "among", "for")


def _pieces(terms: Terms) -> Iterator[tuple[Term, list[Term]]]:
    link, piece = EDGE, list[Term]()
    for index, term in enumerate(terms):
        if not term.depth and _is_boundary(term, link, piece, terms[index + 1 :]):
            yield link, piece
            link, piece = term, [term] if term.has("negation") else []
        else:
            piece.append(term)
    yield link, piece


def _is_boundary(term: Term, link: Term, before: Terms, after: Terms) -> bool:
    if term.has("contrast", "aside", "reporting"):
        return True
    if term.word == "without":
        return bool(first(before, *_ASSERTING) and first(after[:3], *CHANGES, "change"))
    if not term.has("conjunction", "comma", "semicolon") and term.word != "with":
        return False
    left, right = _main(before), _main(after)
    if term.has("semicolon"):
        return not at(right, 0).has("p-value", "bounds", "ratio", "interval")
    complete = term.word == "and" and at(left, len(left) - 1).has("comma") and _is_finite(left)
    if at(right, 0).has("conjunction", "contrast") or not (
        complete or first(left, *_ASSERTING, "value")
    ):
        return False
    if term.has("conjunction") and at(right, 0).word in ("this", "it", "they", "there"):
        return True
    opener = at(right, skip(right, 0, 1, "negation", "value", "people", *_MODIFIERS))
    if term.word == "with":
        return left[-1].has("comma") and first(right[:6], *_ASSERTING) is not None
    stop = next((i for i, t in enumerate(right) if t.has("contrast", "aside", "semicolon")), None)
    right = right[:stop]
    finite = _is_finite(left) or link.has("conjunction", "comma")
    if finite and opener.has(*_ASSERTING) and not _is_second_adjective(left, right):
        return first(left, *_ASSERTING) is not None or term.has("conjunction")
    if term.has("comma"):
        return link.word in ("although", "while", "though") and (
            _is_finite(right) and not opener.has("respectively", "preposition", "versus")
        )
    return finite and _is_finite(right) and _ends_list(left, right)


def _is_finite(terms: Terms) -> bool:
    return any(
        term.has(*_VERBS)
        or (term.has(*CHANGES, "difference") and term.word.endswith(("ed", "ell", "ose")))
        or (term.has(*CHANGES) and term.word.endswith("s") and not term.has("change-noun"))
        for term in terms
    )


def _is_second_adjective(left: Terms, right: Terms) -> bool:
    """As in "greater and faster relief" or "similar or lower"."""
    return left[-1].has(*COMPARATIVES, "similarity") and right[0].has(*COMPARATIVES)


def _ends_list(left: Terms, right: Terms) -> bool:
    """Whether "and" opens a clause, rather than adding an item that a verb happens to follow."""
    verb = next(index for index in range(len(right)) if _is_finite(right[index : index + 1]))
    if (right[0].has("value") and left[-1].has("value")) or at(right, verb - 1).has("conjunction"):
        return False
    if left[-1].has("arm") and at(right, skip(right, 0, 1, "determiner")).has("arm"):
        return not first(left[-4:], "comparison") and first(right, *_ASSERTING) is not None
    return first(right, *_ASSERTING, "value", "significance") is not None


def _continues_values(before: Terms, piece: Terms) -> bool:
    """Whether a piece gives, for another arm, the value that the one before gave for one arm."""
    left, right = _main(before), _main(piece)
    arms = [{term.arm for term in side if term.has("arm")} for side in (left, right)]
    if len(arms[0]) != 1 or not arms[1] or not arms[0].isdisjoint(arms[1]):
        return False
    names = {term.word for term in left}
    return (
        all(
            first(side, "value", "shift") and not first(side, *COMPARATIVES)
            for side in (left, right)
        )
        and all(
            term.word in names or term.word.endswith("ed") for term in right if term.has("name")
        )
        and len({role for t in (*left, *right) for role in t.roles if role in CHANGES}) <= 1
    )


def _clause(link: Term, terms: Terms) -> Clause:
    main = _main(terms)
    focus: list[Term] = []
    reference: list[Term] = []
    pending = False
    for index, term in enumerate(main):
        if term.has("arm"):
            if pending or (reference and _extends(main, index, reference[-1], bool(focus))):
                reference.append(term)
            elif not (focus and reference):
                focus.append(term)
            pending = False
        elif _introduces_reference(main, index, bool(focus)):
            pending = not reference
        elif term.has("baseline", "time", "comma", *COMPARATIVES) and not at(main, index - 1).has(
            "value"
        ):
            pending = pending and term.has("time")
    return Clause(terms, main, link, focus, reference)


def _introduces_reference(main: Terms, index: int, has_focus: bool) -> bool:
    term, following = main[index], at(main, skip(main, index + 1, 1, "determiner", "filler"))
    if term.has("versus"):
        return has_focus or not following.has("value")
    if term.has("similarity", "non-inferiority") and term.word.endswith(" as"):
        return True
    if term.word in ("outperformed", "exceeded", "exceeds"):
        return True
    if term.word == "over" or (term.word == "as" and first(main[:index], "lower", "higher")):
        return first(main[index + 1 : index + 4], "arm") is not None
    earlier = first(main[max(0, index - 3) : index], "better", "worse", *LIKENESS)
    return term.word in ("to", "from") and earlier is not None


def _extends(main: Terms, index: int, last: Term, has_focus: bool) -> bool:
    """Whether an arm is a further item in the list of references."""
    start = skip(main, index - 1, -1, "determiner", "preposition", "conjunction", "comma", "value")
    between = main[start + 1 : index]
    if main[start] is not last:
        return False
    return has_focus or (first(between, "conjunction") is not None and not first(between, "comma"))


def _after(previous: Clause, clause: Clause) -> Clause:
    """Take the subject, the comparator and the adverbs that a clause leaves unsaid."""
    if clause.link.has("semicolon", "aside", "reporting") and not first(
        clause.terms, "versus", "ratio"
    ):
        return clause
    focus, reference = clause.focus or previous.focus, clause.reference
    arms = {term.arm for term in focus}
    if not reference and arms.isdisjoint(term.arm for term in previous.reference):
        reference = previous.reference
    if not arms.isdisjoint(term.arm for term in reference):
        focus = clause.focus
    shared = []
    opener = at(clause.main, skip(clause.main, 0, 1, "determiner"))
    if clause.link.has("conjunction", "comma") and opener.has(*_ASSERTING):
        roles = ["hedge", "speculation"]
        if negation := previous.find("negation"):
            shared += [negation] if clause.link.word in ("or", "nor") else []
        else:
            roles.append("significance")
        shared += filter(None, map(previous.find, roles))
    return replace(clause, focus=focus, reference=reference, shared=shared)


def _before(clause: Clause, following: Clause) -> Clause:
    """Read "pain was lower and sleep longer with zorvex than with placebo" from its end."""
    if not following.link.has("conjunction", "comma") or clause.reference:
        return clause
    if not clause.focus and first(following.main[:2], "arm"):
        return clause
    if clause.focus and _arms(clause.focus) != _arms(following.focus):
        return clause
    return replace(clause, focus=clause.focus or following.focus, reference=following.reference)


def _arms(terms: Sequence[Term]) -> set[object]:
    return {term.arm for term in terms}
