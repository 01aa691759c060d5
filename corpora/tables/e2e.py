"""E2E's restaurants and ViGGO's video games (both CC BY-SA 4.0): `slot[value]` lists, one reference a row.

ViGGO wraps each list in a dialog act. Only its `inform(...)` rows describe their table, so only those are read.
"""

import re
from collections.abc import Collection, Iterator

from corpora.members import Member
from corpora.tables.example import Example, record_of
from realizer.errors import InputError, shown
from realizer.facts.table import Table
from realizer.io.delimited import delimited_rows

_PAIR = re.compile(r"\s*([^\[\],]+)\[([^\]]*)\]\s*(?:,|$)")
_ACT = re.compile(r"(\w+)\((.*)\)", re.DOTALL)
_VIGGO_LISTS = ("genres", "platforms", "player_perspective")  # their values stand between commas


def read_e2e(member: Member) -> Iterator[Example]:
    """Yield each distinct table once, in order of first appearance, with all its references."""
    rows = delimited_rows(member.lines(), member.name)
    tops = ([cell.strip().lower() for cell in cells] for _, cells in rows)
    header = next((top for top in tops if "mr" in top), None)  # below any titles
    if header is None:
        raise InputError("expected E2E's header, with a column 'mr'", member.name)
    groups: dict[str, tuple[Table, list[str]]] = {}
    for line, cells in rows:
        with record_of("E2E", member.name, line):
            if any(cell.strip() for cell in cells[len(header) :]):
                raise InputError(f"expected {len(header)} cells, got {len(cells)}")
            row = dict(zip(header, cells, strict=False))
            meaning = row["mr"].strip()
            if act := _ACT.fullmatch(meaning):
                if act[1] != "inform":
                    continue
                meaning = act[2]
            if meaning not in groups:
                groups[meaning] = (meaning_table(meaning, _VIGGO_LISTS if act else ()), [])
            if reference := row.get("ref", "").strip():
                groups[meaning][1].append(reference)
    yield from (Example(table, tuple(references)) for table, references in groups.values())


def meaning_table(meaning: str, lists: Collection[str] = ()) -> Table:
    """Return the table that "name[Aromi], area[riverside]" stands for. The slots in `lists` have several values."""
    pairs, position = [], 0
    while pair := _PAIR.match(meaning, position):
        slot, value = pair.groups()
        pairs += [(slot, each) for each in (value.split(", ") if slot in lists else [value])]
        position = pair.end()
    if position < len(meaning):
        raise InputError(f"expected slot[value], got {shown(meaning[position:])}")
    return Table(pairs)
