import datetime
import io
import re
import zipfile
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import InputError, Table
from realizer.io.xlsx.moments import shown_moment
from realizer.io.xlsx.numbers import shown_number


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


MOMENT = datetime.datetime(2020, 3, 4, 14, 30, 5)
FORMATS = [
    ("General", 0.1 + 0.2, "0.3"),
    ("0.00", 2.675, "2.68"),
    ("0.0%", 0.255, "25.5%"),
    ("#%", 0.12, "12%"),
    ('0"%"', 25, "25%"),
    (r"0\%", 40, "40%"),
    ('"$"#,##0.00', -1234.5, "-$1,234.50"),
    (r"#,##0.00\ [$€-407]", 3.2, "3.20 €"),
    ('0.0 "kg"', 3, "3.0 kg"),
    ('General" m"', 1.25, "1.25 m"),
    ("00000-0000", 21391234, "02139-1234"),
    ("[<=9999999]###-####;(###) ###-####", 5551234567, "(555) 123-4567"),
    ('[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', 12200, "12.2K"),
    ("0.00E+00", 0.00012, "1.20E-04"),
    ("##0.0E+0", 12200000, "12.2E+6"),
    ("# ?/?", 1.5, "1 1/2"),
    ('# ?/8" in"', 0.25, "2/8 in"),
    ("#.##", 0.5, "0.5"),
    ('0.0"°N";0.0"°S"', -3.5, "3.5°S"),
    ('[<0]0" below";0', -4, "4 below"),
    ('"yes";;"no"', 0, "no"),
    ("#,##0_);(#,##0)", -1234, "-1,234"),
    ("0;[Red]0", -4, "-4"),
    (openpyxl.styles.numbers.BUILTIN_FORMATS[44], 0, "$0.00"),
    ("@", 7, "7"),
    ('@" Ltd"', "Acme", "Acme Ltd"),
    ("dd/mm/yy", MOMENT, "2020-03-04"),
    ("m/d/yy h:mm", MOMENT, "2020-03-04 14:30"),
    ("yyyy", MOMENT, "2020"),
    ("mmm-yy", MOMENT, "March 2020"),
    ("d-mmm", MOMENT, "March 4"),
    ("dddd", MOMENT, "Wednesday"),
    ('"FY"yy', MOMENT, "FY20"),
    ("h:mm AM/PM", MOMENT, "14:30"),
    ("mm:ss.00", datetime.time(0, 1, 2, 340000), "01:02.34"),
    ("[h]:mm", datetime.timedelta(hours=36, minutes=5), "36:05"),
]


def test_a_cell_reads_as_its_format_shows_it(read):
    book = workbook(["name", "cell"], *(["x", value] for _, value, _ in FORMATS))
    for row, (pattern, _, _) in enumerate(FORMATS, 2):
        book.active.cell(row, 2).number_format = pattern
    shown = [table[1].value for table in read(saved(book)).tables]
    assert [(pattern, value, text) for (pattern, value, _), text in zip(FORMATS, shown, strict=True)] == FORMATS


PARTS = [*'0#?.,%/@;"\\_*[]-8 ymdhs', "E+", "[<5]", "[h]", "[mm]", "General", "AM/PM", "[$€]"]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PARTS), max_size=8).map("".join), st.floats(allow_nan=False, allow_infinity=False))
def test_any_format_gives_text(pattern, number):
    assert isinstance(shown_number(Decimal(f"{number:.15g}"), pattern), str)
    for moment in (MOMENT, MOMENT.time(), datetime.timedelta(hours=-30)):
        assert isinstance(shown_moment(moment, pattern), str)


def test_titles_and_plain_cells(read):
    book = workbook(["Our people"], [], [None, "Name", "born", "alive"], [None, "Ada", MOMENT.date(), False])
    assert read(saved(book)).tables == [Table({"name": "Ada", "born": "2020-03-04", "alive": False})]


def test_a_formula_gives_its_saved_result_or_says_that_it_has_none(read):
    data = saved(workbook(["name", "age"], ["Ada", "=30+6"]))
    with pytest.raises(InputError, match="sheet 'Sheet', row 2: age: holds a formula without its result"):
        read(data)
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(calculated := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>36</v>", old.read(name)))
    assert read(calculated.getvalue()).tables == [Table({"name": "Ada", "age": 36})]


def test_merged_cells_hold_for_their_rows_and_a_header_may_have_two(read):
    book = workbook(["Stock"], ["name", "city", "size"], [None, None, "w", "h"], ["A", "Lyon", 1, 2], ["B", None, 3, 4])
    for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:B5"):
        book.active.merge_cells(cells)
    assert read(saved(book)).tables == [
        Table({"name": "A", "city": "Lyon", "size w": 1, "size h": 2}),
        Table({"name": "B", "city": "Lyon", "size w": 3, "size h": 4}),
    ]


def test_groups_over_a_whole_header_are_not_joined_to_it(read):
    book = workbook(["Details", None, "Figures"], ["name", "city", "age", "pay"], ["A", "Lyon", 1, 2])
    for cells in ("A1:B1", "C1:D1"):
        book.active.merge_cells(cells)
    assert read(saved(book)).tables == [Table({"name": "A", "city": "Lyon", "age": 1, "pay": 2})]


def test_what_is_hidden_and_sheets_of_notes_are_left_out_and_reported(read):
    book = workbook(["name", "salary", "city"], ["Ann", 90, "Oslo"], ["Draft", 1, "Rome"])
    book.active.title = "Cooks"
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    book.create_sheet("lookup").sheet_state = "hidden"
    book.create_sheet("Read me").append(["Column", "Meaning"])
    book.create_sheet("More").append(["These figures were gathered in the spring."])
    reading = read(saved(book))
    assert reading.facts == [[("name", "Ann"), ("city", "Oslo")]]
    assert reading.omitted == [("salary", "90", "a hidden cell")]
    assert reading.tables[0].sample.name == "Cooks"
    assert reading.warnings.splitlines() == [
        "input: hidden sheets are left out: 'lookup'",
        "input: sheets of notes are left out: 'Read me', 'More'",
        "input, sheet 'Cooks': left out 1 hidden row and 1 hidden column",
    ]
