# What is found in places that nobody built: caves, beasts, wrecks, trees and ice. kinds.yaml explains the keys.

things:
  materials:
    gristle:
      name: gristle
      senses: {feel: clammy and not quite cold, smell: low tide and tallow, sound: a fat slap, taste: salt and lamp oil}
    old_bone:
      name: bone as thick as masonry
      senses: {feel: dry and faintly greasy, smell: a cold stockpot, sound: a deep clop, taste: chalk and salt}
    blue_ice:
      name: ice
      senses: {feel: so cold that it seems to burn, smell: snow on the way, sound: a long falling chirp, taste: very old rain}
    live_wood:
      name: living wood
      senses: {feel: cool and damp with sap, smell: a split log, sound: a deep knock, taste: bitter sap}
    wet_timber:
      name: sodden timber
      senses: {feel: slick and furred with salt, smell: tar and bilge, sound: a hollow boom, taste: brine}

  kinds:
    flesh_wall:
      nouns: [flesh, gristle, gut, artery, tendon, nerve, lung, wound, gash]
      material: gristle
      closer: ["A slow shudder goes through {them}, and away into the distance."]
    great_bone:
      nouns: [backbone]
      material: old_bone
      traits: [hard, climbable, broad]
      tile: pillar
      closer: ["Yellow, and pitted enough for fingers and toes."]
    membrane:
      nouns: [membrane]
      material: leather
      traits: [instrument]
      closer: ["Thin enough to show your light, and tight as a drum."]
    blubber:
      nouns: [blubber]
      material: flesh
      traits: [portable, flammable, soft, food]
      weight: 40
      senses: {feel: like cold soap, smell: rancid fish, taste: nuts and then fish}
      closer: ["A piece would come away in your hands, and burn with a fat yellow flame."]
    sinew:
      nouns: [sinew, rigging, ratline, halyard, rootlet]
      material: cloth
      traits: [portable, cord, climbable]
      weight: 40
      closer: ["Stiff with age, and still good for your weight."]
    baleen:
      nouns: [baleen, whalebone]
      material: leather
      traits: [portable, long, flammable]
      weight: 20
      closer: ["{it} bend{s} double, and spring{s} back."]
    barnacles:
      nouns: [barnacle, mussel, limpet, coral]
      material: bone
      traits: [fastened, sharp, climbable]
      closer: ["Edged like broken crockery, and shut tight against a tide that isn't coming."]
    bark:
      nouns: [bark]
      material: wood
      traits: [portable, broad]
      weight: 10
      closer: ["It comes away in sheets, and is dry on the inner side."]
    amber:
      nouns: [amber]
      material: wax
      traits: [portable, flammable, shiny]
      weight: 10
      closer: ["Light, warm and full of specks. Rubbed, {they} would pick up a hair."]
    float:
      nouns: [buoy, lifebuoy]
      material: wood
      traits: [portable]
      weight: 60
      closer: ["Cork and tarred cord. {it} would keep one of you up."]
    kite:
      nouns: [kite]
      material: paper
      traits: [portable, cord]
      weight: 5
      closer: ["There is a good length of string on {them}."]
    duckboards:
      nouns: [duckboard]
      material: wood
      traits: [portable, long, broad]
      weight: 80
      closer: ["Slatted, slimy and not nailed down."]
    innards:
      nouns: [marrow, gallstone]
      material: flesh
      traits: [portable, food]
      weight: 10
      closer: ["Somebody, somewhere, thinks {them} a delicacy."]
    sprig:
      nouns: [mistletoe, buttercup, foxfire]
      material: plant
      traits: [portable]
      weight: 2
      closer: ["Still fresh, down here, which is more than you are."]
    spores:
      nouns: [spore]
      material: dirt
      traits: [powder, flammable]
      closer: ["Finer than flour, and as ready to go up."]
    great_worm:
      nouns: [earthworm]
      material: flesh
      traits: [alive]
      closer: ["One end is much like the other."]
    greatcoat:
      nouns: [greatcoat]
      material: cloth
      traits: [portable, wearable, broad]
      weight: 60
      closer: ["Cut for a bigger man, as they all were."]
    wild_folk:
      nouns: [flenser, castaway, navigator, mutineer, forester, villager]
      material: nothing
      traits: [unreal]
