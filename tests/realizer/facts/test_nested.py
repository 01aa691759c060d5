import pytest

from realizer import InputError, Table
from realizer.limits import MAX_FACTS


def said(data):
    return [(fact.slot, fact.value, *fact.qualifiers) for fact in Table(data)]


NESTED = {
    "an object": ({"a": {"city": "Dalby", "geo": {"lat": 5}}}, [("a.city", "Dalby"), ("a.geo.lat", "5")]),
    "only a name": ({"brand": {"@type": "Brand", "name": "Acme"}}, [("brand", "Acme")]),
    "named objects in a list": (
        {"cast": [{"role": "Eve", "name": "Ann"}, {"firstName": "Bo", "lastName": "Li", "home": {"city": "Oslo"}}]},
        [("cast", "Ann", ("role", "Eve")), ("cast", "Bo Li", ("home.city", "Oslo"))],
    ),
    "objects with no name keep their first member's meaning": (
        {"sales": [{"year": 2020, "sum": 5}, {"year": 2021, "sum": 7}]},
        [("sales.year", "2020", ("sum", "5")), ("sales.year", "2021", ("sum", "7"))],
    ),
    "a list of one object": ({"offers": [{"price": 2, "stock": 3}]}, [("offers.price", "2"), ("offers.stock", "3")]),
    "a quantity": ({"weight": {"value": 3, "unit": "kg", "year": 2020}}, [("weight", "3 kg", ("year", "2020"))]),
    "a unit code": ({"depth": {"@type": "QuantitativeValue", "value": 4, "unitCode": "CMT"}}, [("depth", "4 cm")]),
    "money": ({"fee": {"amount": "4.50", "currency": "EUR"}}, [("fee", "4.50 EUR")]),
    "a range": ({"wait": {"minValue": 3, "maxValue": 5, "unitText": "days"}}, [("wait", "3 to 5 days")]),
    "an army's unit": ({"rank": {"value": "major", "unit": "5th"}}, [("rank", "major", ("unit", "5th"))]),
    "an amount in a list": (
        {"ingredients": [{"name": "flour", "amount": 200, "unit": "g"}]},
        [("ingredients", "flour", ("amount", "200 g"))],
    ),
    "attributes": ({"specs": [{"name": "color", "value": "red"}]}, [("specs.color", "red")]),
    "a schema.org term": ({"availability": "https://schema.org/InStock"}, [("availability", "InStock")]),
    "a wrapped value": ({"born": {"$date": "1990-01-02"}}, [("born", "1990-01-02")]),
    "tagged languages": (
        {"name": [{"@value": "Wien", "@language": "de"}, {"@value": "Vienna", "@language": "en"}]},
        [("name", "Vienna")],
    ),
    "a map of languages": ({"name": {"de": "Wien", "en": "Vienna"}}, [("name", "Vienna")]),
    "a feature": (
        {"type": "Feature", "geometry": {"type": "Point", "coordinates": [10.7, 59.9]}, "properties": {"name": "Oslo"}},
        [("name", "Oslo"), ("latitude", "59.9"), ("longitude", "10.7")],
    ),
    "a feature film": ({"type": "Feature", "title": "Up"}, [("type", "Feature"), ("title", "Up")]),
}


@pytest.mark.parametrize(("data", "facts"), NESTED.values(), ids=NESTED)
def test_nested_records_become_flat_facts(data, facts):
    assert said(data) == facts


def test_json_ld_keeps_its_own_type_and_omits_its_markup_on_record():
    offer = {"@type": "Offer", "price": "24.00", "seller": None}
    table = Table({"@context": "https://schema.org", "@type": "Product", "@id": "#k", "sku": "K1", "offers": offer})
    assert said(table) == [("@type", "Product"), ("sku", "K1"), ("offers.price", "24.00")]
    assert [fact.slot for fact, _ in table.omitted] == ["@context", "@id", "offers.@type"]
    assert (table.subject, table.empty) == ("K1", ("offers.seller",))


def test_a_shape_is_omitted_on_record():
    line = {"type": "LineString", "coordinates": [[0, 0], [1, 1]]}
    table = Table({"type": "Feature", "properties": {"name": "A1"}, "geometry": line})
    assert [(fact.value, reason) for fact, reason in table.omitted] == [("LineString", "a shape on a map")]


def test_a_record_that_doubles_at_each_level_is_refused():
    record = {"x": None}
    for _ in range(19):
        record = {"a": record, "b": record}
    with pytest.raises(InputError, match="expected at most"):
        Table(record)


def test_as_many_qualifiers_as_the_limit_allows_are_read():
    value = {"value": "x"} | {f"q{n}": n for n in range(MAX_FACTS - 1)}
    assert len(Table({"name": value})[0].qualifiers) == MAX_FACTS - 1
