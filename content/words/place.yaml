# Words for the map, and for meddling with playthings.

verbs:
  floor_plan:
    forms: [map, m, floor plan, show|read|view|check|open map, show|read|view|check floor plan, look at map, legend]
    help: Show the floor plan of this level, with its legend. Free.
  sketch:
    forms: [sketch, flowchart, show|read|view|check sketch, look at sketch, sketch map]
    help: Show your sketch, a flowchart of the rooms and ways, and the same in words. Free.
  panel:
    forms: [panel, control panel, show|read|view|check panel, overview, goal|quest|mission|objective|challenges]
    help: Show the control panel, as far as the party knows it. Free.
  draw_map:
    forms:
      - draw map
      - map|sketch|draw|chart room|here|area|passage|corridor
      - map|sketch|draw|chart this room|area|place|passage|corridor
      - make|update map|sketch
      - draw sketch
      - draw
    help: Add this turn's rooms to the sketch. One action.
  measure:
    forms:
      - measure
      - measure|survey room|here|walls|passage|corridor
      - measure|survey this room|place|passage|corridor
      - pace out room
      - pace|measure room out
      - take measurements
    help: Pace out this room. It betrays a hidden room next door, and tricky architecture. One action.
  note:
    forms: ["note {text}", "write|jot {text}", "add|make note {text}", "note|jot|write down {text}"]
    help: Write a note on this room, which shows on the sketch. Free.
  erase_note:
    forms: [erase note, delete|remove|clear note, rub out note]
    help: Rub out your note on this room. Free.

  meddle:
    forms: ["try {target:plaything}", "use|operate|activate {target:plaything}", "play|meddle|fiddle with {target:plaything}"]
    help: Do the obvious thing with something curious, or hear what could be done.
  drink_from:
    forms:
      - drink from {target:plaything}
      - drink|sip {target:plaything}
      - sip from {target:plaything}
      - "{who:member} drink|drinks from {target:plaything}"
    help: Drink from a fountain or the like. One action.
  taste:
    forms: ["taste {target:plaything}", "eat|nibble|lick {target:plaything}", "{who:member} taste|tastes|eats {target:plaything}"]
    help: Eat something that you have found growing. One action.
  pull:
    forms: ["pull {target:plaything}", "push|throw|heave|tug|yank|pry {target:plaything}", "{who:member} pull|pulls {target:plaything}"]
    help: Pull a lever or the like. One action.
  wind:
    forms: ["wind {target:plaything}", "turn|crank|spin {target:plaything}", "wind up {target:plaything}", "{who:member} wind|winds|turns {target:plaything}"]
    help: Wind a wheel or an engine. One action.
  ring:
    forms: ["ring {target:plaything}", "strike|bang|sound|beat {target:plaything}", "{who:member} ring|rings {target:plaything}"]
    help: Ring a gong or the like. One action.
  touch:
    forms: ["touch {target:plaything}", "rub|stroke|press {target:plaything}", "step|stand in|into {target:plaything}", "{who:member} touch|touches {target:plaything}"]
    help: Lay a hand on something curious. One action.
  sit_on:
    forms: ["sit on {target:plaything}", "sit in|at {target:plaything}", "sit down on|in {target:plaything}", sit, "{who:member} sit|sits on|in {target:plaything}"]
    help: Sit on a curious seat. One action.
  reach_into:
    forms: ["reach into {target:plaything}", "reach|feel in|inside {target:plaything}", "put hand|arm in|into {target:plaything}", "{who:member} reach|reaches into|in {target:plaything}"]
    help: Put an arm into something. One action.
  pray:
    forms: ["pray at {target:plaything}", "pray|kneel to|at|over|before {target:plaything}", pray|kneel, "{who:member} pray|prays at {target:plaything}"]
    help: Pray at an altar or the like. One action.
  make_offering:
    forms:
      - offer gold to {target:plaything}
      - pay|feed {target:plaything}
      - offer|give|put|throw|drop|toss gold|coin|coins|money to|in|into {target:plaything}
      - gamble|bet with {target:plaything}
      - make offering|wish
      - gamble|wish
      - "{who:member} offer|offers gold to {target:plaything}"
    help: Pay something curious its price in gold coins. One action.
  consult:
    forms:
      - consult {target:plaything}
      - ask|question|study|read|decipher {target:plaything}
      - talk|speak|listen to|with {target:plaything}
      - gaze|stare|peer in|into {target:plaything}
      - "{who:member} consult|consults {target:plaything}"
    help: Learn what someone or something curious has to tell. One action.
  set_free:
    forms: ["free {target:plaything}", "release|rescue|unchain|unlock|open {target:plaything}", "set free {target:plaything}", "set|let {target:plaything} free|go|out", "{who:member} free|frees {target:plaything}"]
    help: Let a captive go. One action.
  kindle:
    forms: ["light {target:plaything}", "kindle|burn|ignite {target:plaything}", "{who:member} light|lights {target:plaything}"]
    help: Set a flame to something curious. One action.
  smash:
    forms: ["smash {target:plaything}", "break|shatter|destroy|snap|snuff {target:plaything}", "{who:member} smash|smashes {target:plaything}"]
    help: Break something curious. One action.
  sever:
    forms: ["cut {target:plaything}", "sever|snip {target:plaything}", "{who:member} cut|cuts {target:plaything}"]
    help: Cut a cable or a wire. One action.
  rob:
    forms: ["plunder {target:plaything}", "rob|steal|loot|pick|harvest {target:plaything}", "steal from {target:plaything}", "{who:member} plunder|plunders|robs {target:plaything}"]
    help: Take what something curious has, and bear the consequences. One action.

help:
  maps:
    title: The map and the sketch
    words: [mapping, fog, fog of war, measuring, lost, hidden rooms]
    also: [curious things, troubles]
    text: |
      "map" shows the floor plan: what is in sight now, and what you remember. "sketch" shows a flowchart of rooms and ways, with your own notes ("note smells of goblins"). Both are free.

      Under these rules the map is {dungeon.map}. Where it is sketched, you keep only the rooms of a turn in which you spent an action to "draw map" ("order map" does that as you walk), and you can travel only through those.

      "measure" costs an action. It gives a room's size and betrays a hidden room next door. At most once in a dungeon the architecture cheats, and your sketch is wrong until you measure the place that cheated.
  curious things:
    title: Curious things
    words: [plaything, fountain, altar, lever, curious]
    also: [maps]
    text: |
      Some rooms hold something to meddle with: a fountain, a lever, a prisoner. Examine it first, which is free and usually hints at the risk. Each can be used once, for one action, so where there are two things to try you must choose. "use fountain" does the obvious thing, or says what could be done.
  troubles:
    title: Troubles that span a dungeon
    words: [challenge, macro challenge, stalker, flood, rivals]
    also: [maps]
    text: |
      All but the smallest dungeons have a trouble or two of their own: rising water, a stalker, rivals after the same prize. They worsen with time, and when the dungeon stirs. Each has a root somewhere, and can be ended there. "panel" shows those that you know of, and how far they have gone.
