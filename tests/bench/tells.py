"""Checks that traps can be read: a right reading is safe, no sentence gives one away, and learning pays.

python -m tests.bench.tells [FIRST_SEED] [DUNGEONS]
"""

import statistics
import sys
from collections import Counter

import msgspec

from solo.dice.keyed import KeyedDice
from solo.dice.relays import ScriptedDice
from solo.events.traps import Searched, Shunning, TrapFired, TrapFound, TrapMissed, TrapSpared
from solo.game.engine import Engine
from solo.generate import recipe
from solo.generate.stocking import customs
from solo.generate.stocking.signature_trap import traps_in_view
from solo.generate.stocking.tells import trace_of
from solo.lab.bots import Reader, take_turn
from solo.lab.bots.delver import OPENERS
from solo.play.core import arrival
from solo.play.explore import delves
from solo.play.kernel.context import Refused
from solo.rulebook.loader import load_rules
from solo.world import geometry
from solo.world.commands import Command
from solo.world.delve import Delve
from solo.world.descriptions import clue_texts, description, is_clue_to, twist_text
from solo.world.dungeon import CORPSE, Dungeon
from solo.world.exploring_steps import Walk
from solo.world.game import Game, Setup
from solo.world.notes import Notes
from solo.world.party.sheets import ready_made
from tests.scene import QUIET

RULES = load_rules("standard")
LONGEST_GAME = 3000
SHARE = 0.45  # Of details, that the other two bots fear. They then search at least as often as the learner.


def rolled(seed):
    dungeon = recipe.new_dungeon(RULES, str(seed), "small")
    recipe.roll_all(RULES, dungeon)
    return dungeon


def sightings(dungeon):
    return [(room, trap) for room in dungeon.rooms.values() for trap in traps_in_view(dungeon, room)]


def begun(dungeon, quiet=False):
    seed = dungeon.seed
    game = Game(
        setup=Setup(seed=seed), party=ready_made(RULES), dungeon=dungeon, delve=Delve(), notes=Notes()
    )
    engine = Engine(RULES, game, dice=ScriptedDice(QUIET if quiet else {}, KeyedDice(seed, game.attempts)))
    delves.begin(engine.play, dungeon)
    engine.settle()
    return engine


def meet(dungeon, room_id, trap_id, care):
    """What comes of walking into one trap, alone in its dungeon, having given the command `care`, if any."""
    dungeon = msgspec.json.decode(msgspec.json.encode(dungeon), type=Dungeon)
    dungeon.groups.clear()
    dungeon.challenges.clear()
    dungeon.puzzles.clear()  # A room trap, an obstacle or a finale may stand before the door.
    dungeon.finale = None
    room = dungeon.rooms[room_id]
    [trap] = [one for one in traps_in_view(dungeon, room) if one.id == trap_id]
    for other in traps_in_view(dungeon, room):
        other.state = "armed" if other is trap else "disarmed"
    engine = begun(dungeon, quiet=True)
    arrival.arrive(engine.play, room, dungeon.links[room.links[0]])
    engine.settle()
    events = engine.apply(care) if care else []
    if trap.site == "room" and engine.view.prompt == "explore":
        here = engine.game.delve.cell
        engine.play.push(
            Walk(max(geometry.floor(dungeon, room), key=lambda c: abs(c[0] - here[0]) + abs(c[1] - here[1])))
        )
        events += engine.settle()
    for site in ("door",) if trap.by in dungeon.links else ("chest", "contents") if trap.by else ():
        for wish in (Command("open", trap.by, steps=OPENERS[site]), Command("declare", steps=OPENERS[site])):
            try:
                events += engine.apply(wish)
                break
            except Refused:
                continue
    if engine.view.prompt == "click" or any(isinstance(event, TrapFired) for event in events):
        return "fired"
    told = any(isinstance(event, TrapSpared | TrapFound) for event in events)
    return "told" if told else "not reached"


def avoiding(seeds):
    """Outcomes with each true clue avoided in turn, and with none."""
    careful, careless = Counter(), Counter()
    for dungeon in map(rolled, seeds):
        for room, trap in sightings(dungeon):
            careless[meet(dungeon, room.id, trap.id, None)] += 1
            if trap.custom:
                careful[meet(dungeon, room.id, trap.id, Command("distrust", trap.by))] += 1
            for index, detail in enumerate(room.details):
                if is_clue_to(detail, trap) and detail.text:
                    careful[meet(dungeon, room.id, trap.id, Command("avoid", f"{room.id}#{index}"))] += 1
    return careful, careless


def twists_told(dungeons):
    told = [
        breaks_custom(dungeon, room, trap)
        if trap.custom
        else (twist_text(room, trap) or "\0") in description(room)
        for dungeon in dungeons
        for room, trap in sightings(dungeon)
        if trap.spoiled
    ]
    return sum(told), len(told)


def breaks_custom(dungeon, room, trap):
    """Whether its place is told as unlike the others, of which enough are told as alike."""
    kept = [id for id, touch in dungeon.touches.items() if touch.sort == trap.custom]
    if trap.by:
        return len(kept) >= customs.FEWEST_SEEN and dungeon.touches[trap.by].sort != trap.custom
    worded = RULES.fabric_of(dungeon.purpose).worded
    shown = [id for id in kept if worded(dungeon.touches[id].text)[1:] in description(dungeon.rooms[id])]
    lacks = not customs.seems_kept(customs.broken_by(RULES, trap), description(room))
    return shown == kept and len(kept) >= customs.FEWEST_SEEN and lacks


