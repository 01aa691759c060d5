import io
import json

import pytest

from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm
from realizer.inputs.files import load_forms
from realizer.io.formfiles import form_records

FORMS = [{"verb": "leave", "agent": "Zoë"}, {"noun": "seat", "count": 3}]
PARSED = [LogicalForm.from_dict(form) for form in FORMS]
SAVED = {
    "an array": json.dumps(FORMS).encode(),
    "an indented array": json.dumps(FORMS, indent=1).encode("utf-8-sig"),
    "lines": "\r\n\r\n".join(json.dumps(form, ensure_ascii=False) for form in FORMS).encode("cp1252"),
    "documents": "\n".join(json.dumps(form, indent=1) for form in FORMS).encode("utf-16"),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_json_forms(data):
    assert list(load_forms(io.BytesIO(data))) == PARSED


def test_a_line_that_holds_a_list_is_a_paragraph(tmp_path):
    (tmp_path / "forms.jsonl").write_text(json.dumps(FORMS))
    assert list(load_forms(tmp_path / "forms.jsonl")) == [PARSED]
    assert list(load_forms(io.StringIO(f"{json.dumps(FORMS)}\n{json.dumps(FORMS[0])}"))) == [PARSED, PARSED[0]]


def test_errors_name_the_line_and_the_key():
    with pytest.raises(InputError, match=r"input, line 3: theme: unknown key 'nuon'"):
        list(load_forms(io.StringIO('[\n{"verb": "go"},\n{"verb": "see",\n "theme": {"nuon": "cat"}}]')))


def test_s_expressions_are_told_apart_though_their_brackets_do_not_balance():
    good = "(:sentence\n(:agent (:value dog)\n:verb (:value give)\n:theme (:value bone)\n:recipient (:value cat)))\n"
    early = good.replace("bone)", "bone))")
    records = list(form_records(io.StringIO(f"\n{good}{early}(:sentence (:verb\n{good}")))
    assert [record.place for record in records] == [f"input, line {n}" for n in (2, 7, 12, 13)]
    assert records[0].item == records[1].item == records[3].item == LogicalForm.from_sexpr(good)
    assert isinstance(records[2].item, InputError)
