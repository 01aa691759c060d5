"""An intent's name as a verb phrase: `ReserveHotel` is "reserve a hotel", and `CancelOrder` is "cancel your order"."""

from dataclasses import dataclass
from itertools import takewhile

from realizer.facts.table import slot_key
from realizer.responses.acts.meaning.knowledge import english, listed, table
from realizer.responses.acts.meaning.names import is_adjective, is_countable, is_known, is_plural, respelled
from realizer.responses.acts.meaning.schema import Entry

_ARTICLES = ("a", "an", "the", "my", "your")


@dataclass(frozen=True, slots=True)
class Intent:
    """A verb with its particle, and its object: `link` is the preposition before it, and `rest` what follows it.

    `det` is "a", "the", "your" or nothing. An intent that names no action has no verb: `PasswordReset`.
    """

    verb: str
    noun: str = ""
    det: str = ""
    link: str = ""
    rest: tuple[str, ...] = ()

    @property
    def searches(self) -> bool:
        """Whether the intent looks for things."""
        return self.verb in listed("searches")


def read_intent(name: str, entry: Entry, thing: str = "") -> Intent:
    """Read an intent's name, or its description where the name is no English. `thing` is the object of a lone verb."""
    words = _words(name)
    described = _words(entry.description.rstrip("."))
    if described and _is_verb(described) and not (_is_verb(words) and all(map(is_known, words[:1] + words[-1:]))):
        words = [described[0], *takewhile(lambda word: word not in listed("prepositions"), described[1:])]
    if not _is_verb(words):
        noun = " ".join(words)
        return Intent("", noun, _determiner("", noun))
    size = 2 if words[1:2] and words[1] in listed("particles") else 1
    verb, words = " ".join(words[:size]), [word for word in words[size:] if word not in _ARTICLES]
    link = words.pop(0) if words[1:] and words[0] in listed("prepositions") else table("objects").get(verb, "")
    head = list(takewhile(lambda word: word not in listed("prepositions"), words))
    rest = words[len(head) :]
    if len(head) > 1 and is_plural(head[-2]) and is_adjective(head[-1]):  # GetCarsAvailable
        head.insert(0, head.pop())
    if rest[1:] and is_countable(" ".join(rest[1:])):
        rest.insert(1, "the")
    noun = " ".join(head) or (thing if size == 1 and not rest and verb in listed("verbs") else "")
    return Intent(verb, noun, _determiner(verb, noun), link if noun else "", tuple(rest))


def _words(name: str) -> list[str]:
    """The first two words are left apart, since "pick up" is a verb there."""
    words = [word for word in slot_key(name).split() if word != "intent"]
    apart = words[:2] if words[1:2] and words[1] in listed("particles") else []
    return apart + respelled(words[len(apart) :])


def _is_verb(words: list[str]) -> bool:
    """Whether the words open with a verb. In `OrderStatus` they do not."""
    if not words or (len(words) == 2 and words[0] in listed("records") and words[1] in listed("definite_nouns")):
        return False
    return words[0] in listed("verbs") or "verb" in english().word_classes(words[0])


def _determiner(verb: str, noun: str) -> str:
    head = noun.rpartition(" ")[2]
    if head in listed("definite_nouns") or verb in listed("definite_verbs"):
        return "the"
    if head in listed("own_nouns") or verb in listed("own_verbs"):
        return "your"
    return "a" if is_countable(noun) else ""
