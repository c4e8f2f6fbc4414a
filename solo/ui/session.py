"""A game in play, as every front end sees it: lines go in, replies come out, and it saves itself."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import cast

import msgspec

from solo.errors import InputError
from solo.game import replay
from solo.game.engine import Engine, start
from solo.game.view import View
from solo.language import narrator, parser, refusals
from solo.language.completion import complete
from solo.language.intents import Part
from solo.language.pages.registry import show
from solo.language.phrasing import phrase
from solo.play.kernel.context import Refused
from solo.rulebook.schema import Rules
from solo.storage import telling
from solo.storage.autosave import Autosave
from solo.storage.format import SessionState
from solo.storage.reports import write_report
from solo.storage.save_file import SaveFile
from solo.storage.saves import read_save, story_of
from solo.storage.story import Passage, Story
from solo.ui import asides
from solo.ui.event_lines import printable, told, with_final_orders
from solo.ui.reply import Choice, Line, LineTone, Reply
from solo.world.commands import Command
from solo.world.game import Game, Setup

RECAP_LINES = 16
HISTORY_LINES = 100


class Session:
    """With no file, nothing is written to disk. With no story, it is retold from the game's log."""

    def __init__(
        self,
        engine: Engine,
        file: SaveFile | None = None,
        state: SessionState | None = None,
        story: Story | None = None,
        *,
        damaged: bool = False,
    ) -> None:
        self.engine = engine
        self.rules = engine.rules
        self.referee = engine.referee
        self.state = state or SessionState()
        self.story = story or telling.retell(self.rules, engine.game)
        self.path = file.path if file else None
        self.opening = Reply()
        self.resumed = False
        # A front end's dry run of what it reads from a view.
        self.rehearse: Callable[[View], object] | None = None
        self._changed = False
        self._autosave = Autosave(self.rules, file, damaged=damaged)
        self._autosave.commit(engine.game, self.state, self.story, self.view)

    @classmethod
    def begin(
        cls, rules: Rules, setup: Setup, file: SaveFile | None = None, *, referee: bool = False
    ) -> "Session":
        engine, events = start(rules, setup, referee=referee)
        lines = told(engine, events)
        story = Story().with_passage(_passage("", lines, engine.view))
        session = cls(engine, file, SessionState(recap=_worth_recalling(lines)), story)
        session.opening = Reply(lines, warnings=session._autosave.flush())
        return session

    @classmethod
    def resume(cls, path: Path, *, referee: bool = False) -> "Session":
        file = SaveFile(path)
        try:
            save, notice = read_save(file.path)
            engine = Engine(save.rules, save.game, referee=referee)
            session = cls(engine, file, save.session, story_of(save), damaged=bool(notice))
            session._rehearse()
        except InputError:
            file.close()
            raise
        except Exception as error:
            file.close()
            cause = f"This save holds a game that makes no sense ({error!r:.100})."
            raise InputError(cause, file=str(path), fix="The file is untouched.") from None
        session.resumed = True
        session._autosave.unsaved = bool(notice) or not save.story
        warnings = [notice, *session._autosave.flush()] if notice else []
        session.opening = Reply(session._recap(), warnings=warnings)
        return session

    @cached_property
    def view(self) -> View:
        return self.engine.view

    @cached_property
    def choices(self) -> list[Choice]:
        return [Choice(phrase(command, self.view), command) for command in self.view.choices]

    @property
    def shown(self) -> int:
        """How many of the choices a prompt opens with."""
        return min(len(self.choices), self.rules.showing.most_choices)

    @property
    def question(self) -> str:
        return narrator.line(self.rules, f"prompt.{self.view.prompt}")

    @property
    def over(self) -> bool:
        return self.view.prompt == "over"

    @property
    def history(self) -> list[str]:
        return self.state.history

    @property
    def seed(self) -> str:
        return self.engine.game.setup.seed

    @property
    def saved(self) -> bool:
        return not self._autosave.unsaved

    def say(self, key: str, **facts: object) -> str:
        """One of the session's own lines of prose."""
        return narrator.line(self.rules, f"session.{key}", "", **facts)

    def complete(self, text: str) -> list[str]:
        return complete(text, self.view)

    def send(self, line: str | Command) -> Reply:
        """Play a line and save. An internal error takes the whole line back, and is reported."""
        if isinstance(line, str):
            line = printable(line).strip()
        try:
            reply = self.play(line)
            self._autosave.commit(self.engine.game, self.state, self.story, self.view, changed=self._changed)
        except Exception as error:
            game, self.state, self.story = self._autosave.restore()
            self._take_up(Engine(self.rules, game, referee=self.referee))
            reply = Reply(error=self.say("fault"), warnings=[self.report(error, line)])
        self._changed = False
        reply.warnings += self._autosave.flush()
        return reply

    def play(self, line: str | Command) -> Reply:
        """Play a line without catching internal errors.

        A later part that is refused only stops the line. To take back the earlier parts would be to give
        the player a free look at what they found.
        """
        reply = Reply()
        parts: Iterable[tuple[str | Command, Part | Command]] = [(line, line)]
        if isinstance(line, str) and asides.question_in(self.rules, line) is None:
            parts = parser.parts_of(line, lambda: self.view, self.state.memory)
        asides_before = self.state.asides
        for number, (said, part) in enumerate(parts):
            if refusal := self._try(part, reply):
                if number:
                    reply.lines.append(Line(self.say("stopped", part=said, why=refusal), "error"))
                else:
                    reply.error = refusal
            if refusal or reply.quit:
                break
        reply.lines = with_final_orders(reply.lines, self.rules)
        counts = self._changed or self.state.asides > asides_before
        if isinstance(line, str) and line and counts and self.history[-1:] != [line]:
            self.state.history = [*self.history, line][-HISTORY_LINES:]
        if self._changed:
            self._rehearse()
        return reply

    def report(self, error: Exception, line: str | Command | None = None) -> str:
        """Write the report of an internal error, and say where it is."""
        path = write_report(self._autosave.pieces(), line, error, self.referee)
        where = f"`solo replay {path}` reproduces it." if path else "No report could be written."
        return f"Internal error ({type(error).__name__}: {error}). The last good save is kept. {where}"

    def close(self) -> str:
        """Save and let go of the file. Returns "", or why it could not, and where the game went instead."""
        return self._autosave.close()

    def _rehearse(self) -> object:
        """Build everything that will be shown, so that a state that breaks the display is never saved."""
        return self.choices, self.question, self.rehearse and self.rehearse(self.view)

    def _try(self, part: Part | Command, reply: Reply) -> str:
        """Do one command, or say why not."""
        try:
            if isinstance(part, str) and self._aside(part, reply):
                return ""
        except InputError as error:
            return str(error)
        try:
            if isinstance(part, parser.NotUnderstood):
                raise part
            if isinstance(part, str):
                return self._do(parser.parse(part, self.view, self.state.memory), reply)
            if self.view.allows(part):
                parser.remember(part, self.view, self.state.memory)
            return self._do(part, reply)
        except parser.NotUnderstood as puzzle:
            reply.refusal = puzzle.refusal
            return str(puzzle)
        except Refused as refused:
            reply.refusal = refusals.of_engine(refused)
            return narrator.refusal(refused, self.rules)

    def _aside(self, text: str, reply: Reply) -> bool:
        """Whether it was a roll or a question of the player's own. Those go only into the story."""
        given = asides.answer(self.engine, text, self.state.asides)
        lines = [msgspec.structs.replace(line, text=printable(line.text)) for line in given]
        if lines:
            self.state.asides += 1
            self.story = self.story.with_passage(_passage(text, lines, self.view))
            reply.lines += lines
        return bool(lines)

    def _do(self, command: Command, reply: Reply) -> str:
        match command.verb:
            case "quit":
                reply.quit = True
            case "choices":
                reply.wants_choices = True
            case "more_choices":
                reply.wants_more = True
            case "recap":
                reply.lines += self._recap()
            case "save":
                return self._save(reply)
            case "undo":
                return self._undo(reply)
            case _ if (page := show(self.view, command)) is not None:
                reply.lines += [Line(text, "page") for text in page]
            case _:
                reply.lines += self._apply(command)
        return ""

    def _apply(self, command: Command) -> list[Line]:
        # Afterwards, the things that the command names may be out of sight.
        said = next((choice.text for choice in self.choices if choice.command == command), "")
        if not said and self.view.allows(command):
            said = phrase(command, self.view)
        level, charted = telling.level_of(self.view), self._chart_for_leaving(command)
        lines = told(self.engine, self.engine.apply(command))
        self._take_up(self.engine)
        if level[1] is not None and level != telling.level_of(self.view):
            self.story = charted()
        self.story = self.story.with_passage(_passage(said, lines, self.view))
        if news := _worth_recalling(lines):
            self.state.recap = [*self.state.recap, (said, "echo"), *news][-RECAP_LINES:]
        return lines

    def _chart_for_leaving(self, command: Command) -> Callable[[], Story]:
        """Any command may leave the level, whose map is then made from the state before it."""
        game, story = self.engine.game, self.story
        way = game.dungeon.links.get(command.target)
        if way and way.kind in ("stairs", "drop"):  # Quicker than decoding a big dungeon afterwards.
            charted = telling.charted(story, self.view)
            return lambda: charted
        before = msgspec.json.encode(game) if self._changed else self._autosave.game
        return lambda: telling.charted(story, Engine(self.rules, msgspec.json.decode(before, type=Game)).view)

    def _save(self, reply: Reply) -> str:
        self._autosave.unsaved = True
        reply.warnings += self._autosave.flush()
        failure = self._autosave.failure
        reply.lines.append(Line(failure, "warning") if failure else Line(self.say("saved"), "quiet"))
        return ""

    def _undo(self, reply: Reply) -> str:
        game = self.engine.game
        if not self.referee:
            return self.say("undo.not_referee")
        if not game.log:
            return self.say("undo.nothing")
        try:
            replay.verify(self.rules, game, self.state.fields)
        except replay.Diverged:
            return self.say("undo.diverged")
        self._take_up(replay.rebuild(self.rules, game.setup, game.log[:-1], referee=True))
        self.story = telling.taken_back(self.story, self.engine)
        done = Line(self.say("undo.done", command=phrase(game.log[-1], self.view)), "quiet")
        self.state.recap = [*self.state.recap, (done.text, done.tone)][-RECAP_LINES:]
        reply.lines.append(done)
        return ""

    def _take_up(self, engine: Engine) -> None:
        self.engine, self._changed = engine, True
        for cached in ("view", "choices"):
            self.__dict__.pop(cached, None)

    def _recap(self) -> list[Line]:
        header = self._autosave.header
        where = self.say(
            "recap" if header.turn else "recap_outside",
            party=header.party,
            place=header.place,
            turn=header.turn,
        )
        return [Line(where, "room"), *(Line(text, cast(LineTone, tone)) for text, tone in self.state.recap)]


def _passage(said: str, lines: list[Line], view: View) -> Passage:
    return telling.passage(said, ((line.text, line.event) for line in lines if line.event), view)


def _worth_recalling(lines: list[Line]) -> list[tuple[str, str]]:
    return [(line.text, line.tone) for line in lines if line.text and line.tone != "secret"]
