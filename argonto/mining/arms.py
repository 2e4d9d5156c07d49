"""A study's arms, and which of them each mention means."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from argonto.mining.agents import SHORT_TEXT, mark_agents
from argonto.mining.mentions import CONTROLS, Mention, Slot, find_mentions
from argonto.mining.passages import Part, Passage
from argonto.mining.recipes import (
    DECISIVE,
    MOST_ARMS,
    Recipe,
    Sentence,
    arm_recipes,
    join_pairs,
    read_absences,
    recipe_of,
    remove_background,
)
from argonto.mining.terms import Term, Terms, first, merged
from argonto.records import Arm

_KINDS = ("dose", "strength", "combination", "route", "schedule")
_UNNAMED_CONTROL = Arm(("control",), control=True)


@dataclass(frozen=True, slots=True)
class Trial:
    """A document's arms, experimental ones first, and its passages with "arm" terms in them."""

    arms: tuple[Arm, ...]
    passages: Sequence[Passage]

    def rank(self, arm: Arm) -> tuple[bool, int]:
        """A key by which the more experimental of two arms sorts first."""
        same = [i for i, a in enumerate(self.arms) if a == arm]
        akin = [i for i, a in enumerate(self.arms) if a.ingredients == arm.ingredients]
        return arm.control, [*same, *akin, len(self.arms)][0]


def find_arms(passages: Sequence[Passage]) -> Trial:
    """Work out what the groups received, and replace each mention by a term that has its arm."""
    sentences = [(p, find_mentions(p.terms, "agent")) for p in mark_agents(passages)]
    roster = _Roster(sentences)
    marked = [replace(p, terms=list(_marked(p.terms, ms, roster))) for p, ms in sentences]
    reported = [term.arm for p in marked if p.reports for term in p.terms if term.arm]
    return Trial(roster.principal(reported), marked)


def _qualities(mention: Mention) -> dict[str, str]:
    """The first dose, route and so on that a mention gives, each in one spelling."""
    qualities: dict[str, str] = {}
    for term in mention.qualifiers:
        if term.has("fixed", "unfixed"):
            qualities["combination"] = "fixed combination" if term.has("fixed") else "unfixed"
        elif kind := next((k for k in _KINDS if term.has(k) and k != "combination"), None):
            spelling = term.word.replace("-", " ").replace(" %", "%").replace("·", ".")
            adverb = kind == "route" and spelling.endswith("ly")
            qualities.setdefault(kind, spelling.removesuffix("ly") if adverb else spelling)
    return qualities


