"""Timings, and the slow twins that they are measured against. `make bench` runs them."""
