"""Statements to sentences: the opening, grouping and reference. Builds no form."""
