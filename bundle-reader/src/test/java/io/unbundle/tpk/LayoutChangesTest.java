package io.unbundle.tpk;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutChangesTest {
    private static final List<UnityVersion> RELEASES = Stream.of("7000.1.0f1", "7000.1.1f1", "7000.2.0a1", "7000.2.0b1")
            .map(text -> UnityVersion.parse(text).orElseThrow())
            .toList();
    private static final int UNKNOWN_ID = 777;
    private static final TypeNode SIZE = TypeNode.leaf("unsigned int", "m_Size", 4);
    private static final TypeNode SPEED = TypeNode.leaf("float", "m_Speed", 4);
    private static final TypeNode FLAG = TypeNode.leaf("bool", "m_Flag", 1).aligned();

    private final LayoutChanges changes = new LayoutChanges(RELEASES);

    @Test
    void givesNewAndLostFieldsTheirGates() {
        Optional<TypeNode> ours = Optional.of(thing(SIZE, SPEED));
        changes.addClass(UNKNOWN_ID, RELEASES.get(0), thing(SIZE, SPEED), ours);
        changes.addClass(UNKNOWN_ID, RELEASES.get(1), thing(SIZE, FLAG, SPEED), ours);
        changes.addClass(UNKNOWN_ID, RELEASES.get(2), thing(SIZE, SPEED), ours);
        changes.addClass(UNKNOWN_ID, RELEASES.get(3), thing(SIZE, FLAG), ours);

        assertThat(changes).hasToString("""
                class Class777
                  # After uint m_Size:
                  bool m_Flag                           @7000.1.1f1+ 7000.2.0b1..
                  align                                 @7000.1.1f1+ 7000.2.0b1..
                  float m_Speed                         @7000.1.0f1..7000.2.0b1

                """);
    }

    @Test
    void definesANewClassAndItsStructs() {
        TypeNode part = TypeNode.struct("Part", "data", List.of(SPEED));
        TypeNode parts = TypeNode.struct(
                "vector", "m_Parts", List.of(TypeNode.array(part).aligned()));
        changes.addClass(UNKNOWN_ID, RELEASES.get(3), thing(parts), Optional.empty());

        assertThat(changes).hasToString("""
                class Class777                          @7000.2.0b1..
                  named Thing
                  Part[] m_Parts

                Part
                  float m_Speed

                """);
    }

    @Test
    void noticesFieldsThatChangedPlaces() {
        changes.addClass(UNKNOWN_ID, RELEASES.get(0), thing(SPEED, SIZE), Optional.of(thing(SIZE, SPEED)));

        assertThat(changes.toString()).contains("In 7000.1.0f1 the order is: m_Speed, m_Size");
    }

    private static TypeNode thing(TypeNode... fields) {
        return TypeNode.struct("Thing", "Base", List.of(fields));
    }
}
