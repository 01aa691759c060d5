"""Noun phrases: nouns, names, pronouns and gaps, with their determiners and owners."""

from typing import TYPE_CHECKING

from realizer.english import orthography as marks
from realizer.english.orthography import Verbatim
from realizer.english.pronouns import PERSONAL, PLURAL_DEMONSTRATIVES, pronoun_form
from realizer.forms.agreement import agreement, has_plural_form, pronoun_for
from realizer.forms.nodes import (
    Conj,
    Coordination,
    Determined,
    Entity,
    Gap,
    LogicalForm,
    Name,
    Noun,
    Ordinal,
    Possessive,
    Prep,
    Pronoun,
    Value,
    Wh,
    is_clausal,
)
from realizer.tag.constraints import PINS
from realizer.tag.phrases import Adjunct, Leaf, Parts, Phrase, words_phrase
from realizer.tag.projection import values
from realizer.tag.projection.adjuncts import adjuncts
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_BEFORE_PLURAL = {**PLURAL_DEMONSTRATIVES, "a": "", "an": "", "much": "many", "how much": "how many"}
_BEFORE_UNCOUNTED_PLURAL = {"another": "other", "every": "all", "each": "all"}
_BEFORE_SINGULAR = {"these": "this", "those": "that"}
_PREDETERMINERS = frozenset({"all", "both", "half"})
_OWNER = Place(case="possessive")


def entity(p: "Projector", node: Entity, place: Place) -> Phrase | None:
    if place.subject is not None and place.case == "object" and _corefer(p, node, place.subject):
        return _anaphor(p, node, place.subject, plain=place.plain)
    if isinstance(node, Pronoun):
        if node.silent:
            return None
        leaves = [Leaf("pro", (pronoun_form(node.word, place.case, bool(node.plural)),))]
    elif isinstance(node, Noun):
        if (
            place.role == "modifier"
            and node.count is not None
            and not node.bracketed
            and node.position != "end"
            and (compound := values.measure_compound(node, p.style))
        ):
            return words_phrase("NP", compound, node=node)
        leaves = [Leaf("head", (p.lexicon.plural(node.word) if has_plural_form(node) else node.word,))]
    else:
        leaves = [Leaf("head", (Verbatim(node.word),))]
    attached = adjuncts(p, node, place) if node.modifiers else []
    if node.det or node.owner or node.predeterminer:
        _determine(p, node, leaves, attached)
    if isinstance(node, Noun) and node.count is not None:
        bound = " ".join(values.bound_of(node, place.governor))
        words = (*bound.split(), values.written(node, p.lexicon, p.style, place.governor))
        attached.append(Adjunct("num", Phrase("NUM", "count", None, (Leaf("head", words),)), word="count"))
        for adjunct in attached:
            if adjunct.label == "adj" and p.lexicon.adjective_class(adjunct.word) == "addition":
                adjunct.sense = "adj"  # so that it stands inside the count: "four extra seats"
    if node.complement is not None:
        leaves += p.leaf("ccomp", node.complement, Place("complement", governor=node.word, governor_kind="noun"))
    if node.apposition is not None and (phrase := p.phrase(node.apposition, Place(case=place.case))):
        label = "number" if phrase.category == "NUMERAL" or isinstance(node.apposition, Value | Ordinal) else "appos"
        close = label == "number" or node.apposition.bracketed or node.apposition.quoted
        attached.append(Adjunct(label, phrase, position=PINS["apposition"], commas="never" if close else "always"))
    return Phrase("NP", node.word, node, leaves, attached, kind=node.kind)


def gap(p: "Projector", node: Gap, place: Place) -> Phrase | None:
    word = p.gap_words.get(id(node))
    return None if word is None else words_phrase("NP", word, node=node)


def as_noun(p: "Projector", node: Determined, phrase: Phrase) -> Phrase:
    """Put a determiner or an owner before a phrase that has no noun: "the cheapest", "the 15th", "your $20"."""
    leaves, attached = [Leaf("head", (phrase,))], list[Adjunct]()
    _determine(p, node, leaves, attached)
    return Phrase("NP", node.word, node, leaves, attached, kind=node.kind)


def possessive(p: "Projector", node: Possessive, place: Place) -> Phrase:
    """Return an owner that stands alone: "yours", "Ana's"."""
    parts = _possessive(p, node.content, Place(case="independent"))
    return Phrase("NP", node.content.word, node, (Leaf("head", parts),), adjuncts(p, node, place), kind="pronoun")


def _corefer(p: "Projector", node: Entity, subject: LogicalForm) -> bool:
    if isinstance(subject, Coordination):
        return isinstance(node, Pronoun) and node.word in ("we", "you") and pronoun_for(subject, p.lexicon) == node.word
    if not isinstance(subject, Entity):
        return False
    if node.id is not None and subject.id is not None:
        return node.id == subject.id
    same = isinstance(node, Pronoun) and isinstance(subject, Pronoun) and node.word == subject.word
    return same and node.word in ("I", "we", "you") and not node.modifiers and node.apposition is None


