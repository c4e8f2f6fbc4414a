"""Experience, and the levels that training makes of it."""

from solo.events.party import ExperienceGained, LevelGained, ReadyToTrain
from solo.play.kernel.context import Play
from solo.world.party import sheets, stats
from solo.world.party.members import Member


def award(play: Play, gold: int) -> None:
    """Experience for treasure carried home."""
    grant(play, int(gold * play.rules.party.experience_per_gold))


def grant(play: Play, points: int) -> None:
    """Share experience equally among the living."""
    rules, sharers = play.rules, play.party.living
    each = points // len(sharers) if sharers else 0
    if each <= 0:
        return
    play.tell(ExperienceGained(points, each, "" if sharers[1:] else "alone"))
    for member in sharers:
        was_ready = stats.can_level(rules, member)
        member.xp += max(0, each + each * stats.bonus(rules, member, "experience") // 100)
        if stats.can_level(rules, member) and not was_ready:
            play.tell(ReadyToTrain(member.name, member.level + 1))


def level_up(play: Play, member: Member) -> None:
    """Train one who `stats.can_level`: a hit die, never less than half of it, and any new spells."""
    rules = play.rules
    die = rules.classes[member.calling].hit_die
    roll = max(die // 2, play.dice.die(die, "hit die", member.name, seen=True))
    gain = max(1, roll + stats.score_modifier(rules, member.scores["con"]))
    member.level += 1
    member.max_hp += gain
    member.hp += gain
    learned = sheets.spells_to_learn(rules, member)
    member.spells += learned
    names = [rules.spells[key].name for key in learned]
    play.tell(LevelGained(member.name, member.level, gain, names, "spells" if names else "plain"))
