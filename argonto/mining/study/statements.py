"""A document's sentences, sorted by whether they speak of the study itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from argonto.mining.study.wording import Phrase, Word, at, count, split_words, tag, terms
from argonto.records import Document, Lexicon
from argonto.text.abbreviations import find_abbreviations
from argonto.text.names import words
from argonto.text.sections import parts_of
from argonto.text.sentences import split_sentences

_LONGEST_SENTENCE = 1500
_LONGEST_TEXT = 20_000
"""In characters. Even a full paper says within these what it studied, and how."""


class Voice(Enum):
    """What a sentence speaks of."""

    TITLE = auto()
    OWN = auto()
    """The aims and methods of this study."""
    CLOSING = auto()
    """Its results and conclusions."""
    GENERAL = auto()
    """Background, and whatever else shows no sign of being about this study."""


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence with its abbreviations written out."""

    words: Phrase
    voice: Voice


def read_statements(document: Document, lexicon: Lexicon) -> list[Statement]:
    """The title, and then each sentence."""
    text = document.text[:_LONGEST_TEXT]
    is_file_name = document.pmid is None and " " not in document.title
    title = "" if is_file_name else document.title[:_LONGEST_SENTENCE]
    abbreviations = find_abbreviations(f"{text}\n{title}")
    statements = [Statement(_read(title.strip("[]."), abbreviations, lexicon), Voice.TITLE)]
    for part in parts_of(document):
        heading = _heading(part.label, lexicon)
        for start, end in split_sentences(text, part.start, part.end):
            sentence = _read(text[start:end][:_LONGEST_SENTENCE], abbreviations, lexicon)
            if is_file_name and len(statements) == 1 and _reads_as_title(sentence, part.label):
                statements[0] = Statement(sentence, Voice.TITLE)
            statements.append(Statement(sentence, _voice(sentence, heading)))
    return statements


def _read(sentence: str, abbreviations: Mapping[str, str], lexicon: Lexicon) -> list[Word]:
    tokens = split_words(sentence)
    written_out = []
    for index, token in enumerate(tokens):
        is_definition = tokens[index - 1 : index] in (["("], ["["])
        long = abbreviations.get(token) or abbreviations.get(token.removesuffix("s"))
        written_out += split_words(long) if long and not is_definition else [token]
    return tag(written_out, lexicon)


def _heading(label: str, lexicon: Lexicon) -> str:
    """The kind of heading. Most are over some part of the methods; none counts as an aim."""
    label_words = set(words(label))
    for kind in ("method", "aim", "background", "closing"):
        if not label_words.isdisjoint(terms(lexicon, f"{kind}-heading")):
            return kind
    return "method" if label else "aim"


def _reads_as_title(sentence: Phrase, label: str) -> bool:
    """A text without a title of its own may begin with one, run into the abstract."""
    return not label and not count(sentence, "finite", "own")


def _voice(sentence: Phrase, heading: str) -> Voice:
    if heading == "method":
        return Voice.OWN
    if heading == "closing":
        return Voice.CLOSING
    if at(sentence, 0).text in ("to", "we"):
        return Voice.OWN
    if count(sentence, "earlier"):
        return Voice.GENERAL
    counts_people = any(
        word.has("people") and at(sentence, index - 1).has("number")
        for index, word in enumerate(sentence)
    )
    is_own = counts_people or count(sentence, "own", "random", "blinded", "protocol", "review")
    return Voice.OWN if is_own else Voice.GENERAL
