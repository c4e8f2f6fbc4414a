"""Nothing is spent on a command that doesn't account for the clause, whatever read it so."""

import pytest

from solo.language import guard, parser
from solo.language.nouns import scope_of
from solo.language.parser import NotUnderstood, parse
from solo.ui.session import Session
from solo.world.commands import Command
from tests.language.situations import SITUATIONS, commands, fight, furnished, outcome
from tests.scene import Scene


def act(scene, deed, *names, **more):
    ids = {thing.name: thing.id for thing in scene.view.things("thing")}
    return Command("handle", *(ids[name] for name in names), act=deed, **more)


def doubt(scene, line, command):
    view = scene.view  # A scope does not keep its view alive.
    assert view.allows(command)
    return guard.doubt_of(scope_of(view), line, command)


@pytest.mark.parametrize(
    ("line", "deed", "thing", "found"),
    [
        ("take the loaf", "take", "loaf", None),
        ("pocket the bread from the table for later", "take", "loaf", None),
        ("smash the rim of the urn with my fist", "break", "urn", None),
        ("take the book", "take", "loaf", ("thing", "book")),
        ("take the trumpet", "take", "loaf", ("thing", "trumpet")),
        ("put the loaf in the bucket", "take", "loaf", ("thing", "bucket")),
        ("break the urn with the bench", "break", "urn", ("thing", "bench")),
        ("take the statue's bread", "take", "loaf", ("unsaid", "")),
        ("wipe the oil off the table", "clean", "flask of oil", ("unsaid", "")),
        ("slip the dagger into the crack where the ants go", "put", "dagger", ("thing", "crack")),
        ("smell the urn", "break", "urn", ("verb", "smell")),
    ],
)
def test_a_command_must_account_for_the_verb_and_the_things(line, deed, thing, found):
    scene = furnished()
    assert doubt(scene, line, act(scene, deed, thing)) == found


def test_a_look_is_never_asked_about():
    scene = furnished()
    assert doubt(scene, "take the trumpet", parse("examine urn", scene.view, scene.memory)) is None


def test_an_order_that_leaves_out_its_object_is_asked_about():
    scene = fight()
    assert doubt(scene, "pick up Osric and run", Command("flee")) == ("thing", "Osric")
    assert doubt(scene, "run from the goblins", Command("flee")) is None


@pytest.fixture
def asked(monkeypatch):
    """A scene in which "break the book" has just been misread as breaking the urn."""
    scene = furnished()
    with monkeypatch.context() as patch:
        patch.setattr(parser, "read", lambda *_: act(scene, "break", "urn"))
        with pytest.raises(NotUnderstood, match='"break the urn", which leaves out "book"') as puzzle:
            outcome(scene, "break the book")
    assert puzzle.value.refusal == "which"
    return scene


def test_yes_does_just_what_was_offered(asked):
    assert list(commands(asked, "yes")) == [act(asked, "break", "urn")]


@pytest.mark.parametrize("lines", [["again"], ["no", "yes"], ["look", "yes"]])
def test_nothing_else_takes_up_the_offer(asked, lines):
    session, before = Session(asked.engine), len(asked.game.log)
    session.state.memory = asked.memory
    for line in lines:
        session.play(line)
    assert all(command.act != "break" for command in asked.game.log[before:])


def test_yes_goes_on_to_the_later_steps_of_the_clause():
    scene = furnished()
    first, _ = guard.reworded("sneak the urn through the west archway", ["sneak", "go west"])
    with pytest.raises(NotUnderstood, match="sneak, then go west"):
        parse(first, scene.view, scene.memory)
    assert [command.verb for command in commands(scene, "yes")] == ["sneak", "go"]


@pytest.mark.parametrize("reaction", [1, 4])
def test_the_rest_of_a_line_is_dropped_when_company_breaks_in(reaction):
    scene = Scene(monsters=("goblin", 3), dice={"reaction": reaction, "surprise": 6, "attack": 1})
    reply = Session(scene.engine).play("go east, then go west")
    assert [command.verb for command in scene.game.log] == ["go"]
    assert '"go west" is not done' in reply.lines[-1].text


def test_a_number_is_not_quietly_dropped():
    scene = furnished()
    assert doubt(scene, "throw two spikes", act(scene, "throw", "iron spike")) == ("thing", "two")
    assert doubt(scene, "throw the ten-foot pole", act(scene, "throw", "ten-foot pole")) is None


@pytest.mark.parametrize("line", ["we could get him back", "ask them if we may sleep here"])
def test_a_proposal_starts_no_fight(line):
    scene = SITUATIONS["meeting"]()
    Session(scene.engine).play(line)
    assert scene.view.prompt != "fight" and all(one.verb not in ("cast", "handle") for one in scene.game.log)


def test_what_is_in_quotation_marks_is_said():
    scene = SITUATIONS["meeting"]()
    assert parse('"We could get him back"', scene.view, scene.memory).verb in ("tell", "ask")


def test_a_question_about_a_body_that_is_not_here_opens_no_page():
    scene = Scene()
    with pytest.raises(NotUnderstood, match='You see no "body" here'):
        parse("how does the body lie", scene.view, scene.memory)
