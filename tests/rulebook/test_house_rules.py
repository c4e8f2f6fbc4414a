from random import Random

import pytest

from solo.errors import InputError
from solo.rulebook import writing
from solo.rulebook.loader import load_rules, overlay, rule_names, shipped

STANDARD = load_rules("standard")


@pytest.fixture
def house(tmp_path):
    def house(text, name="mine.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_rules(str(tmp_path / name))

    return house


def changed(rules, base=STANDARD):
    return {key: new for key, _, new in writing.differences(base, rules)}


@pytest.mark.parametrize("name", rule_names())
def test_every_shipped_rule_set_loads_under_its_own_name(name):
    assert load_rules(name).name == name
    assert name == "standard" or changed(load_rules(name))


def test_an_overlay_changes_only_what_it_names(house):
    rules = house("turn:\n  move_feet: 0120\nmonsters:\n  goblin: {name: gob}\n")
    assert changed(rules) == {"turn.move_feet": 120, "monsters.goblin.name": "gob"}
    assert rules.name == "mine"
    assert load_rules("standard").turn.move_feet == 300


def test_tables_and_lists_are_replaced_whole(house):
    rules = house("tables:\n  door_state: {1-5: Easy, 6: stuck}\nchecks:\n  talent_dice: [8, 12]\n")
    assert changed(rules) == {
        "tables.door_state": {"dice": "d6", "1-5": "easy", 6: "stuck"},
        "checks.talent_dice": [8, 12],
    }


def test_a_house_rule_extends_a_file_beside_it(house, tmp_path):
    (tmp_path / "old").mkdir()
    house("extends: even-doors\nturn: {minutes: 5, full_rate: 9}", "old/first.yaml")
    rules = house("extends: old/first\nname: Second\nturn: {minutes: 6}")
    assert changed(rules, load_rules("even-doors")) == {"turn.minutes": 6, "turn.full_rate": 9}
    assert rules.name == "Second"


def test_an_edited_file_is_read_afresh(house):
    assert [house(f"turn: {{minutes: {n}}}").turn.minutes for n in (5, 6)] == [5, 6]


def test_anchors_and_merge_keys_work(house):
    doors = house(
        "doors:\n  locked_door: &a {lock: 1, otherwise: 2}\n  locked_chest: {<<: *a, lock: 3}"
    ).doors
    assert (doors.locked_chest.lock, doors.locked_chest.otherwise) == (3, 2)


def test_a_setting_can_be_changed_by_its_dotted_key():
    rules = overlay(STANDARD, {"turn.move_feet": "150", "prose.refused.not_able": "{who} can't."})
    assert changed(rules) == {"turn.move_feet": 150, "prose.refused.not_able": ["{who} can't."]}
    with pytest.raises(InputError, match="Did you mean 'move_feet'"):
        overlay(STANDARD, {"turn.move_foot": "1"})


def test_the_whole_of_standard_reads_back_as_it_is_shown(house):
    shown = writing.plain(STANDARD)
    for key in ("purposes", "prose", "help"):  # Long, and of shapes that the rest has too.
        shown[key] = dict([next(iter(shown[key].items()))])
    assert house(writing.as_yaml(shown)) == STANDARD


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("extends: standard\ntabels:\n  a: b", 2, "Unknown key 'tabels'. Did you mean 'tables'"),
        ("turn:\n  minutes: 5\n  move_foot: 9", 3, "in turn. Did you mean 'move_feet'"),
        ("turn:\n  minutes: 5\n  minutes: 6", 3, "'minutes' is repeated: it is also on line 2"),
        ("turn:\n  minutes: ten", 2, "turn.minutes must be a whole number, but is 'ten'"),
        ("turn:\n  minutes:", 2, "but is empty"),
        ("turn:\n  noise_in_six: 7", 2, "must be from 0 to 6, but is 7"),
        ("turn: 5", 1, "turn must be a mapping"),
        ("turn:\n\tminutes: 5", 2, "Indent with spaces"),
        ("summary: 'open\nturn: {}", 1, "Close the quote"),
        ("checks:\n  talent_dice: []", 2, "must not be empty"),
        ("checks:\n  d20_scale:\n    4: 1\n    04: 2", 4, "repeated"),
        ("tables:\n  door_state:\n    1-3: lockd\n    4-6: easy", 3, "Did you mean 'locked'"),
        ("tables:\n  door_state:\n    01-33: locked\n    35-00: easy", 4, "door_state: .* no row covers 34"),
        ("tables:\n  door_state:\n    01-33: locked\n    30-00: easy", 4, "30-00 overlaps 01-33"),
        ("party:\n  recovery:\n    binding: 1d", 3, "not dice notation"),
        ("party:\n  rolling:\n    scores: d20", 2, "between 3 and 18"),
        ("party:\n  default: jokia", 2, "no 'jokia' in parties. Did you mean 'jokai'"),
        ("monsters:\n  newt: {name: newt}", 2, "monsters.newt lacks"),
        ("prose:\n  refused.not_able:\n    - fine\n    - 'Not {who'", 4, "broken placeholder"),
        ("\nextends: standrad", 2, "Did you mean 'standard'"),
        ("extends: mine.yaml", 1, "mine.yaml extends mine.yaml"),
        ("turn: {}\n---\nlight: {}", 3, "second document"),
        ("- a\n- b", 1, "must be a mapping"),
        ('summary: "\\e[2J"', 1, "control character"),
        ("turn: &a\n  minutes: *a", 2, "no finished anchor"),
        ("turn: " + "[" * 100_000, 1, "limit of 40 levels"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_with_its_file_and_line(house, text, line, said):
    with pytest.raises(InputError, match=said) as caught:
        house(text)
    assert f"mine.yaml, line {line}:" in str(caught.value)


def test_an_alias_bomb_is_refused_before_it_grows(house):
    bomb = ["a0: &a0 [x]", *(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(30))]
    with pytest.raises(InputError, match="limit of 250,000 values"):
        house("\n".join(bomb))


def test_a_long_chain_of_files_is_refused(house, tmp_path):
    for n in range(30):
        (tmp_path / f"{n}.yaml").write_text(f"extends: {n + 1}.yaml")
    with pytest.raises(InputError, match="limit of 20 files"):
        house("extends: 0.yaml")


def test_a_mangled_house_rule_loads_or_is_refused_with_its_file(house):
    random = Random(3)
    texts = [path.read_text(encoding="utf-8") for path in shipped().values()]
    texts += [
        writing.as_yaml(writing.section(STANDARD, k)) for k in ("monsters.owlbear", "classes.thief", "fights")
    ]
    pieces = [
        *"0-9:[]{},&*!|>'\"#?%\t\n \\",
        "- ",
        ": ",
        "null",
        "~",
        "<<: ",
        "!!python/object ",
        "9" * 40,
        "é",
    ]
    loaded = 0
    for _ in range(600):
        text = random.choice(texts)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(pieces) + text[at + random.choice([0, 1, 5]) :]
        try:
            house(text)
            loaded += 1
        except InputError as error:
            assert error.file.endswith("mine.yaml"), text
    assert 50 < loaded < 550
