"""A derivation as users see it: text, an NLTK tree, a graph or a picture."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from realizer.english.orthography import Mark, write
from realizer.tag.drawing import Branch, draw
from realizer.tag.phrases import Adjunct, Leaf, Phrase
from realizer.tag.search import Derived
from realizer.tag.surface import Surface

if TYPE_CHECKING:
    from realizer.discourse.choice import Choice
    from realizer.english.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Step:
    """One operation. `origin` is "attested", or says which metarules derived the tree from which attested one."""

    depth: int
    operation: str  # start, substitute, adjoin or choose
    site: str
    tree: str
    logprob: float
    origin: str
    text: str

    def __str__(self) -> str:
        site = f" {self.site}" if self.site else ""
        origin = f", {self.origin}" if self.origin else ""
        return f"{'  ' * self.depth}{self.operation}{site}: {self.tree}  p={math.exp(self.logprob):.3f}{origin}"


class Derivation:
    """How the grammar built a text. Its log-probability is the sum over its steps. The details are provisional."""

    def __init__(self, derived: Derived, lexicon: "Lexicon", pieces: Sequence[str] = ()) -> None:
        self._derived, self._lexicon = derived, lexicon
        self.pieces = pieces  # the text with its marks of emphasis and lists, as `markup.write` takes it

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (_portable(self._derived), self._lexicon, self.pieces)

    @property
    def steps(self) -> list[Step]:
        return list(self._steps(self._derived, 0, "start", "", 0.0))

    @property
    def choices(self) -> list["Choice"]:
        """The dative, beneficiary and particle choices, with what each feature contributed."""
        found, pending = [], [self._derived]
        while pending:
            derived = pending.pop()
            found += [option.choice for option in derived.options if option.choice is not None]
            pending += reversed(derived.children.values())
        return found

    def __str__(self) -> str:
        return "\n".join(str(line) for line in (*self.steps, *self.choices))

    def __repr__(self) -> str:
        return f"<Derivation of {self._text(self._derived)!r}>"

    def to_nltk(self) -> Any:
        """Return the derived tree as an `nltk.Tree`."""
        from nltk import Tree

        def convert(branch: Branch) -> Any:
            return Tree(branch.label, [convert(child) if child.children else child.label for child in branch.children])

        return convert(self._branch(self._derived, ""))

    def to_networkx(self) -> Any:
        """Return the derivation as a `networkx.DiGraph`: a node for each step, below the step that it applies to."""
        import networkx

        graph = networkx.DiGraph()
        path: list[int] = []
        for index, step in enumerate(self.steps):
            graph.add_node(index, tree=step.tree, logprob=step.logprob, origin=step.origin, text=step.text)
            del path[step.depth :]
            if path:
                graph.add_edge(path[-1], index, operation=step.operation, site=step.site)
            path.append(index)
        return graph

    def to_svg(self) -> str:
        """Draw the derived tree. Adjoined trees hang on dashed lines."""
        return draw(self._branch(self._derived, ""))

    _repr_svg_ = to_svg

    def _text(self, derived: Derived) -> str:
        return write(Surface(derived).tokens, self._lexicon.article)

    def _steps(self, derived: Derived, depth: int, operation: str, site: str, logprob: float) -> Iterator[Step]:
        tree, sisters = derived.arrangement.tree, derived.arrangement.sisters
        leaves = " ".join(_pictured(sister) for sister in sisters if isinstance(sister, Leaf))
        origin = "attested"
        if not tree.attested:
            origin = f"derived from ({' '.join((tree.category, *tree.source))}) by {', '.join(tree.metarules)}"
        picture = f"({tree.category} {leaves})"
        yield Step(depth, operation, site, picture, logprob + tree.logprob, origin, self._text(derived))
        for option in derived.options:
            yield Step(depth + 1, "choose", option.point, option.name, option.logprob, "", "")
        chances = {id(adjunct): chance for adjunct, chance in derived.arrangement.steps}
        left = ""
        for sister in sisters:
            if isinstance(sister, Adjunct):
                where = f"{sister.label} to {tree.category}* {f'after {left}' if left else 'at the front'}"
                yield from self._steps(
                    derived.children[id(sister.phrase)], depth + 1, "adjoin", where, chances[id(sister)]
                )
                continue
            left = sister.label
            for part in sister.parts:
                if isinstance(part, Phrase):
                    yield from self._steps(derived.children[id(part)], depth + 1, "substitute", left, 0.0)

    def _branch(self, derived: Derived, function: str, *, adjoined: bool = False) -> Branch:
        below: list[Branch] = []
        for sister in derived.arrangement.sisters:
            if isinstance(sister, Adjunct):
                below.append(self._branch(derived.children[id(sister.phrase)], sister.label, adjoined=True))
                continue
            for part in sister.parts:
                if isinstance(part, Phrase):
                    below.append(self._branch(derived.children[id(part)], sister.label))
                elif part and (type(part) is not Mark or part[0] in "a'"):
                    below.append(Branch(sister.label, (Branch(str(part)),)))
        category = derived.phrase.category
        return Branch(f"{category}-{function}" if function else category, tuple(below) or (Branch(""),), adjoined)


def _pictured(leaf: Leaf) -> str:
    parts = (f"{part.category}↓" if isinstance(part, Phrase) else part for part in leaf.parts)
    return f"{leaf.label}={'+'.join(part for part in parts if part)}"


def _portable(derived: Derived) -> tuple[Any, ...]:
    """Children are keyed by object identity, which does not survive pickling."""
    return (*derived[:4], [_portable(child) for child in derived.children.values()])


def _restore(portable: tuple[Any, ...], lexicon: "Lexicon", pieces: Sequence[str] = ()) -> Derivation:
    def rebuild(item: tuple[Any, ...]) -> Derived:
        logprob, phrase, options, arrangement, children = item
        return Derived(logprob, phrase, options, arrangement, {id(child[1]): rebuild(child) for child in children})

    return Derivation(rebuild(portable), lexicon, pieces)
