"""Proposes uses of each target op. Many are invalid; mlir-translate sorts them out.

An op that is one intrinsic takes its types from LLVM's signature. So does a matrix op, whose
attributes are read off the intrinsics' names. Any other op gets every combination that its row
allows.
"""

import re
from collections.abc import Iterator
from itertools import product

from case_model import Case, Part, Row, enum_attributes, types_of
from tblgen import Def

SMALL_FLOATS = ["f8E4M3FN", "f8E5M2", "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"]

# Values worth trying where a row allows too many: by operand, then by attribute.
OPERANDS: dict[str, list[list[str]]] = {
    "coordinates": [["i32"] * count for count in range(1, 6)],
    "im2colOffsets": [["i16"] * count for count in range(4)],
    "predicate": [[]],
    "nvvm.tcgen05.ld offset": [[], ["i64=8"]],
    "nvvm.tcgen05.st offset": [[], ["i64=8"]],
    "scaleInputD": [[], ["i64=3"]],
    "nvvm.fence.proxy.acquire size": [["i32=128"]],
}
ATTRIBUTES: dict[str, list[str]] = {
    "size": ["4 : i32", "8 : i32", "16 : i32"],
    "regCount": ["40 : i32"],
    "initVal": [],
    "maskedEventId": ["-3 : i16"],
    "noinc": ["true", "false"],
    "opcode": ["3 : i32", "1 : i64"],
    "imm": ["15 : i32", "-5 : i64"],
    "range": ["#llvm.constant_range<i32, 1, 33>"],
    "tile_id": ["0 : i32"],
}
RESULTS = {"nvvm.match.sync": ["i32", "i32,i1"],
           "nvvm.shfl.sync": ["i32", "f32", "i32,i1", "f32,i1"]}

# The last type is the result's.
SIGNATURES = {
    r"arm_neon.intr.sdot": "2xi32 8xi8 8xi8 2xi32|4xi32 16xi8 16xi8 4xi32",
    r"arm_neon.intr.smull": "8xi8 8xi8 8xi16|2xi32 2xi32 2xi64",
    r"arm_neon.intr.(s|u|us)mmla": "4xi32 16xi8 16xi8 4xi32",
    r"arm_sve.intr.(add|sub|mul|sdiv|udiv)": "[4]xi1 [4]xi32 [4]xi32 [4]xi32",
    r"arm_sve.intr.f(add|sub|mul|div)": "[2]xi1 [2]xf64 [2]xf64 [2]xf64",
    r"arm_sve.intr.(s|u|us)(dot|mmla)": "[4]xi32 [16]xi8 [16]xi8 [4]xi32",
    r"arm_sve.intr.convert.from.svbool": "[16]xi1 [4]xi1",
    r"arm_sve.intr.convert.to.svbool": "[4]xi1 [16]xi1",
    r"arm_sve.intr.psel": "[16]xi1 [4]xi1 i32 [16]xi1",
    r"arm_sve.intr.whilelt": "i64 i64 [8]xi1",
    r"arm_sve.intr.dupq_lane": "[4]xf32 [4]xf32",
    r"arm_sve.intr.zip.x2": "[8]xi16 [8]xi16 [8]xi16,[8]xi16",
    r"arm_sve.intr.zip.x4": "[4]xf32 [4]xf32 [4]xf32 [4]xf32 [4]xf32,[4]xf32,[4]xf32,[4]xf32",
    r"arm_sme.intr.mop[as](.wide)?": "[8]xi1 [8]xi1 [8]xf16 [8]xf16 ",
    r"arm_sme.intr.[su]+mop[as].*": "[8]xi1 [8]xi1 [8]xi16 [8]xi16 ",
    r"arm_sme.intr.read.*": "[4]xf32 [4]xi1 i32 [4]xf32",
    r"arm_sme.intr.write.*": "i32 [4]xi1 [4]xf32 ",
    r"rocdl.(grid|workgroup).dim.*": "i32|i64",
    r"rocdl.wmma.scale\..*f8f6f4": "16xi32 16xi32 8xf32 i32 i32 8xf32",
    r"rocdl.wmma.scale16.*f8f6f4": "16xi32 16xi32 8xf32 i64 i64 8xf32",
    r"vcix.v.iv": "[4]xf32 i32 [4]xf32|[4]xi32 i64 [4]xi32|4xf32  4xf32",
    r"vcix.v.sv": "[4]xf32 f32 i32 [4]xf32|[4]xi32 i64 i64 [4]xi32|4xf32 4xf32  4xf32",
}

LLVM_TYPES = {"float": "f32", "double": "f64", "half": "f16", "bfloat": "bf16", "ptr": "ptr0"}
OVERLOADS = {"anyint": r"(.*x)?i\d+", "anyfloat": r"(.*x)?b?f\d+", "anyptr": r"ptr\d",
             "anyvector": r".*x.*", "any": r".*"}
MORE_TYPES = {"anyptr": ["ptr1", "ptr8"], "anyvector": ["8xi32", "6xi32"], "any": ["4xi32"],
              "anyint": ["2xi32"]}

