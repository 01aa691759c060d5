"""How the shipped models and a Hugging Face model are made: their training pairs, settings and commands."""
