"""Details as phrases. A form is built as its JSON-shaped mapping, and a value goes in as it was typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.intents import Intent
from realizer.responses.acts.meaning.knowledge import english, listed, looks, table
from realizer.responses.acts.meaning.names import is_countable, is_plural, is_service

Form = dict[str, Any]
IT: Form = {"pronoun": "it"}
THEY: Form = {"pronoun": "they"}
_LONGEST_CHAIN = 12  # more phrases than this are listed with commas


@dataclass(frozen=True, slots=True)
class Voice:
    """Who speaks, and whether a slot's several values all hold ("and") or are to choose from ("or")."""

    is_user: bool = False
    conjunction: str = "and"

    @property
    def user(self) -> Form:
        """The pronoun for the user."""
        return {"pronoun": "I" if self.is_user else "you"}

    @property
    def system(self) -> Form:
        """The pronoun for the system."""
        return {"pronoun": "you" if self.is_user else "I"}

    def det(self, det: str) -> str | None:
        """Return a determiner as this speaker says it: the user's "your" is "my"."""
        return "my" if det == "your" and self.is_user else det or None


def joined(nodes: Sequence[Form], conjunction: str = "and") -> Form:
    """Return one node as it is, and several as a coordination."""
    return nodes[0] if len(nodes) == 1 else {conjunction: list(nodes)}


def extended(node: Form, *modifiers: Form) -> Form:
    """Return a node with more modifiers."""
    return node | {"modifiers": [*node.get("modifiers", ()), *modifiers]} if modifiers else node


def followed(node: Form, phrases: Sequence[Form]) -> Form:
    """Return a node with phrases after it, in this order. Each hangs from the last, as the grammar reorders sisters."""
    if not phrases:
        return node
    if len(phrases) > _LONGEST_CHAIN:
        return followed(node, [joined(phrases)])
    return extended(node, followed(phrases[0], phrases[1:]) | {"position": "end"})


def indefinite(noun: str) -> Form:
    """Return "a receipt", but "insurance" and "subtitles"."""
    return {"noun": noun, "det": "a" if is_countable(noun) and not is_service(noun) else None}


def counted(number: str, unit: str) -> Form:
    """Return "3 nights" or "1 night", with the number as it was typed."""
    return {"noun": unit, "plural": not looks("one", number), "modifiers": [{"numeral": number}]}


def label(detail: Detail) -> Form:
    """Return "the phone number"."""
    several = len(detail.values) > 1 and is_countable(detail.label) and detail.role.id != "address"
    return {"noun": detail.label, "det": "the", "plural": several or None}


def value(detail: Detail, voice: Voice, *, labelled: bool = False) -> Form:
    """Return a detail's values, with their units. Beside its label, a value needs no noun of its own."""
    nodes = [_one_value(text, detail, voice, labelled) for text in detail.values]
    parts = detail.role.id == "address" and voice.conjunction == "and"  # MultiWOZ gives an address line by line
    node = joined(nodes, "list" if parts else voice.conjunction)
    return followed(node, [{"text": detail.after}]) if detail.after and detail.after not in detail.values[-1] else node


def _one_value(text: str, detail: Detail, voice: Voice, labelled: bool) -> Form:
    role = detail.role
    if detail.unit and looks("number", text) and not (labelled and detail.unit.split()[-1] in _lemmas(detail.label)):
        return counted(text, detail.unit)
    if role.head and not labelled and not text.lower().endswith((role.head, detail.label)):
        return {"noun": role.head, "det": voice.det(role.det), "modifiers": [{"adj": text}]}
    if role.det and not role.head and not looks("determined", text):
        return {"name": text, "det": voice.det(role.det)}
    if role.kind in ("date", "time", "until", "place") and looks("definite", text):
        return {"name": text, "det": "the"}
    if labelled and text.islower() and is_countable(text) and not looks("determined", text):
        if det := table("articles").get(detail.label.rpartition(" ")[2]):
            return {"name": text, "det": det}
    return {"name": text, "quoted": detail.label.rpartition(" ")[2] in listed("quoted") and '"' not in text}


