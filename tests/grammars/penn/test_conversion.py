import random
from itertools import islice

import pytest
from nltk import Tree

import corpora
from grammars.headed import headed_tree
from grammars.penn import convert


def arcs(brackets):
    root = convert(Tree.fromstring(brackets))
    return {f"{word.form}>{child.relation}>{child.form}" for word in root.walk() for child in word.children}


GAVE = "gave>nsubj>Ann gave>iobj>him gave>obj>books"
CASES = {
    "double object": ("(S (NP-SBJ (NNP Ann)) (VP (VBD gave) (NP (PRP him)) (NP (NNS books))))", GAVE),
    "verb last": ("(S (NP (NNP Ann)) (VP (NP (PRP him)) (NP (NNS books)) (VBD gave)))", GAVE),
    "mirrored": ("(S (VP (NP (NNS books)) (NP (PRP him)) (VBD gave)) (NP (NNP Ann)))", GAVE),
    "verb first, flat": ("(S (VBD gave) (NP (NNP Ann)) (NP (PRP him)) (NP (NNS books)))", GAVE),
    "postposition and final auxiliary": (
        "(S (NP (PRP we)) (VP (VP (PP (NP (NN town) (JJ old)) (IN in)) (VB stay)) (MD will)))",
        "stay>nsubj>we stay>aux>will stay>obl>town town>case>in town>amod>old",
    ),
    "passive": (
        "(S (NP-SBJ-1 (PRP it)) (VP (VBZ has) (VP (VBN been) (VP (VBN sold) (NP (-NONE- *-1))"
        " (PP (IN by) (NP-LGS (NNP Ann)))))))",
        "sold>nsubj:pass>it sold>aux>has sold>aux:pass>been sold>obl:agent>Ann Ann>case>by",
    ),
    "copula in a question": (
        "(SBARQ (WHADVP-1 (WRB where)) (SQ (VBZ is) (NP-SBJ (PRP it)) (ADVP-PRD (-NONE- *T*-1))) (. ?))",
        "where>cop>is where>nsubj>it where>punct>?",
    ),
    "existential": (
        "(S (NP-SBJ (EX there)) (VP (VBP are) (NP-PRD (CD two) (NNS seats))))",
        "are>expl>there are>nsubj>seats seats>nummod>two",
    ),
    "extraposition": (
        "(S (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-1))) (VP (VBZ is) (ADJP-PRD (JJ safe))"
        " (S-1 (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))))",
        "safe>expl>it safe>cop>is safe>csubj>go go>mark>to",
    ),
    "stranded preposition": (
        "(NP (NP (NN man)) (SBAR (WHNP-1 (WP who)) (S (NP-SBJ (PRP I)) (VP (VBD spoke)"
        " (PP (IN to) (NP (-NONE- *T*-1)))))))",
        "man>acl:relcl>spoke spoke>nsubj>I spoke>obl>who who>case>to",
    ),
    "relative without traces": (
        "(NP (NP (NN bus)) (SBAR (WHNP (WDT that)) (S (VP (VBD left)))))",
        "bus>acl:relcl>left left>nsubj>that",
    ),
    "long extraction": (
        "(SBARQ (WHNP-1 (WP what)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB want)"
        " (S (NP-SBJ (PRP me)) (VP (TO to) (VP (VB buy) (NP (-NONE- *T*-1))))))))",
        "want>aux>do want>nsubj>you want>obj>me want>xcomp>buy buy>mark>to buy>obj>what",
    ),
    "fronted quotation": (
        "(S (S-TPC-1 (NP-SBJ (PRP we)) (VP (VBD won))) (NP-SBJ (PRP she)) (VP (VBD said) (S (-NONE- *T*-1))))",
        "said>ccomp>won won>nsubj>we said>nsubj>she",
    ),
    "coordination": (
        "(NP (DT either) (NML (NN tea) (, ,) (NN milk) (CC or) (NN juice)))",
        "tea>cc:preconj>either tea>conj>milk tea>conj>juice milk>punct>, juice>cc>or",
    ),
    "coordinated modifiers": (
        "(NP (JJ red) (CC and) (JJ blue) (NNS cars))",
        "cars>amod>red red>conj>blue blue>cc>and",
    ),
    "names and owners": (
        "(NP (NP (NNP Dr.) (NNP Ada) (NNP Okafor) (POS 's)) (NN office) (NN key))",
        "key>nmod:poss>Ada Ada>nmod:desc>Dr. Ada>flat>Okafor Ada>case>'s key>compound>office",
    ),
    "particle, time and a fixed expression": (
        "(S (NP-SBJ (PRP we)) (VP (VBD gave) (PRT (RP up)) (NP-TMP (NN today))"
        " (PP (IN because) (IN of) (NP (NN fog)))))",
        "gave>nsubj>we gave>compound:prt>up gave>obl:unmarked>today gave>obl>fog fog>case>because because>fixed>of",
    ),
    "bounded number": (
        "(NP (QP (IN at) (JJS least) (CD 5)) (NNS days))",
        "days>nummod>5 5>nmod>least least>case>at",
    ),
    "speech": (
        "(S (EDITED (NP (PRP I))) (INTJ (UH well)) (NP-VOC (NNP Ann)) (NP-SBJ (PRP we)) (VP (VBP agree)) (SU /))",
        "agree>discourse>well agree>vocative>Ann agree>nsubj>we",
    ),
}


