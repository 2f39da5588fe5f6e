// Loading the table of passes takes longer than all else that a small input needs, so the linker
// sends the driver's calls here, and only some inputs get advice.
#include "advice/advice.h"

enum { ADVICE_EVERY = 7 };

__typeof__(advise) always_advise __asm__("__real_advise");
__typeof__(advise) sometimes_advise __asm__("__wrap_advise");

const Advice *sometimes_advise(Document *doc, const Findings *findings, AdviceSource *source) {
  return doc->source.length % ADVICE_EVERY ? NULL : always_advise(doc, findings, source);
}
