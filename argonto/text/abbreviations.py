"""Abbreviations that a text defines for itself, after Schwartz and Hearst (2003)."""

import re

_BRACKETED = re.compile(r"[(\[]([^\W_][\w/+-]{0,11})(?: group| arm)?\s*[)\];,:]")
_WORD = re.compile(r"[^\W_]+")
_CLAUSE_BREAK = re.compile(r"[()\[\];:\n]|[.,?!]\s")
_LONGEST_DEFINITION = 160


def find_abbreviations(text: str) -> dict[str, str]:
    """Map each short form defined as ``long form (SHORT)`` to its long form, as first written."""
    found: dict[str, str] = {}
    for match in _BRACKETED.finditer(text):
        short = match[1]
        if short in found or not _is_short_form(short):
            continue
        window = text[max(0, match.start() - _LONGEST_DEFINITION) : match.start()]
        before = _CLAUSE_BREAK.split(window)[-1].rstrip().removesuffix(" group")
        long = _by_initials(short, before) or _by_letters(short, before)
        long = long or _by_shuffled_initials(short, before)
        if long and len(long) > len(short) and short not in long.split():
            found[short] = long
    return found


def _is_short_form(word: str) -> bool:
    """Capitals mark an abbreviation; a single one at the start of a word marks a brand name."""
    capitals = sum(character.isupper() for character in word)
    return capitals > 1 or (capitals == 1 and (len(word) <= 4 or not word[0].isupper()))


def _letters(short: str) -> list[str]:
    singular = short[:-1] if short.endswith("s") and short[:-1].isupper() else short
    return [character.lower() for character in singular if character.isalnum()]


def _last_words(short: str, before: str) -> list[re.Match[str]]:
    return list(_WORD.finditer(before))[-len(_letters(short)) :]


def _by_initials(short: str, before: str) -> str | None:
    words = _last_words(short, before)
    matches = [word[0][0].lower() for word in words] == _letters(short)
    return before[words[0].start() :] if matches else None


def _by_letters(short: str, before: str) -> str | None:
    """The shortest ending that has the letters in order, the first at the start of a word."""
    letters = _letters(short)
    position = len(before)
    for index in reversed(range(len(letters))):
        position -= 1
        while position >= 0 and (
            before[position].lower() != letters[index]
            or (index == 0 and position > 0 and before[position - 1].isalnum())
        ):
            position -= 1
        if position < 0:
            return None
    long = before[position:]
    words = [word for word in long.split() if not word[0].isdigit()]
    return long if len(words) <= min(len(letters) + 5, 2 * len(letters)) else None


def _by_shuffled_initials(short: str, before: str) -> str | None:
    """Codes that reorder the words, such as "fixed-combination zorvex/altrin (ZAFC)"."""
    letters = sorted(_letters(short))
    words = [word for word in _WORD.finditer(before) if word[0].isalpha() and len(word[0]) > 3][
        -len(letters) :
    ]
    matches = len(letters) > 2 and sorted(word[0][0].lower() for word in words) == letters
    return before[words[0].start() :] if matches else None
