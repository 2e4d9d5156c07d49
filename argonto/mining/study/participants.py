"""How many people took part."""

from collections.abc import Sequence

from argonto.mining.study.numerals import whole_numbers
from argonto.mining.study.statements import Statement, Voice
from argonto.mining.study.wording import Phrase, at, count

_LONGEST_DESCRIPTION = 7
"""Words between a number and the people whom it counts."""
_LARGEST_GROUP = 0.55
"""A later number below this share of the first is one group's, and no total."""


def count_participants(statements: Sequence[Statement]) -> int | None:
    """The number randomised or enrolled, else the first number of people that the study gives."""
    said = [one.words for one in statements if one.voice in (Voice.OWN, Voice.CLOSING)]
    totals = [(sentence, total) for sentence in said if (total := _total(sentence))]
    if not totals:
        return None
    first = totals[0][1]
    randomised = (total for sentence, total in totals if count(sentence, "random"))
    return next((total for total in randomised if total > _LARGEST_GROUP * first), first)


def _total(sentence: Phrase) -> int | None:
    numbers = list(whole_numbers([word.text for word in sentence]))
    counts = [value for start, end, value in numbers if _counts_people(sentence, start, end)]
    sizes = [value for start, _, value in numbers if _is_size(sentence, start)]
    if counts:
        if sum(sizes) in counts:
            return sum(sizes)
        return _whole(counts) if _are_groups(sentence, counts) else counts[0]
    if sizes and count(sentence, "random", "allocated", "people"):
        return _whole(sizes)
    return None


def _whole(parts: Sequence[int]) -> int:
    """The sum of the groups, which the first number may already be."""
    return parts[0] if parts[0] >= 0.9 * sum(parts[1:]) > 0 and len(parts) > 2 else sum(parts)


def _are_groups(sentence: Phrase, counts: Sequence[int]) -> bool:
    """Like-sized counts side by side: "40 patients had zorvex and 42 patients had placebo"."""
    return len(counts) > 1 and min(counts) > 0.8 * max(counts) and not count(sentence, "subset")


def _is_size(sentence: Phrase, start: int) -> bool:
    return [at(sentence, start - 2).text, at(sentence, start - 1).text] == ["n", "="]


def _counts_people(sentence: Phrase, start: int, end: int) -> bool:
    """As in "200 healthy adults" and "480 were randomly assigned"."""
    if at(sentence, start - 1).has("numbered") or at(sentence, end).has("vague"):
        return False
    after = end
    while after - end < _LONGEST_DESCRIPTION and _describes(sentence, after):
        after += 1
    counted = at(sentence, after)
    is_subject = counted.text == "were" and at(sentence, after + 1).has("random", "allocated")
    is_other = count(sentence[after + 1 : after + 4], "uncounted")
    return (counted.has("people") or is_subject) and not is_other


def _describes(sentence: Phrase, index: int) -> bool:
    word = at(sentence, index)
    if word.has("number"):
        return at(sentence, index - 1).has("numbered")
    return word.has("numbered", "qualifier") or not word.has("people", "cases", "break", "sign")
