"""Describe the test tables of WikiPerson, Rel2Text and WebNLG 2020 with each system, and score the texts."""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import corpora
from benchmarks.data import need
from neural.backend import create
from realizer import Realization, Realizer, Table, metrics
from realizer.tables import Description, check

CORPORA = ("wikiperson", "rel2text", "webnlg2020")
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


def systems(hf: Path | None) -> dict[str, System]:
    """Return each system by name."""
    grammar = Realizer(genre="text")

    def neural(model: Path | None = None, faithful: bool = True) -> System:
        return lambda tables: [ranked[0] for ranked in create(model, faithful=faithful).rank_many(tables)]

    def fixed(write: Callable[[Table], str]) -> System:
        return lambda tables: [Realization(write(table), 0.0) for table in tables]

    return {
        "shipped": neural(),
        "unconstrained": neural(faithful=False),
        "tag": lambda tables: [grammar.rank(table, 1)[0] for table in tables],
        **({"hf": neural(hf)} if hf else {}),
        "values": fixed(value_list),
        "template": fixed(plain_template),
    }


def row(outputs: Sequence[Realization], examples: Sequence[corpora.Example], names: Sequence[str]) -> list[str]:
    """Return the metrics, the share of facts said, the texts with an outside name or number, and the fallback share."""
    texts, tables = [output.text for output in outputs], [example.table for example in examples]
    scores = metrics.score(texts, [example.references for example in examples], tables, metrics=names, lowercase=True)
    reports = [check(table, text) for table, text in zip(tables, texts, strict=True)]
    said = sum(len(report.said) for report in reports) / sum(len(r.said) + len(r.missing) for r in reports)
    described = [output.derivation for output in outputs if isinstance(output.derivation, Description)]
    backends = [sentence.backend for description in described for sentence in description.sentences]
    fallback = f"{backends.count('tag') / len(backends):.1%}" if set(backends) - {"tag"} else "–"
    figures = [f"{scores[name].value:.1f}" if name in scores else "–" for name in METRICS]
    return [*figures, f"{said:.2%}", str(sum(bool(report.unsupported) for report in reports)), fallback]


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
    parser.add_argument("--hf", type=Path, help="a folder from `realizer train --hf`")
    parser.add_argument("--sample", type=int, help="score this many tables of each corpus, drawn with seed 1")
    parser.add_argument("--outputs", type=Path, help="a folder for the texts")
    options = parser.parse_args()
    need(*options.corpora)
    columns = ["Corpus", "System", *METRICS.values(), "Facts said", "Texts with outside names", "Fallback"]
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for corpus in options.corpora:
        examples = [example for example in corpora.table_split(corpus, options.split) if example.references]
        if options.sample:
            examples = random.Random(1).sample(examples, min(options.sample, len(examples)))
        for name, system in systems(options.hf).items():
            if name in (options.systems or [name]):
                outputs = system([example.table for example in examples])
                print(
                    f"| {corpus} ({len(examples):,}) | {name} | {' | '.join(row(outputs, examples, list(METRICS)))} |"
                )
                if options.outputs:
                    options.outputs.mkdir(parents=True, exist_ok=True)
                    texts = json.dumps([output.text for output in outputs], ensure_ascii=False, indent=0)
                    (options.outputs / f"{corpus}-{name}.json").write_text(texts, "utf-8")
        if "references" in (options.systems or ["references"]):
            print(f"| {corpus} ({len(examples):,}) | references | {' | '.join(references_row(examples))} |", flush=True)


if __name__ == "__main__":
    main()
