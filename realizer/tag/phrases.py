"""Unordered phrases: what a node of a form asks of the grammar.

"We sent Ana the map today" is a `Phrase` of category S. Its leaves are `subj`, `head` and `obj`. It has one
alternation, whose two `Option`s add either an `iobj` leaf ("Ana") or a `dative` leaf ("to Ana"). "today" is an
`Adjunct`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from realizer.forms.nodes import LogicalForm

if TYPE_CHECKING:
    from realizer.discourse.choice import Choice

Parts = tuple["str | Phrase", ...]
Position = Literal["first", "front", "middle", "edge", "end", "last"]


class Leaf(NamedTuple):
    """A leaf of an initial tree: an anchor that holds words, or a substitution node that holds phrases."""

    label: str
    parts: Parts


class Option(NamedTuple):
    """One side of an alternation, such as the dative's "np", with the leaves that it adds to its phrase."""

    point: str
    name: str
    logprob: float
    leaves: tuple[Leaf, ...]
    choice: "Choice | None" = None  # where the classifier weighed it
    contexts: tuple[str, ...] = ()  # where the grammar's counts did


@dataclass(slots=True, eq=False)
class Adjunct:
    """A modifier, whose auxiliary tree adjoins between the leaves of its host's tree."""

    label: str
    phrase: "Phrase"
    word: str = ""  # its own head: the adverb, the preposition...
    sense: str = ""  # the class of that word, or of a preposition's object
    inner: str = ""  # the head of a preposition's object
    position: Position | None = None
    commas: Literal["never", "front", "always", "semicolon", "colon"] = "never"
    before_negation: bool = False  # "still not", never "not still"
    is_bound: bool = False  # its preposition belongs to the verb: "account for"


Sister = Leaf | Adjunct


class Phrase:
    """The leaves, alternations and adjuncts of one node. `opening` and `closing` are the marks around it."""

    __slots__ = ("adjuncts", "alternations", "category", "closing", "kind", "leaves", "node", "opening", "size", "word")

    def __init__(
        self,
        category: str,
        word: str,
        node: LogicalForm | None,
        leaves: Sequence[Leaf],
        adjuncts: Sequence[Adjunct] = (),
        alternations: Sequence[Sequence[Option]] = (),
        kind: str = "",
    ) -> None:
        self.category = category
        self.word = word
        self.node = node
        self.leaves = leaves
        self.adjuncts = adjuncts
        self.alternations = alternations
        self.kind = kind  # of clause, for instance "root" or "relative"
        self.opening: tuple[str, ...] = ()
        self.closing: tuple[str, ...] = ()
        size = 0
        for leaf in leaves:
            size += size_of(leaf.parts)
        for adjunct in adjuncts:
            size += adjunct.phrase.size
        for options in alternations:
            size += sum(size_of(leaf.parts) for leaf in options[0].leaves)
        self.size: int = size

    def enclose(self, opening: tuple[str, ...], closing: tuple[str, ...]) -> "Phrase":
        self.opening, self.closing = opening + self.opening, self.closing + closing
        return self


def size_of(parts: Parts) -> int:
    """Return about how many words these parts hold."""
    size = 0
    for part in parts:
        size += part.size if isinstance(part, Phrase) else 1
    return size


def words_phrase(category: str, *words: str, node: LogicalForm | None = None) -> Phrase:
    """Return a phrase of nothing but words."""
    return Phrase(category, words[0], node, (Leaf("head", words),))
