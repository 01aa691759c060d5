"""Entries that a critical reader would publish: varied starts, articles, commas, tense, and cells out of place."""

from itertools import pairwise

import pytest

from realizer import Realizer, Table
from realizer.tables import check, check_sentence

DEAD = {"name": "Jon Aas", "date of death": "1990"}
ENTRIES = {
    "a participle is no cause": (
        DEAD | {"cause of death": "drowned"},
        "Jon Aas died in 1990. Aas's cause of death was drowned.",
    ),
    "a named accident": (
        {"name": "Jon Aas", "cause of death": "1990 Moss air disaster"},
        "Jon Aas was killed in the 1990 Moss air disaster.",
    ),
    "a war of a year": (DEAD | {"conflict": "War of 1812"}, "Jon Aas served during the War of 1812 and died in 1990."),
    "a club that is no nickname": (
        DEAD | {"member of sports team": "Moss Juniors"},
        "Jon Aas played for Moss Juniors and died in 1990.",
    ),
    "no apposition between titles": (
        DEAD | {"name": "Jon I, Duke of Moss", "occupation": "poet", "sibling": "Per"},
        "Jon I, Duke of Moss, was a poet. The poet was the sibling of Per and died in 1990.",
    ),
    "last is not final": ({"name": "Lumo", "lastRebooted": "2024"}, "Lumo was last rebooted in 2024."),
    "a diet is an adjective": ({"name": "Lefse", "isVegan": False}, "Lefse is not vegan."),
    "a purpose": ({"name": "Lumo", "used to treat": "gout"}, "Lumo is used to treat gout."),
    "a bound on a count": ({"name": "Lumo", "maxGuests": 3}, "Lumo has a maximum of three guests."),
    "a numeric code": ({"name": "Lumo", "permit number": 4410}, "Lumo has a permit number of 4410."),
    "a slot with its own of": (
        {"name": "Lumo", "type of roof": "thatch"},
        "The type of roof for Lumo is thatch.",
    ),
    "a verb before its preposition": ({"name": "Lumo", "stops at": "Lille"}, "Lumo stops at Lille."),
    "a denied particle verb": ({"name": "Lumo", "opted in": False}, "Lumo is not opted in."),
    "an academy": ({"name": "Jon Aas", "member of": "Danish Academy"}, "Jon Aas is a member of the Danish Academy."),
    "a burial on a mountain": (
        {"name": "Jon Aas", "place of burial": "Mount Herzl"},
        "Jon Aas was buried at Mount Herzl.",
    ),
    "a verb that is also a plural": ({"name": "Lumo", "pairs with": "lamb"}, "Lumo pairs with lamb."),
    "a count that is also a verb": ({"name": "Lumo", "downloads": 200}, "Lumo has 200 downloads."),
    "a hall with an owner": (
        {"name": "Jon Aas", "award received": "Norway's Hall of Fame"},
        "Jon Aas was inducted into Norway's Hall of Fame.",
    ),
    "a verb with a date": ({"name": "Lumo", "expires": 2031}, "Lumo expires in 2031."),
    "no pronoun after another subject": (
        [("Jon Aas", "birthPlace", "Peru"), ("Peru", "language", "Spanish"), ("Peru", "leader", "Bo Lind")],
        "Jon Aas was born in Peru. The language of Peru is Spanish. Peru is led by Bo Lind.",
    ),
    "a dish is from its country": (
        {"name": "Lefse", "country": "Norway", "ingredient": "potato"},
        "Lefse is from Norway and contains potato.",
    ),
    "a citizenship with no adjective waits": (
        {"name": "Jon Aas", "occupation": "poet", "citizenship": "Elbia", "birth place": "Moss", "employer": "Acme"},
        "Jon Aas is a poet who has worked for Acme. Aas is a citizen of Elbia and was born in Moss.",
    ),
    "a birthplace follows the opening": (
        {"name": "Jon Aas", "occupation": "poet", "birth place": "Moss", "employer": "Acme"},
        "Jon Aas is a poet who has worked for Acme. Aas was born in Moss.",
    ),
    "a birthplace alone joins the opening": (
        {"name": "Jon Aas", "occupation": "poet", "birth place": "Moss"},
        "Jon Aas is a poet who was born in Moss.",
    ),
    "a membership goes before the name": (
        {"name": "Jon", "occupation": "poet", "member of": "Royal Society", "spouse": "Bo Lind"},
        "Jon is a poet. A member of the Royal Society, Jon is married to Bo Lind.",
    ),
    "both parents under one name": (
        {
            "name": "Jon Aas",
            "occupation": "poet",
            "birth place": "Moss",
            "father": "Ole Aas",
            "mother": "Eva Roth",
            "alma mater": "Yale University",
        },
        "Jon Aas is a poet. Aas was born in Moss to Ole Aas and Eva Roth and attended Yale University.",
    ),
    "events in the order of their years": (
        {"name": "Jon Aas", "participant of": ["2004 Summer Olympics", "1992 Summer Olympics"]},
        "Jon Aas took part in the 1992 Summer Olympics and the 2004 Summer Olympics.",
    ),
    "a closing comma after an abbreviation": (
        {"name": "Jon Aas", "death place": "Washington, D.C.", "death date": 1950, "buried": "Oslo"},
        "Jon Aas died in Washington, D.C., in 1950 and was buried in Oslo.",
    ),
    "a closing comma after a date": (
        {"name": "Acme", "founded": "1901-05-12", "acquired by": "Bolt"},
        "Acme was founded on May 12, 1901, and acquired by Bolt.",
    ),
    "a closing comma after the subject": (
        [("Wheeler, Texas", "country", "United States")],
        "Wheeler, Texas, is in the United States.",
    ),
    "no possessive on a name with a comma": (
        {"name": "Anne, Queen of Hungary", "mother": "Eva Roth"},
        "The mother of Anne, Queen of Hungary, is Eva Roth.",
    ),
    "more names that take an article": (
        {
            "name": "Jon Aas",
            "employer": ["Université de Lille", "National Physical Laboratory"],
            "member of": "Bundestag",
        },
        "Jon Aas has worked for the Université de Lille and the National Physical Laboratory and is a member of "
        "the Bundestag.",
    ),
    "a body is no office": (
        {"name": "Jon Aas", "position held": ["Ministry of Finance", "Speaker of the Senate"]},
        "Jon Aas has served in the Ministry of Finance and served as Speaker of the Senate.",
    ),
    "an index page is no office": (
        {"name": "Jon Aas", "position held": "List of ambassadors of Peru"},
        'Jon Aas\'s position held is given as "List of ambassadors of Peru."',
    ),
    "names that take none": (
        {
            "name": "Jon Aas",
            "birth place": "Fall River, Massachusetts",
            "residence": "Port of Spain",
            "employer": "Sony Corporation",
        },
        "Jon Aas was born in Fall River, Massachusetts, has worked for Sony Corporation, and lives in Port of Spain.",
    ),
    "a state that exists no more": (
        {"name": "Jon Aas", "born": 1950, "citizenship": ["Soviet Union", "Latvia"]},
        "Jon Aas (born 1950) has been a citizen of the Soviet Union and Latvia.",
    ),
    "a unit after an underscore": ({"name": "Rex", "weight_lbs": 24}, "Rex weighs 24 pounds."),
    "nothing parts a town from its state": (
        {"name": "Jon Aas", "birth place": "Salem, Oregon", "father": "Ole Aas", "mother": "Eva Roth"},
        "Jon Aas was born in Salem, Oregon, to Ole Aas and Eva Roth.",
    ),
    "nothing parts a day from its year": (
        {"name": "Jon Aas", "work location": {"value": "Washington, D.C.", "from": "1990-05-04", "to": "1995-06-30"}},
        "Jon Aas worked in Washington, D.C., from May 4, 1990, to June 30, 1995.",
    ),
    "a people": ({"name": "Jon Aas", "ethnicity": "Sami people"}, "Jon Aas belongs to the Sami people."),
    "a list that ends in etc": (
        {"name": "Jon Aas", "awards": "Nobel Prize, etc."},
        "Jon Aas received the Nobel Prize, etc.",
    ),
    "a field as a gloss": (
        {"name": "Jon Aas (beach volleyball)", "mother": "Eva (wife of Ole)"},
        "Jon Aas's mother is Eva.",
    ),
    "a release that may be ahead": (
        {"name": "Lumo", "type": "film", "released": "2031-10-04"},
        "Lumo is a film. It will be released on October 4, 2031.",
    ),
    "an event that may be ahead": (
        {"name": "Lumo", "type": "conference", "date": "2035-05-14", "location": "Oslo"},
        "Lumo is a conference that takes place on May 14, 2035. It is held in Oslo.",
    ),
    "a term that may not have ended": (
        {"name": "Jon Aas", "spouse": "Bo Lind", "member of": {"value": "Acme", "start time": 2020, "end time": 2040}},
        "Jon Aas is a member of Acme from 2020 to 2040 and is married to Bo Lind.",
    ),
    "a list with a term that has no end": (
        {"name": "Lumo", "mayor": [{"value": "Ann Lee", "from": 2001, "to": 2009}, {"value": "Bo Lind", "from": 2009}]},
        "The mayors of Lumo have been Ann Lee (from 2001 to 2009) and Bo Lind (from 2009).",
    ),
    "a past event": (
        {"name": "Battle of Moss", "date": "1814-08-14", "location": "Moss", "part of": "Napoleonic Wars"},
        "The Battle of Moss took place in Moss on August 14, 1814, and was part of the Napoleonic Wars.",
    ),
    "a river": (
        {"name": "Glomma", "type": "river", "tributary": ["Vorma", "Mill Creek"]},
        "The Glomma is a river fed by the Vorma and Mill Creek.",
    ),
    "a plural name": (
        {"name": "The Lumos", "type": "rock band", "origin": "Leeds"},
        "The Lumos are a rock band. They come from Leeds.",
    ),
    "a scientific name has no article": (
        {"name": "Felis margarita", "genus": "Felis", "habitat": "Deserts"},
        "Felis margarita belongs to the genus Felis and is found in deserts.",
    ),
    "a ship": (
        {"name": "MS Lumo", "type": "ferry", "laid down": "1950-07-23", "crew": 40, "sunk": 1970},
        "MS Lumo was a ferry with a crew of 40. It was laid down on July 23, 1950, and sank in 1970.",
    ),
    "capitals that only start a cell": (
        {"name": "Acme", "products": ["Mobile phones", "Rice", "Windows"]},
        "Acme produces mobile phones, rice, and Windows.",
    ),
    "a type that names its country": (
        {"name": "Moss", "type": "municipality of Norway", "country": "Norway"},
        "Moss is a municipality in Norway.",
    ),
    "a period that goes on": (
        {"name": "Lumo", "years active": "1970–present"},
        "Lumo has been active since 1970.",
    ),
    "signs in headers": (
        {"name": "Lumo", "Qty.": 0, "Unit Cost ($)": 2.5, "# of Returns": 3, "Refundable?": "No"},
        "Lumo has three returns, a quantity of 0, and a unit cost of $2.50 and is not refundable.",
    ),
    "a participle after its noun": (
        {"name": "Lumo", "areas affected": ["Moss", "Oslo"]},
        "Lumo lists Moss and Oslo as areas affected.",
    ),
}


@pytest.mark.parametrize(("table", "text"), ENTRIES.values(), ids=ENTRIES)
def test_entry(table, text):
    description = Realizer("text").rank(Table(table), n=1)[0].derivation
    assert description.text == text
    assert check(table, text).problems == ()
    assert [each.text for each in description.sentences if not check_sentence(each.plan, each.text).ok] == []


def test_neighbouring_sentences_about_people_seldom_start_alike(shared):
    import corpora

    realizer, alike = Realizer("text"), []
    for example in list(corpora.read_tables(shared / "data/tables/wikiperson/valid.jsonl.gz"))[:60]:
        starts = [each.text.split()[0] for each in realizer.rank(example.table, n=1)[0].derivation.sentences]
        alike += [first == second for first, second in pairwise(starts)]
    assert sum(alike) < 0.1 * len(alike)
