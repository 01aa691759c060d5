import json

import pytest

from corpora import read_treebank
from grammars.dative.command import main
from grammars.dative.examples import collect, scan
from grammars.dative.raw_text import Turn, read_turns
from realizer.discourse.choice import Chooser
from realizer.discourse.weights import ChoiceModel
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm

LEXICON = Lexicon()
BOOK = "(NP (DT a) (NN book))"
HIM = "(NP (PRP him))"


def penn(verb, *phrases):
    return f"( (S (NP-SBJ (PRP I)) (VP (VBD {verb}) {' '.join(phrases)}) (. .)) )\n"


def to(phrase, tag=""):
    return f"(PP{tag} (TO to) {phrase})"


def examples(tmp_path, text, name="sample.mrg", genre="text"):
    (tmp_path / name).write_text(text)
    return collect([scan("sample", genre, read_treebank(tmp_path / name), LEXICON)], LEXICON)


FOUND = {
    "a double object": (penn("gave", HIM, BOOK), [("dative", "np")]),
    "a verb from VerbNet": (penn("sent", BOOK, to(HIM)), [("dative", "pp")]),
    "a verb with -DTV": (penn("donated", BOOK, to(HIM, "-DTV")), [("dative", "pp")]),
    "any other verb": (penn("compared", BOOK, to(HIM)), []),
    "a destination": (penn("sent", BOOK, to("(NP (NNP Boston))")), []),
    "a direction": (penn("threw", BOOK, to(HIM, "-DIR")), []),
    "a bare beneficiary": (penn("bought", HIM, BOOK), [("beneficiary", "np")]),
    "a beneficiary with for": (penn("bought", BOOK, f"(PP-BNF (IN for) {HIM})"), [("beneficiary", "pp")]),
    "a joined particle": (penn("picked", "(PRT (RP up))", BOOK), [("particle", "joined")]),
    "a split particle": (penn("picked", BOOK, "(PRT (RP up))"), [("particle", "split")]),
}


@pytest.mark.parametrize(("tree", "expected"), FOUND.values(), ids=FOUND)
def test_what_counts_as_an_example(tree, expected, tmp_path):
    assert [(each.situation.point, each.option) for each in examples(tmp_path, tree)] == expected


def test_training_also_counts_transfers_whose_verb_does_not_alternate(tmp_path):
    trees = penn("whispered", BOOK, to(HIM)) + penn("added", BOOK, to("(NP (DT the) (NN list))"))
    (tmp_path / "a.mrg").write_text(trees + penn("compared", BOOK, to(HIM)))
    scanned = [scan("a", "text", read_treebank(tmp_path / "a.mrg"), LEXICON)]
    assert [each.situation.verb for each in collect(scanned, LEXICON, every_verb=True)] == ["whisper"]
    assert collect(scanned, LEXICON) == []


def test_the_features_do_not_give_the_order_away(tmp_path):
    (double,), (prepositional,) = (
        examples(tmp_path, tree) for tree in (penn("gave", HIM, BOOK), penn("gave", BOOK, to(HIM)))
    )
    assert double.situation == prepositional.situation


def conllu(speaker, option):
    words = {
        "np": ["Send send VERB VB 0 root", "me I PRON PRP 1 iobj", "tea tea NOUN NN 1 obj"],
        "pp": ["Send send VERB VB 0 root", "tea tea NOUN NN 1 obj", "to to ADP IN 4 case", "me I PRON PRP 1 obl"],
    }[option]
    rows = [[str(i), *cells[:4], "_", *cells[4:], "_", "_"] for i, cells in enumerate(map(str.split, words), 1)]
    return f"# speaker = {speaker}\n" + "".join("\t".join(row) + "\n" for row in rows) + "\n"


PARALLEL = {"dialog": [None, "np", "np", "np", None], "text": [None, "np", "pp", "np", None]}


