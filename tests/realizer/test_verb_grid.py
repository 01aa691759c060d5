"""Every combination of tense, aspect, voice, negation, modal and mood, against a small grammar written apart."""

from itertools import product

import pytest

from realizer import Realizer

MODALS = (None, "can", "could", "may", "might", "must", "shall", "should", "will", "would")
MODALS += ("have to", "ought to", "need to")
FORMS = {  # base, present, past, participle, gerund
    "take": "take takes took taken taking",
    "be": "be is was been being",
    "have": "have has had had having",
    "need": "need needs needed needed needing",
    "do": "do does did done doing",
}
BASE, PRESENT, PAST, PARTICIPLE, GERUND = range(5)
SWITCHES = ("perfect", "progressive", "passive", "negated")


def inflect(verb, form, subject):
    if verb == "be" and form in (PRESENT, PAST):
        return {"she": ("is", "was"), "I": ("am", "was"), "they": ("are", "were")}[subject][form - PRESENT]
    return FORMS[verb].split()[BASE if form == PRESENT and subject != "she" else form]


def chain(first_form, subject, perfect, progressive, passive, semi_modal=None):
    """Each verb takes the form that the one before it demands."""
    links = [(semi_modal, BASE, ["to"])] * bool(semi_modal) + [("have", PARTICIPLE, [])] * perfect
    links += [("be", GERUND, [])] * progressive + [("be", PARTICIPLE, [])] * passive + [("take", None, [])]
    words, form = [], first_form
    for verb, demanded, after in links:
        words += [inflect(verb, form, subject), *after]
        form = demanded
    return words


def finite_clause(subject, tense, modal, question, perfect, progressive, passive, negated):
    semi_modal = modal.split()[0] if modal in ("have to", "need to") else None
    finite = PAST if tense == "past" else PRESENT
    rest = chain(BASE, subject, perfect, progressive, passive, semi_modal)
    if modal and not semi_modal:
        words = ({"can": "could", "will": "would"}.get(modal, modal) if tense == "past" else modal).split() + rest
    elif tense == "future":
        words = ["will", *rest]
    elif (question or negated) and (semi_modal or not (perfect or progressive or passive)):
        words = [inflect("do", finite, subject), *rest]
    else:
        words = chain(finite, subject, perfect, progressive, passive, semi_modal)
    start = [words[0], subject] if question else [subject, words[0]]
    return " ".join([*start, *["not"] * negated, *words[1:]]).replace("can not", "cannot")


def sentence(words, passive, mark):
    text = f"{words} {'by him' if passive else 'it'}{mark}"
    return text[0].upper() + text[1:]


def form(subject, perfect, progressive, passive, negated, **keys):
    roles = {"agent": "he", "theme": subject, "voice": "passive"} if passive else {"agent": subject, "theme": "it"}
    keys |= {"perfect": perfect, "progressive": progressive, "negated": negated}
    return {key: value for key, value in {"verb": "take", **roles, **keys}.items() if value is not None}


@pytest.mark.parametrize("mood", ["statement", "question"])
@pytest.mark.parametrize(("subject", "genre"), [("she", "dialog"), ("I", "text"), ("they", "dialog")])
def test_statements_and_questions(subject, genre, mood):
    realizer, wrong = Realizer(genre=genre), {}
    for tense, modal, *switches in product(("present", "past", "future"), MODALS, *[(False, True)] * len(SWITCHES)):
        words = finite_clause(subject, tense, modal, mood == "question", *switches)
        wanted = sentence(words, switches[2], "?" if mood == "question" else ".")
        if (text := realizer.realize(form(subject, *switches, tense=tense, modal=modal, mood=mood))) != wanted:
            wrong[wanted] = text
    assert wrong == {}


@pytest.mark.parametrize("switches", list(product((False, True), repeat=len(SWITCHES))), ids=str)
@pytest.mark.parametrize(
    ("mood", "plain", "negative"), [("command", "", "do not "), ("suggestion", "let us ", "let us not ")]
)
def test_commands_and_suggestions(mood, plain, negative, switches):
    perfect, progressive, passive, negated = switches
    words = (negative if negated else plain) + " ".join(chain(BASE, None, perfect, progressive, passive))
    assert Realizer().realize(form(None, *switches, mood=mood)) == sentence(words, passive, ".")


CONTRACTIONS = {"can't": "can not", "won't": "will not", "shan't": "shall not", "n't": " not", "cannot": "can not"}
CONTRACTIONS |= {"'re": " are", "'ve": " have", "'ll": " will"}


def test_contractions_change_only_the_spelling():
    def spelled_out(text):
        text = text.lower()
        for short, full in CONTRACTIONS.items():
            text = text.replace(short, full)
        return text.replace("not they", "they not").replace("'d", " had").replace(" would", " had")

    plain, contracted = Realizer(), Realizer(contractions=True)
    changed = 0
    for tense, modal, mood, *switches in product(
        ("present", "past", "future"),
        MODALS,
        ("statement", "question"),
        (False, True),
        (False,),
        (False, True),
        (True,),
    ):
        clause = form("they", *switches, tense=tense, modal=modal, mood=mood)
        long, short = plain.realize(clause), contracted.realize(clause)
        assert spelled_out(" " + short) == spelled_out(" " + long)
        changed += short != long
    assert changed > 200
