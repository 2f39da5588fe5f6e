# Which upstream pass lowers each op, and what that leaves behind. The first row that fits an op is
# the one that counts. docs/advice.md describes the fields; tests/advice has ops for every row.

- op: .*
  when: unreachable
  pass: canonicalize
  note: conversions skip a block that no branch reaches, and this removes it

- op: (?!(amd|nv)?gpu\.).*
  in: ^host
  types: ', (#(gpu|amdgpu|nvvm|spirv)\.\w+<\w+>|"\w*")>'
  note: >-
    outside a gpu.module, upstream lowers only memrefs whose memory space is an integer; use the
    number of the address space, or move the code into a gpu.module

# tosa
- op: tosa\.transpose_conv2d
  in: llvm\.func
  note: tosa-optional-decompositions works on func.func, so run it before convert-func-to-llvm
- op: tosa\.(custom|\w+_block_scaled|(?!const_)\w+_shape|dim)
  note: no upstream pass lowers it; rewrite it with other ops in the front end
- op: tosa\.const
  pass: tosa-to-arith{include-apply-rescale}
  leaves: [arith.constant tensor<>]
- op: tosa\.apply_scale
  pass: tosa-to-arith{include-apply-rescale}
  leaves: [arith.muli]
- op: tosa\.const_shape
  pass: cse
- op: tosa\.scatter
  pass: any(tosa-to-scf)
  leaves: [scf.for tensor<>, tensor.insert_slice]
- op: tosa\.while_loop
  pass: any(tosa-to-scf)
  leaves: [scf.while tensor<>, tensor.extract]
- op: tosa\.cond_if
  pass: any(tosa-to-scf)
  leaves: [scf.if tensor<>, tensor.extract]
- op: tosa\.variable
  text: ^(?!.*(= dense|initial_value))
  note: upstream cannot bufferize a variable without an initial value; give it one
- op: tosa\.variable(_read|_write)?
  pass: tosa-to-mlprogram
  leaves: [ml_program.global_load]
- op: tosa\.reshape
  pass: tosa-to-tensor
  leaves: [tensor.expand_shape]
- op: tosa\.(slice|concat)
  pass: tosa-to-tensor
  leaves: [tensor.insert_slice]
- op: tosa\.pad
  pass: tosa-to-tensor
  leaves: [tensor.pad]
- op: tosa\.transpose_conv2d
  pass: func.func(tosa-optional-decompositions)
  leaves: [tosa.conv2d, tosa.reverse, tosa.reshape, tosa.pad, tosa.const]
- op: tosa\.(conv[23]d|depthwise_conv2d|(avg|max)_pool2d)
  pass: any(tosa-to-linalg-named)
  leaves: [linalg.conv_2d tensor<>, tensor.insert_slice]
- op: tosa\.(matmul|transpose)
  pass: any(tosa-to-linalg-named)
  leaves: [linalg.generic tensor<>]
- op: tosa\.rescale
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>, tosa.apply_scale]
- op: tosa\.mul
  types: 'xi32>'
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>, tosa.apply_scale]
- op: tosa\.erf
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>, math.erf]
- op: tosa\.(abs|cast|ceil|clz|cos|exp|floor|log|pow|r?fft2d|rsqrt|sigmoid|sin|tanh)
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>, math.exp]
- op: tosa\.(reduce_\w+|resize|tile)
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>, tosa.reshape]
- op: tosa\..*
  pass: any(tosa-to-linalg)
  leaves: [linalg.generic tensor<>]

# ml_program
- op: ml_program\.global
  text: \bprivate\b
  when: unused
  pass: symbol-dce
- op: ml_program\.global(_load|_store)?
  pass: one-shot-bufferize
  leaves: [memref.global]

# Tensors in signatures
- op: func\.func
  types: tensor<
  when: half-lowered
  note: >-
    its body is already in the LLVM dialect, which bufferization cannot handle; lower again from the
    source, with one-shot-bufferize{bufferize-function-boundaries} before any conversion to LLVM
- op: func\.(func|call|return)
  types: tensor<
  pass: one-shot-bufferize{bufferize-function-boundaries}
  leaves: [bufferized, memref.cast]

