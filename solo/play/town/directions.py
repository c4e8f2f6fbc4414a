"""What a townsperson can say of one aspect of a dungeon: how far it is, who holds it, what it pays."""

from solo.play.kernel.context import Play
from solo.play.people import aspects
from solo.play.people.company import longest_in, mentions, stems
from solo.play.town import deeds, region, townsfolk
from solo.play.town.ledger import campaign
from solo.world.town import Site


def last_named(play: Play, key: str, names: dict[str, tuple[str, ...]]) -> str:
    """Of these subjects, the one that they spoke of most lately."""
    for words in reversed(townsfolk.known(play, key).lately):
        found = {
            id: stems(words).find(longest_in(words, one)) for id, one in names.items() if mentions(words, one)
        }
        if found:
            return min(found, key=found.__getitem__)
    return ""


def of_site(play: Play, key: str, aspect: str, site: Site) -> bool:
    """Whether there is anything to say, by the prose `town_talk.site.ASPECT`."""
    if not aspect:
        return False
    slot, others = region.slot_of(play, site), [one.danger for one in campaign(play).sites if not one.won]
    if aspect == "danger":
        aspect += (
            ".least"
            if site.danger <= min(others, default=0)
            else ".most"
            if site.danger >= max(others, default=0)
            else ""
        )
    need = next((one for one in campaign(play).needs if one.site == site.id and not one.fate), None)
    aspect += ".due" * (aspect == "deadline" and need is not None)
    own = play.rules.prose.get(f"town_talk.site.{aspect}.mine", ()) if site.patron == key else ()
    lines = own or play.rules.prose.get(f"town_talk.site.{aspect}", ())
    facts = {
        "where": slot.where,
        "days": slot.days,
        "by": slot.by,
        "story": site.story,
        "holders": play.rules.holders[site.holder].name,
        "due": need and need.due,
        "goal": site.goal.text if site.goal else "",
    }
    if lines:
        townsfolk.say(
            play, key, townsfolk.next_line(play, key, aspect, lines, **facts, **deeds.slots(play, site))
        )
    return bool(lines)


def follow_up(
    play: Play, key: str, text: str, named: str, names: dict[str, tuple[str, ...]]
) -> tuple[str, str]:
    """The aspect that the line asks, and the dungeon or the person that it asks it of."""
    cues = play.rules.words.talk
    for aspect, one in aspects.in_line(play.rules, text):
        person = mentions(text, cues.get("he", ()))
        pointing = person or mentions(text, (*cues.get("it", ()), *cues.get("others", ())))
        bare = not (aspects.left_over(play, one, text) or aspects.is_of_the_speaker(play, aspect, text))
        kinds = ("folk",) if person else ("site", "folk", "place") if aspect == "where" else ("site",)
        able = {id: words for id, words in names.items() if id.startswith(kinds)}
        if about := named or (last_named(play, key, able) if pointing or bare else ""):
            return aspect, about
    folk = {id: words for id, words in names.items() if id.startswith("folk")}
    if named.startswith("site"):
        return "", named
    return "", last_named(play, key, folk) if mentions(text, cues.get("he", ())) and not named else ""
