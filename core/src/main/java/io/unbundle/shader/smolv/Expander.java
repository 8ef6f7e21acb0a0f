package io.unbundle.shader.smolv;

import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;

/** Expands the instructions of one SMOL-V program to SPIR-V words. */
final class Expander {
    private static final int SHORT_SHUFFLE = 13;
    private static final int LOAD = 61;
    private static final int ACCESS_CHAIN = 65;
    private static final int DECORATE = 71;
    private static final int MEMBER_DECORATE = 72;
    private static final int VECTOR_SHUFFLE = 79;
    private static final int OFFSET_DECORATION = 35;

    /** Frequent opcodes trade numbers with the first sixteen, which fit in one byte with a length. */
    private static final int[] TRADED = {71, 61, 62, 65, 79, 5, 6, 72, 248, 59, 133, 129, 12, 13, 32, 127};

    private static final int[] OPCODE_BY_STORED = untrade();

    private final ByteReader in;
    private final SmolVForm encoding;
    private final byte[] module;
    private int written;
    private int instructionEnd;
    private int result;
    private int decorated;

    Expander(ByteReader in, SmolVForm encoding, int size) {
        this.in = in;
        this.encoding = encoding;
        module = new byte[size];
    }

    byte[] expand(int... header) {
        instructionEnd = 4 * header.length;
        for (int word : header) {
            put(word);
        }
        while (in.remaining() > 0) {
            instruction();
        }
        if (written != module.length) {
            throw in.corrupt("yields " + written + " bytes, not the " + module.length + " that it declares");
        }
        return module;
    }

    private void instruction() {
        // From the lowest bit: 4 bits of the opcode, 4 of the length, 12 more of the opcode, 12 more of the length.
        int head = varint();
        int stored = (head & 0xF) | (head >>> 4 & 0xFFF0);
        int opcode = stored < OPCODE_BY_STORED.length ? OPCODE_BY_STORED[stored] : stored;
        int words = (head >>> 4 & 0xF) + (head >>> 20 << 4) + leastWords(opcode);
        if (opcode == SHORT_SHUFFLE) {
            shortShuffle(words);
        } else if (opcode == MEMBER_DECORATE && encoding.groupsMemberDecorations()) {
            memberDecorations(words);
        } else {
            begin(opcode, words);
            Packing packing = encoding.packing(opcode);
            ids(opcode, packing);
            while (written < instructionEnd) {
                put(packing.varintTail() ? varint() : in.i32());
            }
        }
    }

    private void ids(int opcode, Packing packing) {
        if (packing.hasType()) {
            put(varint());
        }
        if (packing.hasResult()) {
            result += step(true);
            put(result);
        }
        if (opcode == DECORATE || opcode == MEMBER_DECORATE) {
            put(nextDecorated());
        }
        boolean signed = encoding.hasSignedIds(opcode);
        for (int left = packing.relativeIds(); left > 0 && written < instructionEnd; left--) {
            put(result - step(signed));
        }
    }

    /** A shuffle whose components, four at most, share one byte. */
    private void shortShuffle(int words) {
        if (words > 9) {
            throw in.corrupt("has a short vector shuffle of " + (words - 5) + " components");
        }
        begin(VECTOR_SHUFFLE, words);
        ids(VECTOR_SHUFFLE, encoding.packing(VECTOR_SHUFFLE));
        int components = in.u8();
        for (int shift = 6; written < instructionEnd; shift -= 2) {
            put(components >> shift & 3);
        }
    }

    /** A run of decorations on one struct, whose member numbers and offsets are steps from those before. */
    private void memberDecorations(int firstWords) {
        int struct = nextDecorated();
        int count = in.u8();
        if (count == 0) {
            throw in.corrupt("has an empty group of member decorations");
        }
        int member = 0;
        int offset = 0;
        for (int i = 0; i < count; i++) {
            member += varint();
            int decoration = varint();
            long words = 4 + argumentCount(decoration);
            if (i == 0 && words != firstWords) {
                throw in.corrupt("gives a member decoration two lengths, " + firstWords + " and " + words);
            }
            begin(MEMBER_DECORATE, words);
            put(struct);
            put(member);
            put(decoration);
            if (decoration == OFFSET_DECORATION) {
                offset += varint();
                put(offset);
            }
            while (written < instructionEnd) {
                put(varint());
            }
        }
    }

    private long argumentCount(int decoration) {
        return switch (decoration) {
            case 0, 2, 3, 4, 5 -> 0; // RelaxedPrecision; Block to ColMajor
            case 29, 30, 31, 32, 33, 34, 35, 36, 37 -> 1; // Stream to XfbStride
            default -> Integer.toUnsignedLong(varint());
        };
    }

    private int nextDecorated() {
        decorated += step(encoding.hasSignedDecorationTargets());
        return decorated;
    }

    private void begin(int opcode, long words) {
        if (words > 0xFFFF) {
            throw in.corrupt("has an instruction of " + words + " words, more than SPIR-V allows");
        }
        if (4 * words > module.length - written) {
            throw in.corrupt("yields more than the " + module.length + " bytes that it declares");
        }
        instructionEnd = written + 4 * (int) words;
        put((int) words << 16 | opcode);
    }

    private void put(int word) {
        if (written == instructionEnd) {
            throw in.corrupt("has an instruction that is too short for its ids");
        }
        ByteArrays.putI32(module, written, word);
        written += 4;
    }

    /** Reads a difference; a signed one keeps its sign in the lowest bit. */
    private int step(boolean signed) {
        int value = varint();
        return signed ? (value >>> 1) ^ -(value & 1) : value;
    }

    private int varint() {
        int value = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            int part = in.u8();
            value |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        int top = in.u8();
        if (top > 0xF) {
            throw in.corrupt("has a number of more than 32 bits");
        }
        return value | top << 28;
    }

    /** A stored length counts only the words beyond these. */
    private static int leastWords(int opcode) {
        return switch (opcode) {
            case SHORT_SHUFFLE, VECTOR_SHUFFLE -> 5;
            case LOAD, ACCESS_CHAIN -> 4;
            case DECORATE -> 3;
            default -> 1;
        };
    }

    private static int[] untrade() {
        int[] opcodes = new int[256];
        for (int opcode = 0; opcode < opcodes.length; opcode++) {
            opcodes[opcode] = opcode;
        }
        for (int small = 0; small < TRADED.length; small++) {
            opcodes[small] = TRADED[small];
            opcodes[TRADED[small]] = small;
        }
        return opcodes;
    }
}
