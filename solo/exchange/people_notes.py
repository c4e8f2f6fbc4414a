"""A dungeon's factions and people, for the referee and for other programs."""

from typing import Any

from solo.english import capital
from solo.exchange.document import Block, Heading, Paragraph
from solo.exchange.phrases import listed, say
from solo.rulebook.schema import Rules
from solo.world import intrigue
from solo.world.dungeon import Dungeon
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.people import Faction, Person


def as_facts(rules: Rules, dungeon: Dungeon, faction: Faction) -> dict[str, Any]:
    leader, fear = dungeon.people.get(faction.leader), rules.people.fears.get(faction.fear)
    return {
        "name": faction.name,
        "leader": leader.name if leader else "",
        "wants": intrigue.want_words(rules, dungeon, faction),
        "rooms": faction.rooms,
        "manner": leader.manner if leader else "",
        "fears": fear.name if fear else "",
        "grudge": faction.grudge,
        "plan": intrigue.aim_words(rules, dungeon, faction),
    }


def box(rules: Rules, dungeon: Dungeon, faction: Faction, brief: bool) -> list[Block]:
    facts, leader = as_facts(rules, dungeon, faction), dungeon.people.get(faction.leader)
    plan = rules.people.plans.get(faction.plan)
    stages = [
        say(rules, f"move.{stage.move}") if stage.move else intrigue.worded(stage.text, who=faction.name)
        for stage in (plan.stages if plan else ())
    ]
    manner = intrigue.manner_of(rules, leader) if leader else None
    about = leader and manner and not brief and (leader.about or manner.about)
    false = manner and manner.betrays and say(rules, "betrays", percent=manner.betrays)
    why = leader.want.why if leader and leader.want and not brief else ""
    lines = {
        "Leader": listed([facts["leader"], facts["manner"], false]) + f". {about}" * bool(about),
        "Wants": facts["wants"] + f". “{why}”" * bool(why),
        "Fears": facts["fears"],
        "Grudge": capital(faction.grudge) * (not brief),
        "Plan": facts["plan"] and " □\N{NO-BREAK SPACE}".join([facts["plan"], *stages]),
    }
    if brief:
        return [
            Paragraph(
                "; ".join(f"{lead.lower()}: {text}" for lead, text in lines.items() if text), faction.name
            )
        ]
    heading = Heading(3, "Faction", f"{faction.name}: {listed(faction.rooms)}")
    return [heading, *(Paragraph(text, lead) for lead, text in lines.items() if text)]


def standing_rule(rules: Rules) -> Paragraph:
    people = rules.people
    moves = listed(f"{say(rules, f'conduct.{key}')} {steps:+}" for key, steps in people.standing.items())
    return Paragraph(
        say(rules, "standing", moves=moves, friends=people.friends_at, foes=people.foes_at), "Standing"
    )


def about_group(dungeon: Dungeon, group: Group) -> str:
    """Who they are, as in "Snag the Loud, of the Left Boots, asleep"."""
    faction, person = dungeon.factions.get(group.faction), intrigue.person_in(dungeon, group)
    return listed([person and person.name, faction and f"of {faction.name}", group.plight])


def about_person(rules: Rules, dungeon: Dungeon, person: Person) -> str:
    """What a module wrote of them."""
    leads = any(faction.leader == person.id for faction in dungeon.factions.values())
    want = person.want and not leads and intrigue.errand_words(rules, dungeon, person.want)
    reward = listed(inventory.phrase(rules, item) for item in person.reward)
    said = [f"On {words}: “{text}”" for words, text in person.topics.items()]
    parts = [not leads and person.about, want and f"Wants: {want}.", reward and f"Reward: {reward}.", *said]
    return listed(parts, " ")
