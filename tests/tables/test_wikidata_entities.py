import csv
import gzip
import json

import pytest

from realizer import Table
from realizer.data_folders import data_roots
from realizer.facts.table import slot_key
from realizer.tables import check, load_frames
from realizer.tables.frames.columns import lookups, read_column
from realizer.tables.frames.frame import KINDS
from realizer.tables.frames.general import entries, general_frames
from realizer.tables.frames.vocabulary import FOLDER, read_data

WORDS = load_frames().words
SCHEMA_TYPES = "Thing Product Offer AggregateRating Person Organization LocalBusiness Event Book Movie Recipe".split()
# These hold only objects, whose members are said under their own names.
SCHEMA_OBJECTS = ["additionalProperty", "interactionStatistic", "nutrition", "offers", "priceSpecification"]
ENTITIES = {
    "a genre says the type": (
        {"instance of": "film", "genre": "drama film", "country of origin": "France", "color": "black-and-white"},
        "Lumo is a French black-and-white drama film.",
    ),
    "sorts of film in a row": (
        {"instance of": "film", "genre": ["silent film", "comedy film"]},
        "Lumo is a silent comedy film.",
    ),
    "doers in another order": (
        {"instance of": "film", "director": ["Ann Lee", "Bo Chan"], "film editor": ["Bo Chan", "Ann Lee"]},
        "Lumo is a film directed and edited by Ann Lee and Bo Chan.",
    ),
    "a language among others": (
        {"instance of": "country", "language used": "Romani"},
        "Lumo is a country. Its languages include Romani.",
    ),
    "a pronoun says the gender of a short life": (
        {"instance of": "human", "sex or gender": "male", "occupation": "judge", "country of citizenship": "Peru"},
        "Lumo is a judge. He is a citizen of Peru.",
    ),
    "one doer of two deeds": (
        {"instance of": "video game", "developer": "Acme", "publisher": "Acme"},
        "Lumo is a video game developed and published by Acme.",
    ),
    "a narrower type": (
        {"instance of": ["business", "public company", "company"], "country": "Japan"},
        "Lumo is a Japanese public company.",
    ),
    "a former city is not said to be a city": (
        {"instance of": ["ghost town", "town"]},
        "Lumo is a ghost town and a town.",
    ),
    "a type that names the country": (
        {"instance of": "commune of France", "country": "France", "located in time zone": "UTC+01:00"},
        "Lumo is a commune in France. It lies in the UTC+01:00 time zone.",
    ),
    "a type that says the sport": (
        {"instance of": "tennis club", "sport": "tennis"},
        "Lumo is a tennis club.",
    ),
    "a parent that is also the owner": (
        {"instance of": "airline", "parent organization": "Acme", "owned by": "Acme"},
        "Lumo is an airline. It is a subsidiary of Acme.",
    ),
    "a country in itself": (
        {"instance of": "country", "country": "Lumo", "continent": "Europe"},
        "Lumo is a country in Europe.",
    ),
    "a species": (
        {"name": "Lumo alba", "instance of": "taxon", "taxon rank": "species", "parent taxon": "Lumo"},
        "Lumo alba is a species in the genus Lumo.",
    ),
    "a parent taxon of unknown rank": (
        {"instance of": "taxon", "taxon rank": "genus", "parent taxon": "Elbini"},
        "Lumo is a genus within Elbini.",
    ),
    "what no longer is": (
        {"instance of": "former municipality", "shares border with": "Dalby"},
        "Lumo is a former municipality that bordered Dalby.",
    ),
    "an event of a past year": (
        {"name": "1987 Lumo Open", "instance of": "tennis tournament", "country": "Peru", "location": "Lima"},
        "The 1987 Lumo Open was a tennis tournament in Lima, Peru.",
    ),
    "a machine that is named like a person": (
        {"instance of": "roller coaster", "location": "Dalby", "manufacturer": "Acme"},
        "Lumo is a roller coaster in Dalby, made by Acme.",
    ),
    "an animal with parents": (
        {"instance of": "horse", "sex or gender": "male organism", "father": "Tor"},
        "Lumo is a male horse sired by Tor.",
    ),
    "a class of things": (
        {"instance of": "business", "product or material produced": ["automobile", "steel"]},
        "Lumo is a business that produces automobiles and steel.",
    ),
    "an invention or a discovery": (
        {"instance of": "asteroid", "discoverer or inventor": "Ann Lee"},
        "Lumo is an asteroid discovered by Ann Lee.",
    ),
    "housekeeping": (
        {"instance of": "village", "category for people born here": "Category:Births in Lumo"},
        "Lumo is a village.",
    ),
    "an ambiguous country keeps its name": (
        {"name": "Jon Aas", "occupation": "poet", "country of citizenship": "Republic of the Congo"},
        "Jon Aas is a poet and a citizen of the Republic of the Congo.",
    ),
    "a national team that is not the citizenship's": (
        {
            "name": "Jon Aas",
            "occupation": "footballer",
            "country of citizenship": "Germany",
            "member of sports team": "Ghana national football team",
        },
        "Jon Aas is a footballer. "
        "Aas is a citizen of Germany and has been a member of the Ghana national football team.",
    ),
    "a citizen of a state that is long gone": (
        {"name": "Jon Aas", "occupation": "poet", "country of citizenship": "Ottoman Empire"},
        "Jon Aas was an Ottoman poet.",
    ),
    "a family name that stands first": (
        {"name": "Wei Lun", "occupation": "poet", "family name": "Wei", "spouse": "Bo Lind"},
        "Wei Lun is a poet. Wei is married to Bo Lind.",
    ),
    "a surname that a relative has too": (
        {"name": "Jon Aas", "occupation": "poet", "sibling": "Ida Aas"},
        "Jon Aas is a poet. Aas is the sibling of Ida Aas.",
    ),
    "a relation by gender": (
        {"name": "Ida Aas", "sex or gender": "female", "occupation": "poet", "child": "Bo Lind"},
        "Ida Aas is a poet. She is the mother of Bo Lind.",
    ),
    "an illness is no named event": (
        {"name": "Jon Aas", "cause of death": "Asthma Attack"},
        "Jon Aas died of an asthma attack.",
    ),
    "a manner and a cause of death": (
        {"name": "Jon Aas", "manner of death": "natural causes", "cause of death": "cancer"},
        "Jon Aas died of natural causes (cancer).",
    ),
    "schema.org's paths": (
        {"offers": {"availability": "https://schema.org/InStock"}, "aggregateRating": {"ratingValue": 4.4}},
        "Lumo has an average rating of 4.4 and is in stock.",
    ),
    "a place's name is not the subject's": (
        {"location": {"name": "Dalby", "floor": 2}},
        "Lumo is located in Dalby and is on floor 2.",
    ),
    "a business record": (
        {"assigned_to": "Ann Lee", "priority": "High", "approved_by": "Bo Chan"},
        "Lumo is assigned to Ann Lee, was approved by Bo Chan, and has high priority.",
    ),
}


