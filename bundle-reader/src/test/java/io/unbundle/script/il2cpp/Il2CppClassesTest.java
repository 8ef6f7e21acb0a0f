package io.unbundle.script.il2cpp;

import static io.unbundle.script.il2cpp.Il2CppGame.binary;
import static io.unbundle.script.il2cpp.Il2CppGame.metadata;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.script.dotnet.Scripts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Il2CppClassesTest {
    private static final String FIELDS = "int first, Item items{[Item data{string label}]},"
            + " vector path{[Vector3f data{float x, float y, float z}]!}, UInt8 mode!,"
            + " managedReference any{SInt64 rid}, ManagedReferencesRegistry references";

    private static String fields(byte[] metadata, String name, byte[] binary) throws IOException {
        return Scripts.fields(Il2CppGame.script(metadata, name, binary));
    }

    /** Replaces the first run of some bytes. */
    private static byte[] patched(byte[] bytes, String hex, String newHex) {
        String wanted = new String(HexFormat.of().parseHex(hex), StandardCharsets.ISO_8859_1);
        byte[] replacement = HexFormat.of().parseHex(newHex);
        int at = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(wanted);
        System.arraycopy(replacement, 0, bytes, at, replacement.length);
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                210, 220, 230, 240, 241, 242, 250, 270, 290, 310, 350, 380, 390, 1040, 1050, 1060, 1061, 1070, 1080,
                1100
            })
    void readsEveryVersionOfTheMetadata(int version) throws IOException {
        String name = version < 250 ? "before-27.mem" : "game.wasm";
        for (int typeWidth : new int[] {1, 2, 4}) {
            assertThat(fields(new MetadataWriter(version, typeWidth).write(), name, binary(name)))
                    .startsWith(FIELDS);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "arm64.so",
        "arm64-packed.so",
        "arm64-relr.so",
        "arm64-symbols.so",
        "armv7.so",
        "armv7-packed.so",
        "armv7-symbols.so",
        "x86-64.so",
        "x86-64-relr.so",
        "x86.so",
        "x86-64.dll",
        "x86.dll",
        "arm64.dylib",
        "arm64-chained.dylib",
        "x86-64-chained.dylib",
        "fat.dylib"
    })
    void readsEveryKindOfBinary(String name) throws IOException {
        assertThat(fields(metadata(310), name, binary(name))).startsWith(FIELDS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"optimized.wasm", "arm64-optimized.so", "x86-64-optimized.dll"})
    void findsTheTypesWithoutTheStructThatRegistersThem(String name) throws IOException {
        assertThat(fields(metadata(390), name, binary(name))).startsWith(FIELDS);
    }

    @Test
    void readsChainsOfOffsets() throws IOException {
        // A library starts at address 0, so its addresses are its offsets. The format follows the size of a page.
        byte[] library = binary("arm64-chained.dylib");
        patched(patched(library, "00400200", "00400600"), "00400200", "00400600");

        assertThat(fields(metadata(310), "dylib", library)).startsWith(FIELDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arm64.so            | 7f454c46         | 00                 | does not start as a program does
            arm64.so            | 0300b700         | 0300f300           | for the processor 243
            arm64-packed.so     | 41505332         | 41505331           | packed relocations has no signature
            arm64-packed.so     | 41505332         | 41505332ffffff3f   | declares 134217727 relocations
            arm64-packed.so     | 41505332         | 41505332010000     | has a group of 0
            arm64-chained.dylib | 00400200         | 00400100           | unknown format 1
            arm64-chained.dylib | 00400200         | 10000200           | chain that leaves its page
            arm64.dylib         | 2c00000018000000 | 2c00000018000000004000000040000001 | is encrypted
            game.wasm           | 0061736d         | 01                 | does not start as WebAssembly does
            game.wasm           | 004180080b       | 01                 | placed by its code
            game.wasm           | 0c00000000001100 | 0b                 | lacks the types
            game.wasm           | 0900000000001200 | 0a                 | lacks the types
            """)
    void namesTheDamageOfABinary(String name, String hex, String newHex, String cause) {
        assertThatThrownBy(() -> fields(metadata(310), name, patched(binary(name), hex, newHex)))
                .isInstanceOf(UnbundleException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void refusesDataThatIsSpreadOverGigabytes() {
        byte[] module =
                HexFormat.of().parseHex("0061736d01000000" + "0b1102" + "0041000b0100" + "0041ffffffff070b0100");

        assertThatThrownBy(() -> Il2CppGame.image(".wasm", module)).hasMessageContaining("spreads 17 bytes over");
    }

    @Test
    void refusesAnArrayOfItself() {
        byte[] memory = binary("before-27.mem");
        int array = new String(memory, StandardCharsets.ISO_8859_1).indexOf("\6\0\35\0") - 4;
        ByteArrays.putI32(memory, array, 8 + array);

        assertThatThrownBy(() -> fields(metadata(242), ".mem", memory)).hasMessageContaining("made of more than 256");
    }

    /** Each case sets one member of the first row of a table, or of the header if there is no table. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 | 0    | 7       | may be encrypted
            -1 | 4    | 16      | has version 16, which does not say
            -1 | 28   | 1000000 | has its names past its end
            -1 | 164  | 87      | has 87 bytes for 0 classes
            19 | 68   | 99      | gives its classes 109 fields, but has 10
            19 | 980  | 11      | nests classes in a circle
            20 | 12   | 99      | gives its assemblies 108 classes
            20 | 36   | 99      | gives its assemblies 102 attribute lists
            11 | 4    | 99      | points to type 99, which the binary does not have
            24 | 0    | 0x3FBF  | gives a field 16191 attributes
            """)
    void namesTheDamageOfTheMetadata(int table, int offset, int value, String cause) {
        byte[] damaged = metadata(310);
        ByteArrays.putI32(damaged, offset + (table < 0 ? 0 : ByteArrays.i32(damaged, 8 + 8 * table)), value);

        assertThatThrownBy(() -> fields(damaged, "game.wasm", binary("game.wasm")))
                .isInstanceOf(UnbundleException.class)
                .hasMessageContaining(cause);
    }
}
