"""What users give us: logical forms and tables, their notations, files and limits."""
