package io.unbundle.typetree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EncoderTest {
    private static final TypeNode X = TypeNode.leaf("int", "x", 4);
    private static final ValueContext CONTEXT = new ValueContext() {
        @Override
        public ByteOrder order() {
            return ByteOrder.LITTLE_ENDIAN;
        }

        @Override
        public TypeTree treeOf(ManagedType type) {
            return TypeTree.of(struct("Base", type.name().equals("Cat") ? X : TypeNode.string("bark")));
        }
    };
    private static final Value VALUE = valueOf(
            struct(
                    "Base",
                    TypeNode.leaf("bool", "flag", 1).aligned(),
                    TypeNode.leaf("SInt8", "small", 1).aligned(),
                    TypeNode.leaf("UInt64", "big", 8),
                    TypeNode.leaf("float", "ratio", 4),
                    TypeNode.string("name"),
                    TypeNode.vector("bytes", TypeNode.leaf("UInt8", "", 1)).aligned(),
                    TypeNode.vector("points", struct("", X, X.named("y"))),
                    struct("twice", X, X),
                    X.named("data[0]")),
            Map.of("points", List.of(List.of(1, 2)), "bytes", new byte[] {1, 2}));

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("flag", 2, "flag: true or false is needed, not 2"),
                arguments("small", 128, "small: a whole number from -128 to 127 is needed, not 128"),
                arguments("small", 1.5, "small: a whole number"),
                arguments("small", Double.NaN, "small: a whole number"),
                arguments("small", true, "small: a whole number"),
                arguments("small", new BigDecimal("1e999999999"), "small: a whole number"),
                arguments("big", -1, "big: a whole number from 0 to 18446744073709551615"),
                arguments("big", BigInteger.TWO.pow(64), "big: a whole number"),
                arguments("ratio", 1e39, "ratio: a number within the range of 32-bit floats"),
                arguments("ratio", new BigDecimal("1e-999"), "ratio: a number within"),
                arguments("ratio", "1.5", "ratio: a number within"),
                arguments("name", 7, "name: a string is needed, not 7"),
                arguments("name", "\uD800", "name: the text holds half of a surrogate pair"),
                arguments("bytes", "text", "bytes: an array of bytes is needed"),
                arguments("bytes", Map.of("base64", "?"), "bytes: the base64 text is damaged"),
                arguments("bytes", List.of(0, 256), "bytes[1]: a whole number from 0 to 255"),
                arguments("points", Map.of(), "points: an array is needed"),
                arguments("points[0]", Map.of("x", 1), "points[0].y: a value is needed"),
                arguments("points[0]", Map.of("x", 1, "y", 2, "z", 3), "points[0].z: Struct has no such field"),
                arguments("points[0]", List.of(Map.entry("x", 1), Map.entry("x", 2)), "points[0].x: it is given twice"),
                arguments("points[0]", List.of(1), "points[0]: a Struct with the fields [x, y] is needed"),
                arguments("points[0]", new Reference(0, 1), "points[0]: a Struct with the fields"),
                arguments("twice", Map.of("x", 1), "twice.x#1: a value is needed"),
                arguments("points[1].x", 1, "points[1].x: points has 1 elements"),
                arguments("points[0].z", 1, "points[0].z: points[0] has no such field; it has x, y"),
                arguments("flag.x", 1, "flag.x: flag is a bool, with no such part"),
                arguments("twice.", 1, "twice.: twice has no such field"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void refusesWithThePath(String path, Object data, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VALUE.with(path, data))
                .withMessageStartingWith(message);
    }

    static Stream<Arguments> encodings() {
        return Stream.of(
                arguments("big", new BigDecimal("18446744073709551615"), "ffffffffffffffff"),
                arguments("small", new BigDecimal("-1.28e2"), "80000000"),
                arguments("ratio", -0.0, "00000080"),
                arguments("ratio", "-Infinity", "000080ff"),
                // Just above halfway between two floats, and exactly halfway once it is rounded to a double.
                arguments("ratio", new BigDecimal("1.00000005960464477539062500001"), "0100803f"),
                arguments("name", Map.of("base64", "/w=="), "01000000ff000000"),
                arguments("bytes[1]", 255, "ff"),
                arguments("points.0.y", 3, "03000000"),
                arguments("twice", List.of(Map.entry("x", 1), Map.entry("x", 2)), "0100000002000000"),
                arguments("data[0]", 4, "04000000"));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void encodes(String path, Object data, String hex) {
        assertThat(hexOf(VALUE.with(path, data).at(path))).isEqualTo(hex);
    }

    @Test
    void keepsThePaddingOfFieldsThatWereNotSet() {
        TypeTree tree = TypeTree.of(struct(
                "Base",
                TypeNode.string("name"),
                TypeNode.leaf("bool", "flag", 1).aligned(),
                X));
        Value value = tree.read(ByteSource.of(HexFormat.of().parseHex("0100000041cdcdcd07abcdef01000000")), CONTEXT);

        assertThat(hexOf(value.with("x", 2))).isEqualTo("0100000041cdcdcd07abcdef02000000");
    }

    @Test
    @SuppressWarnings("unchecked")
    void plainFieldsCanBeSetButNotAdded() {
        Map<String, Object> point = (Map<String, Object>) VALUE.at("points[0]").toPlain();

        point.put("y", 9L);

        assertThat(point).containsExactly(Map.entry("x", 1L), Map.entry("y", 9L));
        assertThat(VALUE.with("points[0]", point).at("points[0].y").asInt()).isEqualTo(9);
        assertThatIllegalArgumentException().isThrownBy(() -> point.put("z", 1));
    }

    @Test
    void aReferencedObjectTakesTheLayoutOfItsClass() {
        TypeNode type = TypeNode.struct(
                "ReferencedManagedType",
                "type",
                List.of(TypeNode.string("class"), TypeNode.string("ns"), TypeNode.string("asm")));
        TypeNode entry = TypeNode.struct(
                "ReferencedObject", "00000000", List.of(type, TypeNode.leaf("ReferencedObjectData", "data", 0)));
        TypeNode registry = TypeNode.struct("ManagedReferencesRegistry", "references", List.of(entry));
        Object cat = List.of(List.of("Cat", "", "Pets"), Map.of("x", 1));
        Object dog = List.of(List.of("Dog", "", "Pets"), Map.of("bark", "wuff"));
        Object end = List.of(List.of("Terminus", "UnityEngine.DMAT", "FAKE_ASM"), Map.of());
        Value pets = valueOf(registry, Map.of("RefIds", List.of(cat, cat, end)));

        Value changed = pets.with("RefIds[0]", dog).with("RefIds[1].data.x", 5);

        assertThat(changed.at("RefIds[0].data.bark").asString()).isEqualTo("wuff");
        assertThat(changed.at("RefIds[1].data.x").asInt()).isEqualTo(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pets.with("RefIds[0].type.class", "Dog"))
                .withMessageStartingWith("RefIds[0].data.x: Struct has no such field");
        for (List<Object> entries : List.of(List.of(), List.of(cat), List.of(end, cat, end))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> pets.with("RefIds", entries))
                    .withMessageContaining("must end with its Terminus entry");
        }
    }

    private static TypeNode struct(String name, TypeNode... fields) {
        return TypeNode.struct("Struct", name, List.of(fields));
    }

    private static Value valueOf(TypeNode root, Object data) {
        TypeTree tree = TypeTree.of(root);
        return tree.read(ByteSource.of(tree.encode(data, CONTEXT)), CONTEXT);
    }

    private static String hexOf(Value value) {
        return HexFormat.of().formatHex(value.encoded().readAll(Limits.DEFAULT));
    }
}
