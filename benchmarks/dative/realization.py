"""Table 5 of Zhong, Stent and Swift (2006): realizing datives that neither the grammar nor the classifier has seen."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from time import process_time

from scipy.stats import ttest_rel

from benchmarks.dative.data import GENRES, document_folds, print_table, scan_treebanks
from benchmarks.regeneration import words
from corpora import Sentence
from grammars.dative.examples import SHIPPABLE, Example, Scanned, collect
from grammars.dative.training import train
from grammars.extraction import extract_traced
from grammars.headed import headed_tree
from grammars.induction import induce
from grammars.words import Word
from realizer import InputError, Realizer, metrics
from realizer.discourse.choice import Choice, Chooser
from realizer.discourse.features import Features, Situation, paper_features
from realizer.discourse.weights import ChoiceModel
from realizer.english.lexicon import Lexicon
from realizer.tag.grammar import Grammar

Weigh = Callable[[Situation], Choice]
Scores = dict[tuple[str, str, str], list[tuple[float, float]]]  # (unit, genre, system) -> each text's SSA and F

CLASSIFIER = "classifier"
UNITS = ("independent clauses", "whole sentences")


class _Varied(Chooser):
    """Differs from the full model at the dative point alone."""

    def __init__(self, lexicon: Lexicon, genre: str, model: ChoiceModel, dative: Weigh) -> None:
        super().__init__(lexicon, genre, model=model)
        self._dative = dative

    def weigh(self, situation: Situation) -> Choice:
        return self._dative(situation) if situation.point == "dative" else super().weigh(situation)


class _Retrained(Chooser):
    """The gate, and a classifier with other features."""

    def __init__(self, seen: Sequence[Example], lexicon: Lexicon, features: Callable[[Situation], Features]) -> None:
        super().__init__(lexicon, "text", model=train(seen, lexicon, features=features))
        self._features = features

    def features(self, situation: Situation) -> Features:
        return self._features(situation)


def systems(
    seen: Sequence[Example], model: ChoiceModel, genre: str, lexicon: Lexicon, author: list[str]
) -> dict[str, Weigh]:
    """Return the ways to choose a dative that are compared. `author` holds the option of the example in hand."""
    rate = model.points["dative"].rates[genre]
    gated = Chooser(lexicon, genre, classifier=False, model=model).weigh
    frequencies = (("np", rate), ("pp", 1 - rate))
    return {
        "corpus frequency (the paper's baseline)": lambda situation: replace(gated(situation), options=frequencies),
        "gate and corpus frequency": gated,
        "gate and each verb's frequency": _Retrained(seen, lexicon, lambda situation: {situation.verb: 1.0}).weigh,
        "classifier with the paper's features": _Retrained(seen, lexicon, paper_features).weigh,
        CLASSIFIER: Chooser(lexicon, genre, model=model).weigh,
        "the author's own choice": lambda situation: replace(gated(situation), options=((author[0], 1.0),)),
    }


def grammar_without(datives: Sequence[Example], treebanks: Sequence[Scanned]) -> Grammar:
    """Induce a grammar from every sentence that is not, word for word, one of the datives."""
    withheld = {example.sentence.words for example in datives}
    rest: dict[str, list[Sentence]] = defaultdict(list)
    for corpus in treebanks:
        if corpus.name in SHIPPABLE:
            rest[corpus.genre] += [sentence for sentence, _ in corpus.sentences if sentence.words not in withheld]
    return induce(rest)


def independent_clause(root: Word, place: int) -> Word:
    """Cut a tree down to the independent clause that holds a word."""
    others = [child for child in root.dependents("conj") if child.dependents("nsubj", "nsubj:pass", "expl")]
    others += root.dependents("parataxis")
    for other in others:
        if any(word.index == place for word in other.walk()):
            other.relation, other.children = "root", [child for child in other.children if child.relation != "cc"]
            return independent_clause(other, place)
    root.children = [child for child in root.children if child not in others]
    return root


def score(example: Example, unit: str, realizers: dict[str, Realizer]) -> dict[str, tuple[float, float]]:
    """Return each system's SSA and F. A text that cannot be realized scores as an empty one."""
    root = headed_tree(example.sentence)
    root = independent_clause(root, example.place) if unit == UNITS[0] else root
    reference = words(" ".join(word.form for word in sorted(root.walk(), key=lambda word: word.index)))
    try:
        form = extract_traced(root)[0]
        outputs = {name: words(each.rank(form, 1, example.context)[0].text) for name, each in realizers.items()}
    except InputError:
        outputs = {name: [] for name in realizers}
    return {
        name: (metrics.ssa(text, reference), metrics.melamed_f(text, [reference])) for name, text in outputs.items()
    }


def score_folds(examples: Sequence[Example], grammar: Grammar, lexicon: Lexicon) -> Scores:
    scores: Scores = defaultdict(list)
    author: list[str] = []
    for seen, unseen in document_folds(examples):
        model = train(seen, lexicon)
        datives = [example for example in seen if example.situation.point == "dative"]
        for genre in GENRES:
            ways = systems(datives, model, genre, lexicon, author)
            realizers = {
                name: Realizer(genre, genre == "dialog", grammar=grammar, choices=_Varied(lexicon, genre, model, weigh))
                for name, weigh in ways.items()
            }
            for example in unseen:
                if (example.situation.point, example.situation.genre) == ("dative", genre):
                    author[:] = [example.option]
                    for unit in UNITS:
                        for name, pair in score(example, unit, realizers).items():
                            scores[unit, genre, name].append(pair)
    return scores


def print_scores(scores: Scores) -> None:
    for unit in UNITS:
        rows = []
        for (_, genre, name), pairs in (item for item in scores.items() if item[0][0] == unit):
            ours, best = list(zip(*pairs, strict=True)), zip(*scores[unit, genre, CLASSIFIER], strict=True)
            tests = [
                "" if name == CLASSIFIER else f"{ttest_rel(a, b).pvalue:.1g}" for a, b in zip(ours, best, strict=True)
            ]
            rows.append((genre, name, len(pairs), *(100 * fmean(column) for column in ours), *tests))
        header = ("Genre", "Dative chosen by", "Texts", "SSA", "F", "p of SSA", "p of F")
        print_table(f"Table 5, on {unit}; paired t-tests against the classifier", header, rows)


def print_cost(datives: Sequence[Example], lexicon: Lexicon) -> None:
    """Time the shipped classifier, features included, on the datives' own clauses and contexts."""
    chooser = Chooser(lexicon, "dialog")
    cases = [(example.clause, example.context) for example in datives]
    for label in ("first pass", "words already looked up"):
        start = process_time()
        for clause, context in cases:
            chooser.choose("dative", clause, context)
        print(f"One choice, {label}: {1000 * (process_time() - start) / len(cases):.3f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grammar", type=Path, help="keep the grammar without datives in this file, and reuse it")
    kept = parser.parse_args().grammar
    lexicon = Lexicon()
    treebanks = scan_treebanks(lexicon)
    examples = collect(treebanks, lexicon)
    datives = [example for example in examples if example.situation.point == "dative"]
    grammar = Grammar.load(kept) if kept and kept.exists() else grammar_without(datives, treebanks)
    if kept:
        grammar.save(kept)
    print_scores(score_folds(examples, grammar, lexicon))
    print()
    print_cost(datives, Lexicon())


if __name__ == "__main__":
    main()
