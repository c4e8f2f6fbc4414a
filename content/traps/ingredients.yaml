# The ingredients of the trap builder's grid. They are found as treasure, harvested from traps and sold in town.
# Three of them are magic that has gone too stale to drink.

items:
  deathroot: {name: deathroot, kind: ingredient, price: 20, weight: 2, treasure: 1, text: "A black root that smells of liquorice."}
  shock_bomb: {name: shock bomb, kind: ingredient, price: 25, weight: 10, treasure: 1, fragile: true, text: "A jar of copper and vinegar, which bites."}
  fire_bomb: {name: fire bomb, kind: ingredient, price: 25, weight: 10, treasure: 1, fragile: true, text: "A clay pot of naphtha, with no fuse of its own."}
  sharp_darts: {name: bundle of sharp darts, kind: ingredient, price: 10, weight: 10, treasure: 1, text: "Too small to throw, but right for a spring."}
  gloop_potion: {name: gloop potion, kind: ingredient, price: 15, weight: 5, treasure: 1, fragile: true, text: "It takes a minute to pour, and never dries."}
  magebane: {name: magebane, kind: ingredient, price: 30, weight: 2, treasure: 1, text: "A grey herb that makes mages sneeze."}
  ragged_blades: {name: set of ragged blades, kind: ingredient, price: 10, weight: 20, treasure: 1, text: "Broken saws and scythe ends, wired together."}
  clockworks: {name: set of clockworks, kind: ingredient, price: 25, weight: 15, treasure: 1, text: "Springs, wheels and an escapement."}
  love_potion: {name: love potion, kind: ingredient, price: 20, weight: 5, treasure: 1, fragile: true, text: "Too stale to drink, but the scent still draws."}
  invisibility_potion: {name: invisibility potion, kind: ingredient, price: 30, weight: 5, treasure: 1, fragile: true, text: "Only the dregs: enough to paint a wire."}
  strange_solvents: {name: flask of strange solvents, kind: ingredient, price: 15, weight: 10, treasure: 1, fragile: true, text: "The label has dissolved."}
  sleep_potion: {name: sleep potion, kind: ingredient, price: 20, weight: 5, treasure: 1, fragile: true, text: "Boiled down to a tar, and good only for smearing."}
