"""The fields of infoboxes about people are said in their own sense."""

import pytest

from realizer import Table
from realizer.tables import check

FIELDS = {
    "an ended term": (
        {"office": "Mayor of Dalby", "term_start": 1995, "term_end": 2000},
        "served as Mayor of Dalby from 1995 to 2000",
    ),
    "an open term": ({"office": "Mayor of Dalby", "term_start": 2019}, "took office as Mayor of Dalby in 2019"),
    "a reign": ({"reign": "1312–1340"}, "reigned from 1312 to 1340"),
    "a school of thought": ({"school": "Phenomenology"}, "belongs to the school of phenomenology"),
    "a school": ({"school": "Dalby High School"}, "attended Dalby High School"),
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


SURNAMES = {
    "a title and a suffix": ("Sir Hugh Darrow Jr.", "Wales", "Darrow"),
    "a particle": ("Joost van der Meer", "Belgium", "Van der Meer"),
    "a middle name": ("Edwin Thorne Maddox", "Canada", "Maddox"),
    "two family names": ("Ana Ruiz Soto", "Chile", "Ruiz Soto"),
    "two given names": ("Miguel Ángel Soto", "Chile", "Soto"),
    "a family name first": ("Huang Mei-ling", "Taiwan", "Huang"),
    "a patronymic": ("Edda Sif Hallsdóttir", "Iceland", "The poet"),
    "a place": ("Adela of Meissen", "Germany", "The poet"),
}


@pytest.mark.parametrize(("name", "country", "later"), SURNAMES.values(), ids=SURNAMES)
def test_later_mention(say, name, country, later):
    assert f". {later} speaks" in say({"name": name, "occupation": "poet", "citizenship": country, "speaks": "Latin"})


LIVES = {
    "a century of birth": ({"born": "13th century", "occupation": "poet"}, "(born in the 13th century)"),
    "an age after a date": ({"died": "7 May 1812 (aged 41)"}, "died on 7 May 1812 (aged 41)"),
    "an accident said once": (
        {"cause of death": "traffic collision", "manner of death": "accident", "place of death": "Kiel"},
        "Brandt died in a traffic collision in Kiel.",
    ),
    "a suicide said once": ({"cause of death": "suicide", "manner of death": "suicide"}, "died by suicide."),
    "a hometown said once": ({"birth place": "Kiel, Germany", "hometown": "Kiel"}, "was born in Kiel, Germany."),
    "a field said once": ({"occupation": "botanist", "field of work": "botany"}, "is a botanist."),
    "two fields": ({"field of work": ["optics", "acoustics"]}, "in the fields of optics and acoustics"),
    "a capital of the cell": (
        {"occupation": "diver", "known for": "Finding the wreck of the Alma"},
        "known for finding the wreck of the Alma",
    ),
    "a capital of a title": ({"occupation": "actor", "known for": "Finding Grace"}, "known for Finding Grace"),
    "a post and its company": (
        {"title": "Chief Financial Officer", "company": "Acme"},
        "is the Chief Financial Officer at Acme",
    ),
    "a professor is no student": (
        {"title": "Lecturer", "university": "Yale University"},
        "a lecturer at Yale University",
    ),
    "a developer does not play": ({"role": "Developer", "team": "Payments"}, "is on the Payments team"),
    "a coach does not play": ({"position": "Coach", "sport": "basketball", "team": "Dalby"}, "is a coach"),
    "a calling": ({"nationality": "Swiss", "instrument": "harp", "label": "Vue"}, "is a Swiss musician"),
    "a sport": ({"nationality": "Swiss", "sport": "figure skating", "father": "Otto"}, "is a Swiss figure skater"),
    "a voice": ({"occupation": "poet", "instrument": "vocals"}, "is a vocalist"),
    "a degree and its school": (
        {"occupation": "poet", "education": "MBA, Yale University"},
        "an MBA from Yale University",
    ),
    "a year is no count": ({"occupation": "forger", "convicted": 1984}, "was convicted in 1984"),
    "feet and inches": ({"occupation": "poet", "height_ft": 6, "height_in": 2}, "is 6 ft 2 in tall"),
    "a teacher is no pupil": ({"occupation": "teacher", "school": "Dalby School"}, "is a teacher at Dalby School"),
    "a priest is no astronaut": ({"occupation": "priest", "missions": "Zambia"}, "as a missionary in Zambia"),
    "a writer's genre": ({"occupation": "novelist", "genre": "Crime fiction"}, "who writes crime fiction"),
    "three slots that people have": (
        {"rank": "Sergeant", "unit": "Traffic", "joined": 1999},
        "Ida Brandt holds the rank of sergeant",
    ),
    "a term that is over": (
        {"position": "Secretary", "organization": "Acme", "term": "2010–2018"},
        "has held the position",
    ),
    "a treasurer does not play": ({"position": "Treasurer", "club": "Elm Club"}, "is a member of Elm Club"),
    "a phone number is no period": ({"occupation": "poet", "phone": "555-1212"}, "is a poet"),
    "a career that is over": ({"occupation": "scout", "caps": 34, "retired": 2012}, "who won 34 caps"),
}


@pytest.mark.parametrize(("fields", "words"), LIVES.values(), ids=LIVES)
def test_life(say, fields, words):
    table = {"name": "Ida Brandt", **fields}
    assert words in (text := say(table))
    assert check(Table(table), text).ok