class _Roster:
    """The arms that the mentions of one document add up to."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        read_absences(sentences)
        join_pairs(sentences)
        self._background = remove_background(sentences)
        sentences = [s for s in sentences if s[0].part not in (Part.BACKGROUND, Part.BACK_MATTER)]
        self._recipes = arm_recipes(sentences, self._background)
        self._variants = {
            recipe: self._find_variants(recipe, sentences) for recipe in self._recipes
        }
        self._titled = {recipe_of(mention.parts) for mention in sentences[0][1]}
        self._labels: dict[str, Arm] = {}
        for passage, mentions in sentences:
            self._learn_labels(passage, mentions)
        randomised = any(first(passage.terms, "design") for passage, _ in sentences)
        # A full abstract names its comparator, so there a missing one was missed, not left out.
        self._implies_control = randomised and len(sentences) <= SHORT_TEXT

    def _find_variants(self, recipe: Recipe, sentences: Sequence[Sentence]) -> list[Arm]:
        """One arm, or one for each of the regimens that a sentence sets side by side."""
        if recipe[0] in CONTROLS:
            return [Arm(recipe, control=True)]
        usual: dict[str, str] = {}
        for _, mentions in sentences:
            seen: dict[str, dict[str, None]] = defaultdict(dict)
            for index, mention in enumerate(mentions):
                neighbours = [m for m in mentions[max(0, index - 1) : index + 2] if m.parts]
                owner = mention if mention.parts else next(iter(neighbours), None)
                if owner and recipe_of(owner.parts) == recipe and mention.slots & DECISIVE:
                    for kind, quality in _qualities(mention).items():
                        seen[kind][quality] = None
                        usual.setdefault(kind, quality)
            for kind in _KINDS:
                if len(seen[kind]) > 1:
                    return [Arm(recipe, quality) for quality in list(seen[kind])[:MOST_ARMS]]
        regimen = usual.get("dose" if len(recipe) == 1 else "combination", "")
        if self._background:
            regimen = f"{regimen} added to {' + '.join(self._background)}".strip()
        return [Arm(recipe, regimen)]

    def _learn_labels(self, passage: Passage, mentions: Sequence[Mention]) -> None:
        """Learn from "zorvex (group A)", "group A (zorvex)" and "group A received zorvex"."""
        terms = passage.terms
        for index, mention in enumerate(mentions):
            if not mention.label or mention.label in self._labels:
                continue
            depth = terms[mention.start].depth
            if depth:
                outside = (m for m in reversed(mentions[:index]) if terms[m.start].depth < depth)
                meanings = [m for m in outside if m.parts and mention.start - m.end < 8][:1]
            else:
                stop = next((m.start for m in mentions[index + 1 :] if m.label), len(terms))
                meanings = [m for m in mentions[index + 1 :] if m.parts and m.start < stop]
                link = terms[mention.end : meanings[0].start] if meanings else []
                defined = first(link, "allocation") or (link and link[0].has("open", "colon"))
                if not defined or first(link, "versus", "negation"):
                    continue
            arms = [arm for meaning in meanings if (arm := self.resolve(meaning))]
            if arm := next((arm for arm in arms if arm not in self._labels.values()), None):
                self._labels[mention.label] = arm

    def resolve(self, mention: Mention) -> Arm | None:
        """The one arm that a mention can mean. One without its dose means all doses together."""
        if mention.label:
            return self._labels.get(mention.label) or self._guess_label(mention.label)
        qualities = _qualities(mention).values()
        if mention.parts:
            recipe = recipe_of(mention.parts)
            recipes = [r for r in self._recipes if r == recipe] or [
                r for r in self._recipes if set(recipe) < set(r)
            ]
            if not recipes and recipe[0] in CONTROLS:
                recipes = [r for r in self._recipes if r[0] in CONTROLS and mention.slots]
        elif first(mention.qualifiers, "combination"):
            recipes = [recipe for recipe in self._recipes if len(recipe) > 1]
        elif any(term.word == "monotherapy" for term in mention.qualifiers):
            recipes = [recipe for recipe in self._recipes if len(recipe) == 1]
        else:
            recipes = [r for r in self._recipes if len(self._variants[r]) > 1 and mention.slots]
            return _only([a for r in recipes for a in self._variants[r] if a.regimen in qualities])
        arms = [arm for recipe in recipes for arm in self._variants[recipe]]
        told_apart = all(arm.regimen for arm in arms)
        exact = _only(arms) or _only([a for a in arms if told_apart and a.regimen in qualities])
        return exact or (Arm(recipes[0]) if len(recipes) == 1 else None)

    def _guess_label(self, label: str) -> Arm | None:
        arms = [arm for variants in self._variants.values() for arm in variants]
        free = [arm for arm in arms if arm not in self._labels.values()]
        if label == "control":
            return next((arm for arm in free if arm.control), _UNNAMED_CONTROL)
        if label == "experimental":
            active = [a for a in free if not a.control]
            return _only(active) or _only([a for a in active if a.ingredients in self._titled])
        return None if label in "abc" else _only([a for a in free if a.treatment[0] == label])

    def principal(self, reported: Sequence[Arm]) -> tuple[Arm, ...]:
        """The arms that the results speak of, made up to a pair from the others if need be."""
        listed = [arm for variants in self._variants.values() for arm in variants]
        treatments = {arm.treatment for arm in reported}
        arms = [arm for arm in listed if arm.treatment in treatments]
        if _UNNAMED_CONTROL in reported:
            arms.append(_UNNAMED_CONTROL)
        if len(arms) < 2:
            arms = list(dict.fromkeys(listed + arms))
        if len(arms) == 1 and self._implies_control and not arms[0].control:
            arms.append(_UNNAMED_CONTROL)
        parts = {a for a, b in combinations(arms * 2, 2) if set(a.ingredients) < set(b.ingredients)}
        comparator = self._labels.get("control")
        return tuple(sorted(arms, key=lambda arm: (arm.control, arm == comparator, arm in parts)))


def _only(arms: Sequence[Arm]) -> Arm | None:
    return arms[0] if len(arms) == 1 else None


def _marked(terms: Terms, mentions: Sequence[Mention], roster: _Roster) -> Iterator[Term]:
    """A mention that means no known arm gets the role "arm" too, lest it pass for an outcome."""
    index = 0
    for mention in mentions:
        arm = roster.resolve(mention)
        if mention.start < index or not (arm or mention.slots & {Slot.GROUP, Slot.OPPOSED}):
            continue
        yield from terms[index : mention.start]
        roles = ("arm", "group") if Slot.GROUP in mention.slots else ("arm",)
        yield replace(merged(terms[mention.start : mention.end], *roles), arm=arm)
        index = mention.end
    yield from terms[index:]
