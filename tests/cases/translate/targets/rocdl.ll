; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @generic(i1 %0, ptr addrspace(1) %1, ptr addrspace(3) %2, i32 %3, float %4, float %5, <3 x i32> %6, <2 x i32> %7, i32 %8, <16 x float> %9, <16 x float> %10, <2 x half> %11, <2 x i16> %12, <2 x bfloat> %13, float %14, <16 x bfloat> %15, <16 x half> %16, <6 x i32> %17, <32 x bfloat> %18, <32 x half> %19, <8 x bfloat> %20, <8 x half> %21, <8 x float> %22, bfloat %23, half %24, <2 x float> %25, <32 x float> %26, i64 %27, ptr %28, <4 x float> %29, <4 x float> %30, <4 x float> %31, ptr addrspace(3) %32, i16 %33, <4 x i16> %34, <4 x i16> %35, <4 x half> %36, <4 x half> %37, <2 x i16> %38, <8 x bfloat> %39, i64 %40, <8 x half> %41, <2 x float> %42, double %43, double %44, <4 x double> %45, double %46, <4 x i32> %47, <16 x i32> %48, <4 x i32> %49, <4 x i32> %50, <32 x i32> %51, <8 x i32> %52, <8 x i32> %53, i32 %54, i32 %55, <2 x i32> %56, ptr addrspace(8) %57, <8 x i16> %58, bfloat %59, bfloat %60, <4 x bfloat> %61, <4 x bfloat> %62, half %63, half %64, <16 x i32> %65) {
  %67 = call i32 @llvm.amdgcn.ballot.i32(i1 %0)
  %68 = call i64 @llvm.amdgcn.ballot.i64(i1 %0)
  %69 = call <2 x i32> @llvm.amdgcn.ballot.v2i32(i1 %0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %70 = call i32 @llvm.amdgcn.cluster.id.x()
  %71 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.x()
  %72 = call i32 @llvm.amdgcn.cluster.id.y()
  %73 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.y()
  %74 = call i32 @llvm.amdgcn.cluster.id.z()
  %75 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.z()
  call void @llvm.amdgcn.cluster.load.async.to.lds.b128(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b64(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b8(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  %76 = call float @llvm.amdgcn.cos.f32(float %4)
  %77 = call float @llvm.amdgcn.cvt.f32.bf8(i32 %3, i32 1)
  %78 = call float @llvm.amdgcn.cvt.f32.fp8(i32 %3, i32 1)
  %79 = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %4, float %5, i32 %3, i1 true)
  %80 = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %4, float %5, i32 %3, i1 false)
  %81 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %3, i1 true)
  %82 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %3, i1 false)
  %83 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %3, i1 true)
  %84 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %3, i1 false)
  %85 = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %4, float %5, i32 %3, i1 true)
  %86 = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %4, float %5, i32 %3, i1 false)
  %87 = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %4, float %5)
  %88 = call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.bf6(<3 x i32> %6, i32 %3, i32 1)
  %89 = call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.fp6(<3 x i32> %6, i32 %3, i32 1)
  %90 = call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.bf6(<3 x i32> %6, i32 %3, i32 1)
  %91 = call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.fp6(<3 x i32> %6, i32 %3, i32 1)
  %92 = call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.bf6(<3 x i32> %6, i32 %3, i32 1)
  %93 = call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.fp6(<3 x i32> %6, i32 %3, i32 1)
  %94 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.bf8(<2 x i32> %7, i32 %3, i32 1)
  %95 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp4(i32 %3, i32 %8, i32 1)
  %96 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp8(<2 x i32> %7, i32 %3, i32 1)
  %97 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.bf8(<2 x i32> %7, i32 %3, i32 1)
  %98 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp4(i32 %3, i32 %8, i32 1)
  %99 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp8(<2 x i32> %7, i32 %3, i32 1)
  %100 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.bf8(<2 x i32> %7, i32 %3, i32 1)
  %101 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp4(i32 %3, i32 %8, i32 1)
  %102 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp8(<2 x i32> %7, i32 %3, i32 1)
  %103 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32(<16 x float> %9, <16 x float> %10, float %4)
  %104 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32(<16 x float> %9, <16 x float> %10, float %4)
  %105 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half> %11, i32 %3, float %4, i32 1, i1 true)
  %106 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half> %11, i32 %3, float %4, i32 1, i1 false)
  %107 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %11, i32 %3, float %4, i32 1, i1 true)
  %108 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %11, i32 %3, float %4, i32 1, i1 false)
  %109 = call float @llvm.amdgcn.cvt.scalef32.f32.bf8(i32 %3, float %4, i32 1)
  %110 = call float @llvm.amdgcn.cvt.scalef32.f32.fp8(i32 %3, float %4, i32 1)
  %111 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %3, float %4, i1 true)
  %112 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %3, float %4, i1 false)
  %113 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32 %3, float %4, i32 1)
  %114 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %3, float %4, i1 true)
  %115 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %3, float %4, i1 false)
  %116 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 true)
  %117 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 false)
  %118 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 true)
  %119 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 false)
  %120 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 true)
  %121 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 false)
  %122 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32 %3, float %4, i1 true)
  %123 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32 %3, float %4, i1 false)
  %124 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32 %3, float %4, i32 1)
  %125 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32 %3, float %4, i1 true)
  %126 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32 %3, float %4, i1 false)
  %127 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %3, float %4, i1 true)
  %128 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %3, float %4, i1 false)
  %129 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp4(i32 %3, float %4, i32 1)
  %130 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 %3, float %4, i1 true)
  %131 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 %3, float %4, i1 false)
  %132 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %3, <2 x bfloat> %13, float %4, i32 1)
  %133 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f16(i32 %3, <2 x half> %11, float %4, i32 1)
  %134 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32 %3, float %4, float %5, float %14, i32 1)
  %135 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 true)
  %136 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 false)
  %137 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 true)
  %138 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 false)
  %139 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 true)
  %140 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 false)
  %141 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16(<16 x bfloat> %15, float %4)
  %142 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f16(<16 x half> %16, float %4)
  %143 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f32(<16 x float> %9, float %4)
  %144 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16(<16 x bfloat> %15, float %4)
  %145 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f16(<16 x half> %16, float %4)
  %146 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f32(<16 x float> %9, float %4)
  %147 = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32> %17, float %4)
  %148 = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32> %17, float %4)
  %149 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16(<32 x bfloat> %18, float %4)
  %150 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.f16(<32 x half> %19, float %4)
  %151 = call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.bf6(<6 x i32> %17, float %4)
  %152 = call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.fp6(<6 x i32> %17, float %4)
  %153 = call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.bf6(<6 x i32> %17, float %4)
  %154 = call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.fp6(<6 x i32> %17, float %4)
  %155 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16(<32 x bfloat> %18, float %4)
  %156 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.f16(<32 x half> %19, float %4)
  %157 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16(<8 x bfloat> %20, float %4)
  %158 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f16(<8 x half> %21, float %4)
  %159 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f32(<8 x float> %22, float %4)
  %160 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16(<8 x bfloat> %20, float %4)
  %161 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f16(<8 x half> %21, float %4)
  %162 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f32(<8 x float> %22, float %4)
  %163 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16(<8 x bfloat> %20, float %4)
  %164 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f16(<8 x half> %21, float %4)
  %165 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f32(<8 x float> %22, float %4)
  %166 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.bf16(i32 %3, bfloat %23, i32 %8, float %4, i32 1)
  %167 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f16(i32 %3, half %24, i32 %8, float %4, i32 1)
  %168 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f32(i32 %3, float %4, i32 %8, float %5, i32 1)
  %169 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32 %3, bfloat %23, i32 %8, float %4, i32 1)
  %170 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f16(i32 %3, half %24, i32 %8, float %4, i32 1)
  %171 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f32(i32 %3, float %4, i32 %8, float %5, i32 1)
  %172 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32 %3, <2 x bfloat> %13, i32 %8, float %4, i32 1)
  %173 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %3, <2 x half> %11, i32 %8, float %4, i32 1)
  %174 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32(i32 %3, <2 x float> %25, i32 %8, float %4, i32 1)
  %175 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16(<16 x bfloat> %15, i32 %3, float %4)
  %176 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16(<16 x half> %16, i32 %3, float %4)
  %177 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32(<16 x float> %9, i32 %3, float %4)
  %178 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16(<16 x bfloat> %15, i32 %3, float %4)
  %179 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16(<16 x half> %16, i32 %3, float %4)
  %180 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32(<16 x float> %9, i32 %3, float %4)
  %181 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16(<32 x bfloat> %18, i32 %3, float %4)
  %182 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16(<32 x half> %19, i32 %3, float %4)
  %183 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32(<32 x float> %26, i32 %3, float %4)
  %184 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16(<32 x bfloat> %18, i32 %3, float %4)
  %185 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16(<32 x half> %19, i32 %3, float %4)
  %186 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32(<32 x float> %26, i32 %3, float %4)
  %187 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %188 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16(<8 x half> %21, i32 %3, float %4)
  %189 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32(<8 x float> %22, i32 %3, float %4)
  %190 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %191 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16(<8 x half> %21, i32 %3, float %4)
  %192 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32(<8 x float> %22, i32 %3, float %4)
  %193 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %194 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16(<8 x half> %21, i32 %3, float %4)
  %195 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32(<8 x float> %22, i32 %3, float %4)
  %196 = call i32 @llvm.amdgcn.cvt.sr.bf8.f32(float %4, i32 %3, i32 %8, i32 1)
  %197 = call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float %4, i32 %3, i32 %8, i32 1)
  call void @llvm.amdgcn.ds.atomic.async.barrier.arrive.b64(ptr addrspace(3) %2)
  %198 = call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) %2, i64 %27)
  %199 = call i32 @llvm.amdgcn.ds.load.tr16.b128.i32(ptr addrspace(3) %2)
  %200 = call i64 @llvm.amdgcn.ds.load.tr16.b128.i64(ptr addrspace(3) %2)
  %201 = call float @llvm.amdgcn.ds.load.tr16.b128.f32(ptr addrspace(3) %2)
  %202 = call <4 x i32> @llvm.amdgcn.ds.load.tr16.b128.v4i32(ptr addrspace(3) %2)
  %203 = call i32 @llvm.amdgcn.ds.load.tr4.b64.i32(ptr addrspace(3) %2)
  %204 = call i64 @llvm.amdgcn.ds.load.tr4.b64.i64(ptr addrspace(3) %2)
  %205 = call float @llvm.amdgcn.ds.load.tr4.b64.f32(ptr addrspace(3) %2)
  %206 = call <4 x i32> @llvm.amdgcn.ds.load.tr4.b64.v4i32(ptr addrspace(3) %2)
  %207 = call i32 @llvm.amdgcn.ds.load.tr6.b96.i32(ptr addrspace(3) %2)
  %208 = call i64 @llvm.amdgcn.ds.load.tr6.b96.i64(ptr addrspace(3) %2)
  %209 = call float @llvm.amdgcn.ds.load.tr6.b96.f32(ptr addrspace(3) %2)
  %210 = call <4 x i32> @llvm.amdgcn.ds.load.tr6.b96.v4i32(ptr addrspace(3) %2)
  %211 = call i32 @llvm.amdgcn.ds.load.tr8.b64.i32(ptr addrspace(3) %2)
  %212 = call i64 @llvm.amdgcn.ds.load.tr8.b64.i64(ptr addrspace(3) %2)
  %213 = call float @llvm.amdgcn.ds.load.tr8.b64.f32(ptr addrspace(3) %2)
  %214 = call <4 x i32> @llvm.amdgcn.ds.load.tr8.b64.v4i32(ptr addrspace(3) %2)
  %215 = call i32 @llvm.amdgcn.ds.read.tr16.b64.i32(ptr addrspace(3) %2)
  %216 = call i64 @llvm.amdgcn.ds.read.tr16.b64.i64(ptr addrspace(3) %2)
  %217 = call float @llvm.amdgcn.ds.read.tr16.b64.f32(ptr addrspace(3) %2)
  %218 = call <4 x i32> @llvm.amdgcn.ds.read.tr16.b64.v4i32(ptr addrspace(3) %2)
  %219 = call i32 @llvm.amdgcn.ds.read.tr4.b64.i32(ptr addrspace(3) %2)
  %220 = call i64 @llvm.amdgcn.ds.read.tr4.b64.i64(ptr addrspace(3) %2)
  %221 = call float @llvm.amdgcn.ds.read.tr4.b64.f32(ptr addrspace(3) %2)
  %222 = call <4 x i32> @llvm.amdgcn.ds.read.tr4.b64.v4i32(ptr addrspace(3) %2)
  %223 = call i32 @llvm.amdgcn.ds.read.tr6.b96.i32(ptr addrspace(3) %2)
  %224 = call i64 @llvm.amdgcn.ds.read.tr6.b96.i64(ptr addrspace(3) %2)
  %225 = call float @llvm.amdgcn.ds.read.tr6.b96.f32(ptr addrspace(3) %2)
  %226 = call <4 x i32> @llvm.amdgcn.ds.read.tr6.b96.v4i32(ptr addrspace(3) %2)
  %227 = call i32 @llvm.amdgcn.ds.read.tr8.b64.i32(ptr addrspace(3) %2)
  %228 = call i64 @llvm.amdgcn.ds.read.tr8.b64.i64(ptr addrspace(3) %2)
  %229 = call float @llvm.amdgcn.ds.read.tr8.b64.f32(ptr addrspace(3) %2)
  %230 = call <4 x i32> @llvm.amdgcn.ds.read.tr8.b64.v4i32(ptr addrspace(3) %2)
  %231 = call i32 @llvm.amdgcn.ds.bpermute(i32 %3, i32 %8)
  %232 = call i32 @llvm.amdgcn.ds.swizzle(i32 %3, i32 0)
  %233 = call float @llvm.amdgcn.exp2.f32(float %4)
  call void @llvm.amdgcn.flat.prefetch(ptr %28, i32 1)
  %234 = call float @llvm.amdgcn.fmed3.f32(float %4, float %5, float %14)
  %235 = call <4 x float> @llvm.amdgcn.fmed3.v4f32(<4 x float> %29, <4 x float> %30, <4 x float> %31)
  call void @llvm.amdgcn.global.load.async.to.lds.b128(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b64(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b8(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 4, i32 2, i32 3)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 8, i32 2, i32 3)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 16, i32 2, i32 3)
  %236 = call i32 @llvm.amdgcn.global.load.tr.b128.i32(ptr addrspace(1) %1)
  %237 = call i64 @llvm.amdgcn.global.load.tr.b128.i64(ptr addrspace(1) %1)
  %238 = call float @llvm.amdgcn.global.load.tr.b128.f32(ptr addrspace(1) %1)
  %239 = call <4 x i32> @llvm.amdgcn.global.load.tr.b128.v4i32(ptr addrspace(1) %1)
  %240 = call i32 @llvm.amdgcn.global.load.tr.b64.i32(ptr addrspace(1) %1)
  %241 = call i64 @llvm.amdgcn.global.load.tr.b64.i64(ptr addrspace(1) %1)
  %242 = call float @llvm.amdgcn.global.load.tr.b64.f32(ptr addrspace(1) %1)
  %243 = call <4 x i32> @llvm.amdgcn.global.load.tr.b64.v4i32(ptr addrspace(1) %1)
  %244 = call i32 @llvm.amdgcn.global.load.tr4.b64.i32(ptr addrspace(1) %1)
  %245 = call i64 @llvm.amdgcn.global.load.tr4.b64.i64(ptr addrspace(1) %1)
  %246 = call float @llvm.amdgcn.global.load.tr4.b64.f32(ptr addrspace(1) %1)
  %247 = call <4 x i32> @llvm.amdgcn.global.load.tr4.b64.v4i32(ptr addrspace(1) %1)
  %248 = call i32 @llvm.amdgcn.global.load.tr6.b96.i32(ptr addrspace(1) %1)
  %249 = call i64 @llvm.amdgcn.global.load.tr6.b96.i64(ptr addrspace(1) %1)
  %250 = call float @llvm.amdgcn.global.load.tr6.b96.f32(ptr addrspace(1) %1)
  %251 = call <4 x i32> @llvm.amdgcn.global.load.tr6.b96.v4i32(ptr addrspace(1) %1)
  call void @llvm.amdgcn.global.prefetch(ptr addrspace(1) %1, i32 1)
  %252 = call i64 @__ockl_get_num_groups(i32 0)
  %253 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 0)
  %254 = call i64 @__ockl_get_num_groups(i32 1)
  %255 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 1)
  %256 = call i64 @__ockl_get_num_groups(i32 2)
  %257 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 2)
  call void @llvm.amdgcn.iglp.opt(i32 1)
  call void @llvm.amdgcn.load.to.lds.p0(ptr %28, ptr addrspace(3) %2, i32 4, i32 2, i32 3)
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 8, i32 2, i32 3)
  call void @llvm.amdgcn.load.to.lds.p3(ptr addrspace(3) %2, ptr addrspace(3) %32, i32 16, i32 2, i32 3)
  %258 = call float @llvm.amdgcn.log.f32(float %4)
  %259 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %260 = call ptr addrspace(1) @llvm.amdgcn.make.buffer.rsrc.p1.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %261 = call ptr addrspace(3) @llvm.amdgcn.make.buffer.rsrc.p3.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %262 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p1(ptr addrspace(1) %1, i16 %33, i64 %27, i32 %3)
  %263 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p3(ptr addrspace(3) %2, i16 %33, i64 %27, i32 %3)
  %264 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %3, i32 %8)
  %265 = call i32 @llvm.amdgcn.mbcnt.lo(i32 %3, i32 %8)
  %266 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16> %34, <4 x i16> %35, <4 x float> %29, i32 0, i32 0, i32 0)
  %267 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %36, <4 x half> %37, <4 x float> %29, i32 0, i32 0, i32 0)
  %268 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x1f32(float %4, float %5, <16 x float> %9, i32 0, i32 0, i32 0)
  %269 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x2bf16(<2 x i16> %12, <2 x i16> %38, <16 x float> %9, i32 0, i32 0, i32 0)
  %270 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %20, <8 x bfloat> %39, <4 x float> %29, i32 0, i32 0, i32 0)
  %271 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %272 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %273 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %21, <8 x half> %41, <4 x float> %29, i32 0, i32 0, i32 0)
  %274 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %275 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %276 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <16 x float> %9, i32 0, i32 0, i32 0)
  %277 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4f16(<4 x half> %36, <4 x half> %37, <16 x float> %9, i32 0, i32 0, i32 0)
  %278 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %4, float %5, <4 x float> %29, i32 0, i32 0, i32 0)
  %279 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8.xf32(<2 x float> %25, <2 x float> %42, <4 x float> %29, i32 0, i32 0, i32 0)
  %280 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8bf16(<2 x i16> %12, <2 x i16> %38, <4 x float> %29, i32 0, i32 0, i32 0)
  %281 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %20, <8 x bfloat> %39, <16 x float> %9, i32 0, i32 0, i32 0)
  %282 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %283 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %284 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %21, <8 x half> %41, <16 x float> %9, i32 0, i32 0, i32 0)
  %285 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %286 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %287 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %4, float %5, <32 x float> %26, i32 0, i32 0, i32 0)
  %288 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x2bf16(<2 x i16> %12, <2 x i16> %38, <32 x float> %26, i32 0, i32 0, i32 0)
  %289 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %4, float %5, <16 x float> %9, i32 0, i32 0, i32 0)
  %290 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4.xf32(<2 x float> %25, <2 x float> %42, <16 x float> %9, i32 0, i32 0, i32 0)
  %291 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16(<2 x i16> %12, <2 x i16> %38, <16 x float> %9, i32 0, i32 0, i32 0)
  %292 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <32 x float> %26, i32 0, i32 0, i32 0)
  %293 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %36, <4 x half> %37, <32 x float> %26, i32 0, i32 0, i32 0)
  %294 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %34, <4 x i16> %35, <16 x float> %9, i32 0, i32 0, i32 0)
  %295 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %36, <4 x half> %37, <16 x float> %9, i32 0, i32 0, i32 0)
  %296 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %4, float %5, <4 x float> %29, i32 0, i32 0, i32 0)
  %297 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x2bf16(<2 x i16> %12, <2 x i16> %38, <4 x float> %29, i32 0, i32 0, i32 0)
  %298 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <4 x float> %29, i32 0, i32 0, i32 0)
  %299 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4f16(<4 x half> %36, <4 x half> %37, <4 x float> %29, i32 0, i32 0, i32 0)
  %300 = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %43, double %44, <4 x double> %45, i32 0, i32 0, i32 0)
  %301 = call double @llvm.amdgcn.mfma.f64.4x4x4f64(double %43, double %44, double %46, i32 0, i32 0, i32 0)
  %302 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x16i8(i32 %3, i32 %8, <4 x i32> %47, i32 0, i32 0, i32 0)
  %303 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %27, i64 %40, <4 x i32> %47, i32 0, i32 0, i32 0)
  %304 = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 %3, i32 %8, <16 x i32> %48, i32 0, i32 0, i32 0)
  %305 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %47, <4 x i32> %49, <4 x i32> %50, i32 0, i32 0, i32 0)
  %306 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x16.i8(i64 %27, i64 %40, <16 x i32> %48, i32 0, i32 0, i32 0)
  %307 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x32.i8(<4 x i32> %47, <4 x i32> %49, <16 x i32> %48, i32 0, i32 0, i32 0)
  %308 = call <32 x i32> @llvm.amdgcn.mfma.i32.32x32x4i8(i32 %3, i32 %8, <32 x i32> %51, i32 0, i32 0, i32 0)
  %309 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x8i8(i32 %3, i32 %8, <16 x i32> %48, i32 0, i32 0, i32 0)
  %310 = call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %3, i32 %8, <4 x i32> %47, i32 0, i32 0, i32 0)
  %311 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> %52, <8 x i32> %53, <4 x float> %29, i32 0, i32 0, i32 0, i32 %3, i32 0, i32 %8)
  %312 = call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32(<8 x i32> %52, <8 x i32> %53, <16 x float> %9, i32 0, i32 0, i32 0, i32 %3, i32 0, i32 %8)
  %313 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 true, i1 true)
  %314 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 false, i1 true)
  %315 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 true, i1 false)
  %316 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 true, i1 true)
  %317 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 false, i1 true)
  %318 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 true, i1 false)
  %319 = call i32 @llvm.amdgcn.permlanex16.i32(i32 %3, i32 %8, i32 %54, i32 %55, i1 true, i1 true)
  %320 = call i64 @llvm.amdgcn.permlanex16.i64(i64 %27, i64 %40, i32 %3, i32 %8, i1 false, i1 true)
  %321 = call float @llvm.amdgcn.permlanex16.f32(float %4, float %5, i32 %3, i32 %8, i1 true, i1 false)
  %322 = call <4 x i32> @llvm.amdgcn.permlanex16.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i1 true, i1 true)
  %323 = call i32 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i32(i32 %3, i32 %8, <4 x i32> %47, i32 %54, i32 %55, i32 0)
  %324 = call i64 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i64(i64 %27, i64 %40, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %325 = call <2 x i32> @llvm.amdgcn.raw.buffer.atomic.cmpswap.v2i32(<2 x i32> %7, <2 x i32> %56, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %326 = call float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %327 = call float @llvm.amdgcn.raw.buffer.atomic.fmax.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %328 = call i32 @llvm.amdgcn.raw.buffer.atomic.smax.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  %329 = call i64 @llvm.amdgcn.raw.buffer.atomic.smax.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %330 = call float @llvm.amdgcn.raw.buffer.atomic.smax.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %331 = call <4 x i32> @llvm.amdgcn.raw.buffer.atomic.smax.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %332 = call i32 @llvm.amdgcn.raw.buffer.atomic.umin.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  %333 = call i64 @llvm.amdgcn.raw.buffer.atomic.umin.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %334 = call float @llvm.amdgcn.raw.buffer.atomic.umin.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %335 = call <4 x i32> @llvm.amdgcn.raw.buffer.atomic.umin.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %336 = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %337 = call i64 @llvm.amdgcn.raw.buffer.load.i64(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %338 = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %339 = call <4 x i32> @llvm.amdgcn.raw.buffer.load.v4i32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %340 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %3, i32 %8, ptr addrspace(8) %57, i32 %54, i32 %55, i32 0)
  %341 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i64(i64 %27, i64 %40, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %342 = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.v2i32(<2 x i32> %7, <2 x i32> %56, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %343 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %344 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %345 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  %346 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %347 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.smax.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %348 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.smax.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %349 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  %350 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %351 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.umin.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %352 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.umin.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %353 = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %354 = call i64 @llvm.amdgcn.raw.ptr.buffer.load.i64(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %355 = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %356 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %57, ptr addrspace(3) %2, i32 0, i32 %3, i32 %8, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %357 = call float @llvm.amdgcn.rcp.f32(float %4)
  %358 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %3)
  %359 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %27)
  %360 = call float @llvm.amdgcn.readfirstlane.f32(float %4)
  %361 = call <4 x i32> @llvm.amdgcn.readfirstlane.v4i32(<4 x i32> %47)
  %362 = call i32 @llvm.amdgcn.readlane.i32(i32 %3, i32 %8)
  %363 = call i64 @llvm.amdgcn.readlane.i64(i64 %27, i32 %3)
  %364 = call float @llvm.amdgcn.readlane.f32(float %4, i32 %3)
  %365 = call <4 x i32> @llvm.amdgcn.readlane.v4i32(<4 x i32> %47, i32 %3)
  call void @llvm.amdgcn.s.barrier()
  call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) %2, i32 1)
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %2)
  call void @llvm.amdgcn.s.barrier.leave(i16 1)
  call void @llvm.amdgcn.s.barrier.signal(i32 1)
  %366 = call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 1)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %2, i32 1)
  call void @llvm.amdgcn.s.barrier.wait(i16 1)
  %367 = call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
  %368 = call i32 @llvm.amdgcn.s.get.named.barrier.state(ptr addrspace(3) %2)
  call void @llvm.amdgcn.s.nop(i16 1)
  call void @llvm.amdgcn.s.setprio(i16 1)
  call void @llvm.amdgcn.s.sleep(i32 1)
  call void @llvm.amdgcn.s.wait.asynccnt(i16 1)
  call void @llvm.amdgcn.s.wait.dscnt(i16 1)
  call void @llvm.amdgcn.s.wait.expcnt(i16 1)
  call void @llvm.amdgcn.s.wait.loadcnt(i16 1)
  call void @llvm.amdgcn.s.wait.storecnt(i16 1)
  call void @llvm.amdgcn.s.wait.tensorcnt(i16 1)
  call void @llvm.amdgcn.s.waitcnt(i32 1)
  call void @llvm.amdgcn.s.wakeup.barrier(ptr addrspace(3) %2)
  call void @llvm.amdgcn.sched.barrier(i32 1)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 4, i32 3)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 8, i32 3)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 16, i32 3)
  %369 = call float @llvm.amdgcn.sin.f32(float %4)
  %370 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %371 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %372 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %373 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %374 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.bf16(<4 x i16> %34, <8 x i16> %58, <4 x float> %29, i32 %3, i32 0, i32 0)
  %375 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %36, <8 x half> %21, <4 x float> %29, i32 %3, i32 0, i32 0)
  %376 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf16(<8 x bfloat> %20, <16 x bfloat> %15, <4 x float> %29, i32 %3, i32 0, i32 0)
  %377 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %378 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %379 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.f16(<8 x half> %21, <16 x half> %16, <4 x float> %29, i32 %3, i32 0, i32 0)
  %380 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %381 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %382 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.bf16(<4 x i16> %34, <8 x i16> %58, <16 x float> %9, i32 %3, i32 0, i32 0)
  %383 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.f16(<4 x half> %36, <8 x half> %21, <16 x float> %9, i32 %3, i32 0, i32 0)
  %384 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf16(<8 x bfloat> %20, <16 x bfloat> %15, <16 x float> %9, i32 %3, i32 0, i32 0)
  %385 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %386 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %387 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.f16(<8 x half> %21, <16 x half> %16, <16 x float> %9, i32 %3, i32 0, i32 0)
  %388 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %389 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %390 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %391 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %392 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %393 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %394 = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x128.i8(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, i32 %3, i32 0, i32 0)
  %395 = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %7, <4 x i32> %47, <4 x i32> %49, i32 %3, i32 0, i32 0)
  %396 = call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x32.i8(<2 x i32> %7, <4 x i32> %47, <16 x i32> %48, i32 %3, i32 0, i32 0)
  %397 = call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x64.i8(<4 x i32> %47, <8 x i32> %52, <16 x i32> %48, i32 %3, i32 0, i32 0)
  %398 = call float @llvm.amdgcn.sqrt.f32(float %4)
  %399 = call float @llvm.amdgcn.tanh.f32(float %4)
  call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, <4 x i32> %50, i32 1)
  call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %47, <8 x i32> %52, i32 1)
  call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, <4 x i32> %50, i32 1)
  call void @llvm.amdgcn.tensor.store.from.lds.d2(<4 x i32> %47, <8 x i32> %52, i32 1)
  %400 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %3, i32 %8, i32 1, i32 2, i32 3, i1 true)
  %401 = call i64 @llvm.amdgcn.update.dpp.i64(i64 %27, i64 %40, i32 1, i32 2, i32 3, i1 false)
  %402 = call float @llvm.amdgcn.update.dpp.f32(float %4, float %5, i32 1, i32 2, i32 3, i1 true)
  %403 = call <4 x i32> @llvm.amdgcn.update.dpp.v4i32(<4 x i32> %47, <4 x i32> %49, i32 1, i32 2, i32 3, i1 true)
  %404 = call i32 @llvm.amdgcn.wavefrontsize()
  %405 = call range(i32 1, 33) i32 @llvm.amdgcn.wavefrontsize()
  %406 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.i32(i32 %3, i32 %8, i32 %54, i1 false)
  %407 = call <4 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v4i32.i32(i32 %3, i32 %8, <4 x i32> %47, i1 true)
  %408 = call <2 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v2i32.i32(i32 %3, i32 %8, <2 x i32> %7, i1 false)
  %409 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i1 false)
  %410 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v2i32(<2 x i32> %7, <2 x i32> %56, i32 %3, i1 false)
  %411 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %412 = call <4 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v4bf16.bf16(i1 true, bfloat %23, i1 false, bfloat %59, i16 0, <4 x bfloat> %61, i1 false, i1 false)
  %413 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.v4bf16(i1 false, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, bfloat %23, i1 false, i1 false)
  %414 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %415 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %416 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, bfloat %60, i1 false, i1 false)
  %417 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 true, i1 false)
  %418 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %419 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 true)
  %420 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %421 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %422 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.v4bf16.f32(i1 true, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, float %4, i1 false, i1 false)
  %423 = call <4 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v4bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %424 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.v4f32(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, <4 x float> %29, i1 false, i1 false)
  %425 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %426 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, float %4, i1 false, i1 false)
  %427 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 true, i1 false)
  %428 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %429 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 true)
  %430 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %431 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %432 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %433 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %434 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %435 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %436 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %437 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %438 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %439 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %440 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %441 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %442 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %443 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %444 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %445 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %446 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %447 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %448 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %449 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %450 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %451 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %452 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %453 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %454 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %455 = call half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.f16(half %24, half %63, half %64, i1 false)
  %456 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16.v4f16.f16(half %24, half %63, <4 x half> %36, i1 true)
  %457 = call half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.v4f16(<4 x half> %36, <4 x half> %37, half %24, i1 false)
  %458 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %459 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x32.f16.v4f16.f16(i1 true, half %24, i1 false, half %63, i16 0, <4 x half> %36, i1 false, i1 false)
  %460 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.v4f16(i1 false, <4 x half> %36, i1 false, <4 x half> %37, i16 0, half %24, i1 false, i1 false)
  %461 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 true, half %63, i16 0, half %64, i1 false, i1 false)
  %462 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %463 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 3, half %64, i1 false, i1 false)
  %464 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 true, i1 false)
  %465 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %466 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 true)
  %467 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %468 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %469 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %470 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %471 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %472 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %473 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %474 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %475 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %476 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %477 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %478 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %479 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %480 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %481 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %482 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %483 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %484 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %485 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %486 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %487 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %488 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %489 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %490 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %491 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %492 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %493 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %494 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %495 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %496 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %497 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %498 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %499 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %500 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %501 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %502 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %503 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %504 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %505 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %506 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %507 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %508 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %509 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %510 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %511 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %512 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %513 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %514 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %515 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %516 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.i32(i32 %3, i32 %8, float %4)
  %517 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %518 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %519 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %520 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.i32(i32 %3, i32 %8, float %4)
  %521 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %522 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %523 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %524 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.i32(i32 %3, i32 %8, float %4)
  %525 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %526 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %527 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %528 = call float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.f16(half %24, half %63, float %4)
  %529 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v4f32.f16(half %24, half %63, <4 x float> %29)
  %530 = call float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.v4f16(<4 x half> %36, <4 x half> %37, float %4)
  %531 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.i32(i32 %3, i32 %8, float %4)
  %532 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %533 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %534 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %535 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.i32(i32 %3, i32 %8, float %4)
  %536 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %537 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %538 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %539 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %540 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.bf16.v4f32.bf16(i1 true, bfloat %23, i1 false, bfloat %59, i16 0, <4 x float> %29, i1 false, i1 false)
  %541 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.v4bf16(i1 false, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, float %4, i1 false, i1 false)
  %542 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %543 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %544 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, float %4, i1 false, i1 false)
  %545 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 true, i1 false)
  %546 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %547 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 true)
  %548 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %549 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %550 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v4f32.f16(i1 true, half %24, i1 false, half %63, i16 0, <4 x float> %29, i1 false, i1 false)
  %551 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.v4f16(i1 false, <4 x half> %36, i1 false, <4 x half> %37, i16 0, float %4, i1 false, i1 false)
  %552 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 true, half %63, i16 0, float %4, i1 false, i1 false)
  %553 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %554 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 3, float %4, i1 false, i1 false)
  %555 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 true, i1 false)
  %556 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %557 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 true)
  %558 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %559 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %560 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v4f32.f32(i1 true, float %4, i1 false, float %5, i16 0, <4 x float> %29, i1 false, i1 false)
  %561 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.v4f32(i1 false, <4 x float> %29, i1 false, <4 x float> %30, i16 0, float %4, i1 false, i1 false)
  %562 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 true, float %5, i16 0, float %14, i1 false, i1 false)
  %563 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %564 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 3, float %14, i1 false, i1 false)
  %565 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 true, i1 false)
  %566 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %567 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 true)
  %568 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %569 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %570 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %571 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %572 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %573 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %574 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %575 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %576 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %577 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %578 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %579 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %580 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %581 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %582 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %583 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %584 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %585 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %586 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %587 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %588 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %589 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %590 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %591 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %592 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %593 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %594 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %595 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %596 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %597 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %598 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %599 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %600 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %601 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %602 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %603 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %604 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %605 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %606 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %607 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %608 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %609 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %610 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %611 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %612 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %613 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %614 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %615 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false, i1 false, i1 false)
  %616 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false, i1 false, i1 false)
  %617 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false, i1 false, i1 false)
  %618 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false, i1 false, i1 false)
  %619 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true, i1 false, i1 false)
  %620 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %621 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 true, i1 false)
  %622 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %623 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 true)
  %624 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %625 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %626 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 1, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %627 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 2, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %628 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 3, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %629 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 4, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %630 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 5, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %631 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 6, i32 0, i32 %8, i1 false, i1 false)
  %632 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 7, i32 %8, i1 false, i1 false)
  %633 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 true, i1 false)
  %634 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %635 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 true)
  %636 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %637 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %638 = call <4 x float> @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v4f32.i32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %639 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32> %47, i32 %3, i16 0, float %4, i32 2, i32 0, i32 %8, i32 0, i32 0, i32 %54, i1 false, i1 false)
  %640 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32> %7, i32 %3, i16 0, float %4, i32 0, i32 3, i32 %8, i32 0, i32 0, i32 %54, i1 false, i1 false)
  %641 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v4i32(i32 %3, <4 x i32> %47, i16 0, float %4, i32 0, i32 0, i32 %8, i32 4, i32 0, i32 %54, i1 false, i1 false)
  %642 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v2i32(i32 %3, <2 x i32> %7, i16 0, float %4, i32 0, i32 0, i32 %8, i32 0, i32 5, i32 %54, i1 false, i1 false)
  %643 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 true, i1 false)
  %644 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %645 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 true)
  %646 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %647 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %648 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 1, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %649 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 2, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %650 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 3, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %651 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 4, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %652 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 5, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %653 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 6, i32 0, i64 %40, i1 false, i1 false)
  %654 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 7, i64 %40, i1 false, i1 false)
  %655 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 true, i1 false)
  %656 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %657 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 true)
  %658 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %659 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %660 = call <4 x float> @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v4f32.i32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %661 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32> %47, i32 %3, i16 0, float %4, i32 2, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %662 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32> %7, i32 %3, i16 0, float %4, i32 0, i32 3, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %663 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v4i32(i32 %3, <4 x i32> %47, i16 0, float %4, i32 0, i32 0, i64 %27, i32 4, i32 0, i64 %40, i1 false, i1 false)
  %664 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v2i32(i32 %3, <2 x i32> %7, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 5, i64 %40, i1 false, i1 false)
  %665 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 true, i1 false)
  %666 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %667 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 true)
  %668 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %669 = call i64 @__ockl_get_local_size(i32 0)
  %670 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 0)
  %671 = call i64 @__ockl_get_local_size(i32 1)
  %672 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 1)
  %673 = call i64 @__ockl_get_local_size(i32 2)
  %674 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 2)
  %675 = call i32 @llvm.amdgcn.workgroup.id.x()
  %676 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.x()
  %677 = call i32 @llvm.amdgcn.workgroup.id.y()
  %678 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.y()
  %679 = call i32 @llvm.amdgcn.workgroup.id.z()
  %680 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.z()
  %681 = call i32 @llvm.amdgcn.workitem.id.x()
  %682 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.x()
  %683 = call i32 @llvm.amdgcn.workitem.id.y()
  %684 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.y()
  %685 = call i32 @llvm.amdgcn.workitem.id.z()
  %686 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.z()
  ret void
}

