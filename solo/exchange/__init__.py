"""Dungeons and stories as files for other people and programs."""
