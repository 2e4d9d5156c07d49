"""Sentence boundaries in medical text, as exact offsets.

Every stop is a candidate, judged by the words on either side of it. The judgement looks at a
bounded window, so splitting takes linear time.
"""

import re
from collections.abc import Iterator

_WINDOW = 80
_LONGEST_ASIDE = 300
_OPENING = "([{\"'“‘"
_CLOSING = ")]}\"'”’"

_CANDIDATE = re.compile(
    r"""
      (?P<layout> \n (?= [^\S\n]* \n | [^\S\n]{0,8} (?: [•▪◦] | [A-Z][A-Z ,/&-]{4,40}:\s ) ) )
    | (?P<stop> [.?!] ) [)\]"'”’]{0,3}
      (?: (?<=[a-z]{3}\.) [\[^]? \d{1,3} (?:[,–-]\d{1,3}){0,5} \]? (?=\s[A-Z]) )?  # a citation
      (?= \s | [A-Z] )
    """,
    re.VERBOSE,
)
_BRACKET = re.compile(r"[()\[\]]")
_NON_SPACE = re.compile(r"\S")
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_LIST_MARKER = re.compile(r"\d{1,2}|[a-h]|[ivx]{1,4}|[IVX]{1,3}")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_TITLES = _set("Dr Drs Prof Mr Mrs St Mt")
_NEVER_FINAL = _TITLES | _set("vs Vs VS v e.g E.g eg i.e I.e ie cf Cf viz approx Approx ca incl")
_BEFORE_NUMBERS = _set(
    "no nos nr fig figs ref refs vol p pp eq ver suppl reg max"
    " jan feb mar apr jun jul aug sep sept oct nov dec"
)
_BEFORE_NAMES = _set("Inc Ltd Co Corp Jr Sr Dept Univ Tab Inj")
_SOMETIMES_FINAL = _set(
    "al etc resp excl sp spp subsp var min mins sec hr hrs wk wks mo mos yr yrs conc inj tab"
)
_LETTERED = _set(
    "appendix arm class cohort factor grade group hepatitis influenza part phase protein"
    " regimen stage study treatment type vitamin"
)
_OPENERS = _set(
    "A After All Although An At Both Each For However In It No Of On Our Patients The There"
    " These They This Those To We"
)
_CONNECTIVES = _set(
    "and are as at but by for from had in is of on or per plus than to versus vs was were with"
)


def split_sentences(text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """The sentences of ``text[start:end]``, as offsets into ``text`` without outer white space.

    A single line break is no boundary, unless a bullet or a heading in capitals follows it. A
    blank line always is.
    """
    part = text[start:end]
    spans = []
    left = 0
    for right in (*_boundaries(part), len(part)):
        piece = part[left:right]
        if sentence := piece.strip():
            first = start + left + len(piece) - len(piece.lstrip())
            spans.append((first, first + len(sentence)))
        left = right
    return spans


def _boundaries(text: str) -> Iterator[int]:
    asides = _asides(text)
    sentence_start = 0
    for match in _CANDIDATE.finditer(text):
        if match["layout"] or (not asides[match.end()] and _ends(text, sentence_start, match)):
            sentence_start = match.end()
            yield sentence_start


def _asides(text: str) -> bytearray:
    """Marks each position inside a short pair of brackets. A stray bracket hides nothing."""
    inside = bytearray(len(text) + 1)
    opened = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened and bracket.end() - (first := opened.pop()) <= _LONGEST_ASIDE:
            inside[first : bracket.end()] = b"\1" * (bracket.end() - first)
    return inside


def _ends(text: str, sentence_start: int, stop: re.Match[str]) -> bool:
    """Whether a sentence ends at this stop."""
    resumes = _NON_SPACE.search(text, stop.end())
    before = text[max(sentence_start, stop.start() - _WINDOW) : stop.start()].split()
    if not resumes or not before:
        return False
    following = text[resumes.start() : resumes.start() + _WINDOW].split(maxsplit=1)[0]
    word = before[-1].lstrip(_OPENING)
    previous = before[-2] if len(before) > 1 else ""
    if following[0] in ".,;:)]" or following.rstrip(".,") in _CONNECTIVES:
        return False
    if resumes.start() == stop.end() and not _lacks_space(word, following):
        return False
    if stop["stop"] != "." or (stop[0][-1] in _CLOSING and following.islower()):
        return not following.islower()
    return _full_stop_ends(previous, word, following)


def _lacks_space(word: str, following: str) -> bool:
    """Whether ``word.following`` is two words run together, and not one address or symbol."""
    if len(word) < 2 or any(mark in word for mark in ("://", "www.", "@", "10.1")):
        return False
    if following.lower().startswith(("gov", "org")) and not following[3:4].isalpha():
        return False
    is_word = following[1:2].islower() or following == "A"
    return is_word or (following[:3].isupper() and (word[-3:].islower() or word[-1] in _CLOSING))


def _full_stop_ends(previous: str, word: str, following: str) -> bool:
    if word in _NEVER_FINAL or _is_list_marker(previous, word):
        return False
    if following[0].isdigit() and _continues_with_number(word, following):
        return False
    if len(word) == 1 and word.isupper():
        return not _is_initial(previous, following)
    dotted = _DOTTED.fullmatch(word)
    if word in _BEFORE_NAMES or (dotted and word[0].isupper()):
        return following.rstrip(",") in _OPENERS
    if dotted or word in _SOMETIMES_FINAL:
        return following[0].isupper()
    if following.isalpha() and following.islower():
        return len(word) > 3 or not word.isalnum()
    return word.lower() not in _BEFORE_NUMBERS or not any(map(str.isdigit, following))


def _is_list_marker(previous: str, word: str) -> bool:
    opens_item = not previous or (previous[-1] in ":;" and not previous[:-1].isdigit())
    return opens_item and _LIST_MARKER.fullmatch(word) is not None


def _continues_with_number(word: str, following: str) -> bool:
    """A reference such as ``Fig. 2``, or a decimal broken by a space: ``P = 0. 03``."""
    broken = word.lstrip("Pp=<>") == "0" or (following[0] == "0" and following[1:2].isdigit())
    return broken or word.lower() in _BEFORE_NUMBERS


def _is_initial(previous: str, following: str) -> bool:
    """Tells ``J. Ruiz`` and ``E. coli`` from ``vitamin D. Falls were rarer``."""
    if following.islower() or (len(following) == 2 and following[1] == "."):
        return True
    if following.rstrip(",") in _OPENERS or previous.lower() in _LETTERED:
        return False
    return previous in ("", "by") or previous.istitle()
