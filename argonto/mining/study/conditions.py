"""The conditions that a study treats or prevents, or the procedure that its patients undergo.

A name is known by where it stands ("adults with ...", "prevention of ...") and by how it ends
("... fever", "-itis"), so it need not be in any list. Only the surest kind of mention that a
document has is used.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, IntEnum, auto

from argonto.mining.study.condition_names import (
    CONJUNCTIONS,
    HEADS,
    Name,
    is_content,
    noun_for,
    read_names,
)
from argonto.mining.study.statements import Statement, Voice
from argonto.mining.study.wording import Phrase, Word, at, count, split_words, tag
from argonto.records import Lexicon
from argonto.text.names import Words, words

_DEFINING_SENTENCES = 2
"""The aim and the enrolment name the population. Later sentences name its subgroups."""
_AND = Word("and", frozenset())


class _Frame(Enum):
    FIRM = auto()
    """Only a condition can stand here: "adults with ..."."""
    PURPOSE = auto()
    """What a treatment is for, which may be a condition: "zorvex for ..."."""
    LOOSE = auto()
    """Anything can stand here: "in ..."."""
    BARE = auto()
    """No word leads up to it."""


class _Rank(IntEnum):
    """Kinds of mention, the surest first."""

    STATED = auto()
    UNFAMILIAR = auto()
    IMPLIED = auto()
    INDEXED = auto()
    GUESSED = auto()


def find_conditions(
    statements: Sequence[Statement], keywords: Sequence[str], lexicon: Lexicon
) -> tuple[str, ...]:
    """The names in lower case, sorted, each in its fullest form."""
    mentions = list(_defining_mentions(statements, lexicon))
    title_words = set(words(" ".join(word.text for word in statements[0].words)))
    firm = Counter(name.text for _, frame, name in mentions if frame is _Frame.FIRM)
    found: defaultdict[_Rank, list[str]] = defaultdict(list)
    arms = _procedures_compared(statements[0].words)
    for voice, frame, name in mentions:
        if not arms.isdisjoint(name.text.split()):
            continue
        in_title = title_words.issuperset(words(name.text))
        familiar = name.familiar or (in_title and firm[name.text] > 1)
        if rank := _rank(voice, frame, familiar=familiar, in_title=in_title):
            found[rank].append(name.text)
    found[_Rank.INDEXED] = [name for keyword in keywords for name in _indexed(keyword, lexicon)]
    return _fullest(next((found[rank] for rank in _Rank if found[rank]), []))


def _procedures_compared(title: Phrase) -> set[str]:
    """People undergo these too, but they are the trial's arms."""
    return {
        word.text
        for index, word in enumerate(title)
        if word.has("procedure")
        and not word.has("disorder-kind")
        and count([at(title, index - 1), at(title, index + 1)], "versus")
    }


def _defining_mentions(
    statements: Sequence[Statement], lexicon: Lexicon
) -> Iterator[tuple[Voice, _Frame, Name]]:
    # A text that never introduces its study is all about it.
    is_note = all(statement.voice is not Voice.OWN for statement in statements)
    defining = 0
    for statement in statements:
        voice = Voice.OWN if is_note and statement.voice is Voice.GENERAL else statement.voice
        if voice is Voice.OWN and defining >= _DEFINING_SENTENCES:
            continue
        mentions = list(_mentions(_about_those_included(statement.words), lexicon))
        yield from ((voice, frame, name) for frame, name in mentions)
        if voice is Voice.OWN:
            defining += any(frame is _Frame.FIRM and name.familiar for frame, name in mentions)


def _rank(voice: Voice, frame: _Frame, *, familiar: bool, in_title: bool) -> _Rank | None:
    if voice is Voice.GENERAL:
        return _Rank.IMPLIED if frame is _Frame.FIRM and in_title else None
    if voice is Voice.CLOSING:
        return _Rank.GUESSED if frame is _Frame.FIRM and (familiar or in_title) else None
    if frame is _Frame.FIRM:
        return _Rank.STATED if familiar else _Rank.UNFAMILIAR
    if not familiar:
        return _Rank.GUESSED if frame is _Frame.PURPOSE and voice is Voice.TITLE else None
    if frame is _Frame.BARE:
        return _Rank.IMPLIED if voice is Voice.TITLE else None
    return _Rank.STATED if in_title else _Rank.IMPLIED


