"""The shipped table model's recipe with and without the disagreement and optimal-transport losses, on dev data.

python -m benchmarks.training.shipped_losses --jobs 2

The runs share their first stage, in which neither loss is on. Finished runs are kept in the folder.
"""

import argparse
import random
import shutil
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from joblib import Parallel, delayed

import corpora
from benchmarks.data import need
from benchmarks.describe import examples_of
from neural.backend import create
from neural.recipe.shipped import TABLE_SETTINGS, train_tables
from neural.recipe.table_pairs import SHARES, WRITTEN, TablePairs, read_corpora, table_pairs
from neural.settings import Settings
from neural.writers.passages import PassageBackend
from realizer import metrics

WEIGHTS = ((0.0, 0.0), (0.001, 0.1), (0.01, 1.0))  # lambda and gamma
DEV = ("e2e", "viggo", "synthbio", "wikiperson")
_COMMAND = "realizer train --shipped --seed 1"


def first_stage(data: TablePairs, settings: Settings, folder: Path) -> None:
    """Train as far as the step at which the two losses begin."""
    plain, first = settings.updated(latent_weight=0.0, ot_weight=0.0), folder / "first"
    train_tables(data, plain, first, first / "model", _COMMAND, int(settings.steps * settings.ot_from))


def second_stage(data: TablePairs, settings: Settings, folder: Path, latent: float, transport: float) -> Path:
    """Finish a copy of the first stage with these weights, and return the model's folder."""
    run = folder / f"latent{latent:g}-ot{transport:g}"
    if not run.exists():
        shutil.copytree(folder / "first", run)
    train_tables(data, settings.updated(latent_weight=latent, ot_weight=transport), run, run / "model", _COMMAND)
    return run / "model"


def scores(model: Path, examples: Sequence[corpora.Example]) -> list[float]:
    """Return the share of passages whose greedy draft passes the check, and the checked texts' PARENT-T and BLEU."""
    backend, tables = create(model), [example.table for example in examples]
    assert isinstance(backend, PassageBackend)
    texts = [ranked[0].text for ranked in backend.rank_many(tables)]
    found = metrics.score(texts, [each.references for each in examples], tables, ["parent-t", "bleu"], lowercase=True)
    return [100 * fmean(backend.passed_at_first_try(tables)), found["parent-t"].value, found["bleu"].value]


def print_table(models: dict[tuple[float, float], Path], sample: int) -> None:
    """Print each model's scores, as means over the dev parts."""
    dev = [examples_of(corpus, "dev", sample) for corpus in DEV]
    print("| λ | γ | Passed at first try | PARENT-T | BLEU |\n|---|---|---|---|---|")
    for (latent, transport), model in models.items():
        means = map(fmean, zip(*(scores(model, examples) for examples in dev), strict=True))
        print(f"| {latent:g} | {transport:g} | {' | '.join(f'{mean:.2f}' for mean in means)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("runs/shipped-losses"))
    parser.add_argument("--sample", type=int, default=150, help="dev tables of each corpus")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    need(*DEV, *(name for name in SHARES if name not in WRITTEN))
    data = table_pairs(read_corpora(jobs=options.jobs), random.Random(TABLE_SETTINGS.seed))
    first_stage(data, TABLE_SETTINGS, options.out)
    runs = (delayed(second_stage)(data, TABLE_SETTINGS, options.out, *weights) for weights in WEIGHTS)
    print_table(dict(zip(WEIGHTS, Parallel(options.jobs)(runs), strict=True)), options.sample)


if __name__ == "__main__":
    main()
