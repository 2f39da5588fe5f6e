# What irgate makes of the words of LLVM's code generator. The first row whose `match` (PCRE2) is
# found in them counts.
#
#   rule     for a failure; a row has either this or `warning`
#   warning  the rule for something said about a module that did compile
#   say      the message: $1 to $9 are the groups, $op is the op's name, and $chip is the target
#   help     the cure, unless another chip or PTX version turns out to be one
#   symbol   the symbol to blame, if the module has one of this name
#   inside   the name of the op to blame, inside what was found
#   follow   an attribute of what was found, which refers to the op to blame

# The target
- match: "'(.*)' is not a recognized processor"
  rule: invalid-target
  say: "LLVM knows no processor '$1' for this target"
  help: "llc -mtriple=TRIPLE -mcpu=help lists the names"
- match: "'(.*)' is not a recognized (processor|feature)"
  warning: ignored-by-backend
  say: "LLVM knows no $2 '$1' for $chip, and ignores it"
  help: "llc -mtriple=TRIPLE -mcpu=help lists the names"
- match: "failed to meet occupancy target.*desired occupancy was (\\d+), final occupancy is (\\d+)"
  warning: ignored-by-backend
  say: "the kernel asks for $1 waves per execution unit, but gets $2 on $chip"
  help: "ask for fewer waves, or use fewer registers and less shared memory"
- match: "PTX version (\\S+) does not support target '(\\w+)'. Minimum required PTX version is (\\d+)\\.(\\d)"
  rule: invalid-target
  say: "PTX $1 is too old for $2, which needs PTX $3.$4"
  help: "write features = \"+ptx$3$4\", or leave the version out"
- match: "No available targets are compatible with triple|Unable to find target for this triple"
  rule: invalid-target
  say: "LLVM has no code generator for $chip"
  help: "check the spelling of the triple; llc --version lists the architectures"
- match: "must specify exactly one of wavefrontsize32 and wavefrontsize64"
  rule: invalid-target
  say: "the features ask for both wavefront sizes"
  help: "keep one of +wavefrontsize32 and +wavefrontsize64"

# Instructions
- match: "Cannot select: .*?= (?:Target)?Global(?:TLS)?Address<.*?@\"?([^\">]+)"
  rule: unsupported-by-target
  symbol: "$1"
  say: "$chip cannot take the address of @$1"
  help: "put it in global memory, without thread_local"
- match: "Cannot select: (?:0x\\w+|t\\d+): (\\S*f\\d+) = (f(?:pow|sin|cos|tan|exp|log|rem)\\w*)|no libcall available for (f\\w+)"
  rule: unsupported-by-target
  say: "'$op' needs a math library for this type, and $chip has none"
  help: "call the vendor's function instead, as convert-math-to-rocdl and convert-gpu-to-nvvm do"
- match: "unsupported library call operation|no libcall available|Undefined external symbol|unsupported libcall"
  rule: unsupported-by-target
  say: "'$op' needs a runtime library call for these types, and $chip has no such library"
  help: "use a type that the chip computes with, or call a function of the vendor's device library"
- match: "Cannot select: (?:.*?intrinsic %|.*? = )?([\\w.:]+)"
  rule: unsupported-by-target
  say: "$chip has no instruction for this '$op' ($1)"
  help: "check that the op is for this kind of machine and its features, and look at its types and immediate values"
- match: "Do not know how to (?:expand|promote|split|widen|scalarize|soften|soft promote)"
  rule: unsupported-by-target
  say: "$chip cannot do '$op' with these types"
  help: "use the types and address spaces that the target has for it, or switch on the feature that it needs"
- match: "(?i)error: [^\\n]*\\bscalable\\b"
  rule: unsupported-by-target
  say: "$chip has no scalable vectors"
  help: "use a vector of fixed length, or switch on a feature such as +sve or +v"
- match: "does not support syncscope (\"[^\"]*\")|Unsupported (?:atomic |non-inclusive atomic )?synchronization scope"
  rule: unsupported-by-target
  say: "$chip does not have the synchronization scope of '$op'"
  help: "NVIDIA has block, cluster and device; AMD has wavefront, workgroup and agent; no scope means the system"