# tensor and bufferization
- op: tensor\.(gather|scatter|bitcast)
  note: upstream cannot bufferize it; write it as a linalg.generic
- op: bufferization\.to_tensor
  text: ^(?!.*\brestrict\b)
  note: one-shot-bufferize refuses it; add 'restrict' if no other tensor is made from the same buffer
- op: tensor\.(extract_slice|insert_slice|parallel_insert_slice|concat|(collapse|expand)_shape)
  pass: one-shot-bufferize
  leaves: ['memref.subview memref<?>']
- op: tensor\.pad
  pass: one-shot-bufferize
  leaves: [linalg.map, 'memref.subview memref<?>']
- op: tensor\.(generate|splat)
  pass: one-shot-bufferize
  leaves: [linalg.map, memref.alloc]
- op: tensor\..*|bufferization\.(alloc_tensor|dealloc_tensor|materialize_in_destination|to_(buffer|memref|tensor))
  pass: one-shot-bufferize
  leaves: [memref.alloc, arith.constant]
- op: bufferization\.clone
  pass: convert-bufferization-to-memref
  leaves: [memref.copy, arith.constant]
- op: bufferization\.dealloc
  pass: convert-bufferization-to-memref
  leaves: [scf.if, memref.dealloc, arith.constant, func.call]
- op: arith\.select
  types: ^(?!.*tensor<(\S*x)?i1>).*tensor<
  pass: one-shot-bufferize
  leaves: [scalar, memref.cast]
- op: arith\.constant
  types: tensor<
  pass: one-shot-bufferize
  leaves: [memref.global]
- op: (arith|math|complex)\..*
  types: tensor<
  pass: convert-elementwise-to-linalg
  leaves: [linalg.generic tensor<>, scalar]
- op: linalg\.(softmax|pack|unpack|winograd_\w+)
  note: >-
    no upstream pass lowers it; decompose it first with the transform dialect
    (transform.structured.decompose_interface, lower_pack or lower_unpack)
- op: vector\.transfer_(read|write)
  types: tensor<
  when: tensor-arguments
  pass: one-shot-bufferize
  leaves: [bufferized, 'vector.transfer_read strided<[?]>']
- op: affine\.(for|if)
  types: tensor<
  pass: any(lower-affine)
  leaves: [scf.for tensor<>]
- op: scf\.(for|while)
  types: tensor<
  pass: one-shot-bufferize
  option: allow-return-allocs-from-loops
  leaves: [bufferized, memref.alloc]
- op: (linalg|scf|cf|vector)\..*
  types: tensor<
  pass: one-shot-bufferize
  leaves: [bufferized, memref.alloc]

# linalg
- op: linalg\.erf
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.erf]
- op: linalg\.(abs|ceil|exp|floor|log|powf|round|rsqrt|sqrt|tanh)
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.exp]
- op: linalg\.elementwise
  text: <erf>
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.erf]
- op: linalg\.elementwise
  text: <(abs|ceil|exp|floor|log|powf|round|rsqrt|sqrt|tanh)>
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.exp]
- op: linalg\.(map|reduce)
  text: \{ *math\.(erf|cbrt)
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.erf]
- op: linalg\.(map|reduce)
  text: \{ *math\.
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, math.exp]
- op: linalg\.((depthwise_)?conv|pooling)_.*
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, affine.apply]
- op: linalg\..*
  text: affine_map<[^>]*->[^>]*(\+|\*| - |div|mod)
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, affine.apply]
- op: linalg\..*
  types: complex<
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load, complex.mul]
- op: linalg\..*
  pass: convert-linalg-to-loops
  leaves: [scf.for, memref.load]

# async
- op: async\.(runtime\.)?add_to_group
  types: async\.value
  note: upstream lowers it for tokens alone; add the token of the async.execute instead
- op: async\.(?!func|call|return).*
  when: gpu-in-async
  pass: async-to-async-runtime,async-runtime-ref-counting,convert-async-to-llvm
  leaves: [func.call, arith.constant, cf.br]
