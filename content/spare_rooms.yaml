# A big dungeon has more rooms than its purpose has looks. The rest are composed, so that no two open alike.
#   rooms, guarded, corridors, guarded_corridors
#            sentences in which {thing} is one of the `leavings`, and {fitting} one of the `fittings` of the room's
#            kind (see purposes/). They must suit any purpose, and neither may open the sentence.
#   fittings for a kind that has none: something large and singular, with what `examine` says of it.
#   leavings a noun phrase (`text`) and what `examine` says of it. None is used twice until all have been.
#   doors, chests   adjectives for a look that has been dealt already. None may suggest a trap or a material.

dungeon:
  spares:
    rooms:
      - "Whoever emptied this place could not shift {fitting}, and overlooked {thing} behind it."
      - "Somebody made a home behind {fitting}, and got as far as owning {thing}."
      - "A ring has been swept clean around {fitting}, and {thing} set before it like an offering."
      - "Somebody tried to make off with {fitting}, and gave up after a yard, and left {thing} in payment."
      - "It is so cold here that frost has furred {fitting}, and {thing} glitters white at its foot."
      - "A flood once went through this place, and left {thing} stranded against {fitting}."
      - "Every sound that you make comes back a moment late from behind {fitting}, where {thing} lies."
      - "Somebody hid behind {fitting} for a long time, with only {thing} for company."
      - "As you come in, {thing} is still rocking on the floor beside {fitting}."
      - "One hard winter they burned everything here but {fitting} and {thing}."
      - "Your light goes further here than it should, and finds {fitting} a long way off, with {thing} beside it."
      - "They left in the middle of the night, and somebody ran into {fitting} and dropped {thing}."
      - "It smells, impossibly, of rain in here, and drops are standing on {fitting} and on {thing}."
      - "Age lies thick on {fitting}, but beside it lies {thing} that was put down this week."
      - "You have the feeling that {thing} was a good deal further from {fitting}, just before you looked."
      - "Two lots of looters have quarrelled over {fitting}, and one of them left {thing}."
      - "Somebody still comes here to tend {fitting}, and works carefully around {thing}."
      - "A low hum comes from {fitting}, and {thing} creeps toward it by a hair at a time."
      - "Old smoke has blackened one side of {fitting}, and {thing} lies where somebody sheltered on the other."
      - "People gathered round {fitting} at the end, and one of them brought {thing}."
      - "The only warmth in this place is between {fitting} and {thing}, and is about the size of a sleeper."
      - "You nearly tread on {thing}, left by someone who came to look at {fitting} and was interrupted."
      - "A slow draught goes in and out past {thing}, as though {fitting} were breathing."
      - "For a moment you see this place as it was in its best days, and then there is only {fitting}, and {thing} on the floor."
      - "Children have played here since, with {fitting} for a castle and {thing} for the treasure."
      - "Pale toadstools have come up in a ring round {fitting}, and are lifting {thing} off the floor."
      - "Somebody was buried here in a hurry, with {fitting} for a monument and {thing} for a wreath."
      - "Spiders have pitched a grey tent over {fitting}, and have hoisted {thing} to the top."
      - "A thread of daylight comes down from very far above, and has been travelling for years from {fitting} toward {thing}."
      - "As you enter, white moths rise from {fitting}, and settle again all over {thing}."
      - "Someone has worn a track round and round {fitting}, and has put down {thing} at last."
      - "Your shadows all lean toward {fitting}, whichever way you hold the light, and one of them is reaching for {thing}."
      - "Mice have settled behind {fitting}, and appear to worship {thing}."
      - "Two people used to meet by {fitting}, and the one who came last has left {thing}."
      - "Long white needles of salt have grown over {fitting}, and are starting on {thing}."
      - "When it is at home, something large sleeps against {fitting}, and it has brought back {thing} to chew."
    guarded:
      - "This place was shut up in haste around {fitting}, and nobody came back for {thing}."
      - "Far inside this forbidden place stands {fitting}, and {thing} has been thrown at it to see what would happen."
      - "Since this place was sealed no one has been near {fitting}, yet {thing} lies right beside it."
      - "When they closed this place they left {fitting}, and set {thing} where an intruder would be sure to look."
      - "KEEP OUT has been written all round {fitting}, over and over, by somebody who left {thing} behind."
      - "It is so still in this closed place that {fitting} seems to be listening, and {thing} lies just out of reach."
      - "Whoever was last allowed in here backed slowly away from {fitting}, and let go of {thing}."
      - "Everyone was forbidden to approach {fitting}, and {thing} marks the furthest that anyone got."
      - "Somebody who dared not come in has pushed {thing} a little way toward {fitting}, as an offering."
      - "Nothing has stirred in this sealed place for a lifetime, and {thing} has turned the same grey as {fitting}."
      - "The keepers were told never to go in to {fitting}, even after {thing} appeared beside it."
      - "This place was made to be left alone, and {thing} lies in front of {fitting} like a worm on a hook."
      - "Stale air sighs out of this long-closed place, from somewhere between {fitting} and {thing}."
      - "Even vermin keep away from {fitting}, so that {thing} lies before it just as it fell."
      - "A thief once got within a yard of {fitting}, in this forbidden place, and {thing} is what was not wanted of him."
      - "A watch was kept on {fitting} day and night, from outside, and the last to keep it left {thing}."
      - "They shut this place to keep people from {fitting}, or else the other way about, and {thing} was shut in too."
      - "Here is {fitting} that you were never meant to see, and {thing} that belonged to the last who did."
    corridors:
      - "Somebody ran this way once, and did not stop for {thing}."
      - "Halfway along lies {thing}, set down neatly to one side."
      - "The way narrows here, and {thing} has been abandoned at the tightest part."
      - "Your own footsteps seem to come to meet you, from just beyond {thing}."
      - "Generations have passed this way, and all have gone around {thing}."
      - "What you took for something crouching ahead is only {thing}."
      - "A traveller has left {thing} here, to know the place again."
      - "It grows warmer as you go, until you pass {thing}, and then it grows cold."
      - "Somebody waited here for a long while, and gave up, and left {thing}."
      - "A breath of clean night air crosses the way, just where {thing} lies."
      - "Your foot sends {thing} skidding ahead, and the noise goes on for longer than it should."
      - "There was a struggle here, of which {thing} is all that remains."
      - "Far off somebody is whistling, but all that you come to is {thing}."
      - "The way dips, and {thing} has come to rest at the bottom."
    guarded_corridors:
      - "All traffic turned back here, at the place where {thing} lies."
      - "This way was forbidden, and nobody has ventured along it to fetch {thing}."
      - "Someone slid {thing} down this untrodden way, and thought better of following."
      - "The last sentry on this closed way left {thing} to stand in for him."
      - "Beyond {thing} the way has never been walked, and seems to be listening."
      - "NO FURTHER is written here, very low down, beside {thing}."
    fittings:
      - {text: a long bench, things: {bench: "One end is worn, by somebody who liked to be near the way out."}}
      - {text: a headless statue, things: {statue: "It is pointing at something that has been taken away."}}
    leavings:
      - {text: a child's wooden clog, kinds: {clog: "footwear, wood"}, things: {clog: "It has been outgrown, and kept."}}
      - {text: a brass handbell, things: {"handbell, bell": "The clapper has been wrapped in wool."}}
      - {text: a cracked hand mirror, things: {mirror: "It shows the place a little tidier than it is."}}
      - {text: a pewter spoon, things: {spoon: "One side is worn away by a left-handed eater."}}
      - {text: a rag doll, things: {doll: "Her eyes have been unpicked, and sewn on again at the back."}}
      - {text: a shepherd's crook, kinds: {crook: pole}, things: {crook: "It is notched ninety-nine times."}}
      - {text: a blue glass bottle, things: {bottle: "Held to the ear, it gives you gulls."}}
      - {text: a leather gauntlet, things: {gauntlet: "It has six fingers, all well worn."}}
      - {text: a tin whistle, things: {whistle: "The mouthpiece is bitten flat."}}
      - {text: a wicker birdcage, things: {"birdcage, cage": "It is still latched, and was opened from the top."}}
      - {text: a three-legged stool, things: {stool: "The seat is polished by years of somebody's patience."}}
      - {text: a horn cup, things: {cup: "FOR WHEN YOU COME HOME is scratched round the rim."}}
      - {text: a plaster mask, things: {mask: "It was cast from someone asleep, or so you hope."}}
      - {text: an iron ladle, things: {ladle: "It has been used for digging."}}
      - {text: a straw hat, things: {hat: "It still smells of a hot afternoon."}}
      - {text: a small hourglass, things: {hourglass: "All the sand is in the top."}}
      - {text: a bone comb, things: {comb: "Two swans are carved along the back, with their necks crossed."}}
      - {text: a dented helmet, things: {helmet: "The dent was made from inside."}}
      - {text: a clay jug, things: {jug: "The potter's thumb has left its whole pattern under the lip."}}
      - {text: a wooden mallet, things: {mallet: "The grip has been rebound three times."}}
      - {text: a little drum, things: {drum: "It trembles now and then, in answer to something a long way down."}}
      - {text: a red woollen scarf, things: {scarf: "It is still knotted."}}
      - {text: a swollen prayer book, things: {book: "It falls open at the service for those lost underground."}}
      - {text: a copper kettle, things: {kettle: "It has boiled dry, and been put on again, and boiled dry."}}
      - {text: a walking stick, things: {stick: "The foot is worn to a slant, like a quill."}}
      - {text: a stringless fiddle, things: {fiddle: "It hums when you speak near it."}}
      - {text: an empty lantern, things: {lantern: "Its panes have been blacked, all but a pinhole."}}
      - {text: a dog's collar, kinds: {collar: strap}, things: {collar: "The buckle is done up, and the leather is whole."}}
      - {text: a patched cushion, things: {cushion: "Every patch is cut from the same wedding dress."}}
      - {text: a rusty trowel, things: {trowel: "The mortar on it was laid from the wrong side."}}
      - {text: a wooden bucket, things: {bucket: "A ring inside marks each day that the water lasted."}}
      - {text: a velvet slipper, things: {slipper: "It has been danced right through."}}
      - {text: a schoolroom slate, things: {slate: "It says, in a round hand, I CAN HEAR YOU LOOKING FOR ME."}}
      - {text: a hunting horn, kinds: {horn: instrument}, things: {horn: "It has split down its length, from being blown."}}
      - {text: a covered basket, things: {basket: "It was packed for two, and one share was eaten."}}
      - {text: a green wine flask, things: {flask: "The label gives a year that has not come yet."}}
      - {text: a folded blanket, things: {blanket: "Whoever folded it expected to be back that night."}}
      - {text: a painted spinning top, kinds: {top: toy}, things: {top: "Its little horses gallop if it is turned."}}
      - {text: a birch broom, things: {broom: "One of the twigs has come into bud."}}
      - {text: a stub of black candle, things: {candle: "It has been burnt at both ends and in the middle."}}
      - {text: a sailor's cap, things: {cap: "It is wet through, and the wet is salt."}}
      - {text: a cracked soup bowl, things: {bowl: "A fish is painted at the bottom, to reward a child for finishing."}}
      - {text: a bent poker, things: {poker: "It has been bent round something about as thick as a thigh."}}
      - {text: an unsent letter, things: {letter: "It says that the work is easy and that nobody is to worry."}}
      - {text: a fisherman's net, things: {net: "There are feathers caught in it, each as long as your arm."}}
      - {text: a stuffed wren, kinds: {wren: "trophy, portable"}, things: {wren: "Its beak is open on the top note."}}
      - {text: a fox's skull, things: {skull: "A map of the stars has been pricked into it with a needle."}}
      - {text: a baker's apron, things: {apron: "Two small floury hands have clutched it from behind."}}
    doors: [low, narrow, tall, broad, little, massive, crooked, lopsided, shabby, grimy, ancient, handsome, ill-fitting,
      round-topped, tapering, deep-set, squat, leaning, lofty, weathered]
    chests: [battered, grimy, shabby, handsome, ancient, lopsided, squat, narrow, faded, dingy]