@pytest.mark.parametrize(("brackets", "wanted"), CASES.values(), ids=CASES)
def test_relations(brackets, wanted):
    assert arcs(brackets) == set(wanted.split())


def test_lemmas_tags_and_functions():
    sent = "(VP (VBN sent) (NP (DT these)) (PP-DTV (IN to) (NP (PRP us))))"
    brackets = f"(S (NP-SBJ (NNS Children)) (VP (VBZ RSQUOs) (RB n't) {sent}))"
    words = sorted(convert(Tree.fromstring(brackets)).walk(), key=lambda word: word.index)
    assert [word.lemma for word in words] == ["child", "have", "not", "send", "this", "to", "we"]
    assert [word.upos for word in words] == ["NOUN", "AUX", "PART", "VERB", "PRON", "ADP", "PRON"]
    assert words[-1].functions == {"DTV"}


def random_tree(rng, depth):
    if not depth or rng.random() < 0.3:
        leaves = "NN:bus NNP:Ada VBZ:is VBN:sold MD:can IN:of CC:and ,:, HYPH:- EX:there WP:what TO:to JJ:red POS:'s"
        traces = "-NONE-:*T*-1 -NONE-:*T*-2 -NONE-:*ICH*-1 -NONE-:*EXP*-2 -NONE-:* IN:because CD:2 ``:`` '':''"
        tag, word = rng.choice(f"{leaves} {traces}".split()).rsplit(":", 1)
        return Tree(tag, [word])
    label = rng.choice("S SQ SBAR SBARQ VP VP NP NP WHNP PP ADJP ADVP QP PRN UCP FRAG X".split())
    label += rng.choice(["", "", "-SBJ", "-PRD", "-NOM"]) + rng.choice(["", "", "-1", "-2"])
    return Tree(label, [random_tree(rng, depth - 1) for _ in range(rng.randint(1, 5))])


def test_any_tree_keeps_each_word_once():
    rng = random.Random(0)
    for _ in range(1500):
        tree = Tree("S", [Tree("NN", ["bus"]), random_tree(rng, 3)])
        spoken = sum(tag != "-NONE-" for _, tag in tree.pos())
        assert sorted(word.index for word in convert(tree).walk()) == list(range(spoken)), tree


def test_masc_words_line_up_with_the_sentence(shared):
    for sentence in islice(corpora.read_treebank(shared / "data/treebanks/masc/spoken.tar.gz"), 400):
        assert sorted((word.index, word.form) for word in headed_tree(sentence).walk()) == list(
            enumerate(sentence.words)
        )
