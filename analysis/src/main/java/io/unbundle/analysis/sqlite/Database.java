package io.unbundle.analysis.sqlite;

import io.unbundle.internal.NativeLibrary;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.jdbc4.JDBC4Connection;

/** A new database that is filled in one transaction. It needs no journal, since a failure discards the file. */
final class Database implements AutoCloseable {
    static final NativeLibrary LIBRARY = new NativeLibrary(
            "SQLite", "org.xerial:sqlite-jdbc", "org.xerial.sqlitejdbc", "org.sqlite.SQLiteConfig", Database.class);

    /** Rows are only appended, so the cache matters as the size of a sorted run. Small runs keep the helpers busy. */
    private static final int CACHE_KIBIBYTES = 4 << 10;

    private final Connection connection;
    private final List<BatchInserter> tables = new ArrayList<>();

    private Database(Connection connection) {
        this.connection = connection;
    }

    static Database create(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.OFF);
        config.setCacheSize(-CACHE_KIBIBYTES);
        config.setGetGeneratedKeys(false);
        Connection connection = connect(file, config);
        connection.setAutoCommit(false);
        return new Database(connection);
    }

    static Connection openToRead(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return connect(file, config);
    }

    private static Connection connect(Path file, SQLiteConfig config) throws SQLException {
        loadDriver();
        // In a plain path the driver would take what follows a question mark for options.
        // SQLite takes no host in a URI, so that of a Windows share goes into the path.
        String name = file.toUri().toASCIIString().replaceFirst("^file://(?!/)", "file:////");
        // The driver's class registers itself with DriverManager, which would hold this class loader for good.
        return new JDBC4Connection("jdbc:sqlite:" + name, name, config.toProperties());
    }

    private static void loadDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw LIBRARY.notLoaded(e);
        }
    }

    BatchInserter table(String name, int columns) {
        BatchInserter table = new BatchInserter(connection, name, columns);
        tables.add(table);
        return table;
    }

    /** Runs statements, after all rows that have been added. */
    void execute(String script) {
        tables.forEach(BatchInserter::flush);
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException e) {
            throw new BatchInserter.Failure(e);
        }
    }

    /** Creates the SQL indexes of a script, sorting on a number of threads that includes the caller's. */
    void createIndexes(String script, int threads) {
        execute("PRAGMA threads = " + (threads - 1) + ";" + script);
    }

    void commit() throws SQLException {
        tables.forEach(BatchInserter::flush);
        connection.commit();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
