"""Properties of places, buildings and natural features are said in their own sense."""

import pytest

from realizer import Table
from realizer.tables import check

PLACES = [
    ("airport", {"airline hub": "Polar Air"}, "a hub for Polar Air"),
    ("airport", {"runway": ["05/23", "14/32"]}, "runways designated 05/23 and 14/32"),
    ("airport", {"patronage": 64000}, "handles 64,000 passengers"),
    ("stadium", {"surface played on": "grass"}, "a grass surface"),
    ("volcano", {"last eruption": 1875}, "its last eruption in 1875"),
    ("bridge", {"crosses": "Arno"}, "crosses the Arno"),
    ("road", {"terminus": ["Alby", "Corve"]}, "termini at Alby and Corve"),
    ("road", {"open period from": "June", "open period to": "October"}, "open from June to October"),
    ("castle", {"cause of destruction": "fire"}, "destroyed by fire"),
    ("castle", {"conflict": "World War I"}, "played a part in World War I"),
    ("castle", {"open to public": False}, "not open to the public"),
    ("church", {"date of consecration": 1722}, "consecrated in 1722"),
    ("skyscraper", {"floors below ground": 5}, "five underground floors"),
    ("dam", {"service entry": 1987}, "entered service in 1987"),
    ("village", {"end time": 1517}, "came to an end in 1517"),
    ("island", {"territory claimed by": "Japan"}, "claimed by Japan"),
    ("railway station", {"fare zone": "A"}, "in fare zone A"),
    ("lake", {"volume as quantity": "4 km³"}, "a volume of 4 km³"),
    ("castle", {"has use": "museum"}, "used as a museum"),
    ("lighthouse", {"located in or next to body of water": "Baltic Sea"}, "lies on the Baltic Sea"),
]


@pytest.mark.parametrize(("kind", "statements", "words"), PLACES)
def test_a_property_of_a_place(say, kind, statements, words):
    table = {"name": "Lumo", "instance of": kind} | statements
    text = say(table)
    assert words in text
    assert check(Table(table), text).problems == ()
