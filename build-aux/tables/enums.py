"""The enums of the dialects, and those of DWARF."""

import re
from pathlib import Path
from typing import NamedTuple

from tblgen import Def

DWARF_ENUMS = {"TAG": "DwarfTag", "LANG": "DwarfLanguage", "ATE": "DwarfEncoding",
               "CC": "DwarfConvention", "OP": "DwarfOperation"}


class Enum(NamedTuple):
    name: str
    width: int
    separator: str
    cases: list[tuple[str, int]]

    def row(self) -> str:
        separator = f"'{self.separator}'" if self.separator else "0"
        cases = ", ".join(f'{{"{spelling}", {value}}}' for spelling, value in self.cases)
        return f'ENUM("{self.name}", {self.width}, {separator}, {cases})'


def enum_name(info: Def) -> str:
    """The ptr dialect repeats some of the LLVM dialect's names."""
    name = info.text("className")
    is_ptr = info.text("cppNamespace").endswith("::ptr") and not name.startswith("Ptr")
    return "Ptr" + name if is_ptr else name


def read_enum(info: Def) -> Enum:
    cases = [(case.text("str"), case.number("value")) for case in info.children("enumerants")]
    return Enum(enum_name(info), info.number("bitwidth"), info.text("separator"), cases)


def spell_case(info: Def, expression: str) -> str:
    """The case that a C++ expression names: its spelling, or its number if it has none."""
    symbol = expression.split("::")[-1]
    is_zero = expression in ("{}", "0") or expression.endswith("()")
    for case in info.children("enumerants"):
        if case.number("value") == 0 if is_zero else case.text("symbol") == symbol:
            return case.text("str") or str(case.number("value"))
    assert is_zero, expression
    return "0"


def dwarf_enums(prefix: Path) -> list[Enum]:
    folder = prefix / "include/llvm/BinaryFormat"
    table = (folder / "Dwarf.def").read_text()
    enums = {}
    for kind, name in DWARF_ENUMS.items():
        rows = re.findall(rf"^HANDLE_DW_{kind}\((0x\w+),\s*(\w+)", table, re.MULTILINE)
        enums[kind] = Enum(name, 32, "", [(f"DW_{kind}_{case}", int(n, 16)) for n, case in rows])
    extensions = re.findall(r"(DW_OP_LLVM_\w+) = (0x\w+)", (folder / "Dwarf.h").read_text())
    enums["OP"].cases.extend((case, int(number, 16)) for case, number in extensions)
    return list(enums.values())
