// Nodes that the C API builds, beside those that must be parsed. Each typedef is spelled twice, with
// #self and with #list, and only one of the two is under a pointer; they must still be one node.
#file = #llvm.di_file<"a.cpp" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#inner_name = #llvm.di_derived_type<tag = DW_TAG_typedef, name = "List", baseType = #self>
#inner_const = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #inner_name>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #inner_const, sizeInBits = 64>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64, alignInBits = 64, offsetInBits = 64>
#method_type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #pointer>
#method = #llvm.di_subprogram<scope = #self, name = "clear", linkageName = "_ZN4list5clearEv", file = #file, line = 3, scopeLine = 4, subprogramFlags = "LocalToUnit|Optimized", type = #method_type>
#virtual = #llvm.di_subprogram<scope = #self, name = "size", subprogramFlags = Virtual, type = #method_type>
#free = #llvm.di_subprogram<scope = #unit, name = "free">
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", file = #file, sizeInBits = 128, elements = #next, #method, #virtual, #free>
#name = #llvm.di_derived_type<tag = DW_TAG_typedef, name = "List", baseType = #list>
#const = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #name>
#type = #llvm.di_subroutine_type<types = #int, #const>
#own = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#block = #llvm.di_lexical_block<scope = #own, file = #file, line = 9, column = 2>
#kept = #llvm.di_local_variable<scope = #block, name = "kept", file = #file, line = 10, type = #const>
#label = #llvm.di_label<scope = #own, name = "out", file = #file, line = 11>
#f = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, scope = #unit, name = "f", file = #file, line = 8, subprogramFlags = "Definition|Optimized", type = #type, retainedNodes = #kept, #label>
#g = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #unit, scope = #unit, name = "g", file = #file, line = 20, subprogramFlags = Definition, type = #type>
llvm.func @f() {
  llvm.return loc("a.cpp":12:1)
} loc(fused<#f>["a.cpp":8:1])
llvm.func @g() {
  llvm.return loc("a.cpp":21:1)
} loc(fused<#g>["a.cpp":20:1])
