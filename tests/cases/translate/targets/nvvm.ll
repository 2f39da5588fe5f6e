; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(i32 %0, i32 %1, i128 %2, ptr addrspace(3) %3, ptr addrspace(3) %4, <2 x bfloat> %5, <2 x half> %6, float %7, float %8, <4 x float> %9, i8 %10, <2 x i8> %11, ptr addrspace(1) %12, i64 %13, i16 %14, ptr addrspace(7) %15, ptr %16, i32 %17, i32 %18, i32 %19, i16 %20, i16 %21, <2 x i16> %22, <4 x i8> %23, <4 x i8> %24, i32 %25, float %26, float %27, i32 %28, i32 %29, i16 %30, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, float %45, float %46, float %47, float %48, ptr addrspace(5) %49, ptr addrspace(4) %50, ptr addrspace(6) %51, i64 %52, i1 %53, ptr addrspace(6) %54, <8 x i32> %55, <4 x i32> %56, ptr addrspace(6) %57, ptr addrspace(6) %58, ptr addrspace(6) %59, i8 %60, <2 x i32> %61, <16 x i32> %62, <32 x i32> %63, <64 x i32> %64, <128 x i32> %65, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, <2 x half> %72, <2 x half> %73, <2 x half> %74, <2 x half> %75, double %76, double %77, double %78, double %79) {
  call void @llvm.nvvm.bar.warp.sync(i32 %0)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %81 = icmp ne i32 %0, 0
  %82 = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %81)
  call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %0, i32 %1)
  %83 = icmp ne i32 %0, 0
  %84 = call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %83)
  %85 = zext i1 %84 to i32
  %86 = icmp ne i32 %0, 0
  %87 = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %86)
  %88 = zext i1 %87 to i32
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.debugtrap()
  call void @llvm.nvvm.barrier.cluster.arrive()
  call void @llvm.nvvm.barrier.cluster.arrive.aligned()
  call void @llvm.nvvm.barrier.cluster.arrive.relaxed()
  call void @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned()
  call void @llvm.nvvm.barrier.cluster.wait()
  call void @llvm.nvvm.barrier.cluster.wait.aligned()
  %89 = call i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %2)
  %90 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x(i128 %2)
  %91 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %2)
  %92 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z(i128 %2)
  call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %3, ptr addrspace(3) %4)
  call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %3, ptr addrspace(3) %4)
  %93 = call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rp(<2 x bfloat> %5)
  %94 = call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite(<2 x bfloat> %5)
  %95 = bitcast i16 %94 to <2 x i8>
  %96 = call i16 @llvm.nvvm.f16x2.to.e4m3x2.rn(<2 x half> %6)
  %97 = call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn.relu(<2 x half> %6)
  %98 = bitcast i16 %97 to <2 x i8>
  %99 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float %7, float %8)
  %100 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float %7, float %8, i32 %0)
  %101 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz(float %7, float %8)
  %102 = call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %7, float %8)
  %103 = call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float %7, float %8, i32 %0)
  %104 = call <2 x half> @llvm.nvvm.ff2f16x2.rz(float %7, float %8)
  %105 = call i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %7, float %8)
  %106 = trunc i16 %105 to i8
  %107 = call i16 @llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite(float %7, float %8)
  %108 = trunc i16 %107 to i8
  %109 = call i16 @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float %7, float %8)
  %110 = call i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %7, float %8)
  %111 = bitcast i16 %110 to <2 x i8>
  %112 = call i16 @llvm.nvvm.ff.to.e4m3x2.rn(float %7, float %8)
  %113 = call i16 @llvm.nvvm.ff.to.ue8m0x2.rp(float %7, float %8)
  %114 = bitcast i16 %113 to <2 x i8>
  %115 = call i16 @llvm.nvvm.ff.to.e5m2x2.rn.relu(float %7, float %8)
  %116 = call i16 @llvm.nvvm.ff.to.ue8m0x2.rz(float %7, float %8)
  %117 = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %9, i32 %0)
  %118 = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %119 = call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float> %9, i32 %0)
  %120 = call <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %121 = call <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float> %9, i32 %0)
  %122 = call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %123 = zext i8 %10 to i16
  %124 = call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %123)
  %125 = zext i8 %10 to i16
  %126 = call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn.relu(i16 %125)
  %127 = bitcast <2 x i8> %11 to i16
  %128 = call <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn(i16 %127)
  %129 = bitcast <2 x i8> %11 to i16
  %130 = call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn.relu(i16 %129)
  %131 = bitcast <2 x i8> %11 to i16
  %132 = call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %131)
  %133 = bitcast <2 x i8> %11 to i16
  %134 = call <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn(i16 %133)
  %135 = bitcast <2 x i8> %11 to i16
  %136 = call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn.relu(i16 %135)
  %137 = call i32 @llvm.nvvm.f2tf32.rn(float %7)
  %138 = call i32 @llvm.nvvm.f2tf32.rz.relu.satfinite(float %7)
  %139 = call i32 @llvm.nvvm.f2tf32.rna(float %7)
  call void @llvm.nvvm.cp.async.bulk.commit.group()
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %12, ptr addrspace(3) %3, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %12, ptr addrspace(3) %3, i32 %0, i64 %13, i1 true, i16 %14)
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %12, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %12, i32 %0, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr addrspace(1) %12, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr addrspace(1) %12, i32 %0, i16 %14, i64 %13, i1 true, i1 true)
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %15, ptr addrspace(3) %4, ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d(ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i16 %14, i16 %20, i16 %21, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 %13, i1 true, i1 true, i32 1)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i16 %14, i16 %20, i16 0, i64 0, i1 false, i1 false, i32 2)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i16 %14, i16 %20, i16 %21, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.wait.group(i32 1)
  call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 1)
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.mbarrier.arrive(ptr %16)
  call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %3)
  call void @llvm.nvvm.cp.async.mbarrier.arrive(ptr %16)
  call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %3, ptr addrspace(1) %12)
  call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %3, ptr addrspace(1) %12, i32 %0)
  call void @llvm.nvvm.cp.async.ca.shared.global.8(ptr addrspace(3) %3, ptr addrspace(1) %12)
  call void @llvm.nvvm.cp.async.wait.group(i32 1)
  %140 = bitcast <2 x i16> %22 to i32
  %141 = bitcast <4 x i8> %23 to i32
  %142 = call i32 @llvm.nvvm.idp2a.s.s(i32 %140, i32 %141, i1 true, i32 %0)
  %143 = bitcast <2 x i16> %22 to i32
  %144 = bitcast <4 x i8> %23 to i32
  %145 = call i32 @llvm.nvvm.idp2a.u.u(i32 %143, i32 %144, i1 false, i32 %0)
  %146 = bitcast <4 x i8> %23 to i32
  %147 = bitcast <4 x i8> %24 to i32
  %148 = call i32 @llvm.nvvm.idp4a.s.s(i32 %146, i32 %147, i32 %0)
  %149 = bitcast <4 x i8> %23 to i32
  %150 = bitcast <4 x i8> %24 to i32
  %151 = call i32 @llvm.nvvm.idp4a.u.u(i32 %149, i32 %150, i32 %0)
  %152 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  %153 = extractvalue { i32, i1 } %152, 1
  %154 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 %0)
  %155 = extractvalue { i32, i1 } %154, 1
  call void @llvm.nvvm.exit()
  call void @llvm.nvvm.fence.mbarrier_init.release.cluster()
  call void @llvm.nvvm.fence.proxy.alias()
  call void @llvm.nvvm.fence.proxy.async.shared_cta()
  call void @llvm.nvvm.fence.proxy.async()
  call void @llvm.nvvm.fence.proxy.async.global()
  call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
  call void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
  call void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  call void @llvm.nvvm.fence.sc.cluster()
  call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  call void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  call void @llvm.nvvm.griddepcontrol.wait()
  call void @llvm.nvvm.griddepcontrol.launch.dependents()
  %156 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p3(ptr addrspace(3) %3)
  %157 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p3(ptr addrspace(3) %3)
  %158 = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %3)
  %159 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p3(ptr addrspace(3) %3)
  %160 = call ptr @llvm.nvvm.mapa(ptr %16, i32 %0)
  %161 = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %3, i32 %0)
  %162 = call i32 @llvm.nvvm.match.any.sync.i32(i32 %0, i32 %1)
  %163 = call { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %0, i64 %13)
  %164 = addrspacecast ptr %16 to ptr addrspace(3)
  %165 = call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %164)
  %166 = call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(ptr addrspace(7) %15, i32 1)
  %167 = addrspacecast ptr %16 to ptr addrspace(3)
  %168 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %167, i32 %0)
  %169 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %15, i32 %0)
  %170 = call i64 @llvm.nvvm.mbarrier.arrive.noComplete(ptr %16, i32 %0)
  %171 = call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %3, i32 %0)
  %172 = addrspacecast ptr %16 to ptr addrspace(3)
  %173 = call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %172, i32 1)
  %174 = call i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster(ptr addrspace(7) %15, i32 1)
  %175 = addrspacecast ptr %16 to ptr addrspace(3)
  %176 = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(ptr addrspace(3) %175, i32 %0)
  %177 = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %15, i32 %0)
  %178 = call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %16, i32 %0)
  %179 = call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete.shared(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %15, i32 %0)
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(ptr addrspace(7) %15, i32 %0)
  call void @llvm.nvvm.mbarrier.init(ptr %16, i32 %0)
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.inval(ptr %16)
  call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %3)
  %180 = addrspacecast ptr %16 to ptr addrspace(3)
  %181 = call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) %180, i32 %0)
  %182 = call i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i64 %13)
  %183 = addrspacecast ptr %16 to ptr addrspace(3)
  %184 = call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(ptr addrspace(3) %183, i32 %0)
  %185 = call i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i64 %13, i32 %0)
  call void @llvm.nvvm.membar.cta()
  call void @llvm.nvvm.fence.sc.cluster()
  call void @llvm.nvvm.membar.gl()
  call void @llvm.nvvm.membar.sys()
  %186 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %187 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %188 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %189 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %190 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %191 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %192 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %193 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %194 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %195 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %196 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %197 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %198 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %199 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.s4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %200 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16(i32 %0, i32 %1, i32 %17, i32 %18, float %7, float %8, float %26, float %27, i32 %19, i32 0)
  %201 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, i32 %0, i32 0)
  %202 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %203 = call { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k8.row.col.tf32(i32 %0, i32 %1, i32 %17, i32 %18, float %7, float %8, float %26, float %27, i32 %19, i32 0)
  %204 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %205 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, i32 %0, i32 0)
  %206 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 0)
  %207 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %208 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.mma.m8n8k4.col.row.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42)
  %209 = call { float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.bf16(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27)
  %210 = call { i32, i32 } @llvm.nvvm.mma.m8n8k16.row.col.s8(i32 %0, i32 %1, i32 %17, i32 %18)
  %211 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %212 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k8.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39)
  %213 = call { float, float, float, float } @llvm.nvvm.mma.m16n8k4.row.col.tf32(i32 %0, i32 %1, i32 %17, float %7, float %8, float %26, float %27)
  %214 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32)
  %215 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %216 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.mma.m8n8k4.col.col.f32.f32(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  %217 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32)
  %218 = call { i32, i32 } @llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18)
  %219 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k16.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42)
  %220 = call { i32, i32 } @llvm.nvvm.mma.m8n8k32.row.col.s4(i32 %0, i32 %1, i32 %17, i32 %18)
  call void @llvm.nvvm.nanosleep(i32 %0)
  call void @llvm.nvvm.pm.event.mask(i16 4)
  call void @llvm.nvvm.pm.event.mask(i16 -3)
  call void @llvm.nvvm.prefetch.tensormap.p0(ptr %16)
  call void @llvm.nvvm.prefetch.global.L2.evict.normal(ptr addrspace(1) %12)
  %221 = addrspacecast ptr %16 to ptr addrspace(101)
  call void @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %221)
  call void @llvm.nvvm.prefetch.local.L1(ptr addrspace(5) %49)
  call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %12)
  call void @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %50)
  %222 = call i32 @llvm.nvvm.prmt.rc8(i32 %0, i32 %1)
  %223 = call i32 @llvm.nvvm.prmt(i32 %0, i32 %1, i32 %17)
  %224 = call i32 @llvm.nvvm.prmt.ecl(i32 %0, i32 %1)
  %225 = call i32 @llvm.nvvm.prmt.ecr(i32 %0, i32 %1)
  %226 = call i32 @llvm.nvvm.prmt.rc16(i32 %0, i32 %1)
  %227 = call i32 @llvm.nvvm.prmt.f4e(i32 %0, i32 %1, i32 %17)
  %228 = call i32 @llvm.nvvm.prmt.b4e(i32 %0, i32 %1, i32 %17)
  %229 = call float @llvm.nvvm.rcp.approx.ftz.f(float %7)
  %230 = call i32 @llvm.nvvm.read.ptx.sreg.aggr_smem_size()
  %231 = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %232 = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  %233 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %234 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %235 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %236 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %237 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z()
  %238 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z()
  %239 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %240 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %241 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %242 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %243 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %244 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %245 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  %246 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  %247 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %248 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %249 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  %250 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  %251 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.y()
  %252 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.y()
  %253 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %254 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %255 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %256 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %257 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %258 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %259 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %260 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %261 = call i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
  %262 = call i32 @llvm.nvvm.read.ptx.sreg.envreg0()
  %263 = call i32 @llvm.nvvm.read.ptx.sreg.envreg1()
  %264 = call i32 @llvm.nvvm.read.ptx.sreg.envreg10()
  %265 = call i32 @llvm.nvvm.read.ptx.sreg.envreg11()
  %266 = call i32 @llvm.nvvm.read.ptx.sreg.envreg12()
  %267 = call i32 @llvm.nvvm.read.ptx.sreg.envreg13()
  %268 = call i32 @llvm.nvvm.read.ptx.sreg.envreg14()
  %269 = call i32 @llvm.nvvm.read.ptx.sreg.envreg15()
  %270 = call i32 @llvm.nvvm.read.ptx.sreg.envreg16()
  %271 = call i32 @llvm.nvvm.read.ptx.sreg.envreg17()
  %272 = call i32 @llvm.nvvm.read.ptx.sreg.envreg18()
  %273 = call i32 @llvm.nvvm.read.ptx.sreg.envreg19()
  %274 = call i32 @llvm.nvvm.read.ptx.sreg.envreg2()
  %275 = call i32 @llvm.nvvm.read.ptx.sreg.envreg20()
  %276 = call i32 @llvm.nvvm.read.ptx.sreg.envreg21()
  %277 = call i32 @llvm.nvvm.read.ptx.sreg.envreg22()
  %278 = call i32 @llvm.nvvm.read.ptx.sreg.envreg23()
  %279 = call i32 @llvm.nvvm.read.ptx.sreg.envreg24()
  %280 = call i32 @llvm.nvvm.read.ptx.sreg.envreg25()
  %281 = call i32 @llvm.nvvm.read.ptx.sreg.envreg26()
  %282 = call i32 @llvm.nvvm.read.ptx.sreg.envreg27()
  %283 = call i32 @llvm.nvvm.read.ptx.sreg.envreg28()
  %284 = call i32 @llvm.nvvm.read.ptx.sreg.envreg29()
  %285 = call i32 @llvm.nvvm.read.ptx.sreg.envreg3()
  %286 = call i32 @llvm.nvvm.read.ptx.sreg.envreg30()
  %287 = call i32 @llvm.nvvm.read.ptx.sreg.envreg31()
  %288 = call i32 @llvm.nvvm.read.ptx.sreg.envreg4()
  %289 = call i32 @llvm.nvvm.read.ptx.sreg.envreg5()
  %290 = call i32 @llvm.nvvm.read.ptx.sreg.envreg6()
  %291 = call i32 @llvm.nvvm.read.ptx.sreg.envreg7()
  %292 = call i32 @llvm.nvvm.read.ptx.sreg.envreg8()
  %293 = call i32 @llvm.nvvm.read.ptx.sreg.envreg9()
  %294 = call i64 @llvm.nvvm.read.ptx.sreg.globaltimer()
  %295 = call i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
  %296 = call i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %297 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %298 = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %299 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %300 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %301 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge()
  %302 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  %303 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
  %304 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %305 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.x()
  %306 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.x()
  %307 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.y()
  %308 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.y()
  %309 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.z()
  %310 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.z()
  %311 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %312 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %313 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %314 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %315 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %316 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %317 = call i32 @llvm.nvvm.read.ptx.sreg.nsmid()
  %318 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nsmid()
  %319 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %320 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %321 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %322 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %323 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %324 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %325 = call i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
  %326 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
  %327 = call i32 @llvm.nvvm.read.ptx.sreg.smid()
  %328 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.smid()
  %329 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %330 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %331 = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %332 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %333 = call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %334 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %335 = call i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %336 = call i32 @llvm.nvvm.read.ptx.sreg.warpid()
  %337 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.warpid()
  %338 = call i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  %339 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  %340 = call i32 @llvm.nvvm.redux.sync.add(i32 %0, i32 %1)
  %341 = call float @llvm.nvvm.redux.sync.fmin.abs.NaN(float %7, i32 %0)
  %342 = call i32 @llvm.nvvm.redux.sync.and(i32 %0, i32 %1)
  %343 = call i32 @llvm.nvvm.redux.sync.max(i32 %0, i32 %1)
  %344 = call i32 @llvm.nvvm.redux.sync.min(i32 %0, i32 %1)
  %345 = call i32 @llvm.nvvm.redux.sync.or(i32 %0, i32 %1)
  %346 = call i32 @llvm.nvvm.redux.sync.umax(i32 %0, i32 %1)
  %347 = call i32 @llvm.nvvm.redux.sync.umin(i32 %0, i32 %1)
  %348 = call i32 @llvm.nvvm.redux.sync.xor(i32 %0, i32 %1)
  %349 = call float @llvm.nvvm.redux.sync.fmax(float %7, i32 %0)
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 40)
  %350 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %17, i32 %18)
  %351 = call { float, i1 } @llvm.nvvm.shfl.sync.up.f32p(i32 %0, float %7, i32 %1, i32 %17)
  %352 = call { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32 %0, i32 %1, i32 %17, i32 %18)
  %353 = call float @llvm.nvvm.shfl.sync.idx.f32(i32 %0, float %7, i32 %1, i32 %17)
  call void @llvm.nvvm.st.bulk(ptr %16, i64 %13, i64 0)
  call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %3, i64 %13, i64 0)
  call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p3(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) %3, i32 %0, i32 %1)
  call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p3(ptr addrspace(3) %3, i32 %0, i32 %1, i32 %17, i32 %18)
  call void @llvm.nvvm.tcgen05.alloc.cg1(ptr %16, i32 %0)
  call void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.tcgen05.commit.cg1(ptr %16)
  call void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) %3, i16 %14)
  call void @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.4x256b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.128x128b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %51, i32 %0)
  call void @llvm.nvvm.tcgen05.dealloc.cg2(ptr addrspace(6) %51, i32 %0)
  call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
  call void @llvm.nvvm.tcgen05.fence.after.thread.sync()
  %354 = call i32 @llvm.nvvm.tcgen05.ld.16x64b.x1(ptr addrspace(6) %51, i1 false)
  %355 = call <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(ptr addrspace(6) %51, i64 8, i1 true)
  %356 = call <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(ptr addrspace(6) %51, i1 false)
  %357 = call <8 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) %51, i1 false)
  %358 = call <16 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x16(ptr addrspace(6) %51, i1 false)
  %359 = call <32 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x32(ptr addrspace(6) %51, i1 false)
  %360 = call <64 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x64(ptr addrspace(6) %51, i1 false)
  %361 = call <128 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x128(ptr addrspace(6) %51, i1 false)
  call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 2, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, i64 3, <8 x i32> %55, i32 0, i32 1)
  call void @llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, <4 x i32> %56, i32 3, i32 2)
  call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 1, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 2, i32 1)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 2)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 2, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, i64 3, <8 x i32> %55, i32 0, i32 1)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, <4 x i32> %56, i32 3, i32 2)
  call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 1, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, ptr addrspace(6) %58, ptr addrspace(6) %59, i32 2, i32 1)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 2)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 2, i32 0, i32 0)
  call void @llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, i64 %52, i32 3, i32 1, i32 1)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 0, i32 2, i32 2)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 1, i32 3, i32 3)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 2, i32 0, i32 0)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, i64 %52, i32 3, i32 1, i32 1)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 0, i32 2, i32 2)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 1, i32 3, i32 3)
  %362 = and i32 %0, 16383
  %363 = zext i32 %362 to i64
  %364 = shl i64 %363, 0
  %365 = or i64 0, %364
  %366 = and i32 %1, 16383
  %367 = zext i32 %366 to i64
  %368 = shl i64 %367, 16
  %369 = or i64 %365, %368
  %370 = and i32 %17, 16383
  %371 = zext i32 %370 to i64
  %372 = shl i64 %371, 32
  %373 = or i64 %369, %372
  %374 = or i64 %373, 70368744177664
  %375 = zext i8 %10 to i32
  %376 = and i32 %375, 7
  %377 = zext i32 %376 to i64
  %378 = shl i64 %377, 49
  %379 = or i64 %374, %378
  %380 = zext i1 %53 to i32
  %381 = and i32 %380, 1
  %382 = zext i32 %381 to i64
  %383 = shl i64 %382, 52
  %384 = or i64 %379, %383
  %385 = zext i8 %60 to i32
  %386 = and i32 %385, 7
  %387 = zext i32 %386 to i64
  %388 = shl i64 %387, 61
  %389 = or i64 %384, %388
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  call void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %51)
  call void @llvm.nvvm.tcgen05.shift.down.cg2(ptr addrspace(6) %51)
  call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %51, i32 %0, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x32bx2.x2(ptr addrspace(6) %51, i64 8, <2 x i32> %61, i1 true)
  call void @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) %51, <4 x i32> %56, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x256b.x2(ptr addrspace(6) %51, <8 x i32> %55, i1 false)
  call void @llvm.nvvm.tcgen05.st.32x32b.x16(ptr addrspace(6) %51, <16 x i32> %62, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x32(ptr addrspace(6) %51, <32 x i32> %63, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x64(ptr addrspace(6) %51, <64 x i32> %64, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x128(ptr addrspace(6) %51, <128 x i32> %65, i1 false)
  call void @llvm.nvvm.tcgen05.wait.ld()
  call void @llvm.nvvm.tcgen05.wait.st()
  %390 = call i1 @llvm.nvvm.vote.any.sync(i32 %0, i1 %53)
  %391 = call i32 @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %53)
  %392 = call i1 @llvm.nvvm.vote.all.sync(i32 %0, i1 %53)
  %393 = call i1 @llvm.nvvm.vote.uni.sync(i32 %0, i1 %53)
  call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
  call void @llvm.nvvm.wgmma.fence.sync.aligned()
  call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 1)
  %394 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p3(ptr addrspace(3) %3, i32 %0)
  %395 = call double @llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p3(ptr addrspace(3) %3, i32 %0)
  %396 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p3(ptr addrspace(3) %3, i32 %0)
  %397 = call { i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p3(ptr addrspace(3) %3, i32 %0)
  %398 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p3(ptr addrspace(3) %3, i32 %0)
  %399 = call { i32, i32 } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p3(ptr addrspace(3) %3, i32 %0)
  %400 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3(ptr addrspace(3) %3, i32 %0)
  %401 = call { i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p3(ptr addrspace(3) %3, i32 %0)
  %402 = call { double, double } @llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p3(ptr addrspace(3) %3, i32 %0)
  %403 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, <2 x half> %72, <2 x half> %73, <2 x half> %74, <2 x half> %75)
  %404 = call { double, double } @llvm.nvvm.wmma.m8n8k4.mma.row.row.f64(double %76, double %77, double %78, double %79)
  %405 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  %406 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.mma.col.col.s8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35)
  %407 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k16.mma.col.col.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34)
  %408 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  call void @llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p3(ptr addrspace(3) %3, <2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, i32 %0)
  call void @llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p3(ptr addrspace(3) %3, double %76, double %77, i32 %0)
  call void @llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p3(ptr addrspace(3) %3, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48, i32 %0)
  call void @llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p3(ptr addrspace(3) %3, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31)
  call void @llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p3(ptr addrspace(3) %3, <2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, i32 %0)
  ret void
}

