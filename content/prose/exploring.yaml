# How the turn, the light, walking and looking are told. A list holds variants of one line.

prose:
  prompt.explore: What do you do?
  prompt.leave: Leave the dungeon?
  prompt.over: The delve is over.
  prompt.roll: What did you roll?
  refused.not_now: You can't do that just now.
  refused.not_now.explore: That isn't something to do while you are exploring. Type "help" for what is.
  refused.not_now.leave: First say whether you "walk out" or "stay".
  refused.not_now.over: This delve is over. Its story is in "solo journal", and "solo" starts another.
  refused.not_now.roll: First type the number on the die, or "roll" to have it rolled for you.
  refused.no_such_face: That die shows from 1 to {sides}.
  refused.not_able: "{who} is in no state to do that."
  refused.nobody_able: Nobody is in a state to do that. You can only "wait".

  delve_begun: "{title}\n{story}\n{goal}"
  delve_ended.won: "You climb out of {title} into the daylight, with what you came for. That brings {survivors} home, richer by {gold:,} gp, the prize included."
  delve_ended.home: "You leave {title} without its prize, but with your skins. That brings {survivors} home, richer by {gold:,} gp."
  delve_ended.dead: "The last of you falls, and the light goes out. {title} keeps what it had, and now has you as well."
  delve_summed: "{turns} turn{turns:s} ({hours} h {minutes} min), {rooms} room{rooms:s} entered, {slain} foe{slain:s} slain, {traps_found} trap{traps_found:s} found and {traps_fired} set off."
  member_mourned: "{who} was killed by {cause}."

  roll_asked: Roll a d{sides} ({purpose}).
  roll.plain: "[{purpose}: d{sides} = {roll}]"
  roll.reach: "[{purpose}: d{sides} = {roll}, needing {target} or more]"
  roll.under: "[{purpose}: d{sides} = {roll}, needing {target} or less]"
  room_generated: "[Room {room} rolled: {name}]"
  encounter_die: "[Encounter die: {roll}, {face}]"
  checked.d20.made: "({who}, {test}: {roll} {bonus:+}, needing {target}. Yes.)"
  checked.d20.failed: "({who}, {test}: {roll} {bonus:+}, needing {target}. No.)"
  checked.talent.made: "({who}, {test} d{sides}: {roll} {bonus:+}, needing {target}. Yes.)"
  checked.talent.failed: "({who}, {test} d{sides}: {roll} {bonus:+}, needing {target}. No.)"
  checked.percent.made: "({who}, as a thief: {roll}, needing {target} or less. Yes.)"
  checked.percent.failed: "({who}, as a thief: {roll}, needing {target} or less. No.)"
  checked.in_six.made: "({who}, d{sides}: {roll}, needing {target} or less. Yes.)"
  checked.in_six.failed: "({who}, d{sides}: {roll}, needing {target} or less. No.)"

  action_spent: ""
  turn_ended: "— Turn {turn} ends. —"
  order_given: When a walk leaves an action idle, you will {order}.
  refused.which_order: A standing order can be {orders:or}.
  pace_changed.sneak:
    - You hood the light, muffle your buckles and go softly, for this turn and the next.
    - You go on the sides of your feet, and speak with your hands, for this turn and the next.
  pace_changed.hurry: You run, and let the floor take its chances.
  refused.already_hurrying: You are already running.
  fatigue.due:
    - Legs are heavy and tempers short. Rest this turn, or take -{penalty} on every roll until you do.
    - You catch yourself yawning. Rest this turn, or take -{penalty} on every roll until you do.
    - Straps are rubbing and feet are dragging. Rest this turn, or take -{penalty} on every roll until you do.
  fatigue.tired: "You have pushed on too long: -{penalty} on every roll until you rest."
  fatigue.rested:
    - You sit with your backs to the wall, and pass the water along.
    - You ease off your packs for a few minutes. Nobody says much.
    - You stop, share a crust, and tip the grit out of your boots.

  light_changed.lit: "{who} lights a {light}."
  light_changed.gutters:
    - The {light} gutters, and the walls draw in.
    - The {light} spits and burns low. It will not last.
  light_changed.out: The {light} goes out.
  light_changed.doused: The {light} is gone.
  light_changed.put_out: "{who} smothers the {light}."
  refused.no_light_to_bear: Nothing is lit.
  refused.bears_already: "{who} has the light already."
  refused.no_hand_for_light: "{who} has no hand free for it."
  light_changed.passed: "{who} takes up the {light}."
  darkness: It is pitch dark.
  refused.too_dark: It is too dark for that. Light a torch, if you have one.
  refused.too_hurried: You are going too fast to take anything in. "wait" to end the turn and slow down.
  refused.no_torch_to_light: You have no torches left.
  refused.no_lantern_to_light: That takes a lantern and a flask of oil.
  refused.already_alight: The {light} is burning well.
  refused.nothing_alight: You have no flame to put out.

  stirred.door:
    - From the direction of the {place} comes the groan of a door swelling shut.
    - Back by the {place}, a door drifts to and wedges itself with a thud.
  stirred.trap:
    - Back in the {place}, a ratchet winds, and something clicks into place. That trap is set again.
  stirred.nothing:
    - Somewhere far off, stone settles on stone.
    - The air turns over, like a sleeper, and lies still.
    - A little dust sifts down from the ceiling.
    - A door closes, a long way off. You did not open it.

  room_entered: "{name}"
  room_entered.passing: "You pass through the {name}."
  room_entered.dark: You grope your way into somewhere new.
  room_named: "{name}"
  room_described: "{description}"
  room_described.dim: "{description} Without a light, the finer details are lost."
  room_described.hurried: "{description} The rest is a blur."
  room_described.dark: You can see nothing, but you can feel along the walls.
  exits_seen: "Ways out: {exits}."
  chest_seen.shut: "{chest:a} stands here, shut."
  chest_seen.open: The {chest} stands open, with its contents untouched.
  chest_seen.emptied: The {chest} stands open and empty.
  loot_seen: "Lying here: {items}."
  examined: "{closer}"
  examined.listed: "{thing}: {closer}"
  exit_examined: The {exit} is {how}.
  exit_examined.shut: The {exit} is shut. Whether it is locked, you will know only when you try it.
  exit_examined.swollen: The {exit} has swollen shut, and will take a shoulder.
  exit_examined.barred: The {exit} is barred, and opens only from the far side.
  exit_examined.unknown: You have not been through the {exit}, and can't see from here what lies beyond.
  exit_examined.known: The {exit} leads to the {beyond}.
  exit_examined.outside: That is the way home.
  refused.nothing_to_examine: There is nothing more to be seen of that.

  stopped.queued: You think better of it.
  stopped.deed: "That came before you could act, so your last order was not carried out. Give it again if you still want it."
  stopped.journey: You have stopped short of where you were going.
  stopped.lost: You know of no way out from here. You will have to find one.
  stopped.prize: What you came for is still lying here.
  stopped.route: The way is blocked.
  refused.no_such_exit: You can't go that way. You can go {ways:or}.
  refused.one_way: There is no getting back that way.
  refused.wall: You can't step there.
  refused.step_which_way: Step which way? Say "step north", or "step north-east".
  refused.which_square: Name a square of the map as two numbers, such as "walk to square 4,7".
  refused.already_there: You are there now.
  refused.no_route: You know of no way there from here.
  refused.nothing_to_explore: You have tried every way that you know of. What is left is behind a door that beat you, or behind one that you have not found.
