"""An op as its table row describes it, and one use of that op in a test."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

TABLES = Path(__file__).resolve().parents[2] / "src/dialect/tables"
SCALARS = {"int": ["i32"], "float": ["f32"], "ptr": ["ptr0", "ptr1", "ptr3"],
           "llvm": ["i32", "i64", "f32"], "element": ["i32", "f32"], "lane": ["i32", "f32"]}


@dataclass(frozen=True)
class Part:
    """A group of operands or results, or an attribute."""

    name: str
    arity: str
    kind: str


def parts(column: str) -> list[Part]:
    return [Part(*found) for found in re.findall(r"(\w+)([?*]?):(\S+)", column)]


@dataclass(frozen=True)
class Row:
    name: str
    operands: list[Part]
    results: list[Part]
    attributes: list[Part]
    traits: str
    intrinsic: str


def rows(dialect: str) -> list[Row]:
    lines = (TABLES / f"{dialect}.def").read_text().splitlines()
    columns = [re.findall(r'"(.*?)"', line) for line in lines if line.startswith("OP(")]
    return [Row(name, parts(operands), parts(results), parts(attributes), traits, intrinsic)
            for name, operands, results, attributes, traits, _, intrinsic in columns]


def enum_attributes(kind: str) -> dict[str, str]:
    """The attributes of a class such as #nvvm.mma_layout(MMALayout), by the name of their case."""
    record, enum = re.findall(r"#nvvm\.(\w+)\((\w+)\)", kind)[0]
    cases = re.findall(rf'ENUM\("{enum}",(.*)', (TABLES / "enums.def").read_text())[0]
    is_bare = re.search(rf'"nvvm\.{record}", \S+ "\$value"', (TABLES / "records.def").read_text())
    return {case: f"#nvvm<{record} {case}>" if is_bare else f"#nvvm.{record}<{case}>"
            for case in re.findall(r'"(.*?)"', cases)}


def mlir_type(short: str) -> str:
    """From the notation of the tables: ptr3, 4xi32, [4]xi32; i32,i1 is a struct."""
    if "," in short:
        return f"!llvm.struct<({', '.join(map(mlir_type, short.split(',')))})>"
    if short.startswith("ptr"):
        return f"!llvm.ptr<{short[3:]}>".replace("<0>", "")
    return f"vector<{short}>" if "x" in short else short


def types_of(constraint: str) -> list[str]:
    """Some of the types that meet a constraint; scalable ones only where nothing else does."""
    types = []
    for alternative in constraint.split("|"):
        lengths, _, scalars = alternative.rpartition("x")
        lengths = lengths.replace("#", "4").replace("?", "4").replace("64", "64/128", 1)
        for scalar in scalars.split("/"):
            types += [f"{length}x{each}" if length else each
                      for length in lengths.split("/") for each in SCALARS.get(scalar, [scalar])]
    return [each for each in types if "[" not in each] or types


@dataclass
class Case:
    """An operand is a type, or `type=number` if it must be a constant."""

    row: Row
    operands: list[list[str]]
    result: str = ""
    attributes: dict[str, str] = field(default_factory=dict)

    def features(self) -> set[str]:
        """What this case shows of its op."""
        shown = {f"{part.name}={self.attributes.get(part.name)}" for part in self.row.attributes}
        shown |= {f"{part.name}:{group}" for part, group in zip(self.row.operands, self.operands)}
        return shown | {self.result}

    def text(self, number: int, values: dict[str, str]) -> str:
        """The op in generic form. Adds its operands to `values`."""
        seen: list[str] = []
        names = []
        for operand in (each for group in self.operands for each in group):
            stem = re.sub(r"\W", "", operand.replace("[", "s").replace("=", "_is"))
            names.append(f"%v{stem}" + ("" if "=" in operand else f"_{seen.count(operand)}"))
            values[names[-1]] = operand
            seen.append(operand)
        entries = [f"{key} = {value}" for key, value in self.attributes.items()]
        if "segments" in self.row.traits:
            sizes = ", ".join(str(len(group)) for group in self.operands)
            entries.append(f"operandSegmentSizes = array<i32: {sizes}>")
        types = ", ".join(mlir_type(each.partition("=")[0]) for each in seen)
        return ((f"%r{number} = " if self.result else "") + f'"{self.row.name}"({", ".join(names)})'
                + (f" <{{{', '.join(entries)}}}>" if entries else "")
                + f" : ({types}) -> {mlir_type(self.result) or '()'}")


def function_text(name: str, cases: list[Case]) -> str:
    values: dict[str, str] = {}
    body = [case.text(number, values) for number, case in enumerate(cases)]
    parameters = [f"{key}: {mlir_type(each)}" for key, each in values.items() if "=" not in each]
    constants = ["{0} = llvm.mlir.constant({2} : {1}) : {1}".format(key, *each.split("="))
                 for key, each in values.items() if "=" in each]
    lines = "".join(f"  {line}\n" for line in [*constants, *body, "llvm.return"])
    return f"llvm.func @{name}({', '.join(parameters)}) {{\n{lines}}}\n"
