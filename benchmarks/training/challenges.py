"""Train from scratch on WebNLG 2017 or E2E, and score the test set beside the challenge's own systems.

python -m benchmarks.training.challenges webnlg2017 --jobs 2
python -m benchmarks.training.challenges e2e --longer 2

Half of WebNLG's test set is of categories that training lacks, and its dev set has none such. So each recipe is first
trained without three of the training categories, and the recipe and search are chosen by the mean of that model's dev
BLEU on those three and on the rest. The chosen recipe is then trained on all categories.
"""

import argparse
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from joblib import Parallel, delayed

import corpora
from benchmarks.data import need
from corpora import Example
from neural.network.runtime import Network
from neural.search import Search, beam_search
from neural.settings import PRESETS, Settings
from neural.source import Pair, Source
from neural.trainer import train
from realizer import metrics
from realizer.english.dates import format_date

_PLAIN = PRESETS["small"].updated(renamed_slots=0.0, evaluate_every=10_000, dev_samples=0)
_RENAMED = _PLAIN.updated(steps=3000, learning_rate=0.003, decay=0.8, word_dropout=0.0, renamed_slots=1.5)
RECIPES = {  # each is a list of stages
    "webnlg2017": {"plain": [_PLAIN.updated(steps=6200)], "renamed slots": [_PLAIN.updated(steps=3200), _RENAMED]},
    "e2e": {"plain": [_PLAIN.updated(steps=3000, word_dropout=0.0, name_dropout=0.5)]},
}
HELD_OUT = {"webnlg2017": ("Astronaut", "Food", "SportsTeam"), "e2e": ()}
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


def write(model: Network, examples: Sequence[Example], search: Search) -> list[str]:
    """Return the model's best text for each example."""
    return [found[0].text for found in beam_search(model, [source_of(example) for example in examples], search)]


def bleu(texts: Sequence[str], examples: Sequence[Example], seen: bool | None = None) -> metrics.Score:
    """Return lower-cased BLEU over all examples, or over those of the seen or unseen categories."""
    kept = [(text, e.references) for text, e in zip(texts, examples, strict=True) if seen in (None, e.seen)]
    return metrics.score([text for text, _ in kept], [references for _, references in kept], metrics=["bleu"])["bleu"]


def trained(stages: Sequence[Settings], corpus: str, without: Sequence[str], folder: Path) -> Network:
    """Train or resume a recipe's stages, on a corpus without some of its categories."""
    pairs = pairs_of([each for each in corpora.table_split(corpus, "train") if each.category not in without])
    about = {
        "training_data": corpus,
        "licence": corpora.catalogue()[corpus].licence,
        "command": "benchmarks.training.challenges",
    }
    model = None
    for number, stage in enumerate(stages, 1):
        model = train(pairs, stage, folder / f"stage{number}", about=about, progress=False, start=model)
        print(f"{folder}: {model.about['steps']:,} steps in {model.about['seconds']} s", flush=True)
    assert model is not None
    return model.network()


def dev_bleu(model: Network, dev: Sequence[Example], search: Search) -> list[float]:
    """Return BLEU on dev data: on the categories that the model saw, and on the others if there are any."""
    texts = write(model, dev, search)
    return [bleu(texts, dev, seen).value for seen in (True, False) if any(each.seen == seen for each in dev)]


def print_table(systems: Mapping[str, Sequence[str]], test: Sequence[Example]) -> None:
    """Print each system's BLEU, best first."""
    parts = {"All": None} if test[0].seen is None else {"Seen": True, "Unseen": False, "All": None}
    rows = {name: [bleu(texts, test, seen) for seen in parts.values()] for name, texts in systems.items()}
    print(f"| System | {' | '.join(parts)} |\n|---|{'---|' * len(parts)}")
    for name, scores in sorted(rows.items(), key=lambda row: -row[1][-1].value):
        print(f"| {name} | {' | '.join(f'{score.value:.1f}' for score in scores)} |")
    print(scores[-1].signature)


def main() -> None:
    """Train or resume, choose the recipe and search on dev data, and print the test scores."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", choices=RECIPES)
    parser.add_argument("--longer", type=float, default=1, help="train for this many times the steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--out", type=Path, help="the runs' folder (default: runs/CORPUS)")
    arguments = parser.parse_args()
    need(arguments.corpus, f"{arguments.corpus}-outputs")
    corpus, folder = arguments.corpus, arguments.out or Path("runs", arguments.corpus)
    held_out, parallel = HELD_OUT[corpus], Parallel(arguments.jobs)
    recipes = {
        name: [stage.updated(steps=round(stage.steps * arguments.longer), seed=arguments.seed) for stage in stages]
        for name, stages in RECIPES[corpus].items()
    }

    def model(name: str, without: Sequence[str]) -> Network:
        return trained(recipes[name], corpus, without, folder / name / ("held-out" if without else "all"))

    models = dict(zip(recipes, parallel(delayed(model)(name, held_out) for name in recipes), strict=True))
    dev = [replace(each, seen=each.category not in held_out) for each in corpora.table_split(corpus, "dev")]
    trials = [(name, search) for name in recipes for search in SEARCHES[corpus]]
    scores = parallel(delayed(dev_bleu)(models[name], dev, search) for name, search in trials)
    on_dev = dict(zip(trials, map(fmean, scores), strict=True))
    for (name, search), parts in zip(trials, scores, strict=True):
        how = f"beam {search.beam}, length {search.length_penalty}, missing {search.missing_penalty}"
        print(f"dev {' / '.join(f'{part:.2f}' for part in parts)}: {name}, {how}", flush=True)

    test, (name, search) = list(corpora.table_split(corpus, "test")), max(on_dev, key=on_dev.__getitem__)
    texts = write(model(name, ()) if held_out else models[name], test, search)
    (folder / "test.txt").write_text("".join(f"{text}\n" for text in texts), "utf-8")
    print_table({f"**realizer, {name}**": texts, **corpora.system_outputs(corpus)}, test)


if __name__ == "__main__":
    main()
