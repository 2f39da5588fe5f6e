# The upstream passes that advice may name, in the order in which they should run. docs/advice.md
# describes the fields. {vendor} is nvvm or rocdl.
- pass: canonicalize
- pass: symbol-dce

# Tensors
- pass: tosa-to-mlprogram
- pass: any(tosa-to-scf)
- pass: func.func(tosa-optional-decompositions)
- pass: any(tosa-to-linalg-named)
- pass: any(tosa-to-linalg)
- pass: tosa-to-arith{include-apply-rescale}
- pass: tosa-to-tensor
- pass: cse
- pass: convert-elementwise-to-linalg
- pass: any(lower-affine) # for loops over tensors, which bufferization takes only as scf
  absorbs: [lower-affine]
- pass: one-shot-bufferize{bufferize-function-boundaries}
  absorbs: [one-shot-bufferize]
- pass: one-shot-bufferize
- pass: convert-bufferization-to-memref

# Structure
- pass: convert-linalg-to-loops
- pass: gpu-kernel-outlining
  after: [convert-nvgpu-to-nvvm] # a kernel cannot take the types of nvgpu
- pass: '{vendor}-attach-target'
  takes: [chip]
- pass: func.func(gpu-async-region)
- pass: async-func-to-async-runtime,canonicalize
- pass: async-to-async-runtime,async-runtime-ref-counting
- pass: convert-async-to-llvm
- pass: expand-realloc
- pass: func.func(lower-vector-mask)
- pass: func.func(lower-vector-multi-reduction)
- pass: arm-neon-2d-to-intr
- pass: convert-arith-to-arm-sme
- pass: convert-vector-to-arm-sme
- pass: convert-arm-sme-to-scf
- pass: convert-vector-to-scf{full-unroll}
  absorbs: [convert-vector-to-scf]
- pass: convert-vector-to-scf
- pass: convert-nvgpu-to-nvvm
- pass: expand-strided-metadata
- pass: lower-affine
- pass: convert-complex-to-standard
- pass: math-expand-ops{ops=clampf}
- pass: arith-expand{include-f8e8m0 include-f4e2m1}
- pass: convert-arith-to-apfloat
- pass: convert-arith-to-amdgpu
  takes: [chipset]
- pass: convert-math-to-funcs
- pass: convert-scf-to-cf
- pass: any(convert-arm-sme-to-llvm)

# Device code, before the host's passes can reach into it
- pass: gpu.module(convert-gpu-to-{vendor})
  side: device
  after: [convert-vector-to-llvm]
  takes: [index-bitwidth, chipset, use-bare-ptr-memref-call-conv]
  absorbs: [convert-complex-to-llvm, convert-index-to-llvm, convert-ub-to-llvm,
            convert-arith-to-llvm, convert-cf-to-llvm]
- pass: convert-amdgpu-to-rocdl
  takes: [chipset]

# The LLVM dialect
- pass: convert-math-to-llvm
- pass: convert-math-to-libm
- pass: convert-complex-to-llvm
- pass: convert-vector-to-llvm
- pass: convert-nvvm-to-llvm
- pass: gpu-to-llvm
  side: host
  takes: [use-bare-pointers-for-kernels]
  absorbs: [finalize-memref-to-llvm, convert-index-to-llvm, convert-ub-to-llvm,
            convert-arith-to-llvm, convert-func-to-llvm, convert-cf-to-llvm]
- pass: async-to-async-runtime,async-runtime-ref-counting,convert-async-to-llvm
  after: [gpu-to-llvm] # which turns the tokens that the tasks yield into pointers
- pass: convert-openmp-to-llvm
  absorbs: [finalize-memref-to-llvm, convert-arith-to-llvm, convert-func-to-llvm,
            convert-cf-to-llvm]
- pass: finalize-memref-to-llvm
  takes: [index-bitwidth]
- pass: convert-index-to-llvm
  takes: [index-bitwidth]
- pass: convert-ub-to-llvm
  takes: [index-bitwidth]
- pass: convert-arith-to-llvm
  takes: [index-bitwidth]
- pass: convert-func-to-llvm
  takes: [index-bitwidth]
- pass: convert-cf-to-llvm
  takes: [index-bitwidth]
- pass: reconcile-unrealized-casts
- pass: gpu-module-to-binary{format=isa}
