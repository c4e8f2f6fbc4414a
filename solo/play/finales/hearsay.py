"""What those who live here can tell of the finale."""

from collections.abc import Iterator
from functools import partial

from solo.dice.keyed import Stream
from solo.play.kernel.context import Play
from solo.play.monsters import ken
from solo.play.people.topics import Fact, source
from solo.world import finale_words
from solo.world.groups import Group


@source("finale", "prize", "news")
def _finale(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """It is known to all who know the room of its scene, or of a clue. Its keepers give nothing away."""
    dungeon, state = play.dungeon, play.dungeon.finale
    if state is None or state.answer or about == "where":
        return
    scene, known = dungeon.puzzles[state.room], set(ken.rooms_known(play, group))
    room = next((id for id in (scene.room, *scene.far.values()) if id in known), scene.room)
    if rumours := play.rules.finales[state.key].rumour:
        words = finale_words.sentence(dungeon, Stream(dungeon.seed, "rumour", group.id).pick(rumours))
        if group.home != dungeon.goal:
            yield Fact("finale", "finale", {"words": words}, room)
    for key, answer in play.rules.puzzles[state.key].answers.items():
        if answer.rumour:
            yield Fact(
                f"finale {key}",
                "finale_answer",
                {"words": finale_words.sentence(dungeon, answer.rumour)},
                room,
                dear=True,
                secret=group.home == dungeon.goal,
                learn=partial(scene.heard.append, key),
            )
