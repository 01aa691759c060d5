"""Which options of a choice point are grammatical at all. The classifier only weighs what the gate lets through.

The words that it knows of are listed in `data/lexicon/usage.toml`.
"""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from realizer.discourse.features import OPTIONS, Situation
from realizer.discourse.verbs import is_among
from realizer.english.usage import labels, words

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon


class Gate(NamedTuple):
    """The options that a verb allows, and the preposition of its "pp" option.

    A few verbs mark the theme instead, in their "np" option: "inform you *of* the change".
    """

    options: tuple[str, ...]
    preposition: str
    theme_preposition: str | None = None


_ALLOWED = {"both": ("np", "pp"), "np": ("np",), "pp": ("pp",)}


class Gatekeeper:
    """Opens the double object to a verb that has a VerbNet frame for it or two examples in the corpus."""

    def __init__(self, lexicon: "Lexicon", attested: Mapping[str, Collection[str]]) -> None:
        self._lexicon = lexicon
        self._attested = attested

    def of_verb(self, point: str, verb: str, verb_class: str | None = None) -> Gate:
        """Return what a verb allows, whatever its arguments are."""
        if point == "particle":
            return Gate(OPTIONS[point], "")
        entry = self._lexicon.user_verb(verb)
        allowed = entry.get(point)
        if point == "beneficiary":
            return Gate(_ALLOWED[allowed or self._allowed(point, verb, "for-np")], "for")
        preposition = entry.get("preposition")
        if not allowed and not preposition and verb in labels("theme_prepositions"):
            return Gate(("np",), "to", labels("theme_prepositions")[verb])
        preposition = preposition or labels("recipient_prepositions").get(verb)
        if not allowed and verb_class and verb_class != self._lexicon.verb_class(verb):
            stated = "both" if is_among(verb_class, "double_object") else "pp"
            allowed = "np" if labels(point).get(verb) == "np" else stated
        if not preposition and gets_for(verb, self._lexicon):
            return Gate(_ALLOWED[allowed or "both"], "for")
        return Gate(_ALLOWED[allowed or self._allowed(point, verb, "np")], preposition or "to")

    def of_situation(self, situation: Situation) -> Gate:
        """Return what a verb allows with these arguments."""
        gate = self.of_verb(situation.point, situation.verb, situation.verb_class)
        if (
            situation.verb in words("recipient_verbs.creating")
            and gate.preposition == "to"
            and situation.theme.concrete
        ):
            gate = gate._replace(preposition="for")  # "a cake for him", but "an offer to him"
        if len(gate.options) == 1:
            return gate
        only = _particle_order(situation) if situation.point == "particle" else _object_order(situation)
        return gate._replace(options=(only,)) if only else gate

    def only_the_verb_objects(self, situation: Situation) -> bool:
        """Say whether a transfer must take "to" for no other reason than its verb: "donate a book to her"."""
        gate = self.of_verb(situation.point, situation.verb, situation.verb_class)
        return gate == Gate(("pp",), "to") and is_transfer(situation) and _object_order(situation) is None

    def is_doubtful(self, situation: Situation) -> bool:
        """Say whether the double object is neither on record nor known to be wrong: "whisper her a secret"."""
        listed = situation.verb in labels("dative") or "dative" in self._lexicon.user_verb(situation.verb)
        return not listed and situation.theme.kind != "gap" and self.only_the_verb_objects(situation)

    def takes_bare_recipient(self, verb: str) -> bool:
        """Say whether a recipient with no theme stands bare ("tell him") or takes its preposition ("say to him")."""
        entry = self._lexicon.user_verb(verb)
        allowed = entry.get("dative")
        if allowed in ("np", "pp") or entry.get("preposition"):
            return bool(allowed == "np")
        return verb in words("recipient_verbs.bare") or labels("dative").get(verb) == "np"

    def _allowed(self, point: str, verb: str, verbnet_dative: str) -> str:
        if verb in labels(point):
            return labels(point)[verb]
        known = verb in self._attested[point] or verbnet_dative in self._lexicon.verbnet_datives(verb)
        return "both" if known else "pp"


def gets_for(verb: str, lexicon: "Lexicon") -> bool:
    """Say whether this is a verb like *buy* or *bake*, whose indirect object alternates with *for* and not *to*."""
    datives = lexicon.verbnet_datives(verb)
    if verb in labels("dative") or datives & {"np", "pp"}:
        return False
    return labels("beneficiary").get(verb, "both" if "for-np" in datives else "pp") == "both"


def _object_order(situation: Situation) -> str | None:
    theme, recipient = situation.theme, situation.recipient
    if theme.kind == "clause" and situation.point == "dative" and recipient.kind != "gap":
        return "np"  # not "tell that we left to him"
    if f"{situation.verb} {theme.head}" in words("recipient_verbs.idioms"):
        return "pp"
    if theme.kind == "personal" or recipient.kind in ("gap", "clause", "amount", "other"):
        return "pp"  # not "gave the man it"
    if is_destination(situation):
        return "pp"  # not "send Boston a parcel"
    if situation.particle and situation.particle not in words("particles.after_recipient"):
        return "pp"  # not "hand him over the key"
    if situation.point == "beneficiary" and recipient.animate is False and recipient.noun_class != "group":
        return "pp"  # not "book the party a room"
    return None


def is_transfer(situation: Situation) -> bool:
    """Say whether a verb that can have a recipient has one who could receive something, unlike "add it to the list"."""
    profile, recipient = situation.profile, situation.recipient
    receives = recipient.head != "it" and (recipient.animate is not False or recipient.noun_class == "group")
    return profile is not None and profile.transfer_class is not None and receives


def is_destination(situation: Situation) -> bool:
    """Say whether the "recipient" is only where a verb of motion takes its theme."""
    recipient = situation.recipient
    if situation.verb not in words("recipient_verbs.moving") and not is_among(situation.verb_class, "moving"):
        return False
    if recipient.animate is None:
        return recipient.noun_class == "location"
    return not recipient.animate and recipient.noun_class != "group"


def _particle_order(situation: Situation) -> str | None:
    verb, particle = situation.verb, situation.particle
    if particle not in words("particles.movable") or f"{verb} {particle}" in words("particles.inseparable"):
        return "joined"  # "look after him"
    if situation.theme.kind == "personal":
        return "split"  # not "turn off it"
    return "joined" if situation.theme.kind in ("clause", "gap") else None
