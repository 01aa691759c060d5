"""The check between a network and its user, tried with a writer whose drafts are scripted."""

import pytest

from neural.backend import create
from neural.writers.pipeline import CheckedBackend
from neural.writers.writer import Draft
from realizer import Context, LogicalForm, Table


class Scripted:
    name = "scripted"

    def __init__(self, *texts, own_words=False):
        self.drafts = [Draft(text, -1.0 - rank, own_words) for rank, text in enumerate(texts)]

    def draft(self, jobs, beam, constrained):
        return [self.drafts[:beam] for _ in jobs]


def checked(writer, faithful=True):
    shipped = create().forms
    return CheckedBackend(writer, shipped.grammar, shipped.frames, faithful)


CHASE = LogicalForm.from_dict(
    {
        "verb": "chase",
        "tense": "past",
        "negated": True,
        "agent": {"noun": "dog", "det": "the", "plural": True, "modifiers": ["old"]},
        "theme": {"noun": "cat", "det": "the"},
    }
)
CHASE_TEXT = "The old dogs did not chase the cat."
BAD_CLAUSES = {
    "roles swapped": "The cat did not chase the old dogs.",
    "negation lost": "The old dogs chased the cat.",
    "content word lost": "The dogs did not chase the cat.",
    "modifier moved": "The dogs did not chase the old cat.",
    "word added": "The old dogs did not chase the black cat.",
    "wrong tense": "The old dogs do not chase the cat.",
    "wrong number": "The old dog did not chase the cat.",
    "wrong verb form": "The old dogs did not chased the cat.",
    "a question": "Did the old dogs not chase the cat?",
}


@pytest.mark.parametrize("draft", BAD_CLAUSES.values(), ids=BAD_CLAUSES)
def test_a_wrong_clause_gives_way_to_the_grammar(draft):
    [best] = checked(Scripted(draft, own_words=True)).rank(CHASE, 1, None)
    assert (best.text, best.derivation.backend) == (CHASE_TEXT, "tag")


def test_a_backend_whose_drafts_all_fail_says_so_once():
    with pytest.warns(RuntimeWarning, match="every draft of the scripted backend's last 30 sentences failed") as caught:
        checked(Scripted("Cats sleep.")).rank_many([CHASE] * 70)
    assert len(caught) == 1


def test_wrong_agreement_is_refused():
    form = LogicalForm.from_dict({"verb": "bark", "agent": {"noun": "dog", "det": "the", "plural": True}})
    [best] = checked(Scripted("The dogs barks.")).rank(form, 1, None)
    assert (best.text, best.derivation.backend) == ("The dogs bark.", "tag")


def test_the_next_hypothesis_is_taken_before_the_grammar():
    [best] = checked(Scripted(BAD_CLAUSES["roles swapped"], CHASE_TEXT)).rank(CHASE, 1, None)
    assert (best.text, best.derivation.backend, best.logprob, best.form) == (CHASE_TEXT, "scripted", -2.0, CHASE)


def test_without_the_check_a_draft_is_taken_as_it_comes():
    [best] = checked(Scripted("Cats."), faithful=False).rank(CHASE, 1, None)
    assert (best.text, best.derivation.backend) == ("Cats.", "scripted")


def test_a_conversation_settles_the_dative():
    form = {"verb": "give", "agent": "I", "recipient": "you", "theme": {"noun": "refund", "det": "a"}}
    backend = checked(Scripted("I give a refund to you."))
    [best] = backend.rank(LogicalForm.from_dict(form), 1, Context())
    assert (best.text, best.constructions) == ("I give you a refund.", (("dative", "np"),))


BIRTH = Table([("Ada Lane", "place of birth", "Leeds"), ("Ada Lane", "date of birth", "1815")])
BAD_SENTENCES = {
    "value lost": "Ada Lane was born in Leeds.",
    "value invented": "Ada Lane was born in Leeds in 1815 in England.",
    "number changed": "Ada Lane was born in Leeds in 1816.",
    "another slot": "Ada Lane died in Leeds in 1815.",
    "negation added": "Ada Lane was not born in Leeds in 1815.",
    "stutter": "Ada Lane was born born in Leeds in 1815.",
    "no verb": "Ada Lane in Leeds in 1815.",
    "gender guessed": "She was born in Leeds in 1815.",
}


@pytest.mark.parametrize("draft", BAD_SENTENCES.values(), ids=BAD_SENTENCES)
def test_an_unfaithful_sentence_gives_way_to_the_grammar(draft):
    [best] = checked(Scripted(draft, own_words=True)).rank(BIRTH, 1, None)
    assert [sentence.backend for sentence in best.derivation.sentences] == ["tag"]
    assert best.text != draft


@pytest.mark.parametrize(("own_words", "backend"), [(True, "scripted"), (False, "tag")])
def test_a_sentence_that_the_grammar_does_not_derive_is_taken_only_as_own_words(own_words, backend):
    table = Table([("Ada Lane", "educated at", "Eton")])
    [best] = checked(Scripted("Ada Lane also attended Eton.", own_words=own_words)).rank(table, 1, None)
    assert [sentence.backend for sentence in best.derivation.sentences] == [backend]


WORDINGS = {
    "another wording of the frame": ("Ada Lane attended Eton.", "scripted"),
    "two wordings mixed": ("Ada Lane attended at Eton.", "tag"),
    "an article added": ("Ada Lane attended the Eton.", "tag"),
    "no verb": ("Ada Lane, educated at Eton.", "tag"),
}


@pytest.mark.parametrize(("draft", "backend"), WORDINGS.values(), ids=WORDINGS)
def test_a_draft_may_take_any_wording_that_the_grammar_derives(draft, backend):
    [best] = checked(Scripted(draft)).rank(Table([("Ada Lane", "educated at", "Eton")]), 1, None)
    assert [sentence.backend for sentence in best.derivation.sentences] == [backend]
