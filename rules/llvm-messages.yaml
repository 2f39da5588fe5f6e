# What irgate makes of the complaints of LLVM's verifier. The first row whose `match` (PCRE2) is found
# in the complaint counts.
#
#   rule   a rule that cannot be switched off; a row without one drops the complaint
#   say    the message: $1 to $9 are the pattern's groups, and $op is the op's name
#   help   the cure, with the same placeholders
#   at     the name of the top-level op to blame, where LLVM shows nothing that leads to one

# A function that is judged in a module of its own still refers to the module that it came from.
- match: "(?:in another|in a different) module|^DICompileUnit not listed"

# Attributes
- match: "^Attribute '(.+)' applied to incompatible type"
  rule: invalid-parameter-attribute
  say: "the attribute '$1' does not suit the type of the parameter or result that has it"
  help: "remove it, or move it to a value of the right type; a range must have its value's width"
- match: "^Attributes ('\\w+',.+) are incompatible"
  rule: invalid-attribute
  say: "a parameter can have only one of the attributes $1"
  help: "keep the one that is true"
- match: "^Attributes? '?(.+?)'? (?:are|is) (?:incompatible|mutually exclusive)"
  rule: invalid-attribute
  say: "these attributes exclude each other: $1"
  help: "keep the one that is true"
- match: "^Attribute '(.+)' does not apply to (functions|parameters|function return values)"
  rule: invalid-attribute
  say: "LLVM's attribute '$1' is not one for $2"
  help: "a parameter's attributes follow its type; those of the function go in passthrough"
- match: "^Attribute '(.+)' requires '(.+)'"
  rule: invalid-attribute
  say: "the attribute '$1' is valid only together with '$2'"
  help: "add '$2', or remove '$1'"
- match: "^Attribute '(.+)' can only be applied to (.+?)\\.?$"
  rule: invalid-attribute
  say: "the attribute '$1' belongs only on $2"
  help: "remove it"
- match: "^Attribute '(\\w+)' does not support unsized types"
  rule: unsized-type
  say: "the type in 'llvm.$1' has no size"
  help: "give the struct a body"
- match: "^Incompatible argument and return types for 'returned'"
  rule: invalid-parameter-attribute
  say: "a parameter is marked llvm.returned, but the result has another type"
  help: "remove llvm.returned"
- match: "^(?:More than one parameter has attribute|Cannot have multiple) '?(\\w+)"
  rule: invalid-parameter-attribute
  say: "more than one parameter has llvm.$1"
  help: "keep it on one of them"
- match: "^Attribute 'sret' is not on first or second|^Invalid struct return type|'sret' cannot be used for vararg"
  rule: invalid-parameter-attribute
  say: "llvm.sret belongs on the first or second fixed parameter of a function without a result"
  help: "move the parameter to the front, and return nothing"
- match: "^inalloca isn't on the last|^inalloca argument for call has mismatched"
  rule: invalid-parameter-attribute
  say: "llvm.inalloca belongs on the last parameter, and its argument must be an 'llvm.alloca inalloca'"
  help: "move the parameter to the end, and mark the alloca"
- match: "^invalid value for '(.+)' attribute: ?(.*)"
  rule: invalid-attribute
  say: "'$2' is not a value that LLVM's attribute '$1' takes"
  help: "look up the attribute's values in LLVM's language reference"
- match: "^'(vscale_range|allockind\\S*|allocsize|alloc-variant-zeroed)' (.+?)\\.?$"
  rule: invalid-attribute
  say: "the function's '$1' is wrong: $2"
  help: "correct its values, or remove it"
- match: "^(target.feature.*|\".+\" takes an unsigned integer.*|modular-format .*)"
  rule: invalid-attribute
  say: "an attribute of the function is malformed: $1"
  help: "correct its value, or remove it"
- match: "^huge '(\\w+)' arguments"
  rule: invalid-parameter-attribute
  say: "the type in 'llvm.$1' takes 4 GiB or more, which LLVM cannot pass"
  help: "pass a plain pointer"
- match: "^huge alignment|^Incorrect alignment of"
  rule: invalid-attribute
  say: "an alignment is larger than the 2^32 bytes that LLVM supports"
  help: "use a smaller alignment"

# Functions and calls
- match: "^Calling convention requires void return"
  rule: invalid-function
  say: "a kernel, or a function of this calling convention, cannot return a value"
  help: "write the result through a pointer parameter"
- match: "^Calling convention does not support varargs"
  rule: invalid-function
  say: "a kernel, or a function of this calling convention, cannot take variable arguments"
  help: "pass the values in a buffer"
