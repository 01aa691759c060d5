"""A line in the realizer's output format. Its fixed text may hold markup of its own, and its values never do."""

import re
from html import unescape

from realizer.api import Item, Realizer
from realizer.discourse.context import Context
from realizer.english.writing import markup

_WRAPPERS = {"html": ("<p>", "</p>"), "ssml": ("<speak>", "</speak>")}
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")


def inline(form: Item, realizer: Realizer, context: Context | None = None) -> str:
    """Say a form without the tags that would make it a paragraph of its own."""
    text = realizer.realize(form, context)
    opening, closing = _WRAPPERS.get(realizer.output, ("", ""))
    return (
        text[len(opening) : len(text) - len(closing)] if text.startswith(opening) and text.endswith(closing) else text
    )


def plain(form: Item, realizer: Realizer) -> str:
    """Say a date, a number or the like as plain text, which is escaped with the line's other values."""
    return unescape(inline(form, realizer))


def wrapped(text: str, output: str) -> str:
    """Put those tags around a whole message, unless its line did."""
    opening, closing = _WRAPPERS.get(output, ("", ""))
    return text if not text or text.startswith(opening) else opening + text + closing


def escaped_value(value: str, output: str) -> str:
    return markup.FORMATS[output].escape(value)


def escaped_fixed(text: str, output: str) -> str:
    return _BARE_AMPERSAND.sub("&amp;", text) if output in _WRAPPERS else text
