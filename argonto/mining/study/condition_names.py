"""Clean names from the phrase that stands where a condition is expected."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from argonto.mining.study.wording import Phrase, Word, at, count, terms
from argonto.records import Lexicon

HEADS = ("disorder", "disorder-kind", "procedure", "fixed-name")
CONJUNCTIONS = ("and", "or", "/")

_BREAKS = ("sign", "break", "cases", "having", "treating", "undergoing", "random", "blinded", "own")
_LONGEST_NAME = 6
_LONGEST_UNFAMILIAR = 3


@dataclass(frozen=True, slots=True)
class Name:
    """``familiar`` says that it ends as the names of conditions do; an invented one may not."""

    text: str
    familiar: bool


def is_content(word: Word) -> bool:
    """Whether a word can be part of a name or of its qualifiers."""
    if word.has("qualifier"):
        return True
    return word.text not in CONJUNCTIONS and not word.has("people", *_BREAKS)


def read_names(sentence: Phrase, start: int, *, whole: bool = False) -> list[Name]:
    """The names in the list that begins at ``start``.

    With ``whole``, "pain scores" is not cut down to "pain". Later items are always read so.
    """
    names: list[Name] = []
    waiting: list[Phrase] = []
    end = start
    for position, (item, end) in enumerate(_items(sentence, start)):
        if core := _up_to_head(item, whole=whole or position > 0):
            names += _sharing(waiting, core)
            waiting = []
            core = [*_site(sentence, end), *core] if len(core) == len(item) else core
            if len(core) > 1 or not core[0].has("disorder-kind"):
                names.append(Name(_spell(core), familiar=True))
        elif item and (item[-1].has("tail") or not _is_measured(sentence, end)):
            waiting.append(item)
        elif item:
            break
    names += [name for item in waiting for name in _unfamiliar(item)]
    # An alternative to a condition is a condition.
    offers_choice = {word.text for word in sentence[start:end]} & {"and", "or"} == {"or"}
    if offers_choice and any(name.familiar for name in names):
        return [replace(name, familiar=True) for name in names]
    return names


def noun_for(adjective: Word, lexicon: Lexicon) -> Word:
    """The disorder that describes people as "hypertensive" or "obese", else the word itself."""
    if adjective.text.endswith(("ic", "ive", "ese", "ed", "ile")):
        for noun in sorted(terms(lexicon, "disorder")):
            stem = noun[: max(4, len(noun) - 3, len(adjective.text) - 3)]
            if adjective.text.startswith(stem) and len(adjective.text) <= len(stem) + 3:
                return Word(noun, frozenset({"disorder"}))
    return adjective


def _items(sentence: Phrase, start: int) -> list[tuple[Phrase, int]]:
    """The items of a list, without qualifiers, each with the index after it."""
    items: list[tuple[Phrase, int]] = []
    closed = 1
    after_conjunction = False
    while True:
        end = start
        while is_content(at(sentence, end)) or _is_within_qualifier(sentence, end):
            end += 1
        if end == start:
            break
        items.append((list(_unqualified(sentence[start:end])), end))
        if after_conjunction or not any(item for item, _ in items[:-1]):
            closed = len(items)
        start = end + (at(sentence, end).text == ",")
        after_conjunction = at(sentence, start).text in CONJUNCTIONS
        while at(sentence, start).text in CONJUNCTIONS:
            start += 1
        if start == end:
            break
    # Without a conjunction to come, a comma ends the list.
    return items[:closed]


def _is_within_qualifier(sentence: Phrase, index: int) -> bool:
    """The "to" of "mild to moderate"."""
    neighbours = [at(sentence, index - 1), at(sentence, index + 1)]
    return at(sentence, index).text == "to" and count(neighbours, "qualifier") == 2


def _unqualified(item: Phrase) -> Iterator[Word]:
    """Less qualifiers and numbers, but for those of "type 2 diabetes" and "hepatitis A"."""
    for index, word in enumerate(item):
        previous = at(item, index - 1)
        is_letter = len(word.text) == 1 and word.text.isalpha()
        if previous.text == "type" or (is_letter and previous.has("disorder")):
            yield Word({"i": "1", "ii": "2"}.get(word.text, word.text), frozenset({"tail"}))
        elif word.text == "type" and index + 1 < len(item):
            yield Word(word.text, frozenset({"tail"}))
        elif word.has("break") and previous.has(*HEADS):
            return
        elif previous.text == "stage" and index + 1 < len(item) and _is_code(word):
            continue
        elif not word.has("qualifier", "number", "break"):
            yield word


def _is_code(word: Word) -> bool:
    """A stage, such as "IIIB-IVM1c" or "T2"."""
    return word.text.startswith(("ii", "iv")) or any(map(str.isdigit, word.text))


def _up_to_head(item: Phrase, *, whole: bool) -> Phrase:
    """The item as far as its last noun of a condition, stopping at a verb after one."""
    end = 0
    for index, word in enumerate(item):
        if word.has(*HEADS) or (0 < end == index and word.has("tail")):
            end = index + 1
        elif end and _is_participle(word):
            break
    is_cut = end < len(item) and not _is_participle(item[end])
    return [] if (whole and is_cut) or end > _LONGEST_NAME else item[:end]


def _is_participle(word: Word) -> bool:
    return word.text.endswith(("ed", "ing", "ly")) and not word.has("infix")


def _site(sentence: Phrase, end: int) -> Phrase:
    """The knee of "osteoarthritis of the knee"."""
    index = end + 1 + (at(sentence, end + 1).text == "the")
    is_site = at(sentence, end).text == "of" and at(sentence, index).has("site")
    return [sentence[index]] if is_site else []


def _sharing(items: list[Phrase], core: Phrase) -> Iterator[Name]:
    """The names of earlier items, which may lean on this one's noun: "hip or knee surgery"."""
    head = max(index for index, word in enumerate(core) if word.has(*HEADS))
    for item in items:
        if not item[-1].has("modifier", "site", "tail", "infix", "opener", "attribute"):
            yield from _unfamiliar(item)
        elif head:
            yield Name(_spell([*item, *core[head:]]), familiar=True)


def _is_measured(sentence: Phrase, end: int) -> bool:
    """Whether a value follows, as in "with a pressure of 22 or more"."""
    following = at(sentence, end)
    is_relation = following.text in ("<", ">", "≤", "≥", "=", "of", "between", "over", "under")
    return is_relation or at(sentence, end - 1).has("number")


def _unfamiliar(item: Phrase) -> Iterator[Name]:
    """The item as a name, if it is short and ends in a noun that could be a condition."""
    verbs = (
        index
        for index, word in enumerate(item)
        if index and _is_participle(word) and not item[index - 1].has("modifier")
    )
    noun_phrase = item[: next(verbs, len(item))]
    last = noun_phrase[-1]
    is_adjective = last.has("modifier", "opener") and not last.text.endswith("ing")
    is_site = len(noun_phrase) == 1 and last.has("site")
    if is_adjective or is_site or last.has("vague", "tail", "lookalike"):
        return
    if len(noun_phrase) <= _LONGEST_UNFAMILIAR and len(last.text) > 2:
        yield Name(_spell(noun_phrase), familiar=False)


def _spell(phrase: Phrase) -> str:
    """The name, with the hyphens that some authors leave out: "age-related", "small-cell"."""
    name = phrase[0].text
    for index, word in enumerate(phrase[1:], 1):
        is_tied = word.has("infix") or (word.has("attribute") and phrase[index - 1].has("opener"))
        name += ("-" if is_tied and index < len(phrase) - 1 else " ") + word.text
    return name
