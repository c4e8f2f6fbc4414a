"""Bots play whole delves, so that a designer can see what a rule does."""
