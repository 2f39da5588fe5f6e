// translates 100000
llvm.func @f(%v: i32) -> i32 {
  llvm.switch %v : i32, ^end(%v : i32) [
    0: ^end(%v : i32)`,
    $i: ^end(%v : i32)`
  ]
^end(%r: i32):
  llvm.return %r : i32
}
