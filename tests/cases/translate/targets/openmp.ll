; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target triple = "x86_64-unknown-linux-gnu"

!llvm.module.flags = !{!0, !1}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target triple = "x86_64-unknown-linux-gnu"

%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }

@copied = global i32 1
@linked = addrspace(1) global i32 1
@local = internal global i32 1
@declared = external global i32
@host_only = global i32 1
@device_only = global i32 1
@unseen = hidden global i32 1
@odd_size = addrspace(1) global i24 1
@empty = external global [0 x i8]
@linked_decl_tgt_ref_ptr = weak global ptr addrspace(1) @linked, align 8
@.offloading.entry_name = internal unnamed_addr constant [7 x i8] c"copied\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.copied = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @copied, ptr @.offloading.entry_name, i64 4, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.1 = internal unnamed_addr constant [24 x i8] c"linked_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.linked_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @linked_decl_tgt_ref_ptr, ptr @.offloading.entry_name.1, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.2 = internal unnamed_addr constant [9 x i8] c"declared\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.declared = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @declared, ptr @.offloading.entry_name.2, i64 4, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.3 = internal unnamed_addr constant [9 x i8] c"odd_size\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.odd_size = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr addrspacecast (ptr addrspace(1) @odd_size to ptr), ptr @.offloading.entry_name.3, i64 3, i64 0, ptr null }, section "llvm_offload_entries", align 8

!llvm.module.flags = !{!0, !1}
!omp_offload.info = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.offloading.symbols = !{!9, !10, !11, !12}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 1, !"local", i32 0, i32 2}
!3 = !{i32 1, !"linked_decl_tgt_ref_ptr", i32 1, i32 1}
!4 = !{i32 1, !"empty", i32 0, i32 6}
!5 = !{i32 1, !"unseen", i32 0, i32 4}
!6 = !{i32 1, !"odd_size", i32 0, i32 5}
!7 = !{i32 1, !"copied", i32 0, i32 0}
!8 = !{i32 1, !"declared", i32 0, i32 3}
!9 = !{ptr @.offloading.entry_name}
!10 = !{ptr @.offloading.entry_name.1}
!11 = !{ptr @.offloading.entry_name.2}
!12 = !{ptr @.offloading.entry_name.3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target triple = "x86_64-unknown-linux-gnu"

%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }

@copied = global i32 1
@linked = global i32 1
@copied_decl_tgt_ref_ptr = weak global ptr @copied, align 8
@linked_decl_tgt_ref_ptr = weak global ptr @linked, align 8
@.offloading.entry_name = internal unnamed_addr constant [24 x i8] c"copied_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.copied_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @copied_decl_tgt_ref_ptr, ptr @.offloading.entry_name, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.1 = internal unnamed_addr constant [24 x i8] c"linked_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.linked_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @linked_decl_tgt_ref_ptr, ptr @.offloading.entry_name.1, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.2 = internal unnamed_addr constant [10 x i8] c".requires\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry..requires = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 16, ptr null, ptr @.offloading.entry_name.2, i64 0, i64 12, ptr null }, section "llvm_offload_entries", align 8

!llvm.module.flags = !{!0}
!omp_offload.info = !{!1, !2}
!llvm.offloading.symbols = !{!3, !4, !5}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1, !"linked_decl_tgt_ref_ptr", i32 1, i32 1}
!2 = !{i32 1, !"copied_decl_tgt_ref_ptr", i32 0, i32 0}
!3 = !{ptr @.offloading.entry_name}
!4 = !{ptr @.offloading.entry_name.1}
!5 = !{ptr @.offloading.entry_name.2}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@copied = global i32 1
@linked = global i32 1

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-G1"
target triple = "amdgcn-amd-amdhsa"

@__omp_rtl_debug_kind = weak_odr hidden addrspace(1) constant i32 3
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden addrspace(1) constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden addrspace(1) constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden addrspace(1) constant i32 1
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden addrspace(1) constant i32 0
@copied = global i32 1
@linked = addrspace(1) global i32 1
@local = internal global i32 1
@declared = external global i32
@host_only = global i32 1
@device_only = global i32 1
@unseen = hidden global i32 1
@odd_size = addrspace(1) global i24 1
@empty = external global [0 x i8]
@linked_decl_tgt_ref_ptr = weak global ptr addrspace(1) null, align 8
@device_only_decl_tgt_ref_ptr = weak global ptr null, align 8

!llvm.module.flags = !{!0, !1, !2}

!0 = !{i32 7, !"openmp-device", i32 51}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target triple = "x86_64-unknown-linux-gnu"

@copied = global i32 1
@linked = global i32 1
@copied_decl_tgt_ref_ptr = weak global ptr null, align 8
@linked_decl_tgt_ref_ptr = weak global ptr null, align 8

!llvm.module.flags = !{!0, !1}

!0 = !{i32 7, !"openmp-device", i32 50}
!1 = !{i32 2, !"Debug Info Version", i32 3}
