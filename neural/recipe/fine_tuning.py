"""Fine-tune a Hugging Face model on single sentences, for `realizer train --hf`."""

import math
import random
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from corpora import Example
from neural.network.storage import refuse_to_replace
from neural.recipe.alignment import aligned_sentences
from neural.training.processes import best_device
from neural.writers.hf.prompts import prompt, replaced, stand_ins
from neural.writers.hf.storage import load_pretrained, save_tuned
from neural.writers.hf.writer import MAX_TOKENS
from neural.writers.writer import Job
from realizer import Realizer
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.tables import plan

BATCH = 8
LEARNING_RATE = 5e-4
_WARMUP = 0.05
_FORM_SHARE = 0.2  # of the frames are also shown as logical forms
_POOL = 16 * BATCH  # pairs sorted by length together
_IGNORED = -100  # the label that transformers leaves out of the loss

Encoded = tuple[list[int], list[int]]


def fine_tune(
    name: str,
    examples: Iterable[Example],
    out: Path,
    *,
    seconds: float | None = None,
    epochs: int = 1,
    seed: int = 1,
    data: Sequence[str] = (),
    licence: str = "not stated",
    command: str = "neural.recipe.fine_tuning.fine_tune",
) -> None:
    """Train for some epochs, or `seconds` of CPU time, on a GPU if there is one, and save the model in `out`."""
    refuse_to_replace(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(out)) from None
    model, tokenizer = load_pretrained(name, local=False)
    chance = random.Random(seed)
    pairs = [pair for pair in _encoded(_sentences(examples, chance), tokenizer) if len(pair[0]) <= MAX_TOKENS]
    if not pairs:
        raise InputError("expected at least one table with a fact beside its name, got none", "training data")
    device = best_device()
    with torch.random.fork_rng([device] if device.type == "cuda" else []):
        torch.manual_seed(seed)
        batches = [batch for _ in range(epochs) for batch in _batches(pairs, chance)]
        steps = _train(model.to(device), batches, tokenizer.pad_token_id, seconds or math.inf)
    about = {"base_model": name, "training_data": list(data), "licence": licence, "seed": seed, "command": command}
    save_tuned(
        model, tokenizer, about | {"pairs": len(pairs), "steps": steps, "batch": BATCH, "device": str(device)}, out
    )


def _sentences(examples: Iterable[Example], chance: random.Random) -> Iterator[tuple[Job, str]]:
    """Yield the references' aligned sentences, and the TAG's for the facts that no such sentence says."""
    grammar = Realizer(genre="text")
    for example in examples:
        aligned = list(aligned_sentences(example, grammar))
        yield from aligned
        said = {fact for sentence, _ in aligned for fact in sentence.facts}
        for sentence in plan(example.table):
            if sentence.phrases and not said.issuperset(phrase.fact for phrase in sentence.phrases):
                yield sentence.form if chance.random() < _FORM_SHARE else sentence, grammar.realize(sentence.form)


def _encoded(sentences: Iterable[tuple[Job, str]], tokenizer: Any) -> Iterator[Encoded]:
    lexicon = Lexicon()
    for job, text in sentences:
        source = prompt(job, lexicon)
        plain = stand_ins(source, tokenizer)
        yield tokenizer.encode(replaced(source, plain)), tokenizer(text_target=replaced(text, plain)).input_ids


def _batches(pairs: list[Encoded], chance: random.Random) -> list[list[Encoded]]:
    """Return one epoch of shuffled batches, each of pairs of like length."""
    shuffled = chance.sample(pairs, len(pairs))
    pools = (sorted(shuffled[i : i + _POOL], key=lambda pair: len(pair[0])) for i in range(0, len(pairs), _POOL))
    batches = [pool[start : start + BATCH] for pool in pools for start in range(0, len(pool), BATCH)]
    return chance.sample(batches, len(batches))


def _train(model: Any, batches: list[list[Encoded]], pad: int, seconds: float) -> int:
    """Take steps at a rate that rises, then falls to zero as the batches or the time run out. Return how many."""
    model.get_input_embeddings().requires_grad_(False)  # a short run sees too few words to improve them
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], fused=True)
    began = time.process_time()
    model.train()
    for step, batch in enumerate(bar := tqdm(batches, unit="step", disable=None)):
        progress = max(step / len(batches), (time.process_time() - began) / seconds)
        if progress >= 1:
            return step
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min((progress + 1e-3) / _WARMUP, 1 - progress)
        ids, labels = _padded([source for source, _ in batch], pad), _padded([text for _, text in batch], _IGNORED)
        ids, labels = ids.to(model.device), labels.to(model.device)
        loss = model(input_ids=ids, attention_mask=(ids != pad).long(), labels=labels).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        bar.set_postfix_str(f"loss {loss.item():.3f}", refresh=False)
    return len(batches)


def _padded(rows: list[list[int]], filler: int) -> torch.Tensor:
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)
