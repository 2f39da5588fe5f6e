"""The row of an op."""

import re
from collections.abc import Iterator

from attr_fields import join_fields, op_attribute
from overrides import (BUFFER_OPERANDS, OP_INTRINSICS, OP_SYNTAX, OP_TRAITS, RESULT_CONSTRAINTS,
                       WIDER_OPERANDS)
from syntax import Variables, convert
from tblgen import Def, dialect_of
from type_constraints import spell_constraint

PLAIN_TRAITS = {
    "IsTerminator": "terminator", "IsIsolatedFromAbove": "isolated",
    "SymbolOpInterface::Trait": "symbol", "SymbolTable": "symbol_table",
    "AttrSizedOperandSegments": "segments", "BasicPtxBuilderInterface::Trait": "inline_ptx",
}
MATCHES = {"AllTypesMatch": "same", "AllElementTypesMatch": "same_element",
           "AllShapesMatch": "same_shape"}
TRANSFORMERS = {r"^\$_self$": "same", r"getElementType\(\)$": "element_of",
                r"getI1SameShape|clone\( IntegerType": "mask_of", "getValAndBool": "with_flag"}

Fields = list[tuple[Def, str]]


def op_name(op: Def) -> str:
    return f"{dialect_of(op, 'opDialect')}.{op.text('opName')}"


def unwrap(fields: Fields, unnamed: str) -> Fields:
    return [(item.child("constraint") if item.is_a("OpVariable") else item,
             name or (unnamed if len(fields) < 3 else f"{unnamed}{index}"))
            for index, (item, name) in enumerate(fields)]


def value_groups(fields: Fields) -> Fields:
    groups = [(item, name) for item, name in fields if item.is_a("TypeConstraint")]
    names = [name for _, name in groups]
    return [(item, name if names.count(name) == 1 else f"{name}{index}")
            for index, (item, name) in enumerate(groups)]


def value_field(owner: str, constraint: Def, name: str) -> str:
    if owner.startswith("rocdl.raw.buffer.") and name in BUFFER_OPERANDS:
        return f"{name}:{BUFFER_OPERANDS[name]}"
    if (owner, name) in WIDER_OPERANDS:
        return f"{name}:{WIDER_OPERANDS[owner, name]}"
    if name == "res" and owner in RESULT_CONSTRAINTS:
        return f"{name}:{RESULT_CONSTRAINTS[owner]}"
    mark = "*" if constraint.is_a("Variadic") else "?" if constraint.is_a("Optional") else ""
    return f"{name}{mark}:{spell_constraint(constraint.child('baseType') if mark else constraint)}"


def flatten(traits: list[Def]) -> Iterator[Def]:
    for trait in traits:
        yield from flatten(trait.children("traits")) if trait.is_a("TraitList") else [trait]


def spell_trait(trait: Def, variables: Variables) -> str:
    name = trait.text("trait")
    operands = ",".join(variables.operands)
    everything = ",".join(variables.operands + variables.results)
    if match := re.fullmatch(r"NVVMRequires(SMa?)<(.*)>::Impl", name):
        return f"{match[1].lower()}({match[2]})"
    if trait.is_a("MemoryEffects"):
        return "" if trait.has("effects") else "pure"
    for base, relation in MATCHES.items():
        if trait.is_a(base):
            return f"{relation}({','.join(trait.strings('values'))})"
    for pattern, relation in TRANSFORMERS.items():
        if trait.is_a("TypesMatchWith") and re.search(pattern, trait.text("transformer")):
            return f"{relation}({trait.text('lhs')},{trait.text('rhs')})"
    by_name = PLAIN_TRAITS | {
        "SameOperandsAndResultType": f"same({everything})",
        "SameOperandsAndResultElementType": f"same_element({everything})",
        "SameOperandsAndResultShape": f"same_shape({everything})",
        "SameTypeOperands": f"same({operands})",
        "SameOperandsElementType": f"same_element({operands})",
    }
    return by_name.get(name, "")


def spell_traits(op: Def, variables: Variables) -> str:
    traits = [spell_trait(trait, variables) for trait in flatten(op.children("traits"))]
    if regions := op.arguments("regions"):
        traits.append(f"regions({len(regions)})")
    if successors := op.arguments("successors"):
        has_more = successors[-1][0].is_a("VariadicSuccessor")
        traits.append(f"successors({len(successors) - has_more}{'+' * has_more})")
    if dialect_of(op, "opDialect") in ("nvvm", "rocdl") and not op.has("llvmBuilder"):
        traits.append("no_builder")
    return " ".join(dict.fromkeys(filter(None, traits + OP_TRAITS.get(op_name(op), []))))


def spell_intrinsic(op: Def, variables: Variables, intrinsics: dict[str, str]) -> str:
    builder = op.text("llvmBuilder").replace(" ", "")
    if match := re.match(r"auto\*inst=LLVM::detail::createIntrinsicCall\(builder,moduleTranslation,"
                         r"&opInst,llvm::Intrinsic::(\w+),\d+,\{.*?\},\{.*?\},\{(.*?)\},\{(.*?)\}",
                         builder):
        immediates = zip(match[2].split(","), re.findall(r'"(\w+)"', match[3]))
        return " ".join([intrinsics[match[1]]] + [f"{at}={name}" for at, name in immediates])
    operands = ",".join("$" + name for name in variables.operands)
    arguments = re.escape(f",{{{operands}}}" if operands else "")
    match = re.fullmatch(rf"createIntrinsicCall\(builder,llvm::Intrinsic::(\w+){arguments}\);",
                         builder)
    return intrinsics[match[1]] if match else ""


def special_steps(op: Def, attrs: Fields) -> dict[str, str]:
    steps = {"$" + name: "^" for _, name in op.arguments("successors")}
    steps |= {"$" + name: "@region" for _, name in op.arguments("regions")}
    for attr, name in attrs:
        if op_attribute(attr, name).endswith("unit"):
            steps["$" + name] = "+" + name
        elif attr.is_a("NamedEnumPropWithAttrForm"):
            steps["$" + name] = f"{attr.text('mnemonic')} < ${name} >"
    return steps


def op_row(op: Def, intrinsics: dict[str, str]) -> list[str]:
    """The name, operands, results, attributes, traits, syntax and intrinsic."""
    arguments = unwrap(op.arguments("arguments"), "operand")
    operands = value_groups(arguments)
    results = value_groups(unwrap(op.arguments("results"), "res"))
    attrs = [(item, name) for item, name in arguments if not item.is_a("TypeConstraint")]
    variables = Variables(special_steps(op, attrs), [name for _, name in operands],
                          [name for _, name in results])
    name = op_name(op)
    assert name in OP_SYNTAX or not op.has("hasCustomAssemblyFormat"), name
    return [name,
            " ".join(value_field(name, *group) for group in operands),
            " ".join(value_field(name, *group) for group in results),
            join_fields(name, [op_attribute(*attr) for attr in attrs]),
            spell_traits(op, variables),
            OP_SYNTAX.get(name) or convert(op.text("assemblyFormat"), variables),
            OP_INTRINSICS.get(name) or spell_intrinsic(op, variables, intrinsics)]
