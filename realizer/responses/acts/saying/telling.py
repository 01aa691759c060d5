"""The moves that tell of things: how many were found, what is offered, and what is known of it."""

import math
from dataclasses import replace

from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.knowledge import english, listed, looks
from realizer.responses.acts.meaning.names import is_countable
from realizer.responses.acts.meaning.turn import Move, Turn
from realizer.responses.acts.saying.descriptions import SETTING, described, placed, sorted_out
from realizer.responses.acts.saying.phrases import IT, THEY, Form, Voice, counted, extended, followed, joined, value
from realizer.responses.acts.saying.statements import Statements, batches, contrasted, sentences, state
from realizer.responses.acts.saying.wordings import wording

_VOICE = Voice()
_FOUND: Form = {"verb": "find", "tense": "past", "agent": "I"}
_YOU_HAVE: Form = {"verb": "have", "agent": "you"}
_ONE: Form = {"pronoun": "one"}


def count(move: Move, turn: Turn) -> list[Form]:
    """I found 5 cheap hotels in the east."""
    if (total := move.find("total")) is None:
        return inform(move, turn) if move.details else [wording("count", move, turn)]
    first, *parts = sorted(total.values, key=lambda number: -int(number) if number.isdecimal() else -math.inf)
    noun = _result_noun(move)
    node = {"noun": noun, "plural": True, "det": "no"} if looks("zero", first) else counted(first, noun)
    node, left = described(node, [detail for detail in move.details if detail is not total], _VOICE)
    found = _FOUND | {"theme": node}
    if move.domain.has("owned"):
        found = _YOU_HAVE | {"theme": followed(node, [{"adj": "set"}] if move.domain.has("alarm") else [])}
    elif move.details == (total,) and not looks("zero", first):
        found = followed(found, [{"prep": "for", "object": "you"}])
    to = [{"prep": "to", "object": joined([{"name": part} for part in parts], "or")}]
    narrowed = {"verb": "narrow", "particle": "down", "modal": "can", "agent": "I", "theme": "that", "modifiers": to}
    rest = state(left, _VOICE).sentences(IT if looks("one", first) else THEY)
    return [found, *rest, *([narrowed] if parts else [])]  # MultiWOZ does not say what any further numbers count


def _result_noun(move: Move) -> str:
    """Return "hotel", but "pet grooming option" and "car repair option"."""
    topic = "" if move.domain.has("booking") else move.domain.topic
    if move.noun and topic and is_countable(move.noun.partition(" to ")[0]):
        return move.noun
    head = topic.rpartition(" ")[2]
    is_thing = english().noun_class(head) != "act" or head in listed("countable") | listed("records")
    return topic if topic and is_countable(topic) and is_thing else f"{topic} option".strip()


def nothing_found(move: Move, turn: Turn) -> list[Form]:
    """Sorry, I could not find any cheap hotels in the east."""
    voice, name = Voice(conjunction="or"), move.find("name")
    details = [detail for detail in move.details if detail is not name]
    node: Form = {"noun": _result_noun(move), "plural": True, "det": "any"}
    if name:
        node = value(name, voice)
    elif details:
        node, details = sorted_out(node, details, voice)
    else:
        node = extended(node, {"adj": "matching"})
    node, left = placed(node, details, voice, every=True)
    wanted = state([detail for detail in left if detail.stance in ("yes", "no")], voice)
    where = [{"conj": "where", "clause": joined(wanted.clauses), "position": "end"}] if wanted.clauses else []
    sorry = {"verb": "find", "opener": "sorry", "modal": "could", "negated": True, "agent": "I"}
    unvalued = state([detail for detail in left if detail.stance not in ("yes", "no")], voice).sentences(IT)
    return [extended(sorry | {"theme": _with_relative(node, wanted.predicates)}, *where), *unvalued]


def inform(move: Move, turn: Turn) -> list[Form]:
    """Sino is a cheap restaurant in the east. Its phone number is 555-0100."""
    if not move.details:
        return [wording("inform", move, turn)] if len(turn.moves) == 1 else []
    name = move.find("name") or next((each for each in move.details if each.role.det == "your" and each.values), None)
    details = [detail for detail in move.details if detail is not name]
    if name and len(name.values) > 1:
        options = THEY if _total(move, turn) else {"noun": "option", "plural": True, "det": "the"}
        listing = {"verb": "include", "agent": options, "theme": value(name, _VOICE)}
        return [listing, *_stated(details, move, plural=True).sentences(THEY)]
    said = _stated(details, move)
    if name is None:
        subject = _thing(move, turn)
        sorts = said.predicates and "noun" in said.predicates[0].get("attribute", ())
        return said.sentences(IT if sorts and "noun" in subject else subject)
    if said.predicates:
        return Statements(said.predicates, []).of(value(name, _VOICE)) + sentences(said.clauses)
    if said.clauses and "attribute" in said.clauses[0] and said.clauses[0]["agent"].get("det") == "the":
        first, *rest = said.clauses
        holder = {"prep": "in" if name.role.det else "for", "object": value(name, _VOICE)}
        return sentences([first | {"agent": followed(first["agent"], [holder])}, *rest])
    return [_introduced(name, move, turn), *sentences(said.clauses)]


def _introduced(name: Detail, move: Move, turn: Turn) -> Form:
    if _total(move, turn):
        return {"verb": "be", "agent": _one_of_them(move, turn), "attribute": value(name, _VOICE)}
    return _FOUND | {"theme": value(name, _VOICE)}


