"""Describe everyday records, real spreadsheets and Wikidata entities with no options, and score what can be scored."""

import argparse
import json
from itertools import islice
from pathlib import Path

import corpora
from benchmarks.data import is_here, need
from corpora.index import locate_file
from realizer import Realizer, Table, metrics
from realizer.documents.text import read_lines
from realizer.inputs.files import load_tables
from realizer.tables import Description

ROWS = 5  # of each spreadsheet
TODAY = "2026-12-26"


def described(realizer: Realizer, tables: list[Table]) -> list[Description]:
    return [ranked[0].derivation for ranked in realizer.rank_many(tables)]


def everyday(realizer: Realizer) -> list[Table]:
    """Print the BLEU of records as developers type them, and return their tables."""
    examples = list(corpora.read_tables(locate_file("everyday", "dev.jsonl")))
    tables, references = [each.table for each in examples], [each.references for each in examples]
    texts = described(realizer, tables)
    bleu = metrics.score([each.text for each in texts], references, metrics=["bleu"], lowercase=True)["bleu"]
    sentences = sum(len(each.sentences) for each in texts) / len(examples)
    print(f"everyday: BLEU {bleu.value:.1f}, {sentences:.1f} sentences a table")
    return tables


def sheets(realizer: Realizer) -> list[Table]:
    """Print in how many real files the subject is found, and return their first rows."""
    index = json.loads(locate_file("sheets", "index.json").read_text("utf-8"))
    rows = [list(islice(load_tables(locate_file("sheets", entry["file"])), ROWS)) for entry in index]
    named = (set(described(realizer, each[:1])[0].subject_slots) for each in rows)
    differing = [entry["file"] for entry, slots in zip(index, named, strict=True) if slots != set(entry["subject"])]
    print(f"sheets: the subject is the index's in {len(index) - len(differing)} of {len(index)}; not {differing}")
    return [table for each in rows for table in each]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backend", default="tag")
    parser.add_argument("--outputs", type=Path, help="a folder for each table with its text, to be read")
    options = parser.parse_args()
    need("quintd")
    realizer = Realizer(genre="text", backend=options.backend, today=TODAY)
    entities = json.loads("".join(read_lines(locate_file("quintd", "wikidata-dev.json"))))
    tables = {"quintd": [Table([("name", each["entity"]), *each["properties"]]) for each in entities]}
    tables |= {name: score(realizer) for name, score in (("everyday", everyday), ("sheets", sheets)) if is_here(name)}
    for name, group in tables.items() if options.outputs else ():
        options.outputs.mkdir(parents=True, exist_ok=True)
        with (options.outputs / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            for table, description in zip(group, described(realizer, group), strict=True):
                source = table.sample.name if table.sample and name == "sheets" else name
                facts = [[fact.slot, fact.value, *fact.qualifiers] for fact in table]
                print(
                    json.dumps({"source": source, "table": facts, "text": description.text}, ensure_ascii=False),
                    file=file,
                )


if __name__ == "__main__":
    main()
