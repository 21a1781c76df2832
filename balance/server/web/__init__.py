"""Pages, the HTTP API and the socket."""
