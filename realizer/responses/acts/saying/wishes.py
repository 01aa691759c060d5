"""The moves about what the user wants: to say it, to confirm it, and to report that it was done or could not be."""

from dataclasses import replace

from realizer.responses.acts.meaning.knowledge import listed
from realizer.responses.acts.meaning.turn import Move, Turn
from realizer.responses.acts.saying.descriptions import Packed, described, placed, wished
from realizer.responses.acts.saying.phrases import IT, Form, Voice, intent_clause, intent_object, joined, value
from realizer.responses.acts.saying.questions import WOULD_LIKE
from realizer.responses.acts.saying.statements import Statements, batches, state
from realizer.responses.acts.saying.wordings import wording

_SYSTEM = Voice()
_USER = Voice(is_user=True)
_I_WOULD_LIKE: Form = {"verb": "like", "modal": "would", "agent": "I"}
_COULD_NOT: Form = {"opener": "sorry", "modal": "could", "negated": True, "agent": "I"}
_PLEASE_CONFIRM: Form = {"verb": "confirm", "mood": "command", "polite": True}
_SEARCHED = ("adjective", "kind", "name", "by", "place", "venue")  # the kinds by which a thing is looked for


def confirm(move: Move, turn: Turn) -> list[Form]:
    """Please confirm that you want a table for 2 people at Sino on May 2 at 7 pm."""
    voice = Voice(turn.is_user)
    if not move.details:
        return [wording("is_correct", move, turn)]
    transaction = move.domain.transaction(frozenset(detail.slot for detail in move.details))
    usual = transaction is None or transaction.verb in listed("booking_verbs")
    wanting: Form = {"verb": "want", "tense": "present", "agent": voice.user}
    if usual and (packed := wished(move, voice)):
        wish: Form = {"theme": packed[0]}
        if move.domain.has("played", "owned"):
            wish = {"complement": wish | {"verb": move.domain.kind.verb}}
        first, rest = {"complement": wanting | wish}, state(packed[1], voice, wish=True).sentences(IT)
    else:
        said = state(move.details, voice, wish=True)
        clauses = said.clauses + Statements(said.predicates, []).of(IT)
        rest = [joined(group) for group in batches(clauses, 4 if len(clauses) == 4 else 3)]
        wish = {"complement": intent_clause(transaction, voice)} if transaction else {}
        first = {"complement": wanting | wish} if wish else {"colon": rest.pop(0)}
    return [_PLEASE_CONFIRM | first, *rest, *([wording("is_correct", move, turn)] if rest else [])]


def alternative(move: Move, turn: Turn) -> list[Form]:
    """Would you like a table at 8 pm instead?"""
    if packed := wished(move, _SYSTEM):
        instead: Form = {"theme": packed[0], "modifiers": [{"adv": "instead", "position": "end"}]}
        if not packed[1]:
            return [WOULD_LIKE | instead]
        lead, left = {"verb": "offer", "modal": "can", "agent": "I"} | instead, packed[1]
    else:
        lead, left = wording("alternative", move, turn), list(move.details)
    return [lead, *state(left, _SYSTEM).sentences(IT), wording("would_work", move, turn)]


def outcome(move: Move, turn: Turn) -> list[Form]:
    """Your reservation was successful. Sorry, I could not book a table at 8 pm."""
    kind, good = move.domain.kind, move.force in ("success", "booked")
    mood: Form = {"agent": "I", "perfect": True} if good else _COULD_NOT
    left = list(move.details)
    transaction = move.domain.transaction() if move.force in ("success", "failure") else None
    if packed := wished(move, _SYSTEM):
        lead, left = mood | {"verb": kind.verb, "theme": packed[0]}, packed[1]
    elif transaction and (not kind.id or transaction.verb not in listed("booking_verbs")):
        definite = replace(transaction, det="your" if transaction.det == "your" else "the")
        lead = intent_clause(definite, _SYSTEM) | mood
    else:
        lead = wording(move.force, move, turn)
    left = [detail.under_its_name() if detail.kind == "money" and not detail.after else detail for detail in left]
    return [lead, *state(left, _SYSTEM).sentences(IT)]


