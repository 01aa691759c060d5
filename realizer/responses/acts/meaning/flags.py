"""The name of a yes-or-no slot as a predicate.

is_nonstop       it is nonstop          pets_allowed     pets are allowed
serves_alcohol   it serves alcohol      add_insurance    with insurance, without insurance
has_referral     you have a referral    send_reminder    I will send a reminder
"""

from dataclasses import dataclass, replace
from typing import Literal

from realizer.responses.acts.meaning.knowledge import english, listed, table
from realizer.responses.acts.meaning.names import is_adjective, is_countable, is_participle, is_plural, written

_BE = ("is", "are", "was")
_HAVE = ("has", "have")


@dataclass(frozen=True, slots=True)
class Flag:
    """A predicate that holds or does not. `rest` follows the verb, and is a noun if `nominal`.

    It is said of `subject`, or else of the thing, the user or the system. An `extra` is there if the user wishes.
    """

    verb: str
    rest: str
    nominal: bool = False
    subject: str = ""
    of: Literal["thing", "user", "system"] = "thing"
    modal: str = ""
    extra: bool = False
    ongoing: bool = False

    @property
    def words(self) -> list[str]:
        """The words that tell this predicate from others."""
        return f"{self.subject} {'' if self.verb in ('be', 'have') else self.verb} {self.rest}".split()


def asks_yes_or_no(words: list[str]) -> bool:
    """Say whether a slot's name alone shows that it takes a yes or no."""
    first, last = words[0], words[-1]
    if first in (*_BE, *_HAVE, "can", "should") or " ".join(words) in listed("amenities") | listed("adjectives"):
        return True
    if len(words) == 1:
        return is_adjective(first) and "noun" not in english().word_classes(first)
    if any(map(is_plural, words[:-1])) and first not in listed("extras") and last in listed("counted_states"):
        return False  # seats_available
    opens = first in listed("extras") or first in listed("finite_verbs") or first in ("in", "on")
    ends = last in (listed("states") | listed("compound_adjectives")) - listed("not_always_flags")
    describes = (
        words[1] == "for"
        or last.endswith("ed")
        or (len(words) == 2 and last in listed("identities") and is_participle(first))
    )
    return opens or ends or (is_adjective(first) and describes) or " ".join(words) in listed("usual_flags")


def read_flag(words: list[str], thing: frozenset[str] = frozenset()) -> Flag:
    """Return the predicate of a slot's words. Those in `thing` only name what it is said of: `shared_ride`."""
    words = [word for word in words if word not in listed("flag_fillers")] or words
    if len(words) > 2 and words[0] in thing and words[1] in (*_BE, *_HAVE):
        words = words[1:]
    first, others = words[0], words[1:]
    if others and first in _BE:
        return _state(others, thing) or _being(others)
    if others and first in _HAVE:
        return _having(others)
    if others and first in ("can", "should"):
        if others[0] == "be" and others[1:]:
            return Flag("be", " ".join(others[1:]), modal="can")
        return _doing(others, "user", "can") if first == "can" else _doing(others, "system", "will")
    if others and first in listed("extras"):
        return _doing(others, "system", "will") if others[0] == "to" else _extra(others)
    if state := _state(words, thing):
        return state
    if others and (lemma := english().verb_lemma(first, "VBZ")) and _is_finite(first):
        return _doing([lemma, *others], "thing")
    if others and (lemma := english().verb_lemma(first, "VBG")) in listed("user_actions"):
        return replace(_doing([lemma, *others], "user"), ongoing=True)
    if others and first in listed("actions"):
        return _doing(words, "system", "will")
    if len(words) == 3 and first in ("in", "on") and "noun" in english().word_classes(words[2]):
        return _extra([f"{first}-{words[1]}", words[2]])  # on-site parking
    person = english().is_person(words[-1]) and words[-1] in listed("other_parties")
    if person or words[-1] in listed("identities") or _describes(words):
        return _being(words)
    return _extra(words)


def _is_finite(word: str) -> bool:
    return word in listed("finite_verbs") or not is_plural(word)


def _describes(words: list[str]) -> bool:
    """Whether the words are an adjective's or a preposition's phrase: "good for kids", "in stock", "pet friendly"."""
    if words[0] in listed("prepositions") or words[-1] in listed("compound_adjectives"):
        return True
    if " ".join(words) in listed("adjectives"):
        return True
    if len(words) == 1 or words[1] in listed("prepositions"):
        return is_adjective(words[0]) and words[0] not in listed("amenities")
    return is_participle(words[-1]) or (is_adjective(words[-1]) and "noun" not in english().word_classes(words[-1]))


def _state(words: list[str], thing: frozenset[str]) -> Flag | None:
    """Read "pets allowed" and "shared ride", whose names hold their subject."""
    if len(words) == 2 and words[1] in thing and is_adjective(words[0]):
        return Flag("be", words[0])
    states = listed("states") | listed("new_states")
    if len(words) > 1 and words[-1] in states and words[0] not in listed("prepositions"):
        subject = written(words[:-1]) + " option" * is_participle(words[-2])
        return Flag("be", words[-1], subject="" if subject in thing else subject)
    return None


def _being(words: list[str]) -> Flag:
    words = [table("predicative").get(words[0], words[0])] if len(words) == 1 else words
    rest = " ".join(words)
    person = words[-1] in listed("other_parties") and english().is_person(words[-1])
    nominal = (person or not _describes(words)) and is_countable(rest)
    return Flag("be", written(words), nominal, of="user" if person or words[-1] in listed("user_states") else "thing")


def _having(words: list[str]) -> Flag:
    if is_participle(words[0]) and len(words) == 1:
        return Flag("be", words[0])
    return Flag("have", written(words), nominal=True, of="user" if words[-1] in listed("possessions") else "thing")


def _extra(words: list[str]) -> Flag:
    return Flag("have", written(words), nominal=True, extra=True)


def _doing(words: list[str], of: Literal["thing", "user", "system"], modal: str = "") -> Flag:
    verb, *rest = words[1:] if words[0] == "to" and words[1:] else words
    if rest[1:] and rest[0] in listed("prepositions") and is_countable(" ".join(rest[1:])):
        rest.insert(1, "the")  # leave at the door
    if rest[1:] and rest[0] in ("next", "same"):
        rest.insert(0, "the")
    nominal = bool(rest) and rest[0] != "the" and rest[0] not in listed("prepositions")
    return Flag(verb, written(rest), nominal, of=of, modal=modal)
