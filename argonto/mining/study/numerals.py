"""Whole numbers in figures or in words."""

from collections.abc import Iterator, Sequence

from argonto.text.tokens import NUMBER_WORDS

_SCALES = {"hundred": 100, "thousand": 1000}
_MOST_DIGITS = 8


def is_numeral(word: str) -> bool:
    """Whether a word in lower case is a number, such as "forty-eight"."""
    return all(part in NUMBER_WORDS or part in _SCALES for part in word.split("-"))


def whole_numbers(words: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Each number above zero, as the indices that enclose it and its value."""
    start = 0
    while start < len(words):
        digits = "".join(words[start].replace(",", " ").split())
        if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
            end, value = start + 1, int(digits)
        else:
            end, value = _spelt(words, start)
        if value:
            yield start, end, value
        start = max(end, start + 1)


def _spelt(words: Sequence[str], start: int) -> tuple[int, int]:
    end, thousands, value = start, 0, 0
    for index in range(start, len(words)):
        if words[index] == "and" and index > start and words[index - 1].endswith(tuple(_SCALES)):
            continue
        if not is_numeral(words[index]):
            break
        for part in words[index].split("-"):
            value = (value or 1) * _SCALES[part] if part in _SCALES else value + NUMBER_WORDS[part]
            if part == "thousand":
                thousands, value = value, 0
        end = index + 1
    return end, thousands + value
