"""A store in a temporary file, for formats whose parts may come in any order. It keeps memory constant."""

import pickle
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from typing import Any


class Scratch:
    """Values under text keys, in the order in which they were added. Close it to delete its file."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)  # a generator may be resumed in any thread
        self._database.executescript("CREATE TABLE parts (key BLOB, value BLOB); CREATE INDEX keys ON parts (key)")

    def add(self, key: str, value: object) -> None:
        """Add a value, beside any that the key has."""
        self._database.execute("INSERT INTO parts VALUES (?, ?)", (_bytes(key), pickle.dumps(value)))

    def get(self, key: str) -> Any:
        """Return a key's first value, or None."""
        row = self._database.execute("SELECT value FROM parts WHERE key = ? LIMIT 1", (_bytes(key),)).fetchone()
        return None if row is None else pickle.loads(row[0])

    def values(self) -> Iterator[Any]:
        """Yield all values."""
        return (pickle.loads(value) for (value,) in self._database.execute("SELECT value FROM parts ORDER BY rowid"))

    def groups(self) -> Iterator[Iterator[Any]]:
        """Yield the values of each key, in the order in which the keys first came."""
        firsts = "SELECT key, min(rowid) AS first FROM parts GROUP BY key"
        rows = self._database.execute(
            f"SELECT first, value FROM ({firsts}) JOIN parts USING (key) ORDER BY first, parts.rowid"
        )
        for _, group in groupby(rows, lambda row: row[0]):
            yield (pickle.loads(value) for _, value in group)

    def close(self) -> None:
        """Delete the store."""
        self._database.close()


def _bytes(key: str) -> bytes:
    return key.encode("utf-8", "surrogatepass")
