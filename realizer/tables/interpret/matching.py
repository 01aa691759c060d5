"""Match a subject's cells with wordings, and so make its statements.

The facts `occupation: Poet`, `occupation: Critic` and `born: 1890-03-05` give two statements:

    is {noun}             a poet, a critic
    was born on {date}    March 5, 1890

Values of one slot that take the same wording are gathered in a list. A wording over several columns takes the cells
of the others along, as its partners.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from realizer.english.date_reading import read_date
from realizer.facts.table import Fact, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import column_key, column_text, read_column
from realizer.tables.frames.frame import TOPICS, Frame, Rule, ValueType, with_source
from realizer.tables.frames.guessing.frames import guessed_qualifier
from realizer.tables.frames.notation import read_headline
from realizer.tables.frames.placeholders import SEVERAL, Shown, show, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.units import grouped
from realizer.tables.frames.vocabulary import vocabulary
from realizer.tables.frames.wording import PARTNER, Wording
from realizer.tables.interpret.cells import Cell, CellReader
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.overlaps import without_overlaps
from realizer.tables.interpret.profile import NO_PROFILE
from realizer.tables.interpret.rows import Row
from realizer.tables.interpret.statements import Item, Qualifier, Statement, is_country, series_of
from realizer.tables.interpret.values import Evidence, Value, read_value

MAX_LIST = 12  # values in one list
_MAX_LIST_LENGTH = 2000  # characters
_YEAR = re.compile(r"\b[12]\d{3}\b")
_TOPIC_ORDER = {topic: place for place, topic in enumerate(TOPICS)}


@dataclass(frozen=True)
class _Barred:
    """The contexts that a subject's slots and values do not show. Each is tried only when a wording asks."""

    texts: str

    def __contains__(self, context: str) -> bool:
        return bool(context) and not re.search(vocabulary().contexts[context], self.texts)

    def allowed(self, frame: Frame) -> list[Wording]:
        return [each for each in frame.wordings if each.context not in self]


def statements(cells: Sequence[Cell], row: Row, reader: CellReader) -> list[Statement]:
    """Return the statements of these cells, in the order in which a text tells them. `row` has the whole row."""
    unsaid = [cell for cell in row.types if all(cell is not each for each in cells)]  # "the Siege of Acre" is one
    texts = "\n".join(f"{cell.fact.key}\n{cell.fact.value[:100]}" for cell in (*unsaid, *cells))
    barred, result = _Barred(texts), []
    for series in _by_series(cells):
        result += _matched(series, Row(series, numbered=True) if _series(series[0]) else row, reader, barred)
    result.sort(key=lambda each: (_TOPIC_ORDER[each.frame.topic], each.series, each.frame.rank))
    if order := reader.frames.own.order:
        result.sort(key=lambda each: order.get(column_key(each.items[0].facts[0].slot), len(order)))
    return without_overlaps(_without_repeats(result))


def _series(cell: Cell) -> str:
    return series_of(cell.fact, cell.frame)


def _by_series(cells: Sequence[Cell]) -> Iterable[list[Cell]]:
    """Keep each of a person's offices and clubs with its own dates: `office2` with `term_start2`."""
    series: dict[str, list[Cell]] = {}
    for cell in cells:
        series.setdefault(_series(cell), []).append(cell)
    return series.values()


