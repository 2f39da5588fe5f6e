llvm.func @round_trip(%n: i64) -> i64 {
  %i = builtin.unrealized_conversion_cast %n : i64 to index // <- here [unrealized-cast]
  %j = builtin.unrealized_conversion_cast %i : index to !my.size
  %m = builtin.unrealized_conversion_cast %j : !my.size to i64
  %dead = builtin.unrealized_conversion_cast %i : index to i32
  llvm.return %m : i64
}

llvm.func @defined_later(%n: i64) -> i64 {
  llvm.br ^second
^first:
  %m = builtin.unrealized_conversion_cast %i : index to i64 // <- here [unrealized-cast]
  llvm.return %m : i64
^second:
  %i = builtin.unrealized_conversion_cast %n : i64 to index
  llvm.br ^first
}

llvm.func @widths(%n: i32) -> i64 {
  %i = builtin.unrealized_conversion_cast %n : i32 to index
  %m = builtin.unrealized_conversion_cast %i : index to i64 // <- here [incompatible-cast]
  llvm.return %m : i64
}

llvm.func @from_nothing() -> i64 {
  %n = builtin.unrealized_conversion_cast to i64 // <- here [unrealized-cast]
  llvm.return %n : i64
}

llvm.func @fields(%p: !llvm.ptr, %n: i64) {
  %good = builtin.unrealized_conversion_cast %p, %p, %n, %n, %n : !llvm.ptr, !llvm.ptr, i64, i64, i64 to memref<?xf32> // <- here [unrealized-cast]
  %short = builtin.unrealized_conversion_cast %p, %p, %n : !llvm.ptr, !llvm.ptr, i64 to memref<?xf32> // <- here [incompatible-cast]
  llvm.return
}

llvm.func @take(i32, i64, i64)
llvm.func @forms() {
  %i = index.constant 1 // <- here [unlowered-op]
  %a = builtin.unrealized_conversion_cast %i : index to i64
  %b = builtin.unrealized_conversion_cast %i : index to i64
  %c = builtin.unrealized_conversion_cast %i : index to i32 // <- here [double-mapped-value]
  llvm.call @take(%c, %a, %b) : (i32, i64, i64) -> ()
  llvm.return
}
