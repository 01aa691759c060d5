"""The training loop: `train` takes pairs of a source and a text, and leaves a model and a checkpoint in a folder."""

import copy
import hashlib
import math
import os
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from neural.encoding.vocabulary import PAD
from neural.network.model import CopyTransformer
from neural.network.storage import refuse_to_replace, save_model
from neural.objective.losses import Batch, Losses, Objective
from neural.search import Search, beam_search
from neural.settings import Settings
from neural.source import Pair, Source
from neural.training.batching import collate, hide, plan_batches
from neural.training.checkpoint import CHECKPOINT, RunState, load_checkpoint, save_checkpoint
from neural.training.examples import encode_pairs, fit_vocabulary
from neural.training.optimizer import create_optimizers
from neural.training.processes import Team, join_team
from neural.training.renaming import renamed_pairs
from neural.training.report import describe_scores, plot_losses, write_history
from realizer.errors import InputError
from realizer.metrics import score

__all__ = ["train"]

_MAX_GRADIENT = 1.0
_CHECKPOINT_SECONDS = 300  # the most work that a kill can lose, however rare the evaluations


def train(
    pairs: Sequence[Pair],
    settings: Settings,
    folder: str | os.PathLike[str],
    dev: Sequence[Pair] = (),
    about: Mapping[str, Any] | None = None,
    progress: bool = True,
    start: CopyTransformer | None = None,
    pause_at: int | None = None,
) -> CopyTransformer:
    """Train a model on (source, text) pairs, store it in a folder, and return it. A checkpoint there is resumed.

    `about` is stored with the model. With `start`, training goes on from that model, with its sizes and vocabulary.
    `pause_at` leaves the run at that step, to be resumed.
    """
    if not pairs:
        raise InputError("expected at least one pair of table and text, got none", "training data")
    if settings.patience and not dev:
        raise InputError("early stopping needs dev data", "patience")
    if not Path(folder, CHECKPOINT).is_file():
        refuse_to_replace(Path(folder))
    with join_team() as team, torch.random.fork_rng([team.device] if team.device.type == "cuda" else []):
        torch.manual_seed(settings.seed)
        if start is None:
            model = CopyTransformer(settings.model, fit_vocabulary(pairs, settings))
        else:
            model, settings = copy.deepcopy(start), settings.updated(**vars(start.config))
        fresh = RunState(_digest(pairs), settings.flat(), "" if start is None else _weights_digest(start))
        run = _Run(model.to(team.device), settings, pairs, dev, Path(folder), team, fresh)
        model.about = {
            "training_data": f"{len(pairs):,} pairs",
            "licence": "not stated",
            "command": "neural.trainer.train",
        }
        model.about |= {**(about or {}), "seed": settings.seed, "settings": settings.flat()}
        run.train(pause_at, progress and team.rank == 0)
    return model.cpu().eval()


