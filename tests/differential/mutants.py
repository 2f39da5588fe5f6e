#!/usr/bin/env python3
"""Asks mlir-translate for a second opinion on the mutants that the `mutation` suite has kept.

usage: mutants.py IRGATE LLVM_BINDIR MUTANT...

Prints each mutant on which the two disagree, then the count of each verdict. docs/differences.md
lists the disagreements that are meant.
"""

import collections
import subprocess
import sys
from pathlib import Path


def run(command: list[str], text: bytes) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, input=text, capture_output=True, timeout=30, check=False)
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, b"", b"timed out")


def first_line(output: bytes) -> str:
    return output.decode(errors="replace").partition("\n")[0][:200]


def compare(irgate: str, bindir: str, module: bytes) -> tuple[str, str]:
    """Returns a verdict and, for a disagreement, its first sign."""
    ours = run([irgate, "translate", "--format=concise", "-"], module)
    theirs = run([f"{bindir}/mlir-translate", "--mlir-to-llvmir"], module)
    if not ours.returncode and not theirs.returncode and ours.stdout == theirs.stdout:
        return "same output", ""
    if not theirs.returncode:
        reread = run([f"{bindir}/llvm-as", "-o", "/dev/null"], theirs.stdout)
        theirs = reread if reread.returncode else theirs
    if ours.returncode and theirs.returncode:
        return "both reject", ""
    if ours.returncode:
        return "only irgate rejects", first_line(ours.stderr[ours.stderr.find(b" error: "):])
    if theirs.returncode:
        return "only upstream fails", first_line(theirs.stderr) or "crashed"
    pairs = zip(ours.stdout.splitlines() + [b""], theirs.stdout.splitlines() + [b""])
    return "outputs differ", next(f"{a[:100]!r} against {b[:100]!r}" for a, b in pairs if a != b)


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    tally: collections.Counter[str] = collections.Counter()
    for name in sys.argv[3:]:
        verdict, sign = compare(sys.argv[1], sys.argv[2], Path(name).read_bytes())
        tally[verdict] += 1
        if sign:
            print(f"{name}: {verdict}: {sign}", flush=True)
    for verdict, count in tally.most_common():
        print(f"{verdict}: {count}")


if __name__ == "__main__":
    main()
