"""The HTTP API: a file for each group of routes, and what they share."""
