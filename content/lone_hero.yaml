# How the prose that is written for a company reads for a party of one. Whole phrases, the longest first.

threat:
  alone:
    wording:
      "You wash, one after another": You wash
      "at it, one after another": at it
      "You take it one at a time": You take it a step at a time
      "You take it in turns, ten steps each": You take it ten steps at a time
      "one at a time, with the rest shuffling back and forth": "inch by inch, shuffling back and forth"
      "You go over one at a time, lying": You go over lying
      "under it one at a time": under it
      "You go one at a time, each on a different prayer": "You go, on a prayer"
      "You go one at a time, on": You go on
      "You go through one at a time, with your hoods up": You go through with your hood up
      "beat one another": beat yourself
      "go under one at a time, with fewer holding it each time": roll under as it drops
      "upright, one at a time": upright
      "one of you at a time": you
      "through one by one, each with a shove from behind": through
      "in single file with": with
      "hand in hand, on": "on"
      "back to back": backward
      "hand one another over": scramble over
      "brush one another down": brush yourself down
      "hand each other under": wriggle under
      "count each other by touch": count your limbs by touch
      "speaking to each other": speaking to yourself
      "the cut ends off each other": the cut ends off yourself
      "and the rest of you pick": and you pick
      "and the rest of you tread": and you tread
      "while the rest of you stare": without blinking
      "and the rest of you are Other Villagers": and nobody looks twice
      "it is the rest of you who are": it is the room that is
      "and hands each of you up after": and hauls the pack up after
      "smells as the rest of you do": smells of the road
      "and waves the others over": and goes back for more
      "and shows everyone where": and marks where
      "You sit with your backs to the wall, and pass the water along": "You sit with your back to the wall, and drink a little water"
      "Nobody says much": It is very quiet
      "share a crust": gnaw a crust
      "with a swallow left for each of you": with a swallow left
      "You all blink together": You blink
      "Nobody has to keep watch, and you all do": "You need not keep watch, and you do"
      "The last of you falls": You fall
      "Between you, you have": You have
      "None of you has the skill": You haven't the skill
      "None of you has died": Nobody has died
      "None of you needs": You don't need
      "None of you can": You can't
      "takes none of you": does not take you
      "One of you stands in the pan while the rest go": You weight the pan and go
      "One of you stands": You stand
      "One of you thinks": You think
      "One of you went": You went
      "One of you could": You could
      "one of you listens": you listen
      "one of you mutters": you mutter
      "one of you strolls": a gap comes. You stroll
      "one of you is": you are
      "one of you ever": you ever
      "one of you had": you had
      "tastes one of you": tastes you
      "any one of you": you
      "Each of you has": You have
      "each of you has": you have
      "each of you remembers": you remember
      "each of you": you
      "all of you": you
      "You all": You
      "you all": you
      "Everyone takes": You take
      "Everyone is the weaker": You are the weaker
      "Everyone looks": You look
      "get everyone back": get back
      "yourselves": yourself
      "your skins": your skin
      "your heads": your head
      "your faces": your face
      "each of your faces": your face
      "your backs": your back
      "your backs, noses": "your back, nose"
      "your chests": your chest
      "the backs of your necks": the back of your neck
      "your necks": your neck
      "your mouths": your mouth
      "your stomachs": your stomach
      "your names": your name
      "your names and descriptions": your name and description
      "your voices": your voice
      "the tops of your voices": the top of your voice
      "your packs": your pack
      "your hats": your hat
      "Your shadows all lean": Your shadow leans