ELEMENT = r"(?:bf16|tf32|f64|b1|[su][48]|e\dm\d)"
SHAPE = r"m(?P<m>\d+)n(?P<n>\d+)(?:k(?P<k>\d+))?"
LAYOUTS = r"\.(?P<layoutA>row|col)\.(?P<layoutB>row|col)"
ELEMENTS = (rf"(?:\.f\d\d)?(?:\.(?P<multiplicandAPtxType>{ELEMENT}))?"
            rf"(?:\.(?P<multiplicandBPtxType>{ELEMENT}))?(?:\.f\d\d)?")
OVERFLOW = r"(?:\.(?P<intOverflowBehavior>satfinite))?"
ORDERED = r"(?P<orderedMetadata>\.ordered\.metadata)?"
SCALED = (rf"\.block\.scale\.{SHAPE}\.row\.col\.(?P<kind>\w+)\.scale\.(?P<scaleVecSize>\d)x"
          rf"{ELEMENTS}\.(?P<blockScaleFormat>\w+)")
MATRICES = rf"\.sync\.aligned\.{SHAPE}\.x(?P<num>\d)(?P<layout>\.trans)?\.(?P<eltType>.*)"
FRAGMENT = r"\.(?P<layout>row|col)\.stride\.(?P<eltype>\w+)"
MATRIX_NAMES = {
    "nvvm.mma.sync": rf"mma(?:\.(?P<b1Op>\w+\.popc))?\.{SHAPE}{LAYOUTS}{OVERFLOW}{ELEMENTS}",
    "nvvm.mma.sp.sync":
        rf"mma\.sp{ORDERED}\.{SHAPE}\.row\.col{OVERFLOW}(?:\.kind\.(?P<kind>\w+))?{ELEMENTS}",
    "nvvm.mma.block_scale": rf"mma{SCALED}",
    "nvvm.mma.sp.block_scale": rf"mma\.sp{ORDERED}{SCALED}",
    "nvvm.ldmatrix": rf"ldmatrix{MATRICES}",
    "nvvm.stmatrix": rf"stmatrix{MATRICES}",
    "nvvm.wmma.load": rf"wmma\.{SHAPE}\.load\.(?P<frag>\w){FRAGMENT}",
    "nvvm.wmma.store": rf"wmma\.{SHAPE}\.store\.d{FRAGMENT}",
    "nvvm.wmma.mma": rf"wmma\.{SHAPE}\.mma{LAYOUTS}\.(?P<eltypeA>\w+)(?:\.(?P<eltypeB>f\d\d))?",
}


def attribute_choices(part: Part, position: int) -> list[str]:
    """An empty string leaves the attribute out."""
    kind = part.kind.partition("=")[0]
    if part.name in ATTRIBUTES:
        values = ATTRIBUTES[part.name]
    elif kind.startswith("#nvvm"):
        values = list(enum_attributes(kind).values())
    elif re.fullmatch(r"i\d\d", kind):
        values = [f"{position + 1} : {kind}"]
    else:
        values = {"unit": ["unit"], "bool": ["true", "false"], "i1": ["true", "false"],
                  "type": SMALL_FLOATS}.get(kind, [])
    default = re.escape(part.kind.partition("=")[2])
    if default:
        return [""] + [each for each in values if not re.search(rf"\b{default}>?$", each)]
    return [""] * (part.arity == "?") + values


def one_at_a_time(choices: list[list[str]]) -> Iterator[tuple[str, ...]]:
    """The first of all choices, and then each other choice in its place."""
    first = tuple(values[0] for values in choices if values)
    if len(first) == len(choices):
        yield first
        yield from (first[:place] + (value,) + first[place + 1:]
                    for place, values in enumerate(choices) for value in values[1:])


def with_attributes(row: Row, operands: list[list[str]], result: str) -> Iterator[Case]:
    choices = [attribute_choices(part, position) for position, part in enumerate(row.attributes)]
    for values in one_at_a_time(choices) if row.intrinsic else product(*choices):
        yield Case(row, operands, result,
                   {part.name: value for part, value in zip(row.attributes, values) if value})


def operand_choices(row: Row, part: Part) -> list[list[str]]:
    absent: list[list[str]] = [[]] if part.arity == "?" else []
    return (OPERANDS.get(f"{row.name} {part.name}") or OPERANDS.get(part.name)
            or absent + [[each] for each in types_of(part.kind)])


def combinations(row: Row) -> Iterator[Case]:
    groups = [operand_choices(row, part) for part in row.operands]
    results = [each for part in row.results
               for each in [""] * (part.arity == "?") + types_of(part.kind)]
    for operands, result in product(product(*groups), RESULTS.get(row.name) or results or [""]):
        yield from with_attributes(row, list(operands), result)


