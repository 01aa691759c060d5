"""Join a filled line's tokens into text.

Fixed text and slots' values stay as they are. This module mends only the seams: a or an, a possessive's ending, the
space and comma beside a part that was left out, a doubled full stop, and the capital of a word that opens a sentence.
"""

import re
from collections.abc import Sequence
from typing import TypeAlias

from realizer.api import Realizer
from realizer.discourse.context import Context
from realizer.english.dates import MONTHS
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.responses.lines.output import escaped_fixed, escaped_value, inline
from realizer.responses.lines.pieces import Article, Possessive
from realizer.responses.words import ABBREVIATIONS


class Value(str):
    """A slot's value, which is never changed."""

    __slots__ = ()


class Made(str):
    """A word that the realizer made, which takes a capital at the start of a sentence."""

    __slots__ = ()


GAP = Made("")  # where a part was left out
Token: TypeAlias = str | Article | Possessive | LogicalForm

_NOT_ABBREVIATED = "".join(rf"(?<!\b{word})" for word in ABBREVIATIONS) + r"(?<!\.\w)"
_SENTENCE_END = re.compile(rf"""(?:{_NOT_ABBREVIATED}[.!?]["”')]*\s+|\n\s*)$""")
_SPACES = " \xa0"
_CLOSING = tuple(".,;:!?)\n")
_GOES_ON = re.compile(r"[.,;:!?]|\s+[a-z]")


def written(tokens: Sequence[Token], realizer: Realizer, context: Context | None = None, output: str = "plain") -> str:
    """Return the text of a filled line, escaped for an output format, and record it in `context`."""
    page = _Page(realizer, context)
    for index, token in enumerate(tokens):
        if isinstance(token, Article):
            page.article(token.word)
        elif isinstance(token, Possessive):
            page.possessive(token.apostrophe)
        elif isinstance(token, LogicalForm):
            page.form(token, next((each for each in tokens[index + 1 :] if each is not GAP), ""))
        elif not token:
            page.gap = True
        elif isinstance(token, Value | Made):
            page.word(escaped_value(token, output), capital=isinstance(token, Made))
        else:
            page.fixed(escaped_fixed(token, output))
    return page.finish()


class _Page:
    def __init__(self, realizer: Realizer, context: Context | None) -> None:
        self.realizer, self.context = realizer, context
        self.text = ""
        self.opens = True  # the next word opens a sentence
        self.gap = False  # a part was left out just before
        self.plural = False  # the last word is a plural that was made here
        self.waiting: tuple[int, bool] | None = None  # where an article goes, and whether it takes a capital
        self.recorded = 0  # how much of the text the context has been told

    def article(self, word: str) -> None:
        """Keep a place for "a" or "an" until the next word is known. An empty word takes the place away."""
        if word:
            self.waiting = (len(self.text), word[0] == "A" or (self.opens and self.gap))
            self.opens = self.gap = False
        elif self.waiting:
            at = self.waiting[0]
            self.text, self.waiting = self.text[:at] + self.text[at + 1 :], None

    def possessive(self, apostrophe: str) -> None:
        if not self.text.endswith(("'s", "’s", "s'", "s’")):  # "McDonald's" has its ending
            self.text += apostrophe if self.plural and self.text.endswith("s") else f"{apostrophe}s"

    def word(self, word: str, capital: bool) -> None:
        if self.text.endswith(" "):  # actions written for templates pass values such as " with Target"
            word = word.lstrip(" ")
        self._add(_capitalised(word) if capital and self.opens else word)
        self.opens, self.plural = False, capital

    def fixed(self, text: str) -> None:
        if self.gap and text[0] == "\n" and self.text[-1:] in ("", "\n"):  # a whole line was left out
            if not (text := text[1:]):
                return
        if self.gap and self.opens and text[0] != "\n":
            text = _capitalised(text.lstrip(_SPACES + ",;:"))
            if not text:
                return
        elif self.gap and text.startswith(_CLOSING):
            self.text = self.text.rstrip(_SPACES if text[0] == "\n" else _SPACES + ",")
        elif self.gap and text[0] in _SPACES:
            self.text = self.text.rstrip(_SPACES) if not self.waiting else self.text.removesuffix(" ")
        if text[0] == "." and text[:2] != ".." and self.text.endswith((".", "!", "?")):  # "Acme Inc."
            self.text, text = self.text[:-1], self.text[-1] + text[1:]
        self._add(text)
        self.opens = bool(_SENTENCE_END.search(text)) or (self.opens and not any(map(str.isalnum, text)))

    def form(self, form: LogicalForm, following: Token) -> None:
        """Say a form, and fit a sentence's capital and end mark to its place in the line."""
        if self.opens:
            self._record()
        text = inline(form, self.realizer, self.context)
        first = re.split(r"\W", text, maxsplit=1)[0]
        fixed_case = first in ("I", *MONTHS) or any(
            node.word.startswith(first) for node in form.walk() if node.kind in ("name", "text") or first[:1].isupper()
        )
        if not fixed_case:
            text = _capitalised(text) if self.opens else text[:1].lower() + text[1:]
        ends = form.kind != "text" and text.endswith((".", "?", "!"))
        if ends and type(following) is str and _GOES_ON.match(following):
            text, ends = text[:-1], False
        self._add(text)
        self.opens, self.recorded = ends, len(self.text)

    def finish(self) -> str:
        if self.gap:
            self.text = self.text.rstrip(_SPACES + ",")
        self._record()
        return self.text

    def _add(self, text: str) -> None:
        if self.waiting and any(map(str.isalnum, text)):
            at, capital = self.waiting
            article = self.realizer.lexicon.article(text)
            self.text = self.text[:at] + (article.capitalize() if capital else article) + self.text[at:]
            self.waiting = None
        self.text += text
        self.gap = self.plural = False

    def _record(self) -> None:
        rest = self.text[self.recorded :]
        if self.context is not None and any(map(str.isalnum, rest)):
            self.context.record(Realization(rest, 0.0))
        self.recorded = len(self.text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
