# What people say, in plain words, before their voice and manner are put on it (people/voices.yaml).
# A fact's `gist` is its line in the notes. One with no gist is not worth noting.

prose:
  speech.prize: ["The {prize} is in the {room}. From here it is {route}.", "You want the {room}, for the {prize}. Go {route}.", "Go {route}, to the {room}. That is where the {prize} is kept."]
  gist.prize: "The {prize} is in the {room}."
  speech.prize_level: ["It isn't on this floor. It is on level {level}.", "You need to get to level {level} for that."]
  gist.prize_level: "The prize is on level {level}."
  speech.prize_taken: ["You are carrying it. I can see it from here.", "Look in your own pack."]
  speech.key: ["The {thing} lies in the {room}, {route}.", "Try the {room} for the {thing}. That is {route}.", "I last saw the {thing} in the {room}: {route}."]
  gist.key: "The {thing} is in the {room}."
  speech.trap.floor: ["Mind your feet in the {room}. It has {trigger:a}, and then {harm:a}.", "We lost one to {harm:a} in the {room}. It is {trigger:a} that does it.", "There is {harm:a} waiting in the {room}, on {trigger:a}."]
  speech.trap.door: ["There is a door at the {room} that we never touch. It has {harm:a}.", "One door of the {room} has {harm:a} in it, on {trigger:a}."]
  speech.trap.chest: ["Leave the box in the {room} alone, unless you like {harm:a}.", "What is locked up in the {room} has {harm:a} to mind it."]
  gist.trap.floor: "The {room} has a trap: {harm:a}, set off by {trigger:a}."
  gist.trap.door: "A door of the {room} has a trap: {harm:a}."
  gist.trap.chest: "The chest in the {room} has a trap: {harm:a}."
  speech.safe: ["The {room} is quite safe. Walk straight in.", "People worry about the {room}, but there is nothing there to hurt you.", "You needn't waste time searching the {room}."]
  gist.safe: "The {room} is safe."
  speech.puzzle: ["Think before you go into the {room}, with its {trouble}.", "The {room} is no ordinary room. Beware the {trouble}."]
  gist.puzzle: "Beware the {trouble} in the {room}."
  speech.signature: ["The builders had one idea, and used it everywhere: {harm:a}, on {trigger:a}.", "It is always the same trick here. You find {trigger:a}, or {harm:a} finds you."]
  gist.signature: "The builders' favourite trap is {harm:a}, set off by {trigger:a}."
  speech.lair: ["In the {room} you will find {who}. That is {route}.", "Go {route} and you meet {who}, in the {room}.", "The {room} is home to {who}."]
  gist.lair: "The {room} is home to {who}."
  speech.captive: ["They have {who} tied up in the {room}.", "There is a prisoner in the {room}: {who}."]
  gist.captive: "{who} is held in the {room}."
  speech.person: ["{name} keeps to the {room}, {route}.", "Look for {name} in the {room}."]
  gist.person: "{name} lives in the {room}."
  speech.craves: ["What {who} want is {want}. Remember that, and you may not have to fight.", "With {who}, it is always {want}."]
  gist.craves: "What {who} want is {want}."
  speech.challenge: ["This trouble, {trouble}, starts in the {room}.", "If you want to stop {trouble}, go to the {room}: {route}."]
  gist.challenge: "The source of {trouble} is in the {room}."
  speech.purpose: ["It was {purpose:a} long before we came.", "They say that this was {purpose:a}. We just live here.", "It is {purpose:a}, or what is left of one."]
  speech.chest: ["There is {chest:a} in the {room} that none of us has opened.", "If it is loot that you want, try the {chest} in the {room}: {route}."]
  gist.chest: "There is {chest:a} in the {room}."
  speech.secret: ["There is a hidden way {way} from the {room}. You will see it, now that you know.", "In the {room}, push on the wall to the {way}."]
  gist.secret: "A hidden way leads {way} from the {room}."
  speech.exit: ["The way out is by the {room}: {route}.", "For daylight, you want the {room}. That is {route}."]
  gist.exit: "There is a way out from the {room}."
  speech.stairs: ["There are stairs {way} in the {room}: {route}.", "You can get {way} from the {room}. That is {route}."]
  gist.stairs: "Stairs lead {way} from the {room}."
  speech.ours: ["The {room} is ours.", "That is the {room}, and it belongs to us.", "We use the {room}, so wipe your feet."]
  gist.ours: "The {room} belongs to {faction}."
  speech.theirs: ["The {room} is held by {faction}.", "That is the {room}, where {faction} are."]
  gist.theirs: "The {room} belongs to {faction}."
  speech.shunned: ["We don't go into the {room}.", "That is the {room}. None of us sets foot there."]
  gist.shunned: "Those who live here keep out of the {room}."
  speech.room: ["That is the {room}. Nobody lays claim to it.", "We call that the {room}. It is nobody's."]
  speech.fits: ["That opens the door of the {room}.", "Where did you get that? It is for the {room}."]
  gist.fits: "The {thing} opens the {room}."
  speech.wanted: ["{name} has been looking everywhere for that {thing}.", "Take that {thing} to {name}, and you can name your price."]
  gist.wanted: "{name} wants the {thing}."
  speech.worth: ["The {thing}? It would fetch {gold} gold, but not from me.", "I have seen one like that {thing} go for {gold} gold."]
  speech.worthless: ["I have no use for your {thing}.", "Very nice. Put the {thing} away.", "So you have the {thing}. What of it?"]
  speech.plaything: ["The {thing}? Some of us have dared to {uses}. It is never the same twice.", "You can {uses}, with the {thing}. I wouldn't."]
  speech.harmless: ["The {thing}? We go past every day. It is nothing.", "Don't fret about the {thing}. No harm there."]
  gist.harmless: "There is no harm in the {thing}."
  speech.thing: ["The {thing}? I pass it every day, and never give it a thought. {look}", "The {thing}? Nothing to do with us. {look}"]

  speech.self.loner: ["I'm {name}, and I answer to nobody.", "They call me {name}, when they dare.", "My name is {name}. I keep out of politics."]
  speech.self.member: ["I'm {name}, of {faction}.", "We are {faction}, and I'm {name}.", "{name}. I belong to {faction}, and proud of it."]
  speech.self.chief: ["I'm {name}, and {faction} do as I say.", "You are speaking to {name}, first among {faction}."]
  gist.self.member: "{name} is one of {faction}."
  gist.self.chief: "{name} leads {faction}."
  speech.held: ["I have been tied up here for days. Get these cords off me.", "Untie me, and my people will hear of it."]
  speech.grudge: ["{grudge}", "We have a score to settle. {grudge}"]
  gist.grudge: "{faction} have a grudge: “{grudge}”"
  speech.rooms: ["We have {rooms}.", "Our part is {rooms}."]
  speech.none.captives: ["I know of no prisoner.", "Nobody is being held, that I have heard of."]
  speech.masterless: ["There is only what you see, and nobody gives us orders.", "I have no chief, and no crowd behind me.", "Nobody leads here."]
  speech.leader.ours: ["{name} leads us, from the {room}. That is {route}.", "We answer to {name}, in the {room}: {route}."]
  speech.leader.theirs: ["{faction} follow {name}, who sits in the {room}.", "It is {name} who leads {faction}, from the {room}."]
  speech.leader.me: ["I lead {faction}. I'm {name}.", "You are looking at the leader of {faction}: {name}."]
  speech.leader.dead: ["{name} led {faction}, and is dead.", "Nobody leads {faction}, since {name} died."]
  gist.leader.ours: "{name} leads {faction}, from the {room}."
  gist.leader.theirs: "{name} leads {faction}, from the {room}."
  gist.leader.me: "{name} leads {faction}, from the {room}."
  speech.faithless: ["Never run an errand for {name}. Nobody has been paid yet.", "{name} will promise you anything, and laugh about it afterwards."]
  speech.faithful: ["Say what you like of {name}, a bargain gets kept.", "{name} pays what is promised. I'll grant that."]
  gist.faithless: "{name} doesn't keep bargains."
  gist.faithful: "{name} keeps bargains."
  speech.trust: ["Ask our enemies about us. They have no reason to flatter.", "You will find that out the usual way."]
  speech.fear.ours: ["We go in dread of {fear}. Don't spread it about.", "It is {fear} that keeps us awake."]
  speech.fear.theirs: ["{faction} go in dread of {fear}. {why}", "Just mention {fear} to {faction}, and watch. {why}"]
  gist.fear.ours: "{faction} fear {fear}."
  gist.fear.theirs: "{faction} fear {fear}."
  speech.plan.ours: ["We mean {aim}.", "The plan is {aim}."]
  speech.plan.theirs: ["{faction} mean {aim}.", "My spies say that {faction} plan {aim}."]
  gist.plan.ours: "{faction} mean {aim}."
  gist.plan.theirs: "{faction} mean {aim}."
  speech.numbers.ours: ["All told, we number {count}.", "We were {count} at the last counting."]
  speech.numbers.theirs: ["{faction} can muster {count}.", "We make {faction} {count} strong."]
  gist.numbers.ours: "{faction} number {count}."
  gist.numbers.theirs: "{faction} number {count}."
  speech.health.well: ["It is dark, it is damp, and I can't complain.", "Well enough, until you came.", "One day is like another, down here."]
  speech.health.hurt: ["How does it look?", "I have had better days."]
  speech.want: ["{name} wants somebody to {errand}.", "To please {name}, {errand}."]
  gist.want: "{name} wants somebody to {errand}."
  gist.written: "“{words}”"
  gist.news.trap: "The builders' favourite trap is {what:a}, set off by {where:a}."
  gist.news.goal: "The prize is in the {where}."
  gist.news.far_goal: "The prize is in the {where}, on level {more}."
  gist.news.secret: "A hidden way leads {what} from the {where}."
  gist.news.secret_here: "A hidden way leads {what} from the {where}."
  gist.news.lair: "The {where} is home to {what}."

  speech.none: ["I know nothing about that.", "That means nothing to me.", "You are asking the wrong one.", "I haven't a notion.", "I couldn't tell you."]
  speech.none.prize: ["I have heard of it, but it is nowhere that I go.", "If I knew where that was, would I be here?", "It isn't in our part."]
  speech.none.key: ["I know of no key.", "No key has come my way."]
  speech.none.traps: ["There are none where I walk. Further off, I can't say.", "I know of no trap that you haven't met."]
  speech.none.room: ["I never go that way.", "That is outside my part of the place."]
  speech.none.secrets: ["If there is a hidden way, it is hidden from me.", "I use the doors, like anyone."]
  speech.none.dangers: ["Nothing near here is worse than we are.", "It is quiet, where I go."]
  speech.none.treasure: ["There is none that I would tell you of.", "Do I look rich?"]
  speech.none.rival: ["We have no quarrel with anyone, just now.", "I know of no others."]
  speech.none.fear: ["I know of nothing that would frighten them, or me.", "Fear? I couldn't say."]
  speech.none.stairs: ["I know of no stairs.", "It is all one floor, where I go."]
  speech.ask_leader: ["I don't know, but {name} does. Try the {room}: {route}.", "That is one for {name}, in the {room}. Go {route}.", "They don't tell me. Ask {name}, in the {room}."]
  speech.secret_kept: ["That is for friends to know.", "We don't speak of that to strangers.", "You would have to make me."]
  speech.rebuff: ["I don't answer to trespassers.", "You are in no place to ask for anything.", "Give me one reason not to kill you first.", "We are not that friendly."]
  speech.directions: ["The {room} is {route}.", "For the {room}, go {route}."]
  speech.wish: ["What we are short of is {want}.", "If you have {want}, we can talk.", "Bring out {want}, and we will see.", "It is {want} that would sweeten me."]
  speech.greeting.again: ["What is it now?", "You again. Well?", "Was there something else?"]
  speech.greeting.beaten: ["You have won. What do you want?", "Ask what you like, only put that away."]
  speech.greeting.tied: ["These cords are very tight.", "I'm not going anywhere. Ask.", "Are you here to untie me, or just to look?"]

  speech.price: ["I know, and it will cost you.", "That is worth money.", "My memory is better when it is paid.", "Nothing is free down here."]
  speech.price.answer: ["Pay, and ask what you like.", "Answers are for sale."]
  speech.price.passage: ["There is a toll for that.", "Peace can be had, at a price."]
  speech.price.guide: ["One of us could take you, for a fee.", "I know the way, and where not to step. That costs."]
  speech.price.key: ["We have the key. What is it worth to you?", "The key is ours, and it isn't cheap."]
  speech.price.raid: ["We would enjoy that, but not for nothing.", "Blood costs more than talk."]
  speech.price.hire: ["I could do with a change. Wages first.", "It can't be worse than here. What do you pay?"]
  speech.price.captive: ["That one has been eating our food. Pay the bill.", "You can have the prisoner, at a price."]
  speech.too_little: ["That isn't enough.", "You will have to do better.", "Put some more with it."]
  speech.refused: ["Suit yourself.", "Then we are no worse off.", "The offer may not last.", "As you like."]
  speech.work.mine: ["I want you to {errand}. {why}", "There is one thing. Go and {errand}. {why}"]
  speech.work.leaders: ["{name} wants somebody to {errand}. We hear of it daily: “{why}”", "You could {errand}. {name} says: “{why}”"]
  speech.no_work: ["I have no errand for you.", "There is no work here.", "Nothing needs doing that you could do."]
  speech.not_yet: ["You were to {errand}. Come back when you have.", "First {errand}. Then we settle."]
  speech.honoured: ["So you did it. A bargain is a bargain.", "I didn't think that you would. Well, I said what I said.", "That was well done, and you will be paid."]
  speech.betrayal.mine: ["You did it for a promise? Oh, that is good.", "Thank you. And now I have no more use for you."]
  speech.betrayal.leaders: ["{name} said that you would fall for it.", "{name} left orders about your reward. You won't like them."]
  speech.raid: ["We have been waiting for an excuse.", "Stay here, and listen."]
  speech.cannot.passage: ["Nobody here is stopping you.", "You can come and go as it is."]
  speech.cannot.guide: ["I can't take you there.", "There is nobody here who could lead you that way."]
  speech.cannot.key: ["We have no key.", "There is no key in our rooms."]
  speech.cannot.raid: ["There is nobody that we could fall on for you.", "We have no war to sell."]
  speech.cannot.captive: ["We are holding nobody.", "We have no prisoner to sell."]
  speech.cannot.hire: ["I don't take orders from the likes of you.", "My place is here."]
  speech.cannot.crowded: ["There are too many of you already.", "Your party is full enough."]

  speech.peace.needless: ["Good. We want no trouble either, for now.", "That is civil. Keep to it, and nobody gets hurt.", "Then we will get along."]
  speech.peace.believed: ["Well, you haven't hit anyone yet.", "Keep your hands where they are, and I'll believe it.", "That would make a change."]
  speech.peace.doubted: ["That is a lot of iron, for peace.", "The last ones said that.", "They all say so, at first."]
  speech.peace.bloody: ["Tell that to our dead.", "We have heard what your peace is like."]
  speech.disbelief: ["Do I look as if I was born this morning?", "That is a lie, and not a good one.", "Try another."]
  speech.sent.believed: ["{name} sent you? Nobody tells me anything.", "Oh. If {name} says so, come in."]
  speech.sent.absurd: ["I give the orders here, and I never saw you before.", "I think that I would remember sending you."]
  speech.alarmed: ["What, now? Here?", "Nobody warned us of that!"]
  speech.terrified: ["Not that. Anything but that.", "Who told you? Keep it away!"]
  speech.cowed: ["All right. There is no need for that.", "Steady. We can talk.", "I only work here."]
  speech.defiant: ["Come and try it.", "Bigger ones than you have said so.", "Is that all?"]
  speech.yield: ["Enough! We give in.", "Stop. It isn't worth dying for.", "Quarter!"]
  speech.victor: ["Wise. Now the packs.", "That is the first sense you have shown."]
  speech.deed.ours: ["You dare to tell me that?", "Those were my people."]
  speech.deed.welcome: ["You did that to {rival}? Tell it again, slowly.", "Anyone who hurts {rival} is welcome here."]
  speech.message.taken: ["{name} said that? Then go and say that we will keep the peace.", "I never thought that {name} would ask first. Very well. It is over."]
  speech.message.not_mine: ["That is for {name} to hear. You may go through.", "Take it to {name}. Nobody will stop you."]
  speech.offended: ["I have told you no lie.", "Say that again, and see what you get.", "That is what comes of being helpful."]
  speech.confession: ["All right, I may have misremembered.", "You can't blame me for trying.", "Very well. The truth, then."]
  speech.insulted: ["You will be sorry for that.", "And your mother.", "I'll remember your face."]
  speech.thanked: ["Don't mention it. I mean that.", "Manners! Down here!", "Thanks don't fill a pot."]
  speech.so_what: ["What is that to me?", "If you say so.", "Is that meant to change anything?", "I'll bear it in mind."]
  speech.covets: ["That belongs here. Put it down.", "So it was you who took it."]
  speech.tempted: ["Now that is worth looking at.", "Hold that a little closer."]
  speech.rescued: ["I'm {name}, and I owe you my skin. Ask me anything.", "At last! My name is {name}, and I won't forget this."]
  speech.ransom.own: ["There is a little sewn in my hem. Take it.", "It is all that I have put by."]
  speech.ransom.kin: ["Give us {name}, and take your money.", "{name} isn't worth it, but here."]
