"""The umpire on the network: an HTTP API, live updates, a SQLite store and the page."""
