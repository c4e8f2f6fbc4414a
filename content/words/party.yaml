# The commands for the party, its gear and its magic, and the help on their rules.

verbs:
  party:
    forms: [party, "p|status|stats|hp|health|company|members|roster", "show|view|check|examine party|status|stats|health",
            "[show] marching order", who are we, how are we, "how is|are everyone|party"]
    help: Show the party in marching order, with health and movement.
  sheet:
    forms: [sheet, "sheet {target:member}", "sheets|characters|character", "character sheet|sheets",
            "examine|show|view|check|stats|status|describe {target:member}", "{target:member} sheet|stats",
            "who|how is {target:member}", "character sheet {target:member}"]
    help: Show one member's whole sheet, or everyone's.
  inventory:
    forms: [inventory, "inventory {target:member}", "i|inv|gear|pack|items|equipment|load|weight",
            "i|inv|gear|pack {target:member}", "{target:member} inventory|pack|gear",
            "show|check|view|open|examine inventory|gear|pack|items|equipment|backpack",
            "what am|are|do i|we carrying|have"]
    help: Show what everyone carries, what it weighs, and what lies here.
  spells:
    forms: [spells, "spells {target:member}", "magic|spellbook", "show|list|check|view spells", "{target:member} spells",
            "what spells [do we have]"]
    help: List each caster's spells, and how many are left today.
  study_spell:
    forms: ["spell {target:spell}", "describe {target:spell}", "what does {target:spell} do"]
    help: Say what a spell does.
  appraise:
    forms: ["appraise {target:item|loot}", "examine|describe|identify|weigh|value {target:item|loot}",
            "what is {target:item|loot}", "what does {target:item|loot} do"]
    help: Show a thing's weight, worth and powers.
  loot:
    forms: [loot, "loot room|body|bodies|corpse|dead|treasure", "take loot|treasure|valuables|stuff", "plunder|pillage"]
    help: Take whatever here is worth its weight. One action; after it, picking and choosing here is free.
  take_all:
    forms: [take all, "take it all", "loot all", "take rest"]
    help: Take all that you can lift, however much it slows you.
  take:
    forms: ["take {target:loot}", "take {number} {target:loot}", "take all [of] {target:loot}", "pick {target:loot} up",
            "loot|steal|pocket|carry|lift {target:loot}"]
    help: Take one kind of thing, or so many of it.
  drop:
    forms: ["drop {target:item}", "drop {number} {target:item}", "drop all [of] {target:item}",
            "discard|dump|ditch|abandon {target:item}", "put down {target:item}", "put {target:item} down",
            "throw away {target:item}", "leave {target:item} [behind]", "drop|discard|dump|ditch|abandon {who} {target:item}"]
    help: Drop all that the packs hold of a thing, or so many. It is free.
  drop_treasure:
    forms: [drop treasure, "drop|dump|ditch|abandon [all] treasure|loot|coins|money"]
    help: Drop all coins and bulky treasure, keeping the gems and the prize.
  lighten:
    forms: [lighten load, "lighten [pack]", "shed weight", "travel light"]
    help: Drop the poorest treasure, just enough of it to walk at your best pace.
  give:
    forms: ["give {using:item} to {target:member}", "give {number} {using:item} to {target:member}",
            "give|hand|pass {target:member} {using:item}", "hand|pass {using:item} to {target:member}",
            "give|hand|pass {target:member} {number} {using:item}",
            "give|hand|pass {who} {using:item} to {target:member}"]
    help: Move a thing to another member's pack. It is free.
  equip:
    forms: ["equip {target:item}", "equip {who} with {target:item}", "wield|wear|ready|draw|don {target:item}",
            "put|try on {target:item}", "put|try {target:item} on", "equip|wield|wear|put {target:item} on|to|for {who}",
            "switch|change to {target:item}", "equip|wield|wear|ready|draw {who} {target:item}"]
    help: Take up a weapon or shield, or put something on. Only armour costs an action.
  unequip:
    forms: ["unequip {target:item}", "unequip {target:item} from {who}", "remove|sheathe|stow|doff|unwield {target:item}",
            "take off {target:item}", "take {target:item} off", "put away {target:item}", "put {target:item} away",
            "unequip|remove|sheathe|stow {who} {target:item}", "take off {who} {target:item}"]
    help: Put a weapon, shield, armour or charm back in the pack.
  use:
    forms: ["use {using:item}", "use {using:item} on {target:member|foe|exit|chest|trap}",
            "drink|quaff|sip|read|apply|zap|wave|blow|ring|eat {using:item}",
            "apply|feed|zap|wave|point|read {using:item} on|to|at {target:member|foe|exit|chest|trap}"]
    help: Drink a potion, read a scroll or work a wand. With no target, a remedy goes to whoever needs it most.
  cast:
    forms: ["cast {using:spell}", "cast {using:spell} on {target:member|foe|exit|chest|trap}",
            "cast {using:spell} at {target:member|foe|exit|chest|trap}", "cast {using:spell} spell",
            "cast spell [of] {using:spell}", "use {using:spell} [spell]", "{using:spell} {target:member}",
            "{using:spell}", "{using:spell} on|at {target:member|foe}", "{using:spell} {target:member} wounds",
            "cure|heal|treat {target:member} [of] with {using:spell}"]
    help: Cast a spell, from memory or else from a wand or a scroll. One action.
  bind:
    forms: [bind wounds, "bind|bandage|tend|treat [wounds|all|everyone|party|wounded]", "patch up", "first aid",
            "bind|bandage|tend|treat|revive|stabilise|stabilize [to] {target:member}", "dress wounds",
            "bind|bandage|tend|treat {target:member} wounds",
            "patch [everyone|all|us|party|wounded] up", "patch up everyone|party|wounded", "patch {target:member} up",
            "patch up {target:member}"]
    help: Bind everyone's fresh wounds, and tend whoever is down. One action.
  camp:
    forms: [camp, "make|pitch camp", "set up camp", "sleep|camp [here|outside]", "go to sleep|bed", "sleep|camp|rest for night",
            "sleep|stay at|in inn|tavern", "spend night", "spend night at|in inn|tavern|town",
            "take|rent room|bed [for night]"]
    help: Eat and sleep, for full health and spells. Safe from a room with a way out; anywhere else it takes many turns.
  march:
    forms: ["put {target:member} first", "put {target:member} in place {number}", "put|move {target:member} in|to|at front",
            "put|move {target:member} [to|in] {number}", "{target:member} leads|first", "{target:member} goes first",
            "{target:member} take lead|point"]
    help: Move a member to the front of the marching order, or to a numbered place.
  march_last:
    forms: ["put {target:member} last", "put|move {target:member} in|to|at back|rear", "{target:member} [goes] last"]
    help: Move a member to the back of the marching order.
  swap_places:
    forms: ["swap {target:member} and {using:member}", "swap|switch|exchange {target:member} and|with|for {using:member} [in marching order]",
            "{target:member} and {using:member} swap|switch|change|trade places"]
    help: Have two members change places in the marching order.
  enlist:
    forms: ["hire as {target:calling}", "hire|recruit|enlist [them|him|her] [as] {target:calling}", "{target:calling}"]
    help: While rolling a party, take this applicant on in a class. Their best score becomes the one that it needs.
  send_away:
    forms: [send away, "send them|him|her away", "reroll|reject|another", "next applicant"]
    help: While rolling a party, see the next applicant instead.
  name_party:
    forms: ["name party {text}", "call|rename party {text}"]
    help: While rolling a party, give it a name.
  name_applicant:
    forms: ["rename {text}", "call them|him|her {text}", "name them|him|her {text}"]
    help: While rolling a party, give this applicant another name.
  form_party:
    forms: [set out, "set off|forth", "done|enough|begin|start|finished"]
    help: Stop rolling, and set out with those hired.

