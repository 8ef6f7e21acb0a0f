package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;

/** Cuts a program into instructions and writes each on a line, indented by its blocks. */
final class InstructionWriter {
    /** Direct3D's limit on nested blocks. Deeper code is indented no further, or its text would grow quadratically. */
    private static final int DEEPEST_BLOCK = 64;

    private static final String INDENT = "  ".repeat(DEEPEST_BLOCK);

    /** More than any instruction needs, apart from its name and indentation. */
    private static final long CHARACTERS_PER_BYTE = 32;

    /** A builder that doubles holds its old and its new array at once. */
    private static final long BYTES_PER_CHARACTER = 3;

    private static final int SAMPLE_OFFSETS = 1;
    private static final int RESOURCE_DIMENSION = 2;
    private static final int RETURN_TYPES = 3;
    private static final int STRUCTURED_BUFFER = 12;

    private final StringBuilder out;
    private final Limits limits;
    private final OperandWriter operands;
    private final DeclarationWriter declarations;
    private int depth;

    InstructionWriter(StringBuilder out, Limits limits) {
        this.out = out;
        this.limits = limits;
        operands = new OperandWriter(out);
        declarations = new DeclarationWriter(out, operands);
    }

    void writeAll(ByteReader program) {
        while (program.remaining() > 0) {
            int start = program.position();
            int token = program.i32();
            boolean longForm = hasLengthWord(token);
            long words = longForm ? program.u32() : token >> 24 & 0x7F;
            long bodyBytes = 4 * words - (program.position() - start);
            if (bodyBytes < 0 || bodyBytes > program.remaining()) {
                throw program.corrupt("has an instruction with the impossible length " + words);
            }
            limits.bufferSize(BYTES_PER_CHARACTER * (out.length() + CHARACTERS_PER_BYTE * bodyBytes), "a disassembly");
            line(token, token < 0 && !longForm, program.slice(bodyBytes, "a Direct3D instruction"));
        }
    }

    /** Custom data and long tables keep their length in a word of its own, since the token has seven bits for it. */
    private static boolean hasLengthWord(int token) {
        return switch (token & 0x7FF) {
            case Opcode.CUSTOM_DATA -> true;
            case Opcode.FUNCTION_TABLE, Opcode.INTERFACE -> token < 0 || token >> 24 == 0;
            default -> false;
        };
    }

    private void line(int token, boolean extended, ByteReader body) {
        Opcode opcode = Opcode.of(token & 0x7FF);
        if (opcode != null && opcode.closesBlock() && depth > 0) {
            depth--;
        }
        out.append(INDENT, 0, 2 * Math.min(depth, DEEPEST_BLOCK));
        if (opcode == null) {
            unknown(token, body);
        } else {
            instruction(opcode, token, extended, body);
            depth += opcode.opensBlock() ? 1 : 0;
        }
        out.append('\n');
    }

    private void unknown(int token, ByteReader body) {
        out.append("unknown_opcode_").append(token & 0x7FF).append(" // ");
        LiteralText.hex(out, token);
        while (body.remaining() > 0) {
            LiteralText.hex(out.append(' '), body.i32());
        }
    }

    private void instruction(Opcode opcode, int token, boolean extended, ByteReader body) {
        if (opcode.hasOwnSyntax()) {
            skipExtensions(extended, body);
            declarations.write(opcode.name(), token, body);
        } else {
            mnemonic(opcode, token, extended, body);
            operands.writeAll(body, opcode.operands());
        }
        // fxc pads a few instructions, such as samplepos, with a zero.
        while (body.remaining() > 0) {
            if (body.i32() != 0) {
                throw body.corrupt("has more operands than " + opcode.name() + " takes");
            }
        }
    }

    private void mnemonic(Opcode opcode, int token, boolean extended, ByteReader body) {
        out.append(opcode.name());
        if (opcode.testsCondition()) {
            out.append((token & 1 << 18) != 0 ? "_nz" : "_z");
        }
        int resultType = token >> 11 & 3;
        if (resultType != 0 && opcode.name().equals("resinfo")) {
            out.append(resultType == 1 ? "_rcpFloat" : "_uint");
        } else if (resultType != 0 && opcode.name().equals("sampleinfo")) {
            out.append("_uint");
        }
        if (extended) {
            extensions(body);
        }
        if ((token & 1 << 13) != 0) {
            out.append("_sat");
        }
        int precise = token >> 19 & 0xF;
        if (precise != 0) {
            out.append(precise == 0xF ? " [precise]" : " [precise(" + OperandWriter.masked(precise) + ")]");
        }
    }

    /** Writes the suffixes of all extension tokens first, and then their arguments. */
    private void extensions(ByteReader body) {
        int offsets = 0;
        int dimension = 0;
        int returnTypes = 0;
        for (int token = -1; token < 0; ) {
            token = body.i32();
            switch (token & 0x3F) {
                case 0 -> {} // empty
                case SAMPLE_OFFSETS -> offsets = token;
                case RESOURCE_DIMENSION -> dimension = token;
                case RETURN_TYPES -> returnTypes = token;
                default -> out.append("_<unknown ").append(token & 0x3F).append('>');
            }
        }
        out.append(offsets != 0 ? "_aoffimmi" : "").append(dimension != 0 ? "_indexable" : "");
        if (offsets != 0) {
            // Three signed fields of four bits, from bit 9.
            out.append('(').append(offsets << 19 >> 28).append(',').append(offsets << 15 >> 28);
            out.append(',').append(offsets << 11 >> 28).append(')');
        }
        if (dimension != 0) {
            int kind = dimension >> 6 & 0x1F;
            out.append('(').append(FxcWords.DIMENSION.of(kind));
            if (kind == STRUCTURED_BUFFER) {
                out.append(", stride=").append(dimension >> 11 & 0xFFF);
            }
            out.append(')');
        }
        if (returnTypes != 0) {
            operands.writeReturnTypes(returnTypes >> 6);
        }
    }

    private static void skipExtensions(boolean extended, ByteReader body) {
        for (boolean more = extended; more; ) {
            more = body.i32() < 0;
        }
    }
}
