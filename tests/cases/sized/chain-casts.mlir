// finds 100000
llvm.func @f(%v0: i64) -> i64 {
`  %w$i = builtin.unrealized_conversion_cast %v$h : i64 to index
  %v$i = builtin.unrealized_conversion_cast %w$i : index to i64
`  llvm.return %v$n : i64
}
