// No directive: only the version shows.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
}

// -----

// The host lists what is for any device, and makes entries for what is exported.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @copied(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @linked(1 : i32) {addr_space = 1 : i32, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
  llvm.mlir.global internal @local(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : i32
  llvm.mlir.global external @declared() {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @host_only(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} : i32
  llvm.mlir.global external @device_only(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (link)>} : i32
  llvm.mlir.global external hidden @unseen(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @odd_size(1 : i24) {addr_space = 1 : i32, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : i24
  llvm.mlir.global external @empty() {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : !llvm.array<0 x i8>
}

// -----

// With shared memory every global has a pointer, and the requirements have an entry.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", omp.requires = #omp<clause_requires unified_address|unified_shared_memory>} {
  llvm.mlir.global external @copied(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @linked(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
}

// -----

// Without a triple the host lists nothing.
module attributes {omp.is_target_device = false} {
  llvm.mlir.global external @copied(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @linked(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
}

// -----

// A device has the flags and null pointers.
module attributes {llvm.data_layout = "e-G1", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<debug_kind = 3, assume_no_thread_state = true, openmp_device_version = 51>, omp.is_gpu = true, omp.is_target_device = true, omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @copied(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @linked(1 : i32) {addr_space = 1 : i32, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
  llvm.mlir.global internal @local(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : i32
  llvm.mlir.global external @declared() {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @host_only(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} : i32
  llvm.mlir.global external @device_only(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (link)>} : i32
  llvm.mlir.global external hidden @unseen(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @odd_size(1 : i24) {addr_space = 1 : i32, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : i24
  llvm.mlir.global external @empty() {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : !llvm.array<0 x i8>
}

// -----

// A device with shared memory and no runtime.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true>, omp.is_target_device = true, omp.requires = #omp<clause_requires unified_shared_memory>} {
  llvm.mlir.global external @copied(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : i32
  llvm.mlir.global external @linked(1 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
}