- match: "^Calling convention (.+)"
  rule: invalid-function
  say: "the function's calling convention $1"
  help: "change the parameter, or the calling convention"
- match: "^calling convention does not permit calls"
  rule: call-mismatch
  say: "this calls a kernel or a shader, which can only be launched"
  help: "move the shared code into an ordinary function, and call that from both"
- match: "^Function (?:takes|returns a|has) (token|metadata|x86_amx)|^Return type cannot be (token|x86_amx)"
  rule: invalid-function
  say: "only an intrinsic can take or return a value of type $1$2"
  help: "keep the value inside one function"
- match: "^cannot use argument of naked function"
  rule: invalid-function
  say: "a naked function cannot use its arguments"
  help: "read them in inline assembly, or remove the 'naked' attribute"
- match: "^function declaration may not have a !prof"
  rule: invalid-function
  say: "a function without a body cannot have a function_entry_count"
  help: "remove the attribute"
- match: "^llvm intrinsics cannot be defined|^Intrinsic functions should never be defined"
  rule: invalid-function
  say: "names that start with 'llvm.' are LLVM's own, so such a function cannot have a body"
  help: "rename the function"
- match: "^musttail call must precede a ret|^musttail call result must be returned|following musttail call"
  rule: invalid-tail-call
  say: "a musttail call must be followed at once by a return of its result"
  help: "return right after the call, or mark it 'tail'"
- match: "^cannot guarantee .*tail call (?:due to|for) (.+)"
  rule: invalid-tail-call
  say: "a musttail call needs a caller and a callee that agree, but these have $1"
  help: "give both the same signature, convention and parameter attributes, or mark the call 'tail'"
- match: "^cannot use musttail call with inline asm"
  rule: invalid-tail-call
  say: "inline assembly cannot be a musttail call"
  help: "remove tail_call_kind"
- match: "^Call parameter type does not match|^Incorrect number of arguments|^Called function requires more"
  rule: call-mismatch
  say: "the arguments of '$op' are not those that the callee declares"
  help: "make the number and the types of the arguments match the declaration"
- match: "^Operand for indirect constraint must have (?:elementtype|pointer)"
  rule: invalid-op-use
  say: "an indirect constraint, such as \"*m\", needs a pointer operand and the type that it points to"
  help: "give the operand's type in operand_attrs = [{elementtype = i32}]"
- match: "^Elementtype attribute can only be applied for indirect"
  rule: invalid-op-use
  say: "operand_attrs gives an element type to an operand whose constraint is not indirect"
  help: "write {} for that operand, or start its constraint with *"
- match: "^Label constraints can only be used"
  rule: invalid-op-use
  say: "inline assembly with a label constraint has no form in the LLVM dialect"
  help: "return a flag from the assembly, and branch on it"
- match: "^(Multiple .* bundles|Expected exactly one .*bundle.*|.*bundle operand must .*)"
  rule: invalid-op-use
  say: "the operand bundles of this call are malformed: $1"
  help: "give each known bundle once, with the operands that LLVM defines for it"

# Intrinsics
- match: "^Intrinsic (?:has|was not|called with|name not mangled)|^Callsite was not defined with variable"
  rule: intrinsic-signature
  say: "this function has the name of an intrinsic, but not the signature that LLVM defines for that name"
  help: "use llvm.call_intrinsic, which declares it for you, or correct the name and the types"
- match: "^Cannot take the address of an intrinsic|^Invalid user of intrinsic|^Cannot invoke an intrinsic"
  rule: invalid-symbol-use
  say: "an intrinsic can only be called directly"
  help: "wrap the call in a function of your own, and use that"
- match: "^immarg operand has non-immediate"
  rule: intrinsic-argument
  say: "an operand of '$op' becomes part of the instruction, so it must be a constant"
  help: "pass an llvm.mlir.constant; for a value that varies, switch between several ops"
- match: "^immarg value (\\S+) out of range \\[(\\S+), (\\S+)\\)"
  rule: intrinsic-argument
  say: "the immediate $1 of '$op' must be at least $2 and less than $3"
  help: "use a value in that range"
- match: "^(\\w+(?: \\w+)?) argument to (\\S+) must be (.+)"
  rule: intrinsic-argument
  say: "the $1 argument of '$op' must be $3"
  help: "use a value in that range"
- match: "^bswap must be an even number"
  rule: intrinsic-argument
  say: "'$op' swaps bytes, so its width must be a multiple of 16 bits"
  help: "extend the value, swap it, and shift it back"
