"""A document as tagged sentences, each with the part that it plays in the abstract."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from argonto.mining.aliases import expand_aliases
from argonto.mining.numbers import read_numbers
from argonto.mining.terms import Terms, at, first, tag
from argonto.records import Document, Lexicon
from argonto.text.abbreviations import find_abbreviations
from argonto.text.sections import parts_of
from argonto.text.sentences import split_sentences
from argonto.text.tokens import tokenize

_LONGEST_SENTENCE = 1500
"""In characters. Anything longer is a table or no prose at all, and is not read."""
_STATISTICS = ("p-value", "bounds", "value", "ratio-estimate")


class Part(Enum):
    """What a sentence is there for."""

    TITLE = auto()
    BACKGROUND = auto()
    METHODS = auto()
    RESULTS = auto()
    CONCLUSION = auto()
    BACK_MATTER = auto()


_HEADINGS = {
    "results-heading": Part.RESULTS,
    "conclusion-heading": Part.CONCLUSION,
    "back-matter-heading": Part.BACK_MATTER,
    "background-heading": Part.BACKGROUND,
}


@dataclass(frozen=True, slots=True)
class Passage:
    """A sentence or the title, whose offsets are its own. Aims count as methods."""

    start: int
    end: int
    terms: Terms
    part: Part
    heading: str = ""

    @property
    def reports(self) -> bool:
        """Whether findings may be read from it."""
        return self.part in (Part.RESULTS, Part.CONCLUSION)


def read_passages(document: Document, lexicon: Lexicon) -> list[Passage]:
    """The title and then each sentence, with aliases written out and numbers read."""
    text = document.text
    spans = [
        (start, end, part.label.lower())
        for part in parts_of(document)
        for start, end in split_sentences(text, part.start, part.end)
        if end - start <= _LONGEST_SENTENCE
    ]
    title = document.title[:_LONGEST_SENTENCE]
    tagged = [tag(title, lexicon), *(tag(text, lexicon, start, end) for start, end, _ in spans)]
    abbreviations = find_abbreviations(f"{text}\n{title}")
    title_terms, *sentences = map(read_numbers, expand_aliases(tagged, abbreviations, lexicon))
    parts = {heading: _part_under(heading, lexicon) for _, _, heading in spans}
    passages = [
        Passage(start, end, terms, parts[heading], heading)
        for (start, end, heading), terms in zip(spans, sentences, strict=True)
    ]
    if Part.RESULTS not in parts.values():
        passages = _parts_by_wording(passages)
    return [Passage(0, len(title), title_terms, Part.TITLE), *map(_with_aims, passages)]


def _part_under(heading: str, lexicon: Lexicon) -> Part:
    heading_words = {token.word for token in tokenize(heading)}
    for role, part in _HEADINGS.items():
        if not heading_words.isdisjoint(lexicon.cues.get(role, ())):
            return part
    return Part.METHODS


def _with_aims(passage: Passage) -> Passage:
    """An aim, or the account of who was given what, may stand under any heading."""
    misplaced = passage.part in (Part.BACKGROUND, Part.RESULTS) and _sets_up(passage.terms)
    return replace(passage, part=Part.METHODS) if misplaced else passage


def _sets_up(terms: Terms) -> bool:
    if first(terms, "p-value", "bounds"):
        return False
    divides = any(
        term.has("randomisation") and at(terms, index - 1).word in ("were", "was", "we")
        for index, term in enumerate(terms)
    )
    return divides or first(terms, "aim") is not None or at(terms, 0).word == "to"


def _parts_by_wording(passages: Sequence[Passage]) -> list[Passage]:
    """Without headings: background up to the aim, methods up to a result, then the results."""
    end = len(passages)
    while end > 1 and first(passages[end - 1].terms, "back-matter"):
        end -= 1
    opening = takewhile(lambda p: not _is_tested(p.terms), passages[: end * 2 // 3 + 1])
    setup = [index for index, passage in enumerate(opening) if _describes(passage.terms)] or [0]
    parts = [Part.BACKGROUND] * setup[0]
    part = Part.METHODS
    for index in range(setup[0], end):
        terms = passages[index].terms
        if part is Part.METHODS and index >= setup[-1] and _reads_as_result(terms):
            part = Part.RESULTS
        elif part is Part.RESULTS and _concludes(terms, index, end):
            part = Part.CONCLUSION
        parts.append(part)
    parts += [Part.BACK_MATTER] * (len(passages) - end)
    return [
        passage
        if passage.part is not Part.METHODS and passage.part is not Part.BACKGROUND
        else replace(passage, part=part)
        for passage, part in zip(passages, parts, strict=True)
    ]


def _describes(terms: Terms) -> bool:
    if _sets_up(terms):
        return True
    return first(terms, "design") is not None and not first(terms, "hearsay", "versus", "value")


def _is_tested(terms: Terms) -> bool:
    return first(terms, "p-value", "bounds") is not None and not first(terms, "speculation")


def _reads_as_result(terms: Terms) -> bool:
    if _sets_up(terms) or first(terms, "speculation"):
        return False
    if first(terms, "p-value", "bounds", "ratio-estimate", "protection", "non-inferiority"):
        return True
    if first(terms, "primary") and not first(terms, "negation", "lower", "higher", "versus"):
        return False
    compares = first(
        terms,
        *("decrease", "increase", "lower", "higher", "better", "worse", "improvement"),
        *("worsening", "similarity", "difference", "significance", "negation"),
    )
    values = sum(term.has("value") and not term.has("dose") for term in terms)
    if first(terms, "allocation") and not first(terms, "versus", "lower", "higher"):
        return False
    return compares is not None or values > 1


def _concludes(terms: Terms, index: int, count: int) -> bool:
    if index < count - 3 or _is_tested(terms):
        return False
    present = any(term.word in ("is", "are", "may", "can", "should") for term in terms)
    general = terms and terms[0].word in ("in", "among") and first(terms[:5], "people")
    last = index == count - 1 and index > 3
    sums_up = (present or last or (general and index > 5)) and not first(terms, *_STATISTICS)
    return bool(sums_up or first(terms, "closing"))