define void @custom(i32 %0, i32 %1, i128 %2, ptr addrspace(3) %3, ptr addrspace(3) %4, <2 x bfloat> %5, <2 x half> %6, float %7, float %8, <4 x float> %9, i8 %10, <2 x i8> %11, ptr addrspace(1) %12, i64 %13, i16 %14, ptr addrspace(7) %15, ptr %16, i32 %17, i32 %18, i32 %19, i16 %20, i16 %21, <2 x i16> %22, <4 x i8> %23, <4 x i8> %24, i32 %25, float %26, float %27, i32 %28, i32 %29, i16 %30, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, float %45, float %46, float %47, float %48, ptr addrspace(5) %49, ptr addrspace(4) %50, ptr addrspace(6) %51, i64 %52, i1 %53, ptr addrspace(6) %54, <8 x i32> %55, <4 x i32> %56, ptr addrspace(6) %57, ptr addrspace(6) %58, ptr addrspace(6) %59, i8 %60, <2 x i32> %61, <16 x i32> %62, <32 x i32> %63, <64 x i32> %64, <128 x i32> %65, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, <2 x half> %72, <2 x half> %73, <2 x half> %74, <2 x half> %75, double %76, double %77, double %78, double %79) {
  call void @llvm.nvvm.bar.warp.sync(i32 %0)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %81 = icmp ne i32 %0, 0
  %82 = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %81)
  call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %0, i32 %1)
  %83 = icmp ne i32 %0, 0
  %84 = call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %83)
  %85 = zext i1 %84 to i32
  %86 = icmp ne i32 %0, 0
  %87 = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %86)
  %88 = zext i1 %87 to i32
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.debugtrap()
  call void @llvm.nvvm.barrier.cluster.arrive()
  call void @llvm.nvvm.barrier.cluster.arrive.aligned()
  call void @llvm.nvvm.barrier.cluster.arrive.relaxed()
  call void @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned()
  call void @llvm.nvvm.barrier.cluster.wait()
  call void @llvm.nvvm.barrier.cluster.wait.aligned()
  %89 = call i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %2)
  %90 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x(i128 %2)
  %91 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %2)
  %92 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z(i128 %2)
  call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %3, ptr addrspace(3) %4)
  call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %3, ptr addrspace(3) %4)
  %93 = call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rp(<2 x bfloat> %5)
  %94 = call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite(<2 x bfloat> %5)
  %95 = bitcast i16 %94 to <2 x i8>
  %96 = call i16 @llvm.nvvm.f16x2.to.e4m3x2.rn(<2 x half> %6)
  %97 = call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn.relu(<2 x half> %6)
  %98 = bitcast i16 %97 to <2 x i8>
  %99 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float %7, float %8)
  %100 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float %7, float %8, i32 %0)
  %101 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz(float %7, float %8)
  %102 = call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %7, float %8)
  %103 = call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float %7, float %8, i32 %0)
  %104 = call <2 x half> @llvm.nvvm.ff2f16x2.rz(float %7, float %8)
  %105 = call i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %7, float %8)
  %106 = trunc i16 %105 to i8
  %107 = call i16 @llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite(float %7, float %8)
  %108 = trunc i16 %107 to i8
  %109 = call i16 @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float %7, float %8)
  %110 = call i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %7, float %8)
  %111 = bitcast i16 %110 to <2 x i8>
  %112 = call i16 @llvm.nvvm.ff.to.e4m3x2.rn(float %7, float %8)
  %113 = call i16 @llvm.nvvm.ff.to.ue8m0x2.rp(float %7, float %8)
  %114 = bitcast i16 %113 to <2 x i8>
  %115 = call i16 @llvm.nvvm.ff.to.e5m2x2.rn.relu(float %7, float %8)
  %116 = call i16 @llvm.nvvm.ff.to.ue8m0x2.rz(float %7, float %8)
  %117 = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %9, i32 %0)
  %118 = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %119 = call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float> %9, i32 %0)
  %120 = call <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %121 = call <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float> %9, i32 %0)
  %122 = call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float> %9, i32 %0)
  %123 = zext i8 %10 to i16
  %124 = call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %123)
  %125 = zext i8 %10 to i16
  %126 = call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn.relu(i16 %125)
  %127 = bitcast <2 x i8> %11 to i16
  %128 = call <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn(i16 %127)
  %129 = bitcast <2 x i8> %11 to i16
  %130 = call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn.relu(i16 %129)
  %131 = bitcast <2 x i8> %11 to i16
  %132 = call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %131)
  %133 = bitcast <2 x i8> %11 to i16
  %134 = call <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn(i16 %133)
  %135 = bitcast <2 x i8> %11 to i16
  %136 = call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn.relu(i16 %135)
  %137 = call i32 @llvm.nvvm.f2tf32.rn(float %7)
  %138 = call i32 @llvm.nvvm.f2tf32.rz.relu.satfinite(float %7)
  %139 = call i32 @llvm.nvvm.f2tf32.rna(float %7)
  call void @llvm.nvvm.cp.async.bulk.commit.group()
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %12, ptr addrspace(3) %3, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %12, ptr addrspace(3) %3, i32 %0, i64 %13, i1 true, i16 %14)
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %12, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %12, i32 %0, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr addrspace(1) %12, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr addrspace(1) %12, i32 %0, i16 %14, i64 %13, i1 true, i1 true)
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %15, ptr addrspace(3) %4, ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d(ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d(ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i16 %14, i16 %20, i16 %21, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i64 %13, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d(ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d(ptr addrspace(3) %3, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 %13, i1 true, i1 true, i32 1)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d(ptr addrspace(7) %15, ptr addrspace(3) %3, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i16 %14, i16 %20, i16 0, i64 0, i1 false, i1 false, i32 2)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i16 %14, i16 %20, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d(ptr addrspace(3) %3, ptr addrspace(3) %4, ptr %16, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i16 %14, i16 %20, i16 %21, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.wait.group(i32 1)
  call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 1)
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.mbarrier.arrive(ptr %16)
  call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %3)
  call void @llvm.nvvm.cp.async.mbarrier.arrive(ptr %16)
  call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %3, ptr addrspace(1) %12)
  call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %3, ptr addrspace(1) %12, i32 %0)
  call void @llvm.nvvm.cp.async.ca.shared.global.8(ptr addrspace(3) %3, ptr addrspace(1) %12)
  call void @llvm.nvvm.cp.async.wait.group(i32 1)
  %140 = bitcast <2 x i16> %22 to i32
  %141 = bitcast <4 x i8> %23 to i32
  %142 = call i32 @llvm.nvvm.idp2a.s.s(i32 %140, i32 %141, i1 true, i32 %0)
  %143 = bitcast <2 x i16> %22 to i32
  %144 = bitcast <4 x i8> %23 to i32
  %145 = call i32 @llvm.nvvm.idp2a.u.u(i32 %143, i32 %144, i1 false, i32 %0)
  %146 = bitcast <4 x i8> %23 to i32
  %147 = bitcast <4 x i8> %24 to i32
  %148 = call i32 @llvm.nvvm.idp4a.s.s(i32 %146, i32 %147, i32 %0)
  %149 = bitcast <4 x i8> %23 to i32
  %150 = bitcast <4 x i8> %24 to i32
  %151 = call i32 @llvm.nvvm.idp4a.u.u(i32 %149, i32 %150, i32 %0)
  %152 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  %153 = extractvalue { i32, i1 } %152, 1
  %154 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 %0)
  %155 = extractvalue { i32, i1 } %154, 1
  call void @llvm.nvvm.exit()
  call void @llvm.nvvm.fence.mbarrier_init.release.cluster()
  call void @llvm.nvvm.fence.proxy.alias()
  call void @llvm.nvvm.fence.proxy.async.shared_cta()
  call void @llvm.nvvm.fence.proxy.async()
  call void @llvm.nvvm.fence.proxy.async.global()
  call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr %16, i32 128)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
  call void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
  call void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  call void @llvm.nvvm.fence.sc.cluster()
  call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  call void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  call void @llvm.nvvm.griddepcontrol.wait()
  call void @llvm.nvvm.griddepcontrol.launch.dependents()
  %156 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p3(ptr addrspace(3) %3)
  %157 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p3(ptr addrspace(3) %3)
  %158 = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %3)
  %159 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p3(ptr addrspace(3) %3)
  %160 = call ptr @llvm.nvvm.mapa(ptr %16, i32 %0)
  %161 = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %3, i32 %0)
  %162 = call i32 @llvm.nvvm.match.any.sync.i32(i32 %0, i32 %1)
  %163 = call { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %0, i64 %13)
  %164 = addrspacecast ptr %16 to ptr addrspace(3)
  %165 = call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %164)
  %166 = call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(ptr addrspace(7) %15, i32 1)
  %167 = addrspacecast ptr %16 to ptr addrspace(3)
  %168 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %167, i32 %0)
  %169 = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %15, i32 %0)
  %170 = call i64 @llvm.nvvm.mbarrier.arrive.noComplete(ptr %16, i32 %0)
  %171 = call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %3, i32 %0)
  %172 = addrspacecast ptr %16 to ptr addrspace(3)
  %173 = call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %172, i32 1)
  %174 = call i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster(ptr addrspace(7) %15, i32 1)
  %175 = addrspacecast ptr %16 to ptr addrspace(3)
  %176 = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(ptr addrspace(3) %175, i32 %0)
  %177 = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %15, i32 %0)
  %178 = call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %16, i32 %0)
  %179 = call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete.shared(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %15, i32 %0)
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(ptr addrspace(7) %15, i32 %0)
  call void @llvm.nvvm.mbarrier.init(ptr %16, i32 %0)
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.mbarrier.inval(ptr %16)
  call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %3)
  %180 = addrspacecast ptr %16 to ptr addrspace(3)
  %181 = call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) %180, i32 %0)
  %182 = call i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i64 %13)
  %183 = addrspacecast ptr %16 to ptr addrspace(3)
  %184 = call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(ptr addrspace(3) %183, i32 %0)
  %185 = call i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta(ptr addrspace(3) %3, i64 %13, i32 %0)
  call void @llvm.nvvm.membar.cta()
  call void @llvm.nvvm.fence.sc.cluster()
  call void @llvm.nvvm.membar.gl()
  call void @llvm.nvvm.membar.sys()
  %186 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %187 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %188 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %189 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %190 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %191 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %192 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27, i32 %28, i16 %14, i16 %20, i32 %29, i16 %21, i16 %30)
  %193 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %194 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %195 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %196 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %197 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %198 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, i32 %31, i32 0, i32 %32, i16 %14, i16 %20, i32 %33, i16 %21, i16 %30)
  %199 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.s4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %200 = call { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16(i32 %0, i32 %1, i32 %17, i32 %18, float %7, float %8, float %26, float %27, i32 %19, i32 0)
  %201 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, i32 %0, i32 0)
  %202 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %203 = call { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k8.row.col.tf32(i32 %0, i32 %1, i32 %17, i32 %18, float %7, float %8, float %26, float %27, i32 %19, i32 0)
  %204 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35, i32 0)
  %205 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, i32 %0, i32 0)
  %206 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 0)
  %207 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %208 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.mma.m8n8k4.col.row.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42)
  %209 = call { float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.bf16(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, float %7, float %8, float %26, float %27)
  %210 = call { i32, i32 } @llvm.nvvm.mma.m8n8k16.row.col.s8(i32 %0, i32 %1, i32 %17, i32 %18)
  %211 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %212 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k8.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39)
  %213 = call { float, float, float, float } @llvm.nvvm.mma.m16n8k4.row.col.tf32(i32 %0, i32 %1, i32 %17, float %7, float %8, float %26, float %27)
  %214 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32)
  %215 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28)
  %216 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.mma.m8n8k4.col.col.f32.f32(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  %217 = call { i32, i32, i32, i32 } @llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32)
  %218 = call { i32, i32 } @llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1(i32 %0, i32 %1, i32 %17, i32 %18)
  %219 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k16.row.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42)
  %220 = call { i32, i32 } @llvm.nvvm.mma.m8n8k32.row.col.s4(i32 %0, i32 %1, i32 %17, i32 %18)
  call void @llvm.nvvm.nanosleep(i32 %0)
  call void @llvm.nvvm.pm.event.mask(i16 4)
  call void @llvm.nvvm.pm.event.mask(i16 -3)
  call void @llvm.nvvm.prefetch.tensormap.p0(ptr %16)
  call void @llvm.nvvm.prefetch.global.L2.evict.normal(ptr addrspace(1) %12)
  %221 = addrspacecast ptr %16 to ptr addrspace(101)
  call void @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %221)
  call void @llvm.nvvm.prefetch.local.L1(ptr addrspace(5) %49)
  call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %12)
  call void @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %50)
  %222 = call i32 @llvm.nvvm.prmt.rc8(i32 %0, i32 %1)
  %223 = call i32 @llvm.nvvm.prmt(i32 %0, i32 %1, i32 %17)
  %224 = call i32 @llvm.nvvm.prmt.ecl(i32 %0, i32 %1)
  %225 = call i32 @llvm.nvvm.prmt.ecr(i32 %0, i32 %1)
  %226 = call i32 @llvm.nvvm.prmt.rc16(i32 %0, i32 %1)
  %227 = call i32 @llvm.nvvm.prmt.f4e(i32 %0, i32 %1, i32 %17)
  %228 = call i32 @llvm.nvvm.prmt.b4e(i32 %0, i32 %1, i32 %17)
  %229 = call float @llvm.nvvm.rcp.approx.ftz.f(float %7)
  %230 = call i32 @llvm.nvvm.read.ptx.sreg.aggr_smem_size()
  %231 = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %232 = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  %233 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %234 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %235 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %236 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %237 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z()
  %238 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z()
  %239 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %240 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %241 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %242 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %243 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %244 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %245 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  %246 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  %247 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %248 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %249 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  %250 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  %251 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.y()
  %252 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.y()
  %253 = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %254 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %255 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %256 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %257 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %258 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %259 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %260 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %261 = call i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
  %262 = call i32 @llvm.nvvm.read.ptx.sreg.envreg0()
  %263 = call i32 @llvm.nvvm.read.ptx.sreg.envreg1()
  %264 = call i32 @llvm.nvvm.read.ptx.sreg.envreg10()
  %265 = call i32 @llvm.nvvm.read.ptx.sreg.envreg11()
  %266 = call i32 @llvm.nvvm.read.ptx.sreg.envreg12()
  %267 = call i32 @llvm.nvvm.read.ptx.sreg.envreg13()
  %268 = call i32 @llvm.nvvm.read.ptx.sreg.envreg14()
  %269 = call i32 @llvm.nvvm.read.ptx.sreg.envreg15()
  %270 = call i32 @llvm.nvvm.read.ptx.sreg.envreg16()
  %271 = call i32 @llvm.nvvm.read.ptx.sreg.envreg17()
  %272 = call i32 @llvm.nvvm.read.ptx.sreg.envreg18()
  %273 = call i32 @llvm.nvvm.read.ptx.sreg.envreg19()
  %274 = call i32 @llvm.nvvm.read.ptx.sreg.envreg2()
  %275 = call i32 @llvm.nvvm.read.ptx.sreg.envreg20()
  %276 = call i32 @llvm.nvvm.read.ptx.sreg.envreg21()
  %277 = call i32 @llvm.nvvm.read.ptx.sreg.envreg22()
  %278 = call i32 @llvm.nvvm.read.ptx.sreg.envreg23()
  %279 = call i32 @llvm.nvvm.read.ptx.sreg.envreg24()
  %280 = call i32 @llvm.nvvm.read.ptx.sreg.envreg25()
  %281 = call i32 @llvm.nvvm.read.ptx.sreg.envreg26()
  %282 = call i32 @llvm.nvvm.read.ptx.sreg.envreg27()
  %283 = call i32 @llvm.nvvm.read.ptx.sreg.envreg28()
  %284 = call i32 @llvm.nvvm.read.ptx.sreg.envreg29()
  %285 = call i32 @llvm.nvvm.read.ptx.sreg.envreg3()
  %286 = call i32 @llvm.nvvm.read.ptx.sreg.envreg30()
  %287 = call i32 @llvm.nvvm.read.ptx.sreg.envreg31()
  %288 = call i32 @llvm.nvvm.read.ptx.sreg.envreg4()
  %289 = call i32 @llvm.nvvm.read.ptx.sreg.envreg5()
  %290 = call i32 @llvm.nvvm.read.ptx.sreg.envreg6()
  %291 = call i32 @llvm.nvvm.read.ptx.sreg.envreg7()
  %292 = call i32 @llvm.nvvm.read.ptx.sreg.envreg8()
  %293 = call i32 @llvm.nvvm.read.ptx.sreg.envreg9()
  %294 = call i64 @llvm.nvvm.read.ptx.sreg.globaltimer()
  %295 = call i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
  %296 = call i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %297 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %298 = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %299 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %300 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %301 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge()
  %302 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  %303 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
  %304 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %305 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.x()
  %306 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.x()
  %307 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.y()
  %308 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.y()
  %309 = call i32 @llvm.nvvm.read.ptx.sreg.nclusterid.z()
  %310 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.z()
  %311 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %312 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %313 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %314 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %315 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %316 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %317 = call i32 @llvm.nvvm.read.ptx.sreg.nsmid()
  %318 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nsmid()
  %319 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %320 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %321 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %322 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %323 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %324 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %325 = call i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
  %326 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
  %327 = call i32 @llvm.nvvm.read.ptx.sreg.smid()
  %328 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.smid()
  %329 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %330 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %331 = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %332 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %333 = call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %334 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %335 = call i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %336 = call i32 @llvm.nvvm.read.ptx.sreg.warpid()
  %337 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.warpid()
  %338 = call i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  %339 = call range(i32 1, 33) i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  %340 = call i32 @llvm.nvvm.redux.sync.add(i32 %0, i32 %1)
  %341 = call float @llvm.nvvm.redux.sync.fmin.abs.NaN(float %7, i32 %0)
  %342 = call i32 @llvm.nvvm.redux.sync.and(i32 %0, i32 %1)
  %343 = call i32 @llvm.nvvm.redux.sync.max(i32 %0, i32 %1)
  %344 = call i32 @llvm.nvvm.redux.sync.min(i32 %0, i32 %1)
  %345 = call i32 @llvm.nvvm.redux.sync.or(i32 %0, i32 %1)
  %346 = call i32 @llvm.nvvm.redux.sync.umax(i32 %0, i32 %1)
  %347 = call i32 @llvm.nvvm.redux.sync.umin(i32 %0, i32 %1)
  %348 = call i32 @llvm.nvvm.redux.sync.xor(i32 %0, i32 %1)
  %349 = call float @llvm.nvvm.redux.sync.fmax(float %7, i32 %0)
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 40)
  %350 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %17, i32 %18)
  %351 = call { float, i1 } @llvm.nvvm.shfl.sync.up.f32p(i32 %0, float %7, i32 %1, i32 %17)
  %352 = call { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32 %0, i32 %1, i32 %17, i32 %18)
  %353 = call float @llvm.nvvm.shfl.sync.idx.f32(i32 %0, float %7, i32 %1, i32 %17)
  call void @llvm.nvvm.st.bulk(ptr %16, i64 %13, i64 0)
  call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %3, i64 %13, i64 0)
  call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p3(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) %3, i32 %0, i32 %1)
  call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p3(ptr addrspace(3) %3, i32 %0, i32 %1, i32 %17, i32 %18)
  call void @llvm.nvvm.tcgen05.alloc.cg1(ptr %16, i32 %0)
  call void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %3, i32 %0)
  call void @llvm.nvvm.tcgen05.commit.cg1(ptr %16)
  call void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) %3, i16 %14)
  call void @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.4x256b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.128x128b.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1(ptr addrspace(6) %51, i64 %13)
  call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %51, i32 %0)
  call void @llvm.nvvm.tcgen05.dealloc.cg2(ptr addrspace(6) %51, i32 %0)
  call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
  call void @llvm.nvvm.tcgen05.fence.after.thread.sync()
  %354 = call i32 @llvm.nvvm.tcgen05.ld.16x64b.x1(ptr addrspace(6) %51, i1 false)
  %355 = call <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(ptr addrspace(6) %51, i64 8, i1 true)
  %356 = call <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(ptr addrspace(6) %51, i1 false)
  %357 = call <8 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) %51, i1 false)
  %358 = call <16 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x16(ptr addrspace(6) %51, i1 false)
  %359 = call <32 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x32(ptr addrspace(6) %51, i1 false)
  %360 = call <64 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x64(ptr addrspace(6) %51, i1 false)
  %361 = call <128 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x128(ptr addrspace(6) %51, i1 false)
  call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 2, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, i64 3, <8 x i32> %55, i32 0, i32 1)
  call void @llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, <4 x i32> %56, i32 3, i32 2)
  call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 1, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 2, i32 1)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 2)
  call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 2, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, i64 3, <8 x i32> %55, i32 0, i32 1)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, <4 x i32> %56, i32 3, i32 2)
  call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 1, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 0)
  call void @llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, ptr addrspace(6) %58, ptr addrspace(6) %59, i32 2, i32 1)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 2)
  call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, ptr addrspace(6) %57, ptr addrspace(6) %58, i32 1, i32 3)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 2, i32 0, i32 0)
  call void @llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, i64 %52, i32 3, i32 1, i32 1)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 0, i32 2, i32 2)
  call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, i32 1, i32 3, i32 3)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 2, i32 0, i32 0)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask(ptr addrspace(6) %51, ptr addrspace(6) %54, i64 %13, i32 %0, i1 %53, ptr addrspace(6) %57, i64 %52, i32 3, i32 1, i32 1)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 0, i32 2, i32 2)
  call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %51, i64 %13, i64 %52, i32 %0, i1 %53, ptr addrspace(6) %54, i32 1, i32 3, i32 3)
  %362 = and i32 %0, 16383
  %363 = zext i32 %362 to i64
  %364 = shl i64 %363, 0
  %365 = or i64 0, %364
  %366 = and i32 %1, 16383
  %367 = zext i32 %366 to i64
  %368 = shl i64 %367, 16
  %369 = or i64 %365, %368
  %370 = and i32 %17, 16383
  %371 = zext i32 %370 to i64
  %372 = shl i64 %371, 32
  %373 = or i64 %369, %372
  %374 = or i64 %373, 70368744177664
  %375 = zext i8 %10 to i32
  %376 = and i32 %375, 7
  %377 = zext i32 %376 to i64
  %378 = shl i64 %377, 49
  %379 = or i64 %374, %378
  %380 = zext i1 %53 to i32
  %381 = and i32 %380, 1
  %382 = zext i32 %381 to i64
  %383 = shl i64 %382, 52
  %384 = or i64 %379, %383
  %385 = zext i8 %60 to i32
  %386 = and i32 %385, 7
  %387 = zext i32 %386 to i64
  %388 = shl i64 %387, 61
  %389 = or i64 %384, %388
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  call void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %51)
  call void @llvm.nvvm.tcgen05.shift.down.cg2(ptr addrspace(6) %51)
  call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %51, i32 %0, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x32bx2.x2(ptr addrspace(6) %51, i64 8, <2 x i32> %61, i1 true)
  call void @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) %51, <4 x i32> %56, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x256b.x2(ptr addrspace(6) %51, <8 x i32> %55, i1 false)
  call void @llvm.nvvm.tcgen05.st.32x32b.x16(ptr addrspace(6) %51, <16 x i32> %62, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x32(ptr addrspace(6) %51, <32 x i32> %63, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x64(ptr addrspace(6) %51, <64 x i32> %64, i1 false)
  call void @llvm.nvvm.tcgen05.st.16x64b.x128(ptr addrspace(6) %51, <128 x i32> %65, i1 false)
  call void @llvm.nvvm.tcgen05.wait.ld()
  call void @llvm.nvvm.tcgen05.wait.st()
  %390 = call i1 @llvm.nvvm.vote.any.sync(i32 %0, i1 %53)
  %391 = call i32 @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %53)
  %392 = call i1 @llvm.nvvm.vote.all.sync(i32 %0, i1 %53)
  %393 = call i1 @llvm.nvvm.vote.uni.sync(i32 %0, i1 %53)
  call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
  call void @llvm.nvvm.wgmma.fence.sync.aligned()
  call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 1)
  %394 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p3(ptr addrspace(3) %3, i32 %0)
  %395 = call double @llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p3(ptr addrspace(3) %3, i32 %0)
  %396 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p3(ptr addrspace(3) %3, i32 %0)
  %397 = call { i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p3(ptr addrspace(3) %3, i32 %0)
  %398 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p3(ptr addrspace(3) %3, i32 %0)
  %399 = call { i32, i32 } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p3(ptr addrspace(3) %3, i32 %0)
  %400 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3(ptr addrspace(3) %3, i32 %0)
  %401 = call { i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p3(ptr addrspace(3) %3, i32 %0)
  %402 = call { double, double } @llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p3(ptr addrspace(3) %3, i32 %0)
  %403 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, <2 x half> %72, <2 x half> %73, <2 x half> %74, <2 x half> %75)
  %404 = call { double, double } @llvm.nvvm.wmma.m8n8k4.mma.row.row.f64(double %76, double %77, double %78, double %79)
  %405 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  %406 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.mma.col.col.s8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34, i32 %35)
  %407 = call { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k16.mma.col.col.u8(i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31, i32 %32, i32 %33, i32 %34)
  %408 = call { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32(<2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, <2 x half> %39, <2 x half> %40, <2 x half> %41, <2 x half> %42, <2 x half> %43, <2 x half> %44, <2 x half> %66, <2 x half> %67, <2 x half> %68, <2 x half> %69, <2 x half> %70, <2 x half> %71, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48)
  call void @llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p3(ptr addrspace(3) %3, <2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, i32 %0)
  call void @llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p3(ptr addrspace(3) %3, double %76, double %77, i32 %0)
  call void @llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p3(ptr addrspace(3) %3, float %7, float %8, float %26, float %27, float %45, float %46, float %47, float %48, i32 %0)
  call void @llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p3(ptr addrspace(3) %3, i32 %0, i32 %1, i32 %17, i32 %18, i32 %19, i32 %25, i32 %28, i32 %29, i32 %31)
  call void @llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p3(ptr addrspace(3) %3, <2 x half> %6, <2 x half> %36, <2 x half> %37, <2 x half> %38, i32 %0)
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.bar.warp.sync(i32) #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #0

; Function Attrs: convergent nocallback nounwind
declare i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32, i1) #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.count(i32, i32) #0

; Function Attrs: convergent nocallback nounwind
declare i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32, i1) #0

