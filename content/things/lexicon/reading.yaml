# How a room's words are read for things: which nouns are real, and which are only pictured or spoken of.

things:
  grammar:
    # A noun follows one of these, perhaps after some adjectives.
    articles: [a, an, one, each, every, another]
    openers: [the, some, any, all, both, other, its, his, her, their, your, whose, these, those, many, more, most, few, several,
              own, same, two, three, four, five, six, seven, eight, nine, ten, dozen, hundred, of, in, "on", at, by, for, from,
              with, into, onto, upon, over, under, beneath, below, above, behind, beside, between, among, around, round,
              across, along, through, past, against, toward, towards, near, inside]
    # The noun after one of these is a figure of speech, or is said not to be there.
    similes: [like, as, than, "no", without, shaped, resembling, not, for]
    # What follows one of these is pictured or told of, up to the end of the clause or the next of the `verbs`.
    pictures: [shows, show, showing, depicts, depict, depicting, portrays, portraying, illustrates, painted with,
      carved with, embroidered with, engraved with, decorated with, stamped with, woven with, inlaid with,
      worked with, carved into, shape of, size of, form of, colour of, height of, width of, length and, smells of,
      smell of, smelling of, stinks of, reeks of, reads, read, says, say, saying, lists, listing, tells, explains,
      explaining, warns, forbids, forbidding, promises, asks, asking, begs, begging, advises, advising, labelled,
      records, announces, would, should, about, perhaps, once held, used to, stitched with, inscribed, marked, posted,
      lettered, stencilled, spell out, steeped in, map of]
    # A closer look puts a small thing in the room, unless its sentence has one of these.
    absence: [would, could, might, should, was, were, once, used to, gone, missing, never, size of, made of, woven of,
      tastes of, smells of, part of, drawn, painted, cut from, by, rid of, out of, has eaten, have eaten, a hair, one note]
    # One that is gear, or is worth something, is there only if the sentence begins with it, or has one of these.
    presence: [there is, there are, holds, inside, lies, lie, left, tucked, hung, hangs, stands, sits, rests, lodged,
      wedged, stuck, contains, floats, in it, in them, on it, under it]
    # Before "of", one of these is only another name for what follows: a pile of bones is bones.
    measures: [pile, heap, stack, mound, pool, drift, strip, slab, sheet, column, coil, length, row, line, pair, set,
      bunch, cluster, ring, patch, bed, cloud, lump, piece, suit, fan, fur, coat, remains, scrap, bolt, roll, tangle,
      mass]
    # In one of these phrases a noun names no thing.
    idioms: [in order, in case, in rings, a ring, in letters, large letters, low note, give warning, marching order,
      few steps, same steps, cups by, in patches, the dead, their dead, them dead, to stone, to cork, in charcoal,
      a shine, in teeth, to label, in stands, crystal stands, stick out, mill about, at hand, in turn, in line,
      on fire, bars the, body of, point of, key to, on board, no sign, sign of, signs of]
    # What a room's things do. Many are nouns as well: in "the tables stand", only the first word is a thing.
    verbs: [stand, line, ring, rest, face, flank, guard, block, cover, mark, crowd, lie, hang, run, lean, wait, drain,
      spill, sit, fill, hold, circle, drip, trickle, dribble, smoke, steam, glow, gleam, glint, shine, light, hum,
      tick, echo, whisper, stink, reek, smell, sound, drift, litter, pile, heap, stack, press, trail, track, stain,
      streak, scratch, scrape, saw, well, leave, bar, bow, bear, lead, ram, prop, pin, nail, step, stall, stream,
      flood, pool, wind, sink, tower, frame, screen, ramp, range, mount, lock, seal, stamp, name, list, score, number,
      date, report, plant, root, chain, hook, bolt, box, pen, post, pick, file, fly, flies, spit, roast, suit, cope,
      dress, crown, cap, rose, ground, wedge, crack, channel, bridge, arch, slit, gape, jut, rise, drop, dangle,
      occupy, take, surround, carry, overlook, stretch, sprout, grow, span, cross, point, open, spell, paint, polish,
      patch, spot, brush, dust, sign, balance, switch, pump, hoist, tap, chime, whistle, rattle, fire, blaze, flame,
      scorch, stuffing, washing, writing, drawing, landing, opening, warning, painting, carving, fitting, lash, scoop,
      rake, mop, can, till, reflect, end, turn, go, goes, set, start, use, pass, place, spread, sprawl, loom, slump,
      curl, wrap, form, make, give, keep, come, fall, flow, seep, glitter, glisten, flicker, burn, contain, serve,
      divide, swing, spin, float, hover, stare, watch, skirt, stick, nod, gather]
    # Words that may end a phrase after "the", and are no nouns.
    not_nouns: [first, second, third, fourth, fifth, last, next, former, latter, ahead, overhead, underfoot, amber,
      bald, bright, dark, enough, faithful, harder, idle, kept, little, magnificent, narrow, nearer, old, new, ones,
      orcish, plain, rich, serial, short, slight, unsuitable, worn, long, wide, low, high, tall, deep, small, large,
      big, far, whole, single, half, full, open, broken, fallen, hidden, lost, left, right, good, bad, best, worst,
      black, white, red, green, blue, grey, brown, yellow, purple, pale, faint, thick, thin, heavy, damp, wet, warm,
      hot, bare, square, flat, smooth, rough, sharp, strange, ancient, fresh, loose, neat, upper, lower, inner, outer,
      main, asks, breathes, goes, says, swerves, turns, unwary, unknown, poor, sick, young, present, dead, further,
      farther]

  kinds:
    # People and beasts. A living one is a monster's business, so in a room's words one is pictured, unless it is
    # said to be made of something: "a stone saint", "a stuffed owl".
    likeness:
      nouns: [man, woman, child, children, baby, boy, girl, person, people, folk, king, queen, prince, princess, lord,
        lady, emperor, knight, soldier, warrior, archer, sentry, general, colonel, commander, captain, chief, hero,
        founder, governor, judge, priest, priestess, bishop, abbot, prior, monk, nun, saint, martyr, angel, cherub,
        god, goddess, demon, devil, imp, pilgrim, mourner, servant, attendant, dancer, wrestler, scholar, doctor,
        physician, surgeon, nurse, matron, patient, miner, smith, mason, wizard, witch, alchemist, prisoner, captive,
        gaoler, thief, pedlar, gambler, widow, mother, father, maiden, giant, dwarf, elf, goblin, orc, kobold, troll,
        ogre, ghost, nightingale, parrot, geese, gull, cuckoo, swallow, mole, mare, dragon, serpent, snake, lion, bear, wolf, boar, bull, ox, horse, pony, goat, sheep, calf, deer,
        stag, cat, kitten, jackal, crocodile, giraffe, whale, elephant, ape, monkey, lizard, rat, spider, bird, owl,
        eagle, raven, crow, heron, goose, hen, canary, finch, sphinx, griffin, owlbear, beast, animal, monster, head,
        face, hand, fist, arm, leg, foot, feet, eye, ear, nose, mouth, lip, jaw, tongue, finger, thumb, wing, tail,
        paw, heart, sun, moon, star, planet, apprentice, architect, bandit, builder, carrier, convert, cultist,
        defender, delver, engineer, foreman, lizardfolk, ratfolk, orderly, sapper, sister, brother, sleeper, warder,
        guard, youth, visitor, stranger, traveller, merchant, farmer, peasant, hunter, cook, clerk, master, mistress,
        creature, zombie, ghoul, vampire, spirit, wraith, mage, sorcerer, cleric, paladin, gnome, halfling, gnoll,
        hobgoblin, bugbear, minotaur, dog, hound, acolyte, necromancer, druid, bard, ranger, rogue, fighter, hermit,
        beggar, jester, minstrel, noble, duke, baron, lich, wight, spectre, specter, phantom, basilisk, hydra,
        unicorn, harpy, medusa, gorgon, chimera, manticore, wyvern, kraken, octopus, squid, shark, fox, hare, rabbit,
        badger, pig, cow, chicken, rooster, dove, swan, peacock, tiger, panther, adventurer, poacher]
      material: nothing
      traits: [unreal]
      made: statue
    # Nouns that name nothing to lay hands on.
    notion:
      nouns: [time, day, night, year, week, month, hour, moment, minute, age, century, lifetime, life, death, winter,
        summer, spring, autumn, morning, evening, history, world, sky, sea, weather, rain, argument, arrival, attempt,
        burial, charge, collection, colour, display, distance, use, view, size, shape, height, length, width, depth,
        pair, set, row, line, piece, part, share, load, cluster, clump, bunch, fistful, handful, cupful, hank, couple,
        group, crowd, host, kind, sort, series, variety, amount, lot, rest, remainder, half, quarter, dozen, hundred,
        thousand, inch, mile, yard, pace, ton, pound, gallon, raid, war, battle, fight, siege, scuffle, record,
        reward, start, beginning, end, fall, run, turn, grip, footstep, lullaby, song, story, tale, legend, rumour,
        secret, idea, thought, mind, memory, dream, fear, hope, luck, chance, reason, purpose, question, answer,
        truth, power, magic, spell, ritual, ceremony, effect, result, attack, damage, save, check, roll, party,
        player, character, level, turn-out, thing, object, item, stuff, contents, work, job, trade, business, owner,
        friend, enemy, relation, family, household, garrison, army, fleet, clergy, laity, cult, trustee, company,
        guild, clan, tribe, gang, town, village, city, kingdom, country, marsh, road, field, ruin, hoard, treasure,
        loot, gold-piece, gp, diet, failure, repair, sample, scale, palm, chin, forehead, throat, waist, knee,
        shoulder, neck, elbow, ankle, wrist, hip, chest-height, shin, belly, breast, cheek, eyebrow, halo, sleeve,
        side, edge, brim, tip, top, bottom, front, middle, centre, surface, rim, base, knot, kit, will, varnish,
        spine, beak, number, date, brace, ridge, trap, encounter, rumor, inhabitant, occupant, victim, intruder,
        presence, feeling, sense, sight, glance, touch, command, request, wish, gift, favour, blessing, task, quest,
        clue, solution, puzzle, code, sequence, combination, source, origin, rear, center, exterior, interior,
        underside, perimeter, circumference, diameter, feature, detail, appearance, condition, state, manner, style,
        quality, value, cost, pressure, heat, temperature, energy, force, effort, search, inspection, examination,
        success, hurry, procession]
      material: nothing
      traits: [unreal]
    # The room itself, and places in it.
    space:
      nouns: [room, chamber, hall, passage, passageway, corridor, tunnel, cave, cavern, cell, cellar, crypt, chapel,
        temple, library, kitchen, den, lair, place, area, space, path, way, route, entrance, exit, aisle, nave,
        cloister, courtyard, gatehouse, tower, dungeon, maze, north, south, east, west, northeast, northwest,
        southeast, southwest, direction, section, slope, bend, junction, stretch, span, drop, hollow, vestibule,
        antechamber, anteroom, foyer, atrium, armoury, barracks, dormitory, storeroom, workshop, study, laboratory,
        sanctum, grotto, catacomb, mine, prison, arena, guardroom, bedroom, refectory, scriptorium, treasury,
        undercroft, dead end, intersection, crossroads]
      material: nothing
      traits: [unreal]
