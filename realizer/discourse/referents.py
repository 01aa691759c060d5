"""The things that a sentence talks about, and when a pronoun can stand for one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from realizer.forms.nodes import Clause, Coordination, Entity, LogicalForm, Name, Noun, Predication, Prep, Pronoun

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon

LONGEST_KEY = 80  # characters kept of a word or an id
MOST_DETAILS = 20  # words kept of a referent's description

_OBJECTS = ("theme", "recipient", "beneficiary")
_PRONOUN_PLACES = ("agent", *_OBJECTS, "object", "owner")
_BY_GENDER = {"male": "he", "female": "she", "neuter": "it"}
_GENDERS = {pronoun: gender for gender, pronoun in _BY_GENDER.items()}


class Referent(NamedTuple):
    """Something that was talked about, with what its mentions stated."""

    key: str
    noun: str | None  # None for a name or a pronoun
    plural: bool
    gender: str | None
    animate: bool | None
    details: tuple[str, ...]  # the words below its head: "red" of "the red car"


class Mention(NamedTuple):
    """One phrase that refers, and where it stands."""

    node: Entity
    place: str  # the key that holds it
    parent: LogicalForm | None
    referent: Referent


def shortened(text: str) -> str:
    """Return a bounded stand-in for a word or an id."""
    if len(text) <= LONGEST_KEY:
        return text
    return f"{text[: LONGEST_KEY - 8]}{crc32(text.encode(errors='replace')):08x}"


def key_of(node: Entity) -> str:
    """Return what tells referents apart: the id, else the words."""
    return shortened(f"{node.kind}:{node.word}" if node.id is None else str(node.id))


def referents_of(form: LogicalForm, earlier: Sequence[Referent]) -> list[Referent]:
    """Return what a form talks about in the third person, keeping what `earlier` knew of the same referents."""
    known = {referent.key: referent for referent in earlier}
    found: dict[str, Referent] = {}
    for mention in mentions_of(form):
        key = mention.referent.key
        found[key] = _merged(mention.referent, found.get(key) or known.get(key))
    return list(found.values())


def with_pronouns(form: LogicalForm, focus: Sequence[Referent], lexicon: "Lexicon") -> LogicalForm:
    """Return the form with a pronoun for each referent of the sentence before that no other could be mistaken for."""
    mentions = list(mentions_of(form))
    now = {referent.key: referent for referent in referents_of(form, focus)}
    pronouns: dict[int, LogicalForm] = {}
    for before in focus:
        own = [mention for mention in mentions if mention.referent.key == before.key]
        if not own or not all(_repeats(mention, before) for mention in own):
            continue
        referent = now[before.key]
        word, *others = _possible_pronouns(referent, lexicon)
        if others or (len(own) > 1 and own[0].node.id is None):
            continue
        rivals = {rival.key for rival in (*focus, *now.values()) if word in _possible_pronouns(rival, lexicon)}
        rivals.remove(before.key)
        if any(rival.key in rivals for rival in focus):
            continue
        if _is_clear(form, own, [mention for mention in mentions if mention.referent.key in rivals]):
            pronouns |= {id(mention.node): _pronoun(word, mention.node) for mention in own}
    return _rebuilt(form, pronouns) if pronouns else form


def mentions_of(form: LogicalForm) -> Iterator[Mention]:
    """Yield each phrase that refers to someone or something in the third person, roughly from last to first."""
    pending: list[tuple[LogicalForm, str, LogicalForm | None]] = [(form, "", None)]
    while pending:
        node, place, parent = pending.pop()
        pending.extend((child, key, node) for key, child in node.children())
        if not isinstance(node, Entity) or place in ("attribute", "apposition", "vocative"):
            continue
        if place == "modifiers" or (isinstance(node, Pronoun) and node.word not in ("he", "she", "it", "they")):
            continue
        yield Mention(node, place, parent, _referent(node, parent))


def _referent(node: Entity, parent: LogicalForm | None) -> Referent:
    plural = bool(node.plural) or (isinstance(node, Noun) and node.count not in (None, 1))
    gender: str | None = node.gender
    animate = node.animate
    if isinstance(node, Pronoun):
        plural, gender = node.word == "they", _GENDERS.get(node.word)
    elif isinstance(node, Name) and animate is None and isinstance(parent, Prep) and parent.word == "in":
        animate = False  # a place or a time
    details = [shortened(part.word or repr(part)) for part in node.walk() if part is not node]
    if isinstance(node, Noun) and node.count is not None:
        details.append(shortened(str(node.count)))
    noun = shortened(node.word) if isinstance(node, Noun) else None
    return Referent(key_of(node), noun, plural, gender, animate, tuple(sorted(set(details))))


def _merged(new: Referent, old: Referent | None) -> Referent:
    old = old or new
    return new._replace(
        noun=new.noun or old.noun,
        gender=new.gender or old.gender,
        animate=old.animate if new.animate is None else new.animate,
        details=tuple(sorted({*new.details, *old.details}))[:MOST_DETAILS],
    )


def _possible_pronouns(referent: Referent, lexicon: "Lexicon") -> tuple[str, ...]:
    noun = referent.noun
    if referent.plural or (noun and lexicon.is_plural(noun)):
        return ("they",)
    gender = referent.gender or (lexicon.gender(noun) if noun else None)
    if gender:
        return (_BY_GENDER[gender],)
    animate = lexicon.animate(noun) if noun and referent.animate is None else referent.animate
    return ("it",) if animate is False else ("he", "she", "it")


def _repeats(mention: Mention, before: Referent) -> bool:
    """Say whether a mention points back to a referent, adds nothing to it, and stands where a pronoun can."""
    node, place, parent, referent = mention
    if isinstance(node, Pronoun):
        return node.id is not None
    if place not in _PRONOUN_PLACES or node.quoted or node.bracketed or node.predeterminer or node.status == "new":
        return False
    if node.focus or node.strong or node.corrects:
        return False
    if isinstance(parent, Predication) and parent.existential:
        return False
    if isinstance(parent, Prep) and isinstance(node, Name) and referent.animate is False:
        return False  # a place would need "there"
    points_back = node.det == "the" or (node.det is None and (isinstance(node, Name) or node.owner is not None))
    same = referent.plural == before.plural and set(referent.details) <= set(before.details)
    return same and (points_back or (node.id is not None and node.det in (None, "this", "that")))


def _is_clear(form: LogicalForm, own: list[Mention], rivals: list[Mention]) -> bool:
    """Say whether no rival in the same sentence could be taken for the pronoun's antecedent."""
    if not rivals:
        return True
    if len(own) > 1 or own[0].parent is not form or not isinstance(form, Clause):
        return False
    return own[0].place == "agent" or (own[0].place in _OBJECTS and all(rival.parent is form for rival in rivals))


def _pronoun(word: str, node: Entity) -> Pronoun:
    same = key_of(node) if node.id is None else node.id
    return Pronoun(word=word, id=same, gender=node.gender, animate=node.animate, position=node.position)


def _rebuilt(node: LogicalForm, pronouns: dict[int, LogicalForm]) -> LogicalForm:
    if id(node) in pronouns:
        return replace(pronouns[id(node)])
    changes: dict[str, Any] = {
        key: _rebuilt(child, pronouns) for key in node.links if (child := getattr(node, key)) is not None
    }
    changes["modifiers"] = tuple(_rebuilt(child, pronouns) for child in node.modifiers)
    if isinstance(node, Coordination):
        changes["members"] = tuple(_rebuilt(child, pronouns) for child in node.members)
    return replace(node, **changes)
