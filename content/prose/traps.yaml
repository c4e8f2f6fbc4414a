# How traps are told. Each trap's own words are in traps/. A list holds variants of one line.

prose:
  prompt.trap: What do you do about the trap?
  prompt.click: One reaction, now!
  prompt.name: What do you call your discovery?
  refused.not_now.trap: First settle what to do about this trap. "step away" leaves it alone.
  refused.not_now.click: No time! Pick one of the reactions, such as duck, jump back or freeze.
  refused.not_now.name: First name your discovery, as in "name it widowmaker".

  searched: "{who} {method}."
  nothing_found: [Nothing turns up., There is nothing that you can find., "If anything is there, it does not show."]
  detected.detect_traps: "{who} holds out both hands, and waits for them to prickle."
  detected.detect_magic: "{who} looks about with eyes gone silver."
  detected.dispel_magic: The air round {who} goes flat and stale.
  trap_found: "A trap! {trigger} {works}"
  trap_found.again: "And another: the {name}. {trigger}"
  trap_seen.armed: The {name} is still set. {workings}
  trap_seen.safe: The {name} is harmless now. {workings}
  trap_seen.foiled: The {name} is still set, but can do no harm as things stand. {workings}
  trap_seen.ahead: The {name} lies across your way.
  avoiding: "{care}"
  shunning:
    - You point out the {name} to one another, and resolve to have nothing to do with whatever is there.
    - You take the {name} for a warning, and will go about things there with the greatest care.
  shunning.dead: You work out just what the dead did last, and will take care not to do it.
  shunning.several: You take the {name} for a warning in each place, and will go about things there with the greatest care.
  shunning.place: With no one sign to go by, you trust nothing about the {name}, and work out every move beforehand. It is slow.
  label.floor: floor
  no_care_passes: You look for the safe way past, and there is none. Whatever this is, it runs from wall to wall.
  trap_spared:
    - "You were right to be careful, and from here you can see why. {trigger} {works} You give it no cause."
    - "Going gingerly, you see what you were meant not to. {trigger} {works} It stays quiet."
  refused.search_how: "Say how, as in \"search the walls\" or \"tap the floor\". You can search: {ways:or}."
  refused.search_unfit: "That won't do here. You can search: {ways:or}."
  refused.search_in_declaration: 'Doors and chests are searched within a declaration, as in "open door: search lock, pick, kick".'
  refused.method_needs: That takes {item:a}.
  refused.searched_already: You have searched here that way, and a second go would show no more. Try another method.
  refused.searched_once: You have searched here, and a second go would show no more.
  refused.avoid_how: "Name a detail to avoid, or say how: {ways:or}."
  refused.already_avoiding: You are already taking that care.

  clicked: "CLICK. {who} has set something off. {cue}"
  reacted.suits: "{who} {reaction}, which gives the best chance."
  reacted.plays_into: "{who} {reaction}, which is just what the builders hoped."
  reacted.neither: "{who} {reaction}."
  refused.no_shield_to_raise: "{who} has no shield. Something else, quickly!"
  trap_fired: "{fires}"
  trap_fired.knowing: You grit your teeth, knowing what is coming. {fires}
  trap_fired.fumbled: It goes off in your hands. {fires}
  trap_fired.fleeing: You run straight into a trap. {fires}
  trap_missed.avoided: Your care pays off. It misses you all.
  trap_missed.afar: You are well out of its reach.
  trap_missed.untouched: You keep clear of the trigger, and nothing stirs.
  trap_missed.saved: ["{who} is untouched.", "{who} comes through without a mark.", "It misses {who} by a hair."]
  trap_missed.hushed: "{who} stills it just in time."
  trap_struck.hit: "{who} takes {damage} damage."
  trap_struck.grazed: "{who} escapes the worst, and takes {damage} damage."
  trap_struck.capture: "{who} is shut in, and will have to be freed."
  trap_struck.separate: "{who} is gone. There is a cry, from a long way off."
  trap_struck.alarm: The din goes on and on. Everything in the place has heard it.
  trap_struck.ambush: That was the signal.
  trap_struck.gear: "{who} has lost {item}, eaten clean through."
  trap_accounted.clues: "{trigger} Looking back, it was there to be seen: {clues}."
  trap_accounted.unseen: "{trigger} With light and leisure you would have seen it: {clues}."
  trap_accounted.unmarked: "{trigger} Nothing showed."
  trap_foreseeable.method: "You make a note for next time: {methods:or}."
  trap_foreseeable.magic: No search would have found it, but Detect Magic would, and care might have avoided it. You make a note.

  trap_answered.left: You leave it as it is.
  trap_answered.around: You find a way round it, and chalk the safe way. It need not trouble you again.
  trap_answered.pole: You stand well back and reach out with {tool}.
  trap_answered.rope: You loop {tool} over it, stand well back, and pull.
  trap_answered.stone: You stand well back and lob {tool} at it.
  trap_answered.squeezed: There is a ledge along the wall, about as wide as a hand. You take it one at a time.
  trap_answered.balanced: You go over one at a time, with the rest shuffling back and forth to keep the floor level.
  trap_answered.too_little: Something gives a hair, and thinks better of it. That was not enough to set it off.
  trap_aftermath.rewinding: A ratchet starts up at once. The {name} is winding itself again, and you have only a moment.
  trap_aftermath.rewound: Clack. The {name} is set again.
  trap_aftermath.held: A ratchet winds it up again, but the trigger is held down, and there it stays.
  trap_aftermath.spoiled: With nobody standing in the way, the {name} takes the worst of it. Not everything inside will have come through.
  trap_aftermath.spilled: The same catch trips a hatch under the {name}, and you hear things rattle away down a shaft. Its owners would sooner lose them than share.
  trap_weighed: "  {answer}: {costs}."
  disarm_spent: "You leave {tool} in it."
  label.trap_answer.cross: Go straight on
  label.trap_answer.care: Avoid its signs, or take the right care
  label.trap_answer.around: Go around
  label.trap_answer.balance: Balance it
  label.trap_answer.foil: Put {thing} {where}
  label.trap_answer.set_off: Set it off with {thing}
  label.trap_answer.disarm: Disarm it, by a method that suits
  label.trap_answer.harvest: Harvest it
  label.trap_answer.dispel: Dispel it
  label.trap_cost.nothing: it can't hurt you now
  label.trap_cost.action: an action
  label.trap_cost.actions: "{actions} actions"
  label.trap_cost.works: "{percent}% to work"
  label.trap_cost.gains: "{gp} gp in parts"
  label.trap_cost.fires: "you risk {harm}"
  label.trap_cost.may_fire: "{percent}% to bring {harm}"
  label.trap_cost.damage: about {damage} damage to {victims} of you
  label.trap_cost.death: a death
  label.trap_cost.worse: worse besides
  label.trap_cost.its_worst: all that it can do
  label.trap_cost.loses: you would lose {thing}
  label.trap_cost.stays: "{thing} must stay there"
  label.trap_cost.spoils: "{percent}% of the contents would be spoiled"
  label.trap_cost.may_spoil: "if it fires, {percent}% of the contents are lost"
  label.trap_cost.touchy: it is on a hair trigger
  label.trap_cost.blocks: it would block the way
  label.trap_cost.loud: it would be loud
  label.trap_cost.moment: it winds itself up again, and you would have only {actions} action
  label.trap_cost.visit: it would all be to do again on the way back
  label.trap_cost.left_armed: it stays set, for anyone who comes this way at a run
  trap_studied.read: "What you examined shows how the {name} works, and that will help if you try to disarm it."
  trap_studied.understood: You work out the {name}, and draw it in your notes. {finding} It could be disarmed by {methods:or}.
  trap_studied.magic: You note down the {name}. {finding} No tool will touch it; only Dispel Magic will.
  trap_studied.signature: >-
    These builders had one idea, and now you have it too. Further in they will have buried its telltale signs,
    but the search that suits whichever one you notice will never fail ({finding}).
  trap_studied.baffled: The {name} is beyond you.
  disarm_tried.method: "{who} {method}."
  disarm_tried.plain: "{who} kneels and sets to work."
  disarm_failed.unfit: That gets no purchase on the {name}. It is not made that way.
  disarm_failed.slip: It does not take, but nothing goes off.
  trap_disarmed.disarmed: Something goes slack. The {name} is dead.
  trap_disarmed.harvested: The {name} comes apart in good order. You keep {parts}.
  trap_disarmed.dispelled: The {name} flares once, and is gone.
  refused.no_trap_known: You know of no trap here.
  refused.trap_harmless: That trap can do no harm now.
  refused.which_trap: "Which: the {traps:or}?"
  refused.no_studying: Under these rules there is nothing to be gained by studying a trap.
  refused.studied_already: You have learned all that you will from it.
  refused.magic_needs_dispelling: It is magic, and answers only to the living. Dispel it, avoid it or brave it.
  refused.only_a_thief: Under these rules only a thief can disarm a trap.
  refused.disarm_how: "Say how. You could disarm it by {ways:or}."
  refused.disarm_tried: That has been tried. Think of another way.
  refused.disarm_once: You have had your one try at it.
  refused.trap_not_underfoot: It is not in your path. It waits for whoever opens that.
  refused.no_way_around: It runs from wall to wall. There is no way round it.
  refused.way_around_known: You know the way round it already.
  refused.nothing_long: To work it from a distance you would need a pole or a rope.
  refused.wrong_to_set_off: To set that off from a distance you would need {wants}.
  refused.resets_at_once: It would only swing level again. It must be wedged, bridged or balanced.
  refused.nothing_to_balance: There is nothing about it to balance.
  refused.too_few_to_balance: That takes one to cross, and at least one more for a counterweight.
  refused.method_wants: That takes {wants}.
  refused.wrong_to_free: You can't see how {thing} would get anyone out of that.
  refused.trap_not_magic: There is no magic in it to dispel.
  refused.nobody_can_dispel: Nobody can cast Dispel Magic now.

  freed.lifted: With one great heave, {who} is out.
  freed.helped: With {tool} it is the work of a minute, and {who} is out.
  freed.failed: It will not shift. Freeing {who} will take a whole turn of hammering.
  freed.hacked: Ten deafening minutes later, {who} crawls out.
  strayed.left: You leave {who} behind, still trapped.
  strayed.met: "{who} is here, bruised and very glad to see a light."
  strayed.returned: "{who} comes stumbling out of the dark, having followed your voices."
  strayed.dead: "{who} is here. You have come too late."
  refused.someone_held: "{who} is still trapped. Say \"free\" first."
  refused.nobody_held: Nobody needs freeing.

  scavenged.found: "{who} turns up enough odds and ends for a {size} trap."
  scavenged.nothing: "{who} finds nothing here fit for a {size} trap."
  snare_mixed.known: "{row} with {column} is {effect}: it {does}."
  snare_mixed.discovered: "{row} with {column} should do nothing, and yet! You have found a new effect: it {does}."
  snare_mixed.wasted: "{row} with {column} makes a smell, and nothing else. It will be a plain trap."
  snare_mixed.backfired: "{row} with {column} turns out to be a very bad idea."
  snare_mixed.mismatched: "{row} and {column} are too much alike to work on each other. It will be a plain trap."
  snare_set.set: "{who} sets {name:a} trap here, and shows everyone where not to tread."
  snare_set.failed: "{who} cannot get the trap to hold, but saves the materials."
  snare_set.ruined: The trap flies to bits in {who}'s hands. The materials are ruined.
  snare_set.taken_back: "{who} takes the {name} trap apart again."
  snare_sprung.fired: Your {name} trap catches the {monsters}!
  snare_sprung.lured: Your {name} trap is plain to see, but the {monsters} cannot resist it!
  snare_sprung.spotted: Your {name} trap does not fool the {monsters}.
  snare_sprung.disarmed: It takes the {monsters} only a moment to spot your {name} trap and pull it apart.
  snare_struck: It does {damage} damage.
  snare_struck.slain: It does {damage} damage, and kills {slain}.
  snare_heard: From the {place} comes the snap of your trap, and a howl.
  snare_heard.other: From the {place} comes a howl. Something there has been hurt.
  effect_named: "You write it in the book: {name}."
  refused.which_trap_size: A trap can be of {sizes:or}, as in "set 3d6 trap".
  refused.no_alchemist: That takes someone with the Alchemy talent.
  refused.no_trap_tools: That takes a trap builder's tools.
  refused.scavenged_already: You have picked this place over already.
  refused.snare_here_already: You have a trap here already.
  refused.no_snare_here: You have set no trap here.
  refused.too_few_materials: A {size} trap takes {cost} gp of materials, and you have {have}. You could "scavenge" for them.
  refused.no_such_ingredient: You have no such ingredient. "recipes" lists them.
  refused.effect_name: Give it a name of up to {most} letters, as in "name it widowmaker".

  notes.earlier: Traps of other dungeons
  notes.heading: Traps met here
  notes.no_traps: You have met no traps here.
  notes.trap: "{where}: {harm}, set off by {trigger:a}. {works}"
  notes.studied: "{where}: {harm}, set off by {trigger:a}. {works} Studied."
  notes.sign: "  - {sign}"
  notes.searches: "Searches learned: {methods}."
  notes.disarms: "Ways to disarm learned: {methods}."
  notes.snare: Your own {name} trap is set in the {place}.
  recipes.heading: Traps that you can build
  recipes.size: "  {size}: {cost} gp of materials"
  recipes.effect: "  {row} + {column}: {name}, which {does}"
  recipes.unknown: Any other pair is an experiment, which may discover something or go off in your face.
