"""Join several rows about one thing into one table's pairs.

    Oak Ring, wood, Small, 18          name: Oak Ring, material: wood,
    Oak Ring, wood, Large, 21          size: Small (price: 18), size: Large (price: 21)

Columns that vary together stay together, as a value with its qualifiers. A column that varies by itself, as each
optional part of a query does, simply has several values.
"""

from collections.abc import Sequence

from realizer.io.cells import is_filled

Pairs = list[tuple[str, object]]


def joined(rows: Sequence[Pairs]) -> Pairs:
    """Return the pairs of rows that have the same slots in the same order."""
    if len(rows) == 1:
        return rows[0]
    columns = [{repr(row[column][1]): row[column][1] for row in rows} for column in range(len(rows[0]))]
    linked = [column for column, values in enumerate(columns) if len(values) > 1]
    for column in list(linked):
        others = [other for other in linked if other != column]
        if len(_distinct(rows, linked)) == len(columns[column]) * len(_distinct(rows, others)):
            linked = others
    pairs: Pairs = []
    for column, values in enumerate(columns):
        if column not in linked:
            pairs += [(rows[0][column][0], value) for value in values.values()]
        elif column == linked[0]:
            pairs += [pair for cells in _distinct(rows, linked) for pair in _qualified(cells)]
    return pairs


def _distinct(rows: Sequence[Pairs], columns: Sequence[int]) -> list[Pairs]:
    parts = ([row[column] for column in columns] for row in rows)
    return list({repr(part): part for part in parts}.values())


def _qualified(cells: Pairs) -> Pairs:
    """Make the first value of some cells a fact, and the other values its qualifiers."""
    filled = [pair for pair in cells if is_filled(pair[1])]
    rest = [pair for pair in cells if not is_filled(pair[1])]
    if len(filled) < 2:
        return filled + rest
    (slot, value), *others = filled
    qualified: dict[str, list[object]] = {"value": [value]}
    for key, qualifier in others:
        qualified.setdefault("Value" if key == "value" else key, []).append(qualifier)
    return [(slot, qualified), *rest]
