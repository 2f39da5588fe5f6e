gpu.module @kernels [#nvvm.target<chip = "sm_100a", features = "+ptx86">] {
  llvm.func @bulk(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
    %good = llvm.mlir.constant(32 : i32) : i32
    %bad = llvm.mlir.constant(20 : i32) : i32
    nvvm.cp.async.bulk.global.shared.cta %g, %s, %good : !llvm.ptr<1>, !llvm.ptr<3>
    nvvm.cp.async.bulk.global.shared.cta %g, %s, %bad : !llvm.ptr<1>, !llvm.ptr<3> // <- here [gpu-immediate]
    llvm.return
  }

  llvm.func @partial(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
    %good = llvm.mlir.constant(8 : i32) : i32
    %bad = llvm.mlir.constant(32 : i32) : i32
    nvvm.cp.async.shared.global %s, %g, 16, cache = ca, %good : !llvm.ptr<3>, !llvm.ptr<1>, i32
    nvvm.cp.async.shared.global %s, %g, 16, cache = ca, %bad : !llvm.ptr<3>, !llvm.ptr<1>, i32 // <- here [gpu-immediate]
    llvm.return
  }

  llvm.func @barrier(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
    %good = llvm.mlir.constant(1 : i32) : i32
    %bad = llvm.mlir.constant(0 : i32) : i32
    nvvm.mbarrier.init %s, %good : !llvm.ptr<3>, i32
    nvvm.mbarrier.init %s, %bad : !llvm.ptr<3>, i32 // <- here [gpu-immediate]
    llvm.return
  }

  llvm.func @clear(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
    %good = llvm.mlir.constant(16 : i64) : i64
    %bad = llvm.mlir.constant(12 : i64) : i64
    nvvm.st.bulk %s, size = %good, init = 0 : !llvm.ptr<3>
    nvvm.st.bulk %s, size = %bad, init = 0 : !llvm.ptr<3> // <- here [gpu-immediate]
    llvm.return
  }

  llvm.func @columns(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
    %good = llvm.mlir.constant(64 : i32) : i32
    %bad = llvm.mlir.constant(48 : i32) : i32
    nvvm.tcgen05.alloc %s, %good : !llvm.ptr<3>, i32
    nvvm.tcgen05.alloc %s, %bad : !llvm.ptr<3>, i32 // <- here [gpu-immediate]
    llvm.return
  }

  llvm.func @scatter(%p: vector<2x!llvm.ptr<4>>, %v: vector<2xi32>, %m: vector<2xi1>) {
    %r = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr<4>>, vector<2xi1>) -> vector<2xi32>
    llvm.intr.masked.scatter %v, %p, %m {alignment = 4 : i32} : vector<2xi32>, vector<2xi1> into vector<2x!llvm.ptr<4>> // <- here [gpu-address-space]
    llvm.return
  }

  llvm.func @copy(%c: !llvm.ptr<4>, %g: !llvm.ptr<1>) {
    "llvm.intr.memcpy.inline"(%g, %c) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr<1>, !llvm.ptr<4>) -> ()
    "llvm.intr.memcpy.inline"(%c, %g) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr<4>, !llvm.ptr<1>) -> () // <- here [gpu-address-space]
    llvm.return
  }
}
