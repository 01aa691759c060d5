"""What the network reads of a table, and how its output is spelled."""

import pytest

from neural.encoding.passages.passage import Passage
from neural.encoding.passages.spelling import spell_passage
from realizer.tables import plan

IDA = {"name": "Ida Brandt", "occupation": "engineer", "place of birth": "Bath, Maine", "date of birth": "1990-03-05"}


def spelled(table, output):
    """Spell an output in which [slot] points at that slot's record."""
    passage = Passage.of(plan(table))
    slots = [record.flags[0].removeprefix("slot:").replace(" ", "_") for record in passage.records]
    steps = [slots.index(word[1:-1]) if word[0] == "[" else word for word in output.split()]
    sentences = spell_passage(steps, passage)
    return sentences and " ".join(text for _, text in sentences)


def test_the_network_sees_no_name_number_or_wording():
    other = {"name": "Omar Reyes", "occupation": "poet", "place of birth": "Lima", "date of birth": "1971-12-01"}
    first, second = (Passage.of(plan(table)).source("descriptions") for table in (IDA, other))
    assert first == second
    assert not any(word in repr(first) for word in ("Ida", "Bath", "1990", "born"))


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
    "no such spelling": f"<subject> is a <before> [occupation] . {BORN}",
}


@pytest.mark.parametrize("output", REFUSED.values(), ids=REFUSED)
def test_an_output_that_cannot_be_spelled_is_refused(output):
    assert spelled(IDA, output) is None


GAME = {"name": "Orb", "genres": "strategy", "platforms": "PC", "rating": "good", "has_multiplayer": "yes"}
GAMES = {
    "a value that is no noun": "<subject> is a [game/genre] for [game/platform] . <subject> is rated [game/rating] .",
    "a word said again": "<subject> is a [game/genre] <noun> for [game/platform] rated [game/rating] ratings .",
}


@pytest.mark.parametrize("output", GAMES.values(), ids=GAMES)
def test_a_phrase_that_a_value_would_break_is_refused(output):
    last = "<subject> has [game/multiplayer] multiplayer ."
    assert spelled(GAME, f"<subject> is a [game/genre] <noun> for [game/platform] , rated [game/rating] . {last}")
    assert spelled(GAME, f"{output} {last}") is None


def test_a_gender_that_no_pronoun_says_is_not_lost():
    output = "<subject> is a [occupation] born in [place_of_birth] on [date_of_birth] ."
    assert spelled(IDA, output)
    assert spelled(IDA | {"gender": "female"}, output) is None
