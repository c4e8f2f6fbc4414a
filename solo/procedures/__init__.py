"""The rules at work: one module for each procedure in the book."""
