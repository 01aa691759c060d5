"""Find the header of a sheet, and tell from it how the facts are laid out."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from realizer.errors import InputError, shown
from realizer.inputs.table import NAME_KEYS, slot_key

Layout = Literal["rows", "pairs", "triples"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)

SUBJECT_HEADS = ("subject", "entity", "head", "item", *NAME_KEYS, "id")
SLOT_HEADS = ("slot", "slot type", "slot name", "attribute", "property", "predicate", "relation", "field", "key")
VALUE_HEADS = ("value", "slot value", "object", "tail")

# Words of which slots' names are made, but entities' names rarely are. They only settle files with no telling header.
_SLOT_WORDS = frozenset(
    """address age area author award awards birth born capital category children citizenship city color colour company
    country date death description died director educated education email employer end father food founded full gender
    genre height id job kind label language location mother name nationality number occupation of owner party person
    phone place population position price product range rating received region role size spouse start state status team
    time title type website weight year at""".split()
)
_NUMERIC = re.compile(r"[-+]?\d[\d.,/:-]*")
_TITLE_ROWS = 10


def check_layout(layout: object) -> None:
    """Refuse an unknown layout."""
    if layout is not None and layout not in LAYOUTS:
        raise InputError(f"expected one of {', '.join(LAYOUTS)}, got {shown(layout)}", "layout")


def column_of(heads: Sequence[str], header: Sequence[str]) -> int | None:
    """Return the column headed by the first of `heads` that the header has."""
    keys = [slot_key(cell) for cell in header]
    return next((keys.index(head) for head in heads if head in keys), None)


def first_row(rows: Sequence[Sequence[str]], subject: str | None) -> int:
    """Return where the table starts, below any titles and notes, which are narrower than it."""
    widths = [sum(map(bool, row)) for row in rows]
    known = {*SUBJECT_HEADS, *SLOT_HEADS, slot_key(subject or "name")}
    widening = [i for i in range(min(len(rows), _TITLE_ROWS)) if widths[i] > max(widths[:i], default=0)]
    telling = [i for i in widening if known.intersection(map(slot_key, rows[i]))]
    if telling:
        return telling[-1]
    return next((i for i in widening if widths[i] * 2 > max(widths) or (widths[i] > 1 and _are_slots(rows[i]))), 0)


def named_layout(header: Sequence[str]) -> Layout | None:
    """Return the layout that a header of slot and value columns announces."""
    if column_of(SLOT_HEADS, header) is None or column_of(VALUE_HEADS, header) is None:
        return None
    return "pairs" if column_of(SUBJECT_HEADS, header) is None else "triples"


def guess_layout(rows: Sequence[Sequence[str]], subject: str | None) -> Layout:
    """Judge by the first rows of a sheet whose header, if it has one, announces nothing. Doubt is an error."""
    columns = [column for column in range(max(map(len, rows))) if any(_cell(row, column) for row in rows)]
    top, *body = [[_cell(row, column) for column in columns] for row in rows]
    names = {*NAME_KEYS, slot_key(subject or "name")}
    named = bool(names.intersection(map(slot_key, top)))
    firsts = [row[0] for row in body if row[0]]
    if len(top) == 2 and not _is_slot(top[1]):
        if names.intersection(map(slot_key, firsts)) or (firsts and _are_slots(firsts)):
            return "pairs"
        looks_like_value = not top[1][:1].islower() and bool(top[1])
        if not body or (looks_like_value and all(cell[0].islower() for cell in firsts)):
            raise _doubt("rows if each row is an entity, or --layout pairs if each is a slot and a value")
    if len(top) == 3 and not named and not _is_slot(top[0]) and top[0]:
        if any(top[0] in (row[0], row[2]) or top[2] == row[0] for row in body):
            return "triples"
        if not top[0][0].islower() and all(row[1][:1].islower() for row in [top, *body]):
            raise _doubt("rows if the first row is a header, or --layout triples if each is a subject, slot and value")
    if not named and not any(map(_is_slot, top)) and any(map(_NUMERIC.fullmatch, top)):
        raise InputError(f"expected a header of slots, got {shown(top)}; add one, or confirm this with --layout rows")
    return "rows"


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _is_slot(cell: str) -> bool:
    return bool(cell) and _SLOT_WORDS.issuperset(slot_key(cell).split())


def _are_slots(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_is_slot, cells)) >= sum(map(bool, cells))


def _doubt(choices: str) -> InputError:
    return InputError(f"the layout is in doubt; give --layout {choices}")
