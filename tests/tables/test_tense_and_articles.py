"""The tense, the articles and the sense of entries about people and things."""

import pytest

POET = {"name": "Ida Brandt", "gender": "female", "occupation": "poet"}


def entity(name, kind, **slots):
    return {"name": name, "instance of": kind, **{slot.replace("_", " "): value for slot, value in slots.items()}}


SAID = {
    "a year of flourishing ends a life": ({**POET, "floruit": 1340}, "was a poet"),
    "so does an age": ({**POET, "time period": "Roman Empire"}, "was a poet"),
    "a chair's field does not": ({**POET, "title": "Professor of Medieval History"}, "is a poet"),
    "nor does an age beside a recent birth": ({**POET, "born": 1970, "era": "Victorian"}, "is a poet"),
    "a place stays where it is": (
        entity("Moulin Roche", "watermill", service_retirement=1958, located_in_or_next_to_body_of_water="Loir"),
        "It lies on the Loir",
    ),
    "works outlast their maker": (
        {**POET, "died": 1890, "has works in the collection": "Dalby Museum"},
        "has works in the collection",
    ),
    "a strike is over": (entity("Dalby mill strike", "strike", organizer="United Weavers"), "was organized by"),
    "a merged body is gone": (entity("Dalby Lines", "company", merged_into="Nedmar"), "was a company"),
    "a bygone operator": (entity("K-19", "submarine", builder="Sevmash", operator="Soviet Navy"), "was operated by"),
    "a defunct party": (entity("Radical Party", "defunct political party"), "is a defunct political party"),
    "a fresco does not run": (
        entity("Pentecost", "fresco", start_time=1362, end_time=1367),
        "created between 1362 and 1367",
    ),
    "a ship is not in its country": (entity("Polarvakt", "icebreaker", country="Sweden"), "a Swedish icebreaker"),
    "a name headed by its type": (entity("Concordat of Dalby", "concordat"), "The Concordat of Dalby"),
    "a plural name": (entity("Dalby riots", "riot", has_cause="food prices"), "The Dalby riots were caused by"),
    "an election": ({**POET, "candidacy in election": "2009 presidential election"}, "in the 2009 presidential"),
    "a battle's place": ({**POET, "battles": "Austerlitz"}, "during Austerlitz"),
    "a weight class": ({**POET, "competition class": "59 kg"}, "in the 59 kg class"),
    "a use": (entity("Selenane", "chemical compound", has_use="solvent"), "used as a solvent"),
    "no Olympics": ({**POET, "olympics": "none"}, "has not competed at the Olympics"),
    "an author is no book": (
        {"name": "Calla Whitmore", "occupation": "novelist", "series": "Harbor Brides", "publisher": "Larkspur"},
        "is a novelist",
    ),
}
ONCE = {
    "an instrument": ({**POET, "occupation": "pianist", "instrument": "piano"}, "pian"),
    "a nation": ({**POET, "nationality": "Lithuanian", "citizenship": "Lithuania"}, "Lithuania"),
}


@pytest.mark.parametrize(("table", "words"), SAID.values(), ids=SAID)
def test_entry_has_the_words(say, table, words):
    assert words in say(table)


@pytest.mark.parametrize(("table", "word"), ONCE.values(), ids=ONCE)
def test_what_two_slots_share_is_said_once(say, table, word):
    assert say(table).count(word) == 1