- match: "^llvm.lifetime.start/end can only be used on alloca"
  rule: intrinsic-argument
  say: "'$op' takes only the result of an llvm.alloca"
  help: "pass the alloca itself, or remove the marker"
- match: "^llvm.threadlocal.address"
  rule: intrinsic-argument
  say: "'$op' takes only the address of a thread-local global"
  help: "pass the llvm.mlir.addressof of a thread_local global"
- match: "^llvm.ptrmask intrinsic"
  rule: intrinsic-argument
  say: "the mask of '$op' must have the pointer's lanes, and the width of its index"
  help: "use the integer width that the data layout gives the address space"
- match: "^va_start called in a non-varargs"
  rule: invalid-op-use
  say: "va_start is used in a function that takes no variable arguments"
  help: "end the function's parameters with '...'"
- match: "^(.*assumptions should .*|assume with operand bundles.*|tags must be valid.*|this attribute .*|too many arguments|\\w+ argument should be .*|the second argument should.*)"
  rule: intrinsic-argument
  say: "an operand bundle of '$op' is malformed: $1"
  help: "name an LLVM attribute, and give it the pointer and the numbers that it takes"
- match: "^(.*matrix operation.*?|Stride must be greater.*?|Stride bitwidth.*?|Vector element type mismatch.*?)!?$"
  rule: intrinsic-argument
  say: "the shapes of '$op' do not fit together: $1"
  help: "make rows times columns the length of each vector, and the stride at least the rows"
- match: "^(.*vector_(?:insert|extract).*?)\\.?$"
  rule: intrinsic-argument
  say: "the position or the types of '$op' are wrong: $1"
  help: "use a multiple of the smaller vector's length that keeps it inside the larger"
- match: "^((?:llvm\\.|masked_|get_active_lane_mask|stepvector|ucmp/scmp|VP |Intrinsic (?:first|result)|unsupported bits|invariant_start|info argument|result type must|return type and arguments|The splice|operand \\d must|invalid (?:value|vector type) for .*format).*?)[.!]?$"
  rule: intrinsic-argument
  say: "'$op' does not take these operands: $1"
  help: "see the intrinsic's entry in LLVM's language reference"

# Control flow and instructions
- match: "^Instruction does not dominate all uses|^Only PHI nodes may reference their own"
  rule: use-before-definition
  say: "'$op' uses a value on a path where it is not defined, such as an invoke's result after it has thrown"
  help: "use the result of an llvm.invoke only in blocks that its normal edge alone leads to"
- match: "^Duplicate integer as switch case"
  rule: invalid-op-use
  say: "two cases of this switch have the same value"
  help: "remove one; values are compared at the width of the switch's operand"
- match: "^(.*LandingPadInst.*?|The unwind destination.*?|.*(?:landingpad|ResumeInst|resume instruction).*?|Catch operand.*?|Filter operand.*?)[.!]?$"
  rule: invalid-landingpad
  say: "the exception handling here is incomplete: $1"
  help: "start each unwind block with one llvm.landingpad, in a function that has a personality"
- match: "^Invalid GEP index (?:vector )?width|^Vector GEP result width"
  rule: type-mismatch
  say: "the vectors among the base and the indices of '$op' differ in length"
  help: "give all of them the same number of lanes"
- match: "^Invalid indices for GEP|^getelementptr cannot target structure that contains scalable"
  rule: invalid-index
  say: "the indices of '$op' do not lead to a member at a fixed offset"
  help: "choose struct members by constants, and keep scalable vectors out of such structs"
- match: "^atomic memory access' (?:size|operand)|^atomic\\w* .*operand must have"
  rule: invalid-atomic
  say: "an atomic access needs a type of this operation's kind, whose size in bytes is a power of two"
  help: "widen the value, or split it into several accesses"
- match: "^(?:Alloca|Global @\\S+) has illegal target extension type"
  rule: invalid-type
  say: "this target extension type cannot be kept in such memory"
  help: "keep it as a value"
- match: "^alloca on amdgpu must be in addrspace\\(5\\)"
  rule: wrong-type
  say: "on AMDGPU the stack is address space 5, but this alloca is elsewhere"
  help: "allocate an !llvm.ptr<5>, and cast it with llvm.addrspacecast"

# Symbols
- match: "^Alias must point to a definition"
  rule: invalid-global
  say: "this alias points to something that is only declared here"
  help: "define the target in this module, or use it directly"
- match: "^Alias cannot point to an interposable alias"
  rule: invalid-global
  say: "this alias points to a weak alias, which the linker may replace"
  help: "point it at the final target"
