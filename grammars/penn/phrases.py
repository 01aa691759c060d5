"""A Penn tree as mutable phrases, with its labels taken apart and its mark-up left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from corpora.treebanks.penn import decode_leaf, is_unspoken
from grammars.tags import PUNCTUATION_TAGS, lemma_of
from grammars.words import Word

CLAUSES = frozenset({"S", "SQ", "SINV", "SBARQ"})
VERBS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD"})
NOUNS = frozenset({"NN", "NNS", "NNP", "NNPS", "NML", "NX", "ADD", "FW"})
ADJECTIVES = frozenset({"JJ", "JJR", "JJS", "ADJP", "WHADJP", "AFX"})
ADVERBS = frozenset({"RB", "RBR", "RBS", "WRB", "ADVP", "WHADVP"})
NOUN_PHRASES = frozenset({"NP", "WHNP"})
PREPOSITIONAL = frozenset({"PP", "WHPP"})
ADVERBIAL_FUNCTIONS = frozenset({"ADV", "TMP", "LOC", "MNR", "PRP", "DIR", "EXT"})
TRACE = "-NONE-"

_LABEL = re.compile(r"(-[A-Z]+-|[^-=]*)(.*)", re.DOTALL)
_OTHER_TAGS = {"PRO$": "PRP$", "HVS": "VBZ", "BES": "VBZ"}


@dataclass(eq=False, slots=True)
class Constituent:
    """A phrase, a tagged word or a trace."""

    category: str
    children: list["Constituent"] = field(default_factory=list)
    functions: frozenset[str] = frozenset()
    coindex: str = ""  # shared by a moved phrase and its trace
    trace: str = ""  # *T*, *ICH*, 0...
    word: Word | None = None  # a leaf's word; after head finding, any phrase's head
    conjuncts: tuple["Constituent", ...] = ()  # those of the children that are coordinated

    @property
    def head(self) -> Word:
        """The head word, once it is found."""
        assert self.word is not None
        return self.word

    @property
    def lemma(self) -> str:
        """The lemma of the head word, or nothing before it is found."""
        return self.word.lemma if self.word else ""

    def is_punctuation(self) -> bool:
        """Whether this is one punctuation mark."""
        return self.category in PUNCTUATION_TAGS

    def walk(self) -> Iterator["Constituent"]:
        """Yield this phrase and all within it, in sentence order."""
        pending = [self]
        while pending:
            phrase = pending.pop()
            yield phrase
            pending.extend(reversed(phrase.children))

    def words(self) -> list[Word]:
        """Return the words within this phrase."""
        return [phrase.word for phrase in self.walk() if phrase.word and not phrase.children]

    def child(self, categories: frozenset[str] | tuple[str, ...]) -> "Constituent | None":
        """Return the first child of one of these categories."""
        return next((child for child in self.children if child.category in categories), None)

    def tagged(self, function: str) -> "Constituent | None":
        """Return the first child that bears a function tag."""
        return next((child for child in self.children if function in child.functions), None)


def read_phrase(tree: Any, words: list[Word]) -> Constituent | None:
    """Return the phrase of an `nltk.Tree`, and add its words to the list. Mark-up and speech repairs give None."""
    label = tree.label()
    category, functions, coindex = _read_label(label)
    leaf = tree[0] if len(tree) and isinstance(tree[0], str) else None
    if category == TRACE and leaf is not None:
        trace, _, coindex = leaf.partition("-")
        return Constituent(TRACE, coindex=coindex, trace=trace)
    if is_unspoken(label):
        return None
    if leaf is not None:
        form = decode_leaf(leaf)
        words.append(Word(len(words), form, lemma_of(form, category), "X", category, "dep"))
        return Constituent(category, [], functions, coindex, word=words[-1])
    children = [phrase for child in tree if (phrase := read_phrase(child, words))]
    return Constituent(category, children, functions, coindex) if children else None


@lru_cache(maxsize=4096)
def _read_label(label: str) -> tuple[str, frozenset[str], str]:
    """Split "NP-SBJ-1=2" into its category, its function tags and its index."""
    match = _LABEL.fullmatch(label)
    assert match is not None
    parts = [part for part in re.sub(r"=\d+", "", match[2]).split("-") if part]
    coindex = next((part for part in parts if part.isdigit()), "")
    return _OTHER_TAGS.get(match[1], match[1]), frozenset(part for part in parts if not part.isdigit()), coindex


def attach(head: Word, dependent: Word, relation: str) -> None:
    """Make one word depend on another."""
    dependent.relation = relation
    head.children.append(dependent)
