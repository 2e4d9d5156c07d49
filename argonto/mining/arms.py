"""A study's arms, and which of them each mention means."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from argonto.mining.agents import WEIGHTS, mark_agents
from argonto.mining.mentions import CONTROLS, Mention, Slot, find_mentions
from argonto.mining.passages import Part, Passage
from argonto.mining.terms import Term, Terms, at, first, merged, skip
from argonto.records import Arm

_Recipe = tuple[str, ...]
_Sentence = tuple[Passage, list[Mention]]
_KINDS = ("dose", "strength", "combination", "route", "schedule")
_DECISIVE = frozenset({Slot.GROUP, Slot.ALLOCATED, Slot.OPPOSED, Slot.COMPARED})
_MOST_ARMS = 8
_UNNAMED_CONTROL = Arm(("control",), control=True)


@dataclass(frozen=True, slots=True)
class Trial:
    """A document's arms, experimental ones first, and its passages with "arm" terms in them."""

    arms: tuple[Arm, ...]
    passages: Sequence[Passage]


def find_arms(passages: Sequence[Passage]) -> Trial:
    """Work out what the groups received, and replace each mention by a term that has its arm."""
    sentences = [(p, find_mentions(p.terms, "agent")) for p in mark_agents(passages)]
    roster = _Roster(sentences)
    marked = [replace(p, terms=list(_marked(p.terms, ms, roster))) for p, ms in sentences]
    reported = [term.arm for p in marked if p.reports for term in p.terms if term.arm]
    return Trial(roster.principal(reported), marked)


def _ingredient(part: Terms) -> str:
    for control in CONTROLS:
        if first(part, control):
            return control
    return agent.word if (agent := first(part, "agent")) else "placebo"


def _recipe(parts: Sequence[Terms]) -> _Recipe:
    """Sorted ingredients. A placebo or usual care beside a treatment is none."""
    names = sorted({_ingredient(part) for part in parts})
    return tuple([name for name in names if name not in CONTROLS] or names[:1])


def _qualities(mention: Mention) -> dict[str, str]:
    """The first dose, route and so on that a mention gives, each in one spelling."""
    qualities: dict[str, str] = {}
    for term in mention.qualifiers:
        if term.has("fixed", "unfixed"):
            qualities["combination"] = "fixed combination" if term.has("fixed") else "unfixed"
        elif kind := next((k for k in _KINDS if term.has(k) and k != "combination"), None):
            spelling = term.word.replace("-", " ").replace(" %", "%").replace(" / ", "/")
            adverb = kind == "route" and spelling.endswith("ly")
            qualities.setdefault(kind, spelling.removesuffix("ly") if adverb else spelling)
    return qualities


@dataclass(slots=True)
class _Evidence:
    """Where a recipe stands before the results, and in them."""

    announced: set[Slot] = field(default_factory=set)
    reported: set[Slot] = field(default_factory=set)
    mentions: int = 0
    results: int = 0
    titled: bool = False
    alone: bool = False
    rivals: set[_Recipe] = field(default_factory=set)

    @property
    def score(self) -> float:
        weights = sum(WEIGHTS[slot] for slot in (*self.announced, *self.reported))
        return weights + 3 * self.titled + min(self.mentions, 8) / 2

    @property
    def is_arm(self) -> bool:
        if Slot.GROUP in self.announced | self.reported:
            return self.mentions > 1
        if self.announced & _DECISIVE:
            return self.results > 0 or {Slot.ALLOCATED, Slot.OPPOSED} <= self.announced
        return bool(self.reported & {Slot.OPPOSED, Slot.COMPARED})


def _weigh(sentences: Sequence[_Sentence]) -> dict[_Recipe, _Evidence]:
    evidence: dict[_Recipe, _Evidence] = defaultdict(_Evidence)
    for passage, mentions in sentences:
        named = [(_recipe(mention.parts), mention) for mention in mentions if mention.parts]
        opposed = {recipe for recipe, m in named if m.slots & _DECISIVE or passage.reports}
        for recipe, mention in named:
            found = evidence[recipe]
            (found.reported if passage.reports else found.announced).update(mention.slots)
            found.mentions += 1
            found.results += passage.reports
            found.titled |= passage.part is Part.TITLE
            found.alone |= bool(first(mention.qualifiers, "alone") and mention.slots & _DECISIVE)
            found.rivals |= opposed if recipe in opposed else set()
            if Slot.ALLOCATED in mention.slots and any(other.label for other in mentions):
                found.announced.add(Slot.GROUP)
                found.mentions += 1
    return evidence


