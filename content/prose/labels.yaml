# Words and short phrases that go inside longer lines, pages and the map.
#
# A key that starts with `label.` holds one wording, with no variants. Its facts are put in as they are, with no
# added capital. The labels of the status lines are in status.yaml.

prose:
  # What shows beside a fighter's name.
  label.mark.stuck: weapon stuck
  label.mark.disarmed: disarmed
  label.mark.prone: knocked down
  label.mark.numb_arm: arm numbed
  label.mark.numb_leg: leg numbed
  label.mark.pushed: knocked back
  label.mark.weak_spot: weak spot open
  label.mark.blinded: blinded
  label.mark.winded: winded
  label.mark.disoriented: disoriented
  label.mark.stunned: stunned
  label.mark.tangled: off balance
  label.mark.covered: covered
  label.mark.opening: has an opening
  label.mark.lodged: bleeding
  label.mark.hugged: hugged
  label.mark.held: held fast
  label.mark.steeled: steeled
  label.mark.hexed: doomed
  label.mark.burnt: burnt
  label.mark.stony: turning to stone
  label.mark.fleeing: fleeing

  # What a member will do in the next round.
  label.order.attack: attack
  label.order.charge: charge
  label.order.stand: stand fast
  label.order.shoot: shoot
  label.order.hold: hold back
  label.order.aimed: "{order} {foe}"
  label.order.armed: "{order} with the {weapon}"
  label.order.throw: throw the {weapon}
  label.order.throw_at: throw the {weapon} at {foe}
  label.order.tend: tend {who}
  label.order.handle: "{act} {thing}"
  label.order.on: "{order} on {whom}"
  label.order.given: "{who} will {order}."
  label.order.back: "keep back and {order}"
  label.order.alight: "{order}, alight"
  label.order.with: "{order} with {tool}"
  label.order.act.knock: strike
  label.order.act.push: shove
  label.order.act.set_up: draw the guard of
  label.order.act.hinder: try a trick on
  label.order.act.backstab: work round behind
  label.order.act.parry: fight on the defensive
  label.order.act.guard: hold
  label.order.act.feint: feint at
  label.order.act.hide: take cover
  label.order.act.burn: set fire to
  label.order.act.turn: brandish
  label.order.pin: keep {foe} pinned
  label.order.cast: cast {spell}
  label.order.use: use the {item}

  # The terms and the result in the arithmetic of a blow: "15 +6 axe +2 unarmoured +5 AC = 28, critical".
  label.term.condition: condition
  label.term.dark: dark
  label.term.surprise: surprise
  label.term.high_ground: high ground
  label.term.house_rule: house rule
  label.term.light: light
  label.term.pack: pack
  label.term.range: range
  label.term.melee: melee
  label.term.cover: cover
  label.term.smoke: smoke
  label.term.sparing: sparing
  label.term.charge: charge
  label.term.down: down
  label.term.numbed: numbed
  label.term.hugged: hugged
  label.term.doom: doom
  label.term.opening: opening
  label.term.blinded: blinded
  label.term.behind: behind
  label.term.helpless: helpless
  label.term.charging: charging
  label.term.stuck: stuck
  label.term.unarmoured: unarmoured
  label.term.leather: leather
  label.term.metal: metal
  label.term.ac: AC
  label.term.miss: miss
  label.term.half: half
  label.term.hit: hit
  label.term.critical: critical
  label.hp_left: " ({hp}/{max_hp} hp)"

  # What a saving throw is against.
  label.save.paralysis: paralysis
  label.save.poison: poison
  label.save.death: death magic
  label.save.petrification: petrification
  label.save.polymorph: polymorph
  label.save.breath: breath
  label.save.spell: spell

  # Causes of death.
  label.cause.lodged: bleeding
  label.cause.magic: magic

  # What the party has found out about a shut door.
  label.door.locked: locked
  label.door.stuck: stuck
  label.door.easy: easy
  label.door.barred: barred
  label.door.spiked: spiked
  label.door.swollen: swollen

  # What the party lacks, to end a chase.
  label.lacking.food: food
  label.lacking.gold: gold
  label.lacking.spike: a spike

  label.item.used: used {name}
  label.item.damaged: damaged {name}
  label.bones: bones
  label.bones_of: bones of {who}
  label.route_here: here
  label.room_size: "{width} × {depth} ft"

  # Squares of the map.
  label.map.unexplored: unexplored
  label.map.archway: archway
  label.map.blocked: fallen stone
  label.map.trapped: "{name}, trapped"
  label.map.snare: your own trap

  # Rows of the party's pages.
  label.page.figures: "{hp} hp  AC {ac}  move {rate}  {weapon}"
  label.page.member: "{calling} {level}, {hp}/{max_hp} hp, AC {ac}, move {rate}"
  label.gold: "{amount:,} gp"
