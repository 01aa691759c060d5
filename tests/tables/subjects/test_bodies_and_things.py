"""Wordings of the slots of organizations, events, taxa and products."""

import pytest

CASES = [
    ("airline", {"airline hub": ["Lima", "Cusco"]}, "hubs at Lima and Cusco"),
    ("research institute", {"director / manager": "Ann Lee"}, "headed by Ann Lee"),
    ("college", {"admission rate": "31%"}, "admits 31% of applicants"),
    ("battle", {"point in time": 1809, "conflict": "World War II"}, "part of World War II"),
    ("flood", {"point in time": 2002, "number of evacuated": 340}, "the evacuation of 340 people"),
    ("cyclone", {"point in time": 1998, "cost of damage": "£6 million"}, "caused £6 million in damage"),
    ("aviation accident", {"point in time": 1982, "destination point": "Funchal"}, "a journey to Funchal"),
    ("trade fair", {"organizer": "Ann Lee", "event interval": "2 years"}, "every two years"),
    ("taxon", {"taxon rank": "species", "end time": 1894}, "died out in 1894"),
    ("frigate", {"manufacturer": "Yarrow"}, "built by Yarrow"),
    ("frigate", {"service entry": 1968}, "entered service in 1968"),
    ("currency", {"start time": 1867, "end time": 1924}, "in use from 1867 to 1924"),
    ("smartphone model", {"manufacturer": "Nuvo", "publication date": "2018-10-09"}, "released"),
    ("vaccine", {"vaccine for": "cholera"}, "protects against cholera"),
]


@pytest.mark.parametrize(("kind", "statements", "phrase"), CASES)
def test_wording(say, kind, statements, phrase):
    assert phrase in say({"name": "Lumo", "instance of": kind} | statements)
