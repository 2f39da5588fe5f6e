; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define ptx_kernel void @nvidia(ptr byval([8 x i32]) "nvvm.grid_constant" %0, i32 %1) #0 {
  ret void
}

declare ptx_kernel void @clusters() #1

attributes #0 = { "nvvm.maxnreg"="40" "nvvm.maxntid"="32,4,2" "nvvm.minctasm"="2" }
attributes #1 = { "nvvm.blocksareclusters" "nvvm.cluster_dim"="2,1" "nvvm.maxclusterrank"="8" "nvvm.reqntid"="128" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define amdgpu_kernel void @defaults() #0 {
  ret void
}

define amdgpu_kernel void @written() #1 !reqd_work_group_size !1 {
  ret void
}

declare amdgpu_kernel void @passed() #2

declare void @tuned() #3

define void @marked(ptr addrspace(1) %0, float %1) {
  %3 = load float, ptr addrspace(1) %0, align 4, !amdgpu.last.use !2
  %4 = atomicrmw fadd ptr addrspace(1) %0, float %1 monotonic, align 4, !amdgpu.ignore.denormal.mode !2, !amdgpu.no.fine.grained.memory !2, !amdgpu.no.remote.memory !2
  fence syncscope("workgroup") release, !mmra !3
  call void @llvm.amdgcn.s.barrier(), !mmra !3
  fence syncscope("workgroup") acquire, !mmra !3
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

attributes #0 = { "amdgpu-flat-work-group-size"="1,256" "uniform-work-group-size"="true" }
attributes #1 = { "amdgpu-flat-work-group-size"="64,128" "uniform-work-group-size"="false" }
attributes #2 = { "amdgpu-flat-work-group-size"="2,4" "uniform-work-group-size"="true" }
attributes #3 = { "amdgpu-flat-work-group-size"="1,512" "amdgpu-unsafe-fp-atomics"="true" "amdgpu-waves-per-eu"="2" }
attributes #4 = { convergent nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 16, i32 4, i32 2}
!2 = !{}
!3 = !{!"amdgpu-synchronize-as", !"local"}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define i32 @decorated(ptr addrspace(8) %0, i32 %1) {
  %3 = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %0, i32 %1, i32 %1, i32 0), !alias.scope !1
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %3, ptr addrspace(8) %0, i32 %1, i32 %1, i32 0), !noalias !1
  %4 = call noundef range(i32 0, 32) i32 @llvm.amdgcn.mbcnt.lo(i32 %3, i32 %1)
  ret i32 %4
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #2

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2}
!2 = distinct !{!2, !3}
!3 = distinct !{!3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @cached(ptr addrspace(1) %0) {
  %2 = load i32, ptr addrspace(1) %0, align 4, !spirv.DecorationCacheControlINTEL !1
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2, !3}
!2 = !{i32 6442, i32 0, i32 1, i32 0}
!3 = !{i32 6442, i32 1, i32 2, i32 0}
