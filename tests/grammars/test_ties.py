from corpora import Example
from grammars.ties import Evidence, learn
from realizer import Table

TOWNS = ("Kiel", "Moss", "Cork")


def examples(*sentences):
    tables = [Table({"name": "Ida", "birth place": town}) for town in TOWNS]
    return [
        Example(table, tuple(each.format(town) for each in sentences))
        for table, town in zip(tables, TOWNS, strict=True)
    ]


def test_a_word_is_tied_to_the_slot_that_it_keeps_to():
    texts = examples("Ida hails from {}.", "Ida painted in {}.", "Ida painted.", "Ida painted a lot.", "Ida loved {}.")
    ties = learn([(texts, Evidence(count=3, share=0, precision=0.6, to_use=0))])
    assert list(ties["frames"].values()) == ["hails"]
    assert ties["slots"] == {"birth place": "hails"}


def test_a_rare_word_is_only_a_cue():
    ties = learn([(examples("Ida hails from {}.", "Ida was born in {}."), Evidence(3, 0, 0.6, to_use=0.9))])
    assert (ties["frames"], "hails" in ties["slots"]["birth place"]) == ({}, True)
