"""The control panel: the one page that a referee keeps in front of them."""

from itertools import accumulate, pairwise

from solo.dice.notation import span
from solo.exchange import finale_notes, house_rules, people_notes, phrases, puzzle_points, rule_notes
from solo.exchange.document import Block, Grid, Heading, Paragraph, Section
from solo.exchange.maps import plan
from solo.generate.stocking import monster_groups, tells
from solo.generate.stocking.signature_trap import signature_in_use
from solo.rulebook import in_force
from solo.rulebook.schema import Rules
from solo.rulebook.schema.fights import Monster
from solo.rulebook.schema.party import ABILITIES
from solo.rulebook.writing import range_of
from solo.world.dungeon import SPOILED, ChallengeState, Dungeon
from solo.world.party import stats
from solo.world.party.members import Party

HOURS_TRACKED = 8
LEVELS_TABLED = 5


def control_panel(rules: Rules, dungeon: Dungeon, party: Party, brief: bool = False) -> list[Block]:
    boxes = [
        _party(rules, party),
        _trackers(rules, party),
        _encounter_die(rules) if in_force.rolls_encounter_die(rules) else [],
        house_rules.procedures(rules),
        _company(rules, dungeon),
        *_factions(rules, dungeon, brief),
        finale_notes.box(rules, dungeon, brief),
        _signature(rules, dungeon),
        *(_challenge(rules, dungeon, state) for state in dungeon.challenges),
        _trick(rules, dungeon),
        [] if brief else puzzle_points.box(rules, dungeon),
    ]
    return [Heading(2, "Control panel"), Section("panel", [Section("box", box) for box in boxes if box])]


def _party(rules: Rules, party: Party) -> list[Block]:
    rows = [
        (
            f"{place}. {member.name}",
            f"{rules.classes[member.calling].name} {member.level}",
            str(member.max_hp),
            str(stats.armour_class(rules, member)),
            str(stats.rate(rules, member)),
            *(f"{stats.modifier(rules, member, key):+}" for key in ABILITIES[:4]),
        )
        for place, member in enumerate(party.members, 1)
    ]
    head = ("Marching order", "Class", "HP", "AC", "Move", *(key[:3].upper() for key in ABILITIES[:4]))
    return [Heading(3, "The party", party.name), Grid(head, rows)]


def turn_rule(rules: Rules) -> str:
    turn = rules.turn
    return phrases.say(rules, "turn", minutes=turn.minutes, actions=turn.actions, feet=turn.move_feet)


