"""Runs a game of any ruleset: loads its scenario, takes its orders and keeps its record."""
