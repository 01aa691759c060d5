"""Damaged corpora give sentences, examples or an InputError, never another exception."""

import random

import pytest

import corpora
from realizer.errors import InputError

SEEDS = {
    "penn": (corpora.read_treebank, "( (S (NP-SBJ (PRP I)) (VP (VBD ran) (NP (-NONE- *)))))\n(NP (NN a))\n"),
    "conllu": (
        corpora.read_treebank,
        "# a = b\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n"
        "1\ta\ta\tX\tX\tA=B\t2\tdep\t_\t_\n2\tb\tb\tX\tX\t_\t0\troot\t_\t_\n\n",
    ),
    "webnlg": (
        corpora.read_tables,
        "<benchmark><entry><modifiedtripleset><mtriple>a | b | c</mtriple></modifiedtripleset>"
        "<lex>x</lex></entry></benchmark>",
    ),
    "e2e": (corpora.read_tables, 'mr,ref\n"name[A], b[c]",x\nname[B],"y"\n'),
    "wikibio": (corpora.read_tables, "name_1:a\tname_2:b\tc:<none>\nd_1:e\n"),
    "wita": (corpora.read_tables, "a RELATION_b c KBSEP d RELATION_e f\n"),
    "json": (
        corpora.read_tables,
        '{"Name_ID":"a","b":[{"mainsnak":"c","qualifiers":{"d":["e"]}}],"TEXT":[["a"]]}\n{"table":[["a",1]],"text":"x"}\n',
    ),
}
DEBRIS = [*'()[]{}<>"\t\n ,:|_#-.019²\0é', "null", "[]", "\ufeff", ""]


@pytest.mark.parametrize(("read", "seed"), SEEDS.values(), ids=SEEDS)
def test_damaged_corpora(tmp_path, read, seed):
    rng, path, outcomes = random.Random(0), tmp_path / "corpus", set()
    for _ in range(150):
        text = seed
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(text))
            text = text[:start] + rng.choice(DEBRIS) + text[start + rng.choice([0, 1, 1, 3]) :]
        path.write_text(text, encoding="utf-8")
        try:
            outcomes.add(bool(list(read(path))))
        except InputError as error:
            assert str(path) in error.path
            outcomes.add("refused")
    assert outcomes >= {True, "refused"}
