// A lowered CUDA kernel. `check` runs LLVM's code generator on it; `translate --emit=asm` gives PTX.
gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  llvm.func @scale(%data: !llvm.ptr<1>, %factor: f32) attributes {gpu.kernel, nvvm.kernel} {
    %thread = nvvm.read.ptx.sreg.tid.x : i32
    %place = llvm.getelementptr %data[%thread] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
    %old = llvm.load %place : !llvm.ptr<1> -> f32
    %new = llvm.fmul %old, %factor : f32
    llvm.store %new, %place : f32, !llvm.ptr<1>
    llvm.return
  }
}
