"""Split an S-expression into nested lists of atoms that remember where they stand."""

import re
from dataclasses import dataclass, field

from realizer.errors import InputError, shown
from realizer.limits import MAX_DEPTH, MAX_NODES

_TOKEN = re.compile(
    r'(?P<skip>[\s\ufeff]+|;[^\n]*)|(?P<bracket>[()])|"(?P<string>(?:[^"\\]|\\.)*+)"|(?P<atom>[^\s()";]+)|(?P<bad>")',
    re.DOTALL,
)
_MAX_NESTING = 2 * MAX_DEPTH + 4  # a node in a list of modifiers takes two brackets
_MAX_TOKENS = 20 * MAX_NODES


@dataclass(slots=True)
class Item:
    """An atom, a quoted string or a list, with its offset in the source."""

    source: str = field(repr=False)
    offset: int
    text: str = ""
    quoted: bool = False
    items: "list[Item] | None" = None

    @property
    def key(self) -> str | None:
        """The name of a keyword such as `:verb-class`, in lower case with "_" for "-"."""
        is_key = self.text.startswith(":") and not self.quoted
        return self.text[1:].lower().replace("-", "_") if is_key else None

    def error(self, reason: str) -> InputError:
        """Return an error at this item's line and column."""
        line = self.source.count("\n", 0, self.offset) + 1
        column = self.offset - self.source.rfind("\n", 0, self.offset)
        return InputError(reason, f"line {line}, column {column}")

    def __str__(self) -> str:
        return shown(self.text) if self.items is None else "a list"


def read_brackets(source: str) -> tuple[Item, list[Item]]:
    """Return the first list in the text, and whatever tokens follow it."""
    tokens = _tokens(source)
    if not tokens or tokens[0].text != "(" or tokens[0].quoted:
        found = tokens[0] if tokens else Item(source, len(source))
        raise found.error(f"expected '(' to open a logical form, got {found if tokens else 'nothing'}")
    open_lists: list[tuple[Item, list[Item]]] = []
    for position, token in enumerate(tokens):
        if token.text == ")" and not token.quoted:
            closed, _ = open_lists.pop()
            if not open_lists:
                return closed, tokens[position + 1 :]
            continue
        if open_lists:
            open_lists[-1][1].append(token)
        if token.text == "(" and not token.quoted:
            token.items = []
            open_lists.append((token, token.items))
            if len(open_lists) > _MAX_NESTING:
                raise token.error(f"expected brackets nested at most {_MAX_NESTING} deep")
    raise open_lists[-1][0].error("this bracket is never closed")


def _tokens(source: str) -> list[Item]:
    tokens: list[Item] = []
    for match in _TOKEN.finditer(source):
        if match.lastgroup == "skip":
            continue
        quoted = match.lastgroup == "string"
        text = re.sub(r'\\(["\\])', r"\1", match["string"]) if quoted else match[0]
        tokens.append(Item(source, match.start(), text, quoted))
        if match.lastgroup == "bad":
            raise tokens[-1].error("this quotation mark is never closed")
        if len(tokens) > _MAX_TOKENS:
            raise tokens[-1].error(f"expected at most {_MAX_TOKENS:,} words and brackets")
    return tokens
