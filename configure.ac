AC_PREREQ([2.69])
AC_INIT([irgate], [0.1.0])
AC_CONFIG_SRCDIR([src/ir/op.h])
AC_CONFIG_AUX_DIR([build-aux/autotools])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-pax -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([DEPS], [libpcre2-8 jansson yaml-0.1])
PKG_CHECK_MODULES([CHECK], [check], [], [AC_MSG_WARN([Check was not found; 'make check' needs it])])

AC_ARG_WITH([llvm-config],
  [AS_HELP_STRING([--with-llvm-config=PATH], [the llvm-config of LLVM 22])],
  [LLVM_CONFIG=$withval],
  [AC_PATH_PROGS([LLVM_CONFIG], [llvm-config-22 llvm-config], [false], [/usr/lib/llvm-22/bin:$PATH])])
AS_CASE([$("$LLVM_CONFIG" --version)], [22.*], [],
  [AC_MSG_ERROR([LLVM 22 was not found; install llvm-22-dev, or pass --with-llvm-config])])
AC_SUBST([LLVM_CPPFLAGS], ["-isystem $("$LLVM_CONFIG" --includedir)"])
AC_SUBST([LLVM_BINDIR], [$("$LLVM_CONFIG" --bindir)])
llvm_libdir=$("$LLVM_CONFIG" --libdir)
AC_ARG_ENABLE([rpath],
  [AS_HELP_STRING([--disable-rpath], [do not record where libLLVM is; the loader can find it])])
AS_IF([test "$enable_rpath" = no], [llvm_rpath=], [llvm_rpath=-Wl,-rpath,$llvm_libdir])
AC_SUBST([LLVM_SHARED_LIBS],
  ["-L$llvm_libdir $llvm_rpath $("$LLVM_CONFIG" --link-shared --libs)"])

# Loading the shared libLLVM takes ten times as long as checking a small module, so the irgate
# command takes LLVM's core, and the rest, from static libraries where there are any.
llvm_core=$("$LLVM_CONFIG" --link-static --libs core analysis bitwriter irreader target 2>/dev/null)
AC_MSG_CHECKING([how to link the irgate command])
saved_libs=$LIBS
static_flags="-no-pie -static-libgcc -Wl,--gc-sections -L$llvm_libdir"
# Parts of LLVM that the command never reaches call these, which a static C library warns about.
unreached=-Wl,--wrap=getpwnam_r,--wrap=getpwuid_r,--wrap=dlopen
layout="-Wl,-T,$srcdir/build-aux/idle-initializers.ld -Wl,-T,$srcdir/build-aux/busy-functions.ld"
for COMMAND_LIBS in \
  "$static_flags -static $unreached $layout $llvm_core $DEPS_LIBS -lstdc++ -lm" \
  "$static_flags -static $unreached $llvm_core $DEPS_LIBS -lstdc++ -lm" \
  "$static_flags -Wl,-Bstatic $llvm_core $DEPS_LIBS -lstdc++ -Wl,-Bdynamic -lm" \
  "$static_flags $llvm_core $DEPS_LIBS -lstdc++ -lm" \
  "$LLVM_SHARED_LIBS $DEPS_LIBS -lm"; do
  LIBS="$COMMAND_LIBS $saved_libs"
  AC_LINK_IFELSE([AC_LANG_CALL([], [LLVMVerifyModule])], [links=yes; break], [links=no])
done
LIBS=$saved_libs
AS_IF([test "$links" = no], [AC_MSG_FAILURE([cannot link against LLVM])])
AS_CASE([$COMMAND_LIBS], [*-Bstatic* | *-static\ *], [AC_MSG_RESULT([static libraries])],
  [*-lLLVMCore*], [AC_MSG_RESULT([static LLVM])], [AC_MSG_RESULT([shared libraries])])
AC_SUBST([COMMAND_LIBS])

AC_ARG_WITH([zsh-completion-dir],
  [AS_HELP_STRING([--with-zsh-completion-dir=DIR], [where to install zsh's completion])],
  [zshcompletiondir=$withval], [zshcompletiondir='${datadir}/zsh/site-functions'])
AC_SUBST([zshcompletiondir])

AC_CONFIG_FILES([Makefile irgate.pc])
AC_OUTPUT
