# Questions. Each topic is an act that `asks`, so a kind can have its own answers under `acts`.
#
# A line that begins with a question word is searched for a thing, and for one of a topic's `words`, anywhere and in
# any order. The longest wins. The first of them is how the game puts the question. A line that names no thing is
# about the first that fits `asks`. One with no topic gets the thing's closer look. An answer is free, and tells only
# what the party can see.

things:
  acts:
    how_deep:
      words: [how deep is, deep, depth, bottom, how far down]
      help: Ask how deep something is.
      asks: deep|shaft|endless
      harmless: true
      rules:
        - {it: deep|shaft, say: ["Deeper than your light goes. Drop something in, and count."], contact: none}
        - {it: "water, endless|roomy", say: ["You can't tell by looking. A pole would sound {it}, or somebody could wade in."], contact: none}
        - {it: roomy, say: ["Deep enough to hide in."], contact: none}
        - {it: "hollow, not clue", say: ["An arm would reach the bottom."], contact: none}
        - {it: any, instead: {act: examine}}

    how_big:
      words: [how big is, big, large, small, size, high, height, tall, wide, width, how long, how low]
      help: Ask how big or how high something is.
      asks: floor
      harmless: true
      rules:
        - {it: floor, say: ["The map shows what you can see of the room. To be sure of its size, \"measure\" it."], contact: none}
        - {it: ceiling|wall, say: ["Higher than a hand can reach, and lower than a pole can."], contact: none}
        - {it: "way, not stairs", say: ["You could go through {it} upright, one at a time."], contact: none}
        - {it: clue, instead: {verb: examine, using: height}}
        - {it: trap|foe|unreal|member, instead: {act: examine}}
        - {it: "portable, long", say: ["As long as you are tall, or longer."], contact: none}
        - {it: portable, say: ["Small enough to carry."], contact: none}
        - {it: roomy, say: ["Big enough to hide in."], contact: none}
        - {it: climbable, say: ["Big enough to climb on, and to get behind."], contact: none}
        - {it: any, instead: {act: examine}}

    how_heavy:
      words: [how heavy is, heavy, weigh, weight, movable, portable, fixed, loose, attached, bolted, fastened, move]
      help: Ask whether something could be carried or shifted.
      asks: none
      harmless: true
      rules:
        - {it: "gear", instead: {verb: appraise}}
        - {it: clue|trap|foe|unreal|member, instead: {act: examine}}
        - {it: portable, say: ["One of you could carry {it}."], contact: none}
        - {it: heavy, say: ["{it} {is} too heavy to carry, but could be pushed or toppled."], contact: none}
        - {it: any, say: ["{it} {is} part of the place, and going nowhere."], contact: none}

    made_of:
      words: [what stuff is, made of, made from, material, wood, wooden, stone, metal, iron, glass, real, solid, flammable, burn, fragile, break]
      help: Ask what something is made of.
      asks: none
      harmless: true
      rules:
        - {it: foe|unreal|member|alive|dead|airy|deep|trap, instead: {act: examine}}
        - {it: "flammable, fragile", say: ["{it} {is} {material}, and would break or burn."], contact: none}
        - {it: flammable, say: ["{it} {is} {material}, and would burn."], contact: none}
        - {it: fragile, say: ["{it} {is} {material}, and would break."], contact: none}
        - {it: any, say: ["{it} {is} {material}."], contact: none}

    contents:
      words: [what is in, what in, inside, anything in, something in, is in, contain, hold, empty, full, hollow]
      help: Ask what can be seen in something.
      asks: none
      harmless: true
      rules:
        - {it: ceiling|floor|wall|bridge|gallery, instead: {act: danger}}
        - {it: "chest|way, shut", say: ["You would have to open {it} to know."], contact: none}
        - {it: clue|trap|foe|unreal|member|chest|way|laden|gear|writing|plaything|deep, instead: {act: examine}}
        - {it: water, say: ["Water. Whether there is more than that in {it}, only a search would tell."], contact: none}
        - {it: "uncovered|carried", say: ["You have been through {it}, and there is nothing more."], contact: none}
        - {it: hollow|soft|dead|earth|powder, say: ["{closer} Only a search would tell what is at the bottom."], contact: none}
        - {it: any, say: ["{it} {has} no inside that you can see."], contact: none}

    beneath:
      words: [what is under, under, beneath, underneath, behind]
      help: Ask what is under or behind something.
      asks: none
      harmless: true
      rules:
        - {it: "way, shut", say: ["You would have to open {it} to know, though you could listen first."], contact: none}
        - {it: way|foe|unreal|member|carried|deep, instead: {act: examine}}
        - {it: uncovered, say: ["You have looked, and there is nothing more."], contact: none}
        - {it: any, say: ["You can't see without handling {it}. To spend an action, look under {them}."], contact: none}

    danger:
      words: [how safe is, safe, trapped, dangerous, suspicious, poisoned, poisonous, cursed, magic, magical, enchanted]
      help: Ask whether something is safe. Looking seldom settles it.
      asks: floor
      harmless: true
      rules:
        - {it: "door|chest, sealed", say: ["Nothing shows from here. To find out, check {it} for traps."], contact: none}
        - {it: trap|foe|clue|plaything|way|chest|gear, instead: {act: examine}}
        - {it: floor, say: ["You can't be sure by looking. Examine whatever seems meant, and search if it still does."], contact: none}
        - {it: burning, say: ["{it} {is} on fire."], contact: none}
        - {it: any, say: ["{closer} Looking will tell you no more than that."], contact: none}

    worth:
      words: [how valuable is, valuable, worth, value, sell, fetch, price, cost]
      help: Ask what something would fetch.
      asks: none
      harmless: true
      rules:
        - {it: carried|loot, instead: {verb: appraise}}
        - {it: "precious, portable", say: ["{it} would fetch something in town."], contact: none}
        - {it: portable, say: ["{closer} You would have to pick {them} up to put a price on {them}."], contact: none}
        - {it: any, say: ["Nobody will pay for what you can't carry home."], contact: none}

    death:
      words: [what killed, killed, die, died, death, happened to, wound, alive]
      help: Ask what the dead died of.
      asks: dead
      harmless: true
      rules:
        - {it: "dead, not member", instead: {verb: examine, using: death}}
        - {it: any, instead: {act: examine}}

    facing:
      words: [which way lies, which way, what direction, facing, face, lie, lying, pointing, position, which side, what side, doing]
      help: Ask which way something lies or faces.
      asks: dead
      harmless: true
      rules:
        - {it: clue, instead: {verb: examine, using: side}}
        - {it: "dead, not member", instead: {verb: examine, using: facing}}
        - {it: any, instead: {act: examine}}

    scent:
      words: [what smell has, smell, stink]
      help: Ask what something smells of.
      asks: air
      harmless: true
      rules:
        - {it: any, instead: {act: smell}}
