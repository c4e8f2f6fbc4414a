# What is put before the player, and how it is drawn.

showing:
  # A prompt opens with this many choices, and "more" shows the rest.
  most_choices: 9
  # When there are too many, these have their places before all others.
  always: [go, open, go_home, go_back, step_away, done, flee]
  # Then each verb has one place in turn. A share gives it that many places in the first turn,
  # and 0 makes it wait for the second. A step of a declaration counts by itself, as in "add_step knock".
  shares:
    {declare: 3, handle: 2, avoid: 2, cast: 2, depart: 6, visit: 7, train: 4, add_step search: 2,
     wait: 0, camp: 0, listen: 0, set_trap: 0, retire: 0, hold: 0, draw_map: 0, measure: 0,
     add_step detect_traps: 0, add_step detect_magic: 0, add_step dispel_magic: 0, add_step knock: 0}
  # The tutorial accepts these, but doesn't offer them.
  untaught: [set_trap, set_rolled_trap, scavenge, take_back_trap, camp]

  # What is offered for a thing, the best first, after any rule of an act that has a `promise`. One that would be
  # refused is left out. With `other`, it is offered for the nearest thing of that sort, and with `what`
  # such a thing is used on this one. One that is `listed` may be among a room's choices.
  uses:
    - {it: hot, act: douse, listed: true}
    - {it: any, act: examine}
    - {it: "door|chest, shut", act: open}
    - {it: "dead, not uncovered", act: search, listed: true}
    - {it: "portable, tied|wedged|tripping", act: untie}
    - {it: "hollow, not uncovered, not chest, not clue", act: search, listed: true}
    - {it: "water, endless, not uncovered", act: search, listed: true}
    - {it: "earth, not uncovered", act: dig, listed: true}
    - {it: "portable, not soft", act: throw, place: at, other: foe}
    - {it: clue, act: throw, place: at, what: "portable, not gear, not soft, not vital, not clue"}
    - {it: clue, act: prod}
    - {it: "portable, long|sharp|cord|lever|wedge|marker|shiny|food", act: take, listed: true}
    - {it: portable, act: take}
    - {it: "heavy, not dead, not chest, not placed", act: push, place: against, other: "way, not outside, not stairs", listed: true}
    - {it: "portable, not soft", act: throw, place: through, other: "way, not shut, not outside"}
    - {it: "portable|heavy, not chest", act: put, place: "on", other: clue}
    - {it: holy, act: pray, listed: true}
    - {it: "moving, not way", act: turn, listed: true}
    - {it: instrument, act: play, listed: true}
    - {it: food, act: eat}
    - {it: "drink|water", act: drink}
    - {it: watertight, act: fill}
    - {it: wearable, act: wear}
    - {it: "roomy|broad, not portable", act: hide, listed: true}
    - {it: "climbable, not way", act: climb}
    - {it: "not uncovered, not clue, not way, not door, not floor, not chest, not airy, not deep", act: search, listed: true}
    - {it: "door, not shut", act: close}
    - {it: door, act: wedge}
    - {it: way, act: block}
    - {it: clue, act: cover}
    - {it: "flammable|lamp|oil|meltable", act: burn}
    - {it: "heavy, not dead, not chest", act: topple}
    - {it: "fragile|wood, not way, not chest", act: break}
    - {it: "soft|cord", act: cut}
    - {it: "water|oil, portable", act: pour}
    - {it: "heavy, not chest", act: push}
    - {it: seat, act: sit}
    - {it: "floor|door", act: oil}
    - {it: "not portable, not heavy, not clue, not way, not floor", act: pry}
    - {it: "not clue, not dead", act: knock}
    - {it: any, act: touch}
    - {it: any, act: smell}
    - {it: "not portable, not dead, not clue", act: mark}

  # A thing is drawn as the first picture that it fits. Its name in the legend is `label.picture.<name>`.
  pictures:
    fire: burning
    smoke: smoky
    oil: floor, oiled
    spikes: floor, strewn
    puddle: floor, wet
    barricade: blocked
    ashes: burnt|melted
    wreck: broken|torn
    bones: bone
    corpse: dead
    detail: clue
    beast: alive
    light: lamp|flame
    pool: water, endless
    hole: deep
    shrine: holy
    instrument: instrument
    writing: writing|paper
    food: food
    cupboard: hollow, roomy|heavy
    vessel: hollow|watertight
    seat: seat
    table: heavy, broad
    statue: heavy, climbable, stone|metal
    rope: cord
    blade: sharp
    pole: long|lever
    garment: wearable
    growth: plant
    cloth: soft
    heap: powder|earth
    works: moving
    valuable: shiny
    trinket: portable
    bulk: heavy
    fixture: any

verbs:
  more_choices:
    forms: [more, more choices, more options, other choices, all choices]
    help: List the choices that didn't fit. Their numbers work at any time.
  things_here:
    forms: [things, things here, list things, "options|choices for {target:thing}", "what can i|we do with|to {target:thing}"]
    help: List what is here. "options for" and a thing lists the best that can be done with it. Free.

prose:
  session.more_choices: '"more" lists {count} more.'
  page.things: "Here: {things}."
  page.things.how: To see what can be done with one, type as in "options for {name}".
  page.things.none: You can make out nothing here to lay hands on.
  page.uses: "{name}: {uses}."
  page.uses.none: "{name}: nothing can be done with that just now."
  label.things.title: What is here
  label.things.none: Nothing that you can make out.
  label.things.more: more…
  label.things.walk: walk there
  label.things.nothing: Nothing can be done with it just now.
  label.things.moved: moved
  label.things.by: "{place} the {other}"
  label.things.blocks: blocking the {other}
  label.choices.more: "{count} more: Tab ▸"
  label.choices.first: back to the first ▸
  label.hint.menu: Press a number, or Esc.

  label.picture.fire: fire
  label.picture.smoke: smoke
  label.picture.oil: spilt oil
  label.picture.spikes: sharp litter
  label.picture.puddle: wet floor
  label.picture.barricade: barricade
  label.picture.ashes: ashes
  label.picture.wreck: wreckage
  label.picture.bones: bones
  label.picture.corpse: corpse
  label.picture.detail: worth a close look
  label.picture.beast: something alive
  label.picture.light: lamp or flame
  label.picture.pool: standing water
  label.picture.hole: hole
  label.picture.shrine: something holy
  label.picture.instrument: instrument
  label.picture.writing: writing
  label.picture.food: food
  label.picture.cupboard: big container
  label.picture.vessel: small container
  label.picture.seat: seat or bed
  label.picture.table: table or screen
  label.picture.statue: statue
  label.picture.rope: rope or chain
  label.picture.blade: something sharp
  label.picture.pole: pole or lever
  label.picture.garment: clothing
  label.picture.growth: plant or straw
  label.picture.cloth: cloth or hide
  label.picture.heap: dust or earth
  label.picture.works: moving part
  label.picture.valuable: something shiny
  label.picture.trinket: small thing
  label.picture.bulk: heavy thing
  label.picture.fixture: part of the place
