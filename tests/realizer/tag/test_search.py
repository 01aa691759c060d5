import itertools
import math

import pytest

from realizer import LogicalForm, Realizer
from realizer.discourse.choice import Chooser
from realizer.english.lexicon import Lexicon
from realizer.english.writing.style import Style
from realizer.tag.adjunction import Scorer
from realizer.tag.backend import _Choices
from realizer.tag.constraints import in_turn
from realizer.tag.grammar import shipped_grammar
from realizer.tag.projection.projector import Projector
from realizer.tag.search import Search, adjoin, children, leaf_sets

LEXICON = Lexicon()


def noun(word, *modifiers):
    return {"noun": word, "det": "the", "modifiers": list(modifiers)}


def prep(word, target):
    return {"prep": word, "object": target}


FORMS = {
    "dative": {"verb": "send", "agent": "I", "theme": noun("file", "new", "short"), "recipient": noun("clerk")},
    "three adverbials": {
        "verb": "meet",
        "agent": "we",
        "tense": "past",
        "modifiers": ["briefly", prep("in", "Oslo"), prep("on", "Monday")],
    },
    "choices at every level": {
        "verb": "say",
        "agent": "she",
        "modifiers": [{"conj": "when", "clause": {"verb": "call", "agent": "I", "modifiers": ["finally"]}}],
        "complement": {
            "verb": "turn",
            "particle": "off",
            "agent": "he",
            "theme": noun("lamp", {"verb": "buy", "agent": "we", "theme": {"gap": True}, "tense": "past"}),
        },
    },
}


def every_score(phrase, search):
    """Enumerate the derivations one by one, with no bound and no pruning by score."""
    scorer = Scorer(phrase, search.grammar, search.genre)
    scores = []
    for chosen, _, leaves in leaf_sets(phrase):
        states = search.initial_trees(phrase, leaves)
        for adjunct in in_turn(phrase.adjuncts):
            states = [after for state in states for after in adjoin(state, adjunct, scorer)]
        below = [every_score(child, search) for child in children(phrase, leaves)]
        scores += [chosen + state.logprob + sum(parts) for state in states for parts in itertools.product(*below)]
    return sorted(scores, reverse=True)


@pytest.mark.parametrize("k", [1, 2, 3, 7, 500])
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_k_best_equals_brute_force(form, k):
    choices = _Choices(shipped_grammar(), Chooser(LEXICON, "text"), "text", None)
    phrase = Projector(LEXICON, choices, Style()).sentence(LogicalForm.from_dict(form))
    search = Search(shipped_grammar(), LEXICON, "text", k)
    expected = every_score(phrase, search)
    assert len(expected) > 1
    assert sum(map(math.exp, expected)) <= 1 + 1e-9
    assert [derived.logprob for derived in search.best(phrase)] == pytest.approx(expected[:k])


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_rank_starts_with_the_realized_text_and_repeats_none(form):
    ranked = Realizer().rank(form, 20)
    assert ranked[0].text == Realizer().realize(form)
    assert len({each.text for each in ranked}) == len(ranked) > 1
    assert [each.logprob for each in ranked] == sorted((each.logprob for each in ranked), reverse=True)


def test_rank_does_not_move_a_word_whose_scope_would_change():
    form = {"verb": "pay", "agent": "I", "theme": noun("fee"), "modal": "can", "negated": True, "modifiers": ["only"]}
    assert len(Realizer().rank(form, 10)) == 1


def test_hundreds_of_modifiers_are_each_said_once():
    names = [f"Town{number}x" for number in range(300)]
    text = Realizer().realize({"verb": "stop", "agent": "it", "modifiers": [prep("in", name) for name in names]})
    assert all(text.count(name) == 1 for name in names)
