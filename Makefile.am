AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -iquote $(srcdir)/src $(DEPS_CFLAGS) $(LLVM_CPPFLAGS)
AM_CFLAGS = -std=c17 -Wall -Wextra -fPIC -fno-semantic-interposition
AM_LDFLAGS = -pthread
ARFLAGS = cr
AM_MAKEFLAGS = --no-print-directory

# Each folder lists its own files.
library_sources =
rule_files =
command_sources =
codegen_sources =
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
include $(srcdir)/src/codegen/files.am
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
EXTRA_irgate_DEPENDENCIES = build-aux/idle-initializers.ld build-aux/busy-functions.ld

# LLVM's backends abort on bad input and are too large to link statically, so they get a process.
pkglibexec_PROGRAMS = irgate-codegen
irgate_codegen_SOURCES = $(codegen_sources)
irgate_codegen_LDADD = libcore.a $(LLVM_SHARED_LIBS) -lm

# The driver knows where that is installed. The header changes only when the place does.
src/driver/process.$(OBJEXT): install_paths.h
install_paths.h: FORCE
	@echo '#define PKGLIBEXECDIR "$(pkglibexecdir)"' >$@.tmp; cmp -s $@.tmp $@ || cp $@.tmp $@; rm $@.tmp

# The shared library is the same objects, on the shared libLLVM. Without libtool, build/irgate is
# the real program and nothing is compiled twice.
execlibdir = $(libdir)
execlib_PROGRAMS = libirgate.so.0
libirgate_so_0_SOURCES =
libirgate_so_0_LDFLAGS = $(AM_LDFLAGS) -shared -Wl,-soname,libirgate.so.0 \
  -Wl,--version-script=$(srcdir)/src/driver/libirgate.map \
  -Wl,--whole-archive,libcore.a,--no-whole-archive
libirgate_so_0_LDADD = $(LLVM_SHARED_LIBS) $(DEPS_LIBS) -lm
libirgate_so_0_DEPENDENCIES = libcore.a src/driver/libirgate.map
include_HEADERS = include/irgate.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = irgate.pc

dist_man_MANS = man/irgate.1 man/libirgate.3 man/irgate.yaml.5
nodist_man_MANS = irgate-rules.7
dist_doc_DATA = README.md CHANGELOG.md
dist_zshcompletion_DATA = completion/_irgate
bashcompletiondir = $(datadir)/bash-completion/completions

irgate-rules.7: man/irgate-rules.head $(rule_files) build-aux/rules-to-mdoc.awk
	$(AM_V_GEN)export LC_ALL=C; $(AWK) -f $(srcdir)/build-aux/rules-to-mdoc.awk \
	  $(srcdir)/man/irgate-rules.head $(srcdir)/rules/*.md >$@.tmp && mv $@.tmp $@

install-exec-hook:
	ln -sf libirgate.so.0 '$(DESTDIR)$(libdir)/libirgate.so'

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(bashcompletiondir)' '$(DESTDIR)$(docdir)/docs'
	$(INSTALL_DATA) $(srcdir)/completion/irgate.bash '$(DESTDIR)$(bashcompletiondir)/irgate'
	$(INSTALL_DATA) $(srcdir)/docs/*.md '$(DESTDIR)$(docdir)/docs'

uninstall-local:
	rm -f '$(DESTDIR)$(libdir)/libirgate.so' '$(DESTDIR)$(bashcompletiondir)/irgate'
	rm -rf '$(DESTDIR)$(docdir)/docs'

EXTRA_DIST = $(rule_files) LICENSE bootstrap completion/irgate.bash docs examples \
  man/irgate-rules.head src/driver/libirgate.map .clang-format .clang-tidy tests/.clang-tidy \
  tests/neovim_client.lua
CLEANFILES = embed install_paths.h embedded_files.c irgate-rules.7

dist-hook:
	(cd $(srcdir) && tar -cf - --exclude=autotools --exclude=__pycache__ build-aux tests/*/) | \
	  tar -xf - -C $(distdir)

deb: dist
	MAKEFLAGS= $(srcdir)/build-aux/make-deb $(distdir).tar.gz $(VERSION)

check_PROGRAMS = run-tests
run_tests_SOURCES = $(test_sources)
run_tests_CPPFLAGS = $(AM_CPPFLAGS) $(CHECK_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' \
  -DBUILD_DIR='"$(abs_builddir)"' -DLLVM_BINDIR='"$(LLVM_BINDIR)"'
run_tests_LDADD = libcore.a $(COMMAND_LIBS) $(CHECK_LIBS)

check-local: run-tests$(EXEEXT) all-am
	@CC='$(CC)' CFLAGS='$(CFLAGS)' ./run-tests$(EXEEXT)

tidy: install_paths.h
	find $(srcdir)/src $(srcdir)/tests $(srcdir)/examples -name '*.c' -print0 | xargs -0 -P "$$(nproc)" -I FILE \
	  clang-tidy-22 --quiet FILE -- -I. $(DEFS) $(run_tests_CPPFLAGS) $(AM_CFLAGS)

# The workloads take minutes to make, so they are kept.
bench: all-am
	$(CC) -O2 -I$(srcdir)/include $(srcdir)/examples/embed.c libirgate.so.0 -Wl,-rpath,$(abs_builddir) -o embed
	test -d workloads || { PATH=$(LLVM_BINDIR):$$PATH $(srcdir)/tests/bench/make-workloads workloads.tmp && \
	  mv workloads.tmp workloads; }
	$(srcdir)/tests/bench/bench.py . $(LLVM_BINDIR) $(PARTS)

include $(srcdir)/tests/fuzz/fuzz.am

.PHONY: FORCE deb tidy bench fuzz
