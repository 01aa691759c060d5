import gzip
import io
import tarfile

import pytest
from nltk import Tree

from grammars.lexicon.complements import complement_table
from grammars.lexicon.inflections import plural_table, verb_table
from grammars.lexicon.sounds import read_cmudict, sound_table
from grammars.lexicon.transfers import transfer_table
from grammars.lexicon.verbnet import Sense, read_verbnet, verbnet_table
from grammars.lexicon.word_lists import labels, read_lists, words
from grammars.lexicon.wordnet import WordNet, noun_table
from grammars.penn import convert
from realizer.english.lexicon import Lexicon

VERBNET = b"""<VNCLASS ID="toss-1"><MEMBERS><MEMBER name="lob" wn=""/></MEMBERS>
<FRAMES><FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/><PREP value="to"/><NP value="Recipient"/></SYNTAX>
</FRAME></FRAMES><SUBCLASSES><VNSUBCLASS ID="toss-1-1"><MEMBERS><MEMBER name="zap" wn="zap%2:35:00"/></MEMBERS><FRAMES>
<FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Recipient"/><NP value="Theme"/></SYNTAX></FRAME>
<FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"><SYNRESTRS><SYNRESTR Value="+" type="sc_ing"/></SYNRESTRS>
</NP></SYNTAX></FRAME></FRAMES></VNSUBCLASS></SUBCLASSES></VNCLASS>"""
WORDNET = WordNet(
    noun_classes={"hour": "time", "hours": "time", "rush hour": "time", "dog": "animal", "fire dog": "artifact"},
    adjectives=frozenset(),
    adverbs=frozenset(),
    verbs=frozenset({"besnap"}),
    origins=frozenset(),
    sense_counts={},
)


@pytest.fixture
def verbnet(tmp_path):
    with tarfile.open(tmp_path / "verbnet.tar", "w") as archive:
        member = tarfile.TarInfo("toss-1.xml")
        member.size = len(VERBNET)
        archive.addfile(member, io.BytesIO(VERBNET))
    return read_verbnet(tmp_path / "verbnet.tar", {})


def test_a_subclass_inherits_frames(verbnet):
    assert verbnet_table(verbnet) == {"lob": ["toss-1", "pp"], "zap": ["toss-1-1", "np pp"]}


def test_a_verb_is_listed_under_its_commonest_sense_with_a_recipient(verbnet):
    verbs = {
        "bark": [Sense("pit-10.7", 9, ()), Sense("manner_speaking-37.3", 1, ())],
        "peel": [Sense("pit-10.7", 1, ())],
    }
    assert transfer_table(verbnet | verbs) == {"lob": ["toss-1"], "zap": ["toss-1-1"], "bark": ["manner_speaking-37.3"]}


@pytest.mark.parametrize(("examples", "wanted"), [(2, "gerund"), (3, "infinitive")])
def test_enough_treebank_examples_overrule_verbnet(verbnet, examples, wanted):
    tree = Tree.fromstring("(S (NP (PRP we)) (VP (VBP zap) (S (VP (TO to) (VP (VB go))))))")
    assert complement_table(verbnet, [convert(tree)] * examples)["zap/verb"] == [wanted, wanted]


def test_only_sounds_that_the_rules_miss_are_kept(tmp_path):
    (tmp_path / "cmudict.gz").write_bytes(gzip.compress(b"EULER 1 OY1 L ER0\nEULER 2 Y UW1\nUGLY 1 AH1 G L IY0\n"))
    table = sound_table(read_cmudict(tmp_path / "cmudict.gz"), {"ugly"})
    assert [table.get(word) for word in ("euler", "ugly", "UGLY")] == [["an"], None, ["an"]]


def test_only_compounds_that_differ_from_their_head_are_kept():
    table = noun_table(WORDNET)
    assert [table.get(noun) for noun in ("rush hour", "fire dog", "hours")] == [
        None,
        ("artifact", "concrete"),
        ("time", "plural"),
    ]


def test_inflection_tables_hold_only_exceptions():
    pytest.importorskip("lemminflect")
    verbs = verb_table(WORDNET, {"besnap": ["B", "IH0", "S", "N", "AE1", "P"]})
    assert [verbs[verb][1] for verb in ("swim", "besnap")] == ["swam", "besnapped"]
    assert verbs.keys().isdisjoint({"walk", "cancel", "overtake"})
    plurals = plural_table(WORDNET, {})
    assert (plurals["phylum"], plurals.get("formula")) == (["phyla"], None)


def test_the_shipped_tables_are_up_to_date_with_our_lists():
    lexicon, nouns = Lexicon(), read_lists("nouns")
    assert {noun: lexicon.plural(noun) for noun in nouns["plurals"]} == nouns["plurals"]
    assert [noun for noun in words(nouns["plural"]) if not lexicon.is_plural(noun)] == []
    classes, articles = labels(nouns["classes"]), labels(read_lists("sounds"))
    assert {noun: lexicon.noun_class(noun) for noun in classes} == classes
    assert {word: lexicon.article(word) for word in articles} == articles
    for verb, past, participle, *_ in map(words, read_lists("verbs")["irregular"].splitlines()):
        assert (lexicon.verb_form(verb, "VBD"), lexicon.verb_form(verb, "VBN")) == (past, participle)
