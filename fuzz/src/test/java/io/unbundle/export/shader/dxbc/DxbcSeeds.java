package io.unbundle.export.shader.dxbc;

import io.unbundle.fuzz.Seed;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Direct3D containers, and bare instructions in a container that stays sound. */
public final class DxbcSeeds {
    private DxbcSeeds() {}

    public static List<Seed> all() throws IOException {
        List<Seed> seeds = new ArrayList<>();
        Bytecode.Element position = new Bytecode.Element(0, "SV_Position", 1, 3, 0, 0x000F, 0);
        for (String tag : List.of("ISGN", "OSG5", "PSG1")) {
            byte[] bytes = Bytecode.container(
                    Bytecode.signature(tag, position, position), Bytecode.code(Bytecode.HS_5_0, 0x0100003E));
            seeds.add(Seed.whole(tag, bytes, code -> Disassembler.disassemble(code, Limits.DEFAULT)));
        }
        for (String[] instruction : DisassemblerTest.instructions()) {
            ByteWriter out = new ByteWriter();
            IntStream.of(Bytecode.tokens(instruction[0])).forEach(out::i32);
            seeds.add(Seed.of(instruction[1], out.toByteArray(), DxbcSeeds::readTokens));
        }
        return seeds;
    }

    private static void readTokens(byte[] input) {
        Bytecode.listing(IntStream.range(0, input.length / 4)
                .map(i -> ByteArrays.i32(input, 4 * i))
                .toArray());
    }
}
