"""Notation, tables and the ways in which a roll gets its answer."""