help:
  classes:
    title: The four classes
    words: [class, mercenary, thief, mage, priest, abilities, scores, traits]
    also: [sheet, experience, magic]
    text: >-
      A mercenary fights with anything, and gets more from a shield. A thief wears leather and gets a second,
      percentile roll at traps, locks and silence. A mage wears no armour, and has the spells that open doors and
      end fights. A priest heals, in any armour but with blunt weapons. Strength adds to blows and throws,
      dexterity to AC and shots, and constitution to hit points. Each member's sheet explains their traits.
  wounds:
    title: Wounds, dying and rest
    words: [healing, death, dying, down, jack, queen, recovery, hit points]
    also: [bind, camp, saving throws]
    text: >-
      The hit that takes anyone below half turns a Jack, -{party.jack} on every roll, and the next a Queen,
      -{party.queen}. Both last until they are healed above half. After each fight or trap, "bind wounds" gives
      everyone whom it hurt {party.recovery.binding} back. <<zero_hp: At 0 hp a member is down. A second fall
      in one delve kills.>> One who is down dies unless bound or healed by the end of the next turn.
      "camp" brings back all health and
      spells for a ration each. From a room with a way out it is safe. Anywhere else it takes
      {party.recovery.camp_turns} turns, each with its usual risks.
  saving throws:
    title: Saving throws
    words: [saving throw, poison, conditions]
    also: [sheet, wounds]
    text: >-
      <<save_made: A save is d20 plus a bonus from class, level and one ability, and needs {party.save_target}.>> The seven kinds
      are paralysis, poison, death magic, petrification, polymorph, breath and spell. What a failed save leaves
      behind is on the member's sheet. Most of it wears off, but a curse must be lifted.
  encumbrance:
    title: Load and movement
    words: [load, weight, carrying, movement, treasure]
    also: [inventory, loot, lighten, drop]
    text: >-
      <<item_weight: Weight is counted in coins, ten to the pound.>> <<load_limit: Each member carries
      {party.load.free} coins freely, and {party.load.per_strength} more for each point of strength. Every
      {party.load.step} past that costs 1 of their movement of {turn.full_rate}.>> Heavy armour slows its wearer.
      The party goes at the pace of its slowest. A slow
      party walks fewer feet in a turn, so runs more risks, and is caught when it runs. "loot" takes what
      is worth its weight, "take all" takes the rest, and "drop treasure" can save your life.
  armour:
    title: Armour and shields
    words: [ac, armour class, shields, shield]
    also: [equip, appraise]
    text: >-
      A lower AC is better, and it starts at {party.unarmoured}.
      <<attack_hits attack_damage: It is added to the attacker's roll.>> Heavy armour slows
      both your feet and your initiative. A shield betters AC by {party.shield_bonus} against so many attacks a
      round, and can take a few hits for you before it breaks. A mercenary adds {party.proficiency_bonus} to all
      three figures. Magic full plate fits whoever tries it on {party.fit_in_six:times} in 6.
  magic:
    title: Spells and magic items
    words: [casting, potions, scrolls, wands]
    also: [spells, cast, use]
    text: >-
      Mages and priests cast so many spells of each level a day, choosing as they go, and may spend a greater
      spell on a lesser one. A night's sleep and a meal bring them all back. Only the spell's own class can read a
      scroll, but anyone can use a wand or drink a potion. Outside a fight a potion is free, and other magic takes
      an action. Rings, cloaks and the like work once you "equip" them. "examine" says what anything does.
  experience:
    title: Experience and levels
    words: [xp, levels, level]
    also: [sheet, classes]
    text: >-
      Each gold piece of treasure carried home is worth {party.experience_per_gold} experience, shared among the
      living. A member with enough must train in town to gain the level, with a hit die and any new spells. The
      highest level is 10.
