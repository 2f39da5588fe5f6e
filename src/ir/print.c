#include "ir/print.h"

#include "ir/document.h"
#include "ir/printer.h"

enum { MESSAGE_LIMIT = 120, MAX_LIMIT = 1 << 14 };

static Printer printer_for(Text *out, size_t limit) {
  return (Printer){out, limit < out->length + MAX_LIMIT ? limit : out->length + MAX_LIMIT};
}

static void mark_cut(const Printer *p) {
  if (!is_full(p))
    return;
  size_t length = p->limit;
  while (length && is_utf8_continuation(p->out->data[length]))
    length--;
  text_truncate(p->out, length);
  put(p, "...");
}

void type_print(Text *out, const Type *type, size_t limit) {
  Printer printer = printer_for(out, limit);
  print_type(&printer, type, false);
  mark_cut(&printer);
}

void attr_print(Text *out, const Attr *attr, size_t limit) {
  Printer printer = printer_for(out, limit);
  print_attr(&printer, attr);
  mark_cut(&printer);
}

const char *type_text(Document *doc, const Type *type) {
  Text text = {.arena = &doc->arena};
  type_print(&text, type, MESSAGE_LIMIT);
  return text_string(&text);
}

const char *attr_brief(Document *doc, const Attr *attr) {
  Text text = {.arena = &doc->arena};
  attr_print(&text, attr, MESSAGE_LIMIT);
  return text_string(&text);
}
