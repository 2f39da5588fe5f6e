"""Times whole processes, and prints Markdown tables."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Setting(NamedTuple):
    """What all the benchmarks work with."""

    irgate: Path
    embed: Path  # examples/embed.c, on the shared library
    llvm: Path  # the folder of LLVM's programs
    workloads: Path
    scratch: Path
    rounds: int

    def modules(self, group: str) -> list[Path]:
        return sorted((self.workloads / group).glob("*.mlir"))

    def peer(self, module: Path) -> Command:
        return [self.llvm / "mlir-translate", "--mlir-to-llvmir", "--allow-unregistered-dialect",
                module, "-o", self.scratch / "peer.ll"]


class Race(NamedTuple):
    peer_ms: float
    our_ms: float
    ratio: float


def seconds(command: Command, status: int = 0) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))}: exit status {done.returncode}")
    return time.perf_counter() - start


def peak_mib(command: Command) -> float:
    """By time(1), because a child of this process would start with our memory on its account."""
    done = subprocess.run(["time", "-f%M", *command], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE)
    return int(done.stderr.split()[-1]) / 1024


def race(rounds: int, peer: Callable[[], float], *ours: Callable[[], float]) -> list[Race]:
    """Each of our runs follows one of the peer's, so that it finds the machine as that left it."""
    races = []
    for run in ours:
        pairs = [(peer(), run()) for _ in range(rounds)]
        peer_ms, our_ms = (1e3 * statistics.median(times) for times in zip(*pairs))
        races.append(Race(peer_ms, our_ms, statistics.median(a / b for a, b in pairs)))
    return races


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(first: str, *others: str) -> None:
    print()
    print_row(first, *others)
    print_row("---", *["---:"] * len(others))
