// pipeline: convert-scf-to-cf convert-index-to-llvm convert-vector-to-llvm convert-arith-to-llvm convert-func-to-llvm convert-cf-to-llvm reconcile-unrealized-casts
func.func @steps(%start: index) -> index {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %c2 = index.constant 2
  %c3 = index.constant 3
  %end:2 = scf.while (%n = %start, %count = %c0) : (index, index) -> (index, index) {
    %more = index.cmp ne(%n, %c1)
    scf.condition(%more) %n, %count : index, index
  } do {
  ^bb0(%n: index, %count: index):
    %odd = index.remu %n, %c2
    %next = scf.index_switch %odd -> index
    case 0 {
      %half = index.ceildivu %n, %c2
      scf.yield %half : index
    }
    default {
      %thrice = index.mul %n, %c3
      %up = index.add %thrice, %c1
      scf.yield %up : index
    }
    %later = index.add %count, %c1
    scf.yield %next, %later : index, index
  }
  return %end#1 : index
}
func.func @main() {
  %n = index.constant 27
  %count = call @steps(%n) : (index) -> index
  vector.print %count : index
  return
}
