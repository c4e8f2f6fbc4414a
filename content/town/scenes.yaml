# Scenes of the road. Most journeys bring one, and none comes again until that road has brought all that it can.
#   at      road (the default), sea or town          way     out or home, if it suits only one
#   far     only on a journey of a day or more       if      a test that must hold. `rescue` is 1 if the prize is a person
#   price   in gp, times the party's level           do      effects: see docs/effects.md
# Words can name {price}, {site}, {prize}, {patron}, {town}, {rival} and {party}.
# An option that begins with `pay` is offered only to a party that has the money.
# Those that follow from a deed are in consequences.yaml.

conditions:
  heartened: {name: heartened, good: true, lasts: night, bonus: {attack: 1, saves: 1}, text: +1 to hit and on saves until a night's sleep}
  haunted: {name: haunted, lasts: night, bonus: {saves: -2}, text: -2 on saves until a night's sleep}

town:
  scenes:
    survivor:
      way: out
      price: 10
      do:
        - ask: >-
            A man is sitting in the ditch with his back to {site}. His hair is white, and his eyebrows are still brown.
            "We were five," he says. "I can tell you where we went wrong. I only want the fare to somewhere flat."
          options:
            give him {price} gp:
              - pay: price
              - say: He draws it in the mud with a stick, and rubs it out the moment that you have seen.
              - grant: trap_sage
            walk him back to the temple:
              - say: He holds on to a sleeve the whole way, and thanks each milestone.
              - delay: 1
              - {regard: 1, of: aldith}
            leave him:
              - say: '"That''s what we did," he calls after you. "There was a man in this ditch."'

    funeral:
      way: out
      do:
        - ask: >-
            A funeral has stuck at the foot of a hill. There are three old men to carry the coffin, and the fourth is
            inside it. They look at your shoulders.
          options:
            carry the coffin:
              - dare: str
                then:
                  - say: You set him down at the top, in the wind, with the whole county below. They sing, badly, and it stays with you all day.
                  - condition: heartened
                else:
                  - say: He was a bigger man than they let on, and he goes down the hill twice.
                  - batter: 1d3
                  - {regard: 1, of: aldith}
            uncover and pass by:
              - say: When you look back they have sat down on him, and are sharing a pipe.

    pedlar:
      price: 40
      do:
        - ask: >-
            A pedlar opens her coat. It is lined with little bottles, and the rain has had the labels. "All good," she
            says, "or all but one. {price} gp, and you pick."
          options:
            buy a bottle for {price} gp:
              - pay: price
              - roll: 1d6
                results:
                  1: [{say: "It is the one. It gets out of the bottle by itself, and has to be stamped on."}, {batter: 1d3}]
                  2-3: [{say: "It is red, and smells of clean linen."}, {gift: healing_potion}]
                  4: [{say: "The cork is straining at its wire."}, {gift: strength_potion}]
                  5: [{say: "Two yellow eyes open in it, and blink."}, {gift: owl_potion}]
                  6: [{say: "She looks at the one you chose, and tries to buy it back."}, {gift: heroism_potion}]
            walk on:
              - say: She clinks away. One of the clinks is a little behind the others.

    gibbet:
      do:
        - ask: >-
            The thing in the gibbet at the crossroads has been there since last winter. "I don't complain," it says, as
            you go under. "But I should like to lie down. I know where there's something buried."
          options:
            take it down and bury it:
              - say: It weighs no more than a basket. It tells you the place as the earth goes in, and the last word is a yawn.
              - earn: 6d6
              - {regard: -1, of: hob}
              - remember: buried_the_hanged
            ask what it did:
              - say: It tells you. It takes some time, and it does the voices.
              - condition: haunted
              - grant: rumour
            keep walking:
              - say: '"No, quite right," it says. "Mind the puddle."'

    white_hart:
      do:
        - ask: >-
            A white hart is standing in the road with a poacher's wire sunk in its foreleg. There is frost on its antlers,
            though the day is mild. It has the look of something that has never before had to ask.
          options:
            free it from the wire:
              - dare: wis
                then: [{say: "It breathes once on your hands, and every ache that you have goes out like a candle."}, {heal: 2d6}]
                else: [{say: "It lets you finish, and then its nerve goes, and it leaves through the middle of you."}, {batter: 1d4}]
              - remember: freed_the_hart
            kill it for the hide:
              - say: It does not run. A furrier on the road pays you without haggling, and all the way the birds stop as you come.
              - earn: 90
              - remember: killed_the_hart
            leave it:
              - say: It watches you out of sight.

    lights:
      do:
        - ask: >-
            At dusk a line of lights comes up the road toward you, at the height of riders, with no sound of hooves. The
            grass bows ahead of them. There is just time to decide.
          options:
            stand aside and uncover:
              - say: >-
                  They are a long while passing. You see only stirrups, and the hem of something like moonlight on a river.
                  When you put your hats back on, the sun is coming up, and there is a coin in each.
              - delay: 1
              - {gift: platinum, amount: members}
            look them in the face:
              - dare: cha
                then:
                  - say: The last rider reins in, amused. You will never be able to describe her, and you will never stop trying. She drops something in the road.
                  - gift: glowstone
                else:
                  - say: They are all people that you know, as they will look on the last day of their lives. One of them nods.
                  - condition: haunted
                  - batter: 1d3
            get into the ditch:
              - say: You lie in the nettles with your eyes shut. Something very beautiful goes by.

    cart:
      do:
        - ask: >-
            A carrier's cart is on its side with the carrier under it, swearing steadily. Boxes addressed to Master Crake
            are all over the road, and one has burst.
          options:
            lift the cart:
              - dare: str
                then: [{say: "It comes up like a gate. He counts his legs, and then the boxes, and takes your names."}]
                else: [{say: "It comes up at the third try, after coming down on you at the second. He takes your names."}, {batter: 1d3}]
              - {regard: 1, of: crake}
            fill your pockets:
              - say: '"I can see your boots," says the carrier. "I''m very good on boots."'
              - earn: 10d10
              - remember: robbed_the_carrier
            send help from the next farm:
              - say: The swearing follows you for half a mile, and never uses the same word twice.

    shrine:
      way: out
      price: 10
      do:
        - ask: >-
            Delvers have made a shrine of a hollow oak. It is hung with keys, hundreds of them, left by people on their
            way down; you take yours back when you return. They chime a little. The bowl at the foot is full of silver.
          options:
            hang a key and leave {price} gp:
              - pay: price
              - say: All the keys stop moving at once, as if somebody had laid a hand on them. It is like being counted by a friend.
              - grant: blessing
            empty the bowl:
              - say: Nothing happens. For the rest of the way, very faintly, you can still hear keys.
              - earn: 8d6
              - condition: haunted
            pass by:
              - say: Some of the keys have grown into the wood.

    runaway:
      way: out
      do:
        - ask: >-
            You have been followed since the gate by a girl of twelve with a saucepan on her head. She has a bread knife,
            a candle end and her mind made up.
          options:
            march her home:
              - say: She tells you the whole way what she thinks of you. She turns out to be Nan Tolliver's niece.
              - delay: 1
              - {regard: 2, of: nan}
            post her to guard the milestone:
              - dare: cha
                then: [{say: "She salutes, with a clang, and issues you with her provisions."}, {gift: rations, amount: 2}, {remember: posted_the_girl}]
                else: [{say: "She knows when she is being got rid of, and goes home to say that you lured her."}, {regard: -1, of: nan}]
            show her your scars:
              - say: She looks for a long time, and asks whether it was worth it. Nobody answers quickly enough. She goes home.

    dice:
      price: 20
      do:
        - ask: >-
            Three drovers are dicing on a milestone, and make room. The one who is winning has remarkably long sleeves.
          options:
            stake {price} gp:
              - pay: price
              - roll: 1d6
                results:
                  1-4: [{say: "It is wonderful how close you come."}]
                  5-6: [{say: "He sneezes at the wrong moment, and the wrong dice come out."}, {earn: price * 3}]
            catch his wrist:
              - dare: dex
                then: [{say: "Five dice fall out, and a spare thumb. The other two insist that you take a share."}, {earn: price}]
                else: [{say: "There is nothing up his sleeve but arm, a great deal of it. They are all brothers."}, {batter: 1d4}]
            decline:
              - say: Behind you, somebody throws a fourteen.

    milestone:
      way: out
      do:
        - ask: >-
            You pass a milestone with a thrush on it. A little later you pass it again. The third time, the thrush has
            its head on one side, and there are footprints ahead of you that are certainly yours.
          options:
            turn your coats inside out:
              - dare: int
                then: [{say: "The road gives a twitch, like a horse with a fly, and lets you go. You feel equal to anything."}, {condition: heartened}]
                else: [{say: "Somebody's has no lining to speak of, and it doesn't count. You are let go at dawn."}, {delay: 1}]
            leave food on the stone:
              - if: carried(rations) > 0
                then:
                  - {lose: rations, amount: 2}
                  - say: '"That''s all it takes," says the thrush. "Manners. Now, as to where you''re going."'
                  - grant: rumour
            catch up with yourselves:
              - say: You run, and get near enough to see your own backs. There is one more of them than there is of you.
              - condition: haunted

    tinker:
      way: home
      if: carried(prize) == 0 and not rescue
      price: 15
      do:
        - ask: >-
            A tinker looks at your faces, and then at your packs. "No luck with {prize}? I could run you one up by
            teatime, for {price} gp. Who's to know? It's not as if anyone has seen it lately."
          options:
            buy the copy for {price} gp:
              - pay: price
              - dare: int
                then: [{say: "With your advice it comes out so well that a pilgrim buys it off you before the gate."}, {earn: price * 6}, {remember: sold_a_copy}]
                else: [{say: "It looks quite convincing, in the dusk, from behind."}, {remember: false_prize}]
            go home honestly:
              - say: '"Suit yourselves," he says. "I did the crown jewels, you know."'

    collector:
      way: home
      if: carried(prize) > 0 and not rescue
      price: 300
      do:
        - ask: >-
            A closed carriage is waiting across the road. The blind goes up an inch. "You have {prize}," says a voice like
            a drawer opening. "I will give {price} gp. It will be kept in the dark, with my others, and never be any use to anyone."
          options:
            keep your word to {patron}:
              - say: '"How fresh," says the voice. The carriage goes off. It has no horses, and you wonder that you did not notice before.'
              - regard: 1
            sell the prize:
              - forfeit: prize
              - say: The hand that takes it wears its rings outside the glove, and has room for a great many.
              - earn: price

    deserters:
      way: home
      if: gold > 50
      price: 20
      do:
        - ask: >-
            Six deserters step out of the hedge. They have let you do the climbing, their corporal explains, and would now
            like to discuss shares. Two of them have no shoes.
          options:
            give them {price} gp:
              - pay: price
              - say: The corporal had been braced for a fight, and doesn't know where to look. He asks your names.
              - remember: fed_the_deserters
            fight them:
              - dare: str
                then: [{say: "They have run from better than you, and show you how. They leave the regimental cash box."}, {earn: 5d6}]
                else: [{say: "They deserted from rather a good regiment."}, {batter: 1d6}, {forfeit: loot}]
            tell them what it was taken from:
              - dare: cha
                then: [{say: "You add that it is probably still following. The hedge closes behind them."}]
                else: [{say: "They say that they'll risk it."}, {forfeit: loot}]

    follower:
      way: home
      if: gold > 0
      do:
        - ask: >-
            Something has come out of {site} behind you. It keeps a field's length back, and stops when you stop. It is
            about as tall as a child, and it is holding out both hands.
          options:
            leave it the best of the loot:
              - forfeit: loot
              - say: It gathers the thing up, and rocks it, and goes slowly back the way it came. You had not known that it was anybody's.
              - remember: gave_it_back
            wait for it with drawn swords:
              - dare: wis
                then: [{say: "It comes on until the sun clears the trees. Then there is a little heap of grave clothes, with a pin in it."}, {gift: gem}]
                else: [{say: "You watch the road all night. It comes from the other side, and only wants to be picked up. The cold lasts for days."}, {batter: 1d6}]
            walk faster:
              - say: It stops at the town ditch. When you look from the wall, it has sat down.
              - remember: was_followed

    spring:
      way: home
      do:
        - ask: >-
            Steam is rising from behind a thorn hedge. There is a pool there, as warm as blood, with a stone face at the
            bottom that has been smiling since before there were kings.
          options:
            bathe:
              - say: You lie and watch the stars come out. Old cuts close like eyes. Nobody says anything, or needs to, until well into the next day.
              - heal: 3d6
              - cure
              - delay: 1
            dive for the offerings:
              - dare: con
                then: [{say: "It is much deeper than it looks. Close to, the face is not smiling; it is holding its breath."}, {earn: 10d6}]
                else: [{say: "It is much deeper than it looks, and much hotter."}, {batter: 1d4}]
            press on:
              - say: You look for it the next time that you pass, and there is only a hedge.

    beekeeper:
      do:
        - ask: >-
            An old woman is standing by her hives in her best black. Her husband died in the night, and the bees must be
            told or they will leave, and she finds that she can't say it.
          options:
            tell the bees:
              - dare: cha
                then:
                  - say: You knock on each hive, and say his name. The hum drops by a full tone. She gives you the jar that she had been keeping for him.
                  - gift: healing_potion
                else: [{say: "You get his name wrong. They take it badly."}, {batter: 1d2}]
            stay and dig the grave:
              - say: It is good soil, and a change to dig something that will stay shut. By evening she has told them herself.
              - delay: 1
              - {regard: 1, of: aldith}
              - {gift: rations, amount: 4}
            leave her to it:
              - say: A mile on, a swarm goes over, very high, heading west.

    stray:
      do:
        - ask: >-
            Two war dogs are lying by a heap of stones, with a helmet on top of it. They are all ribs. They have been told
            to stay.
          options:
            feed them:
              - if: carried(rations) > 1
                then:
                  - {lose: rations, amount: 3}
                  - dare: wis
                    then: [{say: "One of you thinks to say \"Dismissed.\" They look at the stones once more, and get up."}, {grant: dogs}]
                    else: [{say: "They eat, and thank you with their tails, and lie down again exactly where they were."}]
            search the cairn:
              - say: They had just enough left for that.
              - batter: 1d4
              - earn: 8d8
            leave them on duty:
              - say: Their eyes follow you. Their heads don't.

    surveyor:
      way: out
      do:
        - ask: >-
            Doctor Pellow's assistant is in a field, lowering a plumb line into a rabbit hole. He has paid out four
            hundred feet. Something has just given it two polite tugs, and he would be glad of advice.
          options:
            haul it up:
              - dare: str
                then: [{say: "The lead has been untied, and this tied on instead, with a bow."}, {gift: gem}, {regard: 1, of: pellow}]
                else: [{say: "It hauls back. You are dragged to the shoulder into the hole, and something shakes your hand."}, {batter: 1d3}]
            lend him your rope:
              - if: carried(rope) > 0
                then: [{lose: rope}, {say: "That goes down too. He writes \"deeper\" in his book, and promises to mention you."}, {regard: 1, of: pellow}]
            advise him to let go:
              - say: The line goes down the hole like a noodle, and then the reel, and after a pause his hat.

    inn:
      far: true
      price: 6
      do:
        - ask: >-
            Night finds you at an inn that is on nobody's map. The fire is lit and the table is laid for exactly your
            number. A card on the counter says {price} gp, in ink that is still wet. Nobody comes.
          options:
            leave {price} gp and stay:
              - pay: price
              - say: You have never slept so well. You wake in a ring of old foundations, with your boots cleaned.
              - heal: 2d6
              - grant: blessing
            stay without paying:
              - say: You have never slept so well. The bill is taken while you do, in something other than money.
              - batter: 1d4
              - condition: haunted
            sleep in the rain:
              - say: Toward midnight, one at a time and sadly, the windows go dark.

    giant:
      far: true
      do:
        - ask: >-
            The ridge that you have been walking toward all morning turns its head. It is the last of the hill giants, with
            birches growing on her. She asks, in a voice that you feel in your knees, whether the ice has gone yet.
          options:
            tell her that it has:
              - say: >-
                  "Then the others will be along," she says, and looks south, and you haven't the heart. She picks something
                  out of her hair for your trouble.
              - {gift: gem, amount: 2}
              - condition: haunted
            stay and tell her everything:
              - say: It takes all night. She is quiet for a time, and then asks what a town is like. She knew {site} when it was being dug.
              - delay: 1
              - grant: trap_sage
              - condition: heartened
            keep very still:
              - say: '"Not yet, then," she says, and is a ridge.'

    battlefield:
      far: true
      do:
        - ask: >-
            The road crosses an old battlefield, and the fog has brought them out. Two armies stand in the barley up to their
            waists. A herald with no jaw holds out a slate to you, on which is written WHO WON?
          options:
            say that it was a draw:
              - dare: cha
                then: [{say: "There is a sound like a long breath. They stack arms, and go under. The herald leaves you his flask."}, {gift: heroism_potion}]
                else: [{say: "Neither side will have that. They start again, with you in the middle."}, {batter: 1d6}]
            say that nobody remembers:
              - say: The slate is passed back along the ranks. It takes a long time, and you have to watch it go.
              - condition: haunted
              - remember: told_the_dead
            go round by the lanes:
              - delay: 1

    drowned_bells:
      at: sea
      do:
        - ask: >-
            The wind drops, and the sea goes as clear as gin. Ten fathoms down there are streets, and a market, and people
            looking up. The top of their steeple is just under the keel, with a golden cock on it.
          options:
            dive for the weathercock:
              - dare: con
                then: [{say: "It comes off in your hands. Far below, somebody shakes a fist."}, {earn: 150}]
                else: [{say: "The bell strikes while you are beside it."}, {batter: 1d8}]
            wave:
              - say: A child waves back, and is pulled indoors.
              - condition: heartened

    castaway:
      at: sea
      do:
        - ask: There is a man on a hen coop, a long way from anything. The captain says that the sea has paid for him, and it is bad luck to rob her.
          options:
            put about for him:
              - say: It takes a day to beat back. He has nowhere in particular to be, and says that he can use a sword.
              - delay: 1
              - grant: henchman
            sail on:
              - say: He doesn't shout. He lifts his hat.
              - condition: haunted

    leviathan:
      at: sea
      price: 15
      do:
        - ask: An eye opens in the water alongside. It is somewhat longer than the ship. The crew have begun, very quietly, to pass a hat.
          options:
            put in {price} gp:
              - pay: price
              - say: The hat goes over the side. The eye closes, and a swell lifts you gently toward where you were going. A grey lump is left on deck.
              - gift: panacea
            stare back:
              - dare: wis
                then: [{say: "For a moment you know what it knows, and the deepest dungeon is a scratch in a tabletop."}, {condition: heartened}]
                else: [{say: "It blinks. The ship is some time coming down."}, {batter: 1d6}]
