#!/usr/bin/env python3
"""Prints the tables of docs/speed.md."""

import argparse
import tempfile
from pathlib import Path

from compare import compare_commands, compare_forms
from growth import measure_growth
from interfaces import compare_interfaces
from timing import Setting

PARTS = {"commands": compare_commands, "forms": compare_forms, "interfaces": compare_interfaces,
         "growth": measure_growth}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with irgate, embed and workloads")
    parser.add_argument("llvm", type=Path, help="what `llvm-config --bindir` prints")
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    build = args.build.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        setting = Setting(build / "irgate", build / "embed", args.llvm, build / "workloads",
                          Path(scratch), args.rounds)
        for part in args.parts:
            PARTS[part](setting)


if __name__ == "__main__":
    main()
