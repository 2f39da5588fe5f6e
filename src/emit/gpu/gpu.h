// The GPU dialect: where the rest of the translator hands over.
#ifndef IRGATE_EMIT_GPU_GPU_H
#define IRGATE_EMIT_GPU_GPU_H

#include "emit/emitter.h"

// For a gpu.module, before the seed is written. e->triple and e->layout_text hold what the module's
// own attributes say, and may be replaced.
OpEmitter gpu_choose_target;

#endif
