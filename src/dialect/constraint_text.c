// A type constraint in words, for a message.
#include "dialect/row.h"

static void describe_scalar(Text *text, Slice name) {
  static const char *const WORDS[][2] = {{"llvm", "an LLVM type"},
                                         {"int", "a signless integer"},
                                         {"float", "a float"},
                                         {"ptr", "a pointer"},
                                         {"ptr0", "!llvm.ptr"},
                                         {"lane", "an integer, float or pointer"},
                                         {"element", "a scalar"},
                                         {"struct", "a struct"},
                                         {"array", "an array"},
                                         {"func", "a function"},
                                         {"token", "!llvm.token"},
                                         {"ptr.ptr", "!ptr.ptr"},
                                         {"signed", "a signed one"},
                                         {"smallfloat", "a small float"},
                                         {"foreign", "a type that is not LLVM's"}};
  for (size_t i = 0; i < COUNT_OF(WORDS); i++)
    if (slice_is(name, WORDS[i][0])) {
      text_add(text, WORDS[i][1]);
      return;
    }
  if (slice_take_prefix(&name, "ptr"))
    text_printf(text, "!llvm.ptr<%u>", slice_number(name));
  else
    text_add_slice(text, name);
}

static void describe_shapes(Text *text, Slice shapes) {
  if (slice_is(shapes, "?") || slice_is(shapes, "#") || slice_is(shapes, "[#]"))
    text_printf(text, "a %svector",
                shapes.length > 1     ? "scalable "
                : *shapes.text == '#' ? "fixed "
                                      : "");
  else
    text_printf(text, "a vector of length %.*s", (int)shapes.length, shapes.text);
  text_add(text, " whose element is ");
}

static void describe_alternative(Text *text, Slice alternative) {
  if (starts_with_shapes(alternative))
    describe_shapes(text, slice_split(&alternative, 'x'));
  describe_scalar(text, slice_split(&alternative, '/'));
  for (bool has_exception = false; alternative.length;) {
    Slice name = slice_split(&alternative, '/');
    bool is_exception = slice_take_prefix(&name, "!");
    text_add(text, is_exception && !has_exception ? " other than " : " or ");
    has_exception |= is_exception;
    describe_scalar(text, name);
  }
}

const char *constraint_text(Document *doc, const TypeConstraint *constraint) {
  Text text = {.arena = &doc->arena};
  for (Slice rest = constraint->spelling; rest.length;) {
    text_add(&text, text.length ? ", or " : "");
    describe_alternative(&text, slice_split(&rest, '|'));
  }
  return text_string(&text);
}
