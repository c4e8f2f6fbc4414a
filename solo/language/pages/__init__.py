"""Pages that a player may read at any prompt. They change nothing, and never reach the engine."""
