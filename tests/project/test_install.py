"""The game plays when installed into a clean environment, away from the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def a_wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_it_plays_once_installed(source, tmp_path):
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q", "--no-compile"]
    subprocess.run([*install, source(tmp_path / "wheel")], check=True)
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

    def solo(*arguments, typed=""):
        return subprocess.run(
            [programs / "solo", *arguments],
            input=typed,
            cwd=tmp_path,
            env={**environment, "SOLO_HOME": str(tmp_path / "home")},
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    replies = [
        json.loads(line) for line in solo("play", "--seed", "1", "--ui", "json", typed="rest\n").splitlines()
    ]
    assert [reply["ok"] for reply in replies] == [True, True]
    assert json.loads(solo("resume", "--ui", "json"))["view"] == replies[-1]["view"]
    solo("generate", "--format", "png", "-o", "map.png")
    solo("generate", "--format", "html", "-o", "key.html")
    assert (tmp_path / "map.png").stat().st_size and "<html" in (tmp_path / "key.html").read_text("utf-8")
