"""A database that several servers share. Only `statements` can be imported without the extra."""
