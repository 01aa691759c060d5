"""Tables: frozen sequences of facts, built from mappings, pairs, triples or pandas rows, and checked once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, overload

from realizer.errors import InputError, shown, suggestion
from realizer.facts.cells import MISSING, LeftOut, cell_text, in_order, needs_conversion, plain, too_many_cells
from realizer.facts.nested import Cell, Flattener, Qualified, top_level
from realizer.facts.sample import Sample
from realizer.facts.slots import NAME_KEYS, slot_key
from realizer.limits import MAX_CELLS, MAX_FACTS, MAX_VALUE_LENGTH

__all__ = ["NAME_KEYS", "Fact", "Omission", "Table", "slot_key"]

_SHAPES = "a mapping, (slot, value) pairs or (subject, slot, value) triples"


@dataclass(frozen=True, slots=True)
class Fact:
    """One statement about a subject. `slot` is as typed, and `key` is its normal form, by which facts compare.

    `qualifiers` are (slot, value) pairs. A `boolean` fact was given as True or False, and its value is "yes" or "no".
    A `naming` fact does nothing but name its subject, so any sentence about that subject says it.
    """

    subject: str
    slot: str = field(compare=False)
    value: str
    qualifiers: tuple[tuple[str, str], ...] = ()
    boolean: bool = False
    naming: bool = False
    key: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", slot_key(self.slot))

    def __reduce__(self) -> tuple[object, ...]:  # several times faster than a dataclass's own
        return Fact, (self.subject, self.slot, self.value, self.qualifiers, self.boolean, self.naming)


class Omission(NamedTuple):
    """A fact that is not said, and why: the reason is a noun phrase such as "a row number"."""

    fact: Fact
    reason: str


@dataclass(frozen=True, slots=True, init=False)
class Table(Sequence[Fact]):
    """Facts, from a mapping, (slot, value) pairs, (subject, slot, value) triples, facts, a data frame or a graph.

    `subject=` is the slot whose value names the subject; for triples, it is the subject to put first.
    `triples` says whether each fact came with its own subject.

    The other fields tell how the table was given, and take no part in equality: `subject_slot` is `subject=` itself,
    `slots` are all slots as typed and in order, `empty` those with no value, `omitted` what the reader left out, and
    `sample` the first rows of the table's file.
    """

    facts: tuple[Fact, ...]
    subject: str
    triples: bool
    subject_slot: str | None = field(compare=False, repr=False)
    slots: tuple[str, ...] = field(compare=False, repr=False)
    empty: tuple[str, ...] = field(compare=False, repr=False)
    omitted: tuple[Omission, ...] = field(compare=False, repr=False)
    sample: Sample | None = field(compare=False, repr=False)

    def __init__(self, data: object, subject: str | None = None) -> None:
        check_subject(subject)
        if needs_conversion(data):
            from realizer.inputs.files import converted

            data = converted(data, subject)
        given = data._fields() if isinstance(data, Table) else _Reader().read(data)
        if given["triples"]:
            if subject is not None:
                given["subject"] = _known_subject(given["facts"], subject)
        elif subject is not None or not given["subject"]:
            given["facts"] = _named(given["facts"], subject)
            name = given["subject"] = given["facts"][0].subject
            given["omitted"] = tuple(Omission(replace(fact, subject=name), why) for fact, why in given["omitted"])
        self._fill(given if subject is None else given | {"subject_slot": subject})

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    def _fill(self, values: Mapping[str, Any]) -> "Table":
        for name in _FIELDS:
            object.__setattr__(self, name, values[name])
        return self

    def altered(self, **changes: object) -> "Table":
        """Return this table with other values in some of its fields."""
        return object.__new__(Table)._fill(self._fields() | changes)

    def subset(self, facts: Iterable[Fact]) -> "Table":
        """Return a table of some of these facts, with the same subject and shape."""
        return self.altered(facts=tuple(facts))

    def with_sample(self, sample: Sample) -> "Table":
        """Return this table as a row of the file that `sample` was taken from."""
        return self.altered(sample=sample)

    def __len__(self) -> int:
        return len(self.facts)

    def __iter__(self) -> Iterator[Fact]:
        return iter(self.facts)

    @overload
    def __getitem__(self, index: int) -> Fact: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Fact, ...]: ...
    def __getitem__(self, index: int | slice) -> Fact | tuple[Fact, ...]:
        return self.facts[index]


_FIELDS = tuple(each.name for each in fields(Table))


def check_subject(subject: object) -> None:
    """Refuse a `subject=` that is no string."""
    if not isinstance(subject, str | None):
        raise InputError(f"expected the name of a slot, got {shown(subject)}", "subject")


def _known_subject(facts: Sequence[Fact], subject: str) -> str:
    subjects = dict.fromkeys(fact.subject for fact in facts)
    if subject not in subjects:
        raise InputError(f"no triple has the subject {shown(subject)}{suggestion(subject, subjects)}", "subject")
    return subject


def _named(facts: Sequence[Fact], slot: str | None) -> tuple[Fact, ...]:
    """Give every fact the subject that the naming slot holds."""
    first = {fact.key: fact for fact in reversed(facts)}
    if slot is None:
        default = next((fact for fact in facts if fact.slot != "@type"), facts[0])
        source = next((first[key] for key in NAME_KEYS if key in first), default)
    elif slot_key(slot) in first:
        source = first[slot_key(slot)]
    else:
        raise InputError(f"the table has no value in the slot {shown(slot)}{suggestion(slot, first)}", "subject")
    naming = None if source.qualifiers else source
    named = [Fact(source.value, each.slot, each.value, each.qualifiers, each.boolean, each is naming) for each in facts]
    return tuple(named)


class _Reader:
    """Reads one table's facts, and holds them to the limits."""

    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self.omitted: list[Omission] = []
        self.slots: dict[str, None] = {}
        self.size = 0
        self.cells = 0
        self.flattener = Flattener(self._count_cells)

    def read(self, data: Any) -> dict[str, Any]:
        """Return the fields of a `Table`. The facts have no subject yet, unless they came with one."""
        if isinstance(data, Mapping):
            for slot, cell in top_level(data):
                self._add("", slot, cell, slot[:60] if isinstance(slot, str) and slot.strip() else "table")
            triples = False
        elif isinstance(data, Iterable) and not isinstance(data, str | bytes | bytearray):
            triples = self._read_rows(in_order(data))
        else:
            raise InputError(f"expected {_SHAPES}, got {shown(data)}", "table")
        if not self.facts:
            raise InputError("expected at least one fact with a value, got none", "table")
        filled = {fact.slot for fact in self.facts}
        return {
            "facts": tuple(self.facts),
            "subject": self.facts[0].subject,
            "triples": triples,
            "subject_slot": None,
            "slots": tuple(self.slots),
            "empty": tuple(slot for slot in self.slots if slot not in filled),
            "omitted": tuple(self.omitted),
            "sample": None,
        }

    def _read_rows(self, rows: Iterable[object]) -> bool:
        width = 0
        for index, given in enumerate(rows):
            path = f"table[{index}]"
            row = given if type(given) is tuple else _fact_row(given) if isinstance(given, Fact) else plain(given)
            if not isinstance(row, list | tuple) or len(row) not in (2, 3):
                raise InputError(f"expected (slot, value) or (subject, slot, value), got {shown(row)}", path)
            width = width or len(row)
            if len(row) != width:
                expected = "pair" if width == 2 else "triple"
                raise InputError(f"expected a {expected} like the first row, got {shown(row)}", path)
            self._add(self._label(row[0], "subject", path) if width == 3 else "", row[-2], row[-1], path)
        if width == 3 and isinstance(given, Fact):
            return self._restore_naming()
        return width == 3

    def _restore_naming(self) -> bool:
        """Facts taken from a table of pairs make a table of pairs again. Return whether they are triples instead."""
        subject = self.facts[0].subject if self.facts else ""
        source = next((fact for fact in self.facts if fact.value == subject), None)
        if source is None or any(fact.subject != subject for fact in self.facts):
            return True
        self.facts = list(_named(self.facts, source.slot))
        return False

    def _add(self, subject: str, given: object, cell: object, path: str) -> None:
        if type(given) is str is type(cell) and _is_plain(given) and _is_plain(cell):  # the usual case, kept fast
            self._count_cells(1)
            self._count(1)
            self.facts.append(Fact(subject, given, cell))
            self.slots[given] = None
            return
        for slot, value, place in self.flattener.cells(name := self._label(given, "slot", path), cell, path):
            qualifiers: tuple[tuple[str, str], ...] = ()
            if isinstance(value, Qualified):
                qualifiers, value = self._qualifiers(value.qualifiers), value.value
            if isinstance(value, LeftOut):
                self.omitted.append(Omission(Fact(subject, slot, value.text, qualifiers), value.reason))
                if value.reason != MISSING:
                    continue
            elif text := self._text(value, place):
                self._count(1 + len(qualifiers))
                self.facts.append(Fact(subject, slot, text, qualifiers, isinstance(value, bool)))
            self.slots[slot] = None
        if isinstance(cell, list | tuple) and not cell:
            self.slots[name] = None

    def _qualifiers(self, cells: Sequence[Cell]) -> tuple[tuple[str, str], ...]:
        self._count_cells(len(cells) // 2)  # a long list of values may share a long list of empty qualifiers
        return tuple((slot, text) for slot, value, place in cells if (text := self._text(value, place)))

    def _count_cells(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MAX_CELLS:
            raise too_many_cells()

    def _count(self, facts: int) -> None:
        self.size += facts
        if self.size > MAX_FACTS:
            raise InputError(f"expected at most {MAX_FACTS:,} facts and qualifiers, got more", "table")

    def _label(self, cell: object, what: str, path: str) -> str:
        cell = plain(cell)
        text = self._text(cell, path) if isinstance(cell, str | int) or what == "subject" else ""
        if not text or isinstance(cell, bool):
            raise InputError(f"expected the name of a {what}, got {shown(cell)}", path)
        return text

    @staticmethod
    def _text(cell: object, path: str) -> str:
        try:
            return cell_text(cell)
        except InputError as error:
            raise error.within(path) from None


def _is_plain(text: str) -> bool:
    """Say whether a text is to be taken as it stands."""
    return 0 < len(text) <= MAX_VALUE_LENGTH and text.isascii() and text == text.strip() and "schema" not in text


def _fact_row(fact: Fact) -> tuple[str, str, dict[str, object]]:
    cell: dict[str, Any] = {}
    for slot, value in fact.qualifiers:
        cell.setdefault(slot, []).append(value)
    return fact.subject, fact.slot, cell | {"value": fact.value == "yes" if fact.boolean else fact.value}