define void @custom(i1 %0, ptr addrspace(1) %1, ptr addrspace(3) %2, i32 %3, float %4, float %5, <3 x i32> %6, <2 x i32> %7, i32 %8, <16 x float> %9, <16 x float> %10, <2 x half> %11, <2 x i16> %12, <2 x bfloat> %13, float %14, <16 x bfloat> %15, <16 x half> %16, <6 x i32> %17, <32 x bfloat> %18, <32 x half> %19, <8 x bfloat> %20, <8 x half> %21, <8 x float> %22, bfloat %23, half %24, <2 x float> %25, <32 x float> %26, i64 %27, ptr %28, <4 x float> %29, <4 x float> %30, <4 x float> %31, ptr addrspace(3) %32, i16 %33, <4 x i16> %34, <4 x i16> %35, <4 x half> %36, <4 x half> %37, <2 x i16> %38, <8 x bfloat> %39, i64 %40, <8 x half> %41, <2 x float> %42, double %43, double %44, <4 x double> %45, double %46, <4 x i32> %47, <16 x i32> %48, <4 x i32> %49, <4 x i32> %50, <32 x i32> %51, <8 x i32> %52, <8 x i32> %53, i32 %54, i32 %55, <2 x i32> %56, ptr addrspace(8) %57, <8 x i16> %58, bfloat %59, bfloat %60, <4 x bfloat> %61, <4 x bfloat> %62, half %63, half %64, <16 x i32> %65) {
  %67 = call i32 @llvm.amdgcn.ballot.i32(i1 %0)
  %68 = call i64 @llvm.amdgcn.ballot.i64(i1 %0)
  %69 = call <2 x i32> @llvm.amdgcn.ballot.v2i32(i1 %0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %70 = call i32 @llvm.amdgcn.cluster.id.x()
  %71 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.x()
  %72 = call i32 @llvm.amdgcn.cluster.id.y()
  %73 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.y()
  %74 = call i32 @llvm.amdgcn.cluster.id.z()
  %75 = call range(i32 1, 33) i32 @llvm.amdgcn.cluster.id.z()
  call void @llvm.amdgcn.cluster.load.async.to.lds.b128(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b64(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b8(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2, i32 %3)
  %76 = call float @llvm.amdgcn.cos.f32(float %4)
  %77 = call float @llvm.amdgcn.cvt.f32.bf8(i32 %3, i32 1)
  %78 = call float @llvm.amdgcn.cvt.f32.fp8(i32 %3, i32 1)
  %79 = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %4, float %5, i32 %3, i1 true)
  %80 = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %4, float %5, i32 %3, i1 false)
  %81 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %3, i1 true)
  %82 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %3, i1 false)
  %83 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %3, i1 true)
  %84 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %3, i1 false)
  %85 = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %4, float %5, i32 %3, i1 true)
  %86 = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %4, float %5, i32 %3, i1 false)
  %87 = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %4, float %5)
  %88 = call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.bf6(<3 x i32> %6, i32 %3, i32 1)
  %89 = call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.fp6(<3 x i32> %6, i32 %3, i32 1)
  %90 = call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.bf6(<3 x i32> %6, i32 %3, i32 1)
  %91 = call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.fp6(<3 x i32> %6, i32 %3, i32 1)
  %92 = call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.bf6(<3 x i32> %6, i32 %3, i32 1)
  %93 = call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.fp6(<3 x i32> %6, i32 %3, i32 1)
  %94 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.bf8(<2 x i32> %7, i32 %3, i32 1)
  %95 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp4(i32 %3, i32 %8, i32 1)
  %96 = call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp8(<2 x i32> %7, i32 %3, i32 1)
  %97 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.bf8(<2 x i32> %7, i32 %3, i32 1)
  %98 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp4(i32 %3, i32 %8, i32 1)
  %99 = call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp8(<2 x i32> %7, i32 %3, i32 1)
  %100 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.bf8(<2 x i32> %7, i32 %3, i32 1)
  %101 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp4(i32 %3, i32 %8, i32 1)
  %102 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp8(<2 x i32> %7, i32 %3, i32 1)
  %103 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32(<16 x float> %9, <16 x float> %10, float %4)
  %104 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32(<16 x float> %9, <16 x float> %10, float %4)
  %105 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half> %11, i32 %3, float %4, i32 1, i1 true)
  %106 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half> %11, i32 %3, float %4, i32 1, i1 false)
  %107 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %11, i32 %3, float %4, i32 1, i1 true)
  %108 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %11, i32 %3, float %4, i32 1, i1 false)
  %109 = call float @llvm.amdgcn.cvt.scalef32.f32.bf8(i32 %3, float %4, i32 1)
  %110 = call float @llvm.amdgcn.cvt.scalef32.f32.fp8(i32 %3, float %4, i32 1)
  %111 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %3, float %4, i1 true)
  %112 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %3, float %4, i1 false)
  %113 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32 %3, float %4, i32 1)
  %114 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %3, float %4, i1 true)
  %115 = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %3, float %4, i1 false)
  %116 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 true)
  %117 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 false)
  %118 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 true)
  %119 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 false)
  %120 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 true)
  %121 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 false)
  %122 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32 %3, float %4, i1 true)
  %123 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32 %3, float %4, i1 false)
  %124 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32 %3, float %4, i32 1)
  %125 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32 %3, float %4, i1 true)
  %126 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32 %3, float %4, i1 false)
  %127 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %3, float %4, i1 true)
  %128 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %3, float %4, i1 false)
  %129 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp4(i32 %3, float %4, i32 1)
  %130 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 %3, float %4, i1 true)
  %131 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 %3, float %4, i1 false)
  %132 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %3, <2 x bfloat> %13, float %4, i32 1)
  %133 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f16(i32 %3, <2 x half> %11, float %4, i32 1)
  %134 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32 %3, float %4, float %5, float %14, i32 1)
  %135 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 true)
  %136 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %12, <2 x bfloat> %13, float %4, i1 false)
  %137 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 true)
  %138 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %12, <2 x half> %11, float %4, i1 false)
  %139 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 true)
  %140 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %12, float %4, float %5, float %14, i1 false)
  %141 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16(<16 x bfloat> %15, float %4)
  %142 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f16(<16 x half> %16, float %4)
  %143 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f32(<16 x float> %9, float %4)
  %144 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16(<16 x bfloat> %15, float %4)
  %145 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f16(<16 x half> %16, float %4)
  %146 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f32(<16 x float> %9, float %4)
  %147 = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32> %17, float %4)
  %148 = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32> %17, float %4)
  %149 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16(<32 x bfloat> %18, float %4)
  %150 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.f16(<32 x half> %19, float %4)
  %151 = call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.bf6(<6 x i32> %17, float %4)
  %152 = call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.fp6(<6 x i32> %17, float %4)
  %153 = call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.bf6(<6 x i32> %17, float %4)
  %154 = call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.fp6(<6 x i32> %17, float %4)
  %155 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16(<32 x bfloat> %18, float %4)
  %156 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.f16(<32 x half> %19, float %4)
  %157 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16(<8 x bfloat> %20, float %4)
  %158 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f16(<8 x half> %21, float %4)
  %159 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f32(<8 x float> %22, float %4)
  %160 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16(<8 x bfloat> %20, float %4)
  %161 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f16(<8 x half> %21, float %4)
  %162 = call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f32(<8 x float> %22, float %4)
  %163 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16(<8 x bfloat> %20, float %4)
  %164 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f16(<8 x half> %21, float %4)
  %165 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f32(<8 x float> %22, float %4)
  %166 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.bf16(i32 %3, bfloat %23, i32 %8, float %4, i32 1)
  %167 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f16(i32 %3, half %24, i32 %8, float %4, i32 1)
  %168 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f32(i32 %3, float %4, i32 %8, float %5, i32 1)
  %169 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32 %3, bfloat %23, i32 %8, float %4, i32 1)
  %170 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f16(i32 %3, half %24, i32 %8, float %4, i32 1)
  %171 = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f32(i32 %3, float %4, i32 %8, float %5, i32 1)
  %172 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32 %3, <2 x bfloat> %13, i32 %8, float %4, i32 1)
  %173 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %3, <2 x half> %11, i32 %8, float %4, i32 1)
  %174 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32(i32 %3, <2 x float> %25, i32 %8, float %4, i32 1)
  %175 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16(<16 x bfloat> %15, i32 %3, float %4)
  %176 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16(<16 x half> %16, i32 %3, float %4)
  %177 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32(<16 x float> %9, i32 %3, float %4)
  %178 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16(<16 x bfloat> %15, i32 %3, float %4)
  %179 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16(<16 x half> %16, i32 %3, float %4)
  %180 = call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32(<16 x float> %9, i32 %3, float %4)
  %181 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16(<32 x bfloat> %18, i32 %3, float %4)
  %182 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16(<32 x half> %19, i32 %3, float %4)
  %183 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32(<32 x float> %26, i32 %3, float %4)
  %184 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16(<32 x bfloat> %18, i32 %3, float %4)
  %185 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16(<32 x half> %19, i32 %3, float %4)
  %186 = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32(<32 x float> %26, i32 %3, float %4)
  %187 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %188 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16(<8 x half> %21, i32 %3, float %4)
  %189 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32(<8 x float> %22, i32 %3, float %4)
  %190 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %191 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16(<8 x half> %21, i32 %3, float %4)
  %192 = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32(<8 x float> %22, i32 %3, float %4)
  %193 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16(<8 x bfloat> %20, i32 %3, float %4)
  %194 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16(<8 x half> %21, i32 %3, float %4)
  %195 = call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32(<8 x float> %22, i32 %3, float %4)
  %196 = call i32 @llvm.amdgcn.cvt.sr.bf8.f32(float %4, i32 %3, i32 %8, i32 1)
  %197 = call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float %4, i32 %3, i32 %8, i32 1)
  call void @llvm.amdgcn.ds.atomic.async.barrier.arrive.b64(ptr addrspace(3) %2)
  %198 = call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) %2, i64 %27)
  %199 = call i32 @llvm.amdgcn.ds.load.tr16.b128.i32(ptr addrspace(3) %2)
  %200 = call i64 @llvm.amdgcn.ds.load.tr16.b128.i64(ptr addrspace(3) %2)
  %201 = call float @llvm.amdgcn.ds.load.tr16.b128.f32(ptr addrspace(3) %2)
  %202 = call <4 x i32> @llvm.amdgcn.ds.load.tr16.b128.v4i32(ptr addrspace(3) %2)
  %203 = call i32 @llvm.amdgcn.ds.load.tr4.b64.i32(ptr addrspace(3) %2)
  %204 = call i64 @llvm.amdgcn.ds.load.tr4.b64.i64(ptr addrspace(3) %2)
  %205 = call float @llvm.amdgcn.ds.load.tr4.b64.f32(ptr addrspace(3) %2)
  %206 = call <4 x i32> @llvm.amdgcn.ds.load.tr4.b64.v4i32(ptr addrspace(3) %2)
  %207 = call i32 @llvm.amdgcn.ds.load.tr6.b96.i32(ptr addrspace(3) %2)
  %208 = call i64 @llvm.amdgcn.ds.load.tr6.b96.i64(ptr addrspace(3) %2)
  %209 = call float @llvm.amdgcn.ds.load.tr6.b96.f32(ptr addrspace(3) %2)
  %210 = call <4 x i32> @llvm.amdgcn.ds.load.tr6.b96.v4i32(ptr addrspace(3) %2)
  %211 = call i32 @llvm.amdgcn.ds.load.tr8.b64.i32(ptr addrspace(3) %2)
  %212 = call i64 @llvm.amdgcn.ds.load.tr8.b64.i64(ptr addrspace(3) %2)
  %213 = call float @llvm.amdgcn.ds.load.tr8.b64.f32(ptr addrspace(3) %2)
  %214 = call <4 x i32> @llvm.amdgcn.ds.load.tr8.b64.v4i32(ptr addrspace(3) %2)
  %215 = call i32 @llvm.amdgcn.ds.read.tr16.b64.i32(ptr addrspace(3) %2)
  %216 = call i64 @llvm.amdgcn.ds.read.tr16.b64.i64(ptr addrspace(3) %2)
  %217 = call float @llvm.amdgcn.ds.read.tr16.b64.f32(ptr addrspace(3) %2)
  %218 = call <4 x i32> @llvm.amdgcn.ds.read.tr16.b64.v4i32(ptr addrspace(3) %2)
  %219 = call i32 @llvm.amdgcn.ds.read.tr4.b64.i32(ptr addrspace(3) %2)
  %220 = call i64 @llvm.amdgcn.ds.read.tr4.b64.i64(ptr addrspace(3) %2)
  %221 = call float @llvm.amdgcn.ds.read.tr4.b64.f32(ptr addrspace(3) %2)
  %222 = call <4 x i32> @llvm.amdgcn.ds.read.tr4.b64.v4i32(ptr addrspace(3) %2)
  %223 = call i32 @llvm.amdgcn.ds.read.tr6.b96.i32(ptr addrspace(3) %2)
  %224 = call i64 @llvm.amdgcn.ds.read.tr6.b96.i64(ptr addrspace(3) %2)
  %225 = call float @llvm.amdgcn.ds.read.tr6.b96.f32(ptr addrspace(3) %2)
  %226 = call <4 x i32> @llvm.amdgcn.ds.read.tr6.b96.v4i32(ptr addrspace(3) %2)
  %227 = call i32 @llvm.amdgcn.ds.read.tr8.b64.i32(ptr addrspace(3) %2)
  %228 = call i64 @llvm.amdgcn.ds.read.tr8.b64.i64(ptr addrspace(3) %2)
  %229 = call float @llvm.amdgcn.ds.read.tr8.b64.f32(ptr addrspace(3) %2)
  %230 = call <4 x i32> @llvm.amdgcn.ds.read.tr8.b64.v4i32(ptr addrspace(3) %2)
  %231 = call i32 @llvm.amdgcn.ds.bpermute(i32 %3, i32 %8)
  %232 = call i32 @llvm.amdgcn.ds.swizzle(i32 %3, i32 0)
  %233 = call float @llvm.amdgcn.exp2.f32(float %4)
  call void @llvm.amdgcn.flat.prefetch(ptr %28, i32 1)
  %234 = call float @llvm.amdgcn.fmed3.f32(float %4, float %5, float %14)
  %235 = call <4 x float> @llvm.amdgcn.fmed3.v4f32(<4 x float> %29, <4 x float> %30, <4 x float> %31)
  call void @llvm.amdgcn.global.load.async.to.lds.b128(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b64(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.async.to.lds.b8(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 1, i32 2)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 4, i32 2, i32 3)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 8, i32 2, i32 3)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 16, i32 2, i32 3)
  %236 = call i32 @llvm.amdgcn.global.load.tr.b128.i32(ptr addrspace(1) %1)
  %237 = call i64 @llvm.amdgcn.global.load.tr.b128.i64(ptr addrspace(1) %1)
  %238 = call float @llvm.amdgcn.global.load.tr.b128.f32(ptr addrspace(1) %1)
  %239 = call <4 x i32> @llvm.amdgcn.global.load.tr.b128.v4i32(ptr addrspace(1) %1)
  %240 = call i32 @llvm.amdgcn.global.load.tr.b64.i32(ptr addrspace(1) %1)
  %241 = call i64 @llvm.amdgcn.global.load.tr.b64.i64(ptr addrspace(1) %1)
  %242 = call float @llvm.amdgcn.global.load.tr.b64.f32(ptr addrspace(1) %1)
  %243 = call <4 x i32> @llvm.amdgcn.global.load.tr.b64.v4i32(ptr addrspace(1) %1)
  %244 = call i32 @llvm.amdgcn.global.load.tr4.b64.i32(ptr addrspace(1) %1)
  %245 = call i64 @llvm.amdgcn.global.load.tr4.b64.i64(ptr addrspace(1) %1)
  %246 = call float @llvm.amdgcn.global.load.tr4.b64.f32(ptr addrspace(1) %1)
  %247 = call <4 x i32> @llvm.amdgcn.global.load.tr4.b64.v4i32(ptr addrspace(1) %1)
  %248 = call i32 @llvm.amdgcn.global.load.tr6.b96.i32(ptr addrspace(1) %1)
  %249 = call i64 @llvm.amdgcn.global.load.tr6.b96.i64(ptr addrspace(1) %1)
  %250 = call float @llvm.amdgcn.global.load.tr6.b96.f32(ptr addrspace(1) %1)
  %251 = call <4 x i32> @llvm.amdgcn.global.load.tr6.b96.v4i32(ptr addrspace(1) %1)
  call void @llvm.amdgcn.global.prefetch(ptr addrspace(1) %1, i32 1)
  %252 = call i64 @__ockl_get_num_groups(i32 0)
  %253 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 0)
  %254 = call i64 @__ockl_get_num_groups(i32 1)
  %255 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 1)
  %256 = call i64 @__ockl_get_num_groups(i32 2)
  %257 = call range(i64 1, 33) i64 @__ockl_get_num_groups(i32 2)
  call void @llvm.amdgcn.iglp.opt(i32 1)
  call void @llvm.amdgcn.load.to.lds.p0(ptr %28, ptr addrspace(3) %2, i32 4, i32 2, i32 3)
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %1, ptr addrspace(3) %2, i32 8, i32 2, i32 3)
  call void @llvm.amdgcn.load.to.lds.p3(ptr addrspace(3) %2, ptr addrspace(3) %32, i32 16, i32 2, i32 3)
  %258 = call float @llvm.amdgcn.log.f32(float %4)
  %259 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %260 = call ptr addrspace(1) @llvm.amdgcn.make.buffer.rsrc.p1.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %261 = call ptr addrspace(3) @llvm.amdgcn.make.buffer.rsrc.p3.p0(ptr %28, i16 %33, i64 %27, i32 %3)
  %262 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p1(ptr addrspace(1) %1, i16 %33, i64 %27, i32 %3)
  %263 = call ptr @llvm.amdgcn.make.buffer.rsrc.p0.p3(ptr addrspace(3) %2, i16 %33, i64 %27, i32 %3)
  %264 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %3, i32 %8)
  %265 = call i32 @llvm.amdgcn.mbcnt.lo(i32 %3, i32 %8)
  %266 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16> %34, <4 x i16> %35, <4 x float> %29, i32 0, i32 0, i32 0)
  %267 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %36, <4 x half> %37, <4 x float> %29, i32 0, i32 0, i32 0)
  %268 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x1f32(float %4, float %5, <16 x float> %9, i32 0, i32 0, i32 0)
  %269 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x2bf16(<2 x i16> %12, <2 x i16> %38, <16 x float> %9, i32 0, i32 0, i32 0)
  %270 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %20, <8 x bfloat> %39, <4 x float> %29, i32 0, i32 0, i32 0)
  %271 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %272 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %273 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %21, <8 x half> %41, <4 x float> %29, i32 0, i32 0, i32 0)
  %274 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %275 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %27, i64 %40, <4 x float> %29, i32 0, i32 0, i32 0)
  %276 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <16 x float> %9, i32 0, i32 0, i32 0)
  %277 = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4f16(<4 x half> %36, <4 x half> %37, <16 x float> %9, i32 0, i32 0, i32 0)
  %278 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %4, float %5, <4 x float> %29, i32 0, i32 0, i32 0)
  %279 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8.xf32(<2 x float> %25, <2 x float> %42, <4 x float> %29, i32 0, i32 0, i32 0)
  %280 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8bf16(<2 x i16> %12, <2 x i16> %38, <4 x float> %29, i32 0, i32 0, i32 0)
  %281 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %20, <8 x bfloat> %39, <16 x float> %9, i32 0, i32 0, i32 0)
  %282 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %283 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %284 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %21, <8 x half> %41, <16 x float> %9, i32 0, i32 0, i32 0)
  %285 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %286 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8(i64 %27, i64 %40, <16 x float> %9, i32 0, i32 0, i32 0)
  %287 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %4, float %5, <32 x float> %26, i32 0, i32 0, i32 0)
  %288 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x2bf16(<2 x i16> %12, <2 x i16> %38, <32 x float> %26, i32 0, i32 0, i32 0)
  %289 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %4, float %5, <16 x float> %9, i32 0, i32 0, i32 0)
  %290 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4.xf32(<2 x float> %25, <2 x float> %42, <16 x float> %9, i32 0, i32 0, i32 0)
  %291 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16(<2 x i16> %12, <2 x i16> %38, <16 x float> %9, i32 0, i32 0, i32 0)
  %292 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <32 x float> %26, i32 0, i32 0, i32 0)
  %293 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %36, <4 x half> %37, <32 x float> %26, i32 0, i32 0, i32 0)
  %294 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %34, <4 x i16> %35, <16 x float> %9, i32 0, i32 0, i32 0)
  %295 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %36, <4 x half> %37, <16 x float> %9, i32 0, i32 0, i32 0)
  %296 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %4, float %5, <4 x float> %29, i32 0, i32 0, i32 0)
  %297 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x2bf16(<2 x i16> %12, <2 x i16> %38, <4 x float> %29, i32 0, i32 0, i32 0)
  %298 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4bf16.1k(<4 x i16> %34, <4 x i16> %35, <4 x float> %29, i32 0, i32 0, i32 0)
  %299 = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4f16(<4 x half> %36, <4 x half> %37, <4 x float> %29, i32 0, i32 0, i32 0)
  %300 = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %43, double %44, <4 x double> %45, i32 0, i32 0, i32 0)
  %301 = call double @llvm.amdgcn.mfma.f64.4x4x4f64(double %43, double %44, double %46, i32 0, i32 0, i32 0)
  %302 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x16i8(i32 %3, i32 %8, <4 x i32> %47, i32 0, i32 0, i32 0)
  %303 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %27, i64 %40, <4 x i32> %47, i32 0, i32 0, i32 0)
  %304 = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 %3, i32 %8, <16 x i32> %48, i32 0, i32 0, i32 0)
  %305 = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %47, <4 x i32> %49, <4 x i32> %50, i32 0, i32 0, i32 0)
  %306 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x16.i8(i64 %27, i64 %40, <16 x i32> %48, i32 0, i32 0, i32 0)
  %307 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x32.i8(<4 x i32> %47, <4 x i32> %49, <16 x i32> %48, i32 0, i32 0, i32 0)
  %308 = call <32 x i32> @llvm.amdgcn.mfma.i32.32x32x4i8(i32 %3, i32 %8, <32 x i32> %51, i32 0, i32 0, i32 0)
  %309 = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x8i8(i32 %3, i32 %8, <16 x i32> %48, i32 0, i32 0, i32 0)
  %310 = call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %3, i32 %8, <4 x i32> %47, i32 0, i32 0, i32 0)
  %311 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> %52, <8 x i32> %53, <4 x float> %29, i32 0, i32 0, i32 0, i32 %3, i32 0, i32 %8)
  %312 = call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32(<8 x i32> %52, <8 x i32> %53, <16 x float> %9, i32 0, i32 0, i32 0, i32 %3, i32 0, i32 %8)
  %313 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 true, i1 true)
  %314 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 false, i1 true)
  %315 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %3, i32 %8, i1 true, i1 false)
  %316 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 true, i1 true)
  %317 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 false, i1 true)
  %318 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %3, i32 %8, i1 true, i1 false)
  %319 = call i32 @llvm.amdgcn.permlanex16.i32(i32 %3, i32 %8, i32 %54, i32 %55, i1 true, i1 true)
  %320 = call i64 @llvm.amdgcn.permlanex16.i64(i64 %27, i64 %40, i32 %3, i32 %8, i1 false, i1 true)
  %321 = call float @llvm.amdgcn.permlanex16.f32(float %4, float %5, i32 %3, i32 %8, i1 true, i1 false)
  %322 = call <4 x i32> @llvm.amdgcn.permlanex16.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i1 true, i1 true)
  %323 = call i32 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i32(i32 %3, i32 %8, <4 x i32> %47, i32 %54, i32 %55, i32 0)
  %324 = call i64 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i64(i64 %27, i64 %40, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %325 = call <2 x i32> @llvm.amdgcn.raw.buffer.atomic.cmpswap.v2i32(<2 x i32> %7, <2 x i32> %56, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %326 = call float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %327 = call float @llvm.amdgcn.raw.buffer.atomic.fmax.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %328 = call i32 @llvm.amdgcn.raw.buffer.atomic.smax.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  %329 = call i64 @llvm.amdgcn.raw.buffer.atomic.smax.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %330 = call float @llvm.amdgcn.raw.buffer.atomic.smax.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %331 = call <4 x i32> @llvm.amdgcn.raw.buffer.atomic.smax.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %332 = call i32 @llvm.amdgcn.raw.buffer.atomic.umin.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  %333 = call i64 @llvm.amdgcn.raw.buffer.atomic.umin.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %334 = call float @llvm.amdgcn.raw.buffer.atomic.umin.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  %335 = call <4 x i32> @llvm.amdgcn.raw.buffer.atomic.umin.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %336 = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %337 = call i64 @llvm.amdgcn.raw.buffer.load.i64(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %338 = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  %339 = call <4 x i32> @llvm.amdgcn.raw.buffer.load.v4i32(<4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %3, <4 x i32> %47, i32 %8, i32 %54, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i64(i64 %27, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %4, <4 x i32> %47, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i32 %8, i32 0)
  %340 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %3, i32 %8, ptr addrspace(8) %57, i32 %54, i32 %55, i32 0)
  %341 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i64(i64 %27, i64 %40, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %342 = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.v2i32(<2 x i32> %7, <2 x i32> %56, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %343 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %344 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %345 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  %346 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %347 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.smax.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %348 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.smax.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %349 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  %350 = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %351 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.umin.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %352 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.umin.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %353 = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %354 = call i64 @llvm.amdgcn.raw.ptr.buffer.load.i64(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %355 = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %356 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %57, ptr addrspace(3) %2, i32 0, i32 %3, i32 %8, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %3, ptr addrspace(8) %57, i32 %8, i32 %54, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i64(i64 %27, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %4, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %47, ptr addrspace(8) %57, i32 %3, i32 %8, i32 0)
  %357 = call float @llvm.amdgcn.rcp.f32(float %4)
  %358 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %3)
  %359 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %27)
  %360 = call float @llvm.amdgcn.readfirstlane.f32(float %4)
  %361 = call <4 x i32> @llvm.amdgcn.readfirstlane.v4i32(<4 x i32> %47)
  %362 = call i32 @llvm.amdgcn.readlane.i32(i32 %3, i32 %8)
  %363 = call i64 @llvm.amdgcn.readlane.i64(i64 %27, i32 %3)
  %364 = call float @llvm.amdgcn.readlane.f32(float %4, i32 %3)
  %365 = call <4 x i32> @llvm.amdgcn.readlane.v4i32(<4 x i32> %47, i32 %3)
  call void @llvm.amdgcn.s.barrier()
  call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) %2, i32 1)
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %2)
  call void @llvm.amdgcn.s.barrier.leave(i16 1)
  call void @llvm.amdgcn.s.barrier.signal(i32 1)
  %366 = call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 1)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %2, i32 1)
  call void @llvm.amdgcn.s.barrier.wait(i16 1)
  %367 = call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
  %368 = call i32 @llvm.amdgcn.s.get.named.barrier.state(ptr addrspace(3) %2)
  call void @llvm.amdgcn.s.nop(i16 1)
  call void @llvm.amdgcn.s.setprio(i16 1)
  call void @llvm.amdgcn.s.sleep(i32 1)
  call void @llvm.amdgcn.s.wait.asynccnt(i16 1)
  call void @llvm.amdgcn.s.wait.dscnt(i16 1)
  call void @llvm.amdgcn.s.wait.expcnt(i16 1)
  call void @llvm.amdgcn.s.wait.loadcnt(i16 1)
  call void @llvm.amdgcn.s.wait.storecnt(i16 1)
  call void @llvm.amdgcn.s.wait.tensorcnt(i16 1)
  call void @llvm.amdgcn.s.waitcnt(i32 1)
  call void @llvm.amdgcn.s.wakeup.barrier(ptr addrspace(3) %2)
  call void @llvm.amdgcn.sched.barrier(i32 1)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 4, i32 3)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 8, i32 3)
  call void @llvm.amdgcn.sched.group.barrier(i32 1, i32 16, i32 3)
  %369 = call float @llvm.amdgcn.sin.f32(float %4)
  %370 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %371 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %372 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %373 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8(<4 x i32> %47, <8 x i32> %52, <4 x float> %29, i32 %3, i32 0, i32 0)
  %374 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.bf16(<4 x i16> %34, <8 x i16> %58, <4 x float> %29, i32 %3, i32 0, i32 0)
  %375 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %36, <8 x half> %21, <4 x float> %29, i32 %3, i32 0, i32 0)
  %376 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf16(<8 x bfloat> %20, <16 x bfloat> %15, <4 x float> %29, i32 %3, i32 0, i32 0)
  %377 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %378 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %379 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.f16(<8 x half> %21, <16 x half> %16, <4 x float> %29, i32 %3, i32 0, i32 0)
  %380 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %381 = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8(<2 x i32> %7, <4 x i32> %47, <4 x float> %29, i32 %3, i32 0, i32 0)
  %382 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.bf16(<4 x i16> %34, <8 x i16> %58, <16 x float> %9, i32 %3, i32 0, i32 0)
  %383 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.f16(<4 x half> %36, <8 x half> %21, <16 x float> %9, i32 %3, i32 0, i32 0)
  %384 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf16(<8 x bfloat> %20, <16 x bfloat> %15, <16 x float> %9, i32 %3, i32 0, i32 0)
  %385 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %386 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %387 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.f16(<8 x half> %21, <16 x half> %16, <16 x float> %9, i32 %3, i32 0, i32 0)
  %388 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %389 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8(<2 x i32> %7, <4 x i32> %47, <16 x float> %9, i32 %3, i32 0, i32 0)
  %390 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %391 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %392 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %393 = call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8(<4 x i32> %47, <8 x i32> %52, <16 x float> %9, i32 %3, i32 0, i32 0)
  %394 = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x128.i8(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, i32 %3, i32 0, i32 0)
  %395 = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %7, <4 x i32> %47, <4 x i32> %49, i32 %3, i32 0, i32 0)
  %396 = call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x32.i8(<2 x i32> %7, <4 x i32> %47, <16 x i32> %48, i32 %3, i32 0, i32 0)
  %397 = call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x64.i8(<4 x i32> %47, <8 x i32> %52, <16 x i32> %48, i32 %3, i32 0, i32 0)
  %398 = call float @llvm.amdgcn.sqrt.f32(float %4)
  %399 = call float @llvm.amdgcn.tanh.f32(float %4)
  call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, <4 x i32> %50, i32 1)
  call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %47, <8 x i32> %52, i32 1)
  call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %47, <8 x i32> %52, <4 x i32> %49, <4 x i32> %50, i32 1)
  call void @llvm.amdgcn.tensor.store.from.lds.d2(<4 x i32> %47, <8 x i32> %52, i32 1)
  %400 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %3, i32 %8, i32 1, i32 2, i32 3, i1 true)
  %401 = call i64 @llvm.amdgcn.update.dpp.i64(i64 %27, i64 %40, i32 1, i32 2, i32 3, i1 false)
  %402 = call float @llvm.amdgcn.update.dpp.f32(float %4, float %5, i32 1, i32 2, i32 3, i1 true)
  %403 = call <4 x i32> @llvm.amdgcn.update.dpp.v4i32(<4 x i32> %47, <4 x i32> %49, i32 1, i32 2, i32 3, i1 true)
  %404 = call i32 @llvm.amdgcn.wavefrontsize()
  %405 = call range(i32 1, 33) i32 @llvm.amdgcn.wavefrontsize()
  %406 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.i32(i32 %3, i32 %8, i32 %54, i1 false)
  %407 = call <4 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v4i32.i32(i32 %3, i32 %8, <4 x i32> %47, i1 true)
  %408 = call <2 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v2i32.i32(i32 %3, i32 %8, <2 x i32> %7, i1 false)
  %409 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v4i32(<4 x i32> %47, <4 x i32> %49, i32 %3, i1 false)
  %410 = call i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v2i32(<2 x i32> %7, <2 x i32> %56, i32 %3, i1 false)
  %411 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %412 = call <4 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v4bf16.bf16(i1 true, bfloat %23, i1 false, bfloat %59, i16 0, <4 x bfloat> %61, i1 false, i1 false)
  %413 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.v4bf16(i1 false, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, bfloat %23, i1 false, i1 false)
  %414 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %415 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %416 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, bfloat %60, i1 false, i1 false)
  %417 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 true, i1 false)
  %418 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %419 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 true)
  %420 = call bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, bfloat %60, i1 false, i1 false)
  %421 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %422 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.v4bf16.f32(i1 true, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, float %4, i1 false, i1 false)
  %423 = call <4 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v4bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %424 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.v4f32(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, <4 x float> %29, i1 false, i1 false)
  %425 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %426 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, float %4, i1 false, i1 false)
  %427 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 true, i1 false)
  %428 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %429 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 true)
  %430 = call bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %431 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %432 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %433 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %434 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %435 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %436 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %437 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %438 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %439 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %440 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %441 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %442 = call half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %443 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %444 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %445 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %446 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %447 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %448 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %449 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %450 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %451 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %452 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %453 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %454 = call half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %455 = call half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.f16(half %24, half %63, half %64, i1 false)
  %456 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16.v4f16.f16(half %24, half %63, <4 x half> %36, i1 true)
  %457 = call half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.v4f16(<4 x half> %36, <4 x half> %37, half %24, i1 false)
  %458 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %459 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x32.f16.v4f16.f16(i1 true, half %24, i1 false, half %63, i16 0, <4 x half> %36, i1 false, i1 false)
  %460 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.v4f16(i1 false, <4 x half> %36, i1 false, <4 x half> %37, i16 0, half %24, i1 false, i1 false)
  %461 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 true, half %63, i16 0, half %64, i1 false, i1 false)
  %462 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %463 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 3, half %64, i1 false, i1 false)
  %464 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 true, i1 false)
  %465 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %466 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 true)
  %467 = call half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 false, half %24, i1 false, half %63, i16 0, half %64, i1 false, i1 false)
  %468 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %469 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %470 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %471 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %472 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %473 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %474 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %475 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %476 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %477 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %478 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %479 = call half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %480 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %481 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %482 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %483 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %484 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %485 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %486 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %487 = call <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v4f16.i32(i32 %3, i32 %8, i16 1, <4 x half> %36, i1 false, i1 false)
  %488 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, half %24, i1 true, i1 false)
  %489 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, half %24, i1 false, i1 false)
  %490 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 true)
  %491 = call half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32 %3, i32 %8, i16 0, half %24, i1 false, i1 false)
  %492 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %493 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %494 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %495 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %496 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %497 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %498 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %499 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %500 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %501 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %502 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %503 = call float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %504 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %505 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %506 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %507 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %508 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %509 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %510 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %511 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %512 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %513 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %514 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %515 = call float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %516 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.i32(i32 %3, i32 %8, float %4)
  %517 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %518 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %519 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %520 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.i32(i32 %3, i32 %8, float %4)
  %521 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %522 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %523 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %524 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.i32(i32 %3, i32 %8, float %4)
  %525 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %526 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %527 = call float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %528 = call float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.f16(half %24, half %63, float %4)
  %529 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v4f32.f16(half %24, half %63, <4 x float> %29)
  %530 = call float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.v4f16(<4 x half> %36, <4 x half> %37, float %4)
  %531 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.i32(i32 %3, i32 %8, float %4)
  %532 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %533 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %534 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %535 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.i32(i32 %3, i32 %8, float %4)
  %536 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v4f32.i32(i32 %3, i32 %8, <4 x float> %29)
  %537 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, float %4)
  %538 = call float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, float %4)
  %539 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %540 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.bf16.v4f32.bf16(i1 true, bfloat %23, i1 false, bfloat %59, i16 0, <4 x float> %29, i1 false, i1 false)
  %541 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.v4bf16(i1 false, <4 x bfloat> %61, i1 false, <4 x bfloat> %62, i16 0, float %4, i1 false, i1 false)
  %542 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 true, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %543 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %544 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 3, float %4, i1 false, i1 false)
  %545 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 true, i1 false)
  %546 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %547 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 true)
  %548 = call float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 false, bfloat %23, i1 false, bfloat %59, i16 0, float %4, i1 false, i1 false)
  %549 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %550 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v4f32.f16(i1 true, half %24, i1 false, half %63, i16 0, <4 x float> %29, i1 false, i1 false)
  %551 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.v4f16(i1 false, <4 x half> %36, i1 false, <4 x half> %37, i16 0, float %4, i1 false, i1 false)
  %552 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 true, half %63, i16 0, float %4, i1 false, i1 false)
  %553 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %554 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 3, float %4, i1 false, i1 false)
  %555 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 true, i1 false)
  %556 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %557 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 true)
  %558 = call float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 false, half %24, i1 false, half %63, i16 0, float %4, i1 false, i1 false)
  %559 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %560 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v4f32.f32(i1 true, float %4, i1 false, float %5, i16 0, <4 x float> %29, i1 false, i1 false)
  %561 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.v4f32(i1 false, <4 x float> %29, i1 false, <4 x float> %30, i16 0, float %4, i1 false, i1 false)
  %562 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 true, float %5, i16 0, float %14, i1 false, i1 false)
  %563 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %564 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 3, float %14, i1 false, i1 false)
  %565 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 true, i1 false)
  %566 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %567 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 true)
  %568 = call float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 false, float %4, i1 false, float %5, i16 0, float %14, i1 false, i1 false)
  %569 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %570 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %571 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %572 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %573 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %574 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %575 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %576 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %577 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %578 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %579 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %580 = call float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %581 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %582 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %583 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %584 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %585 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %586 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %587 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %588 = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v4f32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i1 false, i1 false)
  %589 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v4i32(<4 x i32> %47, <4 x i32> %49, i16 0, float %4, i1 true, i1 false)
  %590 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v2i32(<2 x i32> %7, <2 x i32> %56, i16 0, float %4, i1 false, i1 false)
  %591 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 true)
  %592 = call float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32 %3, i32 %8, i16 0, float %4, i1 false, i1 false)
  %593 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %594 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %595 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %596 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %597 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %598 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %599 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %600 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %601 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %602 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %603 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %604 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %605 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %606 = call i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %607 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %608 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false)
  %609 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false)
  %610 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false)
  %611 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false)
  %612 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true)
  %613 = call i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false)
  %614 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %615 = call <4 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v4i32.i32(i1 true, i32 %3, i1 false, i32 %8, <4 x i32> %47, i1 false, i1 false, i1 false)
  %616 = call <2 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v2i32.i32(i1 false, i32 %3, i1 false, i32 %8, <2 x i32> %7, i1 false, i1 false, i1 false)
  %617 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v4i32(i1 false, <4 x i32> %47, i1 true, <4 x i32> %49, i32 %3, i1 false, i1 false, i1 false)
  %618 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v2i32(i1 false, <2 x i32> %7, i1 false, <2 x i32> %56, i32 %3, i1 false, i1 false, i1 false)
  %619 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 true, i1 false, i1 false)
  %620 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %621 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 true, i1 false)
  %622 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %623 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 true)
  %624 = call i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 false, i32 %3, i1 false, i32 %8, i32 %54, i1 false, i1 false, i1 false)
  %625 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %626 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 1, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %627 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 2, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %628 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 3, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %629 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 4, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %630 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 5, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %631 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 6, i32 0, i32 %8, i1 false, i1 false)
  %632 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 7, i32 %8, i1 false, i1 false)
  %633 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 true, i1 false)
  %634 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %635 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 true)
  %636 = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i32 %3, i32 0, i32 0, i32 %8, i1 false, i1 false)
  %637 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %638 = call <4 x float> @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v4f32.i32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %639 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32> %47, i32 %3, i16 0, float %4, i32 2, i32 0, i32 %8, i32 0, i32 0, i32 %54, i1 false, i1 false)
  %640 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32> %7, i32 %3, i16 0, float %4, i32 0, i32 3, i32 %8, i32 0, i32 0, i32 %54, i1 false, i1 false)
  %641 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v4i32(i32 %3, <4 x i32> %47, i16 0, float %4, i32 0, i32 0, i32 %8, i32 4, i32 0, i32 %54, i1 false, i1 false)
  %642 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v2i32(i32 %3, <2 x i32> %7, i16 0, float %4, i32 0, i32 0, i32 %8, i32 0, i32 5, i32 %54, i1 false, i1 false)
  %643 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 true, i1 false)
  %644 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %645 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 true)
  %646 = call float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i32 %54, i32 0, i32 0, i32 %55, i1 false, i1 false)
  %647 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %648 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 1, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %649 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 2, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %650 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 3, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %651 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 4, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %652 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 5, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %653 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 6, i32 0, i64 %40, i1 false, i1 false)
  %654 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 7, i64 %40, i1 false, i1 false)
  %655 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 true, i1 false)
  %656 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %657 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 true)
  %658 = call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> %48, i32 0, <16 x i32> %65, i16 0, <8 x float> %22, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %659 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %660 = call <4 x float> @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v4f32.i32.i32(i32 %3, i32 %8, i16 1, <4 x float> %29, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %661 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32> %47, i32 %3, i16 0, float %4, i32 2, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %662 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32> %7, i32 %3, i16 0, float %4, i32 0, i32 3, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %663 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v4i32(i32 %3, <4 x i32> %47, i16 0, float %4, i32 0, i32 0, i64 %27, i32 4, i32 0, i64 %40, i1 false, i1 false)
  %664 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v2i32(i32 %3, <2 x i32> %7, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 5, i64 %40, i1 false, i1 false)
  %665 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 true, i1 false)
  %666 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %667 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 true)
  %668 = call float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32 %3, i32 %8, i16 0, float %4, i32 0, i32 0, i64 %27, i32 0, i32 0, i64 %40, i1 false, i1 false)
  %669 = call i64 @__ockl_get_local_size(i32 0)
  %670 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 0)
  %671 = call i64 @__ockl_get_local_size(i32 1)
  %672 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 1)
  %673 = call i64 @__ockl_get_local_size(i32 2)
  %674 = call range(i64 1, 33) i64 @__ockl_get_local_size(i32 2)
  %675 = call i32 @llvm.amdgcn.workgroup.id.x()
  %676 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.x()
  %677 = call i32 @llvm.amdgcn.workgroup.id.y()
  %678 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.y()
  %679 = call i32 @llvm.amdgcn.workgroup.id.z()
  %680 = call range(i32 1, 33) i32 @llvm.amdgcn.workgroup.id.z()
  %681 = call i32 @llvm.amdgcn.workitem.id.x()
  %682 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.x()
  %683 = call i32 @llvm.amdgcn.workitem.id.y()
  %684 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.y()
  %685 = call i32 @llvm.amdgcn.workitem.id.z()
  %686 = call range(i32 1, 33) i32 @llvm.amdgcn.workitem.id.z()
  ret void
}

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ballot.i32(i1) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.ballot.i64(i1) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.ballot.v2i32(i1) #0

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.cluster.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.cluster.id.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.cluster.id.z() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.cluster.load.async.to.lds.b128(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.cluster.load.async.to.lds.b64(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.cluster.load.async.to.lds.b8(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.cos.f32(float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.amdgcn.cvt.f32.bf8(i32, i32 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.amdgcn.cvt.f32.fp8(i32, i32 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.pk.bf8.f32(float, float, i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.pk.fp8.f32(float, float, i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.pkrtz(float, float) #4

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.bf6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.fp6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.bf6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.fp6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.bf6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.fp6(<3 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.bf8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp4(i32, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.bf8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp4(i32, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.bf8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp4(i32, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp8(<2 x i32>, i32, i32 immarg range(i32 0, 16)) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32(<16 x float>, <16 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32(<16 x float>, <16 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half>, i32, float, i32 immarg range(i32 0, 4), i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half>, i32, float, i32 immarg range(i32 0, 4), i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.cvt.scalef32.f32.bf8(i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.cvt.scalef32.f32.fp8(i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16>, <2 x bfloat>, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16>, <2 x half>, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16>, float, float, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp4(i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32, <2 x bfloat>, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f16(i32, <2 x half>, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32, float, float, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16>, <2 x bfloat>, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16>, <2 x half>, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16>, float, float, float, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16(<16 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f16(<16 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f32(<16 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16(<16 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f16(<16 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f32(<16 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16(<32 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.f16(<32 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.bf6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.fp6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.bf6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.fp6(<6 x i32>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16(<32 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.f16(<32 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16(<8 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f16(<8 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f32(<8 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16(<8 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f16(<8 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f32(<8 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16(<8 x bfloat>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f16(<8 x half>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f32(<8 x float>, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.bf16(i32, bfloat, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f16(i32, half, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f32(i32, float, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32, bfloat, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f16(i32, half, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f32(i32, float, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32, <2 x bfloat>, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32, <2 x half>, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32(i32, <2 x float>, i32, float, i32 immarg range(i32 0, 4)) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16(<16 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16(<16 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32(<16 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16(<16 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16(<16 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32(<16 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16(<32 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16(<32 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32(<32 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16(<32 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16(<32 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32(<32 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16(<8 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16(<8 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32(<8 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16(<8 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16(<8 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32(<8 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16(<8 x bfloat>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16(<8 x half>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32(<8 x float>, i32, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.sr.bf8.f32(float, i32, i32, i32 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.cvt.sr.fp8.f32(float, i32, i32, i32 immarg) #4

; Function Attrs: convergent nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.ds.atomic.async.barrier.arrive.b64(ptr addrspace(3)) #7

; Function Attrs: convergent nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) captures(none), i64) #8

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.load.tr16.b128.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.load.tr16.b128.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.load.tr16.b128.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.load.tr16.b128.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.load.tr4.b64.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.load.tr4.b64.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.load.tr4.b64.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.load.tr4.b64.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.load.tr6.b96.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.load.tr6.b96.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.load.tr6.b96.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.load.tr6.b96.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.load.tr8.b64.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.load.tr8.b64.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.load.tr8.b64.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.load.tr8.b64.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.read.tr16.b64.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.read.tr16.b64.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.read.tr16.b64.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.read.tr16.b64.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.read.tr4.b64.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.read.tr4.b64.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.read.tr4.b64.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.read.tr4.b64.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.read.tr6.b96.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.read.tr6.b96.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.read.tr6.b96.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.read.tr6.b96.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.ds.read.tr8.b64.i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.ds.read.tr8.b64.i64(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.ds.read.tr8.b64.f32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.ds.read.tr8.b64.v4i32(ptr addrspace(3) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.swizzle(i32, i32 immarg) #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.exp2.f32(float) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.flat.prefetch(ptr captures(none), i32 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.fmed3.f32(float, float, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.amdgcn.fmed3.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.global.load.async.to.lds.b128(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.global.load.async.to.lds.b64(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.global.load.async.to.lds.b8(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1) captures(none), ptr addrspace(3) captures(none), i32 immarg, i32 immarg, i32 immarg) #11

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.global.load.tr.b128.i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.global.load.tr.b128.i64(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.global.load.tr.b128.f32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.global.load.tr.b128.v4i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.global.load.tr.b64.i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.global.load.tr.b64.i64(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.global.load.tr.b64.f32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.global.load.tr.b64.v4i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.global.load.tr4.b64.i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.global.load.tr4.b64.i64(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.global.load.tr4.b64.f32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.global.load.tr4.b64.v4i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.global.load.tr6.b96.i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.global.load.tr6.b96.i64(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.global.load.tr6.b96.f32(ptr addrspace(1) captures(none)) #9

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.global.load.tr6.b96.v4i32(ptr addrspace(1) captures(none)) #9

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.global.prefetch(ptr addrspace(1) captures(none), i32 immarg) #3

declare i64 @__ockl_get_num_groups(i32)

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.iglp.opt(i32 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.load.to.lds.p0(ptr readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.load.to.lds.p3(ptr addrspace(3) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32 immarg) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.log.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.amdgcn.make.buffer.rsrc.p0.p0(ptr readnone, i16, i64, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(1) @llvm.amdgcn.make.buffer.rsrc.p1.p0(ptr readnone, i16, i64, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(3) @llvm.amdgcn.make.buffer.rsrc.p3.p0(ptr readnone, i16, i64, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.amdgcn.make.buffer.rsrc.p0.p1(ptr addrspace(1) readnone, i16, i64, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.amdgcn.make.buffer.rsrc.p0.p3(ptr addrspace(3) readnone, i16, i64, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #13

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #13

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16>, <4 x i16>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half>, <4 x half>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.16x16x1f32(float, float, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.16x16x2bf16(<2 x i16>, <2 x i16>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat>, <8 x bfloat>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8(i64, i64, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8(i64, i64, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half>, <8 x half>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8(i64, i64, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64, i64, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.16x16x4bf16.1k(<4 x i16>, <4 x i16>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.16x16x4f16(<4 x half>, <4 x half>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float, float, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x8.xf32(<2 x float>, <2 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x8bf16(<2 x i16>, <2 x i16>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat>, <8 x bfloat>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8(i64, i64, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8(i64, i64, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half>, <8 x half>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8(i64, i64, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8(i64, i64, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float, float, <32 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <32 x float> @llvm.amdgcn.mfma.f32.32x32x2bf16(<2 x i16>, <2 x i16>, <32 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float, float, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x4.xf32(<2 x float>, <2 x float>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16(<2 x i16>, <2 x i16>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <32 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16.1k(<4 x i16>, <4 x i16>, <32 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half>, <4 x half>, <32 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16>, <4 x i16>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half>, <4 x half>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float, float, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.4x4x2bf16(<2 x i16>, <2 x i16>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.4x4x4bf16.1k(<4 x i16>, <4 x i16>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.4x4x4f16(<4 x half>, <4 x half>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double, double, <4 x double>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare double @llvm.amdgcn.mfma.f64.4x4x4f64(double, double, double, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.mfma.i32.16x16x16i8(i32, i32, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64, i64, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32, i32, <16 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32>, <4 x i32>, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.mfma.i32.32x32x16.i8(i64, i64, <16 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.mfma.i32.32x32x32.i8(<4 x i32>, <4 x i32>, <16 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <32 x i32> @llvm.amdgcn.mfma.i32.32x32x4i8(i32, i32, <32 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.mfma.i32.32x32x8i8(i32, i32, <16 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32, i32, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32>, <8 x i32>, <4 x float>, i32 immarg, i32 immarg, i32 immarg, i32, i32 immarg, i32) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32(<8 x i32>, <8 x i32>, <16 x float>, i32 immarg, i32 immarg, i32 immarg, i32, i32 immarg, i32) #6

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare { i32, i32 } @llvm.amdgcn.permlane16.swap(i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare { i32, i32 } @llvm.amdgcn.permlane32.swap(i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.permlanex16.i32(i32, i32, i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.permlanex16.i64(i64, i64, i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.permlanex16.f32(float, float, i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.permlanex16.v4i32(<4 x i32>, <4 x i32>, i32, i32, i1 immarg, i1 immarg) #10

; Function Attrs: nocallback nofree nounwind willreturn
declare i32 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i32(i32, i32, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare i64 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i64(i64, i64, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare <2 x i32> @llvm.amdgcn.raw.buffer.atomic.cmpswap.v2i32(<2 x i32>, <2 x i32>, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare float @llvm.amdgcn.raw.buffer.atomic.fmax.f32(float, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare i32 @llvm.amdgcn.raw.buffer.atomic.smax.i32(i32, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare i64 @llvm.amdgcn.raw.buffer.atomic.smax.i64(i64, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare float @llvm.amdgcn.raw.buffer.atomic.smax.f32(float, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare <4 x i32> @llvm.amdgcn.raw.buffer.atomic.smax.v4i32(<4 x i32>, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare i32 @llvm.amdgcn.raw.buffer.atomic.umin.i32(i32, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare i64 @llvm.amdgcn.raw.buffer.atomic.umin.i64(i64, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare float @llvm.amdgcn.raw.buffer.atomic.umin.f32(float, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare <4 x i32> @llvm.amdgcn.raw.buffer.atomic.umin.v4i32(<4 x i32>, <4 x i32>, i32, i32, i32 immarg) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32>, i32, i32, i32 immarg) #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.amdgcn.raw.buffer.load.i64(<4 x i32>, i32, i32, i32 immarg) #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32>, i32, i32, i32 immarg) #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x i32> @llvm.amdgcn.raw.buffer.load.v4i32(<4 x i32>, i32, i32, i32 immarg) #14

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.amdgcn.raw.buffer.store.i32(i32, <4 x i32>, i32, i32, i32 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.amdgcn.raw.buffer.store.i64(i64, <4 x i32>, i32, i32, i32 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.amdgcn.raw.buffer.store.f32(float, <4 x i32>, i32, i32, i32 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.amdgcn.raw.buffer.store.v4i32(<4 x i32>, <4 x i32>, i32, i32, i32 immarg) #15

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32, i32, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i64(i64, i64, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare <2 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.v2i32(<2 x i32>, <2 x i32>, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare float @llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f32(float, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i32(i32, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i64(i64, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare float @llvm.amdgcn.raw.ptr.buffer.atomic.smax.f32(float, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.smax.v4i32(<4 x i32>, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i32(i32, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i64(i64, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare float @llvm.amdgcn.raw.ptr.buffer.atomic.umin.f32(float, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.atomic.umin.v4i32(<4 x i32>, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #12

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare i64 @llvm.amdgcn.raw.ptr.buffer.load.i64(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #16

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32, i32, i32 immarg, i32 immarg) #12

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.i64(i64, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.f32(float, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32>, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #17

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.rcp.f32(float) #4

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.readfirstlane.i64(i64) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.readfirstlane.f32(float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.readfirstlane.v4i32(<4 x i32>) #0

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readlane.i32(i32, i32) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.readlane.i64(i64, i32) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.readlane.f32(float, i32) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.readlane.v4i32(<4 x i32>, i32) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.init(ptr addrspace(3), i32) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.join(ptr addrspace(3)) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.leave(i16 immarg) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.signal(i32 immarg) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 immarg) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3), i32) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier.wait(i16 immarg) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare i32 @llvm.amdgcn.s.get.barrier.state(i32) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare i32 @llvm.amdgcn.s.get.named.barrier.state(ptr addrspace(3)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.amdgcn.s.nop(i16 immarg) #18

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.amdgcn.s.setprio(i16 immarg) #18

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.amdgcn.s.sleep(i32 immarg) #18

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.amdgcn.s.wait.asynccnt(i16 immarg) #19

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.wait.dscnt(i16 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.wait.expcnt(i16 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.wait.loadcnt(i16 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.wait.storecnt(i16 immarg) #11

; Function Attrs: nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.amdgcn.s.wait.tensorcnt(i16 immarg) #19

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #11

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.wakeup.barrier(ptr addrspace(3)) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.sched.barrier(i32 immarg) #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.sched.group.barrier(i32 immarg, i32 immarg, i32 immarg) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.sin.f32(float) #4

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8(<4 x i32>, <8 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8(<4 x i32>, <8 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8(<4 x i32>, <8 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8(<4 x i32>, <8 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.bf16(<4 x i16>, <8 x i16>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half>, <8 x half>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf16(<8 x bfloat>, <16 x bfloat>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8(<2 x i32>, <4 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8(<2 x i32>, <4 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.f16(<8 x half>, <16 x half>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8(<2 x i32>, <4 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8(<2 x i32>, <4 x i32>, <4 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.bf16(<4 x i16>, <8 x i16>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.f16(<4 x half>, <8 x half>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf16(<8 x bfloat>, <16 x bfloat>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8(<2 x i32>, <4 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8(<2 x i32>, <4 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.f16(<8 x half>, <16 x half>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8(<2 x i32>, <4 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8(<2 x i32>, <4 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8(<4 x i32>, <8 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8(<4 x i32>, <8 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8(<4 x i32>, <8 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8(<4 x i32>, <8 x i32>, <16 x float>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x128.i8(<4 x i32>, <8 x i32>, <4 x i32>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32>, <4 x i32>, <4 x i32>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x32.i8(<2 x i32>, <4 x i32>, <16 x i32>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x64.i8(<4 x i32>, <8 x i32>, <16 x i32>, i32, i32 immarg, i32 immarg) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.sqrt.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.tanh.f32(float) #4

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.tensor.load.to.lds(<4 x i32>, <8 x i32>, <4 x i32>, <4 x i32>, i32 immarg) #20

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32>, <8 x i32>, i32 immarg) #20

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.tensor.store.from.lds(<4 x i32>, <8 x i32>, <4 x i32>, <4 x i32>, i32 immarg) #20

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.amdgcn.tensor.store.from.lds.d2(<4 x i32>, <8 x i32>, i32 immarg) #20

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.update.dpp.f32(float, float, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.update.dpp.v4i32(<4 x i32>, <4 x i32>, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 32, 65) i32 @llvm.amdgcn.wavefrontsize() #2

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.i32(i32, i32, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v4i32.i32(i32, i32, <4 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v2i32.i32(i32, i32, <2 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v4i32(<4 x i32>, <4 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.bf16.16x16x16.bf16.i32.v2i32(<2 x i32>, <2 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.bf16(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, bfloat, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v4bf16.bf16(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, <4 x bfloat>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare bfloat @llvm.amdgcn.wmma.bf16.16x16x32.bf16.bf16.v4bf16(i1 immarg, <4 x bfloat>, i1 immarg, <4 x bfloat>, i16 immarg, bfloat, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.f32(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.v4bf16.f32(i1 immarg, <4 x bfloat>, i1 immarg, <4 x bfloat>, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v4bf16.bf16.f32(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare bfloat @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.bf16.bf16.v4f32(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.f16(half, half, half, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16.v4f16.f16(half, half, <4 x half>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x16.f16.f16.v4f16(<4 x half>, <4 x half>, half, i1 immarg) #0

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.f16(i1 immarg, half, i1 immarg, half, i16 immarg, half, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x32.f16.v4f16.f16(i1 immarg, half, i1 immarg, half, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x32.f16.f16.v4f16(i1 immarg, <4 x half>, i1 immarg, <4 x half>, i16 immarg, half, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.i32(i32, i32, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v4f16.i32(i32, i32, i16 immarg, <4 x half>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v4i32(<4 x i32>, <4 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare half @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.f16.v2i32(<2 x i32>, <2 x i32>, i16 immarg, half, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.i32(i32, i32, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16.v4f32.i32(i32, i32, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v4i32(<4 x i32>, <4 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf16.f32.v2i32(<2 x i32>, <2 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.i32(i32, i32, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v4f32.i32(i32, i32, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.i32(i32, i32, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v4f32.i32(i32, i32, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.f16(half, half, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v4f32.f16(half, half, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.f16.f32.v4f16(<4 x half>, <4 x half>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.i32(i32, i32, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v4f32.i32(i32, i32, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.i32(i32, i32, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v4f32.i32(i32, i32, <4 x float>) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, float) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, float) #0

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.bf16(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.bf16.v4f32.bf16(i1 immarg, bfloat, i1 immarg, bfloat, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x32.bf16.f32.v4bf16(i1 immarg, <4 x bfloat>, i1 immarg, <4 x bfloat>, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.f16(i1 immarg, half, i1 immarg, half, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v4f32.f16(i1 immarg, half, i1 immarg, half, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x32.f16.f32.v4f16(i1 immarg, <4 x half>, i1 immarg, <4 x half>, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.f32(i1 immarg, float, i1 immarg, float, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v4f32.f32(i1 immarg, float, i1 immarg, float, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x4.f32.f32.v4f32(i1 immarg, <4 x float>, i1 immarg, <4 x float>, i16 immarg, float, i1 immarg, i1 immarg) #10

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.i32(i32, i32, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v4f32.i32(i32, i32, i16 immarg, <4 x float>, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v4i32(<4 x i32>, <4 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.f32.v2i32(<2 x i32>, <2 x i32>, i16 immarg, float, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.i32(i1 immarg, i32, i1 immarg, i32, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v4i32.i32(i1 immarg, i32, i1 immarg, i32, <4 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v2i32.i32(i1 immarg, i32, i1 immarg, i32, <2 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v4i32(i1 immarg, <4 x i32>, i1 immarg, <4 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu4.i32.v2i32(i1 immarg, <2 x i32>, i1 immarg, <2 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.i32(i1 immarg, i32, i1 immarg, i32, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v4i32.i32(i1 immarg, i32, i1 immarg, i32, <4 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v2i32.i32(i1 immarg, i32, i1 immarg, i32, <2 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v4i32(i1 immarg, <4 x i32>, i1 immarg, <4 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x16.iu8.i32.v2i32(i1 immarg, <2 x i32>, i1 immarg, <2 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.i32(i1 immarg, i32, i1 immarg, i32, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v4i32.i32(i1 immarg, i32, i1 immarg, i32, <4 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v2i32.i32(i1 immarg, i32, i1 immarg, i32, <2 x i32>, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v4i32(i1 immarg, <4 x i32>, i1 immarg, <4 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x32.iu4.i32.v2i32(i1 immarg, <2 x i32>, i1 immarg, <2 x i32>, i32, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.i32(i1 immarg, i32, i1 immarg, i32, i32, i1 immarg, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v4i32.i32(i1 immarg, i32, i1 immarg, i32, <4 x i32>, i1 immarg, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v2i32.i32(i1 immarg, i32, i1 immarg, i32, <2 x i32>, i1 immarg, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v4i32(i1 immarg, <4 x i32>, i1 immarg, <4 x i32>, i32, i1 immarg, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.wmma.i32.16x16x64.iu8.i32.v2i32(i1 immarg, <2 x i32>, i1 immarg, <2 x i32>, i32, i1 immarg, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 immarg, <16 x i32>, i32 immarg, <16 x i32>, i16 immarg, <8 x float>, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.i32(i32, i32, i16 immarg, float, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v4f32.i32.i32(i32, i32, i16 immarg, <4 x float>, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32>, i32, i16 immarg, float, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32>, i32, i16 immarg, float, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v4i32(i32, <4 x i32>, i16 immarg, float, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.f32.i32.v2i32(i32, <2 x i32>, i16 immarg, float, i32 immarg, i32 immarg, i32, i32 immarg, i32 immarg, i32, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 immarg, <16 x i32>, i32 immarg, <16 x i32>, i16 immarg, <8 x float>, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.i32(i32, i32, i16 immarg, float, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v4f32.i32.i32(i32, i32, i16 immarg, <4 x float>, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v4i32.i32(<4 x i32>, i32, i16 immarg, float, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.v2i32.i32(<2 x i32>, i32, i16 immarg, float, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v4i32(i32, <4 x i32>, i16 immarg, float, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.f32.i32.v2i32(i32, <2 x i32>, i16 immarg, float, i32 immarg, i32 immarg, i64, i32 immarg, i32 immarg, i64, i1 immarg, i1 immarg) #0

declare i64 @__ockl_get_local_size(i32)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.z() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z() #2

attributes #0 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nounwind willreturn }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #7 = { convergent nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { convergent nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { convergent nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #10 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #11 = { nocallback nofree nounwind willreturn }
attributes #12 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #14 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(write) }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #17 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #18 = { nocallback nofree nosync nounwind willreturn }
attributes #19 = { nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #20 = { convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
