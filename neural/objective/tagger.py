"""Finding nouns for the optimal-transport loss, with an NLTK perceptron that tells nouns from other words.

`python -m neural.objective.tagger` trains it again from the treebanks that may ship.
"""

import gzip
import json
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import corpora
from realizer.errors import InputError

_PATH = Path(__file__).parents[1] / "data" / "noun-tagger.json.gz"
_FORMAT = {"format": "realizer-noun-tagger", "version": 1}
_TREEBANKS = ("ewt", "gum-text")
_NOUN, _OTHER = "N", "O"
_MIN_WEIGHT = 0.5  # smaller weights are left out of the file
_SEED = 1


@lru_cache(maxsize=32768)
def find_nouns(words: tuple[str, ...]) -> tuple[bool, ...]:
    """Return for each word whether it is a common or proper noun."""
    return tuple(tag == _NOUN for _, tag in _tagger().tag(words))


@cache
def _tagger() -> Any:
    from nltk.tag.perceptron import PerceptronTagger

    try:
        stored = json.loads(gzip.decompress(_PATH.read_bytes()))
    except (OSError, EOFError, ValueError):
        stored = None
    if not isinstance(stored, dict) or not _FORMAT.items() <= stored.items():
        raise InputError("is damaged or from another version; install realizer again", str(_PATH))
    tagger = PerceptronTagger(load=False)
    tagger.model.weights = {feature: {_NOUN: weight} for feature, weight in stored["weights"].items()}
    tagger.tagdict = stored["words"]
    tagger.classes = tagger.model.classes = {_NOUN, _OTHER}
    return tagger


def _tagged(split: str) -> Iterator[list[tuple[str, str]]]:
    for name in _TREEBANKS:
        for sentence in corpora.treebank_split(name, split):
            tokens = sentence.tokens or ()
            yield [(token.form, _NOUN if token.upos in ("NOUN", "PROPN") else _OTHER) for token in tokens]


def main() -> None:
    """Train the tagger, store it, and print its accuracy on the test parts."""
    from nltk.tag.perceptron import PerceptronTagger

    random.seed(_SEED)
    tagger = PerceptronTagger(load=False)
    tagger.train(list(_tagged("train")), nr_iter=4)
    margins = {name: tags.get(_NOUN, 0) - tags.get(_OTHER, 0) for name, tags in tagger.model.weights.items()}
    stored = _FORMAT | {
        "training_data": [f"{name} train" for name in _TREEBANKS],
        "licence": "CC BY-SA 4.0",
        "seed": _SEED,
        "command": "python -m neural.objective.tagger",
        "words": tagger.tagdict,
        "weights": {name: round(margin, 1) for name, margin in margins.items() if abs(margin) >= _MIN_WEIGHT},
    }
    _PATH.write_bytes(gzip.compress(json.dumps(stored, sort_keys=True).encode(), mtime=0))
    right = [
        found == (tag == _NOUN)
        for sentence in _tagged("test")
        for found, (_, tag) in zip(find_nouns(tuple(word for word, _ in sentence)), sentence, strict=True)
    ]
    print(f"noun or not: {sum(right) / len(right):.1%} right of {len(right):,} test words")


if __name__ == "__main__":
    main()
