"""Turn a table into its subjects, each with what is to be said about it.

`{"name": "Ida Brandt", "given name": "Ida", "sex": "female", "born": "1890-03-05"}` has one subject:

    entity        Ida Brandt, a person, "she", in the past tense
    in_name       the name and the given name, which naming her says
    statements    "{adjective} {kind}" with "female", and "was born on {date}" with "March 5, 1890"
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from realizer.errors import InputError, shown, suggestion
from realizer.facts.table import Fact, Omission, Table, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import column_words
from realizer.tables.frames.frame import Frame, RecordKind, Rule, ValueType
from realizer.tables.frames.kinds import kinds_called
from realizer.tables.frames.notation import read_wording
from realizer.tables.frames.placeholders import Shown, show
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.interpret.cautions import Cautions
from realizer.tables.interpret.cells import Cell, CellReader, cell_reader
from realizer.tables.interpret.entity import (
    Entity,
    broad_kind,
    has_personal_name,
    is_in_name,
    is_profile,
    neutral_entity,
    read_entity,
)
from realizer.tables.interpret.full_names import full_names, under_names
from realizer.tables.interpret.matching import headline, statements
from realizer.tables.interpret.names.naming import Namer, Naming
from realizer.tables.interpret.omissions import sift
from realizer.tables.interpret.parties import (
    captioned,
    is_occasion,
    is_of_a_person,
    is_party,
    of_a_dealing,
    of_a_record,
    record_for,
)
from realizer.tables.interpret.profile import NO_PROFILE, ColumnProfile, profile
from realizer.tables.interpret.recognition import Recognition, recognise
from realizer.tables.interpret.rows import Row
from realizer.tables.interpret.sheets import renamed, reread, superfluous
from realizer.tables.interpret.statements import Item, Statement
from realizer.tables.interpret.tense import is_ahead

_NAME_ALONE = "is the subject of this entry"
_SETTING = "on {date}"
_NO_KIND = RecordKind()
_GUESSES_NAMED = 12
_MISTAKEN_KINDS = ("work", "organization", "product")


class Guess(NamedTuple):
    """Something that the table does not settle. `slot` is as typed, or "" where no slot names the subject."""

    slot: str
    reason: str


class Reading(NamedTuple):
    """A subject before any wording is chosen. `headlines` are the whole sentences that may open its text."""

    reader: CellReader
    cells: list[Cell]
    row: Row
    naming: Naming
    entity: Entity
    headlines: tuple[Rule, ...]
    omitted: tuple[Omission, ...]


@dataclass(frozen=True, slots=True)
class Subject:
    """One subject. `key` is the `subject` of its facts, and `in_name` are the facts that its name says.

    `about_name` is what can be said of a subject that has no `statements`. It says some of `in_name` outright.
    `cells` are all its facts as they were read, `record` is its kind of record, and `omitted` what its file shows to
    say nothing.
    """

    key: str
    entity: Entity
    statements: tuple[Statement, ...]
    in_name: tuple[Fact, ...]
    about_name: tuple[Statement, ...] = ()
    cells: tuple[Cell, ...] = ()
    naming: Naming = Naming("")  # noqa: RUF009
    record: RecordKind | None = None
    omitted: tuple[Omission, ...] = ()


@dataclass(frozen=True, slots=True)
class Interpretation:
    """The subjects of a table, in the order in which a text takes them up, and what was left out or guessed."""

    subjects: tuple[Subject, ...]
    triples: bool  # each fact came with a subject of its own
    omitted: tuple[Omission, ...] = ()

    @property
    def subject_slots(self) -> tuple[str, ...]:
        """The slots, as typed, that name the subject."""
        return tuple(cell.fact.slot for cell in self.subjects[0].naming.cells)

    @property
    def guesses(self) -> tuple[Guess, ...]:
        naming = self.subjects[0].naming
        guesses = [Guess(slot, naming.guess) for slot in self.subject_slots or ("",) if naming.guess]
        for statement in (each for subject in self.subjects for each in subject.statements):
            slots = [] if statement.frame.known else [statement.items[0].facts[0].slot]
            slots += [each.slot for item in statement.items for each in item.qualifiers if not each.frame.known]
            guesses += [Guess(slot, "has no frame, so its own words are used") for slot in slots]
        return tuple(dict.fromkeys(guesses))


def interpret(table: Table, frames: Frames, slots: Iterable[str] | None = None) -> Interpretation:
    """Read a table. With `slots`, only those get statements, while all slots still show what the subject is."""
    wanted, profiles = _wanted(table, slots, frames), profile(table.sample)
    kept, omitted = sift(table, frames, profiles, wanted)
    subjects = []
    for facts in _by_subject(table, kept):
        if wanted is None or not table.triples or any(fact.key in wanted for fact in facts):
            subjects.append(_subject(table, facts, wanted, frames, profiles))
    omitted += [each for subject in subjects for each in subject.omitted]
    return Interpretation(tuple(subjects), table.triples, tuple(omitted))


def refuse_guesses(interpretation: Interpretation) -> None:
    """Raise an error that names what had to be guessed, if anything was."""
    if guesses := interpretation.guesses:
        named = [f"{shown(slot)} {reason}" if slot else reason for slot, reason in guesses[:_GUESSES_NAMED]]
        more = f"; and {len(guesses) - _GUESSES_NAMED} more" if guesses[_GUESSES_NAMED:] else ""
        fix = "settle them in a frames file, which `realizer frames FILE` drafts"
        raise InputError(f"strict allows no guesses, but {'; '.join(named)}{more}; {fix}", "table")


def read_subject(
    table: Table, facts: list[Fact], wanted: set[str] | None, frames: Frames, profiles: Mapping[str, ColumnProfile]
) -> Reading:
    """Return what one subject's facts are, and what they are about."""
    if not (names := full_names(table, frames.own)):
        return _read(table, facts, wanted, frames, profiles)
    table, spelled = under_names(table, facts, names)
    wanted = wanted and wanted | {slot_key(name) for slot, name in names.items() if slot_key(slot) in wanted}
    reading = _read(table, spelled, wanted, frames, profile(table.sample))
    return _as_typed(reading, dict(zip(map(id, spelled), facts, strict=True)))


