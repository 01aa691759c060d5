"""Tables and forms as the network's input, and texts as its targets."""
