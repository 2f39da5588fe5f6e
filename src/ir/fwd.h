#ifndef IRGATE_IR_FWD_H
#define IRGATE_IR_FWD_H

typedef struct Attr Attr;
typedef struct Block Block;
typedef struct Document Document;
typedef struct Op Op;
typedef struct Region Region;
typedef struct Type Type;
typedef struct Value Value;

#endif
