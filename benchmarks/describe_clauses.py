"""How many of EWT's short clauses the network writes itself, and how close they are to the originals."""

import argparse

import corpora
import grammars
from benchmarks.data import need
from neural.backend import create
from realizer import Realizer, metrics
from realizer.forms.nodes import is_clausal

LENGTHS = (10, 15)  # words, not counting punctuation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model", help="a model's folder, in place of the shipped one")
    options = parser.parse_args()
    need("ewt")
    clauses = []
    for sentence in corpora.treebank_split("ewt", options.split):
        length = sum(any(map(str.isalnum, word)) for word in sentence.words)
        if length <= max(LENGTHS) and is_clausal(form := grammars.extract_form(sentence)):
            clauses.append((length, form, sentence.text))
    outputs = [ranked[0] for ranked in create(options.model).rank_many([form for _, form, _ in clauses])]
    grammar = Realizer(genre="text")
    print("| Most words | Clauses | Written by the network | Same as the TAG's best | BLEU | The TAG's BLEU |")
    print("|---|---|---|---|---|---|")
    for most in LENGTHS:
        rows = [(form, text, output) for (n, form, text), output in zip(clauses, outputs, strict=True) if n <= most]
        own, derived = [output.text for _, _, output in rows], [grammar.realize(form) for form, _, _ in rows]
        written = sum(output.derivation.backend != "tag" for _, _, output in rows) / len(rows)
        same = sum(a == b for a, b in zip(own, derived, strict=True)) / len(rows)
        references = [[text] for _, text, _ in rows]
        bleu = [
            metrics.score(texts, references, metrics=["bleu"], lowercase=True)["bleu"].value for texts in (own, derived)
        ]
        print(f"| {most} | {len(rows)} | {written:.1%} | {same:.1%} | {bleu[0]:.1f} | {bleu[1]:.1f} |")


if __name__ == "__main__":
    main()