def _stated(details: list[Detail], move: Move, plural: bool = False) -> Statements:
    """State details, beginning with what sort of thing it is, if they show that."""
    noun: Form = {"noun": move.noun, "plural": plural, "det": None if plural else "a"}
    sorts = [detail for detail in details if detail.kind in ("kind", "adjective")]
    if move.noun and (len(sorts) > 1 or any(not each.role.says and each.role.id != "genre" for each in sorts)):
        node, left = sorted_out(noun, details, _VOICE)
        if len(left) < len(details):
            node, left = placed(node, left, _VOICE, ("place",))
            rest = state(left, _VOICE)
            return Statements([{"verb": "be", "attribute": node}, *rest.predicates], rest.clauses)
    return state(details, _VOICE)


def _thing(move: Move, turn: Turn) -> Form:
    """Return the subject for a thing that has no name: "the hotel" at first, and then a pronoun."""
    earlier = [each for each in turn.moves[: turn.moves.index(move)] if each.domain == move.domain and each.details]
    if move.noun and english().is_person(move.noun):
        return THEY
    if earlier and earlier[-1].force == "count":
        return THEY if any(detail.values[1:] for detail in move.details) else _one_of_them(move, turn)
    just_named = move.domain.has("played", "taxi") and turn.has("success")
    if earlier or just_named or not move.domain.kind.id or move.domain.has("report", "booking"):
        return IT
    return {"noun": move.noun, "det": "the"}


def _total(move: Move, turn: Turn) -> str:
    """Return how many things the turn says were found, if it says so."""
    totals = (each.find("total") for each in turn.moves if each.force == "count" and each.domain == move.domain)
    return next((total.values[0] for total in totals if total), "")


def _one_of_them(move: Move, turn: Turn) -> Form:
    return IT if looks("one", _total(move, turn)) else _ONE


def offer(move: Move, turn: Turn) -> list[Form]:
    """How about Sino in San Jose? There is a bus that leaves at 6 am and costs $12."""
    if not move.details:
        return [wording("offer", move, turn)]
    if name := move.find("name"):
        return _offer_named(name, move, turn)
    if move.domain.has("report") or move.find("reading"):
        return inform(move, turn)
    noun = move.noun if move.noun and move.noun != "booking" else "option"
    node, left = described({"noun": noun, "det": "a"}, move.details, _VOICE, SETTING)
    said, counted_ = state(left, _VOICE), bool(_total(move, turn))
    if counted_ and len(left) == len(move.details) and move.force == "offer":
        if said.predicates or _one_of_them(move, turn) is IT:
            return said.sentences(_one_of_them(move, turn))
        first, *rest = sentences(said.clauses)
        return [first | {"opener": "for one of them"}, *rest]
    own, *more = batches(said.predicates) or [[]]
    node = _with_relative(node, own)
    rest = Statements([clause for group in more for clause in group], said.clauses).sentences(IT)
    if move.force == "recommend":
        return [{"verb": "recommend", "agent": "I", "theme": node}, *rest]
    if counted_:
        return [{"verb": "be", "agent": _one_of_them(move, turn), "attribute": node}, *rest]
    if move.domain.has("owned") and left:  # such as a calendar's free time, which is no event
        return state([detail.under_its_name() for detail in move.details], _VOICE).sentences(IT)
    if move.domain.has("owned"):
        return [_YOU_HAVE | {"theme": node}, *rest]
    return [_FOUND | {"theme": node}, *rest]


def _with_relative(node: Form, predicates: list[Form]) -> Form:
    if not predicates:
        return node
    return extended(node, contrasted(predicates) | {"agent": {"gap": True}})


def _offer_named(name: Detail, move: Move, turn: Turn) -> list[Form]:
    details = [detail for detail in move.details if detail is not name]
    several, total = len(name.values) > 1, _total(move, turn)
    pronoun = THEY if several or english().is_person(move.noun or "thing") else IT
    if move.domain.has("owned"):
        node, left = placed({"noun": move.noun, "det": "a"}, [name.joined_by("called"), *details], _VOICE)
        if not total:
            return [_YOU_HAVE | {"theme": node}, *state(left, _VOICE).sentences(pronoun)]
        called = replace(name, role=replace(name.role, says="be called"))
        return state([*details, called], _VOICE).sentences(_one_of_them(move, turn))
    sort, left = sorted_out({"noun": move.noun or "option", "det": "a"}, details, _VOICE)
    node = value(name, replace(_VOICE, conjunction="or"))
    unclear = name.of and not move.domain.kind.id and name.of not in name.values[0].lower() and pronoun is IT
    if several:
        left = details
    elif unclear and not total and is_countable(name.of):
        node, left = placed(sort, [name.joined_by("called"), *left], _VOICE, ("name", *SETTING))
    elif len(left) < len(details):
        sort, left = placed(sort, left, _VOICE, SETTING)
        node = node | {"apposition": sort}
    else:
        node, left = placed(node, left, _VOICE, SETTING)
    rest = (_stated(left, move, plural=True) if several else state(left, _VOICE)).sentences(pronoun)
    if move.force == "recommend":
        return [{"verb": "recommend", "agent": "I", "theme": node}, *rest]
    if not rest and move is turn.moves[-1]:
        return [{"fragment": node, "mood": "suggestion"}]
    if total and not several and not looks("one", total):
        return [{"verb": "be", "agent": _ONE, "attribute": node}, *rest]
    return [{"verb": "recommend", "agent": "I", "theme": node} if several or total else _FOUND | {"theme": node}, *rest]
