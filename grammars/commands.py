"""The commands `realizer extract` and `realizer induce`."""

import json
import shlex
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from tqdm import tqdm

import corpora
from corpora import Sentence
from grammars import induction
from grammars.extraction import extract_form
from grammars.outputs import add_overwrite_option, save_result
from realizer import InputError
from realizer.cli.options import Parser
from realizer.documents.writing import check_output
from realizer.tag.grammar import Grammar

SHIPPED_TREEBANKS = {"text": ("ewt", "gum-text", "masc-written"), "dialog": ("gum-spoken", "masc-spoken")}


def extract(argv: list[str]) -> int:
    parser = Parser("realizer extract", description="Print each treebank sentence's logical form as JSON.")
    parser.add_argument("treebank", help="Penn brackets or CoNLL-U: a file, an archive or a folder")
    parser.add_argument("--with-text", action="store_true", help='print {"text": ..., "form": ...}')
    args = parser.parse_args(argv)
    for number, sentence in enumerate(corpora.read_treebank(args.treebank), 1):
        try:
            form = extract_form(sentence).to_dict()
        except InputError as error:
            raise error.within(f"{args.treebank}: sentence {number}") from None
        print(json.dumps({"text": sentence.text, "form": form} if args.with_text else form, ensure_ascii=False))
    return 0


def induce(argv: list[str]) -> int:
    parser = Parser(
        "realizer induce",
        description="Induce a grammar. With no treebank, use the training parts of EWT, GUM and MASC, as shipped.",
    )
    parser.add_argument("text", nargs="*", metavar="TREEBANK", help="treebanks of written text")
    parser.add_argument("--dialog", nargs="+", default=[], metavar="TREEBANK", help="treebanks of dialog")
    parser.add_argument("-o", "--output", required=True, help="the grammar file to write (gzipped JSON)")
    parser.add_argument("--adjunction", choices=list(induction.ESTIMATORS), default="log-linear")
    parser.add_argument("--licence", help="the licence to record in the file")
    add_overwrite_option(parser)
    args = parser.parse_args(argv)
    check_output(args.output, args.text + args.dialog, Grammar.load, args.overwrite)
    paths = {"text": args.text, "dialog": args.dialog}
    if args.text or args.dialog:
        sentences = {genre: chain.from_iterable(map(corpora.read_treebank, paths[genre])) for genre in paths}
        metadata = {"training data": paths, "licence": args.licence}
    else:
        corpora.require(*chain(*SHIPPED_TREEBANKS.values()))
        sentences = {genre: chain(training_sentences(genre)) for genre in paths}
        metadata = {"training data": SHIPPED_TREEBANKS, "licence": args.licence or "CC BY-SA 4.0"}
    metadata["command"] = shlex.join(["realizer", "induce", *argv])
    watched = {genre: _with_progress(each, genre) for genre, each in sentences.items()}
    grammar = induction.induce(watched, adjunction=args.adjunction, metadata=metadata)
    save_result(args.output, grammar.save, args.overwrite)
    trees = sum(len(orders) for families in grammar.trees.values() for orders in families.values())
    used, skipped = grammar.metadata["sentences"], grammar.metadata["skipped"]
    print(f"{args.output}: {trees:,} initial trees from {used:,} sentences ({skipped:,} skipped)", file=sys.stderr)
    return 0


def training_sentences(genre: str) -> Iterator[Sentence]:
    """Yield the sentences of one genre that the shipped grammar is induced from."""
    for name in SHIPPED_TREEBANKS[genre]:
        yield from corpora.treebank_split(name, "train")


def _with_progress(sentences: Iterable[Sentence], genre: str) -> Iterator[Sentence]:
    yield from tqdm(sentences, desc=genre, unit=" sentences", disable=None, leave=False)
