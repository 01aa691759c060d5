"""Bytes to text, and JSON or YAML to plain data. Knows nothing of forms or tables."""
