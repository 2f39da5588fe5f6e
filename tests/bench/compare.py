"""irgate's commands beside mlir-translate, on the modules that make-workloads builds."""

import statistics
import sys
from functools import partial
from pathlib import Path

from timing import Command, Setting, peak_mib, print_heading, print_row, race, seconds

MODES = ["translate", "--emit=bc", "check", "--quick"]
FORMS = {"generic form": ["--mlir-print-op-generic"], "bytecode": ["--emit-bytecode"]}
SMALL_FILE_ROUNDS_FACTOR = 10


def commands(setting: Setting, module: Path) -> list[Command]:
    return [[setting.irgate, "translate", module, "-o", setting.scratch / "irgate.ll"],
            [setting.irgate, "translate", "--emit=bc", module, "-o", setting.scratch / "irgate.bc"],
            [setting.irgate, "check", module],
            [setting.irgate, "check", "--quick", module]]


def compare(setting: Setting, module: Path, rounds: int, mode_count: int) -> list[float]:
    """Prints the module's row, and returns its speed-up in each mode."""
    ours = commands(setting, module)[:mode_count]
    races = race(rounds, partial(seconds, setting.peer(module)),
                 *(partial(seconds, command) for command in ours))
    if (setting.scratch / "irgate.ll").read_bytes() != (setting.scratch / "peer.ll").read_bytes():
        sys.exit(f"{module}: the output differs from mlir-translate's")
    print_row(module.stem, f"{module.stat().st_size / 1e6:.2f}", f"{races[0].peer_ms:.0f} ms",
              f"{peak_mib(ours[0]):.0f} of {peak_mib(setting.peer(module)):.0f}",
              *(f"{each.our_ms:.1f} ms, {each.ratio:.1f}x" for each in races))
    return [each.ratio for each in races]


def compare_group(setting: Setting, title: str, modules: list[Path], mode_count: int) -> None:
    rounds = setting.rounds * (SMALL_FILE_ROUNDS_FACTOR if title == "small" else 1)
    print_heading(title, "MB", "mlir-translate", "peak MiB", *MODES[:mode_count])
    rows = [compare(setting, module, rounds, mode_count) for module in modules]
    if len(rows) > 1:
        print_row("geometric mean", "", "", "",
                  *(f"**{statistics.geometric_mean(column):.1f}x**" for column in zip(*rows)))


def converted(setting: Setting, module: Path, flags: list[str]) -> Path:
    output = setting.scratch / module.name
    locations = ["--mlir-print-debuginfo"] if "debug" in module.stem else []
    seconds([setting.llvm / "mlir-opt", "--allow-unregistered-dialect", *flags, *locations, module,
             "-o", output])
    return output


def compare_commands(setting: Setting) -> None:
    for group in ("large", "untuned", "small", "weights"):
        compare_group(setting, group, setting.modules(group), len(MODES))


def compare_forms(setting: Setting) -> None:
    for form, flags in FORMS.items():
        modules = [converted(setting, module, flags) for module in setting.modules("large")]
        compare_group(setting, form, modules, 1)
