"""The routes of the pages that every game shares."""
