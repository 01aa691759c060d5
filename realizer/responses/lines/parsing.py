"""Cut a line into pieces. An error gives the column."""

import re
from collections.abc import Mapping
from dataclasses import replace

from realizer.errors import InputError, shown, suggestion
from realizer.forms import scalars
from realizer.forms.sexpr import read_sexpr
from realizer.responses.lines.formats import CASES, FORMATS, JOINERS
from realizer.responses.lines.pieces import Article, Controller, Optional, Piece, Possessive, Slot, Word
from realizer.responses.slots import PATH
from realizer.responses.template import Template, inside

_DEEPEST = 20
_MOST_CHARACTERS = 100_000  # of a line with its phrases written out
_PLAIN = re.compile(r"[^][{}<|$]+")
_SLOT = re.compile(rf"\{{\s*(?P<path>{PATH})\s*(?=[:}}])")
_SPEC = re.compile(rf":\s*(?:(?P<joiner>{'|'.join(JOINERS)})\b\s*)?(?P<abs>abs\s+)?(?P<format>[^\s{{}}]*) ?")
_PHRASE = re.compile(r"\{@(?P<name>[\w-]+)\}")
_FORM = re.compile(r'\{(?P<form>\((?:"(?:[^"\\]|\\.)*"|[^"{}])*\))\}')
_WORD = re.compile(rf"<(?P<forms>(?:[^\W\d]|\|)[\w'’ ,.!?|-]*)(?::\s*(?P<path>{PATH}))?>")
_SLOT_NOUN = re.compile(rf"<(?P<forms>\{{(?P<source>{PATH})\}})(?::\s*(?P<path>{PATH}))?>")
_TAGS = ("br", "hr", "mailto", "tel")  # markup that has no closing tag
_DOLLAR = re.compile(r"\$(?P<name>[a-z_]\w*)")
_ARTICLE = re.compile(r"""(?:(?<![\w'’/-])an?|(?:^|(?<=[.!?] ))An?)(?= ["“'‘*_]*$)""")
_ON = re.compile(r"\b[Oo]n $")
_POSSESSIVE = re.compile(r"['’]s\b")


class Phrases:
    """The lines and forms under a file's `define`, which `{@name}` puts into a line."""

    def __init__(self, defined: Mapping[str, object]) -> None:
        self._defined = defined

    def get(self, name: str) -> object:
        if name not in self._defined:
            raise InputError(f"{shown(name)} is not under 'define'{suggestion(name, map(str, self._defined))}")
        return self._defined[name]


def parse_line(text: str, phrases: Phrases) -> list[Piece]:
    return _with_small_words(_Parser(text, phrases, depth=0, lengths=[]).pieces(""))


