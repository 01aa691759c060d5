"""Fill in what a treebank leaves out: lemmas, universal and Penn tags, and features."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from realizer.english import lemmas
from realizer.english.spelling import doubles_last_letter, with_case_of

FINITE_TAGS = frozenset({"VBD", "VBP", "VBZ", "MD"})
PUNCTUATION_TAGS = frozenset(""", . : `` '' " ' -LRB- -RRB- -LSB- -RSB- HYPH NFP LS""".split())
AUXILIARY_RELATIONS = ("aux", "aux:pass", "cop")


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: label for label, words in table.items() for word in words.split()}


_UNIVERSAL = dict.fromkeys(PUNCTUATION_TAGS, "PUNCT") | _by_word(
    {
        "NOUN": "NN NNS",
        "PROPN": "NNP NNPS ADD",
        "VERB": "VB VBD VBG VBN VBP VBZ",
        "AUX": "MD",
        "ADJ": "JJ JJR JJS AFX",
        "ADV": "RB RBR RBS WRB",
        "PRON": "PRP PRP$ WP WP$ EX",
        "DET": "DT PDT WDT",
        "ADP": "IN RP TO",
        "CCONJ": "CC",
        "NUM": "CD",
        "PART": "POS",
        "INTJ": "UH",
        "SYM": "SYM $ #",
    }
)
_PENN = {"NOUN": "NN", "PROPN": "NNP", "ADJ": "JJ", "ADV": "RB", "PRON": "PRP", "DET": "DT", "ADP": "IN", "SCONJ": "IN"}
_PENN |= {"CCONJ": "CC", "NUM": "CD", "INTJ": "UH", "SYM": "SYM", "PART": "RB", "PUNCT": ","}
_UNIVERSAL_BY_RELATION = _by_word(
    {
        "VERB": "root ccomp xcomp advcl acl csubj parataxis",
        "AUX": "aux cop",
        "ADJ": "amod",
        "ADV": "advmod",
        "DET": "det",
        "ADP": "case",
        "SCONJ": "mark",
        "CCONJ": "cc",
        "NUM": "nummod",
        "INTJ": "discourse",
        "PUNCT": "punct",
        "PRON": "expl",
    }
)
_APOSTROPHE = re.compile(r"’|\?(?=[a-z]{1,2}$)")  # MASC has "n?t" where an encoding was lost
_PERSONAL = "i me you he him she her it we us they them"
_INDEFINITE = frozenset(a + b for a in ("some", "any", "no", "every") for b in ("one", "body", "thing")) | {"none"}
_MODALS = "can could may might must shall should will would ought ca wo sha 'll"
_CLOSED_CLASS_TAGS = _by_word(
    {
        "PRP$": "my your his its our their",
        "WP": "who whom what whoever whatever",
        "WP$": "whose",
        "WDT": "which whichever",
        "WRB": "when where why how whenever wherever",
        "DT": "this that these those some any all both each either neither another",
    }
)
_FUNCTION_LEMMAS = _by_word(
    {
        "I": "i me",
        "he": "him",
        "we": "us 's",
        "they": "them 'em em",
        "you": "u ya",
        "who": "whom",
        "a": "an",
        "this": "these",
        "that": "those",
        "not": "n't nt",
        "to": "na ta",
        "can": "ca",
        "will": "wo 'll ll",
        "shall": "sha",
        "would": "'d d",
    }
)
_VERB_LEMMAS = _by_word(
    {
        "be": "am is are was were been being 'm m 're re 's s ai",
        "have": "'ve ve 'd d",
        "go": "gon",
        "want": "wan",
        "get": "got",
    }
)
_FEATURES: dict[str, Mapping[str, str]] = {
    tag: MappingProxyType(dict(pair.split("=") for pair in features.split()))
    for tag, features in _by_word(
        {
            "Number=Sing": "NN NNP",
            "Number=Plur": "NNS NNPS",
            "Degree=Pos": "JJ",
            "Degree=Cmp": "JJR RBR",
            "Degree=Sup": "JJS RBS",
            "Poss=Yes": "PRP$ WP$",
            "VerbForm=Inf": "VB",
            "VerbForm=Fin": "MD",
            "VerbForm=Fin Tense=Past": "VBD",
            "VerbForm=Fin Tense=Pres": "VBP",
            "VerbForm=Fin Tense=Pres Number=Sing Person=3": "VBZ",
            "VerbForm=Part Tense=Past": "VBN",
            "VerbForm=Part Tense=Pres": "VBG",
        }
    ).items()
}
_NO_FEATURES: Mapping[str, str] = MappingProxyType({})


def features_of(tag: str) -> dict[str, str]:
    """Return the features that a Penn tag implies."""
    return dict(_FEATURES.get(tag, _NO_FEATURES))


@lru_cache(maxsize=100_000)
def lemma_of(form: str, tag: str) -> str:
    """Return the lemma of a word with a Penn tag, as the English Web Treebank writes lemmas."""
    lower = _APOSTROPHE.sub("'", form.lower())
    if tag in ("NNP", "NNPS", "ADD", "SYM", "FW", "$") or tag in PUNCTUATION_TAGS:
        return form
    if tag == "CD":
        return lower if lemmas.word_classes(lower) and not form.isupper() else form
    if tag.startswith("VB"):
        return _VERB_LEMMAS.get(lower) or (lower if tag in ("VB", "VBP") else _verb_lemma(lower, tag))
    if not tag.startswith(("NN", "JJ")) and tag not in ("RBR", "RBS"):
        personal = {"POS": "'s", "PRP": "she" if lower == "her" else None}.get(tag)
        return personal or _FUNCTION_LEMMAS.get(lower, lower)
    lemma = lower
    if tag == "NNS":
        lemma = _singular(lower)
    elif tag in ("JJR", "JJS", "RBR", "RBS") and lower not in ("more", "most", "less", "least"):
        lemma = lemmas.graded_lemma(lower) or lower
        lemma = "well" if lemma == "good" and tag.startswith("RB") else "good" if lemma == "well" else lemma
    classes = lemmas.word_classes(lemma)
    keeps_capitals = classes == {"proper"} or (not form[1:].islower() and (len(lemma) <= 3 or not classes))
    return with_case_of(form, lemma) if keeps_capitals else lemma


