"""How time and memory grow when an input of some shape becomes ten times as large."""

from collections.abc import Callable, Iterable
from functools import partial
from textwrap import indent
from typing import NamedTuple

from timing import Command, Setting, peak_mib, print_heading, print_row, race, seconds

CAST = "builtin.unrealized_conversion_cast"
Shape = Callable[[int], Iterable[str]]


def functions(count: int) -> Iterable[str]:
    for i in range(count):
        yield (f"llvm.func @f{i}(%a: i32) -> i32 {{\n  %0 = llvm.call @f{i // 2}(%a) : (i32) -> i32"
               "\n  %1 = llvm.mul %0, %a : i32\n  llvm.return %1 : i32\n}")


def one_function(count: int) -> Iterable[str]:
    yield "llvm.func @f(%0: !llvm.ptr) {"
    for i in range(count):
        yield f"  %{i + 1} = llvm.load %{i} {{alignment = 8 : i64}} : !llvm.ptr -> !llvm.ptr"
    yield "  llvm.return\n}"


def blocks(count: int) -> Iterable[str]:
    yield "llvm.func @f(%c: i1, %x: i32) {\n  llvm.br ^bb0(%x : i32)"
    for i in range(count):
        yield (f"^bb{i}(%{i}: i32):\n"
               f"  llvm.cond_br %c, ^bb{i + 1}(%{i} : i32), ^bb{max(i - 3, 0)}(%x : i32)")
    yield f"^bb{count}(%last: i32):\n  llvm.return\n}}"


def global_variables(count: int) -> Iterable[str]:
    for i in range(count):
        yield f"llvm.mlir.global internal @g{i}({i} : i32) {{alignment = 4 : i64}} : i32"


def initializer(count: int) -> Iterable[str]:
    table = f"!llvm.array<{count} x ptr>"
    yield (f"llvm.mlir.global @table() : {table} {{\n  %p = llvm.mlir.addressof @table : !llvm.ptr"
           f"\n  %0 = llvm.mlir.undef : {table}")
    for i in range(count):
        yield f"  %{i + 1} = llvm.insertvalue %p, %{i}[{i}] : {table}"
    yield f"  llvm.return %{count} : {table}\n}}"


def types(count: int) -> Iterable[str]:
    for i in range(count):
        yield f'llvm.func @f{i}(!llvm.struct<"s{i}", (i32, array<{i} x i8>)>)'


def debug_info(count: int) -> Iterable[str]:
    yield ('#file = #llvm.di_file<"a.c" in "/">\n'
           '#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">'
           "\n#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, "
           "file = #file, isOptimized = true, emissionKind = Full>")
    for i in range(1, count):
        yield (f"#t{i} = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #t{i // 2}, "
               f'name = "t{i}">\n#s{i} = #llvm.di_subprogram<id = distinct[{i}]<>, name = "f{i}", '
               "compileUnit = #unit, file = #file, subprogramFlags = Definition, "
               f"type = #llvm.di_subroutine_type<types = #t{i}>>\n"
               f'#loc{i} = loc(fused<#s{i}>["a.c":{i}:1])\nllvm.func @f{i}(%a: i32) {{\n'
               f'  llvm.intr.dbg.value #llvm.di_local_variable<scope = #s{i}, name = "a", '
               f"type = #t{i}> = %a : i32 loc(#loc{i})\n  llvm.return loc(#loc{i})\n"
               f"}} loc(#loc{i})")


def round_trips(count: int) -> Iterable[str]:
    for i in range(count):
        yield (f"llvm.func @f{i}(%a: i64) -> i64 {{\n  %0 = {CAST} %a : i64 to index\n"
               f"  %1 = {CAST} %0 : index to i64\n  llvm.return %1 : i64\n}}")


def unlowered(count: int) -> Iterable[str]:
    for i in range(count):
        yield (f"llvm.func @f{i}(%a: i64) -> i64 {{\n  %0 = arith.addi %a, %a : i64\n"
               "  llvm.return %0 : i64\n}")


def pass_log(count: int) -> Iterable[str]:
    for name, shape in [("cse", functions), ("canonicalize", round_trips), ("sccp", round_trips)]:
        yield f"// -----// IR Dump After Pass ({name}) //----- //\nmodule {{"
        yield from (indent(lines, "  ") for lines in shape(count))
        yield "}\n"


class Trial(NamedTuple):
    title: str
    shape: Shape
    size: int
    arguments: str = "translate"  # of irgate; "" for the library
    status: int = 0


TRIALS = [
    Trial("functions", functions, 20_000),
    Trial("ops in one function", one_function, 60_000),
    Trial("blocks", blocks, 30_000),
    Trial("globals", global_variables, 40_000),
    Trial("`insertvalue`s in an initializer", initializer, 50_000),
    Trial("distinct types", types, 20_000),
    Trial("functions with debug info", debug_info, 5_000),
    Trial("findings", round_trips, 10_000, "check --all", 1),
    Trial("findings as SARIF", round_trips, 10_000, "check --format=sarif", 1),
    Trial("casts for `fix`", round_trips, 10_000, "fix --diff", 1),
    Trial("ops for `advise`", unlowered, 10_000, "advise"),
    Trial("findings for `trace`", pass_log, 10_000, "trace", 1),
    Trial("findings through the library", round_trips, 10_000, "", 1),
]


def command_for(setting: Setting, trial: Trial, count: int) -> Command:
    module = setting.scratch / f"growth-{count}.mlir"
    module.write_text("\n".join(trial.shape(count)) + "\n")
    return [setting.irgate if trial.arguments else setting.embed, *trial.arguments.split(), module]


def measure_growth(setting: Setting) -> None:
    print_heading("input", "time", "at 10x", "growth", "peak MiB", "at 10x", "growth")
    for trial in TRIALS:
        usual, large = (command_for(setting, trial, trial.size * n) for n in (1, 10))
        times, = race(setting.rounds, partial(seconds, large, trial.status),
                      partial(seconds, usual, trial.status))
        mib, more_mib = peak_mib(usual), peak_mib(large)
        print_row(f"{trial.size:,} {trial.title}", f"{times.our_ms:.0f} ms",
                  f"{times.peer_ms:.0f} ms", f"{times.ratio:.1f}x", f"{mib:.0f}", f"{more_mib:.0f}",
                  f"{more_mib / mib:.1f}x")