class _Parser:
    def __init__(self, text: str, phrases: Phrases, depth: int, lengths: list[int]) -> None:
        self.text, self.phrases, self.depth, self.lengths = scalars.text(text), phrases, depth, lengths
        self.at = 0
        lengths.append(len(text))
        if sum(lengths) > _MOST_CHARACTERS:
            raise InputError(f"expected at most {_MOST_CHARACTERS:,} characters once the phrases are written out")

    def error(self, reason: str, at: int) -> InputError:
        return InputError(f"{reason} (column {at + 1})")

    def pieces(self, closers: str) -> list[Piece]:
        """Read up to one of the closing characters, or to the end."""
        self.depth += 1
        if self.depth > _DEEPEST:
            raise self.error(f"expected parts nested at most {_DEEPEST} deep; does a phrase contain itself?", self.at)
        pieces: list[Piece] = []
        while self.at < len(self.text) and self.text[self.at] not in closers:
            for piece in self._next():
                if isinstance(piece, str) and pieces and isinstance(pieces[-1], str):
                    pieces[-1] += piece
                else:
                    pieces.append(piece)
        self.depth -= 1
        return pieces

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def _next(self) -> list[Piece]:
        start, character = self.at, self.text[self.at]
        if plain := self._take(_PLAIN):
            return [plain[0]]
        if character in "{}[]<$" and self.text.startswith(character * 2, start):
            self.at += 2
            return [character]
        if character == "{":
            return self._braces()
        if character == "[":
            return self._brackets()
        if noun := self._take(_SLOT_NOUN):
            return [replace(self._word(noun), source=Slot(noun["source"]))]
        if (word := _WORD.match(self.text, start)) and not self._is_markup(word["forms"]):
            self.at = word.end()
            return [self._word(word)]
        if dollar := _DOLLAR.match(self.text, start):
            raise self.error(f"in a line a slot is written {{{dollar['name']}}}; for a dollar sign, write $$", start)
        self.at += 1
        return [character]

    def _is_markup(self, inner: str) -> bool:
        tag = inner.split(" ")[0]
        return tag.lower() in _TAGS or f"</{tag}>" in self.text

    def _word(self, match: re.Match[str]) -> Word:
        forms = tuple(match["forms"].split("|"))
        if len(forms) > 3:
            raise self.error(f"expected <word>, <one|many> or <none|one|many>, got {match[0]}", match.start())
        return Word(forms, match.start() + 1, Controller((Slot(match["path"]),)) if match["path"] else None)

    def _brackets(self) -> list[Piece]:
        """Read an optional part. Brackets that hold no slot, and those of a Markdown link, are text."""
        start = self.at
        alternatives: list[list[Piece]] = []
        while not alternatives or self.text[self.at : self.at + 1] == "|":
            self.at += 1
            alternatives.append(self.pieces("|]"))
        closed = self.at < len(self.text)
        self.at += closed
        has_slot = any(not isinstance(piece, str) for pieces in alternatives for piece in pieces)
        if has_slot and not closed:
            raise self.error("this [ is not closed; for a bracket, write [[", start)
        if has_slot and not self.text.startswith("(", self.at):
            return [Optional(alternatives)]
        inner = [piece for pieces in alternatives for piece in ("|", *pieces)]
        return ["[", *inner[1:], "]" * closed]

    def _braces(self) -> list[Piece]:
        start = self.at
        if form := self._take(_FORM):
            with inside(f"the form at column {start + 1}"):
                return [Template(read_sexpr(form["form"]))]
        if phrase := self._take(_PHRASE):
            defined = self.phrases.get(phrase["name"])
            with inside(f"@{phrase['name']}"):
                if isinstance(defined, str):
                    return _Parser(defined, self.phrases, self.depth, self.lengths).pieces("")
                return [Template(defined)]
        if not (name := self._take(_SLOT)):
            raise self.error("expected a slot such as {name} or {price:money}; for a brace, write {{", start)
        slot = Slot(name["path"])
        if spec := self._take(_SPEC):
            self._format(slot, spec)
        if not self.text.startswith("}", self.at):
            raise self.error("this { is not closed" if "}" not in self.text[self.at :] else "expected }", start)
        self.at += 1
        return [slot]

    def _format(self, slot: Slot, spec: re.Match[str]) -> None:
        slot.joiner, slot.format = spec["joiner"] or "and", spec["format"]
        slot.unsigned = bool(spec["abs"])
        if slot.unsigned and slot.format not in ("money", "number"):
            raise self.error("expected 'money' or 'number' after 'abs'", spec.start("format"))
        if slot.format == "each":
            slot.each = self.pieces("}")
            if all(isinstance(piece, str) for piece in slot.each):
                raise self.error("expected a line with a slot after 'each', such as 'your {item}'", self.at)
        elif slot.format in FORMATS:
            slot.argument = self.text[self.at :].partition("}")[0]
            self.at += len(slot.argument)
            slot.argument = slot.argument.strip()
            try:
                FORMATS[slot.format].check(slot.argument)
            except InputError as error:
                raise self.error(error.reason, spec.end()) from None
        elif slot.format and slot.format not in CASES:
            known = [*FORMATS, *CASES, "each", *JOINERS]
            advice = suggestion(slot.format, known) or f"; expected {', '.join(known)}"
            raise self.error(f"unknown format {shown(slot.format)}{advice}", spec.start("format"))


def _with_small_words(pieces: list[Piece]) -> list[Piece]:
    """Cut out each "a" that stands before a changing piece, and each "'s" that stands after one."""
    cut: list[Piece] = []
    for index, piece in enumerate(pieces):
        if isinstance(piece, Optional):
            piece.alternatives = [_with_small_words(each) for each in piece.alternatives]
        elif isinstance(piece, Slot):
            piece.each = _with_small_words(piece.each)
        if not isinstance(piece, str):
            cut.append(piece)
            continue
        if index and (ending := _POSSESSIVE.match(piece)):
            cut.append(Possessive(ending[0][0]))
            piece = piece[2:]
        following = pieces[index + 1] if index + 1 < len(pieces) else None
        if isinstance(following, Slot) and following.format == "day" and (on := _ON.search(piece)):
            piece, following.preposition = piece[: on.start()], "on"
        padded = piece + " " if isinstance(following, Optional) and piece[-1:] != " " else piece  # "a[ {size}] bag"
        if following is not None and (article := _ARTICLE.search(padded)):
            cut += [piece[: article.start()], Article(article[0]), piece[article.end() :]]
        else:
            cut.append(piece)
    return [piece for piece in cut if piece != ""]
