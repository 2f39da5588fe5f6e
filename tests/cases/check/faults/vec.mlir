// A select has 8 condition lanes for 4 data lanes.
llvm.func @f(%c: vector<8xi1>, %a: vector<4xf32>, %b: vector<4xf32>) -> vector<4xf32> {
  %r = llvm.select %c, %a, %b : vector<8xi1>, vector<4xf32> // <- here [type-mismatch]
  llvm.return %r : vector<4xf32>
}

// -----

// Repaired.
llvm.func @f(%c: vector<4xi1>, %a: vector<4xf32>, %b: vector<4xf32>) -> vector<4xf32> {
  %r = llvm.select %c, %a, %b : vector<4xi1>, vector<4xf32>
  llvm.return %r : vector<4xf32>
}

// -----

// A shuffle mask has the lane number -2.
llvm.func @f(%a: vector<4xf32>) -> vector<2xf32> {
  %r = llvm.shufflevector %a, %a [0, -2] : vector<4xf32> // <- here [invalid-index]
  llvm.return %r : vector<2xf32>
}

// -----

// Repaired.
llvm.func @f(%a: vector<4xf32>) -> vector<2xf32> {
  %r = llvm.shufflevector %a, %a [0, -1] : vector<4xf32>
  llvm.return %r : vector<2xf32>
}

// -----

// A shuffle mask selects lane 9 of 8.
llvm.func @f(%a: vector<4xf32>) -> vector<2xf32> {
  %r = llvm.shufflevector %a, %a [0, 9] : vector<4xf32> // <- here [invalid-index]
  llvm.return %r : vector<2xf32>
}

// -----

// Repaired.
llvm.func @f(%a: vector<4xf32>) -> vector<2xf32> {
  %r = llvm.shufflevector %a, %a [0, 7] : vector<4xf32>
  llvm.return %r : vector<2xf32>
}
