"""What a conversation remembers, and the choices of word order that depend on it."""
