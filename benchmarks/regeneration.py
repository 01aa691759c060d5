"""Regenerate treebank sentences from their shuffled logical forms, and score them against the originals."""

import argparse
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import sacrebleu

import corpora
from benchmarks.data import need
from grammars import extract_form
from realizer import InputError, LogicalForm, Realizer, metrics

_CLITIC = re.compile(r"(?<=\w)(n't|'(?:s|re|ve|ll|d|m))\b", re.IGNORECASE)
_TOKEN = re.compile(r"n't\b|'(?:s|re|ve|ll|d|m)\b|\w+(?:[.,:]\d+)*|\S", re.IGNORECASE)
_NAMES_AND_COMPOUNDS = ("name", "noun")


def tokens(text: str) -> list[str]:
    """Split a text as the treebanks do, with "n't" and "'s" as tokens."""
    text = re.sub("[“”]|``|''", '"', text.replace("’", "'"))
    text = re.sub(r"\b([Cc]an)(not)\b", r"\1 \2", text)
    return _TOKEN.findall(_CLITIC.sub(r" \1", text))


def words(text: str) -> list[str]:
    """Return the lower-cased tokens that are not punctuation."""
    return [token for token in tokens(text.lower()) if any(character.isalnum() for character in token)]


def shuffled(node: Any, rng: random.Random, key: str = "") -> Any:
    """Return a form's mapping with its keys and modifiers in another order."""
    if isinstance(node, dict):
        return {name: shuffled(node[name], rng, name) for name in rng.sample(list(node), len(node))}
    if isinstance(node, list):
        items = [shuffled(item, rng) for item in node]
        return rng.sample(items, len(items)) if key == "modifiers" else items
    return node


def ready_made(form: LogicalForm) -> int:
    """Count the words in `text` nodes, and in strings of several words other than names and compound nouns."""
    total = 0
    for node in form.walk():
        own = "" if node.kind in _NAMES_AND_COMPOUNDS else node.word
        strings = [own, *(getattr(node, key, None) or "" for key in ("det", "predeterminer", "coordinator", "bound"))]
        total += sum(len(words(string)) for string in strings if node.kind == "text" or " " in string)
    return total


def ordered_inside(form: LogicalForm) -> int:
    """Count the words of names and compound nouns of several words, whose order the form gives."""
    sizes = (len(words(node.word)) for node in form.walk() if node.kind in _NAMES_AND_COMPOUNDS and " " in node.word)
    return sum(sizes)


@dataclass(frozen=True, slots=True)
class Regenerated:
    reference: str
    output: str | None  # None where extraction or realization failed
    ready_made: int
    ordered_inside: int


def regenerate(sentences: Iterable[corpora.Sentence], realizer: Realizer) -> list[Regenerated]:
    rng, results = random.Random(0), []
    for sentence in sentences:
        try:
            form = extract_form(sentence)
            output = realizer.realize(shuffled(form.to_dict(), rng))
            results.append(Regenerated(sentence.text, output, ready_made(form), ordered_inside(form)))
        except InputError:
            results.append(Regenerated(sentence.text, None, 0, 0))
    return results


def scores(results: list[Regenerated], split: Any) -> str:
    """Return BLEU, corpus SSA (all edits over all reference tokens) and mean Melamed F. A failure is empty text."""
    pairs = [(split(result.output or ""), reference) for result in results if (reference := split(result.reference))]
    outputs, references = ([" ".join(side) for side in sides] for sides in zip(*pairs, strict=True))
    bleu = sacrebleu.corpus_bleu(outputs, [references], tokenize="none", force=True).score
    ssa = sum(metrics.ssa(output, reference) * len(reference) for output, reference in pairs)
    f = sum(metrics.melamed_f(output, [reference]) for output, reference in pairs) / len(pairs)
    return f"BLEU {bleu:.1f}  SSA {100 * ssa / sum(len(reference) for _, reference in pairs):.1f}  F {100 * f:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="*", default=["ewt", "gum-spoken", "masc-written", "masc-spoken"])
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--grammar", help="another grammar, such as one from `realizer induce --adjunction frequency`")
    parser.add_argument(
        "--show", type=int, default=0, metavar="N", help="print N outputs for sentences of 4 to 20 words"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the sample that --show prints")
    args = parser.parse_args()
    need(*args.treebanks)
    for name in args.treebanks:
        realizer = Realizer("dialog" if name.endswith("spoken") else "text", grammar=args.grammar)
        results = regenerate(corpora.treebank_split(name, args.split), realizer)
        realized = sum(result.output is not None for result in results) / len(results)
        total = sum(len(words(result.reference)) for result in results)
        given = sum(result.ready_made for result in results) / total
        inside = sum(result.ordered_inside for result in results) / total
        print(f"{name} {args.split}: {len(results):,} sentences, {realized:.2%} realized")
        print(f"  of words, {given:.2%} are ready-made and {inside:.2%} ordered inside names and compounds")
        print(f"  words only:            {scores(results, words)}")
        print(f"  case and punctuation:  {scores(results, tokens)}")
        short = [result for result in results if 4 <= len(words(result.reference)) <= 20]
        for result in random.Random(args.seed).sample(short, min(args.show, len(short))):
            print(f"< {result.reference}\n> {result.output}")


if __name__ == "__main__":
    main()
