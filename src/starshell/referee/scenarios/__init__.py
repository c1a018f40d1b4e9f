"""Scenario files: reading and checking one, saying where it is wrong, and writing it back as its author had it."""
