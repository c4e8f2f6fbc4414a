"""Solo: an old-school dungeon crawl for one person."""
