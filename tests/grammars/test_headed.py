import pytest

from corpora import Sentence, Token
from grammars.headed import headed_tree
from realizer.errors import InputError


def sentence(rows):
    """Rows are "form upos xpos head relation", with no lemmas and no features."""
    tokens = []
    for number, row in enumerate(rows.split(","), 1):
        form, upos, xpos, head, relation = row.split()
        tokens.append(Token(number, form, "_", upos, xpos, {}, int(head), relation, {}))
    return Sentence(tuple(token.form for token in tokens), tuple(tokens))


PAID = "Men/man/NOUN/NNS/nsubj have/have/AUX/VBP/aux paid/pay/VERB/VBN/root them/they/PRON/PRP/obj"
FILLED = {
    "only Penn tags": "Men _ NNS 3 nsubj, have _ VBP 3 aux, paid _ VBN 0 root, them _ PRP 3 obj",
    "only universal tags": "Men NOUN _ 3 nsubj, have AUX _ 3 aux, paid VERB _ 0 root, them PRON _ 3 obj",
    "no tags and old labels": "Men _ _ 3 nsubj, have _ _ 3 aux, paid _ _ 0 ROOT, them _ _ 3 dobj",
}


@pytest.mark.parametrize("rows", FILLED.values(), ids=FILLED)
def test_missing_columns_are_filled(rows):
    words = sorted(headed_tree(sentence(rows)).walk(), key=lambda word: word.index)
    assert " ".join(f"{w.form}/{w.lemma}/{w.upos}/{w.xpos}/{w.relation}" for w in words) == PAID
    assert words[0].feats == {"Number": "Plur"}


BROKEN = {
    "two roots": ("a X _ 0 root, b X _ 0 root", "one word with head 0, got 2"),
    "cycle": ("a X _ 0 root, b X _ 3 dep, c X _ 2 dep", "word 2: its heads form a cycle"),
    "missing head": ("a X _ 0 root, b X _ 9 dep", "word 2: expected the number of a word"),
}


@pytest.mark.parametrize(("rows", "message"), BROKEN.values(), ids=BROKEN)
def test_what_is_no_tree_is_refused(rows, message):
    with pytest.raises(InputError, match=message):
        headed_tree(sentence(rows))
