"""Who is in the party: training, recruits, henchmen and the fallen."""

from typing import Literal

from solo.events.town import CompanyChanged, FallenNamed, GearWornOut
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.party import experience, recruiting
from solo.play.town import holdings, ledger, region
from solo.play.town.ledger import campaign
from solo.rulebook.schema.party import MOST_MEMBERS, TOP_LEVEL
from solo.world.commands import Command
from solo.world.party import inventory, stats
from solo.world.party.members import Member
from solo.world.town import Fallen


def partners(play: Play) -> list[Member]:
    return [member for member in play.party.members if member.name not in campaign(play).henchmen]


def level(play: Play) -> int:
    members = partners(play) or play.party.members
    return sum(member.level for member in members) // len(members)


def ready_to_train(play: Play) -> list[Member]:
    return [member for member in play.party.members if stats.can_level(play.rules, member)]


def trainee(play: Play, name: str) -> Member:
    member = next((member for member in ready_to_train(play) if name in ("", member.name)), None)
    if member is None:
        raise Refused("not_ready_to_train")
    return member


def train(play: Play, member: Member) -> None:
    """Each new level wears out one plain thing."""
    experience.level_up(play, member)
    plain = [
        item
        for item in member.pack
        if not (play.rules.gear[item.key].magic or inventory.is_treasure(play.rules, item) or item.tag)
    ]
    singles = [item for item in plain if item.count == 1] or plain
    if singles:
        item = inventory.remove(member, play.dice.pick(singles, "wears out", member.name), 1)
        play.tell(GearWornOut(member.name, inventory.bare_name(play.rules, item)))


def check_room(play: Play, partner: bool) -> None:
    if len(play.party.members) >= MOST_MEMBERS:
        raise Refused("party_is_full", most=MOST_MEMBERS)
    if partner and len(partners(play)) >= play.rules.town.partners:
        raise Refused("enough_partners", most=play.rules.town.partners)


def take_on(play: Play, calling: str, henchman: bool) -> None:
    """A newcomer's level is below the party's, unless goodwill makes up the difference."""
    rank = level(play) - max(0, play.rules.town.recruits_behind - holdings.perk(play, "goodwill"))
    member = recruiting.enlist(play, recruiting.applicant(play), calling, max(1, min(TOP_LEVEL, rank)))
    # Nobody will buy what they bring, so there is no profit in hiring people for their gear.
    inventory.take_treasure_from(play.rules, member)
    for item in member.belongings:
        item.value = 0
    play.party.members.append(member)
    if henchman:
        campaign(play).henchmen[member.name] = play.rules.town.loyalty
    play.tell(CompanyChanged("hired" if henchman else "joined", member.name, member.about))


def change_loyalty(play: Play, change: int) -> None:
    henchmen = campaign(play).henchmen
    for name, loyalty in henchmen.items():
        henchmen[name] = max(0, min(play.rules.town.most_loyalty, loyalty + change))
        play.tell(CompanyChanged("pleased" if change > 0 else "grumbles", name))


def pay_wages(play: Play) -> None:
    henchmen = campaign(play).henchmen
    levels = sum(member.level for member in play.party.living if member.name in henchmen)
    if not ledger.pay(play, levels * play.rules.town.henchman_wage, "wages"):
        change_loyalty(play, -play.rules.town.unpaid_loyalty)


def test_loyalty(play: Play) -> None:
    """After each trip, each henchman may quit, unless nobody else is left in the party."""
    dice = play.rules.town.loyalty_dice
    for name, loyalty in list(campaign(play).henchmen.items()):
        if len(play.party.members) > 1 and play.dice.total(dice, "loyalty", name) > loyalty:
            _remove_henchman(play, name, "quit")


def _remove_henchman(play: Play, name: str, how: Literal["quit", "dismissed"]) -> None:
    """They keep what they brought, and hand back the party's own things."""
    books, member = campaign(play), play.party.named(name)
    del books.henchmen[name]
    if member:
        books.waiting += [item for item in member.belongings if item.value != 0]
        play.party.members.remove(member)
    play.tell(CompanyChanged(how, name))


@verb("dismiss", "town")
def _dismiss(play: Play, command: Command) -> Deed:
    if command.target not in campaign(play).henchmen or len(play.party.members) == 1:
        raise Refused("only_henchmen")
    return Deed(lambda: _remove_henchman(play, command.target, "dismissed"))


def bury(play: Play) -> tuple[str, ...]:
    """Move the dead from the party to the roll, and say who they were."""
    books, dead = campaign(play), [member for member in play.party.members if member.dead]
    for member in dead:
        region.remember_dead(play, member)
        books.fallen.append(Fallen(member, play.dungeon.title, books.day))
        books.henchmen.pop(member.name, None)
    if play.party.living:
        play.party.members[:] = play.party.living
    return tuple(member.name for member in dead)


def raisable(play: Play) -> Fallen:
    books = campaign(play)
    recent = (
        fallen for fallen in reversed(books.fallen) if books.day - fallen.day <= play.rules.town.raise_days
    )
    fallen = next((fallen for fallen in recent if not play.party.named(fallen.member.name)), None)
    if fallen is None:
        raise Refused("nobody_to_raise", days=play.rules.town.raise_days)
    check_room(play, partner=False)
    return fallen


def raise_dead(play: Play) -> None:
    fallen = raisable(play)
    campaign(play).fallen.remove(fallen)
    member = fallen.member
    member.dead, member.hp, member.cause, member.wound, member.downs = False, member.max_hp, "", 0, 0
    play.party.members.append(member)
    play.tell(CompanyChanged("raised", member.name))


def list_fallen(play: Play) -> None:
    for fallen in campaign(play).fallen:
        play.tell(FallenNamed(fallen.member.name, fallen.member.cause, fallen.place, fallen.day))
