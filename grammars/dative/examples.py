"""Training examples: each clause of a corpus at a choice point, described as the realizer would see it there."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from corpora import Sentence, catalogue, treebank_split
from grammars.dative.clauses import Sighting, sightings
from grammars.headed import headed_tree
from realizer.discourse.context import Context
from realizer.discourse.features import Situation, situation_of
from realizer.discourse.gate import is_destination
from realizer.english.lexicon import Lexicon
from realizer.english.usage import labels
from realizer.forms.nodes import Clause
from realizer.realization import Realization

# The treebanks that shipped weights may learn from, but for ATIS, which is nearly all "show me".
SHIPPABLE = ("ewt", "gum-text", "masc-written", "gum-spoken", "masc-spoken")
ENOUGH = 2  # documents with a double object that make a verb a dative verb

Key = TypeVar("Key")


class Example(NamedTuple):
    """One choice that an author made. `context` is the conversation just before the sentence."""

    situation: Situation
    option: str
    clause: Clause
    corpus: str
    sentence: Sentence
    place: int  # of the verb, among the sentence's words
    context: Context

    @property
    def document(self) -> str:
        return f"{self.corpus}/{self.sentence.document}"


class Scanned(NamedTuple):
    """Sentences in their order, each with what was seen in it."""

    name: str
    genre: str
    sentences: Sequence[tuple[Sentence, Sequence[Sighting]]]


def scan(name: str, genre: str, sentences: Iterable[Sentence], lexicon: Lexicon) -> Scanned:
    """Look through a corpus's trees."""
    return Scanned(name, genre, [(each, list(sightings(headed_tree(each), lexicon))) for each in sentences])


def scan_treebank(name: str, splits: Iterable[str], lexicon: Lexicon) -> Scanned:
    """Look through parts of a treebank from the catalogue."""
    sentences = (sentence for split in splits for sentence in treebank_split(name, split))
    return scan(name, catalogue()[name].genre or "text", sentences, lexicon)


def attested_verbs(treebanks: Iterable[Scanned]) -> set[tuple[str, str]]:
    """Return the (point, verb) pairs with a -DTV or -BNF phrase, or enough double objects.

    The double objects stand in for the tags, which Universal Dependencies lacks.
    """
    seen = [(sentence, each) for corpus in treebanks for sentence, found in corpus.sentences for each in found]
    doubles = [((each.point, each.clause.word), sentence.document) for sentence, each in seen if each.option == "np"]
    return {(each.point, each.clause.word) for _, each in seen if each.tagged} | widespread(doubles)


def widespread(uses: Iterable[tuple[Key, str]]) -> set[Key]:
    """Return what was used in enough documents. One author's habit, or one misannotated file, proves nothing."""
    documents = Counter(key for key, _ in set(uses))
    return {key for key, count in documents.items() if count >= ENOUGH}


def examples_of(corpus: Scanned, attested: set[tuple[str, str]], lexicon: Lexicon) -> Iterator[Example]:
    """Replay each document through a `Context`, and yield its choices."""
    for _, group in groupby(corpus.sentences, key=lambda entry: entry[0].document):
        document = list(group)
        context = Context()
        for (sentence, found), (following, _) in pairwise([*document, document[-1]]):
            taken = []
            for point, option, clause, place, _ in found:
                situation = situation_of(point, clause, corpus.genre, lexicon, context)
                if _counts(situation, option, attested, lexicon):
                    yield Example(situation, option, clause, corpus.name, sentence, place, context.copy())
                    taken.append((point, option))
            remember = context.record if following.speaker == sentence.speaker else context.hear
            remember(Realization(" ".join(sentence.words), 0.0, constructions=tuple(taken)))


def _counts(situation: Situation, option: str, attested: set[tuple[str, str]], lexicon: Lexicon) -> bool:
    """Say whether a clause is an example: its verb is attested or in VerbNet's classes, and it names no destination."""
    point, verb = situation.point, situation.verb
    if point == "particle":
        return True
    if point == "dative" and option == "pp" and (is_destination(situation) or verb in labels("theme_prepositions")):
        return False
    return (point, verb) in attested or ("np" if point == "dative" else "for-np") in lexicon.verbnet_datives(verb)


def collect(treebanks: Sequence[Scanned], lexicon: Lexicon, parsed: Sequence[Scanned] = ()) -> list[Example]:
    """Return the examples of treebanks, then those of parser output, whose annotation is too noisy to attest a verb."""
    attested = attested_verbs(treebanks)
    return [example for corpus in (*treebanks, *parsed) for example in examples_of(corpus, attested, lexicon)]
