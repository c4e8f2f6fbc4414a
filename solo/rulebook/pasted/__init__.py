"""Table files as people paste or save them: text, Markdown, CSV and YAML."""
