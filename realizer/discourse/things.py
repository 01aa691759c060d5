"""The things that a conversation has introduced, each with what the hearer has been told about it.

After "I found a red train to Ely", one `Thing` holds the noun *train* and the modifiers *red* and *to Ely*. A later
"the train", or any phrase with the same `id`, is found to be that thing. `references.py` then chooses its words.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from realizer.discourse.plain_text import words_of
from realizer.discourse.referents import LONGEST_KEY, key_of, mentions_of
from realizer.english.closed_classes import PREPOSITIONS
from realizer.english.usage import words
from realizer.errors import InputError, shown
from realizer.forms.nodes import Adjective, Entity, Gap, LogicalForm, Noun, Predication, Prep, Wh, Wrapper
from realizer.forms.parsing import in_content_order

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon

MOST_THINGS = 32
_MOST_MODIFIERS = 8  # kept of one thing
_LONGEST_MODIFIER = 600  # characters of its nodes, written out
_SAME_MEANING = frozenset({"det", "id", "status", "position", "gender", "animate", "concrete", "hypernym", "dative"})

Meaning = frozenset[tuple[str, str]]


class Thing(NamedTuple):
    """Something that was introduced. One that only a name or a pronoun has stood for has no description."""

    id: str | None
    description: Noun | None  # its noun, number, owner and modifiers

    @property
    def head(self) -> str | None:
        return None if self.description is None else head_of(self.description)

    @property
    def modifiers(self) -> tuple[LogicalForm, ...]:
        return () if self.description is None else self.description.modifiers

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "description": None if self.description is None else self.description.to_dict()}

    @classmethod
    def from_dict(cls, content: object) -> "Thing":
        match content:
            case {"id": str(key), "description": None}:
                return cls(key, None)
            case {"id": str() | None as key, "description": dict(form)}:
                if isinstance(description := LogicalForm.from_dict(form), Noun):
                    return cls(key, description)
        raise InputError(f"expected an id and a noun as its description, found {shown(content)}")


def head_of(noun: Noun) -> str:
    """Return the word that two phrases must share to be mistaken for each other: "train" of "night train"."""
    return noun.word.rpartition(" ")[2].lower()


def id_of(node: Entity) -> str | None:
    """Return an entity's id, as it is remembered."""
    return None if node.id is None else key_of(node)


def is_several(noun: Noun) -> bool:
    """Say whether a noun is marked as plural, or counts more than one."""
    return bool(noun.plural) or noun.count not in (None, 1)


def meaning(node: LogicalForm | None) -> Meaning:
    """Return what a modifier or an owner says, so that "to a big city" and "to the big city" are equal."""
    found: set[tuple[str, str]] = set()
    pending = [] if node is None else [("", node)]
    while pending:
        path, part = pending.pop()
        for key, value in vars(part).items():
            plain = not isinstance(value, LogicalForm) and key not in ("modifiers", "members")
            exchangeable = key in _SAME_MEANING and (key != "det" or value in ("a", "the"))
            if plain and not exchangeable and value != getattr(type(part), key, None):
                found.add((f"{path}.{key}", str(value)))
        pending += ((f"{path}.{key}", child) for key, child in part.children())
    return frozenset(found)


def describes(modifier: LogicalForm) -> bool:
    """Say whether a modifier only says which thing is meant, and so can be left out or said again.

    A remark, a question word, or a word such as "other" does more.
    """
    if isinstance(modifier, Wrapper) or modifier.bracketed or _is_passing(modifier):
        return False
    if isinstance(modifier, Predication) and not modifier.restrictive:
        return False
    parts = list(modifier.walk())
    own_gaps = isinstance(modifier, Predication)  # a relative clause has one
    if any(isinstance(part, Wh) or part.focus or part.corrects for part in parts):
        return False
    if sum(isinstance(part, Gap) for part in parts) > own_gaps or modifier.kind == "adv":
        return False
    return len(repr(modifier)) <= _LONGEST_MODIFIER


def _is_passing(modifier: LogicalForm) -> bool:
    return isinstance(modifier, Adjective) and modifier.word in words("references.passing")


def is_essential(modifier: LogicalForm) -> bool:
    """Say whether the noun would name something else without this modifier, as with "former" or "of coffee"."""
    if isinstance(modifier, Prep) and modifier.word == "of" and isinstance(contents := modifier.object, Noun):
        return contents.det is None and contents.owner is None
    return not isinstance(modifier, Predication) and modifier.word in words("references.essential")


