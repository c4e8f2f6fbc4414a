# The telling of meetings, parleys and chases.
#
# {them} is "the goblin" or "the goblins", and {s} ends a verb to agree with it: "{them} run{s}".

prose:
  prompt.encounter: What do you do?
  prompt.chase: They are after you. What do you do?
  refused.not_now.encounter: You have company to deal with first. Pick one of the choices.
  refused.not_now.chase: No time for that. Flee, drop food, drop gold, spike the door, or turn and attack.

  group_met.found: ["You see {title}, {doing}.", "You have walked in on {title}, {doing}.", "Here you find {title}, {doing}."]
  group_met.came: ["You have company: {title}.", "Out of the dark come{s} {title}.", "You turn at a sound, and face {title}."]
  group_met.ambush: ["It is an ambush: {title}!", "From hiding burst{s} {title}!"]
  group_met.again: ["You meet {them} again.", "You are face to face with {them} once more."]
  group_met.next: ["That leaves {title}, farther in.", "Now you have {title} to face."]
  group_behind: "There is more company here: {title}, farther in."
  group_behind.dreadful: "There is more company here: {title}, farther in. That is more than you can fight. Think of the way out."
  group_met.joins: ["The din has brought company: {title}!", "Drawn by the noise, {title} join{s} the fight!"]

  group_seen: "You still have {them} to reckon with."
  group_seen.friendly: "{them} seem{s} glad to have you about."
  group_seen.indifferent: "{them} pay{s} you little heed."
  group_seen.unaware: "{them} still seem{s} not to know that you are here."
  group_seen.noticed: "{them} look{s} round, straight at you."
  group_seen.visits: ["{them} come{s} by on the usual round, and let{s} you be.", "Footsteps, but it is only {them} again."]
  group_seen.asleep: ["{them} lie{s} here, fast asleep.", "You hear breathing, slow and even: {them}, asleep."]
  group_seen.wakes: "{them} wake{s} with a start."
  group_seen.beaten: "{them} sit{s} against the wall, beaten, waiting to hear what you will do."
  group_seen.tied_too: "There is another captive alongside: {them}."
  group_seen.tied: "Somebody lies here, tied hand and foot: {them}."
  group_seen.following: ["{them} keep{s} close behind you.", "{them} follow{s} you in, treading where you tread.", "{them} bring{s} up the rear."]
  group_seen.finds_captive: ["{them} stare{s} at the one that you have tied up, and then at you.", "{them} know{s} your prisoner, and take{s} a long look at the ropes."]
  group_seen.homeward: ["{them} head{s} home, which may not be far.", "{them} turn{s} for home."]
  group_seen.leaves: ["{them} move{s} off into the dark.", "{them} wander{s} away."]

  surprise_rolled.foes: ["{them} show{s} no sign of having noticed you.", "You have not been seen. For a moment, the choice is yours."]
  surprise_rolled.party: ["You are caught flat-footed, but no blow falls.", "You are taken by surprise, and lucky that nothing comes of it."]
  surprise_rolled.creeper: ["{who} slips into the shadows, unseen.", "Nobody sees {who} edge round behind."]

  mood_shown.hostile.speaks: ["{them} close{s} the way, and order{s} you to stand.", "{them} look{s} you over, and seem{s} to like the odds.", "{them} tell{s} you just what will be done with your bones."]
  mood_shown.hostile.beast: ["{them} turn{s} on you, ready to spring.", "{them} begin{s} to work round towards your flank."]
  mood_shown.hostile.mindless: ["{them} turn{s} towards you with one plain purpose.", "{them} start{s} towards you, in no hurry at all."]
  mood_shown.unsure.speaks: ["{them} wait{s} to see what you will do.", "{them} keep{s} well back, and ask{s} who sent you.", "{them} eye{s} your weapons, undecided."]
  mood_shown.unsure.beast: ["{them} freeze{s}, watching you.", "{them} back{s} off a pace, and hesitate{s}."]
  mood_shown.unsure.mindless: ["{them} stop{s}, as if half remembering an order.", "{them} pause{s}, turned not quite towards you."]
  mood_shown.indifferent.speaks: ["{them} shrug{s}. You are somebody else's trouble.", "{them} want{s} no quarrel with you."]
  mood_shown.indifferent.beast: ["{them} lose{s} interest in you.", "{them} decide{s} that you are not worth the trouble."]
  mood_shown.indifferent.mindless: "{them} take{s} no more notice of you than of the walls."
  mood_shown.friendly.speaks: ["{them} warm{s} to you.", "{them} seem{s} really pleased to have met you."]
  mood_shown.friendly.beast: "{them} come{s} up to you, merely curious."
  mood_shown.friendly.mindless: "{them} stand{s} aside for you."
  mood_shown.unaware: "{them} show{s} no sign of having noticed you."
  mood_shown.still: "{them} remain{s} {mood}."

  foe_examined.faster: "{look} (AC {ac}, hit dice {hit_dice}, and faster than you.)"
  foe_examined.slower: "{look} (AC {ac}, hit dice {hit_dice}, and slower than you.)"
  foe_examined.even: "{look} (AC {ac}, hit dice {hit_dice}, and as fast as you.)"
  want_learned: "{wish} (You could offer {want}.)"
  want_learned.nothing: "{wish}"

  parleyed.step_out: You step into view.
  parleyed.talk.well: ["{who} shows empty hands, and finds the right words.", "{who} makes a small joke, and it lands."]
  parleyed.talk.flat: ["{who} speaks, and is heard out.", "{who} explains your business, to no great effect."]
  parleyed.talk.badly: ["{who} says just the wrong thing.", "{who} tries a greeting that turns out to be an insult."]
  parleyed.paid: You count out {what} gold.
  parleyed.wants_more: "{them} pocket{s} it, and look{s} at your packs for more."
  parleyed.given: ["{who} parts with {what:a}, and it is gone in a moment.", "{who} puts down {what:a} and steps back. It is just what was wanted."]
  parleyed.douse: You offer the dark, and it is gratefully received.
  parleyed.praise: You lay it on thick, and then add another coat.
  parleyed.news: You tell what you have seen on the way here.
  parleyed.spurned: "You offer {what}, but {them} want{s} none of it."
  parleyed.sneaked.unaware: You hold your breath and slip by. Be quick and quiet while you are here.
  parleyed.sneaked.unsure: You edge along the wall until you are forgotten. Be quick and quiet while you are here.
  parleyed.clatter: ["{who} kicks a loose stone.", "A buckle of {who}'s rings against the wall."]
  parleyed.parted.indifferent: ["{them} let{s} you go about your business.", "You give {them} a wide berth, and nothing comes of it."]
  parleyed.parted.friendly: You part on good terms.
  parleyed.charmed: "{them} blink{s}, and know{s} you for an old friend."
  parleyed.not_charmed: "{them} shake{s} off the charm."

  news_heard.trap: '"The builders knew one trap, and used it everywhere: {what:a}, set off by {where:a}. Watch for the {more}."'
  news_heard.goal: '"What you are after is in the {where}. From here: {more}."'
  news_heard.far_goal: '"What you are after is in the {where}, on level {more}."'
  news_heard.secret: '"There is a hidden way {what} from the {where}. From here: {more}." You will know it when you see it.'
  news_heard.secret_here: "You are shown a hidden way {what}, in this very room."
  news_heard.lair: '"Keep out of the {where}, unless you want to meet {what}. From here: {more}."'
  news_heard.nothing: You hear a good deal about the damp, and nothing that you did not know.

  sign_found: ["Something is about. {sign}", "You are not alone down here. {sign}", "Something is not far off. {sign}"]
  kept_out: ["Something tries the spiked door, and goes away.", "The spiked door creaks under a weight, and holds."]
  kept_out.far: ["Some way off, something rattles a door that you spiked, and gives it up."]
  kept_out.shunned: ["Footsteps come near, slow down, and go off the long way round. Whoever that was won't set foot in here.",
                     "Someone whispers just outside, and someone else says no. They go away."]
  kept_out.quiet: ["You listen for the usual footsteps, and there are none.", "The place is a good deal quieter than when you came."]

  chased.unseen: You draw back the way you can, unseen.
  chased.let_go: "You back away, and {them} let{s} you go."
  chased.begins: "You run, and {them} come{s} after you. (Your pace is {ours}, against {theirs}.)"
  chased.outrun: "You pull ahead. ({ours} against {theirs}.)"
  chased.gaining: "{them} gain{s} on you with every stride. ({ours} against {theirs}.)"
  chased.gives_up: "Behind you, {them} give{s} up the chase."
  chased.food.taken: "You fling a meal behind you, and {them} fall{s} on it."
  chased.food.ignored: "You fling a meal behind you. {them} trample{s} it."
  chased.gold.taken: "Your coins ring across the floor, and {them} dive{s} after them."
  chased.gold.ignored: "{them} run{s} straight over the coins."
  chased.spiked: "{them} slam{s} into the far side of the door. It holds."
  chased.too_slow: "You stop to drive the spike, and fumble it. That was your lead gone: {them} force{s} the door before it shuts."

  refused.nobody_to_meet: There is nobody here but you.
  refused.no_talking.beast: "Words are lost on {them}. Examine the creature, and you may see what it wants."
  refused.no_talking.mindless: "There is no mind in {them} to talk to. Examining may tell you more."
  refused.talked_out: "You have said all that {them} will listen to."
  refused.already_friendly: "You have nothing more to gain from {them} that way."
  refused.bribe_too_dear: "It would take {price} gold pieces, and you have {gold}."
  refused.bribe_too_mean: "It would take at least {price} gold pieces."
  refused.no_such_gift: You can offer food, gold, a jewel, iron, oil, a torch, rope, water, healing, news, darkness or praise.
  refused.gift_not_carried: "That needs {gift}, and you have none."
  refused.news_traded: "You have had all the news that {them} will give."
  refused.no_need_to_sneak: There is no need. You can simply pass by.
  refused.watched_too_closely: You are being watched far too closely for that.
  refused.seen_already: "You can't ambush {them}: you have been seen."
  refused.nowhere_to_run: There is no open way out of here.
  refused.not_open_to_flight: That way is not open, and there is no time to open it.
  refused.no_door_to_spike: There is no sound door that way to shut.
