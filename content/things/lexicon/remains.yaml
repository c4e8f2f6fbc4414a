# What grows, gathers, or is left behind. kinds.yaml explains the keys.

things:
  kinds:
    skeleton:
      oddments: {bones: [bone, skull, rib, thighbone, jawbone]}
      nouns: [skeleton, mummy, ribcage]
      material: bone
      traits: [heavy]
      closer: ["All there, so far as you can count, and in no hurry."]
    bones:
      nouns: [bone, skull, rib, jawbone, tooth, teeth, tusk, antler, fang, claw, marrowbone, wishbone, shell, eggshell,
        vertebra, fossil, femur, shinbone, thighbone, pelvis, knucklebone, carapace, husk, talon, scrimshaw,
        nutshell, toenail, fingernail]
      material: bone
      traits: [portable]
      weight: 10
      closer: ["Brown, light and clean. Something small has tried its teeth on {them}."]
    trophy:
      nouns: [trophy, specimen, exhibit]
      material: leather
      traits: [portable, flammable]
      weight: 60
      closer: ["Sawdust is leaking from a seam, and the label has come off."]
    straw:
      nouns: [straw, hay, rushes, thatch, reeds, sawdust, shavings, stuffing, chaff, nest, tinder, bale, leaves, wool,
        fluff, hair, tuft, bracken, bristles, fodder, chip, plait, lint]
      material: plant
      traits: [portable]
      weight: 10
      closer: ["Dry on top, and best not asked about underneath. One spark would do it."]
    flowers:
      nouns: [flower, wreath, garland, herb, lavender, rue, rose, posy, bouquet, dandelion, hops, petal, incense,
        seedling, seed, tobacco, spice, leaf, stalk, stem, bud, daisy, poppy, blossom, teasel]
      material: plant
      traits: [portable]
      weight: 2
      closer: ["Dried to paper, with a ghost of the scent left."]
    growth:
      nouns: [moss, lichen, ivy, weed, grass, fern, plant, bush, hedge, thorn, bramble, briar, shrub, mildew,
        vegetation, shoots, toadflax, nettle, lily, reed, seaweed, kelp, cactus]
      material: plant
      traits: [fastened]
      closer: ["Pale from living without sun, and doing better than you would."]
    vine:
      nouns: [vine, root, creeper, tendril]
      material: plant
      traits: [fastened, climbable, cord]
      closer: ["As tough as rope, and better anchored."]
    tree:
      oddments: {stave: [branch, bough, stick]}
      nouns: [tree, sapling]
      material: wood
      traits: [climbable, broad]
      closer: ["Nothing so large should have grown here. The bark comes off in your hand."]
    fungus:
      nouns: [mushroom, fungus, fungi, toadstool, puffball]
      material: plant
      traits: [portable, food]
      weight: 5
      senses: {feel: cool and clammy, smell: a wet cellar, taste: earth and pepper}
      closer: ["Plump and pale. Something has had a bite, and is not lying nearby."]
    web:
      nouns: [cobweb, web, webbing, cocoon]
      material: cloth
      traits: [fastened]
      closer: ["Grey with dust. A flame would go through {them} in a breath."]
    dust:
      nouns: [dust, sand, salt, ash, soot, flour, powder, grit, lime, quicklime, filings, cinders, bone-ash, gypsum,
        sulphur, embers]
      material: dirt
      traits: [powder]
      closer: ["Fine enough to show a draught, or a footprint."]
    coal:
      nouns: [coal]
      material: dirt
      traits: [portable, marker, flammable]
      weight: 10
      closer: ["It blackens your fingers, and would burn."]
    earth:
      nouns: [earth, soil, mud, clay, silt, dirt, gravel, muck, dung, droppings, guano, sludge, manure, dune, drift,
        filth]
      material: dirt
      traits: [earth]
      closer: ["Soft enough to dig with your hands, if you don't mind your hands."]
    rubble:
      oddments: {rock: [rock, stone, brick]}
      nouns: [rubble, scree, rockfall, cave-in, slag, spoil, masonry]
      material: stone
      traits: [earth, climbable]
      tile: rubble
      closer: ["It has finished falling, for now. The smaller pieces would shift by hand."]
    rubbish:
      oddments: {rags: [rag], shards: [shard, potsherd]}
      nouns: [rubbish, refuse, litter, debris, midden, junk, trash, garbage, heap, pile, stack, wreck, wreckage,
        scrap, detritus, offcuts, sweepings, clutter, mess, leavings]
      material: dirt
      traits: [earth, flammable]
      closer: ["Everything here was thrown away by somebody who had very little."]
    outcrop:
      nouns: [vein, lode, stalactite, outcrop, flowstone, tufa, quartz, mineral]
      material: stone
      closer: ["It glitters as the light moves, and is worth nothing at all."]
    ice:
      nouns: [ice, frost, rime, icicle, snow]
      material: glass
      traits: [fastened, meltable]
      closer: ["It smokes a little in the warmth of your light."]
    puddle:
      nouns: [puddle, drip, droplet, trickle, dribble, liquid]
      material: liquid
      traits: [water]
      closer: ["Hardly enough to wet a boot."]
    stain:
      nouns: [stain, smear, smudge, blood, bloodstain, slime, ooze, mold, rust, scorch, tidemark, watermark, patch,
        streak, splash, spatter, spot, film, verdigris, residue, polish, ichor, gore, vomit, grime, algae, bile, acid]
      material: dirt
      closer: ["Old enough to have become part of what {they} {is} on."]
    marks:
      nouns: [mark, scratch, scrape, notch, dent, gouge, pitting, pock, scar, scuff, circle, arc, stripe, outline,
        dimple, puncture, cross, oblong, oval, scallop, cone, lines, painted line, brass line, painted ring,
        painted band, red band, black band, painted arrow, chalk arrow, ditto mark, claw mark, drag mark, scorch mark,
        bite mark]
      material: stone
      depicts: true
      closer: ["Worn in, and not lately. Whatever made {them} did not stay to explain."]
    tracks:
      nouns: [footprint, track, trail, print, handprint, pawprint, bootprint, thumbprint, hoofprint, fingerprint,
        tail-tracks, muddy paw]
      material: dirt
      depicts: true
      closer: ["Too blurred to count, and going both ways."]
    vermin:
      nouns: [beetle, insect, flies, fly, moth, maggot, worm, ant, woodlouse, woodlice, snail, slug, leech, grub,
        wasp, cockroach, mice, mouse, eel, carp, frog, toad, newt, centipede, millipede, scorpion, crab, larva,
        larvae, tadpole, minnow, bee, gnat, midge, flea, lice,
        weevil, ladybird, shrimp, silverfish, earwig, caterpillar]
      material: flesh
      traits: [alive]
      closer: ["Busy, and not with you."]
    vapour:
      nouns: [smoke, mist, fog, steam, haze, fume, vapour, draught, draft, breeze, gust, wind, smell, scent, stench,
        stink, reek, odour, glow, light, glint, shine, gleam, daylight, sound, noise, echo, hum, tick, ticking,
        whisper, silence, chill, warmth, gloom, reflection, spark, voice, music, aura, miasma, dampness, moisture,
        shimmer, radiance, scream, moan, wail, chanting, laughter]
      material: nothing
      depicts: true
      traits: [airy]
      closer: ["There is no getting hold of {them}, or telling quite where {they} come{s} from."]