def _matched(cells: Sequence[Cell], row: Row, reader: CellReader, barred: _Barred) -> list[Statement]:
    free = {id(cell): cell for cell in cells}
    result = []
    for cell in sorted((cell for cell in cells if cell.frame.has_rules), key=lambda cell: cell.frame.rank):
        if (
            id(cell) in free
            and not row.statement_of_fact(cell.frame)
            and (joint := _joint(cell, row, free, reader.frames, barred))
        ):
            result.append(joint)
    slots: dict[tuple[object, bool | None], list[Cell]] = {}
    numeric = {cell.fact.key for cell in cells if cell.value.type in (ValueType.NUMBER, ValueType.MONEY)}
    for cell in free.values():
        if cell.frame.has_rules and (text := row.statement_of_fact(cell.frame)):
            cell = cell._replace(frame=with_source(cell.frame, (text,)), value=Value("yes", ValueType.FLAG, True))
        elif cell.frame.has_rules:
            cell = cell._replace(frame=row.settled_frame(cell.frame, lambda _: False))
            fitting = _fitting(cell, barred.allowed(cell.frame))
            cell = cell if any(each.is_clause for each in fitting) else reader.guessed(cell)
        slot = cell.frame if cell.frame.known else (cell.fact.key, cell.frame.wordings)
        is_one_column = cell.frame.topic != "record" and cell.fact.key not in numeric
        is_one_column &= cell.frame.topic != "sport" or read_date(cell.value.text) is None  # a debut's day and its year
        slots.setdefault((slot if is_one_column else (slot, cell.fact.key), cell.value.answer), []).append(cell)
    groups = _for_one_thing(_told_apart(list(slots.values()), reader), result, reader)
    return result + [statement for group in groups for statement in _slot_statements(group, reader.frames, barred)]


def headline(rules: Sequence[Rule], row: Row, frames: Frames, is_wanted: Callable[[Cell], bool]) -> Statement | None:
    """Return the first of these whole sentences that holds in the row."""
    for rule in rules:
        if text := row.settled(rule, is_wanted):
            key, placeholder = PARTNER.findall(text)[0]
            wording = read_headline(PARTNER.sub(f"{{{placeholder or 'name'}}}", text, count=1), frames.words)
            if statement := _in_wording(row.find(key), wording):
                return _with_partners(statement, key, row)
    return None


def _told_apart(groups: list[list[Cell]], reader: CellReader) -> Iterator[list[Cell]]:
    """Keep a frame for one column only. Under it, `price` and `cost` would seem to give one fact two values."""
    first: dict[Frame, list[Cell]] = {}
    for group in sorted(groups, key=lambda each: each[0].value.type is not ValueType.MONEY):  # a sum before a size
        first.setdefault(group[0].frame, group)
    for group in groups:
        taken = first[group[0].frame]
        is_same = [cell.value.text for cell in taken] == [cell.value.text for cell in group]
        clashes = group[0].frame.known and taken[0].fact.key != group[0].fact.key and not is_same
        yield [reader.guessed(cell) for cell in group] if clashes and group[0].value.answer is None else group


def _for_one_thing(groups: Iterable[list[Cell]], told: list[Statement], reader: CellReader) -> Iterator[list[Cell]]:
    """Let only one column be what a record "is for". The others are said in their own words."""
    is_taken = any(_is_purpose(each.wording) for each in told)
    for group in groups:
        cell = group[0]
        is_purpose = cell.frame.topic == "record" and not cell.frame.own and cell.value.type is not ValueType.FLAG
        is_purpose = is_purpose and any(map(_is_purpose, list(_fitting(cell, cell.frame.wordings))[:1]))
        yield [reader.guessed(each) for each in group] if is_purpose and is_taken else group
        is_taken |= is_purpose


def _is_purpose(wording: Wording) -> bool:
    return wording.verb == "be" and wording.first_preposition == "for" and wording.start == "subject"


def _fitting(cell: Cell, wordings: Sequence[Wording], keep_gloss: bool = False) -> dict[Wording, Shown]:
    """Return the wordings that fit a cell, each with the value as it shows it."""
    if cell.value.answer is not None:
        return {each: Shown("", type=cell.value.text) for each in wordings if not each.type}
    shown = ((each, displayed(cell.value, each, cell.frame, cell.fact.key, keep_gloss)) for each in wordings)
    return {wording: value for wording, value in shown if value}


