# The wording of a room key, and of the rules that are printed with it. The figures come from the rules in force.

prose:
  export.key.how: "A clue gives a trap away. A decoy is harmless, so describe it in just the same voice."
  export.key.how.brief: "▲ marks a real clue. A decoy is harmless, so describe it in just the same voice."
  export.key.clue.brief: "▲\u00a0{clue}"
  export.key.clue: clue
  export.key.lies: "{closer} If asked how it lies: {lies}"
  export.key.custom: "{trap}. Its only tell: {odd}."
  export.key.tracks: tracks pass near misses unharmed, and end here
  export.key.decoy: decoy
  export.key.decoys: decoys
  export.key.spoiled: "spoiled clue"
  export.key.signature: signature
  export.key.hides: hiding place
  export.key.find: "{hint} Searched or moved, it gives up {find}."
  export.key.trap: trap
  export.key.site.room: crossing the room
  export.key.site.lock: "{thing}'s lock"
  export.key.site.door: "{thing}"
  export.key.site.lid: "{thing}'s lid"
  export.key.site.contents: "{thing}'s contents"

  export.terrain.abreast: "{value} abreast"
  export.terrain.high_ground: "first here hit at {value:+} until they lose initiative"
  export.terrain.cover: "missiles -{value}"
  export.terrain.wading: "waders act {value} later"
  export.terrain.charges: no charges
  export.terrain.fall: "a fall does {value}"
  export.terrain.sneak: "sneaking {value:+}"

  export.lasts.turns: "for {turns} turn{turns:s}"
  export.lasts.spell: until running spells end
  export.lasts.night: until a night's sleep
  export.lasts.lifted: until cured or freed

  export.challenge.rule.flood: "Stage by stage it floods {flooded}. Entering water costs {feet} ft of the move. Where it has risen twice that is doubled, and a torch is wetted {chance}% of the time: {effects}."
  export.challenge.rule.alarm: "Each noise is a stage. Each turn, {chance}% for each stage: {effects}. The last stage brings an ambush, and the count starts again."
  export.challenge.rule.stalker: "Each turn, {chance}% for each stage that it comes one room nearer. It arrives hostile, and afterwards goes home."
  export.challenge.rule.parts: "Whoever enters {room} without the whole key takes this for each missing part: {effects}."
  export.challenge.rule.rivals: "At each stage they empty the nearest chest that the party hasn't seen, and at the last they take the prize. It all goes to {room}."
  export.challenge.rule.gloom: "Each turn, {chance}% for each stage: {effects}."
  export.challenge.rule.tremors: "Each stage blocks a way that is part of a loop, and strikes one member at random: {effects}."
  export.challenge.rule.risen: "At each stage {monsters:or} rise in an empty room that the party has left, and join the roster."

  export.rule.short: "A check is d20 + modifier for {target}: force a door {force}, pick {pick}, secret door {secret}. Save {save}. Attack, d20 + bonus + AC: {half} half, {hit} hit, {critical} critical. Reaction {dice}: {reactions}."
  export.rule.check: "Roll d20 + the ability's modifier, for {target} or more. A save is d20 + the member's bonus, for {save}."
  export.rule.doors: "Force: STR check for {force} ({pry:+} with a crowbar). Pick: DEX check for {pick}. Each way has one try; hacking takes a noisy turn. Secret door: WIS check for {secret}. Listen: {listen} in 6."
  export.rule.noise: "A noise brings company {noise} in 6."
  export.rule.search: "Finding takes an action and {test}, rolled in secret."
  export.rule.disarm: "Disarming takes {test}."
  export.rule.must_fit: The method must fit the trap.
  export.rule.thief: A thief who fails rolls again, on percentile dice.
  export.rule.click: "At a CLICK, ask what they do: the best answer gives advantage on the save, and the worst disadvantage."
  export.rule.test.check: "{ability:a} check"
  export.rule.test.in_six: "{in_six} in 6"
  export.rule.test.talent: "a talent die of {difficulty} or more"
  export.rule.test.thief_only: a thief
  export.rule.fumble.margin: "A miss by {margin} or more sets it off."
  export.rule.fumble.nothing: A miss does nothing.
  export.rule.fumble.fires: A miss sets it off.
  export.rule.fumble.full_damage: A miss sets it off, with no save.
  export.rule.meeting: "Each side is surprised {surprise} in 6. Reaction, {dice} + the monster's own figure + CHA if it speaks: {reactions}. Give it what it wants, and it lets the party be."
  export.rule.fight: "Roll d20 + the bonus to hit + the target's AC: {half} does half damage, {hit} hits and {critical} is a critical. Initiative is d{initiative} + weapon speed, low first. A hit die is d{hit_die}. Below {percent}% of its strength, a group runs if {morale} beats its morale."

  export.trait.alert: "Surprised {alert} in 6 less often."
  export.trait.bound: Never tests morale, and never gives chase.
  export.trait.brittle: Blunt weapons add a die of damage.
  export.trait.charger: Opens with a charge, for double dice.
  export.trait.cunning: "{cunning:+} to spot a trap."
  export.trait.darkvision: Fights and surprises in the dark.
  export.trait.fears_fire: "Fire does {fire} times its damage."
  export.trait.flying: Reaches the back rank, and ignores terrain.
  export.trait.glows: Lights the fight.
  export.trait.hates_light: "-{light} to hit in the light."
  export.trait.pack: "{pack:+} to hit while they outnumber the party."
  export.trait.regenerates: "Heals {regeneration} hp a round, unless burnt."
  export.trait.slow: Always strikes last.
  export.trait.stealthy: "Surprises {stealthy} in 6 more often."
  export.trait.swims: Is not slowed by water.
  export.trait.undead: Never sleeps, and can be turned.
  export.trait.warded: Weapons without magic do half damage.