- op: scf\..*
  in: ^host.* async\.execute
  when: gpu-in-async
  pass: convert-scf-to-cf
  after: ['async-to-async-runtime,async-runtime-ref-counting,convert-async-to-llvm']
  leaves: [cf.br, arith.addi]
- op: async\.(func|call|return)
  pass: async-func-to-async-runtime,canonicalize
  leaves: [async.await, func.call]
- op: async\.(coro|runtime)\..*
  pass: convert-async-to-llvm
  leaves: [func.call, arith.constant]
- op: async\..*
  pass: async-to-async-runtime,async-runtime-ref-counting
  leaves: [async.runtime.await, cf.br]

# gpu, on the host
- op: gpu\.launch
  pass: gpu-kernel-outlining
  leaves: [gpu.launch_func, gpu.module]
- op: gpu\.module
  pass: '{vendor}-attach-target'
  leaves: [gpu.binary]
- op: gpu\.binary
  pass: gpu-module-to-binary{format=isa}
- op: gpu\.(alloc|dealloc|memcpy|memset)
  text: ^(?!.*(async|host_?[sS]hared))
  when: shared-allocations
  note: >-
    gpu-to-llvm takes only its async form, and gpu-async-region would spoil the host_shared
    allocations; write it as async, between two gpu.wait ops
- op: gpu\.(alloc|dealloc|memcpy|memset)
  in: func\.func
  text: ^(?!.*(async|host_?[sS]hared))
  pass: func.func(gpu-async-region)
  leaves: [gpu.wait]
- op: gpu\.(alloc|dealloc|memcpy|memset)
  text: ^(?!.*(async|host_?[sS]hared))
  note: >-
    gpu-to-llvm takes only its async form; lower again with func.func(gpu-async-region) before the
    function is converted
- op: gpu\.(launch_func|alloc|dealloc|memcpy|memset|wait|host_(un)?register|set_default_device|set_csr_pointers|(create|destroy)_\w+|(sddmm|spmm|spmv|spgemm|spmat)\w*)
  pass: gpu-to-llvm

# Device code
- op: gpu\.(warp_execute_on_lane_0|rotate)
  note: no upstream pass lowers it for this target; rewrite it with gpu.shuffle
