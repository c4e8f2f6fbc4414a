"""How fast bots play, and whether memory grows with the number of runs.

python -m tests.bench.simulator [loop] [delves] [memory] [--peer FIGURE_OR_SCRIPT]

The peer is another engine's whole loop in commands a second, or a script that prints a line such as
"whole loop: 1234 commands/s". A script is run by this interpreter.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time

from solo.cli import tune_process
from solo.game.engine import start
from solo.lab.bots import Reader, take_turn
from solo.lab.simulate.runs import COMMAND_LIMIT
from solo.rulebook.loader import load_rules
from solo.state.game import Setup
from solo.ui.telling import told

MOST_GROWTH = 1.1


def whole_loop(games: int) -> float:
    """Accepted commands a second of CPU: the bot, its View, the engine, and every event put into words."""
    rules, commands, playing, setting_up = load_rules("standard"), 0, 0.0, 0.0
    for number in range(games + 1):
        began = time.process_time()
        engine, opening = start(rules, Setup(seed=f"bench-{number}"))
        bot = Reader(rules, str(number))
        bot.observe(opening)
        ready = time.process_time()
        while not engine.game.delve.closed and len(engine.game.log) < COMMAND_LIMIT:
            told(engine, take_turn(bot, engine))
        if number:  # The first game fills the caches.
            commands += len(engine.game.log)
            playing += time.process_time() - ready
            setting_up += ready - began
    print(
        f"{games} games of {commands / games:.0f} commands; set-up {setting_up / games * 1e3:.1f} ms a game"
    )
    print(f"whole loop (bot, view and text): {commands / playing:,.0f} commands/s")
    return commands / playing


def peer_rate(peer: str) -> float:
    if re.fullmatch(r"[\d.]+", peer):
        return float(peer)
    before = os.times()
    printed = subprocess.run([sys.executable, peer], capture_output=True, text=True, check=True).stdout
    _, _, user, system, elapsed = (now - then for now, then in zip(os.times(), before, strict=True))
    # The peer goes by the clock and we by CPU time, so give it back what a busy machine took.
    return float(re.search(r"whole loop.*?: (\d+) commands/s", printed)[1]) * elapsed / (user + system)


def simulate(count: int, jobs: int) -> tuple[float, float]:
    """The seconds and the greatest resident megabytes of the command, start-up included."""
    command = [sys.executable, "-m", "solo", "simulate", "-n", str(count), "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert json.load(process.stdout)["runs"] == count
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - began, megabytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["loop", "delves", "memory"])
    parser.add_argument("--peer")
    parser.add_argument("--games", type=int, default=300)
    tune_process()
    given, met = parser.parse_args(), []
    print(f"Python {sys.version.split()[0]}")
    if "loop" in given.parts:
        ours = whole_loop(given.games)
        if given.peer:
            theirs = peer_rate(given.peer)
            print(f"peer: {theirs:,.0f} commands/s, so {ours / theirs:.1f} times as fast (target 2)")
            met.append(ours >= 2 * theirs)
    if "delves" in given.parts or "memory" in given.parts:
        seconds, few = simulate(1000, 2)
        print(f"1,000 small delves on two cores: {seconds:.1f} s (target 10), {few:.0f} MB")
        met.append(seconds <= 10 or "delves" not in given.parts)
    if "memory" in given.parts:
        many = simulate(10_000, 2)[1]
        print(f"10,000 delves: {many:.0f} MB in the largest process, {many / few:.2f} times as much")
        met.append(many <= few * MOST_GROWTH)
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
