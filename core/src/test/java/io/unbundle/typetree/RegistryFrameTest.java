package io.unbundle.typetree;

import static io.unbundle.typetree.TypeNode.leaf;
import static io.unbundle.typetree.TypeNode.string;
import static io.unbundle.typetree.TypeNode.struct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Version 3 of the {@code [SerializeReference]} registry, written out by hand. */
class RegistryFrameTest {
    private static final TypeNode POINTER =
            struct("PPtr<Object>", "icon", List.of(leaf("int", "m_FileID", 4), leaf("SInt64", "m_PathID", 8)));
    private static final TypeTree HOST = TypeTree.of(struct(
            "MonoBehaviour",
            "Base",
            List.of(string("m_Name"), leaf("int", "gold", 4).afterRegistry(), POINTER)));

    /** A class's tree has the flag too, but its objects have no frame. */
    private static final TypeTree SWORD =
            TypeTree.of(struct("Sword", "Base", List.of(string("name").afterRegistry(), POINTER)));

    private static final Context KNOWING = new Context(ByteOrder.LITTLE_ENDIAN, Limits.DEFAULT);
    private static final ValueContext IGNORANT = () -> ByteOrder.LITTLE_ENDIAN;

    private record Context(
            @Override ByteOrder order, @Override Limits limits) implements ValueContext {
        @Override
        public TypeTree treeOf(ManagedType type) {
            return type.name().equals("Sword") ? SWORD : TypeTree.of(struct(type.name(), "Base", List.of()));
        }
    }

    private static ByteWriter strings(ByteWriter out, String... texts) {
        for (String text : texts) {
            out.i32(text.length()).text(text).align(4);
        }
        return out;
    }

    /** The frame starts at 8, its classes at 16, its entries at 76, their data at 144 and the fields at 188. */
    private static byte[] object(ByteOrder order) {
        ByteWriter out = strings(new ByteWriter().order(order), "hero").i32(3).i32(172);
        strings(out.i32(2), "Sword", "Items", "Game", "Nothing", "", "Game");
        out.i32(4);
        out.i64(11).i32(0).i32(20);
        out.i64(-2).i32(-1).i32(0);
        out.i64(12).i32(1).i32(0);
        out.i64(13).i32(0).i32(24);
        strings(out, "old").i32(1).i64(70);
        strings(out, "newer").i32(0).i64(80);
        return out.i32(99).i32(2).i64(90).toByteArray();
    }

    private static ByteSource object() {
        return ByteSource.of(object(ByteOrder.LITTLE_ENDIAN));
    }

    private static Map<String, Object> entry(long rid, String name, String ns, String asm, Map<String, ?> data) {
        return Map.of("rid", rid, "type", Map.of("class", name, "ns", ns, "asm", asm), "data", data);
    }