class _Run:
    """One process's part in a run. Every process makes the same batches and takes its own rows of each."""

    def __init__(
        self,
        model: CopyTransformer,
        settings: Settings,
        pairs: Sequence[Pair],
        dev: Sequence[Pair],
        folder: Path,
        team: Team,
        fresh: RunState,
    ) -> None:
        self.model, self.settings, self.dev, self.folder, self.team = model, settings, dev, folder, team
        self.optimizers = create_optimizers(model, settings)
        self.state = fresh
        self.best: dict[str, Tensor] = {}
        if (folder / CHECKPOINT).is_file():
            self.state, self.best = load_checkpoint(folder / CHECKPOINT, self.state, model, self.optimizers)
        if team.first(self.state.step) != self.state.step:
            raise InputError("differs between the machines; they must share the folder", str(folder / CHECKPOINT))
        extra = renamed_pairs(pairs, settings.renamed_slots, settings.seed)
        self.examples = encode_pairs([*pairs, *extra], model.vocabulary, settings)
        self.dev_examples = encode_pairs(dev, model.vocabulary, settings.updated(ot_weight=0))
        self.objective = Objective(model, settings)
        self.shared_objective = team.wrap(self.objective)
        self.saved_at = self.state.seconds
        self.plan: list[list[int]] = []
        self.recent: defaultdict[str, list[float]] = defaultdict(list)

    def train(self, pause_at: int | None, show: bool) -> None:
        """Take steps until the run is done, paused or stalled, then store the model."""
        state, settings = self.state, self.settings
        clock = time.process_time if settings.clock == "cpu" else time.monotonic
        began = clock() - state.seconds
        if self.team.rank == 0:
            write_history(state.history, self.folder)  # a folder that cannot be written shows before any work is lost
        with tqdm(total=settings.steps, initial=state.step, unit="step", disable=None if show else True) as bar:
            while not self._over(pause_at):
                self._step()
                state.seconds = self.team.first(clock() - began)
                bar.total = round(state.step / self._progress())
                bar.set_postfix_str(f"loss {self.recent['train_loss'][-1]:.3f}", refresh=False)
                bar.update()
                if state.step % settings.evaluate_every == 0 or self._over(pause_at):
                    self._evaluate()
                    if show:
                        bar.write(describe_scores(state.history[-1]), file=sys.stderr)
                elif state.seconds - self.saved_at > _CHECKPOINT_SECONDS:
                    self._save()
        if self.best:
            self.model.load_state_dict(self.best)
        self.model.about |= {"steps": state.step, "seconds": round(state.seconds)}
        if self.team.rank == 0:
            save_model(self.model, self.folder)
            plot_losses(state.history, self.folder)

    def _progress(self) -> float:
        by_time = self.state.seconds / (60 * self.settings.minutes) if self.settings.minutes else 0.0
        return min(1.0, max(self.state.step / self.settings.steps, by_time))

    def _over(self, pause_at: int | None) -> bool:
        paused = pause_at is not None and self.state.step >= pause_at
        return paused or self._progress() >= 1 or 0 < self.settings.patience <= self.state.stalls

    def _next_batch(self, random: np.random.Generator) -> Batch:
        state, settings = self.state, self.settings
        if not self.plan:
            order = np.random.default_rng([settings.seed, 0, state.epoch])
            self.plan = plan_batches(self.examples, settings.batch_tokens, order)
        batch = collate([self.examples[index] for index in self.plan[state.batch]])
        state.batch += 1
        if state.batch == len(self.plan):
            state.epoch, state.batch, self.plan = state.epoch + 1, 0, []
        return hide(batch, settings.word_dropout, settings.name_dropout, random)

    def _step(self) -> None:
        state, settings, team = self.state, self.settings, self.team
        random = np.random.default_rng([settings.seed, 1, state.step])
        batch = self._next_batch(random)
        torch.manual_seed(int(random.integers(2**31)) + team.rank)
        state.progress = self._progress()
        latent, transport = settings.loss_weights(state.progress)
        # A process left without a row must still exchange gradients, so it takes one that counts for nothing.
        idle = team.rank >= len(batch.target)
        rows = slice(1) if idle else slice(team.rank, None, team.size)
        self.model.train()
        with team.autocast():
            losses: Losses = self.shared_objective(batch.part(rows, team.device), bool(latent), bool(transport))
        tokens, examples = int((batch.target != PAD).sum()), len(batch.target)
        terms = torch.stack(
            [term.sum() / count for term, count in zip(losses, (tokens, tokens, examples, examples), strict=True)]
        )
        terms = terms * (not idle)
        torch.autograd.backward((terms[1] + latent * terms[2] + transport * terms[3]) * team.size)
        self._update(settings.rate(state.progress))
        likelihood, _, disagreement, distance = team.total(terms.detach())
        for name, value in (("train_loss", likelihood), ("latent", disagreement), ("transport", distance)):
            if value or name == "train_loss":
                self.recent[name].append(value)
        state.step += 1

    def _update(self, rate: float) -> None:
        if not math.isfinite(torch.nn.utils.clip_grad_norm_(self.model.parameters(), _MAX_GRADIENT, foreach=True)):
            raise InputError(f"training diverged at step {self.state.step + 1}; use a lower rate", "learning_rate")
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()

    def _evaluate(self) -> None:
        """Add to the history, keep the best weights for early stopping, and write a checkpoint."""
        state, settings = self.state, self.settings
        scores = {"step": state.step, "seconds": round(state.seconds)} | {
            name: float(np.mean(values)) for name, values in self.recent.items()
        }
        self.recent.clear()
        self.model.eval()
        if self.dev:
            scores["dev_loss"] = loss = self._dev_loss()
            # A stall must not end a run before its last stage has begun.
            if settings.patience and settings.loss_weights(state.progress) == settings.loss_weights(1):
                state.stalls += 1
                if state.best_loss is None or loss < state.best_loss:
                    state.best_loss, state.stalls, self.best = loss, 0, copy.deepcopy(self.model.state_dict())
        if self.team.rank == 0:
            state.history.append(scores | _dev_bleu(self.model, self.dev, settings.dev_samples))
        self._save()

    def _save(self) -> None:
        self.saved_at = self.state.seconds
        if self.team.rank == 0:
            save_checkpoint(self.folder / CHECKPOINT, self.state, self.model, self.optimizers, self.best)
            write_history(self.state.history, self.folder)

    @torch.no_grad()
    def _dev_loss(self) -> float:
        total = torch.zeros(1, dtype=torch.float64, device=self.team.device)
        plan = plan_batches(self.dev_examples, self.settings.batch_tokens, np.random.default_rng(0))
        for indices in plan[self.team.rank :: self.team.size]:
            batch = collate([self.dev_examples[index] for index in indices]).part(slice(None), self.team.device)
            total += self.objective(batch).likelihood.sum()
        return self.team.total(total)[0] / sum(len(example.target) for example in self.dev_examples)


def _dev_bleu(model: CopyTransformer, dev: Sequence[Pair], samples: int) -> dict[str, float]:
    """Return the BLEU of greedy texts for sources spread evenly over the dev data, if it has plain texts."""
    references: defaultdict[Source, list[str]] = defaultdict(list)
    for source, text in dev:
        if isinstance(text, str):
            references[source].append(text)
    if not references or not samples:
        return {}
    sources = list(references)[:: math.ceil(len(references) / samples)]
    texts = [found[0].text for found in beam_search(model, sources, Search(beam=1))]
    return {"dev_bleu": score(texts, [references[source] for source in sources], metrics=["bleu"])["bleu"].value}


def _weights_digest(model: CopyTransformer) -> str:
    digest = hashlib.sha256()
    for weight in model.state_dict().values():
        digest.update(weight.cpu().numpy().tobytes())
    return digest.hexdigest()


def _digest(pairs: Sequence[Pair]) -> str:
    digest = hashlib.sha256()
    for pair in pairs:
        digest.update(ascii(pair).encode())
    return digest.hexdigest()
