// What a rule remembers from one op to the next, so that no work is done twice.
#ifndef IRGATE_CHECK_MEMO_H
#define IRGATE_CHECK_MEMO_H

#include "check/rule.h"

// A place in the running rule's own Map, which is its checker->state. It is NULL at first.
static inline void **rule_memo(Checker *checker, const void *first, const void *second) {
  if (!checker->state)
    checker->state = NEW(&checker->doc->arena, Map);
  return map_slot(&checker->doc->arena, checker->state, first, second);
}

// True just once for each key.
static inline bool is_first_time(Checker *checker, const void *first, const void *second) {
  void **mark = rule_memo(checker, first, second);
  bool is_first = !*mark;
  *mark = checker->state;
  return is_first;
}

#endif
