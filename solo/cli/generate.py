"""`solo generate`"""

import secrets
import sys
from pathlib import Path

import click

from solo import files
from solo.cli.theme import refuse_theme, size_option, theme_options, threat_option
from solo.errors import InputError

FORMATS = ("json", "text", "md", "html", "png", "uvtt", "module", "tables")
_SUFFIXES = {
    ".json": "json",
    ".md": "md",
    ".markdown": "md",
    ".html": "html",
    ".htm": "html",
    ".png": "png",
    ".uvtt": "uvtt",
    ".dd2vtt": "uvtt",
    ".yaml": "module",
    ".yml": "module",
}


@click.command("generate")
@click.option("--seed", metavar="S", help="Any text. It is the dungeon that `solo play` gives for that seed.")
@click.option(
    "--rules", "rule_set", metavar="R", default="standard", help="A rule set, or a house rule file."
)
@size_option
@theme_options
@threat_option
@click.option("--module", metavar="F", help="A shipped name, a YAML module or a One Page Dungeon export.")
@click.option("--party", metavar="P", help="The party that it is for: a ready-made one, or a file.")
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="By default, as the output file's name suggests, or text. `tables` mines a module.",
)
@click.option("--brief", is_flag=True, help="The short key, two pages for a small dungeon: html, md or text.")
@click.option("--players", is_flag=True, help="Only the map, without its secrets: png, html, md or text.")
@click.option("--level", type=int, metavar="N", help="Only this level's map: png or uvtt.")
@click.option("-o", "--output", metavar="F", help="The file to write. Without it, the result is printed.")
def command(
    seed: str | None,
    rule_set: str,
    size: str,
    purpose: str,
    holder: str,
    threat: str,
    module: str | None,
    party: str | None,
    form: str | None,
    brief: bool,
    players: bool,
    level: int | None,
    output: str | None,
) -> None:
    """Write out a whole dungeon for a referee."""
    from solo.exchange import exports
    from solo.exchange.modules import open_module
    from solo.generate.stocking.threat import named, suiting
    from solo.rulebook.loader import load_rules
    from solo.ui.event_lines import encodable
    from solo.world.party.files import read_party

    suffix = Path(output or "").suffix.lower()
    if not form and suffix not in (*_SUFFIXES, "", ".txt", ".text"):
        fix = f"Give --format, or end the name with one of {', '.join(_SUFFIXES)} or .txt."
        raise InputError(f"Solo writes no {suffix} files.", file=output or "", fix=fix)
    form = form or _SUFFIXES.get(suffix, "text")
    refuse_theme(purpose or holder, module)
    _refuse_misfits(form, brief, players, level, module, output)
    given = load_rules(rule_set)
    if form == "tables":
        files.deliver(exports.tables(given, rule_set, module or ""), output)
        return
    rules, opened = open_module(given, module) if module else (given, None)
    chosen = str(100_000 + secrets.randbelow(900_000)) if seed is None else encodable(seed)
    company = read_party(rules, party) if party else None
    grade = named(rules, threat) or (suiting(rules, company, size.lower()) if company and not opened else 0)
    dungeon = exports.whole_dungeon(rules, chosen, size.lower(), opened, purpose, holder, grade)
    request = exports.Request(rules, dungeon, company, players, level, brief)
    content = (
        exports.module_file(given, rules, dungeon) if form == "module" else exports.WRITERS[form](request)
    )
    files.deliver(content, output)
    if seed is None and dungeon.seed == chosen:
        click.echo(f"The seed is {dungeon.seed}.", err=True)
    if form == "uvtt" and level is None and len(request.levels) > 1:
        click.echo(
            f"This is the first of {len(request.levels)} levels. Use --level for the others.", err=True
        )


def _refuse_misfits(
    form: str, brief: bool, players: bool, level: int | None, module: str | None, output: str | None
) -> None:
    if brief and players:
        raise InputError("--brief is the referee's key, and --players has no key.", fix="Give one of them.")
    if brief and form not in ("html", "md", "text"):
        raise InputError(f"There is no brief version of {form}.", fix="Use html, md or text.")
    if players and form not in ("png", "html", "md", "text"):
        raise InputError(f"There is no players' version of {form}.", fix="Use png, html, md or text.")
    if level is not None and form not in ("png", "uvtt"):
        raise InputError(
            f"--level can't be used with {form}, which holds every level.", fix="Use png or uvtt."
        )
    if form == "tables" and not module:
        raise InputError("The tables are mined from a module.", fix="Name one with --module.")
    if form == "png" and output is None and sys.stdout.isatty():
        raise InputError("A picture can't be printed on a terminal.", fix="Add -o map.png.")
