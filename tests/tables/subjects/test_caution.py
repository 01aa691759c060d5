"""A cell or a slot that may mean something else than usual gets a wording that is true in either sense."""

import pytest

from realizer import Table
from realizer.tables import check

PEOPLE = {
    "a divorce": ({"spouse": "Al Roe (m. 1994; div. 2001)"}, "was married to Al Roe"),
    "a marriage that lasts": ({"spouse": "Al Roe (m. 1994)"}, "is married to Al Roe"),
    "a party that was left": ({"party": ["Elm Party (until 2016)", "Oak Party"]}, "has been a member of"),
    "no predecessor": ({"predecessor": "Office established"}, 'is given as "Office established'),
    "no club": ({"position": "Winger", "current_club": "Retired"}, 'is given as "Retired'),
    "two offices": (
        {"office": "Mayor", "term_start": 2001, "term_end": 2004, "office2": "Senator", "term_start2": 2015},
        "took office as Senator in 2015",
    ),
    "a deputy of an ended term": ({"office": "Mayor", "term_end": 2004, "deputy": "Al Roe"}, "deputy was Al Roe"),
    "a manager's club": ({"position": "Winger", "currentclub": "Dalby (manager)"}, "with Dalby (manager)"),
    "a coach does not play": ({"current_title": "Head coach", "sport": "Basketball"}, "is a head coach"),
    "a bank manager may": ({"occupation": "Bank manager", "sport": "hurling"}, "has competed in hurling"),
    "a county played for": ({"sport": "Hurling", "county": "Laois"}, "is associated with Laois"),
    "an envoy's country": ({"ambassador_from": "Peru", "country": "Japan"}, "posted to Japan"),
    "a nomination": ({"awards": "Reed Prize nomination"}, "awards are Reed Prize nomination"),
    "a relative is no family": ({"family": "Al Roe (son)"}, "family includes Al Roe (son)"),
    "one medal": ({"medals": "Silver, 2009 Dalby Games"}, "Silver, 2009 Dalby Games"),
    "years are no amount": ({"suspended": "2012–2014"}, "suspended from 2012 to 2014"),
    "a count with a note": ({"children": "4 (2 adopted)"}, "number of children is 4 (2 adopted)"),
    "a date with a note": ({"disappeared": "4 May 2011 (aged 20)"}, "disappeared on 4 May 2011"),
    "a people that is no state": ({"nationality": "Flemish"}, "is Flemish"),
    "no state": ({"citizenship": "Stateless"}, "is stateless"),
    "a death in words": ({"death_cause": "Shot by police"}, "was shot by police"),
    "a headmistress is no pupil": ({"occupation": "Headmistress", "school": "Elm School"}, "headmistress at Elm"),
    "a language that is not spoken": ({"occupation": "programmer", "languages": "Python"}, "programs in Python"),
    "a founder stays": ({"occupation": "architect", "firm": "Elm Studio (founder)"}, "(founder)"),
    "an ended service": ({"rank": "Captain", "service_years": "1994–2012"}, "held the rank"),
    "an ended career": ({"occupation": "singer", "label": "Vue", "years_active": "1990–1999"}, "was signed to"),
    "a post's dates": ({"position": "Governor", "start_date": 2015, "end_date": 2023}, "held the role from 2015"),
    "a field that is a calling": ({"fields": "Physicist"}, "is a physicist"),
    "a relation stays": ({"relatives": "Al Roe (father-in-law)"}, "(father-in-law)"),
    "a place with its preposition": ({"occupation": "poet", "death_place": "Near Ypres"}, "died near Ypres"),
    "an order's class": ({"awards": "Order of the Star, 4th Class"}, "Star, 4th Class"),
    "a year of finals": ({"national_finals": 2018}, "are 2018"),
    "a separation is not fronted": ({"spouse": "Al Roe (sep. 2020)", "children": 3}, "was married to Al Roe"),
    "parties in turn": ({"party": ["Elm Party", "Civic Forum"]}, "has been a member of the Elm Party and Civic Forum"),
    "a writer does not play": ({"occupation": "Sportswriter", "team": "Dalby"}, "sportswriter with Dalby"),
    "a service that goes on": ({"branch": "Dalby Army", "service_years": "1999–present"}, "Army since 1999"),
    "a maker does not play": ({"occupation": "luthier", "instruments": "violins"}, "instruments include violins"),
    "a post under its own name": ({"president": "Dalby Society"}, "has been president of the Dalby Society"),
    "a school of painters": ({"occupation": "painter", "school": "Granada school"}, "associated with the Granada"),
    "a number of long ago": ({"sport number": 32}, "wore the number 32"),
    "a firm that is gone": ({"occupation": "banker", "company": "Acme (defunct)"}, "who worked for Acme"),
    "two countries played for": ({"national_team": "England, Great Britain"}, "England and Great Britain"),
    "a count in a royal slot": ({"title": "Countess", "spouse": "Al Roe", "issue": 5}, "five children"),
    "personnel": ({"occupation": "military personnel"}, "is a member of the military"),
    "a year of signing": ({"position": "Shortstop", "signed": 2005}, "signed in 2005"),
    "glued words": ({"occupation": "athlete", "singlestitles": 6}, "six singles titles"),
    "what someone is known as": ({"known_for": "Creator of Lumo"}, "known as the creator of Lumo"),
}
THINGS = {
    "a bank with a successor": ("bank", {"followed by": "Acme"}, "Lumo was a bank"),
    "a treaty's effect": ("treaty", {"has effect": "cession of Dalby"}, "effects include"),
    "what is not yet built": (
        "dam",
        {"state of use": "under construction", "main building contractor": "Acme"},
        "main contractor is Acme",
    ),
    "what never took place": ("cancelled sports event", {"point in time": 1908}, "planned for 1908"),
    "one side's commander": ("siege", {"commander": "Al Roe"}, "commanders included"),
    "a disease's cause": ("disease", {"has cause": "Plasmodium", "named after": "Dalby"}, "is caused by"),
    "a newspaper's place": ("newspaper", {"inception": 1944, "place of publication": "Paris"}, "is published in"),
    "a sunken ship": ("ferry", {"significant event": "sinking"}, "was a ferry"),
    "a journey with no accident": ("expedition", {"start point": "Dalby", "destination point": "Oru"}, "in Dalby"),
    "a murder is an event": ("murder", {"point in time": 1999}, "took place in 1999"),
    "years of building": ("mosque", {"architect": "Al Roe", "start time": 1609, "end time": 1616}, "is a mosque"),
    "a capital of old": ("village", {"capital of": "Inca Empire"}, "was the capital"),
    "states in turn": ("city", {"country": ["Turkey", "Ottoman Empire"]}, "has been in Turkey and"),
    "no composer": ("song", {"composer": "traditional"}, "composer is traditional"),
    "a listed ruin's owner": (
        "mine",
        {"end time": 1889, "heritage designation": "listed building", "owned by": "Acme"},
        "has been owned by Acme",
    ),
}
NAMES = {
    "The Piazza Navona": "square",
    "The Golden Horde": "khanate",
    "The Ring of Brodgar": "stone circle",
    "The Loire Valley": "valley",
    "The Caspian tiger": "taxon",
    "The Daily Sketch": "newspaper",
    "Silicon Valley": "region",
    "Tate Modern": "art museum",
    "Delft University of Technology": "university",
    "Panthera leo": "taxon",
}


def test_a_century_is_no_birthday(say):
    assert "birthday" not in say({"name": "Ida Brandt", "occupation": "poet", "date of birth": "10th century"})


@pytest.mark.parametrize(("name", "noun"), NAMES.items())
def test_article(say, name, noun):
    assert say({"name": name.removeprefix("The "), "instance of": noun, "named after": "Al Roe"}).startswith(name)


@pytest.mark.parametrize(("fields", "words"), PEOPLE.values(), ids=PEOPLE)
def test_person(say, fields, words):
    table = {"name": "Ida Brandt", "birth_date": 1970, **fields}
    assert words in (text := say(table))
    assert check(Table(table), text).ok


@pytest.mark.parametrize(("types", "statements", "words"), THINGS.values(), ids=THINGS)
def test_thing(say, types, statements, words):
    table = {"name": "Lumo", "instance of": types, **statements}
    assert words in (text := say(table))
    assert check(Table(table), text).ok
