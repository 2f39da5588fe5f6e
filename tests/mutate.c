// A change picks one match of a pattern and replaces it: with a word from a list, or with another
// match from nearby. Patterns know nothing of the op's syntax, so they suit the custom and the
// generic form alike. The lists hold the values at which LLVM's limits lie.
#include "mutate.h"

#include "harness.h"

#include <regex.h>

enum { MAX_CHANGES = 3, NEARBY_MATCHES = 12, MAX_TRIES = 20 };

typedef enum Reach { ONE_MATCH, WHOLE_LINE, WHOLE_MODULE } Reach;

// `pattern` is a POSIX extended one, whose first group is replaced.
typedef struct Change {
  const char *pattern;
  const char *words; // separated by `|`, with `&` for the match; NULL to take a match from nearby
  bool may_spread;   // to equal matches, which keeps the uses of a type in step
} Change;

#define ONE_OF(words) {"\\<(" words ")\\>", words, false}

static const char TYPES[] =
    "i0|i1|i3|i8|i16|i32|i64|i65|i128|si32|ui8|index|f16|bf16|f32|f64|f80|f128|f8E5M2|tf32|"
    "!llvm.ptr|!llvm.ptr<1>|!llvm.ptr<3>|!llvm.ptr<16777216>|!llvm.void|!llvm.token|!llvm.label|"
    "!llvm.metadata|!llvm.x86_amx|!llvm.ppc_fp128|!llvm.func<void ()>|!llvm.struct<()>|"
    "!llvm.struct<(&, i1)>|!llvm.struct<\"hidden\", opaque>|!llvm.array<0 x &>|!llvm.array<2 x &>|"
    "!llvm.target<\"spirv.Event\">|!llvm.target<\"other\", &, 1>|vector<1x&>|vector<3x&>|"
    "vector<4x&>|vector<[4]x&>|vector<2x2x&>|vector<4x!llvm.ptr>|complex<f32>|memref<4x&>|none";

static const char NUMBERS[] = "0|1|2|3|4|7|8|16|63|64|255|256|-1|-2|65536|2147483647|-2147483648|"
                              "4294967295|4294967296|9223372036854775807|-9223372036854775808";

static const char ATTRIBUTES[] =
    "alignment = 0|alignment = 16|alignment = 4294967296|addr_space = 3 : "
    "i32|volatile_|nontemporal|"
    "ordering = 4|syncscope = \"agent\"|section = \"\"|section = \".bss\"|constant|thread_local_|"
    "dso_local|visibility_ = 1|unnamed_addr = 2|inalloca|no_inline|always_inline|convergent|"
    "linkage = #llvm.linkage<common>|CConv = #llvm.cconv<fastcc>|garbageCollector = \"\"|"
    "TailCallKind = #llvm.tailcallkind<musttail>|fastmathFlags = #llvm.fastmath<fast>|"
    "passthrough = [\"naked\"]|passthrough = [[\"uwtable\", \"0\"]]|passthrough = [\"\"]|"
    "passthrough = [[\"memory\", \"-1\"]]|passthrough = [[\"allockind\", \"0\"]]|"
    "target_specific_attrs = [\"cold\"]|arg_attrs = [{llvm.noundef}]|res_attrs = [{llvm.signext}]|"
    "branch_weights = array<i32: 1, 2>|op_bundle_tags = [\"x\"]|access_groups = []|tbaa = []|"
    "value = 1 : i8|value = dense<1> : tensor<2xi8>|value = #llvm.zero|value = [0, 1]|"
    "llvm.align = 8|llvm.alignstack = 4294967296|llvm.byval = i8|llvm.sret = i8|llvm.returned|"
    "llvm.range = #llvm.constant_range<i32, 0, 0>|range = #llvm.constant_range<i8, 1, 0>|"
    "llvm.dereferenceable = 0|llvm.mmra = #llvm.mmra_tag<\"a\":\"b\">|llvm.target_triple = \"\"|"
    "nvvm.kernel|rocdl.kernel|nvvm.maxntid = array<i32: 0>|rocdl.last_use|llvm.data_layout = "
    "\"A5\"";

#define TYPE "(\\<(i[0-9]+|b?f[0-9]+)\\>|!llvm\\.ptr(<[0-9]+>)?|vector<[^<>]*>)"

