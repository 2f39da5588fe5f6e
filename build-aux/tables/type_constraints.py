"""Turns a type predicate into our notation, by trying it on one sample of each class of type.

The classes are those of src/ir/type_class.h, and the names those of src/dialect/constraint.c.
"""

import re
from typing import NamedTuple

from overrides import CONSTRAINTS
from tblgen import Def

INT = ["i1", "i8", "i16", "i32", "i64", "i128", "iN"]
IEEE = ["f16", "bf16", "f32", "f64", "widefloat"]
FLOAT = IEEE + ["ppcfloat"]
PTR = [f"ptr{space}" for space in range(10)] + ["ptrN"]
LLVM = INT + FLOAT + PTR + "token struct array void func label target ptr.ptr".split()
ELEMENTS = INT + ["signed"] + IEEE + ["smallfloat", "index"] + PTR + ["ppcfloat", "ptr.ptr"]
SCALARS = list(dict.fromkeys(ELEMENTS + LLVM + ["foreign"]))
SETS = {"element": ELEMENTS, "lane": INT + FLOAT + PTR + ["ptr.ptr"], "int": INT, "float": FLOAT,
        "ieee": IEEE, "ptr": PTR}

# 64 stands for every length that has no class of its own.
LENGTHS = [1, 2, 3, 4, 6, 8, 16, 32, 64]
FIXED = [str(length) for length in LENGTHS]
SCALABLE = [f"[{length}]" for length in LENGTHS]
SHAPE_SETS = {"?": FIXED + SCALABLE, "#": FIXED, "[#]": SCALABLE}


class Sample(NamedTuple):
    scalar: str
    shape: str = ""


SCALAR_TESTS: dict[str, list[str]] = {
    "isa<BFloat16Type>": ["bf16"],
    "isa<IndexType>": ["index"],
    "isa<IntegerType>": INT + ["signed"],
    "isa<FloatType>": IEEE + ["smallfloat", "ppcfloat"],
    "isa<LLVMPointerType>": PTR,
    "isa<LLVMTokenType>": ["token"],
    "isa<LLVMStructType>": ["struct"],
    "isa<LLVMStructType,LLVMArrayType>": ["struct", "array"],
    "isa<LLVMVoidType,LLVMFunctionType>": ["void", "func"],
    "isa<PointerElementTypeInterface>": [],
    "isa<PtrType>": ["ptr.ptr"],
    "isa<PtrLikeTypeInterface>": ["ptr.ptr", "foreign"],
    "isa<PtrMetadataType>": ["foreign"],
    "isa<AsyncTokenType>": ["foreign"],
    "isCompatibleFloatingPointType": FLOAT,
    "isSignlessInteger": INT,
    "isSignlessIntOrIndex": INT + ["index"],
}
SHAPE_TESTS = {
    "isa<VectorType>": FIXED + SCALABLE,
    "isa<FixedVectorType>": FIXED,
    "isa<ScalableVectorType>": SCALABLE,
    "isScalableVectorType": SCALABLE,
    "hasTrait<ValueSemantics>": FIXED + SCALABLE,
    "hasRank": FIXED + SCALABLE,
    "getRank>0": FIXED + SCALABLE,
    "getRank==1": FIXED + SCALABLE,
}
SAMPLES = frozenset([Sample(scalar) for scalar in SCALARS] +
                    [Sample(scalar, shape) for scalar in ELEMENTS for shape in FIXED + SCALABLE])
Samples = frozenset[Sample]


def scalars(names: list[str]) -> Samples:
    return frozenset(Sample(name) for name in names)


def vectors(elements: list[str], shapes: list[str]) -> Samples:
    return frozenset(Sample(element, shape) for element in elements for shape in shapes)


LLVM_TYPES = scalars(LLVM) | vectors([e for e in ELEMENTS if e in LLVM], FIXED + SCALABLE)


def admitted_by_test(test: str) -> Samples:
    if test.startswith("!"):
        return SAMPLES - admitted_by_test(test[1:])
    if test in SCALAR_TESTS:
        return scalars(SCALAR_TESTS[test])
    if test in SHAPE_TESTS:
        return vectors(ELEMENTS, SHAPE_TESTS[test])
    if match := re.fullmatch(r"get(?:NumElements==|Shape==ArrayRef<int64_t>\{)(\d+)\}?", test):
        length = int(match[1]) if int(match[1]) in LENGTHS else LENGTHS[-1]
        return vectors(ELEMENTS, [str(length), f"[{length}]"])
    if match := re.fullmatch(r"(isSignlessInteger|isF|getAddressSpace==)(\d+)", test):
        prefix = {"isSignlessInteger": "i", "isF": "f", "getAddressSpace==": "ptr"}[match[1]]
        return scalars([prefix + match[2] if prefix + match[2] in SCALARS else prefix + "N"])
    return {
        "true": SAMPLES,
        "isCompatibleOuterType": LLVM_TYPES,
        "isCompatibleVectorType": LLVM_TYPES - scalars(LLVM),
        "isLoadableType": LLVM_TYPES - scalars(["void", "func"]),
    }[test]


def admitted(predicate: Def) -> Samples:
    if predicate.is_a("CPred"):
        test = re.sub(r"(::)?\b(mlir|llvm|LLVM|ptr|gpu)::", "", predicate.text("predExpr"))
        return admitted_by_test(re.sub(r"\bcast<\w+>|\$_self|[ ().]", "", test))
    parts = [admitted(child) for child in predicate.children("children")]
    kind = predicate.child("kind").name.removeprefix("PredCombiner")
    if kind == "Or":
        return frozenset().union(*parts)
    if kind == "Not":
        return SAMPLES - parts[0]
    if kind == "SubstLeaves" and "getBody" in predicate.text("replacement"):
        return SAMPLES
    if kind == "SubstLeaves":  # the test is on the element
        return vectors([e for e in ELEMENTS if Sample(e) in parts[0]], FIXED + SCALABLE)
    return SAMPLES.intersection(*parts)


def abbreviate(members: list[str], sets: dict[str, list[str]]) -> str:
    names = []
    for name, contents in sets.items():
        if set(contents) <= set(members):
            names.append(name)
            members = [member for member in members if member not in contents]
    return "/".join(names + members)


def spell(samples: Samples) -> str:
    if samples == SAMPLES:
        return "any"
    missing = LLVM_TYPES - samples
    if samples <= LLVM_TYPES and len(missing) <= 2:
        return "/".join(["llvm"] + sorted("!" + sample.scalar for sample in missing))
    shapes_by_scalars: dict[str, list[str]] = {}
    for shape in FIXED + SCALABLE:
        key = abbreviate([s for s in SCALARS if Sample(s, shape) in samples], SETS)
        shapes_by_scalars.setdefault(key, []).append(shape)
    plain = abbreviate([s for s in SCALARS if Sample(s) in samples], SETS)
    shaped = [f"{abbreviate(shapes, SHAPE_SETS)}x{key}"
              for key, shapes in shapes_by_scalars.items() if key]
    return "|".join(filter(None, [plain] + shaped))


def spell_constraint(constraint: Def) -> str:
    if constraint.name in CONSTRAINTS:
        return CONSTRAINTS[constraint.name]
    samples = admitted(constraint.child("predicate"))
    if constraint.has("builderCall"):  # the predicates do not tell vector<4xT> from vector<[4]xT>
        samples = frozenset(s for s in samples if s.shape not in SCALABLE) or samples
    return spell(samples)