def recurring(dungeons):
    """How many clues of twisted traps are, word for word, a harmless detail of another dungeon."""
    harmless = {}
    for dungeon in dungeons:
        for room in dungeon.rooms.values():
            for detail in room.details:
                if not detail.trap:
                    harmless.setdefault(detail.text.lower(), set()).add(dungeon.seed)
    found = [
        bool(harmless.get(text.lower(), set()) - {dungeon.seed})
        for dungeon in dungeons
        for room, trap in sightings(dungeon)
        if trap.spoiled and trap.room == room.id
        for text in clue_texts(room, trap)
    ]
    return sum(found), len(found)


def later_traps(dungeons):
    """Where each trap after the first lies, and how many show only a trace or a broken custom."""
    counts = Counter()
    for dungeon in dungeons:
        later = {
            t.by or t.room: (room, t) for room, t in sightings(dungeon) if t.spoiled and t.room == room.id
        }
        for room, trap in later.values():
            counts["door" if trap.by in dungeon.links else "chest" if trap.by else "floor"] += 1
            counts["custom"] += bool(trap.custom)
            counts["trace"] += any(trace_of(RULES, one) for one in room.details if is_clue_to(one, trap))
    return counts


class Unlearning(Reader):
    def out_of_keeping(self, room, site, by):
        return False


def memoriser(dungeons, share):
    """Fears that `share` of the details of guarded places which were most often clues in other dungeons."""
    seen, true = Counter(), Counter()
    for dungeon in dungeons:
        for room in dungeon.rooms.values():
            for one in room.details if room.guarded else ():
                seen[one.kind, one.marks] += bool(one.kind) and one.kind != CORPSE
                true[one.kind, one.marks] += bool(one.trap)
    feared, left = set(), share * seen.total()
    for key in sorted(+seen, key=lambda key: -true[key] / (seen[key] + 1)):
        if (left := left - seen[key]) > 0:
            feared.add(key)

    class Memoriser(Unlearning):
        def suspects(self, view, details, site):
            return [detail for detail in details if (detail.kind, detail.marks) in feared]

    return Memoriser


def guesser(share):
    class Guesser(Unlearning):
        def suspects(self, view, details, site):
            luck = KeyedDice(view.room.id + str(self.salt))
            return [one for one in details if one.kind and luck.die(1000, "guess", one.id) <= share * 1000]

        def begin_delve(self):
            super().begin_delve()
            self.salt = self.luck.fraction()

    return Guesser


def delve(bot, seed):
    """How many traps caught the party unawares, and how many actions it spent on looking or taking care."""
    engine, player = begun(recipe.new_dungeon(RULES, str(seed), "small")), bot(RULES, str(seed))
    caught = care = 0
    for _ in range(LONGEST_GAME):
        if engine.game.delve.ended or (events := take_turn(player, engine)) is None:
            break
        caught += sum(isinstance(event, TrapFired) and event.how == "blind" for event in events)
        caught -= sum(isinstance(event, TrapMissed) and event.how == "avoided" for event in events)
        care += sum(isinstance(event, Searched | Shunning) for event in events)
    return max(0, caught), care


def mean(values):
    return statistics.mean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5


def main(first=0, count=1000):
    careful, careless = avoiding(range(first, first + count))
    print("avoiding a true clue:", dict(careful), "taking no care:", dict(careless))
    dungeons = [rolled(seed) for seed in range(first, first + count)]
    told, twisted = twists_told(dungeons)
    again, clues = recurring(dungeons[:200])
    print(f"twists told: {told} of {twisted}; their clues harmless elsewhere: {again} of {clues}")
    print("traps:", statistics.mean(len({trap.id for _, trap in sightings(one)}) for one in dungeons))
    print("later traps:", dict(later_traps(dungeons)))
    deaths = (sum(d.kind == CORPSE for room in one.rooms.values() for d in room.details) for one in dungeons)
    print("dungeons by their corpses:", sorted(Counter(deaths).items()))
    bots = {"learner": Reader, "memoriser": memoriser(dungeons[:200], SHARE), "guesser": guesser(SHARE)}
    caught = {}
    for name, bot in bots.items():
        runs = [delve(bot, seed) for seed in range(first + count, first + count + min(count, 400))]
        caught[name], care = (mean(column) for column in zip(*runs, strict=True))
        print(f"{name:10} caught {caught[name][0]:.2f} ± {caught[name][1]:.2f}, in {care[0]:.1f} searches")
    claims = {
        "avoiding a true clue is always safe": not careful["fired"] and careless["fired"],
        "every twist is told": told == twisted,
        "half of twisted clues are harmless elsewhere": 2 * again >= clues,
        "the learner is caught least": all(
            sum(caught["learner"]) < caught[name][0] - caught[name][1] for name in ("memoriser", "guesser")
        ),
    }
    for claim, holds in claims.items():
        print("holds" if holds else "FAILS", claim)
    return not all(claims.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
