// The condition's type is written apart from the list of operands.
llvm.func @f(%mask: vector<4xi1>, %a: vector<4xf32>) {
  %0 = llvm.select %mask, %a, %a : vector<4xi1>, vector<4xf32>
  %1 = llvm.select %mask, %a, %a : i1, vector<4xf32> // <- here [type-mismatch]
  llvm.return
}
