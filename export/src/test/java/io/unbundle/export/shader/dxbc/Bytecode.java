package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limits;
import java.util.Arrays;
import java.util.List;

/** Assembles tokens into DXBC containers. */
final class Bytecode {
    static final int PS_5_0 = 0x50;
    static final int HS_5_0 = 0x30050;
    static final int DS_5_0 = 0x40050;

    /** A line of a signature. The last byte of {@code masks} is the mask, the one before it the usage. */
    record Element(int stream, String name, int systemValue, int type, int register, int masks, int precision) {}

    private Bytecode() {}

    /** Parses tokens in hexadecimal, with spaces between them. */
    static int[] tokens(String hex) {
        return Arrays.stream(hex.trim().split("\\s+"))
                .mapToInt(token -> Integer.parseUnsignedInt(token, 16))
                .toArray();
    }

    static byte[] code(int version, int... tokens) {
        ByteWriter data = new ByteWriter().i32(version).i32(tokens.length + 2);
        Arrays.stream(tokens).forEach(data::i32);
        return chunk((version & 0xF0) == 0x40 ? "SHDR" : "SHEX", data);
    }

    static byte[] signature(String tag, Element... elements) {
        boolean hasPrecision = List.of("ISG1", "OSG1", "PSG1").contains(tag);
        int stride = hasPrecision ? 32 : tag.equals("OSG5") ? 28 : 24;
        ByteWriter data = new ByteWriter().i32(elements.length).i32(8);
        ByteWriter names = new ByteWriter();
        for (Element element : elements) {
            if (stride > 24) {
                data.i32(element.stream());
            }
            data.i32(8 + stride * elements.length + names.size()).i32(0).i32(element.systemValue());
            data.i32(element.type()).i32(element.register()).i32(element.masks());
            if (hasPrecision) {
                data.i32(element.precision());
            }
            names.cString(element.name());
        }
        return chunk(tag, data.bytes(names.toByteArray()).align(4));
    }

    static byte[] chunk(String tag, ByteWriter data) {
        return new ByteWriter()
                .text(tag)
                .i32(data.size())
                .bytes(data.toByteArray())
                .toByteArray();
    }

    static byte[] container(byte[]... chunks) {
        ByteWriter out = new ByteWriter().text("DXBC").zeros(16).i32(1).i32(0).i32(chunks.length);
        out.zeros(4 * chunks.length);
        for (int i = 0; i < chunks.length; i++) {
            out.setI32(32 + 4 * i, out.size()).bytes(chunks[i]);
        }
        return out.setI32(24, out.size()).toByteArray();
    }

    /** Disassembles the tokens of a pixel shader, and returns what follows its first line. */
    static String listing(int... tokens) {
        return disassemble(container(code(PS_5_0, tokens))).substring("ps_5_0\n".length());
    }

    static String disassemble(byte[] container) {
        return Disassembler.disassemble(container, Limits.DEFAULT);
    }
}
