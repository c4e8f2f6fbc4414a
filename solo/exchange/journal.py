"""A saved game as a tale. It is made from what the player was shown, so it tells nothing else."""

from dataclasses import dataclass, field

from solo.events.base import Event
from solo.exchange.document import Block, Heading, Lines, Map, Paragraph, Section, Table
from solo.exchange.maps.plan import remembered_plan
from solo.game import replay
from solo.game.engine import Engine
from solo.game.view import View
from solo.game.views.map import MapView
from solo.language.narrator import narrate
from solo.language.pages.registry import show
from solo.language.phrasing import phrase
from solo.rulebook.schema import Rules
from solo.state.commands import Command
from solo.state.game import Game


@dataclass
class Journal:
    """`broken_off` says why the tale stops short of the save, if it does."""

    title: str = ""
    tale: list[Block] = field(default_factory=list)
    maps: dict[tuple[str, int], MapView] = field(default_factory=dict)
    ending: list[Block] = field(default_factory=list)
    broken_off: str = ""

    @property
    def blocks(self) -> list[Block]:
        maps = [
            Section("map", [Heading(2, f"Map: {place}, level {level}"), Map(remembered_plan(view))])
            for (place, level), view in self.maps.items()
        ]
        return [Section("tale", self.tale), *maps, Section("tale", self.ending)]


def write_journal(rules: Rules, game: Game) -> Journal:
    journal, place, said = Journal(), None, ""
    try:
        for engine, _, events in replay.moments(rules, game.setup, game.log):
            view = engine.view
            if place is None:
                journal.title = f"The journal of {engine.game.party.name}"
                journal.tale.append(Heading(1, journal.title, f"Seed {game.setup.seed}, {rules.name} rules"))
            if view.title != place:
                journal.tale.append(Heading(2, place := view.title))
            journal.tale += _passage(engine, said, events)
            _chart(journal, view)
            done = len(engine.game.log)
            said = _said(view, game.log[done]) if done < len(game.log) else ""
    except replay.Diverged as divergence:
        journal.broken_off = str(divergence)
        journal.tale.append(
            Paragraph("The rest of the story can't be rebuilt by this release.", style="quiet")
        )
    # The save itself has the last word, whatever became of the replay.
    view = Engine(rules, game).view
    _chart(journal, view)
    journal.ending = _ending(rules, view)
    return journal


def _said(view: View, command: Command) -> str:
    return phrase(command, view) if view.allows(command) else command.verb


def _passage(engine: Engine, said: str, events: list[Event]) -> list[Block]:
    """One command and what came of it, in the very words that the player read."""
    game = engine.game
    blocks: list[Block] = []
    for index, event in enumerate(event for event in events if not event.secret):
        text = narrate(event, engine.rules, f"{game.setup.seed}|{len(game.log)}|{index}")
        for line in filter(None, text.split("\n")):
            last = blocks[-1] if blocks else None
            if isinstance(last, Paragraph) and last.style == event.tone and len(last.text) < 400:
                last.text += f" {line}" if last.text[-1] in '.!?)"”' else f". {line}"
            else:
                blocks.append(Paragraph(line, style=event.tone))
    return [Paragraph(said, style="command"), *blocks] if said and blocks else blocks


def _chart(journal: Journal, view: View) -> None:
    """Where the rules give the party no memory for a map, its sketch stands in."""
    if view.rules.dungeon.map == "remembered" and view.map.squares:
        journal.maps[view.title, view.map.level] = view.map


def _ending(rules: Rules, view: View) -> list[Block]:
    rows = [
        (
            each.name,
            f"{rules.classes[each.calling].name} {each.level}",
            f"{each.hp}/{each.max_hp}",
            each.status,
        )
        for each in view.party.members
    ]
    blocks: list[Block] = [Heading(2, "The party"), Table(("Name", "Class", "Hit points", "State"), rows)]
    for verb, heading in (("sketch", "The sketch"), ("notes", "The party's notes")):
        if page := show(view, Command(verb)):
            blocks += [Heading(2, heading), Lines([row for text in page for row in text.split("\n")])]
    return blocks
