package io.unbundle.catalog;

import static io.unbundle.catalog.CatalogFixtures.ADDRESS;
import static io.unbundle.catalog.CatalogFixtures.HASH;
import static io.unbundle.catalog.CatalogFixtures.PREFAB;
import static io.unbundle.catalog.CatalogFixtures.base64;
import static io.unbundle.catalog.CatalogFixtures.binary;
import static io.unbundle.catalog.CatalogFixtures.ints;
import static io.unbundle.catalog.CatalogFixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.NotUnityException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
    private static final CatalogBundle SHARED =
            new CatalogBundle("{Root}/Win/shared.bundle", "all_shared.bundle", HASH, 0, 10, 0);
    private static final CatalogBundle HEROES = new CatalogBundle(
            "https://example.com/aa/heroes.bundle", "all_heroes.bundle", HASH, 4_000_000_000L, 3_000_000_000L, 0);
    private static final Catalog EXPECTED = new Catalog(
            List.of(
                    new CatalogAsset(
                            PREFAB, ADDRESS, List.of("preload"), "UnityEngine.GameObject", List.of(HEROES, SHARED)),
                    new CatalogAsset("Gold", "Gold", List.of("preload"), "UnityEngine.Material", List.of())),
            List.of(SHARED, HEROES),
            Map.of());

    private static Catalog read(byte[] bytes) {
        return Catalog.read(ByteSource.of(bytes), Limits.DEFAULT);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] withTable(String name, ByteWriter table) {
        return utf8(json().replaceFirst("(m_" + name + "DataString\":\")[^\"]*", "$1" + base64(table)));
    }

    @Test
    void aTableMayHaveOverTwentyMillionCharacters() {
        String padded = json().replaceFirst("(m_ExtraDataString\":\"[^\"=]*)=*", "$1" + "A".repeat(20_000_004));
        int start = padded.indexOf("m_ExtraDataString") + "m_ExtraDataString\":\"".length();
        int end = padded.indexOf('"', start);
        assertThat(read(utf8(padded.substring(0, end - (end - start) % 4) + padded.substring(end))))
                .isEqualTo(EXPECTED);
    }

    private static void assertCorrupt(byte[] bytes, String message) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"1,false", "1,true", "2,true", "3,true"})
    void readsEachBinaryVersion(int version, boolean lastPartFirst) {
        assertThat(read(binary(version, lastPartFirst))).isEqualTo(EXPECTED);
    }

    @Test
    void readsJsonAsBuiltAndAsEditorsSaveIt() {
        assertThat(read(utf8(json()))).isEqualTo(EXPECTED);
        String pretty = "\uFEFF\r\n" + json().replace("{\"", "{\r\n\t\"").replace("\":", "\" : ");
        assertThat(read(utf8(json().replace("m_LocatorId", "m_ProviderIds")))).isEqualTo(EXPECTED);
        assertThat(read(utf8(pretty))).isEqualTo(EXPECTED);
        assertThat(read(pretty.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(EXPECTED);
    }

    @Test
    void leavesIdsAloneWithoutPrefixes() {
        Catalog catalog = read(utf8(json().replaceFirst("(Prefixes\":).*]", "$1null")));
        assertThat(catalog.assets().get(0).internalId()).isEqualTo("0#/Hero #1.prefab");
    }

    @Test
    void knowsABundleWithoutOptionsByItsType() {
        ByteWriter entries = ints(new ByteWriter(), 4);
        for (int i = 0; i < 4; i++) {
            ints(entries, i, 0, -1, 0, -1, i, i == 0 ? 0 : 1);
        }
        assertThat(read(withTable("Entry", entries)).bundles()).singleElement().satisfies(bundle -> {
            assertThat(bundle.fileName()).isEqualTo("shared.bundle");
            assertThat(bundle.cabNames()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{}", "{?", "{\"m_buildTarget\":\"WebGL\"}", "[\"m_LocatorId\"]", "UnityFS"})
    void passesOverOtherFiles(String text) {
        assertThat(Catalog.looksLike(utf8(text))).isFalse();
        assertThatThrownBy(() -> read(utf8(text))).isInstanceOf(NotUnityException.class);
    }

    @Test
    void refusesAPreviewReleaseByName() {
        assertThatThrownBy(() -> read(utf8(json().replace("m_resourceTypes", "m_Other"))))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("preview of Addressables");
    }

    @Test
    void refusesAnUnknownVersionByNumber() {
        assertThatThrownBy(() -> read(binary(4, true)))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("version 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1#/heroes             | 2#/heroes                     | uses id prefix 2 but has 2
            m_KeyDataString       | m_Other                       | has no m_KeyDataString
            "m_KeyDataString":"   | "m_KeyDataString":"!          | damaged JSON
            "m_KeyDataString":"   | "m_KeyDataString":1,"x":"     | expected Base64 text
            "Gold"]               | 5]                            | expected a string
            "m_resourceTypes":[   | "m_resourceTypes":[1,         | expected a type
            "m_resourceTypes":[   | "m_resourceTypes":1,"x":[     | expected an array
            ,"Gold"]              | ]                             | refers to internal id 3 of 3
            /aa"]}                | /aa"]}{}                      | more follows its end
            /aa"]}                | /aa"]                         | damaged JSON
            """)
    void refusesDamagedJson(String sound, String damaged, String message) {
        assertCorrupt(utf8(json().replace(sound, damaged)), message);
    }

    @Test
    void refusesDamagedTables() {
        assertCorrupt(withTable("Bucket", ints(new ByteWriter(), 1 << 30)), "declares 1073741824 keys");
        assertCorrupt(withTable("Key", new ByteWriter().i32(1).u8(9)), "key of unknown kind 9");
        assertCorrupt(withTable("Entry", ints(new ByteWriter(), 0)), "refers to entry 0 of 0");
        ByteWriter options = new ByteWriter().u8(7).u8(0).u8(1).text("A").i32(2).i16('[');
        assertCorrupt(withTable("Extra", options), "expected an object");
        assertThatThrownBy(() -> read(withTable("Entry", ints(new ByteWriter(), 0, 0))))
                .isInstanceOf(UnsupportedFormatException.class);
    }

    @Test
    void refusesAnArrayThatEndsInsideAnElement() {
        byte[] bytes = binary(2, true);
        ByteArrays.putI32(bytes, ByteArrays.i32(bytes, 8) - 4, 12);
        assertCorrupt(bytes, "ends inside an element");
    }

    @Test
    void refusesAStringThatLoops() {
        // One key at 24, whose type at 32 is named by a link at 40 that leads to itself.
        ByteWriter writer = ints(new ByteWriter(), 0x0DE38942, 2, 16, 8, 24, -1, 32, -1, -1, 0x4000_0028, -1, 40);
        assertCorrupt(writer.toByteArray(), "form a loop");
    }

    @Test
    void refusesAStringThatRepeatsOnePartBeyondTheLimits() {
        int links = 50_000;
        ByteWriter writer = ints(new ByteWriter(), 0x0DE38942, 2, 16, 8, 24, -1, 32, -1, -1, 0x4000_0028);
        for (int link = 1; link <= links; link++) {
            ints(writer, 44 + 8 * links, link == links ? -1 : 40 + 8 * link);
        }
        byte[] bytes = writer.i32(400_000).zeros(400_000).toByteArray();
        for (long bufferBytes : new long[] {1 << 26, Long.MAX_VALUE}) {
            Limits limits = Limits.DEFAULT.with(Limit.BUFFER_BYTES, bufferBytes);
            assertThatThrownBy(() -> Catalog.read(ByteSource.of(bytes), limits))
                    .isInstanceOf(LimitExceededException.class)
                    .hasMessageContaining(bufferBytes == Long.MAX_VALUE ? "EXPANSION_RATIO" : "BUFFER_BYTES");
        }
    }

    @Test
    void anyDamageGivesAResultOrOurOwnError() {
        Random random = new Random(3);
        for (byte[] sound : List.of(binary(1, false), binary(2, true), utf8(json()))) {
            for (int round = 0; round < 1500; round++) {
                byte[] bytes = Arrays.copyOf(sound, round % 10 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
                bytes[random.nextInt(bytes.length)] = (byte) (round % 2 == 0 ? random.nextInt() : 'A' + round % 26);
                Throwable failure = catchThrowable(() -> read(bytes));
                if (failure != null) {
                    assertThat(failure).isInstanceOf(UnbundleException.class);
                }
            }
        }
    }
}
