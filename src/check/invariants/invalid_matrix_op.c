// invalid-matrix-op: which variants of NVVM's matrix ops exist. fragments.c checks their registers.
#include "check/invariants/fragments.h"
#include "check/invariants/requirement.h"

#define MMAS "mma.sync mma.sp.sync"
#define SCALED "mma.block_scale mma.sp.block_scale"
#define WMMA_ACCESS "wmma.load wmma.store"
#define WMMAS WMMA_ACCESS " wmma.mma"
#define WGMMA "wgmma.mma_async"
#define A "multiplicandAPtxType="
#define B "multiplicandBPtxType="
#define SMALL_FLOATS "e4m3/e5m2/e3m2/e2m3/e2m1"
#define NO_SHAPE "has no variant of this shape for its element type"

static const Requirement ROWS[] = {
    {MMAS " " SCALED, "", "multiplicandAPtxType multiplicandBPtxType",
     "needs the PTX types of A and B"},
    {"mma.sync", "", "shape.m=8/16 shape.n=8", NO_SHAPE},
    {"mma.sync", "", A "f16/bf16/tf32/f64/s8/u8/s4/u4/b1", "cannot multiply this element type"},
    {"mma.sync", A "f16 shape.m=8", "shape.k=4", NO_SHAPE},
    {"mma.sync", A "f16/bf16 shape.m=16", "shape.k=8/16", NO_SHAPE},
    {"mma.sync", A "bf16/tf32", "shape.m=16", NO_SHAPE},
    {"mma.sync", A "tf32", "shape.k=4/8", NO_SHAPE},
    {"mma.sync", A "f64", "shape.m=8 shape.k=4", NO_SHAPE},
    {"mma.sync", A "s8/u8 !shape.k=16", "shape.m=16 shape.k=32", NO_SHAPE},
    {"mma.sync", A "s4/u4 !shape.k=32", "shape.m=16 shape.k=64", NO_SHAPE},
    {"mma.sync", A "b1 !shape.k=128", "shape.m=16 shape.k=256", NO_SHAPE},
    {"mma.sync", A "b1", "b1Op", "needs a b1Op for b1"},
    {"mma.sync", "!" A "f16", "layoutA=row layoutB=col", "needs A in rows and B in columns"},
    {"mma.sync", "shape.m=16", "layoutA=row layoutB=col", "needs A in rows and B in columns"},
    {MMAS, A "s8/u8/s4/u4", "intOverflowBehavior", "needs an intOverflowBehavior for integers"},
    {"mma.sp.sync " SCALED, "", "shape.m=16 shape.n=8", NO_SHAPE},
    {"mma.sp.sync", "", "!" A "f32/f64/s32/b1", "cannot multiply this element type"},
    {"mma.sp.sync", A "f16/bf16", "shape.k=16/32", NO_SHAPE},
    {"mma.sp.sync", A "tf32", "shape.k=8/16", NO_SHAPE},
    {"mma.sp.sync", A "s8/u8", "shape.k=32/64", NO_SHAPE},
    {"mma.sp.sync", A "s4/u4", "shape.k=64/128", NO_SHAPE},
    {"mma.sp.sync", A SMALL_FLOATS, "shape.k=64", NO_SHAPE},

    {"mma.sp.block_scale", "", "orderedMetadata", "needs orderedMetadata"},
    {"mma.block_scale", "kind=mxf8f6f4", "shape.k=32", NO_SHAPE},
    {"mma.block_scale", "!kind=mxf8f6f4", "shape.k=64", NO_SHAPE},
    {"mma.sp.block_scale", "kind=mxf8f6f4", "shape.k=64", NO_SHAPE},
    {"mma.sp.block_scale", "!kind=mxf8f6f4", "shape.k=128", NO_SHAPE},
    {SCALED, "", A SMALL_FLOATS " " B SMALL_FLOATS, "multiplies only floats of 4, 6 or 8 bits"},
    {SCALED, "!kind=mxf8f6f4", A "e2m1 " B "e2m1", "multiplies only e2m1 for this kind"},
    {SCALED, "kind=mxf8f6f4", "scaleVecSize=x1 blockScaleFormat=ue8m0",
     "needs x1 and ue8m0 for mxf8f6f4"},
    {SCALED, "kind=mxf4", "scaleVecSize=x2 blockScaleFormat=ue8m0", "needs x2 and ue8m0 for mxf4"},
    {SCALED, "kind=mxf4nvf4 blockScaleFormat=ue8m0", "scaleVecSize=x2", "needs x2 with ue8m0"},
    {SCALED, "kind=mxf4nvf4 blockScaleFormat=ue4m3", "scaleVecSize=x4", "needs x4 with ue4m3"},

    {WMMA_ACCESS, "", "ptr:ptr0/ptr1/ptr3", "needs a pointer in address space 0, 1 or 3"},
    {WMMAS, "k=4", "m=8 n=8", NO_SHAPE},
    {WMMAS, "k=8", "m=16 n=16", NO_SHAPE},
    {WMMAS, "!k=4/8", "k=16 m=8/16/32", NO_SHAPE},
    {WMMAS, "k=16 m=8", "n=32", NO_SHAPE},
    {WMMAS, "k=16 m=16", "n=16", NO_SHAPE},
    {WMMAS, "k=16 m=32", "n=8", NO_SHAPE},
    {WMMA_ACCESS, "k=4", "eltype=f64", NO_SHAPE},
    {WMMA_ACCESS, "k=8 frag=a/b", "eltype=tf32", NO_SHAPE},
    {WMMA_ACCESS, "k=8 !frag=a/b", "eltype=f32", NO_SHAPE},
    {WMMA_ACCESS, "k=16 frag=a/b", "eltype=f16/s8/u8", NO_SHAPE},
    {WMMA_ACCESS, "k=16 !frag=a/b", "eltype=f16/f32/s32", NO_SHAPE},
    {"wmma.mma", "k=4", "eltypeA=f64 eltypeB=f64", NO_SHAPE},
    {"wmma.mma", "k=8", "eltypeA=tf32 eltypeB=f32", NO_SHAPE},
    {"wmma.mma", "k=16 !eltypeA=s8/u8", "eltypeA=f16 eltypeB=f16/f32", NO_SHAPE},
    {"wmma.mma", "eltypeA=s8/u8", "eltypeB=s32", "needs s32 to accumulate integers"},

    {"ldmatrix", "", "num=1/2/4", "loads one, two or four matrices"},
    {"ldmatrix", "!shape.n=16", "shape.m=8 shape.n=8", "needs the shape 8x8, 8x16 or 16x16"},
    {"ldmatrix", "", "shape.m=8/16", "needs the shape 8x8, 8x16 or 16x16"},
    {"ldmatrix stmatrix", "shape.m=8 shape.n=8", "eltType=b16", "needs b16 for 8x8"},
    {"ldmatrix", "shape.m=8 shape.n=16", "layout=row !eltType=b16/b8",
     "needs rows of a b8x16 type for 8x16"},
    {"ldmatrix", "shape.m=16", "num=1/2 layout=col !eltType=b16",
     "needs one or two matrices, in columns of bytes, for 16x16"},
    {"stmatrix", "", "#sources=1/2/4", "stores one, two or four matrices"},
    {"stmatrix", "", "shape.m=8/16 shape.n=8", "needs the shape 8x8 or 16x8"},
    {"stmatrix", "shape.m=16", "eltType=b8 layout=col", "needs columns of b8 for 16x8"},

    {WGMMA, "", "shape.m=64", "needs m = 64"},
    {WGMMA, "", "!typeA=f32/s32", "cannot multiply this element type"},
    {WGMMA, "typeA=f16", "typeB=f16 typeD=f16/f32 shape.k=16",
     "multiplies f16 by f16 into f16 or f32, with k = 16"},
    {WGMMA, "typeA=bf16", "typeB=bf16 typeD=f16/f32 shape.k=16",
     "multiplies bf16 by bf16 into f32, with k = 16"},
    {WGMMA, "typeA=tf32", "typeB=tf32 typeD=f32 shape.k=8",
     "multiplies tf32 by tf32 into f32, with k = 8"},
    {WGMMA, "typeA=e4m3/e5m2", "typeB=e4m3/e5m2 typeD=f16/f32 shape.k=32",
     "multiplies 8-bit floats into f16 or f32, with k = 32"},
    {WGMMA, "typeA=s8/u8", "typeB=s8/u8 typeD=s32 shape.k=32",
     "multiplies bytes into s32, with k = 32"},
    {WGMMA, "typeA=b1", "typeB=b1 typeD=s32 shape.k=256",
     "multiplies b1 by b1 into s32, with k = 256"},
    {WGMMA, "typeD=s32", "scaleA=one scaleB=one", "cannot negate integers"},
    {WGMMA, "!typeA=f16/bf16", "layoutA=row layoutB=col", "can transpose only f16 and bf16"},
    {WGMMA, "satfinite=satfinite", "typeD=s32", "can saturate only s32"},
};

static const RequirementTable TABLE = {
    "invalid-matrix-op", "choose a variant that the PTX ISA lists for this instruction", "nvvm.",
    ROWS, COUNT_OF(ROWS)};

static void check_op(Checker *checker, Op *op) {
  if (op_types_are_lowered(op) && requirements_hold(checker, &TABLE, op))
    check_fragments(checker, op);
}

static bool applies_to(const OpKind *kind) { return requirements_apply(&TABLE, kind); }

const Rule rule_invalid_matrix_op = {PHASE_SHAPE, applies_to, check_op, NULL};
