"""Let a table be read under the full names of its abbreviated columns, while its facts keep their slots as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from realizer.facts.sample import Sample
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.frames.abbreviations import spelled_names
from realizer.tables.frames.columns import column_key
from realizer.tables.frames.frame import RecordKind

_MOST_FACTS = 200


def full_names(table: Table, own: RecordKind) -> Mapping[str, str]:
    """Return the full name of each abbreviated slot. All rows of a file get the same."""
    if table.triples or len(table) > _MOST_FACTS:
        return {}
    if table.sample:
        return _of_a_file(table.sample, own)
    cells: dict[str, list[str]] = {slot: [] for slot in table.slots}
    for fact in table:
        cells.setdefault(fact.slot, []).append(fact.value)
    return _unexplained(spelled_names(list(cells.items())), own)


def under_names(table: Table, facts: Sequence[Fact], names: Mapping[str, str]) -> tuple[Table, list[Fact]]:
    """Return a table and some of its facts, with other names for some of the slots."""
    renamed = {id(fact): replace(fact, slot=names[fact.slot]) for fact in table if fact.slot in names}
    chosen = (name for slot, name in names.items() if slot_key(slot) == slot_key(table.subject_slot or ""))
    other = table.altered(
        facts=tuple(renamed.get(id(fact), fact) for fact in table),
        slots=tuple(names.get(slot, slot) for slot in table.slots),
        empty=tuple(names.get(slot, slot) for slot in table.empty),
        subject_slot=next(chosen, table.subject_slot),
        sample=table.sample and _renamed(table.sample, tuple(names.items())),
    )
    return other, [renamed.get(id(fact), fact) for fact in facts]


@lru_cache(maxsize=16)
def _of_a_file(sample: Sample, own: RecordKind) -> Mapping[str, str]:
    return _unexplained(spelled_names(sample.columns), own)


@lru_cache(maxsize=16)
def _renamed(sample: Sample, pairs: tuple[tuple[str, str], ...]) -> Sample:
    names = dict(pairs)
    return Sample(sample.name, tuple((names.get(slot, slot), cells) for slot, cells in sample.columns))


def _unexplained(names: dict[str, str], own: RecordKind) -> dict[str, str]:
    """Leave as typed the columns that the user's frames file tells of."""
    return {slot: name for slot, name in names.items() if not _is_explained(column_key(slot), own)}


def _is_explained(key: str, own: RecordKind) -> bool:
    frame = own.index.get(key)
    if frame and (frame.source or frame.value_type or frame.unit or frame.format or frame.values or frame.role):
        return True
    return key in own.dated_by or any(f"{{@{key}{end}" in text for text in own.subjects for end in "}:")
