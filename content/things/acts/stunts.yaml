# The general rulings for what no other rule covers: four kinds of stunt in a fight, and four of gesture at a meeting.
# words/cues.yaml sorts a line into one of them, and moving.yaml explains the keys. Each is easier with a fitting thing.

things:
  acts:
    hinder:
      words: [hinder, hamper]
      help: Any trick to spoil a foe's next blow. Something long, soft or gritty helps.
      rules:
        - {it: foe, here: chase, refuse: &running ["You would have to turn and fight for that."]}
        - it: foe
          with: long|cord|soft|powder|hollow|flame|shiny|heavy, named
          check: dex
          harder: -7
          risk: &floor "{who} will end up on the floor"
          say: ["{who} brings {tool} into it, and {it} {has} no answer to that."]
          do: [{occupants: [{hamper: dazed, victims: 1}, {hamper: blinded, victims: 1}]}]
          failed: ["{it} bat{s} {tool} aside, and {who} goes with it."]
          fails: &sprawl [{hamper: prone}]
        - it: foe
          check: dex
          harder: -5
          risk: *floor
          say: ["It is in no fencing manual, but {who} brings it off.", "{who} fights dirty, and {it} {is} not ready for it."]
          do: [{occupants: [{hamper: dazed, victims: 1}, {hamper: prone, victims: 1, save: paralysis}]}]
          failed: ["{it} {has} seen that one before.", "{who} overreaches, and {it} step{s} aside."]
          fails: *sprawl
        - &no_foe {it: any, refuse: ["That is for a foe, and {it} {is} none."]}

    frighten:
      words: [frighten, terrify, daunt]
      help: Put a foe to flight by a show. Fire, noise or a trophy helps.
      rules:
        - {it: foe, here: chase, refuse: *running}
        - {it: mindless, refuse: ["{it} {has} nothing to be frightened with."]}
        - it: foe
          with: flame|instrument|bone|holy|metal, named
          check: cha
          harder: -4
          risk: &open "{who} will be left off balance"
          say: ["{who} comes on with {tool}, like something out of a bad dream."]
          do: &scared [{occupants: [{hamper: dazed, victims: 1}, {rout: true, victims: 1, save: spell}]}]
          failed: &unmoved ["{it} {is} not impressed, and {who} has run out of breath."]
          fails: &dazed [{hamper: dazed}]
          contact: afar
        - {it: foe, check: cha, harder: -1, risk: *open, say: ["{who} makes a dreadful show of it, and {it} falter{s}."], do: *scared, failed: *unmoved, fails: *dazed, contact: afar}
        - *no_foe

    protect:
      words: [protect, stand in front of, stand over]
      help: Put yourself between a friend and the next blows. A shield helps.
      rules:
        - it: member, not dead
          here: fight
          with: broad|shield, named
          check: str
          harder: -9
          risk: *open
          say: ["{who} gets {tool} between {it} and the worst of it."]
          do: [{aid: covered}]
          failed: &late ["{who} is a step too late, and on the wrong foot."]
          fails: *dazed
        - {it: "member, not dead", here: fight, check: str, harder: -6, risk: *open, say: ["{who} hauls {it} back, and steps into the gap."], do: [{aid: covered}], failed: *late, fails: *dazed}
        - {it: "not foe", instead: {act: guard}}

    set_up:
      words: [outwit, outmanoeuvre]
      help: Draw a foe's guard, so that everyone's next blow is the surer. Something to catch the eye helps.
      rules:
        - {it: foe, here: chase, refuse: *running}
        - it: foe
          with: shiny|flame|soft|food|coin, named
          check: dex
          harder: -5
          risk: *open
          say: ["{it} follow{s} {tool} for a moment too long. There is an opening for all of you."]
          do: &opened [{aid: opening}]
          failed: &watched ["{it} turn{s} with {who}, step for step."]
          fails: *dazed
          contact: afar
        - {it: foe, check: dex, harder: -2, risk: *open, say: ["{who} gets round the guard of {it}. There is an opening for all of you."], do: *opened, failed: *watched, fails: *dazed, contact: afar}
        - *no_foe

    backstab:
      words: [backstab]
      help: Work round behind a foe in the press, and strike where no shield is.
      rules:
        - {it: foe, here: chase, refuse: *running}
        - {it: foe, here: encounter, instead: {verb: ambush}}
        - it: foe
          check: dex
          harder: -4
          risk: the round will be wasted
          say: ["{who} slips out of the press, and {it} {is} looking the other way."]
          do: [{aid: behind}]
          failed: *watched
        - *no_foe

    parry:
      words: [parry]
      help: Strike no blow this round, and be harder to hit for the next three.
      rules:
        - {it: any|none, with: any|none, here: fight, say: ["{who} strikes no blow, and gives everything to staying whole."], do: [{aid: covered, thing: tool}], contact: none}
        - {it: any|none, with: any|none, refuse: ["Nobody is striking at you just now."]}

    first_aid:
      words: [staunch, stanch]
      help: Tend somebody's wounds.
      rules:
        - {it: "member, not dead", instead: {verb: bind}}
        - {it: any, refuse: ["{it} {is} past the help of a bandage."]}

    courtesy:
      words: [pay court to, curtsy to]
      help: Show those whom you have met some manners.
      rules:
        - &blind {it: mindless, refuse: ["It would be lost on {it}."]}
        - it: speaks
          here: encounter
          check: cha
          harder: -4
          risk: it will be taken for mockery
          say: ["{who} does it handsomely, and {it} unbend{s} a little."]
          do: &warmer [{sway: 1}]
          failed: ["It seems to mean something else down here."]
          fails: &colder [{sway: -1}]
          contact: none
        - {it: beast, instead: {act: peace}}
        - &no_meeting {it: any, refuse: ["That is for a meeting, before it has come to blows."]}

    gift:
      words: [make gift to]
      help: Give those whom you have met something of yours. What is worth having helps.
      rules:
        - *blind
        - {it: foe, here: encounter, with: "food, carried, gear, named", instead: {verb: offer, target: none, using: food}}
        - {it: foe, here: encounter, with: "coin, carried, named", instead: {verb: offer, target: none, using: gold}}
        - it: beast
          here: encounter
          with: food|bone|flesh, portable, not vital, named
          check: wis
          harder: -8
          risk: it will be taken for a threat
          say: ["{who} sends {tool} gently across the floor, and {it} fall{s} on it."]
          do: &given [{use_up: tool}, {sway: 1}]
          failed: ["{it} start{s} back from {tool}."]
          fails: &slighted [{sway: -1, short_of_blows: true}]
          contact: none
        - {it: beast, refuse: ["{it} would care for nothing but food."]}
        - it: speaks
          here: encounter
          with: precious|magic|weapon|food|drink|oil, carried, not vital, named
          check: cha
          harder: -8
          risk: &slight it will be taken for a slight
          say: ["{who} holds out {tool}, and {it} know{s} a good thing when {they} see{s} one."]
          do: *given
          failed: &spurned ["{it} look{s} at {tool}, and wonder{s} what you are keeping back."]
          fails: *slighted
          contact: none
        - {it: speaks, here: encounter, with: "carried, not vital, named", check: cha, harder: -2, risk: *slight, say: ["{it} accept{s} {tool}, for the thought."], do: *given, failed: *spurned, fails: *slighted, contact: none}
        - {it: foe, here: encounter, refuse: ["It would have to be something of your own that you can spare."]}
        - *no_meeting

    peace:
      words: [make peace with]
      help: Show those whom you have met that you mean no harm.
      rules:
        - *blind
        - it: foe
          here: encounter
          check: wis
          harder: -4
          risk: it will be taken for weakness
          say: ["{who} keeps every movement slow and plain, and {it} ease{s} a little."]
          do: *warmer
          failed: ["{it} see{s} only that your guard is down."]
          fails: *colder
          contact: none
        - *no_meeting

    dare:
      words: [show off to, square up to]
      help: Win the respect of those whom you have met by a show of strength.
      rules:
        - *blind
        - it: foe
          here: encounter
          check: str
          risk: it will be taken up
          say: ["{who} makes it look easy, and {it} think{s} again."]
          do: *warmer
          failed: ["{it} {has} seen better, and would like to prove it."]
          fails: *colder
          contact: none
        - *no_meeting

prose:
  refused.gesture_unseen: They have not noticed you, and it would be lost on them. To show yourselves, talk.
  refused.gesture_stale: They have seen you do that. It will take something else to move them.
  thing.filch_risk: they will see
  thing.filch_seen: ["{who} has a hand halfway there when every head turns."]
  refused.gesture_lost: They are in no state to appreciate it.