def identify(node: Noun, things: Sequence[Thing]) -> Thing | None:
    """Return the thing that a phrase points back to: by its id, or as the only one that "the red train" fits."""
    if node.id is not None:
        same = [thing for thing in reversed(things) if thing.id == id_of(node)]
        return next((thing for thing in same if thing.head == head_of(node)), same[0] if same else None)
    if node.det != "the" and (node.det is not None or node.owner is None):
        return None
    fitting = [thing for thing in things if _fits(node, thing)]
    return fitting[0] if len(fitting) == 1 else None


def _fits(node: Noun, thing: Thing) -> bool:
    known = thing.description
    if known is None or not f" {known.word}".endswith(f" {node.word}") or is_several(known) != is_several(node):
        return False
    if node.count not in (None, known.count) or (node.owner and meaning(node.owner) != meaning(known.owner)):
        return False
    if any(map(_is_passing, node.modifiers)):
        return False
    said = {meaning(each) for each in node.modifiers if describes(each)}
    return set(map(meaning, filter(is_essential, known.modifiers))) <= said <= set(map(meaning, known.modifiers))


def after_form(things: Sequence[Thing], form: LogicalForm, lexicon: "Lexicon") -> tuple[Thing, ...]:
    """Return what the hearer knows once a form is said, with the latest mentioned last."""
    known = list(things)
    for node in reversed([mention.node for mention in mentions_of(form)]):
        if isinstance(node, Noun) and len(node.word) <= LONGEST_KEY:
            if node.det in words("references.of_no_thing"):
                continue
            earlier = identify(node, known)
            if earlier is not None and earlier.head == head_of(node):
                known.remove(earlier)
                known.append(earlier._replace(description=_updated(earlier, node, lexicon)))
            else:
                known.append(Thing(id_of(node), _updated(Thing(None, None), node, lexicon)))
        elif (key := id_of(node)) is not None:
            same = [thing for thing in known if thing.id == key] or [Thing(key, None)]
            known = [thing for thing in known if thing.id != key] + same
    return tuple(known[-MOST_THINGS:])


def _updated(thing: Thing, node: Noun, lexicon: "Lexicon") -> Noun:
    """Return a thing's description with what a new mention adds. A new colour, say, replaces the old one."""
    known = set(map(meaning, thing.modifiers))
    new = [each for each in node.modifiers if describes(each) and not any(meaning(each) <= old for old in known)]
    changed = {_respect(each, lexicon) for each in new} - {None}
    said = set(map(meaning, node.modifiers))
    kept = [each for each in thing.modifiers if meaning(each) in said or _respect(each, lexicon) not in changed]
    earlier = thing.description or node
    owner = node.owner or earlier.owner
    return Noun(
        word=earlier.word if earlier.word.endswith(node.word) else node.word,
        plural=node.plural,
        count=earlier.count if node.count is None and is_several(node) == is_several(earlier) else node.count,
        owner=owner if owner is not None and describes(owner) else None,
        modifiers=in_content_order([*new, *kept][:_MOST_MODIFIERS]),
    )


def _respect(modifier: LogicalForm, lexicon: "Lexicon") -> str | None:
    """Return in what respect a modifier describes its noun: an adjective's class, or the preposition."""
    if isinstance(modifier, Adjective):
        return lexicon.adjective_class(modifier.word)
    return modifier.word if isinstance(modifier, Prep) else None


def after_text(things: Sequence[Thing], text: str, lexicon: "Lexicon") -> tuple[Thing, ...]:
    """Return the things, and one more for each of their nouns that plain text may use of something else.

    "When does the train leave?" is about a known train, but "Is there a faster train?" is not.
    """
    heads = {thing.head for thing in things if thing.head}
    spoken = words_of(text)
    others = (Thing(None, Noun(word=head)) for head in sorted(heads) if _has_another(spoken, head, things, lexicon))
    return (*things, *(other for other in others if other not in things))[-MOST_THINGS:]


def _has_another(spoken: list[str], head: str, things: Sequence[Thing], lexicon: "Lexicon") -> bool:
    described = [thing.description for thing in things if thing.description and thing.head == head]
    familiar = {word for noun in described for node in noun.walk() for word in words_of(node.word)}
    forms = {head, lexicon.plural(head)}
    opener = ""  # the last word that no known description has
    for index, word in enumerate(spoken):
        if word in forms:
            following = spoken[index + 1 : index + 3]
            narrowed = len(following) == 2 and following[0] in PREPOSITIONS and following[1] not in familiar
            if narrowed or opener not in words("references.pointing_back"):
                return True
        elif word not in familiar:
            opener = word
    return False