def _about_those_included(sentence: Phrase) -> Phrase:
    """The sentence without its brackets and its exclusion criteria."""
    kept: list[Word] = []
    depth = clause_start = 0
    for word in sentence:
        depth += word.text in ("(", "[")
        if not depth:
            if word.has("excluded"):
                return kept[:clause_start]
            if word.has("excluding"):
                break
            kept.append(word)
            if word.text in (";", "but"):
                clause_start = len(kept)
        depth -= depth > 0 and word.text in (")", "]")
    return kept


def _mentions(sentence: Phrase, lexicon: Lexicon) -> Iterator[tuple[_Frame, Name]]:
    for index, word in enumerate(sentence):
        if word.has("treating") or (word.has("having") and _follows_people(sentence, index)):
            yield from ((_Frame.FIRM, name) for name in read_names(sentence, index + 1))
        elif word.has("undergoing") and _follows_people(sentence, index):
            for name in read_names(sentence, index + 1):
                yield _Frame.FIRM if name.familiar else _Frame.LOOSE, name
        elif word.has("setting") and not _is_gerund(at(sentence, index + 1)):
            for name in read_names(sentence, index + 1, whole=True):
                yield _Frame.PURPOSE if word.has("purpose") else _Frame.LOOSE, name
        elif word.has("people", "cases"):
            yield from ((_Frame.FIRM, name) for name in _described(sentence, index, lexicon))
        elif is_content(word) and not is_content(at(sentence, index - 1)):
            yield from ((_Frame.BARE, name) for name in read_names(sentence, index))


def _is_gerund(word: Word) -> bool:
    return word.text.endswith("ing") and word.has("modifier")


def _follows_people(sentence: Phrase, index: int) -> bool:
    """Whether people are named before, with at most their age and such between."""
    index -= 1
    while not at(sentence, index).has("people", "cases"):
        word = at(sentence, index)
        if not (word.has("bridge", "number") or word.text in tuple(",-<>≤≥=")):
            return False
        index -= 1
    return True


def _described(sentence: Phrase, people: int, lexicon: Lexicon) -> list[Name]:
    """The conditions in "stroke patients" and "obese hypertensive women"."""
    start = people
    while is_content(word := at(sentence, start - 1)) or word.text in CONJUNCTIONS:
        if word.has("number") and at(sentence, start - 2).text != "type":
            break
        if word.has("vague") and word.text != "type":
            break
        start -= 1
    phrase = list(sentence[start:people])
    for index in reversed(range(len(phrase))):
        noun = noun_for(phrase[index], lexicon)
        if not is_content(at(phrase, index + 1)):
            phrase[index] = noun
        elif noun is not phrase[index] and phrase[index + 1] is not sentence[start + index + 1]:
            phrase[index : index + 1] = [noun, _AND]  # one adjective after another
    return [name for name in read_names(phrase, 0, whole=True) if name.familiar]


def _indexed(keyword: str, lexicon: Lexicon) -> list[str]:
    """A MeSH descriptor such as "Arthritis, Rheumatoid", if it names a disorder."""
    phrase = tag(split_words(" ".join(reversed(keyword.split(", ")))), lexicon)
    is_disorder = at(phrase, len(phrase) - 1).has("disorder", "disorder-kind", "tail")
    if not is_disorder or not count(phrase, *HEADS):
        return []
    return [name.text for name in read_names(phrase, 0) if name.familiar]


def _fullest(names: Iterable[str]) -> tuple[str, ...]:
    """One spelling of each name, less those that another spells out more fully."""
    spellings: dict[Words, str] = {}
    for name in sorted(names, key=lambda name: (-name.count("-"), name)):
        spellings.setdefault(tuple(sorted(words(name))), name)
    return tuple(
        sorted(
            name
            for key, name in spellings.items()
            if not any(set(key) < set(other) for other in spellings)
        )
    )
