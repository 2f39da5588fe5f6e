"""What the .td files leave to C++: syntax, and relations between types."""

CUSTOM_DIRECTIVES = {
    "AsyncDependencies": "?( async @async-token )? ?( [ ?( ${1} )? ] )?",
    "GEPIndices": "@gep-indices",
    "IndirectBrOpSucessors": "@indirect-targets",
    "InsertExtractValueElementType": "@member-type({0})",
    "LaunchDimType": "?( : %{0} )?",
    "LaunchFuncOperands": "?( args ( @typed-operands({0}) ) )?",
    "LLVMLinkage": "?( ${0} )?",
    "Object": "@gpu-object",
    "OffloadingHandler": "?( < ${0} > )?",
    "ShuffleType": "@shuffle-type",
    "SwitchOpCases": "@switch-cases",
}

COMPARISON = "$predicate $lhs , $rhs @attrs : %lhs"
BUFFER = "$rsrc , $offset , $soffset , $aux"

OP_SYNTAX = {
    "llvm.alloca": "?( inalloca +inalloca )? $arraySize x $elem_type @attrs : @signature",
    "llvm.call": "@call",
    "llvm.call_intrinsic": "@call",
    "llvm.fcmp": COMPARISON,
    "llvm.func": "@function",
    "llvm.icmp": COMPARISON,
    "llvm.intr.assume": "$cond @bundles : %cond @attrs",
    "llvm.invoke": "@call",
    "llvm.landingpad": "@landingpad",
    "llvm.mlir.alias": "@global",
    "llvm.mlir.global": "@global",
    "nvvm.mma.block_scale": "@mma",
    "nvvm.mma.sp.block_scale": "@mma",
    "nvvm.mma.sp.sync": "@mma",
    "nvvm.mma.sync": "@mma",
    "rocdl.raw.buffer.load": BUFFER + " : %res",
} | {
    "rocdl.raw.buffer." + name: f"$vdata , {BUFFER} : %vdata"
    for name in ["store", "atomic.fadd", "atomic.fmax", "atomic.smax", "atomic.umin"]
}

CONSTRAINTS = {"LLVM_AtomicRMWType": "lane|#xlane"}

# Results whose type a trait restricts.
PREDICATE = "[1]/[2]/[4]/[8]/[16]xi1"
RESULT_CONSTRAINTS = {
    "arm_sme.intr.cntsd": "i64",
    "arm_sve.intr.convert.from.svbool": PREDICATE,
    "arm_sve.intr.convert.to.svbool": "[16]xi1",
    "arm_sve.intr.psel": "[16]xi1",
    "arm_sve.intr.whilelt": PREDICATE,
}

# An address has any width; with this one, -1 differs from 0xFFFFFFFFFFFFFFFF.
FIELD_CLASSES = {("ptr.address", "value"): "i128"}

# The operands of rocdl.raw.buffer.*, whose types the syntax does not spell.
BUFFER_OPERANDS = {"rsrc": "4xi32", "offset": "i32", "soffset": "i32", "aux": "i32"}

# These take what older versions of MLIR passed too.
WIDER_OPERANDS = {("rocdl.make.buffer.rsrc", "numRecords"): "i32/i64"}

OP_TRAITS = {
    "gpu.launch_func": ["same(gridSizeX,clusterSizeX,clusterSizeY,clusterSizeZ)"],
    "llvm.func": ["symbol"],
    "ptr.ptr_add": ["same_element(base,result)"],
}

# MLIR names llvm.amdgcn.exp, which exports pixels.
OP_INTRINSICS = {"rocdl.exp": "llvm.exp"}

RECORD_SYNTAX = {
    "llvm.constant_range": "< @constant-range >",
    "llvm.di_expression": "< @di-operations >",
    "llvm.di_expression_elem": "$opcode ?( ( $arguments ) )?",
    "llvm.target_features": "< [ ?( $features )? ] >",
    "llvm.tbaa_type_desc": "< id = $id , members = { ?( $members )? } >",
    "ptr.address": "< $value > @type-suffix",
    "ptr.null": "@type-suffix",
}

# Required by MLIR 22, but absent from what MLIR 19 to 21 write.
NEWER_FIELDS = {
    "llvm.memory_effects": ["errnoMem", "targetMem0", "targetMem1"],
    "llvm.call": ["op_bundle_sizes"],
    "llvm.call_intrinsic": ["op_bundle_sizes"],
    "llvm.intr.assume": ["op_bundle_sizes"],
    "llvm.invoke": ["op_bundle_sizes"],
    "llvm.mlir.global_ctors": ["data"],
    "llvm.mlir.global_dtors": ["data"],
}

# Defaults that only a hand-written parser supplies.
DEFAULTS = {"llvm.mlir.ifunc": {"linkage": "external"}}
