"""Time, background work and the network: what the server needs from its process."""
