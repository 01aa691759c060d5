"""Turns raw text into CoNLL-U with spaCy, so that it can go the same way as a treebank."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import tee
from typing import Any, NamedTuple

from grammars.dative.raw_text import Turn
from realizer.discourse.verbs import profile_of
from realizer.english.lexicon import Lexicon
from realizer.english.sentences import split_sentences
from realizer.errors import InputError, require

_LETTERS = re.compile(r"[a-z]+")

_LONGEST = 1_000  # characters of a sentence that is worth parsing

# spaCy's English labels that Universal Dependencies spells differently.
_RELATIONS = {
    "ROOT": "root", "dobj": "obj", "dative": "iobj", "prt": "compound:prt", "poss": "nmod:poss", "relcl": "acl:relcl",
    "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass", "auxpass": "aux:pass", "neg": "advmod", "attr": "xcomp",
    "acomp": "xcomp", "oprd": "xcomp", "npadvmod": "obl:unmarked", "predet": "det:predet", "preconj": "cc:preconj",
    "intj": "discourse", "quantmod": "advmod", "nmod": "compound", "prep": "advmod", "agent": "advmod", "meta": "dep",
    "pobj": "dep", "pcomp": "dep",
}  # fmt: skip


class _Piece(NamedTuple):
    turn: Turn
    text: str
    wanted: bool


def parse_turns(turns: Iterable[Turn], lexicon: Lexicon, model: str) -> Iterator[str]:
    """Yield a CoNLL-U block for each sentence.

    Only a sentence whose verb can have a recipient or a beneficiary is parsed. Any other is kept as one token, since it
    still is context.
    """
    parser = _load(model)
    lemmas = require("lemminflect", "induce").getAllLemmas

    @cache
    def is_candidate(word: str) -> bool:
        verbs = lemmas(word, "VERB").get("VERB", ())
        return any(
            profile_of(verb, None, lexicon).transfer_class or "for-np" in lexicon.verbnet_datives(verb)
            for verb in verbs
        )

    pieces, ahead = tee(
        _Piece(turn, text, len(text) <= _LONGEST and any(map(is_candidate, _LETTERS.findall(text.lower()))))
        for turn in turns
        for text in split_sentences(" ".join(turn.text.split()))
        if text
    )
    parses = parser.pipe(piece.text for piece in ahead if piece.wanted)
    document = None
    for turn, text, wanted in pieces:
        for said, rows in map(_parsed, next(parses).sents) if wanted else [_unparsed(text)]:
            comments = {"newdoc id": turn.document if turn.document != document else None, "speaker": turn.speaker}
            lines = [f"# {key} = {' '.join(value.split())}" for key, value in comments.items() if value]
            document = turn.document
            yield "\n".join([*lines, f"# text = {said}", *rows, "", ""])


def _load(model: str) -> Any:
    try:
        return require("spacy", "parse").load(model, exclude=["ner"])
    except OSError as error:
        raise InputError(f"spaCy has no model {model!r}; run: python -m spacy download {model}", "--model") from error


def _unparsed(text: str) -> tuple[str, list[str]]:
    return text, [f"1\t{text}\t_\tX\tXX\t_\t0\troot\t_\t_"]


def _parsed(sentence: Any) -> tuple[str, list[str]]:
    heads, relations = _dependencies(sentence)
    rows = [
        f"{i + 1}\t{token.text}\t{token.lemma_}\t{token.pos_}\t{token.tag_}\t{str(token.morph) or '_'}"
        f"\t{0 if relations[i] == 'root' else heads[i] + 1}\t{relations[i]}\t_\t_"
        for i, token in enumerate(sentence)
    ]
    return sentence.text, rows


def _dependencies(sentence: Any) -> tuple[list[int], list[str]]:
    """Return each token's head and relation, with a preposition under its object as Universal Dependencies has it."""
    heads = [token.head.i - sentence.start for token in sentence]
    relations = [_RELATIONS.get(token.dep_, token.dep_) for token in sentence]
    for i, token in enumerate(sentence):
        objects = [child for child in token.children if child.dep_ in ("pobj", "pcomp")]
        if token.tag_ == "TO" and token.dep_ == "aux":
            relations[i] = "mark"
        elif objects and token.dep_ in ("prep", "dative", "agent"):
            below, clausal = objects[0].i - sentence.start, objects[0].dep_ == "pcomp"
            under_noun = token.head.pos_ in ("NOUN", "PROPN", "PRON", "NUM")
            relations[below] = (("obl", "nmod"), ("advcl", "acl"))[clausal][under_noun]
            relations[i] = "mark" if clausal else "case"
            heads[below], heads[i] = heads[i], below
    return heads, relations
