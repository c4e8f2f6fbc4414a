"""The party's notes on traps, and the alchemist's grid."""

from msgspec.structs import asdict

from solo.game.view import View
from solo.language.narrator import line
from solo.language.pages.registry import page
from solo.world.commands import Command
from solo.world.marks import Mark
from solo.world.notes import TrapNote


def _trap_lines(view: View, note: TrapNote, where: str) -> list[str]:
    rules = view.rules
    trigger, harm = rules.triggers[note.trigger], rules.harms[note.harm]
    key = "notes.studied" if note in view.notes.studied else "notes.trap"
    lines = [line(rules, key, where=where, harm=harm.name, trigger=trigger.name, works=harm.works)]
    return lines + [line(rules, "notes.sign", sign=sign) for sign in note.signs]


def _evidence_lines(view: View) -> list[str]:
    """What was seen, and what is suspected. Whatever stands under a trap already isn't repeated."""
    rules, notes, lines = view.rules, view.notes, []
    listed = {sign for note in notes.traps for sign in note.signs}
    for heading, seen in (("notes.by_the_dead", notes.by_the_dead), ("notes.harmless", notes.harmless)):
        if signs := [line(rules, "notes.sign", sign=sign) for sign in seen if sign not in listed]:
            lines += [line(rules, heading), *signs]
    kinds = dict.fromkeys(Mark.of(mark).kind for mark in notes.theory)
    if suspects := [f"the {rules.clues[kind].names[0]}" for kind in kinds if kind in rules.clues]:
        lines.append(line(rules, "notes.theory", suspects=suspects))
    return lines


@page("notes")
def notes(view: View, command: Command) -> list[str]:
    rules, notes = view.rules, view.notes
    heading = line(rules, "notes.heading" if notes.traps else "notes.no_traps")
    lines = [heading] if view.room or not notes.earlier else []
    entries: dict[str, list[str]] = {}  # Two like traps in one place are one entry.
    for note in notes.traps:
        head, *signs = _trap_lines(view, note, note.place)
        entries.setdefault(head, []).extend(signs)
    lines += [one for head, signs in entries.items() for one in (head, *dict.fromkeys(signs))]
    lines += _evidence_lines(view) if view.room else []
    signatures = {note.dungeon: note for note in notes.earlier if note.signature}
    lines += [line(rules, "notes.earlier")] if signatures else []
    for dungeon, note in signatures.items():
        lines += _trap_lines(view, note, dungeon)
    if notes.search_methods:
        names = [rules.ways.search[key].name for key in notes.search_methods]
        lines.append(line(rules, "notes.searches", methods=names))
    if notes.disarm_methods:
        names = [rules.ways.disarm[key].name for key in notes.disarm_methods]
        lines.append(line(rules, "notes.disarms", methods=names))
    lines += [line(rules, "notes.snare", place=place, name=name) for place, name in notes.snares]
    return lines + _people_lines(view)


def _people_lines(view: View) -> list[str]:
    rules, people = view.rules, view.people
    standings = [f"{faction['name']} {faction['standing']:+}" for faction in view.factions]
    return [
        *[line(rules, "notes.factions", standings=standings)] * bool(standings),
        *(line(rules, f"notes.bargain.{one.state}", **asdict(one)) for one in people.bargains),
        *[line(rules, "notes.told")] * bool(people.told),
        *(line(rules, "notes.lie" if one.false else "notes.heard", **asdict(one)) for one in people.told),
    ]


@page("recipes")
def recipes(view: View, command: Command) -> list[str]:
    rules, building, items = view.rules, view.rules.building, view.rules.items
    lines = [line(rules, "recipes.heading")]
    lines += [
        line(rules, "recipes.size", size=key, cost=size.materials) for key, size in building.sizes.items()
    ]
    for row in building.rows:
        for column in building.columns:
            found = view.notes.discoveries.get(f"{row}+{column}")
            if key := building.grid.get(row, {}).get(column, found.effect if found else ""):
                effect, mix = building.effects[key], {"row": items[row].name, "column": items[column].name}
                name = (found or effect).name
                lines.append(line(rules, "recipes.effect", name=name, does=effect.text, **mix))
    return [*lines, line(rules, "recipes.unknown")]
