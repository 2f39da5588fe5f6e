// The pipeline forgot a pass. mlir-translate blames the cast; the cause is the op that uses it.
llvm.func @gcd_step(%a: i64, %b: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %a : i64 to index
  %1 = builtin.unrealized_conversion_cast %b : i64 to index
  %2 = "index.remu"(%0, %1) : (index, index) -> index loc("euclid.py":4:12)
  %3 = builtin.unrealized_conversion_cast %2 : index to i64
  llvm.return %3 : i64
}
