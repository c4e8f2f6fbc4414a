# Asking for help, and the first things to know.

verbs:
  help:
    forms:
      - help
      - help {text}
      - help with|on|about|for {text}
      - h|commands|instructions|manual|rules|hint|hints|info
      - h|explain|man {text}
      - help me
      - how to play
      - how do|can i|we|you play
      - how do|can i|we|you {text}
      - how to|does|do {text}
    help: List what there is help on, or explain one command or rule.
