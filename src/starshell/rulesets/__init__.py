"""The games that come with Starshell. Each uses the core, and never another."""
