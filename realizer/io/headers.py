"""Find the header of a sheet, and tell from it how the facts are laid out.

    Staff, 2020             a title, which `first_row` passes over
    name,age                "name" and "age" are slots, so this is a header
    Ada,36                  and each row is an entity: the layout is "rows"

Had the sheet begun `name,Ada` and `age,36`, the slots would run down the first column, and the layout would be "pairs".
"""

import re
from collections.abc import Sequence

from realizer.documents.shipped import word_lists
from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, shown, warn
from realizer.facts.table import NAME_KEYS, slot_key
from realizer.io.options import Layout, ReadOptions

_HEADERS = word_lists("sheets")["headers"]
SUBJECT_HEADS = (*_HEADERS["subject"], *NAME_KEYS, "id")
SLOT_HEADS = tuple(_HEADERS["slot"])
VALUE_HEADS = tuple(_HEADERS["value"])
_SLOT_WORDS = frozenset(_HEADERS["slot_words"])
_NUMERIC = re.compile(r"[-+]?\d[\d.,/:-]*")
_YEAR = re.compile(r"(1[6-9]|20)\d\d")
_NAME = re.compile(r"[A-ZÀ-Þ]\S*( \S+)*? [A-ZÀ-Þ]\S*")
_HEADER = re.compile(r"[^\W\d_][\w ./#%&()'’?-]{0,60}")
_RULE = re.compile(r":?-{3,}:?")
_UNSPLIT = re.compile(r"\S(: +| {2,})\S")
_TITLE_ROWS = 10
_JUDGED_CELLS = 50  # of a row, since looking a slot up is slow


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
    telling = [i for i in candidates if known.intersection(slot_key(cell[:100]) for cell in rows[i])]
    roomy = (i for i in widening if widths[i] * 2 > max(widths) or (widths[i] > 1 and _are_slots(rows[i], options)))
    start = max(set(telling) & set(widening), default=next(roomy, 0))
    if max(widths) == 1 and telling[:2] == [0, 1] and column_of(NAME_KEYS, rows[1]) is not None:
        return 1  # one column, under a title such as "Title"
    for index in (i for i in candidates if i >= start):
        cells = list(filter(None, rows[index]))
        if index in telling and (named_layout(cells) or all(_is_slot(cell, options) for cell in cells[:_JUDGED_CELLS])):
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
    return "rows"


def check_is_table(rows: Sequence[Sequence[str]], options: ReadOptions) -> None:
    """Refuse text that only happens to split into rows, such as prose, a log or a program."""
    top = list(filter(None, rows[0]))
    plain = all(map(_HEADER.fullmatch, top))
    if _has_slot(top, options) or (len(top) == 1 and plain and len(top[0].split()) <= 3 and _is_words(top[0])):
        return
    regular = 5 * sum(len(row) == len(rows[0]) for row in rows) >= 4 * len(rows)
    if len(top) < 2 or len(rows) < 2 or not regular or max(len(cell.split()) for cell in top) > 6:
        fix = "if it is a table, name it .csv or give --layout rows"
        raise InputError(f"expected CSV, JSON, xlsx, Parquet or RDF, got text of no known format; {fix}")


def check_header(rows: Sequence[Sequence[str]], start: int, place: str, options: ReadOptions) -> None:
    """Refuse a row of values in the place of the header, since it would be lost and its values said as slots."""
    top, body = rows[start], rows[start + 1 :]
    columns = [column for column, cell in enumerate(top) if cell][:_JUDGED_CELLS]
    cells = [top[column] for column in columns]
    if column_of((*NAME_KEYS, slot_key(options.subject or "name")), top) is not None or _is_slot(cells[0], options):
        return
    if _are_slots(cells, options):
        return
    below = {column: [cell for row in body if (cell := _cell(row, column))] for column in columns}
    worded = 2 * sum(_is_slot(cell, options) or _is_words(cell) for cell in cells) > len(cells)
    alike = bool(body) and all(_shape(top[i]) in map(_shape, below[i]) for i in columns if below[i])
    values = [i for i in columns if _is_value(top[i], below[i])]
    under_header = start and _are_slots(rows[start - 1], options)
    if values or (not worded and (under_header or (alike and any(map(_NAME.fullmatch, cells))))):
        raise InputError(f"expected a header of slots, got {shown(cells)}; add one, or confirm this with --layout rows")
    if alike and not worded and not any(map(_YEAR.fullmatch, cells)):
        warn(
            f"{shown(cells)} is read as the header, though it looks like the rows below; if it is a row, add one", place
        )


def _is_value(cell: str, below: Sequence[str]) -> bool:
    """Whether a would-be header is a number or an address like those below it. "2019" may head amounts."""
    if _YEAR.fullmatch(cell):
        return all(map(_YEAR.fullmatch, below))
    if _NUMERIC.fullmatch(cell) or "@" in cell[1:] or "://" in cell:
        return not below or _shape(cell) in map(_shape, below)
    return False


def _shape(cell: str) -> str:
    """Return a cell's kind: a number, an address, or words in some letter case."""
    if _NUMERIC.fullmatch(cell):
        return "date" if sum(map(cell[1:].count, "-/:")) else "number"
    if "@" in cell or "://" in cell:
        return "address"
    return "upper" if cell.isupper() else "lower" if cell[0].islower() else "capital"


def are_sheet_rows(rows: Sequence[Sequence[str]], options: ReadOptions) -> bool | None:
    """Whether JSON arrays of two or three cells are a header and its rows, and not facts. None means doubt."""
    top, *body = rows
    if not body:
        return False
    slots = [row[-2] for row in body if len(row) > 1 and row[-2]]
    if named_layout(top):
        return True
    if _are_slots(slots, options) and not (len(top) == 3 and all(_is_slot(cell, options) for cell in top)):
        return False
    if all(_is_slot(cell, options) for cell in top):
        return True
    if 2 * sum(cell[0].islower() for cell in slots) > len(slots):
        return False
    if all(cell[:1].islower() or _is_slot(cell, options) for cell in top):
        return True
    return False if _is_slot(top[-2], options) or top[-2][:1].islower() else None


def slot_likeness(keys: Sequence[str], options: ReadOptions) -> float:
    """Rate from 0 to 2 how much some keys look like slots, and not like the names or ids of things."""
    return sum(_is_slot(key, options) + (key[:1].islower() and not key[-1].isdigit()) for key in keys) / len(keys)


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


def _is_words(cell: str) -> bool:
    """Whether a cell is made of ordinary words, as a header is and a name is not."""
    lexicon = Lexicon(None)
    words = re.findall(r"[^\W\d_]+", slot_key(cell[:100]))
    classes = (lexicon.word_classes(word) | lexicon.word_classes(lexicon.singular(word)) for word in words)
    return bool(words) and all(
        word in FUNCTION_WORDS or own - {"proper"} for word, own in zip(words, classes, strict=True)
    )


def _has_slot(cells: Sequence[str], options: ReadOptions) -> bool:
    return any(_is_slot(cell, options) for cell in cells[:_JUDGED_CELLS])


def _are_slots(cells: Sequence[str], options: ReadOptions) -> bool:
    """Whether at least half of the cells that are not empty are slots."""
    cells = cells[:_JUDGED_CELLS]
    return 2 * sum(_is_slot(cell, options) for cell in cells) >= sum(map(bool, cells))


def _doubt(choices: str) -> InputError:
    return InputError(f"the layout is in doubt; give --layout {choices}")
