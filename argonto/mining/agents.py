"""The names of a document's treatments, told from other words by where they stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from argonto.mining.mentions import CONTROLS, Slot, find_mentions
from argonto.mining.passages import Part, Passage
from argonto.mining.terms import Term, Terms, at, first, merged, skip, wording
from argonto.text.names import Words
from argonto.text.phrase_table import folded

WEIGHTS = {
    Slot.GROUP: 3,
    Slot.ALLOCATED: 2,
    Slot.OPPOSED: 2,
    Slot.COMPARED: 1,
    Slot.TESTED: 1,
    Slot.ACTING: 1,
    Slot.DOSED: 1,
}
_ENOUGH = 3
_MOST_AGENTS = 12
_LONGEST_NAME = 7
SHORT_TEXT = 5
"""So few sentences that a name cannot be expected to recur."""
_PROGRAMMES = ("intervention", "program", "programme")
_ADJECTIVAL = ("al", "ic", "ive", "ary", "ed")


@dataclass(slots=True)
class _Candidate:
    """A name, with what speaks for its being a treatment's."""

    slots: set[Slot] = field(default_factory=set)
    parts: set[Part] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)
    rivals: set[Words] = field(default_factory=set)
    """Names that one sentence sets beside this one, and which are therefore not its variants."""
    is_suspect: bool = False
    """It is a known outcome, or something that the participants have."""
    is_fragment: bool = False
    is_customary: bool = False

    @property
    def is_announced(self) -> bool:
        return not self.parts.isdisjoint({Part.TITLE, Part.METHODS})

    @property
    def score(self) -> int:
        titled = Part.TITLE in self.parts
        return sum(WEIGHTS[slot] for slot in self.slots) + (titled and bool(self.slots))


def mark_agents(passages: Sequence[Passage]) -> list[Passage]:
    """Merge each treatment's name into a term with the role "agent" and one spelling."""
    passages = _mark_doses(passages)
    candidates = _candidates(passages)
    names = _names(candidates, short=len(passages) <= SHORT_TEXT)
    uses = Counter(term.word for passage in passages for term in passage.terms)
    return [replace(p, terms=list(_marked(p.terms, names, uses))) for p in passages]


def _mark_doses(passages: Sequence[Passage]) -> list[Passage]:
    """A percentage is a strength, and no result, if the title or the methods put it by a name."""
    strengths = {
        term.numbers
        for passage in passages
        if not passage.reports
        for index, term in enumerate(passage.terms)
        if term.word.endswith("%") and first(passage.terms[max(0, index - 3) : index + 2], "name")
    }
    return [
        replace(
            passage,
            terms=[
                term.cast("dose", *term.roles)
                if term.has("share") and term.numbers in strengths
                else term
                for term in passage.terms
            ],
        )
        for passage in passages
    ]


def _key(terms: Terms) -> Words:
    return tuple(word for term in terms if not term.has("therapy") for word in folded(term.word))


def _trimmed(part: Terms) -> Terms:
    """A name without a verb or a salt at its end."""
    while len(part) > 1 and (
        part[-1].word.endswith("ed") or (part[-1].has("salt") and not part[0].has("salt"))
    ):
        part = part[:-1]
    return part


def _is_fragment(part: Terms) -> bool:
    """Words that name nothing by themselves: "early", a letter, a participle."""
    word = part[0].word
    lone = len(part) == 1 and (len(word) == 1 or word.endswith(("ed", "ful", "ous", "able")))
    return lone or all(term.has("partial") for term in part)


def _is_condition(terms: Terms, start: int) -> bool:
    opener = skip(terms, start - 1, -1, "determiner")
    return at(terms, opener).word == "with" and at(terms, opener - 1).has("people")


def _candidates(passages: Sequence[Passage]) -> dict[Words, _Candidate]:
    candidates: dict[Words, _Candidate] = defaultdict(_Candidate)
    for passage in passages:
        opposed = set()
        for mention in find_mentions(passage.terms, "name"):
            slots = set(mention.slots)
            if passage.part is Part.BACKGROUND:
                slots &= {Slot.TESTED, Slot.DOSED}
            programme = not passage.reports and any(
                part[-1].word in _PROGRAMMES for part in mention.parts
            )
            if programme or (passage.part is Part.TITLE and mention.start <= 1):
                slots.add(Slot.TESTED)
            if len(mention.parts) > 1 and first(mention.qualifiers, "combination"):
                slots.add(Slot.DOSED)
            for part in map(_trimmed, mention.parts):
                key = _key(part)
                if first(part, *CONTROLS) or not first(part, "name") or len(key) > _LONGEST_NAME:
                    continue
                if Slot.GROUP not in slots and _is_fragment(part):
                    continue
                candidate = candidates[key]
                candidate.slots |= slots
                candidate.parts.add(passage.part)
                candidate.spellings[wording(part)] += Slot.GROUP not in slots
                candidate.is_suspect |= part[-1].has("outcome") or (
                    not passage.reports and _is_condition(passage.terms, mention.start)
                )
                candidate.is_fragment |= _is_fragment(part)
                candidate.is_customary |= part[0].has("customary") and (
                    len(key) == 1 or part[-1].word in ("care", "management")
                )
                if slots & {Slot.GROUP, Slot.ALLOCATED, Slot.OPPOSED} and len(mention.parts) == 1:
                    opposed.add(key)
        for key in opposed:
            candidates[key].rivals |= opposed - {key}
    return candidates


