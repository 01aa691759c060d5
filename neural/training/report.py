"""What a run leaves for its user to read: the history of its scores, and a plot of its losses."""

import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from neural.network.storage import write_atomically
from realizer.errors import require

History = Sequence[Mapping[str, float]]
_CURVES = {"train_loss": "training", "dev_loss": "dev", "latent": "disagreement", "transport": "optimal transport"}


def describe_scores(scores: Mapping[str, float]) -> str:
    """Return one line for an entry of the history."""
    return ", ".join(f"{name.replace('_', ' ')} {round(value, 3):g}" for name, value in scores.items())


def write_history(history: History, folder: Path) -> None:
    """Write `history.json`."""
    write_atomically(folder / "history.json", json.dumps(history, indent=1).encode())


def plot_losses(history: History, folder: Path) -> None:
    """Write `loss.png`."""
    figure = require("matplotlib.figure", "neural").Figure(figsize=(7, 4))
    axes = figure.subplots()
    for name, label in _CURVES.items():
        if points := [(scores["step"], scores[name]) for scores in history if name in scores]:
            axes.plot(*zip(*points, strict=True), marker=".", label=label)
    axes.set(xlabel="step", ylabel="loss (training and dev: nats a token)")
    axes.legend()
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    write_atomically(folder / "loss.png", picture.getvalue())
