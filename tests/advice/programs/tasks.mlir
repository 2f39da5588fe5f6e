// pipeline: async-to-async-runtime async-runtime-ref-counting convert-async-to-llvm convert-vector-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @main() {
  %six = arith.constant 6 : i32
  %done, %later = async.execute -> !async.value<i32> {
    %square = arith.muli %six, %six : i32
    async.yield %square : i32
  }
  %x = async.await %later : !async.value<i32>
  vector.print %x : i32
  return
}
