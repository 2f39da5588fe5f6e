#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#x = #llvm.di_local_variable<scope = #f, name = "x", type = #int>
#untyped = #llvm.di_local_variable<scope = #f, name = "u">
#late = #llvm.di_local_variable<scope = #f, name = "l", arg = 70000, type = #int>
llvm.func @f(%a: i32) {
  llvm.intr.dbg.value #x = %a : i32
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_arg(0)]> = %a : i32
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_arg(3)]> = %a : i32 // <- here [suspicious-debug-record]
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_fragment(0, 16)]> = %a : i32
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_fragment(16, 0)]> = %a : i32 // <- here [suspicious-debug-record]
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_implicit_pointer]> = %a : i32 // <- here [suspicious-debug-record]
  llvm.intr.dbg.value #untyped = %a : i32 // <- here [suspicious-debug-record]
  llvm.intr.dbg.value #untyped = %a : i32
  llvm.intr.dbg.value #late = %a : i32 // <- here [suspicious-debug-record]
  llvm.intr.dbg.value #x = %a : i32 loc(unknown) // <- here [suspicious-debug-record]
  llvm.return
} loc(fused<#f>["a.c":1:1])
