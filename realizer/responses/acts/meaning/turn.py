"""Plan a turn: group its acts into moves, and put those in the order in which a person says them.

    [reqmore], [inform hotel choice 3], [inform hotel area east], [book booking ref AB12]

becomes: booked (reference), count (total, area), more. The outcome is first, and the question last.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from realizer.errors import InputError, shown
from realizer.facts.table import slot_key
from realizer.responses.acts.meaning.details import Detail, read_detail
from realizer.responses.acts.meaning.domains import Domain, read_domain
from realizer.responses.acts.meaning.intents import Intent, read_intent
from realizer.responses.acts.meaning.knowledge import force_rank, forces, listed, looks, position, roles
from realizer.responses.acts.meaning.reading import Act
from realizer.responses.acts.meaning.schema import Service

OFFERS = ("offer", "recommend")
_ASKING = ("request", "select", "alternatives")
_WITH_INTENT = {"inform": "inform_intent", "offer": "offer_intent"}
_TAKE_WISHES = ("inform_intent", "alternatives")  # a user's constraints are said inside these


@dataclass(frozen=True, slots=True)
class Move:
    """The acts of one force and domain. `noun` is what they speak of, and is empty where that is not known."""

    force: str
    domain: Domain
    details: tuple[Detail, ...] = ()
    intent: Intent | None = None
    noun: str = ""

    def find(self, *kinds: str) -> Detail | None:
        """Return the first detail of one of these kinds that has a value."""
        return next((detail for detail in self.details if detail.kind in kinds and detail.values), None)


@dataclass(frozen=True, slots=True)
class Turn:
    """What one speaker says, in order."""

    moves: tuple[Move, ...]
    is_user: bool = False

    def has(self, *wanted: str) -> bool:
        """Say whether a move has one of these forces."""
        return any(move.force in wanted for move in self.moves)


def force_of(act: Act, is_user: bool) -> str | None:
    """Return the force of an act, or None for an intent that no corpus has."""
    force = forces().get("".join(filter(str.isalnum, act.intent.lower())))
    if force == "inform" and not is_user and act.domain.lower() == "booking":
        return "offer_booking"  # the older MultiWOZ name
    if force == "select" and is_user:
        return "accept"
    return _WITH_INTENT.get(force, force) if force and act.slot.lower() == "intent" else force


def plan_turn(acts: Sequence[Act], is_user: bool, services: Mapping[str, Service]) -> Turn:
    """Return the moves of a turn."""
    moves = _grouped(acts, is_user, services)
    moves = _joined_wishes(moves) if is_user else [part for move in moves for part in _counted(move)]
    if any(move.force == "failure" for move in moves):
        moves = [replace(move, force="alternative") if move.force == "offer" else move for move in moves]
    moves = [_named(move) for move in _named_booking(moves)]
    offered = {move.domain: move.noun for move in moves if move.force in OFFERS}
    moves = [replace(move, noun=offered.get(move.domain, move.noun)) for move in moves]
    return Turn(tuple(sorted(moves, key=lambda move: _rank(move, moves))), is_user)


def domain_of(act: Act, services: Mapping[str, Service]) -> Domain:
    """Return an act's domain, with its service if the schema has one of that name."""
    key = slot_key(act.domain) if services else ""
    numbered = [service for name, service in services.items() if name.rstrip("0123456789 ") == key]
    return read_domain(act.domain, services.get(key) or (numbered[0] if len(numbered) == 1 else Service()))


