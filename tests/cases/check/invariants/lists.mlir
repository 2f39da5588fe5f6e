llvm.func @numbers_in_a_list() {
  %0 = llvm.mlir.constant([#llvm.zero]) : !llvm.array<1 x i32> // <- here [invalid-constant]
  %1 = llvm.mlir.constant([#llvm.zero]) : !llvm.array<1 x struct<(i32)>>
  llvm.return
}

"llvm.func"() <{sym_name = "fits", function_type = !llvm.func<i32 (i32)>, arg_attrs = [{}], res_attrs = [{}]}> ({}) : () -> ()
"llvm.func"() <{sym_name = "few", function_type = !llvm.func<void (i32, i32)>, arg_attrs = [{}]}> ({}) : () -> () // <- here [invalid-function]
"llvm.func"() <{sym_name = "many", function_type = !llvm.func<i32 ()>, res_attrs = [{}, {}]}> ({}) : () -> () // <- here [invalid-function]
