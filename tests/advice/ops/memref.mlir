func.func @f(%n: index) -> memref<?xf32> {
  %r = memref.alloc(%n) : memref<?xf32>
  return %r : memref<?xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>) {
  memref.copy %m, %m : memref<4x4xf32> to memref<4x4xf32>
  return
}
// -----
func.func @f(%m: memref<4x4xf32>) -> memref<*xf32> {
  %r = memref.cast %m : memref<4x4xf32> to memref<*xf32>
  return %r : memref<*xf32>
}
// -----
func.func @f(%d: memref<?x?xf32>, %n: index) -> index {
  %r = memref.dim %d, %n : memref<?x?xf32>
  return %r : index
}
// -----
func.func @f(%m: memref<4x4xf32>) -> memref<2x2xf32, strided<[4, 1], offset: 5>> {
  %r = memref.subview %m[1, 1] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 5>>
  return %r : memref<2x2xf32, strided<[4, 1], offset: 5>>
}
// -----
func.func @f(%m: memref<4x4xf32>, %n: index) -> memref<2x2xf32, strided<[4, 1], offset: ?>> {
  %r = memref.subview %m[%n, 1] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: ?>>
  return %r : memref<2x2xf32, strided<[4, 1], offset: ?>>
}
// -----
func.func @f(%d: memref<?x?xf32>) -> memref<2x2xf32, strided<[?, 1]>> {
  %r = memref.subview %d[0, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1]>>
  return %r : memref<2x2xf32, strided<[?, 1]>>
}
// -----
func.func @f(%d: memref<?x?xf32>) -> memref<?xf32> {
  %r = memref.collapse_shape %d [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  return %r : memref<?xf32>
}
// -----
func.func @f(%l: memref<8xf32>) -> memref<2x4xf32> {
  %r = memref.expand_shape %l [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
  return %r : memref<2x4xf32>
}
// -----
func.func @f(%l: memref<8xf32>) -> memref<16xf32> {
  %r = memref.realloc %l : memref<8xf32> to memref<16xf32>
  return %r : memref<16xf32>
}
// -----
func.func @f(%n: index, %k: memref<?xf32>) -> memref<?xf32> {
  %r = memref.realloc %k(%n) : memref<?xf32> to memref<?xf32>
  return %r : memref<?xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>) -> memref<4x4xf32, strided<[1, 4]>> {
  %r = memref.transpose %m (i, j) -> (j, i) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
  return %r : memref<4x4xf32, strided<[1, 4]>>
}
// -----
func.func @f(%m: memref<4x4xf32>, %k: memref<1xindex>) -> memref<?xf32> {
  %r = memref.reshape %m(%k) : (memref<4x4xf32>, memref<1xindex>) -> memref<?xf32>
  return %r : memref<?xf32>
}
// -----
func.func @f(%n: index, %k: memref<64xi8>) -> memref<4xf32> {
  %r = memref.view %k[%n][] : memref<64xi8> to memref<4xf32>
  return %r : memref<4xf32>
}
// -----
func.func @f(%f: f32, %l: memref<8xf32>, %n: index) -> f32 {
  %r = memref.atomic_rmw addf %f, %l[%n] : (f32, memref<8xf32>) -> f32
  return %r : f32
}
// -----
func.func @f(%f: f32, %l: memref<8xf32>, %n: index) -> f32 {
  %r = memref.atomic_rmw maximumf %f, %l[%n] : (f32, memref<8xf32>) -> f32
  return %r : f32
}
// -----
// no cure
func.func @f(%f: f32, %l: memref<8xf32>, %n: index) -> f32 {
  %r = memref.atomic_rmw mulf %f, %l[%n] : (f32, memref<8xf32>) -> f32
  return %r : f32
}
// -----
func.func @f(%n: index, %k: memref<8xi32>) -> i32 {
  %r = memref.generic_atomic_rmw %k[%n] : memref<8xi32> {
  ^bb0(%x: i32):
    memref.atomic_yield %x : i32
  }
  return %r : i32
}
// -----
func.func @f(%m: memref<4x4xf32>) -> memref<4x4xf32> {
  %r = memref.assume_alignment %m, 16 : memref<4x4xf32>
  return %r : memref<4x4xf32>
}
// -----
func.func @f(%m: memref<4x4xf32>) -> index {
  %r = memref.extract_aligned_pointer_as_index %m : memref<4x4xf32> -> index
  return %r : index
}
// -----
func.func @f(%l: memref<8xf32>) -> memref<8xf32, 1> {
  %r = memref.memory_space_cast %l : memref<8xf32> to memref<8xf32, 1>
  return %r : memref<8xf32, 1>
}
// -----
// no cure
func.func @f(%m: memref<8xf32, #gpu.address_space<global>>, %i: index) -> f32 {
  %r = memref.load %m[%i] : memref<8xf32, #gpu.address_space<global>>
  return %r : f32
}
// -----
// no cure
func.func @f(%m: memref<8xf32, 1>) {
  memref.dealloc %m : memref<8xf32, 1>
  return
}
