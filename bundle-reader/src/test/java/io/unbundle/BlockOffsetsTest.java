package io.unbundle;

import static io.unbundle.Builds.open;
import static io.unbundle.Builds.problem;
import static io.unbundle.Builds.texts;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** UnityFS 9, whose blocks say where they lie, written out by hand. */
class BlockOffsetsTest {
    private static final int TABLES_FIRST = 0x240;
    private static final int TABLES_LAST = 0xC0;
    private static final byte[] FILE = file();
    private static final int SPLIT = 100;

    /** The file's start is in a stored block and the rest in a compressed one. */
    private static final byte[] REST = Lz4.encode(Arrays.copyOfRange(FILE, SPLIT, FILE.length));

    private static byte[] file() {
        FileFixture file = new FileFixture("CAB-a", Engine.DEFAULT);
        Assets.text(file, "a", "text");
        return Builds.bytes(file);
    }

    private static byte[] bundle(int flags, long firstOffset, long secondOffset, byte[] data) {
        ByteWriter tables = new ByteWriter().order(ByteOrder.BIG_ENDIAN);
        tables.zeros(16).i32(2);
        tables.i32(SPLIT).i32(SPLIT).i16(0).i64(firstOffset);
        tables.i32(FILE.length - SPLIT).i32(REST.length).i16(2).i64(secondOffset);
        tables.i32(1).i64(0).i64(FILE.length).i32(4).cString("CAB-a");
        ByteWriter out = new ByteWriter().order(ByteOrder.BIG_ENDIAN);
        int sizeAt = out.cString("UnityFS")
                .i32(9)
                .cString("5.x.x")
                .cString("6000.7.0b2")
                .size();
        out.i64(0).i32(tables.size()).i32(tables.size()).i32(flags).align(16);
        if (flags == TABLES_FIRST) {
            out.bytes(tables.toByteArray()).align(16).bytes(data);
        } else {
            out.bytes(data).bytes(tables.toByteArray());
        }
        return out.setI32(sizeAt + 4, out.size()).toByteArray();
    }

    /** Pads both blocks to 4 KB. */
    static byte[] outOfOrder() {
        return bundle(TABLES_FIRST, REST.length, 0, Builds.join(REST, Arrays.copyOf(FILE, SPLIT)));
    }

    private static byte[] padded(int flags) {
        ByteWriter data = new ByteWriter().bytes(FILE, 0, SPLIT).align(4096);
        return bundle(flags, 0, 4096, data.bytes(REST).align(4096).toByteArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {TABLES_FIRST, TABLES_LAST})
    void blocksNeedNotTouch(int flags) {
        assertThat(texts(open(padded(flags)))).containsExactly("text");
    }

    @Test
    void blocksNeedNotBeInOrder() {
        assertThat(texts(open(outOfOrder()))).containsExactly("text");
    }

    @Test
    void paddingAfterTheLastBlockBelongsToTheBundle() {
        byte[] joined = Builds.join(padded(TABLES_FIRST), padded(TABLES_LAST));
        assertThat(texts(open(joined))).containsExactly("text", "text");
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 8190, Long.MAX_VALUE})
    void aBlockMustLieInTheData(long offset) {
        assertThat(problem(open(bundle(TABLES_LAST, 0, offset, new byte[8192]))))
                .contains("at " + offset + ", outside the 8192 bytes of data");
    }

    @Test
    void blocksMustNotTakeMoreBytesThanThereAre() {
        assertThat(problem(open(bundle(TABLES_FIRST, 0, 0, Arrays.copyOf(REST, REST.length + SPLIT - 1)))))
                .contains("with room for");
    }

    @Test
    void aBundleThatIsCutShortSaysSo() {
        assertThat(problem(open(Arrays.copyOf(padded(TABLES_FIRST), 5000)))).contains("cut short");
    }

    @Test
    void version10IsRefusedByName() {
        byte[] newer = padded(TABLES_FIRST);
        newer[11] = 10;
        assertThat(problem(open(newer))).contains("UnityFS version 10 is not supported");
    }
}
