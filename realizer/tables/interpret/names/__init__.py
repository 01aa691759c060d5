"""What a subject is called: the `naming` of a row, and the `surnames` by which people are mentioned later."""
