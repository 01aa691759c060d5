"""Join statements that share a verb into one clause.

"was born in Bremen" and "was born in 1890" differ only in their prepositional phrases, and are merged. "has a width
of 40 cm" and "has a depth of 60 cm" differ in their objects, and are packed:
"has a width of 40 cm and a depth of 60 cm".
"""

from collections.abc import Sequence

from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.interpret.statements import Statement, extent
from realizer.tables.planning.outline import ClausePlan

CHARACTERS_IN_A_VALUE = 50  # a longer value weighs as much as several
_MOST_MERGED = 4  # statements
_MOST_PACKED = 6  # values
_PLACE_ORDER = (Role.ADDRESS, Role.PLACE, Role.TERRITORY)


def size(clause: ClausePlan) -> int:
    """Return how heavy a clause is to read, counted in plain values."""
    return sum(
        1 + len(each.partners) + len(item.qualifiers) + 2 * item.shown.plural + len(item.value) // CHARACTERS_IN_A_VALUE
        for each in clause
        for item in each.items
    )


def is_packed(clause: ClausePlan) -> bool:
    return (
        len(clause) > 1
        and clause[0].wording.packing is not None
        and (clause[0].wording.packing == clause[1].wording.packing or all(each.wording.possesses for each in clause))
        and not clause[1].is_place
    )


def has_list(clause: ClausePlan) -> bool:
    return is_packed(clause) or any(len(each.items) > 1 or each.items[0].shown.plural for each in clause)


def packed_clauses(statements: Sequence[Statement], happened: bool = False) -> list[ClausePlan]:
    """Merge and pack statements whatever their topics. Each clause stands where its first statement stood.

    If the subject has `happened`, a column that its kind lacks will be told in the past tense, and is packed so.
    """
    places = _places(statements)
    clauses: list[list[Statement]] = []
    open_clauses: dict[object, list[Statement]] = {}
    for statement in statements:
        if any(statement is each for each in places):
            clauses += [] if "place" in open_clauses else [open_clauses.setdefault("place", places)]
            continue
        verb, packing = _verb(statement, guessed_too=True), _packing(statement)
        if packing and happened and statement.wording.possesses and _is_foreign(statement):
            packing = tuple(("tense", "past") if each == ("tense", "present") else each for each in packing)
        clause = open_clauses.get(verb or packing or "")
        if clause and (
            len(clause) < _MOST_MERGED and _fits(clause, statement) if verb else _has_room(clause, statement)
        ):
            clause.append(statement)
        else:
            clauses.append([statement])
            open_clauses[verb or packing] = clauses[-1]
    return [tuple(_in_order(clause)) for clause in clauses]


def _is_foreign(statement: Statement) -> bool:
    return statement.frame.topic != "record" and not statement.frame.own and statement.frame.role is not Role.STATUS


def _places(statements: Sequence[Statement]) -> list[Statement]:
    """Return the places that follow each other from small to large: "at 4 Elm Street in Dalby, Norway"."""
    places = [each for each in statements if each.is_place and each.frame.role in _PLACE_ORDER and not each.partners]
    addresses = [each for each in statements if each.frame.role is Role.ADDRESS and each.wording.preposition == "at"]
    places += [each for each in addresses[:1] if len(each.items) == 1 and each.wording.start in ("subject", "after")]
    places.sort(key=lambda each: (_PLACE_ORDER.index(each.frame.role or Role.PLACE), extent(each.items[0])))
    dated = {each.wording.bare_verb for each in statements if each.wording.type == "date"} - {None}
    is_apart = places and not places[0].qualified and places[0].wording.bare_verb not in dated  # not "took place"
    return places if is_apart and 1 < len(places) <= _MOST_MERGED + 1 else []


