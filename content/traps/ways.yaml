# The ways to open, search, disarm, avoid and react.
#
# name: how a command says it. words: what else a player may type. text: how the story tells it.
# needs: an item that the party must have.
# A way to disarm is done `with` anything that fits (which a refusal calls `wants`), and one that `spends` it leaves it in.
# A search method says where it can be used, which sites it always suits, and whether it finds secret doors.
# It also finds any trap whose trigger or unspoiled clue names it. `with_tool` tells it when a {tool} was named.

ways:
  steps:
    listen: {name: listen, words: [listen at it, eavesdrop, hark]}
    search: {name: search, words: [check, inspect, study], text: goes over it all with care}
    detect_traps: {name: detect traps, words: [cast detect traps, find traps]}
    detect_magic: {name: detect magic, words: [cast detect magic]}
    dispel_magic: {name: dispel magic, words: [cast dispel magic, dispel, cast dispel]}
    knock: {name: knock, words: [cast knock]}
    open: {name: open by hand, words: [open, hand, by hand, try, try handle, push, pull, lift lid, raise lid]}
    key: {name: use key, words: [key, unlock, try key, use keys, try keys]}
    pick: {name: pick, words: [pick lock, lockpick, picklock]}
    pry: {name: pry, words: [prise, prize, lever, crowbar, force, jemmy, pry open, force open]}
    kick: {name: kick, words: [kick in, kick down, kick open, bash, shoulder, barge, ram, break down]}
    hurl: {name: hurl, words: [throw, smash, dash]}
    hack: {name: hack, words: [hack through, chop, chop down, hew, break]}
    take: {name: take, words: [loot, take all, grab, empty, take contents, take everything]}

  probe_method: tap
  search:
    tap:
      name: floor
      words: [tap, prod, probe, poke, pole, sound, ground, tile, tiles, flagstone, flagstones, slab, paving, stamp]
      where: [room, door, chest]
      text: taps and probes the floor, a foot at a time
      with_tool: "sweeps {tool} low over the floor ahead, and sounds it a foot at a time"
    water:
      name: with water
      words: [pour, water, waterskin, spill, splash, trickle, wet]
      where: [room, door, chest]
      needs: waterskin
      text: pours out a little water and watches where it runs
    walls:
      name: walls
      words: [wall, masonry, stonework, holes, slot, plaster, secret doors, hidden doors, panelling]
      where: [room, door, chest, contents]
      secret_doors: true
      text: goes over the walls, inch by inch
      with_tool: "sounds the walls with {tool}, high and low"
    ceiling:
      name: ceiling
      words: [roof, overhead, above, vault, rafters, lintel, upward]
      where: [room, door, chest, contents]
      text: holds the light high and studies the ceiling
      with_tool: "stands well back, and tries the ceiling with {tool}"
    marks:
      name: for marks
      words: [marks, mark, signs, symbols, writing, runes, scratches, markings]
      where: [room, door, chest, contents]
      text: holds the light low and looks for marks
    draught:
      name: for draughts
      words: [feel, draught, draft, air, breeze, flame, smoke, sniff, smell]
      where: [room, door, chest, contents]
      secret_doors: true
      text: wets a finger and feels for a draught
    lock:
      name: lock
      words: [keyhole, latch, handle, hasp]
      where: [door, chest]
      always_finds: [lock]
      text: peers into the lock
    hinges:
      name: hinges
      words: [hinge, frame, lid, edges, jamb, door]
      where: [door, chest]
      always_finds: [door, lid]
      text: runs a blade round the edges and the hinges
    contents:
      name: contents
      words: [inside, treasure, coins, sift, lining, bottom]
      where: [contents]
      always_finds: [contents]
      text: looks over the contents without touching them

  disarm:
    jam:
      name: jamming it
      words: [jam, wedge, shim, block, chock, plate, slab, gears, spike]
      text: works a wedge into the moving part
      with: wedge
      wants: a spike, or something like one
      spends: true
    plug:
      name: plugging the holes
      words: [plug, stop, stuff, spike holes, holes, hole, slot, nozzle, spout, pipe, fill, seal]
      text: stops up the openings, one after another
      with: "wedge|soft|wax, not food|water|cord|magic|armour"
      wants: rags, wax or a spike
      spends: true
    cut:
      name: cutting the line
      words: [cut, snip, sever, slice, wire, thread, tripwire]
      text: takes the strain off the line and cuts it
      with: sharp
      wants: a blade
    tie:
      name: tying it off
      words: [tie, lash, rope, secure, fasten, weight, cord, counterweight, bind]
      text: lashes it so that it cannot fall
      with: cord
      wants: a rope, or something like one
      spends: true
    ease:
      name: easing it out
      words: [ease, lift, draw, remove, extract, unhook, unwind, phial, spring, purse, gently]
      text: takes hold of the working part and eases it free
    smother:
      name: smothering it
      words: [smother, cover, muffle, wrap, cloak, sack, blanket, fungus, bell]
      text: packs a cloak around it

  avoid:
    over:
      name: step over it
      words: [step over, stride, hop, leap over, jump over, tiptoe, tread]
      text: You pick your footing, and step wide of anything on the floor that has caught your eye.
    low:
      name: keep low
      words: [crawl, crouch, stoop, below, under, beneath, duck under, stay low, keep down]
      text: You go bent double, heads below the height of a belt.
    side:
      name: keep to the side
      words: [stand aside, side, hug wall, sidle, aside, edge, stand to one side]
      text: You flatten yourselves to one side, and will reach for things from there.
    breath:
      name: cover your faces
      words: [cover mouth, mask, mouth, nose, face, scarf, cloth]
      text: You tie wet cloths over nose and mouth.
    reach:
      name: touch nothing
      words: [touch, gloves, arms length, at a distance, hands off]
      text: You wrap your hands, and will touch things only with the end of something long.
    eyes:
      name: avert your eyes
      words: [avert, eyes, look away, shut eyes, close eyes, blindfold]
      text: You pull your hoods down and watch nothing but your boots.

  react:
    duck: {name: duck, words: [crouch, get down, drop, hit the floor, throw myself flat, throw myself down, throw ourselves flat,
                                fling myself down, dive flat, dive to the floor, lie flat, lie down, fall flat, get low], text: ducks}
    back: {name: jump back, words: [back, leap back, step back, retreat, backward, backwards, jump,
                                    lean away, lean back, pull back, pull away, pull hand back, snatch hand back, recoil, flinch], text: jumps back}
    forward: {name: dive forward, words: [dive, forward, leap forward, roll, run], text: dives forward}
    aside: {name: leap aside, words: [aside, jump aside, step aside, dive aside, roll aside, dodge, sidestep, sideways], text: leaps aside}
    freeze: {name: freeze, words: [stand still, stop, still, stay, hold still], text: freezes}
    shield: {name: raise a shield, words: [shield, block, raise], text: raises a shield, shield: true}
    breath: {name: hold breath, words: [breath, cover mouth], text: stops breathing}

  orders:
    map: {name: map, words: [mapping, sketch], text: bring the map up to date}
    sneak: {name: sneak, words: [sneaking, stealth, quiet], text: move quietly}
    probe: {name: probe, words: [probing, tap], text: "probe the floor ahead, at a crawl"}
    nothing: {name: nothing, words: [none, "off", cancel], text: do nothing}

  places:
    in_room: [a few paces in, further in, ahead of you, a little way in]
    in_hall: [halfway along, a few paces on, just ahead]
    by_door: ["by the {thing}", "beside the {thing}", "at the {thing}"]
    by_chest: ["by the {thing}", "beside the {thing}"]
    again: [close by, nearby, just beyond]
    beside: "by the {thing}"
    inside: among the contents
    chest_words: [box, coffer, lid, contents]
    exits:
      open: "{way}, an opening"
      arch: "{way}, an archway"
      door: "{way}, {look}"
      opened: "{way}, an open door"
      stairs: "{way}, by stairs"
      drop: "{way}, by a sheer drop with no way back"
      shaft: "overhead, a shaft that you cannot reach"
      exit: "{way}, to daylight"
    nouns: {open: opening, arch: archway, door: door, stairs: stairs, drop: drop, exit: way out}
    also:
      open: [passage, gap, way]
      arch: [arch, passage, way]
      door: [door, gate, doorway, lock]
      stairs: [stair, staircase, steps, upstairs, downstairs]
      drop: [shaft, hole, pit]
      exit: [out, outside, exit, daylight, entrance]
