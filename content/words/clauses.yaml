# The clauses and phrases of a line that ask for nothing. Their patterns are written as in turns_of_phrase.yaml.

words:
  # Left out when another clause follows: "kneel down and look under the pew".
  preliminaries:
    - kneel|squat|stoop|bend|hunker|duck [down|over|low]
    - crouch|get|lie down [low]
    - get|lie|kneel down on floor|ground|knees|belly|stomach
    - get [down] on [one] knee|knees|belly|tiptoe
    - lean|reach in|over|forward|up|out|down|across|back|close|closer
    - step|stand|keep|stay|get|move|back [well] back|clear|aside|away
    - stand|step|keep|stay|move [off] to [one] side
    - step|move|come|go|get|edge|creep|walk [bit|little] forward|up|closer|close|over|nearer|near
    - take [deep] breath|aim
    - take [good] run up
    - brace|steady|steel|ready $self
    - roll up sleeves
    - spit on|in hands
    - grit teeth
    - cross fingers
    - stand on tiptoe
    - turn|spin|whirl|wheel|swing round|around
    - stop|pause|halt|hesitate|shrug|sigh|nod|grin|smile|laugh|frown|relax
    - stop|pause|wait [for] moment|second|minute
    - be careful
    - keep|stay|hold|stand|be|remain still|quiet|silent
    - hush|shush
    - lie|get|stay|keep flat|prone
    - stay|keep|stand [well] out of reach|range|way
    - time|judge|pick|choose|await run|moment|chance|jump|leap|spot
    - take care|time
    - gather round|around
    - put on glove|gloves
  # Before another clause, these with a thing ask only that it be let alone: "leave the coppers, take the gold".
  forgoing: [leave, ignore, forget, skip, never]
  # Left out after another clause: "turn the glass over and watch the sand run".
  afterthoughts:
    - see|watch|observe|note|notice what|where|how|if|whether|which|who _
    - see|watch|observe|hope|shrug|grin|smile|nod|sigh|laugh|wince|relax|cringe|admire
    - watch it|them|for|out|that _
    - watch it|them|out
    - watch _ run|go|fall|burn|roll|drop|sink|float|spin|swing|flow|drain|rise|die|move|land|spread [out|down|away|up]
    - wait|listen for|until|till|to _
    - wait [for] moment|second|bit|minute|while
    - wait and see
    - count seconds|heartbeats [_]
    - count how|until|till|what _
    - time it|fall|drop
    - hope|expect|trust|pray for|that|it|nothing|nobody|we|they _
    - step|stand|keep|stay|get|jump|leap|back|dodge|move [well] back|clear|aside|away
    - get|stay|keep out of way
    - hold|keep it|them there|ready|handy|steady|still|open|shut|tight
    - leave it|them [there|be|alone]
    - leave it|them at that
    - leave rest|others|copper|coppers|silver|change [behind|there|alone]
    - let it|them burn|go|fall|run|drop|settle|be|swing|soak|sink|dry|cool|roll [out|down|away]
    - be|get|stay|keep ready|alert|careful|quiet|still|done [_]
    - keep eye|eyes|ear|ears|watch|lookout [_]
    - make sure|certain _
    - take it|things easy
    - think|wonder|ponder [_]
    - move|carry on
    - say|tell nothing|nobody
    - report back
    - tell others
    - remember|memorise|enjoy it|them
    - brace $self
    - cross fingers
    - listen [in|out|hard]
    - duck|flinch [down]
    - take|dive [for] cover
    - sort|look|go through it|them|contents
    - walk|step|go across|over|on it|them
    - give it|them [good] home
    - use it|them as|for _
    - look|feel|be [very] pleased|smug|innocent|brave|menacing|busy
    - pretend|act _
    - get on with it
    - that|this|it should|will|ought|might|may|could|would|looks|seems|must _
    - who|you knows|never _
    - just in case
    - never mind _
    - forget|ignore [about] _
  # After a clause about a thing, each of these is about that thing.
  sensing:
    smell it: ["sniff|smell|inhale", "$have [$brief] sniff|whiff|smell"]
    examine it: ["$have [$brief] [$brief] $look", "look [closer|close]", "inspect|examine|study"]
    look in it: ["$have [$brief] $look in|inside", "look|peer|peek|peep|glance in|inside|within", "see what [is] in|inside [it|them]"]
    look under it: ["$have [$brief] $look under|underneath|beneath", "see what [is] under|underneath|beneath [it|them]"]
    taste it: ["$have [$brief] taste|lick|nibble"]
    drink it: ["$have [$brief] sip|swig|drink|gulp"]
    eat it: ["$have [$brief] bite|mouthful", tuck in]
    search it: ["$have [$brief] rummage|root|feel [$about|inside]", "rummage|root|feel $about|inside"]
  # After a clause that takes something these add nothing, and after any other they take it.
  keeping:
    - keep|take|pocket|bag|stow|stash|pack|save|carry|bring|grab it|them|one|that|lot [along|away|too]
    - keep|take|carry|bring it|them|one [along] with|on us|me|him|her
    - keep|take|save it|them|one as|for _
    - hang|hold on to it|them
    - hang|hold onto it|them
    - put|pop|stick|stuff|slip|tuck|shove|drop|stow|stash|pack|add it|them|one in|into|to $pack
    - put|tuck it|them away
    - wrap|pack|bundle it|them [up]
    - drag|pull|draw|reel|haul|bring it|them [back|over|in] to|toward|towards us|me|him|her
    - drag|pull|draw|reel|haul it|them in|closer|over
  # These acts are about where, so a place that isn't here is never passed over.
  placing: [smear, hang, spread, plug, wrap, stack, scatter, empty, bury,
            put, throw, pour, tie, give, drop, push, wedge, lower, soak, fill, block, cover, show, swap, bridge, lure, boost, shoot]
  # Nouns that, after a preposition, only mean hereabouts: "kick the bowl across the cell".
  whereabouts: [room, cell, chamber, hall, cave, cavern, place, area, distance, middle, centre, corner, side, spot, dark, darkness,
                shadows, gloom, tunnel, passage, corridor, here, there]
  # Verbs that keep a promise made with "without touching it".
  hands_off: [look, examine, study, read, smell, sniff, listen, watch, count, check, shine, search, step, jump, walk, go, pass,
              edge, creep, slip, sneak, squeeze, crawl, duck, copy, sketch, measure, throw, shoot, hold, gaze, stare, squint]
