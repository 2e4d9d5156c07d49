"""Text as words that carry their roles among the lexicon's study cues."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from argonto.mining.study.numerals import is_numeral
from argonto.records import Lexicon
from argonto.text.names import words
from argonto.text.phrase_table import PhraseTable, folded

_PREFIX = "study-"
_TOKEN = re.compile(
    r"\d{1,3}(?:[,\u2008\u2009\u202f]\d{3})+(?!\d)|\d+[.·]\d+|[^\W_]+(?:[-'][^\W_]+)*|\S"
)
_TYPOGRAPHY = str.maketrans("‐‑–’", "---'", '®™"“”‘')
_ENDINGS = ("disorder", "procedure", "modifier")
_NOUNS = frozenset({"disorder", "disorder-kind", "procedure", "fixed-name"})
_INHERITED = _NOUNS | {"lookalike", "random", "people"}
_OF_NAMES = _NOUNS | {"site", "qualifier", "opener"}
"""A listed phrase of several words is part of a name only if it has one of these roles."""
_NOT_OF_SENTENCES = ("-ending", "-suffix", "-heading", "-type")
_SHORTEST_STEM = 2


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a hyphenated compound, a sign, or a phrase that the lexicon lists. Lower case."""

    text: str
    roles: frozenset[str]

    def has(self, *roles: str) -> bool:
        """Whether it has any of the roles, named without their ``study-`` prefix."""
        return not self.roles.isdisjoint(roles)


Phrase = Sequence[Word]
_EDGE = Word("", frozenset({"sign"}))


def at(phrase: Phrase, index: int) -> Word:
    """The word at an index. Beyond either end stands an empty sign."""
    return phrase[index] if 0 <= index < len(phrase) else _EDGE


def count(phrase: Phrase, *roles: str) -> int:
    """How many of the words have any of the roles."""
    return sum(word.has(*roles) for word in phrase)


def terms(lexicon: Lexicon, role: str) -> frozenset[str]:
    """The lexicon's terms for one role."""
    return lexicon.cues.get(_PREFIX + role, frozenset())


def split_words(text: str) -> list[str]:
    """Words, compounds, numbers and signs, in their own case."""
    return _TOKEN.findall(html.unescape(text).translate(_TYPOGRAPHY))


def tag(tokens: Sequence[str], lexicon: Lexicon) -> list[Word]:
    """The tokens as words, with the longest listed phrase at each place made one."""
    table = _table(lexicon)
    keys = [folded(token) for token in tokens]
    tagged = []
    start = 0
    while start < len(tokens):
        end, roles = table.phrases.longest(keys, start)
        end = max(end, start + 1)
        text = " ".join(tokens[start:end]).lower()
        if roles & _NOUNS:
            text = table.spelling(text)
        tagged.append(Word(text, roles or table.by_shape(text)))
        start = end
    return tagged


class _Table:
    def __init__(self, lexicon: Lexicon) -> None:
        roles = defaultdict(set)
        self._spellings = {}
        for role, listed in sorted(lexicon.cues.items()):
            if role.startswith(_PREFIX) and not role.endswith(_NOT_OF_SENTENCES):
                for term in sorted(listed):
                    roles[words(term)].add(role.removeprefix(_PREFIX))
                    self._spellings[words(term)] = term
        for key, found in roles.items():
            if len(key) > 1 and found.isdisjoint(_OF_NAMES):
                found.add("break")
        self.phrases = PhraseTable((key, role) for key, found in roles.items() for role in found)
        self._endings = {role: tuple(terms(lexicon, f"{role}-ending")) for role in _ENDINGS}
        self._suffixes = terms(lexicon, "qualifier-suffix")

    def spelling(self, listed: str) -> str:
        """A listed phrase as the lexicon spells it: singular, and American."""
        return self._spellings.get(words(listed), listed)

    def by_shape(self, text: str) -> frozenset[str]:
        """The roles of an unlisted word. A compound takes after its last part."""
        if not text[0].isalnum():
            return frozenset({"sign"})
        if not any(map(str.isalpha, text)) or is_numeral(text):
            return frozenset({"number"})
        parts = folded(text) or (text,)
        is_range = all("qualifier" in self.phrases.roles((end,)) for end in (parts[0], parts[-1]))
        if "-" in text and (is_range or parts[-1] in self._suffixes):
            return frozenset({"qualifier"})
        inherited = self.phrases.roles(parts[-1:]) & _INHERITED
        by_ending = {
            role
            for role, endings in self._endings.items()
            if parts[-1][_SHORTEST_STEM:].endswith(endings)
        }
        return inherited or frozenset(by_ending or (["modifier"] if "-" in text else []))


@lru_cache(maxsize=4)
def _table(lexicon: Lexicon) -> _Table:
    return _Table(lexicon)
