package io.unbundle.typetree;

import static io.unbundle.typetree.TypeNode.leaf;
import static io.unbundle.typetree.TypeNode.string;
import static io.unbundle.typetree.TypeNode.struct;
import static io.unbundle.typetree.TypeNode.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes here are written out by hand, so that the reader is not checked against its own encoder. */
class ValueTest {
    private static final ValueContext LITTLE = () -> ByteOrder.LITTLE_ENDIAN;
    private static final TypeNode BYTE = leaf("UInt8", "b", 1);
    private static final TypeNode INT = leaf("int", "i", 4);
    private static final TypeNode POINTER =
            struct("PPtr<Object>", "to", List.of(leaf("int", "m_FileID", 4), leaf("SInt64", "m_PathID", 8)));

    private static TypeTree tree(TypeNode... fields) {
        return TypeTree.of(struct("Test", "Base", List.of(fields)));
    }

    private static ByteSource hex(String digits) {
        return ByteSource.of(HexFormat.of().parseHex(digits.replace(" ", "")));
    }

    @Test
    void convertsMapsInStoredOrderAndTakesAnAbsentArrayForEmpty() {
        TypeNode key = struct("Wrapped", "first", List.of(BYTE));
        TypeNode pair = struct("pair", "data", List.of(key, BYTE.named("second")));

        Value value = tree(TypeNode.vector("pairs", pair)).read(hex("03000000 0901 0202 0903"), LITTLE);

        assertThat(value.get("pairs").asMap(Value::asInt, Value::asInt))
                .containsExactly(Map.entry(9, 3), Map.entry(2, 2));
        assertThat(value.elementsOf("pairs")).hasSize(3);
        assertThat(value.elementsOf("absent")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsEveryKindOfNumberInEitherByteOrder(boolean big) {
        ByteOrder order = big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        ByteBuffer bytes = ByteBuffer.allocate(44).order(order).put(new byte[] {1, -2, -3, 'x'});
        bytes.putShort((short) -4)
                .putShort((short) -5)
                .putInt(-6)
                .putInt(-7)
                .putLong(-8)
                .putLong(-9);
        bytes.putFloat(0.1f).putDouble(0.1);
        List<TypeNode> fields = new ArrayList<>();
        for (String type :
                "bool,SInt8,UInt8,char,short,UInt16,int,unsigned int,SInt64,UInt64,float,double".split(",")) {
            fields.add(leaf(type, type, 0));
        }

        Value value = TypeTree.of(struct("Test", "Base", fields)).read(ByteSource.of(bytes.array()), () -> order);

        assertThat(value.elements().stream().map(Value::toPlain))
                .containsExactly(
                        true,
                        -2L,
                        253L,
                        120L,
                        -4L,
                        65531L,
                        -6L,
                        4294967289L,
                        -8L,
                        new BigInteger("18446744073709551607"),
                        0.1f,
                        0.1);
    }

    @Test
    void padsFromTheStartOfTheObjectWhereverAStructBegins() {
        TypeNode padded = struct("Flag", "data", List.of(BYTE.aligned(), BYTE.named("c")));
        Value value = tree(BYTE, vector("flags", padded), INT)
                .read(hex("09 03000000 01 0000 02 03 0000 04 05 0000 06 07000000"), LITTLE);

        assertThat(value.get("flags").toPlain())
                .isEqualTo(List.of(Map.of("b", 1L, "c", 2L), Map.of("b", 3L, "c", 4L), Map.of("b", 5L, "c", 6L)));
        assertThat(value.get("i").asInt()).isEqualTo(7);
    }

    @Test
    void findsFieldsBehindNestedArrays() {
        Value value = tree(vector("rows", vector("row", string("cell"))), INT)
                .read(
                        hex(
                                "03000000 01000000 01000000 61000000 00000000 02000000 00000000 02000000 62630000 2a000000"),
                        LITTLE);

        assertThat(value.get("rows").toPlain()).isEqualTo(List.of(List.of("a"), List.of(), List.of("", "bc")));
        assertThat(value.at("rows[2][1]").asString()).isEqualTo("bc");
        assertThat(value.get("i").asInt()).isEqualTo(42);
    }

    @Test
    void keepsTheBytesOfAStringThatIsNotText() {
        Value text = tree(string("s")).read(hex("02000000 c3280000"), LITTLE).get("s");
        assertThat(text.isText()).isFalse();
        assertThat(text.asBytes()).containsExactly(0xC3, 0x28);
    }

    @Test
    void anObjectMustUseExactlyItsBytes() {
        assertThatThrownBy(() -> tree(INT).read(hex("01000000 00"), LITTLE))
                .isInstanceOf(CorruptDataException.class)
                .hasMessage("its fields take 4 bytes, but it has 5");
        assertThatThrownBy(() -> tree(INT, string("s")).read(hex("01000000 00"), LITTLE))
                .hasMessageContaining("run past its 5 bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffffff7f", "ffffffff", "02000000"})
    void refusesACountBeyondTheBytesLeft(String count) {
        assertThatThrownBy(() -> tree(vector("v", string("s"))).read(hex(count + "00000000"), LITTLE))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining("the field v declares");
    }

    @Test
    void limitsElementsThatTakeNoBytes() {
        TypeTree tree = tree(vector("v", struct("Empty", "data", List.of())));
        assertThat(tree.read(hex("03000000"), LITTLE).get("v").size()).isEqualTo(3);
        assertThatThrownBy(() -> tree.read(hex("ffffff7f"), LITTLE))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("Limit.EMPTY_ELEMENTS");
    }

    @Test
    void wrongQuestionsGetTheLibrarysExceptions() {
        Value value = tree(INT, vector("v", INT)).read(hex("01000000 00000000"), LITTLE);
        assertThatThrownBy(() -> value.get("other")).isInstanceOf(UnsupportedFormatException.class);
        assertThatThrownBy(() -> value.get("i").asString()).isInstanceOf(UnsupportedFormatException.class);
        assertThatThrownBy(() -> value.get("v").get(0)).isInstanceOf(UnsupportedFormatException.class);
    }

    @Test
    void peekingSkipsALargeArrayWithoutLoadingIt() {
        int gigabyte = 1 << 30;
        ByteSource unreadable = new ByteSource() {
            @Override
            public long size() {
                return gigabyte;
            }

            @Override
            public void read(long position, byte[] target, int offset, int length) {
                assertThat(position + length).isLessThan(1 << 16);
            }
        };
        ByteSource object = ByteSource.concat(List.of(hex("00000040"), unreadable, hex("02000000 6f6b0000")));
        TypeTree tree = tree(vector("pixels", BYTE), string("path"));

        assertThat(tree.peek(object, LITTLE, "path").orElseThrow().asString()).isEqualTo("ok");
        assertThat(tree.peek(object, LITTLE, "path", "deeper")).isEmpty();
    }

    @Test
    void scansLinksWithTheirRanges() {
        TypeNode stream = struct(
                "StreamingInfo",
                "s",
                List.of(leaf("UInt64", "offset", 8), leaf("unsigned int", "size", 4), string("path")));
        TypeTree tree = tree(INT, vector("all", POINTER), stream);
        ByteSource object = hex("00000000 02000000 01000000 0500000000000000 00000000 0000000000000000"
                + "1000000000000000 20000000 01000000 78000000");
        List<Object> seen = new ArrayList<>();
        tree.scan(object, LITTLE, new LinkVisitor() {
            @Override
            public void reference(long start, long end, int fileId, long pathId) {
                seen.add(start + "-" + end + " " + fileId + ":" + pathId);
            }

            @Override
            public void stream(long start, long end, StreamRange range) {
                seen.add(range);
            }
        });
        tree.read(object, LITTLE).forEachReference((path, to) -> seen.add(path + " " + to.pathId()));

        assertThat(seen).containsExactly("8-20 1:5", "20-32 0:0", new StreamRange("x", 16, 32), "all[0] 5");
        assertThat(tree.peekStream(object, LITTLE)).isEqualTo(new StreamRange("x", 16, 32));
    }
}