def _names(candidates: Mapping[Words, _Candidate], *, short: bool) -> dict[Words, str]:
    """Map each variant of a treatment's name to the name."""
    ranked = sorted(
        (key for key, candidate in candidates.items() if _is_plausible(candidate, short)),
        key=lambda key: (-candidates[key].score, len(key)),
    )[: 3 * _MOST_AGENTS]
    families: list[list[Words]] = []
    for key in ranked:
        kin = [
            family
            for family in families
            if _are_variants(key, family[0]) and candidates[key].rivals.isdisjoint(family)
        ]
        if len(kin) == 1:
            kin[0].append(key)
        elif not kin or candidates[key].score >= _ENOUGH:
            families.append([key])
    names: dict[Words, str] = {}
    for family in families[:_MOST_AGENTS]:
        whole = _Candidate(
            set().union(*(candidates[key].slots for key in family)),
            set().union(*(candidates[key].parts for key in family)),
        )
        leading = not names and whole.is_announced
        if whole.score >= _ENOUGH or short or leading or _is_declared(whole):
            best = max((candidates[key] for key in family), key=_fitness)
            if best.is_customary or not best.is_fragment:
                name = "usual care" if best.is_customary else _spelling(best)
                names.update(dict.fromkeys(family, name))
    for key in names:
        if key[0] in ("no", "non") and any(
            o[0] != key[0] and set(key[1:]) <= set(o) for o in names
        ):
            names[key] = "no treatment"
    return names


def _is_plausible(candidate: _Candidate, short: bool) -> bool:
    if candidate.is_suspect:
        return {Slot.GROUP, Slot.ALLOCATED} <= candidate.slots
    return bool(candidate.slots) and (
        candidate.is_announced or short or Slot.GROUP in candidate.slots
    )


def _is_declared(candidate: _Candidate) -> bool:
    """Whether the methods name it as a treatment, which makes up for little use later."""
    repeated = len(candidate.parts) > 1 or Slot.ALLOCATED in candidate.slots
    return candidate.score >= 2 and Part.METHODS in candidate.parts and repeated


def _fitness(candidate: _Candidate) -> tuple[bool, bool, int, int]:
    """How well a variant names its treatment: "the clip group" is short for "clip closure"."""
    in_full = candidate.score - WEIGHTS[Slot.GROUP] * (Slot.GROUP in candidate.slots)
    return not candidate.is_fragment, candidate.is_announced, in_full, candidate.score


def _spelling(candidate: _Candidate) -> str:
    """Drop "therapy" from "zorvex therapy", but not from "physical therapy" or "music therapy"."""
    used = [spelling for spelling, count in candidate.spellings.items() if count]
    name = min(used or candidate.spellings, key=lambda spelling: (len(spelling), spelling))
    stem, _, last = name.rpartition(" ")
    dosed = Slot.DOSED in candidate.slots and not stem.endswith(_ADJECTIVAL)
    return stem if last in ("therapy", "treatment") and dosed else name


def _are_variants(one: Words, other: Words) -> bool:
    shorter, longer = sorted((one, other), key=len)
    if len(longer) == 1:
        return _is_misspelling(one[0], other[0])
    negated = (longer[0] in ("no", "non")) != (shorter[0] in ("no", "non"))
    return set(shorter) <= set(longer) and not negated


def _is_misspelling(word: str, name: str) -> bool:
    """Whether one slip of the pen, not at the start, makes one word of the other."""
    if min(len(word), len(name)) < 5 or abs(len(word) - len(name)) > 1 or word[:2] != name[:2]:
        return False
    matched = sum(block.size for block in SequenceMatcher(None, word, name).get_matching_blocks())
    return word.isalpha() and name.isalpha() and matched >= max(len(word), len(name)) - 1


def _marked(terms: Terms, names: Mapping[Words, str], uses: Counter[str]) -> Iterator[Term]:
    index = 0
    while index < len(terms):
        end, name = _name_at(terms, index, names, uses)
        if not name:
            yield terms[index]
        elif _is_part_of_outcome(terms, end):
            yield from terms[index:end]
        else:
            yield replace(merged(terms[index:end], "agent", "name"), word=name)
        index = end


def _name_at(
    terms: Terms, start: int, names: Mapping[Words, str], uses: Counter[str]
) -> tuple[int, str]:
    if not terms[start].has("name"):
        return start + 1, ""
    limit = min(skip(terms, start, 1, "name", "therapy", "saline"), start + _LONGEST_NAME)
    for end in range(limit, start, -1):
        if name := names.get(_key(terms[start:end])):
            modifies = (
                end == start + 1 and terms[start].has("partial") and at(terms, end).has("name")
            )
            return end, "" if modifies else name
    word = terms[start].word
    if uses[word] == 1 and not terms[start].has("outcome"):
        for key, name in names.items():
            if len(key) == 1 and _is_misspelling(word, key[0]):
                return start + 1, name
    if word.startswith("non") and folded(word[3:]) in names:
        return start + 1, "no treatment"
    return start + 1, ""


def _is_part_of_outcome(terms: Terms, end: int) -> bool:
    """As in "morphine consumption" or "zinc levels"."""
    following = at(terms, end)
    return following.word in ("level", "levels", "concentration", "concentrations", "consumption")
