import json
import pickle
import re

import pytest

from realizer.english.lexicon import Lexicon
from realizer.english.word_table import WordTable, write_table
from realizer.errors import InputError

FACTS = {
    "people are animate": ("animate", ("customer",), True),
    "animals are animate": ("animate", ("hamster",), True),
    "their parts are not": ("animate", ("feather",), False),
    "a compound follows its head": ("animate", ("gate agents",), True),
    "unknown animacy": ("animate", ("snarch",), None),
    "an animal is no person": ("is_person", ("dog",), False),
    "concrete": ("concrete", ("suitcase",), True),
    "abstract": ("concrete", ("justice",), False),
    "gender": ("gender", ("aunt",), "female"),
    "no gender": ("gender", ("nurse",), None),
    "time": ("noun_class", ("afternoon",), "time"),
    "plural only": ("is_plural", ("police",), True),
    "only looks plural": ("is_plural", ("news",), False),
    "Latin singular": ("is_plural", ("genus",), False),
    "mass": ("is_mass", ("hand luggage",), True),
    "count": ("is_mass", ("bag",), False),
    "color": ("adjective_class", ("dark blue",), "color"),
    "origin": ("adjective_class", ("Italian",), "origin"),
    "verb class": ("verb_class", ("give",), "give-13.1-1"),
    "alternating": ("verbnet_datives", ("lend",), {"np", "pp"}),
    "only with to": ("verbnet_datives", ("donate",), {"pp"}),
    "benefactive": ("verbnet_datives", ("bake",), {"for-np", "for-pp"}),
    "parts of speech": ("word_classes", ("turkey",), {"noun", "proper"}),
    "infinitive": ("complement_form", ("hope", False), ("infinitive", None)),
    "finite with a subject": ("complement_form", ("hope", True), ("finite", None)),
    "bare": ("complement_form", ("make", True), ("bare", None)),
    "preposition": ("complement_form", ("prevent", True), ("gerund", "from")),
    "phrasal": ("complement_form", ("give up", False), ("gerund", None)),
    "adjective": ("complement_form", ("capable", False), ("gerund", "of")),
    "noun of a verb's spelling": ("complement_form", ("risk", False, "noun"), ("gerund", "of")),
    "unknown governor": ("complement_form", ("snarch", False), None),
}


@pytest.mark.parametrize(("method", "arguments", "wanted"), FACTS.values(), ids=FACTS)
def test_shipped_facts(method, arguments, wanted):
    assert getattr(Lexicon(), method)(*arguments) == wanted


ENTRIES = {
    "version": 1,
    "nouns": {
        "octopus": {"plural": "octopodes"},
        "zorb": {"person": True, "gender": "female"},
        "swag": {"mass": True},
        "luggage": {"plural": "luggages"},
    },
    "verbs": {
        "yeet": {"past": "yote", "dative": "both", "complement_after_object": "into gerund"},
        "get": {"participle": "got"},
    },
    "adjectives": {"fun": {"comparative": "funner"}, "cheap": {"superlative": "most cheap", "class": "size"}},
    "articles": {"SQL": "a", "herb": "a"},
}
OWN = {
    "plural": ("plural", ("octopus",), "octopodes"),
    "plural in a compound": ("plural", ("Giant Octopus",), "Giant Octopodes"),
    "singular": ("singular", ("octopodes",), "octopus"),
    "mass": ("plural", ("swag",), "swag"),
    "made countable": ("is_mass", ("luggage",), False),
    "a person is animate": ("animate", ("head zorb",), True),
    "gender": ("gender", ("zorb",), "female"),
    "the participle follows the past": ("verb_form", ("yeet", "VBN"), "yote"),
    "with a prefix": ("verb_form", ("reyeet", "VBD"), "reyote"),
    "other forms stay": ("verb_form", ("get", "VBG"), "getting"),
    "one form overruled": ("verb_form", ("get", "VBN"), "got"),
    "complement": ("complement_form", ("yeet", True), ("gerund", "into")),
    "frame": ("user_verb", ("yeet",), ENTRIES["verbs"]["yeet"]),
    "degree": ("graded", ("fun", "comparative"), "funner"),
    "degree with most": ("graded", ("cheap", "superlative"), None),
    "class": ("adjective_class", ("cheap",), "size"),
    "article": ("article", ("SQL-based tool",), "a"),
    "article with a capital": ("article", ("Herb garden",), "a"),
}


