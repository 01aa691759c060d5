"""Describe the test tables of each corpus with each system, and score the texts. `everyday` has only a dev part."""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

import corpora
from benchmarks.data import is_here, need
from corpora.index import locate_file
from neural.backend import create
from realizer import Realization, Realizer, Table, metrics
from realizer.tables import Description, check

CORPORA = ("e2e", "viggo", "synthbio", "wikiperson", "rel2text", "webnlg2020", "everyday")
METRICS = {"bleu": "BLEU", "ssa": "SSA", "melamed": "Melamed F", "parent": "PARENT", "parent-t": "PARENT-T"}

System = Callable[[Sequence[Table]], list[Realization]]


def value_list(table: Table) -> str:
    """Return the subjects and values, and nothing else."""
    parts = (part for fact in table for part in (fact.subject, fact.value, *(value for _, value in fact.qualifiers)))
    return " ".join(dict.fromkeys(parts))


def plain_template(table: Table) -> str:
    """Return "The slot of X is value." for each fact and qualifier."""
    rows = []
    for fact in table:
        rows += [] if fact.naming else [(fact.key, fact.subject, fact.value)]
        rows += [(slot, fact.value, value) for slot, value in fact.qualifiers]
    return " ".join(f"The {slot} of {subject} is {value}." for slot, subject, value in rows)


def examples_of(corpus: str, split: str, sample: int | None = None) -> list[corpora.Example]:
    """Return a corpus's examples that have texts, or a sample of them."""
    own = corpus == "everyday"
    examples = corpora.read_tables(locate_file(corpus, "dev.jsonl")) if own else corpora.table_split(corpus, split)
    kept = [example for example in examples if example.references]
    return random.Random(1).sample(kept, min(sample, len(kept))) if sample else kept


def systems(hf: Path | None, shipped: Path | None = None) -> dict[str, System]:
    """Return each system by name."""
    grammar = Realizer(genre="text")

    def neural(model: Path | None = None, faithful: bool = True) -> System:
        return lambda tables: [ranked[0] for ranked in create(model, faithful=faithful).rank_many(tables)]

    def fixed(write: Callable[[Table], str]) -> System:
        return lambda tables: [Realization(write(table), 0.0) for table in tables]

    return {
        "shipped": neural(shipped),
        "unconstrained": neural(shipped, faithful=False),
        "tag": lambda tables: [grammar.rank(table, 1)[0] for table in tables],
        **({"hf": neural(hf)} if hf else {}),
        "values": fixed(value_list),
        "template": fixed(plain_template),
    }


def row(
    outputs: Sequence[Realization],
    examples: Sequence[corpora.Example],
    names: Sequence[str],
    grammars: Sequence[Realization] = (),
) -> list[str]:
    """Return the metrics, the facts said, the texts that pass the check, and the sentences that are not the TAG's."""
    texts, tables = [output.text for output in outputs], [example.table for example in examples]
    scores = metrics.score(texts, [example.references for example in examples], tables, metrics=names, lowercase=True)
    reports = [check(table, text) for table, text in zip(tables, texts, strict=True)]
    said = sum(len(report.said) for report in reports) / sum(len(r.said) + len(r.missing) for r in reports)
    differs = [
        all(sentence.text != other.text for other in tag.derivation.sentences)
        for output, tag in zip(outputs, grammars, strict=False)
        if isinstance(output.derivation, Description)
        for sentence in output.derivation.sentences
    ]
    figures = [f"{scores[name].value:.1f}" if name in scores else "–" for name in METRICS]
    return [
        *figures,
        f"{said:.2%}",
        f"{fmean(report.ok for report in reports):.1%}",
        f"{fmean(differs):.1%}" if differs else "–",
    ]


def references_row(examples: Sequence[corpora.Example]) -> list[str]:
    """Score each first reference against the others; where there are no others, only against its table."""
    several = [example for example in examples if len(example.references) > 1]
    if len(several) < len(examples) / 2:
        return row([Realization(example.references[0], 0.0) for example in examples], examples, ["parent-t"])
    others = [corpora.Example(example.table, example.references[1:]) for example in several]
    return row([Realization(example.references[0], 0.0) for example in several], others, list(METRICS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", nargs="+", default=CORPORA)
    parser.add_argument("--split", default="test")
    parser.add_argument("--systems", nargs="+", help="shipped, unconstrained, tag, hf, values, template, references")
    parser.add_argument("--model", type=Path, help="a folder from `realizer train --shipped`, for the shipped one")
    parser.add_argument("--hf", type=Path, help="a folder from `realizer train --hf`")
    parser.add_argument("--sample", type=int, help="score this many tables of each corpus, drawn with seed 1")
    parser.add_argument("--outputs", type=Path, help="a folder for the texts")
    options = parser.parse_args()
    need(*(corpus for corpus in options.corpora if corpus != "everyday"))
    columns = ["Corpus", "System", *METRICS.values(), "Facts said", "Texts passed", "Sentences unlike the TAG's"]
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for corpus in filter(is_here, options.corpora):
        examples = examples_of(corpus, options.split, options.sample)
        tables, writers = [example.table for example in examples], systems(options.hf, options.model)
        grammars = writers["tag"](tables)
        for name, system in writers.items():
            if name in (options.systems or [name]):
                outputs = grammars if name == "tag" else system(tables)
                figures = row(outputs, examples, list(METRICS), grammars)
                print(f"| {corpus} ({len(examples):,}) | {name} | {' | '.join(figures)} |", flush=True)
                if options.outputs:
                    options.outputs.mkdir(parents=True, exist_ok=True)
                    texts = json.dumps([output.text for output in outputs], ensure_ascii=False, indent=0)
                    (options.outputs / f"{corpus}-{name}.json").write_text(texts, "utf-8")
        if "references" in (options.systems or ["references"]):
            print(f"| {corpus} ({len(examples):,}) | references | {' | '.join(references_row(examples))} |", flush=True)


if __name__ == "__main__":
    main()
