"""Plan a table as a short encyclopedia entry."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from realizer.errors import InputError, shown, suggestion
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.frames.catalog import Frames, FrameSource, load_frames
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.wording import read_wording
from realizer.tables.interpret.entity import Entity, is_in_name, is_in_pronoun, read_entity
from realizer.tables.interpret.statements import Item, Statement, statements
from realizer.tables.planning.joining import lay_out
from realizer.tables.planning.layout import Layout
from realizer.tables.planning.variety import varied
from realizer.tables.sentence import SentencePlan

_NAME_ALONE = "is the subject of this entry"


def plan(table: object, frames: FrameSource = None, *, slots: Iterable[str] | None = None) -> list[SentencePlan]:
    """Return the sentences that say a table, in order. With `slots`, they say only those slots."""
    table = table if isinstance(table, Table) else Table(table)
    frames = load_frames(frames)
    wanted = _wanted(table, slots, frames)
    plans = []
    for facts in by_subject(table):
        entity = read_entity(facts, frames)
        chosen = facts if wanted is None else [fact for fact in facts if fact.naming or fact.key in wanted]
        if chosen:
            plans += _entry(chosen, entity, frames, in_brackets=not table.triples)
    return varied(plans)


def by_subject(table: Table) -> list[list[Fact]]:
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


def _entry(facts: Sequence[Fact], entity: Entity, frames: Frames, in_brackets: bool) -> list[SentencePlan]:
    """Plan one subject. A pronoun says the gender, unless the entry is too short to have one."""
    in_name = [fact for fact in facts if is_in_name(fact, entity, frames)]
    rest = statements([fact for fact in facts if not is_in_name(fact, entity, frames)], entity.kind, frames)
    in_pronoun = [each for each in rest if entity.pronoun in ("he", "she") and _is_in_pronoun(each)]
    layouts = lay_out([each for each in rest if each not in in_pronoun], entity, in_brackets)
    carrier = next((n for n, layout in enumerate(layouts) if n and _takes_pronoun(layout)), None)
    if in_pronoun and carrier is None:
        layouts = lay_out(rest, entity, in_brackets)
    elif in_pronoun and carrier is not None:
        unspoken = tuple(fact for each in in_pronoun for item in each.items for fact in item.facts)
        layouts[carrier] = replace(layouts[carrier], unspoken=unspoken)
    if not layouts and (parts := [fact for fact in in_name if not fact.naming]):
        in_name = [fact for fact in in_name if fact.naming]
        layouts = lay_out(statements(parts, entity.kind, frames), entity, in_brackets)
    layouts = layouts or [_name_alone(in_name.pop(), frames)]
    layouts[0] = replace(layouts[0], unspoken=(*in_name, *layouts[0].unspoken))
    return [SentencePlan(layout, entity, frames, opening=n == 0) for n, layout in enumerate(layouts)]


def _is_in_pronoun(statement: Statement) -> bool:
    return all(is_in_pronoun(fact, statement.frame) for item in statement.items for fact in item.facts)


def _takes_pronoun(layout: Layout) -> bool:
    return layout.clauses[0][0].wording.start in ("subject", "owner")


def _name_alone(fact: Fact, frames: Frames) -> Layout:
    """Say a table that holds nothing but a name."""
    wordings = read_wording(_NAME_ALONE)
    frame = frames.find("name", "any")
    assert frame is not None
    item = Item((fact,), fact.value, Shown("", type="yes"), ())
    return Layout(((Statement(frame, wordings[0], (item,), wordings),),))
