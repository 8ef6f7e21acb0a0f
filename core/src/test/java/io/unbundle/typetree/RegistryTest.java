package io.unbundle.typetree;

import static io.unbundle.typetree.TypeNode.leaf;
import static io.unbundle.typetree.TypeNode.string;
import static io.unbundle.typetree.TypeNode.struct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The registries that hold {@code [SerializeReference]} objects. Its layouts also seed the fuzzer. */
public class RegistryTest {
    private static final TypeNode TYPE =
            struct("ReferencedManagedType", "type", List.of(string("class"), string("ns"), string("asm")));
    private static final TypeNode DATA = leaf("ReferencedObjectData", "data", 0);
    public static final TypeNode VERSION_1 = registry(struct("ReferencedObject", "00000000", List.of(TYPE, DATA)));
    public static final TypeNode VERSION_2 = registry(TypeNode.vector(
            "RefIds", struct("ReferencedObject", "data", List.of(leaf("SInt64", "rid", 8), TYPE, DATA))));

    /** Knows one class, whose tree has a registry of its own, as Unity writes it. */
    private static final ValueContext CONTEXT = new ValueContext() {
        @Override
        public ByteOrder order() {
            return ByteOrder.LITTLE_ENDIAN;
        }

        @Override
        public TypeTree treeOf(ManagedType type) {
            return type.equals(new ManagedType("Game", "Items", "Sword"))
                    ? TypeTree.of(struct("Sword", "Base", List.of(leaf("int", "damage", 4), VERSION_2)))
                    : ValueContext.super.treeOf(type);
        }
    };

    private static TypeNode registry(TypeNode entries) {
        return struct("ManagedReferencesRegistry", "references", List.of(leaf("int", "version", 4), entries));
    }

    public static ByteWriter type(ByteWriter out, String... names) {
        for (String name : names) {
            out.i32(name.length()).text(name).align(4);
        }
        return out;
    }

    private static Value entries(TypeNode registry, ByteWriter bytes) {
        return TypeTree.of(struct("MonoBehaviour", "Base", List.of(registry)))
                .read(ByteSource.of(bytes.toByteArray()), CONTEXT)
                .at("references.RefIds");
    }

    @Test
    void version1RunsToItsTerminus() {
        ByteWriter out = new ByteWriter().i32(1);
        type(out, "Sword", "Items", "Game").i32(7);
        type(out, "Sword", "Items", "Game").i32(8);
        type(out, "Terminus", "UnityEngine.DMAT", "FAKE_ASM");

        assertThat(entries(VERSION_1, out).elements().stream()
                        .map(entry -> entry.get("data").toPlain()))
                .containsExactly(Map.of("damage", 7L), Map.of("damage", 8L), Map.of());
    }

    @Test
    void version1WithoutATerminusIsCorrupt() {
        ByteWriter out = type(new ByteWriter().i32(1), "Sword", "Items", "Game").i32(7);
        assertThatThrownBy(() -> entries(VERSION_1, out)).isInstanceOf(CorruptDataException.class);
    }

    @Test
    void version2HasIdsAndNullEntries() {
        ByteWriter out = new ByteWriter().i32(2).i32(2);
        type(out.i64(-2), "", "", "");
        type(out.i64(1000), "Sword", "Items", "Game").i32(7);

        Value entries = entries(VERSION_2, out);

        assertThat(entries.at("[0].data").size()).isZero();
        assertThat(entries.at("[1].rid").asLong()).isEqualTo(1000);
        assertThat(entries.at("[1].data.damage").asInt()).isEqualTo(7);
    }

    @Test
    void anUnknownClassIsRefusedByName() {
        ByteWriter out = type(new ByteWriter().i32(2).i32(1).i64(1), "Bow", "Items", "Game");
        assertThatThrownBy(() -> entries(VERSION_2, out))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("Items.Bow");
    }
}
