"""How many people took part."""

from collections.abc import Sequence

from argonto.mining.study.numerals import whole_numbers
from argonto.mining.study.statements import Statement, Voice
from argonto.mining.study.wording import Phrase, at, count

_ENTRY = ("random", "allocated")
_LONGEST_DESCRIPTION = 7
"""Words between a number and the people whom it counts."""
_SMALLEST_PEER = 0.8
"""Two groups of one trial are at least this alike in size."""
_LARGEST_GROUP = 0.55
"""A later number below this share of the first is one group's, and no total."""


def count_participants(statements: Sequence[Statement]) -> int | None:
    """The number randomised or enrolled, else the first number of people that the study gives."""
    results = [one.words for one in statements if one.voice is Voice.CLOSING]
    said = [one.words for one in statements if one.voice is Voice.OWN]
    said += results[:1] + [later for later in results[1:] if count(later, *_ENTRY)]
    totals = [(sentence, total) for sentence in said if (total := _total(sentence))]
    if not totals:
        return None
    first = totals[0][1]
    for role in _ENTRY:
        for sentence, total in totals:
            if count(sentence, role) and total > _LARGEST_GROUP * first:
                return total
    return first


def _total(sentence: Phrase) -> int | None:
    numbers = [found for found in whole_numbers([word.text for word in sentence]) if found[2] > 1]
    counts = [value for start, end, value in numbers if _counts_people(sentence, start, end)]
    sizes = [value for start, _, value in numbers if _is_size(sentence, start)]
    if counts:
        if sum(sizes) in counts:
            return sum(sizes)
        return _whole(counts) if _are_groups(sentence, counts) else counts[0]
    if sizes and count(sentence, *_ENTRY):
        return _whole(sizes)
    return None


def _whole(parts: Sequence[int]) -> int:
    """The sum of the groups, which the first number may already be."""
    return parts[0] if parts[0] >= 0.9 * sum(parts[1:]) > 0 and len(parts) > 2 else sum(parts)


def _are_groups(sentence: Phrase, counts: Sequence[int]) -> bool:
    """Like-sized counts side by side: "40 patients had zorvex and 42 patients had placebo"."""
    is_subset = (
        sentence[0].text == "of" or count(sentence, "subset") or count(sentence, *_ENTRY) > 1
    )
    return len(counts) > 1 and min(counts) > _SMALLEST_PEER * max(counts) and not is_subset


def _is_size(sentence: Phrase, start: int) -> bool:
    return [at(sentence, start - 2).text, at(sentence, start - 1).text] == ["n", "="]


def _counts_people(sentence: Phrase, start: int, end: int) -> bool:
    """As in "200 healthy adults" and "480 were randomly assigned"."""
    if at(sentence, start - 1).has("numbered"):
        return False
    after = end
    while after - end < _LONGEST_DESCRIPTION and _describes(sentence, after):
        after += 1
    is_subject = at(sentence, end).text == "were" and count(sentence[end : end + 3], *_ENTRY)
    is_other = count(sentence[after + 1 : after + 4], "uncounted")
    return (at(sentence, after).has("people") and not is_other) or bool(is_subject)


def _describes(sentence: Phrase, index: int) -> bool:
    word = at(sentence, index)
    if word.has("number"):
        return at(sentence, index - 1).has("numbered")
    if word.has("people"):
        return False
    if word.has("vague"):
        return word.text == "type"
    return word.has("qualifier", *_ENTRY) or not word.has("cases", "break", "sign")
