"""The life of a room, from its lobby to its last rematch."""
