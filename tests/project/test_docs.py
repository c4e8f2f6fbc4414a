"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from solo.cli import solo as command_line
from tests.sitting import begin

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|python|yaml)\n(.*?)^```", re.MULTILINE | re.DOTALL)
NAMED_FILE = re.compile(r"# ([\w.-]+\.ya?ml)\n")


def examples(page):
    return BLOCK.findall(page.read_text("utf-8"))


def runnable(page):
    return any(kind != "yaml" for kind, _ in examples(page))


@pytest.mark.parametrize("page", [*filter(runnable, PAGES)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    """A YAML block that opens with a file's name in a comment is saved as that file, for later examples."""
    environment = {**os.environ, "SOLO_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    prelude = f'set -e; solo() {{ "{sys.executable}" -m solo "$@"; }}\n'
    for kind, text in examples(page):
        if kind == "yaml":
            if named := NAMED_FILE.match(text):
                (tmp_path / named[1]).write_text(text, "utf-8")
            continue
        typed = "\n".join(line[2:] for line in text.splitlines() if line.startswith("$ "))
        command = [sys.executable, "-c", text] if kind == "python" else ["bash", "-c", prelude + typed]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, input="", capture_output=True, text=True
        )
        assert done.returncode == 0, f"{text}\n{done.stderr}"


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_every_yaml_example_passes_the_check(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for text in (text for kind, text in examples(page) if kind == "yaml"):
        name = named[1] if (named := NAMED_FILE.match(text)) else "example.yaml"
        Path(name).write_text(text, "utf-8")
        result = CliRunner().invoke(command_line, ["check", name])
        assert result.exit_code == 0, f"{text}\n{result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_name_headings_that_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [(path, to) for path, to in links if to not in anchors(page.parent / (path or page.name))] == []


def test_the_readme_links_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def spellings(command, name):
    yield name
    for option in command.params:
        if isinstance(option, click.Option):
            yield from option.opts + option.secondary_opts
    if isinstance(command, click.Group):
        context = click.Context(command)
        for below in command.list_commands(context):
            yield from spellings(command.get_command(context, below), f"{name} {below}")


def test_every_command_and_flag_is_on_the_page_of_commands():
    text = (ROOT / "docs" / "commands.md").read_text("utf-8")
    missing = [word for word in spellings(command_line, "solo") if not re.search(rf"[`\[]{word}[` \]]", text)]
    assert missing == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_exist(page):
    """Those in backticks that start at the top of the repository, and the modules that `python -m` runs."""
    text = page.read_text("utf-8")
    paths = re.findall(r"`((?:solo|content|tests|docs|\.ci)/[\w./*-]*)`", text)
    modules = re.findall(r"python -m (tests[\w.]+)", text)
    paths += [f"{module.replace('.', '/')}.py" for module in modules]
    assert [path for path in paths if not any(ROOT.glob(path.rstrip("/")))] == []


def test_the_architecture_page_has_the_layers_in_the_order_that_is_enforced():
    text = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    section = text[text.index("## Layers") : text.index("## How the rules")]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    listed = [{Path(name).stem for name in re.findall("`(.*?)`", cell)} for cell in cells]
    contracts = settings["tool"]["importlinter"]["contracts"]
    assert listed == [set(layer.split(" | ")) for contract in contracts for layer in contract["layers"]]


def test_the_readme_shows_what_the_game_says():
    readme = PAGES[0].read_text("utf-8")
    seed, shown = re.search(
        r"solo play --seed (\w+) --ui text`.*?```text\n(.*?)```", readme, re.DOTALL
    ).groups()
    session = begin(seed=seed)
    typed = re.findall(r"^> (.*)", shown, re.MULTILINE)
    replies = [session.opening, *map(session.play, typed)]
    told = " ".join(line.text for reply in replies for line in reply.shown)
    for piece in re.split(r"\[…\]|^> .*", shown, flags=re.MULTILINE):
        assert " ".join(piece.split()) in " ".join(told.split())
