"""Show how a file's rows were read, and draft the frames file in which a user can correct that.

The draft changes nothing until it is edited. It spells out each guess, so that `strict` accepts it afterwards. A
column that has a shipped frame is listed with no wording of its own, and keeps that frame.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from realizer.errors import InputError
from realizer.facts.cells import MISSING
from realizer.facts.sample import SAMPLE_TABLES
from realizer.facts.table import Table
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.frame import ValueType
from realizer.tables.frames.wording import PARTNER, SUBJECT
from realizer.tables.interpret import Statement, Subject, interpret
from realizer.tables.interpret.rows import Row

Say = Callable[[Table, Sequence[str]], str]  # the text of some slots of a table
_PLAIN_KEY = re.compile(r"[A-Za-z][\w .()/%-]*(?<! )")
_LONGEST_SAMPLE = 200


@dataclass(frozen=True)
class ColumnReading:
    """How one column is read. `use` is "subject", "said", "joined" (to another's value) or "omitted"."""

    slot: str
    type: str
    use: str
    guessed: bool = False
    wordings: tuple[str, ...] = ()
    sample: str = ""  # a sentence that says it, or why it is omitted
    said_with: tuple[str, ...] = ()  # the slots of its wording


@dataclass(frozen=True)
class FileReading:
    """How a file is read. `like` is its shipped kind of record, and `subject` a pattern such as "order {@id}"."""

    like: str
    noun: str
    kind: str
    subject: str
    subject_guessed: bool
    columns: tuple[ColumnReading, ...]


def read_file(tables: Iterable[Table], frames: Frames, say: Say) -> FileReading:
    """Return how the first tables of a file are read, with the columns in the order in which they are told."""
    frames, columns = replace(frames, strict=False), dict[str, ColumnReading]()
    first: Subject | None = None
    for table in islice(tables, SAMPLE_TABLES):
        interpretation = interpret(table, frames)
        first = first or interpretation.subjects[0]
        omitted = [ColumnReading(fact.slot, "", "omitted", sample=why) for fact, why in interpretation.omitted]
        for column in (*(each for subject in interpretation.subjects for each in _columns(subject)), *omitted):
            known = columns.get(column.slot)
            if known is None or (known.use == "omitted" and column.use != "omitted"):
                sample = say(table, column.said_with) if column.use == "said" else column.sample
                columns[column.slot] = replace(column, sample=sample)
            elif known.use == column.use == "said" and column.guessed:
                wordings = tuple(dict.fromkeys((*known.wordings, *column.wordings)))
                columns[column.slot] = replace(known, guessed=True, wordings=wordings)
    if first is None:
        raise InputError("expected at least one table, got none")
    like, entity = first.record.name.partition("/")[2] if first.record else "", first.entity
    return FileReading(like, entity.noun, entity.kind, _subject(first), bool(first.naming.guess), (*columns.values(),))


def _columns(subject: Subject) -> Iterator[ColumnReading]:
    types = {cell.fact.slot: str(cell.value.type) for cell in subject.cells}
    told = {item.facts[0].slot for each in subject.statements for item in each.items}
    yield from (ColumnReading(each.slot, types.get(each.slot, ""), "subject") for each in subject.in_name)
    for statement in subject.statements:
        whole = next(
            (each for each in subject.statements if any(statement is other for other in each.partners)), statement
        )
        together = tuple(each.items[0].facts[0].slot for each in (whole, *whole.partners))
        wordings = (_wording(statement, Row(subject.cells)),)
        for slot in dict.fromkeys(fact.slot for item in statement.items for fact in item.facts):
            yield ColumnReading(slot, types[slot], "said", not statement.frame.known, wordings, "", together)
        yield from (ColumnReading(each.slot, "text", "joined") for each in statement.implied if each.slot not in told)


def _wording(statement: Statement, row: Row) -> str:
    """Return a statement's wording as a frames file has it, with other columns by their names in this file."""

    def named(partner: re.Match[str]) -> str:
        cells = row.find(partner[1])
        return partner[0].replace(partner[1], cells[0].fact.slot, 1) if cells else partner[0]

    wording = next((each for each in statement.options if each.is_clause), statement.wording)
    return PARTNER.sub(named, wording.text).replace(f"{SUBJECT}'s ", "'s ", 1)


def _subject(subject: Subject) -> str:
    naming = subject.naming
    if not naming.phrase:
        return " ".join(f"{{@{cell.fact.slot}}}" for cell in naming.cells)
    pattern = naming.text
    for cell in naming.cells:
        text = next((each for each in (cell.fact.value, cell.value.text) if each in pattern), None)
        is_date = cell.value.type is ValueType.DATE
        start, found, end = pattern.rpartition(" for ") if is_date else pattern.partition(text or "\0")
        pattern = f"{start}{found * is_date}{{@{cell.fact.slot}}}{end * (not is_date)}" if found else pattern
    return pattern


def draft(reading: FileReading) -> str:
    """Return a frames file, in YAML, that says what was read."""
    own = "" if reading.subject_guessed else "# "
    lines = [
        "# Check each line marked GUESS, edit what reads badly, and pass this file as --frames.",
        "# Above each column stands a sample of what it gives. Columns are told in this order.",
        "version: 2",
        f"like: {reading.like or 'none'}  # the shipped kind of record whose wordings are used",
        f"noun: {_quoted(reading.noun)}".removesuffix(' ""') + "  # what one row is",
        f"class: {reading.kind}  # person, place, organization, work, product, species, event, record or any",
        f"{own}subject: {_quoted(reading.subject)}{'  # GUESS' * reading.subject_guessed}",
    ]
    skipped = [each for each in reading.columns if each.use == "omitted" and each.sample != MISSING]
    lines += ["skip:  # columns that are not said", *(f"  - {_key(each.slot)}  # {each.sample}" for each in skipped)]
    lines += ["missing: []  # cells that stand for no value, such as -999", "frames:"]
    for column in (each for each in reading.columns if each.use == "said"):
        lines.append(f"  # {_comment(column.sample)}")
        if column.guessed:
            lines.append(f"  {_key(column.slot)}: {_quoted(' | '.join(column.wordings))}  # GUESS ({column.type})")
        else:
            lines.append(f"  {_key(column.slot)}:  # {_comment(_quoted(column.wordings[0]))} ({column.type})")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    """Return a string in the YAML quotes that need fewer escapes."""
    if '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    return "".join(
        each if each.isprintable() else json.dumps(each)[1:-1] for each in json.dumps(text, ensure_ascii=False)
    )


def _key(slot: str) -> str:
    return slot if _PLAIN_KEY.fullmatch(slot) and slot.lower() not in ("true", "false", "null") else _quoted(slot)


def _comment(text: str) -> str:
    text = "".join(each if each.isprintable() else " " for each in text)
    return text if len(text) <= _LONGEST_SAMPLE else f"{text[:_LONGEST_SAMPLE]}..."
