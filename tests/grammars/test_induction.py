import itertools
import json

import pytest

import corpora
from grammars import commands, induce
from realizer import InputError, Realizer

NOUNS = ("dog", "cat", "clerk", "pilot")
VERBS = (("saw", "see"), ("found", "find"), ("helped", "help"))


def verb_final_conllu():
    """'The dog old the cat Oslo in saw': verb last, adjective after its noun, postpositions."""
    blocks = []
    for agent, theme, (past, lemma) in itertools.product(NOUNS, NOUNS, VERBS):
        rows = [
            ("the", "the", "DET", "DT", 2, "det"),
            (agent, agent, "NOUN", "NN", 8, "nsubj"),
            ("old", "old", "ADJ", "JJ", 2, "amod"),
            ("the", "the", "DET", "DT", 5, "det"),
            (theme, theme, "NOUN", "NN", 8, "obj"),
            ("Oslo", "Oslo", "PROPN", "NNP", 8, "obl"),
            ("in", "in", "ADP", "IN", 6, "case"),
            (past, lemma, "VERB", "VBD", 0, "root"),
        ]
        lines = (f"{i}\t{f}\t{le}\t{u}\t{x}\t_\t{h}\t{r}\t_\t_\n" for i, (f, le, u, x, h, r) in enumerate(rows, 1))
        blocks.append("".join(lines))
    return "\n".join(blocks) + "\n"


def verb_final_brackets():
    return "\n".join(
        f"( (S (NP-SBJ (DT the) (NN {agent})) (VP (NP (DT the) (NN {theme})) (VBD {past})) (. .)) )"
        for agent, theme, (past, _) in itertools.product(NOUNS, NOUNS, VERBS)
    )


CLAUSE = {
    "verb": "buy",
    "tense": "past",
    "agent": {"noun": "guest", "det": "a"},
    "theme": {"noun": "map", "det": "the"},
}


@pytest.mark.parametrize("adjunction", ["log-linear", "frequency"])
def test_verb_final_treebank_gives_verb_final_output(tmp_path, adjunction):
    (tmp_path / "final.conllu").write_text(verb_final_conllu())
    realizer = Realizer(grammar=induce({"text": corpora.read_treebank(tmp_path)}, adjunction=adjunction))
    modified = {
        **CLAUSE,
        "theme": {**CLAUSE["theme"], "modifiers": ["red"]},
        "modifiers": [{"prep": "near", "object": "Lima"}],
    }
    assert realizer.realize(CLAUSE) == "A guest the map bought."
    assert realizer.realize(modified) == "A guest the map red Lima near bought."
    assert Realizer().realize(modified) == "A guest bought the red map near Lima."


def test_command_induces_from_brackets_the_same_bytes_each_time(tmp_path):
    treebank, output = tmp_path / "final.mrg", tmp_path / "grammar.json.gz"
    treebank.write_text(verb_final_brackets())
    assert commands.induce([str(treebank), "-o", str(output)]) == 0
    first = output.read_bytes()
    commands.induce([str(treebank), "-o", str(output)])
    assert output.read_bytes() == first
    assert Realizer(grammar=output).realize(CLAUSE) == "A guest the map bought."


def test_trees_that_the_treebank_lacks_follow_its_order_too(tmp_path):
    (tmp_path / "final.mrg").write_text(verb_final_brackets())
    realizer = Realizer(grammar=induce({"text": corpora.read_treebank(tmp_path)}))
    assert realizer.realize({"verb": "open", "mood": "command", "theme": "it"}) == "It open."
    assert realizer.realize({"noun": "map", "det": "a", "modifiers": ["red"]}) == "a red map"
    assert realizer.realize({**CLAUSE, "recipient": "I", "dative": "np"}) == "A guest me the map bought."


def test_each_genre_keeps_its_own_habits(tmp_path):
    def treebank(name, brackets):
        (tmp_path / name).write_text(f"( (S {brackets} (. .)) )\n" * 30)
        return corpora.read_treebank(tmp_path / name)

    grammar = induce(
        {
            "text": treebank("text.mrg", "(NP-SBJ (PRP we)) (ADVP (RB quickly)) (VP (VBD left))"),
            "dialog": treebank("dialog.mrg", "(NP-SBJ (PRP we)) (VP (VBD left) (ADVP (RB quickly)))"),
        }
    )
    form = {"verb": "pay", "agent": "I", "tense": "past", "modifiers": ["quickly"]}
    assert Realizer("text", grammar=grammar).realize(form) == "I quickly paid."
    assert Realizer("dialog", grammar=grammar).realize(form) == "I paid quickly."


def test_nothing_to_learn_from_is_refused():
    with pytest.raises(InputError, match="at least one usable sentence"):
        induce({"text": []})


def test_extract_command_prints_a_form_a_line(tmp_path, capsys):
    (tmp_path / "final.mrg").write_text(verb_final_brackets())
    assert commands.extract([str(tmp_path / "final.mrg")]) == 0
    forms = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(forms) == 48
    assert Realizer().realize(forms[3]) == "The dog saw the cat."