def _trackers(rules: Rules, party: Party) -> list[Block]:
    turn, light = rules.turn, rules.light
    hour = "□" * min(12, max(1, 60 // turn.minutes))
    torches = " ".join(["□" * min(12, light.torch_wanes)] * 6)
    lantern = " ".join(["□" * min(24, light.torch_wanes * light.lantern_times)] * 2)
    return [
        Heading(3, "Turns and light"),
        Paragraph(turn_rule(rules)),
        Paragraph(" ".join([hour] * HOURS_TRACKED), "Turns", "tracker"),
        *[Paragraph(torches, "Torches", "tracker")] * in_force.counts_light(rules, "torch"),
        *[Paragraph(lantern, "Lantern", "tracker")] * in_force.counts_light(rules, "lantern"),
        *house_rules.trackers(rules, party),
    ]


def encounter_rows(rules: Rules) -> list[tuple[str, str]]:
    return [(range_of(row), _face(rules, row.result)) for row in rules.tables.encounter_die.rows]


def _encounter_die(rules: Rules) -> list[Block]:
    table, rows = rules.tables.encounter_die, encounter_rows(rules)
    fresh = [Paragraph(phrases.say(rules, "fresh", turns=rules.turn.fresh_turns))] * bool(
        rules.turn.fresh_turns
    )
    return [Heading(3, "The encounter die"), Grid((table.dice, "At the end of each turn"), rows), *fresh]


def _face(rules: Rules, face: str) -> str:
    if face in rules.procedures and not in_force.is_standard(rules, face):
        return phrases.say(rules, "face.house_rule", name=face.replace("_", " "))
    if f"export.face.{face}" in rules.prose:
        return phrases.say(rules, f"face.{face}", penalty=rules.turn.fatigue_penalty)
    return "–"


def _company(rules: Rules, dungeon: Dungeon) -> list[Block]:
    roster = [group for group in dungeon.groups.values() if group.roams]
    blocks: list[Block] = [Heading(3, "Who comes")]
    if roster and rules.meetings.roster:
        rounds = [(phrases.group(rules, each), " ".join(each.route) or each.home) for each in roster]
        blocks.append(Grid(("Roster", "Home and round"), rounds))
        blocks.append(Paragraph(phrases.say(rules, "strays", percent=rules.people.strays)))
    levels = plan.levels(dungeon)[:LEVELS_TABLED]
    columns = [_wandering_table(rules, dungeon, level) for level in levels]
    keys = [key for key in dungeon.wanderers if any(key in column for column in columns)]
    rows = [
        (_appearing(rules.monsters[key]), *(column.get(key, "") for column in columns))
        for key in dict.fromkeys(keys)
    ]
    return [*blocks, Grid(("Wanderers, d100", *(f"Level {level}" for level in levels)), rows)]


def _factions(rules: Rules, dungeon: Dungeon, brief: bool) -> list[list[Block]]:
    boxes = [people_notes.box(rules, dungeon, faction, brief) for faction in dungeon.factions.values()]
    if boxes and brief:
        return [[Heading(3, "Factions"), *(block for box in boxes for block in box)]]
    return [*boxes[:-1], [*boxes[-1], people_notes.standing_rule(rules)]] if boxes else []


def _wandering_table(rules: Rules, dungeon: Dungeon, level: int) -> dict[str, str]:
    """The game's own odds, to the nearest one in a hundred."""
    weights = monster_groups.chances(rules, dungeon.wanderers, level + dungeon.danger)
    ends = [round(100 * part / sum(weights.values())) for part in accumulate(weights.values())]
    ranges = zip(weights, pairwise([0, *ends]), strict=True)
    return {
        key: f"{(low + 1) % 100:02}" + f"–{high % 100:02}" * (high > low + 1)
        for key, (low, high) in ranges
        if high > low
    }


def _appearing(kind: Monster) -> str:
    return f"{kind.number} {kind.plural if span(kind.number)[1] > 1 else kind.name}"


def _signature(rules: Rules, dungeon: Dungeon) -> list[Block]:
    if not (design := signature_in_use(dungeon)):
        return [Heading(3, "Traps"), Paragraph(phrases.say(rules, "no_signature"))]
    trigger, harm, ways = rules.triggers[design.trigger], rules.harms[design.harm], rules.ways
    hiding = rules.hidings[design.hiding].text if design.hiding else ""
    details = [detail for room in dungeon.rooms.values() for detail in room.details if detail.trap]
    shown = design.tells if dungeon.descent else {detail.kind.removeprefix(SPOILED) for detail in details}
    lines = {
        "Harm": phrases.harm(rules, harm, phrases.trap_depth(rules, dungeon, dungeon.entrance)),
        "Clues": ", ".join(tells.warning(rules, dungeon.seed, key) for key in design.tells if key in shown),
        "Search": ", ".join(ways.search[key].name for key in trigger.found_by),
        "Disarm by": ", ".join(
            ways.disarm[key].name for key in dict.fromkeys(trigger.disarmed_by + harm.disarmed_by)
        ),
        "Avoid": ", ".join(
            ways.avoid[key].name for key in dict.fromkeys(trigger.avoided_by + harm.avoided_by)
        ),
        "CLICK": phrases.click(rules, harm) if rules.traps.click else "",
    }
    return [
        Heading(3, "The signature trap", f"{harm.name}, {trigger.name}"),
        Paragraph(f"{trigger.room} {harm.works} {hiding}"),
        *(Paragraph(text, lead) for lead, text in lines.items() if text),
    ]


def _challenge(rules: Rules, dungeon: Dungeon, state: ChallengeState) -> list[Block]:
    challenge = rules.challenges[state.key]
    rooms = ", ".join(state.rooms) if challenge.kind == "parts" else state.room
    source = rules.playthings[challenge.source].names[0] if challenge.source else ""
    ending = "parts" if challenge.kind == "parts" else "source" if source else "lair"
    turns = round(challenge.every * dungeon.pace / 100)
    pace = phrases.say(rules, "challenge.every", turns=turns) if challenge.every else ""
    lines = [
        Paragraph(
            f"{challenge.text} {pace} {phrases.say(rules, f'challenge.{ending}', rooms=rooms, source=source)}"
        ),
        Paragraph(rule_notes.challenge(rules, state), "Rule"),
        Paragraph(phrases.group(rules, group) if (group := dungeon.groups.get(state.group)) else "", "Who"),
        Paragraph(" ".join(f"□\N{NO-BREAK SPACE}{stage}" for stage in challenge.stages), "Stages"),
    ]
    return [Heading(3, "Challenge", challenge.name), *(line for line in lines if line.text)]


def _trick(rules: Rules, dungeon: Dungeon) -> list[Block]:
    if not (trick := dungeon.trick):
        return []
    text = phrases.say(
        rules, f"trick.{trick.kind}", room=trick.room, twin=trick.twin, below=list(trick.below)
    )
    return [Heading(3, "Tricky architecture"), Paragraph(text)]
