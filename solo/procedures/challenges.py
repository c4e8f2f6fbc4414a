"""When macro challenges advance, and when they end. What each kind does is in `troubles`."""

from solo.dungeon.model import Link, Peril
from solo.events.place import ChallengeTold
from solo.procedures import troubles
from solo.procedures.play import Play
from solo.rulebook.schema.playthings import Challenge


def _running(play: Play) -> list[tuple[Peril, Challenge]]:
    kinds = play.rules.challenges
    return [(peril, kinds[peril.key]) for peril in play.dungeon.challenges if not peril.ended]


def _due(play: Play, peril: Peril, challenge: Challenge) -> float:
    """How far it is toward its next stage, where 1 is there."""
    if not challenge.every or peril.stage >= len(challenge.stages):
        return 0
    return peril.since * 100 / (challenge.every * play.dungeon.pace)


def on_stir(play: Play) -> bool:
    """Advance the challenge that is nearest its next stage, if it is halfway there."""
    running = _running(play)
    ripe = max(running, key=lambda pair: _due(play, *pair), default=None)
    if ripe is None or _due(play, *ripe) < 0.5:
        return False
    advance(play, ripe[0])
    return True


def on_turn_end(play: Play) -> None:
    for peril, challenge in _running(play):
        peril.since += 1
        if _is_beaten(play, peril):
            end(play, peril)
        elif not play.delve.ended and _due(play, peril, challenge) >= 1:
            advance(play, peril)
        elif not play.delve.ended:
            troubles.KINDS[challenge.kind].each_turn(play, peril, challenge)


def _is_beaten(play: Play, peril: Peril) -> bool:
    group = play.dungeon.groups.get(peril.group)
    return bool(peril.group) and (group is None or group.count <= 0)


def on_entering(play: Play) -> None:
    kinds = play.rules.challenges
    for peril in play.dungeon.challenges:
        if peril.room == play.delve.room:
            learn(play, peril)
        # Fallen stone stays where it fell, so a challenge that has blocked ways outlasts its end.
        if (not peril.ended or peril.ways) and not play.delve.ended:
            troubles.KINDS[kinds[peril.key].kind].on_entering(play, peril, kinds[peril.key])


def on_noise(play: Play) -> None:
    for peril, challenge in _running(play):
        if challenge.kind == "alarm" and peril.stage < len(challenge.stages):
            advance(play, peril)


def bars(play: Play, link: Link) -> str:
    """The reason for a refusal, if a challenge has blocked this way."""
    for peril in play.dungeon.challenges:
        if link.id in peril.ways:
            return "way_choked"
    return ""


def learn(play: Play, peril: Peril) -> None:
    if not peril.known:
        peril.known = True
        challenge = play.rules.challenges[peril.key]
        play.tell(ChallengeTold("learned", challenge.name, peril.stage, challenge.text))


def advance(play: Play, peril: Peril) -> None:
    challenge = play.rules.challenges[peril.key]
    peril.stage, peril.since = peril.stage + 1, 0
    play.tell(ChallengeTold("stage", challenge.name, peril.stage, challenge.stages[peril.stage - 1]))
    learn(play, peril)
    troubles.KINDS[challenge.kind].each_stage(play, peril, challenge)


def end(play: Play, peril: Peril) -> None:
    challenge = play.rules.challenges[peril.key]
    peril.ended = peril.known = True
    troubles.KINDS[challenge.kind].at_end(play, peril, challenge)
    play.count("challenges_ended")
    play.tell(ChallengeTold("ended", challenge.name, peril.stage, challenge.ended))
