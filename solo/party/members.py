"""The party and its members."""

from msgspec import Struct

from solo.party.items import Item


class Member(Struct, kw_only=True):
    """`name` is unique in the party, and serves as the member's id."""

    name: str
    calling: str
    level: int
    scores: dict[str, int]
    hp: int
    max_hp: int
    traits: list[str] = []
    pack: list[Item] = []
    dead: bool = False
    absent: bool = False  # Cut off from the others: takes no part until they meet again.

    @property
    def able(self) -> bool:
        """Present, alive and on their feet."""
        return self.hp > 0 and not self.dead and not self.absent


class Party(Struct, kw_only=True):
    """`members` are in marching order."""

    name: str
    members: list[Member]

    @property
    def able(self) -> list[Member]:
        return [member for member in self.members if member.able]

    def named(self, name: str) -> Member | None:
        return next((member for member in self.members if member.name == name), None)
