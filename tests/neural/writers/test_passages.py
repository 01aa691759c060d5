"""Who writes what, tried with a network whose drafts are scripted."""

import pytest

from neural.backend import create
from neural.writers.passages import Draft, PassageBackend, PassageWriter
from realizer import Realizer, Table

IDA = {"name": "Ida Brandt", "occupation": "poet", "place of birth": "Bremen", "educated at": "Eton"}
GOOD = "<subject> is a 0 who was born in 1 and studied at 2 ."


class Scripted(PassageWriter):
    def __init__(self, *outputs, logprob=-1.0):
        super().__init__(create().writer.network)
        steps = ([int(word) if word.isdigit() else word for word in output.split()] for output in outputs)
        self.drafts = [Draft(tuple(each), logprob) for each in steps]

    def draft(self, passages, beam, constrained):
        return [self.drafts[:beam] for _ in passages]


def written(writer, table=IDA, **options):
    [best] = PassageBackend(writer, create(**options).forms).rank(Table(table), 1, None)
    return best.text, [sentence.backend for sentence in best.derivation.sentences]


def test_a_draft_may_group_the_facts_in_its_own_way():
    assert written(Scripted(GOOD)) == ("Ida Brandt is a poet who was born in Bremen and studied at Eton.", ["neural"])


REFUSED = {
    "values swapped": Scripted("<subject> is a 0 who was born in 2 and studied at 1 ."),
    "a word added": Scripted("<subject> is a famous 0 who was born in 1 and studied at 2 ."),
    "one wrong sentence": Scripted("<subject> is a 0 who was born in 1 . <subject> taught at 2 ."),
    "choppier than the plan": Scripted("<subject> is a 0 . <subject> was born in 1 . <subject> studied at 2 ."),
    "doubted by the network": Scripted(GOOD, logprob=-30.0),
}


@pytest.mark.parametrize("writer", REFUSED.values(), ids=REFUSED)
def test_a_wrong_or_poor_draft_gives_way_to_the_grammar(writer):
    text, backends = written(writer)
    assert (text, set(backends)) == (Realizer("text").realize(Table(IDA)), {"tag"})


def test_the_beams_next_draft_is_taken_before_the_grammar():
    assert written(Scripted("<subject> is a 0 .", GOOD))[1] == ["neural"]


def test_without_the_check_a_draft_is_taken_as_it_comes():
    assert "famous" in written(REFUSED["a word added"], faithful=False)[0]


def test_a_slot_that_was_not_taught_keeps_its_own_words():
    text, backends = written(Scripted(GOOD), IDA | {"hinge torque": "4 Nm"})
    assert (backends[-1], "hinge torque" in text) == ("tag", True)


def test_a_slot_whose_sense_depends_on_the_rest_of_the_table_is_left_to_the_grammar():
    film = {"name": "Salt", "instance of": "film", "composer": "Al Roe"}
    assert written(Scripted("<subject> is a 0 composed by 1 ."), film)[1] == ["tag"]


def test_a_draft_does_not_use_the_name_of_another_of_the_tables_slots():
    parents = {"name": "Ida Brandt", "occupation": "poet", "father": "Al Roe"}
    assert written(Scripted("<subject> is a 0 and the child of 1 ."), parents)[1] == ["neural"]
    writer = Scripted("<subject> is a 0 . <subject> is the parent of 1 . <subject> is the child of 2 .")
    assert "neural" not in written(writer, parents | {"child": "Bo Roe"})[1]


def test_a_users_wording_of_a_taught_slot_is_kept():
    assert "was schooled at Eton" in written(Scripted(GOOD), frames={"educated at": "was schooled at {name}"})[0]
