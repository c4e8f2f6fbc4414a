"""Maps of a level: the plan of what to show, and the ways of showing it."""
