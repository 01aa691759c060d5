"""Finds datives, beneficiaries and particles in corpora, and trains the classifiers that choose among their orders."""
