"""Read the public lexicons and write every word table."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import corpora
from grammars.headed import headed_tree
from grammars.lexicon.complements import complement_table
from grammars.lexicon.inflections import grade_table, lemma_table, plural_table, verb_table
from grammars.lexicon.sounds import read_cmudict, sound_table
from grammars.lexicon.transfers import transfer_table
from grammars.lexicon.verbnet import read_verbnet, verbnet_table
from grammars.lexicon.wordnet import adjective_table, noun_table, read_wordnet, word_class_table
from grammars.words import Word
from realizer.english.word_table import FOLDER, Row, write_table

_WORDNET = "WordNet 3.0 (Princeton University; WordNet licence)"
_VERBNET = "VerbNet 3.4 (Kipper et al., University of Colorado; VerbNet licence)"
_CMUDICT = "CMUdict 0.7a (Carnegie Mellon University; BSD-style licence)"
_LEMMINFLECT = "lemminflect (Brad Jascob; MIT), after the SPECIALIST Lexicon (U.S. National Library of Medicine)"
_TREEBANKS = "the training parts of UD English EWT (CC BY-SA 4.0), GUM (CC BY 4.0) and MASC (CC BY 3.0 US)"
_TREEBANK_NAMES = ("ewt", "gum-text", "gum-spoken", "masc-written", "masc-spoken")


def compile_tables(
    wordnet_path: Path, verbnet_path: Path, cmudict_path: Path, trees: Iterable[Word]
) -> dict[str, tuple[Mapping[str, Row], list[str]]]:
    """Return each table by name, with the sources that it draws on."""
    wordnet = read_wordnet(wordnet_path)
    verbnet = read_verbnet(verbnet_path, wordnet.sense_counts)
    sounds = read_cmudict(cmudict_path)
    ordinary_words = {*wordnet.noun_classes, *wordnet.adjectives, *wordnet.adverbs, *wordnet.verbs}
    plurals, verbs, grades = (table(wordnet, sounds) for table in (plural_table, verb_table, grade_table))
    return {
        "words": (word_class_table(wordnet), [_WORDNET]),
        "lemmas": (lemma_table(wordnet, plurals, verbs, grades), [_LEMMINFLECT, _WORDNET]),
        "nouns": (noun_table(wordnet), [_WORDNET]),
        "adjectives": (adjective_table(wordnet), [_WORDNET]),
        "plurals": (plurals, [_LEMMINFLECT, _WORDNET, _CMUDICT]),
        "verbs": (verbs, [_LEMMINFLECT, _WORDNET, _CMUDICT]),
        "grades": (grades, [_WORDNET, _CMUDICT]),
        "sounds": (sound_table(sounds, ordinary_words), [_CMUDICT, _WORDNET]),
        "verbnet": (verbnet_table(verbnet), [_VERBNET, _WORDNET]),
        "transfers": (transfer_table(verbnet), [_VERBNET, _WORDNET]),
        "complements": (complement_table(verbnet, trees), [_VERBNET, _TREEBANKS]),
    }


def build(output: Path = FOLDER) -> dict[str, int]:
    """Write the tables to a folder, by default the package's own, and return the number of rows of each."""
    corpora.require("wordnet", "verbnet", "cmudict", *_TREEBANK_NAMES)
    tables = compile_tables(
        corpora.locate("wordnet") / "wordnet.zip",
        corpora.locate("verbnet") / "verbnet3.4.tar.gz",
        corpora.locate("cmudict") / "cmudict.gz",
        (headed_tree(sentence) for name in _TREEBANK_NAMES for sentence in corpora.treebank_split(name, "train")),
    )
    output.mkdir(parents=True, exist_ok=True)
    for name, (rows, sources) in tables.items():
        provenance = {"data": sources, "licence": "CC BY-SA 4.0", "seed": None, "command": "python -m grammars.lexicon"}
        write_table(output / f"{name}.tsv", rows, provenance)
    return {name: len(rows) for name, (rows, _) in tables.items()}
