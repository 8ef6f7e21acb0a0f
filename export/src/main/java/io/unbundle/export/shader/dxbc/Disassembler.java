package io.unbundle.export.shader.dxbc;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;

/**
 * Turns Direct3D 11 bytecode of Shader Model 4.0 to 5.0 into a listing in the style of Microsoft's fxc. Unlike fxc, it
 * gives a float more than six decimals where six would change its value.
 */
public final class Disassembler {
    private Disassembler() {}

    /** Tells whether a program's signature shows that it never reads a semantic, such as {@code COLOR}. */
    public static boolean leavesUnread(byte[] dxbcContainer, String semantic) {
        return SignatureWriter.leavesUnread(new Container(dxbcContainer), semantic);
    }

    /** Returns a DXBC container's signatures, as comments, and then its instructions, one a line. */
    public static String disassemble(byte[] dxbcContainer, Limits limits) {
        Container container = new Container(dxbcContainer);
        Container.Chunk code = container.find("SHEX", "SHDR");
        if (code == null) {
            throw new UnsupportedFormatException(
                    container.find("DXIL") != null
                            ? "the program is DXIL (Shader Model 6), which cannot be disassembled"
                            : "the DXBC container holds no Shader Model 4 or 5 program");
        }
        ByteReader tokens = code.data();
        Profile profile = Profile.of(tokens.i32());
        ByteReader instructions = tokens.slice(4 * (tokens.u32() - 2), "a Direct3D program");

        // Typical code takes a little over one character a byte.
        StringBuilder text = new StringBuilder(2048 + Math.min(instructions.remaining(), 1 << 20) * 3 / 2);
        new SignatureWriter(text, profile).write(container);
        text.append(profile.name()).append('\n');
        new InstructionWriter(text, limits).writeAll(instructions);
        return text.toString();
    }
}
