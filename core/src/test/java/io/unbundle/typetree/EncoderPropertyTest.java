package io.unbundle.typetree;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random trees with random bytes that are laid out here, by Unity's rules and without the encoder. */
class EncoderPropertyTest {
    private static final List<TypeNode> LEAVES = List.of(
            TypeNode.leaf("bool", "", 1),
            TypeNode.leaf("SInt8", "", 1),
            TypeNode.leaf("UInt8", "", 1),
            TypeNode.leaf("SInt16", "", 2),
            TypeNode.leaf("UInt16", "", 2),
            TypeNode.leaf("int", "", 4),
            TypeNode.leaf("unsigned int", "", 4),
            TypeNode.leaf("SInt64", "", 8),
            TypeNode.leaf("UInt64", "", 8),
            TypeNode.leaf("float", "", 4),
            TypeNode.leaf("double", "", 8));

    @Property(seed = "20250701", tries = 400)
    void plainDataEncodesToTheBytesThatItWasReadFrom(@ForAll Random random, @ForAll boolean bigEndian) {
        ValueContext context = () -> bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        TypeTree tree = TypeTree.of(struct(random, 4));
        byte[] bytes = bytesOf(tree, random, context);

        Value value = tree.read(ByteSource.of(bytes), context);

        assertThat(tree.encode(value.toPlain(), context)).isEqualTo(bytes);
        assertThat(tree.encode(value, context)).isEqualTo(bytes);
    }

    @Property(seed = "20250702", tries = 200)
    void aValueSurvivesTheOtherByteOrder(@ForAll Random random) {
        ValueContext little = () -> ByteOrder.LITTLE_ENDIAN;
        ValueContext big = () -> ByteOrder.BIG_ENDIAN;
        TypeTree tree = TypeTree.of(struct(random, 4));
        long seed = random.nextLong();

        Value value = tree.read(ByteSource.of(bytesOf(tree, new Random(seed), little)), little);

        assertThat(tree.encode(value, big)).isEqualTo(bytesOf(tree, new Random(seed), big));
    }

    @Property(seed = "20250703", tries = 300)
    void settingOneFieldLeavesTheOthersAndCanBeUndone(@ForAll Random random, @ForAll boolean bigEndian) {
        ValueContext context = () -> bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        TypeTree tree = TypeTree.of(TypeNode.struct(
                "Root",
                "Base",
                List.of(
                        node(random, 3).named("a"),
                        node(random, 3).named("b"),
                        node(random, 3).named("c"))));
        byte[] bytes = bytesOf(tree, random, context);
        Value value = tree.read(ByteSource.of(bytes), context);
        Value other = tree.read(ByteSource.of(bytesOf(tree, random, context)), context);

        Value changed = value.with("b", other.get("b").toPlain());

        List<Object> expected = List.of(
                value.get("a").toPlain(),
                other.get("b").toPlain(),
                value.get("c").toPlain());
        assertThat(changed.encoded().readAll(Limits.DEFAULT)).isEqualTo(tree.encode(expected, context));
        assertThat(changed.with("b", value.get("b")).encoded().readAll(Limits.DEFAULT))
                .isEqualTo(bytes);
    }

    private static TypeNode struct(Random random, int depth) {
        List<TypeNode> fields = new ArrayList<>();
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            // Few names, so that some repeat.
            fields.add(node(random, depth - 1).named("f" + random.nextInt(12)));
        }
        return TypeNode.struct("Struct", "Base", fields);
    }

    private static TypeNode node(Random random, int depth) {
        TypeNode node = switch (depth == 0 ? 0 : random.nextInt(5)) {
            case 1 -> TypeNode.string("");
            case 2 -> TypeNode.vector("", random.nextBoolean() ? leaf(random) : struct(random, depth));
            case 3 -> struct(random, depth);
            default -> leaf(random);
        };
        return random.nextInt(3) == 0 ? node.aligned() : node;
    }

    private static TypeNode leaf(Random random) {
        return LEAVES.get(random.nextInt(LEAVES.size()));
    }

    private static byte[] bytesOf(TypeTree tree, Random random, ValueContext context) {
        ByteBuffer out = ByteBuffer.allocate(1 << 18).order(context.order());
        fill(tree.root(), random, out);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void fill(TypeNode node, Random random, ByteBuffer out) {
        if (node.isArray()) {
            int count = random.nextInt(4);
            out.putInt(count);
            for (int i = 0; i < count; i++) {
                fill(node.children().get(1), random, out);
            }
        } else if (node.children().isEmpty()) {
            // The edges hold the negative zeros, NaNs and largest integers.
            long[] choices = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE, 0x7F80_0001L << 32, random.nextLong()};
            long bits = random.nextBoolean() ? choices[random.nextInt(choices.length)] : random.nextLong();
            switch (node.byteSize()) {
                case 1 -> out.put((byte) (bits >> 56));
                case 2 -> out.putShort((short) (bits >> 48));
                case 4 -> out.putInt((int) (bits >> 32));
                default -> out.putLong(bits);
            }
        } else {
            node.children().forEach(child -> fill(child, random, out));
        }
        while (node.isAligned() && out.position() % 4 != 0) {
            out.put((byte) 0);
        }
    }
}
