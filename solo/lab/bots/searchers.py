"""Three delvers who differ only in when they search."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solo.game.view import View
from solo.game.views.exploring import DetailView, RoomView
from solo.lab.bots.base import Wishes
from solo.lab.bots.delver import Delver, Site
from solo.world.commands import Command
from solo.world.dungeon import CORPSE, SPOILED, TRACKS

MOST_METHODS = 2


def _hides_more(detail: DetailView) -> bool:
    return not detail.marks and (detail.kind == TRACKS or detail.kind.startswith(SPOILED))


class Reckless(Delver):
    """Never searches."""


class Reader(Delver):
    """Searches where the dead, and its notes on this dungeon, suggest a trap. A near miss may fool it."""

    def begin_delve(self) -> None:
        super().begin_delve()
        self.examined: set[str] = set()
        self.questioned: set[str] = set()
        self.by_corpses: set[str] = set()  # Kinds of detail with no particulars, seen beside the dead.
        # By whether it is a door, and the place: its sorts, and whether it is unguarded and so safe.
        self.touches: dict[tuple[bool, str], tuple[tuple[str, ...], bool]] = {}

    def look_round(self, view: View, room: RoomView) -> None:
        super().look_round(view, room)
        for by, sorts in room.touches.items():
            guarded = room.is_guarded_way(by) if by else room.guarded
            self.touches.setdefault((bool(by), by or room.id), (sorts, not guarded))
        if deaths := {detail.by for detail in room.details if detail.kind == CORPSE}:
            self.by_corpses.update(one.kind for one in room.details if one.by in deaths and not one.marks)

    def at_explore(self, view: View, room: RoomView) -> Wishes:
        if room.id not in self.examined and room.id in self.read:
            self.examined.add(room.id)
            wary = room.guarded or any(room.is_guarded_way(detail.by) for detail in room.details if detail.by)
            if wary and any(_hides_more(detail) for detail in room.details):
                yield Command("examine_all")
        for detail in room.details if room.id not in self.questioned else ():
            self.questioned.add(room.id)
            if detail.kind == CORPSE:
                yield Command("examine", detail.id, "facing")
        yield from super().at_explore(view, room)

    def suspects(self, view: View, details: Sequence[DetailView], site: Site) -> list[DetailView]:
        """Which of the details of one place it takes for clues. This is all that it knows of tells."""
        theory = set(view.notes.theory)
        # Where a detail has no particulars, there is only its kind to go by.
        kinds = self.by_corpses.union(*(note.clues for note in view.notes.traps if note.signature))
        odd = {one.clue for one in self.rules.triggers.values() if one.harm and site == "room"}
        return [
            detail
            for detail in details
            if not theory.isdisjoint(detail.marks)
            or (detail.kind in odd and (detail.marks or not self._composed(detail)))
            or (detail.kind.removeprefix(SPOILED) in kinds and not detail.marks)
        ]

    def out_of_keeping(self, room: RoomView, site: Site, by: str) -> bool:
        """Whether a guarded floor or door lacks the sort that has failed least in safe places."""
        if not (room.is_guarded_way(by) if site == "door" else site == "room" and room.guarded):
            return False
        seen = [one for (door, _), one in self.touches.items() if door == bool(by)]
        anywhere = Counter(sort for sorts, _ in seen for sort in sorts)
        safely = Counter(sort for sorts, safe in seen if safe for sort in sorts)
        custom = max(anywhere, key=lambda sort: (safely[sort], anywhere[sort]), default="")
        return anywhere[custom] > 1 and custom not in room.touches.get(by, ())

    def _composed(self, detail: DetailView) -> bool:
        clue = self.rules.clues.get(detail.kind.removeprefix(SPOILED))
        return clue is None or clue.composed

    def _feared(self, view: View, room: RoomView, site: Site, by: str) -> list[DetailView]:
        guarded = room.is_guarded_way(by) if site == "door" else room.guarded
        details = [detail for detail in room.details if detail.by == by] if guarded else []
        if not details or any(detail.kind == CORPSE for detail in details):
            return details
        return self.suspects(view, details, site)

    def searches(self, view: View, room: RoomView, site: Site, by: str) -> Sequence[str]:
        if not self.rules.traps.clues:
            guarded = room.is_guarded_way(by) if site == "door" else room.guarded
            anywhere = self.rules.traps.placement == "everywhere" and site != "room"
            return self.routine(room, site) if guarded or anywhere else ()
        if not (feared := self._feared(view, room, site, by)):
            return ()
        methods = self.pointed_to([detail.kind.removeprefix(SPOILED) for detail in feared], site)
        if methods and view.notes.signature_studied:
            return methods[:1]
        return list(dict.fromkeys([*methods, *self.routine(room, site)]))[:MOST_METHODS]

    def precautions(self, view: View, room: RoomView, site: Site, by: str) -> Iterable[Command]:
        """A search may miss, unless the signature has been studied. So it also avoids what it fears."""
        if not self.rules.traps.clues or any(t.by == by for t in room.traps):
            return ()
        if feared := self._feared(view, room, site, by):
            return () if view.notes.signature_studied else [Command("avoid", feared[0].id)]
        return [Command("distrust", by)] if self.out_of_keeping(room, site, by) else ()

    def pointed_to(self, kinds: Sequence[str], site: Site) -> list[str]:
        """The methods that these kinds of detail call for."""
        clues, ways = self.rules.clues, self.rules.ways.search
        methods = dict.fromkeys([clues[kind].method for kind in kinds if kind in clues])
        return [method for method in methods if site in ways[method].where]

    def routine(self, room: RoomView, site: Site) -> list[str]:
        """The fewest methods that between them could find any trap of this site."""
        ways = self.rules.ways.search
        if site != "room":
            return [key for key, way in ways.items() if way.always_finds and site in way.where]
        if self.rules.traps.clues:
            pointed = self.pointed_to([detail.kind for detail in room.details if not detail.by], site)
            return pointed or [self.rules.ways.probe_method]
        methods: list[str] = []
        for trigger in self.rules.triggers.values():
            if not any(method in methods for method in trigger.found_by):
                methods += trigger.found_by[:1]
        return methods


class Paranoid(Reader):
    """Searches every floor, door, chest and hoard, besides all that the reader would."""

    def searches(self, view: View, room: RoomView, site: Site, by: str) -> Sequence[str]:
        return list(dict.fromkeys([*super().searches(view, room, site, by), *self.routine(room, site)]))
