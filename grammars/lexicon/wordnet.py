"""Noun classes, animacy, concreteness and nationality adjectives, from WordNet."""

import tempfile
import zipfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from grammars.lexicon.word_lists import labels, read_lists, words
from realizer.english.nouns import singular_candidates, split_at_head
from realizer.english.word_table import Row
from realizer.metrics.wordnet import wordnet_reader

_CONCRETE = frozenset("animal artifact body food location object person plant substance".split())
# WordNet files its most general nouns apart, under "Tops".
_TOPS = {"physical_entity": "object", "whole": "object", "matter": "substance", "nutrient": "food"}
_TOPS |= {"measure": "quantity", "psychological_feature": "cognition", "space": "location", "thing": "object"}
_FIRST_SENSE_BONUS = 1.5  # in tagged occurrences; it decides where the counts are few


@dataclass(frozen=True)
class WordNet:
    """What the tables need of WordNet."""

    noun_classes: dict[str, str]  # of the dominant sense, with the capitals that WordNet writes
    adjectives: frozenset[str]
    adverbs: frozenset[str]
    verbs: frozenset[str]
    origins: frozenset[str]  # adjectives that are only written with a capital: Italian, Victorian
    sense_counts: dict[str, int]  # by sense key

    @cached_property
    def frequencies(self) -> Counter[str]:
        """The number of tagged occurrences of each lemma."""
        counts: Counter[str] = Counter()
        for key, count in self.sense_counts.items():
            counts[key.partition("%")[0]] += count
        return counts


def read_wordnet(archive: Path) -> WordNet:
    """Read WordNet from a zip file in NLTK's layout."""
    import nltk

    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(archive) as files:
        files.extractall(folder)  # NLTK seeks in these files, which is slow inside a zip file
        root = Path(folder, "wordnet")
        lines = (root / "cntlist.rev").read_text(encoding="utf-8").splitlines()
        counts = {key: int(count) for key, _, count in map(str.split, lines)}
        nltk.data.path.append(folder)
        try:
            reader = wordnet_reader(str(root))
            return WordNet(
                noun_classes=_dominant_classes(reader, counts),
                adjectives=frozenset(reader.all_lemma_names("a")),
                adverbs=frozenset(reader.all_lemma_names("r")),
                verbs=frozenset(reader.all_lemma_names("v")),
                origins=_origins(reader),
                sense_counts=counts,
            )
        finally:
            nltk.data.path.remove(folder)


def _dominant_classes(reader: Any, counts: dict[str, int]) -> dict[str, str]:
    weights: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name in reader.all_lemma_names("n"):
        for lemma in reader.lemmas(name, "n"):
            votes = weights[lemma.name().replace("_", " ")]
            weight = counts.get(lemma.key(), 0) + (0 if votes else _FIRST_SENSE_BONUS)
            votes[_noun_class(lemma.synset())] += weight  # type: ignore[assignment]
    return {noun: votes.most_common(1)[0][0] for noun, votes in weights.items()}


def _noun_class(synset: Any) -> str:
    file: str = synset.lexname().removeprefix("noun.")
    head: str = synset.lemma_names()[0]
    if file == "animal" and not any(
        above.name() == "organism.n.01" for path in synset.hypernym_paths() for above in path
    ):
        return "body"  # feathers and hooves are filed with the animals
    if file != "Tops":
        return file
    return _TOPS.get(head, head if head in _CONCRETE | {"time", "group", "event", "act", "state"} else "attribute")


def _origins(reader: Any) -> frozenset[str]:
    names = {name for synset in reader.all_synsets("a") for name in synset.lemma_names() if name.isalpha()}
    return frozenset(name for name in names if name.istitle() and len(name) > 3 and name.lower() not in names)


def noun_table(wordnet: WordNet) -> dict[str, Row]:
    """Return each noun's class and traits. A compound that its head predicts is left out."""
    lists = read_lists("nouns")
    classes = wordnet.noun_classes | labels(lists["classes"])
    traits = {trait: set(words(lists[trait])) for trait in ("plural", "mass", "male", "female")}
    traits["mass"] |= set(words(lists["strictly_mass"]))
    classes |= dict.fromkeys(traits["male"] | traits["female"], "person")
    singular = set(words(lists["singular"]))
    for noun in set().union(*traits.values(), singular) - classes.keys():
        stems = [stem for stem, plural in lists["plurals"].items() if plural == noun] + singular_candidates(noun)
        classes[noun] = next((classes[stem] for stem in stems if stem in classes), "")
    # WordNet lists some regular plurals for their special senses: "hours", "customs".
    plurals = (noun for noun in classes if noun.islower() and not noun.endswith(("ics", "ss", "us", "sis")))
    traits["plural"] |= {noun for noun in plurals if _is_plural_of_known(noun, classes)} - singular
    traits["concrete"] = {noun for noun, name in classes.items() if name in _CONCRETE}
    rows = {noun: (name, " ".join(t for t in traits if noun in traits[t])) for noun, name in classes.items()}
    return {noun: row for noun, row in rows.items() if _is_needed(noun, rows)}


def _is_plural_of_known(noun: str, classes: dict[str, str]) -> bool:
    head = split_at_head(noun)[1]
    return any(len(stem) > 2 and stem in classes for stem in singular_candidates(head))


def _is_needed(noun: str, rows: dict[str, tuple[str, str]]) -> bool:
    head = split_at_head(noun)[1]
    if head == noun:
        return True
    if head in rows and (noun.islower() and "plural" in rows[head][1]) != ("plural" in rows[noun][1]):
        return False
    return noun.islower() and rows[noun][0] != rows.get(head, [""])[0]


def word_class_table(wordnet: WordNet) -> dict[str, Row]:
    """Return the parts of speech of each single word, by their letters in WORD_CLASSES."""
    nouns = {*wordnet.noun_classes, *labels(read_lists("nouns")["classes"])}
    adjectives = {*wordnet.adjectives, *words(read_lists("adjectives")["unlisted"])}
    members = {
        "n": set(filter(str.islower, nouns)),
        "v": wordnet.verbs,
        "a": adjectives - {word.lower() for word in wordnet.origins},
        "r": wordnet.adverbs,
        "p": {word.lower() for word in nouns | wordnet.origins if not word.islower()},
    }
    single = (word for word in set[str]().union(*members.values()) if " " not in word and "_" not in word)
    return {word: ["".join(letter for letter in members if word in members[letter])] for word in single}


def adjective_table(wordnet: WordNet) -> dict[str, Row]:
    """Return the class of each adjective that has a place in the usual order."""
    classes = dict.fromkeys(wordnet.origins, "origin") | labels(read_lists("adjectives")["classes"])
    return {word: [name] for word, name in classes.items()}
