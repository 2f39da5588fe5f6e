// The omp.* attributes of a module and its globals. OpenMP's ops are not translated.
#ifndef IRGATE_EMIT_TARGETS_OPENMP_H
#define IRGATE_EMIT_TARGETS_OPENMP_H

#include "emit/emitter.h"

// The fields of #omp.flags.
typedef enum OpenMpFlag {
  OPENMP_DEBUG_KIND,
  OPENMP_TEAMS_OVERSUBSCRIPTION,
  OPENMP_THREADS_OVERSUBSCRIPTION,
  OPENMP_NO_THREAD_STATE,
  OPENMP_NO_NESTED_PARALLELISM,
  OPENMP_NO_GPU_LIB, // those before it are constants that the device's runtime reads
  OPENMP_DEVICE_VERSION,
  OPENMP_FLAG_COUNT
} OpenMpFlag;

extern const char *const OPENMP_FLAG_NAMES[OPENMP_FLAG_COUNT];

#define OPENMP_FLAG_PREFIX "__omp_rtl_"
#define OPENMP_POINTER_SUFFIX "_decl_tgt_ref_ptr"
#define OPENMP_ENTRY_PREFIX ".offloading.entry"

typedef struct OpenMpModule {
  bool is_device, has_version, has_flags;
  uint32_t version, flags[OPENMP_FLAG_COUNT];
  uint32_t requirements; // as the runtime numbers them
} OpenMpModule;

typedef struct OpenMpGlobal {
  bool is_link;
  bool is_listed;   // the host tells the runtime of it
  bool has_pointer; // the device reaches it through a pointer that the runtime sets
} OpenMpGlobal;

// openmp_request.c. These return false for what they do not understand.

bool openmp_read_module(const Op *module, OpenMpModule *out);
bool openmp_read_global(const OpenMpModule *module, const Op *global, OpenMpGlobal *out);

// openmp.c. These do nothing for a module that has an emit_openmp_obstacle.

// Before any symbol or named metadata is added.
OpEmitter openmp_add_flags;
// Once the globals are defined.
OpEmitter openmp_add_pointers;
// After all else.
OpEmitter openmp_add_entries;

#endif