def _joint(cell: Cell, row: Row, free: dict[int, Cell], frames: Frames, barred: _Barred) -> Statement | None:
    """Return a cell's statement if its best wording says other columns too, and take their cells out of `free`."""
    group = [each for each in free.values() if each.fact.key == cell.fact.key and each.frame is cell.frame]
    frame = row.settled_frame(cell.frame, lambda other: id(other) in free and other.fact.key != cell.fact.key)
    fitting = list(_fitting(cell._replace(frame=frame), barred.allowed(frame)))
    options = tuple(each for each in fitting if each.partners == fitting[0].partners)
    if not options or not options[0].partners or not any(each.is_clause for each in options):
        return None
    if not all(_fitting(each, options) for each in group):
        return None
    frame = with_source(frame, options)
    found = list(_slot_statements([each._replace(frame=frame) for each in group], frames, barred))
    if len(found) != 1 or (joint := _with_partners(found[0], column_key(cell.column.slot), row)) is None:
        return None
    for each in (*group, *(other for key, _ in options[0].partners for other in row.find(key))):
        free.pop(id(each), None)
    return joint


def _with_partners(statement: Statement, own_key: str, row: Row) -> Statement | None:
    """Add a statement for each other column of the wording. It has the same words, with that column as the value."""
    wording, partners = statement.wording, []
    text = wording.text.replace(f"{{{wording.type}}}", f"{{@{own_key}:{wording.type}}}")
    for key, placeholder in wording.partners:
        own = re.sub(rf"\{{@{re.escape(key)}(:[^{{}}]*)?\}}", f"{{{placeholder}}}", text)
        if (partner := _in_wording(row.find(key), replace(wording, text=own, type=placeholder))) is None:
            return None
        partners.append(replace(_on_same_day(partner, statement), is_partner=True))
    return replace(statement, partners=tuple(partners))


def _on_same_day(end: Statement, start: Statement) -> Statement:
    """Give only the time of an end that falls on the day of its start."""
    day, at, time = end.items[0].shown.text.partition(" at ")
    if (
        not (at and end.items[0].shown.type == "date" and start.items[0].shown.text.startswith(day + at))
        or end.items[1:]
    ):
        return end
    return replace(end, items=(end.items[0]._replace(shown=Shown(time, type="time")),))


def _in_wording(cells: Sequence[Cell], wording: Wording) -> Statement | None:
    """Return a column's statement in a wording that is not its frame's own."""
    frame = _with_wording(cells[0].frame, wording)
    items = []
    for cell in cells:
        if (shown := displayed(cell.value, wording, frame, cell.fact.key)) is None:
            return None
        items.append(Item((cell.fact,), cell.value.text, shown, ()))
    return Statement(frame, wording, tuple(items), (wording,), None, cells[0].value.type, implied=cells[0].implied)


@lru_cache(maxsize=1024)
def _with_wording(frame: Frame, wording: Wording) -> Frame:
    return replace(frame, source=(wording, *(each for each in frame.wordings if not each.partners)), known=True)


def _read_qualifiers(fact: Fact, frames: Frames, barred: _Barred) -> tuple[Qualifier, ...]:
    """Return a fact's qualifiers with their wordings, in the order in which they are said."""
    words, qualifiers = frames.words, []
    for slot, given in fact.qualifiers:
        column, known = read_column(slot, words), frames.find(slot_key(slot), "qualifier")
        unit = column.unit if column.certain and not known else None
        value = read_value(" ".join(given.split()), Evidence(column, NO_PROFILE, known, unit), words)
        text = without_gloss(value.text, words)
        guessed = guessed_qualifier(column_text(column, unit is not None and text != given, (), words), words)
        options = (
            (frame, wording)
            for frame in (known, guessed)
            for wording in (frame.wordings if frame else ())
            if frame and wording.context not in barred
        )
        fits = (
            Qualifier(slot, frame, each, shown) for frame, each in options if (shown := show(text, each.type, words))
        )
        found = next(fits)
        if found.shown.type == "number" and found.wording.next_word:  # a count, and no year or code
            found = found._replace(shown=found.shown._replace(text=grouped(found.shown.text)))
        qualifiers.append(found)
    qualifiers.sort(key=lambda qualifier: qualifier.frame.rank)
    if any(each.frame.role is Role.START for each in qualifiers):  # "until 1933", but "from 1921 to 1933"
        qualifiers = [each._replace(wording=each.frame.paired_wording or each.wording) for each in qualifiers]
    return tuple(qualifiers)


