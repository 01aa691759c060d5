"""Batches of about equal token counts, and the hiding of words that teaches a model to copy unknown ones."""

from collections.abc import Sequence

import numpy as np
import torch

from neural.encoding.arrays import COPY, KIND, NAME, PLAIN, SLOT, SPELLING, WORD, pad
from neural.encoding.vocabulary import PAD, UNKNOWN
from neural.objective.losses import Batch
from neural.training.examples import Encoded

_HIDDEN = 1 << 24  # added to a hidden word's id, which puts it past any vocabulary
_LENGTH_NOISE = 0.08  # so that an example meets other neighbours in each epoch


def collate(examples: Sequence[Encoded]) -> Batch:
    """Pad examples into a batch."""
    source = torch.from_numpy(pad([example.source for example in examples]))
    target = torch.from_numpy(pad([example.target for example in examples]))
    return Batch(source, target[..., 0], target[..., 1].bool())


def plan_batches(examples: Sequence[Encoded], tokens: int, random: np.random.Generator) -> list[list[int]]:
    """Return one epoch: shuffled groups of examples of like lengths, each at most `tokens` when padded, or alone."""
    lengths = np.array([(len(example.source), len(example.target)) for example in examples])
    noisy = np.log(lengths) + random.uniform(-_LENGTH_NOISE, _LENGTH_NOISE, lengths.shape)
    # Bands of source length hold about as many batches as there are bands. Targets rise in one and fall in the next.
    bands = max(1, round((lengths.sum() / tokens) ** 0.5))
    band = np.argsort(np.argsort(noisy[:, 0])) * bands // len(examples)
    batches: list[list[int]] = [[]]
    longest = (0, 0)
    for index in np.lexsort((noisy[:, 1] * (-1) ** band, band)).tolist():
        own = (len(examples[index].source), len(examples[index].target))
        longest = (max(longest[0], own[0]), max(longest[1], own[1]))
        if batches[-1] and sum(longest) * (len(batches[-1]) + 1) > tokens:
            batches.append([])
            longest = own
        batches[-1].append(index)
    return [batches[index] for index in random.permutation(len(batches))]


def hide(batch: Batch, word_dropout: float, name_dropout: float, random: np.random.Generator) -> Batch:
    """Make some copyable words unknown throughout their example, and leave some names with only their shape."""
    source = batch.source.clone()
    ids = source[..., COPY].clone()  # (batch, source)
    # Every position of one word or value takes the draw of the first.
    first = (ids.unsqueeze(2) == ids.unsqueeze(1)).byte().argmax(2)
    draws = torch.from_numpy(random.random(ids.shape)).gather(1, first)
    source[..., SPELLING] *= ~((draws < name_dropout) & (source[..., KIND] == NAME)).unsqueeze(-1)
    hidden = (draws < word_dropout) & (ids != PAD) & (source[..., KIND] == PLAIN)
    words = source[..., WORD].masked_fill(~hidden, -1)  # (batch, source)
    source[..., SLOT] *= ~(source[..., SLOT].unsqueeze(-1) == words[:, None, None]).any(-1)
    source[..., WORD].masked_fill_(hidden, UNKNOWN)
    source[..., COPY] += _HIDDEN * hidden
    said = (batch.target.unsqueeze(2) == ids.masked_fill(~hidden, -1).unsqueeze(1)).any(2)  # (batch, target)
    return Batch(source, batch.target + _HIDDEN * said, batch.key_words)
