"""A saved game as a tale. It is made from what the player was shown, so it tells nothing else."""

from dataclasses import dataclass

from solo.exchange.document import Block, Grid, Heading, Lines, Map, Paragraph, Section
from solo.exchange.maps.plan import remembered_plan
from solo.game.engine import Engine
from solo.game.view import View
from solo.game.views.map import MapView, Square
from solo.language import narrator
from solo.language.pages.registry import show
from solo.rulebook.schema import Rules
from solo.storage.story import Chart, Passage, Story
from solo.storage.telling import charted, is_aside
from solo.world.commands import Command
from solo.world.game import Game

SHORT = 140
NO_PART_OF_A_TALE = (
    "ware_listed",
    "arms_listed",
    "goods_listed",
    "site_listed",
    "declaration_asked",
    "step_added",
    "lesson",
    "delve_told",  # It comes first instead.
)
STOPS = (".", "!", "?", ")", '"')


@dataclass
class Journal:
    title: str
    blocks: list[Block]


def write_journal(rules: Rules, game: Game, story: Story) -> Journal:
    title, view = f"The journal of {game.party.name}", Engine(rules, game).view
    tale: list[Block] = [Heading(1, title, f"seed {game.setup.seed}, {rules.name} rules")]
    if story.lost:
        tale.append(Paragraph(narrator.line(rules, "session.story_lost"), style="quiet"))
    passages = list(story.passages())
    told = [text for passage in passages for text, _, kind in passage.lines if kind == "delve_told"]
    tale += [Paragraph(text, rules.label("finale.tale"), "story") for text in told]
    place = ""
    for passage in passages:
        if passage.level[0] != place:
            tale.append(Heading(2, place := passage.level[0]))
        tale += _passage(passage)
    blocks: list[Block] = [Section("tale", tale)]
    for (place, level), chart in charted(story, view).maps().items():
        heading = Heading(2, f"Map: {place}, level {level}")
        blocks += [Section("map", [heading, *_floor_plan(level or 0, chart)]), Lines(chart.sketch)]
    return Journal(title, [*blocks, Section("tale", _ending(rules, view))])


def _passage(passage: Passage) -> list[Block]:
    """One command and what came of it, in the very words that the player read."""
    blocks: list[Block] = []
    for text, tone, event_type in passage.lines:
        if event_type in NO_PART_OF_A_TALE:
            continue
        for line in filter(None, text.split("\n")):
            last = blocks[-1] if blocks else None
            if line == passage.level[0]:
                continue  # It heads the chapter.
            if tone == "room" and len(line) < SHORT and not line.endswith(STOPS):
                blocks.append(Heading(3, line))
            elif isinstance(last, Paragraph) and not is_aside(passage) and _runs_on(last, line, tone):
                last.text += f" {line}"
            else:
                blocks.append(Paragraph(line, style="command" if tone == "echo" else tone))
    return [Paragraph(passage.said, style="command"), *blocks] if passage.said and blocks else blocks


def _runs_on(last: Paragraph, line: str, tone: str) -> bool:
    """Short lines in one tone, such as the blows of a round, read better as a paragraph."""
    return (
        last.style == tone and last.text.endswith(STOPS) and len(line) < SHORT and len(last.text) < 3 * SHORT
    )


def _page(view: View, verb: str) -> list[str]:
    return [row for text in show(view, Command(verb)) or () for row in text.split("\n")]


def _floor_plan(level: int, chart: Chart) -> list[Block]:
    squares = {cell: Square(tile, "remembered", "", "", room) for cell, tile, room in chart.squares}
    known = MapView(level, chart.party, squares)
    return [Map(remembered_plan(known, chart.numbers), svg=True)] if squares else []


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
    blocks: list[Block] = [Heading(2, "The party"), Grid(("Name", "Class", "Hit points", "State"), rows)]
    return [*blocks, Heading(2, "The party's notes"), Lines(_page(view, "notes"))]
