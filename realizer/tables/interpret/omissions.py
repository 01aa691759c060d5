"""Leave out, always on record, what says nothing about the subject: missing markers, row numbers and housekeeping."""

import re
from collections.abc import Mapping

from realizer.facts.cells import MISSING
from realizer.facts.table import Fact, Omission, Table, slot_key
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import Column, column_key, column_words, read_column
from realizer.tables.frames.vocabulary import pattern
from realizer.tables.interpret.profile import NO_PROFILE, ColumnProfile

_EMPTY_LIST = re.compile(r",[, ]+")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24,64}", re.IGNORECASE)


def sift(
    table: Table, frames: Frames, profiles: Mapping[str, ColumnProfile], wanted: set[str] | None
) -> tuple[list[Fact], list[Omission]]:
    """Return the facts to say and those left out. What the user chose as the subject or a slot is always kept."""
    chosen = {slot_key(table.subject_slot or ""), *(wanted or ())}
    kept, omitted = [], list(table.omitted)
    for fact in table:
        column = read_column(fact.slot, frames.words)
        is_name = fact.key in chosen or (fact.naming and column.is_("names"))
        is_name |= (
            fact is table[0] and column.is_("software") and re.fullmatch(r"[a-z][a-z\d-]*", fact.value) is not None
        )
        reason = "" if is_name else _reason(fact, column, profiles.get(fact.slot, NO_PROFILE), frames, table)
        if reason:
            omitted.append(Omission(fact, reason))
        else:
            kept.append(fact)
    return (kept, omitted) if kept else (list(table), list(table.omitted))


def _reason(fact: Fact, column: Column, profile: ColumnProfile, frames: Frames, table: Table) -> str:
    own = frames.own
    if own.skip and column_key(fact.slot) in own.skip:
        return "a column that the frames file skips"
    if fact.value in own.missing:
        return MISSING
    if table.triples or (own.frames and column_key(fact.slot) in own.index):
        return ""
    if (fact.value in column_words("missing") or _EMPTY_LIST.fullmatch(fact.value)) and not fact.qualifiers:
        return MISSING
    is_key = column.ends_in("identifiers")
    is_counter = column.is_("row_numbers") and (fact is table[0] or profile.counts_rows or not column.is_("late_facts"))
    if fact.value.isdecimal() and (is_counter or (is_key and profile.counts_rows)):
        return "a row number" if profile.counts_rows or profile is NO_PROFILE or not is_key else ""
    is_link = fact.value.startswith(("http://", "https://")) and pattern("housekeeping_links").search(column.text)
    is_listed = column.is_("housekeeping") or ("." in fact.slot and is_key and column.ends_in("housekeeping"))
    return "housekeeping" if is_listed or is_link or (is_key and _UUID.fullmatch(fact.value)) else ""
