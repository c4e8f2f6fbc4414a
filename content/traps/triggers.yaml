# What sets a trap off, and how it is hidden.
#
# A trigger works the harms of some families: engine (springs and blades), drop (something falls or
# opens), vessel (something is poured or blown) and ward (magic). One with a `harm` of its own is an oddity.
# room, lock, leaf (a door or lid) and contents describe it at each site. victim: how its corpse lies.
# underfoot: avoiding the trigger works at a door or a chest too. spans: there is no walking around it.

triggers:
  plate:
    name: pressure plate
    works: [engine, drop, vessel]
    clue: tile
    found_by: [tap, water]
    disarmed_by: [jam]
    avoided_by: [over]
    underfoot: true
    room: One tile of the floor is a plate on a spring.
    lock: The tile where you must kneel is a plate, and a pin in the lock is all that holds it up.
    leaf: The tile where you must stand is a plate, held up by a pin that the hinge draws out as it turns.
    contents: The whole chest sits on a plate, which will rise as the weight comes off.
    victim: One hand is stretched toward a raised tile, as if to point it out.
  tripwire:
    name: tripwire
    works: [engine, drop, vessel]
    clue: wire
    found_by: [tap, marks]
    disarmed_by: [cut]
    avoided_by: [over]
    room: A fine wire is stretched across the way.
    lock: A fine wire runs from the bolt of the lock into the wall.
    leaf: A fine wire is hooked to the inner face, with no slack in it.
    contents: A fine wire is looped through the heap.
    victim: A curl of wire has cut into one sleeve.
  rocker:
    name: rocking slab
    works: [engine, drop]
    clue: seam
    found_by: [tap, water]
    disarmed_by: [jam]
    avoided_by: [over, side]
    underfoot: true
    room: One long slab rocks on a hidden axle.
    lock: The slab before the lock rocks on an axle, and only the bolt keeps it level.
    leaf: The slab where you must stand rocks on an axle, and turning the hinge draws the pin that keeps it level.
    contents: The chest stands on one end of a rocking slab, and its load is the balance.
    victim: The hem of the cloak is pinched in a seam of the floor.
  counterweight:
    name: counterweight
    works: [engine, drop, vessel]
    clue: cord
    found_by: [ceiling]
    disarmed_by: [tie]
    avoided_by: [side]
    room: A stone weight hangs in the dark overhead, on a cord that anyone passing must brush.
    lock: A stone weight hangs overhead, on a cord that ends at the lock.
    leaf: A stone weight hangs overhead, on a cord shut in beside the hinge, and opening up lets it fall.
    contents: A stone weight hangs overhead, on a cord pinned under the heap.
    victim: There is a cord burn across the back of one hand.
  thread:
    name: silk thread
    works: [engine, vessel]
    clue: cobweb
    found_by: [ceiling, draught]
    disarmed_by: [cut]
    avoided_by: [low]
    room: One strand of the cobweb is silk thread, strung at the height of a face.
    lock: One strand of the cobweb over the keyhole is silk thread, tied to a catch that any key or pick must pull.
    leaf: One strand of the cobweb over the hinge is silk thread, tied to a catch that opening up must pull.
    contents: The cobweb over the heap is silk thread, tied to a catch that a reaching hand must pull.
    victim: A strand of something too strong for cobweb clings to one shoulder.
  bellows:
    name: buried bellows
    works: [vessel]
    clue: mat
    found_by: [tap, draught]
    disarmed_by: [cut, jam]
    avoided_by: [over, side]
    underfoot: true
    room: There is a leather bellows under the matting, with a pipe that runs into the wall.
    lock: You would kneel on a bellows to reach the lock, and the keyhole is its valve.
    leaf: You would stand on a bellows to open it, and the hinge is its valve.
    contents: The bottom of the chest is a bellows, held flat by the load.
    victim: The feet have sunk a little way into the matting.
  phial:
    name: glass phial
    works: [vessel]
    clue: glass
    found_by: [marks, water]
    disarmed_by: [ease]
    avoided_by: [over]
    room: Thin glass phials are bedded in the floor, each stopping a pipe until a foot breaks it.
    lock: A thin glass phial stops a pipe inside the lock, just where the bolt will break it.
    leaf: A thin glass phial stops a pipe behind the hinge, which will crush it in turning.
    contents: A thin glass phial stops a pipe under the heap, and will snap if the load shifts.
    victim: Slivers of thin glass glitter in the clothes.
  spring:
    name: spring catch
    works: [engine, drop]
    clue: grease
    found_by: [walls, marks]
    disarmed_by: [ease, jam]
    avoided_by: [reach]
    room: The way is narrowed by a waist-high bar, which holds back a greased spring.
    lock: There is a second spring in the lock, far too strong for a bolt.
    leaf: A greased spring is cocked against the inner face.
    contents: The heap holds down a greased spring.
    victim: There is black grease on the fingertips.
  clockwork:
    name: clockwork
    works: [engine, drop, vessel]
    clue: ticking
    found_by: [walls, draught]
    disarmed_by: [jam, ease]
    avoided_by: [side]
    room: A pendulum ticks behind the wall, so finely hung that a footstep in the middle of the floor will trip it.
    lock: The lock is geared to a clockwork behind the wall.
    leaf: The hinge is geared to a clockwork behind the wall.
    contents: A feeler from a clockwork rests on the heap.
    victim: The head is turned toward the wall, as if listening.
  glyph:
    name: warding rune
    works: [ward]
    clue: rune
    found_by: [marks]
    avoided_by: [over]
    underfoot: true
    room: A rune on the floor is awake, and waiting for a foot.
    lock: A rune beneath the lock is awake, and waiting for a meddler.
    leaf: A rune on the sill is awake, and waiting for somebody to open up.
    contents: A rune under the heap is awake, and knows what is there to the last coin.
    victim: A rune is branded into the sole of one boot, backwards.
  watcher:
    name: watching face
    works: [ward]
    clue: face
    found_by: [walls]
    avoided_by: [eyes, low]
    room: The stone face is awake, and answers anyone who passes and meets its gaze.
    lock: The stone face is awake, and is watching the lock.
    leaf: The stone face is awake, and is watching to see who opens this.
    contents: The stone face is awake, and is watching the heap.
    victim: The eyes are wide open, and fixed on a stone face in the wall.

  cantilever:
    name: cantilever floor
    harm: spikes
    clue: scrapes
    found_by: [tap]
    disarmed_by: [jam]
    spans: true
    room: The whole floor is one great plank, balanced on a fulcrum at its middle.
  fungus:
    name: footfall
    harm: shriek
    clue: fungus
    found_by: [draught, walls]
    disarmed_by: [smother]
    avoided_by: [side]
    room: The fungus is a shrieker, and its gills are already quivering.
  bait:
    name: baited string
    harm: ambush
    clue: purse
    found_by: [marks, tap]
    disarmed_by: [cut, ease]
    avoided_by: [reach, side]
    room: The purse is full of pebbles, and lies on a string that leads away under the wall.

hidings:
  plaster:
    hides: [engine, vessel]
    clue: plaster
    text: The works were walled in behind a skin of plaster.
  sand:
    hides: [engine, drop, ward]
    clue: sand
    text: Sand was spread to cover the workmen's traces.
  frieze:
    hides: [engine, vessel, ward]
    clue: frieze
    text: A carved frieze draws the eye away from it.
  shadow:
    hides: [drop, vessel, ward]
    clue: bracket
    text: The nearest lamp was taken down to leave it in shadow.
  builders_mark:
    hides: [engine, drop, vessel, ward]
    clue: mark
    text: It is all but seamless, so the builders left a mark to warn themselves.
  rehung:
    hides: [engine, vessel]
    clue: sill
    text: Any door that it guards was taken down and hung again, and not as the others are.
  turned_charm:
    hides: [drop, ward]
    clue: horseshoe
    text: The builders turned the horseshoe on any door that it guards, to warn themselves.
  relaid:
    hides: [engine, drop, ward]
    clue: paving
    text: The floor was taken up to put it in, and laid again in another pattern.
  repointed:
    hides: [engine, vessel]
    clue: mortar
    text: The wall was opened to put it in, and closed with another mortar.
