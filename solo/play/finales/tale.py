"""The tale of a delve: the most notable of its exploits, in their order, as one paragraph."""

from solo.dice.keyed import Stream
from solo.english import capital, listed
from solo.events.finales import DelveTold
from solo.play.finales import scene
from solo.play.kernel.context import Play
from solo.play.monsters import standing
from solo.rulebook.labels import PLACEHOLDER, worded
from solo.world import finale_words, intrigue
from solo.world.dungeon import ChallengeState
from solo.world.groups import Group
from solo.world.people import Exploit

LIFTED = "lifted"
MOST_DEEDS = 4
COMMONPLACE = (
    "sprang",
    "guided_by",
    "slew",
    "fled",
)  # Told only where there is nothing better. The dullest is first.


def note_slaughter(play: Play, group: Group) -> None:
    if group.room == play.delve.room and not intrigue.person_in(play.dungeon, group):
        standing.record(play, "slew", play.rules.monsters[group.monster].plural, _here(play))


def note_flight(play: Play, way: object) -> None:
    for group in play.dungeon.groups.values():
        if group.room == play.delve.room and group.count and not group.plight:
            monster = play.rules.monsters[group.monster]
            standing.record(
                play, "fled", monster.called() if group.count == 1 else monster.plural, _here(play)
            )


def note_trap(play: Play, harm: str) -> None:
    standing.record(play, "sprang", what=_here(play))


def note_challenge(play: Play, state: ChallengeState) -> None:
    if play.rules.challenges[state.key].source:
        standing.record(
            play, "quelled", what=play.rules.challenges[state.key].name.lower().removeprefix("the ")
        )


def note_lifting(play: Play) -> None:
    standing.record(play, LIFTED, what=_here(play))


def _here(play: Play) -> str:
    return intrigue.room_name(play.dungeon, play.delve.room)


class _Teller:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.stream = Stream(play.dungeon.seed, "tale", str(play.delve.turn))

    def line(self, key: str, **facts: object) -> str:
        text = self.stream.pick(self.play.rules.prose.get(key) or ("",))
        return worded(text, **{fact: facts.get(fact, "") for fact, _ in PLACEHOLDER.findall(text)})

    def deeds(self, key: str, exploits: list[Exploit]) -> list[str]:
        """Two to a sentence. The first sentence is the prose `key`."""
        told = [self.line(f"exploit.{one.kind}", whom=one.whom, what=one.what) for one in exploits]
        pairs = [told[n : n + 2] for n in range(0, len(told), 2)]
        joints = ["; then you " if any(", " in deed for deed in pair) else ", and " for pair in pairs]
        return [
            self.line("tale.further" if n else key, deeds=joint.join(pair))
            for n, (pair, joint) in enumerate(zip(pairs, joints, strict=True))
        ]


def _notable(play: Play, exploits: list[Exploit]) -> list[Exploit]:
    """No kind comes twice, unless it has words of its own, and nobody is told of twice."""
    chosen: list[Exploit] = []
    tellable = [
        one for one in exploits if one.kind != scene.EXPLOIT and play.rules.prose.get(f"exploit.{one.kind}")
    ]
    for one in sorted(tellable, key=lambda one: (_dullness(one), -tellable.index(one))):
        own_words = play.rules.prose[f"exploit.{one.kind}"][0] == "{what}"
        if not any((one.kind == it.kind and not own_words) or one.whom == it.whom != "" for it in chosen):
            chosen.append(one)
    return [one for one in tellable if one in chosen[:MOST_DEEDS]]


def _dullness(exploit: Exploit) -> int:
    return len(COMMONPLACE) - COMMONPLACE.index(exploit.kind) if exploit.kind in COMMONPLACE else 0


def tell(play: Play, how: str) -> None:
    """The prize is kept for the end, whenever it was won, so that its last word follows from it."""
    teller, exploits, state = _Teller(play), play.delve.exploits, play.dungeon.finale
    climax = [one for one in exploits if one.kind == scene.EXPLOIT]
    lifted = [teller.line("tale.lifted", room=one.what) for one in exploits if one.kind == LIFTED][:1]
    at = play.rules.finales[state.key].at if state else ""
    prize = teller.deeds(f"tale.at.{at}", climax) or lifted
    lines = teller.deeds("tale.first", _notable(play, exploits)) or [
        teller.line("tale.quiet" if prize else "tale.brief")
    ]
    losses = _losses(teller, how)
    lines += prize + losses if how == "dead" else losses + prize
    lines.append(_last_word(teller, how, had_it=bool(prize)))
    play.tell(DelveTold(" ".join(capital(line) for line in lines if line)))


def _losses(teller: _Teller, how: str) -> list[str]:
    play = teller.play
    if how == "dead":
        return [teller.line("tale.wiped_out", room=_here(play))]
    rooms = play.dungeon.rooms
    dead = [one for one in play.party.members if one.dead and one.fell_in in rooms]
    if len(dead) == 1:
        room = intrigue.room_name(play.dungeon, dead[0].fell_in)
        return [teller.line("tale.lost_one", who=dead[0].name, room=room)]
    if dead:
        return [teller.line("tale.lost_some", who=listed([one.name for one in dead]))]
    return [teller.line("tale.bloodless")] * (how == "won" and not play.delve.tally.get("fights"))


def _last_word(teller: _Teller, how: str, had_it: bool) -> str:
    play, state = teller.play, teller.play.dungeon.finale
    if state and state.answer and how == "won" and (lines := scene.outcome(play, state).after):
        return finale_words.sentence(play.dungeon, teller.stream.pick(lines))
    if how == "won" or not play.dungeon.goal:
        return ""
    prize = finale_words.cast_of(play.dungeon).get("prize") or play.rules.label("finale.prize")
    near = "had" if had_it else "saw" if play.dungeon.rooms[play.dungeon.goal].visited else "far"
    return teller.line(f"tale.{how}.{near}", prize=prize)
