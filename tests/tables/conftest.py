import pytest

from realizer import Realizer, Table


@pytest.fixture(scope="session")
def say():
    realizer = Realizer(genre="text")
    return lambda table, **options: realizer.realize(Table(table), **options)
