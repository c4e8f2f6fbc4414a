# The commands for walking, looking, the turn and the light, and the help on their rules.

verbs:
  go:
    forms: ["go {target:exit}", "{target:exit}", "go through|to|into|via|by|towards|toward {target:exit}",
            "enter|climb|descend|ascend|follow|use|take|try {target:exit}", "step|pass|climb through {target:exit}",
            "leave by|through|via {target:exit}"]
    help: Walk through a way out. At a shut door, the game asks for your declaration.
  go_back:
    forms: [go back, "back|return|backtrack", "turn back|around", "go back way i|we came", retrace steps, leave room]
    help: Go back through the way that you came in by.
  step:
    forms: ["step {text}"]
    help: Walk one square, as in "step north-east". The arrow keys do this in the window.
  walk:
    forms: ["walk to square {text}"]
    help: Walk to a square of the map, as in "walk to square 4,7". A click does this in the window.
  travel:
    forms: ["travel to {target:place}", "travel|goto {target:place}", "go|return [back] to {target:place}"]
    help: Walk to a room that you know. It pays its turns, and stops for anything new.
  explore:
    forms: [explore, "explore further|more|dungeon", "go on|onward|forward|deeper|ahead|in", "press|carry on", "onward|keep going"]
    help: Walk to the nearest way that you have not tried, and take it.
  go_home:
    forms: [go home, "leave|exit [dungeon]", "home", "return home", "travel home", "return|go [back] to town|surface"]
    help: Walk back to the way out and leave, which ends the delve.
  walk_out:
    forms: [walk out, "yes|y|leave|out", "leave dungeon", go home]
    help: At the way out, leave the dungeon.
  stay:
    forms: [stay, "no|cancel|back", "stay inside|in", not yet]
    help: At the way out, stay after all.
  hurry:
    forms: [hurry, "hurry {target:exit}", "run|sprint|dash|rush {target:exit}", "run|sprint|rush", "hurry|run through {target:exit}"]
    help: Give a whole turn to running ten times as far. You notice nothing, and every trap on the way fires.
  hurry_to:
    forms: ["hurry to {target:place}", "run|rush [back] to {target:place}"]
    help: Run to a room that you know.
  hurry_home:
    forms: [hurry home, "run|rush home"]
    help: Run to the way out, and leave.
  look:
    forms: [look, "look around|about|round", "examine|describe room|surroundings|area", "look around room", "what do|can i|we see"]
    help: Describe the room again. It is free.
  examine:
    forms: ["examine {target:detail|exit|chest|trap}", "describe|view|check|study {target:detail}",
            "look [in|into|inside|through] {target:detail|exit|chest|trap}", "what is|are {target:detail}",
            "check|search|examine {target:detail} for trap"]
    help: Look closely at something in plain view. It is free, and often tells a clue from a harmless thing.
  examine_all:
    forms: [examine all, "examine details", "look closer"]
    help: Examine every detail of the room. It is free.
  wait:
    forms: [wait, "z|pass", "end turn", "do nothing", "next turn"]
    help: End the turn. An unspent action goes to the standing order.
  rest:
    forms: [rest, "take rest|break|breather", "sit [down]", "catch breath",
            "rest at|in inn|tavern|town", "rest up"]
    help: Rest for an action, which wards off fatigue or ends it.
  sneak:
    forms: [sneak, "creep|stealth", "go|be quiet|quietly|silently"]
    help: Spend an action to move quietly for this turn and the next.
  standing_order:
    forms: ["standing order {target:standing_order}", "order|always {target:standing_order}", "set standing order to {target:standing_order}"]
    help: "Say what to do with an action that a long walk leaves idle: map, sneak, probe or nothing."
  light_torch:
    forms: [light torch, "light|relight|ignite [new|another|fresh] torch", "light|relight", "use torch"]
    help: Light a fresh torch. It is free.
  light_lantern:
    forms: [light lantern, "light|relight|fill|refill|use lantern|lamp"]
    help: Fill and light the lantern. It is free.
  bear_light:
    forms: ["make {target:member} torchbearer"]
    help: Hand the light to a member who has a hand free. It is free.
  put_out:
    forms: [put out light, "put out torch|lantern|lamp", "douse|extinguish|snuff [light|torch|lantern|lamp]", "put light|torch|lantern out"]
    help: Put out your flame, so that nothing sees it coming.
  roll:
    forms: ["roll {number}", "roll", "{number}", "roll for me"]
    help: When you are rolling real dice, give the face, or say "roll" to have this one rolled for you. For rolls of your own, see "help oracle".

help:
  turn:
    title: The turn
    words: [turns, actions, action, time, moving, feet, standing orders]
    also: [encounter die, hurry, standing order]
    text: |
      A turn is {turn.minutes} minutes and {turn.actions} action{turn.actions:s}. Moving, searching, listening, picking, forcing, disarming, casting, looting and resting take one each. Looking, examining, opening an easy door, dropping things and lighting a torch are free. A fight uses up its turn.

      One action buys {turn.move_feet} feet of walking, less in armour or under load. Walking further starts a new turn, and an idle action then goes to your standing order. To hurry, give the whole turn for {turn.hurry_feet} feet: you see no clues, every trap on the way fires, and every ambush surprises you.
  encounter die:
    title: The encounter die
    words: [wandering monsters, fatigue, tired, signs, noise, stirring]
    also: [turn, rest, light]
    text: |
      <<encounter_die: At the end of every turn a hidden die is rolled.>>

      {tables.encounter_die}

      A sign warns of the next encounter. When the dungeon stirs, a door swells shut, a trap is reset or a danger grows. <<fatigue: After fatigue, rest within the turn or take -{turn.fatigue_penalty} on all rolls until you do.>> On a quiet face, running spells end. Fatigue and light count as quiet for the first {turn.fresh_turns} turns. A noise brings company {turn.noise_in_six:times} in 6.
  procedures:
    title: The procedures in force
    words: [house rules, house rule, rules in force, trackers]
    also: [turn, panel]
    text: These run as you play. "panel" shows how things stand.
  light:
    title: Light and darkness
    words: [torch, torches, lantern, dark, darkness]
    also: [encounter die]
    text: >-
      A torch or a lantern shows {light.feet} feet and takes a hand. <<light: A torch is gone when it has
      waned {light.torch_wanes:times}, and a lantern lasts {light.lantern_times} times as long. | Neither burns down.>>
      Whatever sees
      your light coming can't be surprised. In the dark nobody can search, map or read clues, and fighting is worse.