def llvm_type(item: Def) -> str:
    """In the notation of the tables; a number stands for the overload that it repeats."""
    if item.is_a("LLVMMatchType"):
        return str(item.number("Number"))
    if item.is_a("LLVMQualPointerType"):
        return f"ptr{(item.strings('Sig') + ['0'])[1]}"
    name = "any" if not item.name.startswith("llvm_") else item.name[5:-3]
    return LLVM_TYPES.get(name) or re.sub(r"^nxv(\d+)", r"[\1]x", re.sub(r"^v(\d+)", r"\1x", name))


def signature(intrinsic: Def) -> tuple[list[str], list[str]]:
    """The results and the parameters. Immediates are 0."""
    parameters = [llvm_type(item) for item in intrinsic.children("ParamTypes")]
    for item in intrinsic.children("IntrProperties"):
        if item.is_a("ImmArg"):
            parameters[item.number("ArgNo") - 1] += "=0"
    return [llvm_type(item) for item in intrinsic.children("RetTypes")], parameters


def plain_cases(row: Row, intrinsic: Def) -> Iterator[Case]:
    results, parameters = signature(intrinsic)
    immediates = [int(word.split("=")[0]) for word in row.intrinsic.split()[1:]]
    types = results + [each for place, each in enumerate(parameters) if place not in immediates]
    groups = (row.results or row.operands[:1]) * len(results) + row.operands
    groups += groups[-1:] * len(types)
    overloads = [[each for each in types_of(group.kind) + MORE_TYPES.get(name, [])
                  if re.fullmatch(OVERLOADS[name], each)][:4]
                 for name, group in zip(types, groups) if name in OVERLOADS]
    for chosen in one_at_a_time(overloads):
        rest = iter(chosen)
        actual = [next(rest) if each in OVERLOADS else chosen[int(each)] if each.isdigit() else each
                  for each in types]
        yield from with_attributes(row, [[each] for each in actual[len(results):]],
                                   ",".join(actual[:len(results)]) if row.results else "")


def matrix_attributes(row: Row, found: dict[str, str]) -> dict[str, str]:
    """`found` has the words of an intrinsic's name."""
    element = found.setdefault("multiplicandAPtxType", "f16")
    found.setdefault("multiplicandBPtxType", element)
    if element[0] in "su":
        found.setdefault("intOverflowBehavior", "wrapped")
    if found.get("eltypeA") == "f32" or "eltypeB" in found:
        found["eltypeA"] = "f16"
    accumulators = {"tf32": "f32", "bf16": "f32", "f64": "f64"}
    found.setdefault("eltypeB", accumulators.get(found.get("eltypeA", ""), "s32"))
    found["layout"] = found.get("layout", "row").replace(".trans", "col")
    found["scaleVecSize"] = "x" + found.get("scaleVecSize", "")
    attributes = {}
    for part in row.attributes:
        word = found.get(part.name, "").replace(".popc", "_popc")
        if part.name == "shape":
            sizes = ", ".join(f"{key} = {found[key]}" for key in "mnk" if key in found)
            attributes[part.name] = f"{part.kind}<{sizes}>"
        elif word:
            attributes[part.name] = (enum_attributes(part.kind)[word] if "(" in part.kind
                                     else "unit" if part.kind == "unit" else f"{word} : i32")
    return attributes


def matrix_operands(row: Row, parameters: list[str], found: dict[str, str]) -> list[list[str]]:
    fixed = sum(part.arity != "*" for part in row.operands)
    sizes = [len(parameters) - fixed]
    if row.operands[0].name == "operandA":
        m, last = int(found["m"]), parameters[sizes[0] - 1]
        in_c = {(8, "f32"): 8, (8, "2xf16"): 4, (16, "2xf16"): 2}.get((m, last), m // 4)
        is_a_twice_b = m == 16 and ".sp." not in row.name
        in_a = (sizes[0] - in_c) * 2 // (3 if is_a_twice_b else 4)
        sizes = [in_a, sizes[0] - in_c - in_a, in_c]
    rest = iter(each.replace("anyptr", "ptr3") for each in parameters)
    return [[next(rest) for _ in range(sizes.pop(0) if part.arity == "*" else 1)]
            for part in row.operands]


def matrix_cases(row: Row, intrinsics: dict[str, Def]) -> Iterator[Case]:
    for name, intrinsic in intrinsics.items():
        if match := re.fullmatch(r"llvm\.nvvm\." + MATRIX_NAMES[row.name], name):
            found = {key: word for key, word in match.groupdict().items() if word}
            results, parameters = signature(intrinsic)
            yield Case(row, matrix_operands(row, parameters, found), ",".join(results),
                       matrix_attributes(row, found))


def candidates(row: Row, intrinsics: dict[str, Def]) -> Iterator[Case]:
    listed = [text for pattern, text in SIGNATURES.items() if re.fullmatch(pattern, row.name)]
    if listed:
        for *operands, result in (each.split(" ") for each in listed[0].split("|")):
            yield from with_attributes(row, [[each] if each else [] for each in operands], result)
    elif row.name in MATRIX_NAMES:
        yield from matrix_cases(row, intrinsics)
    elif row.intrinsic:
        yield from plain_cases(row, intrinsics[row.intrinsic.split()[0]])
    else:
        yield from combinations(row)
