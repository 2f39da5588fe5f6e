#include "emit/gpu/gpu.h"

void gpu_choose_target(Emitter *e, Op *op) { (void)e, (void)op; }