    private static Map<String, Object> sword(String name, long fileId, long pathId) {
        return Map.of("name", name, "icon", Map.of("m_FileID", fileId, "m_PathID", pathId));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void looksLikeVersion2(boolean bigEndian) {
        ByteOrder order = bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        Value value = HOST.read(ByteSource.of(object(order)), new Context(order, Limits.DEFAULT));

        assertThat(value.fieldNames()).containsExactly("m_Name", "references", "gold", "icon");
        assertThat(value.get("gold").asInt()).isEqualTo(99);
        assertThat(value.at("references.version").asInt()).isEqualTo(3);
        assertThat(value.at("references.RefIds").toPlain())
                .isEqualTo(List.of(
                        entry(11, "Sword", "Items", "Game", sword("old", 1, 70)),
                        entry(-2, "", "", "", Map.of()),
                        entry(12, "Nothing", "", "Game", Map.of()),
                        entry(13, "Sword", "Items", "Game", sword("newer", 0, 80))));
    }

    @Test
    void itsReferencesAreFoundInStoredOrder() {
        List<String> scanned = new ArrayList<>();
        HOST.scan(object(), KNOWING, (start, end, fileId, pathId) -> scanned.add(start + "-" + end + " " + pathId));
        List<String> paths = new ArrayList<>();
        HOST.read(object(), KNOWING).forEachReference((path, reference) -> paths.add(path));

        assertThat(scanned).containsExactly("152-164 70", "176-188 80", "192-204 90");
        assertThat(paths).containsExactly("references.RefIds[0].data.icon", "references.RefIds[3].data.icon", "icon");
    }

    @Test
    void aLaterFieldIsPeekedWithoutTheClassesLayouts() {
        assertThat(HOST.peek(object(), IGNORANT, "gold").orElseThrow().asInt()).isEqualTo(99);
        assertThatThrownBy(() -> HOST.read(object(), IGNORANT)).hasMessageContaining("Items.Sword");
    }

    @Test
    void itsOwnFieldsCanBePeeked() {
        Value entries = HOST.peek(object(), KNOWING, "references", "RefIds").orElseThrow();
        assertThat(entries.at("[3].data.name").asString()).isEqualTo("newer");
        assertThat(HOST.peek(object(), KNOWING, "references", "other")).isEmpty();
    }

    @Test
    void writingIsRefusedByName() {
        Value value = HOST.read(object(), KNOWING);

        assertThatThrownBy(() -> value.with("gold", 1))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("version 3 of the [SerializeReference] registry");
        assertThatThrownBy(() -> HOST.encode(value, KNOWING)).isInstanceOf(UnsupportedFormatException.class);
        assertThatThrownBy(value.at("references.RefIds[0]")::encoded).isInstanceOf(UnsupportedFormatException.class);
        assertThat(value.get("references").encoded().size()).isEqualTo(180);
        assertThat(value.at("references.RefIds[3].data").encoded().size()).isEqualTo(24);
    }

    private static ByteSource changed(int offset, int number) {
        byte[] bytes = object(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, number);
        return ByteSource.of(bytes);
    }

    @Test
    void anotherVersionIsRefusedByName() {
        assertThatThrownBy(() -> HOST.read(changed(8, 4), KNOWING))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("version 4");
    }

    @ParameterizedTest
    @CsvSource({
        "12, -1, runs past the object's 204 bytes",
        "12, 176, has 184 bytes",
        "16, 1000, 1000 classes",
        "16, -1, -1 classes",
        "20, 1000, 1000 bytes of a name",
        "76, 1000, 1000 entries",
        "88, 2, the class 2 of 2",
        "88, -2, the class -2 of 2",
        "92, 24, an entry of 24 bytes whose fields take 20",
        "108, 4, an entry of 4 bytes whose fields take 0"
    })
    void damageIsCorrupt(int offset, int number, String message) {
        ByteSource damaged = changed(offset, number);
        assertThatThrownBy(() -> HOST.read(damaged, KNOWING))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> HOST.scan(damaged, KNOWING, (start, end, fileId, pathId) -> {}))
                .hasMessageContaining(message);
    }

    @Test
    void aLongNameThatManyEntriesShareIsOverTheLimit() {
        ByteWriter out = strings(strings(new ByteWriter(), "").i32(3).i32(0).i32(1), "x".repeat(10_000), "", "");
        out.i32(1000);
        for (int i = 0; i < 1000; i++) {
            out.i64(i).i32(0).i32(0);
        }
        ByteSource bytes =
                ByteSource.of(out.setI32(8, out.size() - 12).zeros(16).toByteArray());
        Context small = new Context(ByteOrder.LITTLE_ENDIAN, Limits.DEFAULT.with(Limit.BUFFER_BYTES, 1 << 20));

        assertThat(HOST.read(bytes, KNOWING).at("references.RefIds").size()).isEqualTo(1000);
        assertThatThrownBy(() -> HOST.read(bytes, small)).isInstanceOf(LimitExceededException.class);
    }

    @Test
    void anyBytesGiveTheirOwnValueOrARefusal() {
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            ByteSource bytes = changed(random.nextInt(200), random.nextInt(300) - 8);
            try {
                Value value = HOST.read(bytes, KNOWING);
                assertThat(value.toPlain()).isInstanceOf(Map.class);
                assertThat(value.encoded().size()).isEqualTo(204);
            } catch (UnbundleException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4000);
    }
}
