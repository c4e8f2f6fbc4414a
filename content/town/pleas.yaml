# Somebody who needs one prize brought home in time. One plea is open at once, and none is made twice.
#   days        how long they can wait, besides the walk there and back
#   waiting     what the town's folk say meanwhile, in turn
#   speaker, called, pleads   who can be talked to about it, their other names, and what they say in turn
#   helped, failed         effects, worked when word comes
#   if_helped, if_failed   a line for the campaign's ending
# Lines can name {site} and {prize}.

town:
  pleas:
    sedge_end:
      who: the children of Sedge End
      words: [children, sedge end, village, sleepwalkers]
      speaker: the woman from Sedge End
      called: [woman, children]
      pleads:
        - "Mine is the one in front. She's five. She's never been to {site}, and she knows the way."
        - "Bring {prize} out where it has company, and perhaps it will leave off calling them."
        - "No, I won't sit down. If I sit I'll sleep, and then who's to follow them?"
      days: 14
      text: >-
        A woman from Sedge End is going from door to door. The children there have begun to walk in their sleep, all
        the same way, toward {site}, and each night they get a little farther. They say that {prize} is lonely.
      waiting:
        - They've taken to tying the children to the bedposts at Sedge End. The little ones undo each other's knots without waking.
        - The Sedge End children got as far as the ford last night. Their mothers walk behind with lanterns. It's no good calling.
      helped:
        - say: >-
            A cart comes in from Sedge End, full of children, all quarrelling. They slept until noon on the day that
            {prize} saw the sun, and remember nothing. The smallest has been told to give you something, and won't let go of it.
        - gift: luck_potion
        - {regard: 1, of: aldith}
      failed:
        - say: >-
            Word comes from Sedge End. There was a fog, and the mothers lost sight of them for no longer than it takes
            to trim a lantern. Eleven sets of small footprints go up to the door of {site}, walking easily, in pairs.
        - {regard: -1, of: aldith}
      if_helped: The children of Sedge End grew up loud and ordinary, and are tired of being told about you.
      if_failed: Nobody lives at Sedge End now. The doors were all left open, in case.

    tam:
      who: Tam Furlong
      words: [tam, furlong, ploughboy, hanging, gallows]
      speaker: Tam's mother
      called: [tam, furlong, ploughboy, mother, carpenter]
      pleads:
        - "He can't have sold it abroad. He doesn't know where abroad is."
        - "If {prize} is still in {site}, then he never took it. You have only to fetch it, and show them."
        - "They let me take him his dinner. He asks whether the lamb got home."
      days: 12
      text: >-
        They are building a gallows in the square for Tam Furlong, a ploughboy, who is said to have stolen {prize} and
        sold it abroad. He says that it has never left {site}, and that he only went in after a lamb. His mother is
        holding the nails for the carpenter, so as to be near.
      waiting:
        - Tam Furlong has asked who'll see to his horses. It's all he asks. The magistrate calls it hardness of heart.
        - The carpenter's been making that gallows as slowly as he knows how. He's started carving leaves on it.
      helped:
        - say: >-
            The magistrate has looked at {prize} from every side, and can find no way round it. Tam Furlong comes out
            blinking, shakes each of you by the hand, and goes away. An hour later he is back, leading all that he owns.
        - grant: mule
        - {regard: 1, of: nan}
      failed:
        - say: >-
            They hanged Tam Furlong at eight, in a light rain. He looked up the road until the last, having heard that
            some people might be coming. Afterwards the carpenter broke up the gallows, and then his tools.
        - {regard: -1, of: nan}
      if_helped: Tam Furlong farms forty acres, and has named a horse after each of you.
      if_failed: Tam Furlong was pardoned in the end. His mother keeps the paper in a jug.

    ferrywife:
      who: Annis the ferryman's wife
      words: [annis, ferryman, ferrywife, stone]
      speaker: the ferryman
      called: [annis, wife, ferrywife]
      pleads:
        - "One finger, she put on it. Who hasn't touched something, at twelve?"
        - "Get {prize} out of {site} and into the sun. That's all the sages could tell me, and it cost me the second boat."
        - "She can hear you. Say something cheerful. I've run out."
      days: 16
      text: >-
        The ferryman has wheeled his wife into the square on a barrow. As a girl she crept into {site} for a dare, and
        laid one finger on {prize}. This spring the finger turned to stone. It has reached the shoulder, and the sages
        think that only daylight on the thing itself will stop it.
      waiting:
        - It's got to Annis's collarbone. She says it doesn't hurt. She says it's very peaceful, and that's what frightens him.
        - Annis has had herself turned to face the river, while she can still be asked. She's practising an expression.
      helped:
        - say: >-
            The ferryman comes at a run. It fell off her in the night, he says, like the shell off an egg, and she has
            been up since four, scratching. He has brought a piece. The apothecary grinds it, and goes very quiet, and bottles it for you.
        - gift: stoneskin_potion
        - {regard: 1, of: pellow}
      failed:
        - say: >-
            There is a new statue at the ferry steps, of a woman about to say something. The ferryman has built a little
            roof over it. On cold mornings, he says, there is still a mist in front of the mouth.
      if_helped: Annis works the ferry herself these days, and will not take your money.
      if_failed: The stone woman still stands at the ferry steps. Somebody changes her shawl with the seasons.

    wells:
      who: the people of Nether Coombe
      words: [nether coombe, coombe, well, voice]
      speaker: the reeve
      called: [reeve of Nether Coombe]
      pleads:
        - "We asked it how long we had. It said that it didn't like to hurry us."
        - "Take {prize} out of {site}, and he'll drop off again. So the well says, and it has never lied about the water."
        - "We all go about in our stockings now. We've sent the smith away."
      days: 18
      text: >-
        The reeve of Nether Coombe has walked all night to say that there is a voice in their well. It is perfectly
        polite. It says that {prize} must be taken out of {site}, where it is keeping somebody awake; or else the
        somebody will get up, and Nether Coombe is on his chest.
      waiting:
        - The ground at Nether Coombe goes up and down now. About an inch, four times a minute. They've stopped making butter; it makes itself.
        - The voice in the Coombe well has started counting. It apologised first.
      helped:
        - say: >-
            The reeve of Nether Coombe is back. The well said "Thank you," and then there was a long sigh that blew the
            bucket over the church, and the whole valley settled a foot. The bucket came down full of these.
        - {gift: gem, amount: 3}
        - {regard: 1, of: hob}
      failed:
        - say: >-
            At dawn every dog in town howls once. A carter comes in at noon, and has to be lifted down. The hill behind
            Nether Coombe has turned over, he says, the way that you would in bed. There is a fine new lake.
        - {regard: -1, of: hob}
      if_helped: At Nether Coombe they go about in felt slippers, and the harvests are wonderful.
      if_failed: In dry summers you can see the weathercock of Nether Coombe, a yard under the water.