- op: gpu\.subgroup_reduce
  in: ^nvvm
  text: ^(?!.*(cluster|mul)).*\buniform\b.*[ (]i32
  pass: gpu.module(convert-gpu-to-{vendor})
  option: has-redux
- op: gpu\.subgroup_reduce
  note: upstream lowers it only for a uniform i32 on NVVM; use gpu.shuffle or gpu.all_reduce
- op: gpu\.(subgroup_id|num_subgroups)
  note: no upstream pass lowers it for this target; work it out from gpu.thread_id and gpu.block_dim
- op: gpu\.subgroup_(size|broadcast)
  in: ^nvvm
  note: convert-gpu-to-nvvm has no pattern for it; use nvvm.read.ptx.sreg.warpsize or gpu.shuffle
- op: gpu\.printf
  in: ^rocdl
  pass: gpu.module(convert-gpu-to-{vendor})
  option: runtime=HIP
- op: cf\.assert
  in: ^rocdl
  note: upstream lowers it to calls that a ROCDL kernel cannot make; branch to llvm.intr.trap instead
- op: gpu\..*
  in: ^host
  note: it has a meaning only in device code; move it into a gpu.launch or a gpu.module
- op: gpu\.func
  types: memref<(\*|[\dx]*\?)
  pass: gpu.module(convert-gpu-to-{vendor})
  note: use-bare-ptr-memref-call-conv would skip it, for its memref of dynamic shape
- op: gpu\..*
  pass: gpu.module(convert-gpu-to-{vendor})
- op: nvgpu\.mma\.sync
  types: ^(vector<\S*xf32> ?)+$
  text: ^(?!.*tf32Enabled)
  note: tensor cores multiply f32 only as tf32; add the attribute tf32Enabled if that is exact enough
- op: nvgpu\.(tma\.(async|prefetch)\..*|mbarrier\.(init|arrive\.expect_tx|try_wait\.parity)|warpgroup\.mma)
  pass: convert-nvgpu-to-nvvm
  leaves: [nvvm.inline_ptx, arith.constant]
- op: nvgpu\.(mbarrier\.create|warpgroup\.mma\.store)
  pass: convert-nvgpu-to-nvvm
  leaves: [memref.store, arith.index_cast]
- op: nvgpu\..*
  pass: convert-nvgpu-to-nvvm
- op: nvvm\..*
  pass: convert-nvvm-to-llvm
- op: amdgpu\..*
  in: ^rocdl
  pass: gpu.module(convert-gpu-to-{vendor})
- op: amdgpu\..*
  in: ^nvvm
  note: it is for AMD GPUs, but this gpu.module has an NVVM target
- op: amdgpu\..*
  pass: convert-amdgpu-to-rocdl
  note: the chipset must be that of your GPU

# affine and scf
- op: affine\.(for|if|parallel)
  pass: lower-affine
  leaves: [scf.for]
- op: affine\.(load|store|prefetch)
  pass: lower-affine
  leaves: [memref.load, arith.addi]
- op: affine\.vector_(load|store)
  pass: lower-affine
  leaves: [vector.load, arith.addi]
- op: affine\.dma_(start|wait)|memref\.dma_(start|wait)
  note: no upstream pass lowers DMA ops to LLVM; use memref.copy, or the target's own conversion
- op: affine\..*
  pass: lower-affine
  leaves: [arith.addi]
- op: scf\..*
  in: memref\.alloca_scope
  pass: convert-scf-to-cf
  after: [finalize-memref-to-llvm]
  leaves: [cf.br, arith.addi]
- op: scf\.(for|forall|parallel|index_switch)
  pass: convert-scf-to-cf
  leaves: [cf.br, arith.addi]
- op: scf\..*
  pass: convert-scf-to-cf
  leaves: [cf.br]

# memref
- op: memref\.atomic_rmw
  text: \bmul[fi]\b
  note: LLVM has no atomic multiplication; use memref.generic_atomic_rmw
- op: memref\.dealloc
  types: ', ([1-9]\d*( : \w+)?|#gpu\.address_space<\w+>)>$'
  note: >-
    upstream passes the pointer to free in the wrong address space; put a memref.memory_space_cast
    to the default space before it
- op: memref\.realloc
  pass: expand-realloc
  leaves: [scf.if, memref.subview, arith.cmpi]
- op: memref\.(subview|expand_shape|collapse_shape)
  types: \?
  pass: expand-strided-metadata
  leaves: [memref.reinterpret_cast, affine.apply]
- op: memref\.(subview|expand_shape|collapse_shape)
  pass: expand-strided-metadata
  leaves: [memref.reinterpret_cast]
- op: memref\..*|func\..*|cf\.assert
  in: ^(nvvm|rocdl)
  pass: gpu.module(convert-gpu-to-{vendor})
- op: memref\..*
  pass: finalize-memref-to-llvm

# The CPU vector dialects
- op: arm_neon\.2d\..*
  pass: arm-neon-2d-to-intr
  leaves: [vector.shape_cast]
- op: arith\.constant
  types: vector<\[\d+\]x\[\d+\]x(?!i1>)
  pass: convert-arith-to-arm-sme
  leaves: [arm_sme.zero, scf.for]
- op: vector\.(?!mask$|create_mask|constant_mask).*
  types: vector<\[\d+\]x\[\d+\]x(?!i1>)
  pass: convert-vector-to-arm-sme
  leaves: [arm_sme.tile_load, vector.print vector<>]
- op: arm_sme\.tile_(load|store)
  pass: convert-arm-sme-to-scf
  leaves: [arm_sme.load_tile_slice, scf.for, vector.create_mask]
- op: arm_sme\..*
  pass: any(convert-arm-sme-to-llvm)
  leaves: [vector.broadcast, arith.constant]
- op: amx\..*
  pass: convert-vector-to-llvm
  option: enable-amx
- op: arm_sve\..*
  pass: convert-vector-to-llvm
  option: enable-arm-sve
  leaves: [arith.constant]
- op: x86vector\..*
  pass: convert-vector-to-llvm
  option: enable-x86vector

# vector
- op: vector\.multi_reduction
  in: ^host func\.func
  pass: func.func(lower-vector-multi-reduction)
  leaves: [vector.transpose, arith.addf]
- op: vector\.mask
  in: ^host func\.func
  text: vector\.(transfer_|gather)
  pass: func.func(lower-vector-mask)
- op: vector\.multi_reduction
  note: >-
    lower-vector-multi-reduction works on func.func alone; lower again with it before the function is
    converted or outlined
- op: vector\.mask
  text: vector\.(transfer_|gather)
  note: >-
    lower-vector-mask works on func.func alone; lower again with it before the function is converted
    or outlined
- op: vector\.(load|store|masked(load|store))
  types: ^(?!.*memref<\S*vector<).*vector<\d+x\d+x
  note: upstream lowers it for 1-D vectors alone; use vector.transfer_read or vector.transfer_write
- op: vector\.contract
  types: (?=.*x(f16|bf16|i8|i16)>).*[x ](f32|i32)\b
  pass: convert-vector-to-llvm
  option: vector-contract-lowering=outerproduct
  leaves: [arith.extf, ub.poison]
- op: vector\.scan
  note: no upstream pass lowers it; use transform.apply_patterns.vector.lower_scan
- op: vector\.transfer_(read|write)
  in: ^(nvvm|rocdl)
  types: vector<\d+x\d+x
  pass: convert-vector-to-scf{full-unroll}
  leaves: [vector.transfer_read, scf.if, affine.apply]
- op: vector\.transfer_(read|write)
  types: vector<[\[\]\d]+x[\[\]\d]+x
  text: permutation_map
  pass: convert-vector-to-scf
  leaves: [vector.transpose, scf.for, affine.apply, memref.alloca]
- op: vector\.transfer_(read|write)
  types: vector<[\[\]\d]+x[\[\]\d]+x
  pass: convert-vector-to-scf
  leaves: [vector.transfer_read, scf.for, affine.apply, memref.alloca]
- op: vector\.transfer_read
  text: permutation_map = affine_map<[^>]*-> \(0\)>
  pass: convert-vector-to-scf
  leaves: [vector.transfer_read, ub.poison]
- op: vector\.transfer_(read|write)
  text: permutation_map(?! = affine_map<\((\w+, )*(\w+)\) -> \(\2\)>)
  pass: convert-vector-to-scf
  leaves: [vector.transpose, scf.for, affine.apply, memref.load]
- op: vector\.transfer_(read|write)
  types: strided<\[([^\]]*, )?(?!1\])[^,\]]+\]
  pass: convert-vector-to-scf
  leaves: [vector.transfer_read, scf.for, affine.apply, memref.load]
