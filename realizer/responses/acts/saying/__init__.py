"""The words of a planned turn, as logical forms. `planner` is the way in, and has a function for each force."""
