"""Describe everyday records, real spreadsheets and Wikidata entities with no options, and score what can be scored."""

import argparse
import gzip
import json
from itertools import islice
from pathlib import Path

import corpora
from realizer import Realizer, Table, metrics
from realizer.data_folders import data_roots
from realizer.inputs.files import load_tables
from realizer.tables import Description

ROWS = 5  # of each spreadsheet
TODAY = "2026-12-26"


def folder(name: str) -> Path:
    """Return where an evaluation set lies."""
    for root in data_roots():
        if (root / "tables" / name).is_dir():
            return root / "tables" / name
    raise SystemExit(f"tables/{name} is under none of {', '.join(map(str, data_roots()))}; set REALIZER_DATA")


def described(realizer: Realizer, tables: list[Table]) -> list[Description]:
    return [ranked[0].derivation for ranked in realizer.rank_many(tables)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backend", default="tag")
    parser.add_argument("--outputs", type=Path, help="a folder for each table with its text, to be read")
    options = parser.parse_args()
    everyday, sheets, quintd = map(folder, ("everyday", "sheets", "quintd"))
    realizer = Realizer(genre="text", backend=options.backend, today=TODAY)

    examples = list(corpora.read_tables(everyday / "dev.jsonl"))
    tables = {"everyday": [example.table for example in examples]}
    index = json.loads((sheets / "index.json").read_text("utf-8"))
    rows = [list(islice(load_tables(sheets / entry["file"]), ROWS)) for entry in index]
    tables["sheets"] = [table for each in rows for table in each]
    entities = json.loads(gzip.decompress((quintd / "wikidata-dev.json.gz").read_bytes()))
    tables["quintd"] = [Table([("name", each["entity"]), *each["properties"]]) for each in entities]
    texts = {name: described(realizer, group) for name, group in tables.items()}

    references = [example.references for example in examples]
    bleu = metrics.score([each.text for each in texts["everyday"]], references, metrics=["bleu"], lowercase=True)[
        "bleu"
    ]
    sentences = sum(len(each.sentences) for each in texts["everyday"]) / len(examples)
    print(f"everyday: BLEU {bleu.value:.1f}, {sentences:.1f} sentences a table")
    named = (set(described(realizer, each[:1])[0].subject_slots) for each in rows)
    differing = [entry["file"] for entry, slots in zip(index, named, strict=True) if slots != set(entry["subject"])]
    print(f"sheets: the subject is the index's in {len(index) - len(differing)} of {len(index)}; not {differing}")
    for name, group in texts.items() if options.outputs else ():
        options.outputs.mkdir(parents=True, exist_ok=True)
        with (options.outputs / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            for table, description in zip(tables[name], group, strict=True):
                source = table.sample.name if table.sample and name == "sheets" else name
                facts = [[fact.slot, fact.value, *fact.qualifiers] for fact in table]
                print(
                    json.dumps({"source": source, "table": facts, "text": description.text}, ensure_ascii=False),
                    file=file,
                )


if __name__ == "__main__":
    main()
