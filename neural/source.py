"""What the model reads: plain records, made from a table or written directly."""

from dataclasses import dataclass

from realizer.facts.table import Table, slot_key

__all__ = ["Pair", "Record", "Source", "Target"]


@dataclass(frozen=True, slots=True)
class Record:
    """One row of a source.

    `slot` is words between spaces, and `subject` is for triples only. `flags` are symbols that the model reads with
    the value and never writes. `aliases` are other ways in which training texts spell the value. A search can be told
    to copy every `required` value.
    """

    slot: str
    value: str = ""
    subject: str = ""
    flags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    required: bool = True


@dataclass(frozen=True, slots=True)
class Source:
    """Records, and flags that hold for all of them. With `merge`, equal values are one thing to copy."""

    records: tuple[Record, ...]
    flags: tuple[str, ...] = ()
    merge: bool = True

    @classmethod
    def from_table(cls, table: Table) -> "Source":
        """Return a record for each fact, each followed by a record for each of its qualifiers."""
        records = []
        for fact in table:
            records.append(Record(fact.key, fact.value, fact.subject if table.triples else ""))
            records += [Record(slot_key(slot), value, flags=("qualifier",)) for slot, value in fact.qualifiers]
        return cls(tuple(records))


Target = str | tuple[str | int, ...]
"""Plain text, or its tokens, where a number stands for the value of the record with that index."""

Pair = tuple[Source, Target]
