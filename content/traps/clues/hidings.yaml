# The details that give a hiding place away. triggers.yaml explains the keys.

clues:
  plaster:
    names: [plaster, patch]
    method: walls
    avoid: side
    particulars: [outline, earth]
    forms:
      - "a {outline} patch of {earth} plaster shows on the wall"
      - "the wall has been made good with a {outline} panel of {earth} plaster"
    closers:
      - "It is neat work, and newer than the wall."
      - "Walls do need mending."
      - "There is something behind it, if only more wall."
    meant: "It is thin as a biscuit, has been made good several times, and trembles when you speak."
    height: "About chest high."
    spoiled: {text: "fallen plaster lies in heaps {at}", closer: "What is left on the wall is all patches."}
    finer: "one {outline} panel of {earth} plaster is whole"
    harmless:
      - text: "the plaster {at} has been patched"
        closer: "Badly, with a bare hand. There is solid rubble behind it."
      - text: "a panel of plaster is peeling {at}"
        closer: "Under it is older plaster, in a worse colour."
      - text: "the plaster {at} bulges with damp"
        closer: "A piece has dropped out, and there is honest wet stone behind it."
      - text: "names are scratched in the plaster {at}"
        closer: "The oldest is dated sixty years back, and nothing has disturbed it but the spelling of the others."
  sand:
    names: [sand]
    method: tap
    avoid: over
    particulars: [earth, raking]
    forms:
      - "{earth} sand has been spread and raked {raking}"
      - "a thin layer of {earth} sand is combed {raking}"
    closers:
      - "Somebody was tidy, or had something to soak up."
      - "It was carried here from outside."
      - "The rake has been taken away."
    meant: "It was raked by someone walking backwards, who took a long step over one part."
    spoiled: {text: "sand lies in dunes {at}", closer: "It has poured in from somewhere."}
    finer: "one {earth} patch has been raked {raking}"
    harmless:
      - text: "a little sand has drifted against the wall {at}"
        closer: "It is the wall, slowly coming apart. Rats have run through it both ways."
      - text: "sand has been thrown down {at}"
        closer: "It was to soak up something spilt, and has been well trodden since."
      - text: "a heap of builder's sand slumps against the wall {at}"
        closer: "The shovel is still in it. So is evidence of a cat."
      - text: "a trail of sand wanders across the floor {at}"
        closer: "Somebody's sack had a hole in it. Their footprints go right through, and on."
  frieze:
    names: [frieze, carving, carvings, strip]
    method: walls
    avoid: side
    particulars: [count, beasts]
    forms:
      - "a short frieze of {count} {beasts} decorates the wall"
      - "{count} {beasts} follow one another along a yard of carving"
    closers:
      - "It is deeply cut, and full of shadows."
      - "The carver was better at the front ends."
      - "It begins and ends for no reason that you can see."
    meant: "Every mouth is open, and some of the shadows between them are gaps."
    height: "About chest high."
    spoiled: {text: "frieze upon frieze crowds the wall {at}", closer: "The eye slides off it."}
    finer: "one strip, of {count} {beasts}, is cut deeper than the rest"
    harmless:
      - text: "a short frieze of vines decorates the wall {at}"
        closer: "The rest is chalked out, but was never cut. The money ran out."
      - text: "a frieze of fish swims along the wall {at}"
        closer: "They are shallow and cheerful, and there is solid wall behind every one."
      - text: "a worn frieze of dancers crosses the wall {at}"
        closer: "Passing shoulders have rubbed them nearly flat. They seem not to mind."
      - text: "a clumsy carving of a serpent wriggles along the wall {at}"
        closer: "It is a scratch deep, and signed. It may have been meant for a dog."
  bracket:
    names: [bracket, brackets, sconce, lamp bracket]
    method: ceiling
    avoid: side
    particulars: [metal, hand]
    forms:
      - "{metal} lamp brackets have been sawn off {hand}"
      - "only the stumps of {metal} lamp brackets are left {hand}"
    closers:
      - "Scrap always fetches something."
      - "It leaves a dark place."
      - "It was slow work, for so little metal."
    meant: "The cut was filed smooth, and the ceiling above painted black, so that just this spot would lie in shadow."
    height: "A little above your head."
    spoiled: {text: "a whole row of lamp brackets has been torn out {at}", closer: "Somebody wanted the scrap."}
    finer: "the {metal} ones {hand} were sawn off, not torn"
    harmless:
      - text: "a lamp bracket has rusted off {at}"
        closer: "It is lying underneath, in flakes."
      - text: "one lamp bracket is bent down {at}"
        closer: "Somebody tall hung a wet coat on it."
      - text: "a lamp bracket hangs by one nail {at}"
        closer: "The other nail is in the wall beside it, holding up nothing, where somebody missed."
      - text: "an empty lamp bracket juts out {at}"
        closer: "There is a dent in it at the height of a forehead, and a word scratched underneath."
  mark:
    names: [notches, mark, mason's mark, chisel mark]
    method: marks
    avoid: side
    particulars: [count, height]
    forms:
      - "{count} notches are cut {height}"
      - "a mark of {count} notches shows {height}"
    closers:
      - "A chisel made them. Masons mark stones for all sorts of reasons."
      - "Somebody was counting, or signing, or warning."
      - "Whoever cut them expected to be understood."
    meant: "They have been recut as they wore, and are smooth from being felt for in the dark."
    spoiled: {text: "the wall {at} has been hacked all over with notches", closer: "Somebody spent days on it."}
    finer: "{count} of them, {height}, are older than the rest"
    harmless:
      - text: "five notches are cut at elbow height {at}"
        closer: "Four upright and one across. Somebody was counting, and either finished or stopped."
      - text: "a small mark like a goose's foot shows on one stone {at}"
        closer: "It is half buried in mortar, and upside down. It came from the quarry with the stone."
      - text: "a ladder of notches climbs the wall {at}"
        closer: "Each has a date, and is a little higher than the last. Somebody was growing."
      - text: "a stray chisel mark scars the wall {at}"
        closer: "It skids off sideways, and ends in a very old spot of blood."
