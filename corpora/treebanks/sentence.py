"""One sentence of a treebank, in either format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nltk import Tree

MAX_TREE_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Token:
    """A word of CoNLL-U. `id` counts from 1, and `head` is 0 for the root. A missing lemma or tag is "_"."""

    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: Mapping[str, str]
    head: int
    deprel: str
    misc: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence with its `tokens` (CoNLL-U) or its `tree` (Penn brackets, as read, without an unlabelled root).

    `words` are the tokens' forms, or the tree's decoded leaves without traces, mark-up and speech repairs.
    `metadata` holds CoNLL-U's comments; of a Penn transcript it holds the number of the speaker's "turn".
    """

    words: tuple[str, ...]
    tokens: tuple[Token, ...] | None = None
    tree: "Tree | None" = None
    text: str = ""
    document: str = ""
    speaker: str | None = None
    metadata: Mapping[str, str] = field(default_factory=dict)