def _as_typed(reading: Reading, typed: Mapping[int, Fact]) -> Reading:
    """Give a reading the table's own facts, in place of those with full names, which `typed` has by their `id`."""
    cells = {
        id(cell): cell._replace(fact=typed[id(cell.fact)], implied=tuple(typed[id(each)] for each in cell.implied))
        for cell in (*reading.cells, *reading.naming.cells)
    }
    told = [cells[id(cell)] for cell in reading.cells]
    naming = reading.naming._replace(cells=tuple(cells[id(cell)] for cell in reading.naming.cells))
    omitted = tuple(Omission(typed[id(fact)], reason) for fact, reason in reading.omitted)
    return reading._replace(cells=told, row=Row(told), naming=naming, omitted=omitted)


def _read(
    table: Table, facts: list[Fact], wanted: set[str] | None, frames: Frames, profiles: Mapping[str, ColumnProfile]
) -> Reading:
    recognition = _of_a_person(recognise(table, facts, frames), table, facts, frames)
    reading = _reading(recognition, table, facts, wanted, frames, profiles)
    is_open = recognition.kind and not (table.sample or frames.own.like)
    is_doubted = is_open and Cautions(reading.cells, reading.reader, False).doubts_kind()
    if is_doubted or _is_mistaken(recognition, reading.naming, reading.cells):
        return _reading(recognition._replace(kind=None), table, facts, wanted, frames, profiles)
    return reading