- op: vector\.print
  types: vector<
  pass: convert-vector-to-scf
  leaves: [vector.shape_cast, scf.for]
- op: vector\.(load|store|masked(load|store)|transfer_(read|write)|gather|scatter|type_cast)
  in: ^(nvvm|rocdl)
  pass: convert-vector-to-llvm
  leaves: [memref.load]
- op: vector\.transfer_(read|write)
  pass: convert-vector-to-llvm
  leaves: [arith.constant, memref.dim]
- op: vector\.print
  pass: convert-vector-to-llvm
  leaves: [arith.extsi]
- op: vector\.(contract|gather|transpose|shape_cast|outerproduct|broadcast|splat|(insert|extract)_strided_slice|(de)?interleave|(from|to)_elements|bitcast|fma|shuffle|insert|extract|(create|constant)_mask)
  types: ^$|vector<[\[\]\d]+x[\[\]\d]+x
  pass: convert-vector-to-llvm
  leaves: [arith.constant, ub.poison]
- op: vector\.((create|constant)_mask|step|contract|mask|outerproduct|(insert|extract)_strided_slice)
  pass: convert-vector-to-llvm
  leaves: [arith.constant]
- op: vector\..*
  pass: convert-vector-to-llvm

# complex and math
- op: complex\.(create|constant|re|im|add|sub|mul|div|abs)
  pass: convert-complex-to-llvm
