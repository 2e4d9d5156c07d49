"""Abbreviations and brand names, replaced by the words that they stand for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from argonto.mining.terms import NAME, Term, Terms, at, bracket_end, first, skip, tag, wording
from argonto.records import Lexicon

_RECIPE = (
    *("number", "percent", "dose-unit", "joiner", "combination", "preparation", "route"),
    *("placebo", "sham", "control", "usual care", "group", "therapy", "experimental", "strength"),
    *("alone", "schedule"),
)
_LONGEST_RECIPE = 14
_ADJECTIVAL = ("ed", "ing", "al", "ic", "ive", "ent", "ion", "ity", "s", "y")


def expand_aliases(
    sentences: Sequence[Terms], abbreviations: Mapping[str, str], lexicon: Lexicon
) -> list[list[Term]]:
    """Write out every alias, at the alias's own offsets, and drop the brackets that define one."""
    meanings: dict[str, Terms] = {}
    for short, long in abbreviations.items():
        meaning = _as_name(tag(long, lexicon))
        meanings[short] = meaning
        meanings.setdefault(_other_number(short), meaning)
    uses = Counter(term.word for terms in sentences for term in terms)
    expanded = []
    for terms in sentences:
        result: list[Term] = []
        index = 0
        while index < len(terms):
            term = terms[index]
            if term.has("open"):
                _learn_code(result, terms[index : bracket_end(terms, index)], meanings)
                _learn_brand(result, terms, index, meanings, uses)
            prefix, _, negated = term.written.partition("-")
            if prefix.lower() in ("no", "non") and negated in meanings:
                result.append(replace(term, word=f"non-{wording(meanings[negated])}"))
            elif term.written not in meanings or _is_plain_capital(terms, index):
                result.append(term)
            elif _defines(result, meaning := meanings[term.written]):
                _rename(result, skip(result, len(result) - 2, -1, "group") + 1, meaning)
                closing = skip(terms, index + 1, 1, "group")
                if at(terms, closing).has("close"):
                    del result[-1]
                    index = closing
            else:
                result += _placed(meaning, term)
            index += 1
        expanded.append(result)
    pairs = {term.word for terms in expanded for term in _pairs(terms, uses)}
    return [[piece for term in terms for piece in _split(term, pairs)] for terms in expanded]


def _is_plain_capital(terms: Terms, index: int) -> bool:
    """The "A" that opens a sentence, and the letter of "group A" or "vitamin D"."""
    return len(terms[index].word) == 1 and at(terms, index - 1).has("edge", "group", "name")


def _other_number(short: str) -> str:
    return short[:-1] if short.endswith("s") else f"{short}s"


def _as_name(terms: Terms) -> Terms:
    """The words of a long form are a name, even those that are cues elsewhere."""
    if len(terms) == 1:
        return terms
    combined = first(terms, "combination") is not None
    terms = terms[1:] if len(terms) > 1 and terms[0].word == "the" else terms
    return [
        term
        if term.has("name", "measure", *_RECIPE)
        or (combined and term.has("conjunction", "preposition"))
        else term.cast("name")
        for term in terms
    ]


def _placed(meaning: Terms, alias: Term) -> list[Term]:
    placed = [
        replace(term, start=alias.start, end=alias.end, depth=alias.depth) for term in meaning
    ]
    placed[0] = replace(placed[0], hyphenated=alias.hyphenated)
    return placed


def _defines(before: Terms, meaning: Terms) -> bool:
    """Whether the terms so far end with the meaning and an opening bracket."""
    last = len(before) - 1
    named = at(before, skip(before, last - 1, -1, "group"))
    return at(before, last).has("open") and named.word.endswith(meaning[-1].word)


def _rename(terms: list[Term], end: int, meaning: Terms) -> None:
    """Give the long form, where it is defined, the roles that it has everywhere else."""
    for index, term in zip(range(end - 1, -1, -1), reversed(meaning), strict=False):
        if terms[index].word == term.word:
            terms[index] = replace(terms[index], roles=term.roles)


def _learn_brand(
    before: Terms, terms: Terms, opening: int, meanings: dict[str, Terms], uses: Counter[str]
) -> None:
    """Learn from "zorvex 5 mg (Zorvia)", and from "Zorvia (zorvex 5 mg)" inside a sentence."""
    inner, outer = at(terms, opening + 1), at(before, len(before) - 1)
    if _is_brand(inner) and at(terms, opening + 2).has("close", "comma", "semicolon", "group"):
        start = skip(before, len(before) - 1, -1, "name", *_RECIPE) + 1
        if at(before, start - 1).word == "and" and _is_one_combination(before[-_LONGEST_RECIPE:]):
            start = skip(before, start - 2, -1, "name", *_RECIPE) + 1
        brand, recipe = inner, before[start:]
    elif _is_brand(outer) and len(before) > 1 and not at(before, len(before) - 2).has("name"):
        brand, recipe = outer, terms[opening + 1 : bracket_end(terms, opening) - 1]
        if not all(term.has("name", *_RECIPE) and not term.capitalised for term in recipe):
            return
    else:
        return
    if uses[brand.word] > 1 and first(recipe, "name") and len(recipe) <= _LONGEST_RECIPE:
        meanings.setdefault(brand.written, recipe)


def _learn_code(before: Terms, bracket: Terms, meanings: dict[str, Terms]) -> None:
    """Learn from "a combination of zorvex, given daily, and altrin (ZAFC)", by the initials."""
    code = at(bracket, len(bracket) - 2)
    if code.roles != NAME or code.written in meanings or not code.written[:2].isupper():
        return
    reach = [term for term in before[-2 * _LONGEST_RECIPE :] if not term.depth]
    markers = [index for index, term in enumerate(reach) if term.has("combination", "joiner")]
    if not markers or len(code.written) < 3:
        return
    marker = reach[start := markers[-1]]
    if marker.has("joiner") or not first(reach[start:], "name"):  # a name comes before it
        start = max((i for i in range(start) if reach[i].has("determiner", "linking")), default=0)
    names = [term for term in reach[start:] if term.has("name")]
    for one, other in combinations(names, 2):
        if one.word[0] + other.word[0] == code.word[:2] and one.word != other.word:
            kind = [marker] if marker.has("combination") else []
            recipe = (*kind, one, replace(code.cast("joiner"), word="/"), other)
            meanings[code.written] = [replace(term, hyphenated=False) for term in recipe]
            return


def _is_one_combination(terms: Terms) -> bool:
    return any(term.word == "combination" for term in terms) and not first(terms, "joiner")


def _is_brand(term: Term) -> bool:
    return term.roles == NAME and not term.written.islower() and len(term.word) > 1


def _pairs(terms: Terms, uses: Counter[str]) -> Iterator[Term]:
    """Words like "zorvex-altrin", where the text shows that they are two names."""
    for index, term in enumerate(terms):
        halves = term.word.split("-")
        if term.roles != NAME or len(halves) != 2:
            continue
        nouns = all(len(h) > 5 and h.isalpha() and not h.endswith(_ADJECTIVAL) for h in halves)
        combined = first(terms[max(0, index - 3) : index + 3], "combination")
        if nouns and (combined or sum(uses[half] for half in halves) > 1):
            yield term


def _split(term: Term, pairs: set[str]) -> list[Term]:
    if term.word not in pairs:
        return [term]
    left, right = (replace(term, word=word, hyphenated=False) for word in term.word.split("-"))
    return [left, replace(left.cast("joiner"), word="/"), right]
