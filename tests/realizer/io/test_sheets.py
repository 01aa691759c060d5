import re

import pytest

from realizer import InputError, Table

CLEAN = {
    "a semicolon in every row": ("name,tags; more\nAria,x; y", [{"name": "Aria", "tags; more": "x; y"}]),
    "a comma in every row": ("name;city, land\nAda;Cork, Eire", [{"name": "Ada", "city, land": "Cork, Eire"}]),
    "an address over two lines": (
        'name,home\nA,"4 Elm St\nCork, Eire"',
        [{"name": "A", "home": "4 Elm St\nCork, Eire"}],
    ),
    "ordinary words as a header": ("Comet,Finder\nEncke,Pons", [{"Comet": "Encke", "Finder": "Pons"}]),
    "years over amounts": ("Firm,2019,2020\nAcme,32,41", [{"Firm": "Acme", "2019": 32, "2020": 41}]),
    "NA among numbers": ("name,height\nA,NA\nB,171", [{"name": "A"}, {"name": "B", "height": 171}]),
    "sales to date": ("name,sales to date\nA,31120", [{"name": "A", "sales to date": 31120}]),
    "NA alone": ("name,boss\nA,NA", [{"name": "A"}]),
    "NA among codes": ("name,zone\nA,NA\nB,EU", [{"name": "A", "zone": "NA"}, {"name": "B", "zone": "EU"}]),
    "NA among codes, in a file that uses it": (
        "name,state,age\nA,NA,3\nB,TX,NA",
        [{"name": "A", "age": 3}, {"name": "B", "state": "TX"}],
    ),
    "Namibia, in a file that uses NA": (
        "name,iso,age\nA,NA,3\nB,NO,NA",
        [{"name": "A", "iso": "NA", "age": 3}, {"name": "B", "iso": "NO"}],
    ),
    "a dash and a question mark": ("name,age,city\nA,-,?", [{"name": "A"}]),
    "a minus beside a plus": ("name,rh\nA,-\nB,+", [{"name": "A", "rh": "-"}, {"name": "B", "rh": "+"}]),
    "a film called ?": ("title,year\n?,2011", [{"title": "?", "year": 2011}]),
    "a missing value in pairs": ("slot,value\nname,A\nage,NA\ncountry,NA", [{"name": "A", "country": "NA"}]),
    "full rows with one id": (
        "id,day,sum\n1,Mon,2\n1,Tue,3",
        [{"id": 1, "day": "Mon", "sum": 2}, {"id": 1, "day": "Tue", "sum": 3}],
    ),
}


@pytest.mark.parametrize(("data", "tables"), CLEAN.values(), ids=CLEAN)
def test_what_a_sheet_plainly_means(read, data, tables):
    reading = read(data)
    assert (reading.tables, reading.warnings) == ([Table(table) for table in tables], "")


RING = "Handle,Title,Option1 Name,Option1 Value,Price,Vendor\nring,Ring,Size,Small,18,Acme\nring,,,Large,21,\n"
SIZES = [{"value": "Small", "Price": 18}, {"value": "Large", "Price": 21}]
REPORTED = {
    "two separators": ("name;a,b\nA;1,5", [{"name": "A", "a,b": "1,5"}], "add a first line sep=,"),
    "stray quotes": (
        'name\tnick\nBo\t"Big\nCy\tsmall"',
        [{"name": "Bo", "nick": '"Big'}, {"name": "Cy", "nick": 'small"'}],
        "line 2: a stray quote would join 2 rows",
    ),
    "a cell that may be two rows": ('name,sum\nA,"x\n1,000"', [{"name": "A", "sum": "x\n1,000"}], "look like rows"),
    "dates that lost their format": (
        "name,birth date\nA,31120",
        [{"name": "A", "birth date": "1985-03-14"}],
        "as a spreadsheet's dates",
    ),
    "a footnote": ("name,age\nA,3\nSource: our survey,", [{"name": "A", "age": 3}], "line 3: 'Source: our survey'"),
    "a header like its rows": ("Navn,Sted\nOla,Oslo", [{"Navn": "Ola", "Sted": "Oslo"}], "is read as the header"),
    "a shop's variants": (
        RING + "cup,Cup,Title,Default Title,5,Acme",
        [
            {"Handle": "ring", "Title": "Ring", "Size": SIZES, "Vendor": "Acme"},
            {"Handle": "cup", "Title": "Cup", "Price": 5, "Vendor": "Acme"},
        ],
        "line 3: continues the row above",
    ),
    "an order's lines": (
        "Name,Email,City,Paid,Item\n#1,a@x.org,Oslo,9,Cup\n#1,,,,Pot",
        [{"Name": "#1", "Email": "a@x.org", "City": "Oslo", "Paid": 9, "Item": ["Cup", "Pot"]}],
        "continues the row above",
    ),
}


@pytest.mark.parametrize(("data", "tables", "warning"), REPORTED.values(), ids=REPORTED)
def test_a_guess_is_reported(read, data, tables, warning):
    reading = read(data)
    assert reading.tables == [Table(table) for table in tables]
    assert warning in reading.warnings


REFUSED = {
    "no header": ("Ann Lee,Physicist,Warsaw\nTom Veld,Painter,London", "line 1: expected a header"),
    "no header, and a value that is a slot": ("Ann,Director,Kiel,1950\nTom,Cook,Lima,1961", "expected a header"),
    "no header, and addresses": ("Ann,a@x.org,cook,Kiel\nTom,t@x.org,poet,Lima", "expected a header"),
    "one column with commas": ("name\nSmith, John\nDoe, Jane\nRoe, Al", "has no header"),
    "a missing name under another key": ("id,name,age\n1,A,3\n2,,4", "line 3: name: expected the name"),
    "prose": ("Dear Ann, thank you for the parcel that came today.\nIt was lovely.\n", "no known format"),
    "TOML": ('[tool]\nname = "x"\n', "no known format"),
    "a program": ("import os\nprint(os.sep, 1)\nx = 1\n", "no known format"),
    "too many columns": ("a," * 399_000 + "\n1", "expected at most 100,000 columns"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_a_sheet_that_would_be_misread_is_refused(read, data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(data)
