# Factions: who forms them, and what they want, fear, resent and plan. docs/rules/people.md is the guide.

people:
  factions_at: [4, 8, 22, 55, 85]   # A dungeon has a faction for each of these numbers of rooms that it reaches.
  reach: 3                # A faction's rooms lie within this many of its seat.
  rooms_each_band: 4      # It has a band that goes the rounds for each so many rooms, and at least one.
  route_rooms: 5          # The longest round.
  sleepers: 20            # Percent of those who stay at home that are found asleep.
  strays: 12              # Percent of encounters that are from the wandering table, where there is a roster.
  nearest: 3              # Who comes is one of this many nearest groups of the roster.
  patrol_in_six: 3        # That a band moves a room along its round, each turn.
  clash_percent: 60       # The share of its own hit dice that a band slays in a raid.
  heirloom_gold: 30       # What a thing that a leader wants fetched would sell for.
  most_standing: 5        # Standing runs from minus this to this, and is added to reaction rolls.
  friends_at: 3           # From here up, none of the faction is worse than indifferent.
  foes_at: -3             # From here down, none is better than unsure.
  standing: {attacked: -2, fought: -1, robbed: -1, broke_word: -3, spared: 2, gift: 1, harmed_rival: 1, kept_word: 3}

  # names     of the faction: plural, with "the"       holders  where it is the ruling faction
  # monsters  its bands, the commonest first           weight   how often it is the intruder
  folk:
    goblins:
      names: [the Left Boots, the Nettle Eaters, the Short Knives, the Kettle Lickers]
      monsters: [goblin, hobgoblin]
      leaders: [goblin_boss]
      holders: [goblins]
      weight: 3
    kobolds:
      names: [the Dragon's Clerks, the Bent Nails, the Third Shift, the String Pullers]
      monsters: [kobold]
      holders: [kobolds]
      weight: 3
    orcs:
      names: [the Unpaid, the Split Tusks, the Winter Levy, the Red Mallets]
      monsters: [orc, hobgoblin]
      leaders: [orc_captain]
      holders: [orcs]
      weight: 2
    dogfolk:
      names: [the Old Collars, the Good Boys, the Last Sentries, the Grey Muzzles]
      monsters: [dogfolk_guard]
      leaders: [dogfolk_sergeant]
      holders: [dogfolk]
      weight: 2
    bandits:
      names: [the Honest Men, the Tollkeepers, the Magpies, the Gallows Cousins]
      monsters: [bandit]
      leaders: [bandit_chief]
      holders: [bandits]
      weight: 3
    cultists:
      names: [the Wickwardens, the Patient Ones, the Children of the Lid, the Unblinking]
      monsters: [cultist]
      leaders: [cult_priest]
      holders: [cultists]
      weight: 2
    ghouls:
      names: [the Late Diners, the Long Tenants, the Cold Cousins, the Gnawers]
      monsters: [ghoul]
      leaders: [wight]
      holders: [restless_dead]
    lizardfolk:
      names: [the Egg Keepers, the Slow Tongues, the Warm Stones, the Reed Spears]
      monsters: [lizardfolk, troglodyte]
      holders: [lizardfolk]
    ratfolk:
      names: [the Finders, the Knotted Tails, the Under Traders, the Crumb Barons]
      monsters: [ratfolk]
      leaders: [wererat]
      holders: [ratfolk]
      weight: 3
    miners:
      names: [the Ninth Gallery Men, the Dry Throats, the Plumb Liners, the Deep Shareholders]
      monsters: [deep_miner]
      holders: [deep_miners]
    delvers:
      names: [the Second Comers, the Lucky Seven, the Chartered Finders, the Lantern Fellows]
      monsters: [rival_delver]
      leaders: [hedge_wizard]
      visitors: true   # They are who is meant by "other adventurers".
    fungus:
      names: [the Damp Thinkers, the Pale Caps, the Many Who Are One, the Soft Neighbours]
      monsters: [fungus_folk]

  # What a leader wants done, and `why`, in their own words.
  wants:
    oust:
      errand: oust
      weight: 2
      why: [There is room down here for one of us., I have been patient for a whole year., "Without a head, the rest will scatter."]
    slay:
      errand: slay
      weight: 3
      why: [We lose somebody that way every month., None of us has slept since that moved in., We have to go the long way round for water.]
    fetch:
      errand: fetch
      weight: 3
      things: [brass gong, silver ladle, horn of office, painted standard, lucky millstone charm, copper crown, book of debts]
      why: [Nobody takes my orders without it., It was my mother's., Our luck went when it did.]
    rescue:
      errand: rescue
      weight: 3
      why: [That one is my sister's only child., Nobody else can cook., We don't leave our own.]
    scout:
      errand: scout
      why: ["I sent three to look, and I still don't know.", Something in there knocks at night., "I mean to move in, if it is dry."]
    message:
      errand: message
      weight: 2
      why: [They shoot any of mine who try., I am tired of funerals., It must not look as if I went begging.]
    give:
      errand: give
      why: [We are down to the last of ours., It is a long way to a market that will serve us.]

  # A threat that names a faction's fear is far likelier to work.
  fears:
    fire: {name: fire, words: [flame, flames, burn, burning, torch, smoke], why: They were smoked out of their last home.}
    magic: {name: magic, words: [spell, spells, wizard, sorcery, curse, hex, witch], why: One of them spent a winter as a newt.}
    dead: {name: the walking dead, words: [dead, undead, ghost, ghosts, skeletons, haunting], why: They know whose beds they are sleeping in.}
    soldiers: {name: soldiers, words: [army, law, militia, troops, sheriff, hanging], why: There is a price on every one of them.}
    flood: {name: a flood, words: [water, drown, drowning, river], why: Not one of them can swim.}
    roof: {name: a cave-in, words: [roof, collapse, cave in, ceiling, buried], why: They have counted the cracks.}
    plague: {name: plague, words: [sickness, disease, fever, pox], why: They were three times as many last spring.}
    dragon: {name: a dragon, words: [dragons, wyrm], why: They left one without giving notice.}

  # Each begins with the rival, and is said by one of those who hold it.
  grudges:
    - "{rival} fouled our well, and sent a bill for the bucket."
    - "{rival} came to a peace feast, and left with the plates."
    - "{rival} moved the chalk line by night, and swear that it was always there."
    - "{rival} sold us a map with the traps left off."
    - "{rival} barred a door behind six of ours, and listened."
    - "{rival} ate our goat, who had a name."
    - "{rival} were here second, and say that they were here first."
    - "{rival} promised to come when we blew the horn. We blew it all night."

  # One stage comes about each time that the dungeon stirs, while the leader lives. A stage may have `effects`, and a `move`:
  #   muster  a new band joins the roster        claim    a band takes an empty room     post   a band camps by the way out
  #   raid    it and its rival lose fighters     seize    it takes one of them captive   bar    an opened door is wedged shut
  #   rearm   a spent trap is set again          plunder  a chest is emptied into its seat
  plans:
    war:
      aim: to drive out {rival}
      stages:
        - {move: muster, text: "A drum starts up {where}, and feet answer it. {who} are calling in their kin."}
        - {move: seize, text: "A scuffle, a yelp, and something heavy is dragged away. {who} have caught one of {rival}."}
        - {move: raid, text: "Steel and screaming break out {where}. {who} have fallen on {rival}."}
        - {move: claim, text: "A cheer goes up {where}. {who} have taken new ground."}
    toll:
      aim: to hold the way out, and tax all who use it
      stages:
        - {move: bar, text: "A door slams {where}, and a mallet gets to work. {who} are closing the side ways."}
        - {move: muster, text: "Names are being called {where}. {who} have swelled their ranks."}
        - {move: post, text: "Benches scrape {where}. {who} are setting a guard between you and the daylight."}
    strip:
      aim: to strip the place and be gone
      stages:
        - {move: plunder, text: "A lid splinters {where}, and coins are counted aloud. {who} got there first."}
        - {move: claim, text: "Sacks are being dragged about {where}. {who} have moved in to sort their takings."}
        - {move: plunder, text: "Another chest gives way {where}. {who} are getting better at it."}
        - {move: post, text: "Bundles thump down {where}. {who} are gathering by the way out."}
    fortify:
      aim: to make the place too dear to attack
      stages:
        - {move: claim, text: "Furniture is being piled up {where}. {who} are making an outpost."}
        - {move: rearm, text: "A ratchet clicks {where}, slowly and with care. {who} have set a trap again."}
        - {move: bar, text: "Wedges are hammered home {where}. {who} have shut a door that you opened."}
        - {move: muster, text: "Somebody is drilling recruits {where}. {who} have doubled the watch."}
    spread:
      aim: to find room for all their relations
      stages:
        - {move: claim, text: "There is sweeping {where}, and a quarrel over who sleeps by the wall. {who} have taken another room."}
        - {move: muster, text: "Greetings and dropped luggage echo {where}. More of {who} have arrived."}
        - {move: raid, text: "An argument {where} ends in blows. {who} want the beds of {rival}."}
    offering:
      aim: to feed somebody to what lives under the floor
      stages:
        - {move: seize, text: "A cry is cut short by a sack. {who} have taken one of {rival} alive."}
        - {move: plunder, text: "A chest is forced {where}, to slow chanting. {who} are gathering gifts for something."}
        - {text: "The chanting of {who} stops. A breath comes up through the floor, and every flame lies flat.", effects: [wane]}
