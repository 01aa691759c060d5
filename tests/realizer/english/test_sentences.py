import pytest

from realizer.english.sentences import split_sentences

TEXTS = {
    "plain": ["It rains.", "Does it?", "Yes!"],
    "titles and initials": ["Dr. Lee met J. Smith on Jan. 5.", "They left."],
    "an abbreviation at the end": ["She works for Acme Inc.", "It makes nails."],
    "a time": ["It leaves at 6 a.m. and stops at 9 p.m.", "Tickets cost $4.50."],
    "a quotation": ['She said "Go."', "He went."],
    "lower case with spaces": ["ida wrote .", "she died ."],
}


@pytest.mark.parametrize("sentences", TEXTS.values(), ids=TEXTS)
def test_sentences_are_found(sentences):
    assert split_sentences(" ".join(sentences)) == sentences
