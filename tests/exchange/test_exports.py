"""`solo generate` in each of its formats."""

import base64
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image

from solo.exchange import document, exports, key
from solo.exchange.maps import plan
from solo.exchange.maps.pen import RED
from solo.generate import recipe
from solo.rulebook.loader import load_rules
from solo.world import geometry
from solo.world.descriptions import description
from tests.exchange.files import CELLAR, built, named, write
from tests.sitting import begin, home, run  # noqa: F401


def generated(*arguments):
    result = run("generate", "--seed", "lantern", *arguments)
    assert result.exit_code == 0, result.stderr
    return result


def test_the_json_is_the_dungeon_that_play_gives():
    facts, session = json.loads(generated("--format", "json").stdout), begin()
    dungeon = session.engine.game.dungeon
    recipe.roll_all(session.rules, dungeon)
    assert (facts["entrance"], facts["goal"], facts["purpose"]) == (
        dungeon.entrance,
        dungeon.goal,
        dungeon.purpose,
    )
    rooms = {room["id"]: room for room in facts["rooms"]}
    for room in dungeon.rooms.values():
        assert rooms[room.id]["description"] == description(room)
        assert set(map(tuple, rooms[room.id]["cells"])) == geometry.floor(dungeon, room)
    assert all({link["a"], link["b"]} <= rooms.keys() for link in facts["links"])
    assert facts["traps"]
    for trap in facts["traps"]:
        assert bool(trap["clues"]) != bool(trap["custom"])
        assert all(clue in rooms[trap["room"]]["description"] for clue in trap["clues"])


@pytest.mark.parametrize("form", ["text", "md", "html"])
def test_the_control_panel_comes_first_and_every_room_has_its_key(form):
    page = generated("--size", "micro", "--format", form).stdout
    dungeon = exports.whole_dungeon(load_rules(), "lantern", "micro")
    marks = ["Control panel", "Marching order", "Torches", "signature trap"]
    places = [page.index(mark) for mark in marks] + [
        page.index(f"{room.id} {room.name[:4]}", page.index("signature trap"))
        for room in dungeon.rooms.values()
    ]
    assert places == sorted(places)


def test_every_dungeon_can_be_keyed_with_no_placeholder_left():
    for number, name in enumerate(["standard", "percentile", "alchemist", "ability"] * 3):
        rules = load_rules(name)
        text = exports.WRITERS["text"](
            exports.Request(rules, exports.whole_dungeon(rules, str(number), "medium"))
        )
        assert not re.search(r"[{}]|export\.|\b(None|False|True)\b(?!\s+of )[^ ]", text)


def test_every_plaything_harm_and_monster_has_its_line():
    from solo.exchange import phrases

    rules = load_rules()
    uses = [phrases.use(rules, *use) for thing in rules.playthings.values() for use in thing.uses.items()]
    assert not [line for line in uses if "()" in line or "{" in line]
    assert all(phrases.harm(rules, harm, 2) for harm in rules.harms.values())
    assert all(all(phrases.statistics(rules, kind)[:7]) for kind in rules.monsters.values())
    assert phrases.statistics(rules, rules.monsters["owlbear"])[:4] == ("owlbear", "5+2", "5", "+5")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


MARKUP = "<script>alert(1)</script> [a](http://x) *b* `c` {{ 7*7 }} {turn} | # &amp;"


def test_markup_in_a_module_stays_text():
    quoted = json.dumps(MARKUP)
    text = (
        CELLAR.replace("The Cellar", quoted)
        .replace("A hall with a bench in it.", quoted)
        .replace("the tin crown", quoted)
    )
    page = Page(generated("--module", write(text), "--format", "html").stdout)
    assert page.text.count(MARKUP) >= 4
    assert page.tags.isdisjoint({"script", "a", "link"})
    assert [source[:22] for source in page.sources] == ["data:image/png;base64,"]
    markdown = generated("--module", "module.yaml", "--format", "md").stdout
    assert r"&lt;script&gt;alert(1)&lt;/script&gt; \[a\](http://x) \*b\* \`c\`" in markdown
    assert "<script" not in markdown and "[a](" not in markdown


