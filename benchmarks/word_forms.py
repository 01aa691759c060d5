"""Check inflection and a/an against the words that people wrote in EWT and GUM.

python -m benchmarks.word_forms [--split dev] [--errors]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator

import corpora
from benchmarks.data import need
from corpora import Token
from realizer.english.lexicon import Lexicon

TREEBANKS = ("ewt", "gum-text", "gum-spoken")
_DEGREES = {"JJR": "comparative", "RBR": "comparative", "JJS": "superlative", "RBS": "superlative"}


def predictions(lexicon: Lexicon, split: str) -> Iterator[tuple[str, str, str, str]]:
    """Yield the kind, the input, our form and the written form of each inflected word and each article."""
    for sentence in (sentence for name in TREEBANKS for sentence in corpora.treebank_split(name, split)):
        tokens = sentence.tokens or ()
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            if "Typo" in token.feats or "Abbr" in token.feats or "Style" in token.feats:
                continue
            if token.form.lower() in ("a", "an") and token.deprel == "det" and following:
                rest = " ".join(word.form for word in tokens[token.id : token.id + 2])
                rest = rest.replace(" ", "", 1) if following.upos in ("PUNCT", "SYM") else rest
                yield "a/an", following.form, lexicon.article(rest), token.form.lower()
            elif inflected := _inflect(lexicon, token):
                yield inflected[0], f"{token.lemma}/{token.xpos}", inflected[1].lower(), token.form.lower()


def _inflect(lexicon: Lexicon, token: Token) -> tuple[str, str] | None:
    lemma, tag = token.lemma, token.xpos
    if tag == "NNS":
        return "plurals", lexicon.plural(lemma)
    if tag in ("VBZ", "VBD", "VBN", "VBG") and lemma != "be" and token.form[0].isalpha():  # "be" needs its subject
        return "verb forms", lexicon.verb_form(lemma, tag)
    if tag in _DEGREES and lemma not in ("more", "most", "less", "least"):
        return "degrees", lexicon.graded(lemma, _DEGREES[tag]) or ""
    return None


def main() -> None:
    """Print the share of each kind that matches. Words that the treebank marks as typos or slang are left out."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("train", "dev", "test"), default="test")
    parser.add_argument("--errors", action="store_true", help="list the mismatches")
    options = parser.parse_args()
    need(*TREEBANKS)
    totals: Counter[str] = Counter()
    errors: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for kind, given, ours, written in predictions(Lexicon(), options.split):
        totals[kind] += 1
        if ours != written:
            errors[kind][f"{given}: {ours}, written {written}"] += 1
    for kind, total in sorted(totals.items()):
        print(f"{kind}: {1 - errors[kind].total() / total:.2%} of {total:,}")
        for error, count in errors[kind].most_common() if options.errors else ():
            print(f"    {count} {error}")


if __name__ == "__main__":
    main()
