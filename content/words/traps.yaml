# The commands for doors, chests and traps, and the help on their rules.

verbs:
  open:
    forms: ["open {target:exit|chest}", "open {target:exit|chest} {steps}", "{steps} [on] {target:exit|chest}",
            "open {target:exit|chest} by|with {steps}", "loot|empty {target:chest}", "open up {target:exit|chest}"]
    help: 'Declare how you will open a door or a chest, as in "open chest: search lock, pick, pry". The steps are binding.'
  check_for_traps:
    forms: ["check {target:exit|chest} for traps", "check {target:exit|chest} for traps by {using:search_method}",
            "check|search|examine {target:exit|chest} for trap", "trap-check {target:exit|chest} by casting {using:spell}",
            "trap-check {target:exit|chest}", "trap-check {target:exit|chest} by {using:search_method}"]
    help: Begin a declaration with searches of a door or a chest. The lock and the hinges take an action each.
  peek:
    forms: ["peep round {target:exit}"]
    help: Ease a door open by hand, see who is beyond, and shut it again. Its traps fire as for any opening.
  open_as_usual:
    forms: ["open {target:exit|chest} as usual", "usual {target:exit|chest}"]
    help: Open a door or a chest with your usual declaration, unasked.
  open_from_side:
    forms: ["open {target:exit|chest} from side", "open {target:exit|chest} from one side"]
    help: Spend an action to stand to one side, and then declare.
  declare:
    forms: ["{steps}", "declare {steps}"]
    help: When asked for a declaration, give its steps in order.
  usual:
    forms: [usual, as usual]
    help: When asked for a declaration, make your usual one.
  add_step:
    forms: ["add {steps}"]
    help: Build a declaration a step at a time, then say "done".
  done:
    forms: [done, "finished|confirm|ready"]
    help: Make the declaration that you have built.
  step_away:
    forms: [step away, "leave [it] [alone]", "cancel|abandon|stop|no|nevermind", never mind, "back off|away", "go back|away", leave trap]
    help: Leave a door, a chest or a found trap alone, when the rules let you.
  carry_on:
    forms: [carry on, "go [on|ahead]", "yes|y|resume", "keep going", "open [it] anyway"]
    help: Go on with a declaration in spite of a sound, a meeting or a found trap.
  usual_door:
    forms: ["set usual door {steps}", "usual door [is] {steps}"]
    help: Keep a usual declaration for doors.
  usual_chest:
    forms: ["set usual chest {steps}", "usual chest [is] {steps}"]
    help: Keep a usual declaration for chests.
  usual_contents:
    forms: ["set usual contents {steps}", "usual contents [is] {steps}"]
    help: Keep a usual declaration for what is in a chest.
  listen:
    forms: [listen, "listen at the {target:exit}", "listen [to|by] {target:exit}", "put ear to {target:exit}"]
    help: Listen at a way out. One action.
  spike:
    forms: ["spike {target:exit}", "wedge|jam|bar|block {target:exit} [shut]", "spike {target:exit} shut"]
    help: Shut a door and spike it, so that nothing follows. One action.
  close:
    forms: ["close {target:exit}", "shut {target:exit}"]
    help: Shut a door that you have opened. It is free.

  search:
    forms: [search, "search {using:search_method}", "search {target:exit|chest}", "search|check|look [room] for trap",
            "search room|area|around", "search by|with|using {using:search_method}", "check|study|scan|test|look {using:search_method}", "{using:search_method}", "find trap"]
    help: 'Search the room in some way, as in "tap the floor", "search the walls" or "pour water". One action.'
  avoid:
    forms: ["avoid {target:detail}", "{using:avoidance}", "avoid", "step|keep|stay over|around|below|under|off {target:detail}",
            "keep|stay away|clear from|of {target:detail}", "dodge|skirt|mind {target:detail}", "go around {target:detail}",
            "dont|never step|tread|stand|walk on|in|near {target:detail}", "dont|never touch|disturb {target:detail}",
            "dont go near {target:detail}"]
    help: 'Act on suspicion: "avoid stains", "step over the tile", "keep low". One action and no roll, good while you stay in the room. Once a trap is found, "go around" is another thing, and may take a roll.'
  distrust:
    forms: [avoid the floor, "avoid {target:exit|chest}", "avoid|distrust|mistrust|suspect|beware floor|ground|room",
            "distrust|mistrust|suspect|beware [of] {target:exit|chest}"]
    help: 'Take care over a whole place, when you can name no one sign: "avoid the floor", "avoid the east door". It takes the rest of the turn.'
  face_trap:
    forms: ["deal with {target:trap}", "approach|handle {target:trap}"]
    help: List what you can do about a trap that you have found.
  go_around:
    forms: [go around, "go around {target:trap}", "go round [it]", "avoid|skirt|bypass {target:trap}", "go|step round|past {target:trap}"]
    help: Find a way around a trap in the floor. One action, and it is free ever after. In a corridor it may take a DEX check, and a failure sets the trap off.
  cross_trap:
    forms: [cross knowingly, "cross {target:trap}", "cross [anyway]", "go|run through [it]", "brave|risk [it]"]
    help: Walk into a found trap with your eyes open.
  set_off:
    forms: [set it off from afar, "set off {target:trap}", "set [it] off", "trigger|spring [it] [from afar|distance]",
            "trigger|spring|poke {target:trap} [from afar|distance]", "set {target:trap} off [from afar|distance]",
            "set off {target:trap} from afar|distance", "set off {target:trap} with {using:thing}",
            "set {target:trap} off with {using:thing}", "set it off with {using:thing}"]
    help: Set off a found trap from a distance, with the right thing. One action, and some other cost, which "weigh it up" tells.
  weigh:
    forms: [weigh it up, "weigh [up] {target:trap}", "weigh [up] risks|costs|options", "costs|risks"]
    help: Say what each answer to a found trap would cost. It is free.
  balance:
    forms: [balance it, "balance [on] {target:trap}", "balance|counterbalance|counterweight [floor|slab]"]
    help: Cross a floor that tips, one at a time, with the rest as a counterweight. One action and a DEX check.
  study:
    forms: [study trap, "study {target:trap}", "study|understand", "understand|analyse {target:trap}"]
    help: Work out how a found trap was made, and keep it in your notes. One action.
  disarm:
    forms: [disarm trap, "disarm by {using:disarm_method}", "disarm {target:trap}", "disarm {target:trap} by {using:disarm_method}",
            "disarm|disable|defuse|deactivate [{target:trap}]", "disarm {target:trap} with {using:disarm_method}", "{using:disarm_method}"]
    help: 'Disarm a found trap in a way that suits it, as in "jam the plate" or "cut the wire". One action.'
  harvest:
    forms: [harvest trap, "harvest by {using:disarm_method}", "harvest {target:trap}", "harvest {target:trap} by {using:disarm_method}",
            "harvest|salvage|dismantle [parts]", "salvage|dismantle {target:trap}"]
    help: Disarm a found trap and keep its parts, which is harder. One action.
  dispel_trap:
    forms: [dispel it, "dispel {target:trap}", dispel]
    help: Cast Dispel Magic on a found magic trap. One action.
  react:
    forms: ["{using:reaction}"]
    help: "When a trap clicks: duck, jump back, dive forward, leap aside, freeze, raise a shield or hold breath."
  free:
    forms: [free captive, "free|rescue|release [{target:member}]", "lift|raise|break cage|portcullis|bars|floor", "break|get free|out",
            "free captive with {using:thing}", "free|rescue {target:member} with {using:thing}"]
    help: Free whoever a trap is holding. A rope or a lever may be sure. One heave is an action; after that it takes a whole noisy turn.
  notes:
    forms: [notes, "show|read|view|check notes", "notebook|clues|traps|methods"]
    help: Show the traps that you have met, their clues, and the methods that you have learned.

  set_trap:
    forms: [set trap, "set {text} trap", "set|build|lay|make [{text}] trap with {target:ingredient}",
            "set|build|lay|make [{text}] trap with {target:ingredient} and {using:ingredient}", "build|lay|make|rig [{text}] trap"]
    help: 'Build a trap here, as in "set 3d6 trap" or "set 4d6 trap with deathroot and ragged blades". One action.'
  set_rolled_trap:
    forms: [set trap with rolled effect, "set {text} trap with rolled effect", "set|build [{text}] trap with random effect"]
    help: Build a trap whose effect is rolled on the grid.
  scavenge:
    forms: [scavenge, "scavenge for {text} trap", "scavenge|forage [for] materials", "scavenge {text}"]
    help: Look for a trap's materials here, to spare your own. One action, once in each room.
  take_back_trap:
    forms: [take back trap, "take trap back", "recover|retrieve|unset trap"]
    help: Take your own trap apart and keep its makings. One action.
  name_effect:
    forms: ["name it {text}", "name|call [it] {text}"]
    help: Name an effect that you have discovered.
  recipes:
    forms: [recipes, "grid|ingredients", "show recipes|grid"]
    help: Show the traps and effects that you know how to build.

