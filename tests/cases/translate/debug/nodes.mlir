// Each kind of debug attribute, with a recursive type and a recursive subprogram.
#file = #llvm.di_file<"caf\C3\A9 \"1\".f90" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, producer = "p", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 64, encoding = DW_ATE_signed>
#address = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DX", includePath = "/i", apinotes = "n", line = 2, isDecl = true>
#space = #llvm.di_namespace<name = "ns", exportSymbols = true>
#node_self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#link = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #node_self, sizeInBits = 64, dwarfAddressSpace = 0>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #link, alignInBits = 64, offsetInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #file, line = 3, scope = #space, flags = "Public|TypePassByValue", sizeInBits = 128, elements = #next>
#f_self = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#use = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #f_self, entity = #module, file = #file, line = 9>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #llvm.di_null_type, #node>
#f = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "f", linkageName = "f_", file = #file, line = 8, scopeLine = 9, subprogramFlags = "Definition|Pure", type = #signature, retainedNodes = #use>
#block = #llvm.di_lexical_block<scope = #f, file = #file, line = 10, column = 2>
#n = #llvm.di_local_variable<scope = #f, name = "n", file = #file, line = 8, arg = 1, alignInBits = 64, type = #int, flags = Artificial>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLength = #n, stringLocationExp = #address, encoding = DW_ATE_ASCII>
#grid = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #text, dataLocation = #address, allocated = #address, elements = #llvm.di_subrange<count = #n, lowerBound = -2 : i64>, #llvm.di_subrange<upperBound = #address, stride = 4 : i64>>
#any_rank = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, rank = #address, associated = #address, elements = #llvm.di_generic_subrange<count = #n, lowerBound = #address, stride = #address>>
#common = #llvm.di_common_block<scope = #f, name = "blk", file = #file, line = 11>
#x = #llvm.di_global_variable<scope = #common, name = "x", file = #file, line = 11, type = #int, isDefined = true>
#y = #llvm.di_global_variable<scope = #module, name = "y", linkageName = "m_y", file = #file, line = 4, type = #node, isLocalToUnit = true, alignInBits = 8>

llvm.mlir.global @data() {dbg_exprs = [#llvm.di_global_variable_expression<var = #x>, #llvm.di_global_variable_expression<var = #y, expr = <[DW_OP_plus_uconst(8)]>>]} : !llvm.array<3 x i64>

llvm.func @declared() loc(fused<#llvm.di_subprogram<name = "declared", type = #signature, annotations = #llvm.di_annotation<name = "k", value = "">>>["a":1:1])

llvm.func @f(%n: i64, %p: !llvm.ptr) {
  llvm.intr.dbg.value #n = %n : i64 loc("a":8:1)
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, name = "half", type = #node> #llvm.di_expression<[DW_OP_LLVM_fragment(0, 64), DW_OP_LLVM_fragment(8, 16)]> = %n : i64
  llvm.intr.dbg.declare #llvm.di_local_variable<scope = #block, name = "g", type = #grid> = %p : !llvm.ptr loc(fused<#block>["a":10:3])
  llvm.intr.dbg.declare #llvm.di_local_variable<scope = #f, name = "r", type = #any_rank> = %p : !llvm.ptr loc("a":12:3)
  llvm.intr.dbg.value #n = %n : i64 loc(unknown)
  llvm.intr.dbg.label #llvm.di_label<scope = #f> loc("a":13:1)
  llvm.return loc(fused<#llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 0>>["a":14:1])
} loc(fused<#f>["a":8:1])
