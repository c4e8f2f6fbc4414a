"""What the party knows of the dungeon's people: what it has been told, asked and promised."""

from msgspec import Struct

from solo.english import with_article
from solo.play.kernel.context import Play
from solo.play.monsters import presence, standing
from solo.play.people import bystanders, company, followers, terms
from solo.terms import Boon, ErrandKind
from solo.world import intrigue


class Told(Struct, frozen=True):
    gist: str
    who: str
    false: bool  # It has been found to be a lie.


class Bargain(Struct, frozen=True):
    patron: str
    errand: str
    boon: str
    state: str


class Price(Struct, frozen=True):
    boon: Boon
    gold: int
    errand: ErrandKind | None
    target: str = ""  # Whom or what the errand is about.


class PeopleView:
    def __init__(self, play: Play) -> None:
        self._play = play

    @property
    def told(self) -> list[Told]:
        dungeon, monsters = self._play.dungeon, self._play.rules.monsters
        names = {
            id: one.name if one.known else with_article(monsters[one.monster].name)
            for id, one in dungeon.people.items()
        }
        return [Told(heard.gist, names[heard.who], heard.exposed) for heard in dungeon.heard if heard.gist]

    @property
    def bargains(self) -> list[Bargain]:
        play, dungeon = self._play, self._play.dungeon
        return [
            Bargain(
                dungeon.people[deal.patron].name,
                intrigue.errand_words(play.rules, dungeon, deal.errand),
                terms.boon_words(play, deal.boon, deal.about),
                deal.state,
            )
            for deal in dungeon.deals
        ]

    @property
    def price(self) -> Price | None:
        """One that is waiting for a reply."""
        asked = next((group.terms for group in company.at_hand(self._play) if group.terms), None)
        if asked and asked.errand:
            target = intrigue.errand_object(self._play.rules, self._play.dungeon, asked.errand)
            return Price(asked.boon, asked.gold, asked.errand.kind, target)
        return Price(asked.boon, asked.gold, None) if asked else None

    @property
    def can_speak(self) -> bool:
        return any(company.speaks(self._play, group) for group in company.at_hand(self._play))

    @property
    def in_talk(self) -> bool:
        """Whether anybody here has spoken, so that "he" or "there" may be something that they named."""
        return any(group.said for group in company.at_hand(self._play))

    @property
    def figure(self) -> bool:
        """Whether the scene here has somebody of its own to speak to."""
        return bystanders.figure(self._play) is not None

    @property
    def keeps_the_way(self) -> bool:
        """Whether somebody here has a way shut against the party."""
        return any(company.keeps_the_way(self._play, one) == "shut" for one in company.at_hand(self._play))

    @property
    def captive(self) -> str:
        """The id of somebody else's prisoner here."""
        held = (one for one in company.at_hand(self._play) if one.plight == "tied")
        return next((one.id for one in held if not company.in_power(self._play, one)), "")

    @property
    def facing(self) -> str:
        """The id of the group that is being met."""
        meeting = presence.meeting(self._play)
        return meeting.group if meeting else ""

    @property
    def has_message(self) -> bool:
        """Whether the party is carrying one for those whom it is facing."""
        return any(standing.message_for(self._play, group) for group in presence.in_sight(self._play))

    @property
    def guided_by(self) -> str:
        """The id of the way to which a guide is pointing."""
        ways = (followers.next_way(self._play, guide) for guide in presence.followers(self._play))
        return next((way.id for way in ways if way), "")