def lexicon_file(name):
    path = next((path for root in data_roots() if (path := root / "lexicons" / name).is_file()), None)
    return gzip.decompress(path.read_bytes()).decode() if path else pytest.skip(f"needs lexicons/{name}")


def is_known(slot):
    column = read_column(slot, WORDS)
    return column.is_("housekeeping") or any(
        entries(general_frames(WORDS), each.key) for each in lookups(column, (), WORDS)
    )


@pytest.mark.parametrize(("statements", "text"), ENTITIES.values(), ids=ENTITIES)
def test_entity(say, statements, text):
    table = {"name": "Lumo"} | statements
    assert say(table) == text
    assert check(Table(table), text).problems == ()


def test_the_most_used_properties_of_wikidata_have_frames():
    properties = json.loads(lexicon_file("wikidata-properties/properties.json.gz"))
    told = sorted((each for each in properties if each["dataType"] != "ExternalId"), key=lambda p: -(p["count"] or 0))
    assert [each["label"] for each in told[:500] if not is_known(each["label"])] == []


def test_the_properties_of_common_schema_types_have_frames():
    rows = csv.DictReader(lexicon_file("schemaorg/schemaorg-current-https-properties.csv.gz").splitlines(keepends=True))
    types = {f"https://schema.org/{name}" for name in SCHEMA_TYPES}
    current = (row for row in rows if not row["supersededBy"] and not row["isPartOf"])
    labels = [row["label"] for row in current if types & set(row["domainIncludes"].split(", "))]
    assert len(labels) > 150
    assert [label for label in labels if not is_known(label)] == SCHEMA_OBJECTS


def test_picking_lines_finds_what_parsing_the_files_finds():
    parsed = [
        (kind, topic, tuple(spellings.split(" | ")))
        for kind in (*KINDS, "qualifier")
        for topic, lines in read_data(FOLDER / f"{kind}.toml").items()
        for spellings in lines
    ]
    index = general_frames(WORDS)
    assert [(frame.kind, frame.topic, frame.spellings) for frame in index.frames()] == parsed
    keys = {slot_key(each.rstrip("?")).replace(" ", "") for *_, spellings in parsed for each in spellings}
    assert set(index) == keys
