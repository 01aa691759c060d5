"""Write sentences as plain text, Markdown, HTML or SSML, with emphasis, paragraphs and lists.

A sentence arrives as the pieces that `orthography.pieces_of` gives: text, and the marks that open and close emphasis,
lists and items. All text is escaped, so only those marks ever become markup.

>>> sentence = ["Pay ", OPEN_STRONG, "Smith & Sons", CLOSE_STRONG, "."]
>>> write([[sentence]], "html")
'<p>Pay <strong>Smith &amp; Sons</strong>.</p>'
"""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from realizer.english.orthography import (
    CLOSE_FOCUS,
    CLOSE_ITEM,
    CLOSE_LIST,
    CLOSE_STRONG,
    OPEN_BULLETS,
    OPEN_FOCUS,
    OPEN_ITEM,
    OPEN_NUMBERS,
    OPEN_STRONG,
)

Pieces = Sequence[str]

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MARKDOWN_INLINE = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)")
_MARKDOWN_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:#|[-+](?=[- ]|$)))")  # a heading, list or rule


class _Block(NamedTuple):
    """Running text, which is one item, or a list."""

    kind: str  # "text", "bullets" or "numbers"
    items: list[list[str]]


class _Format(NamedTuple):
    escape: Callable[[str], str]
    focus: tuple[str, str]
    strong: tuple[str, str]


def _xml(text: str) -> str:
    return escape(NOT_XML.sub("\ufffd", text), quote=False)


def _markdown(text: str) -> str:
    return _MARKDOWN_INLINE.sub(r"\\\g<0>", re.sub(r"[\t\n\r ]+", " ", text))


FORMATS = {
    "plain": _Format(str, ("", ""), ("", "")),
    "markdown": _Format(_markdown, ("*", "*"), ("**", "**")),
    "html": _Format(_xml, ("<em>", "</em>"), ("<strong>", "</strong>")),
    "ssml": _Format(_xml, ("<emphasis>", "</emphasis>"), ('<emphasis level="strong">', "</emphasis>")),
}


def write(paragraphs: Sequence[Sequence[Pieces]], output: str) -> str:
    """Return the text of paragraphs of sentences in one of the `FORMATS`."""
    runs = [[piece for sentence in paragraph for piece in (" ", *sentence)][1:] for paragraph in paragraphs]
    if output == "ssml":  # a list is spoken as the sentence that it is
        spoken = [_inline(run, FORMATS[output]) for run in runs]
        return f"<speak>{spoken[0] if len(spoken) == 1 else ''.join(f'<p>{text}</p>' for text in spoken)}</speak>"
    blocks = [block for run in runs for block in _blocks(run)]
    if output == "html":
        return "\n".join(map(_html_block, blocks))
    text = ""
    for before, block in zip((None, *blocks), blocks, strict=False):
        introduced = output == "plain" and before is not None and before.kind == "text" != block.kind
        text += ("" if before is None else "\n" if introduced else "\n\n") + _text_block(block, output)
    return text


def plain(sentence: Pieces) -> str:
    """Return the plain text of one sentence."""
    has_list = "" in sentence and any(piece is CLOSE_LIST for piece in sentence)
    return write([[sentence]], "plain") if has_list else "".join(sentence)


def _html_block(block: _Block) -> str:
    items = [_inline(item, FORMATS["html"]) for item in block.items]
    if block.kind == "text":
        return f"<p>{items[0]}</p>"
    tag = "ul" if block.kind == "bullets" else "ol"
    return "\n".join([f"<{tag}>", *(f"<li>{item}</li>" for item in items), f"</{tag}>"])


def _text_block(block: _Block, output: str) -> str:
    lines = []
    for number, item in enumerate(block.items, 1):
        line = _inline(item, FORMATS[output])
        line = _MARKDOWN_BLOCK.sub(r"\1\\\2", line.strip()) if output == "markdown" else line
        lines.append({"text": "", "bullets": "- ", "numbers": f"{number}. "}[block.kind] + line)
    return "\n".join(lines)


def _inline(pieces: Pieces, style: _Format) -> str:
    """Escape the text and write the emphasis. Emphasis inside the same emphasis adds nothing."""
    marks = {id(OPEN_FOCUS): (style.focus, 1), id(CLOSE_FOCUS): (style.focus, -1)}
    marks |= {id(OPEN_STRONG): (style.strong, 1), id(CLOSE_STRONG): (style.strong, -1)}
    depths = dict.fromkeys((style.focus, style.strong), 0)
    written, text = "", ""
    for piece in pieces:
        if id(piece) not in marks:
            text += piece
            continue
        tags, step = marks[id(piece)]
        before, depths[tags] = depths[tags], max(0, depths[tags] + step)
        if bool(before) != bool(depths[tags]):
            written, text = written + style.escape(text) + tags[step < 0], ""
    return written + style.escape(text) + "".join(tags[1] for tags, depth in depths.items() if depth)


def _blocks(pieces: Pieces) -> Iterator[_Block]:
    """Cut a paragraph at its lists."""
    text: list[str] = []
    rest = iter(pieces)
    listed: _Block | None = None
    for piece in rest:
        if listed is not None:  # the end mark of the list's sentence goes, but for a question's: "Which is it?"
            if piece == "?" and text[-1:] == [":"]:
                text[-1] = piece
            if not piece.strip(".,;?! "):
                continue
            yield from _introduced(text, listed)
            text, listed = [], None
        if piece is OPEN_BULLETS or piece is OPEN_NUMBERS:
            text = text[:-1] if text[-1:] == [" "] else text
            listed = _Block("bullets" if piece is OPEN_BULLETS else "numbers", _items(rest))
        else:
            text.append(piece)
    yield from _introduced(text, listed)


def _introduced(text: list[str], listed: _Block | None) -> list[_Block]:
    return ([_Block("text", [text])] if any(text) else []) + ([listed] if listed else [])


def _items(rest: Iterator[str]) -> list[list[str]]:
    """Read a list to its end. The commas and "and" between items go, while "or" stays, since it changes the sense."""
    items: list[list[str]] = []
    depth = 0
    for piece in rest:
        if piece is CLOSE_LIST and not depth:
            break
        if piece is OPEN_ITEM and not depth:
            items.append([])
        depth += (piece is OPEN_ITEM) - (piece is CLOSE_ITEM)
        if depth:
            items[-1].append(piece)
        elif items and piece.strip(",; ") not in ("", "and"):
            items[-1].append(f", {piece}")
    return items
