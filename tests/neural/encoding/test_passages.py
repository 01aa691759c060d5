"""What the network reads of a table, and how its output is spelled."""

import pytest

from neural.encoding.passages.spelling import spell_passage
from neural.encoding.passages.steps import rewordings
from neural.recipe.alignment import subjects
from realizer import Realizer
from realizer.tables import plan

IDA = {"name": "Ida Brandt", "occupation": "engineer", "place of birth": "Bath, Maine", "date of birth": "1990-03-05"}


def passage_of(table):
    return next(subjects(plan(table), Realizer("text").realize))


def steps_of(passage, output):
    """Read an output in which [slot] points at the record of that slot, as the table spells it."""
    slots = [each.items[0].facts[0].key.replace(" ", "_") for each in passage.statements]
    return [slots.index(word[1:-1]) if word[0] == "[" else word for word in output.split()]


def spelled(table, output):
    passage = passage_of(table)
    sentences = spell_passage(steps_of(passage, output), passage)
    return sentences and " ".join(text for _, text in sentences)


def test_the_network_sees_no_name_or_number():
    other = {"name": "Omar Reyes", "occupation": "poet", "place of birth": "Lima", "date of birth": "1971-12-01"}
    first, second = (passage_of(table).source("descriptions") for table in (IDA, other))
    assert first == second
    assert not any(word in repr(first) for word in ("Ida", "Bath", "1990"))


BORN = "<subject> was born in [place_of_birth] on [date_of_birth] ."
SPELLINGS = {
    "an, and the commas that close a value": (
        IDA,
        "<subject> is a [occupation] who was born on [date_of_birth] in [place_of_birth] .",
        "Ida Brandt is an engineer who was born on March 5, 1990, in Bath, Maine.",
    ),
    "a pronoun after the name": (
        IDA | {"gender": "female"},
        f"<subject> is a [occupation] . {BORN}",
        "Ida Brandt is an engineer. She was born in Bath, Maine, on March 5, 1990.",
    ),
    "a country as its adjective": (
        {"name": "Ida Brandt", "occupation": ["poet", "critic"], "country of citizenship": "South Africa"},
        "<subject> is a <before> [country_of_citizenship] [occupation] .",
        "Ida Brandt is a South African poet and critic.",
    ),
    "a name's own article": (
        {"name": "Ida Brandt", "educated at": ["University of Leeds", "Eton"]},
        "<subject> studied at [educated_at] .",
        "Ida Brandt studied at the University of Leeds and Eton.",
    ),
    "a place after a place": (
        {"name": "Ida Brandt", "place of birth": "Brno", "country of birth": "Czech Republic", "employer": "Acme"},
        "<subject> was born in [place_of_birth] , [country_of_birth] and has <own> [employer] .",
        "Ida Brandt was born in Brno, Czech Republic, and has worked for Acme.",
    ),
    "an answer, whose pointer writes nothing": (
        {"name": "Nook", "eatType": "pub", "familyFriendly": "yes"},
        "<subject> is a [family_friendly] kid - friendly [eat_type] .",
        "Nook is a kid-friendly pub.",
    ),
}