def offer_booking(move: Move, turn: Turn) -> list[Form]:
    """Would you like me to book it for you? Before a request, which is the turn's one question: I can book it."""
    asks = not turn.has("request", "select")
    if (packed := wished(move, _SYSTEM)) is None:
        question = wording("offer_booking" if asks else "can_book", move, turn)
        return [*state(move.details, _SYSTEM).sentences(IT), question]
    booking: Form = {"verb": move.domain.kind.verb, "agent": "I", "theme": packed[0]}
    question = WOULD_LIKE | {"complement": booking} if asks else booking | {"modal": "can"}
    return [*state(packed[1], _SYSTEM).sentences(IT), question]


def offer_intent(move: Move, turn: Turn) -> list[Form]:
    """Would you like to reserve a hotel?"""
    if move.intent is None:
        return [*state(move.details, _SYSTEM).sentences(IT), wording("offer_intent", move, turn)]
    return [WOULD_LIKE | {"complement": intent_clause(move.intent, _SYSTEM)}]


def inform_intent(move: Move, turn: Turn) -> list[Form]:
    """I would like to find a cheap restaurant in Reno."""
    voice, intent, left = Voice(turn.is_user), move.intent, list(move.details)
    if intent is None:
        return [wording("inform_intent", move, turn), *state(left, voice, wish=True).sentences(IT)]
    thing = None
    if intent.noun and intent.det in ("a", "") and not intent.rest and not move.domain.has("report"):
        if intent.verb in listed("booking_verbs") and (packed := wished(move, voice)):
            thing, left = packed
        else:
            left = [each.joined_by("called") if each.kind == "name" else each for each in left]
            thing, left = described(intent_object(intent, voice), left, voice)
    wanted = _I_WOULD_LIKE | {"complement": intent_clause(intent, voice, thing)}
    return [wanted, *state(left, voice, wish=True).sentences(IT)]


def want(move: Move, turn: Turn) -> list[Form]:
    """I would like a cheap hotel in the east."""
    if not move.details:
        alone = not any(other.details and other.domain == move.domain for other in turn.moves)
        return [wording("inform", move, turn)] if alone else []
    packed = _wanted_thing(move)
    lead = [_I_WOULD_LIKE | {"theme": packed[0]}] if packed else []
    if packed and "name" in packed[0]:
        interest = {"adj": "interested", "modifiers": [{"prep": "in", "object": packed[0]}]}
        lead = [{"verb": "be", "agent": "I", "attribute": interest}]
    return [*lead, *state(packed[1] if packed else move.details, _USER, wish=True).sentences(IT)]


def _wanted_thing(move: Move) -> Packed | None:
    searched = (move.find(*_SEARCHED) or move.domain.has("journey")) and not move.find("count", "duration")
    if not searched and move.find("count", "amount", "time", "date", "duration") and not move.find("adjective", "kind"):
        if packed := wished(move, _USER):
            return packed
    if name := move.find("name"):
        return placed(value(name, _USER), [detail for detail in move.details if detail is not name], _USER)
    if not move.domain.kind.id or move.domain.has("bank", "payment"):
        return None
    node, left = described({"noun": move.noun, "det": "a"}, move.details, _USER)
    return (node, left) if len(left) < len(move.details) else None


def accept(move: Move, turn: Turn) -> list[Form]:
    """Sino sounds good."""
    chosen = move.find("name") or next((detail for detail in move.details if detail.values), None)
    left = [detail for detail in move.details if detail is not chosen]
    lead = wording("accept", move, turn) | ({"agent": value(chosen, _USER)} if chosen else {})
    return [lead, *state(left, _USER, wish=True).sentences(IT)]


def alternatives(move: Move, turn: Turn) -> list[Form]:
    """Do you have anything else? Do you have another restaurant in Reno?"""
    voice, question = Voice(turn.is_user), wording("alternatives", move, turn)
    details = [each.joined_by("called") if each.kind == "name" else each for each in move.details]
    node, left = described({"noun": move.noun or "option", "det": "another"}, details, voice)
    if len(left) < len(details) and not move.domain.has("bank"):
        return [*state(left, voice, wish=True).sentences(IT), question | {"theme": node}]
    return [*state(move.details, voice, wish=True).sentences(IT), question]