def _singular(plural: str) -> str:
    prefix, hyphen, last = plural.rpartition("-")
    if known := lemmas.noun_lemma(last):
        return prefix + hyphen + known
    if "noun" in lemmas.word_classes(plural):
        return plural
    if plural.endswith("ies") and len(plural) > 4:
        return plural[:-3] + "y"
    return plural[:-2] if plural.endswith(("sses", "xes", "ches", "shes", "'s")) else plural.removesuffix("s") or plural


def _verb_lemma(form: str, tag: str) -> str:
    prefix, hyphen, last = form.rpartition("-")
    for guess in (tag, "VBN", "VBD", "VBZ", "VBG"):  # a past and a participle are often mistaken for each other
        if known := lemmas.verb_lemma(last, guess):
            return prefix + hyphen + known
    if tag == "VBZ":
        return _singular(form)
    stem = form.removesuffix("ing" if tag == "VBG" else "ed")
    if stem == form or len(stem) < 3 or "verb" in lemmas.word_classes(form):
        return form
    if stem[-1] == stem[-2] and ("verb" in lemmas.word_classes(stem[:-1]) or stem[-1] not in "flsz"):
        return stem[:-1]  # also the British "cancelled"
    if stem.endswith("i") and tag != "VBG":
        return stem[:-1] + "y"
    silent_e = stem.endswith(("at", "iz", "is", "v", "c", "u", "bl", "dg")) or doubles_last_letter(stem)
    return stem + "e" * silent_e


def universal_tag(tag: str, lemma: str, relation: str) -> str:
    """Return the universal tag of a word with a Penn tag, or with only a relation."""
    if tag == "_":
        if lemma.lower() in _PERSONAL.split():
            return "PRON"
        return _UNIVERSAL_BY_RELATION.get(relation.partition(":")[0], "NOUN")
    universal = _UNIVERSAL.get(tag, "X")
    if relation in AUXILIARY_RELATIONS:
        return "AUX"
    if lemma == "not" or (tag == "TO" and relation != "case"):
        return "PART"
    if universal == "ADP" and relation in ("mark", "advmod"):
        return "SCONJ" if relation == "mark" else "ADV"
    stands_alone = not relation.startswith(("det", "cc")) and lemma in ("this", "that", "which", "what", "whatever")
    if (universal in ("DET", "ADP") and stands_alone) or (tag == "NN" and lemma in _INDEFINITE):
        return "PRON"
    return "DET" if tag == "WP" and relation == "det" else universal


def penn_tag(form: str, universal: str, features: Mapping[str, str], relation: str) -> str:
    """Return the Penn tag of a word from its universal tag, its features if it has any, and its spelling."""
    lower = _APOSTROPHE.sub("'", form.lower())
    if universal in ("VERB", "AUX"):
        return "MD" if universal == "AUX" and lower in _MODALS.split() else _verb_tag(lower, features)
    if universal in ("NOUN", "PROPN"):
        plural = features.get("Number") == "Plur" if features else universal == "NOUN" and lemmas.noun_lemma(lower)
        return _PENN[universal] + "S" * bool(plural)
    if universal == "PRON" and relation.endswith(":poss") and lower != "whose":
        return "PRP$"
    if universal in ("PRON", "DET", "ADV") and lower in _CLOSED_CLASS_TAGS:
        return "WDT" if features.get("PronType") == "Rel" and lower == "that" else _CLOSED_CLASS_TAGS[lower]
    if universal in ("ADJ", "ADV"):
        return _PENN[universal] + {"Cmp": "R", "Sup": "S"}.get(features.get("Degree", ""), "")
    special = {("to", "mark"): "TO", ("there", "expl"): "EX", ("'s", "case"): "POS", ("'", "case"): "POS"}
    if universal == "PUNCT" and form in (".", "?", "!"):
        return "."
    other = "NN" if lower in _INDEFINITE else "RP" if relation == "compound:prt" else _PENN.get(universal, "FW")
    return special.get((lower, relation), other)


def _verb_tag(form: str, features: Mapping[str, str]) -> str:
    fixed = {"am": "VBP", "'m": "VBP", "are": "VBP", "'re": "VBP", "'s": "VBZ", "were": "VBD", "be": "VB"}
    kind, tense = features.get("VerbForm"), features.get("Tense")
    if form in fixed:
        return fixed[form]
    if kind == "Inf" or features.get("Mood") == "Imp":
        return "VB"
    if tense == "Past":
        return "VBN" if kind == "Part" else "VBD"
    if kind in ("Ger", "Part"):
        return "VBG"
    tags = ("VBZ", "VBG") if tense else ("VBZ", "VBG", "VBD", "VBN")
    by_spelling = next((tag for tag in tags if lemmas.verb_lemma(form, tag) not in (None, form)), None)
    return by_spelling or ("VBD" if form.endswith("ed") and not lemmas.word_classes(form) else "VBP")
