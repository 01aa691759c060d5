import itertools
import json

import pytest

import corpora
from benchmarks.regeneration import regenerate, words
from grammars import extract_form
from realizer import Realizer

# Each tree says its own sentence, which the extracted form has to give back.
TREES = {
    "passive with agent": (
        "(S (NP-SBJ-1 (DT The) (NN fee)) (VP (VBZ has) (VP (VBN been) (VP (VBN paid) (NP (-NONE- *-1)) "
        "(PP (IN by) (NP-LGS (NNP Ann)))))))",
        "The fee has been paid by Ann.",
    ),
    "wh-question": (
        "(SBARQ (WHNP-1 (WDT Which) (NNS seats)) (SQ (VBD did) (NP-SBJ (PRP you)) "
        "(VP (VB want) (NP (-NONE- *T*-1)))) (. ?))",
        "Which seats did you want?",
    ),
    "relative without a pronoun": (
        "(S (NP-SBJ (NP (DT The) (NN room)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD booked) "
        "(NP (-NONE- *T*-1)))))) (VP (VBZ is) (RB not) (ADJP-PRD (JJ ready))))",
        "The room that we booked is not ready.",
    ),
    "shared subject and modal": (
        "(S (NP-SBJ (PRP You)) (VP (MD can) (VP (VP (VB stay)) (CC or) (VP (VB leave)))))",
        "You can stay or leave.",
    ),
    "conjoined auxiliaries": (
        "(S (NP-SBJ (PRP We)) (VP (MD can) (CC and) (MD must) (VP (VB wait))))",
        "We can and must wait.",
    ),
    "a fragment that asks": ("(NP (DT Any) (NNS ideas) (. ?))", "Any ideas?"),
    "command": ("(S (INTJ (UH Please)) (NP-SBJ (-NONE- *)) (VP (VB call) (NP (PRP us))))", "Please call us."),
    "discourse word": ("(S (INTJ (UH Oh)) (, ,) (NP-SBJ (PRP I)) (VP (VBD forgot)) (. !))", "Oh, I forgot!"),
    "apposition": (
        "(S (NP-SBJ (NP (NNP Lee)) (, ,) (NP (PRP$ our) (NN pilot)) (, ,)) (VP (VBD waved)))",
        "Lee, our pilot, waved.",
    ),
    "existential": (
        "(S (NP-SBJ (EX There)) (VP (VBP are) (NP-PRD (CD three) (NNS gates))))",
        "There are three gates.",
    ),
    "compound with a possessive": (
        "(NP (DT the) (NML (NP (NNP World) (POS 's)) (NNP Fair)) (NN museum))",
        "the World's Fair museum",
    ),
    "not just": (
        "(S (NP-SBJ (PRP It)) (VP (VBZ is) (RB not) (ADVP (RB just)) (NP-PRD (DT a) (NN fee))))",
        "It is not just a fee.",
    ),
    "have got": ("(S (NP-SBJ (PRP I)) (VP (VBP have) (VP (VBN got) (NP (DT a) (NN job)))))", "I have a job."),
    "neither with inversion": (
        "(SINV (ADVP (RB Neither)) (VBD did) (NP-SBJ (PRP she)) (VP (VB call) (NP (PRP us))) (. .))",
        "She did not call us either.",
    ),
    "nor with inversion": (
        "(S (S (NP-SBJ (PRP I)) (VP (VBP do) (RB not) (VP (VB drive)))) (, ,) (CC nor) "
        "(SINV (MD can) (NP-SBJ (PRP I)) (VP (VB swim))) (. .))",
        "I do not drive, and I cannot swim either.",
    ),
    "so with inversion": ("(SINV (ADVP (RB So)) (VBP do) (NP-SBJ (PRP we)) (. .))", "We do too."),
    "preposition without its object": (
        "(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ ready)) (PP (IN for))))",
        "It is ready for.",
    ),
    "same as": (
        "(NP (DT the) (ADJP (JJ same) (PP (IN as) (NP (NNP Ann)))) (NN seat))",
        "the same seat as Ann",
    ),
    "next to": ("(NP (NP (DT a) (NN seat)) (ADJP (JJ next) (PP (IN to) (NP (NNP Ann)))))", "a seat next to Ann"),
    "not only with inversion": (
        "(SINV (ADVP (RB Not)) (ADVP (RB only)) (VBZ is) (NP-SBJ (PRP it)) (ADJP-PRD (JJ late)) (. .))",
        "It is not only late.",
    ),
    "negated perfect of a place": (
        "(S (NP-SBJ (PRP We)) (VP (VBP have) (RB not) (VP (VBN been) (PP-LOC-PRD (IN in) (NP (NNP Oslo))))))",
        "We have not been in Oslo.",
    ),
    "negated do without its verb": (
        "(S (PP (IN In) (NP (NNP May))) (NP-SBJ (PRP it)) (VP (VBD did) (RB not)))",
        "It did not in May.",
    ),
    "adverb after a dropped subject": (
        "(S (NP-SBJ (-NONE- *)) (ADVP (RB Greatly)) (VP (VBP appreciate) (NP (PRP$ your) (NN help))))",
        "Greatly appreciate your help.",
    ),
    "question by its mark alone": (
        "(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ big) (CC or) (JJ small))) (. ?))",
        "Is it big or small?",
    ),
    "numeral as the head": ("(S (NP-SBJ (DT Those) (CD three)) (VP (VBP agree)))", "Those three agree."),
    "fragment": ("(NP (JJ great) (NN food) (CC and) (NN service))", "great food and service"),
    "dropped subject": ("(S (NP-SBJ (-NONE- *)) (VP (VBZ Looks) (ADJP-PRD (JJ good))))", "Looks good."),
}


