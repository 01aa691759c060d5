"""Which options of a choice point are grammatical at all. The classifier only weighs what the gate lets through."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from realizer.discourse.features import OPTIONS, Situation

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon


class Gate(NamedTuple):
    """The options that a verb allows, and the preposition of its "pp" option.

    A few verbs mark the theme instead, in their "np" option: "inform you *of* the change".
    """

    options: tuple[str, ...]
    preposition: str
    theme_preposition: str | None = None


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _by_verb(**verbs: str) -> dict[str, str]:
    return {verb: preposition for preposition, text in verbs.items() for verb in text.split()}


_ALLOWED = {"both": ("np", "pp"), "np": ("np",), "pp": ("pp",)}

# Corrections to VerbNet and the corpus. The lexicon's `dative`, `beneficiary` and `preposition` keys overrule them.
_CORRECTIONS = {
    "dative": _by_verb(
        both="email post text message dm tweet serve sing play recite take carry provide deny wish make do",
        np="cost fine spare save envy forgive begrudge refuse allow permit bet wager tax overcharge undercharge ask",
        pp="express donate explain describe say transmit broadcast dictate return introduce report submit deliver "
        "transfer disburse devolve reallocate reassign launch hawk hock pawn sign let have",
    ),
    "beneficiary": _by_verb(
        both="print leave write knit sew bring",
        pp="ascertain attain bear beget birth capture carry cost deliver ensure father insure last reach reinsure "
        "phone sire stage take do",
    ),
}
_PREPOSITIONS = _by_verb(
    on="bestow confer impose inflict foist lavish force",
    of="ask require",
    **{"with": "share discuss exchange swap", "from": "request demand borrow"},
)
THEME_PREPOSITIONS = _by_verb(
    of="inform notify remind warn assure convince advise",
    about="brief caution consult counsel educate",
    to="alert",
    **{"with": "equip reward credit", "for": "thank admonish"},
)
# VerbNet's classes with a double-object frame, for a form that names its verb's class.
_DOUBLE_OBJECT_CLASSES = tuple(
    "give-13.1 future_having-13.3 send-11.1-1 bring-11.3-1 carry-11.4-1-1 slide-11.2-1 throw-17.1-1 pay-68 bill-54.5 "
    "transfer_mesg-37.1.1-1 tell-37.2 instr_communication-37.4 feeding-39.7".split()
)
_BARE_RECIPIENT = _words(
    "tell ask show teach pay repay refund reimburse tip owe charge bill invoice fine cost tax feed serve promise "
    "email e-mail text message dm fax call phone telephone ring contact answer remind inform notify warn assure brief "
    "caution consult reassure convince persuade advise instruct order urge beg invite encourage allow permit forbid "
    "require force help thank forgive envy bet guarantee alert update trust enable command request reward credit"
)

_PREPOSITIONAL_IDIOMS = frozenset(
    "give birth,give rise,give way,give vent,pay tribute,pay homage,lend credence".split(",")
)
_MOVING_VERBS = _words("take bring get send ship mail carry throw toss pass push leave deliver")
_MOVING_CLASSES = ("send-", "bring-", "carry-", "slide-", "throw-", "drive-")

_MOVABLE = _words(
    "up down in out on off over away back around round through along together apart aside forward about by across "
    "behind home open shut forth ahead under"
)
_INSEPARABLE = frozenset(
    "come across,run across,come by,stand by,go by,go over,go through,go about,go around,get over,get around,get on,"
    "get off,look through,count on,rely on,depend on,call on,pick on,focus on,insist on,work on,decide on,"
    "care about,think about,talk about,worry about,believe in,result in".split(",")
)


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
        if not allowed and not preposition and verb in THEME_PREPOSITIONS:
            return Gate(("np",), "to", THEME_PREPOSITIONS[verb])
        preposition = preposition or _PREPOSITIONS.get(verb)
        if not allowed and verb_class and verb_class != self._lexicon.verb_class(verb):
            stated = "both" if verb_class.startswith(_DOUBLE_OBJECT_CLASSES) else "pp"
            allowed = "np" if _CORRECTIONS[point].get(verb) == "np" else stated
        if not preposition and gets_for(verb, self._lexicon):
            return Gate(_ALLOWED[allowed or "both"], "for")
        return Gate(_ALLOWED[allowed or self._allowed(point, verb, "np")], preposition or "to")

    def of_situation(self, situation: Situation) -> Gate:
        """Return what a verb allows with these arguments."""
        gate = self.of_verb(situation.point, situation.verb, situation.verb_class)
        if situation.verb == "make" and gate.preposition == "to" and situation.theme.concrete:
            gate = gate._replace(preposition="for")  # "a cake for him", but "an offer to him"
        if len(gate.options) == 1:
            return gate
        only = _particle_order(situation) if situation.point == "particle" else _object_order(situation)
        return gate._replace(options=(only,)) if only else gate

    def takes_bare_recipient(self, verb: str) -> bool:
        """Say whether a recipient with no theme stands bare ("tell him") or takes its preposition ("say to him")."""
        entry = self._lexicon.user_verb(verb)
        allowed = entry.get("dative")
        if allowed in ("np", "pp") or entry.get("preposition"):
            return bool(allowed == "np")
        return verb in _BARE_RECIPIENT or _CORRECTIONS["dative"].get(verb) == "np"

    def _allowed(self, point: str, verb: str, verbnet_dative: str) -> str:
        if verb in _CORRECTIONS[point]:
            return _CORRECTIONS[point][verb]
        known = verb in self._attested[point] or verbnet_dative in self._lexicon.verbnet_datives(verb)
        return "both" if known else "pp"


def gets_for(verb: str, lexicon: "Lexicon") -> bool:
    """Say whether this is a verb like *buy* or *bake*, whose indirect object alternates with *for* and not *to*."""
    datives = lexicon.verbnet_datives(verb)
    if verb in _CORRECTIONS["dative"] or datives & {"np", "pp"}:
        return False
    return _CORRECTIONS["beneficiary"].get(verb, "both" if "for-np" in datives else "pp") == "both"


def _object_order(situation: Situation) -> str | None:
    theme, recipient = situation.theme, situation.recipient
    if theme.kind == "clause" and situation.point == "dative" and recipient.kind != "gap":
        return "np"  # not "tell that we left to him"
    if f"{situation.verb} {theme.head}" in _PREPOSITIONAL_IDIOMS:
        return "pp"
    if theme.kind == "personal" or recipient.kind in ("gap", "clause", "amount", "other"):
        return "pp"  # not "gave the man it"
    if is_destination(situation):
        return "pp"  # not "send Boston a parcel"
    if situation.particle not in (None, "back"):
        return "pp"  # not "hand him over the key"
    if situation.point == "beneficiary" and recipient.animate is False and recipient.noun_class != "group":
        return "pp"  # not "book the party a room"
    return None


def is_destination(situation: Situation) -> bool:
    """Say whether the "recipient" is only where a verb of motion takes its theme."""
    recipient = situation.recipient
    if situation.verb not in _MOVING_VERBS and not (situation.verb_class or "").startswith(_MOVING_CLASSES):
        return False
    if recipient.animate is None:
        return recipient.noun_class == "location"
    return not recipient.animate and recipient.noun_class != "group"


def _particle_order(situation: Situation) -> str | None:
    if situation.particle not in _MOVABLE or f"{situation.verb} {situation.particle}" in _INSEPARABLE:
        return "joined"  # "look after him"
    if situation.theme.kind == "personal":
        return "split"  # not "turn off it"
    return "joined" if situation.theme.kind in ("clause", "gap") else None
