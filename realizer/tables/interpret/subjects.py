"""Turn a table into its subjects, each with what is to be said about it.

`{"name": "Ida Brandt", "given name": "Ida", "sex": "female", "born": "1890-03-05"}` has one subject:

    entity        Ida Brandt, a person, "she", in the past tense
    in_name       the name and the given name, which naming her says
    statements    "{adjective} {kind}" with "female", and "was born on {date}" with "March 5, 1890"
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from realizer.errors import InputError, shown, suggestion
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.frames.catalog import Frame, Frames
from realizer.tables.frames.placeholders import Shown
from realizer.tables.interpret.entity import Entity, is_in_name, read_entity
from realizer.tables.interpret.statements import Item, Statement, statements

_NAME_ALONE = "is the subject of this entry"


@dataclass(frozen=True, slots=True)
class Subject:
    """One subject. `key` is the `subject` of its facts, and `in_name` are the facts that its name says.

    `about_name` is what can be said of a subject that has no `statements`. It says some of `in_name` outright.
    """

    key: str
    entity: Entity
    statements: tuple[Statement, ...]
    in_name: tuple[Fact, ...]
    about_name: tuple[Statement, ...] = ()


@dataclass(frozen=True, slots=True)
class Interpretation:
    """The subjects of a table, in the order in which a text takes them up."""

    subjects: tuple[Subject, ...]
    triples: bool  # each fact came with a subject of its own


def interpret(table: Table, frames: Frames, slots: Iterable[str] | None = None) -> Interpretation:
    """Read a table. With `slots`, only those get statements, while all slots still show what the subject is."""
    wanted = _wanted(table, slots, frames)
    subjects = []
    for facts in _by_subject(table):
        chosen = facts if wanted is None else [fact for fact in facts if fact.naming or fact.key in wanted]
        if chosen:
            subjects.append(_subject(chosen, read_entity(facts, frames), frames))
    return Interpretation(tuple(subjects), table.triples)


def _subject(facts: Sequence[Fact], entity: Entity, frames: Frames) -> Subject:
    in_name: list[Fact] = []
    others: list[Fact] = []
    for fact in facts:
        (in_name if is_in_name(fact, entity, frames) else others).append(fact)
    said = tuple(statements(others, entity.kind, frames))
    return Subject(facts[0].subject, entity, said, tuple(in_name), () if said else _about_name(in_name, entity, frames))


def _about_name(facts: Sequence[Fact], entity: Entity, frames: Frames) -> tuple[Statement, ...]:
    """Say the parts of the name, or else only that there is such a subject."""
    if parts := [fact for fact in facts if not fact.naming]:
        return tuple(statements(parts, entity.kind, frames))
    frame = Frame(("name",), "any", "names", (_NAME_ALONE,), frames.words)
    item = Item((facts[-1],), facts[-1].value, Shown("", type="yes"), ())
    return (Statement(frame, frame.wordings[0], (item,), frame.wordings),)


def _by_subject(table: Table) -> list[list[Fact]]:
    """Group the facts by subject. A subject follows the one whose facts mention it."""
    groups: dict[str, list[Fact]] = {table.subject: []}
    for fact in table:
        groups.setdefault(fact.subject, []).append(fact)
    if len(groups) == 1:
        return list(groups.values())
    mentioned = {fact.value for fact in table if fact.value != fact.subject}
    roots = [subject for subject in groups if subject not in mentioned]
    chosen = table.subject != table[0].subject
    pending = [*([table.subject] if chosen else []), *roots, *groups][::-1]
    ordered = []
    while pending:
        if facts := groups.pop(pending.pop(), None):
            ordered.append(facts)
            pending += [fact.value for fact in reversed(facts) if fact.value in groups]
    return ordered


def _wanted(table: Table, slots: Iterable[str] | None, frames: Frames) -> set[str] | None:
    """Return the keys of the chosen slots, in whichever of their spellings the table has."""
    if slots is None:
        return None
    if isinstance(slots, str | bytes) or not isinstance(slots, Iterable):
        raise InputError(f"expected a list of slots, got {shown(slots)}", "slots")
    keys = dict.fromkeys(fact.key for fact in table)
    wanted: set[str] = set()
    for n, slot in enumerate(slots):
        key = slot_key(slot) if isinstance(slot, str) else ""
        frame = None if key in keys else frames.find(key, "any")
        matches = [key] if key in keys else [each for each in keys if frame and frames.find(each, "any") is frame]
        if not matches:
            raise InputError(f"the table has no value in the slot {shown(slot)}{suggestion(slot, keys)}", f"slots[{n}]")
        wanted.update(matches)
    if not wanted:
        raise InputError("expected at least one slot, got none", "slots")
    return wanted
