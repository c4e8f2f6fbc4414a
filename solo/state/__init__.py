"""Everything that a save holds, as plain typed data."""
