# Reading traps: the scene at a corpse, the questions that it answers, and the evidence that the party keeps.

prose:
  label.tell.twisted: "{twist}, but {finer}"
  label.tell.unveiled: "{closer} But when you go over it with the light, {finer}."
  label.tell.warning: "the {name}, when the {topic} is “{value}”"
  label.tell.tracks.names: tracks, footprints, prints, footsteps, trail
  label.tell.tracks: "Traced back through the dust, the dead one's steps came safely past {places}."
  label.tell.passed: "a place where {sight}"
  label.tell.corpse: "{closer} You might ask how the body lies, and where it came from."
  label.tell.veiled_sign: "{twist} ({closer})"
  label.tell.no_tracks: The dust is too scuffed to say.
  label.tell.underfoot: No higher than the floor.
  tell.lies.room: Stretched out in mid-stride, head away from you, with nothing in reach. Walking there was enough.
  tell.lies.lock: Toppled from one knee, facing the lock, with a bent pick under one hand. It was never opened.
  tell.lies.door: Feet to the door, one hand still hooked as if round its edge. It had begun to open, and has swung shut since.
  tell.lies.lid: Flung back from the chest, with both hands raised as if under a lid. It had begun to open.
  tell.lies.contents: Slumped against the chest, with a coin in one fist. Getting it open did no harm; helping themselves did.
  tell.age:
    - A few weeks. There are older stains underneath, so whatever did it has been set again at least once.
    - Not many days. A rat that came to look lies dead of the same thing, so it is still working.
    - Since last winter. Others have come as far as the body, to judge by the dust, and every one turned back.
  label.tell.unguarded: "{sight}, where there was nothing to guard"
  notes.by_the_dead: Seen beside the dead
  notes.theory: "Working theory: a trap here is given away by something about {suspects:or}. What is the same at each trap, and different where nothing happened?"
  notes.harmless: Like those, but harmless
  label.tell.by_the_body: "Stooping over it, you notice one thing more: {sight}. {closer}"
  trap_untaught: The first trap bore the same sign, for anyone who had asked how its victim lay.
  label.tell.touch: "It is the one {touch}."
  label.tell.kept_door: "one {touch}"
  label.tell.odd_door: "every safe door here has {had}, and this was the one {touch}"
  label.tell.odd_room: "every safe room here has {had}, and this had nothing of the kind"
  custom_read: "Think of the others: {kept}. {because}"
  label.tell.two_sights: "{one}, and {other}"
  label.tell.two_long_sights: "{one}; {other}"
  label.tell.two_on_door: "{one} and {other}"
  label.tell.bare: without
  trap_read.trace: "{because} One of the signs of the builders' trap is the {name}, and what gives it away is the {topic}: {value}."
  trap_read.plain: "One of the signs of the builders' trap is the {name}, and what gives it away is the {topic}: {value}."
