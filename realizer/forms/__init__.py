"""The logical form: its nodes, and its two notations. Knows no files."""
