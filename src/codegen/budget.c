// A search is limited by processor time, so that a busy machine finds what an idle one does. The
// limit on wall time only makes sure that it answers before its caller gives up.
#include "codegen/codegen.h"

#include <math.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { CPU_SECONDS = 20 };

static double wall_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + ((double)now.tv_nsec / 1e9);
}

static double cpu_seconds_of(int who) {
  struct rusage usage;
  struct timeval sum;
  getrusage(who, &usage);
  timeradd(&usage.ru_utime, &usage.ru_stime, &sum);
  return (double)sum.tv_sec + ((double)sum.tv_usec / 1e6);
}

static double cpu_now(void) {
  return cpu_seconds_of(RUSAGE_SELF) + cpu_seconds_of(RUSAGE_CHILDREN);
}

Budget start_budget(double wall_seconds) {
  return (Budget){cpu_now() + CPU_SECONDS, wall_now() + wall_seconds};
}

bool budget_lasts(const Budget *budget) {
  return cpu_now() < budget->cpu_deadline && wall_now() < budget->wall_deadline;
}

static void set_timer(int timer, double seconds) {
  setitimer(timer, &(struct itimerval){.it_value.tv_sec = (time_t)fmax(seconds, 0) + 1}, NULL);
}

pid_t fork_within(const Budget *budget) {
  double cpu_left = budget->cpu_deadline - cpu_now(); // the child's own count starts at 0
  pid_t child = fork();
  if (child != 0)
    return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (budget->wall_deadline > 0) {
    set_timer(ITIMER_PROF, cpu_left);
    set_timer(ITIMER_REAL, budget->wall_deadline - wall_now());
  }
  return 0;
}

bool is_budget_signal(int signal_number) {
  return signal_number == SIGPROF || signal_number == SIGALRM;
}