- match: "^((?:Alias|available_externally alias|IFunc).*?)[.!]?$"
  rule: invalid-global
  say: "LLVM cannot make this symbol: $1"
  help: "correct its linkage or its target"
- match: "^Declaration may not be in a Comdat"
  rule: invalid-global
  say: "a symbol that is not defined here cannot be in a comdat"
  help: "remove the comdat, or give the symbol a definition"
- match: "^comdat global value has private linkage"
  rule: invalid-global
  say: "a comdat is named after this symbol, which is private and so has no name in the object file"
  help: "make it internal"
- match: "^'common' global (.+?)!"
  rule: invalid-global
  say: "a global with common linkage $1"
  help: "use weak linkage"
- match: "^Global is external, but doesn't have external or weak"
  rule: invalid-global
  say: "a symbol without a definition must have external or extern_weak linkage"
  help: "define it, or change the linkage"
- match: "^Only global (?:variables|arrays) can have appending|^Functions may not have common"
  rule: invalid-global
  say: "this kind of symbol cannot have this linkage"
  help: "appending is for arrays, and common for variables; use weak or external"
- match: "^Global variable initializer must be sized"
  rule: unsized-type
  say: "this global is defined, but its type has no size"
  help: "give the struct a body, or leave the global an external declaration"
- match: "^Globals cannot contain scalable"
  rule: unsized-type
  say: "a global needs a fixed size, so it cannot hold a scalable vector"
  help: "use an array that is long enough, and load the vector from it"
- match: "intrinsic global variable|^invalid (?:llvm\\.\\S+ member|uses of intrinsic)|^members of llvm\\.|^wrong initalizer"
  rule: invalid-global
  say: "LLVM reads the global of this name itself, and it is not in the form that LLVM expects"
  help: "make it an array of pointers to named symbols, with appending linkage, that nothing uses"

# Metadata
- match: "^module flag identifiers must be unique"
  at: llvm.module_flags
  rule: invalid-metadata
  say: "two module flags have the same key"
  help: "keep one of them"
- match: "^(.*(?:module flag|wchar_size|Linker Options|SemanticInterposition).*?)[.!]?$"
  at: llvm.module_flags
  rule: invalid-metadata
  say: "a module flag has the wrong kind of value: $1"
  help: "give max and min an integer; append and require have no form in the LLVM dialect"
- match: "^Offset not zero at the point of scalar|^Did not see access type|^Could not find TBAA parent"
  rule: invalid-metadata
  say: "the TBAA tag's base type has no member of the access type at this offset"
  help: "use the offset of a member, or the access type as the base type with offset 0"
- match: "^(.*(?:TBAA|[Ss]truct (?:tag|type|path)|Access (?:type|tag|bit)|Base nodes|Offsets must).*?)[.!]?$"
  rule: invalid-metadata
  say: "the TBAA tag is malformed: $1"
  help: "give a scalar type one member, its parent, at offset 0; list a struct's members by offset"
- match: "^Wrong number of (?:InvokeInst branch_weights )?operands"
  rule: invalid-metadata
  say: "the number of branch weights is not the number of successors"
  help: "give one weight for each successor"
- match: "^!mmra metadata attached to unexpected"
  rule: invalid-metadata
  say: "llvm.mmra belongs only on memory accesses, fences and calls"
  help: "remove the attribute"
- match: "^dereferenceable, dereferenceable_or_null apply only"
  rule: invalid-metadata
  say: "only a pointer can be dereferenceable"
  help: "remove the attribute"

# Debug info
- match: "^inlinable function call in a function with debug info"
  rule: missing-debug-location
  say: "this call has no location, but the caller and the callee both have debug info"
  help: "give the call a loc(...) with a file and a line, or run --strip-debuginfo"
- match: "^!dbg attachment points at wrong subprogram|^Failed to find DILocalScope"
  rule: debug-scope-mismatch
  say: "the location of '$op' is in the scope of another function"
  help: "use a scope inside this function's subprogram, or a callsite location if it was inlined"
- match: "^(.*(?:[!#]dbg|DI[A-Z]|[Ss]ubprogram|[Ss]ubrange|compile unit|scope|fragment|debug info|array type|variable type|^invalid (?:tag|file|expression|.*type|retained|composite|imported)|specified with no).*?)[.!]?$"
  rule: invalid-debug-info
  say: "LLVM rejects the debug info here: $1"
  help: "correct the #llvm.di_* attribute, or run --strip-debuginfo"

- match: "^(.*?)[.!]?$"
  rule: llvm-verifier
  say: "LLVM's verifier rejects '$op': $1"
  help: "see the instruction's entry in LLVM's language reference"
