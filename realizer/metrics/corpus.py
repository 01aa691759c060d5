"""Score a corpus of plain strings. Each score carries a signature of the settings that could change it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from importlib import import_module
from itertools import zip_longest
from statistics import fmean
from typing import Any

from realizer.errors import InputError, require, shown, suggestion
from realizer.inputs.files import is_data_frame, load_tables
from realizer.metrics.strings import melamed_f, ssa
from realizer.metrics.tables import PrecisionRecall, parent_of_records, parent_t_of_records, records
from realizer.metrics.tokens import Tokens, tokenize
from realizer.metrics.wordnet import find_wordnet, load_wordnet
from realizer.version import __version__


@dataclass(frozen=True, slots=True)
class Score:
    """A corpus's score, from 0 to 100. It is the mean of `per_output`, which BLEU and chrF lack."""

    value: float
    signature: str
    precision: float | None = None
    recall: float | None = None
    per_output: tuple[float, ...] | None = field(default=None, repr=False)


def score(
    outputs: Iterable[str],
    references: Iterable[str | Sequence[str]] | None = None,
    tables: Iterable[object] | None = None,
    metrics: Iterable[str] | None = None,
    *,
    lowercase: bool = True,
) -> dict[str, Score]:
    """Score outputs against their references (one or several each), their tables, or both.

    `metrics` are names from `METRICS`. By default they are all that the arguments allow, but METEOR and ROUGE.
    """
    corpus = _Corpus(outputs, references, tables, lowercase)
    given = {name for name, items in (("references", references), ("tables", tables)) if items is not None}
    if metrics is None:
        metrics = [name for name, (_, needs) in _METRICS.items() if needs <= given and name not in ("meteor", "rouge")]
    names = [metrics] if isinstance(metrics, str) else _listed(metrics, "metrics")
    if not given:
        raise InputError("expected references, tables or both, got neither")
    for name in names:
        if name not in METRICS:
            raise InputError(
                f"expected one of {', '.join(METRICS)}, got {shown(name)}{suggestion(name, METRICS)}", "metrics"
            )
        if missing := _METRICS[name][1] - given:
            raise InputError(f"{name} needs {' and '.join(sorted(missing))}", "metrics")
    return {name: _METRICS[name][0](corpus) for name in names}


class _Corpus:
    """The checked arguments, tokenised at most once."""

    def __init__(self, outputs: object, references: object, tables: object, lowercase: bool) -> None:
        self.outputs: list[str] = _listed(outputs, "outputs")
        if not self.outputs:
            raise InputError("expected at least one output, got none", "outputs")
        for index, output in enumerate(self.outputs):
            if not isinstance(output, str):
                raise InputError(f"expected a string, got {shown(output)}", f"outputs[{index}]")
        self.references = [
            _texts(texts, f"references[{i}]") for i, texts in enumerate(self._aligned(references, "references"))
        ]
        self.tables = self._aligned(load_tables(tables) if is_data_frame(tables) else tables, "tables")
        self.lowercase = lowercase
        self.tokenize = partial(tokenize, lowercase=lowercase)

    def _aligned(self, items: object, path: str) -> list[Any]:
        listed = [] if items is None else _listed(items, path)
        if items is not None and len(listed) != len(self.outputs):
            raise InputError(f"expected one for each of the {len(self.outputs):,} outputs, got {len(listed):,}", path)
        return listed

    @cached_property
    def output_tokens(self) -> list[list[str]]:
        return [self.tokenize(output) for output in self.outputs]

    @cached_property
    def pairs(self) -> list[tuple[list[str], list[list[str]]]]:
        references = ([self.tokenize(text) for text in texts] for texts in self.references)
        return list(zip(self.output_tokens, references, strict=True))

    @cached_property
    def records(self) -> list[list[Tokens]]:
        split = []
        for index, table in enumerate(self.tables):
            try:
                split.append(records(table, self.tokenize))
            except InputError as error:
                raise error.within(f"tables[{index}]") from None
        return split

    def mean(self, settings: str, fractions: Iterable[float], *, references: bool = True, **parts: float) -> Score:
        counts = {len(texts) for texts in self.references}
        nrefs = f"|nrefs:{counts.pop() if len(counts) == 1 else 'var'}" if references else ""
        case = "lc" if self.lowercase else "mixed"
        scores = tuple(100 * fraction for fraction in fractions)
        signature = f"{settings}{nrefs}|case:{case}|tok:words|mean:outputs|version:{__version__}"
        return Score(fmean(scores), signature, per_output=scores, **parts)

    def mean_f(self, settings: str, scores: Sequence[PrecisionRecall], *, references: bool = True) -> Score:
        precisions, recalls, fs = zip(*scores, strict=True)
        return self.mean(
            settings, fs, references=references, precision=100 * fmean(precisions), recall=100 * fmean(recalls)
        )


