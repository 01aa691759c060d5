import random
import re

import pytest

from realizer.errors import InputError
from realizer.forms.nodes import LogicalForm
from realizer.forms.sexpr import read_sexpr

ROLES = """(:agent (:hyper person :value (:pronoun we :number PLURAL))
  :verb (:hyper transfer :verb-class send-11.1-1 :value mail :number plural :tense PAST :perfect + :modal -)
  :theme (:pronoun false :det true :number SING :person 3 :animacy false :concreteness true
          :status unknown :value parcel :adj heavy :adj brown)"""
RECIPIENT = ":recipient (:pronoun true :det true :status old :value (:pronoun she))"
MAILED = {
    "verb": "mail",
    "hypernym": "transfer",
    "verb_class": "send-11.1-1",
    "tense": "past",
    "perfect": True,
    "agent": {"pronoun": "we", "plural": True, "hypernym": "person"},
    "theme": {
        "noun": "parcel",
        "det": "the",
        "animate": False,
        "concrete": True,
        "modifiers": [{"adj": "heavy"}, {"adj": "brown"}],
    },
    "recipient": {"pronoun": "she", "status": "given"},
}
READ = {
    "the paper's notation": (f"(:sentence {ROLES} {RECIPIENT}))", MAILED),
    "with its extra bracket": (f"(:sentence {ROLES}) {RECIPIENT}))", MAILED),
    "a name": ("(:value Ada :det true)", {"name": "Ada"}),
    "a pronoun by its word": ("(:value him)", {"pronoun": "him"}),
    "the form's own keys": (
        '(:verb pay :agent I :negated t :modal "have to" :theme (:money 9.5 :currency EUR)) ; a comment',
        {"verb": "pay", "agent": "I", "negated": True, "modal": "have to", "theme": {"money": 9.5, "currency": "EUR"}},
    ),
    "a value": ("(:value 3 :unit km)", {"value": 3, "unit": "km"}),
    "no is a determiner": ("(:noun fee :det no)", {"noun": "fee", "det": "no"}),
    "a year stays a string": ("(:date 1815)", {"date": "1815"}),
    "lists": (
        "(:or (Oslo (:name Lima)) :modifiers (:prep in :object May))",
        {"or": ["Oslo", {"name": "Lima"}], "modifiers": [{"prep": "in", "object": "May"}]},
    ),
    "an adjective as the head": ("(:adj late :adv very)", {"adj": "late", "modifiers": [{"adv": "very"}]}),
    "quoted text": (r'(:text ":a (b; \"c\" \\")', {"text": ':a (b; "c" \\'}),
    "a quoted bracket": ('(:text ")")', {"text": ")"}),
}


@pytest.mark.parametrize(("text", "wanted"), READ.values(), ids=READ)
def test_read(text, wanted):
    assert read_sexpr(text) == wanted
    assert LogicalForm.from_sexpr(text) == LogicalForm.from_dict(wanted)


def test_figure_1_as_printed(shared):
    paper = next((shared / "papers").glob("zhong*")).read_text(encoding="utf-8")
    form = LogicalForm.from_sexpr(re.search(r"\(:sentence.*?\){4}", paper, re.DOTALL)[0])
    assert [node.word for node in form.walk()] == ["give", "you", "punishment", "capital", "he"]
    assert (form.modal, form.recipient.status) == ("can", "given")


BAD = {
    "empty": ("  ", "line 1, column 3: expected '(' to open a logical form, got nothing"),
    "unclosed": ("(:verb go\n  :agent (:name Ada", "line 2, column 10: this bracket is never closed"),
    "closed twice": ("(:verb go))", "line 1, column 11: expected the end of the form, got ')'"),
    "two forms": ("(:verb go) (:verb stay)", "line 1, column 12: expected the end of the form"),
    "open string": ('(:name "Ada)', "line 1, column 8: this quotation mark is never closed"),
    "no value": ("(:verb :tense past)", "line 1, column 2: expected a value after ':verb'"),
    "two words": ("(:name Ada Lovelace)", "column 12: expected a key such as :verb, got 'Lovelace'; put a value"),
    "misspelt key": ("(:verb go :tnse past)", "column 11: unknown key ':tnse'; did you mean ':tense'?"),
    "twice": ("(:verb go :tense past :tense future)", "column 23: ':tense' is given twice"),
    "flag": ("(:verb go :perfect maybe)", "column 20: expected true, false, + or -, got 'maybe'"),
    "list for a word": ("(:noun (seat))", "column 8: expected a word after :noun"),
    "two heads": ("(:noun seat :value bag)", "expected either :noun or :value"),
    "deep": ("(:theme " * 5000, "nested at most"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_errors_point_at_the_place(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_sexpr(text)


def test_damaged_text_gives_a_form_or_an_input_error():
    rng = random.Random(0)
    tokens = re.findall(r"[()]|[^\s()]+", f"(:sentence {ROLES} {RECIPIENT}))")
    extras = ['"', ";", "()", ":", "1e999", "9" * 5000, ":modifiers", ":and", ":count", "nil", "\x00", ":sentence"]
    outcomes = set()
    for _ in range(1500):
        damaged = list(tokens)
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(damaged))
            damaged[place : place + rng.randint(0, 2)] = rng.sample(tokens + extras, rng.randint(0, 2))
        try:
            outcomes.add(isinstance(LogicalForm.from_sexpr(" ".join(damaged)), LogicalForm))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
