"""Give the tables of a file a sample of its first rows, and go on streaming."""

from collections.abc import Callable, Iterator, Sequence

from realizer.errors import InputError
from realizer.facts.sample import SAMPLE_CELL_LENGTH, SAMPLE_TABLES, Sample
from realizer.facts.table import Table
from realizer.io.records import Record, failing

# Very large tables end the sample early, since its tables are all held in memory.
_MAX_CELLS = 50_000
_MAX_CHARACTERS = 5_000_000


def sampled(
    records: Iterator[Record[Table]], name: str, has_more: Callable[[], bool] = lambda: True
) -> Iterator[Record[Table]]:
    """Yield the records, with one shared `Sample` on their tables.

    The sample also ends when `has_more` says that the next record would have to be waited for.
    """
    first: list[Record[Table]] = []
    cells = characters = 0
    try:
        for record in records:
            first.append(record)
            if isinstance(record.item, Table):
                cells += len(record.item) + len(record.item.empty) + len(record.item.omitted)
                characters += sum(len(fact.value) for fact in record.item)
            elif len(first) == 1:  # reported at once, since the rest of a bad file may be very long
                yield first.pop()
                continue
            if len(first) == SAMPLE_TABLES or cells > _MAX_CELLS or characters > _MAX_CHARACTERS or not has_more():
                break
    except InputError as error:  # what was read before it still comes first
        records = failing(error)
    sample = _sample(name, [record.item for record in first if isinstance(record.item, Table)])
    first.reverse()
    while first:
        yield _with(sample, first.pop())
    yield from (_with(sample, record) for record in records)


def _with(sample: Sample, record: Record[Table]) -> Record[Table]:
    return Record(record.place, record.item.with_sample(sample)) if isinstance(record.item, Table) else record


def _sample(name: str, tables: Sequence[Table]) -> Sample:
    slots = dict.fromkeys(slot for table in tables for slot in table.slots)
    columns = {slot: [""] * len(tables) for slot in slots}
    for row, table in enumerate(tables):
        for fact in table:
            column = columns[fact.slot]
            column[row] = (f"{column[row]}; {fact.value}" if column[row] else fact.value)[:SAMPLE_CELL_LENGTH]
    return Sample(name, tuple((slot, tuple(column)) for slot, column in columns.items()))
