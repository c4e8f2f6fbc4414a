"""Kills a real game while it plays and saves as fast as it can, and checks what is left."""

import subprocess
from pathlib import Path
from random import Random
from threading import Timer

from solo.state.game import Game
from solo.ui.session import Session
from tests.sitting import SOLO, begin, environment, state, wander

SEED = "lantern"


def script(length: int) -> tuple[list[str], list[Game]]:
    """Lines to play, and the state before the first and after each."""
    session, lines = begin(seed=SEED), []
    states = [state(session)]
    while len(lines) < length and not session.over:
        lines += wander(session, 1)
        states.append(state(session))
    return lines, states


def kill_once(folder: Path, lines: list[str], states: list[Game], dice: Random) -> bool:
    """Returns whether the blow fell in the middle of a write."""
    command = [*SOLO, "play", "--seed", SEED, "--ui", "json", "--save", "game"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(folder), **pipes) as game:
        game.stdin.write("".join(f"{line}\n" for line in lines).encode())
        game.stdin.flush()
        answered = dice.randrange(len(lines) // 2)
        for _ in range(answered + 1):
            assert game.stdout.readline()
        Timer(dice.uniform(0, 0.05), game.kill).start()
        answered += game.stdout.read().count(b"\n")
    mid_write = any((folder / "saves").glob("*.tmp"))
    assert [path.name for path in (folder / "saves").glob("*.json")] == ["game.json"]
    session = Session.resume(folder / "saves/game.json")
    assert not session.opening.warnings
    assert state(session) in states[answered : answered + 2]
    assert session.over or not session.send("1").warnings
    session.close()
    return mid_write
