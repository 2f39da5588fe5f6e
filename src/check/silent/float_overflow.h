// float-overflow: a decimal number that is too large for its float type.
#ifndef IRGATE_CHECK_SILENT_FLOAT_OVERFLOW_H
#define IRGATE_CHECK_SILENT_FLOAT_OVERFLOW_H

#include "check/fault.h"

// `value` is the op's own, and an ATTR_FLOAT or an ATTR_DENSE.
void check_float_overflow(Checker *checker, const Op *op, const Attr *value);

#endif
