"""Words, numbers and signs, with exact offsets."""

import html
import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      (?P<number>
        (?:(?<![\w%)\]/+])[-−–+])?
        (?: [1-9]\d{0,2}(?:,\d{3}){1,4}(?![\d,]\d|\d)(?:\.\d+)?
          | (?<![\d,])(?:0,\d+|\d+,\d\d?(?![.,]?\d))
          | \d+(?:[.·]\d+)?
          | (?<![\w.)])[.·]\d+ ))
    | (?P<word> [a-z](?:\.[a-z])+\b | [^\W\d_][^\W_]*(?:['’][a-z]+)?(?:-\d+[a-z]?(?![\w.%]\d|%))? )
    | &(?:lt|gt|le|ge|amp|plusmn); | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SMALL = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL, start=1)} | {
    word: 10 * tens for tens, word in enumerate(_TENS, start=2)
}
"""The words for one to nineteen, and for the tens."""
_NUMERALS = {
    word: float(value) for word, value in {"none": 0, **NUMBER_WORDS, "hundred": 100}.items()
}
_HYPHENS = "-‐‑–"
_IGNORED = '®™"“”'


class Token(NamedTuple):
    """A word in lower case, a number or a sign."""

    word: str
    start: int
    end: int
    value: float | None
    hyphenated: bool
    """A hyphen, which is no token itself, ties this one to the one before."""


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of ``text[start:end]``, with offsets into ``text``."""
    tokens: list[Token] = []
    hyphenated = False
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        word = match[0].lower()
        if word in _IGNORED:
            continue
        if word in _HYPHENS and _ties_words(text, match.start()):
            hyphenated = True
            continue
        value = _value(word) if match["number"] else _NUMERALS.get(word)
        if hyphenated and value and tokens and tokens[-1].word in (*_TENS, "hundred"):
            tens = tokens.pop()
            value += _NUMERALS[tens.word]
            tokens.append(Token(f"{tens.word}-{word}", tens.start, match.end(), value, False))
        else:
            tokens.append(Token(html.unescape(word), match.start(), match.end(), value, hyphenated))
        hyphenated = False
    return tokens


def _ties_words(text: str, position: int) -> bool:
    return text[position - 1 : position].isalnum() and text[position + 1 : position + 2].isalpha()


def _value(number: str) -> float:
    plain = number.replace("−", "-").replace("–", "-").replace("·", ".")
    whole, comma, rest = plain.partition(",")
    decimal_comma = comma and (len(rest) < 3 or whole.lstrip("+-") == "0")
    return float(plain.replace(",", "." if decimal_comma else ""))
