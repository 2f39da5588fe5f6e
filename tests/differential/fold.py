#!/usr/bin/env python3
"""Compares irgate's constant folder with mlir-translate's, on random constant expressions.

usage: fold.py IRGATE MLIR_TRANSLATE [SEED [FUNCTIONS]]
       fold.py --print [SEED [FUNCTIONS]]

Each function builds a few constants from addresses and numbers, and stores every one of them.
Prints the functions that differ, and exits with 1 if there are any.
"""

import random
import re
import subprocess
import sys

LAYOUTS = ["", "E-p:32:32-i64:64-Fn32", "e-p:64:64:64:32-p1:32:32-ni:1", "e-p1:128:128:128:64-Fi8"]
WIDTHS = [1, 8, 16, 32, 32, 64, 64, 64, 64, 128]
NUMBERS = [0, 0, 1, 2, 3, 4, 7, 8, 15, 16, 100, -1, -4, -8, -16, 2**31 - 1, 2**63 - 1]
STRUCT = "!llvm.struct<(i8, i64, array<3 x i16>)>"
PTR = "!llvm.ptr"
FAR_PTR = "!llvm.ptr<1>"
SYMBOLS = {"number": PTR, "record": PTR, "aligned": PTR, "maybe": PTR, "foreign": PTR,
           "empty": PTR, "code": PTR, "inside": PTR, "far": FAR_PTR}
HEADER = f"""llvm.mlir.global @number(1 : i32) : i32
llvm.mlir.global internal @record() : {STRUCT}
llvm.mlir.global weak @aligned(1 : i8) {{alignment = 16}} : i8
llvm.mlir.global extern_weak @maybe() : i64
llvm.mlir.global external @foreign() : !llvm.array<40 x i16>
llvm.mlir.global external @empty() : !llvm.array<0 x i32>
llvm.mlir.global @far(1 : i64) {{addr_space = 1 : i32}} : i64
llvm.func @code() attributes {{alignment = 8}}
llvm.mlir.alias external @inside : i8 {{
  %0 = llvm.mlir.addressof @record : !llvm.ptr
  %1 = llvm.getelementptr %0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}}"""
SHAPES_OF_64_BITS = ["i64", "f64", "vector<1xi64>", "vector<2xi32>", "vector<2xf32>",
                     "vector<4xi16>", "vector<8xi8>"]
PREDICATES = "eq ne eq ne ult ule ugt uge slt sge".split()
OPERATORS = "add add sub sub sub and and xor or mul shl lshr".split()


