AC_PREREQ([2.69])
AC_INIT([irgate], [0.1.0])
AC_CONFIG_SRCDIR([src/ir/op.h])
AC_CONFIG_AUX_DIR([build-aux/autotools])
AC_CONFIG_MACRO_DIRS([build-aux/autotools])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-pax -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([DEPS], [libpcre2-8 jansson yaml-0.1])

AC_ARG_WITH([llvm-config],
  [AS_HELP_STRING([--with-llvm-config=PATH], [the llvm-config of LLVM 22])],
  [LLVM_CONFIG=$withval],
  [AC_PATH_PROGS([LLVM_CONFIG], [llvm-config-22 llvm-config], [false], [/usr/lib/llvm-22/bin:$PATH])])
AS_CASE([$("$LLVM_CONFIG" --version)], [22.*], [],
  [AC_MSG_ERROR([LLVM 22 was not found; install llvm-22-dev, or pass --with-llvm-config])])
AC_SUBST([LLVM_CPPFLAGS], ["-isystem $("$LLVM_CONFIG" --includedir)"])
AC_SUBST([LLVM_STATIC_LIBS],
  ["-L$("$LLVM_CONFIG" --libdir) $("$LLVM_CONFIG" --link-static --libs core analysis bitwriter irreader target)"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
