package io.unbundle.analysis.sqlite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What SQLite's header tells of a file, without the driver. */
record IndexHeader(boolean isIndex, int version, int transactions) {
    /** "UNBD", by which a program can tell such a database from others. */
    static final int APPLICATION_ID = 0x554E4244;

    private static final int SIZE = 100;
    private static final int CHANGE_COUNTER_AT = 24;
    private static final int USER_VERSION_AT = 60;
    private static final int APPLICATION_ID_AT = 68;

    static IndexHeader of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(SIZE), SIZE));
            return new IndexHeader(
                    header.getInt(APPLICATION_ID_AT) == APPLICATION_ID,
                    header.getInt(USER_VERSION_AT),
                    header.getInt(CHANGE_COUNTER_AT));
        }
    }
}
