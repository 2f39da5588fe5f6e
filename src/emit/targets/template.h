// Text that depends on an op. In a template:
//   [condition?yes]     `yes` if the condition (dialect/condition.h) holds
//   [condition?yes|no]  else `no`; both are templates themselves
//   {name}              the attribute's number, or its enum case or type in the intrinsics' words
//   {%name}             the scalar type of a group or an attribute: i32, f16
//   {#name}             the number of values in a group
//   {@name} {@name/2}   the number of lanes of a group's type; that number divided
#ifndef IRGATE_EMIT_TARGETS_TEMPLATE_H
#define IRGATE_EMIT_TARGETS_TEMPLATE_H

#include "emit/emitter.h"

Slice template_expand(Emitter *e, const Op *op, const char *template);

#endif
