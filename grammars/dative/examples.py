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
from realizer.discourse.gate import is_destination, is_transfer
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
    alternating: bool = True  # False for a verb that is not known to take both options, which the paper leaves out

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
                if _is_another_construction(situation, option):
                    continue
                alternating = _alternates(situation, attested, lexicon)
                if alternating or is_transfer(situation):
                    yield Example(situation, option, clause, corpus.name, sentence, place, context.copy(), alternating)
                if alternating:
                    taken.append((point, option))
            remember = context.record if following.speaker == sentence.speaker else context.hear
            remember(Realization(" ".join(sentence.words), 0.0, constructions=tuple(taken)))


def _is_another_construction(situation: Situation, option: str) -> bool:
    """Say whether a phrase with *to* names a destination, or the theme as in "alert him to the risk"."""
    marks_theme = situation.verb in labels("theme_prepositions")
    return (situation.point, option) == ("dative", "pp") and (marks_theme or is_destination(situation))


def _alternates(situation: Situation, attested: set[tuple[str, str]], lexicon: Lexicon) -> bool:
    """Say whether the verb is attested at this choice point, or has a double-object frame in VerbNet."""
    point, verb = situation.point, situation.verb
    frame = "np" if point == "dative" else "for-np"
    return point == "particle" or (point, verb) in attested or frame in lexicon.verbnet_datives(verb)


def collect(
    treebanks: Sequence[Scanned], lexicon: Lexicon, parsed: Sequence[Scanned] = (), *, every_verb: bool = False
) -> list[Example]:
    """Return the examples of treebanks, then those of parser output, whose annotation is too noisy to attest a verb.

    They are of verbs that alternate, as in the paper. With `every_verb`, they are of all that can have a recipient.
    """
    attested = attested_verbs(treebanks)
    examples = (example for corpus in (*treebanks, *parsed) for example in examples_of(corpus, attested, lexicon))
    return [example for example in examples if every_verb or example.alternating]