def _anaphor(p: "Projector", node: Entity, subject: LogicalForm, *, plain: bool) -> Phrase:
    known = node.gender is not None or (isinstance(node, Pronoun) and node.word in PERSONAL)
    lemma = pronoun_for(node if known else subject, p.lexicon) or pronoun_for(node, p.lexicon) or "they"
    plural = agreement(subject, p.lexicon).plural or bool(node.plural)
    word = pronoun_form(lemma, "object" if plain else "reflexive", plural)
    if isinstance(subject, Pronoun) and subject.word == "one" and not subject.modifiers:
        word = "one" if plain else "oneself"
    return Phrase("NP", lemma, node, (Leaf("pro", (word,)),), kind="pronoun")


def _determine(p: "Projector", node: Determined, leaves: list[Leaf], attached: list[Adjunct]) -> None:
    """Add the determiner and the owner. Only one of them can stand before the noun: "a friend of mine"."""
    det, predeterminer, owner = _agreeing(p, node), node.predeterminer, node.owner
    if owner is not None and det in _PREDETERMINERS and not predeterminer:
        det, predeterminer = "", det
    if owner is not None and not det and _can_precede(owner):
        leaves += [Leaf("det", parts) for parts in [_possessive(p, owner)] if parts]
    elif owner is not None:
        if isinstance(owner, Gap) and id(owner) in p.gap_words:
            p.gap_words[id(owner)] = "which"
        personal = isinstance(owner, Pronoun) and owner.word in PERSONAL
        phrase = p.phrase(owner, Place(case="independent" if personal else "object"))
        if phrase and node.det not in (None, "the") and isinstance(owner, Name) and _can_precede(owner):
            phrase.enclose((), (marks.POSSESSIVE,))
        attached.append(Adjunct("pp", p.marked_phrase("of", phrase), word="of"))
        det = det or ("" if node.det else "the")
    if det:
        leaves.append(Leaf("det", (marks.ARTICLE if det in ("a", "an") else det,)))
    if predeterminer:
        leaves.append(Leaf("predet", (predeterminer,)))


def _agreeing(p: "Projector", node: Determined) -> str:
    det = node.det or ""
    if not det or det == "the":
        return det
    counted = isinstance(node, Noun) and (node.count is not None or any(m.kind == "numeral" for m in node.modifiers))
    if isinstance(node, Noun):
        plural = has_plural_form(node) or (node.plural is None and not counted and p.lexicon.is_plural(node.word))
    else:
        plural = isinstance(node, Entity) and bool(node.plural)
    if not plural:
        if isinstance(node, Noun) and node.count is not None:
            return "" if det in ("a", "an") else _BEFORE_SINGULAR.get(det, det)
        return det
    return _BEFORE_PLURAL.get(det, det if counted else _BEFORE_UNCOUNTED_PLURAL.get(det, det))


def _can_precede(owner: LogicalForm) -> bool:
    """Whether an owner is light enough to take "'s"."""
    if owner.corrects is not None:
        return all(isinstance(each, Pronoun) and each.word in PERSONAL for each in (owner, owner.corrects))
    if isinstance(owner, Coordination):
        return not is_clausal(owner) and all(map(_can_precede, owner.members))
    if isinstance(owner, Pronoun) and owner.word not in PERSONAL:
        return owner.word.endswith(("one", "body", "other")) and not any(isinstance(m, Prep) for m in owner.modifiers)
    if isinstance(owner, Pronoun):
        return not owner.modifiers and owner.apposition is None and not owner.silent
    if isinstance(owner, Entity) and (owner.apposition or owner.complement):
        return False
    if isinstance(owner, Wh):
        return owner.word == "who"
    trailing = (m for m in owner.modifiers if is_clausal(m) or isinstance(m, Conj | Prep))
    light = all(isinstance(m, Prep) and m.word == "of" and isinstance(m.object, Name) for m in trailing)
    return light and not is_clausal(owner) and not isinstance(owner, Prep | Conj)


def _possessive(p: "Projector", owner: LogicalForm, place: Place = _OWNER) -> Parts:
    if isinstance(owner, Coordination) and any(isinstance(member, Pronoun) for member in owner.members):
        parts: list[str | Phrase] = []
        for member in owner.members:
            parts += [
                *([owner.word if owner.word != "list" else "and"] if parts else []),
                *_possessive(p, member, place),
            ]
        return (Phrase("NP", owner.word, owner, (Leaf("head", tuple(parts)),), adjuncts(p, owner, _OWNER)),)
    phrase = p.phrase(owner, place)
    if phrase is None:
        return ()
    if isinstance(owner, Gap | Wh) or (isinstance(owner, Pronoun) and owner.word in PERSONAL):
        return (phrase,)
    last = owner.members[-1] if isinstance(owner, Coordination) else owner
    plural = agreement(last, p.lexicon).plural or (
        isinstance(last, Name)
        and (last.det == "the" or last.word.lower().startswith("the "))
        and not (last.word.islower() and last.word.endswith("ss"))  # "the actress's"
    )
    return (phrase, marks.PLURAL_POSSESSIVE if plural else marks.POSSESSIVE)
