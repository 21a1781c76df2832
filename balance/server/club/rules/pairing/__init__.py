"""The matching that every format shares."""
