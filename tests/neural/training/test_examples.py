import pytest

from neural.encoding.arrays import KEY_WORD, REQUIRED
from neural.encoding.pointers import align
from neural.encoding.positions import linearize
from neural.encoding.text import detokenize, tokenize
from neural.objective.tagger import find_nouns
from neural.settings import ModelConfig
from neural.source import Record, Source
from neural.training.examples import encode_pairs, fit_vocabulary
from neural.training.renaming import renamed_pairs
from realizer.errors import InputError
from realizer.facts.table import Table

TEXTS = [
    "Ada's well-known book (1,250.5 pages) costs £20, or 30% more.",
    "She said \"no\" to Dr. J. O'Neil at 2:30. It didn't matter.",
    "Zoë moved to the U.S. in 1990 – and/or later!",
    "eBay sells it.",
]


@pytest.mark.parametrize("text", TEXTS)
def test_tokens_join_to_their_text(text):
    assert detokenize(tokenize(text)) == text


def test_joining_adds_capitals_and_no_second_full_stop():
    assert detokenize(["it", "is", "in", "Washington, D.C.", ".", "it", "is", "big", "."]) == (
        "It is in Washington, D.C. It is big."
    )


def test_the_papers_linearisation():
    source = Source.from_table(Table([("Name_ID", "Willie Burden"), ("date of birth", "July 21 1951")]))
    words = [position.word for position in linearize(source, ModelConfig(unit="word"))]
    assert " ".join(words) == "<<> name id <>> Willie Burden <<> date of birth <>> July 21 1951"


def test_triples_share_their_entities_and_keep_qualifiers():
    table = Table([("Ada", "birthPlace", "London"), ("London", "mayor", {"value": "Bo", "start time": 1989})])
    positions = linearize(Source.from_table(table), ModelConfig())
    assert [position.key for position in positions] == [0, "birth", "place", 1, 1, "mayor", 2, "start", "time", 3]


MENTIONS = {
    "case and accents": (["Arròs negre"], "Arros Negre is rice", "0 is rice"),
    "a date in another order": (["1923-11-18"], "on the 18th of November, 1923.", "on the 0 ."),
    "a written date": (["21 October 1917"], "on October 21, 1917 in", "on 0 in"),
    "digit groups": (["2702.0"], "is 2,702 metres, not 27.02", "is 0 metres , not 27.02"),
    "a gloss left out": (["Victor Gold (chemist)"], "Victor Gold wrote", "0 wrote"),
    "a gloss kept": (["Tibet (1912–1951)"], "of Tibet (1912–1951).", "of 0 ."),
    "its own article": (["The Mill", "United States"], "The Mill is in the United States", "0 is in the 1"),
    "a currency sign": (["£20-25"], "costs £20-25.", "costs 0 ."),
    "the longer value first": (["Aarhus", "Aarhus Airport"], "Aarhus Airport serves Aarhus", "1 serves 0"),
    "a town without its region": (["Dale, Wisconsin"], "near Dale today", "near 0 today"),
    "a surname and a middle name": (["Hilda Weimar"], "Hilda Ann Weimar wrote. Weimar died", "0 wrote . 0 died"),
    "not inside a word": (["art"], "an artist", "an artist"),
    "not a yes or no": (["no"], "has no garden", "has no garden"),
    "a value of marks alone": (["?", " "], "is it?", "is it ?"),
}


@pytest.mark.parametrize(("values", "text", "expected"), MENTIONS.values(), ids=MENTIONS)
def test_values_are_found_in_texts(values, text, expected):
    source = Source(tuple(Record("slot", value) for value in values))
    assert " ".join(map(str, align(source, linearize(source, ModelConfig()), tokenize(text)))) == expected


def test_an_alias_stands_for_its_value():
    source = Source((Record("country", "Netherlands", aliases=("Holland",)),))
    assert align(source, linearize(source, ModelConfig()), ["in", "Holland"]) == ["in", 0]


def test_whole_values_keep_names_and_numbers_out_of_the_output(tiny):
    pairs = [(Source((Record("name", "Ada"),)), "However, Ada and I met Bob in 1990 with two dogs.")] * 5
    assert set(fit_vocabulary(pairs, tiny).output_words) == set("however , and I met in with dogs .".split())
    assert {"Ada", "Bob", "1990", "two"} < set(fit_vocabulary(pairs, tiny.updated(unit="word")).output_words)


def test_the_tagger_finds_common_and_proper_nouns():
    words = tuple(tokenize("The young engineer Mirela built two bridges in Norway and will visit them."))
    nouns = [word for word, noun in zip(words, find_nouns(words), strict=True) if noun]
    assert nouns == ["engineer", "Mirela", "bridges", "Norway"]


KEY_WORDS = {
    "nouns": ({"unit": "word"}, ["Ada", "pilot"], [0, 3]),
    "all words": ({"unit": "word", "ot_words": "all"}, ["name", "Ada", "job", "a", "pilot"], [0, 1, 2, 3]),
    "whole values": ({}, ["Ada", "a pilot"], [0, 2]),
}


@pytest.mark.parametrize(("changes", "table", "text"), KEY_WORDS.values(), ids=KEY_WORDS)
def test_the_words_that_transport_matches(tiny, changes, table, text):
    settings = tiny.updated(ot_weight=1.0, **changes)
    pairs = [(Source((Record("name", "Ada"), Record("job", "a pilot"))), "Ada is a pilot")]
    (example,) = encode_pairs(pairs, fit_vocabulary(pairs, settings), settings)
    positions = linearize(pairs[0][0], settings.model)
    assert [positions[index].text for index in example.source[:, KEY_WORD].nonzero()[0]] == table
    assert example.target[:, 1].nonzero()[0].tolist() == text


@pytest.mark.parametrize(("target", "message"), [("", "expected 1 to"), (("is", 4), "index of a record")])
def test_a_bad_target_names_its_pair(tiny, people, target, message):
    with pytest.raises(InputError, match=f"pair 3: text: .*{message}"):
        fit_vocabulary([*people(2), (Source((Record("name", "Ada"),)), target)], tiny)


def test_a_slot_is_renamed_in_table_and_text_alike():
    source = Source((Record("leader name", "Bo", "Oslo"), Record("founded by", "Al", "Oslo"), Record("city", "City X")))
    pairs = renamed_pairs([(source, "The leader of Oslo, the city that Al founded, is Bo.")], 20, seed=1)
    assert len({text for _, text in pairs}) > 5
    for renamed, text in pairs:
        assert text == f"The {renamed.records[0].slot} of Oslo, the city that Al founded, is Bo."
        assert renamed.records[1:] == source.records[1:]


def test_texts_that_name_no_slot_give_no_renamed_pairs(people):
    assert renamed_pairs(people(9), 1, seed=1) == []


def test_a_yes_or_no_requires_the_last_word_of_its_slot(tiny):
    records = (Record("name", "Aromi"), Record("family friendly", "no"), Record("area", "north", required=False))
    pairs = [(Source(records), "Aromi is not kid friendly.")]
    (example,) = encode_pairs(pairs, fit_vocabulary(pairs, tiny), tiny)
    positions = linearize(pairs[0][0], tiny.model)
    assert [positions[index].text for index in example.source[:, REQUIRED].nonzero()[0]] == ["Aromi", "friendly"]
