"""Noun phrases: uncountable nouns, measures before a noun, and the words that conjuncts share."""

from dataclasses import replace
from typing import Any

from realizer.english import durations, usage
from realizer.english.lexicon import Lexicon
from realizer.forms.agreement import has_plural_form
from realizer.forms.editing import copied
from realizer.forms.nodes import (
    Coordination,
    Date,
    Determined,
    Duration,
    Entity,
    LogicalForm,
    Noun,
    Numeral,
    Prep,
    Value,
)
from realizer.tag.projection.adjuncts import is_light
from realizer.tag.projection.values import unit_noun, with_preposition

_BEFORE_UNCOUNTABLE = {
    **{"these": "this", "those": "that", "many": "much", "how many": "how much"},
    **{"few": "little", "a few": "a little", "fewer": "less", "several": "some"},
}
_BEFORE_A_NOUN = ("adj", "noun", "name", "ordinal")


def prepared(node: Noun, lexicon: Lexicon, *, in_compound: bool) -> Noun:
    """Settle a noun's number, and the form of the measures among its modifiers."""
    if node.modifiers:
        modifiers = tuple(_as_modifier(modifier, lexicon) for modifier in node.modifiers)
        if any(new is not old for new, old in zip(modifiers, node.modifiers, strict=True)):
            node = replace(node, modifiers=modifiers)
        if node.plural is None and node.count is None and not in_compound and any(map(_counts_several, modifiers)):
            node = replace(node, plural=True)  # "about 90 minutes"
    if node.count is not None:
        return _in_pieces(node) if node.word in usage.words("nouns.counted_in_pieces") else node
    if has_plural_form(node) and _is_uncountable(node.word, lexicon):
        return replace(node, plural=None, det=_BEFORE_UNCOUNTABLE.get(node.det or "", node.det))
    return node


def _counts_several(modifier: LogicalForm) -> bool:
    if not isinstance(modifier, Numeral | Value) or modifier.position == "end" or modifier.bracketed:
        return False
    if isinstance(modifier, Value):
        return modifier.unit is None and abs(modifier.amount) != 1
    is_year = len(modifier.word) == 4 and modifier.word.isdigit()
    whole = modifier.word.replace(",", "").replace(".", "", 1).isdigit() or modifier.word.replace("-", " ").rpartition(
        " "
    )[2] in usage.words("nouns.several")
    return whole and not is_year and modifier.word != "1"


def _is_uncountable(noun: str, lexicon: Lexicon) -> bool:
    if not lexicon.is_mass(noun) or noun.rpartition(" ")[2] in usage.words("nouns.either_number"):
        return False
    return lexicon.plural(noun) == noun and not lexicon.is_plural(noun)


def _in_pieces(node: Noun) -> Noun:
    """Count an uncountable noun: "two pieces of heavy luggage"."""
    inside = tuple(
        modifier
        for modifier in node.modifiers
        if modifier.kind in ("adj", "noun", "name") and modifier.word not in usage.words("adjectives.ranking")
    )
    outside = tuple(modifier for modifier in node.modifiers if modifier not in inside)
    return replace(
        node, word="piece", modifiers=(Prep(word="of", object=Noun(word=node.word, modifiers=inside)), *outside)
    )


def _as_modifier(node: LogicalForm, lexicon: Lexicon) -> LogicalForm:
    """Return a measure as it modifies a noun: "a 90-minute walk", but "a walk of about 90 minutes"."""
    if isinstance(node, Date) and node.relative:
        return with_preposition(node)  # "your flight on Friday"
    if not isinstance(node, Noun | Value | Duration) or node.bracketed or node.position or node.det or node.modifiers:
        return node
    if node.bound and not (isinstance(node, Value) and node.unit is None):
        return Prep(word="of", object=node)
    if isinstance(node, Value):
        unit = unit_noun(node.unit or "", lexicon)
        return Noun(word=unit, count=node.amount, span=node.span, spelled=bool(node.spelled)) if unit else node
    if isinstance(node, Duration):
        total = durations.in_one_unit(durations.parts_of(node.amount, node.unit, carried=False))
        if total is None or (node.span and any(isinstance(amount, str) for amount in node.span.values)):
            return Prep(word="of", object=node)
        return Noun(word=total[1], count=total[0], span=node.span, spelled=node.spelled)
    return node


def with_shared_words_inside(node: Coordination) -> Coordination:
    """Hand a coordination's determiner, owner and adjectives to its members, where they have to stand.

    The first member takes them, and the adjectives are said again after each determiner: "the blue cups and saucers",
    "a new desk and a new chair".
    """
    first = node.members[0]
    shared: dict[str, Any] = {key: value for key in ("det", "predeterminer", "owner") if (value := getattr(node, key))}
    if shared and isinstance(first, Determined) and not any(getattr(first, key) for key in shared):
        node = replace(
            node, members=(_given(first, **shared), *node.members[1:]), det=None, predeterminer=None, owner=None
        )
    before = tuple(m for m in node.modifiers if _stands_before_noun(m))
    heads = [_first(member) for member in node.members]
    if not before or not any(map(_has_determiner, heads)) or not all(isinstance(head, Entity) for head in heads):
        return node
    members = list(node.members)
    for index, head in enumerate(heads):
        if index == 0 or _has_determiner(head):
            members[index] = _given(members[index], modifiers=(*members[index].modifiers, *map(copied, before)))
    return replace(node, members=tuple(members), modifiers=tuple(m for m in node.modifiers if m not in before))


def _given(member: LogicalForm, **keys: Any) -> LogicalForm:
    """Give a member what it shares. One that is a list itself passes that on."""
    changed = replace(member, **keys)
    return with_shared_words_inside(changed) if isinstance(changed, Coordination) else changed


def _first(node: LogicalForm) -> LogicalForm:
    return _first(node.members[0]) if isinstance(node, Coordination) else node


def _stands_before_noun(modifier: LogicalForm) -> bool:
    core = _first(modifier)
    plain = modifier.position != "end" and not modifier.bracketed and not _has_determiner(core, counted=False)
    return (
        plain
        and is_light(modifier)
        and (core.kind in _BEFORE_A_NOUN or (getattr(core, "form", "") == "participle" and not core.modifiers))
    )


def _has_determiner(node: LogicalForm, *, counted: bool = True) -> bool:
    has_count = counted and isinstance(node, Noun) and node.count is not None
    return has_count or (isinstance(node, Determined) and bool(node.det or node.owner))
