#!/usr/bin/env python3
"""Tests the ops of the target dialects against mlir-translate.

usage: cases.py LLVM_PREFIX --compare IRGATE [PATTERN]
       cases.py LLVM_PREFIX --write

--compare translates every variant of the ops whose names match PATTERN with both programs, in
custom and generic form, and prints where they disagree. --write renews the generated files in
tests/cases/translate/targets, with enough variants to show each value of each attribute.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from case_candidates import candidates
from case_model import TABLES, Case, function_text, rows
from intrinsics import intrinsic_name
from tblgen import Def, instances, load

DIALECTS = ["arm_neon", "arm_sme", "arm_sve", "nvvm", "rocdl", "vcix"]
CASES = TABLES.parents[2] / "tests/cases/translate/targets"
MARKER = "// -----"
BATCH = 400

# Valid forms that only irgate translates; see docs/differences.md.
ONLY_IRGATE = r'rocdl\.exp\b|nvvm\.mma\.sp\.sync.*<e\dm\d>'


def run(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, errors="replace",
                          env=os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}, check=False)


def run_each(command: list[str], modules: dict[int, str]) -> dict[int, str | None]:
    """The output for each module that has one, and None for each that crashes the program."""
    numbers = list(modules)
    if len(numbers) <= BATCH:
        result = run([*command, "--split-input-file", f"--output-split-marker={MARKER}", "-"],
                     f"{MARKER}\n".join(modules.values()))
        if result.returncode in (0, 1):
            return {int(found[1]): part.strip() for part in result.stdout.split(MARKER)
                    if (found := re.search(r"@f(\d+)\(", part))}
        if len(numbers) == 1:
            return {numbers[0]: None}
    halves = [numbers[:len(numbers) // 2], numbers[len(numbers) // 2:]]
    return {number: output for half in halves
            for number, output in run_each(command, {each: modules[each] for each in half}).items()}


class Upstream:
    """The candidates for some ops, and what MLIR makes of them."""

    def __init__(self, prefix: Path, pattern: str) -> None:
        self.printer = [str(prefix / "bin/mlir-opt"), "--allow-unregistered-dialect"]
        self.translator = [str(prefix / "bin/mlir-translate"), "--mlir-to-llvmir"]
        self.rows = [row for dialect in DIALECTS for row in rows(dialect)
                     if re.match(pattern, row.name) and "no_builder" not in row.traits]
        intrinsics = load_intrinsics(prefix)
        self.cases = [case for row in self.rows for case in candidates(row, intrinsics)]
        self.generic = {number: function_text(f"f{number}", [case])
                        for number, case in enumerate(self.cases)}
        self.custom = {number: text + "\n"
                       for number, text in run_each(self.printer, self.generic).items() if text}
        verified = {each: self.generic[each] for each in self.custom}
        self.expected = run_each(self.translator, verified)


def load_intrinsics(prefix: Path) -> dict[str, Def]:
    with tempfile.TemporaryDirectory() as cache:
        dump = load(prefix, Path(cache), "llvm/IR/Intrinsics.td")
    return {intrinsic_name(item): item for item in instances(dump, "Intrinsic")}


def disagreements(upstream: Upstream, irgate: str) -> Iterator[str]:
    valid = {each: text for each, text in upstream.custom.items() if upstream.expected.get(each)}
    for form, modules in [("generic", upstream.generic), ("custom", valid)]:
        outputs = run_each([irgate, "translate"], modules)
        for number, text in modules.items():
            got, expected = outputs.get(number, ""), upstream.expected.get(number) or ""
            if got != expected and (expected or not got or not re.search(ONLY_IRGATE, text)):
                verdict = ("crashes" if got is None else "is refused" if not got
                           else "differs" if expected else "is accepted")
                yield f"{upstream.cases[number].row.name} in {form} form {verdict}:\n{text}"


def covering(cases: list[Case]) -> list[Case]:
    """Few of the cases, which together show all that any of them shows."""
    missing = set().union(*(case.features() for case in cases))
    chosen = []
    while missing:
        chosen.append(max(cases, key=lambda case: len(case.features() & missing)))
        missing -= chosen[-1].features()
    return chosen


def write_dialect(upstream: Upstream, dialect: str) -> None:
    by_op: dict[str, list[Case]] = {}
    for case in (upstream.cases[number] for number, text in upstream.expected.items() if text):
        # After this one, mlir-translate takes its result for every operand that is left out.
        spoils_others = "reductionOp" in case.attributes and not case.result
        if case.row.name.startswith(dialect) and not spoils_others:
            by_op.setdefault(case.row.name, []).append(case)
    chosen = [case for cases in by_op.values() for case in covering(cases)]
    custom = run(upstream.printer, function_text("custom", chosen)).stdout.splitlines()[1:-2]
    text = ("// Generated by build-aux/tables/cases.py.\n" + function_text("generic", chosen) + "\n"
            + "".join(line[2:] + "\n" for line in custom))
    result = run(upstream.translator, text)
    if result.returncode:
        sys.exit(result.stderr)
    (CASES / f"{dialect}.mlir").write_text(text)
    (CASES / f"{dialect}.ll").write_text(result.stdout)


def main(arguments: list[str]) -> int:
    if arguments[1:] == ["--write"]:
        upstream = Upstream(Path(arguments[0]), "")
        for dialect in DIALECTS:
            write_dialect(upstream, dialect)
        return 0
    if len(arguments) not in (3, 4) or arguments[1] != "--compare":
        print(__doc__, file=sys.stderr)
        return 2
    upstream = Upstream(Path(arguments[0]), "".join(arguments[3:]))
    valid = [upstream.cases[number].row.name for number, text in upstream.expected.items() if text]
    faults = list(disagreements(upstream, arguments[2]))
    faults += [f"{row.name} has no valid variant" for row in upstream.rows
               if row.name not in valid and not re.match(ONLY_IRGATE, row.name)]
    print(*faults, f"{len(upstream.cases)} variants, {len(valid)} valid, {len(faults)} faults",
          sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
