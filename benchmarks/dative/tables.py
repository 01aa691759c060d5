"""Tables 1 to 4 of Zhong, Stent and Swift (2006), the same classifier on Bresnan's table, and the improved model."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean

from sklearn.model_selection import StratifiedKFold

from benchmarks.data import is_here
from benchmarks.dative.data import FOLDS, GENRES, SEED, document_folds, gold_and_parsed, parsed_files, print_table
from corpora import locate
from grammars.dative.examples import Example
from grammars.dative.training import regress, train
from realizer.discourse.choice import Chooser
from realizer.discourse.features import OPTIONS, PAPER_SETS, Features, paper_features
from realizer.documents.text import read_lines
from realizer.english.lexicon import Lexicon

# The paper's accuracies, dialog and text. Sets are numbered in the order of PAPER_SETS.
PUBLISHED = {
    "theme pronominality": (70.14, 55.54), "recipient pronominality": (75.24, 57.11), "theme number": (58.31, 64.16),
    "recipient number": (61.54, 52.71), "theme person": (54.90, 52.20), "recipient person": (63.41, 51.91),
    "theme definiteness": (63.74, 53.21), "recipient definiteness": (52.23, 56.30), "verb class": (76.00, 75.89),
    "theme animacy": (69.52, 52.62), "recipient animacy": (67.63, 53.88), "theme concreteness": (71.08, 56.72),
    "recipient concreteness": (55.06, 53.82), "theme givenness": (63.19, 57.84), "recipient givenness": (72.10, 58.13),
    "parallelism": (54.25, 65.87), "length difference": (71.88, 55.88),
    "1": (77.09, 57.35), "2": (69.16, 65.71), "3": (84.10, 77.85), "4": (74.26, 60.13), "5": (71.88, 55.88),
    "1+2": (84.51, 69.54), "1+3": (87.32, 77.85), "1+4": (77.32, 60.88), "1+5": (77.09, 58.04), "2+3": (87.54, 79.02),
    "2+4": (81.79, 68.96), "2+5": (70.56, 68.18), "3+4": (88.32, 77.85), "3+5": (86.99, 79.84), "4+5": (72.08, 65.99),
    "1+2+3": (87.43, 81.13), "1+2+4": (87.24, 71.09), "1+2+5": (84.51, 82.37), "1+3+4": (89.88, 80.31),
    "1+3+5": (87.10, 81.72), "1+4+5": (77.32, 66.85), "2+3+4": (88.88, 81.40), "2+3+5": (88.54, 81.40),
    "2+4+5": (86.59, 73.56), "3+4+5": (88.65, 80.31), "1+2+3+4": (89.21, 82.14), "1+2+3+5": (88.88, 82.85),
    "1+2+4+5": (87.13, 74.56), "1+3+4+5": (90.10, 81.96), "2+3+4+5": (88.88, 83.13), "1+2+3+4+5": (89.10, 83.60),
}  # fmt: skip
PAPER_STRENGTH = 10.0  # a light penalty, where the paper had Weka's default of almost none
SETS = {str(number): list(members) for number, members in enumerate(PAPER_SETS.values(), 1)}
EVERY_FEATURE = [name for members in SETS.values() for name in members]


def cross_validate(rows: Sequence[Features], labels: Sequence[bool]) -> float:
    """Return the ten-fold accuracy of logistic regression, in percent."""
    hits = 0
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(rows, labels):
        bias, weights = regress([rows[i] for i in seen], [labels[i] for i in seen], PAPER_STRENGTH)
        for i in unseen:
            hits += (bias + sum(weights.get(name, 0) * value for name, value in rows[i].items()) >= 0) == labels[i]
    return 100 * hits / len(rows)


def accuracy(examples: Sequence[Example], names: Sequence[str]) -> float:
    rows = [paper_features(example.situation, names) for example in examples]
    return cross_validate(rows, [example.option == "np" for example in examples])


def majority(labels: Iterable[object]) -> float:
    counts = Counter(labels)
    return 100 * max(counts.values()) / counts.total()


def print_counts(datives: Sequence[Example]) -> None:
    counts = Counter((each.situation.genre, each.corpus, each.option) for each in datives)
    corpora = sorted({key[:2] for key in counts})
    rows = [(genre, name, counts[genre, name, "np"], counts[genre, name, "pp"]) for genre, name in corpora]
    print_table("Table 1: datives", ("Genre", "Corpus", "V-NP-NP", "V-NP-PP"), rows)


def print_paper_tables(datives: Sequence[Example]) -> None:
    genres = [[each for each in datives if each.situation.genre == genre] for genre in GENRES]
    unions = [
        {"+".join(numbers): [name for n in numbers for name in SETS[n]] for numbers in combinations(SETS, size)}
        for size in range(1, len(SETS) + 1)
    ]
    tables = {
        "Table 2: single features": {name: [name] for name in EVERY_FEATURE},
        "Table 3: single sets (1 lexical, 2 syntactic, 3 semantic, 4 pragmatic, 5 length)": unions[0],
        "Table 4: combinations of sets": {label: names for union in unions[1:] for label, names in union.items()},
    }
    baseline = ["majority", *(majority(each.option for each in group) for group in genres), "", ""]
    for title, table in tables.items():
        rows = [[key, *(accuracy(group, names) for group in genres), *PUBLISHED[key]] for key, names in table.items()]
        print_table(title, ("Features", "Dialog", "Text", "Paper, dialog", "Paper, text"), [baseline, *rows])


def print_bresnan() -> None:
    table = list(csv.DictReader(read_lines(next(locate("bresnan").glob("dative.csv*")))))
    rows = []
    for modality in ("spoken", "written"):
        records = [record for record in table if record["Modality"] == modality]
        labels = [record["RealizationOfRecipient"] == "NP" for record in records]
        plain = [_bresnan_features(record) for record in records]
        with_verb = [row | {record["Verb"]: 1.0} for row, record in zip(plain, records, strict=True)]
        scores = cross_validate(plain, labels), cross_validate(with_verb, labels)
        rows.append((modality, len(records), majority(labels), *scores))
    print_table("Bresnan's table", ("Part", "Examples", "Majority", "Its features", "With the verb"), rows)


def _bresnan_features(record: dict[str, str]) -> Features:
    categories = ("SemanticClass", "Animacy", "Defin", "Pronom", "Access")
    features = {f"{column}={value}": 1.0 for column, value in record.items() if column.startswith(categories)}
    return features | {"length difference": float(record["LengthOfTheme"]) - float(record["LengthOfRecipient"])}


def grouped_hits(examples: Sequence[Example], more: Sequence[Example], lexicon: Lexicon) -> list[tuple[Example, bool]]:
    """Say of each example whether gate and classifier, made from other documents and `more`, get it right."""
    hits = []
    for seen, unseen in document_folds(examples):
        chooser = Chooser(lexicon, "dialog", model=train([*seen, *more], lexicon))
        hits += [
            (each, chooser.weigh(each.situation).options[0][0] == each.option) for each in unseen if each.alternating
        ]
    return hits


def print_improved(title: str, examples: Sequence[Example], more: Sequence[Example], lexicon: Lexicon) -> None:
    hits = grouped_hits(examples, more, lexicon)
    rows = []
    for point in OPTIONS:
        for genre in (*GENRES, "both"):
            group = [(x, hit) for x, hit in hits if x.situation.point == point and genre in (x.situation.genre, "both")]
            score = 100 * fmean(hit for _, hit in group)
            rows.append((point, genre, len(group), majority(x.option for x, _ in group), score))
    print_table(title, ("Choice", "Genre", "Examples", "Majority", "Accuracy"), rows)


def print_parsed(gold: Sequence[Example], parsed: Sequence[Example], lexicon: Lexicon) -> None:
    extra = [each for each in _datives(parsed) if each.situation.genre == "dialog"]
    dialog = [each for each in _datives(gold) if each.situation.genre == "dialog"]
    rows = [
        (name, len(group), majority(each.option for each in group), accuracy(group, EVERY_FEATURE))
        for name, group in (("parser output", extra), ("treebanks and parser output", dialog + extra))
    ]
    print_table("The paper's five sets on more dialog", ("Data", "Examples", "Majority", "Accuracy"), rows)
    print_improved("The improved model, also trained on parser output", gold, parsed, lexicon)


def _datives(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if example.situation.point == "dative" and example.alternating]


def main() -> None:
    lexicon = Lexicon()
    gold, parsed = gold_and_parsed(parsed_files(__doc__), lexicon)
    print_counts(_datives(gold + parsed))
    print_paper_tables(_datives(gold))
    if is_here("bresnan"):
        print_bresnan()
    print_improved("The improved model, with folds grouped by document", gold, [], lexicon)
    if parsed:
        print_parsed(gold, parsed, lexicon)


if __name__ == "__main__":
    main()
