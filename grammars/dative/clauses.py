"""Finds the clauses of a headed tree that show one option of a choice point."""

from collections.abc import Iterator
from typing import NamedTuple

from grammars.extraction import extract_phrase
from grammars.words import Word
from realizer.discourse.gate import gets_for
from realizer.english.lexicon import Lexicon
from realizer.forms.nodes import Clause, LogicalForm, Prep

_NOT_A_RECEIVER = frozenset({"DIR", "LOC", "TMP", "EXT", "PRP", "MNR"})  # Penn function tags
_POINTS = {"to": "dative", "for": "beneficiary"}


class Sighting(NamedTuple):
    """A clause, reduced to what a choice point reads, and the option that its author took."""

    point: str
    option: str
    clause: Clause
    place: int  # of the verb, among the sentence's words
    tagged: bool = False  # the treebank marks the prepositional phrase as -DTV or -BNF


def sightings(root: Word, lexicon: Lexicon) -> Iterator[Sighting]:
    """Yield every V-NP-NP, V-NP-PP with *to* or *for*, and verb with a particle and an object, whatever the verb."""
    for verb in sorted(root.walk(), key=lambda word: word.index):
        themes = [word for word in verb.dependents("obj") if word.index > verb.index]
        if verb.upos != "VERB" or len(themes) != 1 or verb.dependents("aux:pass", "nsubj:pass"):
            continue
        particles = verb.dependents("compound:prt")
        particle = particles[0].form.lower() if particles else None
        if found := _receiver(verb, themes[0], lexicon):
            point, option, receiver = found
            node = _without_preposition(extract_phrase(receiver))
            clause = Clause(
                word=verb.lemma.lower(),
                particle=particle,
                theme=extract_phrase(themes[0]),
                recipient=node if point == "dative" else None,
                beneficiary=node if point == "beneficiary" else None,
            )
            yield Sighting(
                point, option, clause, verb.index, option == "pp" and bool(receiver.functions & {"DTV", "BNF"})
            )
        if particles and not verb.dependents("iobj"):
            clause = Clause(word=verb.lemma.lower(), particle=particle, theme=extract_phrase(themes[0]))
            option = "joined" if particles[0].index < themes[0].index else "split"
            yield Sighting("particle", option, clause, verb.index)


def _receiver(verb: Word, theme: Word, lexicon: Lexicon) -> tuple[str, str, Word] | None:
    for word in verb.dependents("iobj"):
        if verb.index < word.index < theme.index:
            benefits = "BNF" in word.functions or gets_for(verb.lemma.lower(), lexicon)
            return "beneficiary" if benefits else "dative", "np", word
    for preposition, point in _POINTS.items():
        for word in verb.dependents("obl"):
            marks = [mark.form.lower() for mark in word.dependents("case")]
            if word.index > theme.index and marks == [preposition] and not word.functions & _NOT_A_RECEIVER:
                return point, "pp", word
    return None


def _without_preposition(node: LogicalForm) -> LogicalForm:
    return node.object if isinstance(node, Prep) else node