help:
  declarations:
    title: Doors, chests and declarations
    words: [doors, door, chests, chest, declaration, locks, steps]
    also: [open, traps]
    text: |
      Nothing opens without a declaration: steps in order, given before you know whether the thing is locked, stuck or trapped. They run to the end, across turns. Only a found trap, a sound or an encounter lets you step away. A step that is not needed costs nothing. To do no more than look, "check the door for traps".

        listen, search (and how), detect traps, detect magic, dispel magic
        open, key, knock, pick, pry, kick (doors), hurl (small chests), hack

      <<lock_opens: Picking is a DEX check against {doors.pick_target}, and a thief who fails rolls again.>> <<door_gives: Forcing is a STR check against {doors.force_target}.>> Each way can be tried once, and what has beaten you can be hacked through in a whole noisy turn.

      A key, Knock or a kick leaves a trap in the lock quiet, and a pick or a lever sets it off. A trap in the door or the lid fires when it opens. A chest's contents need a declaration of their own.
  traps:
    title: Traps
    words: [trap, signature, clue, clues, searching, guarded, corpse, twist]
    also: [search, avoid, disarm, sprung traps, notes]
    text: |
      In the standard rules, traps stand only in guarded places: sealed, shunned or dusty ones, and the doors into them. A dungeon's builders knew one trap and repeated it. The first has a corpse beside it. Ask what killed it, how it lies and where it came from, and mark the particulars of what is near: how many, how high, what colour, which side. One particular of each sign marks a trap in this dungeon, and the near misses are harmless. Further in a sign is buried among others, or is a break in how things are usually built, or is hidden so that only something that comes of it shows. Or there is no sign at all, but a room or a door lacks what every safe one had. Two sorts of thing keep turning up, and only one of them never fails in a safe place. Where that one is missing, "avoid the floor", or the door. "notes" keeps the evidence.

      The threshold of a room is safe. A search takes an action and a method that suits the trap: the floor, water, the walls, the ceiling, marks, draughts, a lock, hinges or contents. The roll is secret, and can't be repeated the same way. Only Detect Magic finds a magic trap. Or act on suspicion, and "avoid" a detail: if it is a true clue, its trap stays quiet.

      A found trap can be left, walked around, crossed, set off from afar, studied, disarmed or harvested. The rules in force: placement {traps.placement}, find by {traps.find}, disarm by {traps.disarm}. A check is d20 plus a modifier against {checks.target}. <<search_finds trap_disarmed trap_springs:>>
  sprung traps:
    title: When a trap fires
    words: [click, reaction, reactions, react]
    also: [traps, saving throws]
    text: >-
      When a trap fires you hear or feel one thing, and pick one reaction. One that suits the trap gives advantage on
      the save, and one that plays into it gives disadvantage. Afterwards the game says what could have been seen.
  building traps:
    title: Building traps
    words: [alchemy, snares, materials, building]
    also: [set trap, recipes, scavenge]
    text: |
      A member with the Alchemy talent and tools can set a trap in one action. Whatever follows you or wanders in gets a chance to spot it, and then suffers it.

      {building.sizes:difficulty,materials}

      Two ingredients from different sides of the grid give it an effect, for {building.effect_cost} die of damage. With one, the other is rolled. "recipes" lists the known pairs.