static const Change CHANGES[] = {
    {TYPE, TYPES, true},
    {TYPE, TYPES, true},
    {TYPE, NULL, true},
    {"[0-9 ]x ?(i[0-9]+|b?f[0-9]+|ptr)", "i1|i8|i32|i64|i128|f16|f32|f64|index|!llvm.ptr", true},
    {"[[ (<,](-?[0-9]+)", NUMBERS, false},
    {"<(\\[?[0-9]+]?) ?x", "0|1|2|3|8|[1]|[4]|65536", true},
    {"[^=]  *(%[[:alnum:]_#]+)[^[:alnum:]_#=]", NULL, false},
    {"[[(](%[[:alnum:]_#]+)", NULL, false},
    {"(, %[[:alnum:]_]+)", "|&&", false},
    {"(\\^[[:alnum:]_]+)", NULL, false},
    {"(@[[:alnum:]_.]+)", NULL, false},
    {"(@[[:alnum:]_.]+)", "@\"\"|@\"a b\"|@\"0\"|@llvm.used|@llvm.trap|@llvm.global_ctors", true},
    {"= (#[[:alnum:]_]+)[^[:alnum:]_.]", NULL, false},
    {"[ (<[](\"[^\"\n]*\")[^(]", "\"\"|\"\\00\"|\"a\\22b\\0A\"|\"1\"|\"=r\"|\"llvm.trap\"", false},
    {"\\<((llvm|nvvm|rocdl)\\.[[:alnum:]_.]+)", NULL, false},
    {"[{ ](\\<[[:alnum:]_.]+ = [^][,{}<>\n]*(<[^<>\n]*>)?, )", "", false},
    {"\\{()[[:alpha:]][^{}\n]*\\}", ATTRIBUTES, false},
    {"\\{()[[:alpha:]][^{}\n]*\\}", ATTRIBUTES, false},
    {"^( .*\n)", "|&&", false},
    {"^( .*\n)", NULL, false},
    ONE_OF("private|internal|external|weak|weak_odr|linkonce|common|appending|extern_weak|"
           "available_externally"),
    ONE_OF("unordered|monotonic|acquire|release|acq_rel|seq_cst"),
    ONE_OF("true|false|unit"),
};

typedef VEC(Slice) Matches;

static Matches find_matches(Arena *arena, const Change *change, const char *text) {
  regex_t pattern;
  ck_assert_int_eq(regcomp(&pattern, change->pattern, REG_EXTENDED | REG_NEWLINE), 0);
  Matches matches = {0};
  regmatch_t groups[2] = {{0, (regoff_t)strlen(text)}};
  for (regoff_t end = groups[0].rm_eo; regexec(&pattern, text, 2, groups, REG_STARTEND) == 0;) {
    VEC_PUSH(arena, &matches,
             (Slice){text + groups[1].rm_so, (size_t)(groups[1].rm_eo - groups[1].rm_so)});
    groups[0] = (regmatch_t){groups[0].rm_eo, end};
  }
  regfree(&pattern);
  return matches;
}

static Slice pick_word(Arena *arena, const char *words, Slice match, uint64_t *seed) {
  Matches all = {0};
  for (Slice rest = slice_of(words); rest.length || !all.count;)
    VEC_PUSH(arena, &all, slice_split(&rest, '|'));
  Slice word = all.items[random_below(seed, all.count)];
  Text text = {.arena = arena};
  for (size_t i = 0; i < word.length; i++)
    text_add_slice(&text, word.text[i] == '&' ? match : (Slice){word.text + i, 1});
  // What goes between two characters is a new entry of a dictionary.
  text_add(&text, match.length ? "" : ", ");
  return text_slice(&text);
}

static Slice pick_nearby(const Matches *matches, uint32_t index, uint64_t *seed) {
  uint32_t first = index > NEARBY_MATCHES ? index - NEARBY_MATCHES : 0;
  return matches->items[(first + random_below(seed, NEARBY_MATCHES + 3)) % matches->count];
}

static bool is_within_reach(Slice match, Slice chosen, Reach reach) {
  if (reach == ONE_MATCH || match.length != chosen.length ||
      memcmp(match.text, chosen.text, match.length) != 0)
    return match.text == chosen.text;
  const char *first = match.text < chosen.text ? match.text : chosen.text;
  const char *last = match.text < chosen.text ? chosen.text : match.text;
  return reach == WHOLE_MODULE || !memchr(first, '\n', (size_t)(last - first));
}

static const char *apply(Arena *arena, const Change *change, const char *text, uint64_t *seed) {
  Matches matches = find_matches(arena, change, text);
  if (!matches.count)
    return text;
  uint32_t index = random_below(seed, matches.count);
  Slice chosen = matches.items[index];
  Slice word = change->words ? pick_word(arena, change->words, chosen, seed)
                             : pick_nearby(&matches, index, seed);
  Reach reach = change->may_spread ? (Reach)random_below(seed, WHOLE_MODULE + 1) : ONE_MATCH;
  Text out = {.arena = arena};
  VEC_FOR_EACH (match, &matches)
    if (is_within_reach(*match, chosen, reach)) {
      text_add_slice(&out, (Slice){text, (size_t)(match->text - text)});
      text_add_slice(&out, word);
      text = match->text + match->length;
    }
  text_add(&out, text);
  return text_string(&out);
}

const char *mutate(Arena *arena, const char *module, uint64_t seed) {
  unsigned wanted = random_below(&seed, 3) ? 1 : 1 + random_below(&seed, MAX_CHANGES);
  for (unsigned i = 0; wanted && i < MAX_TRIES; i++) {
    const char *changed =
        apply(arena, &CHANGES[random_below(&seed, COUNT_OF(CHANGES))], module, &seed);
    wanted -= strcmp(changed, module) != 0;
    module = changed;
  }
  return module;
}
