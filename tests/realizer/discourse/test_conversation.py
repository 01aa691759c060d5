import math

import pytest

from realizer import Context, Realizer

REALIZER = Realizer()
GIFT = {"verb": "give", "tense": "past", "agent": "we", "recipient": "Maria", "theme": {"noun": "ticket", "det": "a"}}
TICKETS = {"noun": "ticket", "plural": True}

BEFORE = {
    "the recipient, in text": ("What did you do for Maria?", "We gave Maria a ticket."),
    "the theme, in text": ("Did you give any tickets to the guests?", "We gave a ticket to Maria."),
    "the recipient, in a form": ({"verb": "complain", "agent": "Maria"}, "We gave Maria a ticket."),
    "the theme, in a form": (
        {"verb": "send", "agent": "I", "theme": TICKETS, "recipient": "Tom", "dative": "pp"},
        "We gave a ticket to Maria.",
    ),
}


@pytest.mark.parametrize(("turn", "expected"), BEFORE.values(), ids=BEFORE)
def test_the_context_alone_changes_the_dative(turn, expected):
    context = Context()
    context.hear(turn)
    assert REALIZER.realize(GIFT, context=Context.from_json(context.to_json())) == expected


def test_the_classifiers_odds_are_the_odds_of_rank():
    best, second = REALIZER.rank(GIFT, n=2)
    (_, likelier), (_, rarer) = best.derivation.choices[0].options
    assert best.logprob - second.logprob == pytest.approx(math.log(likelier / rarer))


def test_focus_does_not_bring_a_doubtful_double_object_first():
    secret = {"noun": "secret", "det": "a", "focus": True}
    assert REALIZER.realize(GIFT | {"verb": "whisper", "theme": secret}) == "We whispered a secret to Maria."


def test_rank_leaves_the_context_alone_and_record_commits():
    context = Context()
    ranked = REALIZER.rank(GIFT, n=2, context=context)
    assert context.to_dict() == Context().to_dict()
    context.record(ranked[1])
    assert ("dative", context.primed("dative")) in ranked[1].constructions


def test_a_repeated_entity_becomes_a_pronoun_in_the_right_case():
    ada = {"name": "Ada", "gender": "female"}
    story = [
        {"verb": "arrive", "tense": "past", "agent": ada},
        {"verb": "take", "tense": "past", "agent": "I", "theme": {"noun": "coat", "owner": "Ada"}},
        {"verb": "give", "tense": "past", "agent": "I", "theme": {"noun": "coat", "det": "the"}, "recipient": "Ada"},
    ]
    assert REALIZER.realize(story, context=Context(pronouns=True)) == "Ada arrived. I took her coat. I gave it to her."
