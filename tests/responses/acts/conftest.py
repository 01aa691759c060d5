import re

import pytest

from realizer.responses.acts import ActRealizer


def _acts(line):
    """Read "Hotels_2: inform area=east, stars=4; request parking" as acts."""
    domain, _, moves = line.partition(": ")
    acts = []
    for intent, _, slots in (move.partition(" ") for move in moves.split("; ")):
        pairs = (slot.partition("=") for slot in re.split(r", (?=[a-zA-Z])", slots))
        acts += [[intent, domain, slot, value] for slot, _, value in pairs]
    return acts


@pytest.fixture(scope="session")
def acts():
    return _acts


@pytest.fixture(scope="session")
def say():
    return lambda line, **options: ActRealizer(**options).realize(_acts(line))
