"""Chooses the words for a thing that has come up before: "a red train" at first, and then "the train".

A later mention becomes definite, and keeps the modifiers that tell it from the other things with its noun. They are
chosen as in Dale and Reiter's (1995) incremental algorithm: each is tried in turn, shortest first, and kept if it rules
out a rival. Any that later ones have made needless is then dropped. With a red train to Ely, a red train to York and a
blue train to York, the three are "the train to Ely", "the red train to York" and "the blue train".

A modifier that the hearer has not been told yet always stays, so that no fact is lost.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from realizer.discourse.things import Thing, after_form, describes, head_of, identify, is_essential, is_several, meaning
from realizer.english.usage import words
from realizer.forms.nodes import Adjective, Coordination, LogicalForm, Noun, Predication, is_clausal
from realizer.forms.parsing import in_content_order

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon

_NOT_REFERRING = ("attribute", "apposition", "vocative", "modifiers")  # "It is a train" says what it is, not which
_OTHER = Adjective(word="other")


def with_references(form: LogicalForm, things: Sequence[Thing], lexicon: "Lexicon") -> LogicalForm:
    """Return the form with each noun phrase worded for a hearer who knows of these things."""
    return _Wording(after_form(things, form, lexicon), lexicon).of(form, things, refers=True)


class _Wording:
    """Rewrites one sentence. Its rivals are all that is known by its end, since a new one may stand in it."""

    def __init__(self, rivals: Sequence[Thing], lexicon: "Lexicon") -> None:
        self._rivals = rivals
        self._lexicon = lexicon

    def of(self, node: LogicalForm, things: Sequence[Thing], refers: bool, presented: bool = False) -> LogicalForm:
        """Rewrite a node. One that is `presented` by "there is" stays indefinite."""
        if isinstance(node, Noun) and refers and _is_free(node):
            thing = None if presented else identify(node, things)
            node = self._first(node) if thing is None else self._later(node, thing, things)
        introduces = isinstance(node, Predication) and bool(node.existential)
        changes: dict[str, Any] = {
            key: self.of(child, things, key not in _NOT_REFERRING, introduces)
            for key in node.links
            if (child := getattr(node, key)) is not None
        }
        changes["modifiers"] = tuple(self.of(child, things, refers=False) for child in node.modifiers)
        if isinstance(node, Coordination):
            members = []
            for member in node.members:
                members.append(self.of(member, things, refers, presented))
                if is_clausal(member):  # "I found a train and booked the train"
                    things = after_form(things, member, self._lexicon)
            changes["members"] = tuple(members)
        return replace(node, **changes)

    def _first(self, node: Noun) -> Noun:
        """Give an article to a noun that has an id and nothing to determine it."""
        if node.id is None or node.det is not None or node.owner is not None:
            return node
        if node.status == "given" or any(map(_is_ranking, node.modifiers)):
            return replace(node, det="the")
        bare = node.plural or node.count is not None or self._lexicon.is_plural(node.word)
        return node if bare or self._lexicon.is_mass(node.word) else replace(node, det="a")

    def _later(self, node: Noun, thing: Thing, things: Sequence[Thing]) -> Noun:
        known = thing.description
        if node.status == "new" or (known and thing.head == head_of(node) and not _same_number(node, known)):
            return node
        definite = replace(node, det=None if node.owner else "the", count=None if node.count == 1 else node.count)
        if node.id is None and thing.id is not None:
            definite = replace(definite, id=thing.id)
        if thing.head != head_of(node) or node.focus or node.corrects or node.word in words("references.empty"):
            return definite
        told = set(map(meaning, thing.modifiers))
        optional = [each for each in node.modifiers if meaning(each) in told and _can_go(each)]
        staying = [each for each in node.modifiers if each not in optional]
        telling = [each for each in staying if meaning(each) in told]
        rivals = [rival for rival in self._rivals_of(node, thing) if all(_has(rival, each) for each in telling)]
        given = set(map(meaning, node.modifiers))
        recalled = [each for each in thing.modifiers if meaning(each) not in given and self._still_holds(each, thing)]
        chosen, left = _distinguishing([*sorted(optional, key=self._cost), *sorted(recalled, key=self._cost)], rivals)
        if left:
            return _among_equals(definite, thing, left, things, [*staying, *chosen])
        return replace(definite, modifiers=in_content_order([*staying, *chosen]))

    def _rivals_of(self, node: Noun, thing: Thing) -> list[Thing]:
        """Return the other things that the noun and its owner would fit."""
        itself = identify(node, self._rivals) if thing.id is None else None
        return [
            rival
            for rival in self._rivals
            if rival.description is not None
            and rival is not itself
            and (thing.id is None or rival.id != thing.id)
            and f" {rival.description.word.lower()}".endswith(f" {node.word.lower()}")
            and (node.owner is None or meaning(node.owner) == meaning(rival.description.owner))
        ]

    def _still_holds(self, modifier: LogicalForm, thing: Thing) -> bool:
        """Say whether an earlier modifier is safe to repeat: not a state like "unread", nor a replaced colour."""
        unclassed = isinstance(modifier, Adjective) and not self._lexicon.adjective_class(modifier.word)
        if unclassed or is_clausal(modifier):
            return False
        return any(_is_same(thing, later) and _has(later, modifier) for later in self._rivals)

    def _cost(self, modifier: LogicalForm) -> tuple[int, bool]:
        """Order modifiers by length. Among single words people choose a colour first."""
        return len(list(modifier.walk())), self._lexicon.adjective_class(modifier.word) != "color"


def _is_free(node: Noun) -> bool:
    """Say whether a phrase leaves its wording open. "This train", "all the trains" and "about 20 trains" do not."""
    fixed = node.quoted or node.predeterminer or node.bound or node.span or node.word in words("nouns.partitive")
    return not fixed and (node.det is None or node.det in words("references.replaceable"))


def _can_go(modifier: LogicalForm) -> bool:
    """Say whether a known modifier can be left out. "Second" or "cheapest" implies others, even if none is known."""
    return describes(modifier) and not is_essential(modifier) and not _is_ranking(modifier)


def _is_ranking(modifier: LogicalForm) -> bool:
    superlative = isinstance(modifier, Adjective) and modifier.degree in ("superlative", "least")
    listed = isinstance(modifier, Adjective) and modifier.word in words("adjectives.ranking", "references.counting")
    return superlative or listed or modifier.kind == "ordinal"


def _same_number(node: Noun, known: Noun) -> bool:
    return is_several(node) == is_several(known) and node.count in (None, 1, known.count)


def _has(thing: Thing, modifier: LogicalForm) -> bool:
    return any(meaning(modifier) <= meaning(each) for each in thing.modifiers)


def _distinguishing(modifiers: list[LogicalForm], rivals: list[Thing]) -> tuple[list[LogicalForm], list[Thing]]:
    """Return the modifiers that rule out rivals, and the rivals that none rules out."""

    def fitting(chosen: list[LogicalForm]) -> list[Thing]:
        return [rival for rival in rivals if all(_has(rival, modifier) for modifier in chosen)]

    chosen: list[LogicalForm] = []
    for modifier in modifiers:
        if fitting([*chosen, modifier]) != fitting(chosen):
            chosen.append(modifier)
    for modifier in chosen[::-1]:
        if fitting(fewer := [each for each in chosen if each is not modifier]) == fitting(chosen):
            chosen = fewer
    return chosen, fitting(chosen)


def _among_equals(
    node: Noun, thing: Thing, rivals: list[Thing], things: Sequence[Thing], modifiers: list[LogicalForm]
) -> Noun:
    """Word a thing that no modifier tells apart: "that train" if it came up last, else "the other train" of two."""
    before = [each for each in things if each is thing or any(_is_same(each, rival) for rival in rivals)]
    certain = node.id is not None and all(rival.id is not None for rival in rivals)
    if certain and node.owner is None and before[-1] is thing:
        return replace(node, det="that", modifiers=in_content_order(modifiers))
    if certain and len(rivals) == 1 and before[-1] is not thing:
        return replace(node, modifiers=in_content_order([*modifiers, *([] if _OTHER in modifiers else [_OTHER])]))
    return node


def _is_same(one: Thing, other: Thing) -> bool:
    return one.id == other.id and one.head == other.head
