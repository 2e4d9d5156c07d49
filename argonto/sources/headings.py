"""The headings of a structured abstract, found in text that does not mark them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# All in the singular. A heading has a noun; in mixed case, its other words are modifiers.
_NOUNS = _set(
    "abstract aim analysis background conclusion context criteria design disclosure discussion"
    " finding funding goal hypothesis implication importance interpretation intervention"
    " introduction keyword limitation material measure measurement method methodology object"
    " objective outcome participant patient population procedure purpose rationale reference"
    " registration relevance result setting significance subject summary unlabelled"
)
_MODIFIERS = _set(
    "and author clinical collection data experimental financial for key main number of practice"
    " primary principal research secondary selection statistical study the trial"
)

_CAPITALS = re.compile(r"(?<![\w-])[A-Z][A-Z,/&()' -]{1,78}[A-Z)](?= ?:(?:\s|[A-Z]|$))")
_MIXED_CASE = re.compile(
    r"""
    (?: ^ [ \t]{0,8} | (?<= [.?!)] [ ] ) | (?<= [a-z)] [.] ) )
    (?P<whole>
        (?: \#{1,6} [ ] )? \*{0,2}
        (?P<label> [A-Z] [A-Za-z,/&()' -]{2,60}? )
        (?: \*{0,2} [ ]? [:.] \*{0,2} (?=\s) | \*{0,2} [ \t]* $ | (?<=[a-z]) (?=[A-Z]) )
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_WORD = re.compile(r"[A-Za-z]{2,}")
_LONGEST_ACRONYM = 6


@dataclass(frozen=True, slots=True)
class Heading:
    """A label, with offsets that take in its colon or other marks."""

    label: str
    start: int
    end: int


def find_headings(text: str) -> list[Heading]:
    """The headings in order: ``RESULTS:``, else ``Results:``, ``Results.`` or a line of its own.

    Some journals even run a heading into its body: ``ResultsPain fell``.
    Where headings are in capitals, a phrase such as ``Primary outcome:`` is part of a body.
    """
    text = text.replace("\xa0", " ")
    capitals = list(_in_capitals(text))
    if not any(_has_noun(heading.label) for heading in capitals):
        capitals = []
    if len(capitals) > 1:
        return capitals
    others = [
        heading
        for heading in _in_any_case(text)
        if not any(heading.start < other.end and other.start < heading.end for other in capitals)
    ]
    if not capitals and len(others) == 1 and not _stands_alone(text, others[0]):
        return []
    return sorted(capitals + others, key=lambda heading: heading.start)


def _in_capitals(text: str) -> Iterator[Heading]:
    for match in _CAPITALS.finditer(text):
        label, end = match[0], text.index(":", match.end()) + 1
        before = text[max(0, match.start() - 4) : match.start()].rstrip(" ")
        opens_sentence = not before or before[-1] in ".?!"
        if opens_sentence or (before[-1] == "\n" and _has_noun(label)):
            if (
                _has_noun(label)
                or max(map(len, _WORD.findall(label)), default=0) > _LONGEST_ACRONYM
            ):
                yield Heading(label, match.start(), end)
            continue
        # The body before has no final stop, and may itself end in capitals: "An ICU PATIENTS:".
        for word in _WORD.finditer(label):
            if _is_known(label[word.start() :]) and word[0] not in ("AND", "OF", "FOR"):
                yield Heading(label[word.start() :], match.start() + word.start(), end)
                break


def _in_any_case(text: str) -> Iterator[Heading]:
    for match in _MIXED_CASE.finditer(text):
        if _is_known(match["label"]):
            yield Heading(match["label"], *match.span("whole"))


def _stands_alone(text: str, heading: Heading) -> bool:
    """Whether a heading is plain enough to count without a second one."""
    starts_line = heading.start == 0 or text[heading.start - 1] == "\n"
    return starts_line and text[heading.end - 1] != "."


def _stems(label: str) -> list[str]:
    words = _WORD.findall(label.lower())
    return [word if word in _NOUNS else word.removesuffix("s") for word in words]


def _has_noun(label: str) -> bool:
    return not _NOUNS.isdisjoint(_stems(label))


def _is_known(label: str) -> bool:
    return _has_noun(label) and all(stem in _NOUNS or stem in _MODIFIERS for stem in _stems(label))
