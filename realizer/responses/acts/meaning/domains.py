"""What a domain deals in: `Hotels_2` is hotels, which are stayed in and booked; `PetGrooming_1` is only its words."""

from dataclasses import dataclass
from functools import lru_cache

from realizer.facts.table import slot_key
from realizer.responses.acts.meaning.intents import Intent, read_intent
from realizer.responses.acts.meaning.knowledge import Kind, english, fits, kinds, listed
from realizer.responses.acts.meaning.names import is_countable
from realizer.responses.acts.meaning.schema import Service


@dataclass(frozen=True, slots=True)
class Domain:
    """`topic` is the domain's own words. `noun` is what it searches for, and is empty where that is not known."""

    topic: str = ""
    noun: str = ""
    kind: Kind = Kind()  # noqa: RUF009
    service: Service = Service()  # noqa: RUF009

    def has(self, *traits: str) -> bool:
        """Say whether the domain has any of these traits, or is of one of these kinds."""
        return any(trait == self.kind.id or trait in self.kind.traits for trait in traits)

    @property
    def own_words(self) -> frozenset[str]:
        """The words that a slot's name may have only because it is of this domain."""
        named = [word for word in (self.topic, self.noun, self.kind.noun) if word and " " not in word]
        return frozenset((*named, *self.kind.words)) if self.kind.id or self.noun else frozenset()

    def transaction(self, slots: frozenset[str] = frozenset()) -> Intent | None:
        """Return the schema's one transaction that takes all these slots, if it has just one."""
        found = [intent for intent in self.service.intents if intent.transactional]
        if len(found) > 1:
            found = [intent for intent in found if slots <= intent.slots]
        intent = read_intent(found[0].name, found[0]) if len(found) == 1 else None
        return intent if intent and intent.verb else None


@lru_cache(maxsize=256)
def read_domain(name: str, service: Service) -> Domain:
    """Return what is known of a domain from its name and its schema."""
    words = slot_key(name.rstrip("0123456789")).split()
    words = [word for word in words if word not in listed("no_domain") and not any(map(str.isdigit, word))]
    topic = " ".join([word for word in words if word not in listed("domain_fillers")] or words)
    kind = next((kind for kind in kinds() if fits(kind.names, topic)), Kind())
    topic = kind.spellings.get(topic) or english().singular(topic)
    noun = _searched(service) or kind.noun or (topic if kind.id else "")
    return Domain(topic, noun, kind, service)


def _searched(service: Service) -> str:
    """Return the noun that the service's searches agree on: "house" for SearchHouse."""
    intents = [read_intent(intent.name, intent) for intent in service.intents if not intent.transactional]
    nouns = {english().singular(intent.noun) for intent in intents if intent.searches}
    noun = nouns.pop() if len(nouns) == 1 else ""
    return noun if noun and is_countable(noun) and noun not in listed("vague_nouns") else ""
