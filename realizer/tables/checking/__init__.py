"""Statements and a text to a report of what the text says. Knows nothing of the planner."""
