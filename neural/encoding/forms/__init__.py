"""Logical forms as the network's input, and the pointers and tags with which it writes their sentences."""
