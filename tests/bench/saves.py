"""What a command costs with its save, and what loading costs: `python -m tests.bench.saves`."""

import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from solo.dungeon.generate import roll_room
from solo.ui import jsonlines
from solo.ui.session import Session
from tests.sitting import begin, wander

COMMANDS = 200


def grow(session: Session, rooms: int) -> None:
    """Roll rooms and mark them seen, as a very long delve would have."""
    dungeon, rolled = session.engine.game.dungeon, set()
    while len(rolled) < rooms:
        for room in [room for room in dungeon.rooms.values() if room.id not in rolled][: rooms - len(rolled)]:
            roll_room(session.rules, dungeon, room)
            rolled.add(room.id)


def measure(folder: Path, size: str, rooms: int) -> None:
    wall, cpu, games = [], [], 0
    while len(wall) < COMMANDS:
        games += 1
        path = folder / f"{size}-{games}.json"
        session = begin(path, seed=f"bench {games}", size=size)
        grow(session, rooms)
        while not session.over and len(wall) < COMMANDS:
            started = time.perf_counter(), time.process_time()
            wander(session, 1)
            jsonlines.answer(session, session.opening)
            wall.append(1000 * (time.perf_counter() - started[0]))
            cpu.append(1000 * (time.process_time() - started[1]))
        session.close()
    loading = time.process_time()
    Session.resume(path).close()
    loading = 1000 * (time.process_time() - loading)
    print(f"{size}, {len(session.engine.game.dungeon.rooms)} rooms, {path.stat().st_size / 1e6:.2f} MB")
    for name, times in (("wall", wall), ("CPU", cpu)):
        slow = quantiles(times, n=100)[98]
        print(
            f"  command, view and save, {name}: median {median(times):.1f} ms, 99th percentile {slow:.1f} ms"
        )
    print(f"  resume, CPU: {loading:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        measure(Path(scratch), "small", 0)
        measure(Path(scratch), "endless", 2000)
