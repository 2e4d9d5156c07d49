"""IRIs made from content, so that the same thing gets the same IRI in every knowledge base."""

import base64
import hashlib
import json
import re

from pyoxigraph import NamedNode

from argonto.graph.vocabulary import DATA

_PLAIN = re.compile(r"[a-z0-9]+([ -][a-z0-9]+)*")


def digest(*parts: object) -> str:
    """Twelve characters (60 bits) that stand for these values."""
    raw = hashlib.sha256(json.dumps(parts).encode()).digest()
    return base64.b32encode(raw)[:12].decode().lower()


def minted(kind: str, *parts: object) -> NamedNode:
    """The IRI of something that has no short name, such as a finding."""
    return DATA[f"{kind}-{digest(*parts)}"]


def named(kind: str, name: str) -> NamedNode:
    """A readable IRI, such as ``data:outcome-marker_q``. Different names never share one."""
    if _PLAIN.fullmatch(name):
        return DATA[f"{kind}-{name.replace(' ', '_')}"]
    readable = "_".join(re.findall(r"[a-z0-9]+", name.lower()))[:60]
    return DATA[f"{kind}-{readable}__{digest(name)}"]
