"""The syntax of explanation templates: text with ``{slots}``, and nothing that runs."""

import re
from collections.abc import Mapping

_SLOT = re.compile(r"\{([^{}]*)\}")


def slots_in(pattern: str) -> set[str]:
    """The slots that a pattern uses."""
    return set(_SLOT.findall(pattern))


def fill(pattern: str, values: Mapping[str, str]) -> str:
    """A pattern with its slots filled. Braces in the values stay text."""
    return _SLOT.sub(lambda slot: values.get(slot[1], slot[0]), pattern)
