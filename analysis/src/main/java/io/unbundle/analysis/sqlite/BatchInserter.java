package io.unbundle.analysis.sqlite;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Inserts rows many to a statement, which is several times faster than one by one. Values are always bound. */
final class BatchInserter {
    private static final int ROWS_AT_ONCE = 128;

    private final Connection connection;
    private final String name;
    private final int columns;
    private final @Nullable Object[] held;
    private int count;

    /** The connection closes it. */
    private @Nullable PreparedStatement full;

    /** The database failed. It is no UncheckedIOException, so that nothing takes it for a fault of the input. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(SQLException cause) {
            super(cause.getMessage(), cause);
        }
    }

    BatchInserter(Connection connection, String name, int columns) {
        this.connection = connection;
        this.name = name;
        this.columns = columns;
        held = new Object[ROWS_AT_ONCE * columns];
    }

    void add(@Nullable Object... row) {
        System.arraycopy(row, 0, held, count, columns);
        count += columns;
        if (count == held.length) {
            flush();
        }
    }

    void flush() {
        try {
            if (count == held.length) {
                full = full == null ? prepare() : full;
                insert(full);
            } else if (count > 0) {
                try (PreparedStatement rest = prepare()) {
                    insert(rest);
                }
            }
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    private PreparedStatement prepare() throws SQLException {
        String row = "(" + String.join(",", Collections.nCopies(columns, "?")) + ")";
        return connection.prepareStatement(
                "INSERT INTO " + name + " VALUES " + String.join(",", Collections.nCopies(count / columns, row)));
    }

    private void insert(PreparedStatement statement) throws SQLException {
        for (int i = 0; i < count; i++) {
            statement.setObject(i + 1, held[i]);
        }
        statement.executeUpdate();
        count = 0;
    }
}
