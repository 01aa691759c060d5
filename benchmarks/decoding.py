"""Beam search beside CTranslate2, on one core: Transformers of the same size, with the same beam and lengths.

python -m benchmarks.decoding
python -m benchmarks.decoding --model FOLDER

Both have random weights unless a model is given, and both must write exactly --length tokens. CTranslate2 runs in
float32 and has no copy mechanism, so it does somewhat less. Its input is ready tokens; ours includes linearising.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import ctranslate2
import numpy as np
import torch

from neural.encoding.positions import linearize
from neural.encoding.vocabulary import Vocabulary
from neural.network.model import CopyTransformer
from neural.network.storage import load_model
from neural.search import Search, beam_search
from neural.settings import ModelConfig
from neural.source import Record, Source

CASES = ((1, 1), (8, 1), (8, 4), (64, 1), (64, 4))  # sentences in a batch, and beam
SOURCE = Source(
    (Record("name", "Ada Lovelace"), Record("date of birth", "10 December 1815"), Record("place of birth", "London"))
)


def peer(model: CopyTransformer) -> Any:
    """Return a CTranslate2 translator with a model's layers, widths and output vocabulary size."""
    config, words, random = model.config, model.vocabulary.output_size, np.random.default_rng(0)
    width = config.width

    def fill(layer: Any, *shape: int) -> None:
        layer.weight = random.normal(0, shape[1] ** -0.5, shape).astype(np.float32)
        if hasattr(layer, "bias"):
            layer.bias = np.zeros(shape[0], dtype=np.float32)

    def fill_norm(norm: Any) -> None:
        norm.gamma, norm.beta = np.ones(width, dtype=np.float32), np.zeros(width, dtype=np.float32)

    def fill_attention(attention: Any, *multiples: int) -> None:
        fill_norm(attention.layer_norm)
        for layer, multiple in zip(attention.linear, multiples, strict=True):
            fill(layer, multiple * width, width)

    spec = ctranslate2.specs.TransformerSpec.from_config((config.encoder_layers, config.decoder_layers), config.heads)
    for layer in (*spec.encoder.layer, *spec.decoder.layer):
        fill_attention(layer.self_attention, 3, 1)
        fill_norm(layer.ffn.layer_norm)
        fill(layer.ffn.linear_0, config.feed_forward, width)
        fill(layer.ffn.linear_1, width, config.feed_forward)
    for layer in spec.decoder.layer:
        fill_attention(layer.attention, 1, 2, 1)
    for layer in (spec.encoder.embeddings[0], spec.decoder.embeddings, spec.decoder.projection):
        fill(layer, words, width)
    fill_norm(spec.encoder.layer_norm)
    fill_norm(spec.decoder.layer_norm)
    vocabulary = ["<unk>", "<s>", "</s>", *map(str, range(words - 3))]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.validate()
    spec.optimize()
    with tempfile.TemporaryDirectory() as folder:
        spec.save(folder)
        return ctranslate2.Translator(folder, compute_type="float32", intra_threads=1)


def timed(calls: list[Callable[[], Any]], rounds: int) -> list[float]:
    """Return the median CPU milliseconds of each call, taking turns."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds + 1):
        for call, own in zip(calls, times, strict=True):
            began = time.process_time()
            call()
            own.append(1000 * (time.process_time() - began))
    return [median(own[1:]) for own in times]


def main() -> None:
    """Print the time of each case."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", metavar="FOLDER", help="default: the small preset with 1,000 output words")
    parser.add_argument("--length", type=int, default=16, help="tokens in each sentence")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    untrained = CopyTransformer(ModelConfig(), Vocabulary(map(str, range(1000)))).eval()
    model, length = load_model(arguments.model) if arguments.model else untrained, arguments.length
    translator, tokens = peer(model), [str(index) for index, _ in enumerate(linearize(SOURCE, model.config))]
    print("| Sentences | Beam | realizer, ms | CTranslate2, ms | µs a token | Ratio |\n|---|---|---|---|---|---|")
    for count, beam in CASES:
        ours = partial(beam_search, model, [SOURCE] * count, Search(beam, max_length=length, min_length=length))
        limits = {"min_decoding_length": length, "max_decoding_length": length}
        theirs = partial(translator.translate_batch, [tokens] * count, beam_size=beam, **limits)
        if {len(ours()[0][0].tokens), len(theirs()[0].hypotheses[0])} != {length}:
            raise RuntimeError("the two did not write texts of the same length")
        own, other = timed([ours, theirs], arguments.rounds)
        each = " / ".join(f"{1000 * total / (count * length):.0f}" for total in (own, other))
        print(f"| {count} | {beam} | {own:.1f} | {other:.1f} | {each} | {own / other:.2f} |")


if __name__ == "__main__":
    main()
