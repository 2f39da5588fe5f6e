// How each #llvm.di_* attribute is spelt as a node of LLVM IR.
#include "emit/debug/state.h"

#define TAG {"tag", FORM_U16, NULL}
#define NAME {"name", FORM_STRING, NULL}
#define LINKAGE_NAME {"linkageName", FORM_STRING, NULL}
#define SCOPE {"scope", FORM_NODE_OR_NULL, NULL}
#define FILE_NODE {"file", FORM_NODE, NULL}
#define LINE {"line", FORM_U32, NULL}
#define TYPE {"type", FORM_NODE, NULL}
#define FLAGS {"flags", FORM_U32, NULL}
#define SIZE {"sizeInBits", FORM_U64, "size"}
#define ALIGN {"alignInBits", FORM_U32, "align"}
#define ENCODING {"encoding", FORM_U16, NULL}
#define BOUNDS                                                                                     \
  {"count", FORM_NODE, NULL}, {"lowerBound", FORM_NODE, NULL}, {"upperBound", FORM_NODE, NULL}, {"stride", FORM_NODE, NULL}

const NodeLayout NODE_LAYOUTS[DEBUG_KIND_COUNT] = {
    [DI_BASIC_TYPE] = {"DIBasicType", {TAG, NAME, SIZE, ENCODING}},
    [DI_COMMON_BLOCK] = {"DICommonBlock",
                         {SCOPE, {"decl", FORM_NODE, "declaration"}, NAME, FILE_NODE, LINE}},
    [DI_COMPILE_UNIT] = {"DICompileUnit",
                         {{"sourceLanguage", FORM_U16, "language"}, FILE_NODE, {"producer", FORM_STRING, NULL},
                          {"isOptimized", FORM_BOOL, NULL}, {"splitDebugFilename", FORM_STRING, NULL},
                          {"emissionKind", FORM_U32, NULL}, {"nameTableKind", FORM_U32, NULL}}},
    [DI_COMPOSITE_TYPE] = {"DICompositeType",
                           {TAG, NAME, FILE_NODE, LINE, {"scope", FORM_NODE, NULL}, {"baseType", FORM_NODE, NULL}, SIZE, ALIGN, FLAGS,
                            {"elements", FORM_LIST, NULL}, {"dataLocation", FORM_EXPRESSION, NULL},
                            {"associated", FORM_EXPRESSION, NULL}, {"allocated", FORM_EXPRESSION, NULL},
                            {"rank", FORM_EXPRESSION, NULL}}},
    [DI_DERIVED_TYPE] = {"DIDerivedType",
                         {TAG, NAME, {"baseType", FORM_NODE_OR_NULL, NULL}, SIZE, ALIGN,
                          {"offsetInBits", FORM_U64, "offset"}, {"dwarfAddressSpace", FORM_OPTIONAL_U32, NULL},
                          {"extraData", FORM_NODE, NULL}}},
    [DI_FILE] = {"DIFile", {{"name", FORM_STRING_OR_EMPTY, "filename"}, {"directory", FORM_STRING_OR_EMPTY, NULL}}},
    [DI_GENERIC_SUBRANGE] = {"DIGenericSubrange", {BOUNDS}},
    [DI_GLOBAL_VARIABLE] = {"DIGlobalVariable",
                            {SCOPE, NAME, LINKAGE_NAME, FILE_NODE, LINE, TYPE,
                             {"isLocalToUnit", FORM_BOOL, "isLocal"},
                             {"isDefined", FORM_BOOL, "isDefinition"}, ALIGN}},
    [DI_GLOBAL_VARIABLE_EXPRESSION] = {"DIGlobalVariableExpression",
                                       {{"var", FORM_NODE_OR_NULL, NULL}, {"expr", FORM_EXPRESSION_OR_EMPTY, NULL}}},
    [DI_IMPORTED_ENTITY] = {"DIImportedEntity",
                            {TAG, SCOPE, {"entity", FORM_NODE, NULL}, FILE_NODE, LINE, NAME, {"elements", FORM_LIST, NULL}}},
    [DI_LABEL] = {"DILabel", {SCOPE, {"name", FORM_STRING_OR_EMPTY, NULL}, {"file", FORM_NODE_OR_NULL, NULL}, LINE}},
    [DI_LEXICAL_BLOCK] = {"DILexicalBlock", {SCOPE, FILE_NODE, LINE, {"column", FORM_COLUMN, NULL}}},
    [DI_LEXICAL_BLOCK_FILE] = {"DILexicalBlockFile", {SCOPE, FILE_NODE, {"discriminator", FORM_U32, NULL}}},
    [DI_LOCAL_VARIABLE] = {"DILocalVariable",
                           {SCOPE, NAME, FILE_NODE, LINE, TYPE, {"arg", FORM_U16, NULL}, FLAGS, ALIGN}},
    [DI_MODULE] = {"DIModule",
                   {FILE_NODE, SCOPE, {"name", FORM_STRING_OR_EMPTY, NULL}, {"configMacros", FORM_STRING, NULL},
                    {"includePath", FORM_STRING, NULL}, {"apinotes", FORM_STRING, NULL}, LINE, {"isDecl", FORM_BOOL, NULL}}},
    [DI_NAMESPACE] = {"DINamespace", {SCOPE, NAME, {"exportSymbols", FORM_BOOL, NULL}}},
    [DI_STRING_TYPE] = {"DIStringType",
                        {TAG, NAME, {"stringLength", FORM_NODE, NULL},
                         {"stringLengthExp", FORM_EXPRESSION, "stringLengthExpression"},
                         {"stringLocationExp", FORM_EXPRESSION, "stringLocationExpression"}, SIZE, ALIGN, ENCODING}},
    [DI_SUBPROGRAM] = {"DISubprogram",
                       {SCOPE, FILE_NODE, TYPE, {"compileUnit", FORM_NODE, "unit"},
                        {"retainedNodes", FORM_LIST, NULL}, {"annotations", FORM_LIST, NULL}, NAME, LINKAGE_NAME, LINE,
                        {"scopeLine", FORM_U32, NULL}, {"subprogramFlags", FORM_U32, "spFlags"}}},
    [DI_SUBRANGE] = {"DISubrange", {BOUNDS}},
    [DI_SUBROUTINE_TYPE] = {"DISubroutineType",
                            {{"callingConvention", FORM_U16, "cc"}, {"types", FORM_LIST_OR_EMPTY, NULL}}},
};
