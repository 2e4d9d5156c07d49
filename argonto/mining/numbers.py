"""Numbers read for what they are: P values, intervals, estimates, times and measured values."""

from collections.abc import Callable
from dataclasses import replace

from argonto.mining.terms import Term, Terms, at, bracket_end, first, merged, skip

_ALPHA = 0.05
_UNITS = ("percent", "dose-unit", "unit", "time-unit")
_LINKS = ("comma", "colon", "equals", "auxiliary")
_DASHES = ("-", "–", "—", "−", "~", "to")
_ESTIMATE_REACH = 14
_LONGEST_LIST = 10

_Reading = tuple[Term, int] | None
"""A merged term and the index after it."""


def read_numbers(terms: Terms) -> list[Term]:
    """Merge each numeric expression into one term, with one of these roles.

    "p-value" (with "significance" or "no significance" if it decides), "bounds" of a confidence
    interval, "ratio-estimate", "difference-estimate", "time", "threshold", "size" of a group,
    "value" (with "share" or "dose" by its unit), "shift" from one value to another, and "range".
    """
    readers: tuple[Callable[[Terms, int], _Reading], ...] = (_p_value, _bounds, _time, _amount)
    terms = _with_relations(terms)
    result: list[Term] = []
    index = 0
    while index < len(terms):
        reading = None
        if terms[index].has("number", "p", "interval", "time-unit"):
            reading = next(filter(None, (reader(terms, index) for reader in readers)), None)
        term, index = reading or (terms[index], index + 1)
        result.append(term)
        if term.has("value", "range"):
            _place_amount(result)
        elif term.word.startswith("or ") and at(result, len(result) - 2).has("value"):
            result[-2:] = [merged(result[-2:], "threshold", *term.roles & {"above"})]
    return result


def _with_relations(terms: Terms) -> list[Term]:
    """Before a number, "less than" compares no arms, and a dash after a word is a minus."""
    result: list[Term] = []
    for index, term in enumerate(terms):
        before = at(terms, index - 1)
        numeric = at(terms, index + 1).has("number") or at(terms, index + 1).word == "or"
        if term.word == "than" and numeric and before.has("lower", "higher"):
            result[-1] = merged([before, term], "below" if before.has("lower") else "above")
        elif term.has("number") and before.word in _DASHES[:4] and _opens_number(terms, index - 1):
            result[-1] = merged([before, term], "number", numbers=(-abs(term.numbers[0]),))
        else:
            result.append(term)
    return result


def _opens_number(terms: Terms, index: int) -> bool:
    return at(terms, index - 1).has("open", "preposition", "conjunction", "versus", *_LINKS)


def _p_value(terms: Terms, start: int) -> _Reading:
    if not terms[start].has("p"):
        return None
    relation = start + 1
    while relation < start + 5 and not at(terms, relation).has(
        "below", "above", "equals", "number"
    ):
        relation += 1
    index = skip(terms, relation, 1, "below", "above", "equals")
    if at(terms, start + 2).has("negation") and at(terms, start + 3).has("significance"):
        return merged(terms[start : start + 4], "p-value", "no significance"), start + 4
    if not at(terms, index).has("number") or first(terms[start:index], "no significance"):
        return None
    p = terms[index].numbers[0]
    if at(terms, index + 1).word.startswith(("x", "×", "e-")) and p >= 1:
        p = 0.0
    span = terms[start : index + 1]
    term = merged(span, "p-value")
    if first(span, "non-inferiority"):
        return term.cast("p-value", "non-inferiority"), index + 1
    if first(span, "above"):
        significant = False if p >= _ALPHA else None
    elif first(span, "below"):
        significant = True if p <= _ALPHA else None
    else:
        significant = None if p == _ALPHA or p > 1 else p < _ALPHA
    if significant is None:
        return term, index + 1
    word, role = ("p < 0.05", "significance") if significant else ("p ≥ 0.05", "no significance")
    return replace(term.cast("p-value", role), word=word), index + 1


def _bounds(terms: Terms, start: int) -> _Reading:
    name = start
    if terms[start].has("number"):
        name = skip(terms, start + 1, 1, "percent", "sign")
        if not 80 <= terms[start].numbers[0] < 100:
            return None
    if not at(terms, name).has("interval"):
        return None
    low = skip(terms, name, 1, "interval", "open", "close", "preposition", "difference", *_LINKS)
    if at(terms, low).numbers == (95,) and at(terms, low + 1).has("percent"):
        low = skip(terms, low + 2, 1, "open", *_LINKS)
    high = skip(terms, low + 1, 1, *_UNITS)
    high += at(terms, high).word in (*_DASHES, ",", ";", "and")
    if not (at(terms, low).has("number") and at(terms, high).has("number")):
        return None
    lower, upper = terms[low].numbers[0], terms[high].numbers[0]
    if upper < 0 <= lower and high == low + 1:  # the dash between them was taken for a minus
        upper = -upper
    numbers = (min(lower, upper), max(lower, upper))
    end = skip(terms, high + 1, 1, "percent")
    return merged(terms[start:end], "bounds", numbers=numbers), end


def _time(terms: Terms, start: int) -> _Reading:
    """Read "week 12", "8:00 am", "12-week", and "3 and 6 months" where it says when."""
    if terms[start].has("time-unit"):
        if len(terms[start].word) < 3 or not at(terms, start + 1).has("number"):
            return None
        end = _list_end(terms, start + 1) if terms[start].word.endswith("s") else start + 2
        return merged(terms[start:end], "time"), end
    if not terms[start].has("number"):
        return None
    index = _list_end(terms, start)
    unit = at(terms, index)
    when = at(terms, skip(terms, start - 1, -1, "determiner")).has("when")
    dated = when or unit.hyphenated or at(terms, index + 1).has("afterwards")
    if unit.has("clock") or (unit.has("time-unit") and dated):
        return merged(terms[start : index + 1], "time"), index + 1
    return None


