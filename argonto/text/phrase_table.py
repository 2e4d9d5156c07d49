"""Listed phrases and their roles, looked up in a sequence of tokens."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from argonto.text.names import Words, words


@lru_cache(maxsize=1 << 16)
def folded(word: str) -> Words:
    """A key that ignores plurals, hyphens and British spelling."""
    return words(word)


class PhraseTable:
    """Finds the longest listed phrase that starts at a position."""

    def __init__(self, phrases: Iterable[tuple[Words, str]]) -> None:
        roles = defaultdict(set)
        for key, role in phrases:
            roles[key].add(role)
        self._roles = {key: frozenset(found) for key, found in roles.items()}
        self._prefixes = {key[:length] for key in roles for length in range(1, len(key) + 1)}

    def roles(self, key: Words) -> frozenset[str]:
        """The roles of one whole phrase."""
        return self._roles.get(key, frozenset())

    def longest(self, keys: Sequence[Words], start: int) -> tuple[int, frozenset[str]]:
        """The phrase's end and roles. Where none is listed, the end is ``start``."""
        found = (start, frozenset[str]())
        key: Words = ()
        for end in range(start, len(keys)):
            key += keys[end]
            if not keys[end] or key not in self._prefixes:
                break
            if key in self._roles:
                found = (end + 1, self._roles[key])
        return found
