"""The person, number and animacy of any node, which verbs, determiners and pronouns agree with."""

from typing import NamedTuple

from realizer.english import usage
from realizer.english.lexicon import Lexicon
from realizer.english.pronouns import HUMAN_INDEFINITES, PERSONAL
from realizer.forms.nodes import (
    Coordination,
    Entity,
    Gradable,
    LogicalForm,
    Name,
    Noun,
    Numeral,
    Ordinal,
    Possessive,
    Predication,
    Prep,
    Pronoun,
    Text,
    Value,
)


class Agreement(NamedTuple):
    person: int
    plural: bool


SINGULAR, PLURAL = Agreement(3, False), Agreement(3, True)

_PERSONS = {"I": 1, "we": 1, "you": 2}
_PLURAL_PRONOUNS = frozenset("we they these those both many several few others ones".split())
_PLURAL_DETERMINERS = frozenset({"these", "those", "both", "many", "how many", "several", "few", "a few", "fewer"})
_GENDERED = {"male": "he", "female": "she", "neuter": "it"}


def has_plural_form(noun: Noun) -> bool:
    """Whether a noun is written in the plural."""
    if noun.count is not None:
        return abs(noun.count) != 1  # of a span, the last value: "one or two seats"
    return noun.det in _PLURAL_DETERMINERS if noun.plural is None else noun.plural


def agreement(node: LogicalForm | None, lexicon: Lexicon, *, verb_first: bool = False) -> Agreement:
    """Return a subject's person and number. With "or", the member nearest to the verb decides."""
    if node is not None and node.modifiers and (whole := _whole(node)):
        return Agreement(3, agreement(whole, lexicon).plural)
    if isinstance(node, Pronoun):
        plural = node.word in _PLURAL_PRONOUNS or bool(node.plural and node.word not in ("I", "he", "she", "it"))
        return Agreement(_PERSONS.get(node.word, 3), plural)
    if isinstance(node, Noun):
        only_plural = node.plural is None and node.count is None and lexicon.is_plural(node.word)
        return PLURAL if only_plural or has_plural_form(node) else SINGULAR
    if isinstance(node, Name | Text | Possessive):
        return PLURAL if node.plural else SINGULAR
    if isinstance(node, Numeral):
        return SINGULAR if node.word.lower() in ("one", "1") or not (node.modifiers or node.det) else PLURAL
    if isinstance(node, Coordination) and not any(map(_is_proposition, (node, *node.members))):
        members = node.members
        if node.word in ("and", "list") and len(members) > 1 and not _each_alone(members):
            return Agreement(min(agreement(member, lexicon).person for member in members), True)
        return agreement(members[0 if verb_first or node.word == "but" else -1], lexicon, verb_first=verb_first)
    return SINGULAR


def _is_proposition(node: LogicalForm) -> bool:
    """Joined infinitives and that-clauses are one thing, while "swimming and running" are two."""
    return isinstance(node, Predication) and node.form != "gerund" and bool(node.form or node.tense or node.agent)


def _each_alone(members: tuple[LogicalForm, ...]) -> bool:
    return isinstance(members[0], Noun) and members[0].det in ("every", "each")


def _whole(node: LogicalForm) -> LogicalForm | None:
    """Return what a share is a share of, since that decides its number: "half of the seats are"."""
    whole = next((m.object for m in node.modifiers if isinstance(m, Prep) and m.word == "of"), None)
    return whole if whole is not None and _is_share(node) else None


def _is_share(node: LogicalForm) -> bool:
    if isinstance(node, Value):
        return node.unit in usage.words("nouns.partitive") or (node.unit is None and node.amount != 1)
    if not isinstance(node, Noun | Pronoun | Numeral):
        return node.word.endswith("%")
    last = node.word.replace("-", " ").rpartition(" ")[2]
    if last in usage.words("nouns.partitive_with_a") and node.det is not None:
        return node.det == "a"
    is_fraction = isinstance(node, Numeral) and ("/" in last or last.endswith("%"))
    return is_fraction or not usage.words("nouns.partitive").isdisjoint((last, last.removesuffix("s")))


def is_human(node: LogicalForm | None, lexicon: Lexicon) -> bool | None:
    """Whether a node takes "who" rather than "which"; None where nothing tells."""
    if isinstance(node, Coordination):
        return is_human(node.members[-1], lexicon)
    if isinstance(node, Ordinal | Gradable) and node.det:  # "the first", "the best"
        return None
    if not isinstance(node, Entity):
        return False
    if node.animate is not None:
        return node.animate
    if node.gender is not None:
        return node.gender != "neuter"
    if isinstance(node, Pronoun):
        if node.word in ("they", "one", "all", "some", "many"):
            return None
        return node.word in HUMAN_INDEFINITES or (node.word in PERSONAL and node.word != "it")
    if isinstance(node, Name):
        if node.apposition is not None:
            return is_human(node.apposition, lexicon)
        return False if node.det or lexicon.noun_class(node.word) in ("location", "time") else None
    return lexicon.is_person(node.word)


def pronoun_for(node: LogicalForm | None, lexicon: Lexicon) -> str | None:
    """Return the personal pronoun that stands for a node; None for a name of which too little is known."""
    if isinstance(node, Pronoun) and node.word in PERSONAL:
        return node.word
    person, plural = agreement(node, lexicon)
    if person < 3:
        return "you" if person == 2 else "we" if plural else "I"
    if plural:
        return "they"
    if isinstance(node, Entity):
        gender = node.gender or (lexicon.gender(node.word) if isinstance(node, Noun) else None)
        if gender:
            return _GENDERED[gender]
    human = is_human(node, lexicon)
    if human is None and isinstance(node, Name):
        return None
    return "they" if human else "it"
