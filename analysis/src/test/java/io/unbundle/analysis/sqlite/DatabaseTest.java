package io.unbundle.analysis.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    /** Several times what is sorted in one run. */
    private static final int ROWS = 600_000;

    @TempDir
    Path folder;

    @Test
    void aLargeTableGivesTheSameSoundFileOnAnyNumberOfThreads() throws SQLException {
        Path shared = write(4);
        assertThat(shared).hasSameBinaryContentAs(write(1));
        try (Connection connection = Database.openToRead(shared);
                Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA integrity_check")) {
            assertThat(verdict.next()).isTrue();
            assertThat(verdict.getString(1)).isEqualTo("ok");
        }
    }

    private Path write(int threads) throws SQLException {
        Path file = folder.resolve(threads + ".db");
        try (Database database = Database.create(file)) {
            database.execute("CREATE TABLE parts (name TEXT)");
            BatchInserter parts = database.table("parts", 1);
            new Random(1).ints(ROWS, 0, ROWS / 10).forEach(number -> parts.add("Part " + number));
            database.createIndexes("CREATE INDEX parts_by_name ON parts (name)", threads);
            database.commit();
        }
        return file;
    }
}