@pytest.mark.parametrize(("table", "output", "text"), SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(table, output, text):
    assert spelled(table, output) == text


REFUSED = {
    "a value left out": "<subject> is a [occupation] .",
    "a value twice": f"<subject> is a [occupation] [occupation] . {BORN}",
    "no subject": f"a [occupation] . {BORN}",
    "no stop": f"{BORN} <subject> is a [occupation]",
    "a pronoun with no gender": "<subject> is a [occupation] , and " + BORN,
    "a marker with no pointer": f"<subject> is a [occupation] <own> . {BORN}",
    "no such spelling": f"<subject> is a <before> [occupation] . {BORN}",
}


@pytest.mark.parametrize("output", REFUSED.values(), ids=REFUSED)
def test_an_output_that_cannot_be_spelled_is_refused(output):
    assert spelled(IDA, output) is None


GAME = {"name": "Orb", "genres": "strategy", "platforms": "PC", "rating": "good", "has_multiplayer": "yes"}
GAMES = {
    "a value that is no noun": "<subject> is a [genres] for [platforms] . <subject> is rated [rating] .",
    "a word said again": "<subject> is a [genres] <noun> for [platforms] that is rated [rating] ratings .",
}


@pytest.mark.parametrize("output", GAMES.values(), ids=GAMES)
def test_a_phrase_that_a_value_would_break_is_refused(output):
    last = "<subject> has [has_multiplayer] multiplayer ."
    assert spelled(GAME, f"<subject> is a [genres] <noun> for [platforms] that is rated [rating] . {last}")
    assert spelled(GAME, f"{output} {last}") is None


def test_a_gender_that_no_pronoun_says_is_not_lost():
    output = "<subject> is a [occupation] born in [place_of_birth] on [date_of_birth] ."
    assert spelled(IDA, output)
    assert spelled(IDA | {"gender": "female"}, output) is None


FILM = {
    "name": "Salt",
    "instance of": "film",
    "director": "Al Roe",
    "hinge torque": "4 Nm",
    "cast member": ["Bo Dahl", "Cy Lee"],
    "grip": "Di Moss",
}
IS_A_FILM = "<subject> is a [instance_of]"
STARS, GRIP = "<subject> <own> [cast_member] .", "<owner> <own> [grip] ."
OWN_WORDS = {
    "a participle, and with": (
        f"{IS_A_FILM} <own> [director] , with <own> [hinge_torque] . {STARS} {GRIP}",
        "Salt is a film directed by Al Roe, with a hinge torque of 4 Nm. It stars Bo Dahl and Cy Lee. "
        "Its grip is Di Moss.",
    ),
    "an aside": (
        f"{IS_A_FILM} . <subject> , <own> [director] , has <own> [hinge_torque] . {STARS} {GRIP}",
        "Salt is a film. The film, directed by Al Roe, has a hinge torque of 4 Nm. It stars Bo Dahl and Cy Lee. "
        "Its grip is Di Moss.",
    ),
    "a relative clause, and a participle in front": (
        f"{IS_A_FILM} that <own> [cast_member] . <own> [director] , <subject> has <own> [hinge_torque] . {GRIP}",
        "Salt is a film that stars Bo Dahl and Cy Lee. Directed by Al Roe, it has a hinge torque of 4 Nm. "
        "Its grip is Di Moss.",
    ),
}


@pytest.mark.parametrize(("output", "text"), OWN_WORDS.values(), ids=OWN_WORDS)
def test_own_words_say_a_slot_that_the_network_never_met(output, text):
    assert spelled(FILM, output) == text


MISJOINED = {
    "an object after is": "<subject> was <own> [director] and is <own> [hinge_torque] .",
    "an object that shares was": "<subject> was <own> [director] and <own> [hinge_torque] .",
    "a passive that shares has": "<subject> has <own> [hinge_torque] and <own> [director] .",
    "a passive after with": "<subject> has <own> [hinge_torque] with <own> [director] .",
    "another tense": "<subject> is <own> [director] and has <own> [hinge_torque] .",
    "a series with no and": "<subject> was <own> [director] , has <own> [hinge_torque] .",
}


@pytest.mark.parametrize("output", MISJOINED.values(), ids=MISJOINED)
def test_own_words_need_a_lead_that_fits_them(output):
    right = "<subject> was <own> [director] and has <own> [hinge_torque] ."
    assert spelled(FILM, f"{IS_A_FILM} . {right} {STARS} {GRIP}")
    assert spelled(FILM, f"{IS_A_FILM} . {output} {STARS} {GRIP}") is None


MISLEADING = {
    "a verb after what is owned": f"{IS_A_FILM} . <owner> <own> [grip] and <own> [cast_member] . <subject> was "
    "<own> [director] and has <own> [hinge_torque] .",
    "a relative clause after an object": f"{IS_A_FILM} <own> [director] . <subject> has <own> [hinge_torque] that "
    f"<own> [cast_member] . {GRIP}",
    "who for a thing": f"{IS_A_FILM} <own> [director] who <own> [cast_member] . <subject> has <own> [hinge_torque] . "
    f"{GRIP}",
    "a participle after an object": f"{IS_A_FILM} . <subject> has <own> [hinge_torque] , <own> [director] . {STARS} "
    f"{GRIP}",
    "a chain of ands": f"{IS_A_FILM} . <subject> was <own> [director] and has <own> [hinge_torque] and "
    f"<own> [cast_member] . {GRIP}",
    "a list of objects that ends in a verb": f"{IS_A_FILM} <own> [director] , with <own> [hinge_torque] and "
    f"<own> [cast_member] . {GRIP}",
    "with, after an object": f"{IS_A_FILM} <own> [director] . <subject> <own> [cast_member] with "
    f"<own> [hinge_torque] . {GRIP}",
    "the past for what still is": "<subject> was a [instance_of] <own> [director] , with <own> [hinge_torque] . "
    f"{STARS} {GRIP}",
    "an aside with no end": f"{IS_A_FILM} . <subject> , <own> [director] and has <own> [hinge_torque] . {STARS} {GRIP}",
    "no contrast": f"{IS_A_FILM} . <subject> was <own> [director] but has <own> [hinge_torque] . {STARS} {GRIP}",
}


@pytest.mark.parametrize("output", MISLEADING.values(), ids=MISLEADING)
def test_a_sentence_that_would_mislead_is_refused(output):
    assert spelled(FILM, output) is None


LIFE = {"name": "Ida Brandt", "spouse": "Al Roe", "father": "Bo Dahl", "date of death": "1094"}
LIVES = {
    "whose parent": "<subject> was <own> [spouse] , the child of [father] . <subject> <own> [date_of_death] .",
    "a dash outside brackets": "<subject> was the child of [father] and was <own> [spouse] – [date_of_death] .",
}


@pytest.mark.parametrize("output", LIVES.values(), ids=LIVES)
def test_a_life_that_would_mislead_is_refused(output):
    assert spelled(LIFE, "<subject> was the child of [father] , was <own> [spouse] , and <own> [date_of_death] .")
    assert spelled(LIFE, output) is None


def test_a_value_keeps_the_article_of_its_wording():
    pub = {"name": "Nook", "eatType": "pub", "area": "riverside"}
    assert spelled(pub, "<subject> is a [eat_type] in the [area] .") == "Nook is a pub in the riverside."
    assert spelled(pub, "<subject> is a [eat_type] in [area] .") is None
    assert spelled(pub, "<subject> is [area] [eat_type] .") is None


def test_what_has_been_so_is_not_said_to_be_so_now():
    table = {"name": "Al Roe", "occupation": "footballer", "member of sports team": ["Ajax", "Celtic"]}
    output = "<subject> is a [occupation] who {} for [member_of_sports_team] ."
    assert spelled(table, output.format("has played")) == "Al Roe is a footballer who has played for Ajax and Celtic."
    assert spelled(table, output.format("plays")) is None


@pytest.mark.parametrize(("date", "phrase"), [("1660-05-04", "on May 4, 1660"), ("c. 1660", "around 1660")])
def test_a_date_gets_its_own_preposition(date, phrase):
    table = {"name": "Salt", "instance of": "painting", "inception": date}
    assert spelled(table, f"{IS_A_FILM} created in [inception] .") == f"Salt is a painting created {phrase}."


REWORDINGS = {
    "the subject's noun, and a phrase on its own verb": (
        "<subject> is a [occupation] <own> [place_of_birth] on [date_of_birth] .",
        [],
    ),
    "other words": ("<subject> is a [occupation] from [place_of_birth] ( born [date_of_birth] ) .", ["from", "born"]),
    "a phrase with no verb": ("<subject> is a [occupation] on [date_of_birth] <own> [place_of_birth] .", ["on"]),
}


@pytest.mark.parametrize(("output", "expected"), REWORDINGS.values(), ids=REWORDINGS)
def test_a_value_outside_its_frames_words_is_a_rewording(output, expected):
    passage = passage_of(IDA)
    assert [word for _, word in rewordings(steps_of(passage, output), passage.told)] == expected
