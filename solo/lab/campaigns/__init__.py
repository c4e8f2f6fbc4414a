"""Bots play whole campaigns."""
