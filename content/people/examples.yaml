# Lines that people might say, by what they are. One that fits no cue is taken for the kind whose example it is most like.
# One that is `sure_percent` like an example comes before the cues. Neither ever spends anything. They are model-written.

people:
  examples:
    sure_percent: 72
    fair_percent: 42
    idle: [a, an, the, please, just, really, very, so, then, oh, well, now, quite, rather, actually, exactly, anyway, perhaps, maybe, even, ok, okay, hey, um, and, but, some, any, lot, guys, sir, friend, pray, kindly, possibly, bit, little, again, still]
    # Words that shape a line, and don't say what it is about. Two lines must share half of their other words.
    slight: [we, our, you, your, is, do, can, will, have, not, he, his, it, what, who, where, how, why, when, which, to, of, in, on, at, for, with, from, about, by, there, here, if, or, be, get, all, should, must, anything, like, up, down, too, as, let, one, way, thing, much, more, no]
    # Lines are less alike if they open in different ways, or are first about different persons.
    openings: [is do can will have should, what which, who whose, where, how, why, when]
    persons: [we our, you your, he his]
    # Words that count as one.
    alike:
      - we i us me im ourselves myself
      - our my ours mine
      - you ye thou thee ya youre
      - your yer thy yours
      - is are am was were be been
      - do does did
      - can could may might
      - will would shall
      - have has had got
      - not dont cant wont never didnt doesnt isnt arent
      - he she him her they them
      - his their
      - it that this these those
      - what whats
      - anything something
      - anyone anybody someone somebody
      - nobody noone
      - leader boss chief chieftain master king queen captain commander ruler lord sergeant
      - enemy enemies foe rival
      - tribe gang clan faction band group crew
      - gold money coin cash silver gp
      - treasure loot riches valuables hoard wealth
      - prize relic artifact artefact
      - job task errand quest mission
      - monster creature beast
      - dangerous deadly risky perilous unsafe
      - afraid scared frightened terrified fearful nervous
      - hurt harm injure wound
      - kill slay slew slain murder butcher
      - fight fought battle attack
      - talk speak chat spoke parley
      - tell told
      - know knew known
      - see saw seen spot notice
      - come came arrive
      - go went gone head
      - find found locate
      - look search hunt seek
      - want wish desire
      - help assist aid
      - helpful useful handy
      - free release untie loose
      - near nearby close
      - place dungeon cave ruin
      - food meal dinner supper lunch breakfast rations bread meat stew
      - ale beer wine mead pint
      - weapon sword blade spear axe knife bow
      - sorry apologise apologize apologies apology
      - thanks thank cheers grateful
      - hello hi greetings hail howdy hullo
      - goodbye bye farewell goodnight
      - nice fine lovely beautiful splendid excellent wonderful magnificent impressive handsome great pretty amazing fantastic marvellous charming cosy cozy
      - wise clever smart sensible reasonable brave noble generous decent honourable gracious
      - ugly stupid dumb pathetic useless worthless disgusting revolting hideous filthy miserable wretched smelly lazy greedy cowardly
      - idiot fool moron coward scum oaf worm imbecile bastard brute wretch thug
      - awful terrible horrible dreadful vile foul nasty
      - expensive steep pricey dear costly
      - funny amusing hilarious witty
      - tired weary exhausted
      - rumour rumor gossip news
      - inn tavern pub alehouse
      - warrior soldier fighter men troops
      - big large huge enormous giant
      - strong mighty powerful tough fierce
      - passage corridor tunnel hallway
      - room chamber hall
      - exit entrance
      - camp lair base hideout den
      - home house
      - live dwell reside inhabit
      - guard protect defend
      - trap snare
      - secret hidden concealed
      - pay paid payment
      - price cost fee charge toll tax
      - reward bounty
      - buy bought purchase
      - give gave offer
      - take took taken grab
      - catch caught capture
      - prisoner captive hostage
      - companion comrade partner
      - adventurer explorer delver traveller traveler hero
      - think reckon suppose guess thought
      - understand understood
      - angry mad cross upset annoyed furious
      - hate despise loathe dislike
      - need require
      - ask question inquire enquire
      - rest sleep slept nap
      - heal cure mend patch
      - town village city
      - strange odd weird unusual curious
      - happen occur
      - begin start began
      - quick fast
      - noise sound racket
      - smell stink stench reek
      - promise swear vow
      - lie lying lied
      - god goddess deity
      - family kin relatives
      - children child kids
    lines:
      remarks:
        greeting: hello | hello there | good to meet you | it is an honour | your majesty, it is an honour | how do you do | pleased to make your acquaintance | we bring greetings | nice to see you | we meet again | hello, who is there | is anyone there | good day to you | remember us | we are back | it is us | hello sir knight | we bring you greetings from the town | well met | good morrow | how goes it friend | peace be with you | hello in there | hail and well met | top of the morning | nice to meet you | it is good to see a friendly face | hello again | greetings, strangers | hi everyone
        parting: goodbye | we must be going | we will leave you to it | we will be off | until next time | until we meet again | we will leave you in peace | time we were going | that is all for now | we will not keep you | sleep well
        thanks: thanks | thank you for your help | thanks for the warning | thanks for the tip | thanks for the information | that is helpful | good to know | that is kind of you | you have been helpful | we appreciate it | we are in your debt | we will not forget this | pleasure doing business | most useful | thank you for seeing us | thank you for your time | thank you for your hospitality | thanks anyway | many thanks | you have our gratitude | we are grateful | that helps a lot | that is all we needed | you have been most kind | bless you for that | I owe you one | thanks for letting us pass | thank you for being honest
        apology: sorry | sorry about that | we did not mean it | that was rude of me | I spoke out of turn | no hard feelings | it was an accident | it was a misunderstanding | I should not have said that | forgive my companion | I was only joking | let us start over | sorry, my mistake | we apologise | I beg your pardon | excuse us | I take it back | no offence | sorry for the trouble | sorry I asked | sorry for killing your friends | that came out wrong | we got off on the wrong foot | I did not mean to offend | I did not mean to scare you
        arrival: sorry to barge in | we did not mean to intrude | we did not mean to startle you | sorry to wake you | we did not know anyone lived here | we took a wrong turn | do not mind us | do not get up | carry on with what you were doing
        sympathy: I am sorry for your loss | that sounds hard | that is awful | how sad | you poor thing | that must have hurt | sorry about your friends | what a shame | nobody deserves that | that sounds rough | I feel sorry for you | they sound awful | sorry we had to do that | I am sorry to hear that | that is a shame | poor goat | what a awful thing to do | that is not fair on you | no wonder you are angry | I would be angry too | you have had a hard time | that must be difficult | I understand how you feel | they had no right | how awful for you
        compliment: nice place | nice hat | you look nice | you are wise | you seem wise people | you fought well | you fight well | you have a nice home | that is a nice weapon | what a nice crown | I admire your courage | you are a wise leader | we have heard great things about you | your fame precedes you | I like you | I like your style | you drive a hard bargain | you are not so bad | you keep a tidy camp | I love what you have done with the place | you are the best | you are too kind | you have done a nice job | you must be very powerful | you look strong | you are a mighty warrior | you have a kind face | that is nice armour | your people are lucky to have you | you run a tight ship | you have good taste | you have been a good host | I respect that | you are a worthy enemy | nice to meet someone wise | what a nice room | that smells good | that looks delicious | your tribe is strong
        funny: you are funny | that is funny | good one | ha ha | you make me laugh | lol | that is a good joke | you have a sense of humour
        joke: know any jokes | tell us a joke | want to hear a joke | knock knock | why did the chicken cross the road | a goblin walks into a bar | what do you call a blind orc | sing us a song | tell us a story | here is a riddle for you | why did the goblin cross the road | what is green and smells | have you heard the one about the orc | how many kobolds does it take to light a torch | I was going to tell a joke | two skeletons walk into an inn | do you like riddles | do you know any songs
        abuse: you are ugly | you idiot | you ugly idiot | you smell | your mother was a hamster | you are a disgrace | I have seen better | you look ridiculous | what an idiot | you call that a weapon | you fight like a cow | go to hell | damn you | screw you | you are no help | you are all thieves | you make me sick | thanks for nothing | you are a thief | you are a liar and a cheat | you filthy animal | you stink | shut your mouth | shut up | nobody asked you | you are pathetic | what a bunch of idiots | you are dumber than you look | your breath is awful | get stuffed | drop dead | I hate you | you disgust me | your mother was a troll | my grandmother fights better | you are nothing but bandits | you have a face like a boot
        squalor: this place is awful | it stinks in here | what a mess | how can you live like this | do you ever clean | this place is ugly
        dread: I hate this place | I do not like it here | this place gives me the creeps | I have a bad feeling about this | it is too quiet | something is not right | I am afraid | we are going to die here | I want to go home | this was a mistake | what an awful place | it is not safe here | this place is creepy | I do not trust this place | it is so dark | I can not see a thing | this is hopeless | my feet hurt | I am sick of this place | I miss the sun
        mercy: do not hurt us | do not kill us | spare our lives | we do not want to die | we are not worth eating | we taste awful | I have a family | go easy on us
        reassure: we will not hurt you | nobody is going to hurt you | you are safe now | do not be afraid | you have nothing to fear from us | it is all right | it is going to be fine | it is over now | we are on your side | you can trust us | we are not going to kill you | we are the good ones | no harm will come to you | do not worry, we will get you patched up | it is okay, we are friends | you will be fine | we will protect you | we are here to help | we will keep you safe | nobody will touch you | relax, you are among friends | we do not kill prisoners | I am not going to hurt you | we will not leave you here
        calm: calm down | let us all calm down | there is no need for violence | put those weapons down | put that weapon away | lower your weapons | let us not be hasty | hear us out | let us be civil | nobody needs to get hurt | nobody has to die today | we can settle this peacefully | listen to me | do not do anything stupid | take it easy | steady on | easy now | no need to get upset | there has been a misunderstanding | let us talk about this | we can work this out | there is no need for weapons | we will put our weapons away | let us not fight | wait, wait | hold on a moment | stop, do not shoot
        intent: are you going to attack us | do you mean us harm | are you friendly | are you friend or foe | friend or foe | do you want a fight | are you hostile | are we in trouble | will you let us live | are we your prisoners | are we safe with you | do we have a problem | are we good | are we friends
        obey: answer my questions | answer me | answer my questions and you will live | start talking | you had better talk | tell us everything | you are going to tell us what we want to know | I will ask you one more time | talk | cooperate and you will live | I have some questions for you | do as we say | speak up
        hush: do not move | stay where you are | keep quiet | keep your voice down | not a sound | sit down | stay down | hands up | no sudden moves | do not try anything | no tricks | on your knees | wait here | stop complaining | stay close | stay behind us | be silent | hands where I can see them | you will stay here until we come back | do not try to escape | do not even think about it | stop struggling | be good | behave yourself | keep still | stay put | do not make a sound | stop whining | get up | on your feet | keep walking | move it
        menace: you will regret this | you will pay for this | I will be back for you | if you are lying I will be back | do not test me | do not make me angry | this is your last chance | last warning | you do not want to fight us | I would not do that if I were you | we could kill you all | I am losing my patience | do not make me hurt you | if this is a trick you are dead | I am not going to ask twice | I will not ask again | you have one chance | we will be back with more men | you have made a big mistake | I will remember this | we know where you live | you would not like me angry | do you know what we did to the last ones | one wrong move and you are dead | I could kill you with one spell | my friend here likes to hurt things | things could get ugly | it would be a shame if something happened | think carefully about your answer | your life depends on it
        defiance: we are not afraid of you | you do not scare us | try it | come and get it | make us | we will not back down | you and whose army | is that a threat | we go where we like | you can not stop us
        boast: we killed a dragon | we killed some spiders back there | we have beaten worse than you | we are famous heroes | we have fought bigger things | we know what we are doing | we can handle it | we can look after ourselves | I am a powerful wizard | that will be easy | no problem for us | we have killed everything in our way | we are the best there is | nothing down here scares us | we eat goblins for breakfast | I have slain a hundred orcs | we have done this before | we never fail | we found the prize | we got past the traps
        introduction: my name is Tom | I am Tom | we are adventurers | these are my companions | this is my companion | we come from the town | we are from the surface | allow me to introduce myself | we are new here | we are only travellers | we are explorers | we are merchants | we are pilgrims | I am Tom and these are my companions | I am Tom and these are my friends | we are friends of the town | my name is Tom, priest of the light | they call me Tom | I am the leader of this party | we are treasure hunters | we are from the village | we are the company of the lantern | I am a wizard | I am a priest | we are humble travellers | call me Tom
        novelty: I have never seen one of your kind before | I have never met a goblin | I did not know you could talk | you can talk | you speak our language well | I did not expect to find anyone here | you are not what I expected | you are bigger than I expected
        understood: do you understand me | do you speak common | can you talk | can you hear me | are you listening | what language do you speak
        doubt: are you sure | is that true | is that the truth | really | are you certain | how do you know | how do you know that | who told you that | I find that hard to believe | are you telling the truth | do you swear | swear it | that sounds like a trap | is this a trick | you would not lie to us, would you | is that all | that can not be right | seriously | are you serious | promise | you are hiding something | what are you not telling us | you are making that up | is that so | I doubt that | that does not sound right | how can you be sure | have you seen it yourself | can you prove it | do you expect us to believe that | you said something different before | are you positive | honestly | is that a fact | you must know something | you must know | surely you know | come on, you can tell us
        pardon: say that again | can you repeat that | what did you say | what do you mean | I did not catch that | I do not understand | what does that mean | come again | remind me | slow down
        assent: I see | makes sense | understood | got it | fair enough | you have a point | that is true | I agree | sounds good | interesting | we will keep that in mind | we will be careful | noted | will do | I thought so | that explains it | good idea | we will see what we can do | leave it to us | consider it done | we are on it | all right | right you are | very good | as you say | I believe you | I trust you | that seems fair | good enough | that is reasonable | I will remember that | we will look into it | we will take a look | sounds easy | that sounds simple enough | we will go there now | we will deal with it | I like the sound of that | that is interesting | fascinating | good to hear | glad to hear it | that is a relief
        dissent: I disagree | that is not right | I do not think so | not interested | no thank you | we would rather not | not our problem | I do not care | that is none of our business | forget I asked | never mind
        wait: let us think about it | give us a moment | we will come back later | we will be back soon | we need to discuss it | let me ask my companions | we will get back to you | not yet | we will return when it is done | we will come back for you | we can not take you with us | we will be back for you
        grumble: that is expensive | that is too rich for us | that is too much | that is robbery | you must be joking | that is a rip off | can you do it cheaper | can you lower the price | is that your best price | that is not fair | how about a discount | that is a lot of gold | why so expensive | can we negotiate | meet us halfway
        poverty: we have no gold | we can not afford that | we do not have that much | we do not have enough gold | we are poor | our purse is empty | that is all we have | we are short of gold | we do not have any gold | we have not got a coin | we have nothing to give | we have nothing of value | we are broke | we spent it all | we only have a few gold
        per_head: for each of us | is that each | is that per person | for all of us | does that cover the way back | do we pay on the way back | is that for the whole party | do we have to pay every time | do we get a receipt
        takings: who gets the gold | where does the gold go | what do you do with the gold | what do you spend it on | how much have you taken | do many pay | do you get many customers | by what right | who says you can charge | who is collecting this toll | who is the toll for | who do you collect for | who said you could charge a toll | what gives you the right | why do you charge a toll
        paid_before: we already paid | we paid last time | can we go for free | can you make an exception | can we pay later | do friends get in free | we will pay on the way back | can we owe you
        what_if: what if we refuse | what if we do not pay | what happens if we say no | and if we do not | or else what | what will you do if we walk past | are you going to stop us | what if we fail | do we have a choice | what if we kill him instead | what if we keep it
        why_should: why should we pay | why should we help you | why would we do that | give us a reason to help | why do we have to
        appeal: is there another way to pay | what else would you take | can we come to an arrangement | what would it take | how can we win your trust | how can we prove ourselves | what would make you happy | what would change your mind | is there anything else you would accept | surely we can work something out | can we trade | do you want to trade | how can we make it up to you | is there some way we might earn your friendship | how can we earn your trust | how do we get on your good side
        employ: want to earn some gold | we can pay | we will make it worth your while | we have gold | there is gold in it for you | would gold help | would gold loosen your tongue | can we pay you | do you take bribes | name your price
        retreat: we will just back away | we were just leaving | we will go back the way we came | we will get out of your way | we are going | pretend you never saw us | we will find another way | we will go round
        counsel_sought: can you help us | we need your help | can I ask you something | can we talk | we seek your counsel | I have a question | do you have a moment | we need information | we would like a word | I was hoping you could help | we request an audience | may we speak with you | we have come to talk | we have come to see you | we have a proposal | we have a proposition for you | I have an offer for you | we would like to ask some questions | can you answer some questions | will you answer a question | listen to what we have to say | we need a favour | can you do us a favour | we need directions | can we parley
        why_us: why can you not do it yourself | why do you not do it yourselves | why do you need us | why us | why not send your own warriors | have you tried | why have you not done it | why do you not kill them | why do you not fight them | why do you not take it yourself | why do you not get it back
        truce: could you make peace with them | why not make peace | have you tried talking to them | can you not get along | would you accept a truce with them | can you not share | could we broker a peace | whose side should we take
        feud_news: who is winning | who started it | how long have you been fighting | how is the war going | are you losing | are they stronger than you
        doing: what are you doing | what are you doing here | what are you doing down here | what are you up to | what is going on here | what were you doing | what are you working on | what are you cooking | are you busy | what are you waiting for | why are you here | what is all this | what game is that | are you on guard | what are you studying | what are you reading | what are you making | what is your business here | what brings you here | what are you all doing | what are you doing in this room | what are you digging for | what are you looking for | what are you playing | what was that you were doing | what are you up to down here | are we interrupting something | having fun | what are you arguing about | what are you singing
        occupation: what do you do | what is your job | what do you do all day | are you a guard | do you live here | is this your home | is this your place | what do you do for a living | do you work here | how do you pass the time | what do you do for fun | are you bandits | what is your role here | what is your rank | are you a soldier | are you a wizard | are you a priest | are you the cook | what kind of work do you do | how do you make a living | what are you guarding here
        origin: where are you from | where do you come from | how did you end up here | how did you get here | what is your story | where did your people come from | why did you come here | were you born here | why are you down here anyway | why did you come down here
        tenure: how long have you been here | how long have you lived here | how old are you | have you been here long | have you always lived here | how long have you been doing this | how long have you been waiting | how long have they held you | for how long | how long | since when | how long have they kept you here | how long have you been a prisoner | how long have you been tied up
        rise: how did you become leader | who made you leader | how long have you been leader | how did he become leader | what happened to the last leader | is it hard being leader | how did you come to rule here | how did you take over | were you always the leader | why are you the leader
        loyalty: do you like your leader | is he a good leader | why do you follow him | does he treat you well | how much do they pay you | would you betray him | are you loyal | have you thought of leaving | do you like your job | you could be leader | would you die for him
        family: do you have a family | do you have children | are you married | is anyone waiting for you | your family misses you | where is your family | will anyone miss you | do you have a wife | any kids | do you have brothers | who are your parents | do you have friends
        faith: what do you worship | who is your god | do you believe in gods | what do you believe in | what is the ritual for | who do you pray to
        diet: what do you eat | what is for food | where do you get your food | is the water safe to drink | do you eat people | what is good to eat here | what is in the pot | what is on the menu | how do you survive down here | what is your favourite food | what do you like to eat
        hunger: are you hungry | are you thirsty | when did you last eat | you look hungry | have they fed you
        guest: would you like some food | would you like some water | do you want a drink | care for some ale | can I offer you something | want some food | we brought you a gift | we could share our food | do you need anything to eat
        provisions: do you have any food | can you spare a torch | can you give us supplies | do you have any water | can you heal us | do you have a healer | do you have a map | can you draw us a map | we are out of torches | we need food | can we share your food | can we have some | do you have anything useful
        wares: what do you sell | do you have anything for sale | do you have anything to trade | can we buy supplies | will you buy this | would you buy our treasure | is that for sale | show us your wares | have you anything to sell | can we buy some food | can we buy torches | will you sell us a weapon | are you a merchant | what have you got to offer | what can you offer us | what can you do for us
        own_thing: is that your food | is this yours | is that your pet | did you make that | did you draw that | did you build this | did you do that | is that your weapon | whose is this | is that your dog | did you write that | did you write that on the wall | is that your work | did you put that there | are those yours | is that your stuff
        provenance: where did you get that crown | where did you get that weapon | where did you find that | how did you get that scar | who made your armour | what is that you are wearing | what is that you are holding | what have you got there | what is in the bag | what is in your pockets | what does your badge mean
        lodging: can we rest here | can we sleep here | can we stay the night | can we camp here | is it safe to rest here | can we sit by your fire | we need to rest
        shelter: where can we rest | is there somewhere safe to rest | where can we sleep | we need a place to stay | do you know a good inn | where is a safe place to camp | do you have a room | we need a bed for the night
        leave: can we look around | do you mind if we look around | can we search this room | can we have a look | mind if we explore | we would like your permission to explore | we would like to look around | may we come in | can we come in | can we stay a while | can we sit down | can we join you by the fire | may we enter
        taking: can we take that | can we have that | mind if we take that chest | can we open the chest | can we take the gold | what is in the chest | is that chest yours | can we keep what we find | can I touch it | can we borrow that | why is there a chest here | whose chest is that | what do you keep in that chest
        concern: are you all right | are you hurt | how are you feeling | did they hurt you | is anyone hurt | is everyone all right | how are you holding up | do you need healing | how bad is it | let me see that wound | are you alive | do you need help
        trade: how are you | how is it going | how are things | how is life | how have you been | how is your day | what is up | keeping well | busy day | quiet night | how is trade | how is business | how do you fare | how are you today | how are you all | everything all right down here | how is the family | all quiet
        mood: what is wrong | what troubles you | why are you so afraid | you look tired | you seem upset | why the long face | is something the matter | are you afraid | why are you crying | what is bothering you | you do not look happy | what is your problem | why are you staring
        motive: why did you attack us | why are you so angry | what have we done to you | why do you hate us | why do you want to fight | what do you have against us | why will you not let us pass | why are you blocking the way | who told you to attack us | why were you following us | why did you follow us | were you waiting for us | why did you ambush us
        lonely: do you like it here | is it lonely here | do you get bored | do you miss the sun | do you ever go outside | what is it like living here | are you happy here | do you not mind the dark | do you not want to see the sun | do you not miss the daylight | is it not miserable down here | how do you stand it | do you ever get visitors down here who stay | must be boring | do you ever get tired of living underground | do you get tired of this | do you never want to leave
        captors: who did this to you | who tied you up | why are you tied up | how were you caught | what happened to you | what do they want with you | why did they take you | what did you do | are you a prisoner | who is holding you | how did they catch you | what do you know about your captors | who are your captors | who did this
        captors_back: when are they coming back | will they come back | where are your captors | where did they go | are they near | who is guarding you
        rescue: we are here to rescue you | we will get you out | we have come to take you home | let us get you out of here | we were sent to find you | do you want us to free you | shall we free you | do you want to be free | you are coming with us
        terms_of_release: if we let you go will you behave | will you run if we free you | will you warn the others | promise not to attack us | will you raise the alarm | if I free you will you help us | do not tell anyone you saw us | will you keep quiet about us | will you tell your leader about us | do not follow us | can we trust you if we free you | will you promise not to follow us | swear you will not tell | will you go quietly | can we trust you not to scream | what will you do if we let you go
        bounty: what will you give us if we free you | what is your life worth | is there a reward for you | what do we get for saving you | you owe us | you owe us your life | how will you repay us
        worth: why should we let you live | why should we spare you | give me one reason not to kill you | what use are you | why should we free you
        fate: do you want to live | what should we do with you | any last words | should we kill you | do you want to die | are you ready to die
        ransom: would they pay for you | would anyone ransom you | what are you worth | will your friends come for you | will anyone come looking for you
        able: can you walk | can you fight | can you stand | can you use a weapon | can you keep up | what can you do | what are you good at | do you know any magic
        prospects: where will you go | what will you do now | can you get home | will you be all right on your own | can you find your way out | go home | get yourself to safety
        promise: I give you my word | I promise | help us and we will let you go | tell us and you can go free | we will let you go if you help | we will take good care of it | we will not let you down | we will keep our word | we will bring it back
        hurt: we are hurt | we are tired | my companion is hurt | we are in a bad way | we nearly died | we barely made it | I am bleeding | we have had a rough day | we have come a long way | we have been walking for hours | we are out of spells | we are running out of light | we were attacked back there | we just fought some rats | we fell in a pit | it has been a long day
        grief: we lost a companion | our companion died | one of us was killed | they killed my brother | I miss him
        lost: we are lost | we have lost our way | we have been going in circles
        senses: what is that smell | what was that noise | did you hear that | what is that sound | why is it so cold | why is it so dark | where is that noise coming from | there is a smell of eggs | something smells | I hear something
        weather: cold down here | it is dark in here | nice weather | it is damp | awful weather | looks like rain
        verdict: do you think we will make it | do we stand a chance | will we survive | do you believe we can do it | has anyone ever made it | has anyone come back alive | are we strong enough
        advice: any ideas | what do you think | what do you make of this | what would you do | what do you suggest | which way do you think | what is the plan | what now | thoughts | should we go on | should we turn back | should we rest | left or right | what do you think we should do | what should we do next | what would you do in our place | what is your advice | what do you reckon we should do
        caution: be careful | stay alert | keep your eyes open | watch your step | stick together | watch my back | keep your guard up | quietly | nobody touch anything
        well_done: good work | well done | nice shot | nice one | nice job back there | you saved my life
        cheer: we can do this | we did it | that was close | is everyone ready | are we all ready | keep it up | nearly there | chin up | I am proud of you | we make a good team | that was too close | we made it
        well_wishing: good luck | take care | stay safe | be well | may the gods keep you | I hope you win | have a nice day | look after yourself | I hope it works out | long may you reign | may your tribe prosper | I hope you find it | good luck with the war | enjoy your food | get well soon | safe travels | go in peace | keep up the good work
        partners: we should work together | let us be friends | can we be friends | we have a common enemy | we hate them too | we could be allies | the enemy of my enemy | we could split the treasure | we are not so different | we would be honoured to fight at your side | we will stand with you
        donation: I would like to make a donation | this is for the poor | can I make an offering | keep the change | here is something for your trouble
        treat: can I buy you a drink | a round of ale | ale for everyone | pour me an ale | I will have an ale | drinks are on me | I need a drink | a ale of your best | I would like an ale | four ale | give me a drink | what do you have to drink | another round
        flirt: you have nice eyes | are you single | do you come here often | give us a kiss | will you marry me | can I have a hug
        death: how did you die | are you dead | are you a ghost | who killed you | what keeps you here
        hint: give us a hint | can we have a clue | what do we have to do | what must we do | how do we solve it | what is the answer
        nature: what are you | what kind of monster are you | are you human | are you goblins | what race are you
        settled: why do you live here | why do you stay | why do you not leave | why will you not come | why live in a place like this
        belittling: you do not look very tough | you talk too much | you are not very friendly | you are not very bright | is that the best you can do
        view_of_us: what do you think of humans | do you like humans | what do you think of us | do you know who we are | have you heard of us | do you trust us | do you hate us | were you expecting us | who told you we were coming | how did you know we were here | what do you make of us | do you like us | are you afraid of us | do we look dangerous | do you know why we are here | do you remember us | have we met
        noticing: that is a big weapon you have | that is an interesting hat | you have a lot of weapons | that looks heavy | you are a hard man to find | you are very tall | you have big teeth
        awake: are you awake | wake up | can you hear me | are you alive | are you still with us
        appraise: could you identify something for us | can you identify this | what is this worth | can you tell us what this is | do you know what this is
        hands: where can we hire some help | where can we hire warriors | anyone here looking for work | we need a henchman | do you know anyone who would join us
        comfort: does it hurt | are the ropes too tight | are you comfortable
        renown: we have heard a lot about you | we have heard of you | your reputation precedes you | they speak of you in town | we were told you could help
        slur: your leader sounds like a tyrant | your leader is an idiot | your leader is weak | your leader does not care about you | your leader is using you | why not overthrow him | you should get rid of your leader | you deserve a better leader | why not rebel
        repercussion: what will your leader do when he finds out | will your leader be angry | will you get in trouble | will they punish you | what will happen to you | will they come after us | will they want revenge
        champion: who is the toughest | who is your best warrior | who is the strongest | who should we fear most
        purse: do you have any gold | how much gold do you have | are you carrying anything | what are you carrying | are you rich | do you have anything on you | are you armed
        guarantee: can you guarantee our safety | will we be safe | will your people attack us | will your people leave us alone | will the others bother us | can you protect us | will you tell your people not to attack
        distrust: I do not trust you | we do not trust you | I am watching you | you are up to something | do not double cross us | you had better not be lying | you had better keep your word | this had better be true | do not cheat us
        live_and_let: stay out of our way and we will stay out of yours | leave us alone and we will leave you alone | you go your way and we will go ours | let us go our separate ways | we will not tell anyone you are here | your secret is safe with us | we will not touch anything
        take_word: tell your leader we want to talk | go and get your leader | fetch your leader | tell your leader we are coming | give your leader a message | tell them we were here | put in a good word for us
        comings: how do you get in and out | how do you find your way | how do you see in the dark | how do you get past the traps | how do you get past the monsters
        pest: has anything been attacking you | is anything bothering you down here | do you have monster trouble | what has been killing your people | do the monsters bother you
        edible: are those mushrooms edible | can we eat that | is that safe to eat | is that safe to drink | is it poisonous | can we drink the water
        gloat: you lost | we won | how does it feel to lose | not so tough now | you should not have attacked us | that was a mistake | you are beaten | you are our prisoner now | serves you right | you are lucky to be alive
      claims:
        peace: we come in peace | we mean no harm | we do not want trouble | we do not want to fight | we are not your enemies | we are only passing through | we only want to talk | we have no quarrel with you | we are not here to fight | we are not here to steal | we are friendly | we will not bother you | we are not thieves | hold your fire | we are no threat | we are peaceful | we do not want any trouble | we mean you no harm | we are not looking for a fight | we are just travellers passing through | we have no wish to fight | we bear you no ill will | we are not with them | we come as friends | we do not want your gold | we are not a threat to you
        business: we are looking for a crown | we have come for the prize | we are on a job | we were sent to fetch something | we are here to find the prize | we are trying to find something | we only want the prize | we seek the prize | we are searching for an old prize | we were hired to bring back a crown | we have been sent to recover something | we came here for a book | our job is to find the prize | we are here on a job
      topics:
        want: can we do anything for you | is there anything we can do for you | do you need anything | do you have any work | what do you want | what do you want from us | how can we help | do you need help with anything | what do you need | anything you need done | we are looking for work | what was the job | what do you want us to do | what do you want in return | what does your leader want | any problems we could solve | what is the job | what is it you want most | is there something you want | what would you have us do | can we be of service | do you have a job for us | got any work | is there any way we can help | how may we serve you | what do you ask of us | what do you need from us | is there something we can get you | can we earn it | can we work for it | could we do you a favour instead | what are your terms | what was it you wanted | remind us what you wanted | what are we supposed to do | what do you require
        self: who are you | what is your name | what do they call you | who am I talking to | tell us about yourself | who are you people | who goes there | what should I call you | do you have a name | whose side are you on | who were you | who might you be | and you are | may I ask your name | what are you called | whom do I have the honour of addressing | introduce yourself | state your name | identify yourself | what tribe is this
        leader: who is your leader | who is in charge | are you the leader | are you in charge | who do you work for | who gives the orders | who runs this place | who sent you | do you have a leader | can we talk to your leader | we want to see your leader | who do you answer to | whose territory is this | who owns this place | who rules here | who commands you | who is the leader around here | what is your leader called | what is the name of your leader | tell us about your leader | who do you serve | who do you follow | who should we talk to | who can we ask | who would know | who leads you | is there someone in charge
        rival: who are your enemies | who else lives here | what do you know about the other tribe | are there other tribes | is anyone else down here | tell us about the other tribe | do you have enemies | who are you fighting | who are your neighbours | is anyone giving you trouble | who do you not like | who else is down here | are there any other tribes here | who are the others | who do you fight | do you have any rivals | who are you at war with | are you the only ones here | do you share this place | who are you hiding from | any other people living here | do you have allies
        grudge: why do you hate them | what did they do | what did they do to you | are you at war | why are you fighting | what is the feud about | how did it start | do you get along with them | what do you think of them
        numbers: how many of you are there | are there more of you | are you alone | how big is your tribe | how many warriors do you have | is this all of you | are reinforcements coming | how many are left | how strong is your tribe | how many follow you | how many do you command | how many are in your tribe | how many are you | how many of your kind live here | how many more are there | are there others of you | how large is your tribe | are you the last | is it just you | how many guards are there
        patrols: are there any patrols | are there more patrols | where are the guards | when do the guards change | where are the others | where are the rest of you | where are your friends | are there sentries | where do you patrol | will we meet more of you
        rooms: where is your camp | where do you live | where do you sleep | which rooms are yours | where is your base | where is your lair | where are we not allowed | is anywhere off limits
        plan: what are you planning | what is your plan | what are your orders | what is your leader planning | what is your goal | what are you after
        fear: what are you afraid of | what do you fear | what scares you | what is your weakness | what is your leader afraid of
        trust: can we trust you | how do we know you will keep your word | why should we trust you | will you keep your word | how do we know you will pay | will you betray us | can he be trusted | why should we believe you
        prize: where is the prize | which way should we go | where should we go next | are we going the right way | have you seen the prize | what are you guarding | who has the prize | how do we get to the prize | which door should we take | are we close | where is the thing we came for | what is the most valuable thing here | are you guarding something | what do you know of the thing we seek | what do you know about the prize | do you know where the prize is | where can we find the prize | have you heard of the prize | where is it we need to go | where should we look | point us in the right direction | which way do we go | which way now | which way is best | what is at the heart of this place | which passage should we take
        treasure: is there treasure here | where is the treasure | where do you keep your gold | anything worth stealing | do you have any treasure | where can we find gold | are there any magic items | where is the good stuff | where is the treasure kept | where is the treasure hidden | is there any gold around | know of any treasure | where is your treasure | is there anything valuable here | where is the vault | where is the treasure room | are there any chests
        traps: are there traps | is it safe ahead | any traps we should know about | where are the traps | which way is safe | did you set the traps | how do you avoid the traps | what killed that man | is the floor safe | do you think it is trapped | is it trapped do you think | do you know of any traps | is the way trapped | are there any traps near | where is it safe to walk | what traps are there | warn us about the traps | is this room trapped | is this room safe | are the doors trapped | how do we spot the traps | who set the traps
        dangers: what should we watch out for | is there anything dangerous near | what monsters live here | what lives down here | what is ahead | anything we should avoid | what is the worst thing down here | are there monsters | is it dangerous here | who lives here | what should we be afraid of | where should we not go | are there undead | what is up ahead | what lies ahead | what is further in | what is deeper in | what else is down here | what kind of monsters are here | anything nasty near | is there danger ahead | what should we expect | what dangers lie ahead | what is the most dangerous thing here | which rooms should we avoid | is there a dragon | what is making those tracks | is anything hunting here | what do we need to be careful of
        key: where is the key | who has the key | how do we open the locked door | is there a key | how do we unlock it | do you know where the key is | have you seen a key | which key opens it | where would we find a key | how do we get through the locked door
        secrets: is there a secret door | is there a shortcut | is there another way | is there a way round | any hidden passages | is there a back way | do you know any secrets | are there any secret passages | any hidden doors | is there a quicker way | is there a safer way | can we go around | is there another route | is there anything hidden here
        way: where is the exit | how do we get out | which way is out | is there another way out | how do we get back to the surface | where is the way out | how do we leave | what is the quickest way out | which way to the surface | where is the entrance | how do we get home | can you point us to the exit
        stairs: where are the stairs | how do we get down | is there a way down | how deep does it go | what is below | what is on the next level
        place: what is this place | where are we | who built this place | what was this place | what happened here | how old is this place | tell us about this place | what did this use to be | who lived here before | where we are | where are we exactly | what do you call this place | what kind of place is this | what is the history of this place | who made these tunnels | why was this place built | why was it abandoned | what can you tell us about this place | does anyone know where we are
        size: how big is this place | how many rooms are there | how far does it go | how well do you know this place | do you know your way around | do you know this place well
        visitors: have you seen any other adventurers | has anyone else come this way | do you get many visitors | are we the first | has anyone been here before us | have you seen anyone | who else has come through | what happened to the last party
        captives: do you have any prisoners | are there other prisoners | is anyone held here | where do you keep prisoners | are there others like you | is there anyone else being held | is anyone else a prisoner
        obstacles: how do we get past it | how do we get across | what is the password | how do we open the gate | do you know the answer to the riddle | where is the lever | why is this bar here
        news: what do you know | any rumours | heard anything | anything we should know | tell us something useful | what can you tell us | anything else | what else | any advice | any tips | have you seen anything strange | what is new | have you seen anything | has anything happened lately | what has been going on | tell us what you know | do you know anything useful | anything interesting around here | got any information | what is the news | is there anything you want to tell us | any words of warning
        needs: what do you like | what are you short of | what would you trade for | what can we give you | what would you like
        people: tell us about your people | tell us about your tribe | who are your people | what are your people like | what is your tribe called | what do you call yourselves | which tribe are you with
      aspects:
        where: where is it | where is he | which way is that | how do we get there | where can we find them | can we meet him | can we see him | can we talk to him | where does he keep it | where did you see it last | where was that | which door is that | where do we start | and where would that be | where exactly | whereabouts | in which room | where do they live | where is their camp | how do we find him | which direction | where would we look | where is it now | where did they take it
        how_far: how far is it | is it far | is it near | how long will it take | how many rooms away
        how_many: how many | how many of them | how many are there | is he alone | are there many | how many are we talking about
        guarded: is it guarded | who guards it | who has it | what is in there | what is in it | who is there | does anything live there | what will we find there | who took it | who lives there | by what | by whom | guarded by what
        danger: is it dangerous | how dangerous | are they tough | can we beat them | is it safe | how strong is he | are they well armed | what weapons do they have | does he use magic | are they poisonous | is he a good fighter | sounds dangerous | what is the catch | is he tough | how tough are they | will it be hard | is it a big one | should we be worried about them | could we take them | how bad is it there | are they strong | is it risky | do they bite | any dangers on the way
        get_past: how do we get past them | how do we beat it | how do we get it from them | can we sneak past | does it have a weakness | how do we kill it | can we go around | how do we disarm it | what is the best way in | can they be bribed | what do they eat | does fire work | what works against them | how do we get it
        temper: are they friendly | will they talk | will they attack us | will he listen | can he be reasoned with | will he see us | would he help us | will he give it to us | are they expecting us | do they know we are here
        like: what is he like | what does it look like | how will we know him | how will we know it | who is that | who is he | what is that | tell us more | what are they | describe him | what kind of monster | what is his name | how is it triggered | what sets it off | what kind | what do you know about him | what do you know about them | what can you tell us about it | tell us about him | tell us about them | what is it | what does it do | is it big | is it heavy | is it magic | is it cursed
        reward: what do we get | what is in it for us | what is the reward | and if we succeed | what will you give us | what does it pay | what will you pay | what does that buy us | how much is it worth | what is your offer | what is the pay | how much will you pay | what do we get in return | what do we get out of it | is there a reward | what do we get for it | what will we get if we do | and in return | and our payment
        deadline: when do you need it by | how long do we have | is there a deadline | is it urgent | how soon
        why: why | why is that | why do you want it | why do you want him dead | what is so special about it | why does it matter | what do you need it for | what did he do | why do you need it | why is it important | why them | why him | what for | how come | why not | why do you care | why is it there | why did they do that
        patron: who wants it | who is paying | who do we bring it to | who should we see about it
      town:
        work: is there anything we can do for you | is there anything we can do for the temple | do you need anything | any work going | we are looking for work | how can we help | who is hiring | where can we earn some gold | what do you know about the dungeons near | tell us about the dungeons | anything you need done | where can we find adventure | we are looking for employment | do you have a job for us | do you need any help | know of any jobs | who needs help | is there anything you want from the dungeons | what can we do to help | are you hiring | got anything for us
        news: any rumours | what is new | heard anything | what is happening | what is the word | what are people saying | anything happen while we were away | what did we miss | anything interesting | is anyone in trouble | what is the rumour | what is the latest | any news from the roads | how are things in town | what is going on in town | any trouble lately
        nearest: which is nearest | which is closest | what is the closest dungeon | where is the nearest dungeon | anything near | is there a dungeon near
        easiest: where should we start | which is easiest | which one is safest | where should we go first | which would you pick | somewhere for beginners | which dungeon would you recommend | which should we try first | what is a good place to start | we are new, where should we go
        hardest: which is the most dangerous | which is the worst | where should we not go | where is the most treasure
        advice: any advice | any tips | what should we bring | what should we buy | what do we need | how do we stay alive | anything we should know | what should we watch out for | are there traps | are the roads safe | what advice do you have | any words of wisdom | what gear do we need | what should we take with us | how do we survive down there
        town: tell us about the town | what is this place | who is in charge here | who runs this town | what is there to do here | is the town safe | how big is the town
        us: have you heard of us | what do you think of us | do you know who we are | do you remember us | what do people say about us
        rival: are there other adventurers | who else is looking | do we have competition | has anyone else been asking
        forerunners: has anyone come back | what happened to the last party | has anyone tried before | how many have died | do many come back
        healing: can you heal my companion | where can we get healed | we need a healer | can you cure poison | can you raise the dead
        selling: where can we sell treasure | who buys treasure | what is this worth | will you buy this
        self: who are you | tell us about yourself | what is your name | what is your story | were you ever an adventurer | have you ever been down there
        townsfolk: who else is in town | who should we talk to | who is worth knowing | who else might know | who knows the most
