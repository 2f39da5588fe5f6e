"""LLVM's own tables: the intrinsics and the attributes."""

from tblgen import Def, Json, instances

ATTRIBUTE_KINDS = {"EnumAttr": "FLAG", "IntAttr": "INTEGER", "TypeAttr": "TYPE",
                   "ConstantRangeAttr": "RANGE", "ConstantRangeListAttr": "RANGE"}


def intrinsic_name(intrinsic: Def) -> str:
    return intrinsic.text("LLVMName") or "llvm." + intrinsic.name[4:].replace("_", ".")


def intrinsic_names(dump: Json) -> dict[str, str]:
    """By the name of the C++ enumerator."""
    return {item.name[4:]: intrinsic_name(item) for item in instances(dump, "Intrinsic")}


def overload_rows(dump: Json) -> list[str]:
    rows = []
    for intrinsic in sorted(instances(dump, "Intrinsic"), key=intrinsic_name):
        results = intrinsic.children("RetTypes")
        mask = sum(1 << position
                   for position, item in enumerate(results + intrinsic.children("ParamTypes"))
                   if item.has("isAny") or item.is_a("LLVMMatchTypeNextArg"))
        if mask:
            rows.append(f'{{"{intrinsic_name(intrinsic)[5:]}", {mask:#x}, {len(results)}}},')
    return rows


def attribute_rows(dump: Json) -> list[str]:
    return sorted(f'{{"{attribute.text("AttrString")}", LLVM_ATTRIBUTE_{kind}}},'
                  for base, kind in ATTRIBUTE_KINDS.items() for attribute in instances(dump, base))
