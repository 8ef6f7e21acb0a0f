package io.unbundle.typetree;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatedNamesTest {
    private static final ValueContext CONTEXT = () -> ByteOrder.LITTLE_ENDIAN;

    @Test
    void theLastFieldKeepsItsNameAndEarlierOnesAreNumbered() {
        Value value = countingFields("a", "b", "a", "a");

        assertThat(value.toJson()).isEqualTo("{\"a#1\":0,\"b\":1,\"a#2\":2,\"a\":3}");
        assertThat(value.toPlain()).isEqualTo(Map.of("a#1", 0L, "b", 1L, "a#2", 2L, "a", 3L));
        assertThat(value.with("a#2", 9).asInts()).containsExactly(0, 1, 9, 3);
        assertThat(value.node().children()).extracting(TypeNode::name).containsExactly("a", "b", "a", "a");
    }

    @Test
    void aNumberedNameIsNeverThatOfAnotherField() {
        assertThat(countingFields("a", "a#1", "a", "a#1").fieldNames()).containsExactly("a#2", "a#1#1", "a", "a#1");
    }

    @Test
    void aLongNameIsNotCopiedForEachField() {
        String name = "n".repeat(1000);
        assertThat(countingFields(name, name, name).fieldNames()).containsExactly("#1", "#2", name);
    }

    private static Value countingFields(String... names) {
        List<TypeNode> fields =
                Stream.of(names).map(name -> TypeNode.leaf("int", name, 4)).toList();
        TypeTree tree = TypeTree.of(TypeNode.struct("Struct", "Base", fields));
        return tree.read(
                ByteSource.of(tree.encode(IntStream.range(0, names.length).toArray(), CONTEXT)), CONTEXT);
    }
}
