# How the town and the road are told. A list holds variants of one line.

prose:
  prompt.town: What do you do in town?
  prompt.bargain: Will you pay?
  prompt.retire: Retire for good?
  prompt.road: Pay, press on, or go the long way?
  refused.not_now.town: That is for the dungeon. In town you can "resupply", "visit" a place, "talk to" somebody, "buy", "sell" or "set out".
  refused.not_now.bargain: First say "pay" or "no thanks".
  refused.not_now.retire: First say "retire" or "no thanks".
  refused.not_now.road: First say "pay", "press on" or "go the long way".
  refused.no_campaign: That is for a campaign. Start one with "solo play --campaign".

  campaign_begun: "{town}\n{character}\n{aim} \"visit gate\" lists the dungeons; those of depth 1 are the place to start."
  town_reached: "{town}, day {day}"
  place_visited: "The {name}. {look}"
  ware_listed: "{name}, {price:,} gp. {benefit}"
  ware_listed.upkeep: "{name}, {price:,} gp and {more} a week. {benefit}"
  ware_listed.daily: "{name}, {price:,} gp and {more} a day. {benefit}"
  ware_listed.stock: "{name}, {price:,} gp ({more} in stock). {benefit}"
  arms_listed.weapon: "{name}, {price:,} gp: {figure} damage, weighs {weight}"
  arms_listed.armour: "{name}, {price:,} gp: AC {figure}, move {move:+}, weighs {weight}"
  arms_listed.shield: "{name}, {price:,} gp: counts against {figure} a round, weighs {weight}"
  goods_listed: "In gp: {goods}."
  site_listed.near: "{title}: {size}, depth {depth}{threat}, {where}. An hour's walk."
  site_listed.foot: "{title}: {size}, depth {depth}{threat}, {where}. {days} day{days:s} each way, and {food} gp of food."
  site_listed.caravan: "{title}: {size}, depth {depth}{threat}, {where}. {days} day{days:s} each way by caravan, and {food} gp of food."
  site_listed.ship: "{title}: {size}, depth {depth}{threat}, {where}. {days} day{days:s} each way by ship, and {food} gp of food."
  site_listed.won: "{title}: {size}, depth {depth}{threat}, {where}. You have had its prize."
  site_found: "There is talk of another place {where}: {title}."

  money_moved.paid: "{what}: {amount:,} gp, which leaves {funds:,}."
  money_moved.paid.upkeep: "Upkeep of the {what}: {amount:,} gp."
  money_moved.paid.wages: "Wages: {amount:,} gp."
  money_moved.paid.food: ""
  money_moved.paid.tolls: "That cost {amount:,} gp."
  money_moved.paid.bank: "The bank's fee is {amount:,} gp."
  money_moved.paid.tax: "The crown takes {amount:,} gp."
  money_moved.paid.shares: "The henchmen's share is {amount:,} gp."
  money_moved.paid.lodging: "Beds and supper come to {amount:,} gp, leaving {funds:,}."
  money_moved.paid.thieves: "{amount:,} gp is gone. The counting house would have kept it safe."
  money_moved.received: "{what}: sold for {amount:,} gp. You have {funds:,}."
  money_moved.received.savings: "Between you, you have {amount:,} gp."
  money_moved.received.loot: "The loot fetches {amount:,} gp."
  money_moved.received.patron: "Your patron adds {amount:,} gp for the prize."
  debt_stands: "You still owe {amount:,} gp in tax and shares. It will come out of whatever you sell."
  banked.deposited: "You bank {amount:,} gp, and have {bank:,} there. Bills are paid from it when the purse is empty."
  banked.withdrawn: "You draw out {amount:,} gp, leaving {bank:,}."

  purchased: ""
  purchased.now: You have the {name}.
  purchased.ordered: "That will take {days} day{days:s}."
  purchased.working: "You spend {days} day{days:s} at the bench."
  purchased.made: The work comes out well.
  purchased.spoilt: On the last night, somebody gets in at the window and takes the lot.
  purchased.delivered: "Word comes about the {name}."
  purchased.waiting: "Nobody can lift {name}, so that waits in town until someone can."
  holding_lost.expired: Your time is up on the {name}.
  holding_lost.unpaid: You cannot pay for the {name}, and must do without from now on.
  holding_lost.used: That is the end of your {name}.
  holding_lost.mishap: In the confusion you lose the {name}.
  town_news.barn: You cannot pay for beds, and sleep in a barn. Wounds only half mend there.
  town_news.charity: A novice runs after you with a few torches from the poor box.
  town_news.thieves: The floorboard in your lodgings has been lifted.
  town_news.purse_left: Your purse stays under a floorboard at your lodgings. Down there, you can spend only what you find.
  shields_lacking: "No shield for {who}. The armoury sells them."
  town_news.short: The money does not stretch to all of the usual kit.
  town_news.declined: You think better of it.
  town_news.square: You go back to the square.
  town_news.changed: The place has not stood still while you were away.
  town_news.recalled: "You go over what you were told:"
  town_news.back_door: Your guide leads you round to a way in that few people know.

  lore_learned.signature: "The builders of {title} knew one trap: the {first}, set off by {second:a}. Wherever it waits, you will see these signs: {third}."
  lore_learned.signature.none: "The sage has been through the builders' accounts for {title}, and they had no favourite trap."
  lore_learned.challenge: "Of {title}, the sage says this. {first}"
  lore_learned.challenge.source: "Of {title}, the sage says this. {first} Look for its source in the {second}."
  lore_learned.rumour.cache: "They say that someone dropped a full purse in the {first} of {title}, and did not stop to pick it up."
  lore_learned.rumour.trap: "A man whose cousin came back from {title} says to beware the {first}, and to watch for the {second}."
  lore_learned.rumour.secret: "They say that the {first} of {title} has one more door than it shows."
  lore_learned.bribe: "Word comes back from {title} that some of the {first} will be looking the other way."
  lore_learned.bribe.wasted: "Your go-between finds nobody left in {title} to bribe, and keeps the money for his trouble."

  company_changed.joined: "{who} joins you as a partner, with this reference: \"{about}\""
  company_changed.hired: "{who} takes your shilling, and offers this reference: \"{about}\""
  company_changed.quit: "{who} has remembered a sick aunt, and will not be coming again."
  company_changed.dismissed: "{who} is paid off, and does not look sorry."
  company_changed.raised: "{who} sits up, asks what day it is, and will never talk about the rest."
  company_changed.grumbles: "{who} has not been paid, and mentions it."
  company_changed.pleased: "{who} bites the coin, and thinks the better of you."
  gear_worn_out: "{who}'s {item} does not survive the training."

  sung.opening: "Come all you folk of {title}, and put your tankards down,\nAnd I will sing {party}, the wonder of the town."
  sung.prize: "They went below at {title}, where no one goes for fun,\nAnd carried {what} up to see the sun."
  sung.slain: "At {title} there were {count} who stood to bar the way;\nI'd give you all their names, but they have nothing more to say."
  sung.traps: "The builders down at {title} were cunning, I'll be bound,\nBut count the traps they hid there: {count} of them were found."
  sung.gold: "From {title} they brought away {count:,} in gold,\nAnd that is just the figure that the taxman has been told."
  sung.dead: "Now drink to {what}, who stayed behind in {title}, in the cold,\nAnd had as good a right as they to sit here and grow old."
  sung.close: "So here's to {party}, and long may they go down,\nAnd longer may they climb back up, and spend it in the town."

  journey_begun.near: You walk out to {place}.
  journey_begun.out: "You set out for {place}, {days} day{days:s} away."
  journey_begun.near_home: You start back for {place}, an hour away.
  journey_begun.home: "You turn for {place}, {days} day{days:s} away."
  hungered: There is nothing to eat, and no money to buy any. Everyone is the weaker for it.
  hazard_met: "{hazard} You can pay {toll:,} gp, lose {detour} day{detour:s} going round, or take your chances."
  hazard_passed.told: "{outcome}"
  hazard_passed.detour: "You go the long way, and it costs {amount} day{amount:s}."
  hazard_passed.hurt: "{outcome} Everyone takes {amount} damage."
  hazard_passed.robbed: "You have lost {outcome}."

  townsperson_seen.here: "{name}, the {role}, is here."
  townsperson_seen.met: "{name} is the {role}. {about}"
  townsperson_said: "{name} says, \"{words}\""
  townsperson_said.gesture: "{name} {doing}. \"{words}\""
  townsperson_said.more: "\"{words}\""
  townsperson_said.at_gate:
    - "{name} catches you at the gate. \"{words}\""
    - "{name} walks with you as far as the first milestone. \"{words}\""
    - "You are strapping up the packs when {name} comes by. \"{words}\""
  townsperson_said.waiting:
    - "{name} has been watching the road. \"{words}\""
    - "{name} finds you before your boots are off. \"{words}\""
  townsperson_said.handed:
    - "You bring {doing} to {name}. \"{words}\""
    - "You unwrap {doing} in front of {name}. \"{words}\""
  townsperson_said.reunited: "You bring {doing} through the gate, and {name} is there with a blanket. \"{words}\""
  regard_changed.better: "{name} thinks the better of you."
  regard_changed.worse: "{name} thinks the worse of you."
  recounted: "{words}"
  remarked: "{who} says, \"{words}\""
  deadline.plea: "To help {who}, bring {prize} home from {title} by day {day}."
  deadline.in_time: "You are in time. A rider goes off at once with the news for {who}."
  deadline.race: "{who} will have {prize} out of {title} by day {day}, unless you set out first."
  deadline.beaten:
    - "{who} got to {title} in time to admire your footprints."
    - "{who} are telling everyone that they had never really wanted {prize}."
    - "{who} had got as far as loading the cart for {title}. They are unloading it after dark."
  deadline.outdone: "There is nothing left to go to {title} for."
  road_felt.delayed: "It costs you {amount} day{amount:s}."
  road_felt.battered: "{what}: {amount} damage."
  road_felt.gift: "You now have {what}."
  road_felt.forfeit: "You no longer have {what}."
  road_felt.granted: "It earns you what you would otherwise pay for ({what}). {benefit}"
  road_felt.instead: "You are provided for already, and it comes to a few coins instead."
  money_moved.paid.chance: "That cost {amount:,} gp."
  money_moved.received.chance: "You are {amount:,} gp the richer."
  money_moved.received.prize: "You are paid {amount:,} gp."
  ledger.chance: chance meetings
  ledger.prize: prizes
  label.square: square
  label.some_prize: the prize
  label.some_patron: your patron
  label.some_rival: another company

  # Each follows "you". A delve's own deeds are under `exploit`.
  deed.won_prize: "brought home {prize}"
  deed.lost_prize: "had {prize} in your hands, and came home without it"
  deed.false_prize: "came back with a copy of {prize}"
  deed.lost_member: "left {whom} behind in the dark"
  deed.beat_rival: "got in ahead of {whom}"
  deed.outdone: "let {whom} walk off with {prize}"

  # What any of the town's folk may say. The variants come in turn.
  town_talk.folk: ["{name} is our {role}, at the {place}, and as honest as that trade allows. I'll say no more."]
  town_talk.site: ["{site}? It's {where}. {story} It's {patron} who wants {prize} out of it.", "Ask {patron} about {site}. I keep away from it."]
  town_talk.site.won: ["That's over and done with. People have started grazing sheep by {site} again.", "Let {site} lie. You've had the best of it."]
  town_talk.site.mine: ["{story} That's all I have, except that it's {where} and I still want {prize}."]
  town_talk.site.hint: ["I wouldn't pass this on to just anyone, and I can't swear to it.", "Since it's you, here's what I was told."]
  town_talk.rescue.asks:
    - "It's about {prize}, down in {site}. I was asked to find somebody to go, and I have been putting off asking you."
    - "There's a place still laid for {prize}, and a purse that goes with it. It's {site}. I wouldn't leave it long."
  town_talk.rescue.thanks: ["Alive. I had got the other speech ready, you know. I had it by heart.", "Stand back, all of you, and let there be some air. There. That's the sky. It's been here all the time."]
  town_talk.rescue.empty: ["You didn't hear anything, I suppose? No. They say that it's hard to tell, down there."]
  town_talk.rescue.lost: ["Out in the daylight, and then you lost a living soul between there and here. Go away for a while."]
  town_talk.rescue.forged: ["That isn't {prize}. It's very like. Look at its shadow, and then take it back where you found it."]
  town_talk.no_work: ["Not from me. There's {site}, for {patron}. Or ask round: {names:or}."]
  town_talk.no_word: ["No word yet of {whom}. You did what could be done. Give it a day or two."]
  town_talk.deed: ["Everyone has heard about {site}, and how you {deed}.", "There's a story going round about {site}: that you {deed}.", "I had it from a carter that you {deed}. That was {site}, wasn't it?"]
  town_talk.us.cold: ["You asked what I think of you. I'd sooner not say it indoors.", "I've been wrong about people before. I don't believe I am now."]
  town_talk.us.civil: ["I haven't made up my mind about you. Ask me again in the autumn.", "You've lasted longer than some. That's as far as I'll go."]
  town_talk.us.warm: ["I speak up for you, when it's needed. It's needed less than it was.", "I find that I listen for the gate, the days you're due."]
  town_talk.plea.gone: "They have gone home to wait, and there is no word yet of {whom}."
  town_talk.rivals.racing: ["You find {rival} packing. They sit on the map until you have gone.", "{rival} wish you the best of luck, somewhere else."]
  town_talk.rivals.idle: ["{rival} are between ventures, and would like to know where you are going next.", "{rival} nod to you, as to people who have not died yet."]
  refused.which_townsperson: "You can talk to {names:or}."
  refused.no_townsfolk: Nobody here has time for anything but business.

  retirement_asked: "You are worth {wealth:,} gp. Retiring ends the campaign."
  retired: "{names} hang up the lantern. {ending}"
  campaign_summed: "{days} day{days:s}, {delves} delve{delves:s}, {prizes} prize{prizes:s} and {wealth:,} gp."
  fallen_named: "{who}, killed by {cause} in {place}, on day {day}."

  refused.cannot_afford: "That costs {price:,} gp, and you have {funds:,}."
  refused.cannot_carry_purchase: "Nobody could carry {item}. Sell something first."
  refused.purse_holds: "The purse holds {most:,} gp."
  refused.bank_holds: "You have {most:,} gp in the bank."
  refused.which_site: Say which dungeon. "region" lists them.
  refused.which_place: You can visit the {places:or}.
  refused.could_not_use: "{who} could not use {item}."
  refused.not_for_sale: Nobody here is selling that.
  refused.one_at_a_time: That is bought one at a time.
  refused.sold_out: "{name}: {left} left this week."
  refused.held_already: You already have the {name}.
  refused.needs_first: "For the {name} you first need the {givers:or}."
  refused.needs_prizes: "That takes {needed} prizes brought home, and you have brought {prizes}."
  refused.needs_maker: "None of you has the skill for it ({maker})."
  refused.needs_ingredients: "That takes {needed} trap ingredient{needed:s}. The apothecary sells them."
  refused.needs_passage.ship: "{title} is over the water. Buy passage or a ship at the harbour."
  refused.needs_passage.caravan: "{title} is too far to reach alone. Buy caravan passage at the stables."
  refused.no_need_of_it: None of you needs the {name}.
  refused.not_ready_to_train: That takes someone with the experience for a new level.
  refused.party_is_full: A party can't be more than {most}.
  refused.enough_partners: The partnership is of {most}, and is full. You could hire a henchman.
  refused.only_henchmen: Only a henchman can be dismissed, and not the last of you.
  refused.nobody_to_raise: None of you has died in the last {days} days.
  refused.no_henchmen_to_please: You have no henchman who could be any more loyal.
  refused.nothing_to_sing: You have done nothing yet that would rhyme.
  refused.lore_known: There is no more of that to be had about {title}.
  refused.no_signature_lore: Under these rules, builders have no favourite trap.
  refused.too_small_for_lore: "{title} is too small to hold any such peril."
  refused.nobody_to_bribe: What holds {title} has no use for money.
  refused.no_loot_to_sell: You have no treasure to sell.
  refused.kit_complete: You have all of the usual kit.
  refused.not_so_many: That pack holds {have}.
  refused.no_buyer: Nobody will give you a whole coin for the {name}.

  town.date: "{day} {month}, year {year}"
  town.heading: "{town}, {date} (day {day})"
  town.money: "Purse {purse:,} gp, bank {bank:,}, loot {loot:,}. To resupply: {bill:,}."
  town.record: "{delves} delve{delves:s} and {prizes} prize{prizes:s} so far. {aim}"
  town.region: The region
  town.holdings: "You have: {names}."
  town.henchman: "{who} is a henchman, with loyalty {loyalty} of {most}."
  town.errand: "The {name} will be ready on day {day}."
  town.site.near: "{title}: {size}, depth {depth}{threat}, {where}"
  town.site.foot: "{title}: {size}, depth {depth}, {days} day{days:s} on foot"
  town.site.caravan: "{title}: {size}, depth {depth}, {days} day{days:s} by caravan"
  town.site.ship: "{title}: {size}, depth {depth}, {days} day{days:s} by ship"
  town.site.won: "{title}: {size}, depth {depth}, prize won"
  town.price: "{name}, {price:,} gp at the {place}. {text}"
  town.owed: "You owe {amount:,} gp in tax and shares."
  town.folk: The people
  town.person.cold: "{name}, the {role}, at the {place}: thinks ill of you"
  town.person.civil: "{name}, the {role}, at the {place}"
  town.person.warm: "{name}, the {role}, at the {place}: a friend"
  town.wanted: "{patron} wants {prize}."
  town.nobody_dead: The roll of the dead is blank, so far.
  ledger.totals: Where the money came from, and where it went
  ledger.recent: The latest lines
  ledger.balance: in hand
  ledger.line: "day {day}: {what}"
  ledger.savings: savings
  ledger.loot: loot
  ledger.sale: things sold
  ledger.patron: your patron
  ledger.tax: tax
  ledger.shares: henchmen's shares
  ledger.wages: wages
  ledger.upkeep: upkeep
  ledger.kit: the usual kit
  ledger.lodging: lodging
  ledger.food: food on the road
  ledger.tolls: tolls
  ledger.bank: bank fees
  ledger.thieves: thieves
