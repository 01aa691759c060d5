"""Every choice that shapes a model or its training, and the two presets."""

import math
from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, get_args, get_origin

from realizer.errors import InputError, shown, suggestion

__all__ = ["PRESETS", "ModelConfig", "Settings", "VocabularyConfig"]


def _option(default: Any, text: str, least: float = 0, most: float = math.inf) -> Any:
    return field(default=default, metadata={"help": text, "least": least, "most": most})


def _check(option: Field[Any], value: object) -> None:
    least, most = option.metadata["least"], option.metadata["most"]
    if get_origin(option.type) is Literal:
        expected, fits = " or ".join(get_args(option.type)), value in get_args(option.type)
    elif option.type in (int, float):
        expected = "a whole number" if option.type is int else "a number"
        expected += f" from {least} to {most}" if most < math.inf else f" of at least {least}"
        number = isinstance(value, int) or (option.type is float and isinstance(value, float))
        fits = number and not isinstance(value, bool) and least <= value <= most and value != math.inf
    else:
        expected, fits = "true or false", isinstance(value, bool) or (value is None and option.default is None)
    if not fits:
        raise InputError(f"expected {expected}, got {shown(value)}", option.name)


def options(config: Any) -> list[Field[Any]]:
    """Return the plain fields of a configuration, without the configurations inside it."""
    return [option for option in fields(config) if option.metadata]


class _Checked:
    def __post_init__(self) -> None:
        for option in options(self):
            _check(option, getattr(self, option.name))


@dataclass(frozen=True)
class ModelConfig(_Checked):
    """The shape of a model."""

    unit: Literal["value", "word"] = _option("value", "what one pointer step copies; word is the paper's")
    copy: bool = _option(True, "mix copying into the output distribution")
    width: int = _option(128, "size of the hidden states", 2)
    embedding_width: int = _option(64, "size of the embeddings; they are factorised unless it equals the width", 1)
    heads: int = _option(4, "attention heads", 1)
    feed_forward: int = _option(384, "size of the feed-forward layers", 1)
    encoder_layers: int = _option(2, "encoder blocks", 1, 100)
    decoder_layers: int = _option(2, "decoder blocks", 1, 100)
    dropout: float = _option(0.1, "dropout on embeddings and residual branches", 0, 0.9)
    tied: bool = _option(True, "use one embedding matrix for source, target and output")
    slot_features: bool = _option(True, "add a record's slot to the embedding of each of its positions")
    copy_feedback: bool = _option(True, "feed the decoder the encoded position of a word found in the source")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % (2 * self.heads):
            raise InputError(f"expected a multiple of twice the {self.heads} heads, got {self.width}", "width")
        if self.unit == "value" and not (self.copy and self.copy_feedback):
            raise InputError("a whole value can only be copied, so copy and copy_feedback need unit word", "unit")


@dataclass(frozen=True)
class VocabularyConfig(_Checked):
    """Which words a model knows."""

    min_count: int = _option(3, "how often a word must occur to be known", 1)
    output_words: int = _option(2000, "most words that can be generated", 1)
    input_words: int = _option(3000, "most further words that can be read")
    names: bool | None = _option(None, "let names and numbers be generated (default: only with unit word)")


