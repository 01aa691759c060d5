"""A table's facts to its subjects and statements."""
