"""The headed tree that Penn brackets and CoNLL-U both become."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Word:
    """A word with its dependents, labelled as in Universal Dependencies 2."""

    index: int  # into `Sentence.words`
    form: str
    lemma: str
    upos: str
    xpos: str  # the Penn tag
    relation: str  # to the head: nsubj, obj, iobj, obl, acl:relcl, compound:prt...
    feats: Mapping[str, str] = field(default_factory=dict)  # may be empty: some treebanks have none
    functions: frozenset[str] = frozenset()  # Penn function tags of the phrase that it heads: DTV, BNF, TMP...
    children: list["Word"] = field(default_factory=list)  # in sentence order

    def dependents(self, *relations: str) -> list["Word"]:
        """Return the children that bear one of these relations."""
        return [child for child in self.children if child.relation in relations]

    def walk(self) -> Iterator["Word"]:
        """Yield this word and every word below it, heads first."""
        pending = [self]
        while pending:
            word = pending.pop()
            yield word
            pending.extend(reversed(word.children))
