// invalid-nvvm-op: combinations of operands and attributes for which PTX has no instruction.
#include "check/invariants/requirement.h"

#define TMA_LOAD "cp.async.bulk.tensor.shared.cluster.global"
#define TMA_LOADS TMA_LOAD " cp.async.bulk.tensor.prefetch"
#define TMA_STORE "cp.async.bulk.tensor.global.shared.cta"
#define TMA_ALL TMA_LOADS " " TMA_STORE " cp.async.bulk.tensor.reduce"
#define ARRIVES                                                                                    \
  "mbarrier.arrive mbarrier.arrive_drop mbarrier.arrive.expect_tx mbarrier.arrive_drop.expect_tx"
#define TO_HALVES "convert.f32x2.to.f16x2 convert.f32x2.to.bf16x2"
#define PROXY_FENCES "fence.proxy.acquire fence.proxy.release"
#define TENSOR_MMAS "tcgen05.mma tcgen05.mma.sp"
#define SCALED_TENSOR_MMAS "tcgen05.mma.block_scale tcgen05.mma.sp.block_scale"

static const Requirement ROWS[] = {
    {"barrier", "numberOfThreads", "barrierId", "needs a barrier id with a number of threads"},
    {"barrier", "barrierId", "!reductionOp !reductionPredicate",
     "can reduce only on barrier 0, without an id"},
    {"barrier", "reductionOp", "reductionPredicate", "needs a predicate to reduce"},
    {"barrier", "reductionPredicate", "reductionOp", "needs a reduction for its predicate"},
    {"clusterlaunchcontrol.query.cancel", "query_type=is_canceled", "res:i1",
     "gives an i1 for is_canceled"},
    {"clusterlaunchcontrol.query.cancel", "!query_type=is_canceled", "res:i32",
     "gives an i32 for a CTA id"},

    {"convert.float.to.tf32", "", "rnd=rn/rz/rna", "needs the rounding mode rn, rz or rna"},
    {"convert.float.to.tf32", "rnd=rna", "!relu", "cannot have relu with the rounding mode rna"},
    {TO_HALVES, "", "rnd=rn/rz/rs", "needs the rounding mode rn, rz or rs"},
    {TO_HALVES, "rnd=rs", "random_bits", "needs random bits for the rounding mode rs"},
    {TO_HALVES, "random_bits", "rnd=rs", "takes random bits only with the rounding mode rs"},
    {"convert.f32x2.to.f8x2", "", "dstTy=f8E4M3FN/f8E5M2/f8E8M0FNU",
     "converts only to f8E4M3FN, f8E5M2 or f8E8M0FNU"},
    {"convert.f32x2.to.f8x2", "!dstTy=f8E8M0FNU", "rnd=rn sat=satfinite",
     "needs rn and satfinite for this type"},
    {"convert.f32x2.to.f8x2", "dstTy=f8E8M0FNU", "!relu", "cannot have relu for f8E8M0FNU"},
    {"convert.f32x2.to.f8x2 convert.bf16x2.to.f8x2", "dstTy=f8E8M0FNU", "rnd=rz/rp",
     "needs the rounding mode rz or rp for f8E8M0FNU"},
    {"convert.bf16x2.to.f8x2", "", "dstTy=f8E8M0FNU", "converts only to f8E8M0FNU"},
    {"convert.f16x2.to.f8x2 convert.f32x4.to.f8x4", "", "dstTy=f8E4M3FN/f8E5M2",
     "converts only to f8E4M3FN or f8E5M2"},
    {"convert.f32x2.to.f6x2 convert.f32x4.to.f6x4", "", "dstTy=f6E2M3FN/f6E3M2FN",
     "converts only to f6E2M3FN or f6E3M2FN"},
    {"convert.f32x2.to.f4x2 convert.f32x4.to.f4x4", "", "dstTy=f4E2M1FN",
     "converts only to f4E2M1FN"},
    {"convert.f8x2.to.f16x2", "", "srcType=f8E4M3FN/f8E5M2",
     "converts only from f8E4M3FN or f8E5M2"},
    {"convert.f8x2.to.bf16x2", "", "srcType=f8E8M0FNU", "converts only from f8E8M0FNU"},
    {"convert.f6x2.to.f16x2", "", "srcType=f6E2M3FN/f6E3M2FN",
     "converts only from f6E2M3FN or f6E3M2FN"},
    {"convert.f4x2.to.f16x2", "", "srcType=f4E2M1FN", "converts only from f4E2M1FN"},

    {"cp.async.shared.global", "", "modifier=ca/cg", "needs the cache modifier ca or cg"},
    {"cp.async.shared.global", "", "size=4/8/16", "copies 4, 8 or 16 bytes"},
    {"cp.async.shared.global", "modifier=cg", "size=16",
     "copies only 16 bytes with the modifier cg"},
    {"cp.async.bulk.wait_group", "", "group=0..2147483647",
     "cannot wait for a negative number of groups"},
    {"cp.async.bulk.shared.cluster.global", "dstMem:ptr3", "!multicastMask",
     "cannot multicast to the memory of one CTA"},
    {TMA_ALL, "", "#coordinates=1..5", "needs one to five coordinates"},
    {TMA_ALL, "mode=im2col/im2col_w/im2col_w_128", "#coordinates=3..5",
     "needs at least three coordinates for im2col"},
    {"cp.async.bulk.tensor.reduce", "", "!mode=tile_scatter4", "has no scatter mode"},
    {TMA_ALL, "mode=tile_gather4/tile_scatter4", "#coordinates=5",
     "needs five coordinates to gather or scatter"},
    {TMA_LOADS, "mode=tile/tile_gather4", "!im2colOffsets",
     "takes im2col offsets only in an im2col mode"},
    {TMA_LOADS, "mode=im2col_w/im2col_w_128", "#im2colOffsets=2", "needs two im2col offsets"},
    {TMA_LOADS, "mode=im2col #coordinates=3", "#im2colOffsets=1",
     "needs one im2col offset for three coordinates"},
    {TMA_LOADS, "mode=im2col #coordinates=4", "#im2colOffsets=2",
     "needs two im2col offsets for four coordinates"},
    {TMA_LOADS, "mode=im2col #coordinates=5", "#im2colOffsets=3",
     "needs three im2col offsets for five coordinates"},
    {TMA_LOAD, "predicate", "!isCTAOnly mode=tile/im2col",
     "takes a predicate only for a cluster, in tile or im2col mode"},
    {TMA_LOAD, "!predicate !isCTAOnly", "dstMem:ptr7",
     "needs a destination in address space 7, unless it is isCTAOnly"},
    {TMA_LOAD, "isCTAOnly", "dstMem:ptr3",
     "is isCTAOnly, so its destination must be in address space 3"},
    {TMA_LOAD, "isCTAOnly", "!multicastMask !group",
     "is isCTAOnly, so it takes no multicast mask or CTA group"},
    {TMA_STORE, "predicate", "mode=tile !l2CacheHint",
     "takes a predicate only in tile mode, without a cache hint"},

    {"fence.proxy", "", "!kind=tensormap/generic", "has no tensormap or generic kind"},
    {"fence.proxy", "kind=async.shared", "space", "needs a space for async.shared"},
    {"fence.proxy", "space", "kind=async.shared", "takes a space only for async.shared"},
    {PROXY_FENCES, "", "fromProxy=generic toProxy=tensormap",
     "goes only from the generic to the tensormap proxy"},
    {"fence.proxy.sync_restrict", "", "fromProxy=generic toProxy=async",
     "goes only from the generic to the async proxy"},
    {"fence.proxy.sync_restrict fence.sync_restrict", "", "order=acquire/release",
     "must be acquire or release"},

    {"mapa", "a:ptr0", "res:ptr0", "maps a generic pointer to a generic pointer"},
    {"mapa", "a:ptr3", "res:ptr7", "maps address space 3 to address space 7"},
    {"match.sync", "kind=any", "res:i32", "gives an i32 for 'any'"},
    {"match.sync", "kind=all", "res:struct", "gives a struct of i32 and i1 for 'all'"},
    {ARRIVES " mbarrier.expect_tx mbarrier.complete_tx mbarrier.test.wait mbarrier.try_wait", "",
     "scope=cta/cluster", "needs the scope cta or cluster"},
    {ARRIVES, "addr:ptr7", "!res", "has no result for a barrier in address space 7"},
    {"mbarrier.arrive.expect_tx", "predicate", "scope=cta !addr:ptr7 !res !relaxed",
     "takes a predicate only within a CTA, with no result and not relaxed"},
    {"pmevent", "!maskedEventId", "eventId=0..15", "needs a mask, or an id from 0 to 15"},
    {"pmevent", "maskedEventId", "!eventId", "takes an id or a mask, not both"},

    {"prefetch", "!tensormap", "cacheLevel", "needs a cache level or tensormap"},
    {"prefetch", "tensormap", "!cacheLevel !evictPriority",
     "takes no cache level or eviction priority for a tensormap"},
    {"prefetch", "tensormap", "addr:ptr0/ptr4",
     "needs a generic or constant pointer to a tensormap"},
    {"prefetch", "tensormap in_param_space", "addr:ptr0",
     "needs a generic pointer for in_param_space"},
    {"prefetch", "cacheLevel", "addr:ptr0/ptr1/ptr5", "needs a generic, global or local pointer"},
    {"prefetch", "cacheLevel uniform", "cacheLevel=L1 addr:ptr0",
     "needs L1 and a generic pointer for the uniform cache"},
    {"prefetch", "evictPriority", "cacheLevel=L2 addr:ptr1 evictPriority=evict_normal/evict_last",
     "takes only evict_normal or evict_last, with L2 and a global pointer"},
    {"prefetch", "predicate", "tensormap", "takes a predicate only for a tensormap"},

    {"prmt", "mode=default/f4e/b4e", "hi", "needs the operand 'hi' in this mode"},
    {"prmt", "hi", "mode=default/f4e/b4e", "takes no operand 'hi' in this mode"},
    {"redux.sync", "val:i32", "!abs !nan !kind=fmin/fmax",
     "takes fmin, fmax, abs and nan only for f32"},
    {"redux.sync", "val:f32", "kind=fmin/fmax", "takes only fmin or fmax for f32"},
    {"setmaxregister", "", "regCount=24..256", "needs from 24 to 256 registers"},
    {"shfl.sync", "return_value_and_is_valid", "res:struct",
     "gives a struct with return_value_and_is_valid"},
    {"shfl.sync", "res:struct", "return_value_and_is_valid",
     "needs return_value_and_is_valid to give a struct"},
    {"st.bulk", "", "initVal=0", "can only store 0"},
    {"vote.sync", "kind=ballot", "res:i32", "gives an i32 for 'ballot'"},
    {"vote.sync", "!kind=ballot", "res:i1", "gives an i1 for 'any', 'all' and 'uni'"},

    {"tcgen05.cp", "shape=shape_64x128b", "multicast=warpx2_01_23/warpx2_02_13",
     "needs a warpx2 multicast for this shape"},
    {"tcgen05.cp", "shape=shape_32x128b", "multicast=warpx4",
     "needs the multicast warpx4 for this shape"},
    {"tcgen05.cp", "!shape=shape_64x128b/shape_32x128b", "multicast=none",
     "cannot multicast this shape"},
    {"tcgen05.ld tcgen05.st", "shape=shape_16x32bx2", "offset", "needs an offset for this shape"},
    {"tcgen05.ld", "offset", "shape=shape_16x32bx2", "takes an offset only for shape_16x32bx2"},
    {"tcgen05.ld", "shape=shape_16x128b", "!res:i32",
     "loads at least two registers for this shape"},
    {"tcgen05.ld", "shape=shape_16x256b", "!res:i32|2xi32",
     "loads at least four registers for this shape"},
    {"tcgen05.st", "shape=shape_16x128b", "!val:i32",
     "stores at least two registers for this shape"},
    {"tcgen05.st", "shape=shape_16x256b", "!val:i32|2xi32",
     "stores at least four registers for this shape"},
    {TENSOR_MMAS, "disableOutputLane ctaGroup=cta_1", "disableOutputLane:4xi32",
     "needs four lane masks for cta_1"},
    {TENSOR_MMAS, "disableOutputLane ctaGroup=cta_2", "disableOutputLane:8xi32",
     "needs eight lane masks for cta_2"},
    {TENSOR_MMAS, "aShift", "matrixA:ptr6 !collectorOp=fill/use",
     "can shift A only in tensor memory, and not with the collector's fill or use"},
    {SCALED_TENSOR_MMAS, "kind=mxf4nvf4", "!blockScale=default",
     "needs a block scale for mxf4nvf4"},
    {SCALED_TENSOR_MMAS, "blockScale=block16", "kind=mxf4nvf4", "takes block16 only for mxf4nvf4"},
};

