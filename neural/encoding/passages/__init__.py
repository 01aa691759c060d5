"""A table's statements as the network's input, and its output as sentences."""