def _list_end(terms: Terms, index: int) -> int:
    for _ in range(_LONGEST_LIST):
        following = skip(terms, index + 1, 1, "comma", "conjunction", "colon")
        following += at(terms, following).word in _DASHES
        if following == index + 1 or not at(terms, following).has("number"):
            break
        index = following
    return index + 1


def _amount(terms: Terms, start: int) -> _Reading:
    """Read a number with its unit, denominator and spread. A count gives way to its share."""
    if not terms[start].has("number"):
        return None
    value = terms[start].numbers[0]
    end = _unit_end(terms, start + 1)
    if at(terms, end).has("group", "all-arms", "therapy") or terms[start].hyphenated:
        return merged(terms[start:end], "dose" if first(terms[start:end], *_UNITS) else "size"), end
    roles = {"value"}
    total = skip(terms, end + 1 + (at(terms, end).word == "out"), 1, "determiner")
    if end == start + 1 and at(terms, end).word in ("/", "of", "out"):
        whole = at(terms, total).numbers
        if whole and value.is_integer() and whole[0] >= max(value, 1):
            value, end = 100 * value / whole[0], total + 1
            roles.add("share")
    if at(terms, end).has("spread") and at(terms, end + 1).has("number"):
        end = _unit_end(terms, end + 2)
    if at(terms, end).word in _DASHES[:-1] and at(terms, end + 1).has("number"):
        end = _unit_end(terms, end + 2)
        roles = {"range"}
    if first(terms[start:end], "percent"):
        roles.add("share")
    if first(terms[start:end], "dose-unit") and not first(terms[start:end], "spread"):
        roles.add("dose")
    if first(terms[start:end], "spread", *_UNITS) or not value.is_integer():
        roles.add("measurement")
    opening = skip(terms, end, 1, "people")
    if at(terms, opening).has("open"):
        closing = bracket_end(terms, opening)
        inside = terms[opening + 1 : closing - 1]
        if all(_is_numeric(term) for term in inside) and not _follows_ratio(terms, start):
            shares = [t for i, t in enumerate(inside) if at(inside, i + 1).has("percent")]
            if len(shares) == 1 and shares[0].numbers and roles == {"value"}:
                value = shares[0].numbers[0]
                roles.add("share")
            end = _unit_end(terms, closing)
    return merged(terms[start:end], *roles, numbers=(value,)), end


def _unit_end(terms: Terms, index: int) -> int:
    while at(terms, index).has(*_UNITS) or (
        at(terms, index).word in ("/", "per") and at(terms, index + 1).has(*_UNITS)
    ):
        index += 1
    return index


def _is_numeric(term: Term) -> bool:
    marks = ("number", "spread", "comma", "colon", "equals", "sign", "people", *_UNITS)
    return term.has(*marks) or term.word in ("/", "of", "to")


def _follows_ratio(terms: Terms, index: int) -> bool:
    return at(terms, skip(terms, index - 1, -1, "preposition", *_LINKS)).has("ratio")


def _place_amount(terms: list[Term]) -> None:
    """Recast the last term, an amount, by what stands before it."""
    last = len(terms) - 1
    amount, before = terms[last], at(terms, last - 1)
    earlier = at(terms, last - 2)
    if amount.has("range"):
        if at(terms, skip(terms, last - 1, -1, "open", "comma", "semicolon")).has("ratio-estimate"):
            upper = amount.word.replace("–", "-").rpartition("-")[2].strip()
            if upper.replace(".", "", 1).isdecimal():
                terms[last] = merged([amount], "bounds", numbers=(*amount.numbers, float(upper)))
    elif before.has("below", "above"):
        terms[-2:] = [merged(terms[-2:], "threshold", *before.roles & {"above"})]
    elif before.has("equals") and earlier.word == "n":
        terms[last] = amount.cast("size")
    elif before.has("spread"):
        terms[last] = amount.cast("range")
    elif before.word == "to" and earlier.has("value"):
        opener = at(terms, last - 3).word
        shift = opener == "from" and not first(terms[-6:], "verb")
        numbers = (earlier.numbers[0], amount.numbers[0])
        kind = "shift" if shift else "range"
        if at(terms, skip(terms, last - 3, -1, "open", "comma")).has("ratio-estimate"):
            kind = "bounds"
        terms[-3:] = [merged(terms[-3:], kind, numbers=numbers)]
    elif kind := _estimate_kind(terms):
        terms[last] = amount.cast(kind)


def _estimate_kind(terms: Terms) -> str:
    """Whether the last term is the value of a ratio or a difference that is named before it."""
    last = len(terms) - 1
    name = skip(terms, last - 1, -1, "close", *_LINKS)
    name -= at(terms, name).word == "of"
    if at(terms, name).has("difference"):
        return "difference-estimate"
    if at(terms, name).has("ratio"):
        return "ratio-estimate"
    if name < last - 1:
        for term in reversed(terms[max(0, last - _ESTIMATE_REACH) : last]):
            if term.has("value", "ratio-estimate", "difference-estimate", "significance"):
                break
            if term.has("ratio") and not terms[last].has("share"):
                return "ratio-estimate"
    return ""
