"""Say the rows of a large file with one plan for all rows that are alike."""