class Function:
    """The text of one function, and the values that it has so far."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.lines: list[str] = []
        self.values: list[tuple[str, str]] = []

    def add(self, text: str, kind: str) -> str:
        name = f"%{len(self.values)}"
        self.lines.append(f"  {name} = llvm.{text}")
        self.values.append((name, kind))
        return name

    def reuse(self, kind: str) -> str | None:
        names = [name for name, other in self.values if other == kind]
        return self.chance.choice(names[-3:]) if names and self.chance.random() < 0.75 else None

    def integer_type(self) -> str:
        return f"i{self.chance.choice(WIDTHS)}"

    def pointer_type(self) -> str:
        return PTR if self.chance.random() < 0.85 else FAR_PTR

    def integer(self, kind: str) -> str:
        number = self.chance.choice(NUMBERS) % 2 ** int(kind[1:])
        return self.reuse(kind) or self.add(f"mlir.constant({number} : {kind}) : {kind}", kind)

    def pointer(self, kind: str) -> str:
        symbol = self.chance.choice([name for name in SYMBOLS if SYMBOLS[name] == kind])
        source = "mlir.zero" if self.chance.random() < 0.2 else f"mlir.addressof @{symbol}"
        return self.reuse(kind) or self.add(f"{source} : {kind}", kind)

    def offset(self) -> None:
        kind, index_type = self.pointer_type(), self.integer_type()
        flags = self.chance.choice(["", "", "inbounds", "nusw", "nuw", "inbounds|nuw"])
        element, fields = self.chance.choice(
            [("i8", ""), ("i8", ""), ("i32", ""), (STRUCT, ", 1"), (STRUCT, ", 2, 1")])
        self.add(f"getelementptr {flags} {self.pointer(kind)}[{self.integer(index_type)}{fields}]"
                 f" : ({kind}, {index_type}) -> {kind}, {element}", kind)

    def cast(self, name: str, value: str, source: str, kind: str) -> str:
        return self.add(f"{name} {value} : {source} to {kind}", kind)

    def to_integer(self) -> None:
        source = self.pointer_type()
        self.cast("ptrtoint", self.pointer(source), source, self.integer_type())

    def to_pointer(self) -> None:
        source = self.integer_type()
        self.cast("inttoptr", self.integer(source), source, self.pointer_type())

    def change_space(self) -> None:
        source, kind = self.chance.sample([PTR, FAR_PTR], 2)
        self.cast("addrspacecast", self.pointer(source), source, kind)

    def resize(self) -> None:
        narrow, wide = (f"i{width}" for width in sorted(self.chance.sample([8, 32, 64], 2)))
        name = self.chance.choice(["trunc", "trunc", "zext", "sext"])
        source, kind = (wide, narrow) if name == "trunc" else (narrow, wide)
        self.cast(name, self.integer(source), source, kind)

    def compute(self) -> None:
        kind = self.integer_type()
        self.add(f"{self.chance.choice(OPERATORS)} {self.integer(kind)}, {self.integer(kind)}"
                 f" : {kind}", kind)

    def compare(self) -> None:
        is_pointer = self.chance.random() < 0.6
        kind = self.pointer_type() if is_pointer else self.integer_type()
        left, right = ((self.pointer if is_pointer else self.integer)(kind) for _ in range(2))
        self.add(f'icmp "{self.chance.choice(PREDICATES)}" {left}, {right} : {kind}', "i1")

    def reshape(self) -> None:
        source, kind = self.chance.sample(SHAPES_OF_64_BITS, 2)
        value = self.reuse(source) or self.cast("bitcast", self.integer("i64"), "i64", source)
        self.cast("bitcast", value, source, kind)

    def set_lane(self) -> None:
        kind = "vector<2xi32>"
        vector = self.reuse(kind) or self.add(
            f"mlir.{self.chance.choice(['undef', 'poison', 'zero'])} : {kind}", kind)
        lane = self.add(f"mlir.constant({self.chance.randrange(2)} : i4) : i4", "i4")
        self.add(f"insertelement {self.integer('i32')}, {vector}[{lane} : i4] : {kind}", kind)

    def text(self, number: int) -> str:
        steps = [self.offset, self.to_integer, self.compute] * 3 + [self.compare] * 2 + [
            self.to_pointer, self.change_space, self.resize, self.reshape, self.set_lane]
        for _ in range(12):
            self.chance.choice(steps)()
        stores = [f"  llvm.store {name}, %out : {kind}, !llvm.ptr" for name, kind in self.values]
        header = f"llvm.func @f{number}(%out: !llvm.ptr) {{"
        return "\n".join([header, *self.lines, *stores, "  llvm.return", "}"])


def module(layout: str, functions: list[str]) -> str:
    return "\n".join([f'module attributes {{llvm.data_layout = "{layout}"}} {{', HEADER,
                      *functions, "}\n"])


def bodies(command: list[str], text: str) -> list[str]:
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return re.findall(r"^define .*?^}", output.stdout, re.MULTILINE | re.DOTALL)


def count_differences(programs: list[str], layout: str, functions: list[str]) -> int:
    ours, theirs = (bodies([program, "--mlir-to-llvmir"], module(layout, functions))
                    for program in programs)
    differences = 0
    for function, got, wanted in zip(functions, ours, theirs, strict=True):
        if got != wanted:
            differences += 1
            print(f'layout "{layout}"\n{function}\nirgate:\n{got}\nmlir-translate:\n{wanted}\n')
    return differences


def main(arguments: list[str]) -> int:
    programs = arguments[:1] if arguments[:1] == ["--print"] else arguments[:2]
    if programs != ["--print"] and len(programs) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    numbers = [int(argument) for argument in arguments[len(programs):]]
    seed, count = numbers + [1, 1000][len(numbers):]
    chance = random.Random(seed)
    modules = {layout: [Function(chance).text(i) for i in range(count)] for layout in LAYOUTS}
    if programs == ["--print"]:
        print("\n// -----\n\n".join(module(*item) for item in modules.items()), end="")
        return 0
    differences = sum(count_differences(programs, *item) for item in modules.items())
    print(f"{differences} of {count * len(LAYOUTS)} functions differ")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
