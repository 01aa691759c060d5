"""How well the faithfulness check tells wrong texts from right ones.

python -m benchmarks.table_check                  planted faults, then people's and language models' texts
python -m benchmarks.table_check e2e-cleaned everyday --split dev --limit 200 --show-misses --only planted
"""

import argparse
import csv
import gzip
import json
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence

import corpora
from benchmarks.data import is_here, need
from benchmarks.planted_faults import FAULTS, FLAWS
from corpora.index import locate_file
from realizer import Realizer, Table
from realizer.tables import Description, Report, assemble, check, check_sentence

CORPORA = ("wikiperson", "webnlg2020", "rel2text", "synthbio", "e2e-cleaned", "everyday")
_OTHER_ERROR = 3  # Quintd's label for what is neither incorrect, uncheckable nor misleading, such as a repetition


def references_of(corpus: str, split: str) -> dict[Table, list[str]]:
    examples = (
        corpora.read_tables(locate_file("everyday", "dev.jsonl"))
        if corpus == "everyday"
        else corpora.table_split(corpus, split)
    )
    references: dict[Table, list[str]] = {}
    for example in examples:
        references.setdefault(example.table, []).extend(example.references)
    return references


def trials(table: Table, description: Description, chance: random.Random) -> Iterator[tuple[str, str, Report]]:
    """Yield each spoiled text with its kind of fault and its report. A sentence's kinds start with "sentence"."""
    for name, plant in FAULTS.items():
        if (text := plant(description, chance)) is not None:
            yield name, text, check(table, text)
    sentence = chance.choice(description.sentences)
    alone = assemble([sentence.plan], [sentence.text], ["tag"])
    for name, plant in (FAULTS | FLAWS).items():
        if (text := plant(alone, chance)) is not None:
            yield f"sentence: {name}", text, check_sentence(sentence.plan, text)


def measure(references: dict[Table, list[str]], show_misses: bool) -> tuple[Counter[str], Counter[str]]:
    """Return how often each test was passed, and how often it was made."""
    realizer, chance = Realizer(genre="text"), random.Random(0)
    passed: Counter[str] = Counter()
    made: Counter[str] = Counter()

    def record(name: str, success: bool, detail: str) -> None:
        made[name], passed[name] = made[name] + 1, passed[name] + success
        if show_misses and not success:
            print(f"  MISS {name}: {detail}")

    seconds: list[float] = []
    for table, texts in references.items():
        description = realizer.rank(table, n=1)[0].derivation
        report = check(table, description.text)
        record("the TAG's texts pass", report.ok, f"{description.text} {report.problems}")
        for each in description.sentences:
            started = time.process_time()
            report = check_sentence(each.plan, each.text)
            seconds.append(time.process_time() - started)
            record("the TAG's sentences pass", report.ok, f"{each.text} {report.problems}")
            for phrase in each.plan.phrases:
                record("values letter for letter", phrase.text.lower() in each.text.lower(), phrase.text)
        for name, text, report in trials(table, description, chance):
            record(f"{name} found", not report.ok, f"{text}\n    was: {description.text}")
        for report in (check(table, text) for text in texts[:3]):
            made.update(
                {"people's facts accepted": len(report.said) + len(report.missing), "people's texts accepted": 1}
            )
            passed.update({"people's facts accepted": len(report.said), "people's texts accepted": report.ok})
    print(f"  CPU time of check_sentence: {1000 * sum(seconds) / len(seconds):.2f} ms")
    return passed, made


def print_shares(passed: Counter[str], made: Counter[str]) -> None:
    for name in sorted(made, key=lambda name: (name.endswith("found"), name.startswith("sentence"), name)):
        print(f"  {name}: {100 * passed[name] / made[name]:.1f}% of {made[name]:,}")


def is_flagged(report: Report) -> bool:
    """Say whether a text is wrong, given that it need not say every fact."""
    return bool(report.contradicted or report.unsupported)


def print_quintd() -> None:
    """Language models' texts about Wikidata entities, in which crowd workers marked the errors."""
    flags: dict[bool, list[bool]] = {True: [], False: []}
    with gzip.open(locate_file("quintd", "judged.jsonl.gz"), "rt", encoding="utf-8") as file:
        for row in map(json.loads, file):
            is_wrong = any(error["type"] != _OTHER_ERROR for error in row["errors"])
            flags[is_wrong].append(is_flagged(check(row["table"], row["text"])))
    found, passed = (100 * flags[side].count(side) / len(flags[side]) for side in (True, False))
    print(
        f"Quintd: {found:.1f}% of {len(flags[True])} wrong texts flagged, "
        f"{passed:.1f}% of {len(flags[False])} right texts passed, mean {(found + passed) / 2:.1f}"
    )


def print_infotabs(split: str) -> None:
    """People's sentences about infoboxes, which the box entails, contradicts or leaves open."""
    with gzip.open(locate_file("infotabs", "tables.jsonl.gz"), "rt", encoding="utf-8") as file:
        boxes = {row["table_id"]: row["table"] for row in map(json.loads, file)}
    flags: dict[str, list[bool]] = {"E": [], "C": [], "N": []}
    part = "dev" if split == "dev" else "test_alpha1"
    with gzip.open(locate_file("infotabs", f"infotabs_{part}.tsv.gz"), "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            flags[row["label"]].append(is_flagged(check(boxes[row["table_id"]], row["hypothesis"])))
    shares = {label: 100 * sum(each) / len(each) for label, each in flags.items()}
    print(
        f"InfoTabs {part}: flagged {shares['E']:.1f}% of entailed, {shares['C']:.1f}% of contradicted "
        f"and {shares['N']:.1f}% of neutral sentences"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--split", default="test")
    parser.add_argument("--limit", type=int, help="tables of each corpus, drawn at random")
    parser.add_argument("--only", choices=("planted", "judged"), help="the corpora, or Quintd and InfoTabs")
    parser.add_argument("--show-misses", action="store_true")
    options = parser.parse_args(argv)
    names = (
        [] if options.only == "judged" else [name for name in options.corpora if name != "everyday" or is_here(name)]
    )
    need(*names, *(() if options.only == "planted" else ("quintd", "infotabs")))
    passed: Counter[str] = Counter()
    made: Counter[str] = Counter()
    for name in names:
        tables = list(references_of(name, options.split).items())
        tables = random.Random(0).sample(tables, min(options.limit or len(tables), len(tables)))
        print(f"{name}: {len(tables):,} tables")
        counts = measure(dict(tables), options.show_misses)
        print_shares(*counts)
        passed.update(counts[0])
        made.update(counts[1])
    if made:
        print("all corpora")
        print_shares(passed, made)
    if options.only != "planted":
        print_quintd()
        print_infotabs(options.split)


if __name__ == "__main__":
    main()