- match: "unsupported (cmpxchg|atomicrmw|atomic load|atomic store)"
  rule: unsupported-by-target
  say: "$chip has no atomic operation of this size and alignment"
  help: "align it to its size, and use at most 64 bits"
- match: "POWI exponent does not match"
  rule: unsupported-by-target
  say: "the runtime library of $chip takes the exponent of '$op' only as a C int"
  help: "truncate the exponent to i32"
- match: "stack frame size \\((\\d+)\\) exceeds limit \\((\\d+)\\)"
  rule: gpu-memory-limit
  say: "the stack frame takes $1 bytes, but $chip allows $2"
  help: "keep large arrays in global memory"
- match: "local memory \\((\\d+)\\) exceeds limit \\((\\d+)\\)"
  rule: gpu-memory-limit
  say: "the kernel takes $1 bytes of shared memory, but $chip has $2"
  help: "use smaller tiles"
- match: "Empty parameter types are not supported"
  rule: unsupported-by-target
  say: "PTX cannot pass a value of size zero"
  help: "leave the parameter out"
- match: "do not support (.*?)\\. Requires SM"
  rule: unsupported-by-target
  say: "$chip has no $1"
  help: "target a newer chip"
- match: "error: (?:.*?\\): |<unknown>:0:0: )?(.*(?:[Rr]equires (?:PTX|SM|sm_)|introduced in PTX|PTX does not support|not supported on GFX|not supported on subtarget).*)"
  rule: unsupported-by-target
  say: "$chip cannot compile this '$op': $1"
  help: "change the target's chip or its PTX version, or do without the op"

# Assembly
- match: "<inline asm>:\\d+:\\d+: (?:error: )?([^\\n]*)"
  rule: unsupported-by-target
  say: "the assembler of $chip rejects this inline assembly: $1"
  help: "check the instruction and its operands"
- match: "error: (?:.*?: )?((?:[^\\n:]*(?:inline asm|asm constraint|constraint ')|couldn't allocate)[^\\n]*)"
  rule: unsupported-by-target
  say: "this inline assembly does not suit $chip: $1"
  help: "use the target's own constraints, and refer only to operands that exist"

# Symbols
- match: "Circular dependency found in global variable set"
  rule: unsupported-by-target
  inside: llvm.mlir.addressof
  say: "PTX cannot have globals whose initializers refer to each other"
  help: "store one of the addresses when the kernel runs"
- match: "(?i)unsupported expression in static initializer: (\\w+)"
  rule: unsupported-by-target
  inside: "llvm.$1"
  say: "no relocation of $chip can express '$1' on an address"
  help: "only add an offset to the address, or compute the value when the program runs"
- match: "COMDATs? (?:only support|.*cannot be lowered)|doesn't support COMDATs"
  rule: unsupported-by-target
  follow: comdat
  say: "the object format of $chip does not have this kind of comdat"
  help: "ELF has any and nodeduplicate, WebAssembly has any, and Mach-O has none"
- match: "BSS section '(.*)' cannot have"
  rule: unsupported-by-target
  say: "the section '$1' holds only zeros, but this global has another value"
  help: "remove the section, or the value"
- match: "Module has a nontrivial global (c|d)tor"
  rule: unsupported-by-target
  inside: "llvm.mlir.global_$1tors"
  say: "$chip runs no global constructors or destructors"
  help: "do the work in a kernel"

# Anything else
- match: "error: crashed \\((.*)\\)"
  rule: backend-failure
  say: "LLVM's code generator for $chip crashes on this '$op' ($1)"
  help: "look for a type or an attribute that is unusual for the target; valid input that does this is a bug of LLVM's"
- match: "error: (?:<unknown>:0(?::0)?: |\\S+:\\d+:\\d+: )?(?:in function [^\\n]*?\\): )?([^\\n]*)"
  rule: backend-failure
  say: "LLVM's code generator for $chip rejects this '$op': $1"
  help: "rewrite it in a form that the target has"
