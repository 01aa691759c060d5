"""A small description of a verb's argument, read from its node. Training and realization both start here."""

from typing import TYPE_CHECKING, NamedTuple

from realizer.english.pronouns import HUMAN_INDEFINITES, PERSONAL, PLURAL_DEMONSTRATIVES
from realizer.forms import nodes
from realizer.forms.nodes import Coordination, Entity, LogicalForm, Name, Noun, Predication, Pronoun

if TYPE_CHECKING:
    from realizer.discourse.context import Context
    from realizer.english.lexicon import Lexicon

DEMONSTRATIVE = frozenset({*PLURAL_DEMONSTRATIVES, *PLURAL_DEMONSTRATIVES.values()})
LONGEST = 40  # words; counting stops here, so that a choice costs the same in any form

_PERSON = {"I": 1, "we": 1, "you": 2}
_REFLEXIVES = {forms["reflexive"]: word for word, forms in PERSONAL.items()} | {"yourselves": "you"}
_PEOPLE = (PERSONAL.keys() - {"it", "they"}) | (HUMAN_INDEFINITES - DEMONSTRATIVE)
_PLURAL = frozenset({"we", "they", *PLURAL_DEMONSTRATIVES.values()})
_DEFINITE = DEMONSTRATIVE | {"the"}
_AMOUNTS = (nodes.Money, nodes.Value, nodes.Numeral)
_WORDLESS = (nodes.Gap, nodes.Aside)


class Argument(NamedTuple):
    """What the classifier knows of a theme, a recipient or a beneficiary. None means unknown."""

    kind: str  # personal, demonstrative, pronoun, noun, name, amount, coordination, clause, gap or other
    length: int
    head: str = ""
    plural: bool = False
    person: int = 3
    definite: bool = False
    animate: bool | None = None
    concrete: bool | None = None
    givenness: str = "unknown"  # given, new or unknown: Gundel's hierarchy, read from the phrase itself
    mentioned: bool = False  # said earlier in the conversation, or marked as given
    noun_class: str | None = None

    @property
    def pronominal(self) -> bool:
        return self.kind in ("personal", "demonstrative", "pronoun")


def describe(node: LogicalForm, lexicon: "Lexicon", context: "Context | None" = None) -> Argument:
    """Describe an argument. What the node states overrules what the lexicon and the context suggest."""
    length = count_words(node)
    if isinstance(node, Pronoun):
        return _as_stated(_pronoun(node, length), node, lexicon)
    if isinstance(node, Noun | Name):
        return _as_stated(_nominal(node, length, lexicon, context), node, lexicon)
    if _starts_with_clause(node):
        return Argument("clause", length)
    if isinstance(node, Coordination):
        first = describe(node.members[0], lexicon, context)
        return first._replace(kind="coordination", length=length, plural=first.plural or node.word == "and")
    if isinstance(node, _AMOUNTS):
        return Argument("amount", length, animate=False, concrete=False, givenness="new")
    return Argument("gap" if isinstance(node, nodes.Gap | nodes.Wh) else "other", length)


def _starts_with_clause(node: LogicalForm) -> bool:
    """Say whether a node is a clause or a coordination that starts with one."""
    while isinstance(node, Coordination):
        node = node.members[0]
    return isinstance(node, nodes.Clause | nodes.Conj)


def count_words(node: LogicalForm) -> int:
    """Estimate how many words a node will take, from 1 to `LONGEST`."""
    total = 0
    pending = [node]
    while pending and total < LONGEST:
        part = pending.pop()
        total += _own_words(part)
        pending.extend(child for _, child in part.children())
    return max(1, min(total, LONGEST))


def _own_words(node: LogicalForm) -> int:
    if isinstance(node, _WORDLESS):
        return 0
    words = node.word.count(" ") + 1
    if isinstance(node, Entity):
        counted = isinstance(node, Noun) and node.count is not None
        return words + (node.det is not None) + (node.predeterminer is not None) + counted
    if isinstance(node, Predication):
        marks = (node.modal, node.perfect, node.progressive, node.negated, node.particle, node.voice == "passive")
        return words + 1 + sum(map(bool, marks))  # an embedded clause mostly opens with to, that or who
    return words


def _pronoun(node: Pronoun, length: int) -> Argument:
    word = _REFLEXIVES.get(node.word, node.word)
    kind = "personal" if word in PERSONAL else "demonstrative" if word in DEMONSTRATIVE else "pronoun"
    definite = kind != "pronoun"
    human = word in _PEOPLE or None
    plural = bool(node.plural) or word in _PLURAL
    givenness = "given" if definite else "unknown"
    return Argument(kind, length, word, plural, _PERSON.get(word, 3), definite, human, human, givenness)


def _nominal(node: Noun | Name, length: int, lexicon: "Lexicon", context: "Context | None") -> Argument:
    word = node.word
    givenness = "given" if node.det in _DEFINITE else "new" if node.det == "a" else "unknown"
    definite = node.det in _DEFINITE or node.owner is not None
    mentioned = context is not None and context.has_mentioned(node, lexicon)
    if isinstance(node, Name):
        place = "location" if lexicon.noun_class(word) == "location" else None  # other senses mislead: Bill, Rose
        plural, definite = bool(node.plural), node.det != "a"
        return Argument("name", length, "", plural, 3, definite, None, None, givenness, mentioned, place)
    plural = bool(node.plural) or node.count not in (None, 1) or lexicon.is_plural(word)
    head = word.rpartition(" ")[2].lower()
    meaning = lexicon.animate(word), lexicon.concrete(word)
    return Argument("noun", length, head, plural, 3, definite, *meaning, givenness, mentioned, lexicon.noun_class(word))


def _as_stated(argument: Argument, node: Entity, lexicon: "Lexicon") -> Argument:
    if node.hypernym is not None:
        noun = node.hypernym.replace("-", " ").replace("_", " ")
        if (noun_class := lexicon.noun_class(noun)) is not None:
            animate, concrete = lexicon.animate(noun), lexicon.concrete(noun)
            argument = argument._replace(animate=animate, concrete=concrete, noun_class=noun_class)
    if node.gender in ("male", "female"):
        argument = argument._replace(animate=True, concrete=True)
    if node.animate is not None:
        argument = argument._replace(animate=node.animate)
    if node.concrete is not None:
        argument = argument._replace(concrete=node.concrete)
    if node.status is not None:
        mentioned = node.status == "given" and not argument.pronominal
        argument = argument._replace(givenness=node.status, mentioned=mentioned)
    return argument
