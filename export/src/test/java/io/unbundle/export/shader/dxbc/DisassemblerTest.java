package io.unbundle.export.shader.dxbc;

import static io.unbundle.export.shader.dxbc.Bytecode.DS_5_0;
import static io.unbundle.export.shader.dxbc.Bytecode.HS_5_0;
import static io.unbundle.export.shader.dxbc.Bytecode.PS_5_0;
import static io.unbundle.export.shader.dxbc.Bytecode.chunk;
import static io.unbundle.export.shader.dxbc.Bytecode.code;
import static io.unbundle.export.shader.dxbc.Bytecode.container;
import static io.unbundle.export.shader.dxbc.Bytecode.disassemble;
import static io.unbundle.export.shader.dxbc.Bytecode.listing;
import static io.unbundle.export.shader.dxbc.Bytecode.signature;
import static io.unbundle.export.shader.dxbc.Bytecode.tokens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.shader.dxbc.Bytecode.Element;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DisassemblerTest {
    private static final int RET = 0x0100003e;
    private static final int LOOP = 0x01000030;
    private static final Element POSITION = new Element(0, "SV_Position", 1, 3, 0, 0x000F, 0);

    static List<String[]> instructions() throws IOException {
        try (InputStream in = DisassemblerTest.class.getResourceAsStream("instructions.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(" -> "))
                    .toList();
        }
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("instructions")
    void writesAnInstructionAndFindsTheNext(String hex, String text) {
        assertThat(listing(tokens(hex + " 0100003e"))).isEqualTo(text + "\nret\n");
    }

    @Test
    void knowsEveryOpcodeButTheReservedOnes() {
        assertThat(IntStream.range(0, 235).filter(number -> Opcode.of(number) == null))
                .containsExactly(107, 112, 209, 218);
    }

    @Test
    void indentsBlocks() {
        String program = "01000030 0304001f 0010000a 0 01000002 01000012 0300004c 0010000a 1 03000006 00004001 2"
                + " 01000002 01000017 01000015 01000016 01000015 0100003e";

        assertThat(listing(tokens(program))).isEqualTo("""
                loop
                  if_nz r0.x
                    break
                  else
                    switch r1.x
                      case l(2)
                      break
                    endswitch
                  endif
                endloop
                endif
                ret
                """);
    }

    @Test
    void stopsIndentingAtDirect3dsLimit() {
        int[] loops = IntStream.generate(() -> LOOP).limit(1000).toArray();

        assertThat(listing(loops)).endsWith("\n" + " ".repeat(128) + "loop\n");
    }

    @Test
    void writesAnImmediateConstantBufferARowALine() {
        assertThat(listing(tokens("1835 a 3f800000 0 0 0 0 bf000000 7 ffffffff")))
                .isEqualTo("""
                dcl_immediateConstantBuffer { { 1.000000, 0, 0, 0},
                                              { 0, -0.500000, 7, -1} }
                """);
    }

    @Test
    void everyFiniteFloatReadsBackExactly() {
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            float value = i % 2 == 0 ? Float.intBitsToFloat(random.nextInt(0x7F800000)) : (float) random.nextGaussian();
            StringBuilder text = new StringBuilder();
            LiteralText.word(text, Float.floatToRawIntBits(value), 'f');
            assertThat(Float.parseFloat(text.toString())).isEqualTo(value);
        }
    }

    @Test
    void writesSignaturesAsComments() {
        byte[] inputs = signature("ISG1", POSITION, new Element(0, "TEXCOORD", 0, 3, 1, 0x040C, 1));
        byte[] outputs = signature(
                "OSGN",
                new Element(0, "SV_Target", 0, 1, 0, 0x080F, 0),
                new Element(0, "SV_Depth", 0, 3, -1, 0x0E01, 0));

        assertThat(disassemble(container(inputs, outputs, code(0x41, RET)))).isEqualTo("""
                //
                // Input signature:
                //
                // Name                 Index   Mask Register SysValue  Format   Used
                // -------------------- ----- ------ -------- -------- ------- ------
                // SV_Position              0   xyzw        0      POS   float
                // TEXCOORD                 0     zw        1     NONE  min16f     z
                //
                //
                // Output signature:
                //
                // Name                 Index   Mask Register SysValue  Format   Used
                // -------------------- ----- ------ -------- -------- ------- ------
                // SV_Target                0   xyzw        0   TARGET    uint   xyz
                // SV_Depth                 0    N/A   oDepth    DEPTH   float    YES
                //
                ps_4_1
                ret
                """);
    }

    @Test
    void patchConstantsLeaveAHullShaderAndEnterADomainShader() {
        byte[] patch = signature("PCSG", new Element(0, "SV_TessFactor", 13, 3, 0, 0x0E01, 0));

        assertThat(disassemble(container(patch, code(HS_5_0)))).contains("Patch Constant", "TRIEDGE   float   x\n");
        assertThat(disassemble(container(patch, code(DS_5_0)))).contains("TRIEDGE   float    yzw\n");
    }

    @Test
    void namesStreamsAndEmptySignaturesAndEscapesNames() {
        byte[] outputs = signature("OSG5", POSITION, new Element(1, "A\nret", 0, 3, 0, 1, 0));

        assertThat(disassemble(container(signature("ISGN"), outputs, code(0x20050))))
                .contains("// no Input\n", "// m0:SV_Position ", "// m1:A\\x0aret ")
                .endsWith("gs_5_0\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0000003e, impossible length 0",
        "0200003e, impossible length 2",
        "1835 1, impossible length 1",
        "1835 ffffffff, impossible length 4294967295",
        "1835 3 0, is cut short",
        "03000036 00100012 0, is cut short",
        "03000091 0 ffffffff, is cut short",
        "0200003e 1, more operands than ret takes",
        "03000006 00004000 0, neither one nor four",
        "03000006 01500000 0, unknown form 5",
        "0b000006 900000 900000 900000 900000 900000 900000 900000 900000 900000 0, nests indices",
    })
    void refusesDamagedInstructions(String hex, String message) {
        assertThatThrownBy(() -> listing(tokens(hex)))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, magic number",
        "24, 9999, is cut short",
        "28, 9999, declares 9999 chunks",
        "32, 9999, points to offset 9999",
        "44, 9999, is cut short",
        "48, 9999, more than Direct3D allows",
        "56, 9999, points to offset 9999",
    })
    void refusesDamagedContainers(int offset, int value, String message) {
        byte[] container = container(signature("ISGN", POSITION), code(PS_5_0, RET));
        ByteArrays.putI32(container, offset, value);

        assertThatThrownBy(() -> disassemble(container))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesOversizedNamesAndListings() {
        byte[] longName = signature("ISGN", new Element(0, "A".repeat(2000), 0, 3, 0, 1, 0));
        byte[] loops = container(
                code(PS_5_0, IntStream.generate(() -> LOOP).limit(1000).toArray()));

        assertThatThrownBy(() -> disassemble(container(longName, code(PS_5_0))))
                .hasMessageContaining("name of 2000 characters");
        assertThatThrownBy(() -> Disassembler.disassemble(loops, Limits.DEFAULT.with(Limit.BUFFER_BYTES, 50_000)))
                .isInstanceOf(LimitExceededException.class);
    }

    @Test
    void saysWhatItCannotDisassemble() {
        assertUnsupported(container(chunk("DXIL", new ByteWriter())), "DXIL");
        assertUnsupported(container(), "no Shader Model 4 or 5 program");
        assertUnsupported(container(code(0x51)), "Shader Model 5.1");
        assertUnsupported(container(code(0xFFF00050)), "program type 65520");
    }

    @Test
    void mutationsGivePrintableTextOrAnUnbundleException() throws IOException {
        List<String[]> instructions = instructions();
        Random random = new Random(4);
        int refused = 0;
        for (int round = 0; round < 30_000; round++) {
            int[] tokens = random.ints(3, 0, instructions.size())
                    .flatMap(pick -> Arrays.stream(tokens(instructions.get(pick)[0])))
                    .toArray();
            byte[] mutant = container(signature("OSG1", POSITION), code(PS_5_0, tokens));
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                mutant[random.nextInt(mutant.length)] ^=
                        (byte) (round % 2 == 0 ? random.nextInt() : 1 << random.nextInt(8));
            }
            try {
                assertThat(disassemble(mutant).chars().allMatch(c -> c == '\n' || (c >= ' ' && c <= '~')))
                        .isTrue();
            } catch (UnbundleException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(3000, 27_000);
    }

    private static void assertUnsupported(byte[] container, String message) {
        assertThatThrownBy(() -> disassemble(container))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining(message);
    }
}
