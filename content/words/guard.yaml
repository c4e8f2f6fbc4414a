# What the guard goes by when it compares a typed clause with the command that was made of it. See docs/typing.md.

words:
  guard:
    prompts: [explore, encounter, fight, chase]
    # These cost nothing, or ask for themselves when a word is left over.
    unguarded: [look, examine, examine_all, note, confer, size_up, avoid, refuse, unleash]
    # These carry the player's own words, and these acts may be said as well as done.
    speech: [address, tell, ask, answer, talk, request, threaten, claim]
    social: [say, speak, show, give, buy, shout]
    # Besides things, what a command may name.
    kinds: [exit, chest, item, loot, foe, member, spell, trap, plaything, detail, gift, place, avoidance, search_method, disarm_method]
    # What is seldom named for nothing.
    telling: not member|foe|carried|floor|wall|ceiling|air|oddment
    # Any word that was told of one of these may stand for it.
    whole: part|clue|plaything
    # These deeds pick their own gear, and these things are in hand whether or not they are named.
    armed: [attack, charge, subdue, equip, unequip, use, cast, shoot, throw, bind, search, disarm, light_torch, light_lantern, put_out, bear_light, spike, offer, rest, camp]
    arms: weapon|shield|flame
    # Outside a fight these begin one, so they leave out no thing at all.
    violent: [attack, charge, shoot]
    # These acts send a thing somewhere, so the place is never left out.
    # In a meeting, a deed with one of these may be only something said to them.
    hedges: [could, would, might, may, should, whether, suppose]
    sending: [put, throw, shoot, hang, tie]
    # The part that a preposition gives to a name. Any other only says where, and may be left out.
    roles:
      goal: [in, into, inside, "on", onto, at, to, over, under, through]
      source: [from, "off", out]
    breaks: [and, or, but, while, so, as, like, where, which, when, that, open, shut, free, loose, aside, back, apart]
    # Nouns that need not be in the command.
    idle: [way, party, group, home, air, light, ground, floor, fight, wall, noise, line, weapon, trap, step, guard, cover, shot, blow, spell, lead, point, watch]
    # When a meeting or a fight breaks into a line, only a clause that is just one of these goes on.
    foreseeing: [attack, fight, flee, run, talk, auto, look, l]
