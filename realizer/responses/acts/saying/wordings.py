"""The sentences of wordings.yaml, filled for one move."""

from contextlib import suppress
from functools import cache

from realizer.errors import InputError
from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.knowledge import DATA
from realizer.responses.acts.meaning.turn import Move, Turn
from realizer.responses.acts.saying.phrases import Form
from realizer.responses.catalog import Responses


@cache
def _responses() -> Responses:
    return Responses(DATA / "wordings.yaml")


def wording(name: str, move: Move, turn: Turn) -> Form:
    """Return a sentence that every domain has."""
    return _responses().fill(name, _slots(move, turn)).forms[0].to_dict()


def question_for(detail: Detail, move: Move, turn: Turn) -> Form | None:
    """Return the question that a slot's role has of its own, if it has one in this domain."""
    name = f"{'query' if turn.is_user else 'ask'}-{detail.role.id}"
    if name in _responses():
        with suppress(InputError):  # no variant fits
            slots = _slots(move, turn) | {"slot": detail.label, "unit": detail.unit}
            return _responses().fill(name, slots).forms[0].to_dict()
    return None


def _slots(move: Move, turn: Turn) -> dict[str, object]:
    kind = move.domain.kind
    item, record = (word.format(thing=move.domain.noun) for word in (kind.item, kind.record))
    true = dict.fromkeys((kind.id, *kind.traits, *(each.force for each in turn.moves)), True)
    facts = {"user": turn.is_user, "known": bool(kind.id), "item_is_record": bool(item) and item == record}
    return true | facts | {"thing": move.noun, "verb": kind.verb, "item": item, "record": record}
