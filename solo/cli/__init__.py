"""The `solo` command. A module here that defines `command` is the subcommand of that name."""

import atexit
import gc
import io
import os
import pkgutil
import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from solo import files, streams
from solo.errors import DeviceError, HungUp, InputError, reason, remedy

UNUSABLE_INPUT = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Commands(click.Group):
    """Imports only the command that is asked for, so that none pays for another's libraries."""

    def modules(self) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self.modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules():
            return None
        command: click.Command | None = getattr(import_module(f"solo.cli.{cmd_name}"), "command", None)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None:
            for near in get_close_matches(args[0].lower(), self.list_commands(ctx), n=1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {near!r}?")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = {name: self.get_command(ctx, name) for name in self.modules()}
        with formatter.section("Commands"):
            formatter.write_dl([(name, c.get_short_help_str(70)) for name, c in commands.items() if c])

    def main(self, *args: Any, **options: Any) -> Any:
        """Every way in which a command can fail, short of an internal error, is told here."""
        files.begin_run()
        try:
            with streams.guarded():
                # Left to itself on Windows, click would take the seed `*` or the dice `2d6*10` for files.
                return super().main(*args, windows_expand_args=False, **options)
        except HungUp:
            sys.exit(0)
        except (InputError, DeviceError) as error:
            message = str(error)
        except OSError as error:
            message = str(InputError(f"{reason(error)}.", file=str(error.filename or ""), fix=remedy(error)))
        with streams.guarded():
            print(f"Error: {message}", file=sys.stderr)
        sys.exit(UNUSABLE_INPUT)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


@click.group("solo", cls=Commands, invoke_without_command=True)
@click.help_option("-h", "--help")
@click.option("--version", is_flag=True, help="Show the version and exit.")
@click.option("--ui", type=click.Choice(["window", "text"]), help="Where to show the title screen.")
@click.pass_context
def solo(ctx: click.Context, version: bool, ui: str | None) -> None:
    """An old-school dungeon crawl for one person, and a laboratory for its rules.

    With no command, it opens the title screen.
    """
    if version:
        from solo.storage.reports import release

        click.echo(f"Solo {release()}")
        ctx.exit()
    if ctx.invoked_subcommand is None:
        from solo.cli import launch

        launch.title(ui)


def tune_process() -> None:
    # Collect garbage less often: nearly everything built at start-up stays alive.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Collecting garbage at exit would only waste time.
    # tcod brings numpy, which would start a busy thread on each core for algebra that Solo never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    tune_process()
    # Pipes and files get the same bytes on every platform, and no character can stop a terminal.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    try:
        solo(prog_name="solo", help_option_names=["-h", "--help"])
    except Exception as error:
        sys.exit(streams.spelt_out(f"Internal error ({type(error).__name__}: {error}). {_report(error)}"))


def _report(error: Exception) -> str:
    """For an error outside a game, the command line is what reproduces it."""
    import tempfile
    import traceback

    line = " ".join(map(streams.quoted, ["solo", *sys.argv[1:]]))
    text = streams.spelt_out("".join([line, "\n\n", *traceback.format_exception(error)]))
    try:
        with tempfile.NamedTemporaryFile(prefix="solo-report-", suffix=".txt", delete=False) as file:
            file.write(text.encode(errors="backslashreplace"))
    except OSError:
        return "No report could be written."
    return f"The details are in {file.name}."
