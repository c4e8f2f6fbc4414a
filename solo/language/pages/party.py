"""The party at a glance, each member's sheet, the packs, the spells, and a close look at one thing."""

from msgspec.structs import asdict

from solo.english import listed, plural
from solo.game.view import View
from solo.game.views.party import ItemView, MemberView
from solo.language.narrator import line
from solo.language.pages.registry import page
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import Armour, ItemKind, Shield, Weapon
from solo.world.commands import Command


def _chosen(view: View, command: Command) -> list[MemberView]:
    name = command.target or command.who
    return [member for member in view.party.members if member.name == name] or [
        member for member in view.party.members if not member.dead
    ]


def _state(view: View, member: MemberView) -> list[str]:
    rules = view.rules
    status = [line(rules, f"sheet.{member.status}", cause=member.cause)] if member.status else []
    return status + [rules.conditions[key].name for key in member.conditions] + view.tracked(member.name)


def _pace(view: View) -> str:
    party = view.party
    if not party.members:
        return line(view.rules, "sheet.nobody")
    return line(
        view.rules, "sheet.pace", rate=party.rate, full=view.rules.turn.full_rate, treasure=party.treasure
    )


@page("party")
def party_page(view: View, command: Command) -> list[str]:
    rules, members = view.rules, view.party.members
    lines = [line(rules, "sheet.party", name=view.party.name)]
    width = max([len(member.name) for member in members], default=0)
    for rank, member in enumerate(members, 1):
        who = f"{rank}. {member.name:<{width}}  {f'{rules.classes[member.calling].name} {member.level}':<12}"
        hp, ac, rate = f"{member.hp:>2}/{member.max_hp:<2}", f"{member.ac:<2}", f"{member.rate:<2}"
        figures = rules.label("page.figures", hp=hp, ac=ac, rate=rate, weapon=member.weapon)
        lines.append(f"{who}  " + ", ".join(([] if member.dead else [figures]) + _state(view, member)))
    return [*lines, _pace(view), line(rules, "sheet.more")]


@page("sheet")
def sheet_page(view: View, command: Command) -> list[str]:
    lines: list[str] = []
    for member in _chosen(view, command):
        lines += ["", *_sheet(view, member)]
    return lines[1:]


def _sheet(view: View, member: MemberView) -> list[str]:
    rules = view.rules
    calling = rules.classes[member.calling]
    goal = member.next_level_at
    progress = "top" if goal is None else "ready" if member.xp >= goal else "rising"
    body = line(rules, "sheet.body", hp=member.hp, max_hp=member.max_hp, ac=member.ac, rate=member.rate)
    saves = ", ".join(f"{kind} {bonus:+}" for kind, bonus in member.saves.items())
    lines = [
        line(
            rules,
            f"sheet.title.{progress}",
            name=member.name,
            level=member.level,
            calling=calling.name,
            xp=member.xp,
            goal=goal,
        ),
        *([member.about] if member.about else []),
        "  ".join(f"{key.upper()} {score} ({change:+})" for key, (score, change) in member.scores.items()),
        ", ".join([body, *_state(view, member)]),
        line(rules, "sheet.saves", target=rules.party.save_target, saves=saves),
    ]
    if member.downs and not member.dead and member.downs + 1 >= rules.party.recovery.downs_to_die:
        lines.append(line(rules, "sheet.fallen"))
    for key in dict.fromkeys(item.key for item in member.items if item.kind == "weapon"):
        weapon, (hit, damage) = rules.weapons[key], member.bonuses(key)
        if weapon.group in calling.weapons:
            lines.append(
                line(rules, "sheet.attack", name=weapon.name, hit=hit, dice=weapon.damage, damage=damage)
            )
    if member.shield[0]:
        lines.append(line(rules, "sheet.shield", attacks=member.shield[0], hits=member.shield[1]))
    if member.skills:
        lines.append(
            line(rules, "sheet.skills", skills=[f"{key} {odds}%" for key, odds in member.skills.items()])
        )
    for entry in [rules.traits[key] for key in member.traits]:
        lines.append(line(rules, "sheet.entry", name=entry.name, text=entry.text))
    for condition in [rules.conditions[key] for key in member.conditions]:
        lines.append(line(rules, "sheet.entry", name=condition.name, text=f"{condition.text}."))
    if member.spells:
        names = [rules.spells[key].name for key in member.spells]
        lines.append(line(rules, "sheet.spells", spells=names, slots=_slots(rules, member)))
    return lines + _pack(rules, member)


def _slots(rules: Rules, member: MemberView) -> str:
    return listed([line(rules, "sheet.slot", left=n, level=level) for level, n in enumerate(member.slots, 1)])


