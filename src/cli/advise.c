// irgate advise
#include "cli/cli.h"

static void explain_obstacle(const char *name, const irgate_advice *advice) {
  const irgate_finding *blocker = advice->blocker;
  if (!blocker) {
    remark("%s: no upstream passes can cure this: %s", name, advice->remark);
    return;
  }
  remark("%s:%zu:%zu: no upstream passes can cure this: %s [%s]", name, blocker->range.start.line,
         blocker->range.start.column, blocker->message, blocker->rule);
  if (blocker->help)
    remark("help: %s", blocker->help);
}

irgate_status command_advise(const Options *options) {
  irgate_document *document = open_input(options, only_input(options), INPUT_READ);
  if (!document)
    return IRGATE_FAILED;
  irgate_advice advice;
  irgate_status status = irgate_advise(document, &advice);
  const char *name = irgate_name(document);
  if (status == IRGATE_FAILED)
    complain_of(document);
  else if (status == IRGATE_REJECTED)
    explain_obstacle(name, &advice);
  else if (puts(advice.pipeline) >= 0 && advice.remark)
    remark("%s: %s", name, advice.remark);
  close_before_exit(document);
  return status;
}