def _lemmas(words: str) -> list[str]:
    return [english().singular(word) for word in words.split()]


def phrase(preposition: str, detail: Detail, voice: Voice) -> Form:
    """Return "on May 2" or "in the morning". "Tomorrow" and "after 5" take no preposition."""
    node, first = value(detail, voice), detail.values[0]
    if detail.kind in ("date", "time", "until", "place", "venue") and preposition in ("on", "at", "in", "by"):
        own = first.partition(" ")[0].lower() in listed("prepositions") and not first[0].isupper()
        if own or (looks("bare", first) and preposition != "by" and detail.kind != "venue"):
            return {"text": first} if node.keys() <= {"name", "quoted"} else {"list": [node]}
        if detail.kind != "venue" and preposition != "by" and (looks("day_part", first) or looks("period", first)):
            preposition = "in"
    return {"prep": preposition, "object": node}


def phrases_of(details: Sequence[tuple[str, Detail]], voice: Voice) -> list[Form]:
    """Return a phrase for each detail with its preposition. Numbers of people share one: "for 2 adults and 1 child"."""
    people = [each for word, each in details if word == "for" and each.unit and english().is_person(each.unit)]
    party = {"prep": "for", "object": joined([value(each, voice) for each in people])} if people else {}
    return [party if each in people else phrase(word, each, voice) for word, each in details if each not in people[1:]]


def predicate(wording: str, details: Sequence[tuple[str, Detail]], voice: Voice) -> Form:
    """Return a clause with no subject, from a verb ("leave", "be directed") and each detail with its preposition."""
    verb, _, rest = wording.partition(" ")
    objects = [value(detail, voice) for preposition, detail in details if not preposition]
    phrases = phrases_of([(preposition, detail) for preposition, detail in details if preposition], voice)
    if verb == "be":
        parts = [*([{"adj": rest}] if rest else []), *([joined(objects)] if objects else []), *phrases]
        return {"verb": verb, "attribute": followed(parts[0], parts[1:])}
    if verb == "have" and rest:
        return {"verb": verb, "theme": followed({"noun": rest.removeprefix("a "), "det": "a"}, phrases)}
    return followed({"verb": verb, "particle": rest or None, "theme": joined(objects) if objects else None}, phrases)


def predicates(details: Sequence[tuple[str, Detail]], voice: Voice) -> list[Form]:
    """Return the predicates of details, each with its wording. Those with one verb share it: "leave from Reno at 5"."""
    verbs: dict[tuple[str, bool], list[tuple[str, Detail]]] = {}
    for wording, detail in details:
        words = wording.split()
        cut = next((at for at, word in reversed(list(enumerate(words))) if word in listed("prepositions")), len(words))
        verbs.setdefault((" ".join(words[:cut]), cut < len(words)), []).append((" ".join(words[cut:]), detail))
    return [predicate(verb, shared, voice) for (verb, _), shared in verbs.items()]


def intent_object(intent: Intent, voice: Voice) -> Form:
    """Return the noun phrase of an intent: "a hotel", "your order"."""
    singular = english().singular(intent.noun)
    return {"noun": singular, "plural": is_plural(intent.noun), "det": voice.det(intent.det)}


def intent_clause(intent: Intent, voice: Voice, thing: Form | None = None) -> Form:
    """Return an intent as a clause with no subject. `thing` stands in place of its object."""
    thing = thing or (intent_object(intent, voice) if intent.noun else None)
    rest = [{"text": " ".join(intent.rest)}] if intent.rest else []
    if not intent.verb:
        return {"verb": "get", "theme": followed({"noun": "help"}, [{"prep": "with", "object": thing or IT}])}
    verb, _, particle = intent.verb.partition(" ")
    clause: Form = {"verb": verb, "particle": particle or None}
    if thing and intent.link:
        clause["theme"] = IT if verb in listed("adding_verbs") else None
        return followed(clause, [{"prep": intent.link, "object": thing}, *rest])
    return followed(clause | {"theme": thing}, rest)
