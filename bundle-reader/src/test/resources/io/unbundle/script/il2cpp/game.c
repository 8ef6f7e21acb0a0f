/* The type table of the game that MetadataWriter describes, as IL2CPP would generate it. Run ./link after a change. */
#ifndef VISIBLE
#pragma GCC visibility push(hidden)
#endif

typedef struct { const void *data; unsigned attrs : 16, code : 8, rest : 8; } Type;
typedef struct { unsigned count; const Type *const *types; } Arguments;
typedef struct { const void *definition; const Arguments *ofClass, *ofMethod; void *cached; } Instance;
typedef struct { int count; const void *array; } Table;

enum { BYTE = 0x05, INT = 0x08, STRING = 0x0E, STRUCT = 0x11, CLASS = 0x12, PARAMETER = 0x13, GENERIC = 0x15 };
enum { OBJECT = 0x1C, ARRAY = 0x1D };
enum { PRIVATE = 1, PUBLIC = 6, STATIC = 0x10, NOT_SERIALIZED = 0x80 };
#define ROW(n) ((const void *) n)
#define CLASSES 13

const Type Object = {ROW(0), 0, OBJECT}, ValueType = {ROW(1), 0, CLASS}, Enum = {ROW(2), 0, CLASS},
    List = {ROW(3), 0, CLASS}, MonoBehaviour = {ROW(4), 0, CLASS}, SerializeField = {ROW(5), 0, CLASS},
    SerializeReference = {ROW(6), 0, CLASS}, HideInInspector = {ROW(7), 0, CLASS}, Vector3 = {ROW(8), 0, STRUCT},
    Script = {ROW(9), 0, CLASS}, Base = {ROW(10), 0, CLASS}, Item = {ROW(11), 0, CLASS}, Mode = {ROW(12), 0, STRUCT},
    Int = {0, 0, INT};

const Type *const justInt[] = {&Int}, *const justVector3[] = {&Vector3};
const Arguments ofInt = {1, justInt}, ofVector3 = {1, justVector3};
#ifdef BEFORE_27
Instance baseOfInt = {ROW(10), &ofInt}, listOfVector3 = {ROW(3), &ofVector3};
#else
Instance baseOfInt = {&Base, &ofInt}, listOfVector3 = {&List, &ofVector3};
#endif

const Type scriptsBase = {&baseOfInt, 0, GENERIC}, items = {&Item, PUBLIC, ARRAY},
    path = {&listOfVector3, PRIVATE, GENERIC}, hidden = {0, PRIVATE, INT}, total = {0, PUBLIC | STATIC, INT},
    cache = {0, PUBLIC | NOT_SERIALIZED, INT}, mode = {ROW(12), PUBLIC, STRUCT}, any = {0, PRIVATE, OBJECT},
    first = {ROW(1), PUBLIC, PARAMETER}, label = {0, PUBLIC, STRING}, value = {0, PUBLIC, BYTE};

#ifdef OPTIMIZED
/* Other data points to the last class too, or starts as its record does. */
const Type *const others[] = {&Int, &Int, &Int, &Int, &Int, &Int, &Int, &Int, &Int, &Int, &Int, &Item, &Mode, &Mode};
const Type modeByReference = {ROW(12), 0, STRUCT, 0x20};
#endif

const Type *const types[] = {
    &Object, &ValueType, &Enum, &List, &MonoBehaviour, &SerializeField, &SerializeReference, &HideInInspector,
    &Vector3, &Script, &Base, &Item, &Mode,
    /* 13 */ &scriptsBase, &items, &path, &hidden, &total, &cache, &mode, &any, &first, &label, &value};

/* Link-time optimization leaves nothing of these. */
#ifndef OPTIMIZED
const Table decoy[] = {{3, justInt}, {0}, {CLASSES, types}, {CLASSES, types}};

const Table registration[] = {
    {0}, {0}, {0}, {sizeof types / sizeof *types, types}, {0}, {CLASSES, types}, {CLASSES, types}, {0}};
#endif