def test_words_cannot_start_a_list_or_steer_a_terminal():
    blocks = [document.Paragraph(text) for text in ("1. one", "- two", "three\n# four\x1b[2J")]
    assert document.as_markdown(blocks) == "1\\. one\n\n\\- two\n\nthree \\# four \\[2J\n"
    assert "\x1b" not in document.as_text(blocks)


def red_in(png):
    wanted = Image.new("RGB", (1, 1), RED).getpixel((0, 0))
    colours = Image.open(io.BytesIO(png)).convert("RGB").getcolors()
    return any(max(abs(a - b) for a, b in zip(colour, wanted, strict=True)) < 30 for _, colour in colours)


def test_the_players_map_shows_no_secret():
    _, dungeon = built("owlbear")
    drain = geometry.floor(dungeon, named(dungeon, "Lees Drain"))
    (secret,) = [link.cell for link in dungeon.links.values() if link.secret]
    referee, players = plan.referee_plan(dungeon, 1), plan.players_plan(dungeon, 1)
    assert referee.floor - players.floor == {secret} and drain <= players.floor
    assert not (players.signs or players.numbers or players.trapped or players.guarded)
    assert "locked" in referee.symbols and "locked" not in players.symbols
    assert "owlbear's own" not in document.as_text(key.players_pages(dungeon))
    assert red_in(generated("--module", "tutorial", "--format", "png").stdout_bytes)
    assert not red_in(generated("--module", "tutorial", "--format", "png", "--players").stdout_bytes)


def test_a_hidden_room_is_not_on_the_players_map():
    text = CELLAR.replace("room: vault", "room: hall").replace("to: vault}", "to: vault, secret: true}")
    assert plan.players_plan(built(write(text))[1], 1).bounds[2] <= 11


def test_the_picture_has_every_level_unless_one_is_asked_for():
    write(CELLAR.replace("at: [11, 0]", "level: 2\n    at: [6, 1]"))
    heights = []
    for only in ([], ["--level", "1"], ["--level", "2"]):
        generated("--module", "module.yaml", "-o", "map.png", *only)
        heights.append(Image.open("map.png").height)
    assert heights[0] > heights[1] > heights[2]


def test_universal_vtt_walls_close_round_the_floor_with_a_portal_in_each_door():
    vtt = json.loads(generated("--module", "tutorial", "--format", "uvtt").stdout)
    size, pixels = vtt["resolution"]["map_size"], vtt["resolution"]["pixels_per_grid"]
    image = Image.open(io.BytesIO(base64.b64decode(vtt["image"])))
    assert (vtt["format"], image.size) == (0.3, (size["x"] * pixels, size["y"] * pixels))
    assert pixels == 100 and all(wall[0] == wall[-1] for wall in vtt["line_of_sight"])
    # The map starts two squares from the way out at [-1, 2], and the first door is at [4, 2].
    assert len(vtt["portals"]) == 3
    assert vtt["portals"][0]["bounds"] == [{"x": 7.5, "y": 4}, {"x": 7.5, "y": 5}]
    assert image.convert("L").getpixel((int(7.5 * pixels), int(4.05 * pixels))) < 80


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--size", "huge"], "micro"),
        (["--module", "owlbar"], "Did you mean 'owlbear'?"),
        (["--format", "json", "--players"], "no players' version"),
        (["--format", "uvtt", "--level", "9"], "no level 9"),
        (["-o", "nowhere/key.md"], "can't be written"),
        (["--module", "module.yaml", "-o", "module.yaml"], "would overwrite"),
        (["--module", "module", "-o", "module.yaml"], "would overwrite"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(arguments, says):
    write(CELLAR)
    result = run("generate", *arguments)
    assert (result.exit_code, says in result.stderr) == (2, True)
    assert Path("module.yaml").read_text("utf-8") == CELLAR


def test_the_printed_wandering_table_covers_the_die_and_favours_the_depth():
    text = generated("--module", write(CELLAR + "wanderers: [goblin, ghoul, troll]")).stdout
    assert re.search(r"goblins +01–86\n.*ghouls +87–00\n", text)
    assert "troll" not in text
