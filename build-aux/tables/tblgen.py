"""Runs llvm-tblgen and gives access to the records that it dumps."""

from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Def:
    """One TableGen record."""

    dump: Json
    fields: Json

    @property
    def name(self) -> str:
        return self.text("!name")

    def is_a(self, *classes: str) -> bool:
        return any(name in self.fields["!superclasses"] for name in classes)

    def has(self, field: str) -> bool:
        return bool(self.fields.get(field))

    def text(self, field: str) -> str:
        """A string field with its white space collapsed; empty if it is unset."""
        return " ".join(str(self.fields.get(field) or "").split())

    def number(self, field: str) -> int:
        return int(self.fields[field])

    def strings(self, field: str) -> list[str]:
        return [str(item) for item in self.fields[field]]

    def child(self, field: str) -> Def:
        return self._follow(self.fields[field])

    def children(self, field: str) -> list[Def]:
        return [self._follow(item) for item in self.fields[field]]

    def arguments(self, field: str) -> list[tuple[Def, str]]:
        """The items of a dag. A bare string stands for a parameter of that C++ type."""
        return [(self._follow(item), name or "") for item, name in self.fields[field]["args"]]

    def _follow(self, reference: Json | str) -> Def:
        if isinstance(reference, str):
            return Def(self.dump, {"!superclasses": [], "cppType": reference})
        return Def(self.dump, self.dump[reference["def"]])


def instances(dump: Json, base: str) -> list[Def]:
    return [Def(dump, dump[name]) for name in dump["!instanceof"].get(base, [])]


def dialect_of(record: Def, field: str = "dialect") -> str:
    return record.child(field).text("name")


def load(prefix: Path, cache: Path, source: str) -> Json:
    """The records of `source`, a path under the include directory of the LLVM at `prefix`."""
    output = cache / (Path(source).stem + ".json")
    if not output.exists():
        include = prefix / "include"
        subprocess.run([prefix / "bin/llvm-tblgen", "--dump-json", "-I", include,
                        "-I", (include / source).parent, include / source, "-o", output],
                       check=True)
    dump: Json = json.loads(output.read_text())
    return dump
