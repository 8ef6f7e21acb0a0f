package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteReader;

/** Writes operands, such as {@code -|cb0[r1.x + 4].xyzx|} or {@code l(1.000000)}. */
final class OperandWriter {
    static final String COMPONENTS = "xyzw";

    private static final int INDEXABLE_TEMP = 3;
    private static final int IMMEDIATE_32 = 4;
    private static final int IMMEDIATE_64 = 5;
    private static final int CONSTANT_BUFFER = 8;
    private static final int IMMEDIATE_BUFFER = 9;
    private static final int NULL = 13;
    private static final int INTERFACE = 19;
    private static final int THIS = 29;

    /** Direct3D allows an index inside an index and no more; a few levels beyond are still shown. */
    private static final int DEEPEST_INDEX = 8;

    private static final int OWN_PRECISION = -1;

    /** The text for bits 2 to 11 of an operand with four components. */
    private static final String[] SELECTIONS = selections();

    private final StringBuilder out;

    OperandWriter(StringBuilder out) {
        this.out = out;
    }

    /** Writes what the letters of {@link Opcode#operands} describe, each after a space or a comma. */
    void writeAll(ByteReader in, String types) {
        char resultType = 0;
        int resultPrecision = OWN_PRECISION;
        for (int i = 0; i < types.length(); i++) {
            if (i > 0) {
                out.append(',');
            }
            out.append(' ');
            char type = types.charAt(i);
            if (type == 'n') {
                out.append(in.u32());
            } else if (type == 'v') {
                out.append(FxcWords.SYSTEM_VALUE.of(in.i32()));
            } else if (type >= 'a') {
                operand(in, type, type == resultType ? resultPrecision : OWN_PRECISION, 0);
            } else {
                int precision = operand(in, type, OWN_PRECISION, 0);
                if (precision != OWN_PRECISION) {
                    resultType = Character.toLowerCase(type);
                    resultPrecision = precision;
                }
            }
        }
    }

    /** Writes one operand of a type that a letter names. */
    void write(ByteReader in, char type) {
        operand(in, type, OWN_PRECISION, 0);
    }

    /** Writes a register and its indices, without components. */
    void writeRegister(ByteReader in) {
        int token = in.i32();
        modifiers(in, token);
        register(in, token, 0);
    }

    /** Writes a resource's four return types, such as {@code (float,float,float,float)}. */
    void writeReturnTypes(int types) {
        for (int i = 0; i < 4; i++) {
            out.append(i == 0 ? '(' : ',').append(FxcWords.RETURN_TYPE.of(types >> (4 * i) & 0xF));
        }
        out.append(')');
    }

    /** Returns the components that a mask of four bits names. */
    static String masked(int mask) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            if ((mask >> i & 1) != 0) {
                letters.append(COMPONENTS.charAt(i));
            }
        }
        return letters.toString();
    }

    /** Returns the operand's precision; the null register has none. */
    private int operand(ByteReader in, char type, int usedAs, int depth) {
        int token = in.i32();
        int modifiers = modifiers(in, token);
        boolean absolute = (modifiers & 0x80) != 0;
        if ((modifiers & 0x40) != 0) {
            out.append('-');
        }
        if (absolute) {
            out.append('|');
        }
        int kind = token >> 12 & 0xFF;
        if (kind == IMMEDIATE_32 || kind == IMMEDIATE_64) {
            immediate(in, token, kind == IMMEDIATE_64, type);
        } else {
            register(in, token, depth);
            if ((token & 3) == 2) {
                out.append(SELECTIONS[token >> 2 & 0x3FF]);
            }
        }
        int precision = modifiers >> 14 & 7;
        if (usedAs != OWN_PRECISION && usedAs != precision) {
            out.append(" {").append(FxcWords.PRECISION.of(precision));
            out.append(" as ").append(FxcWords.PRECISION.of(usedAs)).append('}');
        } else if (precision != 0) {
            out.append(" {").append(FxcWords.PRECISION.of(precision)).append('}');
        }
        if (absolute) {
            out.append('|');
        }
        return kind == NULL ? OWN_PRECISION : precision;
    }

    /** Reads the chain of extension tokens, and returns the one with the sign and precision, or 0. */
    private static int modifiers(ByteReader in, int token) {
        int modifiers = 0;
        for (int last = token; last < 0; ) {
            last = in.i32();
            if ((last & 0x3F) == 1) {
                modifiers = last;
            }
        }
        return modifiers;
    }

    private void immediate(ByteReader in, int token, boolean wide, char type) {
        int count = switch (token & 3) {
            case 1 -> 1;
            case 2 -> wide ? 2 : 4;
            default -> throw in.corrupt("has an immediate of neither one nor four components");
        };
        out.append(wide ? "d(" : "l(");
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                out.append(type == 'b' ? "," : ", ");
            }
            if (wide) {
                LiteralText.doubleWord(out, in.i64());
            } else {
                LiteralText.word(out, in.i32(), type);
            }
        }
        out.append(')');
    }

    private void register(ByteReader in, int token, int depth) {
        int kind = token >> 12 & 0xFF;
        int indices = token >> 20 & 3;
        out.append(FxcWords.REGISTER.of(kind));
        for (int i = 0; i < indices; i++) {
            int form = token >> (22 + 3 * i) & 7;
            if (i == 0 && form == 0 && isNumbered(kind, indices)) {
                out.append(in.u32());
            } else {
                index(in, form, depth);
            }
        }
    }

    /** Tells whether the first index is part of the name, as in cb0[1], rather than a subscript, as in v[0][1]. */
    private static boolean isNumbered(int kind, int indices) {
        return indices == 1
                ? kind != IMMEDIATE_BUFFER && kind != THIS
                : kind == CONSTANT_BUFFER || kind == INDEXABLE_TEMP || kind == INTERFACE;
    }

    /** The forms are a 32-bit number, a 64-bit number, a register, and a register after either kind of number. */
    private void index(ByteReader in, int form, int depth) {
        long constant = switch (form) {
            case 0 -> in.u32();
            case 3 -> in.i32();
            case 1, 4 -> (in.u32() << 32) | in.u32();
            case 2 -> 0;
            default -> throw in.corrupt("has an index of the unknown form " + form);
        };
        out.append('[');
        if (form >= 2) {
            if (depth == DEEPEST_INDEX) {
                throw in.corrupt("nests indices more than " + DEEPEST_INDEX + " deep");
            }
            operand(in, 'i', OWN_PRECISION, depth + 1);
            out.append(" + ");
        }
        out.append(constant).append(']');
    }

    private static String[] selections() {
        String[] selections = new String[1024];
        for (int bits = 0; bits < selections.length; bits++) {
            StringBuilder swizzle = new StringBuilder();
            for (int shift = 2; shift < 10; shift += 2) {
                swizzle.append(COMPONENTS.charAt(bits >> shift & 3));
            }
            String letters = switch (bits & 3) {
                case 0 -> masked(bits >> 2);
                case 1 -> swizzle.toString();
                case 2 -> swizzle.substring(0, 1);
                default -> "<unknown>";
            };
            selections[bits] = letters.isEmpty() ? "" : "." + letters;
        }
        return selections;
    }
}
