# A dungeon built as an opera house, where the last act is still going on. One title, story, holder and goal are drawn for each dungeon.
#   natives   monsters that came with the place, whoever holds it
#   goals     the prize: `text` is the errand, `found` the first sight of it, `weight` is in coins
#   rooms     kinds of room. `guarded` ones may be trapped, and must read as places that people were kept out of
#   looks     one sentence (`text`), and what `examine` says of each thing in it (`things`, main name first)
# Doors, chests and valuables are noun phrases without an article. Leave trap clues to the game, which adds its own.
purposes:
  theatre:
    name: theatre
    titles:
      - The Grand Perpetual
      - The Orpheum Below
      - The Queen's Own Opera
      - The House of the Fifth Act
      - The Nightingale Rooms
      - The Long Encore
      - The Alhazar
      - Madame Sorrel's Farewell
    stories:
      - A prince swore that he would die content when the opera ended, and his physicians saw to it that it did not.
      - The soprano was promised that she would live until the curtain fell, and on the last night she had the ropes cut
        and the doors locked.
      - This opera house was dug deep for the sake of the echo, and the echo has kept the last performance going for
        ninety years.
      - The conductor could not bear the opera to end, so he hid the last page and went back to the top of Act Five;
        that was in your grandmother's day.
    holders: [goblins, kobolds, orcs, dogfolk, bandits, cultists, restless_dead, ratfolk]
    natives: [giant_rat, bat_swarm, skeleton, zombie, giant_spider, animated_armour, shadow, harpy]
    fabric:
      closers:
        floor: Stone, painted to look like better stone. The bass notes come up through it. Only a search would tell more.
        wall: Gilt and crimson as high as the lamps reached, and bare above. Only a search would tell more.
        ceiling: Painted clouds, with a leg coming out of one. Only a search would tell more.
        air: Orange peel, hot dust and violets. The music is so constant that you keep mistaking it for quiet.
      shapes: {oblong: 50, apse: 25, round: 10, alcoves: 15}
      epithets: [Gilded, Crimson, Faded, Upper, Little, Mirrored, Draughty, Second, Shabby, Private, Echoing, Old]
    goals:
      - name: the last page of the score
        nature: book
        text: Bring out the last page of the score, so that the town band can play it and everyone down there can stop.
        found: The last page of the score lies in its silver binding, eleven bars long, and has never been turned to.
        weight: 50
      - name: the high C
        nature: instrument
        text: Bring out the high C that Madame Sorrel sang into a decanter, for her granddaughter has the rest of the
          voice and opens on Saturday.
        found: The high C stands in its stoppered decanter, and the dust has drawn back from it in rings.
        weight: 80
      - name: the Tyrant's mask
        nature: regalia
        text: Bring out the Tyrant's mask, which has played the part through nine actors and is said to be looking for a
          tenth.
        found: The Tyrant's mask rests on its block, gilded and scowling, and its lips are wet.
        weight: 110
      - name: the stage moon
        text: Bring out the stage moon, since the tides at the harbour have been following it instead of the real one.
        found: The stage moon leans in its hoop, oiled silk and fish scales, and you feel your blood lean toward it.
        weight: 260
    rooms:
      foyer:
        name: Foyer
        role: entrance
        looks:
          - text: Somewhere below the six hundred cloaks that hang here, each with its ticket, an orchestra is playing.
            kinds: {orchestra: vapour}
            things:
              cloaks, ticket: They were damp with that evening's rain, and still are.
              orchestra: It is working up to something. It goes on working up to it.
          - text: A gilt easel holds the playbill, across which HELD OVER has been pasted so many times that it stands
              out like a shelf.
            things:
              easel: One leg has been splinted, to take the weight.
              playbill: For One Night Only.
          - text: Sedan chairs wait inside the doors, with ivy through their windows and a lantern hooked to each.
            kinds: {windows: spoken_of}
            things:
              chairs: Ordered for eleven.
              ivy: It has got as far as the box office.
              lantern: The bearers left a card in one, to say that they had gone to be married, and later another about
                the grandchildren.
      crimson_stair:
        name: Crimson Stair
        role: entrance
        terrain: [stairway]
        looks:
          - text: Red carpet pours down the staircase between gilt nymphs, one of whom holds a sign asking latecomers to
              wait for a suitable pause.
            kinds: {nymphs: statue}
            things:
              carpet, staircase: Trodden flat going down. The pile on the side for coming up is like new.
              nymphs: Their gilding is rubbed through at the ankle, for luck.
              sign: A stool has been placed under it, and has been sat to pieces.
          - text: One satin slipper lies on the stairs, pointing up, and a long way below it lies a fan.
            things:
              slipper: Somebody nearly got out.
              stairs: Each tread sounds a note of the overture. Going up, it is not a tune.
              fan: Open, and painted with the plot as far as Act Four.
          - text: Mirrors face each other down both sides of the steps, and in the furthest reflections the chandeliers
              are still lit.
            kinds: {chandeliers: spoken_of, reflections: vapour}
            things:
              mirrors, reflections: About nine deep, there are people in evening dress. One of them lifts a glass to
                look at you.
              steps: White marble, slippery with candle grease.
      auditorium:
        name: Auditorium
        size: large
        terrain: [mezzanine]
        fittings:
          - {text: a tip-up seat, things: {seat: "It is down, and creaks at the sad parts."}}
          - {text: an usher's stool, things: {stool: "It faces away from the stage, and he never learned how it ends."}}
        looks:
          - text: Under the gilt balcony the seats go back row upon row, and on each lies a pair of gloves, worn through
              at the palms.
            things:
              balcony: Plaster cherubs hold it up. They have their fingers in their ears.
              seats: The plush is warm.
              gloves: Kid, silk and cotton, according to the price of the row.
          - text: High over the gallery, one last candle burns in a chandelier as big as a hayrick, from which the wax
              hangs to the floor.
            things:
              chandelier, candle: It trembles whenever the music climbs.
              gallery: Orange peel lies along the front in a drift.
              wax: A column as thick as your body, with a programme sealed inside it.
          - text: Skeletons in evening dress fill the balcony, leaning forward, and one has let its opera glasses dangle
              over the rail.
            kinds: {dress: garment, glasses: apparatus}
            things:
              skeletons, dress: Not one is looking at the way out.
              balcony, rail: The velvet has been gripped bald.
              glasses: Mother-of-pearl. Through them, everything seems about to happen.
      stage:
        name: Stage
        size: large
        terrain: [ledge]
        fittings:
          - {text: a canvas throne, things: {throne: "More kings have died in it than in any real one."}}
          - {text: a pasteboard tree, kinds: {tree: scenery}, things: {tree: "It has dropped its leaves."}}
        looks:
          - text: Paper snow, knee deep by now, is still coming down on the stage and its canvas forest.
            kinds: {forest: hanging, snow: "straw, paper"}
            things:
              forest: Real birds have nested in it, and their eggs are flat.
              stage: It slopes toward the house, so that the dying could be seen.
              snow: Cut from old notices. You catch the word sublime.
          - text: On the stage a table is laid for the poisoning scene, and a ring of white light waits beside it, about
              the size for one person.
            things:
              stage: Chalk crosses show where everyone should be standing. There are as many as there are of you.
              table: The fowl is plaster, and the goblet is screwed down. The stain round it has eaten through the
                cloth.
              light, ring: It edges toward you, hopefully.
          - text: The great curtain has stuck a yard above the stage, and under its fringe a wooden sword lies among
              heaps of roses.
            kinds: {fringe: string}
            things:
              curtain, fringe: It strains downward, creaking, like a boat at a mooring.
              stage: "The boards are worn into a path: on, to the front, bow, off, on."
              sword: Its silver paint has been worn away on somebody's ribs.
              roses: Dust at the bottom, and at the top fresh this evening.
      orchestra_pit:
        name: Orchestra Pit
        fittings:
          - {text: a harp with three strings left, kinds: {harp: "instrument, heavy, not portable"}, things: {harp: "They are the three that it needs, and they are trembling."}}
          - {text: a kettledrum, kinds: {kettledrum: "instrument, heavy, not portable"}, things: {kettledrum: "The player has pencilled on it, 412 bars rest, and a list of shopping."}}
        looks:
          - text: Though nobody is in the chairs, the fiddles that lie on them are sounding, their strings worn as fine
              as hair.
            kinds: {strings: wire}
            things:
              fiddles, strings: Lay a hand on one and the music, all through the house, is a little thinner.
              chairs: The players tied themselves in with their cravats.
          - text: Every music stand is open at the same page, where somebody has inked a repeat sign in a shaking hand.
            kinds: {sign: inscription, hand: spoken_of}
            things:
              stand, page: The corner has never been turned.
              sign, repeat: It is not ink.
          - text: At the back of the pit a triangle hangs ready, over a stool and a wall covered in tallies of bars'
              rest.
            kinds: {pit: spoken_of, bars: spoken_of, tallies: inscription}
            things:
              triangle: It has one note, in the last bar.
              stool: Sat on from the very edge.
              tallies: Nine million and four, nine million and five.
      fly_floor:
        name: Fly Floor
        terrain: [bridge]
        fittings:
          - {text: a cloud on ropes, kinds: {cloud: scenery}, things: {cloud: "It seats two gods, and there is a bottle behind the cushion."}}
          - {text: a rack of sandbags, things: {rack: "Each is named after a critic."}}
        looks:
          - text: A catwalk crosses the drop among hanging skies, dawn and noon and tempest, each on its own rope.
            kinds: {skies: hanging, catwalk: "bridge, wood", drop: chasm, dawn: spoken_of, tempest: spoken_of}
            things:
              catwalk, drop: A plank wide. The boards below look as small as a tea tray.
              skies: Night is down at present, and its line has been cut.
              rope: Spliced so often that it is mostly splice.
          - text: A god's chariot dangles beside the bridge, all pasteboard and goose feathers, waiting to go down and
              put everything right.
            kinds: {pasteboard: spoken_of}
            things:
              chariot, feathers: Inside are a thunderbolt, a rug, and the crumbs of a great many suppers.
              bridge: The cue light at its end has never been lit.
          - text: Sandbags hang in the gulf on both sides of the footbridge, rising and sinking by turns as the scenes
              change somewhere below.
            kinds: {scenes: spoken_of}
            things:
              sandbags: "Each is stencilled with what it balances: PALACE, SEA, MISS DELACOURT."
              footbridge, gulf: No hand is on the lines, but the rail is slick with sweat.
      understage:
        name: Understage
        terrain: [pillars]
        fittings:
          - {text: a demon's lift, things: {lift: "It is worn by hooves, which were not in the wardrobe list."}}
          - {text: a wooden windlass, things: {windlass: "Dust sifts down on it, in time with a dance."}}
        looks:
          - text: Dust sifts down from the boards, between crowding oak posts, in time with a dance overhead.
            kinds: {dance: spoken_of, posts: "pillar, wood", boards: ceiling}
            things:
              posts: Put your back to one and you can count the dancers. One is lame now.
              dust, boards: It falls in threes. It is a waltz.
          - text: The mouth of Hell is parked among the pillars, on wheels, with a bellows and a pan of resin for its
              breath.
            kinds: {mouth: cart, breath: spoken_of, wheels: spoken_of}
            things:
              mouth, hell: A notice on the tonsils asks the damned to keep to the left.
              pillars: Padded at the height of the head.
              bellows, pan, resin: One puff would make a flame ten feet long.
          - text: A little lift stands ready between the props that hold up the stage, and a ghost's sheet is folded on
              it, with a pot of white paint.
            kinds: {stage: ceiling, props: "pillar, wood"}
            things:
              lift: It goes up by itself every so often, and comes down lighter.
              props: Signed by everyone who ever played the ghost. The last signed twice, before and after.
              sheet, pot, paint: Neither has been needed for some years.
      water_scene:
        name: Water Scene
        terrain: [pool]
        fittings:
          - {text: a boat shaped like a swan, things: {boat: "It has never been known to come on at the right time."}}
          - {text: a roller of painted waves, kinds: {roller: scenery}, things: {roller: "There is a real limpet on it."}}
        looks:
          - text: A gilded swan boat drifts round the flooded tank, arriving at the same landing on the same bar of
              music.
            kinds: {tank: pool, bar: spoken_of}
            things:
              boat, swan: The seat has a dent in it, which deepens as it leaves the landing.
              tank, landing: Four feet deep, and painted to look like forty.
          - text: The sea was real water here, and a shipwreck lies in it with its mast hinged for breaking nightly.
            kinds: {sea: pool, shipwreck: boat}
            things:
              sea, water: It has gone salt of its own accord, and there are limpets.
              shipwreck, mast: Only the side toward the audience has been built.
          - text: Mermaids' tails hang dripping over a green pool, and wet prints lead from them to the edge, but none
              lead back.
            kinds: {tails: garment, edge: spoken_of}
            things:
              tails: Sequins on oilcloth, with hooks up the side.
              pool: Five voices are holding a chord at the bottom of it.
              prints: Bare, small, and turned out like a dancer's.
      wardrobe:
        name: Wardrobe
        fittings:
          - {text: a rack of kings' robes, things: {rack: "The ermine is rabbit, and the blood has been sewn on."}}
          - {text: a dressmaker's dummy, things: {dummy: "It has been let out, year by year, for the same young lover."}}
        looks:
          - text: Costumes hang in ranks, kings next to beggars, and their chests all swell together when the chorus
              takes a breath.
            kinds: {chests: spoken_of, chorus: spoken_of, breath: spoken_of, ranks: spoken_of}
            things:
              costumes: Each has been taken in, and in again, until it would fit a hatstand.
          - text: A wedding gown stands on a dummy, darned over the heart so many times that the place is as thick as a
              saddle.
            things:
              gown: She is stabbed in Act Three. The needle is in it, ready.
              dummy: It flinches at a certain chord.
          - text: Out of a wicker hamper spills the armour of a whole army, knitted in grey string and brushed with
              silver.
            kinds: {armour: garment, silver: spoken_of}
            things:
              hamper: Labelled, HOST, INNUMERABLE (8).
              armour, string: From ten paces it would stop anything.
      dressing_room:
        name: Dressing Room
        size: small
        fittings:
          - {text: a table crusted with greasepaint, things: {table: "A whole face has been left on the towel."}}
          - {text: a basket of dead bouquets, things: {basket: "The cards are all in her own writing."}}
        looks:
          - text: Candle stubs surround a mirror in which a painted face still hangs, waiting for its owner to come off.
            kinds: {face: mural}
            things:
              mirror, face: White lead, two red spots, and no eyes. It looks tired.
              stubs: Burnt down and stuck one on another, a foot high.
          - text: On their blocks along the shelf, the wigs have gone grey, and grown.
            kinds: {blocks: firewood}
            things:
              wigs: The Young Shepherd's reaches the floor.
              blocks, shelf: Somebody has given each a face, to have someone to talk to.
          - text: An understudy's stool faces the door, with a script beside it that has been thumbed as soft as
              flannel.
            kinds: {script: book}
            things:
              stool: Scratched on the seat are the leading lady's age, her cough, and the number of stairs to her room.
              script: Every part is underlined.
      scene_dock:
        name: Scene Dock
        terrain: [rubble]
        fittings:
          - {text: a stack of painted forests, things: {stack: "A bird is singing, about four back."}}
          - {text: a canvas tower, kinds: {tower: scenery}, things: {tower: "On the back it says Troy, Elsinore, Heaven."}}
        looks:
          - text: Where a palace has fallen on a prison, a ladder sticks out of the lath and plaster rubble of both.
            kinds: {palace: spoken_of, lath: spoken_of, plaster: spoken_of}
            things:
              rubble: Some of the blocks are cork and some are not, and they are painted alike.
              ladder: Splashed with every colour of sky.
          - text: The roof came down among the scenery, and the painters, making the best of it, have touched up the
              rubble with moss and a sunset.
            kinds: {painters: spoken_of, sunset: mural, moss: mural}
            things:
              rubble, moss, sunset: It is the finest ruin that you ever saw.
              scenery: Stacked by mood.
          - text: A breeze that smells of hay blows over the fallen masonry, out of a backcloth of a country road.
            things:
              masonry: Someone has cleared a path through it, straight to the cloth.
              backcloth, road: A small figure with a paint pot is a long way down the road, and not looking back.
      crush_bar:
        name: Crush Bar
        fittings:
          - {text: a marble counter, things: {counter: "The interval drinks are set out on it, with names, and a skin of dust."}}
          - {text: a plush sofa, things: {sofa: "It has been fainted on until the springs show."}}
        looks:
          - text: Three hundred glasses of wine stand poured along the counter for an interval that has not come.
            kinds: {interval: spoken_of}
            things:
              glasses, wine: One bubble is still rising in each, very slowly.
              counter: The barman's cloth has worn a dish in the marble.
          - text: A swan carved in ice presides over the supper table, with one drop hanging from its beak.
            kinds: {swan: ice}
            things:
              swan, ice, drop: It will melt when the evening is over.
              table: Jellies, a ham in a ruff, and a cake in the shape of the composer.
          - text: Somebody has built a barricade of little gilt chairs in here, and stuffed the chinks with napkins to
              keep out the music.
            things:
              barricade, chairs: Behind it are some gnawed corks and a pack of cards.
              napkins, chinks: On one is written, Day 40. Caught myself humming.
      thunder_room:
        name: Thunder Room
        guarded: true
        terrain: [ledge]
        fittings:
          - {text: a trough of cannonballs, things: {trough: "One is rolling, very slowly, and there is a smell of rain."}}
        looks:
          - text: Cannonballs wait at the top of a long wooden trough, on a ledge posted THUNDERER ONLY, ALL OTHERS WILL
              BE STRUCK.
            kinds: {trough: "channel, wood"}
            things:
              cannonballs, trough: Graded from Distant to Wrath of Heaven.
              ledge: Nobody else ever went up. He was a jealous man.
          - text: "The weather is kept on a railed platform, under padlock: a drum for wind, a sieve of peas for rain,
              and a jar marked LIGHTNING, REAL."
            kinds: {wind: spoken_of, drum: instrument, sieve: trinket}
            things:
              platform, padlock: The dust stands on end.
              drum, sieve, peas: Your hair is damp from standing near them.
              jar: The stopper has been tied down, and the string is singed.
          - text: A sheet of iron as tall as a house hangs muttering over a ledge, behind a rope and the manager's
              direst notice.
            kinds: {iron: "bell, heavy, broad, not portable", house: spoken_of}
            things:
              iron, sheet: It is still getting over the storm in Act Two.
              ledge, rope: Untrodden since then.
              notice: It lists the fines for entering, payable by next of kin.
      property_cage:
        name: Property Cage
        guarded: true
        fittings:
          - {text: a rack of daggers, things: {rack: "All but one of them slide into the handle."}}
        looks:
          - text: Daggers fill two bins behind a locked grille, one marked TRICK and one marked NOT, and the labels have
              fallen off.
            things:
              daggers, bins: You could find out.
              grille: PROPERTY MASTER ONLY, AND HE KNOWS WHERE TO STEP.
              labels: They lie exactly between the two.
          - text: Severed wax heads look out from a sealed cabinet, under a warning that everything in this room has
              been made to work.
            kinds: {heads: "wax_lump, not soft"}
            things:
              heads: Each is a portrait of a critic.
              cabinet, warning: The seal is whole, and so is the cobweb over the seal.
          - text: Crowns, cradles and a gallows stand ticketed behind a chain, on a floor where no one but the property
              master ever set foot.
            things:
              crowns: Tin, set with boiled sweets.
              cradles: One is rocking, in time.
              gallows, chain: The ticket says that the safety hook is away being mended.
      prompt_corner:
        name: Prompt Corner
        guarded: true
        size: small
        fittings:
          - {text: a prompter's desk, things: {desk: "The book on it has your last remark in it."}}
        looks:
          - text: A whisper comes steadily from the prompter's hutch, which is boarded up and daubed LET HIM ALONE.
            kinds: {prompter: spoken_of}
            things:
              whisper: It is giving your lines, a moment before you think of them.
              hutch: Nailed shut from the outside, and later from the inside as well.
          - text: The prompt book is chained to a desk inside a chalk circle that the whole company was forbidden to
              cross.
            things:
              book: The entrances for tonight include, Some Persons with a Light.
              desk: A row of little bells is labelled Flies, Band, Trap and Other Trap.
              circle: Gone over nightly, and never once smudged.
          - text: A red lever marked CURTAIN has been roped, wedged and sealed, and the approach to it is grey with
              dust.
            kinds: {approach: spoken_of}
            things:
              lever: The seal is the soprano's own, with a print of lip paint.
              dust: Somebody's hat lies in it, about halfway.
      treasurers_office:
        name: Treasurer's Office
        guarded: true
        fittings:
          - {text: a ticket cabinet, things: {cabinet: "Tonight is sold out, and so is every night."}}
        looks:
          - text: Behind a brass grille marked NO ARTISTES, the wages of the whole company lie made up in packets,
              payable when the curtain falls.
            kinds: {curtain: spoken_of}
            things:
              grille: Bent by generations of tenors, and never passed.
              packets, wages: Each holds a slip, explaining the deductions.
          - text: Contracts hang from the ceiling of this locked office like washing, every one signed in the same
              brownish red.
            things:
              contracts: For the run of the piece.
          - text: An iron safe squats beyond a strip of carpet that nobody has trodden, under a card reading NO MONEY
              RETURNED, NOR PERSONS.
            things:
              safe: Ticket stubs have been pushed under it, with pleas on the back.
              carpet: It was laid for the look of the thing. The treasurer went round.
              card: Gilt-edged, and screwed to the wall.
      royal_box:
        name: Royal Box
        guarded: true
        role: goal
        terrain: [mezzanine]
        fittings:
          - {text: a gilt chair, things: {chair: "There is a small round hole in the back."}}
        looks:
          - text: One tall chair stands on the balcony with its back to you, behind a silken cord, and a ringed hand on
              its arm is beating time.
            kinds: {hand: bones, arm: spoken_of}
            things:
              chair, balcony: From the front, it is empty down to the wrist.
              cord: It was death to unhook it, and arrangements were made to save the trouble of a trial.
              hand: A little behind the beat.
          - text: Medicine bottles cover the floor of the prince's gallery, all but a lane marked out for his physicians
              and forbidden to anyone else.
            kinds: {lane: spoken_of, physicians: spoken_of}
            things:
              bottles: The labels go from One Spoonful to As Required to God Forgive Us.
              gallery: It has the only view in the house of nothing but the stage.
          - text: Halberds are crossed before a curtained balcony, where a bouquet lies on the rail, ready to be thrown.
            things:
              halberds: They stand by themselves. The guards have sifted down into their boots.
              balcony, rail: The royal arms are on it, over the words APPROACH AND PERISH.
              bouquet: The buds have not opened yet.
      divas_boudoir:
        name: Diva's Boudoir
        guarded: true
        role: goal
        fittings:
          - {text: a couch heaped with furs, things: {couch: "It still takes up most of the air."}}
        looks:
          - text: A gold star and the words ADMIT NOBODY hang over a couch, in a room where every glass thing has been
              sung to powder.
            kinds: {star: "plaque, portable"}
            things:
              star, words: Under NOBODY is a list of those especially meant.
              couch: Shaped by one attitude, held for years.
              powder: "It lies in neat cones: scent bottle, mirror, husband's spectacles."
          - text: Unopened letters have been banked against the walls like snow, round a dressing table that no admirer
              lived to reach.
            things:
              letters: The ones at the bottom propose marriage. Those on top beg her to stop.
              table: Honey, lemons, and a throat spray as big as a fire bucket.
          - text: A hundred gilt birdcages hang in this locked and silent room, the one place in the house where the
              music cannot be heard.
            kinds: {house: spoken_of, music: spoken_of}
            things:
              birdcages, cages: A nightingale lies in each, with its beak open. She got the voice from somewhere.
    corridors:
      - text: From behind each of the numbered curtains along this passage comes a small dry cough.
        kinds: {cough: vapour}
        things:
          curtains, cough: There is only wall behind them. They are all waiting for a loud part.
      - text: A call-boy's handbell lies on the matting, at the end of a track worn clean through to the stone.
        kinds: {stone: floor}
        things:
          handbell: Five minutes, it seems to say, five minutes.
          matting, track: The stride gets longer as it goes, then shorter again, then has a stick.
      - text: Posters line the passage, with one name growing larger from each to the next until there is room for only
          the middle of it.
        kinds: {name: spoken_of}
        things:
          posters: ORRE.
      - text: Spears are stacked along the wall for an army that marches off one side, runs down here, and marches on at
          the other.
        things:
          spears: The grips are still slippery.
      - text: Applause comes down the passage like a shower of rain, passes over you, and stirs the curtains at the far
          end.
        kinds: {applause: vapour, shower: spoken_of}
        things:
          applause: It is hoarse, if hands can be.
          curtains: Red plush, bald at the height of a shoulder.
      - text: Hundreds of ballet shoes hang by their ribbons from a pipe, every toe brown with old blood.
        kinds: {toe: spoken_of, blood: stain}
        things:
          shoes, ribbons: The nearest pair is pointing and flexing.
          pipe: The tune comes along it, thin as a gnat.
      - text: Fire buckets stand in a row under a sign that says QUIET PLEASE, PERFORMANCE IN PROGRESS.
        things:
          buckets: Sand, cigar ends, and a tooth.
          sign: It was made to be turned round, and has nothing on the back.
      - text: The hind half of a pantomime horse sits against the wall, with a bottle, and no sign of the front.
        kinds: {horse: garment}
        things:
          horse, half: "A note is pinned to it: Gone on without you."
          bottle: Two cups were set out.
    guarded_corridors:
      - text: Beyond an iron sign, NO PATRONS PAST THIS POINT, the gilding gives way to bare brick and unmarked dust.
        kinds: {gilding: stain, brick: wall}
        things:
          sign: It adds that the management cannot answer for the effects.
          dust: There is glitter in it.
      - text: A plush rope closes this passage, and the usher's lamp has been left on the floor before it, turned to
          red.
        things:
          rope: It has never been unhooked. The hook is cast in one piece with the eye.
          lamp: Its owner would go no further, even for a tip.
      - text: White tape marks a crooked path along the boards here, but most of it has peeled, and the notice says ON
          NO ACCOUNT LEAVE THE TAPE.
        kinds: {boards: floor}
        things:
          tape: It lies about in curls.
          notice: Initialled by the company. Two sets of initials have been struck out.
      - text: Bouquets lie heaped at the mouth of this private passage, thrown from as near as anyone dared.
        things:
          bouquets: The furthest got about four yards, and has a cuff with it.
      - text: Black drapes muffle a passage marked PRINCIPALS ONLY, and as you enter it the music drops to a long, soft
          roll of drums.
        kinds: {drums: spoken_of, roll: spoken_of}
        things:
          drapes: Nobody has brushed against them in years. They smell of held breath.
    doors:
      - padded crimson door
      - door with a tarnished star
      - canvas door painted to look like oak
      - mirrored door
      - narrow gilt door with an oval window
      - tall scenery door
    guarded_doors:
      - iron pass door marked NO ADMITTANCE
      - door sealed with the management's wax
      - roped-off door under a royal crest
      - dusty door with a red lamp over it
    chests:
      - touring trunk plastered with labels
      - wicker costume chest
      - pirate's chest from Act Two
      - iron box-office chest
    small_chests:
      - japanned paint box
      - velvet jewel case
      - rosewood flute case
    valuables:
      - pair of pearl opera glasses
      - ivory baton tipped with gold
      - tiara that turns out to be real
      - fiddle by a famous maker
      - cloth-of-gold coronation robe
      - silver laurel wreath
      - ostrich fan with a jewelled handle
