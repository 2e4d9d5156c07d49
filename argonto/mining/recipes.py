"""The recipes that a study's groups were given: which mentions add up to an arm."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from argonto.mining.agents import WEIGHTS
from argonto.mining.mentions import CONTROLS, Mention, Slot
from argonto.mining.passages import Part, Passage
from argonto.mining.terms import Terms, at, first, skip

Recipe = tuple[str, ...]
"""Sorted ingredients."""
Sentence = tuple[Passage, list[Mention]]

DECISIVE = frozenset({Slot.GROUP, Slot.ALLOCATED, Slot.OPPOSED, Slot.COMPARED})
MOST_ARMS = 8


def recipe_of(parts: Sequence[Terms]) -> Recipe:
    """The ingredients of a mention. A placebo or usual care beside a treatment is none."""
    names = sorted({_ingredient(part) for part in parts})
    return tuple([name for name in names if name not in CONTROLS] or names[:1])


def _ingredient(part: Terms) -> str:
    for control in CONTROLS:
        if first(part, control):
            return control
    return agent.word if (agent := first(part, "agent")) else "placebo"


def read_absences(sentences: Sequence[Sentence]) -> None:
    """Make "no zorvex" and "without zorvex" mentions of no treatment."""
    for passage, mentions in sentences:
        terms = passage.terms
        for mention in mentions:
            before = at(terms, mention.start - 1)
            opener = at(terms, skip(terms, mention.start - 2, -1, "determiner"))
            opens = opener.has(
                "conjunction", "versus", "preposition", "allocation", "people", "semicolon"
            )
            if mention.parts and before.has("absence") and (opens or not before.has("negation")):
                mention.parts = [[before.cast("no treatment")]]
                mention.start -= 1
                mention.slots.add(Slot.OPPOSED)


def join_pairs(sentences: Sequence[Sentence]) -> None:
    """Make one mention of "zorvex and altrin", if an "or" shows that one group was given both."""

    def pairs(terms: Terms, mentions: list[Mention]) -> list[tuple[Mention, Mention]]:
        return [
            (left, right)
            for left, right in pairwise(mentions)
            if len(left.parts) == len(right.parts) == 1
            and [term.word for term in terms[left.end : right.start]] == ["and"]
        ]

    together = {
        recipe_of(left.parts + right.parts)
        for passage, mentions in sentences
        for left, right in pairs(passage.terms, mentions)
        if Slot.ALLOCATED in left.slots
        and "or" in (at(passage.terms, left.start - 1).word, at(passage.terms, right.end).word)
    }
    for passage, mentions in sentences:
        for left, right in pairs(passage.terms, mentions):
            recipe = recipe_of(left.parts + right.parts)
            if len(recipe) > 1 and recipe in together and left in mentions:
                left.parts += right.parts
                left.qualifiers += right.qualifiers
                left.slots |= right.slots
                left.end = right.end
                mentions.remove(right)


def remove_background(sentences: Sequence[Sentence]) -> Recipe:
    """Take out of all recipes the therapy that all groups had: the C of "A or B, added to C"."""
    background = next(
        (
            shared
            for _, mentions in sentences
            for left, right in pairwise(mentions)
            if right.background and left.parts and right.start - left.end <= 2
            if not left.background and Slot.GROUP not in left.slots
            if set(shared := recipe_of(right.parts[-right.background :])).isdisjoint(
                recipe_of(left.parts)
            )
        ),
        (),
    )
    for _, mentions in sentences:
        for mention in mentions:
            own = [part for part in mention.parts if _ingredient(part) not in background]
            mention.parts = own or mention.parts
    return () if background[:1] and background[0] in CONTROLS else background


@dataclass(slots=True)
class _Evidence:
    """Where a recipe stands before the results, and in them."""

    announced: set[Slot] = field(default_factory=set)
    reported: set[Slot] = field(default_factory=set)
    mentions: int = 0
    results: int = 0
    titled: bool = False
    alone: bool = False
    controlled: bool = False
    describes_people: bool = False
    """The title has it as in "patients uncontrolled on zorvex", "in zorvex-treated patients"."""
    rivals: set[Recipe] = field(default_factory=set)
    """Recipes that one sentence sets beside it."""

    @property
    def score(self) -> float:
        weights = sum(WEIGHTS[slot] for slot in (*self.announced, *self.reported))
        return weights + 3 * self.titled + min(self.mentions, 8) / 2

    @property
    def may_be_control(self) -> bool:
        """A placebo that only the methods name, in passing, served to mask two treatments."""
        return self.titled or self.controlled or self.results > 0 or bool(self.announced & DECISIVE)

    @property
    def is_arm(self) -> bool:
        if self.describes_people and Slot.ALLOCATED not in self.announced:
            return False
        if Slot.GROUP in self.announced | self.reported:
            return self.mentions > 1
        if self.announced & DECISIVE:
            return self.results > 0 or {Slot.ALLOCATED, Slot.OPPOSED} <= self.announced
        return bool(self.reported & {Slot.OPPOSED, Slot.COMPARED})


def arm_recipes(sentences: Sequence[Sentence], background: Recipe) -> list[Recipe]:
    """Recipes that stand where arms do, in the order in which they are first named."""
    evidence = _weigh(sentences)
    evidence.pop(background, None)
    ranked = sorted(evidence, key=lambda recipe: -evidence[recipe].score)[:MOST_ARMS]
    controls = [recipe for recipe in ranked if recipe[0] in CONTROLS]
    active = [recipe for recipe in ranked if recipe not in controls]
    found = [recipe for recipe in active if evidence[recipe].is_arm] or active[:1]
    if len(allocated := _allocation(sentences, evidence)) > 1:
        found = [
            r
            for r in active
            if r in allocated or (r in found and _is_further(r, allocated, evidence))
        ]
    unproven = [recipe for recipe in controls if evidence[recipe].may_be_control]
    controls = [r for r in controls if evidence[r].is_arm or r in allocated] or unproven[
        : len(found) < 2
    ]
    if len(found) == 1 and not controls:
        rivals = [r for r in active[1:] if r in evidence[found[0]].rivals and r != found[0]]
        found += [recipe for recipe in rivals if evidence[recipe].score > 3][:1]
    kept = {*controls, *(r for r in found if not _is_shorthand(r, found, evidence))}
    return [recipe for recipe in evidence if recipe in kept]


def _weigh(sentences: Sequence[Sentence]) -> dict[Recipe, _Evidence]:
    evidence: dict[Recipe, _Evidence] = defaultdict(_Evidence)
    combination: Recipe = ()
    for passage, mentions in sentences:
        named = [(recipe_of(mention.parts), mention) for mention in mentions if mention.parts]
        opposed = {recipe for recipe, m in named if m.slots & DECISIVE or passage.reports}
        combination = combination or next((recipe for recipe, _ in named if len(recipe) > 1), ())
        if any(not m.parts and first(m.qualifiers, "combination") for m in mentions):
            opposed.add(combination)
        for recipe, mention in named:
            found = evidence[recipe]
            (found.reported if passage.reports else found.announced).update(mention.slots)
            found.mentions += 1
            found.results += passage.reports
            if passage.part is Part.TITLE and not found.titled:
                found.titled = True
                earlier = passage.terms[max(0, mention.start - 5) : mention.start]
                treated = at(earlier, len(earlier) - 1).word == "in" and Slot.GROUP in mention.slots
                found.describes_people = treated or bool(
                    first(earlier, "people") and not mention.slots
                )
            found.controlled |= passage.terms[mention.start].word.endswith("controlled")
            found.alone |= bool(first(mention.qualifiers, "alone") and mention.slots & DECISIVE)
            found.rivals |= opposed if recipe in opposed else set()
            if Slot.ALLOCATED in mention.slots and any(other.label for other in mentions):
                found.announced.add(Slot.GROUP)
                found.mentions += 1
    return dict(evidence)


def _allocation(sentences: Sequence[Sentence], evidence: Mapping[Recipe, _Evidence]) -> set[Recipe]:
    """The longest list of recipes to which a sentence says that people were randomised."""
    lists = [
        {recipe_of(m.parts) for m in mentions if m.parts and Slot.ALLOCATED in m.slots}
        for passage, mentions in sentences
        if not passage.reports and first(passage.terms, "randomisation")
    ]
    titled = {recipe_of(m.parts) for m in sentences[0][1] if m.parts and Slot.OPPOSED in m.slots}
    longest = max(lists, key=len, default=set())
    return (
        longest
        if len(longest) > 1
        else {r for r in titled if r in evidence and evidence[r].results}
    ) & evidence.keys()


def _is_further(
    recipe: Recipe, allocated: set[Recipe], evidence: Mapping[Recipe, _Evidence]
) -> bool:
    """Whether a recipe that the allocation does not list is an arm, not a class or an old drug."""
    own = evidence[recipe]
    if any(set(other) < set(recipe) and not evidence[other].alone for other in allocated):
        return own.titled
    treatments = {other for other in allocated if other[0] not in CONTROLS}
    opposed = bool(own.reported & {Slot.GROUP, Slot.OPPOSED, Slot.COMPARED})
    return (
        opposed and not own.rivals.isdisjoint(treatments) and (own.results > 1 or not own.announced)
    )


def _is_shorthand(
    recipe: Recipe, found: Sequence[Recipe], evidence: Mapping[Recipe, _Evidence]
) -> bool:
    """Whether "zorvex" is only short for "zorvex plus altrin"."""
    own = evidence[recipe]
    larger = [other for other in found if set(recipe) < set(other)]
    outweighs = own.score > 2 * sum(evidence[other].score for other in larger)
    return not (own.alone or outweighs) and own.rivals.isdisjoint(larger)
