# The words for wounds, rest, gear, magic, hiring, and the party's sheets.
#
# A key holds one line, or a list of lines from which one is picked. {Braces} take the facts of the event.

prose:
  member_hurt: ""
  wound_turned.jack:
    - "{who} is bleeding from the {place}. A Jack: {penalty} on every roll."
    - "That one tells. {who}'s {place} is badly hurt. A Jack: {penalty} on every roll."
    - "{who} goes grey, one hand pressed to the {place}. A Jack: {penalty} on every roll."
  wound_turned.queen:
    - "{who} is hurt again, in the {place}, and can barely stand. A Queen: {penalty} on every roll."
    - "Something gives in {who}'s {place}. A Queen: {penalty} on every roll."
    - "{who} sways, the {place} dark with blood. A Queen: {penalty} on every roll."
  member_down:
    - "{who} is down, and will die unless tended by the end of the next turn."
    - "{who} drops and lies still, breathing, just. Tend them by the end of the next turn."
    - "{who} folds to the floor. There is until the end of the next turn to tend them."
  still_dying: "{who} is sinking fast. Bind their wounds this turn, or lose them."
  member_died.slain: ["{who} is dead.", "{who} is dead before anyone can reach them."]
  member_died.again:
    - "{who} goes down a second time, and there is no coming back from it. {who} is dead."
    - "{who} got up once. Not this time: {who} is dead."
  member_died.untended: "When you next look, {who} has stopped breathing."
  member_healed.healed:
    - "{who}'s wounds draw shut: {amount} hp back, {hp} of {max_hp}."
    - "The colour comes back to {who}'s face: {amount} hp back, {hp} of {max_hp}."
  member_healed.bound:
    - "{who} is bandaged: {amount} hp back, {hp} of {max_hp}."
    - "{who} is stitched, and swears throughout: {amount} hp back, {hp} of {max_hp}."
    - "{who} gives up a sleeve for a dressing: {amount} hp back, {hp} of {max_hp}."
    - "{who}'s cuts are washed and tied up: {amount} hp back, {hp} of {max_hp}."
  member_healed.roused:
    - "{who} coughs, and sits up with {hp} hp. Another fall down here will be the last."
    - "{who}'s eyes open. {hp} hp, and no second chance in this delve."
  member_healed.raised: "{who} drags in a breath, and will not talk about where they have been."
  member_healed.knit: "{who}'s flesh creeps together: {hp} of {max_hp} hp."
  wound_eased: "{who} is steady again, and rolls without the penalty."
  save_rolled.made: "{who} saves against {kind} ({roll} {bonus:+} = {total}, needing {target})."
  save_rolled.failed: "{who} fails to save against {kind} ({roll} {bonus:+} = {total}, needing {target})."
  condition_gained.one: "{who} is {condition}: {effect}."
  condition_gained.many: "{who} are {condition}: {effect}."
  condition_gained.immune: "Anyone else would be {condition}, but {who} shrugs it off."
  condition_ended.one: "{who} is no longer {condition}."
  condition_ended.many: "{who} are no longer {condition}."
  camped.outside: You climb out, and make a fire under the open sky. In the morning you go back down.
  camped.inside: You set a watch and lie down on the floor. It will be a long night, and the place does not sleep.
  camped.again: You lie down again, to finish what is left of the night.
  camped.helpless: Nobody can lift a finger. Time passes.
  night_passed.fed: "A meal and a night's sleep put {who} right: full health, and all spells back."
  night_passed.hungry: "There is no food for {who}, and sleep alone mends little."
  experience_gained: "You gain {amount:,} experience, {each:,} each."
  experience_gained.alone: "You gain {amount:,} experience."
  ready_to_train: "{who} has learned enough to train for level {level}."
  level_gained.plain: "{who} is now level {level}, and has {hp} more hp."
  level_gained.spells: "{who} is now level {level}, has {hp} more hp, and learns {spells}."
  order_changed: "The marching order is now {order}."

  items_taken.gear: "You take {items}."
  items_taken.treasure:
    - "You take {items}. The treasure is worth {worth:,} gp."
    - "You pack {items}: {worth:,} gp in treasure, if you get it home."
  prize_taken: "{who} lifts {name}. This is what you came for. Now to carry it out."
  items_left.slow: "You leave {items}, which would slow you. (\"take all\" takes what you can lift.)"
  items_left.heavy: "Nobody can lift any more. You leave {items}."
  items_dropped: "You drop {items}."
  item_given: "{who} takes {item}."
  load_changed.slower: "The weight tells: your movement falls from {was} to {rate}."
  load_changed.faster: "You stand straighter: your movement rises from {was} to {rate}."
  equipped.weapon: "{who} takes up the {item}."
  equipped.shield: "{who} straps on the {item}, for AC {ac}."
  equipped.armour: "{who} is buckled into the {item}, for AC {ac}."
  equipped.worn: "{who} puts on the {item}."
  equipped.fits: "The {item} closes round {who} as if made to measure, for AC {ac}."
  equipped.misfit: "The {item} was made for someone of quite another shape. It will never fit {who}."
  unequipped: "{who} puts away {items}."
  spell_cast.memory: ["{who} casts {spell}.", "{who} speaks the words of {spell}."]
  spell_cast.scroll: "{who} reads {spell} from the scroll, which falls to ash."
  spell_cast.wand: "{who} calls {spell} out of the {source}."
  item_used.drunk: ["{who} drinks the {item}.", "{who} pulls the cork and downs the {item}."]
  item_used.shared: "The {item} goes from hand to hand."
  item_used.given: "{who} tips the {item} between {target}'s teeth."
  item_used.used: "{who} uses the {item}."
  charges_left.some: "The {item} has {charges} use{charges:s} left."
  charges_left.none: "That was the last of the {item}. It crumbles."
  magic_worked.recall: "Spent spells crowd back into {who}'s head."
  magic_worked.mend: "{who}'s {what} is as good as new."
  magic_worked.refresh: The ache goes out of your legs.
  magic_worked.conjure: "You are the richer by {what}."
  magic_worked.homeward: The walls slide past like a riverbank, and stop.
  magic_hurt: "{who} takes {amount} damage."

  prompt.rolling: Hire them as what?
  applicant_came: "{name} steps up to your table. {about}\n{scores}\n{trait}: {effect}"
  applicant_hired: "{name} signs as a level {level} {calling}: {prime} {score}, {hp} hp, AC {ac}."
  named.applicant: "{name} it is."
  named.party: "You will be known as {name}."
  party_formed: "{members} put their marks on the paper, and {name} sets out."

  refused.not_now.rolling: "First choose your party: hire this applicant as a class, send them away, or set out."
  refused.which_class: "Hire them as a {classes:or}."
  refused.no_more_applicants: Word has got round that you are hard to please. Nobody else is waiting.
  refused.nobody_hired: You need at least one member.
  refused.bad_name: "That name won't do: {why}."
  refused.nobody_hurt: Nobody is hurt.
  refused.already_bound: Bandages can do no more. It will take magic, or a night's sleep.
  refused.camp_dying: "{who} would not see morning. Bind their wounds first."
  refused.camp_hungry: You have no rations, and a night without a meal would mend nothing.
  refused.not_carried: You aren't carrying that.
  refused.none_at_all: It must be at least one.
  refused.nothing_to_take: There is nothing here to take.
  refused.already_sorted: "You have been through this already. Take a thing by name, or \"take all\"."
  refused.too_heavy: Nobody can lift any more. Drop something first.
  refused.no_treasure_to_drop: You have no coins or bulky treasure to drop.
  refused.not_burdened: Your packs aren't slowing you.
  refused.member_not_here: That needs one of the party who is here, and alive.
  refused.member_cannot_act: "{who} is in no state to do that."
  refused.already_equipped: "{who} is already using the {name}."
  refused.already_has: "{who} has all there is of that."
  refused.not_theirs: "{who} isn't carrying that."
  refused.not_equipped: That isn't in hand or being worn.
  refused.cannot_equip.untrained: "{who} is {calling:a}, and can't use the {name}."
  refused.cannot_equip.misfit: "The {name} doesn't fit {who}, and never will."
  refused.cannot_equip.useless: "Nobody could wield or wear the {name}."
  refused.overloaded: "{who} can't lift that much more."
  refused.hand_holds_light: "{who} needs that hand for the light, and nobody else has one free."
  refused.order_unchanged: That is the order already.
  refused.no_such_rank: "The places run from 1 to {size}."
  refused.no_such_spell: "Which spell? \"spells\" lists them."
  refused.spell_unknown: "That needs someone who knows {name}, and is fit to cast it."
  refused.spells_spent: "No spell is left today to cast {name} with. A night's sleep brings them back."
  refused.scroll_unreadable: "Only {calling:a} can read that scroll."
  refused.magic_untimely.fight: "{name} is for fights, and there is nobody here to use it on."
  refused.magic_untimely.meeting: "{name} works only on those you have just met, before blows are struck."
  refused.magic_untimely.explore: "{name} takes more time and quiet than you have now."
  refused.magic_not_on_friends: "{name} is not for use on your own people."
  refused.magic_only_on_friends: "{name} works only on the party."
  refused.magic_only_on_dead: "{name} works only on the dead."
  refused.magic_out_of_reach: "{who} is beyond its reach."
  refused.magic_wasted: "{name} would do no good just now, so you save it."
  refused.no_use_now: "There is no use for the {name} here."
  refused.use_otherwise: "Say what to do with the {name}. {text}"
  refused.use_otherwise.rations: "Rations are eaten when you \"camp\" for the night."
  refused.use_otherwise.pole: "Say what to do with it: \"tap the floor\", perhaps."
  refused.use_otherwise.waterskin: "Say what to do with it: \"pour water\", perhaps."
  refused.use_otherwise.crowbar: "It helps whenever you pry: \"open door: pry\"."
  refused.use_otherwise.thieves_tools: "They come out whenever you pick a lock: \"open door: pick\"."
  refused.use_otherwise.key: "Try it in a lock: \"open door: key\"."
  refused.use_otherwise.rope: "With it you can set off a found trap from a safe distance."
  refused.use_otherwise.trap_tools: "Say \"set trap\"."
  refused.use_otherwise.spike: "Say what to do with it: \"spike door\", perhaps."
  refused.use_otherwise.torch: "Say \"light torch\"."
  refused.use_otherwise.lantern: "Say \"light lantern\"."

  sheet.party: "{name}, in marching order:"
  sheet.more: "\"sheet\" and a name tells more. So do \"inventory\" and \"spells\"."
  sheet.pace: "You move at {rate} of {full}, with {treasure:,} gp of treasure."
  sheet.nobody: Nobody has been hired yet.
  sheet.dead: "dead ({cause})"
  sheet.missing: cut off from the others
  sheet.dying: down and dying
  sheet.jack: wounded (a Jack)
  sheet.queen: badly wounded (a Queen)
  sheet.fallen: Has been down in this delve, and will not survive another fall.
  sheet.title.rising: "{name}, level {level} {calling}. Experience {xp:,} of {goal:,}."
  sheet.title.ready: "{name}, level {level} {calling}. Experience {xp:,}: ready to train."
  sheet.title.top: "{name}, level {level} {calling}. Experience {xp:,}."
  sheet.body: "{hp} of {max_hp} hp, AC {ac}, move {rate}"
  sheet.saves: "Saves (need {target}): {saves}"
  sheet.attack: "{name}: {hit:+} to hit, {dice} damage {damage:+}"
  sheet.shield: "The shield counts against {attacks} attack{attacks:s} a round, and can take {hits} hit{hits:s}."
  sheet.skills: "As a thief, tries again after a failure at: {skills}"
  sheet.entry: "{name}: {text}"
  sheet.spells: "Spells: {spells}. Left today: {slots}."
  sheet.slot: "{left} of level {level}"
  sheet.caster: "{name} can still cast {slots} today."
  sheet.no_spells: No spells to show. Only mages and priests have them.
  sheet.spell: "{name}, a level {level} {calling}'s spell. {text}"
  sheet.load: "{name} carries {load:,} coins of weight (slowed past {free:,}, at most {most:,}), and moves at {rate}."
  sheet.in_use: "In use: {items}"
  sheet.pack: "Pack: {items}"
  sheet.light: the light
  sheet.charges: "{charges} use{charges:s}"
  sheet.damaged: damaged
  sheet.floor: "Lying here: {items}"
  sheet.heap: "{name}, weight {weight:,}"
  sheet.thing: "{name}: weight {weight:,}, worth {worth:,} gp. {text}"
  sheet.weapon: "Damage {damage}, or {large} to the large. Speed {speed}, {hands} hand{hands:s}."
  sheet.against: "To hit metal {metal:+}, leather {leather:+}, no armour {none:+}. Critical: {criticals:or}."
  sheet.shoots: "It shoots {range} squares."
  sheet.thrown: "It can be thrown {range} squares."
  sheet.plus: "Its magic adds {plus} to hit and to damage."
  sheet.rider.hurls: A critical also knocks the target down and back, a foot for each point of damage.
  sheet.rider.returns: Thrown, it comes back to the hand.
  sheet.rider.drinks: "Each kill heals its wielder by {plus}."
  sheet.rider.bane: Its damage dice are doubled against the undead.
  sheet.armour: "AC {ac}, {kind}. Movement {move:+}, initiative {initiative:+}."
