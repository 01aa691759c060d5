import pytest

WORKS = [
    ("play", {"number of parts of this work": "3 acts"}, "consists of 3 acts"),
    ("magazine", {"number of issues": 123}, "has had 123 issues"),
    ("scholarly article", {"number of citations": 214}, "214 citations"),
    ("scholarly article", {"volume": 14, "issue": 3}, "appears in issue 3 of volume 14"),
    ("book", {"main subject": "cricket"}, "is about cricket."),
    ("book", {"main subject": "Roman economy"}, "Roman economy"),
    ("book", {"edition number": 5}, "is the 5th edition"),
    ("book", {"ISBN-13": "978-0-19-554871-3"}, "ISBN-13 is 978-0-19-554871-3"),
    ("poem", {"movement": "Beat Generation"}, "Beat Generation"),
    ("film", {"set in period": "19th century"}, "set during the 19th century"),
    ("chronicle", {"start of covered period": 741, "end of covered period": 918}, "the period from 741 to 918"),
    ("board game", {"minimum number of players": 2, "maximum number of players": 5}, "is for 2 to 5 players"),
    ("video game", {"PEGI rating": "PEGI 12"}, "rated PEGI 12"),
    ("video game", {"genre": "fighting game"}, "is a fighting video game"),
    ("song", {"genre": "country music"}, "is a country song"),
    ("single", {"certification": "gold"}, "certified gold"),
    ("file format", {"file extension": "omc", "media type": "model/omc"}, "media type is model/omc"),
]


@pytest.mark.parametrize(("kind", "statements", "phrase"), WORKS)
def test_a_property_of_a_work_is_said_in_its_own_sense(say, kind, statements, phrase):
    assert phrase in say({"name": "Lumo", "instance of": kind} | statements)