@pytest.mark.parametrize(("genre", "expected"), PARALLEL.items())
def test_a_document_is_its_examples_context(genre, expected, tmp_path):
    text = conllu("A", "np") + conllu("B", "pp") + conllu("B", "np") + conllu("A", "pp")
    found = examples(tmp_path, f"{text}# newdoc id = next\n{conllu('A', 'np')}", "sample.conllu", genre)
    assert [each.situation.parallel for each in found] == expected
    assert [each.situation.theme.mentioned for each in found] == [False, True, True, True, False]


def test_a_trained_model_follows_its_treebank(tmp_path, capsys):
    trees = [penn("gave", BOOK, to(HIM)), penn("donated", HIM, BOOK)]
    (tmp_path / "odd").mkdir()
    for name in ("one.mrg", "two.mrg"):
        text = "".join([*trees, penn("offered", HIM, BOOK), penn("whispered", HIM, BOOK)] * 3)
        (tmp_path / "odd" / name).write_text(text)
    assert main(["train", "--text", str(tmp_path / "odd"), "--out", str(tmp_path / "model.json")]) == 0
    assert "dative: 24 examples" in capsys.readouterr().out
    model = ChoiceModel.load(tmp_path / "model.json")
    assert model.provenance["licence"] == "that of the training data"
    chooser = Chooser(LEXICON, "text", model=model)
    form = {"agent": "I", "recipient": "he", "theme": {"noun": "book", "det": "a"}}
    best = {
        verb: chooser.choose("dative", LogicalForm.from_dict({"verb": verb, **form})).options[0][0]
        for verb in ("give", "offer", "whisper", "donate")
    }
    assert best == {"give": "pp", "offer": "np", "whisper": "np", "donate": "pp"}


def test_extract_prints_json_lines(tmp_path, capsys):
    (tmp_path / "one.mrg").write_text(penn("gave", HIM, BOOK))
    main(["extract", "--dialog", str(tmp_path / "one.mrg")])
    row = json.loads(capsys.readouterr().out)
    assert (row["verb"], row["option"], row["genre"], row["features"]["length difference"]) == (
        "give",
        "np",
        "dialog",
        1,
    )


def test_a_treebank_without_examples_is_refused(tmp_path):
    (tmp_path / "none.mrg").write_text(penn("read", BOOK))
    with pytest.raises(InputError, match="found none"):
        main(["train", "--text", str(tmp_path / "none.mrg"), "--out", str(tmp_path / "model.json")])


def test_raw_text_is_read_as_turns(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"turns": [["user", "Hi."], ["bot", "Hello."]]}\n')
    (tmp_path / "b.txt").write_text("One.\nTwo.\n\nThree.\n")
    assert list(read_turns(tmp_path)) == [
        Turn("a-1", "user", "Hi."),
        Turn("a-1", "bot", "Hello."),
        Turn("b-1", None, "One.\nTwo.\n"),
        Turn("b-2", None, "Three.\n"),
    ]


def test_wordnet_gives_its_example_sentences(tmp_path):
    (tmp_path / "data.verb").write_text('  1 A "licence"\n007 35 v 01 lob 0 | throw high; "Lob me one"; "He lobs"\n')
    assert list(read_turns(tmp_path)) == [
        Turn("data.verb-007-0", None, "Lob me one"),
        Turn("data.verb-007-1", None, "He lobs"),
    ]


def test_a_malformed_dialog_names_its_line(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"turns": []}\n{"turns": ["Hi."]}\n')
    with pytest.raises(InputError, match=r'a\.jsonl.*2: expected \{"turns"'):
        list(read_turns(tmp_path / "a.jsonl"))


def test_parser_output_goes_the_way_of_a_treebank(tmp_path, capsys):
    pytest.importorskip("en_core_web_sm", reason="spaCy's English model is not installed")
    (tmp_path / "raw.txt").write_text("It rained. She gave him a book. We sent the letter to our teacher.")
    main(["parse", str(tmp_path / "raw.txt")])
    found = examples(tmp_path, capsys.readouterr().out, "parsed.conllu")
    assert [(each.situation.verb, each.option) for each in found] == [("give", "np"), ("send", "pp")]
