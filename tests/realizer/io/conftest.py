import io
import json
import warnings

import pytest

from realizer.errors import InputWarning
from realizer.inputs.files import load_tables


class Reading:
    """The tables of some bytes, text or JSON data, and the warnings about them."""

    def __init__(self, data, name=None, **options):
        data = data if isinstance(data, str | bytes) else json.dumps(data)
        file = io.BytesIO(data.encode() if isinstance(data, str) else data)
        file.name = name
        with warnings.catch_warnings(record=True, action="always", category=InputWarning) as caught:
            self.tables = list(load_tables(file, **options))
        self.warnings = "\n".join(str(each.message) for each in caught if each.category is InputWarning)
        self.facts = [[(fact.slot, fact.value, *fact.qualifiers) for fact in table] for table in self.tables]
        self.omitted = [(fact.slot, fact.value, reason) for table in self.tables for fact, reason in table.omitted]


@pytest.fixture
def read():
    return Reading
