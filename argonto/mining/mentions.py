"""Phrases that may describe what a group was given, and the places in which they stand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from argonto.mining.terms import Term, Terms, at, bracket_end, first, skip

CONTROLS = ("placebo", "sham", "usual care", "no treatment")
_QUALIFIERS = ("dose", "strength", "route", "schedule", "combination", "alone")
_PADDING = ("preparation", "therapy", "time")
_LABELS = frozenset("abcdef123456") | {"i", "ii", "iii", "iv", "one", "two", "three"}


class Slot(Enum):
    """A place in a sentence where arms are named."""

    GROUP = auto()
    """As in "the zorvex group"."""
    ALLOCATED = auto()
    """As in "randomised to zorvex"."""
    OPPOSED = auto()
    """As in "than with zorvex", "zorvex versus"."""
    COMPARED = auto()
    """As in "comparison of zorvex and"."""
    TESTED = auto()
    """As in "the effect of zorvex"."""
    ACTING = auto()
    """As in "zorvex reduced", "12% with zorvex"."""
    DOSED = auto()
    """As in "zorvex 5 mg"."""


@dataclass(slots=True)
class Mention:
    """``terms[start:end]`` as a recipe: the words of each ingredient, and what qualifies them.

    ``label`` is "experimental", "control" or the "a" of "group A". ``background`` counts the last
    parts, if these are a therapy to which the others were added.
    """

    start: int
    end: int
    parts: list[list[Term]] = field(default_factory=list)
    qualifiers: list[Term] = field(default_factory=list)
    label: str = ""
    background: int = 0
    slots: set[Slot] = field(default_factory=set)


def find_mentions(terms: Terms, role: str) -> list[Mention]:
    """The mentions of a sentence, taking terms with the given role for words of a name."""
    mentions = list(_scan(terms, role))
    for mention in mentions:
        mention.slots |= _slots(terms, mention)
    by_depth = sorted(mentions, key=lambda mention: terms[mention.start].depth)
    listed = [(left, right) for left, right in pairwise(by_depth) if _listed(terms, left, right)]
    for left, right in listed:
        right.slots |= left.slots - {Slot.GROUP, Slot.DOSED}
    for left, right in reversed(listed):
        if terms[right.end - 1].word.endswith("s"):  # "the zorvex and altrin groups"
            left.slots |= right.slots & {Slot.GROUP}
    return mentions


def _scan(terms: Terms, role: str) -> Iterator[Mention]:
    index = 0
    while index < len(terms):
        mention = _label(terms, index) or _recipe(terms, index, role)
        if mention and (mention.parts or mention.label or mention.qualifiers):
            yield mention
        index = max(index + 1, mention.end if mention else 0)


def _label(terms: Terms, start: int) -> Mention | None:
    term, following = terms[start], at(terms, start + 1)
    if term.word in ("group", "groups", "arm", "arms") and _is_letter(following):
        return Mention(start, start + 2, label=following.word.split()[0], slots={Slot.GROUP})
    if _is_letter(term) and at(terms, start - 1).has("conjunction", "versus", "comma"):
        listed = skip(terms, start - 1, -1, "conjunction", "versus", "comma")
        if _is_letter(at(terms, listed)) and first(terms[max(0, listed - 3) : listed], "group"):
            return Mention(start, start + 1, label=term.word, slots={Slot.GROUP})
    if not term.has("control", "experimental"):
        return None
    label = "control" if term.has("control") else "experimental"
    if following.has("group", "people"):
        return Mention(start, start + 2, label=label, slots={Slot.GROUP})
    paired = following.has("conjunction", "versus") and first(
        terms[start + 2 : start + 4], "control"
    )
    bare = term.word in ("control", "controls", "intervention") and not following.has("name")
    if paired or (
        bare and at(terms, start - 1).has("determiner", "preposition", "versus", "conjunction")
    ):
        timing = at(terms, skip(terms, start - 1, -1, "determiner")).has("when")
        return None if timing else Mention(start, start + 1, label=label)
    return None


def _is_letter(term: Term) -> bool:
    if term.has("value", "size"):
        return term.word.split()[0] in _LABELS and not term.has("share", "dose")
    return term.capitalised and (
        term.word in _LABELS or (term.written.isupper() and len(term.word) <= 2)
    )


def _recipe(terms: Terms, start: int, role: str) -> Mention | None:
    """Read names, joiners and qualifiers for as long as they make one recipe."""
    names = (role, "saline", *CONTROLS)
    if not terms[start].has(*names, *_QUALIFIERS, "preparation"):
        return None
    mention = Mention(start, start)
    joined, added = True, False
    index = start
    while index < len(terms):
        term = terms[index]
        if term.has(*names):
            if joined or (term.hyphenated and terms[index - 1].has("placebo")):
                mention.parts.append([])
                mention.background += added
            elif mention.parts[-1][-1] is not terms[index - 1] or terms[index - 1].has("therapy"):
                break
            mention.parts[-1].append(term)
            joined = False
        elif term.has("group"):
            mention.slots.add(Slot.GROUP)
            mention.end = skip(terms, index, 1, "group", "people")
            break
        elif term.has(*_QUALIFIERS):
            mention.qualifiers.append(term)
        elif term.has("therapy") and mention.parts and mention.parts[-1][-1] is terms[index - 1]:
            mention.parts[-1].append(term)
        elif term.has("open") and (end := _aside_end(terms, index, mention)):
            index = end
            continue
        elif term.has("comma") and mention.parts and at(terms, index + 1).has("dose"):
            pass
        elif (partner := _distant_partner(terms, index, mention, role)) is not None:
            joined, index = True, partner
            continue
        elif _joins(terms, index, mention, names):
            joined, added = True, added or term.has("add-on")
            index = skip(terms, index + 1, 1, "determiner")
            continue
        elif term.word == "of" and joined and index > start:
            index = skip(terms, index + 1, 1, "determiner")
            continue
        elif not term.has("preparation", "therapy", "salt"):
            break
        index = mention.end = index + 1
    return mention


def _aside_end(terms: Terms, opening: int, mention: Mention) -> int | None:
    """Step over a bracket that gives only a dose or a size, and keep the dose."""
    end = bracket_end(terms, opening)
    inside = terms[opening + 1 : end - 1]
    if not mention.parts or not first(inside, "size", *_QUALIFIERS):
        return None
    if first(inside, "group", "versus", "p-value", "agent", "control", *CONTROLS):
        return None
    mention.qualifiers += [term for term in inside if term.has(*_QUALIFIERS)]
    return end


def _distant_partner(terms: Terms, index: int, mention: Mention, role: str) -> int | None:
    """The second name in "a combination of zorvex, given in the evening, and altrin"."""
    if len(mention.parts) != 1 or not _is_announced(mention):
        return None
    idle = ("comma", "allocation", "schedule", "time", "determiner", "preposition", "filler")
    link = skip(terms, index, 1, "value", "preparation", *idle)
    name = skip(terms, link + 1, 1, "dose", "route")
    return link + 1 if at(terms, link).word == "and" and at(terms, name).has(role) else None


def _is_announced(mention: Mention) -> bool:
    """Whether a word such as "combination" comes before the first name."""
    return any(
        q.has("combination") and q.start < mention.parts[0][0].start for q in mention.qualifiers
    )


def _joins(terms: Terms, index: int, mention: Mention, names: tuple[str, ...]) -> bool:
    term = terms[index]
    following = skip(terms, index + 1, 1, "determiner", "preparation", *_QUALIFIERS)
    if term.word == "/" and at(terms, index + 1).has("dose"):
        return True
    if not mention.parts or not at(terms, following).has(*names):
        return False
    if term.has("joiner", "add-on"):
        return True
    if term.word not in ("and", "with") or len(mention.parts) > 1:
        return False
    after = skip(terms, following, 1, *names, "dose", "preparation", "route")
    if at(terms, after).has("joiner") or first(terms[index:following], "combination"):
        return False
    closed = at(terms, after).has("combination") and not first(mention.qualifiers, "combination")
    return closed or _is_announced(mention)


def _slots(terms: Terms, mention: Mention) -> set[Slot]:
    index = skip(terms, mention.start - 1, -1, "determiner", "time", "size", "colon", "open")
    if at(terms, index).word == "of" and at(terms, index - 1).has("time", "value", *_PADDING):
        index = skip(terms, index - 1, -1, "determiner", "value", *_PADDING)
    if at(terms, index).word == "with" and at(terms, index - 1).has("therapy"):
        index = skip(terms, index - 1, -1, "determiner", *_PADDING)
    before, after = at(terms, index), at(terms, mention.end)
    marker = at(terms, index - 1) if before.has("preposition") else before
    if before.has("allocation"):  # as in "than in those who received"
        marker = at(
            terms, skip(terms, index - 1, -1, "filler", "people", "preposition", "determiner")
        )
    complement = before.has("linking") and marker.has("name", "measure", "change-noun")
    slots: set[Slot] = set()
    governor = at(terms, skip(terms, index, -1, "measure", "schedule", "determiner"))
    if governor.has("decrease", "increase", "improvement", "lower", "higher"):
        return slots
    sent = before.word == "to" and (
        marker.has("design", "close", "size", "people", "value") or _ends_population(terms, index)
    )
    if before.has("allocation") or (sent and first(terms[:index], "randomisation")):
        divided = first(terms, "randomisation", "group", "aim") or before.word in (
            "receive",
            "either",
        )
        slots.add(Slot.ALLOCATED if divided else Slot.ACTING)
    if (
        marker.has("versus")
        or (after.has("versus") and not at(terms, mention.end + 1).has("value") and not complement)
        or (before.word == "to" and marker.has("better", "worse", "non-inferiority", "similarity"))
    ):
        slots.add(Slot.OPPOSED)
    if before.has("comparison"):
        slots.add(Slot.COMPARED)
    if before.has("inquiry"):
        slots.add(Slot.TESTED)
    if _acts(terms, mention, index):
        slots.add(Slot.ACTING)
    if first(mention.qualifiers, "dose"):
        slots.add(Slot.DOSED)
    return slots


def _ends_population(terms: Terms, index: int) -> bool:
    """Whether this is the "to" of "assigned adults with gout to A or B", the last in reach."""
    later = terms[index + 1 :]
    listed = any(term.word == "or" or term.has("versus") for term in later)
    another = any(term.word == "to" or term.has("allocation") for term in later if not term.depth)
    return listed and not another and first(terms[:index], "people") is not None


def _acts(terms: Terms, mention: Mention, before: int) -> bool:
    if at(terms, before).word in ("with", "for"):
        return at(terms, before - 1).has("value", "lower", "higher", "decrease", "increase")
    verb = skip(terms, mention.end, 1, "significance", "filler", "negation", "auxiliary", "hedge")
    if at(terms, verb).has("non-inferiority", "praise") or at(terms, verb + 1).word == "to":
        return at(terms, verb).has("non-inferiority", "praise", "better", "worse")
    changes = at(terms, verb).has("decrease", "increase", "improvement", "worsening")
    return changes and at(terms, skip(terms, verb + 1, 1, "determiner", "measure")).has("name")


def _listed(terms: Terms, left: Mention, right: Mention) -> bool:
    """Whether two mentions are items of one list, with at most a schedule and brackets between."""
    if terms[left.start].depth != terms[right.start].depth:
        return False
    between = [
        term for term in terms[left.end : right.start] if term.depth == terms[left.start].depth
    ]
    links = ("conjunction", "comma", "versus")
    if Slot.COMPARED in left.slots and [term.word for term in between[:1]] in (["with"], ["to"]):
        return len(between) <= 3
    idle = ("determiner", "preposition", "time", "value", "size", "allocation", "verb", "time-unit")
    return (
        first(between, *links) is not None
        and all(term.has(*links, *idle, *_QUALIFIERS) for term in between)
        and at(terms, right.start - 1).word not in ("in", "on", "for", "of", "at")
    )
