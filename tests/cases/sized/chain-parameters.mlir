// translates 100000
llvm.func @f(%v0: i32`, %v$i: i32 {llvm.noundef}`) {
  llvm.call @f(%v0`, %v$i`) : (i32`, i32 {llvm.noundef}`) -> ()
  llvm.return
}
