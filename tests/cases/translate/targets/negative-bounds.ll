; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define ptx_kernel void @nvidia() #0 {
  ret void
}

define amdgpu_kernel void @amd() #1 {
  ret void
}

attributes #0 = { "nvvm.maxclusterrank"="18446744073709551613" "nvvm.maxnreg"="18446744073709551615" "nvvm.minctasm"="18446744073709551614" }
attributes #1 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="-1" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
