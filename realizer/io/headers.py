"""Find the header of a sheet, and tell from it how the facts are laid out.

    Staff, 2020             a title, which `first_row` passes over
    name,age                "name" and "age" are slots, so this is a header
    Ada,36                  and each row is an entity: the layout is "rows"

Had the sheet begun `name,Ada` and `age,36`, the slots would run down the first column, and the layout would be "pairs".
"""

import re
from collections.abc import Iterable, Sequence

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown
from realizer.facts.table import NAME_KEYS, slot_key
from realizer.io.options import Layout, ReadOptions

_HEADERS = word_lists("sheets")["headers"]
SUBJECT_HEADS = (*_HEADERS["subject"], *NAME_KEYS, "id")
SLOT_HEADS = tuple(_HEADERS["slot"])
VALUE_HEADS = tuple(_HEADERS["value"])
_SLOT_WORDS = frozenset(_HEADERS["slot_words"])
_NUMERIC = re.compile(r"[-+]?\d[\d.,/:-]*")
_ADDRESS = re.compile(r"\s*(<?https?://|wd:|Q\d+\s*$)")
_RULE = re.compile(r":?-{3,}:?")
_UNSPLIT = re.compile(r"\S(: +| {2,})\S")
_TITLE_ROWS = 10


def column_of(heads: Sequence[str], header: Sequence[str]) -> int | None:
    """Return the column headed by the first of `heads` that the header has."""
    keys = [slot_key(cell) for cell in header]
    return next((keys.index(head) for head in heads if head in keys), None)


def is_rule(row: Sequence[str]) -> bool:
    """Whether a row is only dashes, as under the header of a Markdown table."""
    return all(_RULE.fullmatch(cell) for cell in row if cell)


def check_split(rows: Sequence[Sequence[object]]) -> None:
    """Refuse one column whose header and last row are really several cells, as in YAML or aligned text."""
    if all(len(row) == 1 and _UNSPLIT.search(str(row[0])) for row in (rows[0], rows[-1])):
        fix = "convert YAML or aligned text to JSON or CSV, or confirm one column with --layout rows"
        raise InputError(f"expected commas, semicolons or tabs in {shown(rows[0][0])}; {fix}")


def first_row(rows: Sequence[Sequence[str]], options: ReadOptions) -> int:
    """Return where the table starts, below any titles and notes. Those are narrower, or at least are not all slots."""
    widths = [sum(map(bool, row)) for row in rows]
    known = {*SUBJECT_HEADS, *SLOT_HEADS, slot_key(options.subject or "name")}
    candidates = [i for i in range(min(len(rows), _TITLE_ROWS)) if widths[i] >= max(widths[:i], default=0)]
    widening = [i for i in candidates if widths[i] > max(widths[:i], default=0)]
    telling = [i for i in candidates if known.intersection(map(slot_key, rows[i]))]
    roomy = (i for i in widening if widths[i] * 2 > max(widths) or (widths[i] > 1 and _are_slots(rows[i], options)))
    start = max(set(telling) & set(widening), default=next(roomy, 0))
    if max(widths) == 1 and telling[:2] == [0, 1] and column_of(NAME_KEYS, rows[1]) is not None:
        return 1  # one column, under a title such as "Title"
    for index in (i for i in candidates if i >= start):
        cells = list(filter(None, rows[index]))
        if index in telling and (named_layout(cells) or all(_is_slot(cell, options) for cell in cells)):
            return index
        if _has_slot(cells, options) or index > start + 1:  # a header or a fact, and no title
            break
    return start


def named_layout(header: Sequence[str]) -> Layout | None:
    """Return the layout that a header of slot and value columns announces."""
    slot = column_of(SLOT_HEADS, header)
    if slot is None or column_of(VALUE_HEADS, header) is None:
        return None
    if column_of(SUBJECT_HEADS, header) is None:
        return "pairs"
    ordinary = slot_key(header[slot]) in _HEADERS["weak_slot"] and sum(map(bool, header)) > 3
    return None if ordinary else "triples"


