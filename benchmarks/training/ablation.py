"""Table 3 of Wang et al. (2020): copying, factorised embeddings and the two losses, each switched on and off.

python -m benchmarks.training.ablation
python -m benchmarks.training.ablation --steps 6000
python -m benchmarks.training.ablation --wikiperson FILE --preset paper --steps 30000

Every run takes the same steps. Rows that differ only in their losses share the first two thirds, in which neither
loss is on. Finished runs are kept in the folder, so the command can be stopped and started again.
"""

import argparse
import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import corpora
from benchmarks.data import need
from corpora import Example
from neural.search import Search
from neural.settings import PRESETS, Settings
from neural.trainer import train
from neural.training.checkpoint import CHECKPOINT
from neural.training.evaluation import PAPER_METRICS, best_texts, pairs_of, paper_scores

LATENT_WEIGHTS = (0.01, 0.1)
OT_WEIGHTS = (0.3, 3.0)
SEARCH = Search(beam=5, max_length=200, block_repeats=4)
Scores = dict[str, float]


@dataclass(frozen=True)
class Experiment:
    """The data, and the folder in which each run is made at most once."""

    training: Sequence[Example]
    dev: Sequence[Example]
    test: Sequence[Example]
    folder: Path

    def scores(self, settings: Settings, split: str) -> Scores:
        """Return the scores on "dev" or "test" of a run with these settings."""
        examples, metrics = (self.dev, ("bleu", "parent")) if split == "dev" else (self.test, PAPER_METRICS)
        losses = f"latent{settings.latent_weight:g}-{settings.ot_words}{settings.ot_weight:g}"
        run = self._first_folder(settings).with_name(losses)
        stored = run / f"{split}-{len(examples)}.json"
        if not stored.exists():
            pairs = pairs_of(self.training)
            if not (run / CHECKPOINT).exists():
                shutil.copytree(self._first_stage(settings), run, dirs_exist_ok=True)
            model = train(pairs, settings, run, pairs_of(self.dev), progress=False)
            texts = best_texts(model, examples, SEARCH)
            stored.with_suffix(".txt").write_text("".join(f"{text}\n" for text in texts), "utf-8")
            stored.write_text(json.dumps(paper_scores(texts, examples, metrics) | {"seconds": model.about["seconds"]}))
        scores: Scores = json.loads(stored.read_text())
        print(
            run.relative_to(self.folder), split, {name: round(value, 2) for name, value in scores.items()}, flush=True
        )
        return scores

    def _first_folder(self, settings: Settings) -> Path:
        model = settings.model
        name = f"{model.unit if model.copy else 'nocopy'}-{model.embedding_width}-steps{settings.steps}"
        return self.folder / f"{name}-seed{settings.seed}" / "first"

    def _first_stage(self, settings: Settings) -> Path:
        folder, plain = self._first_folder(settings), settings.updated(latent_weight=0.0, ot_weight=0.0)
        if not (folder / "loss.png").exists():
            train(pairs_of(self.training), plain, folder, progress=False, pause_at=settings.steps * 2 // 3)
        return folder


def choose_weights(experiment: Experiment, base: Settings) -> tuple[float, float]:
    """Return the lambda and the gamma that, each alone, give the best PARENT on dev data."""
    experiment.scores(base, "dev")
    latent = max(LATENT_WEIGHTS, key=lambda w: experiment.scores(base.updated(latent_weight=w), "dev")["parent"])
    transport = max(OT_WEIGHTS, key=lambda w: experiment.scores(base.updated(ot_weight=w), "dev")["parent"])
    print(f"lambda {latent}, gamma {transport}")
    return latent, transport


def rows(base: Settings, latent: float, transport: float, seeds: int) -> dict[str, list[Settings]]:
    """Return the runs of the paper's seven rows, and of two of them with whole values."""
    wide = base.updated(embedding_width=base.model.width)
    full = base.updated(latent_weight=latent, ot_weight=transport)
    return {
        "no copying": [wide.updated(copy=False)],
        "copy": [wide],
        "copy, EF": [base.updated(seed=seed + 1) for seed in range(seeds)],
        "copy, EF, latent": [base.updated(latent_weight=latent)],
        "copy, EF, OT on words": [base.updated(ot_weight=transport, ot_words="all")],
        "copy, EF, OT on nouns": [base.updated(ot_weight=transport)],
        "copy, EF, OT on nouns, latent": [full.updated(seed=seed + 1) for seed in range(seeds)],
        "value copy, EF": [base.updated(unit="value", copy_feedback=True)],
        "value copy, EF, OT on nouns, latent": [full.updated(unit="value", copy_feedback=True)],
    }


def baselines(test: Sequence[Example]) -> dict[str, list[Scores]]:
    """Return the scores of two ways to game PARENT-T without writing a description."""
    listed = [", ".join(fact.value for fact in example.table) for example in test]
    template = [" ".join(f"The {f.key} of {f.subject} is {f.value}." for f in example.table) for example in test]
    return {
        "the values, listed": [paper_scores(listed, test)],
        "The slot of X is value": [paper_scores(template, test)],
    }


def print_table(results: dict[str, list[Scores]]) -> None:
    """Print each row's mean, with the lowest and highest of several seeds."""
    columns = [name for name in next(iter(results.values()))[0] if name != "seconds"]
    print(f"| Row | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name, runs in results.items():
        cells = []
        for values in ([run[column] for run in runs] for column in columns):
            cells.append(
                f"{fmean(values):.1f}" + (f" ({min(values):.1f}–{max(values):.1f})" if len(values) > 1 else "")
            )
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    """Choose the weights, run every row, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--seeds", type=int, default=3, help="of the rows with no loss and with both")
    parser.add_argument("--dev-tables", type=int, default=120, help="on which lambda and gamma are chosen")
    parser.add_argument("--preset", choices=PRESETS, default="small")
    parser.add_argument("--wikiperson", type=Path, metavar="FILE", help="the full release, in place of SynthBio")
    parser.add_argument("--out", type=Path, help="default: runs/ablation-CORPUS-PRESET")
    arguments = parser.parse_args()
    release = arguments.wikiperson
    if not release:
        need("synthbio")
    training, dev, test = (
        list(corpora.wikiperson_split(release, split) if release else corpora.table_split("synthbio", split))
        for split in ("train", "dev", "test")
    )
    folder = arguments.out or Path("runs", f"ablation-{'wikiperson' if release else 'synthbio'}-{arguments.preset}")
    experiment = Experiment(training, dev[:: max(1, len(dev) // arguments.dev_tables)], test, folder)
    base = PRESETS[arguments.preset].updated(unit="word", steps=arguments.steps, clock="cpu", dev_samples=0)
    base = base.updated(renamed_slots=0.0, latent_weight=0.0, ot_weight=0.0, latent_from=2 / 3, ot_from=2 / 3)
    runs = rows(base, *choose_weights(experiment, base), arguments.seeds)
    results = {name: [experiment.scores(settings, "test") for settings in row] for name, row in runs.items()}
    print(f"{base.steps:,} steps, {len(test):,} test tables")
    print_table(results | baselines(test))


if __name__ == "__main__":
    main()