; Function Attrs: convergent nocallback nounwind
declare i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32, i1) #0

; Function Attrs: nounwind
declare void @llvm.debugtrap() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.arrive() #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.arrive.aligned() #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.arrive.relaxed() #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned() #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.wait() #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cluster.wait.aligned() #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x(i128) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z(i128) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3), ptr addrspace(3)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3), ptr addrspace(3)) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rp(<2 x bfloat>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite(<2 x bfloat>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.f16x2.to.e4m3x2.rn(<2 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.f16x2.to.e5m2x2.rn.relu(<2 x half>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float, float, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.ff2f16x2.rn(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float, float, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.ff2f16x2.rz(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e4m3x2.rn(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.ue8m0x2.rp(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.e5m2x2.rn.relu(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.ff.to.ue8m0x2.rz(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float>, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn.relu(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn.relu(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn.relu(i16) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.f2tf32.rn(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.f2tf32.rz.relu.satfinite(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.f2tf32.rna(float) #2

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.bulk.commit.group() #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) writeonly, ptr addrspace(3) readonly, i32, i64, i1 immarg) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) writeonly, ptr addrspace(3) readonly, i32, i64, i1 immarg, i16) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) readonly captures(none), i32, i64, i1 immarg) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) writeonly, ptr addrspace(3), ptr addrspace(1) readonly, i32, i64, i1 immarg) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) writeonly, ptr addrspace(3), ptr addrspace(1) readonly, i32, i16, i64, i1 immarg, i1 immarg) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) writeonly, ptr addrspace(3), ptr addrspace(3) readonly, i32) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) readonly, ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d(ptr readonly, i32, i32, i32, i16, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d(ptr readonly, i32, i32, i32, i32, i16, i16, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr readonly, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr readonly, i32, i32, i32, i16, i16, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d(ptr readonly, i32, i32, i32, i32, i32, i16, i16, i16, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d(ptr addrspace(3) readonly, ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d(ptr addrspace(3) readonly, ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.1d(ptr addrspace(3) readonly, ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.1d(ptr addrspace(3) readonly, ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d(ptr addrspace(3) readonly, ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d(ptr addrspace(3) writeonly, ptr addrspace(3), ptr readonly, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i32, i16, i16, i64, i1 immarg, i1 immarg, i32 immarg range(i32 0, 3)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d(ptr addrspace(7) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i32, i32, i16, i16, i16, i64, i1 immarg, i1 immarg, i32 immarg range(i32 0, 3)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d(ptr addrspace(3) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(ptr addrspace(3) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d(ptr addrspace(3) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i32, i16, i16, i64, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d(ptr addrspace(3) writeonly, ptr addrspace(3), ptr readonly, i32, i32, i32, i32, i32, i16, i16, i16, i64, i1 immarg) #5

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.bulk.wait.group(i32 immarg) #1

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 immarg) #1

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.commit.group() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.cp.async.mbarrier.arrive(ptr) #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3)) #0

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly) #6

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly, i32) #6

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.ca.shared.global.8(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly) #6

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.wait.group(i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.idp2a.s.s(i32, i32, i1 immarg, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.idp2a.u.u(i32, i32, i1 immarg, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.idp4a.s.s(i32, i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.idp4a.u.u(i32, i32, i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare { i32, i1 } @llvm.nvvm.elect.sync(i32) #7

; Function Attrs: convergent noreturn nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.exit() #8

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.mbarrier_init.release.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.alias() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async.shared_cta() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async.global() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async.shared_cluster() #9

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(ptr, i32 immarg range(i32 128, 129)) #6

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(ptr, i32 immarg range(i32 128, 129)) #6

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr, i32 immarg range(i32 128, 129)) #6

; Function Attrs: nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr, i32 immarg range(i32 128, 129)) #6

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.sc.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster() #9

; Function Attrs: nounwind
declare void @llvm.nvvm.griddepcontrol.wait() #1

; Function Attrs: nounwind
declare void @llvm.nvvm.griddepcontrol.launch.dependents() #1

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p3(ptr addrspace(3) readonly captures(none)) #10

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p3(ptr addrspace(3) readonly captures(none)) #10

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) readonly captures(none)) #10

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p3(ptr addrspace(3) readonly captures(none)) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.nvvm.mapa(ptr captures(none), i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) captures(none), i32) #2

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.match.any.sync.i32(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32, i64) #11

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3)) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(ptr addrspace(7), i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster(ptr addrspace(7), i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.noComplete(ptr, i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster(ptr addrspace(7), i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7), i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr, i32) #0

; Function Attrs: convergent nocallback nounwind
declare i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete.shared(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7), i32) #12

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3), i32) #12

