"""The walk over a Penn tree that finds each phrase's head, from the words up."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from grammars.penn.clauses import head_clause, head_subordinate
from grammars.penn.coordination import CONJUNCTIONS, group_coordinations
from grammars.penn.expressions import join_fixed_expressions
from grammars.penn.modifiers import head_modifier, head_prepositional
from grammars.penn.movement import OWN_FUNCTIONS, restore
from grammars.penn.nominals import head_nominal
from grammars.penn.phrases import NOUNS, PREPOSITIONAL, VERBS, Constituent, attach, read_phrase
from grammars.tags import AUXILIARY_RELATIONS, FINITE_TAGS, features_of, universal_tag
from grammars.words import Word
from realizer.errors import InputError

_HEAD_FINDERS: dict[str, Callable[[Constituent], Constituent]] = {
    **dict.fromkeys(("NP", "WHNP", "NML", "NX", "NAC", "QP"), head_nominal),
    **dict.fromkeys(PREPOSITIONAL, head_prepositional),
    **dict.fromkeys(("ADJP", "WHADJP", "ADVP", "WHADVP", "PRT", "CONJP"), head_modifier),
    "SBAR": head_subordinate,
}  # any other phrase is read as a clause or a fragment
_CLOSING_MARKS = {"``": "''", '"': '"', "-LRB-": "-RRB-", "-LSB-": "-RSB-"}


def convert(tree: Any) -> Word:
    """Return the headed tree of an `nltk.Tree` in Penn Treebank style. Function tags and traces are used if present."""
    words: list[Word] = []
    try:
        root = read_phrase(tree, words)
        if root is None or not words:
            raise InputError("expected a tree that holds a word")
        restore(root)
        _find_head(root)
    except RecursionError:
        raise InputError("the tree is nested too deeply") from None
    root.head.relation = "root"
    join_fixed_expressions(words)
    for word in words:
        word.children.sort(key=attrgetter("index"))
        word.upos = universal_tag(word.xpos, word.lemma, word.relation)
        word.feats = features_of(word.xpos)
    for word in words:
        _mark_verb(word)
    return root.head


def _mark_verb(word: Word) -> None:
    """Record what the tags of single words cannot show: commands, passives, and auxiliaries whose verb is left out."""
    if word.xpos not in VERBS and "IMP" not in word.functions:
        return
    complete = word.dependents("obj", "xcomp", "ccomp", "obl", "compound:prt", "aux", "mark")
    elliptical = word.lemma in ("do", "have") and word.xpos in FINITE_TAGS and not complete
    if (word.lemma == "be" and not word.dependents("expl")) or (elliptical and word.relation != "acl:relcl"):
        word.upos = "AUX"
    if word.dependents("aux:pass", "obl:agent"):
        word.feats = {**word.feats, "Voice": "Pass"}
    first = [*word.dependents(*AUXILIARY_RELATIONS), word][0]
    alone = word.relation == "root" and not word.dependents("nsubj", "mark", "expl")
    if first.xpos == "VB" and ("IMP" in word.functions or alone):
        first.feats = {"Mood": "Imp", "VerbForm": "Fin"}


def _find_head(phrase: Constituent) -> None:
    if phrase.word is None:
        for child in phrase.children:
            _find_head(child)
        _join_children(phrase)
    if phrase.functions:
        phrase.head.functions |= phrase.functions - OWN_FUNCTIONS


def _join_children(phrase: Constituent) -> None:
    if len(phrase.children) > 2:
        _group_hyphenated(phrase)
        group_coordinations(phrase)
        for child in phrase.children:
            if child.word is None:
                _join_conjuncts(child, phrase.category)
    children = phrase.children
    if len(children) == 1 or all(child.is_punctuation() for child in children):
        head = children[0]
        phrase.category = head.category if head.is_punctuation() and phrase.category != "LST" else phrase.category
    else:
        head = _HEAD_FINDERS.get(phrase.category, head_clause)(phrase)
    if phrase.category == "UCP" or (phrase.category == head.category == "SBAR"):
        phrase.functions |= head.functions & OWN_FUNCTIONS
    phrase.word = head.head
    _attach_punctuation(children, head)


def _group_hyphenated(phrase: Constituent) -> None:
    """Make "anti - war" one modifier where a flat noun phrase leaves its three tokens loose."""
    children = phrase.children
    place = 1
    while phrase.category == "NP" and place < len(children) - 1 and len(children) > 3:
        left, hyphen, right = parts = children[place - 1 : place + 2]
        if hyphen.category == "HYPH" and not left.is_punctuation() and not right.is_punctuation():
            group = Constituent("NML" if right.category in NOUNS else "ADJP", parts)
            _join_children(group)
            children[place - 1 : place + 2] = [group]
        else:
            place += 1


def _join_conjuncts(coordination: Constituent, category: str) -> None:
    """Attach each later conjunct to the first, and whatever stands between two to the second of them."""
    first = coordination.conjuncts[0]
    if first.word is None:
        _join_conjuncts(first, category)
    pending: list[Constituent] = []
    for child in coordination.children[1:]:
        if child not in coordination.conjuncts:
            pending.append(child)
            continue
        links = [each for each in pending if each.is_punctuation() or each.category in (*CONJUNCTIONS, "SYM")]
        conjunct = Constituent(category, [*(each for each in pending if each not in links), child])
        _join_children(conjunct)
        for link in links:
            attach(conjunct.head, link.head, "punct" if link.is_punctuation() else "cc")
        attach(first.head, conjunct.head, "conj")
        pending = []
    coordination.word = first.head


def _attach_punctuation(children: list[Constituent], head: Constituent) -> None:
    """Quotes and brackets go to the one phrase that they enclose, if there is one; other marks go to the head."""
    hosts: dict[Constituent, Constituent] = {}
    for place, mark in enumerate(children):
        if mark is head or not mark.is_punctuation():
            continue
        if closing := _CLOSING_MARKS.get(mark.category):
            inside = [child for child in children[place + 1 : place + 5] if child.category not in (",", ".")]
            if (
                mark not in hosts
                and len(inside) > 1
                and inside[1].category == closing
                and not inside[0].is_punctuation()
            ):
                hosts[mark] = hosts[inside[1]] = inside[0]
        attach(hosts.get(mark, head).head, mark.head, "punct")
