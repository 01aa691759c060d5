"""How well the shipped realizer's probability of V-NP-NP follows people's preferences in DAIS (Hawkins et al. 2020)."""

import csv
from math import exp
from typing import Any

from lemminflect import getLemma
from scipy.stats import spearmanr

from benchmarks.data import need
from benchmarks.dative.data import print_table
from corpora import locate
from realizer import Realizer
from realizer.documents.text import read_lines

Form = dict[str, Any]

_DETERMINERS = {"the": "the", "a": "a", "an": "a", "some": "some", "another": "another"}
_LEMMAS = {"snuck": "sneak"}  # unknown to lemminflect
_ALTERNATIVES = 10


def form_of(sentence: str) -> Form:
    """Return the form of a DAIS sentence: a name, a verb in the past, a theme, *to* and a recipient."""
    start, _, recipient = sentence.rpartition(" to ")
    agent, verb, *theme = start.split()
    roles = {"agent": agent, "theme": _phrase(theme), "recipient": _phrase(recipient.split())}
    return {"verb": _LEMMAS.get(verb) or getLemma(verb, "VERB")[0], "tense": "past", **roles}


def _phrase(words: list[str]) -> Form | str:
    match words:
        case ["him" | "her" | "them" as pronoun]:
            return pronoun
        case ["something"]:
            return {"pronoun": "something"}
        case [det, noun, "from" | "wearing" | "who" as first, *rest]:
            return _noun([det, noun]) | {"modifiers": [_modifier([first, *rest])]}
    return _noun(words)


def _noun(words: list[str]) -> Form:
    *before, head = words
    lemma = getLemma(head, "NOUN")[0] if head.endswith("s") else head
    form: Form = {"noun": lemma, "plural": lemma != head}
    if before and before[0] in (*_DETERMINERS, "her"):
        first = before.pop(0)
        form |= {"owner": "she"} if first == "her" else {"det": _DETERMINERS[first]}
    return form | {"modifiers": before}


def _modifier(words: list[str]) -> Form:
    match words:
        case ["from", *place]:
            return {"prep": "from", "object": _noun(place)}
        case ["wearing", *thing]:
            return {"verb": "wear", "form": "gerund", "theme": _noun(thing)}
        case [_, _, "wearing", *thing]:
            return {"verb": "wear", "tense": "past", "progressive": True, "agent": {"gap": True}, "theme": _noun(thing)}
    return {"verb": "be", "tense": "past", "agent": {"gap": True}, "attribute": _modifier(words[2:])}


def double_object_probability(realizer: Realizer, form: Form) -> float:
    """Return the share of V-NP-NP in the probability of the form's best realizations."""
    ranked = realizer.rank(form, n=_ALTERNATIVES)
    double = sum(exp(each.logprob) for each in ranked if ("dative", "np") in each.constructions)
    return double / sum(exp(each.logprob) for each in ranked)


def main() -> None:
    need("dais")
    pairs = list(csv.DictReader(read_lines(next(locate("dais").glob("pairs.csv*")))))
    forms = [form_of(pair["PDsentence"]) for pair in pairs]
    realizers = {
        "realizer (dialog, the default)": Realizer(),
        "realizer (text)": Realizer(genre="text"),
        "realizer without the classifier": Realizer(choices=False),
    }
    scores = {name: [double_object_probability(each, form) for form in forms] for name, each in realizers.items()}
    scores["GPT-2 large"] = [float(pair["gpt2-large_ratio"]) for pair in pairs]
    people = [float(pair["BehavDOpreference"]) for pair in pairs]
    rows = [(name, f"{spearmanr(values, people).statistic:.3f}") for name, values in scores.items()]
    print_table(f"DAIS, {len(pairs):,} pairs: correlation with people's preference", ("Model", "Spearman"), rows)


if __name__ == "__main__":
    main()
