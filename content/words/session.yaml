# Commands about the sitting, not the dungeon. They work at every prompt, cost nothing and are never
# among the choices. `forms` are the ways to type each, and `help` is its line in the list of commands.
verbs:
  save:
    forms: [save, save game, save my game, save now, save progress]
    help: Save now. The game also saves itself after every command.
  quit:
    forms: [quit, q, "quit|exit|leave|end|close game", save and quit, save and exit, stop playing, bye, goodbye]
    help: Save and stop playing. `solo resume` goes on from the same moment.
  undo:
    forms: [undo, undo that, take that back, undo last move]
    help: Take back the last command. Only with --referee.
  choices:
    forms: [choices, options, list choices, show choices, "what now|next",
            "what can|do|should i|we do|type|say [now|here|next]"]
    help: List the numbered choices again.
  recap:
    forms: [recap, what happened, what just happened, story so far]
    help: Read the last lines of the story again.
