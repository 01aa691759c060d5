"""Tables from the data frames of pandas, Polars and Arrow, and from Parquet files."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

from realizer.errors import InputError, require, warn
from realizer.facts.cells import library_of, unwidened
from realizer.facts.table import NAME_KEYS, Table
from realizer.io.cells import Row
from realizer.io.headers import VALUE_HEADS, column_of
from realizer.io.layouts import headed_tables, sheet_tables
from realizer.io.options import ReadOptions
from realizer.io.records import Record

_COLUMNS = "the data frame's columns"
_BATCH_ROWS = 1024


def is_data_frame(data: object) -> bool:
    """Whether something is a data frame, and not one row of it."""
    return hasattr(data, "itertuples") or (library_of(data) in ("polars", "pyarrow") and hasattr(type(data), "schema"))


def data_frame_records(data: Any, options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield a data frame's tables."""
    if hasattr(data, "itertuples"):
        return _pandas_records(data, options)
    if library_of(data) == "pyarrow":
        return _arrow_records(data.schema, data.to_batches() if hasattr(data, "to_batches") else [data], "", options)
    data = data.lazy().collect()
    short = [data[name].cast(str).cast(float) for name, kind in data.schema.items() if str(kind) == "Float32"]
    return headed_tables(Row(_COLUMNS, data.columns), _rows(data.with_columns(short).iter_rows(), ""), options)


def parquet_records(stream: IO[bytes], name: str, options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield the tables of a Parquet file, a batch of rows at a time."""
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    try:
        file = parquet.ParquetFile(stream)
        yield from _arrow_records(file.schema_arrow, file.iter_batches(_BATCH_ROWS), name, options)
    except (arrow.ArrowException, OSError, OverflowError, UnicodeError) as error:
        raise InputError(f"cannot be read as a Parquet file ({error})", name) from None


def one_table(data: Any, options: ReadOptions) -> object:
    """Return the pairs of a pandas row, or the one table of a data frame."""
    if is_data_frame(data):
        tables = [record.checked() for record in islice(data_frame_records(data, options), 2)]
        if len(tables) > 1:
            fix = "give one row, or loop over realizer.inputs.files.load_tables(frame)"
            raise InputError(f"expected one table, got a data frame of several; {fix}", "table")
        return tables[0] if tables else []
    if not hasattr(data, "iloc"):
        return data
    slots = _slots(data.index)
    pairs = list(zip(slots, map(_typed, data), strict=True))
    indexed_by_name = isinstance(data.name, str) and column_of(VALUE_HEADS, [data.name]) is None
    unnamed = options.subject is None and column_of(NAME_KEYS, slots) is None
    return [("name", data.name), *pairs] if indexed_by_name and unnamed else pairs


def _pandas_records(data: Any, options: ReadOptions) -> Iterator[Record[Table]]:
    """An index of names, or one with a name of its own, counts as the first column."""
    levels = [name or "" for name in data.index.names]
    if not any(levels) and (
        data.index.inferred_type != "string" or column_of(NAME_KEYS, _slots(data.columns)) is not None
    ):
        levels = []
    indexed = data.itertuples(name=None)
    rows = _rows(((*(index if len(levels) > 1 else [index] * len(levels)), *cells) for index, *cells in indexed), "")
    if not levels and list(data.columns) == list(range(data.shape[1])):  # pandas' own numbers, and no header
        return sheet_tables((row for row in rows if any(row.texts())), options)
    return headed_tables(Row(_COLUMNS, [*levels, *_slots(data.columns)]), rows, options)


def _arrow_records(schema: Any, batches: Iterable[Any], name: str, options: ReadOptions) -> Iterator[Record[Table]]:
    binary = [field.name for field in schema if "binary" in str(field.type).partition("<")[0]]
    if binary:
        warn(f"columns of binary data are left out: {', '.join(binary)}", name)
    columns = [column for column, field in enumerate(schema) if field.name not in binary]
    columns.sort(key=lambda column: schema.names[column] != "__index_level_0__")  # pandas stores its index last
    cells = (row for batch in batches for row in zip(*(_listed(batch[i]) for i in columns), strict=True))
    return headed_tables(Row(name or _COLUMNS, [schema.names[i] for i in columns]), _rows(cells, name), options)


def _listed(column: Any) -> list[object]:
    if str(column.type) == "float":  # a 32-bit 0.1 would grow into 0.10000000149
        column = column.cast("string").cast("double")
    return list(column.to_pylist(maps_as_pydicts="lossy"))


def _slots(labels: Any) -> list[str]:
    return [" ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label) for label in labels]


def _typed(cell: object) -> object:
    cell = unwidened(cell)
    return None if isinstance(cell, float) and cell != cell else cell


def _rows(rows: Iterable[Iterable[object]], name: str) -> Iterator[Row]:
    """Rows are counted from 0, as these libraries count them."""
    for position, cells in enumerate(rows):
        yield Row(f"{name}, row {position}" if name else f"row {position}", list(map(_typed, cells)))
