"""What the benchmarks share. A benchmark is a bench_NAME.py with `run(folder) -> Iterator[Figure]`."""
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("FI_BUILD", ROOT / "build")) / "bin"
PEERS = Path(os.environ.get("FI_PEERS", BIN.parent / "peers" / "node_modules"))


@dataclass
class Figure:
    name: str
    measured: str
    target: str = ""
    met: Optional[bool] = None


def run_once(command: Sequence[str], statuses: Sequence[int] = (0,)) -> float:
    """Wall seconds of one run, its output read through a pipe and dropped."""
    reader, writer = os.pipe()
    actions = [(os.POSIX_SPAWN_DUP2, writer, 1), (os.POSIX_SPAWN_DUP2, writer, 2)]
    environment = dict(os.environ)
    start = time.perf_counter()
    process = os.posix_spawnp(command[0], list(command), environment, file_actions=actions)
    os.close(writer)
    while os.read(reader, 1 << 20):
        pass
    status = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    elapsed = time.perf_counter() - start
    os.close(reader)
    if status not in statuses:
        raise RuntimeError(f"{' '.join(command[:8])} exited with {status}")
    return elapsed


def medians(commands: Sequence[Sequence[str]], runs: int, statuses: Sequence[int] = (0,)) -> list[float]:
    """Each command's median seconds. They take turns, so that a busy moment weighs on all alike."""
    rounds = [[run_once(command, statuses) for command in commands] for _ in range(runs + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:])]


def peak_mib(command: Sequence[str]) -> float:
    """The peak resident memory, by GNU time: a child of Python would count Python's own."""
    done = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(done.stderr.split()[-1]) / 1024


def output(command: Sequence[str], stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout
