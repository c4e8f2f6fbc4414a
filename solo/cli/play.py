"""`solo play`"""

import os
import sys

import click

from solo.cli import launch
from solo.cli.theme import size_option, theme_options, threat_option
from solo.storage.folders import save_path
from solo.ui.menu import NewGame


@click.command("play")
@click.option("--seed", metavar="S", help="Any text. The same seed is the same dungeon.")
@click.option("--rules", metavar="R", default="standard", help="A rule set's name, or a house rule file.")
@size_option
@click.option(
    "--party", metavar="P", default="", help="A ready-made party, a party file, or `new` to roll one."
)
@theme_options
@threat_option
@click.option("--module", metavar="F", default="", help="A prepared dungeon: a shipped name or a file.")
@click.option("--campaign", is_flag=True, help="Start in town, for a life of many delves.")
@click.option("--tutorial", is_flag=True, help="Learn by playing, in about ten minutes.")
@click.option("--hard", is_flag=True, help="No suggestions for how to search or disarm.")
@click.option("--save", metavar="F", help="A name in the saves folder, or the path of a file.")
@click.option("--overwrite", is_flag=True, help="Let --save replace a file that is already there.")
@launch.ui_option
@launch.referee_option
@click.option(
    "--dice",
    type=click.Choice(["auto", "ask"], case_sensitive=False),
    default="auto",
    help="With `ask`, you roll the party's open rolls with real dice and type them in.",
)
def command(
    seed: str | None,
    rules: str,
    size: str,
    party: str,
    purpose: str,
    holder: str,
    threat: str,
    module: str,
    campaign: bool,
    tutorial: bool,
    hard: bool,
    save: str | None,
    overwrite: bool,
    ui: str | None,
    referee: bool,
    dice: str,
) -> None:
    """Start a game."""
    wish = NewGame(
        seed, rules, size, party, module, campaign, tutorial, hard, dice == "ask", purpose, holder, threat
    )
    if save is not None and not overwrite and ui != "json":
        overwrite = _agrees_to_overwrite(save)
    launch.sit(ui, launch.begin(wish, save=save, overwrite=overwrite, referee=referee), referee=referee)


def _agrees_to_overwrite(save: str) -> bool:
    path = save_path(save)
    can_ask = sys.stdin is not None and sys.stdin.isatty() and os.path.isfile(path)  # noqa: PTH113
    return can_ask and click.confirm(f"{path} already exists. Replace it?", err=True)
