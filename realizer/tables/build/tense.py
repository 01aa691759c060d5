"""Set a clause's tense. A wording is written for a subject that exists now, and the dates may call for another.

was released on {date}    with a date after today        will be released on ...
expires on {date}         with a date before today       expired on ...
is married to {name}      with a start and no end        has been married to ... since ...
is married to {name}      with "(div. 1941)" after it    was married to ...
any wording               of someone who has died        the past tense
has played for {team}     of someone who has retired     played for ...
is venerated in {value}   of someone who has died        as it stands, since that outlasts them
"""

from realizer.english.date_reading import read_date
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.wording import Form
from realizer.tables.interpret import Entity, Item, Statement
from realizer.tables.interpret.tense import is_ahead, is_behind
from realizer.tables.planning.outline import ClausePlan

_LONGEST_SPELL = 20  # years, after which "has played for" a team with no end date is more likely an omission
_ENDING = ("on", "at", "until", "to", "by", "through")  # before a date, these show that the clause is over by then


def tensed(form: Form, clause: ClausePlan, entity: Entity) -> Form:
    """Return a clause's form in the tense that its dates and its subject call for."""
    first = clause[0]
    if first.is_timeless:
        return form
    if all(each.ended_items == len(each.items) for each in clause):
        return form | {"tense": "past", "perfect": None}
    if not entity.past and first.ended_items and not first.wording.past:
        return form | {"perfect": True}
    if not entity.past and (still_holds(first, entity) or (first.has_lapsed and not first.qualified)):
        return form | {"perfect": True}
    dates = [part for each in clause for part in (each, *each.partners) if part.wording.type in ("date", "year")]
    ahead = [is_ahead(item.value, entity.today) for each in dates for item in each.items]
    of_event = first.frame.kind == "event" or first.frame.role in (Role.START, Role.END, Role.MOMENT)
    if of_event and (entity.ahead or any(ahead)):
        return form | {"tense": "present", "perfect": None}
    if ahead and all(ahead) and (form.get("tense") == "past" or form.get("perfect")):
        return form | {"tense": "future", "perfect": None}
    if any(ahead):
        return form
    if entity.unhappened and not (dates or first.frame.own or form.get("perfect")):
        return form | {"tense": "present"}
    timed = all(_has_ended(item, entity, len(first.items) > 1 and not entity.past) for item in first.items)
    is_dated = any(each.wording.type == "date" for item in first.items for each in item.qualifiers)
    if (
        is_dated
        and not timed
        and form.get("tense") == "present"
        and not any(_runs_on(each, entity) for each in first.items)
    ):
        form = form | {"perfect": True}
    is_told_as_past = entity.happened and not first.frame.own and first.frame.role is not Role.STATUS
    is_told_as_past &= first.frame.topic != "record" and not form.get("perfect")
    is_told_as_past |= entity.retired and _ends_at_retirement(first)
    is_told_as_past |= entity.veteran and first.frame.name in word_list("youthful_slots") and not first.frame.own
    is_told_as_past |= not first.frame.own and entity.has_outlived(first.wording.text)
    is_over = entity.past or is_told_as_past or timed or _is_over(dates, entity) or _is_with_the_bygone(first)
    return form | {"tense": "past", "perfect": None} if is_over else form


def _ends_at_retirement(statement: Statement) -> bool:
    wording, frame = statement.wording, statement.frame
    if frame.own or wording.start != "subject" or "current" in wording.text:
        return False
    if wording.context in word_list("later_contexts"):
        return False
    if frame.name in word_list("working_slots"):
        return True
    if frame.topic == "record":
        return wording.verb in word_list("playing_verbs")
    return frame.topic in ("sport", "service") and (
        wording.passive or wording.verb not in word_list("retirement_verbs")
    )


def _is_over(dates: list[Statement], entity: Entity) -> bool:
    """Say whether a clause holds until a day that has gone by."""
    if not any(each.wording.preposition in _ENDING for each in dates):
        return False
    if entity.current and not all(pattern("deadlines").match(each.wording.text) for each in dates):
        return False
    return all(is_behind(item.value, entity.today) for each in dates for item in each.items)


def _is_with_the_bygone(statement: Statement) -> bool:
    """Say whether a subject is tied to a body that exists no more: "was operated by the Soviet Navy"."""
    is_tie = statement.frame.name in word_list("tying_slots")
    return is_tie and all(pattern("bygone_bodies").match(item.value) for item in statement.items)


def _has_ended(item: Item, entity: Entity, needs_end: bool) -> bool:
    """Say whether a value is dated in the past. With `needs_end`, a start alone does not show that."""
    dates = [each.frame.role for each in item.qualifiers if each.wording.type == "date" or each.frame.role is Role.END]
    return bool(dates) and not _runs_on(item, entity) and not (needs_end and dates == [Role.START])


def _runs_on(item: Item, entity: Entity) -> bool:
    return any(each.wording.type == "date" and is_ahead(each.shown.text, entity.today) for each in item.qualifiers)


def still_holds(statement: Statement, entity: Entity) -> bool:
    """Say whether a state has a start and no end: "has been married to Lee since 1997"."""
    wording, item = statement.wording, statement.items[0]
    is_state = wording.tense == "present" and statement.answer is not False
    if not is_state or statement.items[1:] or [each.frame.role for each in item.qualifiers] != [Role.START]:
        return False
    start = read_date(item.qualifiers[0].shown.text)
    is_recent = start is not None and start.year > entity.today.year - _LONGEST_SPELL
    return (is_recent or not wording.perfect) and not _runs_on(item, entity)
