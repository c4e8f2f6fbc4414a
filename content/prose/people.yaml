# Factions, and what the party has done to them.

prose:
  faction_known: ["You see the badge of {faction} on {them}.", "You know {faction} by the marks on {them}.", "That is the mark of {faction}, on {them}.", "So you have met {faction}: there is no mistaking {them}."]
  leader_met.leader: "This is {name}, who leads {faction}. {about}"
  leader_met.among: "One of them is {name}, who leads {faction}. {about}"
  leader_met.person: "This is {name}. {about}"
  leader_fell: "{name} is dead, and {faction} have nobody to make their plans."
  standing_changed.better: "Word gets round: {faction} think the better of you. (Standing {standing:+}.)"
  standing_changed.worse: "Somebody has lived to tell of you, and {faction} think the worse of you. (Standing {standing:+}.)"
  standing_changed.friends: "{faction} now count you as friends. (Standing {standing:+}.)"
  standing_changed.foes: "Your description is going round. {faction} now count you as enemies. (Standing {standing:+}.)"
  plan_advanced: "{words}"

  faction.with: "{name}, with {rest}"
  faction.no_rival: the neighbours
  faction.unknown: the {kind}
  faction.in_room: back in the {room}
  faction.far_off: somewhere beyond the walls

  errand.oust: get rid of {what}, in the {room}
  errand.slay: kill {what} in the {room}
  errand.fetch: bring back {what} from the {room}
  errand.rescue: free {what}, who lies tied up in the {room}
  errand.scout: go into the {room}, and come back to tell of it
  errand.message: carry an offer of peace to {what}, in the {room}
  errand.give: hand over {what}

  # Each follows "You" or the party's name.
  exploit.slew_leader: slew {whom}, who led {what}
  exploit.wiped_out: made an end of {whom}
  exploit.betrayed: broke faith with {whom}

  export.strays: Only {percent}% of those who come are wanderers. A faction keeps out of guarded rooms.
  export.betrays: breaks {percent}% of bargains
  export.standing: "Add it to reaction rolls. If a witness lives to tell: {moves}. Friends at {friends:+}, and foes at {foes:+}."
  export.conduct.attacked: attacking them
  export.conduct.fought: fighting back
  export.conduct.robbed: robbing them
  export.conduct.broke_word: breaking faith
  export.conduct.spared: mercy
  export.conduct.gift: a gift
  export.conduct.harmed_rival: harming their rival
  export.conduct.kept_word: an errand done
  export.move.muster: a new band
  export.move.claim: takes a room
  export.move.post: guards the way out
  export.move.raid: raids its rival
  export.move.seize: takes a captive
  export.move.plunder: empties a chest
  export.move.bar: wedges a door
  export.move.rearm: resets a trap

  exploit.saw_through: saw through a lie of {whom}'s
  exploit.made_pact: got safe passage from {whom}
  exploit.set_on: set {whom} on {what}
  exploit.served: kept a bargain with {whom}, to {what}
  exploit.cheated_by: ran an errand for {whom}, and were cheated
  exploit.guided_by: had {whom} for a guide
  exploit.recruited: took {whom} the {what} into the company
  exploit.captured: took {whom} prisoner
  exploit.tamed: made a pet of {whom}
  exploit.led_away: led {whom} away in bonds
  exploit.brought_out: brought {whom} out into the daylight
  exploit.freed: set {whom} free
  exploit.spared: spared {whom}
  exploit.ransomed: held {whom} to ransom
  exploit.yielded_to: surrendered to {whom}
  exploit.fooled: hoodwinked {whom}
  exploit.made_peace: made peace between {whom} and {what}

  answered: '"{words}"'
  answered.gesture: '{who} {gesture}. "{words}"'
  answered.again: "{who} has told you already: {words}"
  answered.confirms: "{who} bears out what you have heard: {words}"
  answered.shrugs: "{who} has nothing to add."
  spoke: '"{words}"'
  spoke.named: ['{who} speaks up. "{words}"', '{who} looks at you. "{words}"']
  spoke.again: "{who} says much what you have heard from others."
  terms_named.gold: "({price} gold for {boon}. Agree, refuse, or offer less.)"
  terms_named.goods: "(For {boon}, you are to give {price}. Agree, or refuse.)"
  terms_named.errand: "(For {boon}, you are to {price}. Agree, or refuse.)"
  terms_named.too_dear: "(It would take {price} gold, which you haven't got with you. There are other ways to be owed a favour.)"
  label.unnamed_liar: "{name}, the {kind} that you talked to,"
  lie_found.seen: "So {who} lied to you, {motive}."
  lie_found.contradicted: "That is not what {who} told you. It seems that you were lied to, {motive}."
  lie_found.confessed: "{who} lied, {motive}."
  motive.feud: to send you against {rival}
  motive.greed: to keep you from the prize
  motive.pickings: in the hope of going through your pockets afterwards
  motive.spite: to pay you back

  dealt.shifty: ["{who} notices that {what} would not meet your eye.", "To {who}, that came out a little too smoothly."]
  dealt.paid: You count out {what} gold.
  dealt.haggled: "{them} wince{s}, and nod{s}."
  dealt.struck: ["You shake on it. It is in your notes.", "It is a bargain, and goes in your notes."]
  dealt.passage: "You have safe passage: {what} will let you be."
  dealt.guide: "{them} will take you to the {what}."
  dealt.key: "After some rummaging, you are handed {what}."
  dealt.raid: "{who} go off with weapons drawn. There is a distant uproar, and you learn that {what} of the enemy fell."
  dealt.hired: "{them} take{s} a place at the back of the party, as {what:a}."
  dealt.reward: "You are given {what}."
  dealt.gives: You hand over {what}.
  dealt.betrayed: "{who} never meant to pay."
  dealt.lapsed: That errand can no longer be done, and you are let off it.
  dealt.broken: You had their trust, and that is the end of it.
  dealt.shown: "{who} holds up the {what}."
  dealt.cowed: "{them} will tell you what you want to know, and won't forget it."
  dealt.scared: "You roar and stamp, and {them} want{s} no more of it."
  dealt.unscared: "You roar and stamp. {them} take{s} it as an invitation."
  dealt.yields: "{them} throw{s} down every weapon, and turn{s} out every pocket."
  dealt.gave_up: You lay down your arms.
  dealt.stripped: "You are relieved of {what}, to be carried off to the {who}."
  dealt.marched: You are marched back to the way in, and your weapons are thrown after you.
  dealt.bolts: "{them} grab{s} what is nearest, and bolt{s}."
  dealt.tied: "You tie up {them}, and test the knots."
  dealt.untied: "The cords come off, and {them} get{s} up stiffly."
  dealt.spared: "You stand aside. {them} look{s} for the catch, and then leave{s} before you can think of one."
  dealt.ransomed: "You take {what}, and let {them} go."
  dealt.follows: "{them} fall{s} in behind you."
  dealt.points: ["{them} point{s} {what}.", "{them} nod{s} to the way {what}.", "{them} beckon{s} you {what}."]
  dealt.warns: "{them} put{s} out an arm to stop you, and show{s} you why."
  dealt.arrived: "{them} stop{s}. This is the place, and that was all the bargain."
  dealt.lost: "{them} know{s} no way on from here, and give{s} up."
  dealt.strays: "{them} find{s} something to sniff at, and follow{s} you no further."
  dealt.sent_off: "{them} slip{s} away."
  dealt.set_on: "You loose {who} on {them}. When the snarling stops, {what} lie dead, and your beasts are gone."
  dealt.watches: "{them} see{s} {who} do it, and make{s} a note."
  dealt.objects: "{them} had been keeping that one."
  fight_ended.surrendered: ""

  boon.answer: an answer
  boon.passage: safe passage
  boon.guide: a guide to the {room}
  boon.key: the key
  boon.raid: an attack on their rivals
  boon.hire: a recruit
  boon.captive: their captive
  boon.reward: a reward
  recruit.about: "A {kind} who threw in with the party in {place}."
  route.here: right here
  route.none: by no plain way from here
  route.once: "{way}"
  route.twice: "{way} twice"
  route.often: "{way} {times} times"
  route.then: ", then "

  notes.factions: "Your standing: {standings}."
  notes.bargain.open: "For {patron}, you are to {errand}, in return for {boon}."
  notes.bargain.honoured: "{patron} kept a bargain with you."
  notes.bargain.betrayed: "{patron} cheated you of {boon}."
  notes.bargain.broken: "You broke your bargain with {patron}."
  notes.bargain.lapsed: "Your bargain with {patron} came to nothing."
  notes.told: "You have been told:"
  notes.heard: "- {gist} ({who})"
  notes.lie: "- A lie: {gist} ({who})"

  refused.ask_what: Ask about what? The prize, the traps, a way, a room, a thing, a person, their rivals or themselves.
  refused.tell_what: Tell them what? That you come in peace, perhaps, or what you are looking for.
  refused.show_what: You carry nothing like that to show.
  refused.request_what: For what? An answer, safe passage, a guide, a key, a captive, a recruit or an attack on their rivals.
  refused.goods_gone: You no longer have what you offered.
  refused.no_terms: Nobody is waiting for your answer.
  refused.no_deal: "You have no bargain to settle with {them}. You could ask about work."
  refused.threatened_already: "You have tried that on {them} already."
  refused.yielded_already: "You have {them} in your power already."
  refused.not_losing: "Nothing has happened yet to make {them} think of it."
  refused.no_need_to_yield: "There is no quarrel with {them} to give up."
  refused.tied_already: "The knots on {them} are tight already."
  refused.not_helpless: "You would have to beat {them} first."
  refused.not_asleep: "There is no need to wake {them}."
  refused.not_held: "Nobody is holding {them}."
  refused.no_prisoner: You have no prisoner to ransom.
  refused.ransomed_already: "You have had all that anyone will pay for {them}."
  refused.already_following: "You have {them} with you already."
  refused.will_not_follow.speaks: "You have no hold on {them}. You could ask for a guide or a recruit."
  refused.will_not_follow.beast: "Only a beast that has had what it wants will follow you. Examine {them} to see what that is."
  refused.no_beast: No beast is following you.
