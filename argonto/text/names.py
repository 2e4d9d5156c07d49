"""Names of conditions, treatments and outcomes, compared as people mean them."""

import re
import unicodedata
from collections.abc import Iterator

_WORD = re.compile(r"[^\W_]+(?:\.\d+)?")
_BRITISH = (("ae", "e"), ("oe", "e"), ("our", "or"), ("isation", "ization"), ("ised", "ized"))

Words = tuple[str, ...]


def words(name: str) -> Words:
    """A name's words, with case, accents, hyphens, plurals and British spelling folded.

    The result is a key for comparing, not text to show.
    """
    plain = unicodedata.normalize("NFKD", name.casefold()).replace("'s", "").replace("’s", "")
    plain = "".join(char for char in plain if not unicodedata.combining(char))
    return tuple(_fold(word) for word in _WORD.findall(plain))


def printable(name: str) -> str:
    """A name without control characters and undecodable bytes, fit to store and to show."""
    return "".join(char if char.isprintable() else "\ufffd" for char in name)


def occurrences(part: Words, whole: Words) -> Iterator[int]:
    """Each position at which ``part`` stands in ``whole``."""
    if part:
        yield from (i for i in range(len(whole)) if whole[i : i + len(part)] == part)


def _fold(word: str) -> str:
    if len(word) > 4:
        for british, american in _BRITISH:
            word = word.replace(british, american)
        if word.endswith("ies"):
            return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return word[:-1]
    return word
