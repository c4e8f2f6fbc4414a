"""The engine that applies commands, and the View of what the party knows."""
