"""Tokens tagged with their roles in the lexicon: the form in which every stage reads a sentence.

Later stages merge terms (a P value, an arm's mention) and give the result a role of their own.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from argonto.records import Arm, Cue, Lexicon, Scope
from argonto.text.names import words
from argonto.text.phrase_table import PhraseTable, folded
from argonto.text.tokens import Token, tokenize

NAME = frozenset({"name"})
_OUTCOME = frozenset({"name", "outcome"})
_PUNCTUATION = {",": "comma", ";": "semicolon", ":": "colon", "=": "equals"}
_BRACKETS = {"(": "open", "[": "open", "{": "open", ")": "close", "]": "close", "}": "close"}
_NAME_LIKE = frozenset({"good", "partial", "customary", "numbered", "salt"})
_ADVERBS = ("negation", "filler", "significance")
_APART_AFTER_HYPHEN = (
    "group",
    "design",
    "change-noun",
    "alone",
    "combination",
    "joiner",
    "number",
    *("therapy", "preparation"),
)
_APART_BEFORE_HYPHEN = ("placebo", "sham", "combination", "joiner", "route", "strength", "edge")
_NOT_ADVERBS = ("aly", "erly", "early", "family", "belly", "jelly", "supply", "assembly")


@dataclass(frozen=True, slots=True)
class Term:
    """A word or phrase. ``depth`` counts the brackets around it, or that it is one of."""

    word: str
    start: int
    end: int
    roles: frozenset[str]
    depth: int = 0
    hyphenated: bool = False
    written: str = ""
    numbers: tuple[float, ...] = ()
    arm: Arm | None = None

    @property
    def capitalised(self) -> bool:
        """Whether the text writes it with a capital first."""
        return self.written[:1].isupper()

    def has(self, *roles: str) -> bool:
        """Whether it has any of the roles."""
        return not self.roles.isdisjoint(roles)

    def cast(self, *roles: str) -> "Term":
        """The same words, with these roles only."""
        return replace(self, roles=frozenset(roles))

    def cue(self, role: str) -> Cue:
        """This term as a general feature of a finding."""
        return Cue(self.word, role, Scope.GENERAL, self.start, self.end)


Terms = Sequence[Term]
EDGE = Term("", 0, 0, frozenset({"edge"}))


def at(terms: Terms, index: int) -> Term:
    """The term at an index, or `EDGE` beyond either end."""
    return terms[index] if 0 <= index < len(terms) else EDGE


def skip(terms: Terms, index: int, step: int, *roles: str) -> int:
    """The first index, going from ``index`` by ``step``, of a term that has none of the roles."""
    while 0 <= index < len(terms) and not terms[index].roles.isdisjoint(roles):
        index += step
    return index


def first(terms: Iterable[Term], *roles: str) -> Term | None:
    """The first term that has any of the roles."""
    for term in terms:
        if not term.roles.isdisjoint(roles):
            return term
    return None


def bracket_end(terms: Terms, index: int) -> int:
    """The index after the bracket that opens at ``index``."""
    for end in range(index + 1, len(terms)):
        if terms[end].has("close") and terms[end].depth == terms[index].depth:
            return end + 1
    return len(terms)


def wording(terms: Iterable[Term]) -> str:
    """The terms' words as one phrase."""
    spaced = "".join(("-" if term.hyphenated else " ") + term.word for term in terms)
    return spaced[1:].replace(" / ", "/")


def merged(terms: Terms, *roles: str, numbers: tuple[float, ...] = ()) -> Term:
    """One term in place of several."""
    head = terms[0]
    return Term(
        wording(terms),
        head.start,
        max(term.end for term in terms),
        frozenset(roles),
        head.depth,
        head.hyphenated,
        head.written,
        numbers,
    )


@lru_cache(maxsize=4)
def _tables(lexicon: Lexicon) -> tuple[PhraseTable, PhraseTable]:
    cues = PhraseTable(
        (tuple(token.word for token in tokenize(term)), role)
        for role, terms in lexicon.cues.items()
        if not role.startswith(("study-", "naming-")) and not role.endswith("-heading")
        for term in terms
    )
    return cues, PhraseTable((words(name), "outcome") for name in lexicon.outcomes)


def tag(text: str, lexicon: Lexicon, start: int = 0, end: int | None = None) -> list[Term]:
    """The terms of one sentence. A word that the lexicon lacks has the role "name"."""
    cues, outcomes = _tables(lexicon)
    tokens = tokenize(text, start, end)
    exact = [(token.word,) for token in tokens]
    loose = [folded(token.word) for token in tokens]
    terms: list[Term] = []
    index = depth = 0
    while index < len(tokens):
        token = tokens[index]
        stop, roles = cues.longest(exact, index)
        if (outcome_stop := outcomes.longest(loose, index)[0]) > stop:
            stop, roles = outcome_stop, _OUTCOME
        elif text[token.start : token.end] == "OR":
            roles = frozenset({"ratio"})
        elif not roles:
            stop, roles = index + 1, _roles_by_shape(token)
        elif roles <= _NAME_LIKE:
            roles |= NAME
        depth += "open" in roles
        word = "".join(("-" if t.hyphenated else " ") + t.word for t in tokens[index:stop])[1:]
        numbers = (token.value,) if token.value is not None and "number" in roles else ()
        low, high = token.start, tokens[stop - 1].end
        if roles == NAME and at(terms, skip(terms, len(terms) - 1, -1, *_ADVERBS)).has("modal"):
            roles = frozenset({"verb"})
        terms.append(Term(word, low, high, roles, depth, token.hyphenated, text[low:high], numbers))
        depth -= "close" in roles and depth > 0
        index = stop
    return _join_compounds([term for term in terms if term.word != "."])


def _roles_by_shape(token: Token) -> frozenset[str]:
    word = token.word
    if token.value is not None:
        return frozenset({"number"})
    if not word[0].isalpha():
        return frozenset({_PUNCTUATION.get(word) or _BRACKETS.get(word, "sign")})
    adverb = len(word) > 4 and word.endswith("ly") and not word.endswith(_NOT_ADVERBS)
    return frozenset({"filler"}) if adverb else NAME


def _join_compounds(terms: Terms) -> list[Term]:
    """Make one name of "pain-free", but leave "zorvex-treated" and "12-week" in parts."""
    joined: list[Term] = []
    for index, term in enumerate(terms):
        previous = at(joined, len(joined) - 1)
        apart = term.has(*_APART_AFTER_HYPHEN) or previous.has(*_APART_BEFORE_HYPHEN)
        measured = previous.has("number", "time-unit", "dose-unit") and not term.has("name")
        if term.hyphenated and not apart and not measured:
            joined[-1] = merged([previous, term], "name")
        elif previous.has("numbered") and _continues_grade(term, at(terms, index + 1)):
            joined[-1] = merged([previous, term], "name", "numbered", "partial")
        else:
            joined.append(term)
    return joined


def _continues_grade(term: Term, following: Term) -> bool:
    """Whether a term is part of the number in "type 2", "grade 3 or worse" or "grade B/C"."""
    if term.has("above") and term.word.startswith("or "):
        return True
    grade = following if term.word in ("/", "-", "–", "or", "≥") else term
    small = bool(grade.numbers) and grade.numbers[0] in range(6)
    return small or (
        grade.written.isupper() and len(grade.word) <= 3 and set(grade.word) <= set("abciv")
    )
