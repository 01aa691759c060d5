"""The copy Transformer: the torch model that is trained, the numpy one that runs, and their files."""
