# Model-labelled lines, each in the words of the hint for that answer: puzzle, answer, lines.
nursemaid: {supper: [give the nurse something to eat]}
bargain: {wrest: [pull it from her], tune: [sing the end of her tune]}
brood: {changeling: [swap the bell for a sling stone], supper: [feed the owlbear], lullaby: [sing her to sleep]}
keystone: {ease: [turn the prize little by little], prop: [put a spike in the socket]}
crier: {drink: [give it a drink of water], swaddle: [wrap it up warm]}
homesick:
  litter: [sling it on a pole, sling the bell on the pole]
  earth: [bring its own dirt along, scoop up some dirt]
runaway_words: {bind: [tie it shut], ink: [give it chalk]}
rival: {split: [sign the contract, make my mark]}
follower: {through: [walk through it]}
false_dawn: {feed: [throw something in], edge: [creep past at one corner]}
chasm: {rope: [tie a rope to the mooring ring], dust: [throw more dust], faith: [cross with my left hand on the wall]}
flooded_passage: {drain: [open the sluice], line: [swim through with a line], burst: [cut the lead pipe]}
cave_in: {shore: [stand the pole under the lintel], crawl: [lift the green door], pick: [shift the rubble with a bar]}
fire_curtain: {shut_off: [point the stopcock to ordinary days], lid: [lay the shield over the slot], flatten: [flatten the tube]}
bad_air: {air: [open the shutter]}
ice_wall: {thaw: [turn the blue stone]}
web: {draw: [pull on the grey]}
briars: {burn: [burn it], water: [water the rose], shield: [hold the shield in front]}
lever_gate: {tackle: [get a rope over the chain]}
great_wheel: {brake: [stop the wheel with the brake], count: [keep count of the spokes]}
breathless_door: {greased: [grease the mirror], warmed: [warm the mirror], unbreathing: [creep past on one held breath]}
sanctuary_veil: {wash: [wash here], turned: [turn the veil with a mirror]}
pent_prayers: {poled: [reach the louvre with the pole], stoned: [throw a stone at the louvre]}
stray_fever: {sponged: [put cold water on the keystone], vigil: [sit up with it]}
long_operation: {wheeled: [shove the table]}
leaking_seascape: {oiled: [smooth the waves with oil], faced: [turn the seascape to the wall]}
stuffed_pack: {backward: [edge past back to back]}
sleeping_horror: {scratch: [scratch its ear], scraps: [give him scraps]}
watchword: {unwind: [stop the winding key]}
mourner: {rites: [say the right words]}
clerk: {force: [force the turnstile]}
birth_squeeze: {grease: [go through greased], over: [go up behind the drapery]}
river_veil: {divert: [push the boulder over], roof: [hold the shield overhead]}
clenched_valve: {nerve: [press the nerve], prop: [get a pole in the valve], oiled: [oil the valve]}
sour_reach: {lullaby: ["sing low, sing slow"], ligature: [tie off the spout with a cord]}
loose_tun: {let_go: [let go], chock: [wedge the tun]}
last_watch: {lifeline: [give them a rope to hold], grog: [give them a drink]}
thirsty_roots: {libation: [water the rootlets]}
small_frontier: {homage: [kneel to it], tribute: [put tribute in the dish]}
frozen_square:
  tattoo: [drum a retreat on the shield]
  dismissed: [order the pikemen to stand down, 'shout "Stand easy! Dismissed!"']
  crawl: [crawl between their boots]
glass_hill: {shut_off: [shut the sluice]}
lower_eye: {wind: [shut the blind]}
sideways_fall: {wall_walk: [lean on the left wall, walk on the left wall], handline: [make a rope fast to the chain], rungs: [drive a spike into the joints]}
painted_door: {expected: [knock on the door], fly: [haul to fly]}
stopped_piston: {bleed: [open the cock]}
grit_brushes: {forge: [chalk a part number on the plate]}
stray_sod: {turncoat: [turn my coat, turn my coat inside out], clew: [pay out a rope behind]}
lost_shift: {reply: [knock back], propped: [prop the roof], rescue: [dig through the wall]}
counting_pony: {uncouple: [pull the pin, uncouple the last tub], greased: [put oil on the wheels], bribe: [give her something to eat]}
short_count: {cooked: [change the number on the slate]}
ten_years: {clogged: [clog the hourglass with water], sprung: [lever the cage open]}
slow_blast: {towed: [tow the apprentice], snuffed: [put out the spark with the pole]}
quick_doubles: {swing: [take its hands and turn, swing the other girl round, join hands and turn half round], dulled: [dull it with chalk]}
last_engine: {slackened: [wet the skein]}
sown_men: {discord: [throw a stone into the soldiers, throw a pebble at the spearmen], watered: [water the furrows]}
portcullis: {pin: [put a spike behind the pawl], wind: [wind the windlass with a bar]}
descending_ceiling: {prop: [drag the bollard to the middle], spike: [put a spike between its teeth], gutter: [lie in the gutter]}
water_curtain: {umbrella: [hold the shield over me]}
pendulums: {foul: [throw a rope at the axle], count: [keep the count]}
lodestone: {loose: [pull the pin, let go the stove]}
griddle: {butt: [shove the butt], shut: [push the damper shut with the pole], hang: [grip the chains]}
bell_threads: {gather: [pinch each bell silent]}
puffballs: {rain: [knock the pipe], boards: [lay the door across]}