static const RequirementTable TABLE = {"invalid-nvvm-op",
                                       "choose a form that the PTX ISA lists for this instruction",
                                       "nvvm.", ROWS, COUNT_OF(ROWS)};

// `value` itself, or a struct of it and an i1.
static void check_result(Checker *checker, const Op *op, const Type *value) {
  const Type *result = op->results[0].type;
  const Type *wanted = result->kind == TYPE_STRUCT
                           ? relation_derive(checker->doc, RELATION_WITH_FLAG, value)
                           : value;
  if (result != wanted)
    op_fault(checker, op, TABLE.rule, "correct the result type", "gives %s, not %s",
             type_text(checker->doc, wanted), type_text(checker->doc, result));
}

static void check_op(Checker *checker, Op *op) {
  if (!op_types_are_lowered(op) || !requirements_hold(checker, &TABLE, op))
    return;
  if (op_id(op) == OP_NVVM_SHFL_SYNC)
    check_result(checker, op, op_operand(op, "val")->type);
  else if (op_id(op) == OP_NVVM_MATCH_SYNC)
    check_result(checker, op, type_integer(checker->doc, 32));
  else if (op_id(op) == OP_NVVM_SETMAXREGISTER && op_int(op, "regCount") % 8)
    op_fault(checker, op, TABLE.rule, TABLE.help, "needs a multiple of 8 registers");
}

static bool applies_to(const OpKind *kind) { return requirements_apply(&TABLE, kind); }

const Rule rule_invalid_nvvm_op = {PHASE_SHAPE, applies_to, check_op, NULL};
