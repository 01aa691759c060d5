import pytest
import rdflib

from realizer import InputError, Table
from realizer.inputs.files import load_tables

PREFIXES = """@prefix ex: <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
"""
LUMO = PREFIXES + 'ex:Q1 rdfs:label "Lumo"@en, "Lumó"@hu ; ex:capital ex:Port_Lumo ; ex:population 5120533 .'
LUMO_FACTS = [("capital", "Port Lumo"), ("name", "Lumo"), ("population", "5120533")]


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(
    ("syntax", "suffix"), [("turtle", "ttl"), ("nt", "nt"), ("nquads", "nq"), ("json-ld", "jsonld")]
)
def test_every_syntax_gives_the_same_facts(read, syntax, suffix, named):
    data = rdflib.Dataset()
    graph = data.graph("http://example.org/graph").parse(data=LUMO, format="turtle")
    text = (data if syntax == "nquads" else graph).serialize(format=syntax)
    [facts] = read(text, f"a.{suffix}" if named else None).facts
    assert sorted(facts) == LUMO_FACTS


def test_a_graph_is_a_table_in_calls():
    graph = rdflib.Graph().parse(data=LUMO, format="turtle")
    assert list(load_tables(graph)) == [Table(graph)]
    assert sorted((fact.slot, fact.value) for fact in Table(graph)) == LUMO_FACTS
    graph.parse(data=PREFIXES + "ex:Port_Lumo ex:mayor ex:AnnLee .", format="turtle")
    assert ("Port Lumo", "mayor", "Ann Lee") in [(fact.subject, fact.slot, fact.value) for fact in Table(graph)]


STATEMENTS = {
    "a class": ("a ex:MusicGroup", [("@type", "MusicGroup")]),
    "a boolean": ("ex:open true", [("open", "yes")]),
    "a double": ("ex:mass 1.5E3", [("mass", "1500")]),
    "midnight": ('ex:born "1815-12-10T00:00:00Z"^^xsd:dateTime', [("born", "1815-12-10")]),
    "a year before the era": ('ex:born "-0043"^^xsd:gYear', [("born", "44 BCE")]),
    "a unit": ('ex:length "3"^^<http://dbpedia.org/datatype/kilometre>', [("length", "3 kilometre")]),
    "a labelled value and predicate": (
        'ex:P7 ex:Q2 . ex:Q2 rdfs:label "Kiel" ; a ex:City . ex:P7 rdfs:label "birth place"',
        [("birth place", "Kiel")],
    ),
    "a link": ("ex:homepage <http://example.org/about_us>", [("homepage", "http://example.org/about_us")]),
    "a blank node": (
        'ex:address [ ex:city "Kiel" ; ex:zip "24103" ]',
        [("address.city", "Kiel"), ("address.zip", "24103")],
    ),
    "a named blank node": ('ex:boss [ ex:name "Bo" ; ex:age 3 ]', [("boss", "Bo", ("age", "3"))]),
    "a quantity": ('ex:area [ rdf:value 9 ; ex:unit "ha" ]', [("area", "9 ha")]),
    "a list": ('ex:tracks ("One" "Two")', [("tracks", "One"), ("tracks", "Two")]),
    "a loop": ("ex:part _:b . _:b ex:size 1 ; ex:next _:b", [("part.size", "1")]),
    "what is left out": ('rdfs:seeAlso ex:B ; ex:boss ex:Q9 ; ex:motto "Ja"@de, "Yes"@en', [("motto", "Yes")]),
}


@pytest.mark.parametrize(("turtle", "facts"), STATEMENTS.values(), ids=STATEMENTS)
def test_statements(read, turtle, facts):
    assert read(f"{PREFIXES}ex:Ada {turtle} .").facts == [[("name", "Ada"), *facts]]


def test_no_context_is_fetched(read, monkeypatch):
    asked = []
    monkeypatch.setattr("rdflib.plugins.shared.jsonld.context.source_to_json", asked.append)
    scoped = {"@import": "terms.jsonld", "boss": {"@id": "http://example.org/boss", "@context": "more.jsonld"}}
    nodes = [{"@id": "#a", "name": "Ada", "boss": {"@id": "#b"}}, {"@id": "#b", "@context": "b.jsonld", "name": "Bo"}]
    reading = read({"@context": ["https://schema.org", scoped], "@graph": nodes})
    assert (reading.facts, asked) == ([[("name", "Ada"), ("boss", "Bo")]], [])
    assert "is not fetched" in reading.warnings


def test_bad_turtle_names_its_line(read):
    with pytest.raises(InputError, match=r"a\.ttl, line 3: not valid Turtle"):
        read(PREFIXES + "ex:Ada no:such 1 .", "a.ttl")


WD = "http://www.wikidata.org/entity/"
VARIABLES = ["person", "personLabel", "died", "jobLabel"]
SOLUTIONS = [
    [f"{WD}Q1", "Ada", "1852-11-27T00:00:00Z", "writer"],
    [f"{WD}Q2", "Bo", "http://www.wikidata.org/.well-known/genid/0a", "cook"],
    [f"{WD}Q1", "Ada", "1852-11-27T00:00:00Z", "poet"],
]
BINDINGS = [
    {
        name: {"type": "uri" if "://" in cell else "literal", "value": cell}
        for name, cell in zip(VARIABLES, row, strict=True)
    }
    for row in SOLUTIONS
]
RESULTS = {
    "CSV": "\n".join(map(",".join, [VARIABLES, *SOLUTIONS])),
    "TSV": "\n".join(
        [
            "?" + "\t?".join(VARIABLES),
            *("\t".join(f"<{c}>" if "://" in c else f'"{c}"@en' for c in row) for row in SOLUTIONS),
        ]
    ),
    "JSON": {"head": {"vars": VARIABLES}, "results": {"bindings": BINDINGS}},
    "plain JSON": [dict(zip(VARIABLES, row, strict=True)) for row in SOLUTIONS],
}


@pytest.mark.parametrize("data", RESULTS.values(), ids=RESULTS)
def test_the_rows_of_one_entity_are_joined(read, data):
    assert read(data).facts == [
        [("name", "Ada"), ("died", "1852-11-27"), ("job", "writer"), ("job", "poet")],
        [("name", "Bo"), ("died", "unknown"), ("job", "cook")],
    ]


def test_variables_that_vary_together_stay_together(read):
    rows = [f"{WD}Q1,Ada,{job},{prize}" for job in ("cook", "poet") for prize in ("Gold,1990", "Silver,1991")]
    assert read("\n".join(["item,itemLabel,job,prize,year", *rows])).facts == [
        [
            ("name", "Ada"),
            ("job", "cook"),
            ("job", "poet"),
            ("prize", "Gold", ("year", "1990")),
            ("prize", "Silver", ("year", "1991")),
        ]
    ]


def test_results_may_be_triples(read):
    data = "?s\t?p\t?o\n<http://example.org/Ida_Brandt>\t<http://example.org/birthPlace>\t<http://example.org/Kiel>\n"
    assert read(data).tables == [Table({"name": "Ida Brandt", "birth place": "Kiel"})]
