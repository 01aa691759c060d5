"""Compare head finding on GUM's Penn brackets with the gold dependencies of the same sentences.

python -m benchmarks.head_finding [--split dev]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator

import corpora
from benchmarks.data import need
from grammars.headed import headed_tree
from grammars.words import Word


def paired_trees(split: str) -> Iterator[tuple[Word, Word]]:
    """Yield the converted and the gold tree of each sentence whose words are the same in both files."""
    for name in ("gum-text", "gum-spoken"):
        gold = {sentence.words: sentence for sentence in corpora.read_treebank(_file(name, split, "conllu"))}
        for sentence in corpora.read_treebank(_file(name, split, "ptb")):
            if sentence.words in gold:
                yield headed_tree(sentence), headed_tree(gold[sentence.words])


def _file(name: str, split: str, extension: str) -> str:
    return str(corpora.locate(name) / f"{split}.{extension}.gz")


def arcs(root: Word) -> dict[int, tuple[int, Word]]:
    """Return each word, by its index, with the index of its head."""
    return {root.index: (-1, root)} | {child.index: (w.index, child) for w in root.walk() for child in w.children}


def main() -> None:
    """Print the share of words, punctuation aside, that agree with the gold tree, and the speed on MASC."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    split = parser.parse_args().split
    need("gum-text", "gum-spoken", "gum-brackets", "masc-written")
    right: Counter[str] = Counter()
    total = 0
    for converted, gold in paired_trees(split):
        found = arcs(converted)
        for index, (gold_head, gold_word) in arcs(gold).items():
            if gold_word.upos != "PUNCT":
                head, word = found[index]
                total += 1
                right["head"] += head == gold_head
                right["head and relation"] += head == gold_head and word.relation == gold_word.relation
                right["lemma"] += word.lemma.lower() == gold_word.lemma.lower()
                right["universal tag"] += word.upos == gold_word.upos
    print(f"{total:,} words of GUM {split}")
    for measure, count in right.items():
        print(f"{measure}: {count / total:.1%}")
    sentences = list(corpora.treebank_split("masc-written", split))
    start = time.process_time()
    for sentence in sentences:
        headed_tree(sentence)
    print(f"MASC: {len(sentences) / (time.process_time() - start):,.0f} trees a second")


if __name__ == "__main__":
    main()
