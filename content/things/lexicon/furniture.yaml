# Furniture, containers and soft furnishings. kinds.yaml explains the keys.

things:
  kinds:
    table:
      nouns: [table, desk, trestle, counter, workbench, washstand, sideboard, dresser, worktable, writing-desk,
        furniture, nightstand, bedside table, plotting table]
      material: wood
      traits: [heavy, climbable, broad]
      closer:
        - "Generations of elbows have worn {them} smooth, and one bored person has gone at {them} with a knife."
        - "One leg is shorter than the rest. Tipped over, {they} would stop an arrow."
        - "Ringed by cups, and scorched by candles."
    bench:
      nouns: [bench, pew, couch, armchair, seat, sofa, divan, settee, stall, rocking chair, chaise, ottoman]
      material: wood
      traits: [heavy, climbable, seat]
      closer:
        - "The seat is polished by long sitting. The joints have dried, and creak."
        - "Still sound enough to sit on, or to stand on."
    stool:
      nouns: [stool, footstool, kneeler]
      material: wood
      traits: [portable, seat, climbable]
      weight: 60
      closer: ["Three legs, no two of a length. Light enough to throw."]
    throne:
      nouns: [throne]
      material: stone
      traits: [heavy, climbable, seat]
      closer: ["Made to be looked at by people on their knees, and not for comfort."]
    bed:
      nouns: [bed, bunk, cot, four-poster, bier, bedstead, pallet, berth]
      material: wood
      traits: [heavy, climbable, seat, broad]
      closer:
        - "The last sleeper left a hollow, and the mice have taken it over."
        - "The slats sag. There is room for a good deal of dark underneath."
    cradle:
      nouns: [cradle, crib]
      material: wood
      traits: [heavy, hollow, moving]
      closer: ["Worn smooth along one edge, by a hand that kept {them} going."]
    shelf:
      nouns: [shelf, rack, bookshelf, bookcase, shelving, pigeonholes]
      material: wood
      traits: [heavy, climbable]
      closer:
        - "The dust lies in a scalloped line, where things once stood."
        - "Pegged together, and not pegged to the wall. One good pull would do it."
    cabinet:
      nouns: [cabinet, cupboard, wardrobe, closet, locker, armoire, booth, sentry-box, confessional, hutch, bureau,
        sentry box, long press, display case, trophy case, showcase, iron maiden, pantry, larder, tabernacle]
      material: wood
      traits: [heavy, hollow, roomy, climbable]
      closer: ["The doors have swollen, and stand a finger open. Someone thin could get in."]
    lectern:
      nouns: [lectern, easel, stand, pulpit, tripod, podium, hatstand]
      material: wood
      traits: [heavy]
      closer: ["Top-heavy, and worn pale where hands have gripped {them}."]
    screen:
      nouns: [screen, partition, fence, barrier, barricade, palisade, hurdle, lattice]
      material: wood
      traits: [heavy, broad]
      closer: ["Enough to hide behind, and not enough to stop anyone in earnest."]
    barrel:
      nouns: [barrel, cask, keg, vat, tub, tun, butt, hogshead, churn]
      material: wood
      traits: [heavy, hollow, roomy, climbable, watertight]
      closer:
        - "The hoops are rusty, but the staves are tight."
        - "A cooper's mark is burnt into the side, and a tally chalked under it."
    crate:
      nouns: [crate, bin, trunk, hamper, strongbox, footlocker, manger]
      material: wood
      traits: [heavy, hollow, roomy, climbable]
      closer:
        - "Rough boards, and nails that have wept rust down them."
        - "Something was stencilled on the side, and has been scraped off."
    coffin:
      nouns: [coffin, casket]
      material: wood
      traits: [heavy, hollow, roomy, climbable]
      closer: ["Made to measure. The lid has been off at least once."]
    box:
      nouns: [box, case, drawer, tray, caddy, tinderbox, snuffbox, lockbox, chest of drawers, music box, jewel box]
      material: wood
      traits: [portable, hollow]
      weight: 30
      closer: ["The corners are neatly dovetailed, and the catch is long gone."]
    basket:
      nouns: [basket, pannier, creel, birdcage, beehive, hive]
      material: plant
      traits: [portable, hollow]
      weight: 15
      closer: ["The weave has sprung in places, but would still hold anything bigger than a pea."]
    sack:
      nouns: [sack, bag, mailbag, sandbag, nosebag]
      material: cloth
      traits: [portable, hollow, broad]
      weight: 5
      item: sack
      closer: ["Coarse, patched and sound. There is always a use for a sack."]
    pack:
      nouns: [pack, backpack, satchel, pouch, purse, knapsack, haversack, saddlebag, quiver, scabbard, sheath, wallet]
      material: leather
      traits: [portable, hollow]
      weight: 15
      closer: ["The strap has been mended with string, by somebody who meant to do it properly later."]
    parcel:
      nouns: [parcel, bundle, package, packet]
      material: cloth
      traits: [portable, hollow]
      weight: 15
      closer: ["Done up with more knots than anyone could need."]
    bucket:
      nouns: [bucket, pail, scuttle]
      material: wood
      traits: [portable, hollow, watertight]
      weight: 30
      closer: ["The handle is sound, and so is the bottom."]
    pot:
      nouns: [pot, jar, urn, bowl, vase, cup, jug, pitcher, ewer, crock, amphora, mug, beaker, crucible, teapot,
        chamberpot, inkwell, inkpot, vessel, flowerpot, tureen, carafe, cruet, pestle and mortar]
      material: clay
      traits: [portable, hollow, watertight]
      closer:
        - "The potter's thumb has left its print under the glaze."
        - "Chipped at the lip, but not cracked. Dropped, {they} would be heard a long way off."
    dish:
      nouns: [dish, plate, saucer, platter, crockery, pottery]
      material: clay
      traits: [portable]
      weight: 10
      closer: ["Crazed all over with fine brown lines."]
    kettle:
      nouns: [kettle, pan, saucepan, skillet, tankard, flagon, can, canteen, bedpan, tin, mould]
      material: metal
      traits: [portable, hollow, watertight]
      weight: 40
      closer: ["Dented, blackened, and patched by a tinker who knew the trade."]
    goblet:
      nouns: [goblet, chalice, censer, thurible, reliquary]
      material: metal
      traits: [portable, hollow, watertight]
      weight: 10
      worth: 3
      closer: ["Under the tarnish is decent work. Somebody in town would give a little for {them}."]
    cauldron:
      nouns: [cauldron, boiler, tank, bathtub, alembic, copper, copper still, laundry copper, coppers, still]
      material: metal
      traits: [heavy, hollow, watertight, roomy]
      closer: ["Crusted in rings, one for each thing that was ever left to stand in {them}."]
    cage:
      nouns: [cage, gibbet, coop, kennel, pen]
      material: metal
      traits: [heavy, hollow, roomy, climbable]
      closer: ["The bars are rubbed bright on the inside."]
    bedding:
      nouns: [hammock, sheet, blanket, linen, bedding, bedroll, quilt, shroud, tablecloth, cloth, towel, sacking,
        tarpaulin, oilskin, sail, laundry, washing, canvas, dustsheet, pall, dust sheet, winding sheet, oilcloth]
      material: cloth
      traits: [portable, broad]
      weight: 30
      closer:
        - "More darn than cloth, but big enough to cover a good deal."
        - "The moths have been at {them}, and given up. Dry as tinder."
    mattress:
      oddments: {straw: [straw, stuffing]}
      nouns: [mattress, palliasse]
      material: cloth
      traits: [portable, seat, broad]
      weight: 150
      closer: ["The stuffing has gathered into lumps, and some of the lumps have tenants."]
    cushion:
      nouns: [cushion, pillow, bolster, hassock]
      material: cloth
      traits: [portable, seat]
      weight: 10
      closer: ["Flattened by years of use, and leaking at one corner."]
    rug:
      nouns: [rug, carpet, mat, matting, doormat, runner, prayer mat]
      material: cloth
      traits: [portable, broad]
      weight: 100
      closer: ["The pattern survives round the edges, where nobody walked."]
    hanging:
      nouns: [curtain, banner, tapestry, drape, drapery, flag, pennant, canopy, awning, tent, hangings, arras,
        bunting, prayer flag, standard, streamer, valance, pavilion]
      material: cloth
      traits: [portable, broad]
      weight: 60
      closer:
        - "The colours survive only in the folds. One tug would do for the stitching."
        - "Heavy with dust, and stirring a little in no wind that you can feel."
    pelt:
      nouns: [pelt, hide, fur, bearskin, sheepskin, fleece, skin, wolfskin]
      material: leather
      traits: [flammable, portable, broad, wearable]
      weight: 40
      worth: 1
      closer: ["Badly cured and going bald, but warm."]
    net:
      nouns: [net, netting, mesh]
      material: cloth
      traits: [portable, broad, cord]
      weight: 40
      closer: ["Knotted by hand, and mended more often than it was washed."]
    lamp:
      nouns: [lamp, lantern, candlestick, candelabra, candelabrum, burner, lampstand, oil lamp]
      material: metal
      traits: [portable, lamp]
      closer: ["There is a little left in {them} to burn."]
    candle:
      nouns: [candle, taper, stub, rushlight, tallow, candle end]
      material: wax
      traits: [portable, lamp]
      weight: 2
      closer: ["Mice have been at one end, but the wick is good."]
    chandelier:
      nouns: [chandelier]
      material: metal
      traits: [heavy, lamp, moving]
      closer: ["Bearded with old wax, and held up by less than you would like."]
    brazier:
      oddments: {dust: [ash, ashes, soot, cinders], charcoal: [charcoal], coal: [coal]}
      nouns: [brazier, stove, cresset, beacon, fire bowl, incense burner]
      material: metal
      traits: [heavy, hollow, lamp]
      closer: ["There is old charcoal in the bottom, which would still take a light."]
    mirror:
      nouns: [mirror, looking-glass]
      material: glass
      traits: [portable, shiny]
      weight: 10
      item: mirror
      closer: ["The silver has gone in spots, but shows you well enough, and whatever is behind you."]
    picture:
      nouns: [painting, portrait, picture, sampler, icon, landscape]
      material: cloth
      depicts: true
      traits: [portable, broad]
      weight: 60
      worth: 2
      closer: ["The varnish has gone the colour of gravy. The painter was better at cloth than at hands."]
    clock:
      nouns: [clock]
      material: wood
      traits: [heavy, hollow, moving, fragile]
      closer: ["Stopped, at an hour that must have seemed like any other."]
    cart:
      nouns: [cart, wagon, barrow, wheelbarrow, handcart, trolley, chariot, coach, carriage, sledge, sled, tram,
        haywain, minecart, ore tub, ore cart]
      material: wood
      traits: [heavy, hollow, roomy, climbable, moving]
      closer: ["The axle has not seen grease in a lifetime, but would turn."]
    boat:
      nouns: [boat, canoe, raft, coracle, punt, barge, dugout, rowboat, skiff, ship]
      material: wood
      traits: [heavy, hollow, roomy]
      closer: ["The seams have opened. On water, {they} would last about a minute."]
    dummy:
      nouns: [dummy, scarecrow, mannequin, target]
      material: plant
      traits: [heavy]
      closer: ["Straw is coming out at the places where people aim."]
    chair:
      nouns: [chair]
      material: wood
      traits: [portable, climbable, seat]
      weight: 150
      closer: ["Sound enough to sit on, to stand on, or to jam a door with."]
      acts:
        push: &jam
          - {it: chair, other: "door, shut, not blocked|outside", say: ["{who} tilts {it}, and kicks {them} tight under the handle of {other}."], do: [{become: wedged}, {move: it, place: against}]}
        put: *jam
        block: &jam_with
          - {it: "door, shut, not blocked|outside", with: "chair, named", instead: {act: push, target: tool, using: it, place: against}}
        wedge: *jam_with
