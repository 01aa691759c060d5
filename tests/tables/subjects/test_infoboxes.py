"""The parameters of Wikipedia's infoboxes, and values that overlap or say that there is none."""

import pytest

from realizer import Table
from realizer.tables import check
from realizer.tables.frames.catalog import load_frames
from realizer.tables.interpret.subjects import interpret

SPELLS = {"clubs1": "Dalby", "years1": "1998–2003", "caps1": 120, "goals1": 31, "clubs2": "Moss", "caps2": 88}
PEOPLE = {
    "each club keeps its numbers": (SPELLS, "scored 31 goals in 120 appearances for Dalby from 1998 to 2003"),
    "a later club": (SPELLS, "made 88 appearances for Moss"),
    "a county and its years": ({"batting": "Right", "club1": "Kent", "year1": "2001–2009"}, "Kent from 2001 to 2009"),
    "caps for clubs": ({"birth_date": 1948, "clubs": ["Dalby", "Moss"], "caps": 387}, "made 387 appearances"),
    "caps of two sorts": ({"clubs": "Dalby", "caps": 300, "nationalcaps": 12}, "made 300 club appearances"),
    "a number for each club": ({"clubs": ["Dalby", "Moss"], "caps": [100, 88]}, "100 and 88 appearances"),
    "a debut's opponent": ({"odidebutyear": 2018, "odidebutagainst": "Kenya"}, "ODI cricket against Kenya in 2018"),
    "rugby's prefix": ({"ru_position": "Prop", "ru_nationalteam": "Tonga"}, "has represented Tonga"),
    "a boxer's total": ({"stance": "Southpaw", "total": 17}, "has had 17 fights"),
    "games that were attended": ({"paralympics": ["2016 Rio", "2020 Tokyo"]}, "Paralympic appearances include"),
    "a state senate": ({"state_senate": "Ohio", "district": "14th"}, "represented the 14th district"),
    "an office's country": ({"office": "Minister of Health", "country": "Mali"}, "is associated with Mali"),
    "a war is not the whole service": (
        {"branch": "British Army", "serviceyears": "1980–2019", "battles": "Gulf War"},
        "served during the Gulf War",
    ),
    "a decade long ago": ({"floruit": "1760s"}, "was a poet"),
    "a day in doubt": ({"birth_date": "c. 23 April 1564"}, "born around 23 April 1564"),
    "a member's own comma": ({"buildings": ["Elm Bank", "Hotel Oak, Arad"]}, "Elm Bank and Hotel Oak, Arad"),
    "a peer's title": ({"parents": "John Roe, 2nd Earl of Dalby"}, "John Roe, 2nd Earl of Dalby"),
    "a college and its town": ({"institutions": "Balliol College, Oxford"}, "Balliol College, Oxford"),
    "several labels": ({"label": ["Decca", "Chess"]}, "has recorded for Decca and Chess"),
    "a co-founder": ({"known_for": "Co-founder of Acme"}, "is known as the co-founder of Acme"),
    "a caption": ({"caption": "Brandt in 2019"}, "has a picture with the caption"),
    "no awards": ({"awards": "none"}, "did not receive any awards"),
    "no cause of death": ({"death_cause": "none"}, "does not have a recorded cause of death"),
    "no mother": ({"mother": "none"}, "does not have a recorded mother"),
    "no election": ({"elected": "none."}, "has not been elected to any body"),
}
THINGS = {
    "a moon": ({"instance of": "moon of Saturn", "parent astronomical body": "Saturn"}, "a moon that orbits Saturn"),
    "a journal": ({"instance of": "medical journal", "main subject": "medicine"}, "a journal that covers medicine"),
    "a sloop is no war": ({"instance of": "sloop-of-war", "service entry": 1807}, "entered service in 1807"),
    "a ship's class": ({"instance of": "ship", "vessel class": "Flower-class corvette"}, "a Flower-class corvette"),
    "a wreck causes nothing": ({"instance of": "steamship", "number of deaths": 22}, "a death toll of 22"),
    "a later use": (
        {
            "instance of": "former railway station",
            "country": "Peru",
            "inception": 1893,
            "architectural style": "Art Deco",
            "has use": "museum",
        },
        "has been used as a museum",
    ),
    "mayors in turn": ({"instance of": "city", "head of government": ["Al Roe", "Bo Lee"]}, "have included"),
    "a congress is one": ({"name": "National Labour Congress", "instance of": "political party"}, "Congress is"),
}


@pytest.mark.parametrize(("fields", "words"), PEOPLE.values(), ids=PEOPLE)
def test_person(say, fields, words):
    table = {"name": "Ida Brandt", "occupation": "poet", **fields}
    assert words in (text := say(table))
    assert check(Table(table), text).ok


@pytest.mark.parametrize(("fields", "words"), THINGS.values(), ids=THINGS)
def test_thing(say, fields, words):
    table = {"name": "Lumo", **fields}
    assert words in (text := say(table))
    assert check(Table(table), text).ok


def test_an_occupation_says_the_nationality_that_it_starts_with(say):
    table = Table({"name": "Ida Brandt", "nationality": "Kazakhstani", "occupation": "Kazakhstani geologist"})
    assert say(table) == "Ida Brandt is a Kazakhstani geologist."
    assert len(interpret(table, load_frames()).subjects[0].statements) == 1
