"""What the party knows. Front ends and bots see a game through this alone."""

from solo.game.views.exploring import ClockView, KnownRoom, RoomView, clock_view, known_rooms
from solo.game.views.fight import FightView, fight_view
from solo.game.views.lazy import lazy
from solo.game.views.map import MapView, map_view
from solo.game.views.notes import NotesView
from solo.game.views.party import PartyView
from solo.game.views.people import PeopleView
from solo.game.views.place import PlaceView, SketchView, place_view, sketch_view
from solo.game.views.things import telling, uses_of
from solo.game.views.town import TownView, town_view
from solo.play import commands
from solo.play.core import seeing
from solo.play.kernel.context import Play, Refused
from solo.play.kernel.registry import REFERENTS
from solo.play.puzzles import wordings
from solo.play.things import acts, describing
from solo.play.things.hand import Hand, at_hand, keeping
from solo.terms import ReferentKind
from solo.world import trackers
from solo.world.commands import Command, Referent
from solo.world.procedure_steps import Asking


class View:
    """Each large part is worked out when it is first read, so a part that is not read costs nothing."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.rules = play.rules
        self.prompt = commands.prompt(play)
        self.hand = Hand(play)
        self.room = RoomView(play, self.hand) if play.delve.room else None  # None outside a dungeon.
        self.party = PartyView(play)

    @lazy
    def choices(self) -> list[Command]:
        """Commands that would be accepted now: enough to play the whole game by. The best come first."""
        with keeping(self._play, self.hand):
            return commands.choices(self._play, self.prompt)

    def uses(self, thing: str) -> list[Command]:
        """The best that can be done now with the thing of that id."""
        with keeping(self._play, self.hand):
            return uses_of(self._play, thing, self.choices) if self.room else []

    def allows(self, command: Command) -> bool:
        with keeping(self._play, self.hand):
            return commands.allowed(self._play, command, self.prompt)

    def stands_for(self, command: Command) -> Command:
        """The other command that an act's rules make of it, or else the act itself."""
        try:
            with keeping(self._play, self.hand):
                return acts.resolved(self._play, command)
        except Refused:
            return command

    def has_rule(self, command: Command) -> bool:
        """Whether any rule speaks of an act, if only to refuse it."""
        try:
            with keeping(self._play, self.hand):
                return bool(acts.resolved(self._play, command))
        except Refused:
            return False

    def answer_in(self, line: str, named: tuple[str, ...]) -> Command | None:
        """The command for a line that answers a puzzle in the puzzle's own words."""
        with keeping(self._play, self.hand):
            command = wordings.meant(self._play, line, named) if self.room else None
        return command if command and self.allows(command) else None

    def awaits_lifting(self, line: str) -> bool:
        return self.room is not None and wordings.awaits_lifting(self._play, line)

    def only_looks(self, command: Command) -> bool:
        with keeping(self._play, self.hand):
            return acts.only_looks(self._play, command)

    @property
    def description(self) -> str:
        """The room as it now is, if there is light enough to make it out."""
        return describing.room_now(self._play) if self.room and seeing.reading(self._play) else ""

    def things(self, kind: ReferentKind) -> list[Referent]:
        with keeping(self._play, self.hand):
            return [thing for lister in REFERENTS[kind] for thing in lister(self._play)]

    @lazy
    def thing_words(self) -> dict[str, frozenset[str]]:
        """What each thing that an act can name is like, by its id."""
        with keeping(self._play, self.hand):
            return {id: one.words for id, one in {**self.hand.implied, **at_hand(self._play)}.items()}

    @property
    def implied(self) -> list[Referent]:
        """What an act can name besides its `things`, though nothing lists it."""
        return [
            Referent(id, one.name, (one.name, *filter(None, one.names)))
            for id, one in self.hand.implied.items()
        ]

    @property
    def question(self) -> str:
        """What a scene or a house rule is asking."""
        asking = self._play.topmost(Asking)
        return asking.text if asking else ""

    @property
    def came_by(self) -> str:
        """The id of the way by which the party came into its room."""
        return self._play.delve.came_by

    def telling(self, id: str) -> tuple[str, str]:
        """What has been told of a thing itself, and what else was told with it or is a look away."""
        with keeping(self._play, self.hand):
            return telling(self._play, at_hand(self._play)[id])

    @property
    def title(self) -> str:
        """The dungeon's name, or the town's."""
        campaign = self._play.game.campaign
        return self._play.dungeon.title or (campaign.town if campaign else "")

    @property
    def threat(self) -> int:
        """What the dungeon is stocked for. With 0, its monsters are as they are written."""
        return self._play.dungeon.threat

    @property
    def trackers(self) -> dict[str, int | str | dict[str, int | str]]:
        """Those that are shown. One that belongs to each member has a value for each."""
        rules, game = self.rules, self._play.game
        return {
            key: {one.name: kind.said(trackers.value(rules, game, key, one)) for one in game.party.living}
            if kind.each
            else kind.said(trackers.value(rules, game, key))
            for key, kind in rules.trackers.items()
            if kind.shown
        }

    def tracked(self, member: str = "") -> list[str]:
        """The party's shown trackers in words, or one member's."""
        rules, said = self.rules, []
        for key, value in self.trackers.items():
            whose = value if isinstance(value, dict) else {"": value}
            if member in whose:
                said.append(rules.label("tracker", name=rules.trackers[key].title(key), value=whose[member]))
        return said

    @property
    def factions(self) -> list[dict[str, str | int]]:
        """Those that the party knows of."""
        known = [faction for faction in self._play.dungeon.factions.values() if faction.known]
        return [{"name": faction.name, "standing": faction.standing} for faction in known]

    @lazy
    def people(self) -> PeopleView:
        return PeopleView(self._play)

    @lazy
    def town(self) -> TownView | None:
        """None outside a campaign."""
        return town_view(self._play)

    @lazy
    def clock(self) -> ClockView:
        return clock_view(self._play)

    @lazy
    def rooms(self) -> dict[str, KnownRoom]:
        return known_rooms(self._play)

    @lazy
    def notes(self) -> NotesView:
        return NotesView(self._play)

    @lazy
    def fight(self) -> FightView | None:
        """None unless the party is in a meeting or a fight."""
        return fight_view(self._play)

    @lazy
    def map(self) -> MapView:
        return map_view(self._play)

    @lazy
    def sketch(self) -> SketchView:
        return sketch_view(self._play)

    @lazy
    def place(self) -> PlaceView:
        return place_view(self._play)