def entity_slots(header: Sequence[str], cells: Iterable[object]) -> list[str | None]:
    """Return each cell's slot. The Wikidata query service gives `x`, an address to leave out, beside `xLabel`.

    A `record` that is no address stays beside its `recordLabel`.
    """
    row = dict(zip(header, cells, strict=False))
    labelled = {
        label: slot
        for slot, cell in row.items()
        if slot and (label := f"{slot}Label") in row and (cell == row[label] or _ADDRESS.match(str(cell)))
    }
    return [None if f"{slot}Label" in labelled else labelled.get(slot, slot) for slot in header]


def guess_layout(rows: Sequence[Sequence[str]], options: ReadOptions) -> Layout:
    """Judge by the first rows of a sheet whose header, if it has one, announces nothing. Doubt is an error."""
    columns = [column for column in range(max(map(len, rows))) if any(_cell(row, column) for row in rows)]
    top, *body = [[_cell(row, column) for column in columns] for row in rows]
    names = {*NAME_KEYS, slot_key(options.subject or "name")}
    if len(top) == 2 and not _is_slot(top[1], options) and _are_pairs(top, body, names, options):
        return "pairs"
    headed = any(slot_key(cell) in names for cell in top) or _is_slot(top[0], options)
    if len(top) == 3 and top[0] and not headed and _are_triples(top, body, options):
        return "triples"
    if (
        len(top) > 2
        and len(body) > 1
        and all(_is_slot(row[0], options) for row in body)
        and not _has_slot(top[1:], options)
    ):
        raise InputError(
            "expected an entity in each row, got one in each column; transpose the sheet, or give --layout rows"
        )
    if not headed and not _has_slot(top, options) and any(map(_NUMERIC.fullmatch, top)):
        raise InputError(f"expected a header of slots, got {shown(top)}; add one, or confirm this with --layout rows")
    return "rows"


def _are_pairs(top: list[str], body: list[list[str]], names: set[str], options: ReadOptions) -> bool:
    firsts = [row[0] for row in body if row[0]]
    name = next((row[1] for row in body if slot_key(row[0]) in names), "")  # if lower-case, it may be a second header
    if (name and not name[0].islower()) or (firsts and not name and _are_slots(firsts, options)):
        return True
    if name and _are_slots([top[0], *(cell for cell in firsts if slot_key(cell) not in names)], options):
        return True
    like_value = bool(top[1]) and not top[1][0].islower()
    like_slots = _has_slot(firsts, options) or (slot_key(top[0]) in names and all(cell[0].islower() for cell in firsts))
    if name or not body or (like_value and like_slots):
        raise _doubt("rows if each row is an entity, or --layout pairs if each is a slot and a value")
    return False


def _are_triples(top: list[str], body: list[list[str]], options: ReadOptions) -> bool:
    if any(top[0] in (row[0], row[2]) or top[2] == row[0] for row in body):
        return True
    if not top[0][0].islower() and all(row[1][:1].islower() for row in [top, *body]) and not _is_slot(top[2], options):
        raise _doubt("rows if the first row is a header, or --layout triples if each is a subject, slot and value")
    return False


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _is_slot(cell: str, options: ReadOptions) -> bool:
    """Whether a cell is made of common slot words, or is a slot that the library has a wording for."""
    key = slot_key(cell[:100])
    return bool(key) and (_SLOT_WORDS.issuperset(key.split()) or options.knows_slot(key))


def _has_slot(cells: Sequence[str], options: ReadOptions) -> bool:
    return any(_is_slot(cell, options) for cell in cells)


def _are_slots(cells: Sequence[str], options: ReadOptions) -> bool:
    """Whether at least half of the cells that are not empty are slots."""
    return 2 * sum(_is_slot(cell, options) for cell in cells) >= sum(map(bool, cells))


def _doubt(choices: str) -> InputError:
    return InputError(f"the layout is in doubt; give --layout {choices}")
