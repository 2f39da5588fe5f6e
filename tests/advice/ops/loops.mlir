func.func @f(%n: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%n)
  return %r : index
}
// -----
func.func @f(%n: index) -> index {
  %r = affine.min affine_map<(d0) -> (d0, 8)>(%n)
  return %r : index
}
// -----
func.func @f(%n: index) -> index {
  %r, %q = affine.delinearize_index %n into (4, 8) : index, index
  return %r : index
}
// -----
func.func @f(%n: index) -> index {
  %r = affine.linearize_index [%n, %n] by (4, 8) : index
  return %r : index
}
// -----
func.func @f(%m: memref<4x4xf32>, %n: index) -> f32 {
  %r = affine.load %m[%n, %n] : memref<4x4xf32>
  return %r : f32
}
// -----
func.func @f(%m: memref<4x4xf32>, %n: index) -> f32 {
  %r = affine.load %m[%n + 1, 0] : memref<4x4xf32>
  return %r : f32
}
// -----
func.func @f(%f: f32, %m: memref<4x4xf32>) {
  affine.store %f, %m[0, 0] : memref<4x4xf32>
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  affine.prefetch %m[0, 0], read, locality<3>, data : memref<4x4xf32>
  return
}
// -----
func.func @f(%m: memref<4x4xf32>, %n: index) -> vector<4xf32> {
  %r = affine.vector_load %m[%n, 0] : memref<4x4xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
// -----
func.func @f(%n: index) {
  affine.for %k = 0 to %n {
  }
  return
}
// -----
func.func @f(%n: index) {
  affine.parallel (%k) = (0) to (%n) {
  }
  return
}
// -----
func.func @f(%n: index, %i: i32, %j: i32) -> i32 {
  %r = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%n) -> i32 {
    affine.yield %i : i32
  } else {
    affine.yield %j : i32
  }
  return %r : i32
}
// -----
// no cure
func.func @f(%n: index, %tag: memref<1xi32>) {
  affine.dma_wait %tag[%n], %n : memref<1xi32>
  return
}
// -----
func.func @f(%n: index, %f: f32) -> f32 {
  %r = scf.for %k = %n to %n step %n iter_args(%x = %f) -> f32 {
    scf.yield %x : f32
  }
  return %r : f32
}
// -----
func.func @f(%n: index, %t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = scf.for %k = %n to %n step %n iter_args(%x = %t) -> tensor<4x4xf32> {
    scf.yield %x : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%c: i1, %i: i32, %j: i32) -> i32 {
  %r = scf.if %c -> i32 {
    scf.yield %i : i32
  } else {
    scf.yield %j : i32
  }
  return %r : i32
}
// -----
func.func @f(%i: i32, %c: i1) -> i32 {
  %r = scf.while (%x = %i) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
^bb0(%y: i32):
    scf.yield %y : i32
  }
  return %r : i32
}
// -----
func.func @f(%n: index) {
  scf.forall (%k) in (%n) {
  }
  return
}
// -----
func.func @f(%n: index, %f: f32) -> f32 {
  %r = scf.parallel (%k) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return %r : f32
}
// -----
func.func @f(%n: index, %i: i32, %j: i32) -> i32 {
  %r = scf.index_switch %n -> i32
  case 2 {
    scf.yield %i : i32
  }
  default {
    scf.yield %j : i32
  }
  return %r : i32
}
// -----
func.func @f(%i: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    scf.yield %i : i32
  }
  return %r : i32
}
// -----
func.func @f(%n: index, %f: f32, %m: memref<4x4xf32>) {
  memref.alloca_scope {
    scf.for %k = %n to %n step %n {
      memref.store %f, %m[%k, %k] : memref<4x4xf32>
    }
  }
  return
}
// -----
func.func @f(%n: index) {
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%k) : index = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %f: f32) -> tensor<4xf32> {
  %r = affine.for %i = 0 to 4 iter_args(%filled = %t) -> tensor<4xf32> {
    %next = tensor.insert %f into %filled[%i] : tensor<4xf32>
    affine.yield %next : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
// -----
func.func @f(%i: i32) -> i32 {
  return %i : i32
^never:
  return %i : i32
}
