#!/usr/bin/env python3
"""Times irgate beside mlir-translate on the modules that make-workloads builds.

Whole processes are timed, in turns, so that a change in the machine's load falls on both. Each
figure is the median of the rounds' ratios. Translated text must equal mlir-translate's.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MODES = {
    "translate": ["translate", "-o", "{scratch}/irgate.ll"],
    "bitcode": ["translate", "--emit=bc", "-o", "{scratch}/irgate.bc"],
    "check": ["check"],
    "quick": ["check", "--quick"],
}
PEER_FLAGS = ["--mlir-to-llvmir", "--allow-unregistered-dialect", "-o", "{scratch}/peer.ll"]
SMALL_FILE_BYTES = 100_000
SMALL_FILE_ROUNDS_FACTOR = 5


def seconds(program: Path, flags: list[str], module: Path, scratch: Path) -> float:
    command = [str(program), *(flag.format(scratch=scratch) for flag in flags), str(module)]
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def measure(args: argparse.Namespace, module: Path, scratch: Path) -> list[float]:
    """Prints the module's row, and returns its speed-up in each mode."""
    size = module.stat().st_size
    rounds = args.rounds * (SMALL_FILE_ROUNDS_FACTOR if size < SMALL_FILE_BYTES else 1)
    peer: list[float] = []
    ours: dict[str, list[float]] = {mode: [] for mode in MODES}
    for _ in range(rounds):
        peer.append(seconds(args.mlir_translate, PEER_FLAGS, module, scratch))
        for mode, flags in MODES.items():
            ours[mode].append(seconds(args.irgate, flags, module, scratch))
    if (scratch / "irgate.ll").read_bytes() != (scratch / "peer.ll").read_bytes():
        sys.exit(f"{module}: the output differs from mlir-translate's")
    ratios = [statistics.median(p / t for p, t in zip(peer, times)) for times in ours.values()]
    cells = [
        f"{1e3 * statistics.median(times):.1f} ms, {ratio:.1f}x"
        for times, ratio in zip(ours.values(), ratios)
    ]
    print_row(module.stem, f"{size / 1e6:.2f}", f"{1e3 * statistics.median(peer):.0f} ms", *cells)
    return ratios


def print_row(*cells: str) -> None:
    widths = [15, 5, 14] + [17] * len(MODES)
    print("|", " | ".join(cell.rjust(n) for cell, n in zip(cells, widths)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("irgate", type=Path)
    parser.add_argument("mlir_translate", type=Path)
    parser.add_argument("workloads", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    args.irgate = args.irgate.resolve()

    print_row("module", "MB", "mlir-translate", *MODES)
    print_row(*["---:"] * (3 + len(MODES)))
    with tempfile.TemporaryDirectory() as scratch:
        for group in ("large", "small", "weights"):
            modules = sorted((args.workloads / group).glob("*.mlir"))
            rows = [measure(args, module, Path(scratch)) for module in modules]
            means = [f"{statistics.geometric_mean(column):.1f}x" for column in zip(*rows)]
            print_row(f"{group}, mean", "", "", *means)


if __name__ == "__main__":
    main()