def _without_repeats(ordered: list[Statement]) -> list[Statement]:
    """Let one statement carry the facts of two slots that would read the same."""
    distinct: dict[object, Statement] = {}
    for statement in ordered:
        key = (statement.wording, statement.answer, statement.partners, *(item[2:] for item in statement.items))
        if first := distinct.get(key):
            pairs = zip(first.items, statement.items, strict=True)
            statement = replace(first, items=tuple(own._replace(facts=own.facts + other.facts) for own, other in pairs))
        distinct[key] = statement
    return list(distinct.values())


def _slot_statements(group: list[Cell], frames: Frames, barred: _Barred) -> Iterator[Statement]:
    frame, value_type, answer = group[0].frame, group[0].value.type, group[0].value.answer
    repeats: dict[tuple[str, object], list[Cell]] = {}
    first_spellings: dict[object, str] = {}  # of each value: "25 July 2014" and "July 25 2014" are one
    for cell in group:
        date = read_date(cell.value.text)
        is_plain_day = date and date.day and date.year and " at " not in date.text
        value = first_spellings.setdefault(date[1:] if date and is_plain_day else cell.value.text, cell.value.text)
        repeats.setdefault((value, cell.fact.qualifiers), []).append(cell)
    titles = [without_gloss(value, frames.words) for value in {value for value, _ in repeats}]
    keep_glosses = len(set(titles)) < len(titles)
    usable = [each for each in barred.allowed(frame) if _suits_count(each, len(repeats))]
    if len(repeats) > 1 and not frame.known:  # `classes: 4, 35` counts nothing
        usable = [each for each in usable if each.type not in ("number", "count", "scaled", "lone")]
    lists: dict[tuple[Wording, ...], list[Item]] = {}
    for (value, _), cells in repeats.items():
        first = cells[0]._replace(value=cells[0].value._replace(is_member=len(repeats) > 1))
        fitting = _fitting(first, usable, keep_glosses)
        fitting = fitting if any(each.is_clause for each in fitting) else _fitting(first, usable)
        qualifiers = _read_qualifiers(cells[0].fact, frames, barred)
        item = Item(tuple(cell.fact for cell in cells), value, next(iter(fitting.values())), qualifiers)
        lists.setdefault(tuple(fitting), []).append(item)
    implied = group[0].implied
    for options, items in _by_first_wording(lists):
        if frame.topic in ("birth", "death"):
            items.sort(key=is_country)
        elif options[0].type == "event" and all(_YEAR.search(item.value) for item in items):
            items.sort(key=lambda item: _YEAR.findall(item.value))
        for chunk in _chunks(items, MAX_LIST if answer is None else 1):
            yield Statement(frame, options[0], chunk, options, answer, value_type, implied=implied)


def _suits_count(wording: Wording, values: int) -> bool:
    """Say whether a wording can be used for a slot with this many values. Only one can stand before a noun."""
    return wording.start != "before" if values > 1 else wording.type not in SEVERAL


def _by_first_wording(
    lists: dict[tuple[Wording, ...], list[Item]],
) -> Iterator[tuple[tuple[Wording, ...], list[Item]]]:
    """Join the lists whose best wording and best clause are the same, and keep the wordings that fit them all."""
    joined: dict[tuple[Wording, Wording], tuple[tuple[Wording, ...], list[Item]]] = {}
    for options, items in lists.items():
        clause = next(option for option in options if option.is_clause)
        shared, earlier = joined.get((options[0], clause), (options, []))
        joined[options[0], clause] = tuple(option for option in shared if option in options), earlier + items
    return iter(joined.values())


def _chunks(items: list[Item], limit: int) -> Iterator[tuple[Item, ...]]:
    """Cut a long list into parts of about the same size."""
    weight = max(len(item.value) + 40 * len(item.qualifiers) for item in items)
    limit = max(1, min(limit, _MAX_LIST_LENGTH // weight))
    size = -(-len(items) // -(-len(items) // limit))
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))
