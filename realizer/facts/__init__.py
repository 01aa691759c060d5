"""Facts and tables, and a cell as text. Knows no files and no frames."""