@pytest.mark.parametrize(("method", "arguments", "wanted"), OWN.values(), ids=OWN)
def test_own_entries_overrule_the_tables_and_pickle(method, arguments, wanted):
    assert getattr(pickle.loads(pickle.dumps(Lexicon(ENTRIES))), method)(*arguments) == wanted


def test_entries_are_copied_and_not_shared():
    entries = {"nouns": {"octopus": {"plural": "octopi"}}}
    lexicon = Lexicon(entries)
    entries["nouns"]["octopus"]["plural"] = "changed"
    assert (lexicon.plural("octopus"), Lexicon().plural("octopus")) == ("octopi", "octopuses")


@pytest.mark.parametrize(
    ("name", "text"),
    [("words.json", json.dumps({"nouns": {"no": {"plural": "nos"}}})), ("words.yml", "nouns:\n  no: {plural: nos}\n")],
)
def test_files(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8-sig")
    assert Lexicon(tmp_path / name).plural("no") == "nos"


BAD = {
    "not a mapping": ([], "lexicon: expected a mapping"),
    "section": ({"noun": {}}, "unknown key 'noun'; did you mean 'nouns'?"),
    "key": ({"nouns": {"ox": {"plurl": "oxes"}}}, "lexicon.nouns.ox: unknown key 'plurl'; did you mean 'plural'?"),
    "bare value": ({"nouns": {"ox": "oxes"}}, "lexicon.nouns.ox: expected a mapping"),
    "flag": ({"nouns": {"ox": {"mass": "yes"}}}, "lexicon.nouns.ox.mass: expected true or false"),
    "frame": ({"verbs": {"zap": {"dative": "to"}}}, "lexicon.verbs.zap.dative: expected one of both, np, pp"),
    "complement": ({"verbs": {"zap": {"complement": "from bare"}}}, "expected one of gerund"),
    "article": ({"articles": {"ox": "the"}}, "lexicon.articles.ox: expected one of a, an"),
    "blank word": ({"verbs": {" ": {}}}, "expected a word"),
    "newer": ({"version": 2, "idioms": {}}, "expected version 1, got 2; upgrade realizer"),
    "missing file": ("no-such-words.yaml", "no-such-words.yaml: cannot be read"),
}


@pytest.mark.parametrize(("entries", "message"), BAD.values(), ids=BAD)
def test_bad_entries_name_the_place(entries, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Lexicon(entries)


@pytest.mark.parametrize("size", [0, 1, 2, 50])
def test_a_table_finds_exactly_its_rows(tmp_path, size):
    rows = {f"w{'é' * (i % 3)} {i}": [str(i), ""] for i in range(size)}
    write_table(tmp_path / "t.tsv", rows, {})
    table = WordTable(tmp_path / "t.tsv")
    assert {word: table.get(word) for word in rows} == rows
    assert [table.get(word) for word in ("", "a", "w", "z", "#end")] == [None] * 5


DAMAGE = {
    "cut short": (lambda text: text[:-8], "cut short"),
    "foreign": (lambda text: b"word\tplural\n", "expected a word table"),
    "newer": (lambda text: text.replace(b'"version": 1', b'"version": 2'), "got realizer-word-table version 2"),
}


@pytest.mark.parametrize(("damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_table_names_the_fix(tmp_path, damage, message):
    path = tmp_path / "t.tsv"
    write_table(path, {"ox": ["oxen"]}, {})
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"{message}.*python -m grammars.lexicon"):
        WordTable(path)