def _listed(items: object, path: str) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise InputError(f"expected a list, got {shown(items)}", path)
    return list(items)


def _texts(given: object, path: str) -> list[str]:
    texts = [given] if isinstance(given, str) else _listed(given, path)
    if not all(isinstance(text, str) for text in texts) or not any(text.strip() for text in texts):
        raise InputError(f"expected one or more texts that are not blank, got {shown(given)}", path)
    return [text for text in texts if text.strip()]


def _sacrebleu(name: str, corpus: _Corpus, **options: bool) -> Score:
    metric = getattr(import_module("sacrebleu.metrics"), name)(lowercase=corpus.lowercase, **options)
    result = metric.corpus_score(corpus.outputs, list(zip_longest(*corpus.references)))
    return Score(result.score, f"{name.lower()}|{metric.get_signature().format().replace('version:', 'sacrebleu:')}")


def _meteor(corpus: _Corpus) -> Score:
    import nltk
    from nltk.translate.meteor_score import meteor_score

    wordnet = load_wordnet(find_wordnet())
    stemmer = nltk.PorterStemmer()
    stemmer.stem = lru_cache(maxsize=100_000)(partial(stemmer.stem, to_lowercase=corpus.lowercase))
    scores = (meteor_score(references, output, str, stemmer, wordnet) for output, references in corpus.pairs)
    return corpus.mean(f"meteor|nltk:{nltk.__version__}|wordnet:{wordnet.version}", scores)


class _Tokenized:
    """Hands rouge-score our tokens, since its own tokenizer drops every letter outside ASCII."""

    @staticmethod
    def tokenize(tokens: Tokens) -> list[str]:
        return [token for token in tokens if token[0].isalnum()]


def _rouge(corpus: _Corpus) -> Score:
    scorer = require("rouge_score.rouge_scorer", "rouge").RougeScorer(["rougeL"], tokenizer=_Tokenized)
    scores = [PrecisionRecall(*scorer.score_multi(references, output)["rougeL"]) for output, references in corpus.pairs]
    return corpus.mean_f("rouge|type:L|stem:no|marks:no", scores)


def _ssa(corpus: _Corpus) -> Score:
    return corpus.mean("ssa", (max(ssa(output, text) for text in texts) for output, texts in corpus.pairs))


def _melamed(exponent: int, corpus: _Corpus) -> Score:
    return corpus.mean(f"melamed|exponent:{exponent}", (melamed_f(*pair, exponent) for pair in corpus.pairs))


def _parent(corpus: _Corpus) -> Score:
    scores = [parent_of_records(*pair, table, 0.5) for pair, table in zip(corpus.pairs, corpus.records, strict=True)]
    return corpus.mean_f("parent|entail:overlap|lambda:0.5", scores)


def _parent_t(corpus: _Corpus) -> Score:
    scores = list(map(parent_t_of_records, corpus.output_tokens, corpus.records))
    return corpus.mean_f("parent-t|entail:overlap", scores, references=False)


_METRICS: dict[str, tuple[Callable[[_Corpus], Score], set[str]]] = {
    "bleu": (partial(_sacrebleu, "BLEU", force=True), {"references"}),
    "chrf": (partial(_sacrebleu, "CHRF"), {"references"}),
    "meteor": (_meteor, {"references"}),
    "rouge": (_rouge, {"references"}),
    "ssa": (_ssa, {"references"}),
    "melamed": (partial(_melamed, 1), {"references"}),
    "melamed2": (partial(_melamed, 2), {"references"}),
    "parent": (_parent, {"references", "tables"}),
    "parent-t": (_parent_t, {"tables"}),
}
METRICS = tuple(_METRICS)