def form_of(tmp_path, brackets):
    (tmp_path / "tree.mrg").write_text(f"( {brackets} )")
    return extract_form(next(iter(corpora.read_treebank(tmp_path / "tree.mrg"))))


@pytest.mark.parametrize(("brackets", "text"), TREES.values(), ids=TREES)
def test_extracted_form_gives_its_sentence_back(tmp_path, brackets, text):
    assert Realizer().realize(form_of(tmp_path, brackets).to_dict()) == text


def test_a_word_typed_with_a_space_comes_back_whole(tmp_path):
    rows = ["1 Tron Trondheim PROPN GW _ 3 nsubj", "2 dheim _ X NNP _ 1 goeswith", "3 won win VERB VBD _ 0 root"]
    (tmp_path / "a.conllu").write_text("".join("\t".join([*row.split(), "_", "_"]) + "\n" for row in rows) + "\n")
    sentence = next(iter(corpora.read_treebank(tmp_path / "a.conllu")))
    assert Realizer().realize(extract_form(sentence)) == "Trondheim won."


SAME_MEANING = {
    "dative": (
        "(S (NP-SBJ (PRP I)) (VP (VBD gave) (NP (NNP Ann)) (NP (DT a) (NN map))))",
        "(S (NP-SBJ (PRP I)) (VP (VBD gave) (NP (DT a) (NN map)) (PP-DTV (IN to) (NP (NNP Ann)))))",
    ),
    "adverbial": (
        "(S (PP (IN in) (NP (NNP Oslo))) (NP-SBJ (PRP we)) (VP (VBD met)))",
        "(S (NP-SBJ (PRP we)) (VP (VBD met) (PP (IN in) (NP (NNP Oslo)))))",
    ),
    "particle": (
        "(S (NP-SBJ (PRP we)) (VP (VBD turned) (PRT (RP off)) (NP (DT the) (NN lamp))))",
        "(S (NP-SBJ (PRP we)) (VP (VBD turned) (NP (DT the) (NN lamp)) (PRT (RP off))))",
    ),
}


@pytest.mark.parametrize(("one", "other"), SAME_MEANING.values(), ids=SAME_MEANING)
def test_form_does_not_tell_the_word_order(tmp_path, one, other):
    assert form_of(tmp_path, one) == form_of(tmp_path, other)


def test_real_sentences_come_back_with_their_words(shared):
    path = shared / "data/treebanks/ewt/en_ewt-ud-dev.conllu.gz"
    sentences = list(itertools.islice(corpora.read_treebank(path), 300))
    written = json.dumps([extract_form(sentence).to_dict() for sentence in sentences])
    assert '"position":' not in written
    assert '"dative":' not in written
    results = regenerate(sentences, Realizer("text"))
    kept = [word in words(result.output or "") for result in results for word in words(result.reference)]
    assert sum(kept) / len(kept) > 0.97