@dataclass(frozen=True)
class Settings(_Checked):
    """A training run. Fractions of the run are of its steps or its minutes, whichever is further along."""

    model: ModelConfig = field(default_factory=ModelConfig)
    vocabulary: VocabularyConfig = field(default_factory=VocabularyConfig)
    steps: int = _option(3000, "optimiser steps", 1)
    minutes: float = _option(0.0, "time budget; 0 for none")
    clock: Literal["wall", "cpu"] = _option("wall", "the clock of the time budget")
    batch_tokens: int = _option(3000, "padded source and target tokens in a batch, over all processes", 1)
    optimizer: Literal["muon", "adam"] = _option("muon", "muon orthogonalises the updates of the hidden matrices")
    learning_rate: float = _option(0.004, "peak learning rate", 1e-12, 10)
    beta2: float = _option(0.98, "Adam's second momentum", 0, 0.999999)
    weight_decay: float = _option(0.05, "decoupled decay of the hidden matrices")
    warmup: float = _option(0.03, "fraction of the run in which the rate rises", 0, 1)
    decay: float = _option(0.6, "last fraction of the run, in which the rate falls to zero", 0, 1)
    label_smoothing: float = _option(0.1, "weight of the uniform distribution over the vocabulary", 0, 0.9)
    word_dropout: float = _option(0.1, "chance that a word of the source is made unknown, so must be copied", 0, 1)
    name_dropout: float = _option(0.3, "chance that the words of a whole name or number are hidden", 0, 1)
    renamed_slots: float = _option(0.6, "extra pairs with made-up slot names, for each text that names a slot", 0, 10)
    latent_weight: float = _option(0.0, "lambda, the weight of the disagreement loss")
    latent_from: float = _option(0.0, "fraction of the run after which the disagreement loss counts", 0, 1)
    ot_weight: float = _option(0.0, "gamma, the weight of the optimal-transport loss")
    ot_from: float = _option(2 / 3, "fraction of the run after which the optimal-transport loss counts", 0, 1)
    ot_words: Literal["nouns", "all"] = _option("nouns", "the words that optimal transport matches")
    ipot_steps: int = _option(20, "proximal steps of IPOT", 1)
    ipot_beta: float = _option(0.5, "IPOT's beta, the inverse of its step size", 0.05)
    evaluate_every: int = _option(250, "steps between dev scores and checkpoints", 1)
    dev_samples: int = _option(100, "dev sources to decode for BLEU")
    patience: int = _option(0, "stop after this many dev losses without a new best, and keep the best; 0 for never")
    seed: int = _option(1, "seed of every random choice", 0, 2**31)

    def updated(self, **changes: object) -> "Settings":
        """Return these settings with some changed. The model's and the vocabulary's are named like the others."""
        known = self.flat()
        for name in changes.keys() - known.keys():
            raise InputError(f"unknown setting {shown(name)}{suggestion(name, known)}")

        def own(config: object) -> dict[str, Any]:
            return {option.name: changes[option.name] for option in options(config) if option.name in changes}

        model, vocabulary = (replace(self.model, **own(self.model)), replace(self.vocabulary, **own(self.vocabulary)))
        return replace(self, model=model, vocabulary=vocabulary, **own(self))

    def flat(self) -> dict[str, Any]:
        """Return every setting by name."""
        parts = (self.model, self.vocabulary, self)
        return {option.name: getattr(part, option.name) for part in parts for option in options(part)}

    def loss_weights(self, progress: float) -> tuple[float, float]:
        """Return lambda and gamma as they stand when this fraction of the run is done."""
        return self.latent_weight * (progress >= self.latent_from), self.ot_weight * (progress >= self.ot_from)

    def rate(self, progress: float) -> float:
        """Return the learning rate when this fraction of the run is done."""
        rising = (progress + 1 / self.steps) / self.warmup if self.warmup else 1.0
        falling = (1 - progress) / self.decay if self.decay else 1.0
        return self.learning_rate * min(1.0, rising, falling)


PRESETS: Mapping[str, Settings] = {
    "small": Settings(),
    "paper": Settings(
        ModelConfig("word", True, 512, 128, 8, 2048, 3, 3, tied=False, slot_features=False, copy_feedback=False),
        VocabularyConfig(min_count=1, output_words=50_000, input_words=0),
        steps=30_000,
        batch_tokens=4096,
        optimizer="adam",
        learning_rate=1e-5,
        beta2=0.998,
        weight_decay=0.0,
        warmup=0.0,
        decay=0.0,
        word_dropout=0.0,
        name_dropout=0.0,
        renamed_slots=0.0,
        latent_weight=0.1,
        ot_weight=3.0,
        evaluate_every=1000,
    ),
}
