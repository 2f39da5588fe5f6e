func.func @f() -> tensor<4xf32> {
  %r = "tosa.const"() <{values = dense<1.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  return %r : tensor<4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.add %t, %t : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%u: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = tosa.add %u, %u : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.sigmoid %t : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.erf %t : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xi32> {
  %r = tosa.cast %t : (tensor<4x4xf32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.clamp %t {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<1x4xf32> {
  %r = tosa.reduce_sum %t {axis = 0 : i32} : (tensor<4x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4xi32> {
  %r = tosa.argmax %t {axis = 0 : i32} : (tensor<4x4xf32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.reverse %t {axis = 0 : i32} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.transpose %t {perms = array<i32: 1, 0>} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<8x4xf32> {
  %r = tosa.concat %t, %t {axis = 0 : i32} : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<8x4xf32>
  return %r : tensor<8x4xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<16xf32> {
  %s = tosa.const_shape {values = dense<16> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %t, %s : (tensor<4x4xf32>, !tosa.shape<1>) -> tensor<16xf32>
  return %r : tensor<16xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<2x2xf32> {
  %s = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %t, %s, %s : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>) -> tensor<8x8xf32> {
  %s = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %t, %s : (tensor<4x4xf32>, !tosa.shape<2>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}
// -----
func.func @f(%t: tensor<4x4xf32>, %k: tensor<1xf32>) -> tensor<6x6xf32> {
  %s = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %t, %s, %k : (tensor<4x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<6x6xf32>
  return %r : tensor<6x6xf32>
}
// -----
func.func @f(%k: tensor<4xi32>) -> tensor<4xi32> {
  %s = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %k, %k, %s : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
// -----
func.func @f(%k: tensor<1x4x4xf32>) -> tensor<1x4x4xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %k, %k, %zero, %zero : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  return %r : tensor<1x4x4xf32>
}
// -----
func.func @f(%k: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %k, %k, %zero, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  return %r : tensor<1x3x3x1xf32>
}
// -----
func.func @f(%k: tensor<1x4x4x1xf32>) -> tensor<1x7x7x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %k, %k, %zero, %zero, %zero {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x7x1xf32>
  return %r : tensor<1x7x7x1xf32>
}
// -----
func.func @f(%k: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %r = tosa.max_pool2d %k {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}
// -----
func.func @f(%k: tensor<4xi32>) -> tensor<4xi32> {
  %by = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %k, %by, %shift, %zero, %zero {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
// -----
func.func @f(%i: i32, %j: i32, %k: i8) -> i32 {
  %r = tosa.apply_scale %i, %j, %k {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
  return %r : i32
}
// -----
func.func @f(%t: tensor<4x4xf32>, %k: tensor<i1>) -> tensor<4x4xf32> {
  %r = tosa.cond_if %k : tensor<i1> -> tensor<4x4xf32> {
    tosa.yield %t : tensor<4x4xf32>
  } else {
    tosa.yield %t : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
tosa.variable @state = dense<1.0> : tensor<4xf32>
func.func @f() -> tensor<4xf32> {
  %r = tosa.variable_read @state : tensor<4xf32>
  return %r : tensor<4xf32>
}
// -----
// no cure
func.func @f(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = tosa.custom %t {operator_name = "mine", domain_name = "me", implementation_attrs = ""} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
llvm.func @f() -> f32 {
  %r = "tosa.const"() <{values = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
  %s = tosa.abs %r : (tensor<f32>) -> tensor<f32>
  %x = tensor.extract %s[] : tensor<f32>
  llvm.return %x : f32
}
// -----
// no cure
llvm.func @f() {
  %k = tensor.empty() : tensor<1x1x1x1xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %k, %k, %zero, %zero, %zero {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  llvm.return
}
// -----
func.func @f(%k: tensor<1x4x2xf32>, %at: tensor<1x4xi32>) -> tensor<1x4x2xf32> {
  %r = tosa.scatter %k, %at, %k : (tensor<1x4x2xf32>, tensor<1x4xi32>, tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  return %r : tensor<1x4x2xf32>
}
// -----
func.func @f(%k: tensor<i1>) -> tensor<i1> {
  %r = tosa.while_loop (%x = %k) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %x : tensor<i1>
  } do {
  ^bb0(%x: tensor<i1>):
    %y = tosa.logical_not %x : (tensor<i1>) -> tensor<i1>
    tosa.yield %y : tensor<i1>
  }
  return %r : tensor<i1>
}
// -----
// no cure
tosa.variable @total : tensor<4xf32>
