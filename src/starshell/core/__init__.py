"""What every ruleset is built from. Nothing here knows any one game."""