def _arm_recipes(sentences: Sequence[_Sentence], background: set[str]) -> list[_Recipe]:
    """Recipes that stand where arms do, less those that are short for a larger one."""
    evidence = {r: e for r, e in _weigh(sentences).items() if " + ".join(r) not in background}
    ranked = sorted(evidence, key=lambda recipe: -evidence[recipe].score)[:_MOST_ARMS]
    controls = [r for r in ranked if r[0] in CONTROLS]
    found = [r for r in ranked if r not in controls and evidence[r].is_arm]
    spare = [r for r in ranked if r not in controls and r not in found]
    if not found:
        found, spare = spare[:1], spare[1:]
    controls = [r for r in controls if evidence[r].is_arm] or [
        r for r in controls if len(found) < 2 and (r != ("no treatment",) or evidence[r].announced)
    ][:1]
    if len(found) == 1 and not controls:
        found += [r for r in spare if r in evidence[found[0]].rivals and evidence[r].score > 3][:1]
    found = _without_synonyms(found, evidence) if controls else found
    kept = set(controls)
    for recipe in found:
        own = evidence[recipe]
        larger = [other for other in found if set(recipe) < set(other)]
        outweighs = own.score > 2 * sum(evidence[other].score for other in larger)
        if own.alone or outweighs or not own.rivals.isdisjoint(larger):
            kept.add(recipe)
    return [recipe for recipe in evidence if recipe in kept]


def _without_synonyms(found: list[_Recipe], evidence: Mapping[_Recipe, _Evidence]) -> list[_Recipe]:
    """Where one treatment was allocated, a name never set beside it is its class or a bystander."""
    allocated = [recipe for recipe in found if Slot.ALLOCATED in evidence[recipe].announced]
    if len(allocated) != 1:
        return found
    return [r for r in found if r in allocated or r in evidence[allocated[0]].rivals]


class _Roster:
    """The arms that the mentions of one document add up to."""

    def __init__(self, sentences: Sequence[_Sentence]) -> None:
        self._background: dict[_Recipe, str] = {}
        for passage, mentions in sentences:
            self._read_in_context(passage.terms, mentions)
        sentences = [s for s in sentences if s[0].part not in (Part.BACKGROUND, Part.BACK_MATTER)]
        self._recipes = _arm_recipes(sentences, set(self._background.values()))
        self._variants = {recipe: self._find_variants(recipe, sentences) for recipe in self._recipes}
        self._titled = {_recipe(mention.parts) for mention in sentences[0][1]}
        self._labels: dict[str, Arm] = {}
        for passage, mentions in sentences:
            self._learn_labels(passage, mentions)
        self._controlled = any(first(passage.terms, "design") for passage, _ in sentences)

    def _read_in_context(self, terms: Terms, mentions: Sequence[Mention]) -> None:
        """Mend what a mention does not say alone: "no zorvex", "A or B added to C"."""
        for index, mention in enumerate(mentions):
            before = at(terms, mention.start - 1)
            if mention.parts and before.word in ("no", "without"):
                opener = at(terms, skip(terms, mention.start - 2, -1, "determiner"))
                if opener.has("conjunction", "versus", "preposition", "allocation", "people"):
                    mention.parts = [[before.cast("no treatment")]]
                    mention.start -= 1
                    mention.slots.add(Slot.OPPOSED)
            if not mention.background:
                continue
            own, shared = mention.parts[: -mention.background], mention.parts[-mention.background :]
            previous = mentions[index - 1]
            listed = index and mention.start - previous.end <= 2 and len(previous.parts) == 1
            if _recipe(own) in self._background or (listed and previous.parts != shared):
                mention.parts = own
                for parts in (own, previous.parts) if listed else ():
                    self._background[_recipe(parts)] = " + ".join(_recipe(shared))

    def _find_variants(self, recipe: _Recipe, sentences: Sequence[_Sentence]) -> list[Arm]:
        """One arm, or one for each of the regimens that a sentence sets side by side."""
        if recipe[0] in CONTROLS:
            return [Arm(recipe, control=True)]
        usual: dict[str, str] = {}
        for _, mentions in sentences:
            seen: dict[str, dict[str, None]] = defaultdict(dict)
            for index, mention in enumerate(mentions):
                neighbours = [m for m in mentions[max(0, index - 1) : index + 2] if m.parts]
                owner = mention if mention.parts else next(iter(neighbours), None)
                if owner and _recipe(owner.parts) == recipe and mention.slots & _DECISIVE:
                    for kind, quality in _qualities(mention).items():
                        seen[kind][quality] = None
                        usual.setdefault(kind, quality)
            for kind in _KINDS:
                if len(seen[kind]) > 1:
                    return [Arm(recipe, quality) for quality in list(seen[kind])[:_MOST_ARMS]]
        regimen = usual.get("dose" if len(recipe) == 1 else "combination", "")
        if recipe in self._background:
            regimen = f"{regimen} added to {self._background[recipe]}".strip()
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
            recipe = _recipe(mention.parts)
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
        exact = _only(arms) or _only([arm for arm in arms if arm.regimen in qualities])
        return exact or (Arm(recipes[0]) if len(recipes) == 1 else None)

    def _guess_label(self, label: str) -> Arm | None:
        arms = [arm for variants in self._variants.values() for arm in variants]
        free = [arm for arm in arms if arm not in self._labels.values()]
        if label == "control":
            return next((arm for arm in free if arm.control), _UNNAMED_CONTROL)
        if label == "experimental":
            active = [arm for arm in free if not arm.control]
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
        if len(arms) == 1 and self._controlled and not arms[0].control:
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
