"""The probabilistic tree-adjoining grammar: its trees, its estimates, and the search for the best derivations."""
