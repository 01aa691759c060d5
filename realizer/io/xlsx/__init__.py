"""Excel workbooks: their sheets as rows, and each cell as the sheet shows it."""