def _item(rules: Rules, item: ItemView) -> str:
    kind, notes = rules.gear[item.key], []
    if isinstance(kind, ItemKind):
        if kind.charges > 1:
            notes.append(line(rules, "sheet.charges", charges=kind.charges - item.wear))
        if kind.kind == "treasure":
            notes.append(rules.label("gold", amount=item.worth))
    elif item.wear:
        notes.append(line(rules, "sheet.damaged"))
    notes += item.states
    return f"{item.name} ({', '.join(notes)})" if notes else item.name


def _pack(rules: Rules, member: MemberView) -> list[str]:
    items, said = member.items, rules.party.load.said
    used = [_item(rules, item) for item in items if item.equipped]
    used += [line(rules, "sheet.light")] if member.holds_light else []
    packed = [_item(rules, item) for item in items if not item.equipped]
    return [
        line(
            rules,
            "sheet.load",
            name=member.name,
            load=said(member.load),
            free=said(member.free_load),
            most=said(member.most_load),
            rate=member.rate,
        ),
        *(["  " + line(rules, "sheet.in_use", items=", ".join(used))] if used else []),
        *(["  " + line(rules, "sheet.pack", items=", ".join(packed))] if packed else []),
    ]


@page("inventory")
def inventory_page(view: View, command: Command) -> list[str]:
    lines = [text for member in _chosen(view, command) for text in _pack(view.rules, member)]
    if loot := view.party.loot:
        rules, said = view.rules, view.rules.party.load.said
        heaps = [line(rules, "sheet.heap", name=_item(rules, i), weight=said(i.weight)) for i in loot]
        lines.append(line(view.rules, "sheet.floor", items="; ".join(heaps)))
    return [*lines, _pace(view)]


@page("spells")
def spells_page(view: View, command: Command) -> list[str]:
    rules, lines = view.rules, []
    for member in _chosen(view, command):
        if member.spells:
            lines.append(line(rules, "sheet.caster", name=member.name, slots=_slots(rules, member)))
            spells = sorted((rules.spells[key] for key in member.spells), key=lambda spell: spell.level)
            lines += [f"  {spell.name} ({spell.level}): {spell.text}" for spell in spells]
    return lines or [line(rules, "sheet.no_spells")]


@page("study_spell")
def spell_page(view: View, command: Command) -> list[str]:
    spell = view.rules.spells.get(command.target)
    if spell is None:
        return spells_page(view, command)
    calling = view.rules.classes[spell.calling].name
    return [
        line(view.rules, "sheet.spell", name=spell.name, calling=calling, level=spell.level, text=spell.text)
    ]


@page("appraise")
def item_page(view: View, command: Command) -> list[str]:
    rules, party = view.rules, view.party
    carried = [item for member in party.members for item in member.items if item.id == command.target]
    stacks = carried or [item for item in party.loot if item.id == command.target]
    if not stacks:
        return inventory_page(view, command)
    item, kind = stacks[0], rules.gear[stacks[0].key]
    count, weight, worth = (sum(getattr(i, field) for i in stacks) for field in ("count", "weight", "worth"))
    name = _item(rules, item) if len(stacks) == 1 else f"{count:,} {kind.plural or plural(kind.name)}"
    lines = [
        line(
            rules, "sheet.thing", name=name, weight=rules.party.load.said(weight), worth=worth, text=kind.text
        )
    ]
    if isinstance(kind, Weapon):
        lines += _weapon(rules, kind)
    elif isinstance(kind, Armour):
        ac = kind.ac - kind.plus + item.wear
        lines.append(
            line(rules, "sheet.armour", ac=ac, kind=kind.kind, move=kind.move, initiative=kind.initiative)
        )
    elif isinstance(kind, Shield):
        lines.append(line(rules, "sheet.shield", attacks=kind.attacks, hits=max(1, kind.absorbs - item.wear)))
    elif kind.spell:
        lines += spell_page(view, Command("study_spell", target=kind.spell))
    return lines


def _weapon(rules: Rules, weapon: Weapon) -> list[str]:
    lines = [
        line(rules, "sheet.weapon", **asdict(weapon)),
        line(rules, "sheet.against", **asdict(weapon.against), criticals=list(weapon.criticals)),
    ]
    if weapon.range:
        how = "shoots" if weapon.ammunition else "thrown"
        lines.append(line(rules, f"sheet.{how}", range="/".join(map(str, weapon.range))))
    if weapon.plus:
        lines.append(line(rules, "sheet.plus", plus=weapon.plus))
    return lines + ([line(rules, f"sheet.rider.{weapon.rider}", plus=weapon.plus)] if weapon.rider else [])
