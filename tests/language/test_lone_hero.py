"""A party of one is told of in the singular."""

from solo.events.things import Handled
from solo.language.narrator import narrate_all
from solo.rulebook.loader import standard_files
from tests.scene import Scene


def test_a_companys_words_are_changed_only_for_one_alone():
    scene = Scene()
    events = [Handled("wash", "", "You wash, one after another. You all dry your faces.")]
    assert narrate_all(events, scene.rules, scene.game)[0][0] == events[0].words
    del scene.game.party.members[1:]
    assert narrate_all(events, scene.rules, scene.game)[0][0] == "You wash. You dry your face."


def test_each_phrase_is_one_that_the_prose_has():
    files = [path for path in standard_files() if path.stem != "lone_hero"]
    prose = " ".join(" ".join(path.read_text(encoding="utf-8").split()) for path in files)
    assert [phrase for phrase in Scene().rules.threat.alone.wording if phrase not in prose] == []
