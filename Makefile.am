AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -iquote $(srcdir)/src $(DEPS_CFLAGS) $(LLVM_CPPFLAGS)
AM_CFLAGS = -std=c17 -Wall -Wextra

# Each folder lists its own files.
library_sources =
rule_files =
include $(srcdir)/src/base/files.am
include $(srcdir)/src/ir/files.am
include $(srcdir)/src/dialect/files.am
include $(srcdir)/src/read/files.am
include $(srcdir)/src/check/files.am
include $(srcdir)/src/emit/files.am
include $(srcdir)/src/advice/files.am
include $(srcdir)/src/report/files.am
include $(srcdir)/src/driver/files.am
include $(srcdir)/rules/files.am

noinst_LIBRARIES = libcore.a
libcore_a_SOURCES = $(library_sources)
nodist_libcore_a_SOURCES = embedded_files.c

embedded_files.c: $(rule_files) $(srcdir)/build-aux/embed Makefile
	$(AM_V_GEN)$(srcdir)/build-aux/embed $(srcdir) $(rule_files) >$@.tmp && mv $@.tmp $@
