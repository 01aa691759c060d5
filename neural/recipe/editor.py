"""Fit the editor's weights to the model-labelled rankings in `corpora/data/rankings`.

Each line there has a table and its texts, best first. A text with a `logprob` is a draft of the network, and the one
without is the TAG's. Every two texts of a table are one example for a logistic regression on their traits' difference.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import torch

import corpora
from neural.network.storage import write_atomically
from neural.writers.editor import FORMAT, VERSION
from neural.writers.editor.traits import traits
from realizer import Table
from realizer.documents.text import read_lines
from realizer.tables import plan

RANKINGS = Path(corpora.__file__).parent / "data" / "rankings"
Ranking = Sequence[Mapping[str, float]]  # the traits of a table's texts, best first
_MIN_TABLES = 3  # in whose texts a trait must make a difference
_SHRINKING = 20.0  # the weight of the L2 penalty


def read_rankings(limit: int | None = None) -> Iterator[Ranking]:
    """Yield each table's ranking, or the first `limit` of each file."""
    for path in sorted(RANKINGS.glob("*.jsonl")):
        for row in map(json.loads, list(read_lines(path))[:limit]):
            plans = plan(Table(row["table"]))
            statements = [each for sentence in plans for each in sentence.outline.statements() if not each.is_partner]
            yield [traits(text["sentences"], text.get("logprob"), statements, plans[0].entity) for text in row["texts"]]


def fit(rankings: Sequence[Ranking]) -> dict[str, float]:
    """Return the weight of each trait."""
    differences = [[_difference(*texts) for texts in combinations(ranking, 2)] for ranking in rankings]
    tables = Counter(trait for own in differences for trait in set().union(*own))
    columns = {trait: n for n, trait in enumerate(sorted(t for t, count in tables.items() if count >= _MIN_TABLES))}
    rows = [each for own in differences for each in own]
    cells = [(n, columns[t], amount) for n, row in enumerate(rows) for t, amount in row.items() if t in columns]
    row_of, column_of, amounts = (torch.tensor(each) for each in zip(*cells, strict=True))
    weights = torch.zeros(len(columns), requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimizer.zero_grad()
        margins = torch.zeros(len(rows)).index_add(0, row_of, weights[column_of] * amounts)
        total = torch.nn.functional.softplus(-margins).sum() + _SHRINKING / 2 * weights.square().sum()
        torch.autograd.backward(total)
        return total.item()

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    return {trait: round(weight, 3) for trait, weight in zip(columns, weights.tolist(), strict=True)}


def _difference(better: Mapping[str, float], worse: Mapping[str, float]) -> dict[str, float]:
    amounts = {trait: better.get(trait, 0) - worse.get(trait, 0) for trait in (*better, *worse)}
    return {trait: amount for trait, amount in amounts.items() if amount}


def train_editor(out: Path, limit: int | None = None) -> None:
    """Fit the weights and write their file."""
    rankings = list(read_rankings(limit))
    stored = {"format": FORMAT, "version": VERSION, "tables": len(rankings), "weights": fit(rankings)}
    write_atomically(out, json.dumps(stored, indent=0, ensure_ascii=False).encode() + b"\n")
