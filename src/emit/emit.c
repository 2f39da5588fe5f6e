// Placeholder until the translator is here.
#include "emit/emit.h"

void emit_module(Document *doc, Op *module, Translation *translation) {
  (void)doc, (void)module, (void)translation;
}
Slice emit_text(Translation *translation) { return (void)translation, slice_of(""); }
Slice emit_bitcode(Translation *translation) { return emit_text(translation); }
void emit_release(Translation *translation) { (void)translation; }
