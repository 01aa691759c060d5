"""State details in clauses, and join those into sentences.

What is said of the thing comes first and shares its subject ("It leaves from Reno at 5 pm and costs $20."). Any other
slot is stated under its own name ("The gate is B4, and the meal is vegetarian.").
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from realizer.discourse.aggregation import aggregate
from realizer.forms.parsing import parse_form
from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.flags import Flag
from realizer.responses.acts.meaning.knowledge import english, listed, looks
from realizer.responses.acts.meaning.names import is_adjective, is_countable, is_preference, is_service
from realizer.responses.acts.saying.phrases import (
    IT,
    Form,
    Voice,
    followed,
    indefinite,
    joined,
    label,
    predicates,
    value,
)

_MOST_CLAUSES = 3
_WHEN = {"event_date": "be on", "event_time": "be at", "date": "be on", "time": "be at"}


@dataclass(frozen=True, slots=True)
class Statements:
    """Predicates of the thing, which have no subject yet, and whole clauses."""

    predicates: list[Form]
    clauses: list[Form]

    def of(self, subject: Form) -> list[Form]:
        """Return every clause, with this subject for the first predicates and a pronoun for any more."""
        groups = batches(self.predicates)
        later = subject if "pronoun" in subject else IT
        own = [contrasted(group) | {"agent": later if index else subject} for index, group in enumerate(groups)]
        return own + self.clauses

    def sentences(self, subject: Form) -> list[Form]:
        """Return the sentences."""
        return Statements(self.predicates, []).of(subject) + sentences(self.clauses)


def batches(clauses: Sequence[Form], most: int = _MOST_CLAUSES) -> list[list[Form]]:
    """Share clauses out evenly among as few sentences as can hold them."""
    count = math.ceil(len(clauses) / most)
    cuts = [math.ceil(len(clauses) * index / count) for index in range(count + 1)] if clauses else []
    return [list(clauses[start:end]) for start, end in pairwise(cuts)]


def contrasted(predicates: Sequence[Form]) -> Form:
    """Join predicates, with what is not so last: "has a pool but does not have a sauna"."""
    sides = [[each for each in predicates if bool(each.get("negated")) is negated] for negated in (False, True)]
    return joined([joined(side) for side in sides if side], "but")


def sentences(clauses: Sequence[Form]) -> list[Form]:
    """Join whole clauses into sentences."""
    return [joined(group) for group in batches(clauses)]


def state(details: Sequence[Detail], voice: Voice, *, wish: bool = False) -> Statements:
    """Return the statements of details. In a `wish` they are what the user wants, and not what is so."""
    said: dict[str, list[tuple[str, Detail]]] = {}  # by subject
    own: list[Form] = []
    clauses: list[tuple[int, Form]] = []  # each with the place of its act
    for detail in details:
        if detail.values and (wording := _wording(detail, details, wish)):
            said.setdefault(_subject(detail, details, wish), []).append((wording, detail))
        elif detail.values:
            clauses.append((detail.place, _labelled(detail, voice, wish)))
        elif detail.flag and detail.stance in ("yes", "no"):
            clause = flag_clause(detail.flag, voice, wish=wish) | {"negated": detail.stance == "no"}
            if "agent" in clause:
                clauses.append((len(details) + detail.place, clause))
            else:
                own.append(clause)
    should = {"modal": "should"} if wish and voice.is_user else {}
    own = sorted(_shared_verbs(predicates(said.pop("", []), voice) + own), key=lambda each: each.get("verb") != "leave")
    for subject, group in said.items():
        verbs = joined([clause | should for clause in predicates(group, voice)])
        clauses.append((group[0][1].place, verbs | {"agent": {"noun": subject, "det": "the"}}))
    ordered = [clause for _, clause in sorted(clauses, key=lambda each: each[0])]
    return Statements([each | should for each in own], _shared_verbs(ordered) + list(_without_values(details, voice)))


def _wording(detail: Detail, details: Sequence[Detail], wish: bool) -> str:
    """Return the predicate that states a detail, or nothing if it is stated under its name."""
    role = detail.role
    if role.id in ("event_date", "event_time"):
        partners = [each for each in details if each.role.id in _WHEN and each.of == detail.of and each.values]
        return _WHEN[role.id] if len(partners) > 1 and not is_adjective(detail.of.rpartition(" ")[2]) else ""
    if role.id == "destination":  # it joins the verb of its time, or of the origin
        others = {each.role.says for each in details if each.values}
        if others & {"arrive at", "arrive by"}:
            return "arrive in" if looks("town", detail.values[0]) else "arrive at"
        return "leave for" if "leave from" in others else role.says
    if role.phrase == "for" and role.unit:
        if wish or not role.says or english().noun_class(detail.unit) in ("person", "time"):
            return "be for"
    return role.says


def _subject(detail: Detail, details: Sequence[Detail], wish: bool) -> str:
    """Return the noun of which a detail is said ("appointment" for `appointment_date`), or nothing for the thing."""
    if detail.role.subject or detail.role.id in ("event_date", "event_time"):
        return detail.role.subject or detail.of
    if detail.role.id in _WHEN or (wish and detail.role.phrase == "for" and detail.role.unit):
        return next((each.of for each in details if each.role.id in ("date", "time") and each.of), "")
    return ""


def _labelled(detail: Detail, voice: Voice, wish: bool) -> Form:
    first = detail.values[0]
    if detail.role.id == "stock" or (looks("negative", first) and first.lower().endswith(detail.label.split()[-1])):
        return {"verb": "be", "existential": True, "agent": value(detail, voice)}
    wanted = wish and voice.is_user and is_preference(detail.label)
    clause = {"verb": "be", "agent": label(detail), "attribute": value(detail, voice, labelled=True)}
    return clause | {"modal": "should" if wanted else None}


def flag_clause(flag: Flag, voice: Voice, *, wish: bool = False) -> Form:
    """Return the clause that says yes to a flag. It has no subject if it is said of the thing."""
    rest = indefinite(flag.rest) if flag.nominal else {"adj": flag.rest} if flag.verb == "be" else {"text": flag.rest}
    clause: Form = {"verb": flag.verb, "modal": flag.modal or None, "progressive": flag.ongoing}
    if flag.verb == "be" or flag.nominal:
        clause["attribute" if flag.verb == "be" else "theme"] = rest
    elif flag.rest:
        clause = followed(clause, [rest])
    if flag.subject:
        known = is_countable(flag.subject) and flag.rest not in listed("wanted_states") | listed("new_states")
        return clause | {"agent": {"noun": flag.subject, "det": "the"} if known else indefinite(flag.subject)}
    if flag.extra and wish:
        return clause | {"verb": "want", "agent": voice.user}
    if flag.extra and is_service(flag.rest):
        return clause | {"verb": "offer"}
    if flag.of == "system" and voice.is_user:
        return clause | {"modal": "should", "agent": voice.system}
    return clause if flag.of == "thing" else clause | {"agent": voice.user if flag.of == "user" else voice.system}


def _shared_verbs(clauses: list[Form]) -> list[Form]:
    """Say "has parking and internet", and "does not have parking or internet"."""
    groups: dict[object, list[Form]] = {}
    for index, clause in enumerate(clauses):
        same = (clause.get("verb"), bool(clause.get("negated")), repr(clause.get("agent")))
        groups.setdefault(same if clause.get("theme") else index, []).append(clause)
    return [clause for group in groups.values() for clause in (_aggregated(group) if group[1:] else group)]


def _aggregated(clauses: list[Form]) -> list[Form]:
    """Predicates borrow a subject while they are joined."""
    forms = [
        form.to_dict() for form in aggregate([parse_form({"agent": IT} | each) for each in clauses], gapping=False)
    ]
    return forms if "agent" in clauses[0] else [{key: form[key] for key in form if key != "agent"} for form in forms]


def _without_values(details: Sequence[Detail], voice: Voice) -> Iterator[Form]:
    """Yield what can be said of slots for which any value will do, whose value is unknown, or that were only named."""
    topics: dict[str, list[Form]] = {}
    for detail in details:
        if detail.values or detail.stance in ("yes", "no"):
            continue
        if detail.stance == "null" and detail.role.id in listed("absent_roles"):
            yield {"verb": "be", "existential": True, "agent": {"noun": detail.label, "det": "no"}}
        else:
            amenity = detail.flag is not None and detail.flag.extra
            topics.setdefault(detail.stance, []).append({"noun": detail.label} if amenity else _topic(detail))
    for stance, nouns in topics.items():
        if stance == "any":
            yield {"verb": "matter", "negated": True, "agent": joined(nouns)}
        elif stance == "unknown":
            yield {"verb": "know", "negated": True, "agent": "I", "theme": joined(nouns, "or")}
        else:
            about = [{"prep": "about", "object": joined(nouns)}]
            telling = {"verb": "tell", "modal": "can", "recipient": "you", "theme": {"pronoun": "more"}, "dative": "np"}
            yield followed(({"verb": "care"} if voice.is_user else telling) | {"agent": "I"}, about)


def _topic(detail: Detail) -> Form:
    return {"noun": f"{detail.label} option", "det": "the"} if detail.flag else label(detail)
