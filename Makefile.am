AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -iquote $(srcdir)/src $(DEPS_CFLAGS) $(LLVM_CPPFLAGS)
AM_CFLAGS = -std=c17 -Wall -Wextra
AM_LDFLAGS = -pthread
ARFLAGS = cr
AM_MAKEFLAGS = --no-print-directory

# Each folder lists its own files.
library_sources =
rule_files =
command_sources =
test_sources =
include $(srcdir)/src/base/files.am
include $(srcdir)/src/ir/files.am
include $(srcdir)/src/dialect/files.am
include $(srcdir)/src/read/files.am
include $(srcdir)/src/check/files.am
include $(srcdir)/src/emit/files.am
include $(srcdir)/src/advice/files.am
include $(srcdir)/src/report/files.am
include $(srcdir)/src/driver/files.am
include $(srcdir)/src/cli/files.am
include $(srcdir)/src/lsp/files.am
include $(srcdir)/rules/files.am
include $(srcdir)/tests/files.am

noinst_LIBRARIES = libcore.a
libcore_a_SOURCES = $(library_sources)
nodist_libcore_a_SOURCES = embedded_files.c

embedded_files.c: $(rule_files) $(srcdir)/build-aux/embed Makefile
	$(AM_V_GEN)$(srcdir)/build-aux/embed $(srcdir) $(rule_files) >$@.tmp && mv $@.tmp $@

bin_PROGRAMS = irgate
irgate_SOURCES = $(command_sources)
irgate_LDADD = libcore.a $(COMMAND_LIBS)

check_PROGRAMS = run-tests
run_tests_SOURCES = $(test_sources)
run_tests_CPPFLAGS = $(AM_CPPFLAGS) $(CHECK_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' \
  -DBUILD_DIR='"$(abs_builddir)"' -DLLVM_BINDIR='"$(LLVM_BINDIR)"'
run_tests_LDADD = libcore.a $(COMMAND_LIBS) $(CHECK_LIBS)

check-local: run-tests$(EXEEXT) $(bin_PROGRAMS)
	@./run-tests$(EXEEXT)

tidy:
	find $(srcdir)/src $(srcdir)/tests $(srcdir)/examples -name '*.c' -print0 | xargs -0 -P "$$(nproc)" -I FILE \
	  clang-tidy-22 --quiet FILE -- $(DEFS) $(run_tests_CPPFLAGS) $(AM_CFLAGS)

# The workloads take minutes to make, so they are kept.
bench: $(bin_PROGRAMS)
	test -d workloads || { PATH=$(LLVM_BINDIR):$$PATH $(srcdir)/tests/bench/make-workloads workloads.tmp && \
	  mv workloads.tmp workloads; }
	$(srcdir)/tests/bench/compare.py ./irgate$(EXEEXT) $(LLVM_BINDIR)/mlir-translate workloads

.PHONY: tidy bench
