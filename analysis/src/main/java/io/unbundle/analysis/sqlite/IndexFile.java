package io.unbundle.analysis.sqlite;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs queries on an index. Each opens the file anew, so that there is nothing to close and threads may share it. */
record IndexFile(Path path, int version) {
    /** The first version that has the files on disk, the catalogs, the sizes and the marks. */
    private static final int COMPARABLE = 3;

    interface RowAction {
        void accept(ResultSet row) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    boolean isComparable() {
        return version >= COMPARABLE;
    }

    String source() {
        return SlashPath.of(path);
    }

    void forEach(String query, RowAction action) {
        try (Connection connection = Database.openToRead(path);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            while (row.next()) {
                action.accept(row);
            }
        } catch (SQLException e) {
            throw new CorruptDataException("the index cannot be read: " + e.getMessage(), e).at(source());
        } catch (UnbundleException e) {
            throw e.at(source());
        }
    }

    <T> List<T> list(String query, RowReader<T> reader) {
        List<T> rows = new ArrayList<>();
        forEach(query, row -> rows.add(reader.read(row)));
        return rows;
    }

    /** Groups the rows by the number in their first column. */
    <T> Map<Integer, List<T>> groups(String query, RowReader<T> reader) {
        Map<Integer, List<T>> groups = new HashMap<>();
        forEach(
                query,
                row -> groups.computeIfAbsent(row.getInt(1), key -> new ArrayList<>(1))
                        .add(reader.read(row)));
        return groups;
    }

    long number(String query) {
        return list(query, row -> row.getLong(1)).get(0);
    }
}
