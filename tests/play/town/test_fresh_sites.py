"""A campaign deals what its player hasn't seen."""

from collections import Counter

from solo.generate.stocking import fresh
from solo.play.town import region
from tests.play.town.town import Town


def test_no_purpose_comes_twice_until_all_have_come():
    town = Town()
    for _ in range(2):
        for site in town.books.sites:
            site.won = 1
        town.run(region.update_sites)
    themes, count = town.books.themes, len(town.rules.purposes)
    assert len(themes) > count
    assert len({purpose for purpose, _ in themes[:count]}) == count
    holders = Counter(holder for _, holder in themes)
    assert len(holders) >= len(town.rules.holders) - 1
    assert len({holder for _, holder in themes[:6]}) == 6


def test_a_dungeon_is_the_one_that_was_told_of_and_avoids_what_has_been_read():
    town = Town().depart()
    dungeon = town.game.dungeon
    site = next(one for one in town.books.sites if one.id == town.books.away)
    assert (dungeon.purpose, dungeon.holder, dungeon.story) == (site.purpose, site.holder, site.story)
    for room in dungeon.rooms.values():
        room.visited = True
    read = set(fresh.lines_of(dungeon, dungeon.rooms.values()))
    town.come_home()
    assert set(town.books.read) == read | set(fresh.people_of(dungeon))
    site.dungeon = None
    again = town.run(lambda play: region.dungeon_of(play, site))
    assert read.isdisjoint(fresh.lines_of(again, again.rooms.values()))


def test_leaders_and_factions_that_have_been_met_are_not_dealt_again():
    town = Town().depart()
    site = next(one for one in town.books.sites if one.id == town.books.away)

    def leaders(dungeon):
        heads = [(one.name, dungeon.people[one.leader]) for one in dungeon.factions.values()]
        return {word for name, head in heads for word in (name, head.manner, *head.name.split(" ", 1))}

    for one in (*town.game.dungeon.people.values(), *town.game.dungeon.factions.values()):
        one.known = True
    met = leaders(town.game.dungeon)
    town.come_home()
    site.dungeon = None
    assert met and met.isdisjoint(leaders(town.run(lambda play: region.dungeon_of(play, site))))
