"""Typed words into commands, and events into prose."""
