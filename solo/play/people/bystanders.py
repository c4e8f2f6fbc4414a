"""Words for a scene's own figure, a beast, or the party itself. They cost and change nothing."""

from collections.abc import Iterator

from solo.dice.keyed import Stream
from solo.english import capital
from solo.events.party import Remarked
from solo.events.things import Handled
from solo.play.core import exits
from solo.play.encounters import parley
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.monsters import group_names, presence
from solo.play.people import company, echoes, likeness, small_talk
from solo.play.people.company import PROMPTS, cue_pattern, mentions, spaced, stems, weighed
from solo.rulebook.labels import worded
from solo.world import intrigue, puzzle_words
from solo.world.commands import Command
from solo.world.party import inventory
from solo.world.party.members import Member
from solo.world.puzzles import PuzzleState


def _sorts(play: Play, text: str) -> Iterator[str]:
    """All that the words could be, the likeliest first, each followed by its broader sort."""
    people = play.rules.people
    phrased: list[tuple[str, tuple[str, ...]]] = [(key, one.words) for key, one in people.claims.items()]
    phrased += [(key, (one.name, *one.words)) for key, one in people.topics.items()]
    plain = small_talk.kinds(play.rules, text, first=False)
    keys = [
        *small_talk.kinds(play.rules, text, first=True),
        *(likeness.guess(play.rules, text, section) for section in ("claims", "topics")),
        *(key for key in plain if not people.remarks[key].echoes),
        *(key for key, one in people.boons.items() if cue_pattern(one.words).match(spaced(text))),
        *(key for key, words in phrased if mentions(text, weighed(play, text, words))),
        *plain,
    ]
    for key in keys:
        yield key
        yield from (broad for broad, narrow in people.broadly.items() if key in narrow)
    yield from ("question",) * ("?" in text)
    yield "other"


def _wording(play: Play, family: str, text: str) -> str:
    keys = [f"{family}.on.{word}" for word in stems(text).split()]
    keys += [f"{family}.{sort}" for sort in _sorts(play, text)]
    return _in_turn(play, next((key for key in keys if key in play.rules.prose), ""))


def _in_turn(play: Play, key: str) -> str:
    lines = play.rules.prose.get(key) or ("",)
    return lines[len(play.game.log) % len(lines)]


def figure(play: Play) -> PuzzleState | None:
    """The scene here, if somebody in it can be spoken to."""
    state = play.dungeon.puzzles.get(play.delve.room)
    able = state and not (state.solved or state.dormant) and f"figure.{state.key}.other" in play.rules.prose
    return state if able else None


@verb("address", *PROMPTS)
def address(play: Play, command: Command) -> Deed:
    """A scene's figure answers by the prose `figure.PUZZLE.SORT`, and a beast by `beast.SORT`."""
    scene, dumb = figure(play), [one for one in company.at_hand(play) if not company.speaks(play, one)]
    if not (command.text and (scene or dumb)):
        raise Refused("nobody_to_meet")

    def do() -> None:
        if scene:
            line = _wording(play, f"figure.{scene.key}", command.text)
            line = worded(line, echo=echoes.echo(play, command.text)).replace("“ ", "“")
            play.tell(Handled("speak", "", puzzle_words.worded(play.rules, play.dungeon, scene, line)))
            return
        group = dumb[0]
        kind, (them, s) = play.rules.monsters[group.monster], group_names.group(play, group)
        state = "asleep" if group.plight == "asleep" else "unaware" if group.mood == "unaware" else kind.mind
        line = _wording(play, state, command.text)
        play.tell(Handled("speak", "", capital(worded(line, them=them, s=s))))
        if state == "beast" and not {"want", "feeding"}.isdisjoint(_sorts(play, command.text)):
            parley.learn_want(play, group, kind)

    return Deed(do)


@verb("confer", *PROMPTS)
def confer(play: Play, command: Command) -> Deed:
    """Whoever is named answers, or else each in turn. They know only what the party knows."""
    able = play.actors(command.who)
    if not (able and command.text):
        raise Refused("cannot_take_orders", who=command.who or play.party.name)

    def do() -> None:
        member = Stream(play.dungeon.seed, "confer", str(len(play.game.log))).pick(able)
        sort = next((one for one in _sorts(play, command.text) if one in ("health", "counsel", "traps")), "")
        hurt = [one for one in ([member] if command.who else play.party.living) if one.hp < one.max_hp]
        worst = min(hurt, key=lambda one: one.hp / one.max_hp, default=member)
        ways = [
            link.way(play.delve.room) for link in exits.known(play) if not link.walked and link.kind != "exit"
        ]
        line = _wording(play, "party_talk", command.text)
        if sort == "health":
            line = _in_turn(
                play, f"party_talk.health.{'well' if not hurt else 'mine' if worst is member else 'theirs'}"
            )
        elif sort == "counsel":
            line = _in_turn(play, f"party_talk.counsel.{_counsel(play, worst, bool(ways))}")
        facts = {
            "who": worst.name,
            "hp": worst.hp,
            "most": worst.max_hp,
            "ways": ways,
            "name": member.name,
            "room": intrigue.room_name(play.dungeon, play.delve.room),
        }
        words = worded(
            line,
            echo=echoes.echo(play, command.text),
            calling=play.rules.classes[member.calling].name.lower(),
            **facts,
        )
        play.tell(Remarked(member.name, words.strip()))

    return Deed(do)


def _counsel(play: Play, worst: Member, unexplored: bool) -> str:
    holds = {
        "meeting": presence.meeting(play),
        "prize": inventory.has(play.party, "prize"),
        "hurt": 2 * worst.hp < worst.max_hp,
        "scene": (state := play.dungeon.puzzles.get(play.delve.room)) and not (state.quiet or state.dormant),
        "onward": unexplored,
    }
    return next((word for word, true in holds.items() if true), "back")
