"""Turn a treebank sentence of either format into one headed tree."""

from collections.abc import Sequence
from itertools import pairwise

from corpora import Sentence, Token
from grammars.penn import convert
from grammars.tags import features_of, lemma_of, penn_tag, universal_tag
from grammars.words import Word
from realizer.errors import InputError, shown

__all__ = ["headed_tree"]

# Labels of older releases of Universal Dependencies.
_RENAMED = {
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "mwe": "fixed",
    "neg": "advmod",
    "nmod:npmod": "nmod:unmarked",
    "nmod:tmod": "nmod:unmarked",
    "nsubjpass": "nsubj:pass",
    "obl:npmod": "obl:unmarked",
    "obl:tmod": "obl:unmarked",
}


def headed_tree(sentence: Sentence) -> Word:
    """Return the root of a tree that holds each word of the sentence once, with its lemma, tags and relation."""
    if not isinstance(sentence, Sentence):
        raise InputError(f"expected a parsed sentence from corpora.read_treebank, got {shown(sentence)}")
    if sentence.tokens:
        return _from_tokens(sentence.tokens)
    if sentence.tree is None:
        raise InputError(f"expected a sentence with tokens or a tree, got only the words {shown(sentence.words)}")
    return convert(sentence.tree)


def _from_tokens(tokens: Sequence[Token]) -> Word:
    words = {token.id: _word(index, token) for index, token in enumerate(tokens)}
    roots: list[Word] = []
    for token in tokens:
        if token.head and token.head not in words:
            raise InputError(f"expected the number of a word as its head, got {token.head}", f"word {token.id}")
        (words[token.head].children if token.head else roots).append(words[token.id])
    if len(roots) != 1 or len(words) != len(tokens):
        raise InputError(f"expected distinct word numbers and one word with head 0, got {len(roots)}")
    root = roots[0]
    reached = list(root.walk())
    if len(reached) != len(tokens):
        lost = min(set(range(len(tokens))) - {word.index for word in reached})
        raise InputError("its heads form a cycle", f"word {tokens[lost].id}")
    root.relation = "root"
    for word, token in ((word, tokens[word.index]) for word in reached):
        if token.xpos == "_" and word.upos in ("VERB", "AUX"):
            _fit_verb_tag(word)
    return root


def _word(index: int, token: Token) -> Word:
    relation = _RENAMED.get(token.deprel, token.deprel.lower())
    upos, xpos, lemma = token.upos, token.xpos, token.lemma
    if upos == "_":
        upos = universal_tag(xpos, token.form.lower() if lemma == "_" else lemma, relation)
    if xpos == "_":
        xpos = penn_tag(token.form, upos, token.feats, relation)
    if lemma == "_" or (xpos == "MD" and token.xpos == "_"):  # some treebanks give "would" the lemma "will"
        lemma = lemma_of(token.form, xpos)
    return Word(index, token.form, lemma, upos, xpos, relation, token.feats or features_of(xpos))


def _fit_verb_tag(verb: Word) -> None:
    """Correct guessed tags by the verb group: spelling cannot tell "has paid" from "paid", or "to go" from "go"."""
    group = [*(word for word in verb.children if word.upos == "AUX" or word.xpos == "TO"), verb]
    for governor, word in pairwise(group):
        tag = word.xpos
        if governor.xpos in ("MD", "TO") or governor.lemma == "do":
            tag = "VB" if tag in ("VBP", "VBD", "VBN") else tag
        elif tag in ("VBD", "VBP") and governor.relation != "cop":
            tag = "VBN"
        if tag != word.xpos:
            word.xpos, word.feats = tag, features_of(tag)
