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
  exits:
    forms:
      - exits
      - doors|ways|directions
      - ways out
      - list|show|examine|check exits|doors
      - what|where [are] exits
      - where can|do i|we go
      - which way|ways
    help: List the ways out of this room, and what you know of each.

help:
  basics:
    title: How to play
    words: [play, playing, start, beginning, game, introduction, goal of the game]
    also: [typing, commands]
    text: |
      Lead your party in, find what you came for, and bring it home alive. Type what you want to do, or the number of a listed choice.

        n, go north, open east door     move about
        look, exits, examine stains     see where you are, for free
        open chest: search lock, pick   declare each step, in order
        search the floor, listen        take care, and spend an action
        party, inventory, map, notes    see what you have and know

      A turn is {turn.minutes} minutes and {turn.actions} actions. When it ends, a die decides what the dungeon does, so every precaution has its price. Read each room closely: the skill is in knowing when to search.
  typing:
    title: Typing commands
    words: [parser, abbreviations, shortcuts, again, oops, it, then, type]
    also: [basics, commands]
    text: |
      Say it plainly, verb first. Case, punctuation, "the" and "please" don't matter, and a line that is not understood costs nothing.

        3                       the third listed choice
        n s e w u d, l, x       the directions, look, examine
        it                      the last thing that you named
        again, g                the last command once more
        oops door               mend a word that was not understood
        rest then go north      several commands on one line
        Wren, search the floor  say who does it

      When the game asks "Which door?", answer with a word or a number. When it asks "Did you mean", answer "yes". Tab finishes a word, and the up arrow brings back an earlier line.
