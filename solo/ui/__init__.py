"""The window, the terminal and JSON lines."""
