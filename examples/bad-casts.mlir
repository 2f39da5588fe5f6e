// Three faults, all reported in one run.

// Two passes disagree on the width of `index`, so these casts can never cancel.
llvm.func @mixed_index_widths(%n: i64) -> i32 {
  %0 = builtin.unrealized_conversion_cast %n : i64 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to i32
  llvm.return %1 : i32
}

llvm.func @wrong_size(%x: f32) -> i64 {
  %0 = llvm.bitcast %x : f32 to i64
  llvm.return %0 : i64
}

llvm.func @defined_twice(%x: i32) -> i32 {
  %y = llvm.add %x, %x : i32
  %y = llvm.mul %x, %x : i32
  llvm.return %y : i32
}