def _packing(statement: Statement) -> tuple[object, ...] | None:
    """Return what the statements of a packed clause have in common. A date or a quotation stays in its own clause."""
    wording, shown = statement.wording, statement.items[0].shown
    is_timed = wording.type in ("date", "year") or any(each.wording.type == "date" for each in statement.partners)
    is_noun = (
        wording.verb == "be"
        and wording.type
        and (wording.attribute_determiner or wording.classifies or wording.preposition)
    )
    is_list = (
        shown.plural
        or " and " in wording.text
        or (len(statement.items) > 1 and (wording.next_word or wording.preposition))
    )
    if wording.packing is None or is_timed or is_noun or is_list or shown.quoted or statement.qualified:
        return None
    if (statement.items[1:] and statement.coordinator != "and") or statement.has_ended:
        return None
    gathers = wording.verb in ("have", "show") or f"{wording.verb}s" in word_list("gathering_verbs")
    sort = "" if gathers else "yes or no" if wording.type in ("", "adjective") else "value"
    is_located = bool(wording.type) and "prep" in wording.form.get("attribute", {})  # not "is in zone 2 and stopped"
    return (*wording.packing, statement.answer is False, sort, is_located)


def _has_room(clause: list[Statement], statement: Statement) -> bool:
    return size((*clause, statement)) <= _MOST_PACKED and all(each.wording != statement.wording for each in clause)


def _in_order(clause: list[Statement]) -> list[Statement]:
    """Put bare objects before those with a phrase, of which they could seem to be a part, and "no..." last."""
    if is_packed(tuple(clause)):
        return sorted(
            clause,
            key=lambda each: (
                each.items[0].shown.text == "no",
                bool(each.wording.preposition or each.wording.modified),
            ),
        )
    return sorted(clause, key=lambda each: each.items[0].shown.type in ("date", "year", "time"))


def merged(statements: list[Statement]) -> list[ClausePlan]:
    """Join the statements of a topic that differ only in their prepositional phrases."""
    clauses: list[list[Statement]] = []
    open_clauses: dict[object, list[Statement]] = {}
    for statement in statements:
        is_address = statement.frame.role is Role.ADDRESS and statement.wording.bare_verb and not statement.qualified
        locates = statement.is_place or is_address
        verb = "place" if locates and statement.frame.topic == "location" else _verb(statement)
        clause = open_clauses.get((statement.frame.topic, verb)) if verb else None
        if clause is not None and len(clause) < _MOST_MERGED and _fits(clause, statement):
            clause.append(statement)
        else:
            clauses.append([statement])
            open_clauses[statement.frame.topic, verb] = clauses[-1]
    return [tuple(clause) for clause in clauses]


def _verb(statement: Statement, guessed_too: bool = False) -> tuple[object, ...] | None:
    """Return the verb that a statement can share with others, if any."""
    timed = statement.qualified and len(statement.items) == 1
    is_known = (statement.frame.known or guessed_too) and statement.wording.verb not in word_list("idiomatic_verbs")
    return statement.wording.bare_verb if is_known and statement.wording.type and not timed else None


def _fits(clause: list[Statement], statement: Statement) -> bool:
    """Say whether a statement can join a clause that has its verb."""
    if statement.is_place and clause[-1].is_place:
        return statement.frame is not clause[-1].frame
    if statement.series != clause[-1].series:
        return False
    if statement.frame.topic == "service" and any(
        each.items[1:] or each.partners for each in (*clause, statement) if each.frame.kind == "person"
    ):
        return False  # which of two armies served in which war is not known, nor for how long
    if statement.frame.topic in ("office", "career", "features") and statement.frame is clause[-1].frame:
        return False  # "served as Speaker" and "served in the Ministry" are two offices
    return _links(statement).isdisjoint(link for each in clause for link in _links(each))


def _links(statement: Statement) -> set[tuple[str, bool]]:
    """Return how its values hang on the verb. A clause has one phrase of each sort: "in" a place, "in" a year."""
    links = {(each.wording.preposition, each.wording.type == "date") for each in statement.partners}
    is_time = statement.items[0].shown.type == "time"
    return {("time" if is_time else statement.wording.first_preposition, statement.wording.type == "date"), *links}
