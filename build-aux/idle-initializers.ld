/* LLVMVerifyModule shares an object file with a function that registers every analysis, so a static
   link takes them all in. None of them ever runs, but setting up their options would take a tenth of
   the time of a small module. */
SECTIONS {
  /DISCARD/ : {
    *libLLVMAnalysis.a:*(.init_array*)
    *libLLVMProfileData.a:*(.init_array*)
  }
} INSERT BEFORE .init_array;
