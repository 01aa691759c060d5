"""The form of clause that each verb, adjective and noun governs: our own lists, then the treebanks, then VerbNet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from grammars.lexicon.verbnet import Sense, clause_frames
from grammars.lexicon.word_lists import labels, read_lists
from grammars.words import Word
from realizer.english.word_table import Row

Governor = tuple[str, str, bool]  # the lemma, its kind, and whether a noun phrase stands before the clause

_KINDS = {"VERB": "verb", "ADJ": "adj", "NOUN": "noun"}
_FEWEST_EXAMPLES = 3
_LEAST_SHARE = 0.6
_VERBNET_PREFERENCE = ("infinitive", "finite", "gerund")


def complement_table(verbnet: Mapping[str, list[Sense]], trees: Iterable[Word]) -> dict[str, Row]:
    """Return, for each "lemma/kind", its form without an object and with one."""
    forms = _from_verbnet(verbnet) | _from_treebanks(trees) | _from_lists()
    governors = {(lemma, kind) for lemma, kind, _ in forms}
    table: dict[str, Row] = {}
    for lemma, kind in governors:
        alone, with_object = forms.get((lemma, kind, False)), forms.get((lemma, kind, True))
        table[f"{lemma}/{kind}"] = [alone or with_object or "", with_object or alone or ""]
    return table


def _from_lists() -> dict[Governor, str]:
    return {
        (word, section.removesuffix("_with_object"), section.endswith("_with_object")): form
        for section, lists in read_lists("complements").items()
        for word, form in labels(lists).items()
    }


def _from_verbnet(verbnet: Mapping[str, list[Sense]]) -> dict[Governor, str]:
    forms = {}
    for verb, senses in verbnet.items():
        frames = set(clause_frames(senses))
        for has_object in (False, True):
            known = sorted(form for with_object, form in frames if with_object == has_object)
            if known:
                forms[verb, "verb", has_object] = next((f for f in _VERBNET_PREFERENCE if f in known), known[0])
    return forms


def _from_treebanks(trees: Iterable[Word]) -> dict[Governor, str]:
    seen: defaultdict[Governor, Counter[str]] = defaultdict(Counter)
    for word in (word for tree in trees for word in tree.walk() if word.upos in _KINDS and word.lemma.isalpha()):
        kind = _KINDS[word.upos]
        relations = {"verb": ("xcomp", "ccomp"), "adj": ("xcomp", "ccomp", "advcl"), "noun": ("acl",)}[kind]
        for clause in word.dependents(*relations):
            form = _clause_form(clause)
            if form and clause.index > word.index and (kind == "verb" or form not in ("bare", "gerund")):
                lemma = " ".join(part.lemma.lower() for part in [word, *word.dependents("compound:prt")])
                between = word.dependents("obj", "iobj", "nsubj:pass") or clause.dependents("nsubj", "nsubj:pass")
                seen[lemma, kind, kind == "verb" and bool(between)][form] += 1
    forms = {}
    for governor, counts in seen.items():
        form, count = max(sorted(counts.items()), key=lambda item: item[1])
        if count >= _FEWEST_EXAMPLES and count >= _LEAST_SHARE * counts.total():
            forms[governor] = form
    return forms


def _clause_form(clause: Word) -> str | None:
    marks = [mark.lemma.lower() for mark in clause.dependents("mark")]
    tag = [*clause.dependents("aux", "aux:pass", "cop"), clause][0].xpos
    if tag == "VBG":
        subordinate = len(marks) > 1 or not {"after", "before", "by", "when", "while", "without"}.isdisjoint(marks)
        return None if subordinate else " ".join([*marks, "gerund"])
    if tag == "VB":
        return "infinitive" if "to" in marks else "bare" if clause.relation == "xcomp" else None
    is_finite = tag in ("VBZ", "VBP", "VBD", "MD") and (marks == ["that"] or (not marks and clause.relation == "ccomp"))
    return "finite" if is_finite else None
