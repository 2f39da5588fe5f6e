// translates 100000
!t = !llvm.struct<(i32`, i32`)>
llvm.mlir.global @g() : !t {
  %v0 = llvm.mlir.undef : !t
  %one = llvm.mlir.constant(1 : i32) : i32
`  %v$i = llvm.insertvalue %one, %v$h[$i] : !t
`  llvm.return %v$n : !t
}
