"""A room as HTML: which parts a viewer is shown, and which of them changed."""
