# Tools, arms, clothes and other small things. kinds.yaml explains the keys.

things:
  kinds:
    firebrand:
      nouns: [torch, brand]
      material: wood
      traits: [portable, flame]
      item: torch
      count: 1d3
      closer: ["The pitch is old, and will burn all the better."]
    flask:
      nouns: [flask, bottle, vial, phial, decanter, carboy, retort, glass, glassware, demijohn, glass hood, bell jar,
        glass tube, glass womb, potion, elixir, philtre, tincture]
      material: glass
      traits: [portable, hollow, watertight]
      weight: 5
      closer: ["Thick green glass, with a bubble in it. Something has dried to a ring at the bottom."]
    oil_jar:
      nouns: [oil, cruse, oilcan]
      material: clay
      traits: [portable, hollow, watertight, oil]
      item: oil
      closer: ["Thick with age, but it would burn."]
    liquor:
      nouns: [wine, ale, beer, brandy, cider, claret, mead, rum, grog, vinegar, milk, tea, broth, soup, gruel, stew,
        whisky, gin, liquor, ferment, lees, perry]
      material: glass
      traits: [portable, hollow, watertight, drink]
      closer: ["It has been here some time. It smells as if it might still be on your side."]
    skin:
      nouns: [waterskin, wineskin]
      material: leather
      traits: [portable, hollow, watertight]
      closer: ["Stiff, but the stopper is tight."]
    pole:
      nouns: [pole, broom, oar, crutch, staff, mop, rake, paddle, cane, rod, crook, pitchfork, boathook, flagpole,
        yardstick, crozier, spear shaft, quarterstaff, stilt, fishing rod, walking stick]
      material: wood
      traits: [portable, long, hard]
      weight: 50
      closer: ["Sound from end to end, and long enough to touch what you would rather not."]
    polearm:
      nouns: [spear, pike, halberd, lance, javelin, trident, glaive, harpoon, scythe]
      material: wood
      traits: [portable, long, hard, sharp]
      weight: 60
      closer: ["The head is more rust than edge, but the shaft is good."]
    plank:
      nouns: [plank, board, panel, lid, shutter, stretcher, lumber, coffin lid]
      material: wood
      traits: [portable, long, broad]
      weight: 100
      closer: ["Dry, straight, and stout enough to bear a careful person."]
    firewood:
      nouns: [firewood, log, kindling, faggot, wood, driftwood, branch, twig, chock]
      material: wood
      traits: [portable, hard]
      weight: 40
      closer: ["Bone dry. One spark would do it."]
    ladder:
      nouns: [ladder, stepladder]
      material: wood
      traits: [portable, long, climbable]
      weight: 200
      closer: ["One rung is missing, and the next has been thinking about it."]
    spike:
      nouns: [peg, wedge, bolt, rivet, screw, staple, nail, pin, skewer, stake]
      material: metal
      traits: [portable, wedge]
      weight: 5
      closer: ["Bent a little, but it would hold if driven hard."]
    piton:
      nouns: [spike, piton]
      material: metal
      traits: [portable, wedge]
      weight: 5
      item: spike
      count: 1d3
      closer: ["Good iron under the rust, with a head spread by hammering."]
    rope:
      nouns: [rope, cable, hawser, noose, lasso]
      material: cloth
      traits: [portable, cord]
      item: rope
      closer: ["Grey outside, but bright and sound when you twist the strands apart."]
    string:
      nouns: [cord, string, twine, thread, ribbon, bootlace, lace, tape, strand, yarn, bowstring, clothesline,
        washing-line, sash, cordon, loop, wick]
      material: cloth
      traits: [portable, cord]
      weight: 2
      closer: ["Strong enough to trip somebody, though not to hang from."]
    strap:
      nouns: [strap, belt, harness, bridle, leash, whip, thong, sword-belt, reins, saddle, neck brace]
      material: leather
      traits: [portable, cord]
      weight: 5
      closer: ["Cracked across every inch, and tougher than {they} look{s}."]
    chain:
      nouns: [chain, manacle, shackle, fetter, leg-iron, irons, handcuffs]
      material: metal
      traits: [portable, cord]
      weight: 100
      closer: ["Every link is rusted, and none is rusted through."]
    wire:
      nouns: [wire]
      material: metal
      traits: [portable, cord]
      weight: 2
      closer: ["It keeps whatever shape it was last bent to."]
    crowbar:
      nouns: [crowbar, prybar, jemmy]
      material: metal
      traits: [portable, lever]
      weight: 40
      item: crowbar
      closer: ["One end is flattened, and bright from use."]
    iron_tool:
      nouns: [poker, tongs, pick, pickaxe, mattock, shovel, spade, trowel, hoe, spit, wrench, pincers, pliers, tool,
        implement, bar, drill, branding iron, thumbscrew, auger, adze, awl, rasp, trivet]
      material: metal
      traits: [portable, lever]
      weight: 40
      closer: ["The grip is worn to somebody else's hand. There is leverage in {them} yet."]
    hammer:
      nouns: [hammer, mallet, maul, sledgehammer, mace, flail, pestle, gavel, warhammer, morningstar, morning star]
      material: metal
      traits: [portable]
      weight: 40
      closer: ["The head is a little loose, and has the marks of long service."]
    club:
      nouns: [club, cudgel, truncheon, baton, skittle, rolling-pin, bat]
      material: wood
      traits: [portable, hard]
      weight: 30
      closer: ["Dented at the business end."]
    blade:
      nouns: [knife, sword, dagger, axe, saw, blade, cleaver, razor, scalpel, lancet, shears, scissors, sickle,
        hatchet, chisel, file, needle, arrowhead, weapon, sabre, scimitar, rapier, longsword, greatsword, bonesaw,
        caltrop, falchion, shortsword, broadsword, battleaxe, handaxe, dirk, stiletto, cutlass, katana, machete, dart]
      material: metal
      traits: [portable, sharp]
      closer:
        - "Too far gone to trust in a fight, but there is edge enough to cut a cord."
        - "Somebody has sharpened {them} so often that little is left."
    bow:
      nouns: [bow, crossbow, longbow]
      material: wood
      traits: [portable]
      weight: 30
      closer: ["The string has perished, and the wood has forgotten how to spring."]
    arrows:
      nouns: [arrow]
      material: wood
      traits: [portable, wedge]
      weight: 1
      item: arrow
      count: 1d4
      closer: ["The feathers are ragged, but would still fly."]
    shield:
      nouns: [shield, buckler]
      material: wood
      traits: [portable, broad]
      weight: 80
      closer: ["The device has been hacked past reading. The straps are rotten."]
    helmet:
      nouns: [helmet, helm]
      material: metal
      traits: [portable, wearable, hollow, watertight]
      weight: 40
      closer: ["There is a dent in the crown, which may be why {they} {is} here."]
    old_armour:
      nouns: [armour, armor, mail, breastplate, gauntlet, greave, cuirass, chainmail, hauberk, suit of armour,
        suit of plate, bracer, vambrace, pauldron, brigandine, scale mail, chain mail, plate mail]
      material: metal
      traits: [portable, wearable]
      weight: 200
      closer: ["Rusted stiff at every joint. It would fool the eye, and stop nothing."]
    garment:
      nouns: [cloak, coat, robe, apron, gown, dress, shirt, tunic, jacket, smock, uniform, vestment, habit, clothes,
        clothing, trousers, stocking, sock, nightshirt, cape, mantle, tabard, livery, costume, cope, surplice, suit,
        shawl, scarf, garment, doublet, jerkin, vest, breeches, bodice, kilt, toga, loincloth, cassock, jersey]
      material: cloth
      traits: [portable, wearable, broad]
      closer:
        - "Cut for somebody of about your size, who took less care of {them} than you would."
        - "Patched at the places where work wears through. In a bad light, anyone might pass in {them}."
    headwear:
      nouns: [hat, cap, bonnet, hood, wig, veil, mitre, blindfold, nightcap, turban, cowl, coif, headdress]
      material: cloth
      traits: [portable, wearable, hollow]
      weight: 5
      closer: ["Still holding the shape of the last head."]
    footwear:
      nouns: [boot, shoe, slipper, sandal, clog, overshoe, bootee, glove, mitten]
      material: leather
      traits: [portable, wearable, hollow]
      weight: 15
      closer: ["Worn through at the place where you would expect."]
    mask:
      nouns: [mask]
      material: wood
      depicts: true
      traits: [portable, wearable]
      weight: 10
      closer: ["The inside is dark with somebody's breath."]
    spectacles:
      nouns: [spectacles, goggles, monocle]
      material: glass
      traits: [portable, wearable]
      weight: 2
      closer: ["They make everything swim."]
    jewellery:
      nouns: [ring, necklace, bracelet, amulet, pendant, brooch, locket, medal, medallion, earring, crown, circlet,
        tiara, torc, badge, collar, rosary, talisman, diadem, bangle, anklet, signet, armband, choker,
        chain of office, holy symbol]
      material: metal
      traits: [portable, wearable]
      weight: 2
      worth: 2
      closer: ["The shine is only skin deep, but a pedlar would give something for {them}."]
    bauble:
      nouns: [bead, gem, jewel, crystal, prism, lens, orb, pearl, opal, gemstone, marbles, glass egg, ruby, emerald,
        sapphire, diamond, amethyst, topaz, garnet, globe, sphere, geode]
      material: glass
      traits: [portable, shiny]
      weight: 2
      worth: 1
      closer: ["Pretty in the light, and flawed right through."]
    coin:
      nouns: [coin, token, penny, chit, counters]
      material: metal
      traits: [portable]
      weight: 1
      closer: ["The head is worn past knowing. No shop would take {them} now."]
    ingot:
      nouns: [ingot, nugget, ore]
      material: metal
      traits: [portable]
      weight: 100
      worth: 2
      closer: ["Far heavier than {they} look{s}, and worth a little to a smith."]
    weight:
      nouns: [weight, counterweight, cannonball, ball, plumb-bob, flatiron, horseshoe]
      material: metal
      traits: [portable]
      weight: 150
      closer: ["Small, and as heavy as a bad conscience. Just the thing to hold something down."]
    trinket:
      nouns: [trinket, comb, spoon, fork, ladle, button, buckle, thimble, key, padlock, cutlery, scoop, funnel,
        tweezers, forceps, seal, stamp, utensil, sieve, mousetrap, keepsake, souvenir, relic, offering, charm,
        hairpin, syringe, pellet, brass tally, lockpick, keyring, fetish, lodestone, magnet,
        link, disc, mouthpiece, hilt, stirrup, spur, clip, clapper]
      material: metal
      traits: [portable]
      weight: 5
      closer:
        - "Small, worn, and once in somebody's pocket every day."
        - "Of no value, except to whoever lost {them}."
    apparatus:
      nouns: [scales, balance, compass, astrolabe, sextant, gauge, telescope, instrument, calipers, callipers, abacus,
        spyglass, magnifying glass, microscope]
      material: metal
      traits: [portable, moving]
      weight: 30
      worth: 2
      closer: ["Finely made, and a little out of true."]
    hourglass:
      nouns: [hourglass, sandglass]
      material: glass
      traits: [portable, moving]
      weight: 10
      closer: ["The sand still runs, with a hitch in the middle."]
    toy:
      nouns: [toy, doll, puppet, figurine, statuette, model, miniature, rattle, chessmen, chessboard, spindle, bobbin,
        sceptre, wand, cast, lead army, marionette, teddy, chess set]
      material: wood
      depicts: true
      traits: [portable]
      weight: 5
      closer: ["Whittled with more love than skill, and handled until {they} shone."]
    dice:
      nouns: [dice, domino, knucklebones]
      material: bone
      traits: [portable]
      weight: 1
      closer: ["The corners are worn round. You would want to try {them} before you bet."]
    paper:
      nouns: [letter, note, scroll, chart, notice, map, page, paper, parchment, label, tag, ticket, card, list, rota,
        poster, plan, diagram, calendar, charter, warrant, memorandum, dispatch, report, document, receipt, inventory,
        menu, timetable, certificate, pamphlet, manuscript, sketch, bill, petition, contract, deed, blueprint,
        hymn sheet, ration table, playing card, papyrus, vellum, missive, envelope, leaflet, proclamation, decree,
        recipe, sheet of paper, sheet of parchment, blotter]
      material: paper
      depicts: true
      traits: [portable, writing]
      weight: 2
      closer:
        - "The ink has gone brown, and the damp has had most of it. What is left is about money."
        - "A cramped hand, with much crossed out. It breaks off in the middle of a word."
    book:
      nouns: [book, tome, ledger, register, journal, diary, notebook, casebook, volume, hymnal, psalter, gospel,
        grimoire, catalogue, logbook, almanac, manual, codex, folio, spellbook, bestiary, cookbook, prayerbook,
        treatise, lexicon, atlas]
      material: paper
      depicts: true
      traits: [portable, writing]
      weight: 20
      closer:
        - "The pages have swollen into a block. The few that part are very dull."
        - "Somebody has argued with the author all down the margins, and seems to have lost."
    tablet:
      nouns: [tablet, slate]
      material: stone
      traits: [portable, writing, fragile]
      weight: 40
      closer: ["Written on, rubbed out and written on again, until every line has ghosts."]
    quill:
      nouns: [quill, feather, plume, pencil]
      material: plant
      traits: [portable]
      weight: 1
      closer: ["Chewed at the end."]
    ink:
      nouns: [ink, paint, dye, pigment, ochre, whitewash]
      material: glass
      traits: [portable, marker]
      weight: 5
      closer: ["A skin has formed on top. Underneath, it would still leave a mark."]
    chalk:
      nouns: [chalk]
      material: dirt
      traits: [portable, marker, powder]
      weight: 1
      item: chalk
      closer: ["Worn to a slant, and good for a great many arrows yet."]
    wax_lump:
      nouns: [wax, soap, gum, resin, tar, pitch, grease, lard, drippings]
      material: wax
      traits: [portable, flammable, soft]
      weight: 5
      closer: ["It takes the print of your thumb, and keeps it."]
    bell:
      nouns: [bell, gong, cymbal, chime, handbell, trumpet, bugle, whistle, triangle]
      material: metal
      traits: [portable, instrument]
      weight: 30
      closer: ["Dull with age. You keep a hand on {them}, for {they} would be heard all over the level."]
    instrument:
      nouns: [drum, horn, flute, fiddle, lute, harp, lyre, bagpipes, tambourine, viol, panpipes, dulcimer, zither,
        mandolin, recorder]
      material: wood
      traits: [portable, instrument]
      weight: 30
      closer: ["Badly out of tune, and no quieter for it."]
    organ:
      nouns: [organ, harpsichord, piano]
      material: wood
      traits: [heavy, instrument, climbable]
      closer: ["Some of the keys have stuck down, as if in the middle of a chord."]
    food:
      nouns: [food, bread, cheese, crust, loaf, biscuit, cake, pie, pasty, apple, turnip, onion, bean, pea, barley,
        grain, oats, porridge, meal, lunch, dinner, breakfast, supper, feast, fruit, nut, rind, peelings, cabbage,
        potato, carrot, honey, egg, crumbs, leftovers, berry, grape, pear, lemon, wheat, corn, rice, sugar, pastry,
        pudding, candy, dough, butter, jam, pickle, vegetable, cider apple, vole, orange, plum, cherry, mouthful, toast]
      material: plant
      traits: [portable, food]
      weight: 10
      senses: {feel: hard as wood, smell: a larder long shut, taste: cupboard}
      closer: ["Older than you would like, though not so old as to be past arguing about."]
    meat:
      nouns: [meat, ham, sausage, beef, bacon, mutton, haunch, roast, fish, jerky, pork, venison, offal, steak, chop,
        drumstick, carrion, giblets, entrails]
      material: flesh
      traits: [portable, food]
      weight: 20
      closer: ["Green at one end. A beast would not be so particular."]
    provisions:
      nouns: [rations, provisions, supplies, hardtack]
      material: plant
      traits: [portable, food]
      weight: 15
      item: rations
      count: 1d2
      closer: ["Wrapped in waxed cloth, and still good."]
    umbrella:
      nouns: [umbrella, parasol, fan]
      material: cloth
      traits: [portable, moving]
      weight: 15
      closer: ["Two ribs have gone, but {they} would still open."]
      acts:
        open:
          - {it: "umbrella, not spread", other: any|none, say: ["{who} shakes {it} open, in a cloud of dust."], do: [uncover, {become: spread}], free: true}
    brush:
      nouns: [brush, duster, bootscraper]
      material: wood
      traits: [portable]
      weight: 5
      closer: ["Worn to a slant, and stiff with whatever it last touched."]
    cork:
      nouns: [cork, bung, stopper, plug]
      material: wood
      traits: [portable, soft, wedge]
      weight: 1
      closer: ["{it} would stop a small hole."]