def _grouped(acts: Sequence[Act], is_user: bool, services: Mapping[str, Service]) -> list[Move]:
    moves: dict[tuple[object, ...], Move] = {}
    for act in acts:
        if (force := force_of(act, is_user)) is None:
            names = f"{shown(f'{act.domain}-{act.intent}'.lower())} or {shown(act.intent.lower())}"
            raise InputError(f"no response says the act {shown([*act[:3], *act.values])}; add one named {names}")
        domain = domain_of(act, services)
        if force.endswith("_intent") and act.values and act.slot.lower() == "intent":
            for name in act.values:
                intent = read_intent(name, domain.service.intent(name), domain.noun)
                moves[force, domain, name] = Move(force, domain, intent=intent)
            continue
        move = moves.setdefault((force, domain), Move(force, domain))
        if (act.slot or act.values) and not (act.slot.lower() == "intent" and not act.values):
            detail = read_detail(act._replace(slot="count") if force == "count" and not act.slot else act, domain)
            if detail.flag and not detail.stance and force not in _ASKING:
                detail = replace(detail, stance="yes")  # ConvLab's binary acts
            moves[force, domain] = replace(move, details=(*move.details, replace(detail, place=len(move.details))))
    social = {move.force: move for move in moves.values() if not move.details and not move.intent}
    return [move for move in moves.values() if move.details or move.intent or social[move.force] is move]


def _joined_wishes(moves: list[Move]) -> list[Move]:
    """Put what a user informs of into the wish that it belongs to: "find a restaurant" and "in Reno"."""
    for inform in [move for move in moves if move.force == "inform"]:
        hosts = [move for move in moves if move.force in _TAKE_WISHES and move.domain == inform.domain]
        if hosts:
            joined = replace(hosts[0], details=hosts[0].details + inform.details)
            moves = [joined if move is hosts[0] else move for move in moves if move is not inform]
    return moves


def _named_booking(moves: list[Move]) -> list[Move]:
    """Give a booking the name that is told beside it, and nothing else: MultiWOZ puts them in two domains."""
    booked = next((move for move in moves if move.force == "booked" and not move.find("name")), None)
    told = next((move for move in moves if move.force == "inform" and move.details == (move.find("name"),)), None)
    if booked is None or told is None or not booked.domain.kind.item:
        return moves
    named = replace(booked, details=booked.details + told.details)
    return [named if move is booked else move for move in moves if move is not told]


def _counted(move: Move) -> Iterator[Move]:
    """Give a number of results a move of its own, with what holds for all of them: "5 cheap hotels in the east"."""
    total = move.find("total")
    if total is None or move.force not in ("inform", "count", *OFFERS, "select", "offer_booking", "no_offer"):
        yield move
        return
    others = [detail for detail in move.details if detail is not total]
    shared = [detail for detail in others if detail.role.shared and move.force == "inform" and not move.find("name")]
    if all(looks("quantity", value) for value in total.values):
        if not (move.force == "no_offer" and looks("zero", total.values[0])):
            yield replace(move, force="count", details=(total, *shared))
        others = [detail for detail in others if detail not in shared]
    else:
        others.append(replace(total, role=roles()["other"], label="choice"))
    if others or move.force not in ("inform", "count"):
        yield replace(move, force="inform" if move.force == "count" else move.force, details=tuple(others))


def _named(move: Move) -> Move:
    """Sort a move's details, and find the noun of what it speaks of: in an offer, `book_title` shows a book."""
    details, noun = list(move.details), move.domain.noun
    name = move.find("name")
    if name is None and move.force in (*OFFERS, "accept"):
        names = [each for each in details if each.role.id == "other_name" and each.values]
        names = [each for each in names if each.of.rpartition(" ")[2] not in listed("other_parties") - listed("pets")]
        names.sort(key=lambda each: each.of not in (noun, move.domain.topic))
        if names and (not move.domain.kind.id or names[0].of in noun or noun in names[0].of):
            name = replace(names[0], role=roles()["name"])
            details[details.index(names[0])] = name
    if name and name.of:
        noun = name.of
    elif not name and move.find("time") and move.force in OFFERS:
        noun = move.domain.kind.occasion or noun
    if move.force not in _ASKING:
        details.sort(key=lambda detail: position(detail.kind))
    return replace(move, details=tuple(details), noun=noun)


def _rank(move: Move, moves: list[Move]) -> float:
    """Information comes before an offer if it names other things, and thanks come first if the turn goes on."""
    if move.force == "inform" and move.find("name") and any(other.force in OFFERS for other in moves):
        return force_rank("offer") - 0.5
    if move.force == "thank" and any(other.details or other.intent or other.force == "more" for other in moves):
        return force_rank("welcome")
    return force_rank(move.force)