def _reading(
    recognition: Recognition,
    table: Table,
    facts: list[Fact],
    wanted: set[str] | None,
    frames: Frames,
    profiles: Mapping[str, ColumnProfile],
) -> Reading:
    kind, own = broad_kind(facts, recognition, frames), frames.own
    is_open = not (recognition.kind or own.kind or table.triples)  # nothing says what a row is
    may_be_person = is_open and not recognition.own_noun and _starts_with_person(facts, kind, frames)
    reader = cell_reader(
        frames, recognition, "person" if may_be_person else kind, kind == "person" or not may_be_person
    )
    kept = {*(wanted or ()), slot_key(table.subject_slot or "")}
    cells, omitted = _cells(facts, reader, profiles, kept)
    is_own_subject = own.subjects or table.subject_slot is not None
    naming = Naming(facts[0].subject) if table.triples else Namer(cells, recognition, profiles).naming(table, own)
    naming = naming if is_own_subject else renamed(naming, cells, recognition, profiles)
    if is_open and not (is_own_subject or own.noun):
        if is_party(naming, cells, kind) or is_occasion(naming, Cautions(cells, reader, bool(naming.guess))):
            naming, recognition = record_for(naming.cells[0], naming.cells[0] is cells[0]), Recognition()
        elif naming.is_neutral and not naming.cells and is_of_a_person(cells, kind):
            naming = naming._replace(text="this person")
        elif not table.sample:
            naming = captioned(naming, cells[0])
        if naming.is_neutral:
            reader = cell_reader(frames, recognition, "record", True)
            cells, omitted = _cells(facts, reader, profiles, kept)
            cells = list(map(of_a_record, map(Cautions(cells, reader, True).cell, cells)))
            names = {id(cell.fact) for cell in naming.cells}
            naming = naming._replace(cells=tuple(cell for cell in cells if id(cell.fact) in names))
            return Reading(reader, cells, Row(cells), naming, neutral_entity(naming, frames), own.headlines, omitted)
    named, cautions = set(map(id, naming.cells)), Cautions(() if table.triples else cells, reader, bool(naming.guess))
    if not table.triples:
        cells = [cell if id(cell) in named else cautions.cell(cell) for cell in cells]
    if dealing := _dealing(recognition, naming, is_open):
        cells = [cell if id(cell) in named else of_a_dealing(cell, dealing) for cell in cells]
    row = Row(cells)
    record = recognition.kind or _NO_KIND
    record = replace(record, dated_by=own.dated_by) if own.dated_by else record
    is_shown = recognition.is_sure or naming.phrase or reader.kind == "person"
    noun = (
        (naming.noun if naming.phrase else "")
        or recognition.own_noun
        or record.noun * is_shown
        or (naming.noun if naming.noun in column_words("entities") else "")
    )
    entity = read_entity(
        naming, [cell for cell in cells if id(cell) not in named], row, reader.kind, record, noun, frames
    )
    entity = replace(entity, lapsed=lapsed) if (lapsed := cautions.lapsed()) else entity
    is_loose = is_open and naming.guess and not (own.noun or table.sample) and entity.kind != "person"
    entity = replace(entity, loose=True) if is_loose else entity
    headlines = own.headlines or (() if is_own_subject else cautions.headlines(record.headlines))
    return Reading(reader, cells, row, naming, entity, headlines, omitted)


def _dealing(recognition: Recognition, naming: Naming, is_open: bool) -> str:
    """Return the noun of a row that may be a dealing: its kind's, or the one that it is numbered by."""
    if recognition.kind:
        return recognition.kind.noun if recognition.kind.kind in ("record", "event") else ""
    noun = naming.text.partition(" ")[0]
    return noun if is_open and naming.phrase and noun in word_list("numbered_dealings") else ""


def _is_mistaken(recognition: Recognition, naming: Naming, cells: Sequence[Cell]) -> bool:
    """Say whether a row lacks what its kind is named by, and has another's name instead: no flight has a `driver`."""
    kind = recognition.kind
    if kind and kind.kind in ("record", "event") and not recognition.is_named and _is_misnamed(recognition, naming):
        return True
    if kind is None or recognition.is_named or not kind.subjects or kind.headlines:
        return False
    if naming.cells:
        return bool(naming.guess and kind.kind in ("record", "person") and kinds_called(naming.cells[0].column.text))
    if kind.kind == "person" and not is_of_a_person(cells, kind.kind):
        return True
    foreign = (cell for cell in cells if cell.frame.topic != "record" and cell.value.type is ValueType.TEXT)
    return any(
        kinds_called(cell.column.text) and cell.frame.words.lexicon.is_person(cell.column.text) for cell in foreign
    )


