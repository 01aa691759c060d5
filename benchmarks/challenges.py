"""Train from scratch on WebNLG 2017 or E2E, and score the test set beside the challenge's own systems.

python -m benchmarks.challenges webnlg2017
python -m benchmarks.challenges e2e --longer 2
"""

import argparse
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import corpora
from corpora import Example
from neural.network.model import CopyTransformer
from neural.search import Search, beam_search
from neural.settings import PRESETS
from neural.source import Pair, Source
from neural.trainer import train
from neural.training.renaming import renamed_pairs
from realizer import metrics
from realizer.english.dates import format_date

_PLAIN = PRESETS["small"].updated(renamed_slots=0.0, evaluate_every=500, clock="cpu")
STAGES = {
    # The second stage is for the test set's unseen slots.
    "webnlg2017": [
        _PLAIN.updated(steps=3200),
        _PLAIN.updated(steps=3000, learning_rate=0.003, decay=0.8, word_dropout=0.0, renamed_slots=1.5),
    ],
    "e2e": [_PLAIN.updated(steps=3000, word_dropout=0.0, name_dropout=0.5)],
}
SEARCHES = {
    # A WebNLG text says every triple, while E2E's often leave out a value or reword it.
    "webnlg2017": [Search(length_penalty=power, missing_penalty=2.0, block_repeats=4) for power in (0.0, 0.5, 1.0)],
    "e2e": [Search(beam=1), *(Search(beam, missing_penalty=cost) for beam in (2, 3, 5) for cost in (0.0, 0.3, 2.0))],
}


def display(value: str) -> str:
    """Return a DBpedia value as texts write it: a date in words, a unit without brackets, a name without its gloss."""
    if re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", value):
        return format_date(value)
    value = re.sub(r"^([\d.]+) ?\((.*)\)$", r"\1 \2", value)
    return re.sub(r"(?<=\S) \([^()]*\)$", "", value).removesuffix(" language")


def source_of(example: Example) -> Source:
    """Return an example's records, with their values as they should be written."""
    records = Source.from_table(example.table).records
    return Source(tuple(replace(r, value=display(r.value), subject=display(r.subject)) for r in records))


def pairs_of(examples: Sequence[Example]) -> list[Pair]:
    """Return a pair for each reference."""
    sources = map(source_of, examples)
    return [(source, text) for source, example in zip(sources, examples, strict=True) for text in example.references]


def write(model: CopyTransformer, examples: Sequence[Example], search: Search) -> list[str]:
    """Return the model's best text for each example."""
    return [found[0].text for found in beam_search(model, [source_of(example) for example in examples], search)]


def bleu(texts: Sequence[str], examples: Sequence[Example], seen: bool | None = None) -> metrics.Score:
    """Return lower-cased BLEU over all examples, or over those of the seen or unseen categories."""
    kept = [(text, e.references) for text, e in zip(texts, examples, strict=True) if seen in (None, e.seen)]
    return metrics.score([text for text, _ in kept], [references for _, references in kept], metrics=["bleu"])["bleu"]


def dev_bleu(model: CopyTransformer, dev: Sequence[Example], search: Search) -> float:
    """Return BLEU on dev data. WebNLG's has no unseen slots, so half of its score is on pairs with renamed ones."""
    plain = bleu(write(model, dev, search), dev).value
    if dev[0].seen is None:
        return plain
    sources, references = zip(*renamed_pairs(pairs_of(dev), 0.4, seed=0), strict=True)
    texts = [found[0].text for found in beam_search(model, sources, search)]
    return (plain + metrics.score(texts, references, metrics=["bleu"])["bleu"].value) / 2


def print_table(systems: dict[str, Sequence[str]], test: Sequence[Example]) -> None:
    """Print each system's BLEU, best first."""
    parts = {"All": None} if test[0].seen is None else {"Seen": True, "Unseen": False, "All": None}
    rows = {name: [bleu(texts, test, seen) for seen in parts.values()] for name, texts in systems.items()}
    print(f"| System | {' | '.join(parts)} |\n|---|{'---|' * len(parts)}")
    for name, scores in sorted(rows.items(), key=lambda row: -row[1][-1].value):
        print(f"| {name} | {' | '.join(f'{score.value:.1f}' for score in scores)} |")
    print(scores[-1].signature)


def main() -> None:
    """Train or resume, choose the search on dev data, and print the test scores."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", choices=STAGES)
    parser.add_argument("--longer", type=float, default=1, help="train for this many times the steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="the run's folder (default: runs/CORPUS)")
    arguments = parser.parse_args()
    name, folder = arguments.corpus, arguments.out or Path("runs", arguments.corpus)
    training, dev, test = (list(corpora.table_split(name, split)) for split in ("train", "dev", "test"))
    about = {"training_data": name, "licence": corpora.catalogue()[name].licence, "command": "benchmarks.challenges"}
    model = None
    for number, stage in enumerate(STAGES[name], 1):
        settings = stage.updated(steps=round(stage.steps * arguments.longer), seed=arguments.seed)
        model = train(pairs_of(training), settings, folder / f"stage{number}", pairs_of(dev), about, start=model)
        print(f"{model.about['steps']:,} steps in {model.about['seconds'] / 60:.1f} CPU minutes")
    assert model is not None

    on_dev = {search: dev_bleu(model, dev, search) for search in SEARCHES[name]}
    for search, value in on_dev.items():
        print(f"dev {value:.2f}: beam {search.beam}, length {search.length_penalty}, missing {search.missing_penalty}")
    began = time.process_time()
    texts = write(model, test, max(on_dev, key=on_dev.__getitem__))
    print(f"{len(texts):,} test texts in {time.process_time() - began:.0f} CPU seconds")
    (folder / "test.txt").write_text("".join(f"{text}\n" for text in texts), "utf-8")
    print_table({"**realizer**": texts, **corpora.system_outputs(name)}, test)


if __name__ == "__main__":
    main()
