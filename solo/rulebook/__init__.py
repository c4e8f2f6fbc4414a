"""The typed schema of the content files, and their strict loader."""
