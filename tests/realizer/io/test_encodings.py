import re

import pytest

from realizer import InputError
from realizer.cli import main

CYRILLIC = "name;city\nЯн Ли;Уфа\n".encode("cp1251")
WESTERN = ["Zoë O’Neil", "Þórður þá", "Töölö", "«\xa0été\xa0»", "£5 – €6", "São João", "“CAFÉ” é"]


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_is_read_and_reported_however_late_its_first_accent(read, name):
    reading = read(("name,age\n" + f"{'x' * 999},1\n" * 100 + f"{name},2\n").encode("cp1252"))
    assert reading.tables[-1].subject == name.replace("\xa0", " ")
    assert re.fullmatch("input, line 102: is not UTF-8, so the file is read as Windows-1252.*", reading.warnings)


REFUSED = {
    "a stray byte beside UTF-8": ("name,city\nZoë,M".encode() + b"\xe1laga", "line 2: expected UTF-8"),
    "a stray byte after UTF-8": ("name\nZoë\nM".encode() + b"\xe1laga", "line 3: the byte 0xE1 is not UTF-8"),
    "UTF-8 after a stray byte": (b"name\nM\xe1laga\n" + "Zoë".encode(), "line 3: expected UTF-8"),
    "Cyrillic": (CYRILLIC, "line 2: expected UTF-8"),
    "Chinese": ("name\n张三".encode("gbk"), "line 2: expected UTF-8"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_text_that_would_be_garbled_is_refused(read, data, message):
    with pytest.raises(InputError, match=f"{message}.*--encoding"):
        read(data)


def test_a_given_encoding_is_used_unless_the_file_has_a_mark(read):
    reading = read(CYRILLIC, encoding="cp1251")
    assert (reading.facts, reading.warnings) == ([[("name", "Ян Ли"), ("city", "Уфа")]], "")
    assert read("name\nЯн".encode("utf-8-sig"), encoding="cp1251").tables[0].subject == "Ян"


@pytest.mark.parametrize("encoding", ["klingon", "hex", 8])
def test_an_unknown_encoding_is_named(read, encoding):
    with pytest.raises(InputError, match="encoding: expected an encoding such as"):
        read(CYRILLIC, encoding=encoding)


def test_the_command_prints_a_warning_as_one_line(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("name,birth place\nZoë,Oslo\nRené,Rome\n", encoding="cp1252")
    assert main(["describe", str(tmp_path / "a.csv"), "--backend", "tag"]) == 0
    [line] = [line for line in capsys.readouterr().err.splitlines() if "1252" in line]
    assert line.startswith(f"realizer: {tmp_path / 'a.csv'}, line 2: is not UTF-8")