; Function Attrs: convergent nocallback nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(ptr addrspace(7), i32) #12

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.init(ptr, i32) #0

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.mbarrier.inval(ptr writeonly captures(none)) #13

; Function Attrs: convergent nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) writeonly captures(none)) #13

; Function Attrs: convergent nocallback nounwind
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) captures(none), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(ptr addrspace(3) captures(none), i64) #10

; Function Attrs: convergent nocallback nounwind
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(ptr addrspace(3) captures(none), i32) #0

; Function Attrs: convergent nocallback nounwind memory(argmem: read)
declare i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta(ptr addrspace(3) captures(none), i64, i32) #10

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.cta() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.gl() #9

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.sys() #9

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 1), i32, i16, i16, i32, i16, i16) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.s4(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 immarg range(i32 0, 1)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16(i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 4)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, i32, i32 immarg range(i32 0, 2)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 immarg range(i32 0, 1)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k8.row.col.tf32(i32, i32, i32, i32, float, float, float, float, i32, i32 immarg range(i32 0, 4)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 immarg range(i32 0, 1)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, i32, i32 immarg range(i32 0, 4)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 immarg range(i32 0, 2)) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1(i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.mma.m8n8k4.col.row.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.bf16(i32, i32, i32, i32, i32, i32, float, float, float, float) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32 } @llvm.nvvm.mma.m8n8k16.row.col.s8(i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4(i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k8.row.col.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float } @llvm.nvvm.mma.m16n8k4.row.col.tf32(i32, i32, i32, float, float, float, float) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8(i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float, float, float, float, float } @llvm.nvvm.mma.m8n8k4.col.col.f32.f32(<2 x half>, <2 x half>, <2 x half>, <2 x half>, float, float, float, float, float, float, float, float) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32 } @llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32 } @llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1(i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k16.row.col.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32 } @llvm.nvvm.mma.m8n8k32.row.col.s4(i32, i32, i32, i32) #14

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.nanosleep(i32) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.pm.event.mask(i16 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.tensormap.p0(ptr readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.global.L2.evict.normal(ptr addrspace(1) readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.local.L1(ptr addrspace(5) readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) readonly captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.rc8(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt(i32, i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.ecl(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.ecr(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.rc16(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.f4e(i32, i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.prmt.b4e(i32, i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.rcp.approx.ftz.f(float) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.aggr_smem_size() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.clock() #16

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare noundef i64 @llvm.nvvm.read.ptx.sreg.clock64() #16

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.clusterid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.clusterid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.clusterid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg0() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg1() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg10() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg11() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg12() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg13() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg14() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg15() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg16() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg17() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg18() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg19() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg2() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg20() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg21() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg22() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg23() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg24() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg25() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg26() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg27() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg28() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg29() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg3() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg30() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg31() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg4() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg5() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg6() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg7() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg8() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.envreg9() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare noundef i64 @llvm.nvvm.read.ptx.sreg.globaltimer() #16

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo() #16

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.gridid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.le() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nclusterid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nsmid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nwarpid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.smid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.total_smem_size() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.warpid() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 32, 33) i32 @llvm.nvvm.read.ptx.sreg.warpsize() #2

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.add(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare float @llvm.nvvm.redux.sync.fmin.abs.NaN(float, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.and(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.max(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.min(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.or(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.umax(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.umin(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.redux.sync.xor(i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare float @llvm.nvvm.redux.sync.fmax(float, i32) #11

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 immarg range(i32 24, 257)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 immarg range(i32 24, 257)) #5

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare { float, i1 } @llvm.nvvm.shfl.sync.up.f32p(i32, float, i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32, i32, i32, i32) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare float @llvm.nvvm.shfl.sync.idx.f32(i32, float, i32, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.st.bulk(ptr writeonly captures(none), i64, i64 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) writeonly captures(none), i64, i64 immarg) #17

; Function Attrs: convergent nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p3(ptr addrspace(3) writeonly captures(none), i32) #13

; Function Attrs: convergent nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) writeonly captures(none), i32, i32) #13

; Function Attrs: convergent nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p3(ptr addrspace(3) writeonly captures(none), i32, i32, i32, i32) #13

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.alloc.cg1(ptr writeonly captures(none), i32) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) writeonly captures(none), i32) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.commit.cg1(ptr captures(none)) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) captures(none), i16) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.4x256b.cg1(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.128x128b.cg1(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1(ptr addrspace(6) captures(none), i64) #18

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) captures(none), i32) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.dealloc.cg2(ptr addrspace(6) captures(none), i32) #19

; Function Attrs: nounwind
declare void @llvm.nvvm.tcgen05.fence.before.thread.sync() #1

; Function Attrs: nounwind
declare void @llvm.nvvm.tcgen05.fence.after.thread.sync() #1

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare i32 @llvm.nvvm.tcgen05.ld.16x64b.x1(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(ptr addrspace(6) captures(none), i64 immarg, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <8 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <16 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x16(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <32 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x32(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <64 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x64(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare <128 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x128(ptr addrspace(6) captures(none), i1 immarg) #19

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) writeonly, i64, i64, i32, i1, i32 immarg range(i32 0, 4), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, i64 immarg range(i64 0, 16), <8 x i32>, i32 immarg range(i32 0, 2), i32 immarg range(i32 0, 2)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1(ptr addrspace(6) writeonly, i64, i64, i32, i1, <4 x i32>, i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), i32 immarg range(i32 0, 4), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, ptr addrspace(6), i64 immarg range(i64 0, 16), <8 x i32>, i32 immarg range(i32 0, 2), i32 immarg range(i32 0, 2)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), <4 x i32>, i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), ptr addrspace(6), ptr addrspace(6), i32 immarg range(i32 1, 3), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) writeonly, i64, i64, i32, i1, i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, i64, i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) writeonly, i64, i64, i32, i1, ptr addrspace(6), i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask(ptr addrspace(6) writeonly, ptr addrspace(6) readonly, i64, i32, i1, ptr addrspace(6), i64, i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4), i32 immarg range(i32 0, 4)) #3

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1() #20

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2() #20

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) captures(none)) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.shift.down.cg2(ptr addrspace(6) captures(none)) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) captures(none), i32, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x32bx2.x2(ptr addrspace(6) captures(none), i64 immarg, <2 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) captures(none), <4 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x256b.x2(ptr addrspace(6) captures(none), <8 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.32x32b.x16(ptr addrspace(6) captures(none), <16 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x64b.x32(ptr addrspace(6) captures(none), <32 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x64b.x64(ptr addrspace(6) captures(none), <64 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(argmem: readwrite)
declare void @llvm.nvvm.tcgen05.st.16x64b.x128(ptr addrspace(6) captures(none), <128 x i32>, i1 immarg) #19

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.wait.ld() #20

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.wait.st() #20

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i1 @llvm.nvvm.vote.any.sync(i32, i1) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i1 @llvm.nvvm.vote.all.sync(i32, i1) #11

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i1 @llvm.nvvm.vote.uni.sync(i32, i1) #11

; Function Attrs: convergent nounwind
declare void @llvm.nvvm.wgmma.commit_group.sync.aligned() #21

; Function Attrs: convergent nounwind
declare void @llvm.nvvm.wgmma.fence.sync.aligned() #21

; Function Attrs: convergent nounwind
declare void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 immarg) #21

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare double @llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { i32, i32 } @llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind willreturn memory(argmem: read)
declare { double, double } @llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p3(ptr addrspace(3) readonly captures(none), i32) #22

; Function Attrs: nocallback nounwind memory(none)
declare { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>) #14

; Function Attrs: nocallback nounwind memory(none)
declare { double, double } @llvm.nvvm.wmma.m8n8k4.mma.row.row.f64(double, double, double, double) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, float, float, float, float) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m32n8k16.mma.col.col.s8(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k16.mma.col.col.u8(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) #14

; Function Attrs: nocallback nounwind memory(none)
declare { float, float, float, float, float, float, float, float } @llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32(<2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, float, float, float, float, float, float, float, float) #14

; Function Attrs: nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p3(ptr addrspace(3) writeonly captures(none), <2 x half>, <2 x half>, <2 x half>, <2 x half>, i32) #23

; Function Attrs: nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p3(ptr addrspace(3) writeonly captures(none), double, double, i32) #23

; Function Attrs: nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p3(ptr addrspace(3) writeonly captures(none), float, float, float, float, float, float, float, float, i32) #23

; Function Attrs: nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p3(ptr addrspace(3) writeonly captures(none), i32, i32, i32, i32, i32, i32, i32, i32, i32) #23

; Function Attrs: nocallback nounwind memory(argmem: write)
declare void @llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p3(ptr addrspace(3) writeonly captures(none), <2 x half>, <2 x half>, <2 x half>, <2 x half>, i32) #23

attributes #0 = { convergent nocallback nounwind }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nounwind memory(argmem: readwrite) }
attributes #7 = { convergent nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { convergent noreturn nounwind memory(inaccessiblemem: readwrite) }
attributes #9 = { nocallback nounwind }
attributes #10 = { convergent nocallback nounwind memory(argmem: read) }
attributes #11 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #12 = { convergent nocallback nounwind memory(argmem: readwrite) }
attributes #13 = { convergent nocallback nounwind memory(argmem: write) }
attributes #14 = { nocallback nounwind memory(none) }
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #16 = { nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #17 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #18 = { convergent nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #19 = { convergent nounwind memory(argmem: readwrite) }
attributes #20 = { convergent nounwind memory(inaccessiblemem: readwrite) }
attributes #21 = { convergent nounwind }
attributes #22 = { nocallback nounwind willreturn memory(argmem: read) }
attributes #23 = { nocallback nounwind memory(argmem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