def _is_misnamed(recognition: Recognition, naming: Naming) -> bool:
    """Say whether a dealing has only the name of another thing, such as `store_name`, and no headline to put it in."""
    is_other = bool(recognition.own_noun and kinds_called(recognition.own_noun)) and not naming.phrase
    return is_other and not (recognition.kind and any(_can_head(rule, naming) for rule in recognition.kind.headlines))


def _can_head(headline: Rule, naming: Naming) -> bool:
    return any(f"{{@{cell.frame.name}" in headline.text for cell in naming.cells)


def _of_a_person(recognition: Recognition, table: Table, facts: list[Fact], frames: Frames) -> Recognition:
    """Keep a lone row about a person from being taken for their video or their account, or a singer for a band."""
    kind = recognition.kind
    is_mistakable = kind and (kind.kind in _MISTAKEN_KINDS or kind.name in word_list("kinds_like_people"))
    if kind is None or not is_mistakable or table.sample or frames.own.like or frames.own.kind:
        return recognition
    if is_profile(facts, frames.words):
        return Recognition()
    if frames.words.lexicon.is_person(kind.noun) and has_personal_name(facts[0], frames.words):
        return recognition._replace(kind=_personal(kind))
    return recognition


@lru_cache(maxsize=16)
def _personal(kind: RecordKind) -> RecordKind:
    return replace(kind, kind="person")


def _starts_with_person(facts: list[Fact], kind: str, frames: Frames) -> bool:
    first = facts[0]
    if kind == "any" and has_personal_name(first, frames.words):
        return True
    given, *others = first.value.split() or [""]
    is_named = first.key == "name" and given.lower() in word_list("given_names") and len(others) == 1
    is_named = is_named and others[0].lower() not in word_list("businesses") | word_list("places")
    if kind in ("any", "product") and is_named and any(fact.key in word_list("personal_columns") for fact in facts):
        return True  # though the surname is a common word: Julia Stein
    return first.naming and frames.words.lexicon.is_person(first.key) and not frames.kinds(first.key)


def _cells(
    facts: list[Fact], reader: CellReader, profiles: Mapping[str, ColumnProfile], kept: set[str]
) -> tuple[list[Cell], tuple[Omission, ...]]:
    """Return the cells that are to be said, and those that their file shows to say nothing."""
    cells = reread(reader.read(facts, profiles), reader, profiles)
    omitted = superfluous(cells, profiles, kept, reader.frames.own)
    left_out = {id(each.fact) for each in omitted}
    return [cell for cell in cells if id(cell.fact) not in left_out], omitted


def _subject(
    table: Table, facts: list[Fact], wanted: set[str] | None, frames: Frames, profiles: Mapping[str, ColumnProfile]
) -> Subject:
    reader, cells, row, naming, entity, rules, omitted = read_subject(table, facts, wanted, frames, profiles)
    named = {id(cell) for cell in naming.cells}
    first = headline(rules, row, frames, lambda cell: wanted is None or cell.fact.key in wanted or id(cell) in named)
    said = {id(item.facts[0]) for each in ((first, *first.partners) if first else ()) for item in each.items}
    if first and (entity.introduced or all(id(cell.fact) in said for cell in naming.cells)):
        short = Shown(entity.noun or "record", "the")
        entity, named = replace(entity, name=short, short=short, introduced=True, pronoun="it"), set()
        naming = naming._replace(cells=tuple(cell for cell in naming.cells if id(cell.fact) in said))
    else:
        first, said = None, set()
    rest = [cell for cell in cells if id(cell.fact) not in said]
    in_name = [cell for cell in rest if id(cell) in named or is_in_name(cell, entity)]
    named.update(map(id, in_name))
    rest = [cell for cell in rest if id(cell) not in named and (wanted is None or cell.fact.key in wanted)]
    if first is None and (setting := _setting(naming, rest, profiles)):
        first, rest = _setting_statement(setting), [cell for cell in rest if cell is not setting]
        entity = replace(entity, past=not is_ahead(setting.value.text, entity.today))
    told = [*([first] if first else []), *statements(rest, row, reader)]
    flat = tuple(part for each in told for part in (each, *each.partners))
    about_name = () if flat else _about_name(in_name or cells, naming, row, reader)
    facts_in_name = tuple(fact for cell in in_name for fact in (cell.fact, *cell.implied))
    told_as = reader.recognition.kind or (frames.own if frames.own.noun else None)
    return Subject(facts[0].subject, entity, flat, facts_in_name, about_name, tuple(cells), naming, told_as, omitted)