- op: complex\.bitcast
  note: no upstream pass lowers it; take the parts with complex.re and complex.im, and cast those
- op: complex\..*
  pass: convert-complex-to-standard
  leaves: [complex.re, arith.mulf, math.exp]
- op: math\.clampf
  pass: math-expand-ops{ops=clampf}
  leaves: [arith.minimumf]
- op: math\.ipowi
  in: ^(nvvm|rocdl)
  note: convert-math-to-funcs puts its helper outside the gpu.module; write the power as a loop
- op: math\.(ctlz|ctpop|cttz|trunc)
  in: ^nvvm
  pass: convert-math-to-llvm
- op: math\.(isinf|isnormal)
  in: ^(?!nvvm)
  note: no upstream pass lowers it; use llvm.intr.is.fpclass
- op: math\..*
  in: ^(nvvm|rocdl)
  pass: gpu.module(convert-gpu-to-{vendor})
- op: math\.ipowi
  types: vector<
  pass: convert-math-to-funcs
  leaves: [func.call, cf.br, arith.muli, vector.extract]
- op: math\.ipowi
  pass: convert-math-to-funcs
  leaves: [func.call, cf.br, arith.muli]
- op: math\.(acosh|asinh|atanh|cbrt|erfc?)
  types: vector<
  pass: convert-math-to-libm
  leaves: [func.call, vector.extract, arith.constant]
- op: math\.(acosh|asinh|atanh|cbrt|erfc?)
  types: f16
  pass: convert-math-to-libm
  leaves: [func.call, arith.extf]
- op: math\.(acosh|asinh|atanh|cbrt|erfc?)
  pass: convert-math-to-libm
  leaves: [func.call]
- op: math\..*
  pass: convert-math-to-llvm

# The rest
- op: arith\.(scaling_)?(ext|trunc)f
  types: f8E8M0|f4E2M1
  pass: arith-expand{include-f8e8m0 include-f4e2m1}
  leaves: [arith.bitcast]
- op: arith\.(ext|trunc)f
  in: ^rocdl
  types: f8E\d
  pass: convert-arith-to-amdgpu
  leaves: [amdgpu.ext_packed_fp8]
- op: arith\.(?!constant|select|bitcast).*
  in: ^host
  types: f[468]E\d
  pass: convert-arith-to-apfloat
  note: the program then needs the library mlir_apfloat_wrappers
  leaves: [func.call, arith.bitcast]
- op: arith\.(?!constant|select|bitcast).*
  types: f[468]E\d
  note: no upstream pass computes with floats this small in a kernel; use the target's conversion ops
- op: arith\..*
  pass: convert-arith-to-llvm
- op: index\..*
  pass: convert-index-to-llvm
- op: ub\..*
  pass: convert-ub-to-llvm
- op: cf\..*
  pass: convert-cf-to-llvm
- op: func\.func
  types: vector<\[\d+\]x\[\d+\]x
  note: a function cannot take or return an SME tile; inline it, or pass the tile in a memref
- op: func\.func
  types: memref<(\*|[\dx]*\?)
  pass: convert-func-to-llvm
  note: use-bare-ptr-memref-call-conv would skip it, for its memref of dynamic shape
- op: func\..*
  pass: convert-func-to-llvm
- op: omp\.atomic\.update
  types: memref<
  note: upstream lowers it only on an !llvm.ptr; take the pointer of the memref first
- op: omp\..*
  pass: convert-openmp-to-llvm
- op: (spirv|emitc)\..*
  note: this dialect leads away from LLVM; lower the code that it came from instead
- op: (transform|pdl|pdl_interp|irdl)\..*
  note: it is a script for the compiler; keep it in a file of its own, or erase it once it has run
- op: sparse_tensor\..*
  note: run the 'sparsifier' pipeline on the source; it includes the conversions to LLVM
- op: shape\..*
  note: lower again with shape-to-shape-lowering, convert-shape-to-std and convert-shape-constraints first
- op: quant\..*
  note: lower again with lower-quant-ops and strip-func-quant-types first
- op: (mpi|shard|xegpu|xevm)\..*
  note: run that dialect's own conversions, then convert-to-llvm
