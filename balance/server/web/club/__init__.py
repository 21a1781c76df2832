"""The club's pages, its console and its live screens."""
