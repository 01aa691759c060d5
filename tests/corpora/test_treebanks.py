import gzip
import itertools
import re
import shutil

import conllu
import pytest

import corpora
from realizer.errors import InputError

CONLLU = """# newdoc id = walk
# speaker = Ann
1-2 Don't _ _ _ _ _ _ _ _
1 Do do AUX VB Mood=Imp|VerbForm=Fin 3 aux _ _
2 n't not PART RB _ 3 advmod _ _
3 go go VERB VB _ 0 root _ SpaceAfter=No|Note=a=b
3.1 go go VERB VB _ _ _ 3:conj _
4 ! ! PUNCT . _ 3 punct _ _

# text = # one
1 # # SYM NN _ 0 root _ _
"""
CONLLU = "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.split("\n"))
PENN = """*x* A header (with brackets) *x*
( (CODE <TURN>))
( (S (EDITED (CODE <disfluency>) (PRP I))
     (NP-SBJ-1 (PRP\u00a0It))
     (VP (VBZ RSQUOs) (NP -NONE- *T*-1) (-LRB- -LRB-) (NNP 9$$11) (. \\))
     (SU /)))
(NP (NNP New York)) (NP (NN end))
"""


def read(tmp_path, text):
    (tmp_path / "f").write_text(text, encoding="utf-8")
    return list(corpora.read_treebank(tmp_path / "f"))


def test_conllu_leaves_out_multiword_tokens_and_empty_nodes(tmp_path):
    first, second = read(tmp_path, CONLLU)
    assert (first.words, first.text, first.speaker) == (("Do", "n't", "go", "!"), "Don't go!", "Ann")
    assert first.tokens[0] == corpora.Token(
        1, "Do", "do", "AUX", "VB", {"Mood": "Imp", "VerbForm": "Fin"}, 3, "aux", {}
    )
    assert first.tokens[2].misc == {"SpaceAfter": "No", "Note": "a=b"}
    assert (second.words, second.text, second.document, second.speaker) == (("#",), "# one", "walk", None)


def test_penn_words_leave_out_what_was_not_said_and_the_tree_keeps_it(tmp_path):
    first, second, third = read(tmp_path, PENN)
    assert first.words == ("It", "'s", "(", "9/11", "\\")
    assert [child.label() for child in first.tree] == ["EDITED", "NP-SBJ-1", "VP", "SU"]
    assert ("*T*-1", "-NONE-") in first.tree.pos()
    assert (first.metadata, second.words, third.words) == ({"turn": "1"}, ("New York",), ("end",))


@pytest.mark.parametrize("text", [CONLLU, PENN], ids=["conllu", "penn"])
@pytest.mark.parametrize("packing", ["folder", "gztar", "tar", "zip"])
def test_folders_and_archives_hold_files_of_any_encoding(tmp_path, text, packing):
    folder = tmp_path / "bank"
    (folder / "b").mkdir(parents=True)
    (folder / "a.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    (folder / "b" / "c.gz").write_bytes(gzip.compress(text.encode("utf-8-sig")))
    (folder / "README").write_text("(c) nobody")
    (folder / "picture.png").write_bytes(b"\x89PNG\0\0\0\0\0\1")
    path = folder if packing == "folder" else shutil.make_archive(str(tmp_path / "x"), packing, folder)
    assert [s.words for s in corpora.read_treebank(path)] == [s.words for s in read(tmp_path, text)] * 2


def test_a_folder_of_mixed_formats_is_refused_before_any_sentence(tmp_path):
    (tmp_path / "a.conllu").write_text(CONLLU)
    (tmp_path / "a.ptb").write_text(PENN, encoding="utf-8")
    with pytest.raises(InputError, match=r"mixes CoNLL-U \(.*a.conllu\) and Penn brackets"):
        next(corpora.read_treebank(tmp_path))


def test_a_cut_archive_is_refused(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "a.mrg").write_text("".join(f"(NN w{n})\n" for n in range(20_000)))
    path = tmp_path / shutil.make_archive(str(tmp_path / "x"), "gztar", tmp_path / "bank")
    path.write_bytes(path.read_bytes()[:-2000])
    with pytest.raises(InputError, match="truncated or damaged"):
        list(corpora.read_treebank(path))


def words(*heads):
    return "".join(f"{n}\tw\tw\tX\tX\t_\t{head}\tdep\t_\t_\n" for n, head in enumerate(heads, 1))


BAD = {
    "prose": ("Hello there.", "f: expected Penn brackets or CoNLL-U"),
    "empty": ("", "f: expected Penn brackets or CoNLL-U"),
    "a missing column": (words(0) + "2\tw\tw\n", "f, line 2: expected 10 tab-separated columns, got 3"),
    "no blank line": (words(0) * 2, "line 2: expected word number 2, got '1'; put a blank line"),
    "no head": (words(0, "_"), "line 2: expected the number of the head word"),
    "a head too far": (words(0, 3), "line 1: word 2 has head 3"),
    "two roots": (words(0, 0), "expected one word with head 0, got 2"),
    "a cycle": (words(0, 3, 2), "form a cycle"),
    "a deep chain": (words(*range(300)), "at most 200 deep"),
    "an open tree": ("(NN a)\n(S (NN b)\n", "line 2: the tree that starts here lacks 1 closing bracket"),
    "an open tree among others": ("( (S (NN a))\n( (S (NN b)))\n)", "line 1: the tree that starts here lacks"),
    "a bracket too many": ("(NN a)\n(NN b))", "line 2: expected '(' to open a tree, got ')'"),
    "a bare word": ("(S (NN a) b)", "expected a tag and brackets around the word 'b'"),
    "deep brackets": ("(S " * 10_000, "at most 200 deep"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_errors_name_the_file_and_the_line(tmp_path, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(tmp_path, text)


def test_the_conllu_library_reads_the_same(shared):
    path = shared / "data" / "treebanks" / "ewt" / "en_ewt-ud-dev.conllu.gz"
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for ours, theirs in itertools.islice(
            zip(corpora.read_treebank(path), conllu.parse_incr(file), strict=True), 200
        ):
            expected = [(t["form"], t["head"], t["deprel"], t["feats"] or {}) for t in theirs if type(t["id"]) is int]
            assert [(t.form, t.head, t.deprel, t.feats) for t in ours.tokens] == expected
            assert ours.text == theirs.metadata["text"]


def test_a_bare_newdoc_starts_a_document(tmp_path):
    word = "1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_\n\n"
    (tmp_path / "a.conllu").write_text(f"# newdoc id = a\n{word}{word}# newdoc\n{word}# newdoc\n{word}")
    first, *others = (sentence.document for sentence in corpora.read_treebank(tmp_path / "a.conllu"))
    assert [first, others[0]] == ["a", "a"]
    assert len(set(others)) == 3
