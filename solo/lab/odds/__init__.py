"""Things that can be rolled on paper, and their exact chances."""
