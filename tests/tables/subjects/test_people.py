"""The fields of infoboxes about people are said in their own sense."""

import pytest

FIELDS = {
    "an ended term": (
        {"office": "Mayor of Dalby", "term_start": 1995, "term_end": 2000},
        "served as Mayor of Dalby from 1995 to 2000",
    ),
    "an open term": ({"office": "Mayor of Dalby", "term_start": 2019}, "took office as Mayor of Dalby in 2019"),
    "a reign": ({"reign": "1312–1340"}, "reigned from 1312 to 1340"),
    "a school of thought": ({"school": "Phenomenology"}, "belongs to the school of phenomenology"),
    "a school": ({"school": "Dalby High School"}, "was educated at Dalby High School"),
    "a movement with an article": ({"movement": "Northern Renaissance"}, "with the Northern Renaissance"),
    "a deed": ({"known_for": "delivering 4,000 babies"}, "is known for delivering 4,000 babies"),
    "a feat": ({"known_for": "structure of zeolites"}, "is known for the structure of zeolites"),
    "a cricketer": ({"role": "All-rounder", "bowling": "Right-arm fast"}, "bowls right-arm fast"),
    "a rider's team": ({"discipline": "road cycling", "current_team": "Nordkraft"}, "competes for Nordkraft"),
    "a referee's league": ({"occupation": "referee", "league": "Premier League"}, "has worked in the Premier League"),
    "a model's agency": ({"occupation": "fashion model", "agency": "Vue"}, "is represented by Vue"),
    "a designer's label": ({"occupation": "fashion designer", "label": "Vue"}, "label is Vue"),
    "a writer's language": ({"occupation": "poet", "language": "French"}, "writes in French"),
    "a chairman does not play": ({"position": "Chairman"}, "has held the position of Chairman"),
    "a death in war": ({"death_cause": "killed in action", "death_place": "Loos"}, "was killed in action in Loos"),
    "a year is no amount": ({"consecration": 1978}, "was consecrated in 1978"),
    "a party's member": ({"party": "Republican"}, "is a Republican"),
}


@pytest.mark.parametrize(("fields", "words"), FIELDS.values(), ids=FIELDS)
def test_field(say, fields, words):
    assert words in say({"name": "Ida Brandt", "gender": "female", "birth_place": "Bremen", **fields})