def _setting(naming: Naming, cells: list[Cell], profiles: Mapping[str, ColumnProfile]) -> Cell | None:
    """Return the date for which a row holds, where there is a row for each year of a country or each day of a shop."""
    recurs = any(
        cell.column.is_("entities") or profiles.get(cell.fact.slot, NO_PROFILE).repeats for cell in naming.cells
    )
    if naming.phrase or not recurs or not any(cell.value.type in (ValueType.NUMBER, ValueType.MONEY) for cell in cells):
        return None
    if any(cell.column.tokens[0] == "current" for cell in cells):  # then not all of the row is of that date
        return None
    dates = (
        cell for cell in cells if cell.column.is_("settings") and cell.value.type in (ValueType.DATE, ValueType.YEAR)
    )
    return next((cell for cell in dates if not cell.fact.qualifiers and cell.frame.kind != "work"), None)


def _setting_statement(cell: Cell) -> Statement:
    words = cell.frame.words
    wordings = read_wording(_SETTING, words, True)
    frame = Frame((cell.column.text,), "any", "identity", wordings, words, role=Role.MOMENT)
    date = show(cell.value.text, "date", words) or Shown(cell.value.text)
    return Statement(frame, wordings[0], (Item((cell.fact,), cell.value.text, date, ()),), wordings)


def _about_name(cells: Sequence[Cell], naming: Naming, row: Row, reader: CellReader) -> tuple[Statement, ...]:
    """Say the parts of the name, or else only that there is such a subject."""
    if parts := [cell for cell in cells if cell not in naming.cells and cell.frame.role is not Role.TYPE]:
        return tuple(statements(parts, row, reader))
    frame = Frame(("name",), "any", "names", (_NAME_ALONE,), reader.frames.words)
    item = Item((cells[0].fact,), cells[0].fact.value, Shown("", type="yes"), ())
    return (Statement(frame, frame.wordings[0], (item,), frame.wordings),)


def _by_subject(table: Table, facts: list[Fact]) -> list[list[Fact]]:
    """Group the facts by subject. A subject follows the one whose facts mention it."""
    groups: dict[str, list[Fact]] = {table.subject: []}
    for fact in facts:
        groups.setdefault(fact.subject, []).append(fact)
    if len(groups) == 1:
        return list(groups.values())
    mentioned = {fact.value for fact in facts if fact.value != fact.subject}
    roots = [subject for subject in groups if subject not in mentioned]
    chosen = table.subject != table[0].subject
    pending = [*([table.subject] if chosen else []), *roots, *groups][::-1]
    ordered = []
    while pending:
        if group := groups.pop(pending.pop(), None):
            ordered.append(group)
            pending += [fact.value for fact in reversed(group) if fact.value in groups]
    return ordered


def _wanted(table: Table, slots: Iterable[str] | None, frames: Frames) -> set[str] | None:
    """Return the keys of the chosen slots, in whichever of their spellings the table has."""
    if slots is None:
        return None
    if isinstance(slots, str | bytes) or not isinstance(slots, Iterable):
        raise InputError(f"expected a list of slots, got {shown(slots)}", "slots")
    keys = dict.fromkeys((*(fact.key for fact in table), *map(slot_key, table.empty)))
    wanted: set[str] = set()
    for n, slot in enumerate(slots):
        key = slot_key(slot) if isinstance(slot, str) else ""
        frame = None if key in keys else frames.find(key, "any")
        matches = [key] if key in keys else [each for each in keys if frame and frames.find(each, "any") is frame]
        if not matches and table.sample and any(slot_key(each) == key for each, _ in table.sample.columns):
            matches = [key]
        if not matches:
            raise InputError(f"the table has no value in the slot {shown(slot)}{suggestion(slot, keys)}", f"slots[{n}]")
        wanted.update(matches)
    if not wanted:
        raise InputError("expected at least one slot, got none", "slots")
    return wanted
