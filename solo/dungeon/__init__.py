"""The place: its plan, rooms, stock and sight lines."""
