"""The inline markup that publishers leave in titles and abstracts, as plain text."""

import html.entities
import re

from argonto.sources.text_file import xml_safe

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_STYLED = re.compile(r"<(i|b|u|em|strong|sub|sup|p)>(.{0,4000}?)</\1>", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"(?:[ \t\n\r\xa0]|<br ?/?>)+")
_NUMERIC = re.compile(r"[-−–+]?\d")


def plain(marked: str) -> str:
    """One line of text without entities or style tags. ``P<.01`` is no tag, and stays."""
    text = xml_safe(_ENTITY.sub(_character, marked))
    return _BREAK.sub(" ", _STYLED.sub(_unstyled, text)).strip()


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    known = name.startswith("#") or f"{name};" in html.entities.html5
    return html.unescape(f"&{name};") if known else entity[0]


def _unstyled(styled: re.Match[str]) -> str:
    """A raised or lowered number is marked where it would merge with another: ``10^9``."""
    tag, content = styled[1].lower(), _STYLED.sub(_unstyled, styled[2])
    before = styled.string[max(0, styled.start() - 1) : styled.start()]
    if before.strip() and not before.isalpha() and _NUMERIC.match(content.lstrip()):
        return {"sup": "^", "sub": "_"}.get(tag, "") + content.lstrip()
    return f" {content} " if tag == "p" else content
