package io.unbundle.shader.smolv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The .smolv files are our modules after the reference encoder: that of 2016-08-31 for 0, and of 2024 for 1. */
class SmolVTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void restoresAShaderByteForByte(int encoding) throws IOException {
        assertThat(decode(tint(encoding))).isEqualTo(resource("tint.spv"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void packsEveryOpcodeAsTheReferenceEncoderDoes(int encoding) throws IOException {
        ByteWriter module =
                new ByteWriter().i32(0x07230203).i32(0x10000).i32(0).i32(1000).i32(0);
        for (int opcode = 0; opcode < 400; opcode++) {
            // SPIR-V leaves 13 unused, and SMOL-V takes it for short shuffles.
            for (int i = 0; i < 13 && opcode != 13; i++) {
                module.i32(i == 0 ? 13 << 16 | opcode : opcode + i * i);
            }
        }
        assertThat(decode(resource("opcodes-" + encoding + ".smolv"))).isEqualTo(module.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void spirvValAcceptsTheResult(int encoding, @TempDir Path folder) throws IOException, InterruptedException {
        Path module = Files.write(folder.resolve("tint.spv"), decode(tint(encoding)));
        Process validator;
        try {
            validator = new ProcessBuilder("spirv-val", module.toString())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            validator = abort("spirv-val is not installed");
        }
        String complaints = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(validator.waitFor()).as(complaints).isZero();
    }

    @Test
    void readsOnlyItsRange() throws IOException {
        byte[] program = tint(1);
        byte[] padded = new ByteWriter().zeros(7).bytes(program).i32(-1).toByteArray();

        assertThat(SmolV.decode(padded, 7, program.length, Limits.DEFAULT)).isEqualTo(resource("tint.spv"));
        assertThatThrownBy(() -> SmolV.decode(padded, 7, padded.length, Limits.DEFAULT))
                .isInstanceOf(CorruptDataException.class);
        assertThatThrownBy(() -> SmolV.decode(padded, -1, 8, Limits.DEFAULT)).isInstanceOf(CorruptDataException.class);
    }

    @Test
    void decodesTheDensestInput() {
        byte[] decorations = program(1, 20 + 255 * 16, "3702ff" + "0100".repeat(255));

        assertThat(ByteArrays.i32(decode(decorations), 20 + 254 * 16 + 8)).isEqualTo(255);
    }

    @ParameterizedTest
    @CsvSource({
        "22, '', cannot hold the 22 bytes",
        "16, '', cannot hold the 16 bytes",
        "2000000000, '', cannot hold the 2000000000 bytes",
        "24, '', 'yields 20 bytes, not the 24'",
        "20, 8d1e, yields more than the 20 bytes",
        "24, 0c0101, too short for its ids",
        "24, ffffffff7f, more than 32 bits",
        "24, f081c0ff0f, more than SPIR-V allows",
        "60, 5d, short vector shuffle of 5 components",
        "36, 370200, empty group",
        "36, 4702010000, 'two lengths, 5 and 4'",
        "60, 37020200000007ffffffff0f, more than SPIR-V allows",
        "28, 15ffff, is cut short",
    })
    void refusesDamage(int size, String instructions, String message) {
        assertThatThrownBy(() -> decode(program(1, size, instructions)))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesOtherFormatsAndSizesOverTheLimit() throws IOException {
        byte[] spirv = resource("tint.spv");
        byte[] program = tint(1);

        assertThatThrownBy(() -> decode(spirv)).hasMessageContaining("magic number");
        assertThatThrownBy(() -> decode(program(2, 20, ""))).isInstanceOf(UnsupportedFormatException.class);
        assertThatThrownBy(() -> SmolV.decode(program, 0, program.length, Limits.DEFAULT.with(Limit.BUFFER_BYTES, 99)))
                .isInstanceOf(LimitExceededException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void refusesEveryTruncation(int encoding) throws IOException {
        byte[] program = tint(encoding);
        for (int length = 0; length < program.length; length++) {
            int cut = length;
            assertThatThrownBy(() -> SmolV.decode(program, 0, cut, Limits.DEFAULT))
                    .isInstanceOf(CorruptDataException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void mutationsGiveTheDeclaredSizeOrAnUnbundleException(int encoding) throws IOException {
        byte[] original = tint(encoding);
        Random random = new Random(encoding);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] mutant = original.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                mutant[random.nextInt(mutant.length)] = (byte) random.nextInt();
            }
            try {
                assertThat(decode(mutant)).hasSize(ByteArrays.i32(mutant, 20));
            } catch (UnbundleException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4900);
    }

    private static byte[] decode(byte[] program) {
        return SmolV.decode(program, 0, program.length, Limits.DEFAULT);
    }

    private static byte[] program(int encoding, int size, String instructions) {
        ByteWriter header = new ByteWriter().text("LOMS").i32(encoding << 24 | 0x10000);
        return header.zeros(12)
                .i32(size)
                .bytes(HexFormat.of().parseHex(instructions))
                .toByteArray();
    }

    private static byte[] tint(int encoding) throws IOException {
        return resource("tint-" + encoding + ".smolv");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = SmolVTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
