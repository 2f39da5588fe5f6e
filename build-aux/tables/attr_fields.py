"""Spells what an attribute of an op, or a field of a record, holds."""

import re

from enums import enum_name, spell_case
from overrides import DEFAULTS, FIELD_CLASSES, NEWER_FIELDS
from tblgen import Def, dialect_of, instances

BY_CPP_TYPE = {
    "Attribute": "any", "TypedAttr": "any", "": "any", "UnitAttr": "unit",
    "BoolAttr": "bool", "bool": "bool", "IntegerAttr": "int", "APInt": "int", "FloatAttr": "float",
    "unsigned": "number", "int": "number", "uint32_t": "number", "uint64_t": "number",
    "int64_t": "number", "StringAttr": "string", "StringRef": "string",
    "SymbolRefAttr": "symbol", "FlatSymbolRefAttr": "flatsymbol",
    "TypeAttr": "type", "Type": "type", "DictionaryAttr": "dict", "ArrayAttr": "array",
    "DenseI32ArrayAttr": "array<i32>", "DenseI64ArrayAttr": "array<i64>",
    "DenseIntElementsAttr": "elements", "FusedLoc": "location", "DistinctAttr": "distinct",
    "DINodeAttr": "#llvm.di_*", "DIScopeAttr": "#llvm.di_*", "DITypeAttr": "#llvm.di_*",
    "DIVariableAttr": "#llvm.di_*", "TBAANodeAttr": "#llvm.tbaa_*",
}
BY_DWARF_PARSER = {"Tag": "DwarfTag", "Language": "DwarfLanguage",
                   "AttributeEncoding": "DwarfEncoding", "CallingConvention": "DwarfConvention",
                   "OperationEncoding": "DwarfOperation"}


def short_type(cpp_type: str) -> str:
    return re.sub(r"(::)?(\w+::)+", "", cpp_type)


def record_name(record: Def) -> str:
    return f"{dialect_of(record)}.{record.text('mnemonic')}"


def find_class(context: Def, base: str, field: str, name: str) -> Def | None:
    return next((item for item in instances(context.dump, base) if item.text(field) == name), None)


def parameter_enum(parameter: Def) -> Def | None:
    return find_class(parameter, "EnumInfo", "className", short_type(parameter.text("cppType")))


def wrapped_enum(record: Def) -> Def | None:
    parameters = record.arguments("parameters")
    return parameter_enum(parameters[0][0]) if len(parameters) == 1 else None


def spell_cpp_type(context: Def, cpp_type: str) -> tuple[str, Def | None]:
    """The class, and the enum if there is one."""
    name = short_type(cpp_type)
    if match := re.fullmatch(r"(ArrayRef|optional)<(.*)>", name):
        return spell_cpp_type(context, match[2])[0] + ("[]" if match[1] == "ArrayRef" else ""), None
    if name in BY_CPP_TYPE:
        return BY_CPP_TYPE[name], None
    if info := find_class(context, "EnumInfo", "className", name):
        return f"enum({enum_name(info)})", info
    record = find_class(context, "AttrDef", "cppClassName", name)
    assert record, cpp_type
    info = wrapped_enum(record)
    return f"#{record_name(record)}" + (f"({enum_name(info)})" if info else ""), info


def spell_attr(attr: Def) -> tuple[str, Def | None]:
    if attr.is_a("EnumInfo"):
        return f"enum({enum_name(attr)})", attr
    if attr.is_a("TypedArrayAttrBase"):
        return spell_attr(attr.child("elementAttr"))[0] + "[]", None
    if attr.is_a("TypeAttrOf") and "function" in attr.text("summary"):
        return "functype", None
    if attr.is_a("SignlessIntegerAttrBase", "FloatAttrBase"):
        return attr.child("valueType").name.lower(), None
    if attr.has("baseAttr"):
        return spell_attr(attr.child("baseAttr"))
    return spell_cpp_type(attr, attr.text("storageType"))


def spell_property(prop: Def) -> tuple[str, Def | None]:
    if prop.is_a("EnumProp"):
        return f"~enum({enum_name(prop.child('enum'))})", prop.child("enum")
    if prop.is_a("DefaultValuedProp"):
        return spell_property(prop.child("baseProperty"))
    return {"bool": "~unit", "std::optional<int64_t>": "~i64"}[prop.text("storageType")], None


def spell_field(name: str, holds: str, info: Def | None, default: str, is_optional: bool) -> str:
    if not default or holds.endswith(("unit", "[]")) or default == "std::nullopt":
        value = ""
    elif info:
        value = spell_case(info, default)
    else:
        value = {"{}": "<>", "bool()": "false", "kOptionalSpecValue": ""}.get(default, default)
    if value.endswith("()"):
        is_number = holds == "number" and "optional" not in value
        value = "0" if is_number else ""
    mark = "?" if (is_optional or default) and not value else ""
    return f"{name}{mark}:{holds}" + (f"={value}" if value else "")


def amend_field(owner: str, name: str, holds: str) -> str:
    mark = "?" if name in NEWER_FIELDS.get(owner, []) else ""
    default = DEFAULTS.get(owner, {}).get(name)
    holds = FIELD_CLASSES.get((owner, name), holds)
    return f"{name}{mark}:{holds}" + (f"={default}" if default else "")


def join_fields(owner: str, fields: list[str]) -> str:
    return " ".join(amend_field(owner, *item.split(":", 1)) for item in fields)


def op_attribute(attr: Def, name: str) -> str:
    holds, info = spell_property(attr) if attr.is_a("Property") else spell_attr(attr)
    return spell_field(name, holds, info, attr.text("defaultValue"), attr.has("isOptional"))


def record_field(parameter: Def, name: str) -> str:
    holds, info = spell_cpp_type(parameter, parameter.text("cppType"))
    if match := re.search(r"dwarf::get(\w+)\(name", parameter.text("parser")):
        holds = f"enum({BY_DWARF_PARSER[match[1]]})"
    return spell_field(name, holds, info, parameter.text("defaultValue"), holds.endswith("[]"))
